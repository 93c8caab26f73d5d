/* Which part each file plays in the chain. */
#ifndef RW_FORMATS_REDALERT_ROLES_H
#define RW_FORMATS_REDALERT_ROLES_H

#include "formats/redalert/chain.h"

/* Parses the files and gives each its place. False after refusing one, or out of memory. */
bool rw_ra_chain_assemble(rw_ra_chain *chain, rw_ra_files files, rw_arena *arena,
                          rw_diagnostics *diagnostics);

#endif
