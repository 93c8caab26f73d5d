/* Unreal's compiler gives every result a variable of its own. Where the very next statement is the
 * only reader, and nothing can tell the difference, the result is written in its place. */
#include "formats/scripttext/printer.h"

#include "base/text.h"

enum {
    DEPTH_LIMIT = 7,
};

typedef struct folding {
    rw_text_printer *printer;
    rw_script_function folded;
    rw_table gone; /* The variables that this round has folded somewhere. */
    rw_table kept; /* Those that an earlier round found to be read elsewhere too. */
    bool is_settled;
} folding;

static const rw_script_variable *temporary(folding *work, const rw_expression *place)
{
    if (place->kind != RW_EXPRESSION_VARIABLE || !rw_text_after(place->name, "CallFunc_"))
        return NULL;
    const rw_script_variable *variable = rw_text_find_variable(work->printer, place->name);
    const rw_script_function *function = work->printer->function;
    bool is_local =
        variable != function->result && !rw_script_variable_find(function->parameters, place->name);
    return is_local ? variable : NULL;
}

/* A copy of `user` with `value` for its first use of `variable`; or NULL if there is none that is
 * reached through operators alone. */
static rw_expression *substitute(folding *work, const rw_expression *user,
                                 const rw_script_variable *variable, rw_expression *value)
{
    if (temporary(work, user) == variable)
        return value;
    rw_operator operation;
    if (!rw_text_find_operation(work->printer, user, &operation))
        return NULL;
    for (uint32_t i = 0; i < user->items.count; i++) {
        rw_expression *item = substitute(work, user->items.items[i], variable, value);
        if (!item)
            continue;
        rw_arena *arena = work->printer->arena;
        rw_expression copy = *user;
        copy.items.items = rw_arena_copy(arena, user->items.items, user->items.count, sizeof item);
        if (!copy.items.items)
            return NULL;
        copy.items.items[i] = item;
        return rw_arena_copy(arena, &copy, 1, sizeof copy);
    }
    return NULL;
}

/* Says whether `reader` has taken in the statement before it. */
static bool absorb(folding *work, const rw_statement *earlier, rw_statement *reader)
{
    bool is_test =
        reader->kind == RW_STATEMENT_JUMP_UNLESS || reader->kind == RW_STATEMENT_POP_FLOW_UNLESS;
    bool is_plain_store = reader->kind == RW_STATEMENT_ASSIGN && reader->place->items.count == 0;
    const rw_script_variable *variable =
        earlier->kind == RW_STATEMENT_ASSIGN ? temporary(work, earlier->place) : NULL;
    if (!variable || !variable->type || (!is_test && !is_plain_store) ||
        rw_table_find(&work->kept, variable, "") ||
        !rw_expression_is_within(earlier->value, DEPTH_LIMIT) ||
        rw_text_certain_type(work->printer, earlier->value) != variable->type)
        return false;
    rw_expression *merged = substitute(work, reader->value, variable, earlier->value);
    if (!merged)
        return false;
    reader->value = merged;
    return rw_table_put(&work->gone, work->printer->arena, variable, "", work);
}

static void keep_those_in(folding *work, const rw_expression *use)
{
    if (!use)
        return;
    const rw_script_variable *variable = temporary(work, use);
    if (variable && rw_table_find(&work->gone, variable, "")) {
        rw_table_put(&work->kept, work->printer->arena, variable, "", work);
        work->is_settled = false;
    }
    RW_EACH (rw_expression *const, item, use->items)
        keep_those_in(work, *item);
}

static void fold_once(folding *work)
{
    rw_script_function *folded = &work->folded;
    work->gone = (rw_table){0};
    folded->body.count = 0;
    RW_EACH (const rw_statement, each, work->printer->function->body) {
        rw_statement statement = *each;
        while (folded->body.count > 0 &&
               absorb(work, &folded->body.items[folded->body.count - 1], &statement))
            folded->body.count--;
        RW_PUSH(work->printer->arena, &folded->body, statement);
    }
    work->is_settled = true;
    RW_EACH (const rw_statement, statement, folded->body) {
        keep_those_in(work, statement->place);
        keep_those_in(work, statement->value);
    }
}

rw_script_function rw_text_fold(rw_text_printer *printer)
{
    folding work = {printer};
    while (!work.is_settled && !printer->arena->failed)
        fold_once(&work);
    RW_EACH (rw_script_variable *const, local, printer->function->locals) {
        if (rw_text_find_variable(printer, (*local)->name) == *local &&
            !rw_table_find(&work.gone, *local, ""))
            RW_PUSH(printer->arena, &work.folded.locals, *local);
    }
    return work.folded;
}
