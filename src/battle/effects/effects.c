#include "battle/effects/effects.h"

#include "battle/abilities/holding.h"
#include "battle/abilities/magazines.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/damage.h"
#include "battle/effects/formulas.h"
#include "battle/effects/healers.h"
#include "battle/effects/history.h"
#include "battle/effects/host_calls.h"
#include "battle/effects/missiles.h"
#include "battle/effects/orders.h"
#include "battle/effects/persistents.h"
#include "battle/effects/search.h"
#include "battle/effects/spawning.h"
#include "battle/effects/tracking.h"
#include "battle/effects/unit_effects.h"
#include "battle/effects/validators.h"
#include "battle/world/trace.h"

/* Draws the effects one by one, keeping those not yet drawn on the candidates' stack. */
static void run_shuffled(rw_world *world, rw_ids effects, int32_t wanted, const rw_context *context)
{
    uint32_t base = world->candidates.count;
    RW_EACH (const uint32_t, id, effects)
        RW_PUSH(&world->arena, &world->candidates, ((rw_candidate){.slot = *id}));
    while (wanted > 0 && world->candidates.count > base) {
        rw_candidate *left = world->candidates.items + base;
        uint32_t drawn = rw_random_below(rw_world_random(world), world->candidates.count - base);
        uint32_t id = left[drawn].slot;
        left[drawn] = world->candidates.items[--world->candidates.count];
        wanted -= rw_effect_run(world, id, context);
    }
    world->candidates.count = base;
}

static bool run_sequence(rw_world *world, const rw_sequence_effect *sequence,
                         const rw_context *context)
{
    int32_t wanted = sequence->at_most > 0 ? sequence->at_most : (int32_t)sequence->effects.count;
    if (sequence->at_least > 0)
        wanted =
            rw_random_between(rw_world_random(world), rw_min(sequence->at_least, wanted), wanted);
    if (sequence->is_random) {
        run_shuffled(world, sequence->effects, wanted, context);
        return true;
    }
    for (uint32_t i = 0; i < sequence->effects.count && wanted > 0; i++)
        wanted -= rw_effect_run(world, sequence->effects.items[i], context);
    return true;
}

static bool run_switch(rw_world *world, const rw_switch_effect *choice, const rw_context *context)
{
    bool took_place = false;
    RW_EACH (const rw_case, branch, choice->cases) {
        if (!rw_validator_passes(world, branch->validator, context))
            continue;
        took_place |= rw_effect_run(world, branch->effect, context);
        if (!branch->falls_through)
            return took_place;
    }
    return took_place || rw_effect_run(world, choice->otherwise, context);
}

static bool run_search_area(rw_world *world, const rw_find *find, const rw_context *context)
{
    rw_context found =
        rw_context_aimed_at(context, (rw_place){find->unit, world->at.positions[find->unit]});
    rw_history_count(world, RW_AMOUNT_FOUND, RW_FIXED_ONE);
    return rw_effect_run(world, find->area->effect, &found);
}

static bool run_aimed(rw_world *world, const rw_aim_effect *aim, const rw_context *context)
{
    rw_context aimed = rw_context_aimed_at(context, rw_context_place(world, context, aim->at));
    if (aim->is_from_afar)
        aimed.units[RW_ROLE_SOURCE] = 0;
    return rw_effect_run_held(world, aim->effect, aimed);
}

static bool dispatch(rw_world *world, uint32_t id, const rw_context *context)
{
    const rw_effect *effect = &world->rules->effects.items[id];
    switch ((rw_effect_tag)effect->header.tag) {
    case RW_EFFECT_NOTHING:
        return true;
    case RW_EFFECT_SEQUENCE:
        return run_sequence(world, &effect->sequence, context);
    case RW_EFFECT_SWITCH:
        return run_switch(world, &effect->choice, context);
    case RW_EFFECT_SEARCH:
        return rw_search_run(world, effect, context, run_search_area);
    case RW_EFFECT_DAMAGE:
        return rw_damage_run(world, effect, context);
    case RW_EFFECT_MISSILE:
        return rw_missile_launch(world, id, context);
    case RW_EFFECT_PERSISTENT:
        return rw_persistent_start(world, id, context);
    case RW_EFFECT_END_PERSISTENT:
        return rw_persistents_end(world, &effect->end_persistent, context);
    case RW_EFFECT_APPLY:
        return rw_apply_run(world, &effect->behavior, context);
    case RW_EFFECT_REMOVE:
        return rw_remove_run(world, &effect->behavior, context);
    case RW_EFFECT_MODIFY:
        return rw_modify_run(world, &effect->modify, context);
    case RW_EFFECT_SPAWN:
        return rw_spawn_run(world, &effect->spawn, context);
    case RW_EFFECT_REMEMBER:
        return rw_remember_run(world, &effect->remember, context);
    case RW_EFFECT_TRACK:
        return rw_track_run(world, &effect->track, context);
    case RW_EFFECT_HEAL:
        return rw_healer_start(world, id, context);
    case RW_EFFECT_TELEPORT:
        return rw_teleport_run(world, &effect->teleport, context);
    case RW_EFFECT_ORDER:
        return rw_order_run(world, &effect->order, context);
    case RW_EFFECT_CANCEL:
        return rw_cancel_run(world, &effect->cancel, context);
    case RW_EFFECT_TRANSFER:
        return rw_transfer_run(world, &effect->transfer, context);
    case RW_EFFECT_TRANSFORM:
        return rw_transform_run(world, &effect->transform, context);
    case RW_EFFECT_AIM:
        return run_aimed(world, &effect->aim, context);
    case RW_EFFECT_LAUNCH:
        return rw_launch_run(world, &effect->launch, context);
    case RW_EFFECT_RELEASE:
        return rw_release_run(world, &effect->launch, context);
    case RW_EFFECT_EACH_AMMUNITION:
        return rw_each_held_run(world, &effect->held, RW_HELD_AS_AMMUNITION, context);
    case RW_EFFECT_EACH_PASSENGER:
        return rw_each_held_run(world, &effect->held, RW_HELD_AS_PASSENGER, context);
    case RW_EFFECT_HOST:
        return rw_host_run(world, &effect->call, context, false);
    }
    return false;
}

static bool pass_guards(rw_world *world, const rw_effect *effect, const rw_context *context)
{
    if (!rw_random_chance(rw_world_random(world), effect->chance) ||
        !rw_validators_pass(world, effect->validators, context))
        return false;
    rw_world_tally(world, effect->header.gaps);
    return true;
}

static bool guard_and_dispatch(rw_world *world, uint32_t id, const rw_context *context)
{
    const rw_effect *effect = &world->rules->effects.items[id];
    if (effect->is_guarded && !pass_guards(world, effect, context))
        return false;
    world->effect_depth++;
    bool took_place = dispatch(world, id, context);
    world->effect_depth--;
    return took_place;
}

static bool run_and_log(rw_world *world, uint32_t id, const rw_context *context)
{
    rw_recording recording = {world->recording, world->effect_depth + 1};
    world->recording = &recording;
    bool took_place = guard_and_dispatch(world, id, context);
    world->recording = recording.outer;
    if (took_place)
        rw_history_log(world, id, context, &recording);
    return took_place;
}

/* The slow way, for an effect that is traced or that leaves a frame for its descendants. */
static bool run_in_own_context(rw_world *world, uint32_t id, rw_context context)
{
    const rw_effect *effect = &world->rules->effects.items[id];
    if (world->trace) {
        bool is_sustained = effect->header.tag == RW_EFFECT_PERSISTENT &&
                            effect->persistent.is_endless && effect->persistent.is_channeled;
        context.cause = rw_trace_cause(world, context.cause, effect->header.name, is_sustained);
    }
    if (!effect->is_remembered)
        return guard_and_dispatch(world, id, &context);

    context.frame = rw_frame_create(world, id, &context);
    bool took_place = effect->history ? run_and_log(world, id, &context)
                                      : guard_and_dispatch(world, id, &context);
    rw_frame_release(world, context.frame);
    return took_place;
}

static void cut_off(rw_world *world, uint32_t id)
{
    if (world->effect_budget >= 0)
        world->gap_counts[world->rules->first_runaway_gap + id]++;
    world->effect_budget = -1;
}

bool rw_effects_spend(rw_world *world, uint32_t id)
{
    if (world->effect_budget <= 0 || world->effect_depth == RW_EFFECT_DEPTH_LIMIT) {
        cut_off(world, id);
        return false;
    }
    world->effect_budget--;
    return true;
}

bool rw_effect_run(rw_world *world, uint32_t id, const rw_context *context)
{
    if (id == 0 || world->at.state->ending == RW_ENDING_RUNAWAY || !rw_effects_spend(world, id))
        return false;
    bool took_place = world->trace || world->rules->effects.items[id].is_remembered
                          ? run_in_own_context(world, id, *context)
                          : guard_and_dispatch(world, id, context);
    if (world->at.state->ending == RW_ENDING_RUNAWAY)
        cut_off(world, id);
    return took_place;
}

bool rw_effect_run_held(rw_world *world, uint32_t id, rw_context context)
{
    if (id == 0)
        return false;
    rw_context_retain(world, &context);
    bool took_place = rw_effect_run(world, id, &context);
    rw_context_release(world, &context);
    return took_place;
}

static uint32_t chosen_branch(rw_world *world, const rw_switch_effect *choice,
                              const rw_context *context)
{
    RW_EACH (const rw_case, branch, choice->cases) {
        if (rw_validator_passes(world, branch->validator, context))
            return branch->effect;
    }
    return choice->otherwise;
}

bool rw_effect_would_run(rw_world *world, uint32_t id, const rw_context *context)
{
    for (int depth = 0; depth < RW_EFFECT_DEPTH_LIMIT; depth++) {
        const rw_effect *effect = &world->rules->effects.items[id];
        if (effect->chance == 0 || !rw_validators_pass(world, effect->validators, context))
            return false;
        if (effect->header.tag == RW_EFFECT_HEAL)
            return rw_healer_has_work(world, &effect->heal, context);
        if (effect->header.tag != RW_EFFECT_SWITCH)
            return true;
        id = chosen_branch(world, &effect->choice, context);
    }
    return false;
}
