/* What a player's country and difficulty make of prices and production. Their multipliers for
 * combat are lowered into handicaps, which the engine combines. */
#ifndef RW_FORMATS_REDALERT_HOUSE_H
#define RW_FORMATS_REDALERT_HOUSE_H

#include "formats/redalert/table.h"

typedef struct rw_ra_economy {
    rw_ra_fixed cost, build_time;
} rw_ra_economy;

/* `country` is RW_RA_NONE for the campaign, which ignores countries. */
rw_ra_economy rw_ra_economy_of(const rw_ra_table *table, rw_ra_index country,
                               rw_ra_level difficulty);

/* The ticks that the game means production to take. `power` is the share of the drain that is met.
 */
int32_t rw_ra_build_ticks(const rw_ra_table *table, const rw_ra_techno *techno,
                          const rw_ra_economy *house, rw_ra_fixed power, int32_t factories);

/* The ticks that it does take: 54 whole steps, which low power slows a second time. */
int32_t rw_ra_production_ticks(int32_t build_ticks, rw_ra_fixed power);

/* Whether the type needs [Aftermath] NewUnitsEnabled, and a skirmish would not have it. */
bool rw_ra_is_locked(const rw_ra_table *table, int32_t techno);

/* For each techno, the houses that can build it in a skirmish at the highest tech level, starting
 * from a construction yard and capturing nothing. */
void rw_ra_find_builders(const rw_ra_table *table, rw_ra_mask builders[RW_RA_TECHNO_COUNT]);

#endif
