/* Laying each entry over its parent. */
#include "catalog/entries.h"

enum {
    ANCESTOR_LIMIT = 64,
};

static rw_entry *parent_of(const rw_entries *entries, const rw_entry *entry)
{
    return entry->parent ? rw_entries_find(entries, entry->kind, entry->parent) : NULL;
}

bool rw_entries_report_parent_cycle(const rw_entries *entries, const rw_entry *entry,
                                    rw_diagnostics *diagnostics)
{
    const rw_entry *ancestor = parent_of(entries, entry);
    bool is_first = true;
    for (int steps = 0; ancestor && ancestor != entry && steps < ANCESTOR_LIMIT; steps++) {
        is_first &= ancestor->index > entry->index;
        ancestor = parent_of(entries, ancestor);
    }
    if (ancestor != entry)
        return false;
    if (!is_first)
        return true;

    const char *chain = entry->id;
    do {
        ancestor = parent_of(entries, ancestor);
        chain = rw_arena_format(entries->arena, "%s -> %s", chain, ancestor->id);
    } while (ancestor != entry);
    RW_ERROR(diagnostics, entry->parent_origin, "parent-cycle",
             "parent cycle: '%s' inherits from itself (%s)", entry->id, chain);
    rw_hint(diagnostics, "remove one of these parents");
    return true;
}

/* The parent to inherit from, or NULL after reporting why it will not do. */
static rw_entry *usable_parent(const rw_entries *entries, const rw_entry *entry,
                               rw_diagnostics *diagnostics)
{
    rw_entry *parent = parent_of(entries, entry);
    if (entry->parent && !parent) {
        RW_ERROR(diagnostics, entry->parent_origin, "unknown-parent", "no %s named '%s'",
                 entry->kind->name, entry->parent);
        rw_entries_hint_nearest(entries, entry->kind, entry->parent, diagnostics);
    }
    if (!parent || rw_entries_report_parent_cycle(entries, entry, diagnostics))
        return NULL;
    if (entry->type && parent->type && parent->type != entry->type) {
        RW_ERROR(diagnostics, entry->parent_origin, "parent-type",
                 "'%s' is of type %s, but its parent '%s' is of type %s", entry->id,
                 entry->type->name, parent->id, parent->type->name);
        return NULL;
    }
    return parent;
}

static void inherit(rw_entries *entries, rw_entry *entry, int depth, rw_diagnostics *diagnostics)
{
    if (entry->value || !entry->own)
        return;
    rw_entry *parent = usable_parent(entries, entry, diagnostics);
    if (parent && depth < ANCESTOR_LIMIT)
        inherit(entries, parent, depth + 1, diagnostics);
    if (parent && (depth == ANCESTOR_LIMIT || parent->ancestor_count == ANCESTOR_LIMIT)) {
        RW_ERROR(diagnostics, entry->parent_origin, "too-deep",
                 "parents form a cycle, or a chain longer than the limit of %d", ANCESTOR_LIMIT);
        parent = NULL;
    }
    entry->ancestor_count = parent ? (uint8_t)(parent->ancestor_count + 1) : 0;
    if (!parent || rw_entries_are_full(entries)) {
        entry->value = entry->own;
        return;
    }
    rw_edit edit = rw_entries_edit(entries);
    entry->value = rw_edit_overlay(&edit, parent->value, entry->own);
    rw_entries_charge(entries, rw_value_size(entry->value), entry->origin, diagnostics);
}

void rw_entries_inherit(rw_entries *entries, rw_diagnostics *diagnostics)
{
    entries->value_count = 0;
    for (uint32_t kind = 0; kind < entries->schema->kind_count; kind++) {
        RW_EACH (rw_entry *const, entry, entries->by_kind[kind]) {
            if ((*entry)->own)
                (*entry)->value = NULL;
        }
        RW_EACH (rw_entry *const, entry, entries->by_kind[kind])
            inherit(entries, *entry, 0, diagnostics);
    }
}
