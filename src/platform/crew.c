#include "platform/crew.h"

#include "base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

enum {
    /* Waking a thread takes as long as a short round, so one that is idle looks out this often
     * before it sleeps: for about a tenth of a millisecond. */
    LOOKS_BEFORE_SLEEP = 400,
};

typedef struct member {
    pthread_t handle;
    rw_crew *crew;
    uint32_t number;
} member;

struct rw_crew {
    rw_allocator allocator;
    uint32_t size, started;
    pid_t process; /* In which the threads were started; 0 before that. */
    pthread_mutex_t mutex;
    pthread_cond_t bell;

    void (*work)(void *context, uint32_t worker);
    void *context;
    atomic_uint round, working, sleeping;
    atomic_bool is_open, is_dismissed;
    member members[];
};

static unsigned await_round_after(rw_crew *crew, unsigned last)
{
    for (int i = 0; i < LOOKS_BEFORE_SLEEP && crew->round == last; i++)
        sched_yield();
    if (crew->round == last) {
        pthread_mutex_lock(&crew->mutex);
        crew->sleeping++;
        while (crew->round == last)
            pthread_cond_wait(&crew->bell, &crew->mutex);
        crew->sleeping--;
        pthread_mutex_unlock(&crew->mutex);
    }
    return crew->round;
}

static void *serve(void *argument)
{
    const member *self = argument;
    rw_crew *crew = self->crew;
    for (unsigned round = await_round_after(crew, 0); !crew->is_dismissed;
         round = await_round_after(crew, round)) {
        /* Counted first, so that the caller either waits for this thread or has shut it out. */
        crew->working++;
        if (crew->is_open)
            crew->work(crew->context, self->number);
        crew->working--;
    }
    return NULL;
}

/* Also for the child of a fork, which has none of the threads and may find the mutex taken. */
static void start(rw_crew *crew, pid_t process)
{
    crew->process = process;
    crew->mutex = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    crew->bell = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    crew->round = 0;
    crew->working = 0;
    crew->sleeping = 0;
    for (crew->started = 0; crew->started + 1 < crew->size; crew->started++) {
        member *next = &crew->members[crew->started];
        *next = (member){.crew = crew, .number = crew->started + 1};
        if (pthread_create(&next->handle, NULL, serve, next) != 0)
            return;
    }
}

static void announce_round(rw_crew *crew)
{
    crew->round++;
    if (crew->sleeping == 0)
        return;
    pthread_mutex_lock(&crew->mutex);
    pthread_cond_broadcast(&crew->bell);
    pthread_mutex_unlock(&crew->mutex);
}

rw_crew *rw_crew_create(uint32_t size, rw_allocator allocator)
{
    rw_crew *crew = rw_allocate(allocator, sizeof *crew + size * sizeof *crew->members);
    if (crew) {
        crew->allocator = allocator;
        crew->size = size;
    }
    return crew;
}

void rw_crew_destroy(rw_crew *crew)
{
    if (!crew)
        return;
    if (crew->process == getpid()) {
        crew->is_dismissed = true;
        announce_round(crew);
        for (uint32_t i = 0; i < crew->started; i++)
            pthread_join(crew->members[i].handle, NULL);
        pthread_cond_destroy(&crew->bell);
        pthread_mutex_destroy(&crew->mutex);
    }
    rw_free(crew->allocator, crew);
}

void rw_crew_run(rw_crew *crew, void (*work)(void *context, uint32_t worker), void *context)
{
    if (crew->size == 1) {
        work(context, 0);
        return;
    }
    pid_t process = getpid();
    if (crew->process != process)
        start(crew, process);

    crew->work = work;
    crew->context = context;
    crew->is_open = true;
    announce_round(crew);
    work(context, 0);
    crew->is_open = false;
    while (crew->working > 0)
        sched_yield();
}
