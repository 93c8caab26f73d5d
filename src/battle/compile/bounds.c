/* Works out the bounds over all entries, which let the engine skip work and spot a stalemate. */
#include "battle/compile/compiler.h"

/* Notes a wait that a battle may sit through without being a stalemate. */
static void allow_for(rw_rules *rules, int64_t wait)
{
    rules->longest_wait = rw_max(rules->longest_wait, rw_fixed_saturate(wait));
}

static int64_t time_to_save(const rw_unit_type *type, rw_amounts costs)
{
    int64_t longest = 0;
    RW_EACH (const rw_amount, cost, costs) {
        const rw_vital_def *vital = &type->vitals[cost->word];
        int64_t time =
            vital->regeneration > 0
                ? (int64_t)rw_fixed_divide(cost->value, vital->regeneration) + vital->delay
                : 0;
        longest = time > longest ? time : longest;
    }
    return longest;
}

static void widen_bounds(rw_rules *rules, const rw_unit_type *type)
{
    if (rules->mount_count < type->mount_count)
        rules->mount_count = type->mount_count;
    rules->largest_radius = rw_max(rules->largest_radius, type->radius);
    allow_for(rules,
              (int64_t)type->reload + type->extra_windup + type->burst_windup + type->burst_gap);
    RW_EACH (const rw_armament, armament, type->armaments)
        allow_for(rules, time_to_save(type, armament->weapon->costs));
    RW_EACH (const rw_armament, armament, type->casts) {
        const rw_price *price = &armament->ability->price;
        int64_t wait = time_to_save(type, price->vitals) + rw_max(price->cooldown, price->recharge);
        if (rw_armament_is_aggressive(armament))
            rules->longest_rest = rw_max(rules->longest_rest, rw_fixed_saturate(wait));
    }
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
    RW_EACH (const rw_weapon, weapon, rules->weapons)
        allow_for(rules, rw_max(weapon->period, rw_max(weapon->cooldown, weapon->windup)));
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
