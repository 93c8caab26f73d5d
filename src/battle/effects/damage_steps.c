#include "battle/effects/damage_steps.h"

#include "battle/effects/formulas.h"
#include "battle/effects/responses.h"
#include "battle/units/vitals.h"

static void add_attribute_bonus(rw_world *world, rw_hit *hit)
{
    const rw_damage_effect *damage = &hit->effect->damage;
    const char *const *names = world->rules->trait_names.items;
    const rw_amount *chosen = NULL;
    RW_EACH (const rw_amount, bonus, damage->bonuses) {
        if (!rw_hit_is_against(world, hit, bonus->word) || bonus->value == 0)
            continue;
        if (damage->bonus_rule == RW_BONUS_SUM)
            rw_hit_add(world, hit, bonus->value, names[bonus->word]);
        else if (!chosen ||
                 (bonus->value > chosen->value) == (damage->bonus_rule == RW_BONUS_LARGEST))
            chosen = bonus;
    }
    if (chosen)
        rw_hit_add(world, hit, chosen->value, names[chosen->word]);
}

static rw_fixed by_arithmetic(const rw_world *world, rw_fixed value)
{
    return world->rules->settings.arithmetic == RW_ARITHMETIC_WHOLE ? rw_fixed_round(value) : value;
}

static void add_share(rw_world *world, rw_hit *hit, rw_fixed base, rw_fixed share,
                      const char *reason)
{
    rw_hit_add(world, hit, by_arithmetic(world, rw_fixed_multiply(base, share)), reason);
}

static void add_attribute_factors(rw_world *world, rw_hit *hit)
{
    rw_fixed base = hit->amount;
    RW_EACH (const rw_amount, factor, hit->effect->damage.factors) {
        if (rw_hit_is_against(world, hit, factor->word))
            add_share(world, hit, base, factor->value,
                      world->rules->trait_names.items[factor->word]);
    }
}

static void add_vital_shares(rw_world *world, rw_hit *hit)
{
    const rw_damage_effect *damage = &hit->effect->damage;
    const char *const *names = world->rules->vital_names.items;
    RW_EACH (const rw_amount, share, damage->shares_of_current) {
        rw_fixed current = rw_vital_read(world, hit->victim, share->word);
        add_share(world, hit, current, share->value, names[share->word]);
    }
    RW_EACH (const rw_amount, share, damage->shares_of_maximum) {
        rw_fixed maximum = rw_vital_maximum(world, hit->victim, share->word);
        add_share(world, hit, maximum, share->value, names[share->word]);
    }
}

static void fade(rw_world *world, rw_hit *hit)
{
    const rw_damage_effect *damage = &hit->effect->damage;
    uint32_t flight = world->at.units[hit->context->units[RW_ROLE_SOURCE]].flight;
    rw_fixed lost =
        flight ? rw_fixed_saturate((int64_t)damage->fade * world->at.tasks[flight].period) : 0;
    if (hit->amount > damage->fade_floor)
        rw_hit_add(world, hit, -rw_min(lost, hit->amount - damage->fade_floor), "flight");
}

static void fall_off(rw_world *world, rw_hit *hit)
{
    const rw_falloff *falloff = &hit->effect->damage.falloff;
    if (hit->amount <= 0)
        return;
    int32_t steps = rw_min(hit->distance / falloff->step, falloff->most_steps);
    rw_hit_divide(world, hit, rw_max(steps, 1), "distance");
    if (steps < falloff->at_least_within)
        rw_hit_limit(world, hit, rw_max(hit->amount, falloff->at_least), "minimum");
}

static rw_fixed random_part(rw_world *world, const rw_damage_effect *damage)
{
    return by_arithmetic(world, rw_random_between(rw_world_random(world), 0, damage->random));
}

static void take_step(rw_world *world, rw_hit *hit, rw_damage_step step)
{
    const rw_damage_effect *damage = &hit->effect->damage;
    const rw_unit_type *victim = rw_unit_type_of(world, hit->victim);
    uint32_t armor_type = victim->armor_type;
    switch (step) {
    case RW_STEP_FORMULAS:
        rw_hit_limit(world, hit,
                     rw_formulas_apply(world, hit->amount, damage->formulas, hit->context),
                     "formulas");
        break;
    case RW_STEP_RANDOM:
        rw_hit_add(world, hit, random_part(world, damage), "random");
        break;
    case RW_STEP_ATTRIBUTE_BONUS:
        add_attribute_bonus(world, hit);
        break;
    case RW_STEP_ATTRIBUTE_FACTOR:
        add_attribute_factors(world, hit);
        break;
    case RW_STEP_VITAL_SHARES:
        add_vital_shares(world, hit);
        break;
    case RW_STEP_DEALER_HANDICAP:
        rw_hit_multiply(world, hit, world->factors[world->at.units[hit->attacker].side].dealt,
                        "attacker's side");
        break;
    case RW_STEP_FADE:
        fade(world, hit);
        break;
    case RW_STEP_BEHAVIORS:
        rw_hit_apply_modifiers(world, hit);
        break;
    case RW_STEP_DIVISOR:
        rw_hit_divide(world, hit, victim->damage_divisor, victim->header.name);
        break;
    case RW_STEP_VICTIM_HANDICAP:
        rw_hit_multiply(world, hit, world->factors[world->at.units[hit->victim].side].taken,
                        "victim's side");
        break;
    case RW_STEP_ARMOR_TABLE:
        rw_hit_multiply(world, hit, rw_amounts_get(damage->armor_table, armor_type, RW_FIXED_ONE),
                        world->rules->armor_type_names.items[armor_type]);
        break;
    case RW_STEP_SPLASH:
        rw_hit_multiply(world, hit, hit->fraction, "splash");
        break;
    case RW_STEP_FALLOFF:
        fall_off(world, hit);
        break;
    case RW_STEP_LIMITS:
        rw_hit_cap(world, hit, hit->distance < damage->within ? damage->at_most : 0, "limit");
        break;
    default:
        rw_hit_run_responses(world, hit);
        break;
    }
}

void rw_hit_work_out(rw_world *world, rw_hit *hit)
{
    const rw_damage_effect *damage = &hit->effect->damage;
    hit->amount = damage->amount;
    hit->shield_bonus = damage->shield_bonus;
    rw_hit_note(world, hit, (rw_note){RW_NOTE_START, "amount", hit->amount, hit->amount});
    for (uint32_t i = 0; i < damage->step_count; i++)
        take_step(world, hit, (rw_damage_step)damage->steps[i]);
}
