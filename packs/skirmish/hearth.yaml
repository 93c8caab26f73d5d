# The Hearth: few, well armed, and strongest in mixed companies.

units:
  Pikeman:
    parent: Soldier
    description: Fights from the second rank, and a thrust does double harm to anything large.
    cost: {gold: 60}
    life: 92
    armor: 1
    weapons:
      - id: Pike
        parent: Melee
        range: 1.2 cells
        period: 1.1s
        effect: {type: damage, kind: melee, amount: 10, bonus: {large: 10}}

  Arbalist:
    parent: Soldier
    description: Outranges most things, and brings down flyers. Bark stops half of a bolt.
    cost: {gold: 80}
    life: 55
    weapons:
      - id: Crossbow
        parent: Ranged
        range: 6.5 cells
        period: 1.5s
        effect:
          type: missile
          speed: 20 cells/s
          impact:
            id: Bolt
            type: damage
            amount: 18
            bonus: {air: 8}
            armor_factor: 50%
            against: {bark: 50%}

  Knight:
    parent: Soldier
    description: Builds momentum between blows. At full momentum the lance stuns.
    cost: {gold: 150}
    attributes: [living, large]
    armor_type: plate
    life: 190
    armor: 2
    radius: 0.6 cells
    speed: 4 cells/s
    vitals:
      momentum: {maximum: 100, start: 0, regen: 40/s}
    weapons:
      - id: Lance
        parent: Melee
        period: 1.2s
        effect:
          - type: switch
            cases:
              - when: {type: vital, unit: caster, vital: momentum, is: at_least, value: 100}
                effect:
                  - {id: Charge, parent: SwordCut, amount: 50}
                  - {type: apply, behavior: Dazed}
            otherwise: {id: SwordCut, type: damage, kind: melee, amount: 20}
          - {type: modify, unit: caster, change_fraction: {momentum: -100%}}

  Bombard:
    description: Shells a spot from afar and leaves it burning. Helpless up close.
    cost: {gold: 220}
    attributes: [machine, large]
    armor_type: plate
    life: 130
    armor: 1
    radius: 0.8 cells
    speed: 1.5 cells/s
    turn_rate: 180 deg/s
    weapons:
      - id: Mortar
        parent: Ranged
        targets: [ground]
        range: 11 cells
        minimum_range: 2 cells
        period: 3.5s
        effect:
          type: missile
          to: target_point # Aimed at the ground, so the quick can outrun it.
          speed: 14 cells/s
          impact:
            - id: Blast
              type: damage
              amount: 50
              splash_targets: [enemy, ground]
              splash:
                - {radius: 0.5 cells, fraction: 100%}
                - {radius: 1.5 cells, fraction: 50%}
            - type: persistent
              count: 3
              periods: 1s
              effects:
                id: Embers
                type: damage
                amount: 3
                armor_factor: 0%
                against: {bark: 200%}
                splash_targets: [enemy, ground]
                splash: 1.5 cells

  Stormcaller:
    parent: Soldier
    description: Lightning leaps to three more enemies, never the same one twice. A ward guards her.
    cost: {gold: 150}
    life: 50
    shields: 50
    shields_regen: 5/s
    shields_regen_delay: 4s
    weapons:
      - id: Lightning
        parent: Ranged
        range: 5.5 cells
        period: 2s
        effect: Arc

  Chaplain:
    parent: Soldier
    description: Heals the worst hurt ally each second, washing off acid, and hardens those nearby.
    cost: {gold: 100}
    life: 70
    priority: 15
    energy: 100
    energy_regen: 2/s
    behaviors: [Mending, Hymn]
    weapons:
      - id: Censer
        parent: Ranged
        range: 4 cells
        period: 1.5s
        effect: {type: damage, kind: spell, amount: 5}

effects:
  # Damage marks its victim for the rest of the attack, and a leap passes over whoever is marked.
  Arc:
    - {id: Shock, type: damage, kind: spell, amount: 22, armor_factor: 0%, against: {plate: 150%}}
    - id: Leap
      type: search
      max_targets: 1
      areas: {radius: 3 cells, effect: SecondArc}
  SecondArc:
    type: sequence
    when: {id: NotYetStruck, type: marks}
    effects:
      - {parent: Shock, amount: 16}
      - {parent: Leap, areas: {radius: 3 cells, effect: ThirdArc}}
  ThirdArc:
    parent: SecondArc
    effects:
      - {parent: Shock, amount: 12}
      - {parent: Leap, areas: {radius: 3 cells, effect: LastArc}}
  LastArc: {parent: Shock, when: NotYetStruck, amount: 8}

behaviors:
  Dazed: {duration: 1s, tags: [stunned]}

  Mending:
    period: 1s
    on_period:
      type: search
      when: {type: vital, unit: caster, vital: energy, is: at_least, value: 5}
      targets: [ally, living, not self]
      prefers: {type: vital_fraction}
      max_targets: 1
      areas:
        radius: 5 cells
        effect:
          type: sequence
          when: Wounded
          effects:
            - {id: Mend, type: modify, change: {life: 10}}
            - {type: remove, behavior: Corroded}
            - {type: modify, unit: caster, change: {energy: -5}}

  # An aura is a search that keeps renewing a short behavior.
  Hymn:
    period: 0.5s
    on_period:
      type: search
      targets: [ally, living]
      areas:
        radius: 4 cells
        effect:
          type: apply
          behavior: {id: Steadfast, duration: 1s, armor: 1}
