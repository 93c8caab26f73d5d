#include "battle/effects/behaviors.h"

#include "battle/abilities/channels.h"
#include "battle/effects/effects.h"
#include "battle/effects/formulas.h"
#include "battle/effects/marks.h"
#include "battle/effects/modifications.h"
#include "battle/effects/sorts.h"
#include "battle/effects/validators.h"
#include "battle/world/trace.h"

static uint32_t carrier_of(const rw_buff *buff)
{
    return buff->context.units[RW_ROLE_TARGET];
}

static bool matches(const rw_world *world, const rw_buff *buff, rw_buff_query query)
{
    return rw_buff_behavior(world, buff)->header.identity ==
               world->rules->behaviors.items[query.behavior].header.identity &&
           (buff->is_active || !query.is_active_only) &&
           (!query.caster || buff->context.units[RW_ROLE_CASTER] == query.caster);
}

uint32_t rw_buff_find(const rw_world *world, rw_buff_query query)
{
    const rw_buff *found = NULL;
    RW_EACH_BUFF (buff, world, query.unit) {
        if (matches(world, buff, query) && (!found || buff->expires_at < found->expires_at))
            found = buff;
    }
    return found ? (uint32_t)(found - world->at.buffs) : 0;
}

int64_t rw_buffs_count(const rw_world *world, rw_buff_query query)
{
    int64_t stacks = 0;
    RW_EACH_BUFF (buff, world, query.unit)
        stacks += matches(world, buff, query) ? buff->stacks : 0;
    return stacks;
}

static bool is_frozen(const rw_buff *buff, const rw_behavior *behavior)
{
    return !buff->is_active && behavior->is_enabled && !behavior->ages_while_suspended &&
           buff->expires_at < RW_TIME_NEVER;
}

/* A buff with validators or a channel is looked at in every tick. */
static void schedule(rw_world *world, uint32_t slot)
{
    const rw_buff *buff = &world->at.buffs[slot];
    const rw_behavior *behavior = rw_buff_behavior(world, buff);
    int32_t wake = rw_min(rw_tick_at(buff->expires_at), rw_tick_at(buff->period_at));
    if (behavior->active_while.count + behavior->lasts_while.count > 0 || behavior->is_channeled ||
        is_frozen(buff, behavior))
        wake = world->tick + 1;
    world->at.wakes[RW_POOL_BUFFS][slot] = wake;
}

static rw_time on_its_clock(const rw_world *world, const rw_buff *buff, rw_time length)
{
    return rw_context_time(world, &buff->context, rw_buff_behavior(world, buff)->clock, length);
}

/* 0 is for ever, so a duration that formulas or chance take down to nothing is one tick. */
static rw_time draw_duration(rw_world *world, const rw_application *application,
                             const rw_context *context)
{
    const rw_behavior *behavior = &world->rules->behaviors.items[application->behavior];
    if (application->is_exact)
        return application->duration;
    if (application->duration < 0 && behavior->is_endless)
        return 0;
    rw_time duration = application->duration >= 0 ? application->duration : behavior->duration;
    rw_time shortest = duration > 0 ? RW_FIXED_ONE : 0;
    if (application->duration < 0 && behavior->duration_formulas.count > 0) {
        int32_t rate = world->rules->settings.ticks_per_second;
        rw_fixed seconds = (rw_fixed)rw_divide_rounded(duration, rate);
        duration =
            (rw_time)rw_formulas_apply(world, seconds, behavior->duration_formulas, context) * rate;
    }
    duration += rw_random_between(rw_world_random(world), behavior->extra_duration_min,
                                  behavior->extra_duration_max);
    return duration > 0 ? duration : shortest;
}

static void start_clock(const rw_world *world, rw_buff *buff, rw_time from, rw_time duration)
{
    rw_time end = from + on_its_clock(world, buff, duration);
    buff->expires_at = duration > 0 && end < RW_TIME_NEVER ? end : RW_TIME_NEVER;
}

static bool is_suspended(const rw_world *world, const rw_buff *buff)
{
    uint32_t identity = rw_buff_behavior(world, buff)->header.identity;
    RW_EACH_BUFF (other, world, carrier_of(buff)) {
        if (other != buff && other->is_active &&
            rw_ids_hold(rw_buff_behavior(world, other)->suspended, identity))
            return true;
    }
    return false;
}

static bool is_active(rw_world *world, const rw_buff *buff)
{
    const rw_behavior *behavior = rw_buff_behavior(world, buff);
    return behavior->is_enabled && !is_suspended(world, buff) &&
           rw_validators_pass(world, behavior->active_while, &buff->context);
}

static void review_all(rw_world *world, uint32_t unit)
{
    RW_EACH_BUFF (buff, world, unit) {
        int32_t *wake = &world->at.wakes[RW_POOL_BUFFS][buff - world->at.buffs];
        *wake = rw_min(*wake, world->tick + 1);
    }
}

/* Brings the ledger and the carrier into line with a buff. The block may move. */
static void book(rw_world *world, rw_buff buff, int32_t stacks)
{
    const rw_behavior *behavior = rw_buff_behavior(world, &buff);
    if (behavior->suspended.count > 0)
        review_all(world, carrier_of(&buff));
    if (behavior->modifies_unit) {
        rw_modifiers_book(world, carrier_of(&buff), buff.serial, behavior, stacks);
        rw_unit_refresh(world, carrier_of(&buff));
    }
}

static void set_active(rw_world *world, uint32_t slot, bool active)
{
    rw_buff *buff = &world->at.buffs[slot];
    buff->is_active = active;
    if (active)
        rw_world_tally(world, rw_buff_behavior(world, buff)->header.gaps);
    book(world, *buff, active ? buff->stacks : 0);
}

static uint32_t *link_to(rw_world *world, uint32_t unit, uint32_t slot)
{
    uint32_t *link = &world->at.units[unit].first_buff;
    while (*link != slot)
        link = &world->at.buffs[*link].next;
    return link;
}

static bool add(rw_world *world, const rw_application *application, int32_t stacks,
                const rw_context *applier)
{
    uint32_t slot = rw_pool_take(world, RW_POOL_BUFFS);
    if (!slot)
        return false;

    const rw_behavior *behavior = &world->rules->behaviors.items[application->behavior];
    uint32_t unit = application->unit;
    rw_context context = rw_context_aimed_at(applier, (rw_place){unit, {0, 0}});
    context.units[RW_ROLE_SOURCE] = unit;
    if (world->trace) {
        rw_trace_event(world, (rw_happening){RW_EVENT_GAIN, context.units[RW_ROLE_CASTER], unit,
                                             behavior->header.name, .cause = context.cause});
        context.cause = rw_trace_cause(world, context.cause, behavior->header.name, false);
    }

    bool is_periodic = behavior->on_period && behavior->period_count > 0;
    rw_buff *buff = &world->at.buffs[slot];
    *buff = (rw_buff){
        .context = context,
        .behavior = application->behavior,
        .serial = ++world->at.state->serial,
        .stacks = stacks,
        .periods_left = behavior->period_count,
        .channel = behavior->is_channeled ? rw_channel_of(world, &context) : 0,
    };
    start_clock(world, buff, world->now, draw_duration(world, application, applier));
    buff->period_at =
        is_periodic ? world->now + on_its_clock(world, buff, behavior->period) : RW_TIME_NEVER;
    if (behavior->holds_channel)
        rw_channel_hold(world, &context, buff->channel, 1);
    rw_context_retain(world, &context);
    *link_to(world, unit, 0) = slot;
    schedule(world, slot);
    if (is_active(world, buff)) {
        set_active(world, slot, true);
        rw_effect_run_held(world, behavior->on_start, context);
    }
    return true;
}

static void restart(rw_world *world, rw_buff *buff, rw_time duration)
{
    bool extends = rw_buff_behavior(world, buff)->extends;
    start_clock(world, buff, extends ? buff->expires_at : world->now, duration);
    int32_t *wake = &world->at.wakes[RW_POOL_BUFFS][buff - world->at.buffs];
    *wake = rw_min(*wake, rw_tick_at(buff->expires_at));
}

static void restart_all(rw_world *world, rw_buff_query query, rw_time duration)
{
    RW_EACH_BUFF (buff, world, query.unit) {
        if (matches(world, buff, query))
            restart(world, buff, duration);
    }
}

bool rw_buff_apply(rw_world *world, const rw_application *application, const rw_context *context)
{
    const rw_behavior *behavior = &world->rules->behaviors.items[application->behavior];
    if (application->behavior == 0 || application->stacks == 0 ||
        !rw_unit_is_alive(world, application->unit))
        return false;

    rw_buff_query query = {application->unit, application->behavior, 0};
    if (behavior->refreshes_all)
        restart_all(world, query, draw_duration(world, application, context));
    int64_t room = rw_max(behavior->max_stacks, 1) - rw_buffs_count(world, query);
    if (behavior->max_stacks_per_caster > 0) {
        rw_buff_query own = {query.unit, query.behavior, context->units[RW_ROLE_CASTER]};
        int64_t own_room = behavior->max_stacks_per_caster - rw_buffs_count(world, own);
        if (own_room <= room) {
            room = own_room;
            query = own;
        }
    }
    if (room > 0)
        return add(world, application, rw_min(application->stacks, (int32_t)room), context);

    uint32_t slot = rw_buff_find(world, query);
    rw_buff *buff = &world->at.buffs[slot];
    if (!behavior->refreshes_all)
        restart(world, buff, draw_duration(world, application, context));
    if (world->trace)
        buff->context.cause = rw_trace_cause(world, context->cause, behavior->header.name, false);
    rw_effect_run_held(world, behavior->on_refresh, buff->context);
    return true;
}

/* The buff is gone before its last effects run, so that they may apply it afresh. */
static void finish(rw_world *world, uint32_t slot, bool has_expired)
{
    rw_buff buff = world->at.buffs[slot];
    const rw_behavior *behavior = rw_buff_behavior(world, &buff);
    uint32_t unit = carrier_of(&buff);
    *link_to(world, unit, slot) = buff.next;
    rw_pool_give_back(world, RW_POOL_BUFFS, slot);
    rw_marks_clear(world, buff.first_mark);

    if (behavior->holds_channel)
        rw_channel_hold(world, &buff.context, buff.channel, -1);
    if (buff.is_active)
        book(world, buff, 0);
    if (world->trace && rw_unit_is_alive(world, unit))
        rw_trace_event(world,
                       (rw_happening){RW_EVENT_LOSE, 0, unit, .name = behavior->header.name});
    if (buff.is_active && has_expired)
        rw_effect_run(world, behavior->on_expire, &buff.context);
    if (buff.is_active)
        rw_effect_run(world, behavior->on_end, &buff.context);
    rw_context_release(world, &buff.context);
}

void rw_buff_end(rw_world *world, uint32_t slot)
{
    finish(world, slot, false);
}

static void take_stacks(rw_world *world, uint32_t slot, int32_t stacks)
{
    rw_buff *buff = &world->at.buffs[slot];
    if (stacks == buff->stacks) {
        rw_buff_end(world, slot);
        return;
    }
    buff->stacks -= stacks;
    book(world, *buff, buff->is_active ? buff->stacks : 0);
}

void rw_buffs_remove(rw_world *world, rw_buff_query query, int32_t stacks)
{
    /* Counting first means that stacks which on_end applies afresh cannot keep this going. */
    int64_t present = rw_buffs_count(world, query);
    int32_t left = present < stacks ? (int32_t)present : stacks;
    for (uint32_t slot; left > 0 && (slot = rw_buff_find(world, query));) {
        int32_t removed = rw_min(left, world->at.buffs[slot].stacks);
        left -= removed;
        take_stacks(world, slot, removed);
    }
}

/* As its own clock counts it. 0 is for ever. */
static rw_fixed duration_left(const rw_world *world, const rw_buff *buff)
{
    if (buff->expires_at >= RW_TIME_NEVER)
        return 0;
    uint32_t keeper = rw_context_timekeeper(&buff->context, rw_buff_behavior(world, buff)->clock);
    rw_fixed scale = keeper ? world->at.units[keeper].time_scale : RW_FIXED_ONE;
    return rw_max(1, rw_fixed_multiply(rw_fixed_saturate(buff->expires_at - world->now), scale));
}

static bool pass_on(rw_world *world, uint32_t slot, int32_t stacks, uint32_t to, bool copies)
{
    rw_buff buff = world->at.buffs[slot];
    rw_application application = {buff.behavior, to, stacks, duration_left(world, &buff),
                                  .is_exact = true};
    rw_context_retain(world, &buff.context);
    if (!copies)
        take_stacks(world, slot, stacks);
    bool has_arrived = rw_buff_apply(world, &application, &buff.context);
    rw_context_release(world, &buff.context);
    return has_arrived;
}

/* The buffs are listed first, because passing one on may add or end others. */
bool rw_buffs_transfer(rw_world *world, rw_buff_query query, int32_t stacks, uint32_t to,
                       bool copies)
{
    uint32_t base = world->candidates.count;
    RW_EACH_BUFF (buff, world, query.unit) {
        rw_candidate listed = {buff->expires_at, buff->serial, (uint32_t)(buff - world->at.buffs)};
        if (matches(world, buff, query))
            RW_PUSH(&world->arena, &world->candidates, listed);
    }
    uint32_t end = world->candidates.count;
    rw_candidates_sort(world, base, (rw_ids){0}, NULL);

    bool has_arrived = false;
    for (uint32_t i = base; i < end && stacks > 0; i++) {
        rw_buff_handle handle = {world->candidates.items[i].slot, world->candidates.items[i].rank};
        if (!rw_buff_exists(world, handle))
            continue;
        int32_t passed = rw_min(stacks, world->at.buffs[handle.slot].stacks);
        stacks -= passed;
        has_arrived |= pass_on(world, handle.slot, passed, to, copies);
    }
    world->candidates.count = base;
    return has_arrived;
}

void rw_buffs_end_all(rw_world *world, uint32_t unit)
{
    while (world->at.units[unit].first_buff)
        rw_buff_end(world, world->at.units[unit].first_buff);
}

/* The oldest buff of the unit that is newer than `serial`, or NULL. */
static const rw_buff *buff_after(const rw_world *world, uint32_t unit, uint32_t serial)
{
    RW_EACH_BUFF (buff, world, unit) {
        if (buff->serial > serial)
            return buff;
    }
    return NULL;
}

void rw_buffs_run_death_effects(rw_world *world, uint32_t unit)
{
    uint32_t serial = 0;
    for (const rw_buff *buff; (buff = buff_after(world, unit, serial));) {
        const rw_behavior *behavior = rw_buff_behavior(world, buff);
        serial = buff->serial;
        if (buff->is_active && behavior->on_death &&
            rw_random_chance(rw_world_random(world), behavior->death_chance))
            rw_effect_run_held(world, behavior->on_death, buff->context);
    }
}

static void run_period(rw_world *world, rw_buff_handle handle)
{
    rw_buff *buff = &world->at.buffs[handle.slot];
    const rw_behavior *behavior = rw_buff_behavior(world, buff);
    if (buff->is_active && buff->periods_left != INT32_MAX)
        buff->periods_left--;
    rw_time period = on_its_clock(world, buff, behavior->period);
    buff->period_at = period > 0 ? buff->period_at + period : world->now + RW_FIXED_ONE;
    if (buff->periods_left == 0)
        buff->period_at = RW_TIME_NEVER;

    int32_t runs = buff->is_active ? buff->stacks : 0;
    for (int32_t i = 0; i < runs && world->effect_budget >= 0 && rw_buff_exists(world, handle); i++)
        rw_effect_run_held(world, behavior->on_period, world->at.buffs[handle.slot].context);
}

void rw_buff_wake(rw_world *world, uint32_t slot)
{
    rw_buff *buff = &world->at.buffs[slot];
    rw_buff_handle handle = {slot, buff->serial};
    const rw_behavior *behavior = rw_buff_behavior(world, buff);
    if ((behavior->is_channeled && rw_channel_is_broken(world, &buff->context, buff->channel)) ||
        !rw_validators_pass(world, behavior->lasts_while, &buff->context)) {
        rw_buff_end(world, slot);
        return;
    }
    if (is_frozen(buff, behavior))
        buff->expires_at += RW_FIXED_ONE;
    if (is_active(world, buff) != buff->is_active)
        set_active(world, slot, !buff->is_active);
    buff = &world->at.buffs[slot];

    while (buff->period_at <= world->now && buff->period_at <= buff->expires_at) {
        run_period(world, handle);
        if (!rw_buff_exists(world, handle))
            return;
        buff = &world->at.buffs[slot];
    }
    if (buff->expires_at <= world->now)
        finish(world, slot, true);
    else
        schedule(world, slot);
}
