/* What follows from the rules for a player: prices, build times, and who can build what. */
#include "formats/redalert/house.h"
#include "formats/redalert/publish.h"
#include "formats/redalert/wording.h"

typedef struct summarizing {
    const rw_ra_table *table;
    rw_arena *arena;
    rw_ra_economy plain, houses[RW_RA_OWNING_HOUSE_COUNT];
    rw_ra_mask builders[RW_RA_TECHNO_COUNT];
} summarizing;

/* Adds the entry's next field. */
static void add_summary(rw_arena *arena, const rw_entry *entry, const char *text,
                        const char *stored, const char *meaning)
{
    rw_value *record = (rw_value *)entry->value;
    const rw_field *field = &entry->type->fields[record->items.count];
    rw_gloss gloss = {RW_REVISION_DERIVED, stored, meaning};
    RW_PUSH(arena, &record->items, rw_ra_lone_value(arena, field, text, gloss));
}

static int32_t price_for(const summarizing *sum, int32_t techno, const rw_ra_economy *house)
{
    return rw_ra_scale(sum->table->technos[techno].cost, house->cost);
}

static int32_t ticks_at_power(const summarizing *sum, int32_t techno, const rw_ra_economy *house,
                              rw_ra_fixed power)
{
    int32_t planned = rw_ra_build_ticks(sum->table, &sum->table->technos[techno], house, power, 1);
    return rw_ra_production_ticks(planned, power);
}

static int32_t seconds_for(const summarizing *sum, int32_t techno, const rw_ra_economy *house)
{
    int32_t ticks = ticks_at_power(sum, techno, house, RW_RA_ONE);
    return (ticks + RW_RA_TICKS_PER_SECOND / 2) / RW_RA_TICKS_PER_SECOND;
}

/* Adds "; 719 for USSR" for each builder whose country changes the amount. */
static const char *add_exceptions(const summarizing *sum, int32_t techno, const char *text,
                                  int32_t (*amount_for)(const summarizing *, int32_t,
                                                        const rw_ra_economy *))
{
    int32_t usual = amount_for(sum, techno, &sum->plain);
    for (int32_t house = 0; house < RW_RA_OWNING_HOUSE_COUNT; house++) {
        bool builds = sum->builders[techno] >> house & 1;
        int32_t amount = builds ? amount_for(sum, techno, &sum->houses[house]) : usual;
        if (amount != usual)
            text = RW_JOIN(sum->arena, text, "; ", rw_ra_integer_text(sum->arena, amount), " for ",
                           rw_ra_name(&rw_ra_houses, house));
    }
    return text;
}

static const char *why_unbuildable(const rw_ra_table *table, int32_t index)
{
    const rw_ra_techno *techno = &table->technos[index];
    if (techno->tech_level < 0)
        return "its TechLevel is below 0";
    if (rw_ra_is_locked(table, index))
        return "it needs [Aftermath] NewUnitsEnabled";
    if (techno->owner == 0 && !techno->double_owned)
        return "it has no Owner";
    return "no Owner can build all of its prerequisites";
}

static void summarize_techno(const summarizing *sum, const rw_entry *entry, int32_t index)
{
    rw_arena *arena = sum->arena;
    const char *price = rw_ra_integer_text(arena, price_for(sum, index, &sum->plain));
    const char *credits = RW_JOIN(arena, price, " credits");
    add_summary(arena, entry, price, price, add_exceptions(sum, index, credits, price_for));

    int32_t ticks = ticks_at_power(sum, index, &sum->plain, RW_RA_ONE);
    int32_t starved = ticks_at_power(sum, index, &sum->plain, RW_RA_ONE / 2);
    const char *seconds = rw_ra_quotient_text(arena, ticks, RW_RA_TICKS_PER_SECOND);
    const char *duration =
        RW_JOIN(arena, seconds, " seconds; ",
                rw_ra_quotient_text(arena, starved, RW_RA_TICKS_PER_SECOND), " at half power");
    add_summary(arena, entry, seconds, rw_ra_integer_text(arena, ticks),
                add_exceptions(sum, index, duration, seconds_for));

    const char *builders = rw_ra_owners_text(arena, sum->builders[index]);
    const char *why_not = sum->builders[index] ? NULL : why_unbuildable(sum->table, index);
    add_summary(arena, entry, builders, builders, why_not);
}

static void summarize_house(const summarizing *sum, const rw_entry *entry)
{
    const char *pieces[2 * RW_RA_TECHNO_COUNT + 1];
    size_t count = 0;
    for (int32_t i = 0; i < RW_RA_TECHNO_COUNT; i++) {
        if (sum->builders[i] >> entry->index & 1) {
            pieces[count++] = ",";
            pieces[count++] = rw_ra_name(&rw_ra_technos, i);
        }
    }
    pieces[count] = NULL;
    const char *list = count > 0 ? rw_join(sum->arena, pieces + 1) : "none";
    add_summary(sum->arena, entry, list, list, NULL);
}

void rw_ra_add_summaries(const rw_ra_table *table, rw_entries *entries)
{
    summarizing sum = {.table = table, .arena = table->arena};
    sum.plain = rw_ra_economy_of(table, RW_RA_NONE, RW_RA_NORMAL);
    for (int32_t house = 0; house < RW_RA_OWNING_HOUSE_COUNT; house++)
        sum.houses[house] = rw_ra_economy_of(table, house, RW_RA_NORMAL);
    rw_ra_find_builders(table, sum.builders);

    int32_t techno = 0;
    for (int kind = RW_RA_UNIT; kind <= RW_RA_BUILDING; kind++) {
        RW_EACH (rw_entry *const, entry, entries->by_kind[kind])
            summarize_techno(&sum, *entry, techno++);
    }
    RW_EACH (rw_entry *const, entry, entries->by_kind[RW_RA_HOUSE])
        summarize_house(&sum, *entry);
}
