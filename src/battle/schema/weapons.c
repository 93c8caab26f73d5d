#include "battle/schema/rows.h"

#define OWNER rw_weapon
static const rw_field weapon_fields[] = {
    {ROW("effect", "Effect", effect), EFFECT,
     .help = "What an attack does. A weapon without one is never used."},
    {ROW("range", "Range", range), LENGTH, .fallback = "0.1", .help = "From edge to edge."},
    {ROW("minimum_range", "MinimumRange", minimum_range), LENGTH,
     .help = "It cannot attack anything closer."},
    {ROW("range_slop", "RangeSlop", range_slop), LENGTH, .fallback = "1",
     .help = "How much further the target may get during the windup."},
    {ROW("scan_range", "MinScanRange", scan_range), LENGTH, .fallback = "5",
     .help = "Priorities count within this or the range, whichever is longer."},
    {ROW("arc", "Arc", half_arc), ARC, .help = "The target must lie within it. 0 is dead ahead."},

    {ROW("period", "Period", period), TIME, .fallback = "1s",
     .help = "From the start of one attack to the start of the next."},
    {ROW("windup", "DamagePoint", windup), TIME, .help = "From the start to the effect."},
    {ROW("backswing", "Backswing", backswing), TIME,
     .help = "After the effect, the unit stands still for this long."},
    {ROW("delay_min", "RandomDelayMin", delay_min), TIME_SHIFT, .fallback = "-0.0625s",
     .help = "Each period is changed by a random amount from this..."},
    {ROW("delay_max", "RandomDelayMax", delay_max), TIME_SHIFT, .fallback = "0.0625s",
     .help = "...to this."},
    {ROW("cooldown", "Cost.Cooldown.TimeUse", cooldown), TIME,
     .help = "The least time between attacks, whatever speeds them up."},
    {ROW("rate", "RateMultiplier", rate), RATIO, .range = &rw_positive, ALWAYS("1"),
     .help = "Divides the period, windup and backswing."},
    {ROW("cost", "Cost.Vital", costs), AMOUNT, BY(rw_vital_words), .only_refers = true,
     .help = "Paid for each attack."},

    {ROW("targets", "TargetFilters", targets), FILTER,
     .help = "What it can attack. With ally, it seeks out its own side."},
    {ROW("acquires", "AcquireFilters", acquires), FILTER,
     .help = "What else a target must be, to be attacked without an order."},
    {ROW("scans", "AcquireScanFilters", scans), FILTER, .help = "A second filter like acquires."},
    {ROW("prefers", "AcquireTargetSorts.SortArray", sorts), LINK(rw_sort_kind), LIST,
     .help = "Decides between targets that are otherwise as good, before distance."},
    {ROW("rating", NULL, ratings), FACTOR, BY(rw_armor_type_words), .only_refers = true,
     .help = "For weapon_choice; 100% if unlisted. It does not pick targets that it rates at 0."},
    {ROW("ignores_priority", "Options[IgnoreAttackPriority]", ignores_priority), BOOL,
     .help = "It does not prefer targets of higher priority."},
    {ROW("ignores_threat", "Options[IgnoreThreat]", ignores_threat), BOOL,
     .help = "It does not prefer targets that can hit back."},

    {ROW("enabled", "!Options[Disabled]", is_enabled), BOOL, ALWAYS("true"),
     .help = "If false, only a behavior can enable it."},
    {ROW("melee", "Options[Melee]", is_melee), BOOL,
     .help = "For behaviors that change only one sort of range."},
    {ROW("shares_cooldown", "Options[LinkedCooldown]", shares_cooldown), BOOL, .fallback = "true",
     .help = "If false, it fires alongside the unit's other weapons."},
    {ROW("keeps_channeling", "LegacyOptions[KeepChanneling]", keeps_channeling), BOOL,
     .help = "Its channeled persistents go on when the unit moves or attacks again."},
    {ROW("marker", "Marker", marker), RECORD(rw_marker_type), .fallback = "use",
     .help = "By default each attack has marks of its own."},
};
#undef OWNER

static const rw_type weapon_types[] = {
    {.name = "weapon",
     .source = "CWeaponLegacy|CWeaponStrafe",
     .base = &rw_entry_type,
     RW_FIELDS(weapon_fields),
     .size = sizeof(rw_weapon)},
};

const rw_kind rw_weapon_kind = {"weapon", "weapons", RW_KIND_WEAPON, RW_TYPES(weapon_types),
                                .help = "When and at what a unit starts an effect tree."};
