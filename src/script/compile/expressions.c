/* Expressions as values. */
#include "script/compile/compiler.h"

#include "base/text.h"

bool rw_has_calls(const rw_expression *expression)
{
    if (expression->kind == RW_EXPRESSION_CALL || expression->kind == RW_EXPRESSION_FINAL_CALL)
        return true;
    RW_EACH (rw_expression *const, item, expression->items)
        if (rw_has_calls(*item))
            return true;
    return false;
}

static const rw_script_type *peek_member(rw_script_compiler *compiler, const rw_script_type *holder,
                                         const rw_expression *access)
{
    const char *name = holder && holder->name ? holder->name : access->owner;
    const rw_script_variable *variable = NULL;
    if (holder && holder->kind == RW_SCRIPT_STRUCT)
        variable =
            rw_script_variable_find(rw_link_struct(compiler->linker, holder)->fields, access->name);
    else if (name)
        variable =
            rw_script_find_member(rw_script_find_class(compiler->program, name), access->name);
    return variable ? variable->type : access->type;
}

const rw_script_type *rw_peek_type(rw_script_compiler *compiler, const rw_expression *expression)
{
    rw_expression *const *items = expression->items.items;
    const rw_script_variable *local;
    const rw_script_type *whole;
    switch (expression->kind) {
    case RW_EXPRESSION_VARIABLE:
        local = rw_find_local(compiler->function, expression->name);
        return local ? local->type : peek_member(compiler, rw_self(compiler).type, expression);
    case RW_EXPRESSION_MEMBER:
        return peek_member(compiler, rw_self(compiler).type, expression);
    case RW_EXPRESSION_FIELD:
        return peek_member(compiler, rw_peek_type(compiler, items[0]), expression);
    case RW_EXPRESSION_CONTEXT:
        return items[1]->kind == RW_EXPRESSION_MEMBER
                   ? peek_member(compiler, rw_peek_type(compiler, items[0]), items[1])
                   : NULL;
    case RW_EXPRESSION_ELEMENT:
        whole = rw_peek_type(compiler, items[0]);
        return !whole ? NULL : whole->value ? whole->value : whole->item;
    default:
        return expression->type;
    }
}

const rw_script_type *rw_probe_type(rw_script_compiler *compiler, const rw_expression *argument)
{
    const rw_script_type *type = rw_peek_type(compiler, argument);
    if (type)
        return type;
    /* Nested calls would otherwise be compiled twice for each level. */
    if (compiler->is_probing)
        return rw_plain(compiler, RW_SCRIPT_UNKNOWN);
    uint32_t length = compiler->draft.code.count;
    compiler->is_probing = true;
    type = rw_compile_value(compiler, argument, NULL).type;
    compiler->is_probing = false;
    compiler->draft.code.count = length;
    return type;
}

const rw_script_class *rw_class_called(rw_script_compiler *compiler, const char *name)
{
    const rw_script_class *named = rw_script_find_class(compiler->program, name);
    if (!named && rw_misfit(compiler, "script-unknown-name", "there is no class '%s'", name)) {
        rw_nearest nearest = {.wanted = name};
        RW_EACH (rw_script_class *const, known, compiler->program->classes)
            rw_nearest_offer(&nearest, (*known)->name);
        rw_hint_nearest(compiler->linker->diagnostics, &nearest);
    }
    return named;
}

static const rw_script_type *typed_as(rw_script_compiler *compiler, rw_script_kind kind,
                                      const rw_script_class *named)
{
    return named ? rw_script_type_named(compiler->program, kind, named->name)
                 : rw_plain(compiler, kind);
}

static rw_operand compile_object(rw_script_compiler *compiler, const rw_expression *expression,
                                 const rw_script_type *wanted)
{
    rw_linker *linker = compiler->linker;
    if (expression->kind == RW_EXPRESSION_ASSET) {
        const char *owner = expression->owner;
        if (!owner && wanted && wanted->kind == RW_SCRIPT_OBJECT)
            owner = wanted->name;
        const rw_script_class *of_class = owner ? rw_class_called(compiler, owner) : NULL;
        if (wanted && rw_kind_is_string(wanted->kind))
            return rw_constant(compiler, wanted, rw_link_string(linker, expression->name));
        return rw_constant(compiler, typed_as(compiler, RW_SCRIPT_OBJECT, of_class),
                           rw_link_asset(linker, expression->name, of_class));
    }
    const rw_script_class *named = rw_class_called(compiler, expression->name);
    if (!named)
        return rw_default_of(compiler, NULL);
    if (expression->kind == RW_EXPRESSION_CLASS)
        return rw_constant(compiler, typed_as(compiler, RW_SCRIPT_CLASS, named),
                           named->index | RW_CLASS_BIT);
    return rw_constant(compiler, typed_as(compiler, RW_SCRIPT_OBJECT, named),
                       rw_link_default_object(linker, named));
}

/* A package gives an enum's entry by name where it does not have the enum. */
static rw_operand compile_string(rw_script_compiler *compiler, const rw_expression *string,
                                 const rw_script_type *wanted)
{
    if (compiler->is_tolerant && wanted && wanted->kind == RW_SCRIPT_BYTE && wanted->name) {
        const rw_script_type *declared =
            rw_script_type_named(compiler->program, RW_SCRIPT_BYTE, wanted->name);
        const char *colon = strrchr(string->name, ':');
        RW_EACH (const rw_script_enum_entry, entry, declared->entries)
            if (rw_text_equal_folded(entry->name, colon ? colon + 1 : string->name))
                return rw_constant(compiler, wanted, entry->value);
    }
    rw_word text = rw_link_string(compiler->linker, string->name);
    return rw_convert(compiler, rw_constant(compiler, rw_plain(compiler, RW_SCRIPT_STRING), text),
                      string->type);
}

static rw_operand compile_object_or_class(rw_script_compiler *compiler,
                                          const rw_expression *expression)
{
    const rw_script_type *object = rw_plain(compiler, RW_SCRIPT_OBJECT);
    rw_operand value = rw_compile_value(compiler, expression, object);
    bool fits = value.type->kind == RW_SCRIPT_OBJECT || value.type->kind == RW_SCRIPT_CLASS;
    return fits ? value : rw_convert(compiler, value, object);
}

static rw_operand compile_cast(rw_script_compiler *compiler, const rw_expression *cast)
{
    rw_operand value = compile_object_or_class(compiler, cast->items.items[0]);
    const rw_script_class *named = rw_class_called(compiler, cast->name);
    if (!named)
        return rw_default_of(compiler, NULL);
    int32_t row = rw_link_row(compiler->linker, (rw_question){RW_ROW_FAMILY, named->name});
    return (rw_operand){rw_emit_binary(compiler, RW_OP_CAST, value.slot, rw_number(compiler, row)),
                        typed_as(compiler, value.type->kind, named)};
}

static rw_operand compile_delegate(rw_script_compiler *compiler, const rw_expression *delegate)
{
    rw_operand object = compile_object_or_class(compiler, delegate->items.items[0]);
    const rw_script_class *of_class =
        object.type->name ? rw_script_find_class(compiler->program, object.type->name) : NULL;
    if (!rw_note_reachable(compiler, of_class, delegate->name, false) && !compiler->is_tolerant)
        rw_misfit(compiler, "script-unknown-name", "%s has no function '%s'",
                  rw_type_name(compiler, object.type), delegate->name);
    rw_word row = rw_link_row(compiler->linker, (rw_question){RW_ROW_DELEGATE, delegate->name});
    return (rw_operand){
        rw_emit_binary(compiler, RW_OP_BIND, object.slot, rw_number(compiler, row << 32)),
        rw_plain(compiler, RW_SCRIPT_DELEGATE)};
}

static rw_operand compile_unsupported(rw_script_compiler *compiler, const rw_expression *expression,
                                      const rw_script_type *wanted)
{
    if (compiler->function)
        rw_link_finding(compiler->linker, RW_FINDING_UNSUPPORTED, compiler->function,
                        expression->name);
    rw_emit_tally(compiler, RW_SCRIPT_SKIPPED, expression->name);
    return rw_default_of(compiler, wanted);
}

static rw_operand compile_conversion(rw_script_compiler *compiler, const rw_expression *conversion)
{
    /* Unreal casts only objects to bools, and one kind of real to the other. */
    const rw_script_type *type = conversion->type;
    rw_script_kind source = type->kind == RW_SCRIPT_BOOL ? RW_SCRIPT_OBJECT : type->kind;
    rw_operand value =
        rw_compile_value(compiler, conversion->items.items[0], rw_plain(compiler, source));
    return rw_convert_explicitly(compiler, value, type);
}

static rw_operand value_for(rw_script_compiler *compiler, const rw_expression *expression,
                            const rw_script_type *wanted)
{
    const rw_script_type *type = expression->type;
    switch (expression->kind) {
    case RW_EXPRESSION_ZERO:
        return rw_default_of(compiler, type ? type : wanted);
    case RW_EXPRESSION_INTEGER:
        return rw_constant(compiler, type, expression->integer);
    case RW_EXPRESSION_REAL:
        return rw_constant(compiler, type, rw_bits(expression->real));
    case RW_EXPRESSION_STRING:
        return compile_string(compiler, expression, wanted);
    case RW_EXPRESSION_SELF:
        return rw_self(compiler);
    case RW_EXPRESSION_ASSET:
    case RW_EXPRESSION_CLASS:
    case RW_EXPRESSION_DEFAULT_OBJECT:
        return compile_object(compiler, expression, wanted);
    case RW_EXPRESSION_STRUCT:
        return rw_compile_struct(compiler, expression, wanted);
    case RW_EXPRESSION_CONTAINER:
        return rw_compile_container(compiler, expression, wanted);
    case RW_EXPRESSION_DELEGATE:
        return compile_delegate(compiler, expression);
    case RW_EXPRESSION_CAST:
        return compile_cast(compiler, expression);
    case RW_EXPRESSION_CONVERT:
        return compile_conversion(compiler, expression);
    case RW_EXPRESSION_OPERATOR:
        return rw_compile_operator(compiler, expression);
    case RW_EXPRESSION_CALL:
    case RW_EXPRESSION_FINAL_CALL:
        return rw_compile_invocation(
            compiler, (rw_call_site){
                          expression, {RW_TO_SELF, .of_class = compiler->owner}, .wanted = wanted});
    case RW_EXPRESSION_UNSUPPORTED:
        return compile_unsupported(compiler, expression, wanted);
    default:
        return rw_place_consume(compiler, rw_compile_place(compiler, expression, wanted, false));
    }
}

static rw_span enter(rw_script_compiler *compiler, const rw_expression *expression)
{
    rw_span outer = compiler->span;
    if (expression->span.source)
        compiler->span = expression->span;
    return outer;
}

rw_operand rw_compile_value(rw_script_compiler *compiler, const rw_expression *expression,
                            const rw_script_type *wanted)
{
    rw_span outer = enter(compiler, expression);
    rw_operand value = value_for(compiler, expression, wanted);
    compiler->span = outer;
    return value;
}

rw_operand rw_compile_as(rw_script_compiler *compiler, const rw_expression *expression,
                         const rw_script_type *type)
{
    rw_span outer = enter(compiler, expression);
    rw_operand value = rw_convert(compiler, value_for(compiler, expression, type), type);
    compiler->span = outer;
    return value;
}

void rw_compile_effect(rw_script_compiler *compiler, const rw_expression *expression)
{
    rw_span outer = enter(compiler, expression);
    rw_call_site site = {
        expression, {RW_TO_SELF, .of_class = compiler->owner}, .is_statement = true};
    if (expression->kind == RW_EXPRESSION_CONTEXT)
        rw_place_finish(compiler, rw_compile_context(compiler, expression, NULL, true));
    else if (expression->kind == RW_EXPRESSION_CALL || expression->kind == RW_EXPRESSION_FINAL_CALL)
        rw_drop(compiler, rw_compile_invocation(compiler, site));
    else
        rw_drop(compiler, value_for(compiler, expression, NULL));
    compiler->span = outer;
}
