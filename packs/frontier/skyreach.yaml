# Skyreach: an island league of aviators and spies.
cards:
  SpotterPlane: {type: fighter, faction: skyreach, cost: 1, attack: 1, defense: 2, intel: 1}
  Cadets:
    {type: fighter, faction: skyreach, cost: 2, attack: 2, defense: 3, veteran: CadetsVeteran,
     text: "Veteran: after its second attack, it becomes a 4/4 and you draw a card."}
  Courier:
    {type: fighter, faction: skyreach, cost: 2, attack: 1, defense: 1,
     text: "Costs nothing in the turn in which it is drawn."}
  Codebreakers:
    {type: infantry, faction: skyreach, rarity: limited, cost: 2, attack: 2, defense: 3,
     text: "When you gain Intel, it gets +1/+1."}
  SignalsOfficer:
    {type: infantry, faction: skyreach, rarity: limited, cost: 2, attack: 2, defense: 2,
     text: "After you play an order, deal 1 damage to a random enemy unit."}
  RadarStation:
    {type: anti_air, faction: skyreach, rarity: limited, cost: 2, attack: 2, defense: 5,
     text: "At the start of your turn, gain Intel 1."}
  BarrageBalloon:
    {type: anti_air, faction: skyreach, rarity: special, cost: 2, attack: 0, defense: 4,
     keywords: guard, text: "Your HQ takes 1 less damage."}
  AirfieldGuard:
    {type: infantry, faction: skyreach, cost: 3, attack: 3, defense: 6, keywords: guard}
  Interceptor: {type: fighter, faction: skyreach, cost: 4, attack: 3, defense: 4, keywords: ambush}
  EscortFighter:
    {type: fighter, faction: skyreach, cost: 4, attack: 3, defense: 3, pincer_defense: 2,
     text: "Pincer: +2 defense."}
  LightBomber: {type: bomber, faction: skyreach, cost: 3, attack: 3, defense: 3, operation_cost: 2}
  Paratroopers:
    {type: infantry, faction: skyreach, cost: 4, attack: 4, defense: 4,
     text: "Deployment: it moves to the frontline."}
  Quartermaster:
    {type: infantry, faction: skyreach, rarity: limited, cost: 3, attack: 3, defense: 4,
     text: "When an effect draws you a card, your HQ gets +1 defense."}
  Jammer:
    {type: anti_tank, faction: skyreach, rarity: special, cost: 3, attack: 4, defense: 4,
     text: "The enemy cannot play cards on your other units."}
  DiveBomber:
    {type: bomber, faction: skyreach, rarity: limited, cost: 4, attack: 3, defense: 3,
     operation_cost: 2, keywords: blitz}
  WingCommander:
    {type: fighter, faction: skyreach, rarity: special, cost: 5, attack: 4, defense: 5,
     text: "Your other air units have +1 attack and Blitz."}
  AceValen:
    {type: fighter, faction: skyreach, rarity: elite, cost: 6, attack: 3, defense: 6,
     operation_cost: 2, keywords: [fury, shock]}
  HeavyBomber:
    {type: bomber, faction: skyreach, rarity: special, cost: 8, attack: 6, defense: 8,
     operation_cost: 2, text: "When it damages the enemy HQ, the enemy discards a random card."}
  Airship:
    {type: bomber, faction: skyreach, rarity: elite, cost: 9, attack: 6, defense: 10,
     text: "At the end of your turn, add a Glider to your support line."}

  Recon: {type: order, faction: skyreach, cost: 1, intel: 2, text: "Draw a card."}
  Strafe: {type: order, faction: skyreach, cost: 1, text: "Deal 2 damage to an enemy ground unit."}
  FlightPlan:
    {type: order, faction: skyreach, rarity: limited, cost: 1,
     text: "Look at the top three cards of your deck and draw one. Shuffle the deck."}
  Airdrop:
    {type: order, faction: skyreach, rarity: limited, cost: 2,
     choose_one: [fortify your HQ, take two Gliders],
     text: "Choose one: your HQ gets +4 defense, or add two Gliders to your hand."}
  Blackout:
    {type: order, faction: skyreach, rarity: limited, cost: 2, target: enemy_unit,
     text: "Suppress an enemy unit."}
  StrayShells:
    {type: order, faction: skyreach, cost: 2,
     text: "Three times, deal 1 damage to a random enemy unit."}
  CarpetBombing:
    {type: order, faction: skyreach, rarity: special, cost: 6,
     text: "Deal 3 damage to everything in the enemy's support line."}
  DoubleAgent:
    {type: countermeasure, faction: skyreach, rarity: limited, cost: 1,
     text: "When the enemy deploys a unit, pin it and gain Intel 2."}
  CutWires:
    {type: countermeasure, faction: skyreach, rarity: special, cost: 2,
     text: "When the enemy plays an order, cancel it."}
  Scramble:
    {type: countermeasure, faction: skyreach, rarity: limited, cost: 2,
     text: "After your HQ is attacked, add an Interceptor to your support line."}

  Glider: {type: fighter, faction: skyreach, rarity: token, cost: 1, attack: 1, defense: 1}
  CadetsVeteran: {type: fighter, faction: skyreach, rarity: token, cost: 2, attack: 4, defense: 4}
