/* Vocabularies, ranges, shared records and the settings. */
#include "battle/schema/rows.h"

const rw_range rw_not_negative = {0, RW_FIXED_MAX};
const rw_range rw_positive = {1, RW_FIXED_MAX};
const rw_range rw_probability = {0, RW_FIXED_ONE};
const rw_range rw_length_range = {0, RW_LENGTH_LIMIT};
const rw_range rw_offset_range = {-RW_LENGTH_LIMIT, RW_LENGTH_LIMIT};
const rw_range rw_arc_range = {0, RW_FIXED(360)};
const rw_range rw_count_range = {0, 1000 * 1000};

/* Source words that are not listed here become their own name in snake case. */
static const rw_choice builtin_traits[] = {
    {"self", NULL, RW_TRAIT_SELF},
    {"ally", "Player", RW_TRAIT_ALLY},
    {"enemy", NULL, RW_TRAIT_ENEMY},
    {"visible", NULL, RW_TRAIT_VISIBLE},
    {"has_shields", NULL, RW_TRAIT_HAS_SHIELDS},
    {"has_energy", NULL, RW_TRAIT_HAS_ENERGY},
    {"hurt", NULL, RW_TRAIT_HURT},
    {"moving", NULL, RW_TRAIT_MOVING},
    {"ground", NULL, RW_TRAIT_GROUND},
    {"air", NULL, RW_TRAIT_AIR},
    {"armed", NULL, RW_TRAIT_ARMED},
    {"can_have_shields", NULL, RW_TRAIT_CAN_HAVE_SHIELDS},
    {"can_have_energy", NULL, RW_TRAIT_CAN_HAVE_ENERGY},
    {"detector", NULL, RW_TRAIT_DETECTOR},
    {"missile", NULL, RW_TRAIT_MISSILE},
    {"dead", NULL, RW_TRAIT_DEAD},
    {"hidden", NULL, RW_TRAIT_HIDDEN},
    {"stasis", NULL, RW_TRAIT_STASIS},
    {"invulnerable", NULL, RW_TRAIT_INVULNERABLE},
    {"untargetable", NULL, RW_TRAIT_UNTARGETABLE},
    {"benign", NULL, RW_TRAIT_BENIGN},
    {"threatening", NULL, RW_TRAIT_THREATENING},
    {"cloaked", NULL, RW_TRAIT_CLOAKED},
    {"buried", NULL, RW_TRAIT_BURIED},
    {"revealed", NULL, RW_TRAIT_REVEALED},
    {"undetectable", NULL, RW_TRAIT_UNDETECTABLE},
    {"stunned", NULL, RW_TRAIT_STUNNED},
    {"disarmed", NULL, RW_TRAIT_DISARMED},
    {"passive", NULL, RW_TRAIT_PASSIVE},
    {"rooted", NULL, RW_TRAIT_ROOTED},
    {"intangible", NULL, RW_TRAIT_INTANGIBLE},
    {"silenced", NULL, RW_TRAIT_SILENCED},
    {"neutral", NULL, RW_TRAIT_NEUTRAL},
    {0},
};

static const rw_choice builtin_vitals[] = {
    {"life", NULL, RW_VITAL_LIFE},
    {"shields", NULL, RW_VITAL_SHIELDS},
    {"energy", NULL, RW_VITAL_ENERGY},
    {0},
};

static const rw_choice builtin_damage_kinds[] = {
    {"spell", NULL, 0},  {"melee", NULL, 1},   {"ranged", NULL, 2},
    {"splash", NULL, 3}, {"no_proc", NULL, 4}, {0},
};

static const rw_choice only_none[] = {{"none", "Unknown", 0}, {0}};

const rw_vocabulary rw_trait_words = {"attribute or tag", RW_WORDS_TRAIT, 64, builtin_traits};
const rw_vocabulary rw_vital_words = {"vital", RW_WORDS_VITAL, RW_VITAL_LIMIT, builtin_vitals};
const rw_vocabulary rw_damage_kind_words = {"kind of damage", RW_WORDS_DAMAGE_KIND, UINT32_MAX,
                                            builtin_damage_kinds};
const rw_vocabulary rw_armor_type_words = {"armor type", RW_WORDS_ARMOR_TYPE, UINT32_MAX,
                                           only_none};
const rw_vocabulary rw_collision_words = {"collision layer", RW_WORDS_COLLISION, 64, NULL};
const rw_vocabulary rw_resource_words = {"resource", RW_WORDS_RESOURCE, UINT32_MAX, NULL};
const rw_vocabulary rw_label_words = {"label", RW_WORDS_LABEL, UINT32_MAX, only_none};
const rw_vocabulary rw_call_words = {"function of the host", RW_WORDS_CALL, UINT32_MAX, only_none};

const rw_vocabulary *const rw_battle_vocabularies[RW_WORDS_COUNT] = {
    &rw_trait_words,     &rw_vital_words,    &rw_damage_kind_words, &rw_armor_type_words,
    &rw_collision_words, &rw_resource_words, &rw_label_words,       &rw_call_words,
};

const rw_choice rw_clocks[] = {
    {"global", "Global", RW_CLOCK_GLOBAL}, {"caster", "Caster", RW_CLOCK_CASTER},
    {"caster", "Source", RW_CLOCK_CASTER}, {"caster", "Origin", RW_CLOCK_CASTER},
    {"target", "Target", RW_CLOCK_TARGET}, {0},
};

const rw_choice rw_history_categories[] = {
    {"none", "Unknown", RW_HISTORY_NONE},          {"damage", "Damage", RW_HISTORY_DAMAGE},
    {"death", "Death", RW_HISTORY_DEATH},          {"healing", "Healing", RW_HISTORY_HEALING},
    {"modifier", "Modifier", RW_HISTORY_MODIFIER}, {0},
};

#define OWNER rw_header
static const rw_field entry_fields[] = {
    {ROW("description", NULL, description), .keeps_text = true, .help = "A note for people."},
    {ROW("unsupported", NULL, gaps), LIST,
     .help = "Rules that the entry should have and the engine lacks. Each use is tallied."},
};
#undef OWNER

const rw_type rw_entry_type = {.name = "entry", RW_FIELDS(entry_fields)};

#define ROLE(plain, source, number)                              \
    {plain, source, number}, {plain, source "Unit", number},     \
        {plain, source "UnitOrPoint", number},                   \
    {                                                            \
        plain "_point", source "Point", (number) | RW_ROLE_POINT \
    }

static const rw_choice roles[] = {
    ROLE("caster", "Caster", RW_ROLE_CASTER),
    {"caster", "Creator", RW_ROLE_CASTER},
    ROLE("source", "Source", RW_ROLE_SOURCE),
    ROLE("target", "Target", RW_ROLE_TARGET),
    ROLE("origin", "Origin", RW_ROLE_ORIGIN),
    ROLE("outer", "Outer", RW_ROLE_SOURCE | RW_ROLE_OUTER),
    ROLE("caster_outer", "CasterOuter", RW_ROLE_CASTER | RW_ROLE_OUTER),
    ROLE("target_outer", "TargetOuter", RW_ROLE_TARGET | RW_ROLE_OUTER),
    {"neutral", "Neutral", RW_ROLE_CASTER | RW_ROLE_NEUTRAL},
    {"none", "Unknown", RW_ROLE_NONE},
    {0},
};

#define OWNER rw_which
static const rw_field which_fields[] = {
    {ROW("role", "Value", role), CHOICE(roles), .fallback = "target", .source_fallback = "caster",
     .help = "The unit in that role or, with _point, only its place."},
    {ROW("at_effect", "Effect", ancestor), MENTION(rw_effect_kind),
     .help = "Take the role as it was at this effect further up the tree."},
};
#undef OWNER

const rw_type rw_which_type = {.name = "role",
                               RW_FIELDS(which_fields),
                               .size = sizeof(rw_which),
                               .help = "A unit, a point or a player in an effect tree."};

static const rw_choice marker_aspects[] = {
    {"use", "Id", RW_MARKER_USE},
    {"name", "Link", RW_MARKER_NAME},
    {"caster", "CasterUnit", RW_MARKER_CASTER},
    {"player", "CasterPlayer", RW_MARKER_PLAYER},
    {0},
};

#define OWNER rw_marker
static const rw_field marker_fields[] = {
    {ROW("same", "MatchFlags", same), CHOICE(marker_aspects), SET,
     .help = "A mark counts if it agrees with this marker in all of these."},
    {ROW("different", "MismatchFlags", different), CHOICE(marker_aspects), SET,
     .help = "It must also differ in all of these."},
    {ROW("name", "Link", name), WORD(rw_label_words), .help = "Lets several trees share marks."},
};
#undef OWNER

const rw_type rw_marker_type = {
    .name = "marker",
    RW_FIELDS(marker_fields),
    .size = sizeof(rw_marker),
    .help = "The mark that a tree leaves on the units that it damages or changes."};

#define OWNER rw_point
static const rw_field offset_fields[] = {
    {ROW("ahead", NULL, x), OFFSET, .help = "Along the facing."},
    {ROW("left", NULL, y), OFFSET, .help = "Across it."},
};
#undef OWNER

const rw_type rw_offset_type = {.name = "offset",
                                RW_FIELDS(offset_fields),
                                .size = sizeof(rw_point),
                                .help = "A step away from a place."};

static const rw_range tick_rates = {1, 240};

static const rw_choice metrics[] = {
    {"straight", NULL, RW_METRIC_STRAIGHT},
    {"octagonal", NULL, RW_METRIC_OCTAGONAL},
    {0},
};

static const rw_choice range_origins[] = {
    {"edges", NULL, RW_RANGES_FROM_EDGES},
    {"centers", NULL, RW_RANGES_FROM_CENTERS},
    {0},
};

static const rw_choice arithmetics[] = {
    {"fractional", NULL, RW_ARITHMETIC_FRACTIONAL},
    {"whole", NULL, RW_ARITHMETIC_WHOLE},
    {0},
};

#define OWNER rw_settings
static const rw_field settings_fields[] = {
    {ROW("ticks_per_second", NULL, ticks_per_second), INTEGER, .range = &tick_rates, ALWAYS("16"),
     .help = "Steps of the simulation in one game second."},
    {ROW("game_speed", NULL, game_speed), RATIO, .range = &rw_positive, .fallback = "1",
     .source_fallback = "1.4", .help = "Game seconds in one real second. Only reports use it."},
    {ROW("minimum_damage", "DamageMinimum", minimum_damage), AMOUNT, .fallback = "0.5",
     .help = "What a hit deals when armor would cancel it."},
    {ROW("distances", NULL, metric), CHOICE(metrics), .fallback = "straight",
     .help = "An octagonal distance is the longer side plus half the shorter."},
    {ROW("ranges_from", NULL, ranges), CHOICE(range_origins), .fallback = "edges",
     .help = "Where on a unit ranges and areas are measured from."},
    {ROW("arithmetic", NULL, arithmetic), CHOICE(arithmetics), .fallback = "fractional",
     .help = "Whole rounds damage after each factor, and periods to ticks; dividing rounds down."},
    {ROW("handicaps", NULL, handicaps), LINK(rw_handicap_kind), LIST,
     .help = "Every army has these, after those that it names."},
    {ROW("missing", NULL, missing), LIST,
     .help = "Parts of the rules that could not be loaded. Each makes every result incomplete."},
};
#undef OWNER

static const rw_type settings_types[] = {
    {.name = "settings",
     .source = "CGame",
     .base = &rw_entry_type,
     RW_FIELDS(settings_fields),
     .size = sizeof(rw_settings)},
};

const rw_kind rw_settings_kind = {"settings", "settings", RW_KIND_SETTINGS,
                                  RW_TYPES(settings_types),
                                  .help = "What holds for the whole game."};

static const rw_kind *const kinds[RW_KIND_COUNT] = {
    &rw_settings_kind,  &rw_unit_kind,     &rw_weapon_kind,  &rw_effect_kind,   &rw_behavior_kind,
    &rw_validator_kind, &rw_sort_kind,     &rw_turret_kind,  &rw_mover_kind,    &rw_formula_kind,
    &rw_ability_kind,   &rw_handicap_kind, &rw_upgrade_kind, &rw_scenario_kind,
};

const rw_schema rw_battle_schema = {kinds, RW_KIND_COUNT};
