/* Red Alert rules: recognising the files, and reading them as the 1996 game does. */
#ifndef RW_FORMATS_REDALERT_REDALERT_H
#define RW_FORMATS_REDALERT_REDALERT_H

#include "catalog/catalog.h"
#include "formats/redalert/table.h"

/* In the order in which a scenario reads them. */
typedef enum rw_ra_role {
    RW_RA_ROLE_UNKNOWN,
    RW_RA_ROLE_BASE,
    RW_RA_ROLE_EXPANSION,
    RW_RA_ROLE_MAP,
    RW_RA_ROLE_MULTIPLAYER,
} rw_ra_role;

typedef struct rw_ra_file {
    rw_source *source;
    rw_ra_role role; /* An unknown one is worked out from the name and content. */
} rw_ra_file;

typedef RW_VECTOR(rw_ra_file) rw_ra_files;

#define RW_RA_EXTRACTING_HINT                                                                    \
    "extract RULES.INI from the game (it is in LOCAL.MIX, inside REDALERT.MIX; AFTRMATH.INI is " \
    "in EXPAND2.MIX) with a MIX tool such as XCC Mixer, and give that file first"

extern const rw_base_format rw_redalert_format;

typedef struct rw_redalert_def {
    rw_ra_files files;
    bool checks;        /* Report all findings in the files, and accept them without base rules. */
    bool is_underneath; /* Other rules lie on top, so none of these is being worked on. */
} rw_redalert_def;

/* The effective table, in the catalog's arena. NULL after reporting why the files will not do. */
rw_ra_table *rw_redalert_read(rw_catalog *catalog, const rw_redalert_def *def,
                              rw_diagnostics *diagnostics);

/* As in rw_base_format. */
bool rw_redalert_is_fielded(const rw_entries *source, const char *id);
bool rw_redalert_explain_absence(const rw_entries *source, const char *name, rw_span span,
                                 rw_diagnostics *diagnostics);

/* Whether an assignment starts with a section and one of its keys. */
bool rw_redalert_override_applies(rw_arena *arena, const char *assignment);

/* Applies "[KIND/]SECTION.KEY=VALUE" and what derives from it, or reports why it cannot. */
void rw_redalert_override(rw_ra_table *table, const char *assignment, rw_diagnostics *diagnostics);

/* Restates the table in the model. The entries still need rw_entries_inherit. */
void rw_redalert_lower(rw_entries *model, const rw_ra_table *table);

#endif
