#include "platform/threads.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

typedef struct worker_thread {
    pthread_t handle;
    void (*work)(void *context, uint32_t worker);
    void *context;
    uint32_t index;
} worker_thread;

uint32_t rw_core_count(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (uint32_t)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (uint32_t)online : 1;
}

static void *run_thread(void *argument)
{
    const worker_thread *thread = argument;
    thread->work(thread->context, thread->index);
    return NULL;
}

void rw_run_workers(uint32_t count, void (*work)(void *context, uint32_t worker), void *context)
{
    worker_thread threads[RW_THREAD_LIMIT];
    uint32_t started = 1;
    for (; started < count && started < RW_THREAD_LIMIT; started++) {
        worker_thread *thread = &threads[started];
        *thread = (worker_thread){.work = work, .context = context, .index = started};
        if (pthread_create(&thread->handle, NULL, run_thread, thread) != 0)
            break;
    }
    work(context, 0);
    for (uint32_t i = 1; i < started; i++)
        pthread_join(threads[i].handle, NULL);
}
