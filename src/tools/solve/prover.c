/* A state is stored as its parent and one move, in four bytes, beside its key. Each layer is in the
 * order of its parents, so a worker reaches the next state by taking back only a few moves. */
#include "tools/solve/prover.h"

#include "base/order.h"
#include "platform/clock.h"
#include "platform/threads.h"

enum {
    MOVE_BITS = 3,
    NODE_LIMIT = 1 << (32 - MOVE_BITS),
    CHUNK_NODES = 64,
    BATCH_CHUNKS = 64,
    BATCH_NODES = CHUNK_NODES * BATCH_CHUNKS,
    BATCH_CHILDREN = BATCH_NODES * RW_MOVE_COUNT,
    /* Batches of large boards are cut down to about this many objects, to keep them short. */
    BATCH_OBJECTS = 1 << 18,
    HEAP_OBJECTS = 64,
    PREFETCH_DISTANCE = 16,
};

typedef struct waypoint {
    uint32_t node;
    rw_kept_board snapshot;
} waypoint;

typedef struct worker {
    rw_trial trial;
    RW_VECTOR(waypoint) path; /* By depth: the way to the node that it expanded last. */
    rw_doubts doubts;
    double seconds;
    char apart[RW_CACHE_LINE_BYTES];
} worker;

typedef struct child {
    uint64_t key;
    uint16_t growth;
    uint8_t fate, outcome;
} child;

struct rw_prover {
    rw_arena arena;
    rw_solve_task *task;
    rw_proof *proof;
    RW_VECTOR(uint32_t) nodes;
    rw_key_set seen;
    uint32_t depth, layer_end;
    uint32_t most_growth; /* Of any board so far. */

    uint32_t batch_start, batch_end;
    atomic_uint next_chunk;
    child *children;
    worker *workers;
    uint32_t worker_count;
};

rw_doubts rw_doubts_of(const rw_board_state *state)
{
    bool is_too_complex = state->outcome == RW_PUZZLE_TOO_COMPLEX;
    return (rw_doubts){state->used_chance, is_too_complex, state->inferred_word,
                       state->missing_word};
}

static void add_doubts(rw_doubts *doubts, rw_doubts more)
{
    doubts->used_chance |= more.used_chance;
    doubts->was_too_complex |= more.was_too_complex;
    /* The highest, so that the order of meeting them makes no difference. */
    if (more.inferred_word > doubts->inferred_word)
        doubts->inferred_word = more.inferred_word;
    if (more.missing_word > doubts->missing_word)
        doubts->missing_word = more.missing_word;
}

static uint32_t parent_of(const rw_prover *prover, uint32_t node)
{
    return prover->nodes.items[node] >> MOVE_BITS;
}

static rw_move move_into(const rw_prover *prover, uint32_t node)
{
    return (rw_move)(prover->nodes.items[node] & ((1U << MOVE_BITS) - 1));
}

/* Puts the worker's trial in the state of `node`, which lies in the current layer. */
static void seek(const rw_prover *prover, worker *self, uint32_t node)
{
    waypoint *path = self->path.items;
    uint32_t shared = prover->depth;
    for (; path[shared].node != node; shared--) {
        path[shared].node = node;
        node = parent_of(prover, node);
    }
    rw_trial_restore(&self->trial, shared ? &path[shared].snapshot : &prover->task->start);
    for (uint32_t depth = shared + 1; depth <= prover->depth; depth++) {
        rw_trial_step(&self->trial, move_into(prover, path[depth].node));
        rw_trial_save(&self->trial, &path[depth].snapshot);
    }
}

static void expand(const rw_prover *prover, worker *self, uint32_t node)
{
    rw_trial *trial = &self->trial;
    const rw_kept_board *here =
        prover->depth ? &self->path.items[prover->depth].snapshot : &prover->task->start;
    child *children = prover->children + (size_t)(node - prover->batch_start) * RW_MOVE_COUNT;
    /* The children of the last layer within the bound matter only if they win. */
    bool is_last_layer = prover->depth + 2 >= prover->task->bound;

    seek(prover, self, node);
    for (rw_move move = 0; move < RW_MOVE_COUNT; move++) {
        if (move > 0)
            rw_trial_restore(trial, here);
        rw_fate fate = rw_trial_step(trial, move);
        if (fate == RW_FATE_OPEN)
            fate = is_last_layer ? RW_FATE_LOST : rw_trial_judge(trial);
        const rw_board_state *state = trial->board.state;
        add_doubts(&self->doubts, rw_doubts_of(state));
        uint64_t key = fate == RW_FATE_OPEN ? rw_trial_key(trial) : 0;
        children[move] =
            (child){key, (uint16_t)rw_trial_growth(trial), (uint8_t)fate, state->outcome};
    }
}

static void work(void *context, uint32_t index)
{
    rw_prover *prover = context;
    worker *self = &prover->workers[index];
    double started = index > 0 ? rw_thread_seconds() : 0;
    for (;;) {
        uint32_t first = prover->batch_start + CHUNK_NODES * prover->next_chunk++;
        if (first >= prover->batch_end)
            break;
        for (uint32_t node = first; node < first + CHUNK_NODES && node < prover->batch_end; node++)
            expand(prover, self, node);
    }
    self->seconds = index > 0 ? rw_thread_seconds() - started : 0;
}

static bool expand_batch(rw_prover *prover)
{
    uint32_t chunks = (prover->batch_end - prover->batch_start + CHUNK_NODES - 1) / CHUNK_NODES;
    uint32_t count = RW_MIN(chunks, prover->worker_count);
    for (uint32_t i = 0; i < count; i++) {
        worker *each = &prover->workers[i];
        each->seconds = 0;
        /* Node 0 lies only at depth 0, so a new waypoint matches nothing. */
        while (each->path.count <= prover->depth) {
            if (!RW_LIST_PUSH(prover->task->allocator, &each->path, (waypoint){0}))
                return false;
        }
    }
    prover->next_chunk = 0;
    rw_run_workers(count, work, prover);

    bool has_failed = false;
    for (const worker *each = prover->workers; each < prover->workers + count; each++) {
        add_doubts(&prover->proof->doubts, each->doubts);
        prover->proof->helper_seconds += each->seconds;
        has_failed |= rw_trial_has_failed(&each->trial);
    }
    return !has_failed;
}

static bool offer_solution(rw_prover *prover, uint32_t node, rw_move last)
{
    uint8_t *moves = RW_NEW_ARRAY(&prover->arena, uint8_t, prover->depth + 1);
    if (!moves)
        return false;
    moves[prover->depth] = (uint8_t)last;
    for (uint32_t depth = prover->depth; depth > 0; depth--) {
        moves[depth - 1] = (uint8_t)move_into(prover, node);
        node = parent_of(prover, node);
    }
    return rw_task_offer(prover->task, moves, prover->depth + 1);
}

static bool is_way_out(rw_puzzle_outcome outcome)
{
    return outcome == RW_PUZZLE_END || outcome == RW_PUZZLE_DONE ||
           outcome == RW_PUZZLE_TRANSFORMED;
}

static rw_search_state merge_batch(rw_prover *prover)
{
    rw_allocator allocator = prover->task->allocator;
    uint32_t count = (prover->batch_end - prover->batch_start) * RW_MOVE_COUNT;
    if (prover->nodes.count + count > NODE_LIMIT ||
        !rw_key_set_reserve(&prover->seen, allocator, count) ||
        !RW_LIST_RESERVE(allocator, &prover->nodes, prover->nodes.count + count))
        return RW_SEARCH_OUT_OF_MEMORY;

    for (uint32_t i = 0; i < count; i++) {
        const child *each = &prover->children[i];
        uint32_t parent = prover->batch_start + i / RW_MOVE_COUNT;
        rw_move move = (rw_move)(i % RW_MOVE_COUNT);
        rw_key_set_prefetch(&prover->seen, each[PREFETCH_DISTANCE].key);
        if (each->fate == RW_FATE_WON)
            return offer_solution(prover, parent, move) ? RW_SEARCH_FINISHED
                                                        : RW_SEARCH_OUT_OF_MEMORY;
        if (each->growth > prover->most_growth)
            prover->most_growth = each->growth;
        if (is_way_out(each->outcome))
            prover->proof->other_ending = each->outcome;
        if (each->fate == RW_FATE_OPEN && rw_key_set_add(&prover->seen, each->key))
            prover->nodes.items[prover->nodes.count++] = parent << MOVE_BITS | move;
    }
    return RW_SEARCH_RUNNING;
}

/* New objects tend to lie in heaps, where a step's work grows with the square of their number. */
static uint32_t batch_size(const rw_prover *prover)
{
    uint32_t growth = prover->most_growth;
    uint32_t objects =
        prover->task->start.board.state->object_end + growth * (growth / HEAP_OBJECTS);
    return RW_MIN((uint32_t)BATCH_OBJECTS / objects + 1, BATCH_NODES);
}

rw_search_state rw_prover_advance(rw_prover *prover)
{
    prover->batch_start = prover->batch_end;
    if (prover->batch_start == prover->layer_end) {
        prover->depth++;
        prover->layer_end = prover->nodes.count;
        prover->proof->at_least = prover->depth + 1;
    }
    if (prover->batch_start == prover->layer_end || prover->depth + 1 >= prover->task->bound)
        return RW_SEARCH_FINISHED;

    prover->batch_end += RW_MIN(batch_size(prover), prover->layer_end - prover->batch_start);
    rw_search_state state = expand_batch(prover) ? merge_batch(prover) : RW_SEARCH_OUT_OF_MEMORY;
    prover->proof->states = prover->nodes.count;
    prover->proof->expanded = prover->batch_end;
    return state;
}

static bool set_up(rw_prover *prover, uint32_t threads)
{
    rw_allocator allocator = prover->task->allocator;
    threads = RW_MIN(threads, BATCH_CHUNKS);
    prover->children = RW_NEW_ARRAY(&prover->arena, child, BATCH_CHILDREN + PREFETCH_DISTANCE);
    prover->workers = RW_NEW_ARRAY(&prover->arena, worker, threads);
    if (prover->arena.failed)
        return false;
    while (prover->worker_count < threads) {
        if (!rw_trial_init(&prover->workers[prover->worker_count++].trial, prover->task))
            return false;
    }
    if (!RW_LIST_PUSH(allocator, &prover->nodes, 0) ||
        !rw_key_set_reserve(&prover->seen, allocator, 1))
        return false;
    rw_key_set_add(&prover->seen, rw_trial_key(&prover->workers[0].trial));
    prover->layer_end = 1;
    return true;
}

rw_prover *rw_prover_create(rw_solve_task *task, uint32_t threads, rw_proof *proof)
{
    rw_prover *prover = rw_arena_owner_create(task->allocator, sizeof *prover);
    if (!prover)
        return NULL;
    prover->task = task;
    prover->proof = proof;
    if (set_up(prover, threads))
        return prover;
    rw_prover_destroy(prover);
    return NULL;
}

void rw_prover_destroy(rw_prover *prover)
{
    if (!prover)
        return;
    rw_allocator allocator = prover->task->allocator;
    for (uint32_t i = 0; i < prover->worker_count; i++) {
        worker *each = &prover->workers[i];
        RW_EACH (waypoint, point, each->path)
            rw_kept_board_release(&point->snapshot);
        rw_free(allocator, each->path.items);
        rw_trial_release(&each->trial);
    }
    rw_free(allocator, prover->nodes.items);
    rw_free(allocator, prover->seen.slots);
    rw_arena_owner_destroy(prover);
}
