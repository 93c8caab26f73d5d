/* Works out what the engine needs to know about each unit type, and about all of them. */
#include "battle/compile/compiler.h"
#include "catalog/literal.h"

/* These describe a unit's situation, so rules cannot hand them out. */
#define UNGRANTABLE (RW_RELATIVE_TRAITS | RW_IS(DEAD))

static void settle_vitals(rw_unit_type *type)
{
    RW_EACH (const rw_vital_def, vital, type->own_vitals)
        type->vitals[vital->word] = *vital;
    for (int i = 0; i < RW_VITAL_LIMIT; i++)
        type->vitals[i].start = rw_min(type->vitals[i].start, type->vitals[i].maximum);
}

static void settle_body(rw_unit_type *type)
{
    type->traits = (type->planes | type->attributes | type->tags) & ~UNGRANTABLE;
    if (type->vitals[RW_VITAL_SHIELDS].maximum > 0)
        type->traits |= RW_IS(CAN_HAVE_SHIELDS);
    if (type->vitals[RW_VITAL_ENERGY].maximum > 0)
        type->traits |= RW_IS(CAN_HAVE_ENERGY);

    type->separates_only = (type->traits & (RW_IS(AIR) | RW_IS(GROUND))) == RW_IS(AIR);
    if (type->separation_radius == RW_ENDLESS || !type->separates_only)
        type->separation_radius = type->radius;
    if (rw_point_is_zero(type->standing_turn))
        type->standing_turn = type->turn;
    type->radius = rw_max(type->radius, (type->width + type->depth) / 4);
    type->speed = type->can_move ? rw_min(type->speed, RW_SPEED_LIMIT) : 0;
}

static rw_filter acquisition_filter(const rw_weapon *weapon)
{
    /* The extra filters only narrow the choice: they do not bring back the usual exclusions. */
    rw_filter extra = rw_filter_both(weapon->acquires, weapon->scans);
    extra.excluded &= ~RW_USUALLY_EXCLUDED;
    extra.required |= RW_IS(VISIBLE);
    if (weapon->targets.required & RW_IS(ALLY))
        extra.excluded |= RW_IS(SELF);
    else
        extra.required |= RW_IS(ENEMY);
    extra.excluded |=
        RW_IS(DEAD) | RW_IS(HIDDEN) | RW_IS(INVULNERABLE) | RW_IS(UNTARGETABLE) | RW_IS(BENIGN);
    return rw_filter_both(weapon->targets, extra);
}

static bool is_usable(const rw_unit_type *type, const rw_weapon *weapon)
{
    return type->can_attack && (weapon->effect != 0 || weapon->header.gaps.count > 0);
}

static rw_armament *add_armament(rw_rules *rules, uint32_t type_id)
{
    rw_armament *armament = &rules->armaments.items[rules->armaments.count];
    *armament = (rw_armament){
        .number = rules->armaments.count++,
        .unit_type = type_id,
        .weapon = rules->weapons.items,
    };
    return armament;
}

static void arm(rw_rules *rules, uint32_t type_id)
{
    rw_unit_type *type = &rules->unit_types.items[type_id];
    RW_EACH (const uint32_t, id, type->weapons) {
        const rw_weapon *weapon = &rules->weapons.items[*id];
        if (is_usable(type, weapon) && weapon->shares_cooldown)
            type->mount_count = 1;
    }

    type->has_own_rhythm = type->burst > 1 || type->ammo != RW_ENDLESS || type->extra_windup > 0 ||
                           type->burst_windup > 0;
    type->innate_armament = add_armament(rules, type_id)->number;
    type->armaments.items = rules->armaments.items + rules->armaments.count;
    for (uint32_t i = 0; i < type->weapons.count; i++) {
        const rw_weapon *weapon = &rules->weapons.items[type->weapons.items[i]];
        if (!is_usable(type, weapon))
            continue;
        uint32_t turret = i < type->turrets.count ? type->turrets.items[i] : 0;
        rw_armament *armament = add_armament(rules, type_id);
        armament->weapon_id = type->weapons.items[i];
        armament->weapon = weapon;
        armament->turret = turret ? &rules->turrets.items[turret] : NULL;
        armament->mount = weapon->shares_cooldown ? 0 : type->mount_count++;
        armament->acquires = acquisition_filter(weapon);
        type->hunts_missiles |= (armament->acquires.required & RW_IS(MISSILE)) != 0;
        if (weapon->is_enabled && type->ammo > 0) {
            type->enabled_armaments |= (uint32_t)RW_BIT(type->armaments.count);
            type->reach = rw_max(type->reach, weapon->range);
            type->traits |= armament->acquires.required & RW_IS(ENEMY) ? RW_IS(ARMED) : 0;
        }
        type->armaments.count++;
    }
}

/* Notes a wait that a battle may sit through without being a stalemate. */
static void allow_for(rw_rules *rules, int64_t wait)
{
    rules->longest_wait = rw_max(rules->longest_wait, rw_fixed_saturate(wait));
}

static void widen_bounds(rw_rules *rules, const rw_unit_type *type)
{
    if (rules->mount_count < type->mount_count)
        rules->mount_count = type->mount_count;
    rules->largest_radius = rw_max(rules->largest_radius, type->radius);
    allow_for(rules,
              (int64_t)type->reload + type->extra_windup + type->burst_windup + type->burst_gap);
    RW_EACH (const rw_armament, armament, type->armaments) {
        RW_EACH (const rw_amount, cost, armament->weapon->costs) {
            const rw_vital_def *vital = &type->vitals[cost->word];
            if (vital->regeneration > 0)
                allow_for(rules, (int64_t)rw_fixed_divide(cost->value, vital->regeneration) +
                                     vital->delay);
        }
    }
    rules->longest_reach = rw_max(rules->longest_reach, type->reach);

    if (!(type->traits & RW_IS(MISSILE)))
        rules->top_priority = rw_max(rules->top_priority, type->priority);
}

static bool modifies_unit(const rw_behavior *behavior)
{
    bool adds = behavior->speed_bonus || behavior->speed_limit || behavior->range_bonus ||
                behavior->armor_bonus || behavior->shield_armor_bonus ||
                behavior->regeneration.count;
    bool multiplies =
        behavior->speed_factor != RW_FIXED_ONE || behavior->attack_speed_factor != RW_FIXED_ONE;
    bool switches = behavior->traits || behavior->lost_traits || behavior->enabled_weapons.count ||
                    behavior->disabled_weapons.count;
    return adds || multiplies || switches;
}

static void settle_behaviors(rw_rules *rules)
{
    RW_EACH (rw_behavior, behavior, rules->behaviors) {
        behavior->traits &= ~(UNGRANTABLE | RW_IS(MISSILE));
        behavior->lost_traits &= ~(UNGRANTABLE | RW_IS(MISSILE));
        if (behavior->detection > 0)
            behavior->traits |= RW_IS(DETECTOR);
        behavior->modifies_unit = modifies_unit(behavior);
        if (behavior->duration == RW_ENDLESS)
            behavior->duration = 0;
        rules->largest_detection = rw_max(rules->largest_detection, behavior->detection);
        allow_for(rules, (int64_t)behavior->duration + behavior->extra_duration_max);
        allow_for(rules, behavior->period);
        rules->missile_traits |= behavior->traits;
    }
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

void rw_compile_units(rw_compiler *compiler)
{
    rw_rules *rules = compiler->rules;
    size_t armament_count = rules->unit_types.count;
    for (uint32_t id = 1; id < rules->unit_types.count; id++) {
        uint32_t weapon_count = rules->unit_types.items[id].weapons.count;
        const rw_entry *entry = compiler->reached[RW_KIND_UNIT].entries.items[id - 1];
        if (weapon_count > RW_WEAPON_LIMIT) {
            RW_ERROR(compiler->diagnostics, entry->origin, "too-large",
                     "'%s' has more weapons than the limit of %d", entry->id, RW_WEAPON_LIMIT);
            return;
        }
        armament_count += weapon_count;
    }
    rules->armaments.items = RW_NEW_ARRAY(&rules->arena, rw_armament, armament_count);
    if (!rules->armaments.items)
        return;

    /* Type 0 flies for missile effects that name no unit. */
    rw_unit_type *plain_missile = rules->unit_types.items;
    plain_missile->header.name = "missile";
    plain_missile->planes = RW_IS(AIR);
    plain_missile->tags = RW_IS(MISSILE);
    plain_missile->radius = 0;

    rules->mount_count = 1;
    for (uint32_t id = 0; id < rules->unit_types.count; id++) {
        rw_unit_type *type = &rules->unit_types.items[id];
        settle_vitals(type);
        settle_body(type);
        arm(rules, id);
        widen_bounds(rules, type);
        if (id > 0)
            rw_table_put(&rules->unit_types_by_name, &rules->arena, NULL, type->header.name, type);
    }
    settle_behaviors(rules);
    survey_attacks(rules);
}
