#include "battle/effects/unit_effects.h"

#include "battle/abilities/morphing.h"
#include "battle/abilities/readiness.h"
#include "battle/abilities/timers.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/marks.h"
#include "battle/effects/modifications.h"
#include "battle/effects/orders.h"
#include "battle/units/vitals.h"

bool rw_apply_run(rw_world *world, const rw_behavior_effect *effect, const rw_context *context)
{
    uint32_t unit = rw_context_unit(world, context, effect->unit);
    if (!rw_unit_is_alive(world, unit))
        return false;
    rw_mark_leave(world, context, unit);
    rw_application application = {effect->behavior, unit, effect->count, effect->duration};
    return rw_buff_apply(world, &application, context);
}

bool rw_remove_run(rw_world *world, const rw_behavior_effect *effect, const rw_context *context)
{
    uint32_t unit = rw_context_unit(world, context, effect->unit);
    rw_buff_query query = {unit, effect->behavior,
                           rw_context_unit(world, context, effect->cast_by)};
    rw_buffs_remove(world, query, effect->count > 0 ? effect->count : INT32_MAX);
    return unit != 0;
}

bool rw_transfer_run(rw_world *world, const rw_transfer_effect *effect, const rw_context *context)
{
    uint32_t to = rw_context_unit(world, context, effect->to);
    rw_buff_query query = {rw_context_unit(world, context, effect->from), effect->behavior, 0};
    int32_t stacks = effect->count > 0 ? effect->count : INT32_MAX;
    return rw_unit_is_alive(world, to) &&
           rw_buffs_transfer(world, query, stacks, to, effect->copies);
}

bool rw_transform_run(rw_world *world, const rw_transform_effect *effect, const rw_context *context)
{
    uint32_t unit = rw_context_unit(world, context, effect->unit);
    rw_unit_become(world, unit, effect->into);
    return effect->into && rw_unit_is_fighter(world, unit);
}

static rw_time changed(const rw_world *world, rw_time ready_at, const rw_cooldown_change *change)
{
    return (ready_at > world->now && !change->replaces ? ready_at : world->now) + change->added;
}

static void change_cooldown(rw_world *world, uint32_t unit, const rw_cooldown_change *change)
{
    rw_buff *buff =
        &world->at.buffs[rw_buff_find(world, (rw_buff_query){unit, change->behavior, 0})];
    if (buff != world->at.buffs)
        buff->responds_at = changed(world, buff->responds_at, change);

    const rw_armament *armament = rw_unit_find_ability(world, unit, change->ability, 0);
    if (armament) {
        rw_timer timer = rw_timer_read(world, unit, armament->ability);
        timer.ready_at = changed(world, timer.ready_at, change);
        rw_timer_write(world, unit, armament->ability, timer);
    }
}

static void delay_weapons(rw_world *world, uint32_t slot, const rw_weapon_delay *delay)
{
    uint32_t changed_mounts = 0;
    RW_EACH (const rw_armament, armament, rw_unit_type_of(world, slot)->armaments) {
        const rw_weapon *weapon = armament->weapon;
        if ((delay->weapon && weapon->header.identity != delay->weapon) ||
            changed_mounts & RW_BIT(armament->mount))
            continue;
        rw_cooldown_change change = {
            .added = rw_fixed_add(delay->added, rw_fixed_multiply(weapon->period, delay->share)),
            .replaces = delay->replaces};
        rw_mount *mount = rw_unit_mount(world, slot, armament->mount);
        mount->ready_at = changed(world, mount->ready_at, &change);
        changed_mounts |= (uint32_t)RW_BIT(armament->mount);
        rw_unit_wake_by(world, slot, world->tick + 1);
    }
}

static void change_owner(rw_world *world, uint32_t slot, uint32_t side)
{
    rw_unit *unit = &world->at.units[slot];
    world->at.state->standing[unit->home_side] -= unit->is_counted;
    world->at.state->standing[side] += unit->is_counted;
    unit->home_side = side;
    rw_unit_refresh(world, slot);
}

static void change_bearing(rw_world *world, uint32_t slot, const rw_modify_effect *effect,
                           const rw_context *context)
{
    rw_unit *unit = &world->at.units[slot];
    if (!(effect->faces.role & RW_ROLE_NONE)) {
        rw_point offset = rw_point_subtract(rw_context_place(world, context, effect->faces).point,
                                            world->at.positions[slot]);
        unit->facing = rw_direction(offset, rw_length(offset), unit->facing);
    }
    if (!(effect->owner.role & RW_ROLE_NONE))
        change_owner(world, slot, rw_context_side(world, context, effect->owner));

    const rw_unit *model =
        &world->at.units[rw_context_unit(world, context, effect->copies_order_of)];
    if (model != unit && (model->order == RW_ORDER_MOVE || model->order == RW_ORDER_ATTACK_MOVE))
        rw_unit_send(world, slot,
                     &(rw_command){(rw_order_kind)model->order, .target.point = model->goal});
}

bool rw_modify_run(rw_world *world, const rw_modify_effect *effect, const rw_context *context)
{
    uint32_t unit = rw_context_unit(world, context, effect->unit);
    if (!rw_unit_is_alive(world, unit))
        return false;
    rw_mark_leave(world, context, unit);

    RW_EACH (const rw_amount, change, effect->changes)
        rw_vital_change(world, unit, change->word, change->value, context);
    RW_EACH (const rw_amount, share, effect->shares) {
        rw_fixed change =
            rw_fixed_multiply(rw_vital_maximum(world, unit, share->word), share->value);
        rw_vital_change(world, unit, share->word, change, context);
    }
    RW_EACH (const rw_cooldown_change, change, effect->cooldowns)
        change_cooldown(world, unit, change);
    RW_EACH (const rw_weapon_delay, delay, effect->weapon_delays)
        delay_weapons(world, unit, delay);
    if (rw_unit_is_fighter(world, unit))
        change_bearing(world, unit, effect, context);
    rw_effect_run(world, effect->then, context);
    return true;
}
