#include "cli/cluster.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if RW_WITH_MPI

#include <limits.h>
#include <mpi.h>

enum {
    LEAVING = -1, /* In place of a length. */
};

static struct {
    int rank, size;
    int *lengths, *offsets;
    char *gathered;
    bool has_ended, speaks;
} ranks;

/* A rank that cannot go on would leave the others waiting, so this ends them all. */
static void *require_memory(void *block)
{
    if (!block) {
        fprintf(stderr, "rulewright: error: %s\n", rw_status_text(RW_ERROR_MEMORY));
        MPI_Abort(MPI_COMM_WORLD, 2);
        abort();
    }
    return block;
}

/* False if any rank is leaving, after which none of them exchanges anything more. */
static bool exchange_lengths(int length)
{
    if (ranks.has_ended)
        return false;
    MPI_Allgather(&length, 1, MPI_INT, ranks.lengths, 1, MPI_INT, MPI_COMM_WORLD);
    for (int rank = 0; rank < ranks.size && !ranks.has_ended; rank++) {
        ranks.has_ended = ranks.lengths[rank] == LEAVING;
        ranks.speaks = ranks.has_ended && rank == ranks.rank;
    }
    return !ranks.has_ended;
}

static rw_status gather(void *context, const char *own, const char **all)
{
    (void)context;
    size_t length = strlen(own);
    if (!exchange_lengths(length <= INT_MAX ? (int)length : LEAVING))
        return RW_ERROR_CANCELLED;
    size_t total = 0;
    for (int rank = 0; rank < ranks.size; rank++) {
        ranks.offsets[rank] = (int)total;
        total += (size_t)ranks.lengths[rank];
        if (total > INT_MAX)
            return RW_ERROR_MEMORY;
    }
    free(ranks.gathered);
    ranks.gathered = require_memory(calloc(total + 1, 1));
    MPI_Allgatherv(own, (int)length, MPI_CHAR, ranks.gathered, ranks.lengths, ranks.offsets,
                   MPI_CHAR, MPI_COMM_WORLD);
    *all = ranks.gathered;
    return RW_OK;
}

void cluster_start(void)
{
    int provided;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &ranks.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks.size);
    ranks.lengths = require_memory(calloc((size_t)ranks.size, sizeof(int)));
    ranks.offsets = require_memory(calloc((size_t)ranks.size, sizeof(int)));
    if (ranks.rank > 0 && !freopen("/dev/null", "w", stdout))
        MPI_Abort(MPI_COMM_WORLD, 2);
}

void cluster_stop(void)
{
    cluster_leave();

    /* A launcher may end every rank as soon as one exits with a failure. */
    fflush(NULL);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Finalize();
    free(ranks.lengths);
    free(ranks.offsets);
    free(ranks.gathered);
}

rw_cluster cluster_ranks(void)
{
    return (rw_cluster){(uint32_t)ranks.rank, (uint32_t)ranks.size, gather};
}

bool cluster_leave(void)
{
    if (ranks.size > 0)
        exchange_lengths(LEAVING);
    return ranks.rank == 0 || ranks.speaks;
}

#else

void cluster_start(void)
{
    static const char *const launchers[] = {"PMI_SIZE", "OMPI_COMM_WORLD_SIZE", NULL};
    for (const char *const *variable = launchers; *variable; variable++) {
        const char *size = getenv(*variable);
        if (size && strcmp(size, "1") != 0)
            fputs("rulewright: warning: this build has no MPI, so every rank does all the work\n"
                  "    hint: build with make OPTIONS=-DRULEWRIGHT_WITH_MPI=ON\n",
                  stderr);
    }
}

void cluster_stop(void)
{
}

rw_cluster cluster_ranks(void)
{
    return (rw_cluster){0};
}

bool cluster_leave(void)
{
    return true;
}

#endif
