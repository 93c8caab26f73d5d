# Skirmish: the Hearth's drilled companies against the creatures of the Wildwood.
#
# Armor types decide most matchups:
#   cloth  people and soft creatures: everything hurts them
#   plate  turns thorns and stings, but not acid or lightning
#   bark   shrugs off bolts, and burns

units:
  Soldier:
    abstract: true
    attributes: [living]
    armor_type: cloth
    radius: 0.4 cells
    speed: 2.25 cells/s

  Creature:
    abstract: true
    attributes: [living, plant]
    armor_type: cloth
    radius: 0.4 cells
    speed: 2.5 cells/s
    life_regen: 0.5/s

weapons:
  Melee:
    abstract: true
    targets: [ground]
    range: 0.2 cells
    windup: 200ms

  Ranged:
    abstract: true
    range: 5 cells
    windup: 250ms

validators:
  Wounded: {type: vital, reading: fraction, is: below, value: 100%}
