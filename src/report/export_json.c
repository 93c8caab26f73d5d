#include "base/text.h"
#include "catalog/override.h"
#include "report/export.h"
#include "report/json.h"

typedef struct json_export {
    rw_json_builder json;
    rw_exporter *exporter;
    rw_arena *arena;
} json_export;

static void add_scalar(json_export *job, rw_json *parent, const char *key, const rw_field *field,
                       const char *text)
{
    const char *digits = text ? rw_export_digits(job->arena, field, text) : NULL;
    int64_t truth;
    if (digits)
        rw_json_add_digits(&job->json, parent, key, digits);
    else if (text && field->content == RW_CONTENT_BOOL && rw_fact_number(field, text, &truth))
        rw_json_add_bool(&job->json, parent, key, truth != 0);
    else
        rw_json_add_text(&job->json, parent, key, text);
}

static bool has_keys(const rw_value *collection)
{
    bool found = collection->field->shape == RW_SHAPE_MAP;
    RW_EACH (rw_value *const, item, collection->items)
        found |= (*item)->key != NULL;
    return found;
}

static void add_value(json_export *job, rw_json *parent, const char *key, const rw_value *value);

static void add_items(json_export *job, rw_json *holder, const rw_value *value, bool is_object)
{
    for (uint32_t i = 0; i < rw_value_count(value); i++) {
        const rw_value *item = rw_value_at(value, i);
        const char *key = value->is_collection ? item->key : item->field->name;
        if (!key && is_object)
            key = rw_arena_format(job->arena, "%u", (unsigned)i);
        add_value(job, holder, key, item);
    }
}

/* A number that also has members becomes an object, with the number under "value". */
static void add_value(json_export *job, rw_json *parent, const char *key, const rw_value *value)
{
    const rw_field *field = value->field;
    bool is_scalar = !value->is_collection && field->content != RW_CONTENT_RECORD;
    if (is_scalar && value->items.count == 0) {
        /* A game may read more spellings of a truth value than we do. */
        const rw_gloss *gloss = value->written ? value->written->gloss : NULL;
        bool is_glossed_truth = field->content == RW_CONTENT_BOOL && gloss && gloss->stored;
        add_scalar(job, parent, key, field,
                   is_glossed_truth ? gloss->stored : rw_value_text(value, NULL));
    } else if (value->is_collection && !has_keys(value)) {
        add_items(job, rw_json_add_array(&job->json, parent, key), value, false);
    } else {
        rw_json *object = rw_json_add_object(&job->json, parent, key);
        if (!value->is_collection && *rw_value_text(value, ""))
            add_scalar(job, object, "value", field, value->written->text);
        add_items(job, object, value, true);
    }
}

static void add_entry(json_export *job, rw_json *parent, const rw_entry *entry)
{
    rw_json *object = rw_json_add_object(&job->json, parent, entry->id);
    if (rw_export_needs_type(job->exporter, entry))
        rw_json_add_text(&job->json, object, "type", entry->type->name);
    add_items(job, object, entry->value, true);
    RW_EACH_FIELD (field, entry->own ? entry->type : NULL) {
        if (!field->fallback || field->record || rw_value_member(entry->value, field))
            continue;
        bool is_list = field->shape != RW_SHAPE_ONE;
        add_scalar(job, is_list ? rw_json_add_array(&job->json, object, field->name) : object,
                   is_list ? NULL : field->name, field, field->fallback);
    }
}

static void add_inputs(json_export *job, rw_json *inputs)
{
    rw_source_list sources = rw_catalog_sources(job->exporter->catalog, job->arena);
    RW_EACH (const rw_source *const, source, sources) {
        const char *name = (*source)->path;
        if (rw_override_wrote((rw_span){.source = *source}))
            name = rw_arena_format(job->arena, "%s %s", name, (*source)->text);
        rw_json_add_text(&job->json, rw_json_add_object(&job->json, inputs, name), "xxh3",
                         rw_export_hash(job->exporter, *source));
    }
}

/* As one JSON tree an export would take 15 times the memory of its text. So each part is built
 * alone as {"": {...}}, and written without the two lines at either end. */
static rw_json *start_part(json_export *job)
{
    return rw_json_add_object(&job->json, rw_json_add_object(&job->json, NULL, NULL), "");
}

static void write_part(json_export *job, const char *separator)
{
    rw_page *page = &job->exporter->page;
    const char *text = rw_json_finish(&job->json, job->arena);
    const char *members = text ? strstr(text, "\n    ") : NULL;
    if (members) {
        size_t length = strlen(members) - strlen("\n  }\n}");
        rw_page_write(page, RW_INK_NORMAL, separator);
        page->output->write(page->output->context, members, length);
    }
    page->arena.failed |= !text;
    rw_arena_clear(job->arena);
}

void rw_export_json(rw_exporter *exporter)
{
    rw_page *page = &exporter->page;
    rw_arena scratch = {.allocator = page->arena.allocator};
    json_export job = {.exporter = exporter, .arena = &scratch};
    const rw_entries *entries = exporter->entries;
    rw_page_write(page, RW_INK_NORMAL, "{\n");
    for (uint32_t i = 0; i < entries->schema->kind_count; i++) {
        const rw_kind *kind = entries->schema->kinds[i];
        if (!rw_export_wants(exporter, kind))
            continue;
        rw_page_print(page, RW_INK_NORMAL, "  \"%s\": {", kind->name);
        RW_EACH (rw_entry *const, entry, entries->by_kind[i]) {
            add_entry(&job, start_part(&job), *entry);
            write_part(&job, (*entry)->index > 0 ? "," : "");
        }
        rw_page_write(page, RW_INK_NORMAL, "\n  },\n");
    }
    rw_page_write(page, RW_INK_NORMAL, "  \"_inputs\": {");
    add_inputs(&job, start_part(&job));
    write_part(&job, "");
    rw_page_write(page, RW_INK_NORMAL, "\n  }\n}\n");
    rw_arena_release(&scratch);
}
