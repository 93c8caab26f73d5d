# The Highland clans: infantry that grows in numbers, hides, and sends intruders back.
cards:
  Goatherds: {type: infantry, faction: highland, cost: 1, attack: 1, defense: 2, keywords: alpine}
  Pathfinders:
    {type: infantry, faction: highland, cost: 2, attack: 2, defense: 2, operation_cost: 0,
     keywords: alpine}
  Levy: {type: infantry, faction: highland, cost: 2, attack: 1, defense: 3, keywords: mobilize}
  Poachers: {type: infantry, faction: highland, cost: 2, attack: 3, defense: 2, keywords: ambush}
  NightRaiders:
    {type: infantry, faction: highland, cost: 2, attack: 3, defense: 2, keywords: covert,
     text: "When it is revealed, deal 2 damage to the enemy HQ."}
  MuleTrain:
    {type: infantry, faction: highland, rarity: limited, cost: 2, attack: 1, defense: 4,
     text: "When it moves to the frontline or falls back from it, draw a card."}
  Herbalist:
    {type: infantry, faction: highland, rarity: limited, cost: 2, attack: 2, defense: 3,
     text: "At the end of your turn, fully heal the units beside it."}
  BeaconKeeper:
    {type: infantry, faction: highland, cost: 2, attack: 1, defense: 2,
     text: "Destruction: add two Militia to your support line."}
  RidgeRifles: {type: infantry, faction: highland, cost: 3, attack: 3, defense: 4, keywords: alpine}
  HiddenBattery:
    {type: artillery, faction: highland, rarity: limited, cost: 3, attack: 2, defense: 3,
     keywords: covert}
  Marksman:
    {type: infantry, faction: highland, cost: 3, attack: 3, defense: 3, keywords: smokescreen,
     target: enemy_unit, text: "Deployment: deal 2 damage to an enemy unit."}
  ClanPiper:
    {type: infantry, faction: highland, rarity: limited, cost: 3, attack: 2, defense: 4,
     text: "Your other infantry has +1 attack."}
  ClanWarriors: {type: infantry, faction: highland, cost: 3, attack: 4, defense: 4, keywords: bond}
  ShieldBearer:
    {type: infantry, faction: highland, rarity: limited, cost: 3, attack: 2, defense: 5,
     text: "An attack on a unit beside it hits it instead."}
  Diehards:
    {type: infantry, faction: highland, cost: 3, attack: 2, defense: 5,
     text: "When it takes damage, it gets +2 attack."}
  Claymores:
    {type: infantry, faction: highland, rarity: limited, cost: 4, attack: 3, defense: 5,
     keywords: fury}
  Avengers:
    {type: infantry, faction: highland, rarity: special, cost: 4, attack: 3, defense: 4,
     text: "When another friendly unit is destroyed, it gets +1/+1."}
  PassWardens:
    {type: infantry, faction: highland, rarity: special, cost: 4, attack: 3, defense: 6,
     keywords: guard, text: "The frontline has only 2 places."}
  MountainGun:
    {type: artillery, faction: highland, rarity: special, cost: 4, attack: 2, defense: 3,
     keywords: alpine, text: "When you take the frontline, deal 2 damage to the enemy HQ."}
  ElderMaren:
    {type: infantry, faction: highland, rarity: elite, cost: 7, attack: 6, defense: 6,
     keywords: alpine, text: "Deployment: all enemy units in the frontline retreat."}

  FalseTrail:
    {type: order, faction: highland, cost: 1, target: enemy_unit, text: "An enemy unit retreats."}
  MeltAway:
    {type: order, faction: highland, rarity: limited, cost: 1, target: friendly_unit,
     text: "Return a friendly unit to your hand. It costs 2 less."}
  WarCry:
    {type: order, faction: highland, rarity: limited, cost: 1,
     text: "Your units have +2 attack this turn."}
  Snowbound:
    {type: order, faction: highland, cost: 1, target: enemy_unit,
     text: "Pin an enemy unit. Draw a card."}
  CallTheClans:
    {type: order, title: Call the Clans, faction: highland, cost: 3,
     text: "Add three Militia to your support line."}
  Rockslide:
    {type: order, faction: highland, rarity: limited, cost: 2,
     text: "Deal 3 damage to each enemy unit in the frontline."}
  Avalanche:
    {type: order, faction: highland, rarity: special, cost: 4, target: enemy_unit,
     text: "Destroy an enemy unit, and deal 1 damage to the cards beside it."}
  EmptyCamp:
    {type: countermeasure, faction: highland, rarity: limited, cost: 1,
     text: "When one of your units is attacked, cancel the attack and draw a card."}
  Deadfall:
    {type: countermeasure, faction: highland, rarity: limited, cost: 1,
     text: "Before an enemy unit attacks, deal 4 damage to it."}

  Militia: {type: infantry, faction: highland, rarity: token, cost: 1, attack: 1, defense: 1,
            operation_cost: 0}
