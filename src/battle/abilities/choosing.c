#include "battle/abilities/choosing.h"

#include "battle/abilities/readiness.h"
#include "battle/effects/search.h"
#include "battle/effects/sorts.h"
#include "battle/units/senses.h"

uint32_t rw_choose_target(rw_world *world, const rw_choice_of_target *choice)
{
    uint32_t slot = choice->slot;
    rw_point center = world->at.positions[slot];
    rw_gather_for(world, choice->filter, slot, center, choice->range + world->at.radii[slot]);

    /* They move to the stack first, because judging one may gather others. */
    uint32_t base = world->candidates.count;
    RW_EACH (const uint32_t, other, world->nearby) {
        rw_candidate candidate = {rw_units_distance_squared(world, slot, *other), *other, *other,
                                  0};
        RW_PUSH(&world->arena, &world->candidates, candidate);
    }

    uint32_t kept = base;
    int64_t best_worth = 0;
    for (uint32_t i = base; i < world->candidates.count; i++) {
        rw_candidate candidate = world->candidates.items[i];
        if (!rw_unit_is_alive(world, candidate.slot) ||
            !choice->accepts(world, choice, candidate.slot))
            continue;
        bool goes_by_worth = choice->worth && choice->armament->ability->sorts.count == 0;
        int64_t worth = goes_by_worth ? choice->worth(world, choice, candidate.slot) : 0;
        if (worth > best_worth)
            kept = base;
        if (worth >= best_worth) {
            world->candidates.items[kept++] = candidate;
            best_worth = worth;
        }
    }

    world->candidates.count = kept;
    rw_context context = rw_ability_context(slot, choice->armament, (rw_place){.point = center});
    uint32_t best = rw_candidates_best(world, base, choice->armament->ability->sorts, &context);
    world->candidates.count = base;
    return best;
}

typedef struct enemy_test {
    uint32_t asker;
    rw_filter filter;
} enemy_test;

static bool is_wanted(rw_world *world, void *context, uint32_t slot, int64_t distance_squared)
{
    const enemy_test *test = context;
    (void)distance_squared;
    return rw_unit_passes(world, test->filter, test->asker, slot);
}

uint32_t rw_nearest_enemy(rw_world *world, uint32_t slot, rw_filter filter)
{
    uint32_t side = 1 - world->at.units[slot].side;
    enemy_test test = {slot, rw_filter_both(filter, RW_FAIR_GAME)};
    rw_nearest_query query = {world->at.positions[slot], INT64_MAX, is_wanted, &test};
    return rw_roster_may_hold(world, side, test.filter) ? rw_roster_nearest(world, side, &query)
                                                        : 0;
}
