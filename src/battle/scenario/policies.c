#include "battle/scenario/policies.h"

#include "battle/scenario/healers.h"
#include "battle/scenario/kiting.h"
#include "battle/units/conduct.h"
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
    if (rw_healing_of(rw_unit_type_of(world, slot)))
        return rw_healer_choice(world, slot);
    uint32_t target = ordered_target(world, slot);
    return target ? target : rw_nearest_target(world, slot);
}

/* The nearest, unless one in range has less life and shields. */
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

    uint32_t nearest = rw_nearest_target(world, slot);
    uint32_t weakest = nearest;
    int64_t least = rw_unit_vitality(world, nearest);
    RW_EACH (const uint32_t, enemy, world->nearby) {
        int64_t vitality = rw_unit_vitality(world, *enemy);
        bool wins_tie = vitality == least && weakest != nearest && *enemy < weakest;
        if ((vitality < least || wins_tie) && rw_unit_can_be_ordered_at(world, slot, *enemy)) {
            weakest = *enemy;
            least = vitality;
        }
    }
    return weakest;
}

rw_command rw_command_against(const rw_world *world, uint32_t slot, uint32_t target)
{
    const rw_armament *healing = rw_healing_of(rw_unit_type_of(world, slot));
    rw_place place = {target, world->at.positions[target]};
    return (rw_command){healing ? RW_ORDER_ABILITY : RW_ORDER_ATTACK, healing, place};
}

bool rw_unit_direct(rw_world *world, uint32_t slot, const rw_command *command)
{
    if (!rw_unit_can_obey(world, slot, command))
        return false;
    if (command->kind == RW_ORDER_ABILITY || world->at.units[slot].first_errand) {
        rw_world_begin_meddling(world);
        rw_unit_command(world, slot, command);
        rw_world_end_meddling(world);
    } else {
        rw_unit_take_order(world, slot, command->kind, rw_point_confine(command->target.point),
                           command->target.unit);
        world->at.state->next_tick = world->tick;
    }
    return true;
}

static rw_command choose_command(const rw_director *director, uint32_t slot, rw_policy policy)
{
    rw_world *world = director->world;
    rw_command retreat = {.kind = RW_ORDER_MOVE};
    if (policy == RW_POLICY_KITE &&
        rw_kite_retreat(world, slot, director->step_ticks, &retreat.target.point))
        return retreat;

    uint32_t target =
        policy == RW_POLICY_CLOSEST ? rw_closest_choice(world, slot) : weakest_choice(world, slot);
    if (target)
        return rw_command_against(world, slot, target);

    /* With nothing to attack, it keeps up with the rest; but the heuristic's healers wait. */
    bool waits = policy == RW_POLICY_CLOSEST && rw_healing_of(rw_unit_type_of(world, slot));
    return (rw_command){.kind = waits ? RW_ORDER_STOP : RW_ORDER_FIGHT};
}

/* A policy leaves alone what another unit holds, and lets a unit finish using an ability. */
static bool is_led(const rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    return !(unit->route.is_commanded | unit->first_errand | unit->holder) &
           rw_unit_is_fighter(world, slot);
}

void rw_policy_apply(const rw_director *director, uint32_t side)
{
    rw_world *world = director->world;
    const rw_faction *faction = &director->scenario->factions[side];
    if (faction->policy == RW_POLICY_IDLE)
        return;

    rw_order_kind kind = rw_faction_idle_order(faction);
    rw_point goal = kind == RW_ORDER_ATTACK_MOVE ? director->state.goals[side] : (rw_point){0, 0};
    bool chooses = faction->policy >= RW_POLICY_CLOSEST;
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        const rw_unit *unit = &world->at.units[slot];

        /* One test, not several that are each hard to predict. */
        bool has_order = !chooses & (unit->order == kind) & rw_point_equal(unit->goal, goal);
        if ((unit->side != side) | has_order | !is_led(world, slot))
            continue;
        rw_command command = chooses ? choose_command(director, slot, (rw_policy)faction->policy)
                                     : (rw_command){kind, .target.point = goal};
        rw_unit_direct(world, slot, &command);
    }
}
