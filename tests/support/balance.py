"""Small rules and jobs that the tests of the balance tools share."""

# Names that would be markup in a page, or a formula in a spreadsheet.
MARKUP = "</script><b>"
FORMULA = "=1+1"
AWKWARD_RULES = f"""
units:
  "{MARKUP}": {{parent: Plain, life: 60}}
  "{FORMULA}": {{parent: Plain, life: 20}}
  Plain:
    cost: {{gold: 100}}
    life: 40
    speed: 3
    weapons:
      - {{id: "<i>Club", period: 1s, effect: {{id: "<!--<script>", type: damage, amount: 9}}}}
"""

KNIGHTS = ("--army", "3 Knight", "--army", "6 Spitter")
MATCHUPS = ("matchups", "@skirmish", "--units", "Knight,Spitter,Pikeman,Hornet", "--cost", 500)
COMPARISON = (*MATCHUPS, "--set", "Knight.life=140", "--against", "@skirmish")
SELFPLAY = ("cards", "selfplay", "--games", 1100)
SWEEP = ("sweep", "@skirmish", *KNIGHTS, "--vary", "Knight.life=100..300:50", "--target", "50%")
