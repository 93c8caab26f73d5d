# Each unit of the Hearth does what its description says.
rules: ..

tests:
  A pike does double harm to the large:
    given: {armies: [Pikeman, "Treant, Spitter"], distance: 2}
    when:
      - stop: B
      - {attack: Treant, by: A}
      - until: {event: hit, on: Treant}
      - {attack: Spitter, by: A}
      - until: {event: hit, on: Spitter}
    expect:
      - {event: hit, on: Spitter, amount: 10}
      - {event: hit, on: Treant, amount: 18} # Less 2 armor.

  A pike cannot reach a flyer:
    given: {armies: [Pikeman, Hornet]}
    expect:
      - {event: attack, by: Pikeman, count: 0}
      - winner: B

  A bolt is best against flyers, and halved by bark:
    given: {armies: [Arbalist, "Spitter, Hornet, Rootweaver"]}
    when: {stop: B}
    expect:
      - {event: hit, on: Spitter, amount: 18}
      - {event: hit, on: Hornet, amount: 26}
      - {event: hit, on: Rootweaver, amount: 9}

  A knight charges once and then cuts:
    given: {armies: [Knight, Rootweaver]}
    expect:
      - {event: hit, via: Lance, first: [50, 20]}
      - {event: hit, via: Charge, count: 1}
      - {event: gain, on: Rootweaver, name: Dazed}

  A shell splashes and leaves embers:
    given: {armies: [Bombard, 12 Spitter]}
    when:
      - stop: B
      - until: {event: hit, via: Blast}
      - stop: A
      - wait: 3s
    expect:
      - {event: hit, via: Blast, targets: 2..}
      - {event: hit, via: Embers, amount: 3}

  Lightning strikes four, and none twice:
    given: {armies: [Stormcaller, 8 Thornling]}
    when: {until: {event: hit, via: Lightning}}
    expect:
      - {event: hit, via: Lightning, first: [22, 16, 12, 8], count: 4, targets: 4}

  Lightning stops when nobody new is near:
    given: {armies: [Stormcaller, 2 Thornling]}
    when: {until: {event: hit, via: Lightning}}
    expect:
      - {event: hit, via: Lightning, count: 2}

  A chaplain heals the worst hurt for energy:
    given: {armies: ["2 Pikeman, Chaplain", Thornling]}
    when:
      - stop: B
      - stop: A
      - {unit: A1, life: 60}
      - {unit: A2, life: 30}
      - until: {event: change, name: life, via: Mend}
    expect:
      - {unit: A1, life: 60}
      - {unit: A2, life: 40}
      - {event: change, on: Chaplain, name: energy, count: 1, amount: -5}

  A chaplain hardens allies alone:
    given: {armies: ["Pikeman, Chaplain", Thornling], distance: 2}
    when: [stop: A, stop: B, wait: 2s]
    expect:
      - {unit: Pikeman, has: Steadfast, armor: 2}
      - {unit: Thornling, has: Steadfast, stacks: 0}

  Healing washes off acid:
    given: {armies: ["Knight, Chaplain", Spitter], distance: 3}
    when:
      - stop: A
      - {attack: Knight, by: B}
      - until: {event: gain, name: Corroded}
      - stop: B
      - until: {event: change, on: Knight, via: Mend}
    expect:
      - {unit: Knight, has: Corroded, stacks: 0}
