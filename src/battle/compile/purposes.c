/* Reads each ability's effects for what it is meant to do, and picks the tactic that suits that. */
#include "battle/compile/compiler.h"

#define CRIPPLING \
    (RW_IS(STUNNED) | RW_IS(DISARMED) | RW_IS(ROOTED) | RW_IS(SILENCED) | RW_IS(STASIS))
#define PROTECTIVE (RW_IS(CLOAKED) | RW_IS(INVULNERABLE) | RW_IS(DETECTOR))

typedef struct survey {
    const rw_compiler *compiler;
    const rw_rules *rules;
    uint32_t *visitors[RW_KIND_COUNT]; /* The last ability to come by each entry. */
    uint32_t ability, depth;
    bool is_targeted;
    uint32_t spawn_depth; /* Above 0 among what a new unit does. */
    uint32_t proxy_depth; /* Above 0 where the source is no longer the caster. */

    rw_purpose purpose;
    bool harms, helps;
    bool kills_caster, leaps;
    bool spawns_fighter, spawns_walker, spawns_decoy;
} survey;

static bool is_caster(const survey *found, rw_which which)
{
    int role = which.role & RW_ROLE_MASK;
    return role == RW_ROLE_SOURCE ? found->proxy_depth == 0 : role != RW_ROLE_TARGET;
}

/* What a targeted ability does to its own caster is only part of its price. */
static bool is_about_target(const survey *found, rw_which which)
{
    return !found->is_targeted || !is_caster(found, which);
}

static void weigh(survey *found, int64_t benefit)
{
    found->helps |= benefit > 0;
    found->harms |= benefit < 0;
}

static void weigh_damage_change(survey *found, const rw_damage_modifier *change, int sign)
{
    const rw_amounts lists[] = {change->bonuses, change->fractions, change->final_bonuses};
    for (size_t i = 0; i < RW_COUNT_OF(lists); i++) {
        RW_EACH (const rw_amount, amount, lists[i])
            weigh(found, (int64_t)sign * amount->value);
    }
}

static void weigh_behavior(survey *found, const rw_behavior *behavior)
{
    RW_EACH (const rw_amount, modifier, behavior->modifiers) {
        bool is_upkeep = modifier->word == RW_STAT_REGENERATION + RW_VITAL_ENERGY;
        if (modifier->word == RW_STAT_SPEED_LIMIT)
            found->harms = true;
        else if (!is_upkeep)
            weigh(found, modifier->value - (rw_stat_multiplies(modifier->word) ? RW_FIXED_ONE : 0));
    }
    weigh_damage_change(found, &behavior->dealt, 1);
    weigh_damage_change(found, &behavior->taken, -1);
    const rw_damage_response *response = &behavior->response;
    if (response->chance > 0) {
        int64_t change = (int64_t)response->added + response->factor - RW_FIXED_ONE;
        weigh(found, response->side == RW_RESPONSE_DEALT ? change : -change);
    }
    found->harms |= behavior->traits & CRIPPLING || !(behavior->joins.role & RW_ROLE_NONE);
    found->helps |= behavior->traits & PROTECTIVE || behavior->enabled_weapons.count > 0 ||
                    behavior->attribute_bonuses.count > 0;
    found->spawns_decoy |= found->spawn_depth > 0 && behavior->dealt_ceilings.count > 0;
}

static void note_area(survey *found, const rw_search *search)
{
    if (found->purpose.radius > 0)
        return;
    RW_EACH (const rw_area, area, search->areas) {
        found->purpose.radius =
            rw_max(found->purpose.radius, rw_max(area->radius, area->length / 2));
        found->purpose.prey = search->filter;
    }
}

static void note_damage(survey *found, const rw_effect *effect)
{
    const rw_damage_effect *damage = &effect->damage;
    if (damage->kills) {
        found->kills_caster |= found->spawn_depth == 0 && is_caster(found, effect->search.at);
        found->harms |=
            found->spawn_depth == 0 && (effect->search.at.role & RW_ROLE_MASK) == RW_ROLE_TARGET;
    } else if (damage->heals) {
        found->helps = true;
        found->purpose.healing = rw_max(found->purpose.healing, damage->amount);
    } else if (damage->amount > 0 || damage->formulas.count > 0 ||
               damage->shares_of_current.count + damage->shares_of_maximum.count > 0) {
        found->harms = true;
    }
    note_area(found, &effect->search);
}

static void note_change(survey *found, const rw_modify_effect *modify)
{
    RW_EACH (const rw_amount, change, modify->changes)
        weigh(found, change->value);
    RW_EACH (const rw_amount, share, modify->shares)
        weigh(found, share->value);
    found->purpose.healing =
        rw_max(found->purpose.healing, rw_amounts_get(modify->changes, RW_VITAL_LIFE, 0));
}

static void note_new_unit(survey *found, uint32_t id)
{
    const rw_unit_type *type = &found->rules->unit_types.items[id];
    found->spawns_fighter |= type->can_attack && type->weapons.count > 0;
    found->spawns_walker |= type->can_move && type->speed > 0;
}

static void note_order(survey *found, const rw_order_effect *order)
{
    const rw_ability *ordered = &found->rules->abilities.items[order->ability];
    if (ordered->forms.count != 1)
        return;
    if (found->spawn_depth > 0)
        note_new_unit(found, ordered->forms.items->unit);
    else if (is_caster(found, order->unit) && !found->purpose.form)
        found->purpose.form = ordered->forms.items->unit;
}

static void note_behavior(survey *found, uint32_t id)
{
    const rw_behavior *behavior = &found->rules->behaviors.items[id];
    bool is_telling = behavior->modifies_unit || behavior->on_period ||
                      behavior->response.chance > 0 || behavior->attribute_bonuses.count > 0;
    if (!found->purpose.signature && found->spawn_depth == 0 && is_telling)
        found->purpose.signature = id;
    weigh_behavior(found, behavior);
}

static void note_effect(survey *found, const rw_effect *effect)
{
    switch (effect->header.tag) {
    case RW_EFFECT_DAMAGE:
        note_damage(found, effect);
        break;
    case RW_EFFECT_SEARCH:
        note_area(found, &effect->search);
        break;
    case RW_EFFECT_MODIFY:
        if (is_about_target(found, effect->modify.unit))
            note_change(found, &effect->modify);
        break;
    case RW_EFFECT_APPLY:
        if (is_about_target(found, effect->behavior.unit))
            note_behavior(found, effect->behavior.behavior);
        break;
    case RW_EFFECT_HEAL:
        found->helps = true;
        found->purpose.healing = rw_max(found->purpose.healing, 1);
        break;
    case RW_EFFECT_TELEPORT:
        found->leaps |= found->spawn_depth == 0 && is_caster(found, effect->teleport.unit) &&
                        effect->teleport.range > 0 && effect->teleport.range <= RW_LONGEST_TACTIC;
        break;
    case RW_EFFECT_ORDER:
        note_order(found, &effect->order);
        break;
    default:
        break;
    }
}

static void visit(survey *found, rw_battle_kind kind, uint32_t id)
{
    if (!found->visitors[kind] || found->visitors[kind][id] == found->ability ||
        found->depth == RW_EFFECT_DEPTH_LIMIT)
        return;
    found->visitors[kind][id] = found->ability;
    const rw_effect *effect = &found->rules->effects.items[kind == RW_KIND_EFFECT ? id : 0];
    bool spawns = effect->header.tag == RW_EFFECT_SPAWN && !effect->spawn.is_placeholder;
    if (effect->chance == 0)
        return;
    note_effect(found, effect);
    for (uint32_t i = 0; spawns && i < effect->spawn.units.count; i++)
        note_new_unit(found, effect->spawn.units.items[i]);
    bool has_proxy = kind == RW_KIND_BEHAVIOR || effect->header.tag == RW_EFFECT_MISSILE ||
                     (effect->header.tag == RW_EFFECT_AIM && effect->aim.is_from_afar);

    found->depth++;
    found->spawn_depth += spawns;
    found->proxy_depth += has_proxy;
    RW_EACH_LINK (link, found->compiler, kind, id) {
        if (!link->field->only_refers)
            visit(found, (rw_battle_kind)link->field->kind->index, link->number);
    }
    if (effect->header.tag == RW_EFFECT_ORDER && found->spawn_depth > 0)
        visit(found, RW_KIND_EFFECT, found->rules->abilities.items[effect->order.ability].effect);
    found->proxy_depth -= has_proxy;
    found->spawn_depth -= spawns;
    found->depth--;
}

/* 1 if it is for allies and helps them, -1 if it is for enemies and harms them, or else 0. */
static int sign_of(const survey *found, const rw_ability *ability, rw_filter filter)
{
    bool bars_allies = filter.excluded & RW_IS(ALLY) || filter.required & RW_IS(ENEMY);
    bool bars_enemies = filter.excluded & RW_IS(ENEMY) || filter.required & RW_IS(ALLY);
    if (bars_enemies || (!bars_allies && ability->alignment > 0))
        return found->helps;
    if (bars_allies || ability->alignment < 0 || found->harms)
        return -found->harms;
    return found->helps;
}

static rw_tactic tactic_for_effects(const survey *found, const rw_ability *ability)
{
    bool has_area = found->purpose.radius > 0;
    if (found->purpose.form)
        return RW_TACTIC_SHIFT;
    if (found->kills_caster || found->spawns_decoy)
        return RW_TACTIC_NEVER;
    if (found->spawns_fighter)
        return RW_TACTIC_SUMMON;
    if (found->spawns_walker && !(found->is_targeted && ability->aiming == RW_AIMS_AT_UNIT))
        return has_area && found->harms ? RW_TACTIC_SUMMON : RW_TACTIC_NEVER;
    if (found->leaps)
        return RW_TACTIC_ESCAPE;

    bool is_for_a_unit = found->is_targeted && ability->aiming != RW_AIMS_AT_POINT &&
                         (ability->aiming == RW_AIMS_AT_UNIT || !has_area);
    int sign = sign_of(found, ability, is_for_a_unit ? ability->targets : found->purpose.prey);
    if (is_for_a_unit)
        return sign < 0 ? RW_TACTIC_STRIKE : sign > 0 ? RW_TACTIC_SUPPORT : RW_TACTIC_NEVER;
    if (has_area && sign < 0)
        return RW_TACTIC_BOMBARD;
    if (!found->is_targeted)
        return found->helps ? RW_TACTIC_RALLY : RW_TACTIC_NEVER;
    return has_area && sign > 0 ? RW_TACTIC_SHELTER : RW_TACTIC_NEVER;
}

static rw_tactic find_tactic(survey *found, const rw_ability *ability)
{
    switch (ability->header.tag) {
    case RW_ABILITY_INSTANT:
    case RW_ABILITY_TARGETED:
        visit(found, RW_KIND_EFFECT, ability->effect);
        return tactic_for_effects(found, ability);
    case RW_ABILITY_TOGGLE:
        note_behavior(found, ability->behavior);
        visit(found, RW_KIND_BEHAVIOR, ability->behavior);
        return found->helps ? RW_TACTIC_RALLY : RW_TACTIC_NEVER;
    case RW_ABILITY_MORPH:
        /* A morph by way of a cocoon makes a new unit, and is no change of stance. */
        found->purpose.form = ability->forms.count == 1 ? ability->forms.items->unit : 0;
        return found->purpose.form ? RW_TACTIC_SHIFT : RW_TACTIC_NEVER;
    default:
        return RW_TACTIC_NEVER;
    }
}

void rw_compile_purposes(rw_compiler *compiler)
{
    rw_rules *rules = compiler->rules;
    survey blank = {.compiler = compiler, .rules = rules};
    blank.visitors[RW_KIND_EFFECT] =
        RW_NEW_ARRAY(&compiler->scratch, uint32_t, rules->effects.count);
    blank.visitors[RW_KIND_BEHAVIOR] =
        RW_NEW_ARRAY(&compiler->scratch, uint32_t, rules->behaviors.count);
    blank.visitors[RW_KIND_UNIT] =
        RW_NEW_ARRAY(&compiler->scratch, uint32_t, rules->unit_types.count);

    for (uint32_t id = 1; id < rules->abilities.count; id++) {
        rw_ability *ability = &rules->abilities.items[id];
        survey found = blank;
        found.ability = id;
        found.is_targeted = ability->header.tag == RW_ABILITY_TARGETED;
        rw_tactic tactic = find_tactic(&found, ability);
        ability->purpose = found.purpose;
        if (ability->tactic == RW_TACTIC_AUTOMATIC)
            ability->tactic = (int32_t)tactic;
        ability->is_transient |=
            ability->header.tag == RW_ABILITY_TOGGLE || ability->header.tag == RW_ABILITY_AUGMENT;
    }
}
