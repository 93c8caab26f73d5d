#include "report/json.h"

#include "report/page.h"
#include "report/words.h"

#include <inttypes.h>
#include <stdio.h>

rw_status rw_json_print(rw_json_builder *json, const rw_output *output)
{
    rw_page page = rw_page_open(output);
    const char *text = rw_json_finish(json, &page.arena);
    if (text) {
        rw_page_write(&page, RW_INK_NORMAL, text);
        rw_page_write(&page, RW_INK_NORMAL, "\n");
    }
    rw_page_close(&page);
    return text ? RW_OK : RW_ERROR_MEMORY;
}

void rw_json_add_names(rw_json_builder *json, rw_json *parent, const char *key,
                       const char *const *names, size_t count)
{
    rw_json *array = rw_json_add_array(json, parent, key);
    for (size_t i = 0; i < count; i++)
        rw_json_add_text(json, array, NULL, names[i]);
}

void rw_json_add_counts(rw_json_builder *json, rw_json *parent, const char *key,
                        const rw_skip *counts, size_t count)
{
    rw_json *object = rw_json_add_object(json, parent, key);
    for (size_t i = 0; i < count; i++)
        rw_json_add_count(json, object, counts[i].name, counts[i].count);
}

void rw_json_add_skipped(rw_json_builder *json, rw_json *parent, const rw_skip *skipped,
                         size_t count)
{
    rw_json_add_counts(json, parent, "skipped", skipped, count);
}

void rw_json_add_diagnostics(rw_json_builder *json, rw_json *parent,
                             const rw_diagnostics *diagnostics)
{
    rw_json *list = rw_json_add_array(json, parent, "diagnostics");
    size_t count;
    const rw_diagnostic *items = rw_diagnostics_items(diagnostics, &count);
    for (size_t i = 0; i < count; i++) {
        rw_json *object = rw_json_add_object(json, list, NULL);
        rw_json_add_text(json, object, "severity", rw_severity_name(items[i].severity));
        rw_json_add_text(json, object, "code", items[i].code);
        rw_json_add_text(json, object, "file", items[i].file);
        rw_json_add_count(json, object, "line", items[i].line);
        rw_json_add_count(json, object, "column", items[i].column);
        rw_json_add_text(json, object, "message", items[i].message);
        rw_json_add_text(json, object, "hint", items[i].hint);
    }
}

rw_status rw_json_report_diagnostics(const rw_diagnostics *diagnostics, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json_add_diagnostics(&json, rw_json_add_object(&json, NULL, NULL), diagnostics);
    return rw_json_print(&json, output);
}

void rw_json_add_hash(rw_json_builder *json, rw_json *parent, const char *key, uint64_t hash)
{
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    rw_json_add_text(json, parent, key, digits);
}

void rw_json_add_interval(rw_json_builder *json, rw_json *parent, const char *key,
                          rw_interval interval)
{
    rw_json *object = rw_json_add_object(json, parent, key);
    rw_json_add_number(json, object, "estimate", interval.estimate);
    rw_json_add_number(json, object, "low", interval.low);
    rw_json_add_number(json, object, "high", interval.high);
}

static void add_party(rw_json_builder *json, rw_json *parent, const char *key,
                      const rw_party *party)
{
    if (!party->name) {
        rw_json_add_null(json, parent, key);
        return;
    }
    rw_json *object = rw_json_add_object(json, parent, key);
    rw_json_add_text(json, object, "unit", party->name);
    rw_json_add_count(json, object, "side", party->side);
    rw_json_add_count(json, object, "number", party->number);
}

static void add_chain(rw_json_builder *json, rw_json *array, const rw_cause *last)
{
    const rw_cause *chain[RW_CHAIN_LIMIT];
    size_t count = rw_cause_chain(last, chain);
    for (size_t i = 0; i < count; i++)
        rw_json_add_text(json, array, NULL, chain[i] ? chain[i]->name : "...");
}

void rw_json_add_event(rw_json_builder *json, rw_json *object, const rw_event *event)
{
    rw_json_add_count(json, object, "tick", event->tick);
    rw_json_add_text(json, object, "event", rw_event_name(event->kind));
    add_party(json, object, "actor", &event->actor);
    add_party(json, object, "subject", &event->subject);
    rw_json_add_text(json, object, "name", event->name);
    rw_json_add_number(json, object, "amount", rw_fixed_to_double(event->amount));
    add_chain(json, rw_json_add_array(json, object, "causes"), event->cause);

    rw_json *steps = event->note_count > 0 ? rw_json_add_array(json, object, "arithmetic") : NULL;
    for (uint32_t i = 0; i < event->note_count; i++) {
        const rw_note *note = &event->notes[i];
        rw_json *step = rw_json_add_object(json, steps, NULL);
        rw_json_add_text(json, step, "step", rw_note_name(note->kind));
        rw_json_add_text(json, step, "reason", note->reason);
        rw_json_add_number(json, step, "value", rw_fixed_to_double(note->value));
        rw_json_add_number(json, step, "result", rw_fixed_to_double(note->result));
    }
}
