/* Writing text for a terminal: colour, and tables whose columns line up. */
#ifndef RW_REPORT_PAGE_H
#define RW_REPORT_PAGE_H

#include "base/memory.h"
#include "rulewright/report.h"

typedef enum rw_ink {
    RW_INK_NORMAL,
    RW_INK_BOLD,
    RW_INK_FAINT,
    RW_INK_FIRST_SIDE,
    RW_INK_SECOND_SIDE,
    RW_INK_WARNING,
    RW_INK_ERROR,
} rw_ink;

typedef struct rw_page {
    const rw_output *output;
    rw_arena arena;
} rw_page;

rw_page rw_page_open(const rw_output *output);
rw_status rw_page_close(rw_page *page);

/* Control characters are replaced, so that a name cannot steer the terminal. */
void rw_page_write(rw_page *page, rw_ink ink, const char *text);
void rw_page_print(rw_page *page, rw_ink ink, const char *format, ...) RW_PRINTF(3, 4);

/* These live until the page is closed. */
const char *rw_page_format(rw_page *page, const char *format, ...) RW_PRINTF(2, 3);
const char *rw_page_decimal(rw_page *page, double value, int places);
const char *rw_page_share(rw_page *page, double share);        /* "62.0%". */
const char *rw_page_interval(rw_page *page, rw_interval rate); /* "52.2% - 70.9%". */

/* A bar as long as a share from 0 to 1. Valid for ever. */
const char *rw_share_bar(double share);

/* The layers in use, on one line. */
void rw_page_layers(rw_page *page, const char *const *layers, size_t count);

/* After an empty line. */
void rw_page_seed(rw_page *page, uint64_t seed, uint64_t hash);

/* What a result leaves out, if anything. */
void rw_page_skipped(rw_page *page, const rw_skip *skipped, size_t count);

static inline rw_ink rw_side_ink(uint32_t side)
{
    return side == 0 ? RW_INK_FIRST_SIDE : RW_INK_SECOND_SIDE;
}

typedef struct rw_table_cell {
    const char *text;
    rw_ink ink;
} rw_table_cell;

typedef struct rw_grid {
    const char *alignments; /* 'l' or 'r' for each column. */
    size_t widest;          /* Unless 0, a wider cell pushes its row out and not its column. */
    RW_VECTOR(rw_table_cell) cells;
} rw_grid;

void rw_grid_add_cell(rw_page *page, rw_grid *grid, rw_ink ink, const char *text);

/* Takes one text for each column. */
void rw_grid_add_row(rw_page *page, rw_grid *grid, rw_ink ink, const char *const *texts);
void rw_grid_print(rw_page *page, const rw_grid *grid);

#endif
