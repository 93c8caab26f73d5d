# The rules of cards-1.state and cards-1.replay, which open only while these stay as they are.
cards:
  Keep: {type: hq, defense: 12}
  Banner: {type: infantry, faction: red, cost: 1, attack: 1, defense: 4, keywords: guard}
  Clerk: {type: infantry, faction: red, cost: 1, attack: 1, defense: 3, keywords: covert}
  Rover: {type: tank, cost: 1, attack: 2, defense: 2, keywords: blitz, pincer_attack: 1}
  Levy: {type: order, cost: 1, develops: [Banner, Clerk, Rover]}
decks:
  Mixed: {size: 14, hq: Keep, cards: {Banner: 4, Clerk: 4, Rover: 3, Levy: 3}}
