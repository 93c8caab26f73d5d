#include "rulewright/diff.h"

#include "base/text.h"
#include "catalog/walk.h"
#include "tools/explain/meaning.h"
#include "tools/explain/scripts.h"
#include "tools/explain/users.h"

typedef struct side {
    rw_explainer explainer;
    const rw_entries *entries;
    rw_graph graph; /* Built for the first change that needs it. */
} side;

typedef RW_VECTOR(rw_changed_value) value_list;

typedef struct comparison {
    rw_arena arena;
    rw_diff_result result;

    rw_arena scratch; /* Cleared for each entry. */
    side before, after;
    rw_changed_entries entries;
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

static void add_fact(rw_arena *arena, rw_facts *facts, const rw_field *field, const char *text,
                     rw_span origin)
{
    rw_revision *written = RW_NEW(arena, rw_revision);
    if (!written)
        return;
    *written = (rw_revision){.text = text, .origin = origin};
    rw_fact fact = {field->name, field, text, .written = written};
    RW_PUSH(arena, facts, fact);
}

/* Its values, and what else about it matters in play. */
static rw_facts facts_of(rw_arena *arena, const rw_entry *entry)
{
    static const rw_field type_field = {.name = "type"};
    static const rw_field abstract_field = {.name = "abstract"};
    rw_facts facts = rw_entry_facts(arena, entry);
    add_fact(arena, &facts, &type_field, entry->type->name, entry->origin);
    add_fact(arena, &facts, &abstract_field, entry->is_template ? "true" : "false", entry->origin);
    return facts;
}

static bool have_same_text(const char *first, const char *second)
{
    return first && second ? rw_text_equal(first, second) : first == second;
}

static bool are_written_alike(const rw_revision *first, const rw_revision *second)
{
    if (!first || !second)
        return first == second;
    return rw_text_equal(first->text, second->text) &&
           have_same_text(first->gloss ? first->gloss->stored : NULL,
                          second->gloss ? second->gloss->stored : NULL);
}

/* Most entries are the same to the letter, which is quick to tell. */
static bool are_identical(const rw_value *first, const rw_value *second)
{
    if (first->items.count != second->items.count || !have_same_text(first->key, second->key) ||
        !are_written_alike(first->written, second->written))
        return false;
    for (uint32_t i = 0; i < first->items.count; i++) {
        const rw_value *left = first->items.items[i];
        const rw_value *right = second->items.items[i];
        if (!rw_text_equal(left->field->name, right->field->name) || !are_identical(left, right))
            return false;
    }
    return true;
}

static value_list compare_values(comparison *job, const rw_entry *before, const rw_entry *after)
{
    if (rw_text_equal(before->type->name, after->type->name) &&
        before->is_template == after->is_template && are_identical(before->value, after->value))
        return (value_list){0};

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
    const rw_entries *model = owner->explainer.catalog->model;
    if (job->arena.failed || (!owner->graph.entries &&
                              !rw_graph_build(&owner->graph, &job->arena, owner->entries, model)))
        return;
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
}

static const rw_entry *counterpart(const side *other, const rw_entry *entry)
{
    const rw_entries *entries = other->entries;
    return rw_entries_find(entries, entries->schema->kinds[entry->kind->index], entry->id);
}

static void compare(comparison *job)
{
    rw_entry_list new_entries = rw_entries_list(job->after.entries, &job->arena);
    RW_EACH (rw_entry *const, after, new_entries) {
        const rw_entry *before = counterpart(&job->before, *after);
        value_list values = before ? compare_values(job, before, *after) : (value_list){0};
        if (!before || values.count > 0)
            add_entry(job, &job->after, *after, before ? RW_CHANGE_EDITED : RW_CHANGE_ADDED,
                      values);
    }
    rw_entry_list old_entries = rw_entries_list(job->before.entries, &job->arena);
    RW_EACH (rw_entry *const, before, old_entries) {
        if (!counterpart(&job->after, *before))
            add_entry(job, &job->before, *before, RW_CHANGE_REMOVED, (value_list){0});
    }
}

static rw_names reached_units(comparison *job)
{
    rw_names units = {0};
    rw_table is_listed = {0};
    RW_EACH (const rw_changed_entry, entry, job->entries) {
        for (size_t i = 0; i < entry->unit_count; i++) {
            const char *unit = entry->units[i];
            if (!rw_table_find(&is_listed, NULL, unit) && RW_PUSH(&job->arena, &units, unit))
                rw_table_put(&is_listed, &job->scratch, NULL, unit, job);
        }
    }
    rw_names_sort(units);
    return units;
}

static bool have_same_kinds(const rw_schema *first, const rw_schema *second)
{
    bool are_same = first->kind_count == second->kind_count;
    for (uint32_t i = 0; are_same && i < first->kind_count; i++)
        are_same = rw_text_equal(first->kinds[i]->name, second->kinds[i]->name);
    return are_same;
}

static side open_side(rw_arena *arena, const rw_catalog *catalog, const rw_catalog *other)
{
    const rw_entries *entries = rw_catalog_in_force(catalog);
    if (!have_same_kinds(entries->schema, rw_catalog_in_force(other)->schema))
        entries = catalog->model;
    return (side){.explainer = {catalog, arena}, .entries = entries};
}

rw_status rw_diff(const rw_diff_def *def, rw_diff_result **out)
{
    *out = NULL;
    comparison *job = rw_arena_owner_create(def->allocator, sizeof *job);
    if (!job)
        return RW_ERROR_MEMORY;
    job->scratch.allocator = def->allocator;
    job->before = open_side(&job->arena, def->before, def->after);
    job->after = open_side(&job->arena, def->after, def->before);
    compare(job);
    rw_status status = rw_diff_scripts(def, &job->arena, &job->entries);
    rw_names units = reached_units(job);

    rw_tally skipped = {0};
    RW_EACH (const rw_skip, missing, def->before->missing)
        rw_tally_add(&skipped, &job->arena, missing->name, missing->count);
    RW_EACH (const rw_skip, missing, def->after->missing)
        rw_tally_add(&skipped, &job->arena, missing->name, missing->count);
    rw_arena_release(&job->scratch);
    if (job->arena.failed || job->scratch.failed)
        status = RW_ERROR_MEMORY;
    if (status != RW_OK) {
        rw_arena_owner_destroy(job);
        return status;
    }
    job->result = (rw_diff_result){job->entries.items, job->entries.count, units.items,
                                   units.count,        skipped.items,      skipped.count};
    *out = &job->result;
    return RW_OK;
}

void rw_diff_result_destroy(rw_diff_result *result)
{
    if (result)
        rw_arena_owner_destroy(RW_OWNER_OF(result, comparison, result));
}
