/* Numbers that cannot be used, and maximums that leave their start value behind. */
#include "tools/check/checker.h"

#include "base/fixed.h"
#include "base/text.h"
#include "catalog/facts.h"
#include "catalog/literal.h"
#include "catalog/walk.h"

#include <stdlib.h>

typedef struct number_check {
    rw_checker *checker;
    bool is_model;
    bool in_template; /* Whose tokens are still to be filled in. */
} number_check;

/* A fight that reaches such a value is refused. */
static void check_model_number(rw_checker *checker, const rw_value *value)
{
    const rw_revision *written = value->written;
    int32_t number;
    if (rw_literal_is_valid(value->field, written->text, &number))
        return;

    rw_diagnostics reasons = {.arena.allocator = checker->arena.allocator};
    rw_literal_read(value->field, written->text, RW_NOWHERE, &reasons, &number);
    bool is_stock = written->origin.source && written->origin.source->is_stock;
    RW_EACH (const rw_diagnostic, reason, reasons.list)
        rw_checker_restate(checker, reason, is_stock ? RW_SEVERITY_WARNING : RW_SEVERITY_ERROR,
                           written->origin);
    checker->arena.failed |= reasons.arena.failed;
    rw_arena_release(&reasons.arena);
}

/* The source's schema has no ranges, and some of its numbers may be words. */
static void check_source_number(rw_checker *checker, const rw_value *value)
{
    const char *text = value->written->text;
    rw_span origin = value->written->origin;
    int64_t number;
    if (!*text || rw_fact_number(value->field, text, &number))
        return;

    if (value->field->content == RW_CONTENT_BOOL) {
        if (!rw_checker_claim(checker, RW_SEVERITY_WARNING, origin, "bad-value"))
            return;
        RW_WARNING(checker->found, origin, "bad-value", "'%s' turns %s neither on nor off", text,
                   value->field->name);
        rw_hint(checker->found, "write 1 or 0");
    } else if (!rw_text_equal(text, "MAX") &&
               rw_checker_claim(checker, RW_SEVERITY_WARNING, origin, "bad-number")) {
        RW_WARNING(checker->found, origin, "bad-number", "'%s' is not a number that %s can take",
                   text, value->field->name);
    }
}

static bool check_number(void *context, const rw_trail *trail)
{
    const number_check *check = context;
    rw_content content = trail->value->field->content;
    bool is_literal = content >= RW_CONTENT_BOOL && content <= RW_CONTENT_CHOICE;
    if (!is_literal || !rw_value_is_scalar(trail->value) ||
        (check->in_template && strstr(trail->value->written->text, "##")))
        return true;
    if (check->is_model)
        check_model_number(check->checker, trail->value);
    else
        check_source_number(check->checker, trail->value);
    return true;
}

void rw_check_numbers(rw_checker *checker, const rw_graph *graph)
{
    number_check check = {checker, graph->entries == checker->catalog->model};
    RW_EACH (const rw_node, node, graph->nodes) {
        check.in_template = node->entry->is_template;
        rw_walk(node->entry->value, check_number, &check);
    }
}

static uint64_t lines_between(rw_span first, rw_span second)
{
    if (first.source != second.source)
        return UINT64_MAX;
    return (uint64_t)llabs((long long)first.line - second.line);
}

/* Whether the start value was written to match an earlier maximum, rather than beside this one. */
static bool was_left_behind(const rw_value *maximum, const rw_revision *start, int64_t started)
{
    uint64_t gap = lines_between(maximum->written->origin, start->origin);
    for (const rw_revision *old = maximum->written->replaced; old; old = old->replaced) {
        int64_t number;
        if (rw_fact_number(maximum->field, old->text, &number) && number == started)
            return gap == UINT64_MAX || lines_between(old->origin, start->origin) < gap;
    }
    return false;
}

static void check_start(rw_checker *checker, const rw_entry *entry, const rw_value *maximum)
{
    const rw_field *field = maximum->field;
    const rw_field *follower = rw_type_find_field(entry->type, field->follower);
    const rw_value *start = rw_value_member(entry->value, follower);
    const char *start_text = rw_value_text(start, follower->fallback ? follower->fallback : "0");
    int64_t most;
    int64_t started;
    if (!rw_fact_number(field, maximum->written->text, &most) ||
        !rw_fact_number(follower, start_text, &started) || started >= most)
        return;

    /* Energy is the one vital that units often start without. */
    bool is_slip = start && start->written ? was_left_behind(maximum, start->written, started)
                                           : !rw_text_after_folded(field->name, "energy");
    rw_span origin = maximum->written->origin;
    if (!is_slip || !rw_checker_claim(checker, RW_SEVERITY_WARNING, origin, "start-below-maximum"))
        return;
    RW_WARNING(checker->found, origin, "start-below-maximum",
               "%s is raised to %s, but '%s' still starts with %s", field->name,
               maximum->written->text, entry->id, start_text);
    rw_hint(checker->found, "set %s too", follower->name);
}

void rw_check_starts(rw_checker *checker, const rw_graph *graph)
{
    RW_EACH (const rw_node, node, graph->nodes) {
        const rw_entry *entry = node->entry;
        for (uint32_t i = 0; !entry->is_template && i < rw_value_count(entry->value); i++) {
            const rw_value *value = rw_value_at(entry->value, i);
            if (value->field->follower && value->written)
                check_start(checker, entry, value);
        }
    }
}
