#include "battle/scenario/scenario.h"
#include "battle/schema/rows.h"

#define PLACE OFFSET, LIST

#define OWNER rw_terrain_def
static const rw_field terrain_fields[] = {
    {ROW("map", NULL, map), .keeps_text = true,
     .help = "A line for each row of cells, north first: . ground, # blocked, 1 to 9 ground at "
             "that level, / a ramp. The south-west corner is [0, 0]."},
    {ROW("creep", NULL, has_creep), BOOL, .help = "Creep covers the whole map."},
};
#undef OWNER

static const rw_type terrain_type = {
    .name = "terrain",
    RW_FIELDS(terrain_fields),
    .size = sizeof(rw_terrain_def),
    .help = "The ground. Walkers cannot enter the cells along the edge of a higher level.",
};

static const rw_range head_counts = {0, RW_SCENARIO_ARMY_LIMIT};

#define OWNER rw_company
static const rw_field company_fields[] = {
    {ROW("unit", NULL, unit), LINK(rw_unit_kind), .help = "What they are."},
    {ROW("count", NULL, count), INTEGER, .range = &head_counts, .fallback = "1",
     .help = "How many."},
    {ROW("at", NULL, at), PLACE, .help = "[x, y]. By default, the side's place."},
    {ROW("variant", NULL, variant), LINK(rw_unit_kind),
     .help = "Fielded in place of the unit. A built-in scenario does without it in rules that "
             "lack it."},
};
#undef OWNER

static const rw_type company_type = {
    .name = "squad",
    RW_FIELDS(company_fields),
    .size = sizeof(rw_company),
    .help = "Units of one type, which take the free spots nearest to a place.",
};

static const rw_choice timed_kinds[] = {
    {"move", NULL, RW_ORDER_MOVE},
    {"attack_move", NULL, RW_ORDER_ATTACK_MOVE},
    {"attack", NULL, RW_ORDER_ATTACK},
    {"fight", NULL, RW_ORDER_FIGHT},
    {"hold", NULL, RW_ORDER_HOLD},
    {"stop", NULL, RW_ORDER_STOP},
    {"use", NULL, RW_ORDER_ABILITY},
    {"resume", NULL, RW_TIMED_RESUME},
    {0},
};

#define OWNER rw_timed_order
static const rw_field order_fields[] = {
    {ROW("order", NULL, kind), CHOICE(timed_kinds), .fallback = "move",
     .help = "Fight, hold and stop last until the next order. Resume returns to the policy."},
    {ROW("time", NULL, time), TIME, .help = "When it is given."},
    {ROW("unit", NULL, unit), MENTION(rw_unit_kind), .help = "Only the squads of this unit obey."},
    {ROW("numbers", NULL, numbers), INTEGER, LIST, .range = &rw_positive,
     .help = "Only these obey, counting through the army from 1."},
    {ROW("to", NULL, to), PLACE,
     .help = "[x, y], for move and attack_move, or to use an ability on."},
    {ROW("ability", NULL, ability), MENTION(rw_ability_kind),
     .help = "For use. Without a place or a target, the unit uses it on itself."},
    {ROW("target", NULL, target), MENTION(rw_unit_kind),
     .help = "For attack: each takes the nearest enemy of this type, or else of any. For use: the "
             "nearest enemy of this type, or else ally."},
};
#undef OWNER

static const rw_type order_type = {
    .name = "timed order",
    RW_FIELDS(order_fields),
    .size = sizeof(rw_timed_order),
    .help = "It sets the side's policy aside for those that obey, until it is carried out.",
};

const rw_choice rw_policy_choices[] = {
    {"fight", NULL, RW_POLICY_FIGHT},     {"attack_move", NULL, RW_POLICY_ATTACK_MOVE},
    {"hold", NULL, RW_POLICY_HOLD},       {"idle", NULL, RW_POLICY_IDLE},
    {"closest", NULL, RW_POLICY_CLOSEST}, {"weakest", NULL, RW_POLICY_WEAKEST},
    {"kite", NULL, RW_POLICY_KITE},       {0},
};

#define OWNER rw_habit
static const rw_field habit_fields[] = {
    {ROW("ability", NULL, ability), MENTION(rw_ability_kind),
     .help = "What its units use, whenever it is ready..."},
    {ROW("when", NULL, validators), VALIDATOR, LIST,
     .help = "...and these pass: on a unit in range, or on the caster if it takes no target."},
};
#undef OWNER

static const rw_type habit_type = {
    .name = "habit",
    RW_FIELDS(habit_fields),
    .size = sizeof(rw_habit),
    .help = "Replaces an ability's autocast or tactic, for one side.",
};

#define OWNER rw_faction
static const rw_field faction_fields[] = {
    {ROW("army", NULL, companies), RECORD(company_type), LIST, .help = "Placed in this order."},
    {ROW("at", NULL, at), PLACE,
     .help = "[x, y]. By default, 7 cells west or east of the middle of the field."},
    {ROW("handicaps", NULL, handicaps), LINK(rw_handicap_kind), LIST,
     .help = "Such as a country or a difficulty."},
    {ROW("upgrades", NULL, upgrades), LINK(rw_upgrade_kind), LIST, .help = "For this side alone."},
    {ROW("tactics", NULL, has_tactics), BOOL, .fallback = "true",
     .help = "If false, its units use only abilities that autocast, or that are listed under use."},
    {ROW("use", NULL, habits), RECORD(habit_type), LIST, .help = "When to use some abilities."},
    {ROW("policy", NULL, policy), CHOICE(rw_policy_choices), .fallback = "fight",
     .help = "How its units act while they have no timed order."},
    {ROW("goal", NULL, goal), PLACE,
     .help = "[x, y], for attack_move. By default, where the other side's first unit starts."},
    {ROW("goal_to", NULL, goal_to), PLACE,
     .help = "Each fight draws its goal from the line between goal and this."},
    {ROW("orders", NULL, orders), RECORD(order_type), LIST, .help = "Given at set times."},
};
#undef OWNER

static const rw_type faction_type = {
    .name = "side",
    RW_FIELDS(faction_fields),
    .size = sizeof(rw_faction),
    .help = "An army, and how it is led.",
};

#define OWNER rw_cooldown_scale
static const rw_field scale_fields[] = {
    {ROW("unit", NULL, unit), MENTION(rw_unit_kind), .help = "As the squads name it."},
    {ROW("time", NULL, time), TIME, .help = "The cooldown that reads as 1."},
};
#undef OWNER

static const rw_type scale_type = {
    .name = "cooldown scale",
    RW_FIELDS(scale_fields),
    .size = sizeof(rw_cooldown_scale),
    .help = "How the SMAC task's state shows the cooldown of one type of unit.",
};

static const rw_choice victories[] = {
    {"destruction", NULL, RW_VICTORY_DESTRUCTION},
    {"disarmament", NULL, RW_VICTORY_DISARMAMENT},
    {0},
};

static const rw_range scatters = {0, RW_FIXED(16)};

#define OWNER rw_scenario
static const rw_field scenario_fields[] = {
    {ROW("terrain", NULL, map), RECORD(terrain_type), .help = "By default, an open field."},
    {ROW("first", NULL, factions[0]), RECORD(faction_type), .help = "Side A."},
    {ROW("second", NULL, factions[1]), RECORD(faction_type), .help = "Side B."},
    {ROW("step", NULL, step), TIME_SHIFT, .range = &rw_positive, .fallback = "0.5s",
     .help = "Policies and agents decide this often."},
    {ROW("time_limit", NULL, time_limit), TIME_SHIFT, .range = &rw_positive, .endless = "none",
     .fallback = "none",
     .help = "A draw after this, in whole steps. With none, after an hour or a stalemate."},
    {ROW("victory", NULL, victory), CHOICE(victories), .fallback = "destruction",
     .help = "With disarmament, a side that ends a step with no armed unit has lost."},
    {ROW("scatter", NULL, scatter), NUMBER, .measure = RW_MEASURE_CELLS, .range = &scatters,
     .fallback = "0.125", .help = "How far the seed may shift each unit from its place."},
    {ROW("mirrored", NULL, is_mirrored), BOOL, .fallback = "true",
     .help = "The second side's squads spread out as the first's do, turned half a circle."},
    {ROW("cooldown_scales", NULL, cooldown_scales), RECORD(scale_type), LIST,
     .help = "For the SMAC task. By default, the period of the unit's first weapon."},
    {ROW("enemy_types", NULL, enemy_kinds), MENTION(rw_unit_kind), LIST,
     .help = "For the SMAC task: these come first in an enemy's one-hot type, and the rest in "
             "alphabetical order."},
};
#undef OWNER

static const rw_type scenario_types[] = {
    {.name = "scenario",
     .base = &rw_entry_type,
     RW_FIELDS(scenario_fields),
     .size = sizeof(rw_scenario)},
};

const rw_kind rw_scenario_kind = {"scenario", "scenarios", RW_KIND_SCENARIO,
                                  RW_TYPES(scenario_types),
                                  .help = "A battle set up in full, for `fight --scenario`."};
