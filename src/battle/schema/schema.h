/* The battle model's schema: plain names for our YAML, each beside its StarCraft II name. */
#ifndef RW_BATTLE_SCHEMA_SCHEMA_H
#define RW_BATTLE_SCHEMA_SCHEMA_H

#include "battle/rules/rules.h"
#include "catalog/schema.h"

typedef enum rw_battle_kind {
    RW_KIND_SETTINGS,
    RW_KIND_UNIT,
    RW_KIND_WEAPON,
    RW_KIND_EFFECT,
    RW_KIND_BEHAVIOR,
    RW_KIND_VALIDATOR,
    RW_KIND_SORT,
    RW_KIND_TURRET,
    RW_KIND_MOVER,
    RW_KIND_FORMULA,
    RW_KIND_ABILITY,
    RW_KIND_HANDICAP, /* From here on, the sides share one copy of each entry. */
    RW_KIND_UPGRADE,
    RW_KIND_SCENARIO,
    RW_KIND_COUNT,
} rw_battle_kind;

typedef enum rw_battle_vocabulary {
    RW_WORDS_TRAIT,
    RW_WORDS_VITAL,
    RW_WORDS_DAMAGE_KIND,
    RW_WORDS_ARMOR_TYPE,
    RW_WORDS_COLLISION,
    RW_WORDS_RESOURCE,
    RW_WORDS_LABEL,
    RW_WORDS_CALL,
    RW_WORDS_COUNT,
} rw_battle_vocabulary;

typedef enum rw_upgrade_operation {
    RW_UPGRADE_ADD,
    RW_UPGRADE_SUBTRACT,
    RW_UPGRADE_MULTIPLY,
    RW_UPGRADE_DIVIDE,
    RW_UPGRADE_SET,
    RW_UPGRADE_ADD_SHARE,
    RW_UPGRADE_SUBTRACT_SHARE,
} rw_upgrade_operation;

/* The id of the one entry of settings. */
#define RW_SETTINGS_ID "settings"

extern const rw_schema rw_battle_schema;

extern const rw_kind rw_settings_kind, rw_unit_kind, rw_weapon_kind, rw_effect_kind,
    rw_behavior_kind, rw_validator_kind, rw_sort_kind, rw_turret_kind, rw_mover_kind,
    rw_formula_kind, rw_ability_kind, rw_handicap_kind, rw_upgrade_kind, rw_scenario_kind;

extern const rw_choice rw_operations[], rw_upgrade_operations[], rw_ability_sorts[], rw_clocks[],
    rw_history_categories[];

extern const rw_vocabulary *const rw_battle_vocabularies[RW_WORDS_COUNT];

extern const rw_vocabulary rw_trait_words, rw_vital_words, rw_damage_kind_words,
    rw_armor_type_words, rw_collision_words, rw_resource_words, rw_label_words, rw_call_words;

/* The base of every entry's type, and records that several kinds use. */
extern const rw_type rw_entry_type, rw_which_type, rw_marker_type, rw_offset_type;

extern const rw_range rw_not_negative, rw_positive, rw_probability, rw_length_range,
    rw_offset_range, rw_arc_range, rw_count_range;

/* A number as rules write it, by the second, in the ticks that the engine counts in. */
rw_fixed rw_measure_in_ticks(rw_measure measure, rw_fixed number, int64_t ticks_per_second);

#endif
