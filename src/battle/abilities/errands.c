#include "battle/abilities/errands.h"

#include "battle/abilities/casting.h"
#include "battle/abilities/readiness.h"
#include "battle/units/conduct.h"
#include "battle/units/targeting.h"

enum {
    /* Errands that take no time could otherwise order each other for ever. */
    ERRANDS_PER_WAKING = 16,
};

static bool has_off_switch(const rw_ability *ability)
{
    return ability->header.tag == RW_ABILITY_TOGGLE || ability->header.tag == RW_ABILITY_TRANSPORT;
}

static bool is_morph_under_way(const rw_world *world, const rw_errand *errand)
{
    const rw_ability *ability = rw_errand_ability(world, errand);
    return ability && ability->header.tag == RW_ABILITY_MORPH && errand->stage != RW_STAGE_APPROACH;
}

bool rw_unit_is_morphing(const rw_world *world, uint32_t slot)
{
    RW_EACH_ERRAND (errand, world, slot) {
        if (is_morph_under_way(world, errand))
            return true;
    }
    return false;
}

/* 0 if the unit is not going to use the ability, or can no longer call that off. */
static uint32_t errand_to_call_off(const rw_world *world, uint32_t slot,
                                   const rw_armament *armament)
{
    uint32_t errand = world->at.units[slot].first_errand;
    while (errand && world->at.errands[errand].armament != armament->number)
        errand = world->at.errands[errand].next;
    return is_morph_under_way(world, &world->at.errands[errand]) ? 0 : errand;
}

bool rw_unit_can_obey(rw_world *world, uint32_t slot, const rw_command *command)
{
    if (!rw_unit_is_fighter(world, slot))
        return false;
    if (command->kind == RW_ORDER_ATTACK)
        return rw_unit_can_be_ordered_at(world, slot, command->target.unit);
    if (command->kind != RW_ORDER_ABILITY)
        return true;
    if (!command->armament)
        return false;

    const rw_ability *ability = command->armament->ability;
    if (command->turns_off)
        return has_off_switch(ability) ? rw_ability_is_enabled(world, slot, ability)
                                       : errand_to_call_off(world, slot, command->armament) != 0;
    rw_place target = rw_ability_target(world, slot, ability, command->target);
    return rw_ability_is_ready(world, slot, command->armament) &&
           rw_ability_accepts(world, slot, command->armament, target);
}

bool rw_errand_is_uninterruptible(const rw_world *world, const rw_errand *errand)
{
    const rw_ability *ability = rw_errand_ability(world, errand);
    return is_morph_under_way(world, errand) ||
           (ability && ability->uninterruptible & RW_BIT(errand->stage));
}

void rw_errand_drop(rw_world *world, uint32_t slot, uint32_t errand)
{
    rw_unit *unit = &world->at.units[slot];
    uint32_t *link = &unit->first_errand;
    while (*link != errand)
        link = &world->at.errands[*link].next;

    const rw_errand *dropped = &world->at.errands[errand];
    *link = dropped->next;
    if (unit->channel == dropped->serial)
        unit->channel = 0;
    rw_pool_give_back(world, RW_POOL_ERRANDS, errand);
    rw_unit_release(world, dropped->target);
    rw_frame_release(world, dropped->frame);
}

void rw_errands_cancel(rw_world *world, uint32_t slot, int32_t count, bool forces)
{
    /* Errands that the cancelling itself gives rise to are left alone. */
    uint32_t newest = world->at.state->serial;
    for (; count > 0; count--) {
        uint32_t errand = world->at.units[slot].first_errand;
        while (errand) {
            const rw_errand *each = &world->at.errands[errand];
            if (each->serial <= newest && (forces || !rw_errand_is_uninterruptible(world, each)))
                break;
            errand = each->next;
        }
        if (!errand)
            return;
        rw_cast_give_up(world, slot, errand);
        rw_unit_wake_by(world, slot, world->tick);
    }
}

static void enqueue(rw_world *world, uint32_t slot, const rw_command *command)
{
    uint32_t errand = rw_pool_take(world, RW_POOL_ERRANDS);
    if (!errand)
        return;
    uint32_t *link = &world->at.units[slot].first_errand;
    while (*link && command->timing != RW_TIMING_PREEMPT)
        link = &world->at.errands[*link].next;

    world->at.errands[errand] = (rw_errand){
        .point = command->target.point,
        .next = *link,
        .kind = command->kind,
        .armament = command->armament ? command->armament->number : 0,
        .target = command->target.unit,
        .serial = ++world->at.state->serial,
        .turns_off = command->turns_off,
        .is_own_idea = command->is_own_idea,
        .is_waiting = command->timing == RW_TIMING_QUEUE,
    };
    *link = errand;
    rw_unit_retain(world, command->target.unit);
    rw_unit_wake_by(world, slot, world->tick);
}

static bool is_in_hand(const rw_world *world, uint32_t slot, const rw_command *command)
{
    const rw_errand *errand = rw_first_errand(world, slot);
    bool has_same_target = errand->target == command->target.unit &&
                           (errand->target || rw_point_equal(errand->point, command->target.point));
    return world->at.units[slot].first_errand && errand->armament == command->armament->number &&
           errand->turns_off == command->turns_off && has_same_target;
}

static void command_ability(rw_world *world, uint32_t slot, rw_command command)
{
    const rw_ability *ability = command.armament->ability;
    if (command.turns_off && !has_off_switch(ability)) {
        uint32_t errand = errand_to_call_off(world, slot, command.armament);
        if (errand)
            rw_cast_give_up(world, slot, errand);
        rw_unit_wake_by(world, slot, world->tick);
        return;
    }

    command.target = rw_ability_target(world, slot, ability, command.target);
    if (command.timing != RW_TIMING_QUEUE && rw_cast_at_once(world, slot, &command))
        return;
    if (command.timing == RW_TIMING_REPLACE) {
        if (is_in_hand(world, slot, &command))
            return;
        rw_errands_cancel(world, slot, INT32_MAX, false);
    }
    if (!rw_unit_is_alive(world, slot))
        return;

    /* A morph is under way before the rest of an effect tree can stun the unit. */
    bool is_next = !world->at.units[slot].first_errand;
    enqueue(world, slot, &command);
    if (ability->header.tag == RW_ABILITY_MORPH && is_next && world->at.units[slot].first_errand &&
        rw_unit_is_free(world, slot))
        rw_cast_advance(world, slot);
}

void rw_unit_command(rw_world *world, uint32_t slot, const rw_command *command)
{
    if (command->kind == RW_ORDER_ABILITY) {
        command_ability(world, slot, *command);
        return;
    }
    if (command->timing == RW_TIMING_REPLACE && world->at.units[slot].first_errand) {
        /* Giving up a cast runs effects, which may kill the target or hide it. */
        rw_errands_cancel(world, slot, INT32_MAX, false);
        if (!rw_unit_can_obey(world, slot, command))
            return;
    }
    if (!rw_unit_is_alive(world, slot))
        return;
    if (command->timing == RW_TIMING_QUEUE) {
        enqueue(world, slot, command);
    } else if (world->at.units[slot].first_errand) {
        world->at.units[slot].route.is_commanded = false;
        enqueue(world, slot, command);
    } else {
        rw_unit_take_order(world, slot, command->kind, command->target.point, command->target.unit);
    }
}

bool rw_unit_is_free(const rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    if (unit->order == RW_ORDER_ATTACK_MOVE)
        return unit->route.has_arrived;
    return unit->order != RW_ORDER_MOVE && unit->order != RW_ORDER_ATTACK;
}

static void start_plain_order(rw_world *world, uint32_t slot)
{
    rw_errand errand = *rw_first_errand(world, slot);
    rw_command command = {.kind = (rw_order_kind)errand.kind, .target.unit = errand.target};

    /* A timed order that had to wait for a cast still sets the policy aside. */
    rw_route *route = &world->at.units[slot].route;
    bool is_timed = route->is_commanded && !errand.is_waiting;
    if (rw_unit_can_obey(world, slot, &command)) {
        rw_unit_take_order(world, slot, command.kind, errand.point, errand.target);
        route->is_commanded |= is_timed;
    } else if (is_timed) {
        route->is_commanded = false;
    }
    rw_errand_drop(world, slot, world->at.units[slot].first_errand);
}

int32_t rw_errands_run(rw_world *world, uint32_t slot)
{
    for (int round = 0; round < ERRANDS_PER_WAKING; round++) {
        rw_errand *errand = rw_first_errand(world, slot);
        if (!world->at.units[slot].first_errand || !rw_unit_is_alive(world, slot) ||
            (errand->is_waiting && !rw_unit_is_free(world, slot)))
            return 0;
        if (errand->kind != RW_ORDER_ABILITY) {
            start_plain_order(world, slot);
            continue;
        }
        errand->is_waiting = false;
        int32_t wake = rw_cast_advance(world, slot);
        if (wake)
            return wake;
    }
    return world->tick + 1;
}
