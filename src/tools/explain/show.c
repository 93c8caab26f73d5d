/* Finds the entries and fields that were asked for, and gathers what there is to say of them. */
#include "tools/explain/show.h"

#include "base/text.h"
#include "catalog/literal.h"
#include "catalog/path.h"
#include "tools/explain/tree.h"
#include "tools/explain/users.h"

typedef struct showing {
    rw_arena arena;
    rw_show_result result;

    const rw_show_def *def;
    rw_explainer explainer;
    rw_graph graph;
    bool draws_trees;
    RW_VECTOR(rw_shown_entry) entries;
} showing;

/* The entries of that id or, failing any, those that differ from it in letter case alone. */
static rw_entry_list find_entries(showing *job, const rw_entries *entries, rw_nearest *nearest)
{
    const char *rest = job->def->id;
    const char *kind_name = rw_text_split(&job->arena, &rest, '/');
    const rw_kind *only = rest ? rw_schema_find_kind(entries->schema, kind_name) : NULL;
    const char *id = only ? rest : job->def->id;

    rw_entry_list exact = {0};
    rw_entry_list folded = {0};
    for (uint32_t i = 0; i < entries->schema->kind_count; i++) {
        if (only && only->index != i)
            continue;
        RW_EACH (rw_entry *const, entry, entries->by_kind[i]) {
            if (rw_text_equal((*entry)->id, id))
                RW_PUSH(&job->arena, &exact, *entry);
            else if (rw_text_equal_folded((*entry)->id, id))
                RW_PUSH(&job->arena, &folded, *entry);
        }
    }
    nearest->wanted = id;
    for (uint32_t i = 0; exact.count + folded.count == 0 && i < entries->schema->kind_count; i++) {
        if (!only || only->index == i)
            rw_entries_offer(entries, entries->schema->kinds[i], nearest);
    }
    return exact.count > 0 ? exact : folded;
}

/* Whether `path` is `wanted` or lies below it, whichever way its steps are punctuated. */
static bool lies_within(rw_arena *arena, const char *path, const char *wanted)
{
    for (const char *step; (step = rw_path_step(arena, &wanted));) {
        const char *found = rw_path_step(arena, &path);
        if (!found || !rw_text_equal_folded(found, step))
            return false;
    }
    return true;
}

static bool is_wanted(showing *job, const rw_fact *fact)
{
    const char *wanted = job->def->field;
    if (!wanted)
        return fact->written != NULL;
    const char *source = fact->field->source;
    return lies_within(&job->arena, fact->path, wanted) ||
           (source && rw_text_equal(fact->path, fact->field->name) &&
            rw_text_equal_folded(source, wanted));
}

static rw_shown_field explain_fact(showing *job, const rw_fact *fact)
{
    RW_VECTOR(rw_shown_value) values = {0};
    const rw_revision *revision = fact->written;
    do {
        RW_PUSH(&job->arena, &values, rw_explain(&job->explainer, fact, revision));
        revision = revision ? revision->replaced : NULL;
    } while (revision);
    const char *unit = rw_measure_unit(rw_explainer_field(&job->explainer, fact)->measure);
    return (rw_shown_field){fact->path, unit, values.items, values.count};
}

static void explain_fields(showing *job, const rw_entry *entry, rw_shown_entry *shown)
{
    RW_VECTOR(rw_shown_field) fields = {0};
    rw_explainer_study(&job->explainer, entry);
    rw_facts facts = rw_entry_facts(&job->arena, entry);
    RW_EACH (const rw_fact, fact, facts) {
        if (is_wanted(job, fact))
            RW_PUSH(&job->arena, &fields, explain_fact(job, fact));
    }

    const char *wanted = fields.count == 0 ? job->def->field : NULL;
    const rw_field *unwritten = wanted ? rw_type_find_field(entry->type, wanted) : NULL;
    if (unwritten) {
        bool is_number =
            unwritten->shape == RW_SHAPE_ONE &&
            (unwritten->content == RW_CONTENT_NUMBER || unwritten->content == RW_CONTENT_INTEGER);
        rw_fact blank = {unwritten->name, unwritten, .text = is_number ? "0" : ""};
        RW_PUSH(&job->arena, &fields, explain_fact(job, &blank));
    }
    shown->fields = fields.items;
    shown->field_count = fields.count;
}

static void explain_entry(showing *job, const rw_entry *entry)
{
    rw_shown_entry shown = {
        .name = {entry->kind->name, entry->id},
        .type = entry->type->name,
        .parent = entry->parent,
        .origin = rw_place_of(entry->origin),
    };
    explain_fields(job, entry, &shown);
    if (job->def->field && shown.field_count == 0)
        return;

    rw_node *node = rw_graph_node(&job->graph, entry);
    if (job->draws_trees)
        rw_explain_tree(&job->explainer, &job->graph, node, &shown);
    rw_explain_referrers(&job->arena, &job->graph, node, &shown);
    rw_names users = rw_users_of(job->explainer.catalog, &job->graph, node, &job->arena);
    shown.units = users.items;
    shown.unit_count = users.count;
    RW_PUSH(&job->arena, &job->entries, shown);
}

static void report_unknown_field(showing *job, rw_entry_list found, rw_diagnostics *diagnostics)
{
    rw_nearest nearest = {.wanted = job->def->field};
    RW_EACH (rw_entry *const, entry, found) {
        rw_facts facts = rw_entry_facts(&job->arena, *entry);
        RW_EACH (const rw_fact, fact, facts)
            rw_nearest_offer(&nearest, fact->path);
        RW_EACH_FIELD (field, (*entry)->type)
            rw_nearest_offer(&nearest, field->name);
    }
    RW_ERROR(diagnostics, RW_NOWHERE, "unknown-field", "'%s' has no value at '%s'", job->def->id,
             job->def->field);
    if (!rw_hint_nearest(diagnostics, &nearest))
        rw_hint(diagnostics, "leave the field out to see all that it has");
}

static rw_status show(showing *job, const rw_catalog *catalog, rw_diagnostics *diagnostics)
{
    /* Under our YAML, a source still holds the kinds of entry that the model does not take. */
    rw_nearest nearest = {0};
    const rw_entries *entries = rw_catalog_in_force(catalog);
    rw_entry_list found = find_entries(job, entries, &nearest);
    if (found.count == 0 && entries != rw_catalog_written(catalog)) {
        entries = rw_catalog_written(catalog);
        found = find_entries(job, entries, &nearest);
    }
    if (found.count == 0) {
        RW_ERROR(diagnostics, RW_NOWHERE, "unknown-id", "no entry named '%s'", job->def->id);
        rw_hint_nearest(diagnostics, &nearest);
        return RW_ERROR_ARGUMENT;
    }

    if (!rw_graph_build(&job->graph, &job->arena, entries, catalog->model))
        return RW_ERROR_MEMORY;
    RW_EACH (rw_entry *const, entry, found)
        explain_entry(job, *entry);
    if (job->entries.count > 0 || job->arena.failed)
        return RW_OK;
    report_unknown_field(job, found, diagnostics);
    return RW_ERROR_ARGUMENT;
}

static showing *start(const rw_catalog *catalog, const rw_show_def *def)
{
    showing *job = rw_arena_owner_create(def->allocator, sizeof *job);
    if (job) {
        job->def = def;
        job->explainer = (rw_explainer){.catalog = catalog, .arena = &job->arena};
    }
    return job;
}

static rw_status finish(showing *job, rw_status status, rw_show_result **out)
{
    if (job->arena.failed)
        status = RW_ERROR_MEMORY;
    if (status != RW_OK) {
        rw_arena_owner_destroy(job);
        return status;
    }
    const rw_catalog *catalog = job->explainer.catalog;
    job->result =
        (rw_show_result){.entries = job->entries.items, .entry_count = job->entries.count};
    job->result.layers = rw_catalog_layers(catalog, &job->result.layer_count);
    job->result.skipped = rw_catalog_missing(catalog, &job->result.skip_count);
    *out = &job->result;
    return RW_OK;
}

rw_status rw_show(const rw_catalog *catalog, const rw_show_def *def, rw_diagnostics *diagnostics,
                  rw_show_result **out)
{
    *out = NULL;
    showing *job = start(catalog, def);
    if (!job)
        return RW_ERROR_MEMORY;
    job->draws_trees = !def->field;
    return finish(job, show(job, catalog, diagnostics), out);
}

static const rw_entry *entry_named(const rw_entries *entries, rw_entry_name name)
{
    return rw_entries_find(entries, rw_schema_find_kind(entries->schema, name.kind), name.id);
}

static void show_linked(showing *job, const rw_show_result *shown, size_t most)
{
    const rw_catalog *catalog = job->explainer.catalog;
    const rw_entries *entries = rw_catalog_in_force(catalog);
    if (shown->entry_count > 0 && !entry_named(entries, shown->entries[0].name))
        entries = rw_catalog_written(catalog);
    if (!rw_graph_build(&job->graph, &job->arena, entries, catalog->model))
        return;

    rw_table is_shown = {0};
    for (size_t i = 0; i < shown->entry_count; i++) {
        for (size_t link = 0; link < shown->entries[i].tree_count && is_shown.count < most;
             link++) {
            const rw_entry *entry = entry_named(entries, shown->entries[i].tree[link].entry);
            if (entry && !rw_table_find(&is_shown, entry, "") &&
                rw_table_put(&is_shown, &job->arena, entry, "", job))
                explain_entry(job, entry);
        }
    }
}

rw_status rw_show_linked(const rw_catalog *catalog, const rw_show_result *shown, size_t most,
                         rw_allocator allocator, rw_show_result **out)
{
    *out = NULL;
    const rw_show_def def = {.allocator = allocator};
    showing *job = start(catalog, &def);
    if (!job)
        return RW_ERROR_MEMORY;
    show_linked(job, shown, most);
    return finish(job, RW_OK, out);
}

void rw_show_result_destroy(rw_show_result *result)
{
    if (result)
        rw_arena_owner_destroy(RW_OWNER_OF(result, showing, result));
}
