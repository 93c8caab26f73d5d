# What an army can buy, as in "6 Pikeman, 2 Stormcaller + Drill, Tempest".

upgrades:
  Whetstones:
    description: Pikes and lances cut deeper.
    changes:
      - {weapon: Pike, field: effect.amount, value: 2}
      - {effect: SwordCut, field: amount, value: 3}

  Drill:
    description: Pikemen learn to brace.
    changes:
      - {unit: Pikeman, field: abilities, value: Brace}

  Tempest:
    description: Stormcallers learn to call a storm, which spares nobody.
    changes:
      - {unit: Stormcaller, field: energy, value: 100}
      - {unit: Stormcaller, field: energy_regen, value: 1/s}
      - {unit: Stormcaller, field: abilities, value: CallStorm}

  Sap:
    description: Treants mend their neighbours.
    changes:
      - {unit: Treant, field: energy, value: 60}
      - {unit: Treant, field: abilities, value: Mend}

abilities:
  Brace:
    type: instant
    transient: true
    cooldown: 15s
    effect:
      type: apply
      behavior: {id: Braced, duration: 6s, armor: 2}

  CallStorm:
    type: targeted
    aims_at: point
    range: 8 cells
    cast_time: 0.5s
    cost: {energy: 60}
    cooldown: 5s
    effect:
      type: persistent
      count: 6
      periods: 0.5s
      effects:
        type: search
        targets: []
        areas:
          - radius: 1.5 cells
            effect: {id: Hail, type: damage, kind: spell, amount: 7, armor_factor: 0%}

  Mend:
    type: targeted
    range: 3 cells
    targets: [ally, plant, not self]
    effect: {type: heal, rate: 8/s, cost: 50%}
