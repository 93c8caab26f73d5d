/* Trees of values that remember where each was written.
 *
 * Trees share their unchanged branches: an edit copies a node the first time that it touches it.
 * Inheriting from a parent therefore costs one node, and the parent never sees the change. */
#ifndef RW_CATALOG_VALUE_H
#define RW_CATALOG_VALUE_H

#include "base/diagnostics.h"
#include "catalog/schema.h"

typedef enum rw_revision_cause {
    RW_REVISION_WRITTEN,
    RW_REVISION_BUILT_IN, /* The game's own value, before any file. */
    RW_REVISION_RESET, /* The section at its origin lacks the key, and the game does not keep it. */
    RW_REVISION_DERIVED, /* Worked out from other values. */
} rw_revision_cause;

/* What a game makes of a value, where that is more than the text says. */
typedef struct rw_gloss {
    rw_revision_cause cause;
    const char *stored;  /* In the game's internal units: "1280". */
    const char *meaning; /* For people: "5 cells (1280 leptons)". NULL if the text says it all. */
} rw_gloss;

/* One writing of a value. */
typedef struct rw_revision {
    const char *text;
    rw_span origin;
    const struct rw_revision *replaced;
    const rw_gloss *gloss; /* NULL if it was written, and means what it says. */
} rw_revision;

/* A scalar, a record (whose items are its members) or a collection (whose items are elements of
 * the same field). */
typedef struct rw_value {
    const rw_field *field; /* NULL at the root of an entry. */
    const char *key;       /* An element's name in a map. */
    const rw_revision *written;
    RW_VECTOR(struct rw_value *) items;
    uint32_t edit; /* The only edit that may change this node in place. */
    bool is_collection;
    bool is_removed;
    bool has_tokens; /* It or something below it has text that a reader has yet to expand. */
    bool is_lowered; /* Set only while its entry is being restated in the model. */
} rw_value;

/* All of these take NULL for a value that is not there, and return NULL likewise. */
const rw_value *rw_value_member(const rw_value *record, const rw_field *field);
const rw_value *rw_value_named(const rw_value *record, const char *field_name);
const rw_value *rw_value_keyed(const rw_value *map, const char *key);
const rw_value *rw_value_at(const rw_value *list, uint32_t index);

static inline uint32_t rw_value_count(const rw_value *value)
{
    return value ? value->items.count : 0;
}

static inline const char *rw_value_text(const rw_value *value, const char *fallback)
{
    return value && value->written ? value->written->text : fallback;
}

/* How many values a walk from this one would visit. */
uint64_t rw_value_size(const rw_value *value);

/* Whether a value laid over another adds to it, as records and maps do, rather than replacing it.
 */
bool rw_value_merges(const rw_value *value);

/* Where the value, or failing that something inside it, was last written. */
rw_span rw_value_origin(const rw_value *value);

typedef struct rw_edit {
    rw_arena *arena;
    uint32_t serial;
} rw_edit;

/* These return a node that the edit may change, creating it if need be, or NULL when memory runs
 * out. They accept that NULL in turn. */
rw_value *rw_edit_copy(const rw_edit *edit, const rw_value *value);
rw_value *rw_edit_create(const rw_edit *edit, const rw_field *field); /* In no record as yet. */
rw_value *rw_edit_member(const rw_edit *edit, rw_value *record, const rw_field *field);
rw_value *rw_edit_keyed(const rw_edit *edit, rw_value *map, const char *key);
rw_value *rw_edit_append(const rw_edit *edit, rw_value *list);

/* A copy with room for so many more items. */
rw_value *rw_edit_extend(const rw_edit *edit, const rw_value *value, uint32_t room);

/* Grows the list with empty elements if `index` is past its end. */
rw_value *rw_edit_at(const rw_edit *edit, rw_value *list, uint32_t index);

/* `text` must live as long as the arena. */
void rw_edit_write(const rw_edit *edit, rw_value *value, const char *text, rw_span origin);

/* `top` laid over `base`: records and maps merge, while lists and scalars are replaced. */
rw_value *rw_edit_overlay(const rw_edit *edit, const rw_value *base, const rw_value *top);

#endif
