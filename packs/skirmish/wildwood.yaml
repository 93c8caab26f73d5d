# The Wildwood: many, quick to regrow, and dangerous even in death.

units:
  Thornling:
    parent: Creature
    description: Cheap and quick. Whoever strikes it in melee is pricked in return.
    cost: {gold: 25}
    life: 38
    radius: 0.35 cells
    speed: 3.5 cells/s
    behaviors: [Prickly]
    weapons:
      - id: Thorns
        parent: Melee
        period: 0.8s
        effect: {id: Scratch, type: damage, kind: melee, amount: 6, against: {plate: 75%}}

  Spitter:
    parent: Creature
    description: Its acid eats armor, a point with each hit up to three, and plate most of all.
    cost: {gold: 75}
    life: 75
    weapons:
      - id: Spit
        parent: Ranged
        period: 1.25s
        effect:
          type: missile
          speed: 12 cells/s
          impact:
            - {id: Acid, type: damage, amount: 11, against: {plate: 150%}}
            - type: apply
              behavior: {id: Corroded, duration: 4s, max_stacks: 3, armor: -1}

  Treant:
    parent: Creature
    description: Sweeps all before it, takes at most 30 from any hit, and falls as two Thornlings.
    cost: {gold: 250}
    attributes: [living, plant, large]
    armor_type: bark
    life: 260
    life_regen: 2/s
    armor: 2
    radius: 1 cell
    speed: 2 cells/s
    behaviors: [Heartwood]
    weapons:
      - id: Bough
        parent: Melee
        range: 0.6 cells
        period: 2s
        windup: 0.5s
        effect:
          id: Sweep
          type: damage
          kind: melee
          amount: 30
          center_on_from: true
          splash_targets: [enemy, ground]
          splash: {radius: 2.2 cells, arc: 120 deg, fraction: 50%}

  Puffball:
    parent: Creature
    description: Bursts on contact, or when killed, into spores that hurt and slow the living.
    cost: {gold: 50}
    life: 40
    speed: 3.25 cells/s
    behaviors: [Ripe]
    weapons:
      - id: Pop
        parent: Melee
        windup: 0s
        effect: {type: damage, at: caster, kill: true}

  Hornet:
    description: Flies over the fray. Its sting finishes off anything below a third of its life.
    cost: {gold: 75}
    attributes: [living]
    armor_type: cloth
    planes: [air]
    life: 55
    speed: 4.5 cells/s
    weapons:
      - id: Stinger
        parent: Ranged
        range: 1.5 cells
        period: 1s
        prefers: {type: vital_fraction}
        effect:
          type: switch
          cases:
            - when: {type: vital, reading: fraction, is: below, value: 33%}
              effect: {id: DeepSting, parent: Sting, amount: 20}
          otherwise: {id: Sting, type: damage, amount: 9, against: {plate: 75%}}

  Rootweaver:
    parent: Creature
    description: Sends a line of roots through the ground, which hold fast whoever they pierce.
    cost: {gold: 150}
    armor_type: bark
    life: 110
    radius: 0.6 cells
    speed: 2 cells/s
    weapons:
      - id: Roots
        parent: Ranged
        targets: [ground]
        range: 6 cells
        period: 2.5s
        effect:
          type: persistent
          at: caster_point
          count: 7
          periods: 60ms
          offsets: [1, 2, 3, 4, 5, 6, 7] # Cells ahead.
          effects:
            type: search
            targets: [enemy, ground]
            areas:
              radius: 0.6 cells
              effect:
                type: sequence
                when: {type: marks} # The circles overlap, but nobody is pierced twice.
                effects:
                  - {id: Pierce, type: damage, amount: 20}
                  - type: apply
                    behavior: {id: Entangled, duration: 1s, tags: [rooted]}

behaviors:
  Prickly:
    response:
      kinds: {ranged: false, spell: false, splash: false}
      on_handled: {id: Prick, type: damage, amount: 2, armor_factor: 0%, ignores_responses: true}

  Heartwood:
    response: {ceiling: 30}
    on_death: {type: spawn, units: Thornling, count: 2}

  Ripe:
    on_death:
      type: search
      at: source_point
      targets: [enemy, ground]
      areas:
        radius: 1.8 cells
        effect:
          - {id: Spores, type: damage, kind: splash, amount: 22, against: {plate: 50%}}
          - type: apply
            when: {type: filter, is: [living]}
            behavior: {id: Choking, duration: 3s, speed: 60%, attack_speed: 75%}
