#include "battle/effects/responses.h"

#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/history.h"
#include "battle/effects/sorts.h"
#include "battle/effects/validators.h"
#include "battle/units/senses.h"
#include "battle/units/vitals.h"

static rw_fixed per_stack(const rw_buff *buff, rw_fixed value)
{
    return buff->is_active ? rw_fixed_saturate((int64_t)value * buff->stacks) : 0;
}

static const rw_damage_modifier *modifier_of(const rw_behavior *behavior, rw_response_side side)
{
    return side == RW_RESPONSE_DEALT ? &behavior->dealt : &behavior->taken;
}

static void apply_modifiers(rw_world *world, rw_hit *hit, uint32_t unit, rw_response_side side)
{
    rw_fixed fraction = RW_FIXED_ONE;
    rw_fixed final_bonus = 0;
    const char *reason = "behaviors";
    RW_EACH_BUFF (buff, world, unit) {
        const rw_behavior *behavior = rw_buff_behavior(world, buff);
        const rw_damage_modifier *modifier = modifier_of(behavior, side);
        rw_fixed bonus = rw_amounts_get(modifier->bonuses, hit->kind, 0);
        RW_EACH (const rw_amount, against, behavior->attribute_bonuses) {
            if (side == RW_RESPONSE_DEALT && rw_hit_is_against(world, hit, against->word))
                bonus = rw_fixed_add(bonus, against->value);
        }
        rw_hit_add(world, hit, per_stack(buff, bonus), behavior->header.name);

        rw_fixed share = per_stack(buff, rw_amounts_get(modifier->fractions, hit->kind, 0));
        if (share != 0)
            reason = fraction == RW_FIXED_ONE ? behavior->header.name : "behaviors";
        fraction = rw_fixed_add(fraction, share);
        final_bonus = rw_fixed_add(
            final_bonus, per_stack(buff, rw_amounts_get(modifier->final_bonuses, hit->kind, 0)));
    }
    rw_hit_multiply(world, hit, rw_max(fraction, 0), reason);
    rw_hit_add(world, hit, final_bonus, "behaviors");
}

static void apply_ceilings(rw_world *world, rw_hit *hit)
{
    RW_EACH_BUFF (buff, world, hit->attacker) {
        const rw_behavior *behavior = rw_buff_behavior(world, buff);
        rw_fixed ceiling = rw_amounts_get(behavior->dealt_ceilings, hit->kind, RW_FIXED_MAX);
        if (buff->is_active)
            rw_hit_cap(world, hit, ceiling, behavior->header.name);
    }
}

void rw_hit_apply_modifiers(rw_world *world, rw_hit *hit)
{
    if (hit->amount <= 0)
        return;
    apply_modifiers(world, hit, hit->attacker, RW_RESPONSE_DEALT);
    apply_ceilings(world, hit);
    apply_modifiers(world, hit, hit->victim, RW_RESPONSE_TAKEN);
}

static bool is_fatal(const rw_world *world, const rw_hit *hit)
{
    const rw_unit *victim = &world->at.units[hit->victim];
    rw_fixed shields = rw_vital_read(world, hit->victim, RW_VITAL_SHIELDS);
    rw_fixed amount = hit->amount;
    if (shields > 0) {
        amount = rw_hit_past_armor(world, hit, rw_fixed_add(amount, hit->shield_bonus),
                                   victim->shield_armor);
        amount = rw_hit_past_shields(hit, amount, rw_min(amount, shields));
    }
    return amount > 0 && rw_hit_past_armor(world, hit, amount, victim->armor) >=
                             rw_vital_read(world, hit->victim, RW_VITAL_LIFE);
}

static bool applies(rw_world *world, const rw_hit *hit, const rw_damage_response *response,
                    const rw_context *context)
{
    uint32_t effect = hit->effect->header.identity;
    if (hit->amount <= 0 || hit->amount < response->at_least ||
        (response->at_most > 0 && hit->amount > response->at_most))
        return false;
    if (!rw_amounts_get(response->kinds, hit->kind, true) ||
        rw_ids_hold(response->except_effects, effect) ||
        (response->only_effects.count > 0 && !rw_ids_hold(response->only_effects, effect)))
        return false;
    return (!response->only_fatal || is_fatal(world, hit)) &&
           rw_unit_passes(world, response->other, context->units[RW_ROLE_SOURCE],
                          context->units[RW_ROLE_TARGET]) &&
           rw_validators_pass(world, response->validators, context) &&
           rw_random_chance(rw_world_random(world), response->chance);
}

/* Changes the hit, and says whether that used up the response's budget. */
static bool change_hit(rw_world *world, rw_hit *hit, rw_buff *buff)
{
    const rw_behavior *behavior = rw_buff_behavior(world, buff);
    const rw_damage_response *response = &behavior->response;
    const char *name = behavior->header.name;
    rw_fixed before = hit->amount;
    rw_fixed shield_bonus_before = hit->shield_bonus;
    rw_fixed least =
        response->goes_below_minimum ? 0 : rw_min(before, world->rules->settings.minimum_damage);

    rw_hit_add(world, hit, response->added, name);
    rw_hit_multiply(world, hit, response->factor, name);
    rw_hit_limit(world, hit, rw_max(hit->amount, rw_max(response->floor, least)), name);
    if (response->ceiling > 0)
        rw_hit_cap(world, hit, response->ceiling, name);
    if (response->budget == 0)
        return false;

    rw_fixed left = rw_buff_budget_left(world, buff);
    rw_fixed change = rw_clamp(hit->amount - before, -left, left);
    rw_hit_limit(world, hit, before + change, "what its budget leaves");
    buff->spent += rw_max(change, -change);

    /* What the amount leaves of the budget goes to the bonus against shields. */
    rw_fixed spare = rw_buff_budget_left(world, buff);
    rw_fixed bonus_change = rw_clamp(hit->shield_bonus - shield_bonus_before, -spare, spare);
    hit->shield_bonus = shield_bonus_before + bonus_change;
    if (rw_vital_read(world, hit->victim, RW_VITAL_SHIELDS) > 0)
        buff->spent += rw_max(bonus_change, -bonus_change);
    return left > 0 && buff->spent == response->budget;
}

static void respond(rw_world *world, rw_hit *hit, rw_buff_handle handle, uint32_t other)
{
    rw_buff *buff = &world->at.buffs[handle.slot];
    const rw_behavior *behavior = rw_buff_behavior(world, buff);
    const rw_damage_response *response = &behavior->response;
    rw_context own_context = buff->context;
    rw_context context =
        rw_context_aimed_at(&own_context, (rw_place){other, world->at.positions[other]});
    bool is_own_hit = buff->serial == world->responder;
    if (!buff->is_active || world->now < buff->responds_at || is_own_hit ||
        !applies(world, hit, response, &context))
        return;

    buff->responds_at = world->now + response->cooldown;
    rw_fixed before = hit->amount;
    bool is_exhausted = change_hit(world, hit, buff);
    rw_history_count(world, RW_AMOUNT_ABSORBED, rw_max(0, before - hit->amount));
    rw_history_count(world, RW_AMOUNT_DODGED, hit->amount <= 0 ? RW_FIXED_ONE : 0);
    rw_context_retain(world, &own_context);
    uint32_t outer_responder = world->responder;
    world->responder = handle.serial;
    rw_effect_run(world, response->on_handled, &context);
    world->responder = outer_responder;
    if (is_exhausted)
        rw_effect_run(world, response->on_exhausted, &own_context);
    if (is_exhausted && behavior->ends_when_exhausted && rw_buff_exists(world, handle))
        rw_buff_end(world, handle.slot);
    rw_context_release(world, &own_context);
}

/* The responders are listed first, because each may add or end behaviours. */
static void run_responses(rw_world *world, rw_hit *hit, uint32_t unit, rw_response_side side)
{
    uint32_t base = world->candidates.count;
    RW_EACH_BUFF (buff, world, unit) {
        const rw_damage_response *response = &rw_buff_behavior(world, buff)->response;
        rw_candidate responder = {-(int64_t)response->priority, buff->serial,
                                  (uint32_t)(buff - world->at.buffs), 0};
        if (response->chance > 0 && response->side == (int32_t)side)
            RW_PUSH(&world->arena, &world->candidates, responder);
    }
    uint32_t end = world->candidates.count;
    rw_candidates_sort(world, base, (rw_ids){0}, hit->context);

    uint32_t other = side == RW_RESPONSE_DEALT ? hit->victim : hit->attacker;
    for (uint32_t i = base; i < end; i++) {
        rw_buff_handle handle = {world->candidates.items[i].slot, world->candidates.items[i].rank};
        if (rw_buff_exists(world, handle))
            respond(world, hit, handle, other);
    }
    world->candidates.count = base;
}

void rw_hit_run_responses(rw_world *world, rw_hit *hit)
{
    if (world->at.units[hit->attacker].first_buff)
        run_responses(world, hit, hit->attacker, RW_RESPONSE_DEALT);
    if (world->at.units[hit->victim].first_buff)
        run_responses(world, hit, hit->victim, RW_RESPONSE_TAKEN);
}
