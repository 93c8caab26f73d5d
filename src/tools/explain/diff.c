#include "rulewright/diff.h"

#include "base/text.h"
#include "tools/explain/meaning.h"
#include "tools/explain/users.h"

typedef struct side {
    rw_explainer explainer;
    rw_graph graph;
} side;

typedef RW_VECTOR(rw_changed_value) value_list;

typedef struct comparison {
    rw_arena arena;
    rw_diff_result result;

    rw_arena scratch; /* Cleared for each entry. */
    side before, after;
    RW_VECTOR(rw_changed_entry) entries;
    rw_names units;
    rw_table is_reached; /* By id. */
} comparison;

static const char *stored_text(const rw_fact *fact)
{
    return fact->written && fact->written->gloss ? fact->written->gloss->stored : NULL;
}

/* The order of a set means nothing. */
static bool holds_all(rw_arena *arena, const char *set, const char *members)
{
    rw_table present = {0};
    while (set)
        rw_table_put(&present, arena, NULL, rw_text_split(arena, &set, ','), arena);
    while (members) {
        if (!rw_table_find(&present, NULL, rw_text_split(arena, &members, ',')))
            return false;
    }
    return true;
}

/* Values are alike if the game cannot tell them apart, however they are spelt. */
static bool are_alike(rw_arena *arena, const rw_fact *first, const rw_fact *second)
{
    if (stored_text(first) && stored_text(second))
        return rw_text_equal(stored_text(first), stored_text(second));
    if (rw_text_equal(first->text, second->text))
        return true;
    if (first->is_list)
        return first->field->shape == RW_SHAPE_SET && holds_all(arena, first->text, second->text) &&
               holds_all(arena, second->text, first->text);
    int64_t numbers[2];
    return rw_fact_number(first->field, first->text, &numbers[0]) &&
           rw_fact_number(second->field, second->text, &numbers[1]) && numbers[0] == numbers[1];
}

/* Whether writing the value is like leaving it out. Only the model says what that means. */
static bool is_default(rw_arena *arena, const rw_entry *entry, const rw_fact *fact)
{
    const rw_field *field = fact->field;
    if (!entry->own || field->shape == RW_SHAPE_MAP)
        return !*fact->text;
    int64_t number;
    if (field->fallback)
        return are_alike(arena, fact, &(rw_fact){.field = field, .text = field->fallback});
    return !*fact->text ||
           (!fact->is_list && rw_fact_number(field, fact->text, &number) && number == 0);
}

static const rw_shown_value *explain(side *owner, const rw_fact *fact)
{
    rw_arena *arena = owner->explainer.arena;
    rw_shown_value *shown = fact ? RW_NEW(arena, rw_shown_value) : NULL;
    if (shown) {
        *shown = rw_explain(&owner->explainer, fact, fact->written);
        shown->text = rw_arena_text(arena, shown->text);
    }
    return shown;
}

typedef struct entry_pair {
    comparison *job;
    const rw_entry *before, *after;
    value_list values;
} entry_pair;

static void add_change(entry_pair *pair, const char *path, const rw_fact *before,
                       const rw_fact *after)
{
    comparison *job = pair->job;
    if (pair->values.count == 0) {
        rw_explainer_study(&job->before.explainer, pair->before);
        rw_explainer_study(&job->after.explainer, pair->after);
    }
    rw_changed_value changed = {rw_arena_text(&job->arena, path), explain(&job->before, before),
                                explain(&job->after, after)};
    RW_PUSH(&job->arena, &pair->values, changed);
}

static rw_facts facts_of(rw_arena *arena, const rw_entry *entry)
{
    static const rw_field type_field = {.name = "type"};
    rw_facts facts = rw_entry_facts(arena, entry);
    rw_revision *written = RW_NEW(arena, rw_revision);
    if (written) {
        *written = (rw_revision){.text = entry->type->name, .origin = entry->origin};
        rw_fact type = {type_field.name, &type_field, written->text, .written = written};
        RW_PUSH(arena, &facts, type);
    }
    return facts;
}

static value_list compare_values(comparison *job, const rw_entry *before, const rw_entry *after)
{
    rw_arena *scratch = &job->scratch;
    rw_arena_clear(scratch);
    entry_pair pair = {.job = job, .before = before, .after = after};
    rw_facts old_facts = facts_of(scratch, before);
    rw_facts new_facts = facts_of(scratch, after);
    rw_table unmatched = {0};
    RW_EACH (rw_fact, fact, old_facts)
        rw_table_put(&unmatched, scratch, NULL, fact->path, fact);

    RW_EACH (const rw_fact, fact, new_facts) {
        const rw_fact *old = rw_table_find(&unmatched, NULL, fact->path);
        if (old ? !are_alike(scratch, old, fact) : !is_default(scratch, after, fact))
            add_change(&pair, fact->path, old, fact);
        if (old)
            rw_table_put(&unmatched, scratch, NULL, fact->path, NULL);
    }
    RW_EACH (const rw_fact, fact, old_facts) {
        if (rw_table_find(&unmatched, NULL, fact->path) && !is_default(scratch, before, fact))
            add_change(&pair, fact->path, fact, NULL);
    }
    return pair.values;
}

static void add_entry(comparison *job, side *owner, const rw_entry *entry, rw_change change,
                      value_list values)
{
    rw_node *node = rw_graph_node(&owner->graph, entry);
    rw_names users = rw_users_of(owner->explainer.catalog, &owner->graph, node, &job->arena);
    rw_changed_entry changed = {
        {entry->kind->name, entry->id},
        change,
        values.items,
        values.count,
        users.items,
        users.count,
    };
    RW_PUSH(&job->arena, &job->entries, changed);
    RW_EACH (const char *const, user, users) {
        if (!rw_table_find(&job->is_reached, NULL, *user) &&
            RW_PUSH(&job->arena, &job->units, *user))
            rw_table_put(&job->is_reached, &job->arena, NULL, *user, job);
    }
}

static const rw_entry *counterpart(const side *other, const rw_entry *entry)
{
    const rw_entries *entries = other->graph.entries;
    return rw_entries_find(entries, entries->schema->kinds[entry->kind->index], entry->id);
}

static void compare(comparison *job)
{
    RW_EACH (const rw_node, node, job->after.graph.nodes) {
        const rw_entry *before = counterpart(&job->before, node->entry);
        value_list values = before ? compare_values(job, before, node->entry) : (value_list){0};
        if (!before || values.count > 0)
            add_entry(job, &job->after, node->entry, before ? RW_CHANGE_EDITED : RW_CHANGE_ADDED,
                      values);
    }
    RW_EACH (const rw_node, node, job->before.graph.nodes) {
        if (!counterpart(&job->after, node->entry))
            add_entry(job, &job->before, node->entry, RW_CHANGE_REMOVED, (value_list){0});
    }
    rw_names_sort(job->units);
}

static bool have_same_kinds(const rw_schema *first, const rw_schema *second)
{
    bool are_same = first->kind_count == second->kind_count;
    for (uint32_t i = 0; are_same && i < first->kind_count; i++)
        are_same = rw_text_equal(first->kinds[i]->name, second->kinds[i]->name);
    return are_same;
}

static bool open_side(side *opened, rw_arena *arena, const rw_catalog *catalog,
                      const rw_catalog *other)
{
    const rw_entries *entries = rw_catalog_in_force(catalog);
    if (!have_same_kinds(entries->schema, rw_catalog_in_force(other)->schema))
        entries = catalog->model;
    opened->explainer = (rw_explainer){.catalog = catalog, .arena = arena};
    return rw_graph_build(&opened->graph, arena, entries, catalog->model);
}

rw_status rw_diff(const rw_diff_def *def, rw_diff_result **out)
{
    *out = NULL;
    comparison *job = rw_arena_owner_create(def->allocator, sizeof *job);
    if (!job)
        return RW_ERROR_MEMORY;
    job->scratch.allocator = def->allocator;
    if (open_side(&job->before, &job->arena, def->before, def->after) &&
        open_side(&job->after, &job->arena, def->after, def->before))
        compare(job);

    rw_tally skipped = {0};
    RW_EACH (const rw_skip, missing, def->before->missing)
        rw_tally_add(&skipped, &job->arena, missing->name, missing->count);
    RW_EACH (const rw_skip, missing, def->after->missing)
        rw_tally_add(&skipped, &job->arena, missing->name, missing->count);
    rw_arena_release(&job->scratch);
    if (job->arena.failed || job->scratch.failed) {
        rw_arena_owner_destroy(job);
        return RW_ERROR_MEMORY;
    }
    job->result = (rw_diff_result){job->entries.items, job->entries.count, job->units.items,
                                   job->units.count,   skipped.items,      skipped.count};
    *out = &job->result;
    return RW_OK;
}

void rw_diff_result_destroy(rw_diff_result *result)
{
    if (result)
        rw_arena_owner_destroy(RW_OWNER_OF(result, comparison, result));
}
