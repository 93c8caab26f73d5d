/* Works out the bounds over all entries, which let the engine skip work and spot a stalemate. */
#include "base/order.h"
#include "battle/compile/compiler.h"

/* Notes a wait that a battle may sit through without being a stalemate. */
static void allow_for(rw_rules *rules, int64_t wait)
{
    rules->longest_wait = rw_max(rules->longest_wait, rw_fixed_saturate(wait));
}

static int64_t time_to_save(const rw_unit_type *type, const rw_price *price)
{
    int64_t longest = 0;
    for (uint32_t index = 0; index < RW_VITAL_LIMIT; index++) {
        const rw_vital_def *vital = &type->vitals[index];
        rw_fixed cost = rw_price_in(price, index, vital->maximum);
        if (cost == 0 || vital->regeneration <= 0)
            continue;
        int64_t time = (int64_t)rw_fixed_divide(cost, vital->regeneration) + vital->delay;
        longest = RW_MAX(longest, time);
    }
    return longest;
}

static int64_t time_to_use(const rw_ability *ability)
{
    int64_t time = 0;
    for (int stage = 0; stage < RW_STAGE_COUNT; stage++)
        time += ability->stage_times[stage];
    RW_EACH (const rw_form, form, ability->forms)
        time += (int64_t)rw_form_time(form) + form->extra_max;
    return time;
}

static void survey_ability(rw_rules *rules, const rw_unit_type *type, const rw_armament *armament)
{
    const rw_ability *ability = armament->ability;
    bool shifts = armament->has_tactic && ability->tactic == RW_TACTIC_SHIFT;
    if (!shifts && !rw_armament_is_aggressive(armament))
        return;
    const rw_price *price = &ability->price;
    rw_fixed cooldown = rw_max(price->first_cooldown, rw_max(price->cooldown, price->recharge));
    rules->longest_rest =
        rw_max(rules->longest_rest, rw_fixed_saturate(time_to_save(type, price) + cooldown));
    allow_for(rules, time_to_use(ability));
}

static void widen_bounds(rw_rules *rules, const rw_unit_type *type)
{
    if (rules->mount_count < type->mount_count)
        rules->mount_count = type->mount_count;
    rules->largest_radius = rw_max(rules->largest_radius, type->radius);
    allow_for(rules,
              (int64_t)type->reload + type->extra_windup + type->burst_windup + type->burst_gap);
    RW_EACH (const rw_armament, armament, type->armaments)
        allow_for(rules, time_to_save(type, &(rw_price){.vitals = armament->weapon->costs}));
    RW_EACH (const rw_armament, armament, type->casts)
        survey_ability(rules, type, armament);
    if (type->magazine)
        allow_for(rules, type->magazine->ability->magazine.build_time);
    rules->longest_reach = rw_max(rules->longest_reach, type->reach);

    if (!(type->traits & RW_IS(MISSILE)))
        rules->top_priority = rw_max(rules->top_priority, type->priority);
}

static void survey_effect(rw_rules *rules, const rw_effect *effect)
{
    if (effect->header.tag == RW_EFFECT_APPLY)
        allow_for(rules, effect->behavior.duration);
    if (effect->header.tag == RW_EFFECT_MISSILE) {
        rules->missile_traits |=
            rules->unit_types.items[effect->missile.unit].traits | RW_IS(MISSILE);
        allow_for(rules, rw_fixed_divide(rules->longest_reach, effect->missile.speed));
    }
    if (effect->header.tag == RW_EFFECT_PERSISTENT) {
        const rw_persistent_effect *persistent = &effect->persistent;
        int64_t wait = (int64_t)persistent->start_delay + persistent->expire_delay;
        RW_EACH (const rw_fixed, period, persistent->periods)
            wait += *period;
        allow_for(rules, wait);
    }
}

static void survey_attacks(rw_rules *rules)
{
    RW_EACH (const rw_weapon, weapon, rules->weapons) {
        allow_for(rules, rw_fixed_divide(rw_max(weapon->period, weapon->windup), weapon->rate));
        allow_for(rules, weapon->cooldown);
    }
    RW_EACH (const rw_mover, mover, rules->movers) {
        if (mover->speed > 0)
            allow_for(rules, rw_fixed_divide(rules->longest_reach, mover->speed));
    }
    RW_EACH (const rw_effect, effect, rules->effects)
        survey_effect(rules, effect);
}

void rw_compile_bounds(rw_compiler *compiler)
{
    rw_rules *rules = compiler->rules;
    rules->mount_count = 1;
    RW_EACH (const rw_unit_type, type, rules->unit_types)
        widen_bounds(rules, type);
    RW_EACH (const rw_behavior, behavior, rules->behaviors) {
        rules->largest_detection =
            rw_max(rules->largest_detection, behavior->stats[RW_STAT_DETECTION]);
        allow_for(rules, (int64_t)behavior->duration + behavior->extra_duration_max);
        allow_for(rules, behavior->period);
        rules->missile_traits |= behavior->traits;
    }
    survey_attacks(rules);
}
