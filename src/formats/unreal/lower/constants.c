/* The constants in code. */
#include "formats/unreal/lower/lowering.h"

#include "base/text.h"

static const rw_script_type *plain(const rw_ue_lowering *work, rw_script_kind kind)
{
    return rw_script_plain(work->program, kind);
}

/* An asset goes by its own name, unless an earlier one in another package does. */
static const char *asset_name(rw_ue_lowering *work, const rw_ue_object *object)
{
    if (!object->package || !*object->package)
        return rw_ue_keep(work, object->name);
    const char *first = rw_folded_find(&work->packages, NULL, object->name);
    if (first && !rw_text_equal_folded(first, object->package))
        return rw_arena_format(&work->program->arena, "%s.%s", object->package, object->name);
    if (!first)
        rw_folded_put(&work->packages, work->index->arena, NULL, object->name,
                      (void *)object->package);
    return rw_ue_keep(work, object->name);
}

rw_expression *rw_ue_lower_object(rw_ue_lowering *work, const rw_ue_object *object)
{
    rw_script_program *program = work->program;
    if (!object)
        return rw_expression_new(program, RW_EXPRESSION_ZERO, NULL);

    const char *defaults_of = rw_text_after(object->name, "Default__");
    if (defaults_of || rw_text_equal(object->class_name, "Class") ||
        rw_text_ends_with_folded(object->class_name, "GeneratedClass")) {
        const char *package = object->package ? object->package : work->asset->source->path;
        rw_ue_object its_class = {defaults_of, "", NULL, package};
        const rw_script_class *named =
            rw_ue_lower_class(work, work->asset, defaults_of ? &its_class : object);
        return rw_expression_new(program,
                                 defaults_of ? RW_EXPRESSION_DEFAULT_OBJECT : RW_EXPRESSION_CLASS,
                                 named ? named->name : "");
    }
    rw_expression *asset =
        rw_expression_new(program, RW_EXPRESSION_ASSET, asset_name(work, object));
    if (*object->class_name && !rw_text_equal(object->class_name, "Object"))
        asset->owner = rw_ue_keep(work, object->class_name);
    return asset;
}

static rw_expression *new_struct(rw_ue_lowering *work, const char *name)
{
    rw_expression *made = rw_expression_new(work->program, RW_EXPRESSION_STRUCT, NULL);
    made->type = rw_script_type_find(work->program, RW_SCRIPT_STRUCT, name);
    return made;
}

static rw_expression *of_reals(rw_ue_lowering *work, const char *name, const double *reals)
{
    rw_expression *made = new_struct(work, name);
    for (uint32_t i = 0; i < made->type->fields.count; i++) {
        const rw_script_type *type = made->type->fields.items[i]->type;
        rw_expression_add(work->program, made, rw_expression_real(work->program, type, reals[i]));
    }
    return made;
}

static rw_expression *lower_transform(rw_ue_lowering *work, const double *reals)
{
    rw_expression *made = new_struct(work, "Transform");
    rw_expression_add(work->program, made, of_reals(work, "Quat", reals));
    rw_expression_add(work->program, made, of_reals(work, "Vector", reals + 4));
    rw_expression_add(work->program, made, of_reals(work, "Vector", reals + 7));
    return made;
}

/* Text is held as its source string, or as its key in a string table. */
static const char *text_of(const rw_ue_node *node)
{
    bool is_entry = node->token == RW_UE_EX_TEXT_CONST && node->integer == RW_UE_TEXT_TABLE_ENTRY;
    if (node->children.count > is_entry)
        return text_of(&node->children.items[is_entry]);
    return node->text && !(node->token == RW_UE_EX_NAME_CONST && rw_text_equal(node->text, "None"))
               ? node->text
               : "";
}

static rw_expression *lower_string(rw_ue_lowering *work, rw_script_kind kind, const char *text)
{
    return rw_expression_string(work->program, plain(work, kind), rw_ue_keep(work, text));
}

static const char *path_of(rw_ue_lowering *work, const rw_ue_node *node)
{
    const char *path = node->children.count > 0 ? "" : text_of(node);
    RW_EACH (const rw_ue_node, child, node->children) {
        const char *part = path_of(work, child);
        path = rw_arena_format(work->index->arena, "%s%s%s", path, *path && *part ? "." : "", part);
    }
    return path;
}

static bool can_hold(const rw_script_type *field, const rw_expression *value)
{
    bool is_number = field->kind >= RW_SCRIPT_BOOL && field->kind <= RW_SCRIPT_INT64;
    switch (value->kind) {
    case RW_EXPRESSION_INTEGER:
        return is_number && (value->type->kind != RW_SCRIPT_BOOL || field->kind <= RW_SCRIPT_BYTE);
    case RW_EXPRESSION_REAL:
        return field->kind == RW_SCRIPT_FLOAT || field->kind == RW_SCRIPT_DOUBLE;
    case RW_EXPRESSION_STRING:
    case RW_EXPRESSION_STRUCT:
        return field == value->type;
    case RW_EXPRESSION_CONTAINER:
        return field->item != NULL;
    default:
        return field->kind > RW_SCRIPT_DOUBLE;
    }
}

/* A constant leaves out transient and editor-only members, which a mapping file does not mark. So
 * each value goes to the next field that can hold it. False if some value finds none. */
static bool label_by_type(rw_expression *made)
{
    rw_script_variables fields = made->type->fields;
    uint32_t next = 0;
    RW_EACH (rw_expression *, item, made->items) {
        while (next < fields.count && !can_hold(fields.items[next]->type, *item))
            next++;
        if (next == fields.count)
            return false;
        (*item)->label = fields.items[next++]->name;
    }
    return true;
}

static rw_expression *lower_struct(rw_ue_lowering *work, const rw_ue_node *node)
{
    rw_script_program *program = work->program;
    const rw_script_type *type =
        rw_ue_lower_named(work, work->asset, RW_UE_STRUCT, node->objects[0]);
    if (type->kind != RW_SCRIPT_STRUCT)
        return lower_string(work, RW_SCRIPT_STRING, path_of(work, node));
    rw_expression *made = rw_ue_lower_items(work, new_struct(work, type->name), node, 0);
    if (program->arena.failed)
        return made;
    if (rw_text_equal(type->name, "Plane") && made->items.count == 4) {
        /* W is its own, and the rest is inherited from Vector. */
        for (uint32_t i = 0; i < 4; i++)
            made->items.items[i]->label = type->fields.items[(i + 3) % 4]->name;
    } else if (!type->is_declared) {
        for (uint32_t i = 0; i < made->items.count; i++)
            made->items.items[i]->label = rw_arena_format(&program->arena, "_%u", (unsigned)i);
    } else if (made->items.count != type->fields.count && !label_by_type(made)) {
        return rw_expression_new(
            program, RW_EXPRESSION_UNSUPPORTED,
            rw_arena_format(&program->arena, "a constant that does not fit %s", type->name));
    }
    return made;
}

/* The operand names the type of the items, or else the container itself. */
static rw_expression *lower_container(rw_ue_lowering *work, const rw_ue_node *node,
                                      rw_script_kind kind)
{
    rw_script_program *program = work->program;
    rw_expression *made =
        rw_ue_lower_items(work, rw_expression_new(program, RW_EXPRESSION_CONTAINER, NULL), node, 0);
    const rw_script_type *named = rw_ue_property_type(work, node->objects[0]);
    uint32_t needed = kind == RW_SCRIPT_MAP ? 2 : 1;
    if (named && named->kind == kind)
        made->type = named;
    else if (kind != RW_SCRIPT_ARRAY && made->items.count >= needed)
        made->type = rw_script_type_of(program, kind, made->items.items[0]->type,
                                       needed == 2 ? made->items.items[1]->type : NULL);
    return made;
}

static rw_expression *lower_number(rw_ue_lowering *work, const rw_ue_node *node)
{
    rw_script_program *program = work->program;
    switch (node->token) {
    case RW_UE_EX_TRUE:
    case RW_UE_EX_FALSE:
    case RW_UE_EX_BIT_FIELD_CONST:
        return rw_expression_integer(program, plain(work, RW_SCRIPT_BOOL),
                                     node->token == RW_UE_EX_TRUE || node->integer != 0);
    case RW_UE_EX_BYTE_CONST:
        return rw_expression_integer(program, plain(work, RW_SCRIPT_BYTE), (uint8_t)node->integer);
    case RW_UE_EX_INT_ZERO:
    case RW_UE_EX_INT_ONE:
        return rw_expression_integer(program, plain(work, RW_SCRIPT_INT),
                                     node->token == RW_UE_EX_INT_ONE);
    case RW_UE_EX_INT_CONST:
    case RW_UE_EX_INT_CONST_BYTE:
    case RW_UE_EX_SKIP_OFFSET_CONST:
        return rw_expression_integer(program, plain(work, RW_SCRIPT_INT), (int32_t)node->integer);
    case RW_UE_EX_INT64_CONST:
    case RW_UE_EX_UINT64_CONST:
        return rw_expression_integer(program, plain(work, RW_SCRIPT_INT64), node->integer);
    case RW_UE_EX_FLOAT_CONST:
        return rw_expression_real(program, plain(work, RW_SCRIPT_FLOAT), node->reals[0]);
    case RW_UE_EX_DOUBLE_CONST:
        return rw_expression_real(program, plain(work, RW_SCRIPT_DOUBLE), node->reals[0]);
    default:
        return NULL;
    }
}

rw_expression *rw_ue_lower_constant(rw_ue_lowering *work, const rw_ue_node *node)
{
    switch (node->token) {
    case RW_UE_EX_NOTHING:
    case RW_UE_EX_NO_OBJECT:
    case RW_UE_EX_NO_INTERFACE:
    case RW_UE_EX_OBJECT_CONST:
        return rw_ue_lower_object(work, node->objects[0]);
    case RW_UE_EX_STRING_CONST:
    case RW_UE_EX_UNICODE_STRING_CONST:
    case RW_UE_EX_SOFT_OBJECT_CONST:
    case RW_UE_EX_FIELD_PATH_CONST:
        return lower_string(work, RW_SCRIPT_STRING, text_of(node));
    case RW_UE_EX_PROPERTY_CONST:
        return lower_string(work, RW_SCRIPT_STRING, node->objects[0] ? node->objects[0]->name : "");
    case RW_UE_EX_NAME_CONST:
        return lower_string(work, RW_SCRIPT_NAME, text_of(node));
    case RW_UE_EX_TEXT_CONST:
        return lower_string(work, RW_SCRIPT_TEXT, text_of(node));
    case RW_UE_EX_VECTOR_CONST:
        return of_reals(work, "Vector", node->reals);
    case RW_UE_EX_VECTOR3F_CONST:
        return of_reals(work, "Vector3f", node->reals);
    case RW_UE_EX_ROTATION_CONST:
        return of_reals(work, "Rotator", node->reals);
    case RW_UE_EX_TRANSFORM_CONST:
        return lower_transform(work, node->reals);
    case RW_UE_EX_STRUCT_CONST:
        return lower_struct(work, node);
    case RW_UE_EX_ARRAY_CONST:
        return lower_container(work, node, RW_SCRIPT_ARRAY);
    case RW_UE_EX_SET_CONST:
        return lower_container(work, node, RW_SCRIPT_SET);
    case RW_UE_EX_MAP_CONST:
        return lower_container(work, node, RW_SCRIPT_MAP);
    default:
        return lower_number(work, node);
    }
}
