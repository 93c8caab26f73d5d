/* Units, and the turrets and movers that they use. */
#include "battle/schema/rows.h"

#define OWNER rw_vital_def
static const rw_field vital_fields[] = {
    {ROW("maximum", NULL, maximum), AMOUNT, .help = "The most that the unit can hold."},
    {ROW("start", NULL, start), AMOUNT, .endless = "full", .fallback = "full",
     .help = "What it starts with."},
    {ROW("regen", NULL, regeneration), RATE, .help = "Gained each second; lost if negative."},
    {ROW("regen_delay", NULL, delay), TIME, .help = "The pause in regaining it after a loss."},
};
#undef OWNER

static const rw_type vital_type = {.name = "vital",
                                   RW_FIELDS(vital_fields),
                                   .size = sizeof(rw_vital_def),
                                   .help = "A quantity of your own, such as heat or ammunition."};

static const rw_choice unit_flags[] = {
    {"worker", "Worker", 0},
    {"missile", "Missile", 0},
    {"cloaked", "Cloaked", 0},
    {"buried", "Buried", 0},
    {"invulnerable", "Invulnerable", 0},
    {"untargetable", "Untargetable", 0},
    {"undetectable", "Undetectable", 0},
    {"uncommandable", "Uncommandable", 0},
    {"threatening", "AlwaysThreatens", 0},
    {"destructible", "Destructible", 0},
    {"unstoppable", "Unstoppable", 0},
    {"resistant", "Resistant", 0},
    {"hero_unit", "Hero", 0},
    {"prevent_defeat", "PreventDefeat", 0},
    {"prevent_reveal", "PreventReveal", 0},
    {0},
};

#define OWNER rw_attack_gap
static const rw_field attack_gap_fields[] = {
    {ROW("rule", NULL, gap), .help = "The name that it is tallied under."},
    {ROW("against", NULL, against), FILTER, .help = "It matters only if some enemy is like this."},
};
#undef OWNER

static const rw_type attack_gap_type = {
    .name = "unsupported attack",
    RW_FIELDS(attack_gap_fields),
    .size = sizeof(rw_attack_gap),
    .help = "A way of attacking that the unit should have and the engine lacks.",
};

static const rw_choice weapon_choices[] = {
    {"first", NULL, RW_CHOOSE_FIRST},
    {"best_rated", NULL, RW_CHOOSE_BEST_RATED},
    {0},
};

static const rw_range radii = {0, RW_FIXED(64)};
static const rw_range history_lengths = {0, 1000};

#define HISTORY(plain, key, category)                                                            \
    ROW(plain "_history", "EffectHistoryLimit[" key "]", history_limits[RW_HISTORY_##category]), \
        INTEGER, .range = &history_lengths

#define OWNER rw_unit_type
static const rw_field unit_fields[] = {
    {ROW("life", "LifeMax", vitals[RW_VITAL_LIFE].maximum), NUMBER, .range = &rw_positive,
     .fallback = "1", .source_fallback = "1", .follower = "life_start", .is_live = true,
     .help = "The unit dies when this runs out."},
    {ROW("life_start", "LifeStart", vitals[RW_VITAL_LIFE].start), NUMBER, .range = &rw_positive,
     .endless = "full", ALWAYS("full"), .help = "Life on arrival."},
    {ROW("life_regen", "LifeRegenRate", vitals[RW_VITAL_LIFE].regeneration), RATE, .is_live = true,
     .help = "Life gained each second; lost if negative."},
    {ROW("life_regen_delay", "LifeRegenDelay", vitals[RW_VITAL_LIFE].delay), TIME,
     .help = "The pause in regaining life after losing some."},
    {ROW("shields", "ShieldsMax", vitals[RW_VITAL_SHIELDS].maximum), AMOUNT,
     .follower = "shields_start", .help = "Taken before life."},
    {ROW("shields_start", "ShieldsStart", vitals[RW_VITAL_SHIELDS].start), AMOUNT,
     .endless = "full", .fallback = "full", .help = "Shields on arrival."},
    {ROW("shields_regen", "ShieldRegenRate", vitals[RW_VITAL_SHIELDS].regeneration), RATE,
     .is_live = true, .help = "Shields gained each second."},
    {ROW("shields_regen_delay", "ShieldRegenDelay", vitals[RW_VITAL_SHIELDS].delay), TIME,
     .help = "The pause in regaining shields after any hit."},
    {ROW("energy", "EnergyMax", vitals[RW_VITAL_ENERGY].maximum), AMOUNT,
     .follower = "energy_start", .help = "Pays for abilities, and for weapons with a cost."},
    {ROW("energy_start", "EnergyStart", vitals[RW_VITAL_ENERGY].start), AMOUNT, .endless = "full",
     .fallback = "full", .help = "Energy on arrival."},
    {ROW("energy_regen", "EnergyRegenRate", vitals[RW_VITAL_ENERGY].regeneration), RATE,
     .is_live = true, .help = "Energy gained each second."},
    {ROW("energy_regen_delay", "EnergyRegenDelay", vitals[RW_VITAL_ENERGY].delay), TIME,
     .help = "The pause in regaining energy after spending some."},
    {ROW("vitals", NULL, own_vitals), RECORD(vital_type), BY(rw_vital_words),
     .help = "Quantities of your own, which work like energy."},

    {ROW("armor", "LifeArmor", armor), NUMBER, .is_live = true,
     .help = "Taken off each hit to life."},
    {ROW("shield_armor", "ShieldArmor", shield_armor), NUMBER, .is_live = true,
     .help = "Taken off each hit to shields."},
    {ROW("armor_type", NULL, armor_type), WORD(rw_armor_type_words),
     .help = "Looked up in a damage effect's against table."},
    {ROW("damage_divisor", NULL, damage_divisor), INTEGER, .range = &rw_positive, .fallback = "1",
     .help = "Divides damage to it, after behaviors have changed that."},
    {ROW("planes", "PlaneArray", planes), TRAITS, .fallback = "ground",
     .help = "ground, air or both."},
    {ROW("attributes", "Attributes", attributes), TRAITS,
     .help = "What it is, in your own words, for bonuses and filters."},
    {ROW("tags", "FlagArray", tags), TRAITS, .choices = unit_flags,
     .help = "More words for filters, and built-in ones such as cloaked."},
    {ROW("group", "SelectAlias", group), WORD(rw_label_words),
     .help = "A name that a unit_type validator can match in place of the id."},
    {ROW("priority", "AttackTargetPriority", priority), COUNT, .fallback = "20",
     .help = "Enemies prefer targets of higher priority."},
    {ROW("cost", "CostResource", costs), NUMBER, BY(rw_resource_words),
     .help = "What it takes to build, for reports."},
    {ROW("supply", NULL, supply), NUMBER, .help = "The room that it takes in an army."},
    {ROW("race", "Race", race), WORD(rw_label_words),
     .help = "Another name for a unit_type validator."},
    {ROW("height", "Height", height), OFFSET,
     .help = "Above the ground. Only validators look at it."},
    {ROW("repair_time", "RepairTime", repair_time), TIME,
     .help = "For a heal effect's repair_factor."},
    {ROW("cargo_size", "CargoSize", cargo_size), COUNT,
     .help = "Its room in a transport. With 0 it cannot be carried."},
    {HISTORY("damage", "Damage", DAMAGE),
     .help = "How many effects of that category it keeps in its history."},
    {HISTORY("death", "Death", DEATH), .help = "The same."},
    {HISTORY("healing", "Healing", HEALING), .help = "The same."},
    {HISTORY("modifier", "Modifier", MODIFIER), .help = "The same."},

    {ROW("radius", "Radius", radius), NUMBER, .measure = RW_MEASURE_CELLS, .range = &radii,
     .fallback = "0.5", .help = "Ranges are measured from this edge."},
    {ROW("separation_radius", "SeparationRadius", separation_radius), NUMBER,
     .measure = RW_MEASURE_CELLS, .range = &radii, .endless = "radius", .fallback = "radius",
     .help = "The room that a flyer keeps from other flyers."},
    {ROW("width", NULL, width), NUMBER, .measure = RW_MEASURE_CELLS, .range = &radii,
     .help = "With ranges from centers, a quarter of width plus depth adds to ranges against it."},
    {ROW("depth", NULL, depth), NUMBER, .measure = RW_MEASURE_CELLS, .range = &radii,
     .help = "A blast within its width and depth is then at no distance from it."},
    {ROW("muzzle", NULL, muzzle), NUMBER, .measure = RW_MEASURE_CELLS, .range = &radii,
     .help = "Its missiles start this far towards the target, and ranges from centers do too."},
    {ROW("collides", "Collide", collisions), WORD(rw_collision_words), SET, .fallback = "body",
     .help = "Units get in each other's way if they share one of these and both fly or neither."},
    {ROW("speed", "Speed", speed), SPEED, .is_live = true, .help = "Top speed."},
    {ROW("creep_speed", "SpeedMultiplierCreep", creep_speed), FACTOR, ALWAYS("100%"),
     .help = "Multiplies it on a terrain with creep."},
    {ROW("acceleration", "Acceleration", acceleration), NUMBER, .measure = RW_MEASURE_ACCELERATION,
     .range = &rw_not_negative, .help = "0 is instant."},
    {ROW("turn_rate", "TurningRate", turn), TURN_RATE, .help = "While moving. 0 is instant."},
    {ROW("standing_turn_rate", "StationaryTurningRate", standing_turn), TURN_RATE,
     .endless = "same", .fallback = "same", .help = "While standing."},
    {ROW("turns_before_moving", "FlagArray[TurnBeforeMove]", turns_before_moving), BOOL,
     .help = "It must face its way before it sets off."},
    {ROW("can_move", NULL, can_move), BOOL, ALWAYS("true"), .help = "False roots it for good."},
    {ROW("can_attack", NULL, can_attack), BOOL, ALWAYS("true"),
     .help = "False leaves its weapons unused."},
    {ROW("mover", "Mover", mover), LINK(rw_mover_kind),
     .help = "Its gait, or how it flies as a missile."},

    {ROW("weapons", "WeaponArray[].Link", weapons), LINK(rw_weapon_kind), LIST,
     .help = "The first that can hit the target is used."},
    {ROW("turrets", "WeaponArray[].Turret", turrets), LINK(rw_turret_kind), LIST,
     .help = "The turret under each weapon, in the same order."},
    {ROW("weapon_choice", NULL, weapon_choice), CHOICE(weapon_choices), .fallback = "first",
     .help = "With best_rated it goes by each weapon's rating, doubled if the target is in range."},
    {ROW("extra_windup", NULL, extra_windup), TIME, .help = "Added before each of its attacks."},
    {ROW("burst", NULL, burst), INTEGER, .range = &rw_positive, .fallback = "1",
     .help = "How many attacks it makes for each period."},
    {ROW("burst_gap", NULL, burst_gap), TIME, .help = "Between the attacks of a burst."},
    {ROW("burst_windup", NULL, burst_windup), TIME, .help = "Added before each burst."},
    {ROW("ammo", NULL, ammo), LIMIT, .fallback = "unlimited", .help = "Each attack uses one."},
    {ROW("reload", NULL, reload), TIME,
     .help = "The time that it must stand to regain one. 0 is never."},
    {ROW("on_attack", NULL, on_attack), EFFECT, .help = "Runs after any of its weapons' effects."},
    {ROW("behaviors", "BehaviorArray[].Link", behaviors), LINK(rw_behavior_kind), LIST,
     .help = "It arrives with these."},
    {ROW("abilities", NULL, abilities), LINK(rw_ability_kind), LIST,
     .help = "Left to itself, it considers them in this order."},
    {ROW("hidden_abilities", NULL, hidden_abilities), LINK(rw_ability_kind), LIST,
     .help = "It uses these only on an order, or by autocast."},
    {ROW("unsupported_attacks", NULL, attack_gaps), RECORD(attack_gap_type), LIST,
     .help = "Like unsupported, but tallied only when it first looks for a target."},
    {ROW("unsupported_rearming", NULL, rearming_gaps), LIST,
     .help = "Like unsupported, but tallied only when it wants a target and has no ammo."},
};
#undef OWNER

static const rw_type unit_types[] = {
    {.name = "unit",
     .source = "CUnit",
     .base = &rw_entry_type,
     RW_FIELDS(unit_fields),
     .size = sizeof(rw_unit_type)},
};

const rw_kind rw_unit_kind = {"unit", "units", RW_KIND_UNIT, RW_TYPES(unit_types),
                              .help = "A fighter, a building or a missile."};

#define OWNER rw_turret
static const rw_field turret_fields[] = {
    {ROW("turn_rate", "YawRate", turn), TURN_RATE, .help = "0 is instant."},
    {ROW("arc", "YawArc", half_arc), ARC, .fallback = "360",
     .help = "How far it swings, centred on the unit's facing."},
};
#undef OWNER

static const rw_type turret_types[] = {
    {.name = "turret",
     .source = "CTurret",
     .base = &rw_entry_type,
     RW_FIELDS(turret_fields),
     .size = sizeof(rw_turret)},
};

const rw_kind rw_turret_kind = {"turret", "turrets", RW_KIND_TURRET, RW_TYPES(turret_types),
                                .help = "Aims a weapon without turning the unit."};

static const rw_choice gaits[] = {
    {"walking", "Ground", RW_GAIT_WALKING},
    {"walking", "Builder", RW_GAIT_WALKING},
    {"walking", "Digger", RW_GAIT_WALKING},
    {"walking", "Float", RW_GAIT_WALKING},
    {"walking", "Amphibious", RW_GAIT_WALKING},
    {"climbing", "Scaler", RW_GAIT_CLIMBING},
    {"climbing", "Jumper", RW_GAIT_CLIMBING},
    {"flying", "Flying", RW_GAIT_FLYING},
    {0},
};

#define OWNER rw_mover
static const rw_field steering_fields[] = {
    {ROW("gait", "PathMode", gait), CHOICE(gaits), ALWAYS("walking"),
     .help = "Climbing crosses cliffs, and flying blocked cells too. Air units always fly."},
};

static const rw_field missile_mover_fields[] = {
    {ROW("speed", NULL, speed), SPEED, .help = "It flies straight at its target at this speed."},
};

static const rw_choice paths[] = {
    {"flat", NULL, RW_PATH_FLAT},
    {"arcing", NULL, RW_PATH_ARCING},
    {"dropped", NULL, RW_PATH_DROPPED},
    {"parachuted", NULL, RW_PATH_PARACHUTED},
    {0},
};

static const rw_range gravities = {0, 1000};

static const rw_field shell_fields[] = {
    {ROW("path", NULL, path), CHOICE(paths), .fallback = "flat",
     .help = "All but a flat one also go off when they land. Dropped ones have no fuse."},
    {ROW("gravity", NULL, gravity), INTEGER, .range = &gravities, .fallback = "3",
     .help = "In 256ths of a cell, per tick per tick."},
    {ROW("homes", NULL, homes), BOOL, .help = "It leaves as the shooter faces, and steers."},
    {ROW("turn_rate", NULL, turn), TURN_RATE, .help = "When it homes. 0 is instant."},
    {ROW("arming", NULL, arming), TIME, .help = "Its fuse waits this long, except at a flyer."},
    {ROW("proximity", NULL, proximity), LENGTH, .help = "It goes off this near a flying target."},
    {ROW("scatter", NULL, scatter), LENGTH,
     .help = "The most that it misses by, when its effect says that it scatters."},
    {ROW("unseen", NULL, is_unseen), BOOL,
     .help = "At a shell's top speed, a cell a tick, it starts where it is aimed."},
    {ROW("byte_speed", NULL, has_byte_speed), BOOL,
     .help = "As in Red Alert: an arc that gets faster than the top speed wraps round to a slow "
             "one, and any other shell at that speed stays where it is."},
};
#undef OWNER

static const rw_type mover_types[] = {
    {.name = "steering",
     .source = "CMover|CMoverAvoid|CMoverFlock",
     .base = &rw_entry_type,
     RW_FIELDS(steering_fields),
     .tag = RW_MOVER_STEERING,
     .size = sizeof(rw_mover),
     .help = "Moves by the unit's own speed and turn rate."},
    {.name = "missile",
     .source = "CMoverMissile",
     .base = &rw_entry_type,
     RW_FIELDS(missile_mover_fields),
     .tag = RW_MOVER_MISSILE,
     .size = sizeof(rw_mover),
     .help = "Homes in on a unit or a point."},
    {.name = "shell",
     .source = "",
     .base = &rw_entry_type,
     RW_FIELDS(shell_fields),
     .tag = RW_MOVER_SHELL,
     .size = sizeof(rw_mover),
     .help = "Flies at its effect's speed to where the target was, and goes off by a fuse."},
};

const rw_kind rw_mover_kind = {"mover", "movers", RW_KIND_MOVER, RW_TYPES(mover_types),
                               .help = "A way of moving."};
