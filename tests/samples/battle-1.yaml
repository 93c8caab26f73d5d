# The rules of battle-1 and scenario-1, which fill every kind of record in a state. Never edit them.
units:
  Seer:
    life: 70
    shields: 20
    shields_regen: 2
    energy: 100
    energy_regen: 9
    speed: 2
    damage_history: 2
    abilities: [Drain, Storm, Mend, Charm, Ward]
  Brute:
    life: 90
    speed: 3
    acceleration: 8
    cargo_size: 1
    weapons: {effect: Hit}
    abilities: [Rush, {type: morph, into: {unit: Tower, duration: 1s}}]
  Tower:
    life: 120
    weapons:
      range: 6
      effect: {type: missile, speed: 4, movers: {mover: {type: shell, path: arcing}}, impact: Blast}
  Slinger:
    life: 60
    speed: 3
    turn_rate: 720
    behaviors: Grudge
    weapons: {range: 5, windup: 0.2s, effect: [Stone, {type: track, behavior: Grudge}]}
  Nest:
    life: 80
    speed: 1
    behaviors: {on_death: {type: spawn, units: Brute}}
    weapons: {range: 7, effect: {type: launch}}
    abilities:
      type: magazine
      capacity: 2
      build_time: 2s
      leash: 8
      unit: {planes: air, speed: 6, weapons: {range: 1, effect: Hit}}
  Cart:
    life: 60
    speed: 3
    abilities: {id: Board, type: transport, space: 2, range: 9}
    behaviors:
      period: 3s
      on_period:
        type: search
        targets: [ally]
        max_targets: 1
        areas: {radius: 9, effect: {type: order, unit: caster, to: target, ability: Board}}

abilities:
  Drain:
    type: targeted
    range: 6
    cast_time: 0.5s
    cooldown: 4s
    effect:
      type: persistent
      channeled: true
      count: 4
      periods: 0.4s
      effects: {parent: Hit, history: damage}
  Storm:
    type: targeted
    aims_at: point
    range: 7
    charges: 2
    recharge: 5s
    effect: {type: search, areas: {radius: 2, effect: {type: apply, behavior: Chill}}}
  Mend: {type: targeted, range: 4, targets: ally, effect: {type: heal, rate: 9, cost: 50%}}
  Charm:
    type: targeted
    range: 5
    cost: {energy: 80}
    effect: {type: apply, behavior: {duration: 3s, joins: caster}}
  Ward: {type: toggle, behavior: {armor: 2, regen: {energy: -3}}}
  Rush: {type: augment, autocast: true, cooldown: 5s, cooldown_of: side, effect: {type: teleport, range: 3}}

behaviors:
  Chill: {duration: 2s, time_scale: 60%, maximum: {life: -9}, period: 0.7s, on_period: Hit}
  Grudge: {response: {factor: 50%, budget: 20}}

effects:
  Hit: {type: damage, amount: 4, random: 2}
  Blast: {parent: Hit, splash: 1}
  Stone:
    type: missile
    when: {type: marks}
    speed: 6
    impact: [Hit, {type: search, max_targets: 1, areas: {radius: 3, effect: Stone}}]

scenarios:
  pass:
    time_limit: 4s
    terrain:
      map: |
        ................
        .......##.......
        .......##.......
        ................
        .......##.......
        ................
    first:
      at: [3, 3]
      army: [{unit: Seer}, {unit: Slinger}, {unit: Nest}]
    second:
      at: [13, 3]
      policy: attack_move
      army: [{unit: Tower}, {unit: Brute, count: 2}]
