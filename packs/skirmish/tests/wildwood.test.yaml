# Each creature of the Wildwood does what its description says.
rules: ..

tests:
  Thorns prick in melee:
    given: {armies: [Pikeman, Thornling]}
    expect: {event: hit, on: Pikeman, via: Prick, amount: 2}

  Thorns prick neither archers nor casters:
    given: {armies: ["Arbalist, Stormcaller", 3 Thornling]}
    expect: {event: hit, via: Prick, count: 0}

  Acid eats three points of armor:
    given: {armies: [Treant, 5 Spitter]}
    expect: {event: hit, via: Acid, first: [9, 10, 11, 12, 12]}

  A treant caps hits, and falls as two thornlings:
    given: {armies: [6 Knight, Treant]}
    expect:
      - {event: hit, on: Treant, via: Charge, amount: 28} # Less 2 armor.
      - {event: death, on: Thornling, count: 2}

  A bough sweeps several:
    given: {armies: [10 Thornling, Treant]}
    when: [wait: 5s, until: {event: hit, via: Sweep}]
    expect: {event: hit, via: Sweep, targets: 3..}

  A puffball bursts and slows the living:
    given: {armies: [Pikeman, Puffball]}
    expect: {event: gain, on: Pikeman, name: Choking}

  Spores hurt a machine without slowing it:
    given: {armies: [Bombard, 4 Puffball]}
    expect:
      - {event: hit, on: Bombard, via: Spores}
      - {event: gain, name: Choking, count: 0}

  A hornet stings deeper below a third:
    given: {armies: [Pikeman, Hornet]}
    when:
      - until: {event: hit}
      - {unit: Pikeman, life: 30}
      - until: {event: hit}
    expect: {event: hit, first: [8, 19]}

  Roots pierce each once, and hold:
    given: {armies: [Pikeman, Rootweaver]}
    when: [until: {event: hit, via: Pierce}, wait: 0.75s]
    expect:
      - {event: hit, via: Pierce, count: 1}
      - {unit: Pikeman, has: Entangled}
