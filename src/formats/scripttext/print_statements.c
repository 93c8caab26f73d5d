/* Writing a function's steps as branches and loops, with labels for the jumps that fit neither.
 * Blocks are only shorthand for jumps, so it does no harm that a label lies inside one. */
#include "formats/scripttext/layout.h"
#include "formats/scripttext/printer.h"

#define NONE UINT32_MAX

enum {
    INDENT_LIMIT = 40,
};

typedef struct step_notes {
    uint32_t loop_end;   /* The last jump back to it, or 0. */
    uint32_t next_entry; /* The first LABEL after it. No block reaches past that. */
    uint32_t label;      /* 0 until something needs one. */
} step_notes;

typedef struct outline {
    rw_text_printer *printer;
    rw_text_steps steps;
    step_notes *notes;
    uint32_t last_label;
} outline;

/* The steps from `first` up to `end`, and where control goes from among them. */
typedef struct block {
    uint32_t first, end;
    uint32_t after;
    uint32_t loop_start, loop_exit;
} block;

static void put_block(outline *body, block range);

static void put_label_of(outline *body, uint32_t index)
{
    const rw_text_step *step = &body->steps.items[index];
    step_notes *notes = &body->notes[index];
    if (step->kind != RW_STATEMENT_LABEL && !notes->label)
        notes->label = ++body->last_label;
    uint32_t label = step->kind == RW_STATEMENT_LABEL ? step->statement->label : notes->label;
    rw_text_put_format(body->printer, "@%u", (unsigned)label);
}

static void put_with_value(rw_text_printer *printer, const char *word, const rw_expression *value)
{
    rw_text_put_line(printer, word);
    if (value) {
        rw_text_put(printer, *word ? " " : "");
        rw_text_put_expression(printer, value);
    }
}

static void put_jump(outline *body, block range, uint32_t target)
{
    const rw_text_step *step = &body->steps.items[target];
    if (target == range.loop_start || target == range.loop_exit) {
        rw_text_put_line(body->printer, target == range.loop_start ? "continue" : "break");
    } else if (step->kind == RW_STATEMENT_RETURN) {
        put_with_value(body->printer, "return", step->statement->value);
    } else {
        rw_text_put_line(body->printer, "goto ");
        put_label_of(body, target);
    }
}

static void put_broadcast(rw_text_printer *printer, const rw_statement *statement)
{
    put_with_value(printer, "broadcast", statement->place);
    if (statement->value && statement->value->name) {
        rw_text_put(printer, " with ");
        rw_text_put_expression(printer, statement->value);
    } else if (statement->value) {
        rw_text_put_further(printer, statement->value);
    }
}

static void put_pair(rw_text_printer *printer, const char *word, const char *between,
                     const rw_statement *statement)
{
    put_with_value(printer, word, statement->place);
    rw_text_put(printer, between);
    rw_text_put_expression(printer, statement->value);
}

static void put_computed_jump(rw_text_printer *printer, const rw_statement *statement)
{
    put_with_value(printer, "goto", statement->value);
    rw_text_put(printer, " in [");
    for (uint32_t i = 0; i < statement->entries.count; i++)
        rw_text_put_format(printer, "%s@%u", i ? ", " : "", (unsigned)statement->entries.items[i]);
    rw_text_put(printer, "]");
}

static void open_unless(rw_text_printer *printer, const rw_expression *condition)
{
    rw_text_put(printer, "if ");
    rw_text_put_negated(printer, condition);
    rw_text_open_block(printer);
}

static void put_plain(outline *body, block range, uint32_t index)
{
    rw_text_printer *printer = body->printer;
    const rw_text_step *step = &body->steps.items[index];
    const rw_statement *statement = step->statement;
    bool is_last = index + 1 == range.end;
    switch (step->kind) {
    case RW_STATEMENT_EVALUATE:
        put_with_value(printer, "", statement->value);
        break;
    case RW_STATEMENT_ASSIGN:
        put_pair(printer, "", " = ", statement);
        break;
    case RW_STATEMENT_JUMP:
        if (!is_last || step->target != range.after)
            put_jump(body, range, step->target);
        break;
    case RW_STATEMENT_COMPUTED_JUMP:
        put_computed_jump(printer, statement);
        break;
    case RW_STATEMENT_PUSH_FLOW:
        rw_text_put_line(printer, "push ");
        put_label_of(body, step->target);
        break;
    case RW_STATEMENT_POP_FLOW:
        rw_text_put_line(printer, "pop");
        break;
    case RW_STATEMENT_POP_FLOW_UNLESS:
        rw_text_put_line(printer, "");
        open_unless(printer, statement->value);
        rw_text_put_line(printer, "pop");
        rw_text_close_block(printer);
        break;
    case RW_STATEMENT_RETURN:
        if (statement->value || !is_last || range.after != NONE)
            put_with_value(printer, "return", statement->value);
        break;
    case RW_STATEMENT_ASSERT:
        put_with_value(printer, "assert", statement->value);
        break;
    case RW_STATEMENT_ADD_DELEGATE:
        put_pair(printer, "bind", ", ", statement);
        break;
    case RW_STATEMENT_REMOVE_DELEGATE:
        put_pair(printer, "unbind", ", ", statement);
        break;
    case RW_STATEMENT_BROADCAST:
        put_broadcast(printer, statement);
        break;
    default:
        break;
    }
}

/* Where a block ends that starts after the step `index` and goes on to `target`; or 0 if no block
 * within `range` can. */
static uint32_t block_end(const outline *body, block range, uint32_t index, uint32_t target)
{
    uint32_t end = target > index && target < range.end ? target : 0;
    if (target == range.after)
        end = range.end;
    bool fits = end <= body->notes[index].next_entry && body->printer->indent < INDENT_LIMIT;
    return fits ? end : 0;
}

static block part_of(block range, uint32_t first, uint32_t end, uint32_t after)
{
    return (block){first, end, after, range.loop_start, range.loop_exit};
}

/* Returns the step after the whole `if`, whose line has been started. */
static uint32_t put_branch(outline *body, block range, uint32_t index)
{
    rw_text_printer *printer = body->printer;
    const rw_text_step *test = &body->steps.items[index];
    uint32_t end = block_end(body, range, index, test->target);
    if (!end) {
        open_unless(printer, test->statement->value);
        put_jump(body, range, test->target);
        rw_text_close_block(printer);
        return index + 1;
    }

    const rw_text_step *last = &body->steps.items[end - 1];
    bool may_have_else = end == test->target && end < range.end && last->kind == RW_STATEMENT_JUMP;
    uint32_t else_end = may_have_else ? block_end(body, range, end - 1, last->target) : 0;
    bool has_only_else = else_end && end == index + 2;
    if (has_only_else) {
        open_unless(printer, test->statement->value);
    } else {
        rw_text_put(printer, "if ");
        rw_text_put_expression(printer, test->statement->value);
        rw_text_open_block(printer);
        put_block(body, part_of(range, index + 1, end, else_end ? last->target : test->target));
    }
    if (else_end && !has_only_else) {
        rw_text_close_block(printer);
        rw_text_put(printer, " else");
        rw_text_open_block(printer);
    }
    if (else_end)
        put_block(body, part_of(range, end, else_end, last->target));
    rw_text_close_block(printer);
    return else_end ? else_end : end;
}

static uint32_t put_loop(outline *body, block range, uint32_t index)
{
    uint32_t end = body->notes[index].loop_end + 1;
    uint32_t following = end < range.end ? end : range.after;
    const rw_text_step *first = &body->steps.items[index];
    bool has_test =
        first->kind == RW_STATEMENT_JUMP_UNLESS && (first->target < index || first->target >= end);
    uint32_t exit = has_test ? first->target : following;
    put_with_value(body->printer, has_test ? "while" : "while true",
                   has_test ? first->statement->value : NULL);
    rw_text_open_block(body->printer);
    put_block(body, (block){index + has_test, end, index, index, exit});
    rw_text_close_block(body->printer);
    if (exit != following)
        put_jump(body, range, exit);
    return end;
}

static bool starts_loop(const outline *body, block range, uint32_t index)
{
    const step_notes *notes = &body->notes[index];
    return notes->loop_end && notes->loop_end < range.end && notes->loop_end < notes->next_entry &&
           body->printer->indent < INDENT_LIMIT;
}

static void put_block(outline *body, block range)
{
    for (uint32_t index = range.first; index < range.end;) {
        const rw_text_step *step = &body->steps.items[index];
        bool is_opened = index == range.loop_start;
        if (!is_opened && (step->kind == RW_STATEMENT_LABEL || body->notes[index].label)) {
            body->printer->indent--;
            rw_text_put_line(body->printer, "");
            body->printer->indent++;
            put_label_of(body, index);
            rw_text_put(body->printer, ":");
        }
        if (!is_opened && starts_loop(body, range, index)) {
            index = put_loop(body, range, index);
        } else if (step->kind == RW_STATEMENT_JUMP_UNLESS) {
            rw_text_put_line(body->printer, "");
            index = put_branch(body, range, index);
        } else {
            put_plain(body, range, index++);
        }
    }
}

static void take_notes(outline *body)
{
    uint32_t next_entry = NONE;
    for (uint32_t index = body->steps.count; index-- > 0;) {
        const rw_text_step *step = &body->steps.items[index];
        body->notes[index].next_entry = next_entry;
        if (step->kind == RW_STATEMENT_LABEL) {
            next_entry = index;
            if (step->statement->label > body->last_label)
                body->last_label = step->statement->label;
        }
        bool goes_back = step->kind == RW_STATEMENT_JUMP && step->target < index;
        if (goes_back && !body->notes[step->target].loop_end)
            body->notes[step->target].loop_end = index;
    }
}

void rw_text_put_body(rw_text_printer *printer, const rw_script_function *folded)
{
    outline body = {printer};
    if (!rw_text_lay_out(folded, printer->arena, &body.steps)) {
        rw_text_put_line(printer, "unsupported(\"a jump to a missing label\")");
        return;
    }
    body.notes = RW_NEW_ARRAY(printer->arena, step_notes, body.steps.count);
    if (!body.notes)
        return;
    take_notes(&body);

    /* Only writing it out shows which labels are needed, so then it is written again. */
    block whole = {0, body.steps.count, NONE, NONE, NONE};
    uint32_t start = printer->text.count;
    uint32_t fixed_labels = body.last_label;
    put_block(&body, whole);
    if (body.last_label == fixed_labels)
        return;
    printer->text.count = start;
    put_block(&body, whole);
}
