/* Works out what the engine needs to know about each unit type, and arms it. */
#include "battle/compile/compiler.h"
#include "catalog/literal.h"

#define SUMMONING_REACH RW_FIXED(9)

static void settle_vitals(rw_unit_type *type)
{
    RW_EACH (const rw_vital_def, vital, type->own_vitals)
        type->vitals[vital->word] = *vital;
    for (int i = 0; i < RW_VITAL_LIMIT; i++)
        type->vitals[i].start = rw_min(type->vitals[i].start, type->vitals[i].maximum);
}

static void settle_body(const rw_rules *rules, rw_unit_type *type)
{
    type->traits = (type->planes | type->attributes | type->tags) & ~RW_UNGRANTABLE;
    if (type->vitals[RW_VITAL_SHIELDS].maximum > 0)
        type->traits |= RW_IS(CAN_HAVE_SHIELDS);
    if (type->vitals[RW_VITAL_ENERGY].maximum > 0)
        type->traits |= RW_IS(CAN_HAVE_ENERGY);

    type->separates_only = (type->traits & (RW_IS(AIR) | RW_IS(GROUND))) == RW_IS(AIR);
    type->gait =
        type->separates_only ? RW_GAIT_FLYING : (rw_gait)rules->movers.items[type->mover].gait;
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
    /* Ammunition goes for whatever its holder aims at, so aiming alone may be a weapon's job. */
    return type->can_attack &&
           (weapon->effect != 0 || weapon->header.gaps.count > 0 || type->magazine);
}

static rw_armament *add_armament(rw_rules *rules, uint32_t type_id)
{
    rw_armament *armament = &rules->armaments.items[rules->armaments.count];
    *armament = (rw_armament){
        .number = rules->armaments.count++,
        .unit_type = type_id,
        .weapon = rules->weapons.items,
        .marker = &rules->weapons.items->marker,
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

    type->armaments.items = rules->armaments.items + rules->armaments.count;
    for (uint32_t i = 0; i < type->weapons.count; i++) {
        const rw_weapon *weapon = &rules->weapons.items[type->weapons.items[i]];
        if (!is_usable(type, weapon))
            continue;
        uint32_t turret = i < type->turrets.count ? type->turrets.items[i] : 0;
        rw_armament *armament = add_armament(rules, type_id);
        armament->weapon_id = type->weapons.items[i];
        armament->weapon = weapon;
        armament->name = weapon->header.name;
        armament->marker = &weapon->marker;
        armament->is_choosy = rules->effects.items[weapon->effect].validators.count > 0;
        type->is_ranged |= !weapon->is_melee;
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

static void add_casts(rw_rules *rules, uint32_t type_id, rw_ids abilities, bool are_hidden)
{
    rw_unit_type *type = &rules->unit_types.items[type_id];
    RW_EACH (const uint32_t, id, abilities) {
        const rw_ability *ability = &rules->abilities.items[*id];
        bool is_idle = ability->header.tag == RW_ABILITY_NONE && ability->header.gaps.count == 0;
        if (is_idle || ability->is_locked)
            continue;
        bool autocasts = ability->autocast.is_offered && ability->autocast.starts_on;
        rw_armament *armament = add_armament(rules, type_id);
        armament->name = ability->header.name;
        armament->ability = ability;
        armament->marker = &ability->marker;
        armament->has_tactic = !are_hidden && !autocasts && ability->tactic != RW_TACTIC_NEVER;
        type->has_autocasts |= autocasts;
        type->has_tactics |= armament->has_tactic;
        if (ability->header.tag == RW_ABILITY_MAGAZINE && !type->magazine)
            type->magazine = armament;
        if (ability->header.tag == RW_ABILITY_TRANSPORT && !type->transport)
            type->transport = armament;
        type->casts.count++;
    }
}

static void teach(rw_rules *rules, uint32_t type_id)
{
    rw_unit_type *type = &rules->unit_types.items[type_id];
    type->casts.items = rules->armaments.items + rules->armaments.count;
    add_casts(rules, type_id, type->abilities, false);
    add_casts(rules, type_id, type->hidden_abilities, true);
    type->is_plain =
        !type->has_autocasts && !type->has_tactics && !type->magazine && !type->transport;
}

static void include_reach(rw_unit_type *type, rw_fixed range, rw_filter prey)
{
    if (type->casting_reach > 0) {
        range = rw_min(range, type->casting_reach);
        prey.required &= type->casting_prey.required;
        prey.excluded &= type->casting_prey.excluded;
    }
    type->casting_reach = rw_clamp(range, 1, RW_LONGEST_TACTIC);
    type->casting_prey = prey;
}

static void include_form(rw_unit_type *type, const rw_unit_type *form)
{
    RW_EACH (const rw_armament, armament, form->armaments)
        include_reach(type, armament->weapon->range, armament->acquires);
    RW_EACH (const rw_armament, armament, form->casts) {
        if (rw_armament_is_trap(form, armament))
            include_reach(type, armament->ability->range, armament->ability->targets);
    }
}

/* How near a unit must be for all its abilities, and its other forms, to reach. */
static void find_casting_reach(const rw_rules *rules, rw_unit_type *type)
{
    RW_EACH (const rw_armament, armament, type->casts) {
        const rw_ability *ability = armament->ability;
        if (armament->has_tactic && ability->tactic == RW_TACTIC_SHIFT)
            include_form(type, &rules->unit_types.items[ability->purpose.form]);
        if (!rw_armament_is_aggressive(armament))
            continue;
        if (ability->tactic == RW_TACTIC_SUMMON)
            include_reach(type, SUMMONING_REACH, ability->purpose.prey);
        else if (ability->tactic == RW_TACTIC_STRIKE)
            include_reach(type, ability->range, ability->targets);
        else
            include_reach(type, rw_max(ability->range, ability->purpose.radius),
                          ability->purpose.prey);
    }
    type->is_plain &= type->casting_reach == 0;
}

/* 0 after reporting a type that has too many. */
static size_t count_armaments(rw_compiler *compiler)
{
    const rw_rules *rules = compiler->rules;
    size_t total = rules->unit_types.count;
    for (uint32_t id = 1; id < rules->unit_types.count; id++) {
        const rw_unit_type *type = &rules->unit_types.items[id];
        uint32_t ability_count = type->abilities.count + type->hidden_abilities.count;
        if (type->weapons.count > RW_WEAPON_LIMIT || ability_count > RW_ABILITY_LIMIT) {
            RW_ERROR(compiler->diagnostics, rw_compile_entry(compiler, RW_KIND_UNIT, id)->origin,
                     "too-large", "'%s' has more than the limit of %d weapons or %d abilities",
                     type->header.name, RW_WEAPON_LIMIT, RW_ABILITY_LIMIT);
            return 0;
        }
        total += type->weapons.count + ability_count;
    }
    return total;
}

void rw_compile_units(rw_compiler *compiler)
{
    rw_rules *rules = compiler->rules;
    size_t armament_count = count_armaments(compiler);
    rules->armaments.items = RW_NEW_ARRAY(&rules->arena, rw_armament, armament_count);
    if (armament_count == 0 || !rules->armaments.items)
        return;

    /* Type 0 flies for missile effects that name no unit. */
    rw_unit_type *plain_missile = rules->unit_types.items;
    plain_missile->header.name = "missile";
    plain_missile->planes = RW_IS(AIR);
    plain_missile->tags = RW_IS(MISSILE);
    plain_missile->radius = 0;

    for (uint32_t id = 0; id < rules->unit_types.count; id++) {
        rw_unit_type *type = &rules->unit_types.items[id];
        settle_vitals(type);
        settle_body(rules, type);
        type->innate_armament = add_armament(rules, id)->number;
        teach(rules, id);
        arm(rules, id);
    }
    RW_EACH (rw_unit_type, type, rules->unit_types)
        find_casting_reach(rules, type);
}
