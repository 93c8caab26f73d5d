# The units of the StarCraft Multi-Agent Challenge, with the figures of the Liberty rules in build
# 4.10.0, which its maps are played on. No upgrades are researched, so what needs one is left out.
#
# Each map gives its agents copies of the units, named *_RL. Here they inherit every change.

settings:
  game_speed: 1.4

units:
  Walker:
    abstract: true
    speed: 2.25 cells/s
    acceleration: 1000 cells/s/s
    turn_rate: 999.8437 deg/s

weapons:
  Weapon:
    abstract: true
    backswing: 0.5s
    delay_max: 0.125s

  GroundWeapon:
    parent: Weapon
    abstract: true
    targets: [ground, visible]
