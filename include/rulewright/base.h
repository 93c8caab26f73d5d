/* Types that every part of the library shares. */
#ifndef RULEWRIGHT_BASE_H
#define RULEWRIGHT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define RW_VERSION "0.1.0"

typedef enum rw_status {
    RW_OK,
    RW_ERROR_RULES,    /* The rules hold mistakes; the diagnostics list them. */
    RW_ERROR_INPUT,    /* An input cannot be read or parsed; the diagnostics say why. */
    RW_ERROR_ARGUMENT, /* The caller asked for something unknown or impossible. */
    RW_ERROR_MEMORY,
    RW_ERROR_CANCELLED,
} rw_status;

/* A short description, valid for ever. */
const char *rw_status_text(rw_status status);

/* Where memory comes from. All zero means the C library's heap.
 *
 * `resize` behaves like realloc, and frees `block` when `size` is 0. Batches call it from
 * several threads. */
typedef struct rw_allocator {
    void *(*resize)(void *context, void *block, size_t size);
    void *context;
} rw_allocator;

/* A number with 20 whole and 12 fraction bits. */
typedef int32_t rw_fixed;

#define RW_FIXED_ONE 4096

static inline double rw_fixed_to_double(int64_t value)
{
    return (double)value / RW_FIXED_ONE;
}

/* A place or a displacement, in map cells. */
typedef struct rw_point {
    rw_fixed x, y;
} rw_point;

/* Something that a result leaves out, and how often it came up. */
typedef struct rw_skip {
    const char *name;
    uint64_t count;
} rw_skip;

/* Told how far a long job has come, on the thread that started it. Return false to cancel. */
typedef struct rw_progress {
    bool (*report)(void *context, uint64_t done, uint64_t total);
    void *context;
} rw_progress;

#ifdef __cplusplus
}
#endif

#endif
