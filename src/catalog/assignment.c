#include "catalog/assignment.h"

#include "base/text.h"
#include "catalog/path.h"

const char *rw_assignment_spell(const rw_assignment *change, const rw_field *field,
                                const char *text)
{
    rw_spelling *spell = change->entries->spell;
    return spell ? spell(change->arena, field, text) : text;
}

static bool is_known_id(const rw_entries *entries, const char *id)
{
    for (uint32_t i = 0; i < entries->schema->kind_count; i++) {
        const rw_entry *entry = rw_entries_find(entries, entries->schema->kinds[i], id);
        if (entry && !entry->is_nameless)
            return true;
    }
    return false;
}

/* An id may hold dots itself, so it is the longest start of the target that names something. */
static void split_target(rw_assignment *change, const char *target)
{
    for (const char *dot = strchr(target, '.'); dot; dot = strchr(dot + 1, '.')) {
        const char *id = rw_text_trimmed(change->arena, target, (size_t)(dot - target));
        if (!change->id || is_known_id(change->entries, id)) {
            change->id = id;
            change->path = dot + 1;
        }
    }
}

bool rw_assignment_parse(rw_assignment *change, const char *assignment)
{
    const char *rest = assignment;
    const char *target = rw_text_split(change->arena, &rest, '=');
    if (!rest)
        return false;
    change->text = rw_text_trimmed(change->arena, rest, strlen(rest));

    rest = target;
    const char *kind_name = rw_text_split(change->arena, &rest, '/');
    change->kind = rest ? rw_schema_find_kind(change->entries->schema, kind_name) : NULL;
    split_target(change, change->kind ? rest : target);
    return change->path && change->path[strspn(change->path, ".[]")];
}

/* The entries of that id, one of each kind at most, and of those the ones with the first field. */
typedef struct matches {
    rw_entry *named, *first, *second;
} matches;

static matches find_entries(const rw_assignment *change)
{
    const char *path = change->path;
    const char *field_name = rw_assignment_spell(change, NULL, rw_path_step(change->arena, &path));
    const rw_schema *schema = change->entries->schema;
    matches found = {0};
    for (uint32_t i = 0; i < schema->kind_count; i++) {
        rw_entry *entry = rw_entries_find(change->entries, schema->kinds[i], change->id);
        if (!entry || (change->kind && change->kind != entry->kind))
            continue;
        if (!found.named)
            found.named = entry;
        if (rw_type_find_field(entry->type, field_name))
            *(found.first ? &found.second : &found.first) = entry;
    }
    return found;
}

bool rw_assignment_fits(const rw_assignment *change)
{
    return find_entries(change).first != NULL;
}

rw_entry *rw_assignment_entry(const rw_assignment *change)
{
    matches found = find_entries(change);
    if (found.second) {
        RW_ERROR(change->diagnostics, change->origin, "ambiguous-id",
                 "both %s/%s and %s/%s have that field", found.first->kind->name, change->id,
                 found.second->kind->name, change->id);
        rw_hint(change->diagnostics, "write the kind before the id, as shown");
        return NULL;
    }
    if (!found.named) {
        rw_nearest nearest = {.wanted = change->id};
        for (uint32_t i = 0; i < change->entries->schema->kind_count; i++)
            rw_entries_offer(change->entries, change->entries->schema->kinds[i], &nearest);
        RW_ERROR(change->diagnostics, change->origin, "unknown-id", "no entry named '%s'",
                 change->id);
        rw_hint_nearest(change->diagnostics, &nearest);
    }
    return found.first ? found.first : found.named;
}
