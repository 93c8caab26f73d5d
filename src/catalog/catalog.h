/* Loaded rules: what the files say, and the same in the terms of the game that plays them. */
#ifndef RW_CATALOG_CATALOG_H
#define RW_CATALOG_CATALOG_H

#include "base/tally.h"
#include "catalog/entries.h"
#include "catalog/format.h"
#include "rulewright/script_sources.h"

struct rw_catalog {
    rw_arena arena;
    const rw_base_format *base; /* NULL when all layers are ours. */
    rw_entries *source;         /* In another game's own names; NULL without a base. */
    rw_entries *model;
    RW_VECTOR(const char *) layers;
    RW_VECTOR(const rw_source *) files; /* Those of `layers`, where a base's layer is one file. */
    rw_tally missing;                   /* Parts of the rules that could not be loaded. */

    /* Each game links scripts with its own host, and so reads them into a program of its own. The
     * catalog must outlive that program. */
    rw_script_sources scripts;
    rw_status (*read_scripts)(const rw_catalog *catalog, rw_script_program *program,
                              rw_diagnostics *diagnostics);
};

static inline bool rw_catalog_has_scripts(const rw_catalog *catalog)
{
    return catalog->scripts.file_count > 0 || catalog->scripts.path_count > 0;
}

/* The entries that users know by name: the source's if there is one. */
static inline rw_entries *rw_catalog_written(const rw_catalog *catalog)
{
    return catalog->source ? catalog->source : catalog->model;
}

typedef RW_VECTOR(const rw_source *) rw_source_list;

/* Every file that wrote some value, sorted by path. */
rw_source_list rw_catalog_sources(const rw_catalog *catalog, rw_arena *arena);

#endif
