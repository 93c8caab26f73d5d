#include "battle/effects/persistents.h"

#include "battle/abilities/channels.h"
#include "battle/effects/effects.h"
#include "battle/effects/validators.h"

typedef enum stage {
    STAGE_STARTING,
    STAGE_REPEATING,
    STAGE_EXPIRING,
} stage;

static const rw_persistent_effect *persistent_of(const rw_world *world, const rw_task *task)
{
    return &world->rules->effects.items[task->effect].persistent;
}

static bool is_endless(const rw_persistent_effect *persistent)
{
    return persistent->is_endless || persistent->count == INT32_MAX;
}

static bool comes_from_ability(const rw_world *world, const rw_context *context)
{
    return world->rules->armaments.items[context->armament].ability != NULL;
}

static const rw_mount *channeling_mount(const rw_world *world, const rw_context *context)
{
    return rw_unit_mount(world, context->units[RW_ROLE_CASTER],
                         world->rules->armaments.items[context->armament].mount);
}

/* With an offset, the target is a bare point. */
static rw_context context_at(const rw_world *world, const rw_task *task, rw_point offset)
{
    if (rw_point_is_zero(offset))
        return task->context;
    rw_point place = rw_context_point(world, &task->context, RW_ROLE_TARGET);
    place = rw_point_confine(rw_point_add(place, rw_rotate(offset, task->facing)));
    return rw_context_aimed_at(&task->context, (rw_place){0, place});
}

/* Areas grow by the periods that are past. */
static bool run_at(rw_world *world, uint32_t effect, rw_context context, uint32_t periods_past)
{
    uint32_t outer_periods = world->periods_past;
    world->periods_past = periods_past;
    bool took_place = rw_effect_run_held(world, effect, context);
    world->periods_past = outer_periods;
    return took_place;
}

static void end(rw_world *world, uint32_t slot)
{
    rw_task task = world->at.tasks[slot];
    const rw_persistent_effect *persistent = persistent_of(world, &task);
    rw_pool_give_back(world, RW_POOL_TASKS, slot);
    if (persistent->is_channeled && comes_from_ability(world, &task.context))
        rw_channel_hold(world, &task.context, task.channel, -1);
    if (persistent->on_end)
        run_at(world, persistent->on_end, context_at(world, &task, persistent->end_offset),
               task.period);
    rw_context_release(world, &task.context);
}

static bool is_broken_off(const rw_world *world, const rw_task *task)
{
    const rw_persistent_effect *persistent = persistent_of(world, task);
    const rw_context *context = &task->context;
    uint32_t target = context->units[RW_ROLE_TARGET];
    if (is_endless(persistent) && target && world->at.units[target].is_gone)
        return true;
    if (!persistent->is_channeled)
        return false;
    if (comes_from_ability(world, context))
        return rw_channel_is_broken(world, context, task->channel);
    if (world->rules->armaments.items[context->armament].weapon->keeps_channeling &&
        !is_endless(persistent))
        return world->at.units[context->units[RW_ROLE_CASTER]].is_gone;
    return channeling_mount(world, context)->channel != task->channel;
}

/* The position in a list that this period uses. */
static uint32_t pick(rw_world *world, const rw_task *task, uint32_t count, bool is_random)
{
    if (count == 1)
        return 0;
    return is_random ? rw_random_below(rw_world_random(world), count) : task->period % count;
}

static void schedule(rw_world *world, rw_task *task)
{
    const rw_persistent_effect *persistent = persistent_of(world, task);
    if (!is_endless(persistent) && task->period >= (uint32_t)persistent->count) {
        task->stage = STAGE_EXPIRING;
        task->due +=
            rw_context_time(world, &task->context, persistent->clock, persistent->expire_delay);
        return;
    }
    uint32_t count = persistent->periods.count;
    rw_fixed wait =
        count ? persistent->periods.items[pick(world, task, count, persistent->random_period)] : 0;
    task->stage = STAGE_REPEATING;
    rw_time scaled = rw_context_time(world, &task->context, persistent->clock, wait);
    task->due += scaled == 0 && is_endless(persistent) ? RW_FIXED_ONE : scaled;
}

/* What the task does now. An effect of 0 does nothing. */
typedef struct deed {
    uint32_t effect;
    rw_point offset;
} deed;

static deed next_deed(rw_world *world, rw_task *task)
{
    const rw_persistent_effect *persistent = persistent_of(world, task);
    if (task->stage == STAGE_STARTING)
        return (deed){persistent->on_start, persistent->start_offset};
    if (task->stage == STAGE_EXPIRING)
        return (deed){persistent->on_expire, persistent->expire_offset};

    deed next = {0};
    if (persistent->effects.count > 0)
        next.effect =
            persistent->effects
                .items[pick(world, task, persistent->effects.count, persistent->random_effect)];
    if (persistent->offsets.count > 0)
        next.offset =
            persistent->offsets
                .items[pick(world, task, persistent->offsets.count, persistent->random_offset)];
    task->period++;
    return next;
}

/* Takes the step that is due, and says whether the task goes on. */
static bool advance(rw_world *world, uint32_t slot)
{
    rw_task *task = &world->at.tasks[slot];
    uint32_t lasts_while =
        task->stage == STAGE_REPEATING ? persistent_of(world, task)->lasts_while : 0;
    if (!rw_effects_spend(world, task->effect) || is_broken_off(world, task) ||
        (lasts_while && !rw_validator_passes(world, lasts_while, &task->context))) {
        end(world, slot);
        return false;
    }

    uint32_t serial = task->serial;
    bool is_last = task->stage == STAGE_EXPIRING;
    bool is_period = task->stage == STAGE_REPEATING;
    const rw_persistent_effect *persistent = persistent_of(world, task);
    deed next = next_deed(world, task);
    if (!is_last)
        schedule(world, task);
    if (next.effect) {
        bool took_place = run_at(world, next.effect, context_at(world, task, next.offset),
                                 task->period - is_period);
        is_last |=
            is_period && (took_place ? persistent->ends_on_success : persistent->ends_on_failure);
    }

    if (!rw_pool_holds(world, RW_POOL_TASKS, slot) || world->at.tasks[slot].serial != serial)
        return false;
    if (is_last)
        end(world, slot);
    return !is_last;
}

void rw_persistent_wake(rw_world *world, uint32_t slot)
{
    while (world->at.tasks[slot].due <= world->now) {
        if (!advance(world, slot))
            return;
    }
    world->at.wakes[RW_POOL_TASKS][slot] = rw_tick_at(world->at.tasks[slot].due);
}

static rw_point facing_of(const rw_world *world, const rw_persistent_effect *persistent,
                          const rw_context *context)
{
    rw_point fallback = world->at.units[context->units[RW_ROLE_SOURCE]].facing;
    bool has_offsets =
        persistent->offsets.count > 0 || !rw_point_is_zero(persistent->start_offset) ||
        !rw_point_is_zero(persistent->expire_offset) || !rw_point_is_zero(persistent->end_offset);
    if (!has_offsets || persistent->is_aligned)
        return persistent->is_aligned ? (rw_point){RW_FIXED_ONE, 0} : fallback;
    rw_point offset =
        rw_point_subtract(rw_context_place(world, context, persistent->facing_to).point,
                          rw_context_place(world, context, persistent->facing_from).point);
    return rw_direction(offset, rw_length(offset), fallback);
}

bool rw_persistent_start(rw_world *world, uint32_t effect, const rw_context *context)
{
    const rw_persistent_effect *persistent = &world->rules->effects.items[effect].persistent;
    uint32_t slot = rw_pool_take(world, RW_POOL_TASKS);
    if (!slot)
        return false;
    uint32_t channel = channeling_mount(world, context)->channel;
    if (persistent->is_channeled && comes_from_ability(world, context)) {
        channel = rw_channel_of(world, context);
        rw_channel_hold(world, context, channel, 1);
    }
    rw_context own = rw_context_aimed_at(context, rw_context_place(world, context, persistent->at));
    world->at.tasks[slot] = (rw_task){
        .due =
            world->now + rw_context_time(world, &own, persistent->clock, persistent->start_delay),
        .context = own,
        .effect = effect,
        .serial = ++world->at.state->serial,
        .facing = facing_of(world, persistent, context),
        .channel = channel,
    };
    world->at.wakes[RW_POOL_TASKS][slot] = RW_NEVER;
    rw_context_retain(world, &world->at.tasks[slot].context);
    rw_persistent_wake(world, slot);
    return true;
}

bool rw_persistents_end(rw_world *world, const rw_end_persistent_effect *effect,
                        const rw_context *context)
{
    rw_point center = rw_context_place(world, context, effect->at).point;
    int32_t wanted = effect->count > 0 ? effect->count : INT32_MAX;
    uint32_t newest = world->at.state->serial;
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_TASKS) && wanted > 0; slot++) {
        const rw_task *task = &world->at.tasks[slot];
        if (!rw_pool_holds(world, RW_POOL_TASKS, slot) ||
            world->rules->effects.items[task->effect].header.identity != effect->effect ||
            task->serial == 0 || task->serial > newest)
            continue;
        rw_point place = rw_context_point(world, &task->context, RW_ROLE_TARGET);
        if (rw_distance_squared(place, center) <= rw_square(effect->radius)) {
            end(world, slot);
            wanted--;
        }
    }
    return true;
}
