/* Checks effect trees for certain cycles, and plans each effect's work. */
#include "battle/compile/compiler.h"
#include "catalog/literal.h"

typedef struct cycle_search {
    rw_compiler *compiler;
    bool *is_finished;
    uint32_t path[RW_EFFECT_DEPTH_LIMIT];
    uint32_t depth;
} cycle_search;

static rw_ids only(const uint32_t *effect)
{
    return (rw_ids){(uint32_t *)effect, 1};
}

/* The effects that this one is sure to run before it returns. A cycle that depends on a validator,
 * a search or chance may well end, and is left to the limits that apply while playing. */
static rw_ids certain_children(const rw_effect *effect)
{
    rw_ids none = {0};
    if (effect->chance < RW_FIXED_ONE || effect->validators.count > 0)
        return none;
    switch (effect->header.tag) {
    case RW_EFFECT_SEQUENCE:
        return effect->sequence.at_most == 0 && effect->sequence.at_least == 0
                   ? effect->sequence.effects
                   : none;
    case RW_EFFECT_SWITCH:
        if (effect->choice.cases.count == 0)
            return only(&effect->choice.otherwise);
        return effect->choice.cases.items->validator ? none
                                                     : only(&effect->choice.cases.items->effect);
    case RW_EFFECT_AIM:
        return only(&effect->aim.effect);
    case RW_EFFECT_MISSILE:
        return only(&effect->missile.on_launch);
    case RW_EFFECT_PERSISTENT:
        return effect->persistent.start_delay == 0 ? only(&effect->persistent.on_start) : none;
    default:
        return none;
    }
}

static const rw_entry *entry_of(const cycle_search *search, uint32_t id)
{
    return rw_compile_entry(search->compiler, RW_KIND_EFFECT, id);
}

static void report_cycle(const cycle_search *search, uint32_t start)
{
    rw_compiler *compiler = search->compiler;
    const rw_entry *entry = entry_of(search, search->path[start]);
    const char *chain = "";
    for (uint32_t i = start; i < search->depth; i++)
        chain = rw_arena_format(&compiler->scratch, "%s%s -> ", chain,
                                entry_of(search, search->path[i])->id);
    RW_ERROR(compiler->diagnostics, entry->origin, "effect-cycle",
             "endless effect cycle: '%s' always runs itself (%s%s)", entry->id, chain, entry->id);
    rw_hint(compiler->diagnostics, "break the cycle, or give it a validator, a chance or a delay");
}

static void find_cycles(cycle_search *search, uint32_t id)
{
    if (id == 0 || search->is_finished[id] || search->depth == RW_EFFECT_DEPTH_LIMIT)
        return;
    for (uint32_t i = 0; i < search->depth; i++) {
        if (search->path[i] == id) {
            report_cycle(search, i);
            return;
        }
    }

    search->path[search->depth++] = id;
    rw_ids children = certain_children(&search->compiler->rules->effects.items[id]);
    RW_EACH (const uint32_t, child, children)
        find_cycles(search, *child);
    search->depth--;
    search->is_finished[id] = true;
}

static bool changes_damage(const rw_damage_modifier *modifier)
{
    return modifier->bonuses.count + modifier->fractions.count + modifier->final_bonuses.count > 0;
}

/* Which of the steps that depend on the two units can do anything under these rules. */
static uint32_t unit_steps(const rw_rules *rules)
{
    uint32_t steps = 0;
    RW_EACH (const rw_behavior, behavior, rules->behaviors) {
        if (changes_damage(&behavior->dealt) || changes_damage(&behavior->taken) ||
            behavior->attribute_bonuses.count + behavior->dealt_ceilings.count > 0)
            steps |= RW_BIT(RW_STEP_BEHAVIORS);
        if (behavior->response.chance > 0)
            steps |= RW_BIT(RW_STEP_RESPONSES);
    }
    RW_EACH (const rw_handicap, handicap, rules->handicaps) {
        if (handicap->factors.dealt != RW_FIXED_ONE)
            steps |= RW_BIT(RW_STEP_DEALER_HANDICAP);
        if (handicap->factors.taken != RW_FIXED_ONE)
            steps |= RW_BIT(RW_STEP_VICTIM_HANDICAP);
    }
    RW_EACH (const rw_unit_type, type, rules->unit_types) {
        if (type->damage_divisor != 1)
            steps |= RW_BIT(RW_STEP_DIVISOR);
    }
    return steps;
}

static void plan_damage(rw_effect *effect, uint32_t shared_steps)
{
    rw_damage_effect *damage = &effect->damage;
    if (damage->heals)
        shared_steps = 0;
    if (damage->ignores_responses)
        shared_steps &= ~(uint32_t)RW_BIT(RW_STEP_RESPONSES);
    if (damage->ignores_handicap)
        shared_steps &= ~(uint32_t)RW_BIT(RW_STEP_DEALER_HANDICAP);

    const bool is_needed[RW_STEP_COUNT] = {
        [RW_STEP_FORMULAS] = damage->formulas.count > 0,
        [RW_STEP_RANDOM] = damage->random > 0,
        [RW_STEP_ATTRIBUTE_BONUS] = damage->bonuses.count > 0,
        [RW_STEP_ATTRIBUTE_FACTOR] = damage->factors.count > 0,
        [RW_STEP_VITAL_SHARES] =
            damage->shares_of_current.count + damage->shares_of_maximum.count > 0,
        [RW_STEP_FADE] = damage->fade > 0,
        [RW_STEP_ARMOR_TABLE] = damage->armor_table.count > 0,
        [RW_STEP_SPLASH] = effect->search.areas.count > 0,
        [RW_STEP_FALLOFF] = damage->falloff.step > 0,
        [RW_STEP_LIMITS] = damage->at_most != RW_ENDLESS || damage->within != RW_ENDLESS,
    };
    for (int step = 0; step < RW_STEP_COUNT; step++) {
        if (is_needed[step] || shared_steps & RW_BIT(step))
            damage->steps[damage->step_count++] = (uint8_t)step;
    }
}

void rw_compile_effects(rw_compiler *compiler)
{
    rw_rules *rules = compiler->rules;
    cycle_search search = {
        .compiler = compiler,
        .is_finished = RW_NEW_ARRAY(&compiler->scratch, bool, rules->effects.count),
    };
    if (!search.is_finished)
        return;

    uint32_t shared_steps = unit_steps(rules);
    bool logs_history = false;
    RW_EACH (const rw_effect, effect, rules->effects)
        logs_history |= effect->history != RW_HISTORY_NONE;

    rules->first_runaway_gap = rules->gaps.count;
    for (uint32_t id = 0; id < rules->effects.count; id++) {
        rw_effect *effect = &rules->effects.items[id];
        find_cycles(&search, id);
        if (effect->header.tag == RW_EFFECT_DAMAGE)
            plan_damage(effect, shared_steps);
        effect->is_remembered |=
            logs_history || (rules->tests_marks && rw_marker_exists(&effect->marker));
        effect->is_guarded = effect->chance < RW_FIXED_ONE || effect->validators.count > 0 ||
                             effect->header.gaps.count > 0;

        rw_gap runaway = {
            rw_arena_format(&compiler->scratch, "endless effect cycle at %s", effect->header.name),
            effect->header.origin,
            "effects kept starting effects until they passed a limit, and were cut off",
        };
        if (id == 0)
            runaway.name = "fight cut short";
        rw_compile_gap(compiler, runaway);
    }
}
