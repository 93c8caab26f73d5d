/* Messages about the user's input: where, what, and what to try. */
#ifndef RULEWRIGHT_DIAGNOSTICS_H
#define RULEWRIGHT_DIAGNOSTICS_H

#include "rulewright/base.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rw_severity {
    RW_SEVERITY_NOTE,
    RW_SEVERITY_WARNING,
    RW_SEVERITY_ERROR,
} rw_severity;

/* Strings live as long as the list, and are empty rather than NULL. */
typedef struct rw_diagnostic {
    rw_severity severity;
    const char *code; /* Stable, such as "unknown-unit". */
    const char *message;
    const char *hint;
    const char *file;
    uint32_t line, column; /* From 1; 0 when the message is about the whole file. */
    const char *line_text;
} rw_diagnostic;

/* A function that takes a list adds to it, and needs one: it cannot be NULL. */
typedef struct rw_diagnostics rw_diagnostics;

/* On failure, *out is NULL. */
rw_status rw_diagnostics_create(rw_allocator allocator, rw_diagnostics **out);
void rw_diagnostics_destroy(rw_diagnostics *diagnostics);

/* Adds an error of the caller's own, with no place, to be reported as the library's are. `code`
 * must outlive the list. */
rw_status rw_diagnostics_add_error(rw_diagnostics *diagnostics, const char *code,
                                   const char *message, const char *hint);

/* In the order reported; valid until the list is next passed to the library. */
const rw_diagnostic *rw_diagnostics_items(const rw_diagnostics *diagnostics, size_t *count);

/* Finds the candidate closest to a misspelt name. Start from {.wanted = name}. */
typedef struct rw_nearest {
    const char *wanted;
    const char *best; /* NULL while no candidate is close enough to suggest. */
    size_t distance;
} rw_nearest;

void rw_nearest_offer(rw_nearest *nearest, const char *candidate);

#ifdef __cplusplus
}
#endif

#endif
