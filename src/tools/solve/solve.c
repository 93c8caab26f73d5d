/* Two searches take turns: the explorer to find any solution, and the prover to find the shortest
 * or show that there is none. They share by work done, so the clock only decides when to stop. */
#include "base/order.h"
#include "platform/clock.h"
#include "platform/threads.h"
#include "run/share.h"
#include "tools/solve/explorer.h"
#include "tools/solve/prover.h"
#include "tools/solve/request.h"
#include "tools/solve/trim.h"

#define REPORT_SECONDS 0.05
#define NAP_SECONDS 0.002

enum {
    DEFAULT_SECONDS = 10,
    /* Small levels are done before the explorer has set up its tables. */
    PROVER_HEAD_START = 4000,
    EXPLORER_STEPS_PER_PROVER_STATE = 100,
};

typedef struct solving {
    rw_arena arena;
    rw_solve_result result;
    rw_arena *texts; /* One for each worker. */
    uint32_t worker_count, threads_per_level;
    rw_answer *answers;
    rw_request request;
    atomic_size_t levels_taken, levels_done;
    atomic_int status;
} solving;

typedef struct attempt {
    solving *job;
    bool reports; /* It runs on the caller's thread. */
    double next_report;
    const rw_solve_def *def;
    rw_arena *texts;
    rw_meter meter;
    rw_solve_task task;
    rw_proof proof;
    rw_exploration exploration;
    rw_search_state prover_state, explorer_state;
    double started;
} attempt;

rw_solve_def rw_solve_defaults(void)
{
    return (rw_solve_def){.seconds = DEFAULT_SECONDS, .memory_bytes = 1U << 30, .seed = 1};
}

const char *rw_answer_type_name(rw_answer_type type)
{
    static const char *const names[] = {"unknown", "solved", "unsolvable"};
    return names[type];
}

static double seconds_used(const attempt *work)
{
    return rw_thread_seconds() - work->started + work->proof.helper_seconds;
}

static bool is_explorer_due(const attempt *work)
{
    if (work->explorer_state != RW_SEARCH_RUNNING)
        return false;
    uint64_t earned = work->exploration.steps / EXPLORER_STEPS_PER_PROVER_STATE;
    return work->prover_state != RW_SEARCH_RUNNING ||
           work->proof.expanded > PROVER_HEAD_START + earned;
}

/* Tells the caller how far the job has come, and lets it cancel. */
static void report(solving *job)
{
    const rw_solve_def *def = job->request.def;
    const rw_progress *progress = &def->progress;
    if (job->status == RW_OK && progress->report &&
        !progress->report(progress->context, job->levels_done, def->level_count))
        job->status = RW_ERROR_CANCELLED;
}

static bool has_time(attempt *work)
{
    double used = seconds_used(work);
    if (work->reports && used >= work->next_report) {
        work->next_report = used + REPORT_SECONDS;
        report(work->job);
    }
    return used < work->def->seconds && work->job->status == RW_OK;
}

static bool should_go_on(attempt *work)
{
    bool is_settled =
        work->prover_state == RW_SEARCH_FINISHED || (work->task.is_solved && work->def->takes_any);
    bool can_search =
        work->prover_state == RW_SEARCH_RUNNING || work->explorer_state == RW_SEARCH_RUNNING;
    return !is_settled && can_search && has_time(work);
}

/* A search that has ended gives its memory back to the other. */
static void search(attempt *work, uint32_t threads)
{
    rw_prover *prover = rw_prover_create(&work->task, threads, &work->proof);
    rw_explorer *explorer = NULL;
    work->prover_state = prover ? RW_SEARCH_RUNNING : RW_SEARCH_OUT_OF_MEMORY;
    while (should_go_on(work)) {
        if (!is_explorer_due(work)) {
            work->prover_state = rw_prover_advance(prover);
            if (work->prover_state != RW_SEARCH_RUNNING) {
                rw_prover_destroy(prover);
                prover = NULL;
            }
            continue;
        }
        if (!explorer)
            explorer = rw_explorer_create(&work->task, work->meter.limit, &work->exploration);
        work->explorer_state = explorer ? rw_explorer_advance(explorer) : RW_SEARCH_OUT_OF_MEMORY;
        if (work->explorer_state != RW_SEARCH_RUNNING) {
            rw_explorer_destroy(explorer);
            explorer = NULL;
            if (work->task.is_solved)
                rw_task_trim(&work->task);
        }
    }
    rw_prover_destroy(prover);
    rw_explorer_destroy(explorer);
}

/* NULL if there is no doubt. */
static const char *describe_doubts(const attempt *work, rw_doubts doubts, const char *subject)
{
    const rw_thing_kind *kinds = work->task.level->kinds.items;
    if (doubts.missing_word) {
        return rw_arena_format(work->texts, "%s the word '%s', which is not simulated", subject,
                               kinds[doubts.missing_word].piece.spelling);
    }
    if (doubts.used_chance)
        return rw_arena_format(work->texts, "%s chance, and only one seed was tried", subject);
    if (doubts.inferred_word) {
        return rw_arena_format(work->texts, "%s the word '%s', whose rule is only inferred",
                               subject, kinds[doubts.inferred_word].piece.spelling);
    }
    if (doubts.was_too_complex)
        return rw_arena_format(work->texts, "%s the limit on a level's complexity", subject);
    return NULL;
}

/* Why the prover's work is no proof, or NULL if it is one. */
static const char *describe_shortfall(const attempt *work)
{
    if (work->prover_state == RW_SEARCH_FINISHED)
        return describe_doubts(work, work->proof.doubts, "the search met");
    if (work->task.is_solved && work->def->takes_any)
        return "a shorter solution was not looked for";
    return work->prover_state == RW_SEARCH_OUT_OF_MEMORY ? "memory ran out" : "time ran out";
}

static const char *describe_disproof(const attempt *work)
{
    const rw_solve_def *def = work->def;
    const char *text = "no moves win";
    if (def->shorter_than > 0)
        text = rw_arena_format(work->texts, "nothing shorter than %u wins",
                               (unsigned)def->shorter_than);
    if (def->without_count > 0)
        text = rw_arena_format(work->texts, "%s without the banned rules", text);
    if (work->proof.other_ending) {
        text = rw_arena_format(work->texts, "%s, but the level can end as '%s'", text,
                               rw_puzzle_outcome_name(work->proof.other_ending));
    }
    return text;
}

/* Plays the solution once more on a fresh board, and answers with it only if it wins. */
static bool confirm_solution(attempt *work, rw_answer *answer)
{
    const rw_moves *best = &work->task.best;
    char *letters = RW_NEW_ARRAY(work->texts, char, best->count + 1);
    uint32_t count = best->count;
    rw_trial trial;
    bool has_memory = rw_trial_init(&trial, &work->task) && letters;
    if (has_memory && rw_trial_play(&trial, best->items, &count) == RW_FATE_WON) {
        for (uint32_t i = 0; i < count; i++)
            letters[i] = RW_MOVE_LETTERS[best->items[i]];
        rw_doubts doubts = rw_doubts_of(trial.board.state);
        const char *caveat = describe_doubts(work, doubts, "the solution meets");
        answer->type = RW_ANSWER_SOLVED;
        answer->moves = letters;
        answer->is_shortest = !answer->reason && !caveat;
        answer->at_least = answer->is_shortest ? count : answer->at_least;
        answer->is_incomplete = doubts.missing_word != 0;
        answer->reason = caveat ? caveat : answer->reason;
    } else {
        answer->reason = "the moves that were found do not win when replayed";
    }
    has_memory &= !rw_trial_has_failed(&trial);
    rw_trial_release(&trial);
    return has_memory;
}

static bool conclude(attempt *work, rw_answer *answer)
{
    bool is_trusted = !describe_doubts(work, work->proof.doubts, "");
    answer->at_least = is_trusted ? work->proof.at_least : 0;
    answer->states = work->proof.states + work->exploration.states;
    answer->reason = describe_shortfall(work);
    if (work->task.is_solved && !confirm_solution(work, answer))
        return false;
    if (!work->task.is_solved && !answer->reason) {
        answer->type = RW_ANSWER_UNSOLVABLE;
        answer->reason = describe_disproof(work);
    }
    answer->reason = answer->reason ? answer->reason : "";
    answer->seconds = seconds_used(work);
    return true;
}

/* The first moves may have ended the level already. */
static bool search_unless_ended(attempt *work, uint32_t threads)
{
    const rw_kept_board *start = &work->task.start;
    work->proof.doubts = rw_doubts_of(start->board.state);
    if (start->board.state->outcome == RW_PUZZLE_OPEN) {
        work->proof.at_least = 1;
        /* The limit is on the searches, so that there is always room to give an answer. */
        work->meter.limit = (size_t)RW_MIN(work->def->memory_bytes, SIZE_MAX);
        search(work, threads);
        work->meter.limit = SIZE_MAX;
        return true;
    }
    work->prover_state = RW_SEARCH_FINISHED;
    bool has_won = start->board.state->outcome == RW_PUZZLE_WIN && !start->held_bans;
    return !has_won || rw_task_offer(&work->task, &(uint8_t){0}, 0);
}

static rw_status solve_level(solving *job, uint32_t worker, size_t index)
{
    const rw_solve_def *def = job->request.def;
    rw_answer *answer = &job->answers[index];
    *answer = (rw_answer){def->levels[index], .reason = "it is a world map, and not a puzzle"};
    if (answer->level->is_map)
        return RW_OK;
    attempt work = {
        .job = job,
        .reports = worker == 0,
        .def = def,
        .texts = &job->texts[worker],
        .meter = {def->allocator, SIZE_MAX},
        .started = rw_thread_seconds(),
    };
    bool has_memory =
        rw_task_init(&work.task, answer->level, rw_meter_allocator(&work.meter), def->seed) &&
        rw_request_apply(&job->request, &work.task, work.texts) &&
        search_unless_ended(&work, job->threads_per_level) && conclude(&work, answer);
    rw_task_release(&work.task);
    return has_memory && !work.texts->failed ? RW_OK : RW_ERROR_MEMORY;
}

/* The caller's thread goes on reporting until the last level is done, whichever thread has it. */
static void take_levels(void *context, uint32_t worker)
{
    solving *job = context;
    size_t count = job->request.def->level_count;
    for (size_t index; job->status == RW_OK && (index = job->levels_taken++) < count;) {
        rw_status status = solve_level(job, worker, index);
        if (status != RW_OK)
            job->status = (int)status;
        job->levels_done++;
    }
    while (worker == 0 && job->status == RW_OK && job->levels_done < count) {
        report(job);
        rw_sleep(NAP_SECONDS);
    }
}

static rw_status solve_all(solving *job, const rw_solve_def *def)
{
    uint32_t worker_count = rw_share_worker_count(def->threads, def->level_count);
    job->threads_per_level = rw_share_worker_count(def->threads, RW_THREAD_LIMIT) / worker_count;
    job->answers = RW_NEW_ARRAY(&job->arena, rw_answer, def->level_count);
    job->texts = RW_NEW_ARRAY(&job->arena, rw_arena, worker_count);
    if (job->arena.failed)
        return RW_ERROR_MEMORY;
    for (; job->worker_count < worker_count; job->worker_count++)
        job->texts[job->worker_count].allocator = def->allocator;
    job->result = (rw_solve_result){job->answers, def->level_count};
    rw_run_workers(worker_count, take_levels, job);
    report(job);
    return (rw_status)job->status;
}

rw_status rw_solve(const rw_solve_def *def, rw_diagnostics *diagnostics, rw_solve_result **out)
{
    *out = NULL;
    solving *job = rw_arena_owner_create(def->allocator, sizeof *job);
    if (!job)
        return RW_ERROR_MEMORY;
    rw_status status = rw_request_read(&job->request, def, &job->arena, diagnostics);
    if (status == RW_OK)
        status = solve_all(job, def);
    if (status == RW_OK)
        *out = &job->result;
    else
        rw_solve_result_destroy(&job->result);
    return status;
}

void rw_solve_result_destroy(rw_solve_result *result)
{
    if (!result)
        return;
    solving *job = RW_OWNER_OF(result, solving, result);
    for (uint32_t i = 0; i < job->worker_count; i++)
        rw_arena_release(&job->texts[i]);
    rw_arena_owner_destroy(job);
}
