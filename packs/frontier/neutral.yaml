# Cards of no faction, which fit any deck.
cards:
  Riflemen: {type: infantry, cost: 2, attack: 2, defense: 3}
  AmmoCart:
    {type: infantry, cost: 1, attack: 2, defense: 3,
     text: "As it is destroyed, deal 1 damage to the cards beside it."}
  Envoy:
    {type: infantry, rarity: elite, cost: 2, attack: 1, defense: 2, listens: [deck, hand],
     text: "At the start of the game, your HQ gets +2 defense."}
  Scavengers:
    {type: infantry, rarity: limited, cost: 2, attack: 1, defense: 2,
     text: "When any card is discarded, it gets +1/+1."}
  Sergeant:
    {type: infantry, rarity: special, cost: 3, attack: 3, defense: 3,
     text: "Your other units cannot be pinned or made to retreat."}
  Counterspy:
    {type: infantry, rarity: limited, cost: 2, attack: 3, defense: 2,
     text: "When any countermeasure fires, draw a card."}
  Drillmaster:
    {type: infantry, rarity: limited, cost: 3, attack: 2, defense: 4,
     text: "After a friendly unit's Deployment effect, that unit gets +1/+1."}
  Chaplain:
    {type: infantry, rarity: limited, cost: 2, attack: 1, defense: 3,
     text: "After a friendly unit's Destruction effect, your HQ gets +2 defense."}
  Storekeeper:
    {type: infantry, rarity: limited, cost: 2, attack: 1, defense: 2,
     text: "Cards that effects create in your hand cost 1 less."}
  WarArtist:
    {type: infantry, rarity: special, cost: 3, attack: 1, defense: 4,
     text: "The first time that each other friendly unit survives combat, it gets +1 attack."}
  FieldHospital:
    {type: infantry, rarity: special, cost: 3, attack: 0, defense: 5,
     text: "Before each of your turns, your HQ gets +1 defense."}
  GhostColumn: {type: infantry, rarity: elite, cost: 5, attack: 1, defense: 1, keywords: immune}
  Mercenaries:
    {type: infantry, rarity: special, cost: 7, attack: 5, defense: 5, listens: hand,
     text: "While in your hand, it costs 1 less for each enemy unit that leaves the board."}
  Flare: {type: order, cost: 1, text: "Reveal all enemy Covert units. Draw a card."}
