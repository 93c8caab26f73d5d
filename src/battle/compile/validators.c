/* Checks that validators finish, and settles those whose answer cannot change. */
#include "battle/compile/compiler.h"

typedef enum verdict {
    VERDICT_FAILS,
    VERDICT_PASSES,
    VERDICT_VARIES,
} verdict;

enum {
    NEARBY_UNITS = 30, /* As many as a test of those nearby is reckoned to make. */
};

/* Counts the tests that running a validator `times` may take. False if it is too many or too deep,
 * which is also how a cycle shows. */
static bool measure(const rw_rules *rules, uint32_t id, int depth, uint32_t times, uint32_t *size)
{
    const rw_validator *validator = &rules->validators.items[id];
    *size += times;
    if (depth > RW_NESTING_LIMIT || *size > RW_EXPANSION_LIMIT)
        return false;
    if (validator->header.tag == RW_VALIDATOR_NEARBY)
        times *= NEARBY_UNITS;
    RW_EACH (const uint32_t, member, validator->members) {
        if (!measure(rules, *member, depth + 1, times, size))
            return false;
    }
    return true;
}

static verdict judge(const rw_rules *rules, uint32_t id, bool has_target);

static verdict judge_members(const rw_rules *rules, const rw_validator *validator, bool has_target)
{
    verdict deciding = validator->needs_all ? VERDICT_FAILS : VERDICT_PASSES;
    verdict result = validator->needs_all ? VERDICT_PASSES : VERDICT_FAILS;
    RW_EACH (const uint32_t, member, validator->members) {
        verdict found = judge(rules, *member, has_target);
        if (found == deciding)
            return deciding;
        if (found == VERDICT_VARIES)
            result = VERDICT_VARIES;
    }
    return result;
}

static verdict judge_test(const rw_rules *rules, const rw_validator *validator, bool has_target)
{
    int32_t role = validator->subject.role;
    bool has_unit = !(role & (RW_ROLE_POINT | RW_ROLE_NONE)) && !validator->subject.ancestor &&
                    (has_target || (role & RW_ROLE_MASK) != RW_ROLE_TARGET);
    switch (validator->header.tag) {
    case RW_VALIDATOR_CONSTANT:
        return VERDICT_PASSES;
    case RW_VALIDATOR_COMBINE:
        return judge_members(rules, validator, has_target);
    case RW_VALIDATOR_REQUIREMENT:
        return validator->is_met ? VERDICT_PASSES : VERDICT_FAILS;

    case RW_VALIDATOR_BEHAVIORS:
        /* Nothing in these rules applies behaviour 0. */
        if (validator->behavior != 0 || !has_unit)
            return VERDICT_VARIES;
        return rw_compare(0, validator->comparison, validator->value) ? VERDICT_PASSES
                                                                      : VERDICT_FAILS;
    default:
        return VERDICT_VARIES;
    }
}

static verdict judge(const rw_rules *rules, uint32_t id, bool has_target)
{
    const rw_validator *validator = &rules->validators.items[id];
    verdict result = judge_test(rules, validator, has_target);
    if (result == VERDICT_VARIES || validator->header.gaps.count > 0)
        return VERDICT_VARIES;
    return (result == VERDICT_PASSES) == validator->expected ? VERDICT_PASSES : VERDICT_FAILS;
}

/* Drops the validators that always pass. False if one always fails. */
static bool simplify(const rw_rules *rules, rw_ids *validators, bool has_target)
{
    bool can_pass = true;
    uint32_t kept = 0;
    RW_EACH (const uint32_t, id, *validators) {
        verdict result = judge(rules, *id, has_target);
        can_pass &= result != VERDICT_FAILS;
        if (result != VERDICT_PASSES)
            validators->items[kept++] = *id;
    }
    validators->count = kept;
    return can_pass;
}

static void settle(rw_compiler *compiler, uint32_t id)
{
    rw_rules *rules = compiler->rules;
    rw_validator *validator = &rules->validators.items[id];
    uint32_t side = rw_compile_side_of(compiler, RW_KIND_VALIDATOR, id);
    validator->is_met = rules->upgrades.items[validator->upgrade].is_held[side];
    const rw_value *value =
        rw_compile_value(compiler, rw_compile_entry(compiler, RW_KIND_VALIDATOR, id), side);
    validator->names_weapon = *rw_value_text(rw_value_named(value, "weapon"), "") != '\0';
    rules->tests_marks |= validator->header.tag == RW_VALIDATOR_MARKS;
}

void rw_compile_validators(rw_compiler *compiler)
{
    rw_rules *rules = compiler->rules;
    for (uint32_t id = 1; id < rules->validators.count; id++) {
        settle(compiler, id);
        uint32_t size = 0;
        if (measure(rules, id, 0, 1, &size))
            continue;
        rw_compile_report_sprawl(compiler, RW_KIND_VALIDATOR, id, "validator-cycle");
        return;
    }

    RW_EACH (const rw_sort, sort, rules->sorts)
        rules->tests_marks |= sort->header.tag == RW_SORT_MARKS;
    RW_EACH (rw_effect, effect, rules->effects) {
        if (!simplify(rules, &effect->validators, false))
            effect->chance = 0;
    }
    RW_EACH (rw_ability, ability, rules->abilities)
        ability->is_locked = !simplify(rules, &ability->requirements, true);
    RW_EACH (rw_behavior, behavior, rules->behaviors) {
        simplify(rules, &behavior->lasts_while, true);
        if (!simplify(rules, &behavior->active_while, true)) {
            behavior->is_enabled = false;
            behavior->active_while.count = 0;
        }
    }
}
