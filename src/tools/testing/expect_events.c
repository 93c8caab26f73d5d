/* Expectations about what happened. */
#include "tools/event_names.h"
#include "tools/testing/pattern.h"

typedef RW_VECTOR(const rw_event *) matches;

static bool expect_amount(rw_exam *exam, const rw_yaml_node *node, const rw_event *event)
{
    const char *what = rw_arena_format(exam->arena, "the %s %s", rw_event_name(event->kind),
                                       rw_event_text(exam, event));
    return rw_expect_within(exam, node, &rw_amount_term, what, rw_fixed_to_double(event->amount));
}

/* Only the first that is wrong is reported. */
static void expect_amounts(rw_exam *exam, const rw_yaml_node *node, const matches *found)
{
    const rw_yaml_node *each = rw_yaml_find(node, "amount");
    for (uint32_t i = 0; each && i < found->count; i++) {
        if (!expect_amount(exam, each, found->items[i]))
            break;
    }
    const rw_yaml_node *first = rw_yaml_find(node, "first");
    if (first && rw_node_count(first) == 0)
        RW_ERROR(exam->messages, first->span, "bad-test", "expected a list of amounts here");
    for (uint32_t i = 0; first && i < rw_node_count(first); i++) {
        if (i == found->count)
            rw_exam_fail(exam, first->span, "expected at least %u of these, but there are %u",
                         (unsigned)rw_node_count(first), (unsigned)found->count);
        if (i == found->count || !expect_amount(exam, rw_node_at(first, i), found->items[i]))
            break;
    }
}

static uint32_t count_subjects(rw_exam *exam, const matches *found)
{
    rw_table seen = {0};
    RW_EACH (const rw_event *const, event, *found) {
        const rw_party *subject = &(*event)->subject;
        const char *key = rw_arena_format(exam->arena, "%u", (unsigned)subject->entity.generation);
        if (subject->name)
            rw_table_put(&seen, exam->arena, NULL, key, exam);
    }
    return seen.count;
}

/* A mistake must show even if there is nothing to test it on. */
static bool check_ranges(rw_exam *exam, const rw_yaml_node *node)
{
    return rw_check_range(exam, rw_yaml_find(node, "amount"), &rw_amount_term) &&
           rw_check_range(exam, rw_yaml_find(node, "time"), &rw_time_term);
}

void rw_expect_events(rw_exam *exam, const rw_yaml_node *node)
{
    rw_pattern pattern;
    if (!rw_check_keys(exam->messages, node,
                       RW_PATTERN_KEYS ", count, amount, first, total, targets, time") ||
        !rw_read_pattern(exam, node, &pattern) || !check_ranges(exam, node))
        return;
    matches found = {0};
    int64_t total = 0;
    RW_EACH (const rw_event, event, exam->events) {
        if (rw_pattern_matches(&pattern, event) && RW_PUSH(exam->arena, &found, event))
            total += event->amount;
    }

    const char *kind = rw_event_name(pattern.kind);
    const rw_yaml_node *count = rw_yaml_find(node, "count");
    if (found.count == 0 && !count) {
        rw_exam_fail(exam, node->span, "expected such a %s, but there is none", kind);
        rw_pattern_hint(exam, &pattern);
        return;
    }
    size_t earlier_failures = exam->failure_count;
    rw_expect_within(exam, count, &rw_amount_term, "the count", found.count);
    if (exam->failure_count > earlier_failures && found.count > 0)
        rw_hint(exam->messages, "the first was %s", rw_event_text(exam, found.items[0]));
    else if (exam->failure_count > earlier_failures)
        rw_pattern_hint(exam, &pattern);

    expect_amounts(exam, node, &found);
    rw_expect_within(exam, rw_yaml_find(node, "total"), &rw_amount_term, "the total",
                     rw_fixed_to_double(total));
    const rw_yaml_node *targets = rw_yaml_find(node, "targets");
    if (targets)
        rw_expect_within(exam, targets, &rw_amount_term, "the number of targets",
                         count_subjects(exam, &found));
    if (found.count > 0)
        rw_expect_within(exam, rw_yaml_find(node, "time"), &rw_time_term, "the time of the first",
                         rw_exam_seconds(exam, found.items[0]->tick));
}
