/* Explaining one entry: its values and their histories, what it sets off, and who shares it. */
#ifndef RULEWRIGHT_SHOW_H
#define RULEWRIGHT_SHOW_H

#include "rulewright/catalog.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_show_def {
    const char *id;    /* "Marine" or "Unit/Marine". */
    const char *field; /* A field or a path into one; NULL for all that are written. */
    rw_allocator allocator;
} rw_show_def;

typedef struct rw_place_in_file {
    const char *file; /* "" for none. */
    uint32_t line;
} rw_place_in_file;

typedef struct rw_shown_value {
    const char *text;    /* NULL for a list that a later one replaced. */
    const char *stored;  /* In the game's internal units; NULL if that is the text. */
    const char *meaning; /* For people; NULL if the text says it all. */
    const char *cause;   /* "written", "default", "reset" or "derived". */
    rw_place_in_file origin;
} rw_shown_value;

typedef struct rw_shown_field {
    const char *path;
    const char *unit;             /* Of a bare number, or "". */
    const rw_shown_value *values; /* The one in force, then each that it replaced in turn. */
    size_t value_count;
} rw_shown_field;

typedef struct rw_entry_name {
    const char *kind, *id;
} rw_entry_name;

/* A link, named by the entry at its other end. */
typedef struct rw_shown_link {
    rw_entry_name entry;
    const char *path;
    const char *type;    /* NULL if there is no such entry. */
    const char *summary; /* Its chief numbers, or "". */
    uint32_t depth;      /* In a tree, from 0. */
    bool is_last;        /* Of its parent's children. */
    bool is_cut;         /* Its children are shown earlier, or lie too deep. */
} rw_shown_link;

typedef struct rw_shown_entry {
    rw_entry_name name;
    const char *type;
    const char *parent; /* NULL if it has none. */
    rw_place_in_file origin;
    const rw_shown_field *fields;
    size_t field_count;
    const rw_shown_link *tree; /* What it brings into play, each link before those below it. */
    size_t tree_count;
    const rw_shown_link *referrers; /* With the path "parent" for its children. */
    size_t referrer_count;
    const char *const *units; /* Those that it reaches, however indirectly. */
    size_t unit_count;
} rw_shown_entry;

typedef struct rw_show_result {
    const rw_shown_entry *entries; /* Several kinds may share an id. */
    size_t entry_count;
    const char *const *layers;
    size_t layer_count;
    const rw_skip *skipped; /* Rules that could not be loaded. */
    size_t skip_count;
} rw_show_result;

/* The catalog must outlive the result. On failure, *out is NULL. */
rw_status rw_show(const rw_catalog *catalog, const rw_show_def *def, rw_diagnostics *diagnostics,
                  rw_show_result **out);
void rw_show_result_destroy(rw_show_result *result);

#ifdef __cplusplus
}
#endif

#endif
