#include "platform/threads.h"

#include "platform/system.h"

void rw_run_workers(uint32_t count, void (*work)(void *context, uint32_t worker), void *context)
{
    rw_thread threads[RW_THREAD_LIMIT];
    uint32_t started = 1;
    for (; started < count && started < RW_THREAD_LIMIT; started++) {
        threads[started] = (rw_thread){.work = work, .context = context, .worker = started};
        if (!rw_thread_start(&threads[started]))
            break;
    }
    work(context, 0);
    for (uint32_t i = 1; i < started; i++)
        rw_thread_join(&threads[i]);
}
