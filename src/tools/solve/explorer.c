/* A node is its parent and the moves from there. Recent states are cached, and the rest are played
 * again. A node tries its cheapest tactics, and waits in the queue until the next are due. */
#include "tools/solve/explorer.h"

#include "base/hash.h"
#include "base/order.h"
#include "tools/solve/prices.h"
#include "tools/solve/stages.h"

#include <string.h>

enum {
    STEPS_PER_SPELL = 2000,
    EXPANSION_STEPS = 50, /* What planning costs, in steps. */
    GROWTH_PER_STEP = 16, /* So many objects more than at the start cost another step. */
    TALLEST_HEAP = 16,
    MOST_COUNT_SLOTS = 1 << 22,
    MOST_CACHE_SLOTS = 1 << 15,
    WINDOW = 3, /* Tactics that are nearly due are tried too, to save planning again. */
};

typedef struct node {
    uint32_t parent, stage;
    uint32_t moves_end; /* In the pool; they start where those of the node before end. */
    uint32_t length;    /* Moves from the start. */
    uint32_t cost;
    uint32_t menu; /* Once it is opened. */
    bool is_opened;
    bool is_stroll; /* The player has only walked, so the parent's plans cover this node's. */
} node;

typedef struct cached_state {
    uint32_t node;
    rw_kept_board snapshot;
} cached_state;

struct rw_explorer {
    rw_arena arena;
    rw_solve_task *task;
    rw_exploration *exploration;
    rw_trial trial;
    rw_planner planner;
    rw_stages stages;
    rw_digester digester;

    RW_VECTOR(node) nodes;
    RW_VECTOR(rw_menu) menus;
    rw_moves pool, line;
    rw_key_set seen;
    rw_counts counts;
    cached_state *cache;
    uint32_t cache_size;

    /* Of the node being expanded. */
    uint32_t current;
    const rw_kept_board *current_state;
    rw_digest current_digest;
    rw_occasion occasion;

    bool has_solved;
};

static bool has_failed(const rw_explorer *explorer)
{
    return explorer->arena.failed || rw_trial_has_failed(&explorer->trial);
}

static bool is_new(rw_explorer *explorer, uint64_t key)
{
    explorer->arena.failed |= !rw_key_set_reserve(&explorer->seen, explorer->task->allocator, 1);
    return !explorer->arena.failed && rw_key_set_add(&explorer->seen, key);
}

/* Puts the moves from `ancestor` to `index` in the line. */
static bool trace(rw_explorer *explorer, uint32_t ancestor, uint32_t index, uint32_t spare)
{
    const node *nodes = explorer->nodes.items;
    uint32_t count = nodes[index].length - nodes[ancestor].length;
    if (!RW_RESERVE(&explorer->arena, &explorer->line, count + spare + 1))
        return false;
    explorer->line.count = count;
    for (; index != ancestor; index = nodes[index].parent) {
        uint32_t start = nodes[index - 1].moves_end;
        count -= nodes[index].moves_end - start;
        memcpy(explorer->line.items + count, explorer->pool.items + start,
               nodes[index].moves_end - start);
    }
    return true;
}

static cached_state *cache_slot(const rw_explorer *explorer, uint32_t index)
{
    return &explorer->cache[rw_hash_mix(index) % explorer->cache_size];
}

static void go_to(rw_explorer *explorer, uint32_t index)
{
    uint32_t ancestor = index;
    while (ancestor > 0 && cache_slot(explorer, ancestor)->node != ancestor)
        ancestor = explorer->nodes.items[ancestor].parent;
    explorer->current = index;
    explorer->current_state =
        ancestor > 0 ? &cache_slot(explorer, ancestor)->snapshot : &explorer->task->start;
    rw_trial_restore(&explorer->trial, explorer->current_state);
    if (ancestor == index || !trace(explorer, ancestor, index, 0))
        return;

    rw_trial_play(&explorer->trial, explorer->line.items, &explorer->line.count);
    explorer->exploration->steps += explorer->line.count;
    cached_state *slot = cache_slot(explorer, index);
    slot->node = index;
    rw_trial_save(&explorer->trial, &slot->snapshot);
    explorer->current_state = &slot->snapshot;
}

static void offer_solution(rw_explorer *explorer)
{
    const rw_moves *last = &explorer->planner.moves;
    rw_moves *line = &explorer->line;
    if (!trace(explorer, 0, explorer->current, last->count))
        return;
    memcpy(line->items + line->count, last->items, last->count);
    line->count += last->count;
    explorer->has_solved |= line->count < explorer->task->bound;
    explorer->arena.failed |= !rw_task_offer(explorer->task, line->items, line->count);
}

static bool has_made_heap(const rw_board *board)
{
    rw_board_cell newest = board->objects[board->state->object_end - 1].cell;
    return rw_board_stack_height(board, newest) > TALLEST_HEAP;
}

/* Rules can double the objects at every turn, and then each step takes longer than the last. The
 * explorer pays for that, and gives up at a tall heap or at one more object for each cell. */
static rw_fate step(rw_explorer *explorer, rw_move move)
{
    rw_fate fate = rw_trial_step(&explorer->trial, move);
    uint32_t growth = rw_trial_growth(&explorer->trial);
    explorer->exploration->steps += 1 + growth / GROWTH_PER_STEP;
    bool is_overrun = growth > explorer->task->level->cell_count ||
                      (growth > 0 && has_made_heap(&explorer->trial.board));
    return fate == RW_FATE_OPEN && is_overrun ? RW_FATE_LOST : fate;
}

/* Plays the planned moves, and cuts them to those that were made. */
static rw_fate play(rw_explorer *explorer, const rw_solve_tactic *tactic, bool *rules_changed)
{
    rw_trial *trial = &explorer->trial;
    rw_moves *moves = &explorer->planner.moves;
    rw_trial_restore(trial, explorer->current_state);
    rw_fate fate = RW_FATE_OPEN;
    uint32_t made = 0;
    while (fate == RW_FATE_OPEN && made < moves->count) {
        fate = step(explorer, moves->items[made++]);
        *rules_changed |= trial->board.state->rules_changed;
        if (tactic->type == RW_TACTIC_REPEAT &&
            rw_digest_census(&trial->board) != explorer->current_digest.census)
            break;
    }
    moves->count = made;
    return fate == RW_FATE_OPEN ? rw_trial_judge(trial) : fate;
}

static void add_node(rw_explorer *explorer, node child)
{
    rw_allocator allocator = explorer->task->allocator;
    const rw_moves *moves = &explorer->planner.moves;
    rw_moves *pool = &explorer->pool;
    child.moves_end = pool->count + moves->count;
    if (!RW_LIST_RESERVE(allocator, pool, child.moves_end + 1) ||
        !RW_LIST_PUSH(allocator, &explorer->nodes, child)) {
        explorer->arena.failed = true;
        return;
    }
    if (moves->count > 0)
        memcpy(pool->items + pool->count, moves->items, moves->count);
    pool->count = child.moves_end;
    explorer->exploration->states = explorer->nodes.count;
    rw_ranked entry = {child.cost, explorer->nodes.count - 1};
    rw_stages_add_node(&explorer->stages, child.stage, entry);
}

/* Adds the trial's state, which the tactic has led to, unless it is known. */
static void add_child(rw_explorer *explorer, const rw_solve_tactic *tactic, node child,
                      bool rules_changed)
{
    rw_trial *trial = &explorer->trial;
    const rw_planner *planner = &explorer->planner;
    rw_digest found = rw_digest_board(&explorer->digester, &trial->board);
    if (!is_new(explorer, rw_hash_mix(found.players + found.others + found.census)))
        return;

    bool has_changed = rules_changed || found.census != explorer->current_digest.census;
    child.is_stroll = !has_changed && found.others == explorer->current_digest.others &&
                      planner->terrain.player_count == 1 &&
                      planner->reach.arrivals[found.player_cell];
    if (has_changed || (tactic->met & RW_GROUND_OBSTACLE) || tactic->type == RW_TACTIC_REPEAT) {
        rw_reading reading = rw_trial_read(trial);
        child.stage = rw_stages_find(&explorer->stages, &trial->board, &reading);
    }
    if (has_failed(explorer))
        return;
    rw_solve_stage *stage = &explorer->stages.list.items[child.stage];
    if (stage->key != explorer->occasion.stage_key) {
        child.cost += rw_price_arrival(stage->arrivals++);
        rw_price_note_exit(&explorer->occasion, tactic);
    }
    if (!rw_tactic_is_planned(tactic)) {
        child.cost += rw_price_sightings(&explorer->counts, stage->key, &explorer->digester,
                                         &explorer->current_state->board, &trial->board);
    }
    add_node(explorer, child);
}

static void try_tactic(rw_explorer *explorer, const rw_solve_tactic *tactic, uint32_t cost)
{
    rw_price_note_try(&explorer->occasion, tactic);
    if (!rw_planner_spell(&explorer->planner, tactic))
        return;
    bool rules_changed = false;
    rw_fate fate = play(explorer, tactic, &rules_changed);
    if (fate == RW_FATE_WON)
        offer_solution(explorer);
    const node *parent = &explorer->nodes.items[explorer->current];
    node child = {
        .parent = explorer->current,
        .stage = parent->stage,
        .length = parent->length + explorer->planner.moves.count,
        .cost = parent->cost + cost,
    };
    if (fate == RW_FATE_OPEN && child.length + 1 < explorer->task->bound)
        add_child(explorer, tactic, child, rules_changed);
}

/* Tries the tactics that are due at `rank`, and returns when the next is, or 0. */
static uint64_t try_due_tactics(rw_explorer *explorer, uint64_t rank)
{
    uint64_t cost_so_far = explorer->nodes.items[explorer->current].cost;
    uint64_t next_rank = 0;
    for (uint32_t i = 0; i < explorer->planner.tactics.count && !has_failed(explorer); i++) {
        const rw_solve_tactic *tactic = &explorer->planner.tactics.items[i];
        rw_move_price price = rw_price_tactic(&explorer->occasion, tactic);
        uint64_t due = cost_so_far + price.cost + price.delay;
        uint64_t attempt = rw_hash_mix((uint64_t)explorer->current << 32 | i);
        if (due <= rank + WINDOW || rw_price_is_urgent(tactic)) {
            if (is_new(explorer, attempt))
                try_tactic(explorer, tactic, price.cost);
        } else if (next_rank == 0 || due < next_rank) {
            next_rank = *rw_key_set_slot(&explorer->seen, attempt) ? next_rank : due;
        }
    }
    return next_rank;
}

/* In a calm state, it makes no difference where within its reach the player stands. */
static bool is_new_but_for_walking(rw_explorer *explorer)
{
    const rw_planner *planner = &explorer->planner;
    if (!planner->terrain.is_calm)
        return true;
    rw_board_cell first = UINT16_MAX;
    for (uint32_t i = 0; i < planner->reach.count; i++)
        first = (rw_board_cell)RW_MIN(first, planner->reach.cells[i]);
    const rw_digest *found = &explorer->current_digest;
    return is_new(explorer, rw_hash_mix(found->others + found->census + first));
}

static void list_tactics(rw_explorer *explorer, node *here)
{
    if (here->is_stroll) {
        rw_planner_list_steps(&explorer->planner);
        here->menu = explorer->nodes.items[here->parent].menu;
        return;
    }
    rw_reading reading = rw_trial_read(&explorer->trial);
    if (has_failed(explorer))
        return;
    rw_planner_list(&explorer->planner, &explorer->trial.board, &reading);
    if (!here->is_opened) {
        here->menu = explorer->menus.count;
        explorer->arena.failed |= !RW_LIST_PUSH(explorer->task->allocator, &explorer->menus,
                                                rw_menu_of(&explorer->planner));
    }
}

static rw_occasion occasion_at(const rw_explorer *explorer, const node *here)
{
    const node *parent = &explorer->nodes.items[here->parent];
    bool continues_stage = parent != here && parent->stage == here->stage;
    return (rw_occasion){
        .planner = &explorer->planner,
        .counts = &explorer->counts,
        .stage_key = explorer->stages.list.items[here->stage].key,
        .earlier_menu = continues_stage ? &explorer->menus.items[parent->menu] : NULL,
        .last_move = parent != here ? explorer->pool.items[here->moves_end - 1] : RW_MOVE_COUNT,
    };
}

static void expand(rw_explorer *explorer, rw_ranked entry)
{
    go_to(explorer, entry.item);
    if (has_failed(explorer))
        return;
    rw_planner_survey(&explorer->planner, &explorer->trial.board);
    explorer->current_digest = rw_digest_board(&explorer->digester, &explorer->trial.board);
    explorer->exploration->steps += EXPANSION_STEPS;

    node *here = &explorer->nodes.items[entry.item];
    if (!here->is_opened && !is_new_but_for_walking(explorer))
        return;
    list_tactics(explorer, here);
    if (has_failed(explorer))
        return;
    here->is_opened = true;
    explorer->occasion = occasion_at(explorer, here);
    uint32_t stage = here->stage;
    entry.rank = try_due_tactics(explorer, entry.rank);
    if (entry.rank)
        rw_stages_add_node(&explorer->stages, stage, entry);
}

rw_search_state rw_explorer_advance(rw_explorer *explorer)
{
    rw_exploration *exploration = explorer->exploration;
    uint64_t end = exploration->steps + STEPS_PER_SPELL;
    while (exploration->steps < end) {
        rw_ranked entry;
        if (explorer->has_solved || !rw_stages_take_node(&explorer->stages, &entry))
            return RW_SEARCH_FINISHED;
        uint64_t before = exploration->steps;
        expand(explorer, entry);
        if (has_failed(explorer))
            return RW_SEARCH_OUT_OF_MEMORY;
        uint32_t stage = explorer->nodes.items[entry.item].stage;
        rw_stages_charge(&explorer->stages, stage, (uint32_t)(exploration->steps - before));
    }
    return RW_SEARCH_RUNNING;
}

static void set_up(rw_explorer *explorer, size_t memory_bytes)
{
    rw_arena *arena = &explorer->arena;
    const rw_level *level = explorer->task->level;
    size_t count_slots = MOST_COUNT_SLOTS;
    while (count_slots > memory_bytes / 32 + 1)
        count_slots /= 2;
    explorer->counts = (rw_counts){RW_NEW_ARRAY(arena, uint16_t, count_slots), count_slots - 1};
    size_t cache_slots = memory_bytes / 8 / explorer->trial.board.capacity + 1;
    explorer->cache_size = (uint32_t)RW_MIN(cache_slots, MOST_CACHE_SLOTS);
    explorer->cache = RW_NEW_ARRAY(arena, cached_state, explorer->cache_size);
    rw_planner_init(&explorer->planner, level, arena);
    rw_stages_init(&explorer->stages, level, arena);
    rw_digester_init(&explorer->digester, &explorer->trial.board);
    arena->failed |= !rw_key_set_reserve(&explorer->seen, arena->allocator, 1);

    rw_reading reading = rw_trial_read(&explorer->trial);
    if (!has_failed(explorer))
        rw_stages_find(&explorer->stages, &explorer->trial.board, &reading);
    if (!has_failed(explorer))
        add_node(explorer, (node){0});
}

rw_explorer *rw_explorer_create(rw_solve_task *task, size_t memory_bytes,
                                rw_exploration *exploration)
{
    rw_explorer *explorer = rw_arena_owner_create(task->allocator, sizeof *explorer);
    if (!explorer)
        return NULL;
    explorer->task = task;
    explorer->exploration = exploration;
    explorer->stages.arena = &explorer->arena;
    if (rw_trial_init(&explorer->trial, task))
        set_up(explorer, memory_bytes);
    if (!has_failed(explorer) && explorer->nodes.count > 0)
        return explorer;
    rw_explorer_destroy(explorer);
    return NULL;
}

void rw_explorer_destroy(rw_explorer *explorer)
{
    if (!explorer)
        return;
    rw_allocator allocator = explorer->task->allocator;
    for (uint32_t i = 0; explorer->cache && i < explorer->cache_size; i++)
        rw_kept_board_release(&explorer->cache[i].snapshot);
    rw_stages_release(&explorer->stages);
    rw_trial_release(&explorer->trial);
    rw_free(allocator, explorer->nodes.items);
    rw_free(allocator, explorer->menus.items);
    rw_free(allocator, explorer->pool.items);
    rw_free(allocator, explorer->seen.slots);
    rw_arena_owner_destroy(explorer);
}
