units:
  Protoss:
    parent: Walker
    abstract: true
    armor: 1
    shields_regen: 2/s
    shields_regen_delay: 10s

  Zealot:
    parent: Protoss
    description: Each attack is two blows.
    cost: {minerals: 100}
    attributes: [light, biological]
    life: 100
    shields: 50
    weapons:
      - id: PsiBlades
        parent: GroundWeapon
        period: 1.2s
        effect:
          type: persistent
          channeled: true
          count: 2
          periods: [0s, 0.28s]
          effects: {type: damage, kind: melee, amount: 8}

  Stalker:
    parent: Protoss
    cost: {minerals: 125, vespene: 50}
    attributes: [armored, mechanical]
    life: 80
    shields: 80
    radius: 0.625 cells
    speed: 2.9531 cells/s
    weapons:
      - id: ParticleDisruptors
        parent: Weapon
        range: 6 cells
        period: 1.44s
        windup: 0.167s
        effect:
          type: missile
          speed: 18.75 cells/s
          impact: {type: damage, amount: 10, bonus: {armored: 4}}

  Colossus:
    parent: Protoss
    description: Strides over cliffs and other units. Two beams sweep across the target's rank.
    cost: {minerals: 300, vespene: 200}
    attributes: [armored, mechanical, massive]
    planes: [ground, air]
    collides: [tall]
    life: 200
    shields: 150
    radius: 1 cells
    turn_rate: 720 deg/s
    mover: {type: steering, gait: climbing}
    turrets: {turn_rate: 999.8437 deg/s}
    weapons:
      - id: ThermalLances
        parent: GroundWeapon
        range: 6 cells
        range_slop: 0 cells
        arc: 90 deg
        period: 2.2s
        windup: 0.0832s
        keeps_channeling: true
        effect:
          - parent: Beam
            offsets: [{left: -1.25}, {left: -1}, {left: -0.75}, {left: -0.5}, {left: -0.25}, {left: 0},
                      {left: 0.25}, {left: 0.5}, {left: 0.75}, {left: 1}, {left: 1.25}]
          - parent: Beam
            offsets: [{left: 1.25}, {left: 1}, {left: 0.75}, {left: 0.5}, {left: 0.25}, {left: 0},
                      {left: -0.25}, {left: -0.5}, {left: -0.75}, {left: -1}, {left: -1.25}]

  Zealot_RL: {parent: Zealot}
  Stalker_RL: {parent: Stalker}
  Colossus_RL: {parent: Colossus}
  Colosus_RL: {parent: Colossus, description: The spelling of the map 1c3s5z.}

effects:
  Beam:
    type: persistent
    abstract: true
    description: Burns each unit that it passes over once, and the target last of all.
    channeled: true
    marker: {same: [use]}
    facing_to: target_point
    count: 11
    periods: 0.0312s
    effects:
      type: search
      targets: [ground, enemy]
      exclude: [target]
      areas:
        radius: 0.15 cells
        effect: {type: persistent, count: 0, expire_delay: 0.25s, on_end: Burn}
    expire_delay: 0.375s
    on_expire: Burn

  Burn: {type: damage, kind: splash, amount: 20, when: {type: marks}}
