#include "watch.h"

#include <stdatomic.h>
#include <stdlib.h>

struct rw_watch {
    _Atomic uint64_t done, total;
    atomic_bool is_cancelled;
};

rw_status rw_watch_create(rw_watch **out)
{
    *out = calloc(1, sizeof **out);
    return *out ? RW_OK : RW_ERROR_MEMORY;
}

void rw_watch_destroy(rw_watch *watch)
{
    free(watch);
}

static bool report(void *context, uint64_t done, uint64_t total)
{
    rw_watch *watch = context;
    watch->done = done;
    watch->total = total;
    return !watch->is_cancelled;
}

rw_progress rw_watch_progress(rw_watch *watch)
{
    return (rw_progress){report, watch};
}

uint64_t rw_watch_done(const rw_watch *watch)
{
    return watch->done;
}

uint64_t rw_watch_total(const rw_watch *watch)
{
    return watch->total;
}

void rw_watch_cancel(rw_watch *watch)
{
    watch->is_cancelled = true;
}
