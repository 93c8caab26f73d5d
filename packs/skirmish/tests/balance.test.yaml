# At equal cost, each side has an answer to the other's units.
rules: ..

tests:
  Mixed armies are evenly matched:
    given:
      armies: ["6 Pikeman, 4 Arbalist, 1 Bombard", "14 Thornling, 4 Spitter, 1 Treant"]
    expect: {win_rate: 20%..80%}

  Pikemen counter treants:
    given: {armies: [8 Pikeman, 2 Treant]}
    expect: {win_rate: 90%..}

  Arbalists counter hornets:
    given: {armies: [6 Arbalist, 6 Hornet]}
    expect: {win_rate: 90%..}

  Thornlings overrun bombards:
    given: {armies: [2 Bombard, 18 Thornling]}
    expect: {win_rate: 90%.., side: B}
