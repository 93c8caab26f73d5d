/* What is asked of one level, and how a search tries moves on it. */
#ifndef RW_TOOLS_SOLVE_TASK_H
#define RW_TOOLS_SOLVE_TASK_H

#include "puzzle/rule_set.h"
#include "rulewright/solve.h"
#include "tools/solve/storage.h"

/* Each is an rw_move. */
typedef RW_VECTOR(uint8_t) rw_moves;

/* A state that is kept, but cannot be stepped. All zero is none. */
typedef struct rw_kept_board {
    rw_board board;
    uint32_t held_bans;
} rw_kept_board;

typedef struct rw_solve_task {
    const rw_level *level;
    rw_allocator allocator;
    rw_kept_board start;
    rw_sentence bans[RW_SOLVE_MAX_BANS];
    uint32_t ban_count;
    rw_kind_id needed_word; /* Without one on the board there is no win; or 0. */
    bool lacks_win;         /* The level has no such word, and no way to get one. */

    rw_moves best; /* The best solution so far. */
    bool is_solved;
    uint32_t bound; /* Only solutions with fewer moves are wanted. */
} rw_solve_task;

/* A board to try moves on. Each thread has its own. */
typedef struct rw_trial {
    const rw_solve_task *task;
    rw_board board;
    uint32_t held_bans;  /* A bit for each banned rule that is active. */
    bool has_broken_ban; /* In the last step. */
    rw_arena scratch;
    RW_VECTOR(uint8_t) encoding;
} rw_trial;

typedef enum rw_fate {
    RW_FATE_OPEN,
    RW_FATE_WON,
    RW_FATE_LOST, /* No allowed win can follow. */
} rw_fate;

/* How a search stands after a spell of work. */
typedef enum rw_search_state {
    RW_SEARCH_RUNNING,
    RW_SEARCH_FINISHED,
    RW_SEARCH_OUT_OF_MEMORY,
} rw_search_state;

/* Sets the task at the level's start. Release it whatever this returns. */
bool rw_task_init(rw_solve_task *task, const rw_level *level, rw_allocator allocator,
                  uint64_t seed);
void rw_task_release(rw_solve_task *task);

/* Keeps a solution if it is within the bound, and lowers the bound to it. False without memory. */
bool rw_task_offer(rw_solve_task *task, const uint8_t *moves, uint32_t count);

/* Begins at the task's start. The trial must not move in memory. Release it whatever this returns.
 */
bool rw_trial_init(rw_trial *trial, const rw_solve_task *task);
void rw_trial_release(rw_trial *trial);

/* Whether memory has run out, after which the trial's answers mean nothing. */
static inline bool rw_trial_has_failed(const rw_trial *trial)
{
    return trial->board.arena.failed || trial->scratch.failed;
}

/* How many more objects there are than at the task's start, or 0. */
static inline uint32_t rw_trial_growth(const rw_trial *trial)
{
    const rw_board_state *now = trial->board.state;
    const rw_board_state *start = trial->task->start.board.state;
    int growth =
        (now->object_end - now->removed_count) - (start->object_end - start->removed_count);
    return growth > 0 ? (uint32_t)growth : 0;
}

void rw_trial_restore(rw_trial *trial, const rw_kept_board *snapshot);
void rw_trial_save(rw_trial *trial, rw_kept_board *snapshot);
void rw_kept_board_release(rw_kept_board *snapshot);

/* The active rules, valid until the next reading or step. */
rw_reading rw_trial_read(rw_trial *trial);
void rw_trial_note_bans(rw_trial *trial);

rw_fate rw_trial_judge(rw_trial *trial);

/* Only while the level has not ended. It does not look for dead ends; rw_trial_judge does. */
rw_fate rw_trial_step(rw_trial *trial, rw_move move);

/* Makes moves until the fate is sealed, and sets *count to the number made. */
rw_fate rw_trial_play(rw_trial *trial, const uint8_t *moves, uint32_t *count);

/* A hash of all that can affect the future, chance aside. */
uint64_t rw_trial_key(rw_trial *trial);

#endif
