/* Places, calls, contexts and casts. */
#include "formats/unreal/lower/lowering.h"

#include "base/text.h"

/* The object that members and calls are looked up on. */
typedef struct receiver {
    rw_expression *object; /* NULL for the running one. */
    bool is_silent;
} receiver;

static rw_expression *lower_on(rw_ue_lowering *work, receiver on, const rw_ue_node *node);

static rw_expression *make(rw_ue_lowering *work, rw_expression_kind kind, const char *name)
{
    return rw_expression_new(work->program, kind, rw_ue_keep(work, name));
}

static rw_expression *unsupported(rw_ue_lowering *work, const rw_ue_node *node, const char *why)
{
    return make(
        work, RW_EXPRESSION_UNSUPPORTED,
        rw_arena_format(work->index->arena, "%s %s", rw_ue_token_numbered(node->token)->name, why));
}

rw_expression *rw_ue_lower_items(rw_ue_lowering *work, rw_expression *list, const rw_ue_node *node,
                                 uint32_t first)
{
    for (uint32_t i = first; i < node->children.count; i++)
        rw_expression_add(work->program, list,
                          rw_ue_lower_expression(work, &node->children.items[i]));
    return list;
}

const rw_script_type *rw_ue_property_type(rw_ue_lowering *work, const rw_ue_object *property)
{
    /* A container's items are named as if they lay inside it. */
    if (property && property->outer && property->outer->outer &&
        (!*property->outer->class_name || strstr(property->outer->class_name, "Property")))
        property = property->outer;
    if (!property)
        return NULL;
    const rw_ue_export *owner = rw_ue_index_find(work->index, work->asset, property->outer);
    const rw_ue_property *declared = rw_ue_index_property(work->index, owner, property->name);
    return declared ? rw_ue_lower_type(work, owner->asset, declared->type) : NULL;
}

/* A damaged or edited function may use a local that it does not declare. */
static rw_expression *lower_local(rw_ue_lowering *work, const char *name)
{
    rw_script_function *function = work->function;
    if (!rw_folded_find(&work->mentioned, function, name)) {
        rw_folded_put(&work->mentioned, work->index->arena, function, name, function);
        if (!rw_ue_property_named(work->code, name))
            rw_script_variable_add(work->program, &function->locals, name, NULL);
    }
    return make(work, RW_EXPRESSION_VARIABLE, name);
}

static rw_expression *lower_member(rw_ue_lowering *work, rw_expression_kind kind,
                                   const rw_ue_object *property)
{
    rw_expression *member = make(work, kind, property->name);
    const rw_ue_object *owner = property->outer;
    rw_folded_put(&work->mentioned, work->index->arena, NULL, property->name, member);
    if (!owner)
        return member;
    if (kind == RW_EXPRESSION_FIELD) {
        member->owner = rw_ue_lower_named(work, work->asset, RW_UE_STRUCT, owner)->name;
        return member;
    }
    const rw_script_class *declarer = rw_ue_lower_class(work, work->asset, owner);
    member->owner = declarer ? declarer->name : NULL;
    if (declarer && !declarer->is_declared)
        member->type = rw_ue_property_type(work, property);
    return member;
}

static rw_expression *within(rw_ue_lowering *work, receiver on, rw_expression *guarded)
{
    if (!on.object)
        return guarded;
    rw_expression *context =
        rw_expression_of(work->program, RW_EXPRESSION_CONTEXT, on.object, guarded);
    context->is_silent = on.is_silent;
    return context;
}

static rw_expression *lower_place(rw_ue_lowering *work, receiver on, const rw_ue_node *node)
{
    const rw_ue_object *property = node->objects[0];
    if (!property)
        return unsupported(work, node, "of no property");
    switch (node->token) {
    case RW_UE_EX_LOCAL_VARIABLE:
    case RW_UE_EX_LOCAL_OUT_VARIABLE:
        return lower_local(work, property->name);
    case RW_UE_EX_INSTANCE_VARIABLE:
        return within(work, on, lower_member(work, RW_EXPRESSION_MEMBER, property));
    case RW_UE_EX_STRUCT_MEMBER_CONTEXT: {
        rw_expression *field = lower_member(work, RW_EXPRESSION_FIELD, property);
        rw_expression_add(work->program, field, lower_on(work, on, node->children.items));
        return field;
    }
    default:
        return within(work, on, lower_member(work, RW_EXPRESSION_DEFAULT, property));
    }
}

static rw_expression *lower_final_call(rw_ue_lowering *work, receiver on, const rw_ue_node *node)
{
    const rw_ue_object *callee = node->objects[0];
    if (!callee)
        return unsupported(work, node, "of no function");
    const rw_script_class *owner = rw_ue_lower_class(work, work->asset, callee->outer);
    rw_expression *call =
        make(work, owner ? RW_EXPRESSION_FINAL_CALL : RW_EXPRESSION_CALL, callee->name);
    call->owner = owner ? owner->name : NULL;
    rw_ue_lower_items(work, call, node, 0);

    /* The engine's libraries are called on their default objects, which makes no difference. */
    bool is_library = owner && !owner->is_declared && on.object &&
                      on.object->kind == RW_EXPRESSION_DEFAULT_OBJECT &&
                      rw_text_equal(on.object->name, owner->name);
    return is_library ? call : within(work, on, call);
}

static rw_expression *lower_class_cast(rw_ue_lowering *work, receiver on, const rw_ue_node *node)
{
    const rw_script_class *wanted = rw_ue_lower_class(work, work->asset, node->objects[0]);
    if (!wanted)
        return unsupported(work, node, "to no class");
    rw_expression *cast = make(work, RW_EXPRESSION_CAST, wanted->name);
    rw_expression_add(work->program, cast, lower_on(work, on, node->children.items));
    return cast;
}

static rw_expression *lower_conversion(rw_ue_lowering *work, receiver on, const rw_ue_node *node)
{
    if (node->integer == RW_UE_CAST_TO_INTERFACE)
        return lower_class_cast(work, on, node);
    rw_expression *value = lower_on(work, on, node->children.items);
    /* The store that follows converts a container to the type of its destination. */
    if (node->integer == RW_UE_CAST_WHOLE)
        return value;
    rw_script_kind kind = RW_SCRIPT_BOOL;
    if (node->integer == RW_UE_CAST_TO_FLOAT || node->integer == RW_UE_CAST_TO_DOUBLE)
        kind = node->integer == RW_UE_CAST_TO_FLOAT ? RW_SCRIPT_FLOAT : RW_SCRIPT_DOUBLE;
    rw_expression *conversion = rw_expression_of(work->program, RW_EXPRESSION_CONVERT, value, NULL);
    conversion->type = rw_script_plain(work->program, kind);
    return conversion;
}

static rw_expression *lower_on(rw_ue_lowering *work, receiver on, const rw_ue_node *node)
{
    const rw_ue_node *children = node->children.items;
    rw_expression *made = NULL;
    switch (node->token) {
    case RW_UE_EX_LOCAL_VARIABLE:
    case RW_UE_EX_LOCAL_OUT_VARIABLE:
    case RW_UE_EX_INSTANCE_VARIABLE:
    case RW_UE_EX_DEFAULT_VARIABLE:
    case RW_UE_EX_CLASS_SPARSE_DATA_VARIABLE:
    case RW_UE_EX_STRUCT_MEMBER_CONTEXT:
        return lower_place(work, on, node);
    case RW_UE_EX_ARRAY_GET_BY_REF:
        made = make(work, RW_EXPRESSION_ELEMENT, NULL);
        rw_expression_add(work->program, made, lower_on(work, on, children));
        return rw_ue_lower_items(work, made, node, 1);
    case RW_UE_EX_SELF:
        return on.object ? on.object : make(work, RW_EXPRESSION_SELF, NULL);
    case RW_UE_EX_INSTANCE_DELEGATE:
        made = make(work, RW_EXPRESSION_DELEGATE, node->text);
        rw_expression_add(work->program, made, lower_on(work, on, &(rw_ue_node){RW_UE_EX_SELF}));
        return made;
    case RW_UE_EX_CONTEXT:
    case RW_UE_EX_CONTEXT_FAIL_SILENT:
    case RW_UE_EX_CLASS_CONTEXT:
        on = (receiver){lower_on(work, on, children), node->token == RW_UE_EX_CONTEXT_FAIL_SILENT};
        return lower_on(work, on, children + 1);
    case RW_UE_EX_INTERFACE_CONTEXT:
    case RW_UE_EX_SKIP:
        return lower_on(work, on, children);
    case RW_UE_EX_VIRTUAL_FUNCTION:
    case RW_UE_EX_LOCAL_VIRTUAL_FUNCTION:
        made = make(work, RW_EXPRESSION_CALL, node->text);
        return within(work, on, rw_ue_lower_items(work, made, node, 0));
    case RW_UE_EX_FINAL_FUNCTION:
    case RW_UE_EX_LOCAL_FINAL_FUNCTION:
    case RW_UE_EX_CALL_MATH:
        return lower_final_call(work, on, node);
    case RW_UE_EX_META_CAST:
    case RW_UE_EX_DYNAMIC_CAST:
    case RW_UE_EX_OBJ_TO_INTERFACE_CAST:
    case RW_UE_EX_CROSS_INTERFACE_CAST:
    case RW_UE_EX_INTERFACE_TO_OBJ_CAST:
        return lower_class_cast(work, on, node);
    case RW_UE_EX_CAST:
        return lower_conversion(work, on, node);
    case RW_UE_EX_SWITCH_VALUE:
        return rw_ue_lower_items(work, make(work, RW_EXPRESSION_SELECT, NULL), node, 0);
    default:
        made = rw_ue_lower_constant(work, node);
        return made ? made : unsupported(work, node, "as a value");
    }
}

rw_expression *rw_ue_lower_expression(rw_ue_lowering *work, const rw_ue_node *node)
{
    return lower_on(work, (receiver){0}, node);
}
