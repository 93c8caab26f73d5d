/* Threads that stay between calls, for work that is too short to start threads for. */
#ifndef RW_PLATFORM_CREW_H
#define RW_PLATFORM_CREW_H

#include "rulewright/base.h"

typedef struct rw_crew rw_crew;

/* `size` counts the calling thread. NULL if memory ran out. */
rw_crew *rw_crew_create(uint32_t size, rw_allocator allocator);
void rw_crew_destroy(rw_crew *crew);

/* Calls `work` with `worker` 0 on the calling thread, and with its own number on each other thread
 * that turns up before that returns; then waits for those. So the workers must draw their jobs from
 * a common supply. */
void rw_crew_run(rw_crew *crew, void (*work)(void *context, uint32_t worker), void *context);

#endif
