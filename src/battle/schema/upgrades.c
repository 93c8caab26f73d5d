/* Upgrades change other entries before those are compiled, so their rows name no members. */
#include "battle/schema/rows.h"

const rw_choice rw_upgrade_operations[] = {
    {"add", "Add", RW_UPGRADE_ADD},
    {"subtract", "Subtract", RW_UPGRADE_SUBTRACT},
    {"multiply", "Multiply", RW_UPGRADE_MULTIPLY},
    {"divide", "Divide", RW_UPGRADE_DIVIDE},
    {"set", "Set", RW_UPGRADE_SET},
    {"add_share", "AddBaseMultiply", RW_UPGRADE_ADD_SHARE},
    {"subtract_share", "SubtractBaseMultiply", RW_UPGRADE_SUBTRACT_SHARE},
    {0},
};

#define ENTRY(plain, kind) \
    .name = (plain), MENTION(kind), .help = "The entry to change, if it is one."

static const rw_field change_fields[] = {
    {ENTRY("unit", rw_unit_kind)},
    {ENTRY("weapon", rw_weapon_kind)},
    {ENTRY("effect", rw_effect_kind)},
    {ENTRY("behavior", rw_behavior_kind)},
    {ENTRY("ability", rw_ability_kind)},
    {ENTRY("validator", rw_validator_kind)},
    {ENTRY("sort", rw_sort_kind)},
    {ENTRY("turret", rw_turret_kind)},
    {ENTRY("mover", rw_mover_kind)},
    {ENTRY("formula", rw_formula_kind)},
    {.name = "field", .help = "Such as life, bonus[light] or splash[0].radius."},
    {.name = "operation",
     CHOICE(rw_upgrade_operations),
     .fallback = "add",
     .help = "A share is one of the value before any upgrade. Set replaces, and a list can gain or "
             "lose items."},
    {.name = "value", .help = "Written as that field is."},
};

static const rw_type change_type = {
    .name = "change", RW_FIELDS(change_fields), .help = "One value that an upgrade changes."};

static const rw_field upgrade_fields[] = {
    {.name = "changes", RECORD(change_type), LIST, .help = "Made in order."},
};

static const rw_type upgrade_types[] = {
    {.name = "upgrade",
     .source = "CUpgrade",
     .base = &rw_entry_type,
     RW_FIELDS(upgrade_fields),
     .size = sizeof(rw_upgrade)},
};

const rw_kind rw_upgrade_kind = {
    "upgrade",
    "upgrades",
    RW_KIND_UPGRADE,
    RW_TYPES(upgrade_types),
    .help = "Changes to the rules for one side, which requirements can also ask for. An army names "
            "its own after a plus sign.",
};
