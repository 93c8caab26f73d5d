/* Validators, and the sorts that order targets. */
#include "battle/schema/rows.h"

static const rw_choice comparisons[] = {
    {"exactly", "Eq", RW_COMPARE_EXACTLY},
    {"not", "NE", RW_COMPARE_NOT},
    {"below", "LT", RW_COMPARE_BELOW},
    {"above", "GT", RW_COMPARE_ABOVE},
    {"at_most", "LE", RW_COMPARE_AT_MOST},
    {"at_least", "GE", RW_COMPARE_AT_LEAST},
    {0},
};

static const rw_choice combinations[] = {{"all", "And", true}, {"any", "Or", false}, {0}};

static const rw_choice readings[] = {
    {"current", "Current", RW_READING_CURRENT},
    {"missing", "Delta", RW_READING_MISSING},
    {"fraction", "Fraction", RW_READING_FRACTION},
    {"maximum", "Maximum", RW_READING_MAXIMUM},
    {0},
};

static const rw_choice figures[] = {
    {"radius", "Radius", RW_FIGURE_RADIUS},
    {"height", "Height", RW_FIGURE_HEIGHT},
    {"armor", "LifeArmor", RW_FIGURE_ARMOR},
    {"speed", "Speed", RW_FIGURE_SPEED},
    {"supply", "Food", RW_FIGURE_SUPPLY},
    {"shields", "ShieldsMax", RW_FIGURE_MOST_SHIELDS},
    {"flight_phase", NULL, RW_FIGURE_FLIGHT_PHASE},
    {0},
};

static const rw_choice cargo_readings[] = {
    {"units", "Count", RW_CARGO_UNITS},
    {"space_used", "Load", RW_CARGO_SPACE_USED},
    {"space_left", "Space", RW_CARGO_SPACE_LEFT},
    {0},
};

static const rw_choice history_measures[] = {
    {"count", NULL, RW_HISTORY_MEASURE_COUNT},
    {"age", NULL, RW_HISTORY_MEASURE_AGE},
    {"damaged", NULL, RW_AMOUNT_DAMAGED},
    {"absorbed", NULL, RW_AMOUNT_ABSORBED},
    {"dodged", NULL, RW_AMOUNT_DODGED},
    {"splashed", NULL, RW_AMOUNT_SPLASHED},
    {"found", NULL, RW_AMOUNT_FOUND},
    {"killed", NULL, RW_AMOUNT_KILLED},
    {"healed", NULL, RW_AMOUNT_HEALED},
    {"life_changed", NULL, RW_AMOUNT_LIFE_CHANGED},
    {"shields_changed", NULL, RW_AMOUNT_SHIELDS_CHANGED},
    {"energy_changed", NULL, RW_AMOUNT_ENERGY_CHANGED},
    {"life_leeched", NULL, RW_AMOUNT_LIFE_LEECHED},
    {"shields_leeched", NULL, RW_AMOUNT_SHIELDS_LEECHED},
    {"energy_leeched", NULL, RW_AMOUNT_ENERGY_LEECHED},
    {0},
};

static const rw_choice history_roles[] = {
    {"caster", NULL, RW_HISTORY_CASTER}, {"source", NULL, RW_HISTORY_SOURCE},
    {"target", NULL, RW_HISTORY_TARGET}, {"origin", NULL, RW_HISTORY_ORIGIN},
    {"outer", NULL, RW_HISTORY_OUTER},   {0},
};

#define OWNER rw_validator

#define EXPECT(path, unwritten)                                                              \
    ROW("expect", path, expected), BOOL, .fallback = "true", .source_fallback = (unwritten), \
                                         .help = "False turns the test round."
#define EXPECT_TRUE EXPECT(NULL, "true")
#define UNIT ROW("unit", "WhichUnit", subject), WHICH("target"), .help = "Who is tested."
#define PLACE ROW("at", "WhichLocation", subject), WHICH("target"), .help = "The place tested."
#define IS                                                                    \
    ROW("is", "Compare", comparison), CHOICE(comparisons), ALWAYS("exactly"), \
        .help = "How the measurement must compare with value."
#define VALUE(path) ROW("value", path, value), .help = "What to compare with."

static const rw_field constant_fields[] = {{EXPECT_TRUE}};

static const rw_field combine_fields[] = {
    {ROW("of", "CombineArray", members), VALIDATOR, LIST, .help = "The validators to combine."},
    {ROW("need", "Type", needs_all), CHOICE(combinations), ALWAYS("all"),
     .help = "How many must pass."},
    {EXPECT("!Negate", "true")},
};

static const rw_field requirement_fields[] = {
    {ROW("upgrade", NULL, upgrade), MENTION(rw_upgrade_kind), .help = "What the side must have."},
    {EXPECT_TRUE},
};

static const rw_field range_fields[] = {
    {ROW("from", "Value", other), WHICH("caster"), .help = "One end."},
    {ROW("to", "WhichLocation", subject), WHICH("target"), .help = "The other."},
    {IS},
    {VALUE("Range"), LENGTH},
    {EXPECT_TRUE},
};

static const rw_field creep_fields[] = {{PLACE}, {EXPECT("Find", NULL)}};

static const rw_field cliff_level_fields[] = {
    {PLACE},
    {ROW("relative_to", "OtherLocation", other), WHICH("none"),
     .help = "Subtract the level of this place."},
    {IS},
    {VALUE("Value"), NUMBER},
    {EXPECT_TRUE},
};

static const rw_field filter_fields[] = {
    {ROW("is", "Filters", filter), FILTER, .help = "What it must be, as the caster sees it."},
    {UNIT},
    {EXPECT_TRUE},
};

static const rw_field unit_type_fields[] = {
    {ROW("is", "Value", unit_type), MENTION(rw_unit_kind), .help = "The unit type to match."},
    {ROW("group", NULL, group), WORD(rw_label_words), .only_refers = true,
     .help = "Or the group to match."},
    {ROW("race", NULL, race), WORD(rw_label_words), .only_refers = true, .help = "Or the race."},
    {UNIT},
    {EXPECT("Find", NULL)},
};

static const rw_field behaviors_fields[] = {
    {ROW("behavior", "Behavior", behavior), MENTION(rw_behavior_kind),
     .help = "Whose stacks are counted."},
    {ROW("cast_by", "RequireCasterUnit", other), WHICH("none"),
     .help = "Count only stacks that this unit applied."},
    {ROW("active_only", NULL, active_only), BOOL, .help = "Leave out those that are suspended."},
    {UNIT},
    {IS},
    {VALUE("Value"), NUMBER},
    {EXPECT_TRUE},
};

static const rw_field marks_fields[] = {{UNIT}, {IS}, {VALUE("Value"), NUMBER}, {EXPECT_TRUE}};

static const rw_field vital_fields[] = {
    {ROW("vital", "Vital", vital), WORD(rw_vital_words), .only_refers = true, ALWAYS("life"),
     .help = "Which one."},
    {ROW("reading", "Type", reading), CHOICE(readings), ALWAYS("current"),
     .help = "What is measured."},
    {UNIT},
    {IS},
    {VALUE("Value"), RATIO},
    {EXPECT_TRUE},
};

static const rw_field cooldown_fields[] = {
    {ROW("behavior", "Behavior", behavior), MENTION(rw_behavior_kind),
     .help = "The behavior whose damage response is cooling down."},
    {ROW("ability", "Ability", ability), MENTION(rw_ability_kind), .help = "Or the ability."},
    {UNIT},
    {IS},
    {VALUE("Value"), TIME},
    {EXPECT_TRUE},
};

static const rw_field priority_fields[] = {
    {ROW("threats_only", "Flags[IsThreat]", threats_only), BOOL,
     .help = "Fail unless the unit can hit the attacker."},
    {ROW("attacker", "Attacker", other), WHICH("caster"), .help = "Who it must threaten."},
    {ROW("attacker_type", "AttackerAlternateType", unit_type), MENTION(rw_unit_kind),
     .help = "Judge as if the attacker were of this type, if that is in the fight."},
    {UNIT},
    {IS},
    {VALUE("Value"), NUMBER},
    {EXPECT_TRUE},
};

static const rw_choice activities[] = {
    {"attack", NULL, RW_ACTIVITY_ATTACK},
    {"move", NULL, RW_ACTIVITY_MOVE},
    {"stop", NULL, RW_ACTIVITY_STOP},
    {"hold", NULL, RW_ACTIVITY_HOLD},
    {"ability", NULL, RW_ACTIVITY_ABILITY},
    {"any", NULL, RW_ACTIVITY_ANY},
    {0},
};

#define DOING(plain)                                                   \
    {ROW(plain, NULL, activity), CHOICE(activities), ALWAYS("attack"), \
     .help = "The kind of order."},                                    \
    {                                                                  \
        ROW("ability", NULL, ability), MENTION(rw_ability_kind),       \
            .help = "Which, if it is for an ability."                  \
    }

static const rw_field order_fields[] = {
    DOING("is"),
    {ROW("at", "Target", other), WHICH("none"), .help = "Whom it must be aimed at."},
    {UNIT},
    {EXPECT("Find", NULL)},
};

static const rw_field order_count_fields[] = {
    DOING("order"), {UNIT}, {IS}, {VALUE("Value"), NUMBER}, {EXPECT_TRUE},
};

static const rw_field order_range_fields[] = {
    DOING("order"), {UNIT}, {IS}, {VALUE("Value"), LENGTH}, {EXPECT_TRUE},
};

static const rw_field firing_fields[] = {
    {ROW("weapon", "Weapon", weapon), MENTION(rw_weapon_kind), .help = "With none, any."},
    {UNIT},
    {EXPECT("Find", NULL)},
};

static const rw_field figure_fields[] = {
    {ROW("figure", NULL, reading), CHOICE(figures), .fallback = "radius",
     .help = "Of its type, without behaviors. A flight has one phase, 0."},
    {UNIT},
    {IS},
    {VALUE("Value"), NUMBER},
    {EXPECT_TRUE},
};

static const rw_field mover_fields[] = {
    {ROW("is", "Value", mover), MENTION(rw_mover_kind), .help = "The mover to match."},
    {UNIT},
    {EXPECT("Find", NULL)},
};

static const rw_field cargo_fields[] = {
    {ROW("reading", "Type", reading), CHOICE(cargo_readings), ALWAYS("units"),
     .help = "What is measured."},
    {UNIT},
    {IS},
    {VALUE("Value"), NUMBER},
    {EXPECT_TRUE},
};

#define HISTORY_LINK(plain, link, kind) \
    ROW(plain, NULL, history.links[RW_HISTORY_LINK_##link]), MENTION(kind), LIST

static const rw_field history_fields[] = {
    {ROW("measure", NULL, history.measure), CHOICE(history_measures), .fallback = "count",
     .help = "Summed over the entries that match. Age is the newest one's, in seconds."},
    {ROW("total", NULL, history.is_total), BOOL,
     .help = "Amounts include the effects that each ran."},
    {ROW("index", NULL, history.index), COUNT,
     .help = "Only this entry; 1 is the newest. 0 is all."},
    {ROW("category", NULL, history.category), CHOICE(rw_history_categories), .fallback = "none",
     .help = "Only entries of this category."},
    {HISTORY_LINK("effects", EFFECT, rw_effect_kind), .help = "Only entries for one of these."},
    {HISTORY_LINK("root_effects", ROOT_EFFECT, rw_effect_kind),
     .help = "Only those whose tree started with one of these."},
    {HISTORY_LINK("weapons", WEAPON, rw_weapon_kind),
     .help = "Only those that came from one of these."},
    {HISTORY_LINK("abilities", ABILITY, rw_ability_kind), .help = "Or from one of these."},
    {ROW("role", NULL, history.role), CHOICE(history_roles), .fallback = "target",
     .help = "Only those in which the unit in this role..."},
    {ROW("was", NULL, history.was), WHICH("none"), .help = "...was this one."},
    {ROW("unit", NULL, subject), WHICH("caster"), .help = "Whose history."},
    {IS},
    {VALUE(NULL), NUMBER},
    {EXPECT_TRUE},
};

static const rw_field footing_fields[] = {{PLACE}, {EXPECT("Find", "true")}};

static const rw_field vision_fields[] = {{PLACE}, {EXPECT("Find", NULL)}};

static const rw_field nearby_fields[] = {
    {ROW("radius", "AreaArray[0].Radius", radius), LENGTH, .help = "To their edges."},
    {ROW("targets", "SearchFilters", filter), FILTER, .fallback = "enemy",
     .help = "Who is counted."},
    {ROW("when", "AreaArray[].Validator", members), VALIDATOR, LIST,
     .help = "All must pass, with each as the target."},
    {PLACE},
    {ROW("is", "Compare", comparison), CHOICE(comparisons), .fallback = "above",
     .source_fallback = "exactly", .help = "How their number must compare with value."},
    {VALUE("Count"), NUMBER},
    {EXPECT_TRUE},
};

static const rw_field host_fields[] = {CALL_ROWS, {EXPECT_TRUE}};

static const rw_field detected_fields[] = {
    {ROW("by", "WhichPlayer", other), WHICH("caster"), .help = "Whose side must detect it."},
    {UNIT},
    {EXPECT("Detected", NULL)},
};

static const rw_field tracked_fields[] = {
    {ROW("behavior", "BehaviorLink", behavior), MENTION(rw_behavior_kind),
     .help = "Holds the list."},
    {ROW("keeper", "TrackerUnit", other), WHICH("caster"), .help = "Who has that behavior."},
    {ROW("unit", "TrackedUnit", subject), WHICH("target"), .help = "Who must be on it."},
    {EXPECT("Find", NULL)},
};

static const rw_field in_weapon_range_fields[] = {
    {ROW("unit", "WhichUnit", subject), WHICH("caster"), .help = "Whose weapons count."},
    {ROW("of", "OtherUnit", other), WHICH("target"), .help = "Who they must reach."},
    {EXPECT_TRUE},
};
#undef OWNER

#define TYPE(plain, class_name, number, rows)                                         \
    .name = (plain), .source = (class_name), .tag = (number), .base = &rw_entry_type, \
    RW_FIELDS(rows), .size = sizeof(rw_validator)

static const rw_type validator_types[] = {
    {TYPE("constant", "CValidator", RW_VALIDATOR_CONSTANT, constant_fields),
     .help = "Always passes."},
    {TYPE("combine", "CValidatorCombine|CValidatorPlayerRequirement", RW_VALIDATOR_COMBINE,
          combine_fields),
     .help = "Joins validators. A bare list needs all of them."},
    {TYPE("filter", "CValidatorUnitFilters|CValidatorUnitBehaviorState|CValidatorUnitFlying",
          RW_VALIDATOR_FILTER, filter_fields),
     .help = "Tests a unit against a filter."},
    {TYPE("unit_type", "CValidatorUnitType", RW_VALIDATOR_UNIT_TYPE, unit_type_fields),
     .help = "Tests what a unit is."},
    {TYPE("vital", "CValidatorUnitCompareVital", RW_VALIDATOR_VITAL, vital_fields),
     .help = "Measures life, shields, energy or a vital of your own."},
    {TYPE("stacks", "CValidatorUnitCompareBehaviorCount", RW_VALIDATOR_BEHAVIORS, behaviors_fields),
     .help = "Counts a behavior's stacks. By default it passes if there are none."},
    {TYPE("marks", "CValidatorUnitCompareMarkerCount", RW_VALIDATOR_MARKS, marks_fields),
     .help = "Counts marks that match the tree's marker. By default it passes if there are none."},
    {TYPE("range", "CValidatorLocationCompareRange", RW_VALIDATOR_RANGE, range_fields),
     .help = "Measures a distance, from the edges of units."},
    {TYPE("in_weapon_range", "CValidatorUnitInWeaponRange", RW_VALIDATOR_IN_WEAPON_RANGE,
          in_weapon_range_fields),
     .help = "Tests whether a unit's longest weapon reaches another."},
    {TYPE("cooldown", "CValidatorUnitCompareCooldown", RW_VALIDATOR_COOLDOWN, cooldown_fields),
     .help = "Measures the time left on a cooldown."},
    {TYPE("priority", "CValidatorUnitCompareAttackPriority", RW_VALIDATOR_PRIORITY,
          priority_fields),
     .help = "Measures a unit's priority as a target."},
    {TYPE("order", "CValidatorUnitOrderQueue", RW_VALIDATOR_ORDER, order_fields),
     .help = "Tests what a unit is doing."},
    {TYPE("detected", "CValidatorUnitDetected", RW_VALIDATOR_DETECTED, detected_fields),
     .help = "Tests whether a detector covers a unit."},
    {TYPE("tracked", "CValidatorIsUnitTracked", RW_VALIDATOR_TRACKED, tracked_fields),
     .help = "Tests whether a track effect has listed a unit."},
    {TYPE("requirement", "", RW_VALIDATOR_REQUIREMENT, requirement_fields),
     .help = "Tests whether the caster's side has an upgrade."},
    {TYPE("creep", "CValidatorLocationCreep", RW_VALIDATOR_CREEP, creep_fields),
     .help = "Tests for creep, which a terrain has all over or not at all."},
    {TYPE("cliff_level", "CValidatorLocationCompareCliffLevel", RW_VALIDATOR_CLIFF_LEVEL,
          cliff_level_fields),
     .help = "Measures the level of the ground. An open field is at level 1."},
    {TYPE("footing", "CValidatorLocationPlacement|CValidatorLocationPathable", RW_VALIDATOR_FOOTING,
          footing_fields),
     .help = "Tests whether a place is on ground that can be walked on."},
    {TYPE("vision", "CValidatorLocationVision", RW_VALIDATOR_VISION, vision_fields),
     .help = "Tests whether a place is in sight. There is no fog, so every place is."},
    {TYPE("nearby", "CValidatorLocationEnumArea", RW_VALIDATOR_NEARBY, nearby_fields),
     .help = "Counts the units around a place. By default it passes if there is an enemy."},
    {TYPE("order_count", "CValidatorUnitCompareOrderCount", RW_VALIDATOR_ORDER_COUNT,
          order_count_fields),
     .help = "Counts a unit's orders of one kind."},
    {TYPE("order_range", "CValidatorUnitCompareOrderTargetRange", RW_VALIDATOR_ORDER_RANGE,
          order_range_fields),
     .help = "Measures the distance to the target of a unit's order."},
    {TYPE("firing", "CValidatorUnitWeaponFiring", RW_VALIDATOR_FIRING, firing_fields),
     .help = "Tests whether an attack is under way, its backswing included."},
    {TYPE("figure", "CValidatorUnitCompareField|CValidatorUnitCompareMoverPhase",
          RW_VALIDATOR_FIGURE, figure_fields),
     .help = "Measures one of a unit's fixed figures."},
    {TYPE("mover", "CValidatorUnitMover", RW_VALIDATOR_MOVER, mover_fields),
     .help = "Tests how a unit moves."},
    {TYPE("cargo", "CValidatorUnitCompareCargo", RW_VALIDATOR_CARGO, cargo_fields),
     .help = "Measures a transport's load."},
    {TYPE("history", "", RW_VALIDATOR_HISTORY, history_fields),
     .help = "Measures the effects that a unit has logged."},
    {TYPE("host", "", RW_VALIDATOR_HOST, host_fields),
     .help = "Calls a script function, or one of the embedding game."},
};
#undef TYPE

const rw_kind rw_validator_kind = {"validator",
                                   "validators",
                                   RW_KIND_VALIDATOR,
                                   RW_TYPES(validator_types),
                                   .list_type = &validator_types[1],
                                   .help = "A test within an effect tree."};

#define OWNER rw_sort
static const rw_field sort_fields[] = {
    {ROW("reversed", "Descending", is_reversed), BOOL, .help = "Turns the order round."},
};

static const rw_field distance_sort_fields[] = {
    {ROW("from", "WhichLocation", from), WHICH("caster"), .help = "Measured from here."},
};

static const rw_field vital_sort_fields[] = {
    {ROW("vital", "Vital", vital), WORD(rw_vital_words), .only_refers = true, ALWAYS("life"),
     .help = "Which one."},
};

static const rw_field filter_sort_fields[] = {
    {ROW("is", NULL, filter), FILTER, .help = "What the first ones are."},
};

static const rw_field validator_sort_fields[] = {
    {ROW("when", "Validator", validator), VALIDATOR, .help = "Run with each as the target."},
};
#undef OWNER

static const rw_type sort_type = {.name = "sort", .base = &rw_entry_type, RW_FIELDS(sort_fields)};

#define TYPE(plain, class_name, number)                                           \
    .name = (plain), .source = (class_name), .tag = (number), .base = &sort_type, \
    .size = sizeof(rw_sort)

static const rw_type sort_types[] = {
    {TYPE("unsorted", "CTargetSort", RW_SORT_UNSORTED), .help = "No preference."},
    {TYPE("distance", "CTargetSortDistance", RW_SORT_DISTANCE), RW_FIELDS(distance_sort_fields),
     .help = "Nearest first."},
    {TYPE("priority", "CTargetSortPriority", RW_SORT_PRIORITY), .help = "Lowest priority first."},
    {TYPE("vital", "CTargetSortVital", RW_SORT_VITAL), RW_FIELDS(vital_sort_fields),
     .help = "Least first."},
    {TYPE("vital_fraction", "CTargetSortVitalFraction", RW_SORT_VITAL_FRACTION),
     RW_FIELDS(vital_sort_fields), .help = "Emptiest first."},
    {TYPE("filter", "CTargetSortField", RW_SORT_FILTER), RW_FIELDS(filter_sort_fields),
     .help = "Those that pass a filter first."},
    {TYPE("validator", "CTargetSortValidator", RW_SORT_VALIDATOR), RW_FIELDS(validator_sort_fields),
     .help = "Those that pass a validator first."},
    {TYPE("marks", "CTargetSortMarker", RW_SORT_MARKS), .help = "Fewest matching marks first."},
    {TYPE("random", "CTargetSortRandom", RW_SORT_RANDOM), .help = "In random order."},
    {TYPE("alliance", "CTargetSortAlliance", RW_SORT_ALLIANCE), .help = "Allies first."},
    {TYPE("interruptible", "CTargetSortInterruptible", RW_SORT_INTERRUPTIBLE),
     .help = "Those that can be interrupted first."},
};

const rw_kind rw_sort_kind = {"sort", "sorts", RW_KIND_SORT, RW_TYPES(sort_types),
                              .help = "An order of preference among targets."};
