# Ironmark: foundry towns that grind forward behind armour.
cards:
  ScoutCar: {type: tank, faction: ironmark, cost: 1, attack: 1, defense: 2, keywords: blitz}
  Apprentices:
    {type: infantry, faction: ironmark, cost: 1, attack: 1, defense: 2,
     text: "Destruction: add Spare Parts to your hand."}
  FoundryGuard: {type: infantry, faction: ironmark, cost: 2, attack: 1, defense: 4, keywords: guard}
  PatrolTank:
    {type: tank, faction: ironmark, cost: 2, attack: 2, defense: 1,
     text: "When it moves to the frontline, it gets +1 attack."}
  Mechanic:
    {type: infantry, faction: ironmark, cost: 2, attack: 2, defense: 2, target: friendly_unit,
     text: "Deployment: fully repair a friendly unit and give it +1 defense."}
  TankRiders:
    {type: infantry, faction: ironmark, cost: 2, attack: 1, defense: 1,
     pincer_attack: 1, pincer_defense: 1, text: "Pincer: +1/+1."}
  FieldGun: {type: artillery, faction: ironmark, cost: 3, attack: 3, defense: 3}
  PlatedTank: {type: tank, faction: ironmark, cost: 3, attack: 2, defense: 3, heavy_armor: 1}
  ScrapHauler:
    {type: tank, faction: ironmark, rarity: limited, cost: 3, attack: 3, defense: 2,
     keywords: salvage}
  TankHunter:
    {type: tank_destroyer, faction: ironmark, rarity: limited, cost: 3, attack: 3, defense: 4,
     text: "Deals double damage to tanks."}
  FuelTruck:
    {type: infantry, faction: ironmark, rarity: limited, cost: 2, attack: 1, defense: 4,
     text: "Your tanks operate for 1 kredit less."}
  Foreman:
    {type: infantry, faction: ironmark, rarity: limited, cost: 3, attack: 2, defense: 4,
     text: "When you deploy a tank, it gets +1/+1."}
  FlakWagon:
    {type: anti_air, faction: ironmark, rarity: limited, cost: 3, attack: 2, defense: 4,
     text: "Before an enemy air unit attacks, deal 1 damage to it."}
  AssaultGun: {type: tank, faction: ironmark, cost: 4, attack: 4, defense: 3, keywords: shock}
  LineTank:
    {type: tank, faction: ironmark, cost: 4, attack: 4, defense: 3, veteran: LineTankVeteran,
     text: "Veteran: when it survives combat, it becomes a 4/5 with Heavy Armor 1."}
  SiegeMortar:
    {type: artillery, faction: ironmark, rarity: special, cost: 5, attack: 3, defense: 5,
     text: "Before it attacks, deal 1 damage to the cards beside its target."}
  Spearhead:
    {type: tank, faction: ironmark, rarity: special, cost: 5, attack: 5, defense: 5,
     text: "When it destroys a unit, deal 2 damage to the enemy HQ."}
  MarshalOrsk:
    {type: infantry, faction: ironmark, rarity: elite, cost: 5, attack: 3, defense: 4,
     text: "Your other units have +1/+1."}
  Landship:
    {type: tank, faction: ironmark, rarity: elite, cost: 7, attack: 6, defense: 6,
     operation_cost: 3, heavy_armor: 1, text: "Cannot be made to retreat."}

  Retool:
    {type: order, faction: ironmark, cost: 1, text: "Develop a tank. It costs 1 less.",
     develops: [ScoutCar, PatrolTank, PlatedTank, ScrapHauler, AssaultGun, LineTank, Spearhead]}
  FullThrottle:
    {type: order, faction: ironmark, cost: 1, target: friendly_unit,
     text: "A friendly tank moves to the frontline, and has +2 attack this turn."}
  Smelt:
    {type: order, faction: ironmark, rarity: limited, cost: 1,
     text: "Choose a card in your hand and discard it. Draw a card and gain 3 kredits."}
  AssemblyLine:
    {type: order, faction: ironmark, rarity: limited, cost: 2, text: "Gain a kredit slot."}
  ShellBurst:
    {type: order, faction: ironmark, cost: 2, target: enemy_unit,
     text: "Deal 3 damage to an enemy unit."}
  WeldedPlates:
    {type: order, faction: ironmark, cost: 2, target: friendly_unit,
     text: "Give a friendly unit +1/+1 and Heavy Armor 1."}
  Overtime: {type: order, faction: ironmark, cost: 2, keywords: bond, text: "Draw 2 cards."}
  RollingBarrage:
    {type: order, faction: ironmark, rarity: special, cost: 4,
     text: "Deal 2 damage to every enemy unit."}
  TankTraps:
    {type: countermeasure, faction: ironmark, rarity: limited, cost: 1,
     text: "When an enemy unit moves to the frontline, pin it and deal 2 damage to it."}

  SpareParts:
    {type: order, faction: ironmark, rarity: token, cost: 1, target: friendly_unit,
     text: "Give a friendly unit +1/+1."}
  LineTankVeteran:
    {type: tank, faction: ironmark, rarity: token, cost: 4, attack: 4, defense: 5, heavy_armor: 1}
