/* Shortening a solution by leaving out the stretches that it can do without. */
#ifndef RW_TOOLS_SOLVE_TRIM_H
#define RW_TOOLS_SOLVE_TRIM_H

#include "tools/solve/task.h"

/* Improves the task's best solution, with a bounded amount of work. */
void rw_task_trim(rw_solve_task *task);

#endif
