#include "battle/scenario/policies.h"

#include "battle/scenario/kiting.h"
#include "battle/units/targeting.h"
#include "battle/units/vitals.h"

/* A unit walks this far to join in on a weaker target. */
#define FOCUS_DETOUR (RW_FIXED_ONE / 2)

static bool can_be_attacked(rw_world *world, void *context, uint32_t slot, int64_t squared)
{
    (void)squared;
    return rw_unit_can_be_ordered_at(world, *(const uint32_t *)context, slot);
}

uint32_t rw_nearest_target(rw_world *world, uint32_t slot)
{
    rw_nearest_query query = {world->at.positions[slot], INT64_MAX, can_be_attacked, &slot};
    return rw_roster_nearest(world, 1 - world->at.units[slot].side, &query);
}

/* The living unit that it was told to attack, or 0. */
static uint32_t ordered_target(const rw_world *world, uint32_t slot)
{
    uint32_t target = rw_unit_lead_mount(world, slot)->target;
    bool is_ordered = world->at.units[slot].order == RW_ORDER_ATTACK;
    return is_ordered && rw_unit_is_alive(world, target) ? target : 0;
}

uint32_t rw_closest_choice(rw_world *world, uint32_t slot)
{
    uint32_t target = ordered_target(world, slot);
    return target ? target : rw_nearest_target(world, slot);
}

static int64_t vitality_of(const rw_world *world, uint32_t slot)
{
    return (int64_t)rw_vital_read(world, slot, RW_VITAL_LIFE) +
           rw_vital_read(world, slot, RW_VITAL_SHIELDS);
}

/* Of those in range, the one with least life and shields, and then the nearest. */
static uint32_t weakest_choice(rw_world *world, uint32_t slot)
{
    const rw_mount *mount = rw_unit_lead_mount(world, slot);
    if (mount->winding && rw_unit_is_alive(world, mount->target))
        return mount->target;

    const rw_unit *unit = &world->at.units[slot];
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    rw_fixed reach = type->radius + type->reach + unit->range_bonus + FOCUS_DETOUR;
    world->nearby.count = 0;
    rw_roster_gather(world, 1 - unit->side, world->at.positions[slot], reach);

    uint32_t weakest = rw_nearest_target(world, slot);
    int64_t least = vitality_of(world, weakest);
    RW_EACH (const uint32_t, enemy, world->nearby) {
        int64_t vitality = vitality_of(world, *enemy);
        if (vitality < least && rw_unit_can_be_ordered_at(world, slot, *enemy)) {
            weakest = *enemy;
            least = vitality;
        }
    }
    return weakest;
}

rw_order rw_order_against(const rw_world *world, uint32_t slot, uint32_t target)
{
    (void)slot;
    return (rw_order){.kind = RW_ORDER_ATTACK, .target = rw_entity_of(world, target)};
}

static rw_order choose_order(const rw_director *director, uint32_t slot, rw_policy policy)
{
    rw_world *world = director->world;
    rw_order order = {.kind = RW_ORDER_MOVE};
    if (policy == RW_POLICY_KITE &&
        rw_kite_retreat(world, slot, director->step_ticks, &order.point))
        return order;

    uint32_t target =
        policy == RW_POLICY_CLOSEST ? rw_closest_choice(world, slot) : weakest_choice(world, slot);

    /* With nothing to attack, it keeps up with the rest. */
    return target ? rw_order_against(world, slot, target) : (rw_order){.kind = RW_ORDER_FIGHT};
}

void rw_policy_apply(const rw_director *director, uint32_t side)
{
    rw_world *world = director->world;
    const rw_faction *faction = &director->scenario->factions[side];
    if (faction->policy == RW_POLICY_IDLE)
        return;

    rw_order standing = {.kind = rw_faction_idle_order(faction)};
    if (standing.kind == RW_ORDER_ATTACK_MOVE)
        standing.point = director->state.goals[side];
    bool chooses = faction->policy >= RW_POLICY_CLOSEST;
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        const rw_unit *unit = &world->at.units[slot];
        if (unit->side != side || !rw_unit_is_fighter(world, slot) || unit->route.is_commanded)
            continue;
        if (!chooses && unit->order == standing.kind && rw_point_equal(unit->goal, standing.point))
            continue;
        rw_order order = chooses ? choose_order(director, slot, faction->policy) : standing;
        rw_world_order(world, rw_entity_of(world, slot), &order);
    }
}
