/* What the emitter's files share. */
#ifndef RW_SCRIPT_EMIT_EMIT_H
#define RW_SCRIPT_EMIT_EMIT_H

#include "base/embedded.h"
#include "script/image.h"

extern const rw_embedded_file rw_script_kernel_files[];

/* Covers the linked program, and all that emitted C assumes of this release. */
uint64_t rw_native_fingerprint(const rw_script_program *program);

/* Whether it is a C identifier, and not too long. */
bool rw_emit_is_symbol(const char *symbol);

/* As rw_script_emit. `is_wanted` has a flag for each routine, or is NULL for all. */
rw_status rw_emit_routines(rw_script_program *program, const bool *is_wanted, const char *symbol,
                           const char **text, size_t *size);

typedef struct rw_plan {
    bool *is_target, *is_in_loop; /* For each instruction. */
    bool *is_int;                 /* For each slot: whether 32 bits always hold it. */
    bool has_loops;
    /* Arrays and maps that a tight loop uses, and whose place and size are kept in an rw_view. */
    int32_t viewed[4];
    uint32_t view_count;
} rw_plan;

/* False without memory. */
bool rw_plan_routine(rw_arena *arena, const rw_routine *routine, rw_plan *plan);
bool rw_plan_views(const rw_plan *plan, int32_t slot);

/* Whether every view of a slot that it does not define is still right afterwards. */
bool rw_leaves_cells_alone(const rw_instruction *instruction);

/* The slot of the container, if a view of that could serve the instruction; else -1. */
int32_t rw_viewed_by(const rw_instruction *instruction);

#endif
