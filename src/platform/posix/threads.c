#include "platform/threads.h"

#include "platform/system.h"

#include <sched.h>
#include <unistd.h>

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
    const rw_thread *thread = argument;
    thread->work(thread->context, thread->worker);
    return NULL;
}

bool rw_thread_start(rw_thread *thread)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, RW_THREAD_STACK_BYTES);
    bool has_started = pthread_create(&thread->handle, &attributes, run_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

void rw_thread_join(rw_thread *thread)
{
    pthread_join(thread->handle, NULL);
}

void rw_thread_yield(void)
{
    sched_yield();
}

void rw_bell_prepare(rw_bell *bell)
{
    *bell = (rw_bell){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
}

void rw_bell_release(rw_bell *bell)
{
    pthread_cond_destroy(&bell->condition);
    pthread_mutex_destroy(&bell->lock);
}

void rw_bell_await(rw_bell *bell, const atomic_uint *number, unsigned last)
{
    pthread_mutex_lock(&bell->lock);
    while (*number == last)
        pthread_cond_wait(&bell->condition, &bell->lock);
    pthread_mutex_unlock(&bell->lock);
}

void rw_bell_ring(rw_bell *bell)
{
    pthread_mutex_lock(&bell->lock);
    pthread_cond_broadcast(&bell->condition);
    pthread_mutex_unlock(&bell->lock);
}
