/* Finding the units in an effect's areas. */
#ifndef RW_BATTLE_EFFECTS_SEARCH_H
#define RW_BATTLE_EFFECTS_SEARCH_H

#include "battle/effects/context.h"

typedef struct rw_find {
    const rw_effect *effect;
    const rw_area *area;
    uint32_t unit;
    rw_point center;
} rw_find;

/* Acts on a unit that was found, and says whether it counts towards the limits. */
typedef bool rw_search_visit(rw_world *world, const rw_find *find, const rw_context *context);

/* From the centre of an area to a unit, as the rules measure it. */
rw_fixed rw_search_distance(const rw_world *world, rw_point center, uint32_t unit);

/* Visits the units in order of preference. False if there were too few. */
bool rw_search_run(rw_world *world, const rw_effect *effect, const rw_context *context,
                   rw_search_visit *visit);

/* Fills world->nearby from whichever sides, and missiles, the filter could pass. */
void rw_gather_for(rw_world *world, rw_filter filter, uint32_t asker, rw_point center,
                   rw_fixed reach);

/* Like rw_roster_gather, for the missiles of both sides. */
void rw_gather_missiles(rw_world *world, rw_point center, rw_fixed reach);

#endif
