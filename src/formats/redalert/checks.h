/* Saying where the game makes something else of the files than their author meant. */
#ifndef RW_FORMATS_REDALERT_CHECKS_H
#define RW_FORMATS_REDALERT_CHECKS_H

#include "formats/redalert/chain.h"

typedef struct rw_ra_checker {
    const rw_ra_chain *chain;
    const rw_ra_table *table; /* The effective one. */
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    bool is_thorough; /* Report every finding, not only where something written is lost. */
} rw_ra_checker;

/* What the parser drops. */
void rw_ra_check_losses(const rw_ra_checker *checker, const rw_ra_layer *layer);

/* Names, duplicates, values and the digest. */
void rw_ra_check_sections(const rw_ra_checker *checker, const rw_ra_layer *layer);

/* What layers do to each other: resets, overrides and leaks. */
void rw_ra_check_chain(const rw_ra_checker *checker);

/* Values on which the game fails. It needs no file, and so can follow the overrides. */
void rw_ra_check_crashes(const rw_ra_table *table, rw_diagnostics *diagnostics);

/* Whether a section, or a key of a house's section, holds a map's own data rather than rules. */
bool rw_ra_is_map_section(const char *name);
bool rw_ra_is_map_key(const char *name);

/* Whether only CnCNet's patched game reads the section, or the key in that section. */
bool rw_ra_is_cncnet_section(const char *name);
bool rw_ra_is_cncnet_key(rw_ra_place place, const char *name);

#endif
