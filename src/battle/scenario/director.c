#include "battle/scenario/director.h"

#include "battle/abilities/readiness.h"
#include "battle/scenario/policies.h"
#include "battle/world/trace.h"

rw_order_kind rw_faction_idle_order(const rw_faction *faction)
{
    switch (faction->policy) {
    case RW_POLICY_IDLE:
    case RW_POLICY_CLOSEST:
        return RW_ORDER_STOP;
    case RW_POLICY_ATTACK_MOVE:
        return RW_ORDER_ATTACK_MOVE;
    case RW_POLICY_HOLD:
        return RW_ORDER_HOLD;
    default:
        return RW_ORDER_FIGHT;
    }
}

void rw_director_start(rw_director *director)
{
    const rw_faction *factions = director->scenario->factions;
    director->state.steps = 0;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        rw_point goal = rw_coordinates_or(factions[side].goal, factions[1 - side].army.places[0]);
        if (factions[side].goal_to.count > 0) {
            rw_point line =
                rw_point_subtract(rw_coordinates_or(factions[side].goal_to, goal), goal);
            rw_fixed share = rw_random_between(rw_world_random(director->world), 0, RW_FIXED_ONE);
            goal = rw_point_add(goal, rw_point_scale(line, share));
        }
        director->state.goals[side] = goal;
    }
}

static bool is_addressed(const rw_timed_order *order, const rw_member *member, uint32_t number)
{
    bool is_listed = order->numbers.count == 0 || rw_ids_hold(order->numbers, number);
    return is_listed && (!order->unit || order->unit == member->unit);
}

/* The nearest living member of an army that is such a unit, or 0. */
static uint32_t nearest_named(const rw_director *director, uint32_t slot, uint32_t side,
                              uint32_t unit)
{
    const rw_world *world = director->world;
    const rw_faction *faction = &director->scenario->factions[side];
    uint32_t nearest = 0;
    for (uint32_t i = 0; i < faction->members.count; i++) {
        uint32_t other =
            faction->members.items[i].unit == unit ? rw_member_slot(world, side, i) : 0;
        if (other && other != slot &&
            (!nearest || rw_units_distance_squared(world, slot, other) <
                             rw_units_distance_squared(world, slot, nearest)))
            nearest = other;
    }
    return nearest;
}

static rw_place place_of(const rw_world *world, uint32_t slot)
{
    return (rw_place){slot, world->at.positions[slot]};
}

/* A target is looked for among the enemy, and then among allies. */
static void use_ability(rw_director *director, uint32_t slot, const rw_timed_order *timed)
{
    rw_world *world = director->world;
    uint32_t identity = world->rules->abilities.items[timed->ability].header.identity;
    rw_command command = {RW_ORDER_ABILITY, rw_unit_find_ability(world, slot, identity, 0)};
    command.target = place_of(world, slot);
    if (timed->to.count > 0)
        command.target = (rw_place){0, rw_coordinates_or(timed->to, command.target.point)};
    if (!timed->target) {
        rw_unit_direct(world, slot, &command);
        return;
    }

    uint32_t own_side = world->at.units[slot].side;
    const uint32_t sides[] = {1 - own_side, own_side};
    for (size_t i = 0; i < RW_COUNT_OF(sides); i++) {
        command.target = place_of(world, nearest_named(director, slot, sides[i], timed->target));
        if (command.target.unit && rw_unit_direct(world, slot, &command))
            return;
    }
}

static void give_order(rw_director *director, uint32_t slot, const rw_timed_order *timed)
{
    rw_world *world = director->world;
    uint32_t side = world->at.units[slot].side;
    bool resumes = timed->kind == RW_TIMED_RESUME;
    rw_command command = {resumes ? world->def.armies[side].idle_order
                                  : (rw_order_kind)timed->kind};
    command.target.point = rw_coordinates_or(timed->to, world->at.positions[slot]);
    if (command.kind == RW_ORDER_ATTACK) {
        uint32_t target = nearest_named(director, slot, 1 - side, timed->target);
        command.target = place_of(world, target ? target : rw_nearest_target(world, slot));
    }
    if (rw_unit_direct(world, slot, &command))
        world->at.units[slot].route.is_commanded = !resumes;
}

static void give_due_orders(rw_director *director, uint32_t side)
{
    const rw_faction *faction = &director->scenario->factions[side];
    RW_EACH (const rw_timed_order, order, faction->orders) {
        if (rw_tick_at(order->time) != director->world->tick)
            continue;
        for (uint32_t i = 0; i < faction->members.count; i++) {
            uint32_t slot = rw_member_slot(director->world, side, i);
            if (!slot || !is_addressed(order, &faction->members.items[i], i + 1))
                continue;
            if (order->kind == RW_ORDER_ABILITY)
                use_ability(director, slot, order);
            else
                give_order(director, slot, order);
        }
    }
}

void rw_director_lead(rw_director *director, uint32_t side)
{
    give_due_orders(director, side);
    rw_policy_apply(director, side);
}

/* The tick of the side's next timed order, if that comes before `end`. */
static int32_t next_order_tick(const rw_director *director, uint32_t side, int32_t end)
{
    RW_EACH (const rw_timed_order, order, director->scenario->factions[side].orders) {
        if (rw_tick_at(order->time) > director->world->tick)
            return rw_min(rw_tick_at(order->time), end);
    }
    return end;
}

static bool has_arms(rw_world *world, uint32_t side)
{
    RW_EACH (const uint32_t, slot, rw_roster_of(world, side)->slots) {
        if (rw_unit_is_alive(world, *slot) && rw_unit_type_of(world, *slot)->traits & RW_IS(ARMED))
            return true;
    }
    return false;
}

static void judge_arms(rw_world *world)
{
    const bool is_armed[RW_SIDE_COUNT] = {has_arms(world, 0), has_arms(world, 1)};
    if (is_armed[0] && is_armed[1])
        return;
    rw_outcome winner = is_armed[0] ? RW_OUTCOME_FIRST_WINS : RW_OUTCOME_SECOND_WINS;
    rw_world_conclude(world, is_armed[0] == is_armed[1] ? RW_OUTCOME_DRAW : winner,
                      RW_ENDING_DESTRUCTION);
}

rw_status rw_director_step(rw_director *director, const bool is_led[RW_SIDE_COUNT])
{
    rw_world *world = director->world;
    int32_t end = world->tick + director->step_ticks;
    for (;;) {
        int32_t pause = end;
        for (uint32_t side = 0; side < RW_SIDE_COUNT; side++)
            pause = is_led[side] ? next_order_tick(director, side, pause) : pause;
        rw_status status = rw_world_step(world, (uint32_t)(pause - world->tick));
        if (status != RW_OK)
            return status;
        if (pause == end || world->at.state->outcome)
            break;
        rw_trace_continue(world->trace);
        for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
            if (is_led[side])
                give_due_orders(director, side);
        }
    }

    director->state.steps++;
    if (!world->at.state->outcome && director->scenario->victory == RW_VICTORY_DISARMAMENT)
        judge_arms(world);
    if (!world->at.state->outcome && director->state.steps >= director->step_limit)
        rw_world_conclude(world, RW_OUTCOME_DRAW, RW_ENDING_TIME_LIMIT);
    return RW_OK;
}
