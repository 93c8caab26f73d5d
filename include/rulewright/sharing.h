/* How a long job is spread over threads and machines, and how it outlives being killed. None of
 * this changes its result. */
#ifndef RULEWRIGHT_SHARING_H
#define RULEWRIGHT_SHARING_H

#include "rulewright/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Processes that all make the same call, such as the ranks of MPI. Each gets the whole result.
 * All zero is one process alone. */
typedef struct rw_cluster {
    uint32_t rank, size;

    /* Waits for every rank, and gives each the texts of all, joined. *all must last until the next
     * call. It is called on the thread that started the job. A rank whose job fails calls it no
     * more, so it must then fail on the others. */
    rw_status (*gather)(void *context, const char *own, const char **all);
    void *context;
} rw_cluster;

typedef struct rw_sharing {
    uint32_t threads; /* 0: every core. */
    rw_progress progress;

    /* Optional: a file that results are added to as they come. Whatever it already holds of this
     * job is not played again. Only rank 0 opens it. */
    const char *results_path;
    rw_cluster cluster;
} rw_sharing;

#ifdef __cplusplus
}
#endif

#endif
