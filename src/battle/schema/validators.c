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

static const rw_choice activities[] = {
    {"attack", NULL, RW_ACTIVITY_ATTACK},
    {"move", NULL, RW_ACTIVITY_MOVE},
    {"stop", NULL, RW_ACTIVITY_STOP},
    {"ability", NULL, RW_ACTIVITY_ABILITY},
    {0},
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
    {ROW("met", NULL, is_met), BOOL, .help = "Whether a player without upgrades meets it."},
    {EXPECT("Find", NULL)},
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
    {UNIT},
    {EXPECT("Find", NULL)},
};

static const rw_field behaviors_fields[] = {
    {ROW("behavior", "Behavior", behavior), MENTION(rw_behavior_kind),
     .help = "Whose stacks are counted."},
    {ROW("cast_by", "RequireCasterUnit", other), WHICH("none"),
     .help = "Count only stacks that this unit applied."},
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
     .help = "Judge as if the attacker were of this type."},
    {UNIT},
    {IS},
    {VALUE("Value"), NUMBER},
    {EXPECT_TRUE},
};

static const rw_field order_fields[] = {
    {ROW("is", NULL, activity), CHOICE(activities), ALWAYS("attack"),
     .help = "What it must be doing."},
    {UNIT},
    {EXPECT("Find", NULL)},
};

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
    {TYPE("combine", "CValidatorCombine", RW_VALIDATOR_COMBINE, combine_fields),
     .help = "Joins validators. A bare list needs all of them."},
    {TYPE("filter", "CValidatorUnitFilters", RW_VALIDATOR_FILTER, filter_fields),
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
    {TYPE("requirement", "CValidatorPlayerRequirement", RW_VALIDATOR_REQUIREMENT,
          requirement_fields),
     .help = "Tests a player's research."},
    {TYPE("creep", "CValidatorLocationCreep", RW_VALIDATOR_CREEP, creep_fields),
     .help = "Tests for creep, of which the field has none."},
    {TYPE("cliff_level", "CValidatorLocationCompareCliffLevel", RW_VALIDATOR_CLIFF_LEVEL,
          cliff_level_fields),
     .help = "Measures the height of the ground, which is level 1 everywhere."},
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
};

const rw_kind rw_sort_kind = {"sort", "sorts", RW_KIND_SORT, RW_TYPES(sort_types),
                              .help = "An order of preference among targets."};
