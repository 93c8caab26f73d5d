# Cards that exist to test the host.
cards:
  Subject: {type: infantry, cost: 1, attack: 1, defense: 1}
  Witness: {type: infantry, cost: 1, defense: 9}
  Coroner: {parent: Witness}
  Diarist: {parent: Witness}
  Spy:
    {type: infantry, attack: 1, defense: 5, operation_cost: 3, keywords: [covert, guard],
     script: Diarist}
  Wiretap: {type: countermeasure, faction: skyreach, keywords: bond, intel: 1}
  Giant: {type: order, cost: 1, target: unit}
  Posting: {parent: Giant}
  Sap: {parent: Giant}
  Shove: {parent: Giant}
  Wither: {parent: Giant}
  Hush: {parent: Giant}
  Changes: {parent: Giant}
  Drop: {type: order, cost: 1}
  Rally: {parent: Drop}
  Insert: {parent: Drop}
  Mystery: {parent: Drop}
  Echo: {parent: Drop}
  Busy: {parent: Drop, choose_one: [just within the limit, just past it]}
  Typo: {parent: Drop}
  Cheat: {parent: Drop}
  Hopeful: {parent: Drop}
  Locator: {parent: Drop}
  Clerk: {parent: Drop}
  Chooser: {parent: Drop}
  Borrower: {parent: Drop}
  Showy: {parent: Drop}
  Careless: {parent: Drop}
  Surveyor: {parent: Drop}
  Printed: {attack: 5}
  Escort: {type: infantry, cost: 1, pincer_attack: 1, pincer_defense: 1}
  Drummer: {type: infantry, cost: 1, target: unit, script: Sap}
  Gate: {type: infantry, cost: 1}
  Stockade: {type: hq}
decks:
  Captives: {parent: Ironmark, hq: Stockade}
