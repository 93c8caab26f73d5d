units:
  Marine:
    parent: Walker
    cost: {minerals: 50}
    attributes: [light, biological]
    life: 45
    radius: 0.375 cells
    weapons:
      - id: GuassRifle
        parent: Weapon
        range: 5 cells
        period: 0.8608s
        windup: 0.05s
        backswing: 0.75s
        effect: {type: damage, amount: 6}

  Marauder:
    parent: Walker
    cost: {minerals: 100, vespene: 25}
    attributes: [armored, biological]
    life: 125
    armor: 1
    radius: 0.5625 cells
    weapons:
      - id: PunisherGrenades
        parent: GroundWeapon
        range: 6 cells
        period: 1.5s
        backswing: 0s
        effect:
          type: missile
          speed: 20 cells/s
          impact: {type: damage, amount: 10, bonus: {armored: 10}}

  Medivac:
    cost: {minerals: 100, vespene: 100}
    attributes: [armored, mechanical]
    tags: [threatening]
    planes: [air]
    life: 150
    armor: 1
    energy: 200
    energy_start: 50
    energy_regen: 0.5625/s
    radius: 0.75 cells
    speed: 2.75 cells/s
    acceleration: 2.3125 cells/s/s
    turn_rate: 999.8437 deg/s
    abilities:
      - id: MedivacHeal
        type: targeted
        range: 4 cells
        arc: 14.9963 deg
        targets: [biological, visible, not self, not enemy, not structure]
        prefers: [{type: vital_fraction}, {type: distance}]
        marker: {same: [name], different: [use], name: healing}
        autocast: true
        autocast_range: 6 cells
        autocast_targets: [visible, not enemy]
        autocast_when: {type: vital, vital: energy, unit: caster, is: at_least, value: 5}
        effect: {type: heal, rate: 9/s, cost: 0.33, when: {type: marks}}

  Marine_RL: {parent: Marine}
  Marauder_RL: {parent: Marauder}
  Medivac_RL: {parent: Medivac}
