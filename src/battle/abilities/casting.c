#include "battle/abilities/casting.h"

#include "battle/abilities/morphing.h"
#include "battle/abilities/readiness.h"
#include "battle/abilities/transports.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/marks.h"
#include "battle/units/movement.h"
#include "battle/units/weapons.h"
#include "battle/world/trace.h"

/* How far beyond its range a unit follows a target that was its own idea. */
#define LONGEST_DETOUR RW_FIXED(4)

#define BREAKS_CASTING (RW_IS(STUNNED) | RW_IS(STASIS))

/* Tallies and traces a use, and gives it a frame if its tree needs one. */
static void open_context(rw_world *world, const rw_ability *ability, rw_context *context)
{
    uint32_t slot = context->units[RW_ROLE_CASTER];
    uint32_t target = context->units[RW_ROLE_TARGET];
    rw_world_tally(world, ability->header.gaps);
    if (world->trace) {
        context->cause = rw_trace_cause(world, 0, ability->header.name, false);
        rw_trace_event(world, (rw_happening){RW_EVENT_CAST, slot, target == slot ? 0 : target,
                                             ability->header.name, .cause = context->cause});
    }
    context->frame = rw_frame_create_root(world, context);
    if (context->frame && target && target != slot)
        rw_mark_leave(world, context, target);
}

static void take_effect(rw_world *world, const rw_ability *ability, const rw_context *context)
{
    uint32_t slot = context->units[RW_ROLE_CASTER];
    rw_ability_pay(world, ability, context);
    if (ability->header.tag == RW_ABILITY_TOGGLE) {
        rw_application application = {ability->behavior, slot, .stacks = 1, .duration = -1};
        rw_buff_apply(world, &application, context);
    } else if (ability->header.tag == RW_ABILITY_TRANSPORT) {
        rw_transport_load(world, &ability->transport, context);
    } else if (ability->header.tag != RW_ABILITY_MORPH) {
        rw_effect_run_held(world, ability->effect, *context);
    }
}

static bool is_in_range(const rw_world *world, uint32_t slot, const rw_ability *ability,
                        rw_place target, rw_fixed slop)
{
    bool has_range =
        ability->header.tag == RW_ABILITY_TARGETED || ability->header.tag == RW_ABILITY_TRANSPORT;
    return !has_range || rw_gap_to(world, slot, target) <= ability->range + slop;
}

bool rw_cast_at_once(rw_world *world, uint32_t slot, const rw_command *command)
{
    const rw_ability *ability = command->armament->ability;
    if (!ability->is_transient || !is_in_range(world, slot, ability, command->target, 0))
        return false;
    if (command->turns_off) {
        rw_buffs_remove(world, (rw_buff_query){slot, ability->behavior, 0}, INT32_MAX);
        return true;
    }

    rw_context context = rw_ability_context(slot, command->armament, command->target);
    rw_unit_retain(world, command->target.unit);
    open_context(world, ability, &context);
    take_effect(world, ability, &context);
    if (ability->header.tag == RW_ABILITY_MORPH) {
        RW_EACH (const rw_form, form, ability->forms) {
            rw_form_start(world, form, &context);
            rw_form_finish(world, form, &context);
        }
    }
    rw_frame_release(world, context.frame);
    rw_unit_release(world, command->target.unit);
    return true;
}

static rw_place target_of(const rw_world *world, const rw_errand *errand)
{
    return (rw_place){errand->target,
                      errand->target ? world->at.positions[errand->target] : errand->point};
}

static rw_context context_of(const rw_world *world, uint32_t slot, const rw_errand *errand)
{
    rw_context context = rw_ability_context(slot, &world->rules->armaments.items[errand->armament],
                                            target_of(world, errand));
    context.frame = errand->frame;
    context.cause = errand->cause;
    return context;
}

void rw_cast_give_up(rw_world *world, uint32_t slot, uint32_t errand)
{
    const rw_ability *ability = rw_errand_ability(world, &world->at.errands[errand]);
    uint32_t stage = world->at.errands[errand].stage;
    rw_context context = context_of(world, slot, &world->at.errands[errand]);
    rw_context_retain(world, &context);
    rw_errand_drop(world, slot, errand);

    if (stage == RW_STAGE_PREPARE || stage == RW_STAGE_CAST)
        rw_ability_cool_down(world, slot, ability, ability->price.interrupted_cooldown);
    if (stage == RW_STAGE_PREPARE)
        rw_effect_run(world, ability->on_cancel, &context);
    if (stage == RW_STAGE_CHANNEL && ability->defers_cooldown)
        rw_ability_cool_down(world, slot, ability, ability->price.cooldown);
    rw_context_release(world, &context);
}

static bool can_go_on(rw_world *world, uint32_t slot, const rw_errand *errand)
{
    const rw_ability *ability = rw_errand_ability(world, errand);
    rw_place target = target_of(world, errand);
    if (errand->stage == RW_STAGE_APPROACH) {
        /* A queued ability may have gone with a morph. */
        const rw_armament *armament = &world->rules->armaments.items[errand->armament];
        rw_command command = {RW_ORDER_ABILITY, armament, target, errand->turns_off};
        rw_fixed detour = rw_unit_may_roam(&world->at.units[slot]) ? LONGEST_DETOUR : 0;
        return armament->unit_type == world->at.units[slot].type &&
               rw_unit_can_obey(world, slot, &command) &&
               (!errand->is_own_idea || is_in_range(world, slot, ability, target, detour));
    }
    if (ability->header.tag == RW_ABILITY_MORPH || errand->stage == RW_STAGE_FINISH)
        return true;
    if (world->at.traits[slot] & BREAKS_CASTING || !rw_ability_is_enabled(world, slot, ability))
        return false;
    if (!(ability->validated & RW_BIT(errand->stage)))
        return true;

    /* A channel may itself change what its target is, by lifting it or winning it over. */
    bool is_still_a_target = errand->stage == RW_STAGE_CHANNEL
                                 ? !target.unit || rw_unit_is_alive(world, target.unit)
                                 : rw_ability_can_aim_at(world, slot, ability, target.unit);
    return is_still_a_target && is_in_range(world, slot, ability, target, ability->range_slop);
}

/* Returns the tick at which to look again, or 0 once the unit is in range and faces the target. */
static int32_t approach(rw_world *world, uint32_t slot, const rw_ability *ability, rw_place target)
{
    if (!is_in_range(world, slot, ability, target, 0)) {
        rw_fixed contact = rw_range_allowance(world, slot, target.unit);
        rw_course course = {target.point, contact + ability->range, contact, target.unit};
        return rw_unit_walk(world, slot, &course);
    }
    if (ability->header.tag != RW_ABILITY_TARGETED || ability->is_transient)
        return 0;

    rw_unit *unit = &world->at.units[slot];
    rw_point offset = rw_point_subtract(target.point, world->at.positions[slot]);
    rw_point direction = rw_direction(offset, rw_length(offset), unit->facing);
    rw_unit_halt(world, slot);
    if (!rw_within_angle(unit->facing, direction, ability->half_arc))
        unit->facing =
            rw_turn_towards(unit->facing, direction, rw_unit_type_of(world, slot)->standing_turn);
    return rw_within_angle(unit->facing, direction, ability->half_arc) ? 0 : world->tick + 1;
}

static void enter_stage(rw_world *world, uint32_t slot, rw_stage stage)
{
    rw_errand *errand = rw_first_errand(world, slot);
    rw_fixed length = rw_errand_ability(world, errand)->stage_times[stage];
    errand->stage = stage;
    errand->due = world->now + rw_unit_time(world, slot, length);
}

static void begin(rw_world *world, uint32_t slot)
{
    const rw_ability *ability = rw_errand_ability(world, rw_first_errand(world, slot));
    rw_context context = context_of(world, slot, rw_first_errand(world, slot));
    rw_unit_halt(world, slot);
    rw_weapons_interrupt(world, slot);
    open_context(world, ability, &context);

    rw_errand *errand = rw_first_errand(world, slot);
    errand->frame = context.frame;
    errand->cause = context.cause;
    enter_stage(world, slot, RW_STAGE_PREPARE);
    rw_effect_run_held(world, ability->on_prepare, context);
}

/* A morph spends its channel on its forms: each has a step to start it and one to finish it. */
static void take_morph_step(rw_world *world, uint32_t slot, const rw_ability *ability)
{
    rw_errand *errand = rw_first_errand(world, slot);
    rw_context context = context_of(world, slot, errand);
    const rw_form *form = &ability->forms.items[errand->step / 2];
    rw_context_retain(world, &context);
    if (errand->step++ % 2 == 0) {
        errand->due = world->now + rw_form_draw_time(world, slot, form);
        rw_form_start(world, form, &context);
    } else {
        rw_form_finish(world, form, &context);
    }
    rw_context_release(world, &context);
}

static void end_cast(rw_world *world, uint32_t slot, const rw_ability *ability)
{
    rw_errand *errand = rw_first_errand(world, slot);
    rw_context context = context_of(world, slot, errand);
    if (!rw_ability_is_ready(world, slot, &world->rules->armaments.items[errand->armament])) {
        rw_cast_give_up(world, slot, world->at.units[slot].first_errand);
        return;
    }
    world->at.units[slot].channel = errand->serial;
    world->at.units[slot].channel_holds = 0;
    enter_stage(world, slot, RW_STAGE_CHANNEL);
    rw_context_retain(world, &context);
    take_effect(world, ability, &context);
    rw_context_release(world, &context);
}

static void end_channel(rw_world *world, uint32_t slot, const rw_ability *ability)
{
    if (rw_first_errand(world, slot)->step < 2 * ability->forms.count) {
        take_morph_step(world, slot, ability);
        return;
    }
    world->at.units[slot].channel = 0;
    enter_stage(world, slot, RW_STAGE_FINISH);
    if (ability->defers_cooldown)
        rw_ability_cool_down(world, slot, ability, ability->price.cooldown);
}

static void unload_next(rw_world *world, uint32_t slot, const rw_ability *ability)
{
    rw_errand *errand = rw_first_errand(world, slot);
    rw_context context = context_of(world, slot, errand);
    errand->due = world->now + rw_max(ability->transport.unload_period, RW_FIXED_ONE);
    rw_unit_halt(world, slot);
    if (!rw_transport_unload(world, &ability->transport, &context))
        rw_errand_drop(world, slot, world->at.units[slot].first_errand);
}

static void leave_approach(rw_world *world, uint32_t slot, const rw_ability *ability)
{
    const rw_errand *errand = rw_first_errand(world, slot);
    rw_command command = {RW_ORDER_ABILITY, &world->rules->armaments.items[errand->armament],
                          target_of(world, errand), errand->turns_off};
    if (ability->is_transient) {
        rw_errand_drop(world, slot, world->at.units[slot].first_errand);
        rw_cast_at_once(world, slot, &command);
    } else if (command.turns_off) {
        unload_next(world, slot, ability);
    } else {
        begin(world, slot);
    }
}

/* Returns the tick at which to look again, or 0 after moving the errand on. */
static int32_t take_step(rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    const rw_errand *errand = rw_first_errand(world, slot);
    const rw_ability *ability = rw_errand_ability(world, errand);
    int32_t next_check = world->tick + world->stride_ticks;
    if (errand->due > world->now)
        return rw_min(rw_tick_at(errand->due), next_check);

    switch (errand->stage) {
    case RW_STAGE_APPROACH:
        next_check = approach(world, slot, ability, target_of(world, errand));
        if (!next_check)
            leave_approach(world, slot, ability);
        return next_check;
    case RW_STAGE_PREPARE:
        enter_stage(world, slot, RW_STAGE_CAST);
        return 0;
    case RW_STAGE_CAST:
        end_cast(world, slot, ability);
        return 0;
    case RW_STAGE_CHANNEL:
        if (unit->channel == errand->serial && unit->channel_holds > 0)
            return next_check;
        end_channel(world, slot, ability);
        return 0;
    default:
        rw_errand_drop(world, slot, unit->first_errand);
        return 0;
    }
}

static bool is_stuck(const rw_world *world, uint32_t slot, const rw_errand *errand)
{
    return errand->stage == RW_STAGE_APPROACH && rw_unit_type_of(world, slot)->speed == 0 &&
           !is_in_range(world, slot, rw_errand_ability(world, errand), target_of(world, errand), 0);
}

/* Effects may cancel an errand, or put another before it. */
static bool is_still_first(const rw_world *world, uint32_t slot, uint32_t serial)
{
    const rw_errand *first = rw_first_errand(world, slot);
    return first->serial == serial && first->kind == RW_ORDER_ABILITY;
}

int32_t rw_cast_advance(rw_world *world, uint32_t slot)
{
    uint32_t serial = rw_first_errand(world, slot)->serial;
    while (is_still_first(world, slot, serial) && rw_unit_is_alive(world, slot)) {
        const rw_errand *errand = rw_first_errand(world, slot);
        if (!can_go_on(world, slot, errand) || is_stuck(world, slot, errand)) {
            rw_cast_give_up(world, slot, world->at.units[slot].first_errand);
            return 0;
        }
        int32_t wake = take_step(world, slot);
        if (wake)
            return wake;
    }
    return 0;
}
