/* Writing expressions. An owner or a type is left out only where a declaration makes it certain. */
#include "formats/scripttext/operators.h"
#include "formats/scripttext/parser.h"
#include "formats/scripttext/printer.h"
#include "formats/scripttext/scripttext.h"

#include "base/text.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static void put_bound(rw_text_printer *printer, const rw_expression *expression,
                      rw_binding loosest);

static const rw_expression *item(const rw_expression *parent, uint32_t index)
{
    static const rw_expression missing = {RW_EXPRESSION_ZERO};
    return index < parent->items.count ? parent->items.items[index] : &missing;
}

const char *rw_script_text_of_real(rw_arena *arena, double real, bool is_single)
{
    if (!isfinite(real))
        return isnan(real) ? "nan" : real < 0 ? "-infinity" : "infinity";
    char text[40];
    for (int digits = FLT_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, fabs(real));
        char *point = strchr(text, ',');
        if (point)
            *point = '.';
        double read = rw_script_text_to_real(arena, text);
        if (is_single ? (float)read == (float)fabs(real) : read == fabs(real))
            break;
    }
    return rw_arena_format(arena, "%s%s%s", signbit(real) ? "-" : "", text,
                           strpbrk(text, ".e") ? "" : ".0");
}

static void open_conversion(rw_text_printer *printer, const rw_script_type *type)
{
    if (type->kind == RW_SCRIPT_BYTE && type->name) {
        rw_text_put(printer, "enum<");
        rw_text_put_name(printer, type->name);
        rw_text_put(printer, ">");
    } else {
        bool is_plain = type->kind < RW_SCRIPT_NAMED;
        rw_text_put_type(printer, is_plain ? rw_script_plain(printer->program, type->kind) : type);
    }
    rw_text_put(printer, "(");
}

static void put_constant(rw_text_printer *printer, const rw_expression *constant)
{
    rw_script_kind kind = constant->type ? constant->type->kind : RW_SCRIPT_INT;
    bool is_bare = kind == RW_SCRIPT_BOOL || kind == RW_SCRIPT_INT || kind == RW_SCRIPT_DOUBLE ||
                   kind == RW_SCRIPT_STRING;
    if (!is_bare)
        open_conversion(printer, constant->type);
    if (constant->kind == RW_EXPRESSION_STRING)
        rw_text_put_quoted(printer, constant->name ? constant->name : "", '"');
    else if (constant->kind == RW_EXPRESSION_REAL)
        rw_text_put(printer, rw_script_text_of_real(printer->arena, constant->real,
                                                    kind == RW_SCRIPT_FLOAT));
    else if (kind == RW_SCRIPT_BOOL)
        rw_text_put(printer, constant->integer ? "true" : "false");
    else
        rw_text_put_format(printer, "%" PRId64, constant->integer);
    rw_text_put(printer, is_bare ? "" : ")");
}

static void put_items(rw_text_printer *printer, const rw_expression *list, const char *brackets)
{
    bool has_keys = list->has_keys || (list->type && list->type->value);
    rw_text_put(printer, (char[]){brackets[0], 0});
    for (uint32_t i = 0; i < list->items.count; i++) {
        rw_text_put(printer, i == 0 ? "" : has_keys && i % 2 ? ": " : ", ");
        if (list->kind == RW_EXPRESSION_STRUCT && item(list, i)->label) {
            rw_text_put_name(printer, item(list, i)->label);
            rw_text_put(printer, ": ");
        }
        rw_text_put_expression(printer, item(list, i));
    }
    rw_text_put(printer, brackets + 1);
}

void rw_text_put_further(rw_text_printer *printer, const rw_expression *list)
{
    RW_EACH (rw_expression *const, each, list->items) {
        rw_text_put(printer, ", ");
        rw_text_put_expression(printer, *each);
    }
}

static void put_select(rw_text_printer *printer, const rw_expression *select)
{
    rw_text_put(printer, "select(");
    rw_text_put_expression(printer, item(select, 0));
    for (uint32_t i = 1; i < select->items.count; i++) {
        rw_text_put(printer, i + 1 == select->items.count ? ", else: " : i % 2 ? ", " : ": ");
        rw_text_put_expression(printer, item(select, i));
    }
    rw_text_put(printer, ")");
}

static void note_struct(rw_text_printer *printer, const char *name)
{
    if (!rw_script_type_find(printer->program, RW_SCRIPT_STRUCT, name) &&
        !rw_table_find(&printer->is_implied, NULL, name) &&
        rw_table_put(&printer->is_implied, printer->arena, NULL, name, printer))
        RW_PUSH(printer->arena, &printer->implied, name);
}

static void put_owner(rw_text_printer *printer, const char *owner)
{
    if (!owner)
        return;
    rw_text_put_name(printer, owner);
    rw_text_put(printer, "::");
}

static void put_holder(rw_text_printer *printer, const rw_expression *holder, bool is_silent)
{
    put_bound(printer, holder, RW_BINDS_SUFFIX);
    rw_text_put(printer, is_silent ? "?." : ".");
}

/* `holder` is NULL for the running object. */
static void put_member(rw_text_printer *printer, const rw_expression *holder,
                       const rw_expression *member, bool is_silent)
{
    bool is_certain = rw_text_certain_member(printer, holder, member);
    const char *owner = is_certain ? NULL : member->owner;
    bool shows_type = !is_certain && member->type;
    rw_text_put(printer, shows_type ? "(" : "");
    if (holder)
        put_holder(printer, holder, is_silent);
    if (member->kind == RW_EXPRESSION_DEFAULT)
        rw_text_put(printer, "default ");
    else if (!holder && !owner && (!is_certain || rw_text_find_variable(printer, member->name)))
        rw_text_put(printer, "self.");
    if (member->kind == RW_EXPRESSION_FIELD && owner)
        note_struct(printer, owner);
    put_owner(printer, owner);
    rw_text_put_name(printer, member->name);
    if (shows_type) {
        rw_text_put(printer, ": ");
        rw_text_put_type(printer, member->type);
        rw_text_put(printer, ")");
    }
}

static void put_call(rw_text_printer *printer, const rw_expression *call)
{
    const char *name = call->name ? call->name : "";
    put_owner(printer, call->owner);
    if (rw_text_is_form(printer->program, name))
        rw_text_put_quoted(printer, name, '`');
    else
        rw_text_put_name(printer, name);
    put_items(printer, call, "()");
}

/* The engine's libraries are called on their default objects, which makes no difference. */
static bool is_library_call(const rw_text_printer *printer, const rw_expression *holder,
                            const rw_expression *call)
{
    if (holder->kind != RW_EXPRESSION_DEFAULT_OBJECT || call->kind != RW_EXPRESSION_FINAL_CALL ||
        !call->owner || !rw_text_equal(holder->name, call->owner))
        return false;
    const rw_script_class *library = rw_script_find_class(printer->program, call->owner);
    return !library || !library->is_declared;
}

static void put_context(rw_text_printer *printer, const rw_expression *context)
{
    const rw_expression *holder = item(context, 0);
    const rw_expression *inner = item(context, 1);
    if (inner->kind == RW_EXPRESSION_MEMBER || inner->kind == RW_EXPRESSION_DEFAULT) {
        put_member(printer, holder, inner, context->is_silent);
        return;
    }
    if (!is_library_call(printer, holder, inner))
        put_holder(printer, holder, context->is_silent);
    if (inner->kind == RW_EXPRESSION_CALL || inner->kind == RW_EXPRESSION_FINAL_CALL) {
        put_call(printer, inner);
        return;
    }
    rw_text_put(printer, "(");
    rw_text_put_expression(printer, inner);
    rw_text_put(printer, ")");
}

static void put_form(rw_text_printer *printer, const char *word, const rw_expression *form)
{
    rw_text_put_format(printer, "%s(", word);
    if (form->kind == RW_EXPRESSION_DELEGATE) {
        rw_text_put_expression(printer, item(form, 0));
        rw_text_put(printer, ", ");
    }
    if (form->kind == RW_EXPRESSION_ASSET || form->kind == RW_EXPRESSION_UNSUPPORTED)
        rw_text_put_quoted(printer, form->name, '"');
    else if (form->kind == RW_EXPRESSION_ZERO)
        rw_text_put_type(printer, form->type);
    else
        rw_text_put_name(printer, form->name);
    if (form->kind == RW_EXPRESSION_ASSET && form->owner) {
        rw_text_put(printer, ", ");
        rw_text_put_name(printer, form->owner);
    }
    rw_text_put(printer, ")");
}

static void put_variable(rw_text_printer *printer, const char *name)
{
    const rw_script_variable *result = printer->function ? printer->function->result : NULL;
    bool is_result = result && rw_text_find_variable(printer, name) == result;
    rw_text_put_name(printer, is_result ? RW_RESULT_NAME : name);
}

static void put_made(rw_text_printer *printer, const rw_expression *made)
{
    bool is_list = made->kind == RW_EXPRESSION_CONTAINER && !made->type;
    if (!is_list) {
        rw_text_put(printer, "new ");
        rw_text_put_type(printer, made->type);
    }
    put_items(printer, made, is_list ? "[]" : "()");
}

static void put_value(rw_text_printer *printer, const rw_expression *value)
{
    const char *form = rw_text_form_word(value->kind);
    switch (value->kind) {
    case RW_EXPRESSION_INTEGER:
    case RW_EXPRESSION_REAL:
    case RW_EXPRESSION_STRING:
        put_constant(printer, value);
        break;
    case RW_EXPRESSION_SELF:
        rw_text_put(printer, "self");
        break;
    case RW_EXPRESSION_STRUCT:
    case RW_EXPRESSION_CONTAINER:
        put_made(printer, value);
        break;
    case RW_EXPRESSION_VARIABLE:
        put_variable(printer, value->name);
        break;
    case RW_EXPRESSION_MEMBER:
    case RW_EXPRESSION_DEFAULT:
    case RW_EXPRESSION_FIELD:
        put_member(printer, value->items.count ? item(value, 0) : NULL, value, false);
        break;
    case RW_EXPRESSION_ELEMENT:
        put_bound(printer, item(value, 0), RW_BINDS_SUFFIX);
        rw_text_put(printer, "[");
        rw_text_put_expression(printer, item(value, 1));
        rw_text_put(printer, "]");
        break;
    case RW_EXPRESSION_CONTEXT:
        put_context(printer, value);
        break;
    case RW_EXPRESSION_SELECT:
        put_select(printer, value);
        break;
    case RW_EXPRESSION_CONVERT:
        open_conversion(printer, value->type);
        rw_text_put_expression(printer, item(value, 0));
        rw_text_put(printer, ")");
        break;
    case RW_EXPRESSION_CALL:
    case RW_EXPRESSION_FINAL_CALL:
        put_call(printer, value);
        break;
    default:
        if (value->kind == RW_EXPRESSION_ZERO && !value->type)
            rw_text_put(printer, "null");
        else
            put_form(printer, form, value);
        break;
    }
}

static void put_operation(rw_text_printer *printer, const rw_expression *operands,
                          rw_operator operation)
{
    const rw_operator_spelling *spelling = &rw_operator_spellings[operation];
    if (operation >= RW_OPERATOR_NOT) {
        rw_text_put(printer, operation == RW_OPERATOR_NOT ? "not " : "-");
        put_bound(printer, item(operands, 0), spelling->binding);
        return;
    }
    bool compares = spelling->binding == RW_BINDS_COMPARISON;
    put_bound(printer, item(operands, 0), spelling->binding + compares);
    rw_text_put_format(printer, " %s ", spelling->text);
    put_bound(printer, item(operands, 1), spelling->binding + 1);
}

static void put_bound(rw_text_printer *printer, const rw_expression *expression, rw_binding loosest)
{
    rw_operator operation;
    bool is_operation = rw_text_find_operation(printer, expression, &operation);
    bool is_cast = expression->kind == RW_EXPRESSION_CAST;
    rw_binding binding = is_cast ? RW_BINDS_CAST : RW_BINDS_SUFFIX;
    if (is_operation)
        binding = rw_operator_spellings[operation].binding;

    rw_text_put(printer, binding < loosest ? "(" : "");
    if (is_operation) {
        put_operation(printer, expression, operation);
    } else if (is_cast) {
        put_bound(printer, item(expression, 0), RW_BINDS_CAST);
        rw_text_put(printer, " as ");
        rw_text_put_name(printer, expression->name);
    } else {
        put_value(printer, expression);
    }
    rw_text_put(printer, binding < loosest ? ")" : "");
}

void rw_text_put_expression(rw_text_printer *printer, const rw_expression *expression)
{
    put_bound(printer, expression, RW_BINDS_OR);
}

void rw_text_put_negated(rw_text_printer *printer, const rw_expression *condition)
{
    if (condition->kind == RW_EXPRESSION_OPERATOR && condition->operation == RW_OPERATOR_NOT) {
        rw_text_put_expression(printer, item(condition, 0));
        return;
    }
    rw_text_put(printer, "not ");
    put_bound(printer, condition, RW_BINDS_SIGN);
}
