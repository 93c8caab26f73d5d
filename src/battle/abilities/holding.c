#include "battle/abilities/holding.h"

#include "battle/abilities/errands.h"
#include "battle/abilities/transports.h"
#include "battle/effects/effects.h"
#include "battle/effects/modifications.h"
#include "battle/units/movement.h"
#include "battle/units/senses.h"
#include "battle/units/weapons.h"

static uint32_t *link_to(rw_world *world, uint32_t holder, uint32_t slot)
{
    uint32_t *link = &world->at.units[holder].first_held;
    while (*link != slot)
        link = &world->at.units[*link].next_held;
    return link;
}

void rw_unit_hold(rw_world *world, uint32_t holder, uint32_t slot, rw_held_as held_as)
{
    *link_to(world, holder, 0) = slot;
    world->at.units[slot].holder = holder;
    world->at.units[slot].held_as = held_as;
    rw_unit_refresh(world, slot);
}

void rw_unit_let_go(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    *link_to(world, unit->holder, slot) = unit->next_held;
    rw_unit_wake_by(world, unit->holder, world->tick);
    unit->holder = 0;
    unit->held_as = RW_HELD_AS_NOTHING;
    unit->next_held = 0;
    unit->is_inside = false;
    rw_unit_refresh(world, slot);
}

void rw_unit_go_inside(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    unit->is_inside = true;
    rw_unit_halt(world, slot);
    rw_weapons_stand_down(world, slot);
    rw_unit_move_to(world, slot, world->at.positions[unit->holder]);
    rw_held_follow(world, unit->holder);
    rw_unit_refresh(world, slot);
    rw_errands_cancel(world, slot, INT32_MAX, true);
}

void rw_unit_come_outside(rw_world *world, uint32_t slot, rw_point position)
{
    world->at.units[slot].is_inside = false;
    rw_unit_halt(world, slot);
    rw_unit_move_to(world, slot, position);
    rw_unit_refresh(world, slot);
}

int32_t rw_held_count(const rw_world *world, uint32_t holder, rw_held_as held_as)
{
    int32_t count = 0;
    RW_EACH_HELD (held, world, holder)
        count += world->at.units[held].held_as == held_as;
    return count;
}

void rw_held_follow(rw_world *world, uint32_t holder)
{
    RW_EACH_HELD (held, world, holder) {
        if (!world->at.units[held].is_inside)
            continue;
        world->at.positions[held] = world->at.positions[holder];
        world->at.velocities[held] = world->at.velocities[holder];
        rw_held_follow(world, held);
    }
}

uint32_t rw_held_first(const rw_world *world, uint32_t holder, rw_held_as held_as)
{
    RW_EACH_HELD (held, world, holder) {
        if (world->at.units[held].held_as == held_as)
            return held;
    }
    return 0;
}

static void kill_held(rw_world *world, uint32_t holder, rw_held_as held_as)
{
    for (uint32_t held; (held = rw_held_first(world, holder, held_as));) {
        rw_unit_kill(world, held, NULL);
        rw_unit_let_go(world, held);
    }
}

void rw_holder_review(rw_world *world, uint32_t holder, const rw_unit_type *old)
{
    const rw_unit_type *type = rw_unit_type_of(world, holder);
    bool is_alive = rw_unit_is_alive(world, holder);
    if (!is_alive && old->magazine) {
        uint32_t on_death = old->magazine->ability->magazine.on_death;
        rw_held_effect each = {.inside = on_death, .outside = on_death};
        rw_context context = {.units = {holder, holder, holder, holder},
                              .armament = old->magazine->number};
        rw_each_held_run(world, &each, RW_HELD_AS_AMMUNITION, &context);
    }
    if (!is_alive || !type->magazine)
        kill_held(world, holder, RW_HELD_AS_AMMUNITION);
    if (is_alive && type->transport)
        return;

    if (old->transport && (is_alive || !old->transport->ability->transport.cargo_dies)) {
        rw_context context = {.units = {holder, holder, holder, holder},
                              .armament = old->transport->number};
        rw_transport_unload_all(world, &old->transport->ability->transport, &context);
    }
    kill_held(world, holder, RW_HELD_AS_PASSENGER);
}

/* They are listed first, because each effect may change what is held. */
bool rw_each_held_run(rw_world *world, const rw_held_effect *effect, rw_held_as held_as,
                      const rw_context *context)
{
    uint32_t base = world->candidates.count;
    uint32_t holder = rw_context_unit(world, context, effect->holder);
    RW_EACH_HELD (held, world, holder) {
        bool is_wanted =
            world->at.units[held].held_as == held_as &&
            rw_unit_passes(world, effect->filter, context->units[RW_ROLE_CASTER], held);
        if (is_wanted && RW_PUSH(&world->arena, &world->candidates, ((rw_candidate){.slot = held})))
            rw_unit_retain(world, held);
    }

    uint32_t end = world->candidates.count;
    int32_t wanted = effect->at_most > 0 ? effect->at_most : INT32_MAX;
    for (uint32_t i = base; i < end; i++) {
        uint32_t held = world->candidates.items[i].slot;
        rw_context aimed =
            rw_context_aimed_at(context, (rw_place){held, world->at.positions[held]});
        uint32_t id = world->at.units[held].is_inside ? effect->inside : effect->outside;
        if (wanted > 0)
            wanted -= rw_effect_run(world, id, &aimed);
        rw_unit_release(world, held);
    }
    world->candidates.count = base;
    return holder != 0;
}
