/* Every entry of one schema, by kind and id. */
#ifndef RW_CATALOG_ENTRIES_H
#define RW_CATALOG_ENTRIES_H

#include "catalog/value.h"

enum {
    RW_VALUE_LIMIT = 10 * 1000 * 1000,
};

typedef struct rw_entry {
    const char *id;
    const rw_kind *kind;
    const rw_type *type;
    uint32_t index;  /* Among the entries of its kind. */
    uint32_t charge; /* Its share of `value_count`, where the reader inherits as it goes. */
    rw_span origin;  /* Where it was last started. */

    const rw_value *value; /* With all that it inherits. */
    const rw_value *own;   /* Without; NULL where the reader inherits as it goes. */
    const char *parent;    /* NULL if it has none. */
    rw_span parent_origin;

    uint8_t ancestor_count; /* Known once `value` has been worked out from `own`. */
    bool is_template;       /* Only there to be a parent. */
    bool is_nameless;       /* Written in place, and given its id by the reader. */
} rw_entry;

typedef RW_VECTOR(rw_entry *) rw_entry_list;

/* Turns what a person typed into the spelling that the entries keep. `text` is a value or a key of
 * `field` or, when that is NULL, the name of a field. */
typedef const char *rw_spelling(rw_arena *arena, const rw_field *field, const char *text);

typedef struct rw_entries {
    rw_arena *arena;
    const rw_schema *schema;
    rw_entry_list *by_kind;
    struct rw_id_index *ids; /* One for each kind. */
    rw_table kept_sources;   /* By path: copies of files that would not last as long as these. */
    uint32_t edit_count;
    uint64_t value_count; /* What has been charged toward the limit. */
    rw_spelling *spell;   /* NULL: text is kept as typed. */
} rw_entries;

rw_entries *rw_entries_create(rw_arena *arena, const rw_schema *schema);

rw_entry *rw_entries_find(const rw_entries *entries, const rw_kind *kind, const char *id);

/* The same, or else the only one whose id differs just in letter case. */
const rw_entry *rw_entry_find_folded(const rw_entries *entries, const rw_kind *kind,
                                     const char *name);

/* What is written for one of its fields, or "". The number has 12 fraction bits, and is 0 for none.
 */
const char *rw_entry_text(const rw_entry *entry, const char *field_name);
int64_t rw_entry_number(const rw_entry *entry, const char *field_name);

/* The entry of that id, added with no type or value if it is new. NULL when memory runs out. */
rw_entry *rw_entries_declare(rw_entries *entries, const rw_kind *kind, const char *id);

static inline rw_edit rw_entries_edit(rw_entries *entries)
{
    return (rw_edit){entries->arena, ++entries->edit_count};
}

/* Every entry, kind after kind. */
rw_entry_list rw_entries_list(const rw_entries *entries, rw_arena *arena);

/* Offers every id of a kind as a correction. */
void rw_entries_offer(const rw_entries *entries, const rw_kind *kind, rw_nearest *nearest);

/* Whether to compare so many names for a hint to the message just reported. Not if that was
 * dropped, or if doing so for every message would take seconds. */
bool rw_hint_is_affordable(const rw_diagnostics *diagnostics, uint32_t name_count);

/* Hints at the id nearest to `id` if that is affordable, and says whether there was one. */
bool rw_entries_hint_nearest(const rw_entries *entries, const rw_kind *kind, const char *id,
                             rw_diagnostics *diagnostics);

/* Inheriting lets a small file stand for more values than could ever be walked, so readers count
 * them. This is false from the limit on, and reports the first time that it is passed. */
bool rw_entries_charge(rw_entries *entries, uint64_t count, rw_span origin,
                       rw_diagnostics *diagnostics);

static inline bool rw_entries_are_full(const rw_entries *entries)
{
    return entries->value_count > RW_VALUE_LIMIT;
}

/* Maps and sets are searched from the start, so a reader asks this before each name that it adds.
 * Reports an error at the limit. */
bool rw_map_has_room(const rw_value *map, rw_span origin, rw_diagnostics *diagnostics);

/* Reports an error if following parents from `entry` leads back to it. */
bool rw_entries_report_parent_cycle(const rw_entries *entries, const rw_entry *entry,
                                    rw_diagnostics *diagnostics);

/* Works out `value` for every entry that has `own`, so that the last word on a parent reaches
 * its children whatever the order of writing. It may be called again after further edits. */
void rw_entries_inherit(rw_entries *entries, rw_diagnostics *diagnostics);

#endif
