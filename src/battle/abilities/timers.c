#include "battle/abilities/timers.h"

static uint32_t key_of(const rw_ability *ability)
{
    bool is_shared = ability->price.scope != RW_SCOPE_ABILITY && ability->price.group;
    return is_shared ? ability->price.group | RW_TIMER_GROUP : ability->header.identity;
}

static uint32_t *first_timer(const rw_world *world, uint32_t slot, const rw_ability *ability)
{
    rw_unit *unit = &world->at.units[slot];
    return ability->price.scope == RW_SCOPE_SIDE ? &world->at.state->first_timers[unit->side]
                                                 : &unit->first_timer;
}

static uint32_t find(const rw_world *world, uint32_t slot, const rw_ability *ability)
{
    uint32_t key = key_of(ability);
    uint32_t timer = *first_timer(world, slot, ability);
    while (timer && world->at.timers[timer].key != key)
        timer = world->at.timers[timer].next;
    return timer;
}

static void recharge(const rw_world *world, const rw_price *price, rw_timer *timer)
{
    if (price->recharge > 0) {
        int64_t gained = (world->now - timer->charged_at) / price->recharge;
        timer->charged_at += gained * price->recharge;
        timer->charges = rw_fixed_saturate(timer->charges + gained * RW_FIXED_ONE);
    }
    if (timer->charges >= price->most_charges) {
        timer->charges = price->most_charges;
        timer->charged_at = world->now;
    }
}

rw_timer rw_timer_read(const rw_world *world, uint32_t slot, const rw_ability *ability)
{
    const rw_price *price = &ability->price;
    uint32_t stored = find(world, slot, ability);
    rw_time arrival = (rw_time)world->at.units[slot].arrival_tick * RW_FIXED_ONE;
    rw_timer timer = {
        .ready_at = arrival + price->first_cooldown,
        .charged_at = arrival,
        .key = key_of(ability),
        .charges = price->first_charges,
    };
    if (stored)
        timer = world->at.timers[stored];
    if (price->most_charges > 0)
        recharge(world, price, &timer);
    return timer;
}

void rw_timer_write(rw_world *world, uint32_t slot, const rw_ability *ability, rw_timer timer)
{
    uint32_t stored = find(world, slot, ability);
    if (stored) {
        timer.next = world->at.timers[stored].next;
    } else {
        stored = rw_pool_take(world, RW_POOL_TIMERS);
        if (!stored)
            return;
        uint32_t *first = first_timer(world, slot, ability);
        timer.next = *first;
        *first = stored;
    }
    world->at.timers[stored] = timer;
}

void rw_timers_clear(rw_world *world, uint32_t slot)
{
    uint32_t *first = &world->at.units[slot].first_timer;
    for (; *first; *first = world->at.timers[*first].next)
        rw_pool_give_back(world, RW_POOL_TIMERS, *first);
}
