/* A function's statements, with a label wherever something can jump to. */
#include "formats/unreal/lower/lowering.h"

#include "base/text.h"

#include <inttypes.h>

enum {
    IS_TARGET = 1,
    IS_ENTRY = 2, /* Of a computed jump. */
};

typedef struct body {
    rw_ue_lowering *work;
    const rw_ue_export *code;
    uint8_t *marks; /* For each statement. */
    bool is_sound;
} body;

/* Says whether a statement starts there. */
static bool mark(body *labels, int64_t offset, uint8_t marks)
{
    const rw_ue_node *statements = labels->code->statements.items;
    uint32_t low = 0, high = labels->code->statements.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (statements[middle].offset == offset) {
            labels->marks[middle] |= marks;
            return true;
        }
        if (statements[middle].offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return false;
}

static bool calls(const rw_ue_node *node, const char *function)
{
    const rw_ue_operand *operands = rw_ue_token_numbered(node->token)->operands;
    const char *callee = node->objects[0] ? node->objects[0]->name : node->text;
    return operands[1].kind == RW_UE_IS_LIST && callee && rw_text_equal_folded(callee, function);
}

/* Entry points are the constants that events pass, and those at which latent calls resume. */
static void mark_entries(body *labels, const rw_ue_node *node, bool is_own)
{
    bool passes_offset = calls(node, labels->code->object.name) ||
                         (is_own && node->token == RW_UE_EX_STRUCT_CONST && node->objects[0] &&
                          rw_text_equal(node->objects[0]->name, "LatentActionInfo"));
    if (passes_offset && node->children.count > 0)
        mark(labels, node->children.items[0].integer, IS_ENTRY);
    bool may_be_offset =
        node->token == RW_UE_EX_SKIP_OFFSET_CONST ||
        (node->token == RW_UE_EX_INT_CONST && !labels->work->function->is_ubergraph);
    if (is_own && may_be_offset)
        mark(labels, node->integer, IS_ENTRY);
    RW_EACH (const rw_ue_node, child, node->children)
        mark_entries(labels, child, is_own);
}

static void mark_targets(body *labels, const rw_ue_export *owner)
{
    bool has_computed_jump = false;
    RW_EACH (const rw_ue_node, statement, labels->code->statements) {
        uint8_t token = statement->token;
        has_computed_jump |= token == RW_UE_EX_COMPUTED_JUMP;
        bool jumps = token == RW_UE_EX_JUMP || token == RW_UE_EX_JUMP_IF_NOT ||
                     token == RW_UE_EX_PUSH_EXECUTION_FLOW;
        if (jumps && labels->is_sound && !mark(labels, statement->integer, IS_TARGET)) {
            RW_ERROR(labels->work->diagnostics, (rw_span){owner->asset->source}, "corrupt-code",
                     "in %s, at offset %" PRIu32 ": it jumps to offset %" PRId64
                     ", where no statement starts",
                     labels->code->object.name, statement->offset, statement->integer);
            labels->is_sound = false;
        }
    }
    for (uint32_t i = 0; has_computed_jump && i < owner->functions.count; i++) {
        const rw_ue_export *function = owner->functions.items[i];
        RW_EACH (const rw_ue_node, statement, function->statements)
            mark_entries(labels, statement, function == labels->code);
    }
}

static rw_expression *operand(rw_ue_lowering *work, const rw_ue_node *node, uint32_t index)
{
    return rw_ue_lower_expression(work, &node->children.items[index]);
}

static rw_statement pair(rw_ue_lowering *work, rw_statement_kind kind, const rw_ue_node *node)
{
    rw_expression *place = operand(work, node, 0);
    return (rw_statement){kind, .place = place, .value = operand(work, node, 1)};
}

static rw_statement assignment(rw_expression *place, rw_expression *value)
{
    return (rw_statement){RW_STATEMENT_ASSIGN, .place = place, .value = value};
}

static rw_statement fill_container(rw_ue_lowering *work, const rw_ue_node *node)
{
    rw_expression *place = operand(work, node, 0);
    rw_expression *items = rw_expression_new(work->program, RW_EXPRESSION_CONTAINER, NULL);
    /* Its type is that of the place; a map states it so as to print with its keys. */
    if (node->token == RW_UE_EX_SET_MAP && place->kind == RW_EXPRESSION_VARIABLE)
        items->type = rw_ue_property_type(work, node->children.items[0].objects[0]);
    return assignment(place, rw_ue_lower_items(work, items, node, 1));
}

static rw_statement bind_delegate(rw_ue_lowering *work, const rw_ue_node *node)
{
    rw_statement store = pair(work, RW_STATEMENT_ASSIGN, node);
    store.value = rw_expression_of(work->program, RW_EXPRESSION_DELEGATE, store.value, NULL);
    store.value->name = rw_ue_keep(work, node->text);
    return store;
}

static rw_statement broadcast(rw_ue_lowering *work, const rw_ue_node *node)
{
    const rw_ue_object *signature = node->objects[0];
    rw_expression *place = operand(work, node, 0);
    rw_expression *call = rw_expression_new(work->program, RW_EXPRESSION_CALL, NULL);
    const rw_ue_export *owner =
        rw_ue_index_find(work->index, work->asset, signature ? signature->outer : NULL);
    if (signature && owner && owner->asset) {
        call->kind = RW_EXPRESSION_FINAL_CALL;
        call->name = rw_ue_keep(work, signature->name);
        call->owner = rw_ue_name_of(work, work->asset, signature->outer);
    }
    return (rw_statement){RW_STATEMENT_BROADCAST, 0, place, rw_ue_lower_items(work, call, node, 1)};
}

static rw_statement store_in_frame(rw_ue_lowering *work, const rw_ue_node *node)
{
    const char *name = rw_ue_keep(work, node->objects[0] ? node->objects[0]->name : "None");
    rw_expression *place = rw_expression_new(work->program, RW_EXPRESSION_FRAME, name);
    return assignment(place, operand(work, node, 0));
}

static rw_statement lower_return(rw_ue_lowering *work, const rw_ue_node *node)
{
    const rw_script_variable *result = work->function->result;
    rw_expression *value = operand(work, node, 0);
    bool is_result = result && value->kind == RW_EXPRESSION_VARIABLE &&
                     rw_text_equal_folded(value->name, result->name);
    bool is_nothing = node->children.items[0].token == RW_UE_EX_NOTHING;
    return (rw_statement){RW_STATEMENT_RETURN, .value = is_result || is_nothing ? NULL : value};
}

static rw_statement computed_jump(const body *labels, const rw_ue_node *node)
{
    rw_statement jump = {RW_STATEMENT_COMPUTED_JUMP, .value = operand(labels->work, node, 0)};
    for (uint32_t i = 0; i < labels->code->statements.count; i++) {
        if (labels->marks[i] & IS_ENTRY)
            RW_PUSH(&labels->work->program->arena, &jump.entries,
                    labels->code->statements.items[i].offset);
    }
    return jump;
}

static rw_statement lower_statement(const body *labels, const rw_ue_node *node)
{
    rw_ue_lowering *work = labels->work;
    uint32_t label = (uint32_t)node->integer;
    switch (node->token) {
    case RW_UE_EX_LET:
    case RW_UE_EX_LET_BOOL:
    case RW_UE_EX_LET_OBJ:
    case RW_UE_EX_LET_WEAK_OBJ_PTR:
    case RW_UE_EX_LET_DELEGATE:
    case RW_UE_EX_LET_MULTICAST_DELEGATE:
        return pair(work, RW_STATEMENT_ASSIGN, node);
    case RW_UE_EX_LET_VALUE_ON_PERSISTENT_FRAME:
        return store_in_frame(work, node);
    case RW_UE_EX_SET_ARRAY:
    case RW_UE_EX_SET_SET:
    case RW_UE_EX_SET_MAP:
        return fill_container(work, node);
    case RW_UE_EX_BIND_DELEGATE:
        return bind_delegate(work, node);
    case RW_UE_EX_ADD_MULTICAST_DELEGATE:
        return pair(work, RW_STATEMENT_ADD_DELEGATE, node);
    case RW_UE_EX_REMOVE_MULTICAST_DELEGATE:
        return pair(work, RW_STATEMENT_REMOVE_DELEGATE, node);
    case RW_UE_EX_CLEAR_MULTICAST_DELEGATE:
        return assignment(operand(work, node, 0), rw_ue_lower_object(work, NULL));
    case RW_UE_EX_CALL_MULTICAST_DELEGATE:
        return broadcast(work, node);
    case RW_UE_EX_JUMP:
        return (rw_statement){RW_STATEMENT_JUMP, label};
    case RW_UE_EX_JUMP_IF_NOT:
        return (rw_statement){RW_STATEMENT_JUMP_UNLESS, label, .value = operand(work, node, 0)};
    case RW_UE_EX_COMPUTED_JUMP:
        return computed_jump(labels, node);
    case RW_UE_EX_PUSH_EXECUTION_FLOW:
        return (rw_statement){RW_STATEMENT_PUSH_FLOW, label};
    case RW_UE_EX_POP_EXECUTION_FLOW:
        return (rw_statement){RW_STATEMENT_POP_FLOW};
    case RW_UE_EX_POP_EXECUTION_FLOW_IF_NOT:
        return (rw_statement){RW_STATEMENT_POP_FLOW_UNLESS, .value = operand(work, node, 0)};
    case RW_UE_EX_ASSERT:
        return (rw_statement){RW_STATEMENT_ASSERT, .value = operand(work, node, 0)};
    case RW_UE_EX_RETURN:
        return lower_return(work, node);
    default:
        return (rw_statement){RW_STATEMENT_EVALUATE, .value = rw_ue_lower_expression(work, node)};
    }
}

static bool does_nothing(uint8_t token)
{
    return token == RW_UE_EX_TRACEPOINT || token == RW_UE_EX_WIRE_TRACEPOINT ||
           token == RW_UE_EX_BREAKPOINT || token == RW_UE_EX_INSTRUMENTATION_EVENT ||
           token == RW_UE_EX_NOTHING || token == RW_UE_EX_NOTHING_INT32 ||
           token == RW_UE_EX_END_PARM_VALUE || token == RW_UE_EX_DEPRECATED_OP_4A ||
           token == RW_UE_EX_END_OF_SCRIPT;
}

bool rw_ue_lower_body(rw_ue_lowering *work, const rw_ue_export *owner)
{
    const rw_ue_export *code = work->code;
    uint8_t *marks = RW_NEW_ARRAY(work->index->arena, uint8_t, code->statements.count + 1);
    body labels = {work, code, marks, marks != NULL};
    if (marks)
        mark_targets(&labels, owner);
    for (uint32_t i = 0; labels.is_sound && i < code->statements.count; i++) {
        const rw_ue_node *node = &code->statements.items[i];
        rw_statement statement = {RW_STATEMENT_LABEL, node->offset};
        if (marks[i])
            rw_script_statement_add(work->function, statement);
        if (does_nothing(node->token))
            continue;
        statement = lower_statement(&labels, node);
        statement.span = work->function->span;
        rw_script_statement_add(work->function, statement);
    }
    return labels.is_sound;
}
