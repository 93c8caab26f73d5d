/* Another game's format, whose rules lie under our YAML. load/inputs.c has the list of them. */
#ifndef RW_CATALOG_FORMAT_H
#define RW_CATALOG_FORMAT_H

#include "catalog/entries.h"
#include "rulewright/catalog.h"

typedef struct rw_base_input {
    const char *path;
    rw_source *source; /* NULL if it was claimed by its path, and so is unread. */
} rw_base_input;

typedef RW_VECTOR(rw_base_input) rw_base_inputs;

typedef struct rw_base_load {
    rw_catalog *catalog;
    const rw_catalog_def *def;
    rw_base_inputs inputs;
    rw_diagnostics *diagnostics;
    bool has_yaml;    /* If so, an override that does not fit the source is left for the model. */
    bool *is_applied; /* The format sets this for each override that it takes. */
} rw_base_load;

typedef struct rw_base_format {
    rw_format id;
    const char *title; /* Its files, in a message. */

    /* How its input is recognised. Any of these may be NULL. Lists have commas between. */
    bool (*claims_path)(rw_arena *arena, const char *path);
    bool (*claims_text)(const rw_source *source);
    bool (*claims_def)(const rw_catalog_def *def); /* By options that name its files. */
    const char *files_in_folder;                   /* Taken from a folder that holds them. */

    /* The game as it is installed, whose rules the user must extract first. */
    struct {
        const char *suffix, *files_in_folder;
        const char *message, *hint;
    } packed;

    /* Reads the inputs into catalog->source, applies overrides to that, and restates it in
     * catalog->model. Errors that it reports along with RW_OK are findings, and no failure. */
    rw_status (*load)(const rw_base_load *load);

    /* Both may be NULL. The first says whether `matchups` should enter a unit of the model unasked.
     * The second reports why a name that the game knows is no unit, and says whether it did. */
    bool (*is_fielded)(const rw_entries *source, const char *id);
    bool (*explain_absence)(const rw_entries *source, const char *name, rw_span span,
                            rw_diagnostics *diagnostics);

    const char *scenarios; /* The built-in file that is written for its units, or NULL. */
    bool has_classes;      /* Entries of one kind differ in type, so an export names that. */
    bool has_stored_forms; /* Every value's gloss gives it in the game's internal units. */
    bool checks_itself;    /* `load` reports all findings, so the general checks pass it by. */
} rw_base_format;

#endif
