/* What some runs add up to, and the line of text that carries it to a file or another rank. */
#ifndef RW_TOOLS_SERIES_SUMS_H
#define RW_TOOLS_SERIES_SUMS_H

#include "base/buffer.h"
#include "base/tally.h"

/* The figures wrap around, so signed amounts and hashes add up in any order too. */
typedef struct rw_sums {
    uint64_t *figures;
    uint32_t figure_count;
    rw_tally skipped;
    rw_arena *arena; /* For the tally. */
} rw_sums;

enum {
    RW_KEY_LENGTH = 16,
};

typedef struct rw_key_text {
    char text[RW_KEY_LENGTH + 1];
} rw_key_text;

rw_key_text rw_key_format(uint64_t key);

/* Adds "KEY FIGURE_COUNT FIGURE... [COUNT NAME]... CHECKSUM" and a line end. */
void rw_sums_write(const rw_sums *sums, uint64_t key, rw_buffer *lines, rw_arena *arena);

/* Whether the `length` characters at `line`, without its end, are as they were written. */
bool rw_sums_line_is_whole(const char *line, size_t length);

/* Adds a whole line to the sums. False if it has another number of figures, or is malformed. */
bool rw_sums_add_line(rw_sums *sums, const char *text, size_t length);

#endif
