#include "platform/crew.h"

#include "platform/system.h"

enum {
    /* Waking a thread takes as long as a short round, so one that is idle looks out this often
     * before it sleeps: for about a tenth of a millisecond. */
    LOOKS_BEFORE_SLEEP = 400,
};

struct rw_crew {
    rw_allocator allocator;
    uint32_t size, started;
    uint32_t process; /* In which the threads were started; 0 before that. */
    rw_bell bell;

    void (*work)(void *context, uint32_t worker);
    void *context;
    atomic_uint round, working, sleeping;
    atomic_bool is_open, is_dismissed;
    rw_thread members[];
};

static unsigned await_round_after(rw_crew *crew, unsigned last)
{
    for (int i = 0; i < LOOKS_BEFORE_SLEEP && crew->round == last; i++)
        rw_thread_yield();
    if (crew->round == last) {
        crew->sleeping++;
        rw_bell_await(&crew->bell, &crew->round, last);
        crew->sleeping--;
    }
    return crew->round;
}

static void serve(void *context, uint32_t worker)
{
    rw_crew *crew = context;
    for (unsigned round = await_round_after(crew, 0); !crew->is_dismissed;
         round = await_round_after(crew, round)) {
        /* Counted first, so that the caller either waits for this thread or has shut it out. */
        crew->working++;
        if (crew->is_open)
            crew->work(crew->context, worker);
        crew->working--;
    }
}

/* Also for the child of a fork, which has none of the threads and may find the bell in use. */
static void start(rw_crew *crew, uint32_t process)
{
    crew->process = process;
    rw_bell_prepare(&crew->bell);
    crew->round = 0;
    crew->working = 0;
    crew->sleeping = 0;
    for (crew->started = 0; crew->started + 1 < crew->size; crew->started++) {
        rw_thread *next = &crew->members[crew->started];
        *next = (rw_thread){.work = serve, .context = crew, .worker = crew->started + 1};
        if (!rw_thread_start(next))
            return;
    }
}

static void announce_round(rw_crew *crew)
{
    crew->round++;
    if (crew->sleeping > 0)
        rw_bell_ring(&crew->bell);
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
    if (crew->process == rw_system_process()) {
        crew->is_dismissed = true;
        announce_round(crew);
        for (uint32_t i = 0; i < crew->started; i++)
            rw_thread_join(&crew->members[i]);
        rw_bell_release(&crew->bell);
    }
    rw_free(crew->allocator, crew);
}

void rw_crew_run(rw_crew *crew, void (*work)(void *context, uint32_t worker), void *context)
{
    if (crew->size == 1) {
        work(context, 0);
        return;
    }
    uint32_t process = rw_system_process();
    if (crew->process != process)
        start(crew, process);

    crew->work = work;
    crew->context = context;
    crew->is_open = true;
    announce_round(crew);
    work(context, 0);
    crew->is_open = false;
    while (crew->working > 0)
        rw_thread_yield();
}
