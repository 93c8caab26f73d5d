/* Restates requirements as validators.
 *
 * A fight has no bases, so a building that something requires becomes an upgrade of the same name,
 * with no changes of its own. */
#include "formats/sc2/lowering.h"

#include "base/join.h"
#include "base/text.h"
#include "catalog/draft.h"
#include "catalog/path.h"

enum {
    /* Also stops a cycle of nodes. */
    NODE_LIMIT = 1000,
};

static const char *operation_of(const rw_entry *node)
{
    return node->type->name + strlen("CRequirement");
}

static const rw_value *operands_of(const rw_entry *node)
{
    return rw_value_named(node->value, "OperandArray");
}

static const char *count_text(const rw_entry *node, const char *path)
{
    return rw_value_text(rw_value_find(node->value, path), "");
}

/* Whether the node counts something that a fight can have. Nothing is ever under way in one. */
static bool is_variable(const rw_entry *node)
{
    const char *operation = operation_of(node);
    const char *state = count_text(node, "Count.State");
    if (!strstr(state, "Complete") && !strstr(state, "OrBetter"))
        return false;
    if (strstr(state, "AtUnit"))
        return rw_text_equal(operation, "CountBehavior");
    return rw_text_equal(operation, "CountUpgrade") || rw_text_equal(operation, "CountUnit");
}

/* Works a sum out with every variable count at one value. */
typedef struct evaluation {
    const rw_lowering *lowering;
    int32_t assumed;
    int nodes_met;
    const rw_entry *variable;
    bool has_several;
} evaluation;

static int32_t combine(const char *operation, int32_t first, int32_t second)
{
    const struct {
        const char *name;
        int64_t result;
    } results[] = {
        {"And", first && second},
        {"Or", first || second},
        {"Xor", !first != !second},
        {"Eq", first == second},
        {"NE", first != second},
        {"LT", first < second},
        {"GT", first > second},
        {"LTE", first <= second},
        {"GTE", first >= second},
        {"Sum", (int64_t)first + second},
        {"Mul", (int64_t)first * second},
        {"Div", second ? (int64_t)first / second : 0},
        {"Mod", second ? (int64_t)first % second : 0},
    };
    for (size_t i = 0; i < RW_COUNT_OF(results); i++) {
        if (rw_text_equal(results[i].name, operation))
            return rw_fixed_saturate(results[i].result);
    }
    return first;
}

/* A link that leads nowhere asks for nothing. */
static int32_t evaluate(evaluation *state, const rw_entry *node)
{
    if (!node || ++state->nodes_met > NODE_LIMIT || rw_text_after(operation_of(node), "Allow"))
        return 1;
    const char *operation = operation_of(node);
    if (is_variable(node)) {
        state->has_several |= state->variable && state->variable != node;
        state->variable = node;
        return state->assumed;
    }
    if (rw_text_equal(operation, "Const")) {
        int64_t value = 0;
        rw_fixed_scan(count_text(node, "Value"), 1, 1, &value);
        return rw_fixed_saturate(value / RW_FIXED_ONE);
    }

    const rw_value *operands = operands_of(node);
    int32_t result = 0;
    for (uint32_t i = 0; i < rw_value_count(operands); i++) {
        int32_t operand =
            evaluate(state, rw_lowering_follow(state->lowering, rw_value_at(operands, i)));
        result = i == 0 ? operand : combine(operation, result, operand);
    }
    if (rw_text_equal(operation, "Odd"))
        return result % 2 != 0;
    return rw_text_equal(operation, "Not") ? !result : result;
}

static const char *id_for(const rw_lowering *lowering, const rw_entry *source)
{
    return RW_JOIN(lowering->arena, source->kind->name, "_", source->id);
}

static rw_draft start(const rw_lowering *lowering, const rw_entry *source, const char *type_name)
{
    return rw_draft_start(lowering->model, &rw_validator_kind, type_name, id_for(lowering, source),
                          source->origin);
}

/* The test that `variable` is above 0. */
static rw_draft start_count(const rw_lowering *lowering, const rw_entry *node,
                            const rw_entry *variable)
{
    const char *counted = count_text(variable, "Count.Link");
    if (rw_text_equal(operation_of(variable), "CountBehavior")) {
        rw_draft stacks = start(lowering, node, "stacks");
        rw_draft_set(&stacks, "behavior", counted);
        rw_draft_set(&stacks, "unit", "source");
        rw_draft_set(&stacks, "active_only", "true");
        rw_draft_set(&stacks, "is", "above");
        return stacks;
    }
    const char *alias = rw_text_after(counted, "Alias_");
    const char *upgrade = alias ? alias : counted;
    if (rw_text_equal(operation_of(variable), "CountUnit") &&
        !rw_entries_find(lowering->model, &rw_upgrade_kind, upgrade))
        rw_draft_start(lowering->model, &rw_upgrade_kind, NULL, upgrade, variable->origin);
    rw_draft requirement = start(lowering, node, "requirement");
    rw_draft_set(&requirement, "upgrade", upgrade);
    return requirement;
}

/* A sum over one count comes down to whether that is 0, unless it also tells 1 from many. */
static void lower_sum(const rw_lowering *lowering, const rw_entry *node)
{
    evaluation none = {lowering, 0};
    bool with_none = evaluate(&none, node);
    bool with_one = evaluate(&(evaluation){lowering, 1}, node);
    bool with_many = evaluate(&(evaluation){lowering, NODE_LIMIT}, node);
    bool varies = none.variable && with_none != with_one;
    rw_draft draft =
        varies ? start_count(lowering, node, none.variable) : start(lowering, node, "constant");
    if (!with_one)
        rw_draft_set(&draft, "expect", "false");
    bool counts_stacks =
        none.variable && rw_text_equal(operation_of(none.variable), "CountBehavior");
    if (none.has_several || (counts_stacks && with_one != with_many))
        rw_draft_set(&draft, "unsupported[+]", node->type->name);
}

static void add_node(const rw_lowering *lowering, rw_draft *list, const rw_value *link, int depth)
{
    const rw_entry *node = rw_lowering_follow(lowering, link);
    if (!node)
        return;
    const char *id = id_for(lowering, node);
    rw_draft_set(list, "of[+]", id);
    if (rw_entries_find(lowering->model, &rw_validator_kind, id))
        return;

    const char *operation = operation_of(node);
    bool is_any = rw_text_equal(operation, "Or");
    bool is_negated = rw_text_equal(operation, "Not");
    if (!(is_any || is_negated || rw_text_equal(operation, "And")) ||
        depth == RW_EFFECT_DEPTH_LIMIT) {
        lower_sum(lowering, node);
        return;
    }
    rw_draft draft = start(lowering, node, "combine");
    if (is_any)
        rw_draft_set(&draft, "need", "any");
    if (is_negated)
        rw_draft_set(&draft, "expect", "false");
    for (uint32_t i = 0; i < rw_value_count(operands_of(node)); i++)
        add_node(lowering, &draft, rw_value_at(operands_of(node), i), depth + 1);
}

void rw_lower_requirement(rw_lowering *lowering, const char *field_name, const rw_value *link)
{
    const rw_entry *requirement = rw_lowering_follow(lowering, link);
    if (!requirement)
        return;
    const char *id = id_for(lowering, requirement);
    rw_lowering_write(lowering, field_name, id, rw_value_origin(link));
    if (rw_entries_find(lowering->model, &rw_validator_kind, id))
        return;
    rw_draft draft = start(lowering, requirement, "combine");
    add_node(lowering, &draft, rw_value_find(requirement->value, "NodeArray[Show].Link"), 0);
    add_node(lowering, &draft, rw_value_find(requirement->value, "NodeArray[Use].Link"), 0);
}

const rw_value *rw_lower_ammunition_limit(const rw_lowering *lowering, const rw_value *link)
{
    const rw_entry *requirement = rw_lowering_follow(lowering, link);
    const rw_entry *node =
        requirement
            ? rw_lowering_follow(lowering, rw_value_find(requirement->value, "NodeArray[Use].Link"))
            : NULL;
    if (!node || !rw_text_equal(operation_of(node), "LT"))
        return NULL;
    const rw_entry *limit = rw_lowering_follow(lowering, rw_value_at(operands_of(node), 1));
    return limit ? rw_value_named(limit->value, "Value") : NULL;
}
