/* Reporting: places in source files, and messages about them. */
#ifndef RW_BASE_DIAGNOSTICS_H
#define RW_BASE_DIAGNOSTICS_H

#include "base/memory.h"
#include "base/table.h"
#include "rulewright/diagnostics.h"

/* A file's text, kept so that a message can quote it. */
typedef struct rw_source {
    const char *path;
    const char *text;
    size_t size;
    bool is_stock; /* A game's own data, whose loose ends are not the user's to mend. */
} rw_source;

typedef struct rw_span {
    const rw_source *source;
    uint32_t line, column;
} rw_span;

#define RW_NOWHERE ((rw_span){0})

struct rw_diagnostics {
    rw_arena arena;
    RW_VECTOR(rw_diagnostic) list;
    rw_table reported;
    size_t error_count; /* Includes errors that were repeats or past the limit. */
    uint32_t limit;     /* Of the warnings that are kept. 0 is as many as anyone would read. */
    bool kept_last;
};

/* A message that repeats an earlier one in the same place is dropped. `code` is a literal. */
void rw_report(rw_diagnostics *diagnostics, rw_severity severity, rw_span span, const char *code,
               const char *format, ...) RW_PRINTF(5, 6);

#define RW_ERROR(diagnostics, ...) rw_report(diagnostics, RW_SEVERITY_ERROR, __VA_ARGS__)
#define RW_WARNING(diagnostics, ...) rw_report(diagnostics, RW_SEVERITY_WARNING, __VA_ARGS__)
#define RW_NOTE(diagnostics, ...) rw_report(diagnostics, RW_SEVERITY_NOTE, __VA_ARGS__)

/* Sets the hint of the message just reported. */
void rw_hint(rw_diagnostics *diagnostics, const char *format, ...) RW_PRINTF(2, 3);

/* Hints at the nearest name, and says whether there was one. */
bool rw_hint_nearest(rw_diagnostics *diagnostics, const rw_nearest *nearest);

/* A span over a command-line argument or the like, which is quoted like a one-line file. */
rw_span rw_span_of_argument(rw_arena *arena, const char *label, const char *text);

#endif
