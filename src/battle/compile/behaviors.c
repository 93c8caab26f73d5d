/* Works out what each behaviour books in the ledger, and what it switches. */
#include "battle/compile/compiler.h"
#include "catalog/literal.h"

static void add_modifier(rw_behavior *behavior, uint32_t stat, rw_fixed value)
{
    if (value != (rw_stat_multiplies(stat) ? RW_FIXED_ONE : 0))
        behavior->modifiers.items[behavior->modifiers.count++] = (rw_amount){stat, value};
}

static void list_modifiers(rw_behavior *behavior, rw_arena *arena)
{
    const struct {
        rw_stat first;
        rw_amounts amounts;
    } by_vital[] = {
        {RW_STAT_REGENERATION, behavior->regeneration},
        {RW_STAT_REGENERATION_SHARE, behavior->regeneration_shares},
        {RW_STAT_MAXIMUM, behavior->maxima},
        {RW_STAT_MAXIMUM_SHARE, behavior->maximum_shares},
    };
    rw_amount found[RW_STAT_COUNT];
    behavior->modifiers.items = found;
    for (uint32_t stat = 0; stat < RW_COUNT_OF(behavior->stats); stat++)
        add_modifier(behavior, stat, behavior->stats[stat]);
    for (size_t i = 0; i < RW_COUNT_OF(by_vital); i++) {
        RW_EACH (const rw_amount, amount, by_vital[i].amounts)
            add_modifier(behavior, by_vital[i].first + amount->word, amount->value);
    }
    behavior->modifiers.items =
        rw_arena_copy(arena, found, behavior->modifiers.count, sizeof *found);
}

static void settle_traits(rw_behavior *behavior)
{
    if (behavior->disables_abilities)
        behavior->disabled_sorts = UINT64_MAX;
    behavior->disabled_sorts &= ~behavior->spared_sorts;
    if (behavior->disabled_sorts & RW_BIT(RW_ABILITY_ATTACK))
        behavior->traits |= RW_IS(DISARMED);
    if (behavior->disabled_sorts & RW_BIT(RW_ABILITY_MOVE))
        behavior->traits |= RW_IS(ROOTED);
    if (behavior->stats[RW_STAT_DETECTION] > 0)
        behavior->traits |= RW_IS(DETECTOR);
    behavior->traits &= ~(RW_UNGRANTABLE | RW_IS(MISSILE));
    behavior->lost_traits &= ~(RW_UNGRANTABLE | RW_IS(MISSILE));
}

void rw_compile_behaviors(rw_compiler *compiler)
{
    RW_EACH (rw_behavior, behavior, compiler->rules->behaviors) {
        settle_traits(behavior);
        list_modifiers(behavior, &compiler->rules->arena);
        bool switches = behavior->traits || behavior->lost_traits ||
                        behavior->enabled_weapons.count || behavior->disabled_weapons.count ||
                        !(behavior->joins.role & RW_ROLE_NONE);
        behavior->modifies_unit = switches || behavior->modifiers.count > 0;
        behavior->is_endless = behavior->duration == RW_ENDLESS;
        if (behavior->is_endless)
            behavior->duration = 0;
    }
}
