/* A field and the values that it is to take: "Marauder.LifeMax=100..150". */
#ifndef RW_TOOLS_BALANCE_AXIS_H
#define RW_TOOLS_BALANCE_AXIS_H

#include "base/diagnostics.h"

/* Values are whole numbers of the last decimal place that was written. */
typedef struct rw_axis {
    const char *field, *unit;
    int64_t scale;             /* The value that stands for 1. */
    RW_VECTOR(int64_t) values; /* Rising. */
    rw_span span;
} rw_axis;

rw_status rw_axis_read(const char *text, rw_arena *arena, rw_diagnostics *diagnostics,
                       rw_axis *out);

/* The override that gives the field this value. */
const char *rw_axis_assignment(const rw_axis *axis, int64_t value, rw_arena *arena);

#endif
