units:
  Zerg:
    parent: Walker
    abstract: true
    life_regen: 0.2734/s

  Zergling:
    parent: Zerg
    cost: {minerals: 25}
    attributes: [light, biological]
    life: 35
    radius: 0.375 cells
    speed: 2.9531 cells/s
    weapons:
      - id: Claws
        parent: GroundWeapon
        period: 0.696s
        windup: 0.167s
        effect: {type: damage, kind: melee, amount: 5}

  Baneling:
    parent: Zerg
    description: Bursts when it attacks, and also when it is killed.
    cost: {minerals: 50, vespene: 25}
    attributes: [biological]
    life: 30
    radius: 0.375 cells
    speed: 2.5 cells/s
    behaviors: {id: Volatile, on_death: Burst}
    weapons:
      - id: VolatileBurst
        parent: GroundWeapon
        acquires: [not structure]
        range: 0.25 cells
        period: 0.833s
        effect: Burst

  Hydralisk:
    parent: Zerg
    cost: {minerals: 100, vespene: 50}
    attributes: [light, biological]
    life: 80
    radius: 0.625 cells
    weapons:
      - id: HydraliskMelee
        parent: GroundWeapon
        range: 0.5 cells
        period: 0.83s
        windup: 0.3s
        effect: {type: damage, kind: melee, amount: 12}
      - id: NeedleSpines
        parent: Weapon
        range: 5 cells
        period: 0.83s
        windup: 0.208s
        effect:
          type: missile
          speed: 40 cells/s
          impact: {type: damage, amount: 12}

  SpineCrawler:
    parent: Zerg
    description: Withers unless it stands on creep.
    cost: {minerals: 150}
    attributes: [armored, biological, structure]
    collides: [body, tall]
    life: 300
    armor: 2
    radius: 0.875 cells
    can_move: false
    turn_rate: 719.4726 deg/s
    turrets: {turn_rate: 360 deg/s}
    weapons:
      - id: ImpalerTentacle
        parent: GroundWeapon
        range: 7 cells
        range_slop: 0 cells
        period: 1.6s
        windup: 0.3332s
        effect:
          type: missile
          speed: 200 cells/s
          impact: {type: damage, amount: 25, bonus: {armored: 5}}

  Zergling_RL: {parent: Zergling}
  Baneling_RL: {parent: Baneling}
  Hydralisk_RL: {parent: Hydralisk}

effects:
  Burst:
    - {type: remove, behavior: Volatile, from: caster}
    - {parent: Acid, amount: 80, armor_factor: 0, splash_targets: [ground, enemy, structure]}
    - {parent: Acid, amount: 20, bonus: {light: 15}, splash_targets: [ground, enemy, not structure]}
    - {type: damage, kind: spell, kill: true, at: source}

  Acid:
    type: damage
    abstract: true
    kind: splash
    at: caster
    splash: 2.2 cells
    start_at_edge: true
    exclude: [outer]
