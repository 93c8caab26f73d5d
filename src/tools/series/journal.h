/* A file of results, which is only ever added to. Each line is found by a key that covers all
 * that decides it, so a line of another job, or of the same job under other rules, is never used.
 */
#ifndef RW_TOOLS_SERIES_JOURNAL_H
#define RW_TOOLS_SERIES_JOURNAL_H

#include "base/diagnostics.h"

#include <stdio.h>

/* All zero is a closed journal, which holds nothing and keeps nothing. */
typedef struct rw_journal {
    FILE *file;
    rw_span span;
    rw_table lines;
} rw_journal;

/* Creates the file if need be. Close the journal whatever this returns. */
rw_status rw_journal_open(rw_journal *journal, const char *path, rw_arena *arena,
                          rw_diagnostics *diagnostics);
void rw_journal_close(rw_journal *journal);

/* The whole line with this key, without its end; or NULL. */
const char *rw_journal_find(const rw_journal *journal, uint64_t key);

/* Once this returns, the text outlives the process. */
rw_status rw_journal_append(rw_journal *journal, const char *text, rw_diagnostics *diagnostics);

#endif
