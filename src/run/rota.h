/* Sharing the same numbered jobs among threads again and again. A job stays with one thread, and so
 * in its cache, unless another runs out of work. */
#ifndef RW_RUN_ROTA_H
#define RW_RUN_ROTA_H

#include "rulewright/base.h"

typedef struct rw_rota rw_rota;

/* NULL if memory ran out. */
rw_rota *rw_rota_create(uint32_t job_count, uint32_t worker_count, rw_allocator allocator);
void rw_rota_destroy(rw_rota *rota);

typedef rw_status rw_rota_job(void *context, uint32_t worker, uint32_t job);

/* Does every job once. A failure stops them all. `progress` is told four times a second. */
rw_status rw_rota_run(rw_rota *rota, rw_rota_job *do_job, void *context, rw_progress progress);

#endif
