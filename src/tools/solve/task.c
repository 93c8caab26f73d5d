#include "tools/solve/task.h"

#include "base/hash.h"

#include <string.h>

/* WIN, unless the level can come by that word in some other way than by holding it. */
static rw_kind_id find_needed_word(const rw_board *board, bool *is_lacking)
{
    rw_kind_id win = 0;
    for (uint32_t id = 1; id < board->level->kinds.count; id++) {
        const rw_thing_kind *kind = &board->level->kinds.items[id];
        rw_known_word word = kind->word;
        if (word == RW_WORD_LETTER || word == RW_WORD_WRITE || word == RW_WORD_REVERT ||
            word == RW_WORD_MISSING || (word == RW_WORD_WIN && (win || kind->partner)))
            return 0;
        win = word == RW_WORD_WIN ? (rw_kind_id)id : win;
    }
    *is_lacking = !win;
    return win;
}

bool rw_task_init(rw_solve_task *task, const rw_level *level, rw_allocator allocator, uint64_t seed)
{
    *task = (rw_solve_task){.level = level, .allocator = allocator, .bound = UINT32_MAX};
    if (rw_board_init(&task->start.board, level, allocator, seed) != RW_OK)
        return false;
    task->needed_word = find_needed_word(&task->start.board, &task->lacks_win);
    return true;
}

void rw_task_release(rw_solve_task *task)
{
    rw_kept_board_release(&task->start);
    rw_free(task->allocator, task->best.items);
}

bool rw_task_offer(rw_solve_task *task, const uint8_t *moves, uint32_t count)
{
    if (count >= task->bound)
        return true;
    if (!RW_LIST_RESERVE(task->allocator, &task->best, count + 1))
        return false;
    memmove(task->best.items, moves, count);
    task->best.count = task->bound = count;
    task->is_solved = true;
    return true;
}

static void watch_bans(void *watcher)
{
    rw_trial *trial = watcher;
    uint32_t held_before = trial->held_bans;
    rw_trial_note_bans(trial);
    trial->has_broken_ban |= (trial->held_bans & ~held_before) != 0;
}

bool rw_trial_init(rw_trial *trial, const rw_solve_task *task)
{
    *trial = (rw_trial){.task = task, .scratch = {.allocator = task->allocator}};
    if (rw_board_init(&trial->board, task->level, task->allocator, 0) != RW_OK)
        return false;
    trial->board.watch_rules = task->ban_count > 0 ? watch_bans : NULL;
    trial->board.watcher = trial;
    rw_trial_restore(trial, &task->start);
    return !rw_trial_has_failed(trial);
}

void rw_trial_release(rw_trial *trial)
{
    rw_free(trial->scratch.allocator, trial->encoding.items);
    rw_arena_release(&trial->scratch);
    rw_board_release(&trial->board);
}

void rw_trial_restore(rw_trial *trial, const rw_kept_board *snapshot)
{
    if (!rw_trial_has_failed(trial))
        rw_board_copy(&trial->board, &snapshot->board);
    trial->held_bans = snapshot->held_bans;
}

void rw_trial_save(rw_trial *trial, rw_kept_board *snapshot)
{
    snapshot->board.level = trial->board.level;
    snapshot->board.arena.allocator = trial->task->allocator;
    snapshot->held_bans = trial->held_bans;
    trial->scratch.failed |= !rw_board_copy(&snapshot->board, &trial->board);
}

void rw_kept_board_release(rw_kept_board *snapshot)
{
    rw_board_release(&snapshot->board);
}

rw_reading rw_trial_read(rw_trial *trial)
{
    rw_reading reading = {.arena = &trial->scratch};
    if (rw_trial_has_failed(trial))
        return reading;
    rw_arena_clear(&trial->scratch);
    reading.is_lit = RW_NEW_ARRAY(&trial->scratch, bool, trial->board.state->object_end);
    if (reading.is_lit)
        trial->board.rule_set->read(&trial->board, &reading);
    return reading;
}

void rw_trial_note_bans(rw_trial *trial)
{
    rw_reading reading = rw_trial_read(trial);
    trial->held_bans = 0;
    for (uint32_t i = 0; i < trial->task->ban_count; i++) {
        const rw_sentence *ban = &trial->task->bans[i];
        RW_EACH (const rw_sentence, sentence, reading.sentences) {
            if (sentence->count == ban->count &&
                memcmp(sentence->words, ban->words, ban->count) == 0)
                trial->held_bans |= 1U << i;
        }
    }
}

static rw_fate fate_of_outcome(const rw_trial *trial)
{
    uint8_t outcome = trial->board.state->outcome;
    if (outcome == RW_PUZZLE_OPEN)
        return RW_FATE_OPEN;
    return outcome == RW_PUZZLE_WIN && !trial->held_bans ? RW_FATE_WON : RW_FATE_LOST;
}

static bool can_still_win(const rw_trial *trial)
{
    rw_kind_id word = trial->task->needed_word;
    return word ? trial->board.kinds[word].count > 0 : !trial->task->lacks_win;
}

rw_fate rw_trial_judge(rw_trial *trial)
{
    rw_fate fate = fate_of_outcome(trial);
    if (fate != RW_FATE_OPEN)
        return fate;
    bool is_dead_end = !can_still_win(trial) || trial->board.rule_set->is_stuck(&trial->board);
    return is_dead_end ? RW_FATE_LOST : RW_FATE_OPEN;
}

rw_fate rw_trial_step(rw_trial *trial, rw_move move)
{
    if (rw_trial_has_failed(trial))
        return RW_FATE_LOST;
    trial->has_broken_ban = false;
    trial->board.rule_set->step(&trial->board, move);
    if (trial->task->ban_count > 0 && trial->board.state->rules_changed)
        watch_bans(trial);
    return trial->has_broken_ban || rw_trial_has_failed(trial) ? RW_FATE_LOST
                                                               : fate_of_outcome(trial);
}

rw_fate rw_trial_play(rw_trial *trial, const uint8_t *moves, uint32_t *count)
{
    rw_fate fate = fate_of_outcome(trial);
    uint32_t made = 0;
    while (fate == RW_FATE_OPEN && made < *count)
        fate = rw_trial_step(trial, moves[made++]);
    *count = made;
    return fate;
}

uint64_t rw_trial_key(rw_trial *trial)
{
    const rw_board *board = &trial->board;
    uint32_t limit = (uint32_t)board->rule_set->encoded_limit(board);
    if (!RW_LIST_RESERVE(trial->task->allocator, &trial->encoding, limit)) {
        trial->scratch.failed = true;
        return 0;
    }
    size_t size = board->rule_set->encode(board, RW_ENCODING_SEARCH, trial->encoding.items);
    return rw_hash_bytes(trial->encoding.items, size, 0);
}
