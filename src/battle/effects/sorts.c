#include "battle/effects/sorts.h"

#include "base/order.h"
#include "battle/abilities/errands.h"
#include "battle/effects/marks.h"
#include "battle/effects/validators.h"
#include "battle/units/senses.h"
#include "battle/units/vitals.h"

enum {
    LONGEST_INSERTION_SORT = 24,
};

static int64_t key_of(rw_world *world, const rw_sort *sort, uint32_t unit,
                      const rw_context *context)
{
    rw_point position = world->at.positions[unit];
    rw_context aimed = rw_context_aimed_at(context, (rw_place){unit, position});
    switch ((rw_sort_tag)sort->header.tag) {
    case RW_SORT_UNSORTED:
        return 0;
    case RW_SORT_DISTANCE:
        return rw_distance_squared(position, rw_context_place(world, context, sort->from).point);
    case RW_SORT_PRIORITY:
        return rw_unit_type_of(world, unit)->priority;
    case RW_SORT_VITAL:
        return rw_vital_read(world, unit, sort->vital);
    case RW_SORT_VITAL_FRACTION:
        return rw_vital_fraction(world, unit, sort->vital);
    case RW_SORT_FILTER:
        return !rw_unit_passes(world, sort->filter, context->units[RW_ROLE_CASTER], unit);
    case RW_SORT_VALIDATOR:
        return !rw_validator_passes(world, sort->validator, &aimed);
    case RW_SORT_MARKS:
        return rw_marks_count(world, context, unit);
    case RW_SORT_ALLIANCE:
        return world->at.units[unit].side != world->at.units[context->units[RW_ROLE_CASTER]].side;
    case RW_SORT_INTERRUPTIBLE:
        return rw_errand_is_uninterruptible(world, rw_first_errand(world, unit));
    case RW_SORT_RANDOM:
        return rw_random_below(rw_world_random(world), UINT32_MAX);
    }
    return 0;
}

static bool comes_before(const rw_candidate *first, const rw_candidate *second)
{
    return first->key != second->key ? first->key < second->key : first->rank < second->rank;
}

static int compare(const void *first, const void *second)
{
    return comes_before(second, first) - comes_before(first, second);
}

static void sort_by_key(rw_candidate *candidates, uint32_t count)
{
    if (count > LONGEST_INSERTION_SORT) {
        rw_sort_array(candidates, count, sizeof *candidates, compare);
        return;
    }
    for (uint32_t i = 1; i < count; i++) {
        rw_candidate moving = candidates[i];
        uint32_t place = i;
        for (; place > 0 && comes_before(&moving, &candidates[place - 1]); place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = moving;
    }
}

void rw_candidates_sort(rw_world *world, uint32_t base, rw_ids sorts, const rw_context *context)
{
    uint32_t count = world->candidates.count - base;
    if (count < 2)
        return;
    rw_candidate *candidates = world->candidates.items + base;
    sort_by_key(candidates, count);

    /* Least important first: each pass keeps the order of the one before where it ties. */
    for (uint32_t pass = sorts.count; pass > 0; pass--) {
        const rw_sort *sort = &world->rules->sorts.items[sorts.items[pass - 1]];
        rw_world_tally(world, sort->header.gaps);
        for (uint32_t i = 0; i < count; i++) {
            int64_t key = key_of(world, sort, candidates[i].slot, context);
            candidates[i].key = sort->is_reversed ? -key : key;
            candidates[i].rank = i;
        }
        sort_by_key(candidates, count);
    }
}

uint32_t rw_candidates_best(rw_world *world, uint32_t base, rw_ids sorts, const rw_context *context)
{
    if (world->candidates.count == base)
        return 0;
    if (sorts.count > 0)
        rw_candidates_sort(world, base, sorts, context);
    const rw_candidate *best = &world->candidates.items[base];
    for (uint32_t i = base + 1; i < world->candidates.count; i++) {
        if (comes_before(&world->candidates.items[i], best))
            best = &world->candidates.items[i];
    }
    return best->slot;
}
