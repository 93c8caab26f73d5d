#include "battle/abilities/magazines.h"

#include "battle/abilities/holding.h"
#include "battle/abilities/readiness.h"
#include "battle/effects/effects.h"
#include "battle/units/conduct.h"
#include "battle/units/movement.h"
#include "battle/units/targeting.h"
#include "battle/units/weapons.h"

/* How near its holder ammunition must be to go in, or to stop beside it. */
#define DOCKING_GAP RW_FIXED(1)

static const rw_magazine *magazine_of(const rw_world *world, uint32_t holder)
{
    return &rw_unit_type_of(world, holder)->magazine->ability->magazine;
}

static void run_on(rw_world *world, uint32_t effect, uint32_t holder, uint32_t slot)
{
    rw_place target = {slot, world->at.positions[slot]};
    rw_effect_run_held(
        world, effect,
        rw_ability_context(holder, rw_unit_type_of(world, holder)->magazine, target));
}

static void build(rw_world *world, uint32_t holder)
{
    const rw_magazine *magazine = magazine_of(world, holder);
    rw_arrival arrival = {
        .unit_type = magazine->unit,
        .side = world->at.units[holder].side,
        .position = world->at.positions[holder],
        .facing = world->at.units[holder].facing,
        .is_accessory = true,
    };
    uint32_t slot = rw_unit_spawn(world, &arrival, holder, 0);
    if (!slot)
        return;
    rw_unit_hold(world, holder, slot, RW_HELD_AS_AMMUNITION);
    if (!magazine->stays_outside)
        rw_unit_go_inside(world, slot);
    rw_unit_start_behaviors(world, slot);
    run_on(world, magazine->on_create, holder, slot);
}

static bool can_build(const rw_world *world, uint32_t slot)
{
    /* Ammunition builds none of its own, so a magazine that holds its own type comes to an end. */
    return rw_unit_is_alive(world, slot) && rw_unit_type_of(world, slot)->magazine &&
           world->at.units[slot].held_as != RW_HELD_AS_AMMUNITION &&
           magazine_of(world, slot)->unit != 0 &&
           rw_held_count(world, slot, RW_HELD_AS_AMMUNITION) < magazine_of(world, slot)->capacity;
}

static bool may_build(rw_world *world, uint32_t slot)
{
    return rw_ability_meets_requirements(world, slot, rw_unit_type_of(world, slot)->magazine);
}

void rw_magazine_fill(rw_world *world, uint32_t slot)
{
    const rw_magazine *magazine = magazine_of(world, slot);
    rw_world_tally(world, rw_unit_type_of(world, slot)->magazine->ability->header.gaps);
    for (int32_t i = 0; i < rw_min(magazine->start, magazine->capacity); i++) {
        if (can_build(world, slot) && may_build(world, slot))
            build(world, slot);
    }
}

int32_t rw_magazine_tend(rw_world *world, uint32_t slot)
{
    int32_t *restock_tick = &world->at.units[slot].restock_tick;
    if (!can_build(world, slot) || !magazine_of(world, slot)->rebuilds) {
        *restock_tick = 0;
        return RW_NEVER;
    }
    if (!may_build(world, slot)) {
        *restock_tick = 0;
        return world->tick + world->stride_ticks;
    }
    if (*restock_tick == 0) {
        rw_time build_time = rw_unit_time(world, slot, magazine_of(world, slot)->build_time);
        *restock_tick = rw_max(world->tick + 1, rw_tick_at(world->now + build_time));
    }
    if (world->tick < *restock_tick)
        return *restock_tick;
    *restock_tick = 0;
    build(world, slot);
    return rw_magazine_tend(world, slot);
}

static bool is_within_leash(rw_world *world, uint32_t slot, uint32_t target)
{
    uint32_t holder = world->at.units[slot].holder;
    rw_fixed leash =
        rw_max(magazine_of(world, holder)->leash, rw_unit_type_of(world, holder)->reach);
    return rw_unit_is_alive(world, target) && !(world->at.traits[holder] & RW_HOLDS_FIRE) &&
           rw_gap_to(world, holder, (rw_place){.unit = target}) <= leash &&
           rw_unit_can_be_ordered_at(world, slot, target);
}

static int32_t go_home(rw_world *world, uint32_t slot)
{
    uint32_t holder = world->at.units[slot].holder;
    const rw_magazine *magazine = magazine_of(world, holder);
    int32_t wake = rw_unit_approach(world, slot, holder, DOCKING_GAP);
    if (wake)
        return wake;
    if (magazine->stays_outside)
        return world->tick + world->stride_ticks;
    rw_unit_go_inside(world, slot);
    run_on(world, magazine->on_return, holder, slot);
    return RW_NEVER;
}

int32_t rw_ammunition_escort(rw_world *world, uint32_t slot)
{
    uint32_t holder = world->at.units[slot].holder;
    uint32_t target = rw_unit_lead_mount(world, slot)->target;
    bool keeps_target = is_within_leash(world, slot, target);
    if (!keeps_target && magazine_of(world, holder)->retargets)
        target = rw_unit_lead_mount(world, holder)->target;

    rw_point nowhere = {0, 0};
    if (keeps_target || is_within_leash(world, slot, target)) {
        rw_unit_take_order(world, slot, RW_ORDER_ATTACK, nowhere, target);
        return 0;
    }
    rw_unit_take_order(world, slot, RW_ORDER_STOP, nowhere, 0);
    return go_home(world, slot);
}

bool rw_launch_run(rw_world *world, const rw_launch_effect *effect, const rw_context *context)
{
    uint32_t holder = rw_context_unit(world, context, effect->unit);
    uint32_t target = rw_context_unit(world, context, effect->at);
    RW_EACH_HELD (held, world, holder) {
        const rw_unit *unit = &world->at.units[held];
        if (unit->held_as != RW_HELD_AS_AMMUNITION || !unit->is_inside ||
            !is_within_leash(world, held, target))
            continue;
        rw_unit_come_outside(world, held, world->at.positions[holder]);
        rw_unit_take_order(world, held, RW_ORDER_ATTACK, (rw_point){0, 0}, target);
        run_on(world, magazine_of(world, holder)->on_launch, holder, held);
        return true;
    }
    return false;
}

bool rw_release_run(rw_world *world, const rw_launch_effect *effect, const rw_context *context)
{
    uint32_t slot = rw_context_unit(world, context, effect->unit);
    uint32_t holder = world->at.units[slot].holder;
    if (world->at.units[slot].held_as != RW_HELD_AS_AMMUNITION)
        return false;
    rw_unit_let_go(world, slot);
    run_on(world, magazine_of(world, holder)->on_release, holder, slot);
    return true;
}
