/* Going through a source line by line. */
#ifndef RW_FORMATS_LEVELS_LINES_H
#define RW_FORMATS_LEVELS_LINES_H

#include "base/diagnostics.h"

/* Start from {.span = {source}}. */
typedef struct rw_line {
    rw_span span;     /* Of the start of `text`. */
    const char *text; /* A copy without the spaces at either end. */
    size_t end;       /* Where the next line starts. */
} rw_line;

/* Moves on to the next line that is not blank, and says whether there is one. */
bool rw_line_next(rw_line *line, rw_arena *arena);

/* The place of a character of the line's text. */
rw_span rw_line_span_at(const rw_line *line, const char *character);

#endif
