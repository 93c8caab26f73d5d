/* One round of a series: this rank's threads play its share of the parts that are left, until the
 * round's time is up. */
#ifndef RW_TOOLS_SERIES_ROUND_H
#define RW_TOOLS_SERIES_ROUND_H

#include "tools/series/series.h"

typedef struct rw_series_plan {
    const rw_series_def *def;
    uint64_t runs_per_part, parts_per_item;
    uint64_t *keys; /* By item; all zero unless results are stored or shared. */
} rw_series_plan;

rw_part rw_series_part(const rw_series_plan *plan, uint32_t number);
uint64_t rw_series_part_key(const rw_series_plan *plan, uint32_t number);

typedef struct rw_round {
    const rw_series_plan *plan;
    const uint32_t *pending; /* The numbers of the parts that are left, on every rank alike. */
    uint32_t pending_count;
    uint32_t first_pending_count; /* For progress. */
    double seconds;
} rw_round;

/* Adds a line for each part played: its number, and then its sums. */
rw_status rw_round_play(const rw_round *round, rw_arena *arena, rw_diagnostics *diagnostics,
                        rw_buffer *played);

#endif
