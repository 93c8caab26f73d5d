/* Works out requirements for a player who has built and researched nothing. */
#include "formats/sc2/lowering.h"

#include "base/text.h"
#include "catalog/path.h"

enum {
    /* Also stops a cycle of nodes. */
    NODE_LIMIT = 1000,
};

typedef struct evaluation {
    const rw_entries *source;
    int nodes_left;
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
static int32_t evaluate(evaluation *state, const rw_value *link)
{
    const rw_entry *node =
        link ? rw_entries_find(state->source, link->field->kind, rw_value_text(link, "")) : NULL;
    if (!node || state->nodes_left-- <= 0)
        return 1;

    const char *operation = node->type->name + strlen("CRequirement");
    if (rw_text_after(operation, "Allow"))
        return 1;
    if (rw_text_equal(operation, "Const")) {
        int64_t value = 0;
        rw_fixed_scan(rw_value_text(rw_value_named(node->value, "Value"), "0"), 1, 1, &value);
        return rw_fixed_saturate(value / RW_FIXED_ONE);
    }

    const rw_value *operands = rw_value_named(node->value, "OperandArray");
    int32_t result = rw_value_count(operands) > 0 ? evaluate(state, rw_value_at(operands, 0)) : 0;
    for (uint32_t i = 1; i < rw_value_count(operands); i++)
        result = combine(operation, result, evaluate(state, rw_value_at(operands, i)));
    if (rw_text_equal(operation, "Odd"))
        return result % 2 != 0;
    return rw_text_equal(operation, "Not") ? !result : result;
}

bool rw_sc2_requirement_is_met(const rw_entries *source, const char *id)
{
    const rw_entry *requirement =
        *id ? rw_entries_find(source, rw_schema_find_kind(source->schema, "Requirement"), id)
            : NULL;
    evaluation state = {source, NODE_LIMIT};
    return !requirement ||
           (evaluate(&state, rw_value_find(requirement->value, "NodeArray[Show].Link")) &&
            evaluate(&state, rw_value_find(requirement->value, "NodeArray[Use].Link")));
}
