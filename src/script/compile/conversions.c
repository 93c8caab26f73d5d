/* From one type to another. Our own text converts unasked only where nothing is lost, or between
 * the two kinds of real; imported code has been checked by Unreal, and converts freely. */
#include "script/compile/compiler.h"

#include "base/text.h"

static bool is_real(rw_script_kind kind)
{
    return kind == RW_SCRIPT_FLOAT || kind == RW_SCRIPT_DOUBLE;
}

static bool is_object(rw_script_kind kind)
{
    return kind == RW_SCRIPT_OBJECT || kind == RW_SCRIPT_CLASS;
}

static bool widens(const rw_script_compiler *compiler, rw_operand value, rw_script_kind to)
{
    rw_script_kind from = value.type->kind;
    if (from == RW_SCRIPT_BOOL || to == RW_SCRIPT_BOOL)
        return false;
    rw_word number;
    bool is_small = rw_is_constant(compiler, value, &number) && !is_real(from) &&
                    (to == RW_SCRIPT_BYTE ? number == (uint8_t)number : number == (int32_t)number);
    return to > from || is_real(to) || is_small;
}

static int32_t convert_number(rw_script_compiler *compiler, rw_operand value, rw_script_kind to)
{
    rw_script_kind from = value.type->kind;
    int32_t slot = value.slot;
    if (to == RW_SCRIPT_BOOL)
        return rw_emit_binary(compiler, is_real(from) ? RW_OP_NOT_EQUAL_REAL : RW_OP_NOT_EQUAL,
                              slot, rw_number(compiler, 0));
    if (is_real(to) && !is_real(from))
        slot = rw_emit_unary(compiler, RW_OP_TO_REAL, slot);
    if (is_real(from) && !is_real(to))
        slot = rw_emit_unary(compiler, to == RW_SCRIPT_INT64 ? RW_OP_TRUNCATE_WIDE : RW_OP_TRUNCATE,
                             slot);
    if (to == RW_SCRIPT_FLOAT)
        return rw_emit_unary(compiler, RW_OP_TO_FLOAT, slot);
    if (to == RW_SCRIPT_BYTE && from > to)
        return rw_emit_unary(compiler, RW_OP_TO_BYTE, slot);
    return to == RW_SCRIPT_INT && from == RW_SCRIPT_INT64
               ? rw_emit_unary(compiler, RW_OP_TO_INT, slot)
               : slot;
}

static rw_operand call(rw_script_compiler *compiler, const char *name, rw_operand value)
{
    return rw_apply(compiler, rw_standard_callee(compiler, name, NULL), &value);
}

/* The name None is held as the empty string. */
static rw_operand convert_string(rw_script_compiler *compiler, rw_operand value, rw_script_kind to)
{
    bool is_name = value.type->kind == RW_SCRIPT_NAME;
    if (is_name == (to == RW_SCRIPT_NAME))
        return value;
    rw_word string;
    if (!rw_is_constant(compiler, value, &string))
        return call(compiler, is_name ? "Conv_NameToString" : "Conv_StringToName", value);
    rw_word none = rw_link_string(compiler->linker, "None");
    if (is_name)
        return rw_constant(compiler, value.type, string ? string : none);
    bool is_none = rw_strings_equal(compiler->draft.constants, string, none, true);
    return rw_constant(compiler, value.type, is_none ? 0 : string);
}

static rw_operand entry_name(rw_script_compiler *compiler, rw_operand value,
                             const rw_script_type *declared)
{
    const rw_script_type *string = rw_plain(compiler, RW_SCRIPT_STRING);
    const rw_script_type *map =
        rw_script_type_of(compiler->program, RW_SCRIPT_MAP, declared, string);
    RW_VECTOR(rw_word) pairs = {0};
    RW_EACH (const rw_script_enum_entry, entry, declared->entries) {
        RW_PUSH(compiler->draft.arena, &pairs, entry->value);
        RW_PUSH(compiler->draft.arena, &pairs, rw_link_string(compiler->linker, entry->name));
    }
    rw_word names =
        rw_link_cell(compiler->linker, rw_layout_of(compiler, map), pairs.items, pairs.count);
    int32_t found = rw_emit_find(compiler, rw_constant(compiler, map, names), value);
    int32_t other = rw_number(compiler, rw_link_string(compiler->linker, "?"));
    return (rw_operand){rw_emit_binary(compiler, RW_OP_GET_FOUND, found, other), string};
}

static bool print(rw_script_compiler *compiler, rw_operand *value)
{
    static const char *const printers[RW_SCRIPT_NAMED] = {
        [RW_SCRIPT_BOOL] = "Conv_BoolToString",     [RW_SCRIPT_BYTE] = "Conv_IntToString",
        [RW_SCRIPT_INT] = "Conv_IntToString",       [RW_SCRIPT_INT64] = "Conv_Int64ToString",
        [RW_SCRIPT_FLOAT] = "Conv_DoubleToString",  [RW_SCRIPT_DOUBLE] = "Conv_DoubleToString",
        [RW_SCRIPT_OBJECT] = "Conv_ObjectToString", [RW_SCRIPT_CLASS] = "Conv_ObjectToString",
    };
    const rw_script_type *type = value->type;
    const char *printer = printers[type->kind];
    if (type->kind == RW_SCRIPT_STRUCT && rw_text_equal_folded(type->name, "Vector"))
        printer = "Conv_VectorToString";
    const rw_script_type *declared =
        type->name ? rw_script_type_find(compiler->program, type->kind, type->name) : NULL;
    if (declared && declared->entries.count)
        *value = entry_name(compiler, *value, declared);
    else if (printer)
        *value = call(compiler, printer, *value);
    return printer != NULL;
}

/* Containers whose items have the same bits, such as Unreal 5.0's arrays of float and of double. */
static bool are_alike(rw_script_compiler *compiler, const rw_script_type *from,
                      const rw_script_type *to)
{
    if (!from || !to)
        return from == to;
    if (from->item)
        return from->kind == to->kind && are_alike(compiler, from->item, to->item) &&
               are_alike(compiler, from->value, to->value);
    return rw_layout_of(compiler, from) == rw_layout_of(compiler, to) ||
           (is_real(from->kind) && is_real(to->kind)) ||
           (is_object(from->kind) && is_object(to->kind));
}

static bool mixes_enums(const rw_script_type *from, const rw_script_type *to)
{
    return from->kind == RW_SCRIPT_BYTE && from->name && to->name &&
           !rw_text_equal_folded(from->name, to->name);
}

static bool try_convert(rw_script_compiler *compiler, rw_operand *value, const rw_script_type *type,
                        bool is_asked)
{
    rw_script_kind from = value->type->kind;
    rw_script_kind to = type->kind;
    bool is_free = is_asked || compiler->is_tolerant;
    if (rw_layout_of(compiler, value->type) == rw_layout_of(compiler, type))
        return is_free || !mixes_enums(value->type, type);
    if (from <= RW_SCRIPT_DOUBLE && to <= RW_SCRIPT_DOUBLE) {
        if (!is_free && !widens(compiler, *value, to))
            return false;
        value->slot = convert_number(compiler, *value, to);
    } else if (is_object(from) && to == RW_SCRIPT_BOOL && is_free) {
        value->slot = rw_emit_unary(compiler, RW_OP_IS_VALID, value->slot);
    } else if (rw_kind_is_string(to) &&
               (rw_kind_is_string(from) || (is_asked && print(compiler, value)))) {
        *value = convert_string(compiler, *value, to);
    } else if (rw_kind_is_string(from) && rw_kind_is_number(to) && is_asked) {
        *value = call(compiler, is_real(to) ? "Conv_StringToDouble" : "Conv_StringToInt64", *value);
        return try_convert(compiler, value, type, true);
    } else {
        return (is_free || is_object(from)) && are_alike(compiler, value->type, type);
    }
    return true;
}

static rw_operand convert(rw_script_compiler *compiler, rw_operand value,
                          const rw_script_type *type, bool is_asked)
{
    if (rw_is_known(value.type) && rw_is_known(type)) {
        if (try_convert(compiler, &value, type, is_asked))
            return (rw_operand){value.slot, type, value.holding};
        const char *wanted = rw_type_name(compiler, type);
        if (rw_misfit(compiler, "script-mismatch", "expected %s, but this is %s", wanted,
                      rw_type_name(compiler, value.type)) &&
            value.type->kind <= RW_SCRIPT_DOUBLE && !type->name &&
            (type->kind <= RW_SCRIPT_DOUBLE || rw_kind_is_string(type->kind)))
            rw_hint(compiler->linker->diagnostics, "to convert it, write '%s(...)'", wanted);
    }
    rw_drop(compiler, value);
    return rw_default_of(compiler, type);
}

rw_operand rw_convert(rw_script_compiler *compiler, rw_operand value, const rw_script_type *type)
{
    return convert(compiler, value, type, false);
}

rw_operand rw_convert_explicitly(rw_script_compiler *compiler, rw_operand value,
                                 const rw_script_type *type)
{
    return convert(compiler, value, type, true);
}
