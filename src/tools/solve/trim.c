#include "tools/solve/trim.h"

#include <string.h>

enum {
    /* Each step is charged for the board's objects. */
    MOST_OBJECT_STEPS = 1 << 26,
};

typedef struct trimming {
    rw_solve_task *task;
    rw_trial trial;
    rw_kept_board before; /* The state in which the stretch starts. */
    int64_t work_left;
} trimming;

static bool try_without(trimming *work, uint32_t start, uint32_t end)
{
    rw_moves *best = &work->task->best;
    uint32_t count = best->count - end;
    rw_trial_restore(&work->trial, &work->before);
    rw_fate fate = rw_trial_play(&work->trial, best->items + end, &count);
    work->work_left -= (int64_t)(count + 1) * work->trial.board.state->object_end;
    if (fate != RW_FATE_WON)
        return false;
    memmove(best->items + start, best->items + end, count);
    return rw_task_offer(work->task, best->items, start + count);
}

/* Worth trying are single moves, and stretches that come back to where they began. */
static bool cut_at(trimming *work, uint32_t start)
{
    const rw_moves *best = &work->task->best;
    int32_t displacement = 0;
    for (uint32_t end = start + 1; end < best->count && work->work_left > 0; end++) {
        uint8_t move = best->items[end - 1];
        displacement += move == RW_MOVE_WAIT ? 0 : work->task->level->offsets[move];
        if ((displacement == 0 || end == start + 1) && try_without(work, start, end))
            return true;
    }
    return false;
}

void rw_task_trim(rw_solve_task *task)
{
    trimming work = {task, .work_left = MOST_OBJECT_STEPS};
    bool goes_on = rw_trial_init(&work.trial, task);
    for (uint32_t start = 0; goes_on && start < task->best.count; start++) {
        rw_trial_save(&work.trial, &work.before);
        while (!rw_trial_has_failed(&work.trial) && cut_at(&work, start))
            continue;
        rw_trial_restore(&work.trial, &work.before);
        goes_on = rw_trial_step(&work.trial, task->best.items[start]) == RW_FATE_OPEN;
    }
    rw_kept_board_release(&work.before);
    rw_trial_release(&work.trial);
}
