/* Loading rule files, and asking what they say. */
#ifndef RULEWRIGHT_CATALOG_H
#define RULEWRIGHT_CATALOG_H

#include "rulewright/diagnostics.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Constant once loaded, so threads may share it. */
typedef struct rw_catalog rw_catalog;

/* A layer of our YAML that is already in memory. It is copied. */
typedef struct rw_text_layer {
    const char *name; /* Stands for the file in messages. With ".rws", the text is a script. */
    const char *text;
} rw_text_layer;

/* All zero loads nothing. Later layers lie over earlier ones. */
typedef struct rw_catalog_def {
    const char *const *paths; /* Files, folders and "@packs"; the format is recognised. */
    size_t path_count;

    /* Red Alert files whose roles are stated rather than recognised. */
    const char *base, *expansion, *multiplayer;
    const char *const *maps; /* Played in turn, after any among the paths. */
    size_t map_count;

    /* A scenario that is to be played. If it is a file, that lies over the paths. Over StarCraft II
     * data, any value also brings in the scenarios of @smac. */
    const char *scenario;

    const char *engine; /* Such as "4.27", for Blueprint packages that record none. */

    const rw_text_layer *texts; /* Over the paths. */
    size_t text_count;
    const char *const *overrides; /* Such as "Marine.LifeMax=60"; over everything. */
    size_t override_count;

    /* Also report what is doubtful but does not change how the rules are read. Such a finding
     * does not fail the load, even if it is an error. A Red Alert map then needs no base rules. */
    bool checks;
    rw_allocator allocator;
} rw_catalog_def;

/* On failure, *out is NULL and `diagnostics` says why. */
rw_status rw_catalog_load(const rw_catalog_def *def, rw_diagnostics *diagnostics, rw_catalog **out);
void rw_catalog_destroy(rw_catalog *catalog);

/* Whose files lie at the bottom. Our YAML may lie over any of them. */
typedef enum rw_format {
    RW_FORMAT_YAML,
    RW_FORMAT_SC2,
    RW_FORMAT_RED_ALERT,
} rw_format;

rw_format rw_catalog_format(const rw_catalog *catalog);

/* A value in the game's internal units: {"weapon", "105mm", "Range", "1216"}. */
typedef struct rw_raw_row {
    const char *kind, *section, *key, *value;
} rw_raw_row;

/* Visits every value that the game stores, which is none unless the rules are Red Alert's. A row
 * is valid during its visit. */
void rw_catalog_visit_raw(const rw_catalog *catalog,
                          void (*visit)(void *context, const rw_raw_row *row), void *context);

/* Everything below lives as long as the catalog. */

/* The names of the layers in use, lowest first. */
const char *const *rw_catalog_layers(const rw_catalog *catalog, size_t *count);

/* Declared dependencies that were not given. While there are any, results are incomplete. */
const rw_skip *rw_catalog_missing(const rw_catalog *catalog, size_t *count);

/* The type or class of an entry, or NULL if there is no such entry. */
const char *rw_catalog_type(const rw_catalog *catalog, const char *kind, const char *id);

/* In the source's own names: {"Unit", "Marine", "WeaponArray[0].Link"}. */
typedef struct rw_lookup {
    const char *kind, *id, *path;
    uint32_t replaced; /* 0 for the value in force, 1 for the one that it replaced, and so on. */
} rw_lookup;

typedef struct rw_written {
    const char *text;
    const char *file;
    uint32_t line;
} rw_written;

/* False if nothing was written there. */
bool rw_catalog_get(const rw_catalog *catalog, const rw_lookup *lookup, rw_written *out);

#ifdef __cplusplus
}
#endif

#endif
