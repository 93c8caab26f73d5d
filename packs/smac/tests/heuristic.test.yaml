# The heuristic on the allied side wins the easy tasks and loses the hard ones.
rules: "@smac"

tests:
  It mostly wins 2s3z:
    given: {scenario: 2s3z}
    expect: {win_rate: 60%.., runs: 50}

  It loses to the zealots that it should have kited:
    given: {scenario: 3s_vs_5z}
    expect: {win_rate: ..10%, runs: 50}
