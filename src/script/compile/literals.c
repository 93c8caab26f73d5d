/* Structs and containers that are written out. Those made of constants are built once. */
#include "script/compile/compiler.h"

/* The constant cell with these items, if they are all constant. */
static bool fold(rw_script_compiler *compiler, const rw_script_type *type, const rw_operand *items,
                 uint32_t count, rw_operand *cell)
{
    rw_word *words = RW_NEW_ARRAY(compiler->draft.arena, rw_word, count + 1);
    bool is_zero = type->kind == RW_SCRIPT_STRUCT;
    for (uint32_t i = 0; i < count; i++) {
        if (!rw_is_constant(compiler, items[i], &words[i]))
            return false;
        is_zero &= !words[i];
    }
    uint32_t layout = rw_layout_of(compiler, type);
    *cell = rw_constant(compiler, type,
                        is_zero ? 0 : rw_link_cell(compiler->linker, layout, words, count));
    return true;
}

static rw_script_variable *field_for(rw_script_compiler *compiler, const rw_script_type *declared,
                                     const rw_expression *item, uint32_t index)
{
    if (item->label)
        return rw_find_field(compiler, declared, item->label);
    if (!declared->is_declared)
        return rw_find_field(compiler, declared,
                             rw_arena_format(compiler->draft.arena, "_%u", (unsigned)index));
    if (index < declared->fields.count)
        return declared->fields.items[index];
    rw_misfit(compiler, "script-mismatch", "%s has only %u fields", declared->name,
              (unsigned)declared->fields.count);
    return NULL;
}

static rw_operand compile_field(rw_script_compiler *compiler, const rw_script_type *declared,
                                rw_script_variable *field, const rw_expression *item)
{
    if (field->type)
        return rw_compile_as(compiler, item, field->type);
    rw_operand value = rw_compile_value(compiler, item, NULL);
    if (rw_is_known(value.type) &&
        rw_link_type_field(compiler->linker, declared, field, value.type))
        return value;
    return rw_convert(compiler, value, NULL);
}

/* One for each field. Those that keep their default have no type. */
static const rw_operand *compile_fields(rw_script_compiler *compiler,
                                        const rw_script_type *declared,
                                        const rw_expression *literal)
{
    rw_arena *arena = compiler->draft.arena;
    rw_operand *values = RW_NEW_ARRAY(arena, rw_operand, literal->items.count);
    uint32_t *positions = RW_NEW_ARRAY(arena, uint32_t, literal->items.count);
    for (uint32_t i = 0; i < literal->items.count; i++) {
        rw_script_variable *field = field_for(compiler, declared, literal->items.items[i], i);
        if (!field)
            continue;
        values[i] =
            rw_keep(compiler, compile_field(compiler, declared, field, literal->items.items[i]));
        positions[i] = field->position;
    }

    /* Only now is it known how many fields are assumed. */
    rw_operand *fields = RW_NEW_ARRAY(arena, rw_operand, declared->fields.count);
    rw_word initial = rw_link_initial(compiler->linker, declared);
    for (uint32_t i = 0; i < declared->fields.count; i++)
        fields[i].slot = rw_number(compiler, rw_get_field(compiler->draft.constants, initial, i));
    for (uint32_t i = 0; i < literal->items.count; i++) {
        if (!rw_is_known(values[i].type))
            continue;
        rw_operand *field = &fields[positions[i]];
        if (field->type && !compiler->is_tolerant)
            rw_misfit(compiler, "script-mismatch", "the field '%s' is given twice",
                      declared->fields.items[positions[i]]->name);
        rw_drop(compiler, *field);
        *field = values[i];
    }
    return fields;
}

rw_operand rw_compile_struct(rw_script_compiler *compiler, const rw_expression *expression,
                             const rw_script_type *wanted)
{
    const rw_script_type *type = expression->type ? expression->type : wanted;
    if (!type || type->kind != RW_SCRIPT_STRUCT) {
        if (rw_is_known(type))
            rw_misfit(compiler, "script-mismatch", "%s is not a struct",
                      rw_type_name(compiler, type));
        return rw_default_of(compiler, NULL);
    }
    rw_operand record = rw_default_of(compiler, type);
    const rw_script_type *declared = rw_link_struct(compiler->linker, type);
    const rw_operand *fields = compile_fields(compiler, declared, expression);
    uint32_t count = declared->fields.count;
    if (fold(compiler, type, fields, count, &record))
        return record;
    record = rw_keep_to_change(compiler, record);
    for (uint32_t i = 0; i < count; i++)
        if (fields[i].type)
            rw_emit_store(compiler, RW_OP_SET_FIELD, record, rw_number(compiler, i), fields[i]);
    return record;
}

/* A list that says nothing of its type is an array of its widest item. */
static const rw_script_type *type_from_items(rw_script_compiler *compiler, const rw_operand *items,
                                             uint32_t count)
{
    const rw_script_type *widest = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const rw_script_type *type = items[i].type;
        if (!rw_is_known(widest) || (rw_kind_is_number(type->kind) && type->kind > widest->kind))
            widest = type;
    }
    return rw_is_known(widest) ? rw_script_type_of(compiler->program, RW_SCRIPT_ARRAY, widest, NULL)
                               : NULL;
}

static const rw_script_type *item_type(const rw_script_type *container, uint32_t index)
{
    return container->value && index % 2 ? container->value : container->item;
}

static rw_operand build(rw_script_compiler *compiler, const rw_script_type *type,
                        const rw_operand *items, uint32_t count)
{
    rw_operand container = rw_keep_to_change(compiler, rw_constant(compiler, type, 0));
    for (uint32_t i = 0; i < count; i += type->value ? 2 : 1) {
        if (type->kind == RW_SCRIPT_ARRAY) {
            rw_emit_store(compiler, RW_OP_ADD_ITEM, container, 0, items[i]);
            continue;
        }
        rw_operand value = type->value ? items[i + 1] : rw_default_of(compiler, NULL);
        rw_emit_put(compiler, container, items[i], value);
        rw_drop(compiler, items[i]);
        rw_drop(compiler, value);
    }
    return container;
}

/* Reports items that cannot make the type, which is NULL if nothing tells it. Unreal lists a map's
 * keys and values in turn. */
static bool check_items(rw_script_compiler *compiler, const rw_expression *list,
                        const rw_script_type *type)
{
    if (!type) {
        if (list->has_keys &&
            rw_misfit(compiler, "script-mismatch", "the type of this map is not known"))
            rw_hint(compiler->linker->diagnostics, "write 'new map<KEY, VALUE>(...)'");
        return !list->has_keys;
    }
    bool has_pairs = list->has_keys || (compiler->is_tolerant && list->items.count % 2 == 0);
    bool fits = type->value ? has_pairs : type->item && !list->has_keys;
    if (!fits)
        rw_misfit(compiler, "script-mismatch", "these items do not make %s",
                  rw_type_name(compiler, type));
    return fits;
}

rw_operand rw_compile_container(rw_script_compiler *compiler, const rw_expression *expression,
                                const rw_script_type *wanted)
{
    const rw_script_type *type = expression->type;
    if (wanted && wanted->item && (!type || compiler->is_tolerant))
        type = wanted;
    uint32_t count = expression->items.count;
    if (!count || !check_items(compiler, expression, type))
        return rw_default_of(compiler, type);
    rw_operand *items = RW_NEW_ARRAY(compiler->draft.arena, rw_operand, count);
    for (uint32_t i = 0; i < count; i++) {
        const rw_expression *item = expression->items.items[i];
        items[i] = rw_keep(compiler, type ? rw_compile_as(compiler, item, item_type(type, i))
                                          : rw_compile_value(compiler, item, NULL));
    }
    if (!type) {
        type = type_from_items(compiler, items, count);
        if (!type)
            return rw_default_of(compiler, NULL);
        for (uint32_t i = 0; i < count; i++)
            items[i] = rw_convert(compiler, items[i], type->item);
    }
    rw_operand constant;
    return fold(compiler, type, items, count, &constant) ? constant
                                                         : build(compiler, type, items, count);
}
