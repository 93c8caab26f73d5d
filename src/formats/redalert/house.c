#include "formats/redalert/house.h"

#include "base/fixed.h"

enum {
    PRODUCTION_STEPS = 54,
    NEW_UNIT_COUNT = 5,
    NEW_INFANTRY_COUNT = 2,
    NEW_VESSEL_COUNT = 2,
};

rw_ra_economy rw_ra_economy_of(const rw_ra_table *table, rw_ra_index country,
                               rw_ra_level difficulty)
{
    const rw_ra_difficulty *level = &table->difficulties[difficulty];
    rw_ra_economy economy = {level->cost, level->build_time};
    if (country != RW_RA_NONE) {
        economy.cost = rw_ra_multiply(table->countries[country].cost, economy.cost);
        economy.build_time =
            rw_ra_multiply(table->countries[country].build_time, economy.build_time);
    }
    economy.build_time = rw_ra_multiply(economy.build_time, table->general.game_speed_bias);
    return economy;
}

int32_t rw_ra_build_ticks(const rw_ra_table *table, const rw_ra_techno *techno,
                          const rw_ra_economy *house, rw_ra_fixed power, int32_t factories)
{
    rw_ra_fixed pace =
        power == RW_RA_ONE ? power : rw_clamp(power, RW_RA_ONE / 2, RW_RA_ONE * 3 / 4);
    int32_t ticks = rw_ra_scale(techno->time_to_build, house->build_time);
    ticks = rw_ra_scale(ticks, rw_ra_inverse(pace));
    return ticks / rw_clamp(factories, 1, table->aftermath.new_units_enabled ? 2 : INT32_MAX);
}

int32_t rw_ra_production_ticks(int32_t build_ticks, rw_ra_fixed power)
{
    int32_t slowed = rw_ra_unscale(build_ticks, rw_clamp(power, RW_RA_ONE / 16, RW_RA_ONE));
    return rw_clamp(slowed / PRODUCTION_STEPS, 1, UINT8_MAX) * PRODUCTION_STEPS;
}

static bool is_new_unit(int32_t techno)
{
    switch (rw_ra_techno_kind(techno)) {
    case RW_RA_UNIT:
        return techno >= RW_RA_FIRST_INFANTRY - NEW_UNIT_COUNT;
    case RW_RA_INFANTRY:
        return techno >= RW_RA_FIRST_VESSEL - NEW_INFANTRY_COUNT;
    case RW_RA_VESSEL:
        return techno >= RW_RA_FIRST_AIRCRAFT - NEW_VESSEL_COUNT;
    default:
        return false;
    }
}

bool rw_ra_is_locked(const rw_ra_table *table, int32_t techno)
{
    return is_new_unit(techno) && !table->aftermath.new_units_enabled &&
           !table->skirmish_adds_units;
}

/* The houses that could build a type if they had its prerequisites. */
static rw_ra_mask allowed_houses(const rw_ra_table *table, int32_t index)
{
    const rw_ra_techno *techno = &table->technos[index];
    if (techno->tech_level < 0 || rw_ra_is_locked(table, index))
        return 0;
    return techno->owner | (techno->double_owned ? RW_RA_ALLIES | RW_RA_SOVIETS : 0);
}

void rw_ra_find_builders(const rw_ra_table *table, rw_ra_mask builders[RW_RA_TECHNO_COUNT])
{
    const int32_t plant = rw_ra_find(&rw_ra_buildings, "POWR");
    const int32_t advanced_plant = rw_ra_find(&rw_ra_buildings, "APWR");
    const int32_t allied_centre = rw_ra_find(&rw_ra_buildings, "ATEK");
    const int32_t soviet_centre = rw_ra_find(&rw_ra_buildings, "STEK");

    /* For each prerequisite, the houses that can come to have it. */
    rw_ra_mask holders[RW_RA_PREREQUISITE_BITS] = {0};
    holders[rw_ra_find(&rw_ra_buildings, "FACT")] = RW_RA_ALL_HOUSES;
    for (bool has_grown = true; has_grown;) {
        for (int32_t i = 0; i < RW_RA_TECHNO_COUNT; i++) {
            builders[i] = allowed_houses(table, i);
            uint32_t needed = (uint32_t)table->technos[i].prerequisite;
            for (int bit = 0; needed != 0; bit++, needed >>= 1)
                builders[i] &= needed & 1 ? holders[bit] : RW_RA_ALL_HOUSES;
        }

        has_grown = false;
        for (int bit = 0; bit < RW_RA_PREREQUISITE_BITS; bit++) {
            has_grown |= (builders[RW_RA_FIRST_BUILDING + bit] & ~holders[bit]) != 0;
            holders[bit] |= builders[RW_RA_FIRST_BUILDING + bit];
        }
        holders[plant] |= holders[advanced_plant];
        holders[allied_centre] |= holders[soviet_centre];
        holders[soviet_centre] = holders[allied_centre];
    }
}
