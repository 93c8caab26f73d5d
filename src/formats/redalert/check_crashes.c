#include "formats/redalert/checks.h"

/* Of two values that fail together, the line to show: the first's, unless only the second is in
 * the file being worked on. */
static rw_span blame(const rw_ra_table *table, const int32_t *first, const int32_t *second)
{
    rw_span one = rw_ra_origin(table, first);
    rw_span other = rw_ra_origin(table, second);
    bool is_other_nearer =
        other.source && !other.source->is_stock && one.source && one.source->is_stock;
    return !one.source || is_other_nearer ? other : one;
}

/* What lies in the base layers is not this author's error. */
static rw_severity severity_at(rw_span span)
{
    return span.source && span.source->is_stock ? RW_SEVERITY_WARNING : RW_SEVERITY_ERROR;
}

static void check_weapon(const rw_ra_table *table, rw_diagnostics *diagnostics, int32_t techno,
                         const rw_ra_index *slot)
{
    /* A camera fires nothing. */
    if (*slot == RW_RA_NONE || table->weapons[*slot].camera)
        return;
    const rw_ra_weapon *weapon = &table->weapons[*slot];
    const char *name = rw_ra_name(&rw_ra_weapons, *slot);
    const char *missing = NULL;
    const int32_t *cell = NULL;
    if (weapon->projectile == RW_RA_NONE) {
        missing = "Projectile";
        cell = &weapon->projectile;
    } else if (weapon->warhead == RW_RA_NONE) {
        missing = "Warhead";
        cell = &weapon->warhead;
    } else if (weapon->speed == 0 && !table->bullets[weapon->projectile].dropping) {
        missing = "Speed";
        cell = &weapon->speed;
    } else {
        return;
    }

    rw_span span = blame(table, cell, slot);
    rw_report(diagnostics, severity_at(span), span, "game-crash",
              "the game crashes when %s fires %s, which has no %s",
              rw_ra_name(&rw_ra_technos, techno), name, missing);
    rw_hint(diagnostics, "give [%s] a %s", name, missing);
}

static void check_strength(const rw_ra_table *table, rw_diagnostics *diagnostics, int32_t index)
{
    const rw_ra_techno *techno = &table->technos[index];
    const char *name = rw_ra_name(&rw_ra_technos, index);
    if (techno->strength > INT16_MAX) {
        rw_span span = rw_ra_origin(table, &techno->strength);
        rw_report(diagnostics, severity_at(span), span, "negative-health",
                  "%s starts with negative health, because its Strength of %d is above 32767", name,
                  (int)techno->strength);
        rw_hint(diagnostics, "write at most 32767");
    }

    rw_ra_kind kind = rw_ra_techno_kind(index);
    bool is_building = kind == RW_RA_BUILDING;
    const int32_t *step =
        is_building ? &table->general.repair_step : &table->general.unit_repair_step;
    bool is_never_selected = rw_ra_built_ins[index].traits & (RW_RA_WALL | RW_RA_UNTARGETABLE);

    /* With a Strength of 1, it is never both alive and hurt. */
    if (!techno->repairable || kind == RW_RA_INFANTRY || is_never_selected ||
        techno->strength <= 1 || techno->strength >= *step)
        return;
    RW_WARNING(diagnostics, blame(table, &techno->strength, step), "game-crash",
               "the game crashes on repairing %s, whose Strength of %d is below the %s of %d", name,
               (int)techno->strength, is_building ? "RepairStep" : "URepairStep", (int)*step);
    rw_hint(diagnostics, "raise its Strength, or lower the step");
}

static void check_at_least(const rw_ra_table *table, rw_diagnostics *diagnostics,
                           const int32_t *cell, int32_t least, const char *problem,
                           const char *cure)
{
    if (*cell >= least)
        return;
    rw_span span = rw_ra_origin(table, cell);
    if (!span.source)
        span.source = table->base;
    rw_report(diagnostics, severity_at(span), span, "game-crash", "%s", problem);
    rw_hint(diagnostics, "%s", cure);
}

void rw_ra_check_crashes(const rw_ra_table *table, rw_diagnostics *diagnostics)
{
    for (int32_t i = 0; i < RW_RA_TECHNO_COUNT; i++) {
        check_strength(table, diagnostics, i);
        if (table->base) {
            check_weapon(table, diagnostics, i, &table->technos[i].primary);
            check_weapon(table, diagnostics, i, &table->technos[i].secondary);
        }
    }

    const rw_ra_general *general = &table->general;
    check_at_least(table, diagnostics, &general->repair_step, 1,
                   "the game crashes on repairing a building, because RepairStep is 0",
                   "write at least 1");
    check_at_least(table, diagnostics, &general->unit_repair_step, 1,
                   "the game crashes on repairing a vehicle, because URepairStep is 0",
                   "write at least 1");
    check_at_least(
        table, diagnostics, &general->repair_rate, 1,
        "the game crashes on any repair or self-healing, because RepairRate is read as 0",
        "write at least .004");
    if (!table->base)
        return;
    check_at_least(table, diagnostics, &table->maximums.weapon, RW_RA_WEAPON_COUNT,
                   "[Maximums] Weapon leaves no room for some of the game's 43 weapons",
                   "write Weapon=43 or more in [Maximums]");
    check_at_least(table, diagnostics, &table->maximums.warhead, RW_RA_WARHEAD_COUNT,
                   "[Maximums] Warhead leaves no room for some of the game's 9 warheads",
                   "write Warhead=9 or more in [Maximums]");
}
