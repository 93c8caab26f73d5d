/* A node is its parent and the moves from there. Recent states are cached, and the rest are played
 * again. A tactic's cost rises with how often its stage has seen it, and a node waits in the queue
 * until its next dearer tactics are due. */
#include "tools/solve/explorer.h"

#include "base/hash.h"
#include "tools/solve/stages.h"
#include "tools/solve/tactics.h"

#include <string.h>

enum {
    STEPS_PER_SPELL = 20000,
    EXPANSION_STEPS = 50, /* What planning costs, in steps. */
    MOST_COUNT_SLOTS = 1 << 23,
    MOST_CACHE_SLOTS = 1 << 15,
};

enum {
    MOVE_COST = 2,
    PUSH_COST = 3,
    CARRY_COST = 3,
    VISIT_COST = 2,
    ONWARD_COST = 0,
    IDLE_COST = 4,
    CORNER_COST = 6,

    /* For each doubling of how often the stage has seen the same. */
    REPEAT_COST = 4,
    VARIANT_COST = 3,
    ARRIVAL_COST = 2,
    STALE_MOVE_COST = 4,

    WINDOW = 3, /* Tactics that are nearly due are tried too, to save planning again. */
};

typedef struct node {
    uint32_t parent, stage;
    uint32_t moves_end; /* In the pool; they start where those of the node before end. */
    uint32_t length;    /* Moves from the start. */
    uint32_t cost;
    uint32_t deed;
    bool is_opened;
} node;

typedef struct cached_state {
    uint32_t node;
    rw_snapshot snapshot;
} cached_state;

/* Hashes of a board's objects, whatever their order. */
typedef struct digest {
    uint64_t players, others;
    uint64_t census; /* Of the kinds' numbers and properties. */
} digest;

struct rw_explorer {
    rw_arena arena;
    rw_task *task;
    rw_exploration *exploration;
    rw_trial trial;
    rw_planner planner;
    rw_stages stages;

    RW_VECTOR(node) nodes;
    rw_moves pool, line;
    rw_key_set seen;
    rw_counts counts;
    cached_state *cache;
    uint32_t cache_size;
    uint8_t facing_masks[RW_LEVEL_MAX_KINDS + 1];

    /* Of the node being expanded. */
    uint32_t current;
    const rw_snapshot *current_state;
    uint64_t current_census;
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

static uint32_t doublings(uint32_t count)
{
    uint32_t bits = 0;
    for (; count > 0; count >>= 1)
        bits++;
    return bits;
}

static uint64_t census_of(const rw_board *board)
{
    uint64_t census = 0;
    for (uint32_t kind = 1; kind < board->level->kinds.count; kind++) {
        rw_properties held = board->kinds[kind].properties;
        census = (census ^ held ^ held >> 29) * 0x9E3779B97F4A7C15U + board->kinds[kind].count;
    }
    return census;
}

static uint64_t hash_of_object(const rw_object *object, uint8_t facing_mask)
{
    uint64_t packed =
        (uint32_t)object->cell << 10 | (uint32_t)object->kind << 2 | (object->facing & facing_mask);
    packed *= 0x9E3779B97F4A7C15U;
    return (packed ^ packed >> 32) * 0xBF58476D1CE4E5B9U;
}

static digest digest_of(const rw_explorer *explorer)
{
    const rw_board *board = &explorer->trial.board;
    digest result = {.census = census_of(board)};
    const rw_object *end = board->objects + board->state->object_end;
    for (const rw_object *object = board->objects + 1; object < end; object++) {
        uint64_t hash =
            object->cell ? hash_of_object(object, explorer->facing_masks[object->kind]) : 0;
        bool is_player = board->kinds[object->kind].properties & RW_PLAYER_PROPERTIES;
        result.players += is_player ? hash : 0;
        result.others += is_player ? 0 : hash;
    }
    return result;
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

/* Plays the planned moves, and cuts them to those that were made. */
static rw_fate play(rw_explorer *explorer, const rw_tactic *tactic, bool *rules_changed)
{
    rw_trial *trial = &explorer->trial;
    rw_moves *moves = &explorer->planner.moves;
    rw_trial_restore(trial, explorer->current_state);
    rw_fate fate = RW_FATE_OPEN;
    uint32_t made = 0;
    while (fate == RW_FATE_OPEN && made < moves->count) {
        fate = rw_trial_step(trial, moves->items[made++]);
        *rules_changed |= trial->board.state->rules_changed;
        if (tactic->type == RW_TACTIC_REPEAT &&
            census_of(&trial->board) != explorer->current_census)
            break;
    }
    moves->count = made;
    explorer->exploration->steps += made;
    return fate == RW_FATE_OPEN ? rw_trial_judge(trial) : fate;
}

/* How often the stage has seen the least familiar of the objects that a plain move has moved. */
static uint32_t count_sightings(rw_explorer *explorer, uint64_t stage_key)
{
    const rw_board *board = &explorer->trial.board;
    const rw_board *before = &explorer->current_state->board;
    uint32_t least = UINT8_MAX;
    for (rw_object_id id = 1; id < board->state->object_end; id++) {
        const rw_object *object = &board->objects[id];
        if (id < before->state->object_end && object->cell == before->objects[id].cell &&
            object->facing == before->objects[id].facing)
            continue;
        uint64_t sighting = hash_of_object(object, explorer->facing_masks[object->kind]);
        uint32_t count = rw_count_up(&explorer->counts, rw_hash_mix(sighting + stage_key));
        least = count < least ? count : least;
    }
    return least;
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

static void try_tactic(rw_explorer *explorer, const rw_tactic *tactic, uint32_t cost)
{
    rw_trial *trial = &explorer->trial;
    if (!rw_planner_spell(&explorer->planner, tactic))
        return;
    bool rules_changed = false;
    rw_fate fate = play(explorer, tactic, &rules_changed);
    if (fate == RW_FATE_WON)
        offer_solution(explorer);
    node parent = explorer->nodes.items[explorer->current];
    node child = {explorer->current, parent.stage, .cost = cost,
                  .deed = (uint32_t)tactic->signature};
    child.length = parent.length + explorer->planner.moves.count;
    if (fate != RW_FATE_OPEN || child.length + 1 >= explorer->task->bound)
        return;
    digest found = digest_of(explorer);
    if (!is_new(explorer, rw_hash_mix(found.players + found.others + found.census)))
        return;

    bool is_planned = tactic->type >= RW_TACTIC_VISIT;
    bool may_change_stage = rules_changed || found.census != explorer->current_census ||
                            (tactic->met & RW_GROUND_OBSTACLE) || tactic->type == RW_TACTIC_REPEAT;
    if (may_change_stage) {
        rw_reading reading = rw_trial_read(trial);
        child.stage = rw_stages_find(&explorer->stages, &trial->board, &reading);
    }
    if (has_failed(explorer))
        return;
    rw_stage *stage = &explorer->stages.list.items[child.stage];
    if (child.stage != parent.stage)
        child.cost = cost + ARRIVAL_COST * doublings(stage->arrivals++);
    if (!is_planned)
        child.cost += STALE_MOVE_COST * doublings(count_sightings(explorer, stage->key));
    add_node(explorer, child);
}

static uint32_t base_cost(const rw_explorer *explorer, const rw_tactic *tactic)
{
    const node *here = &explorer->nodes.items[explorer->current];
    const rw_planner *planner = &explorer->planner;
    bool keeps_direction =
        here->length > 0 && explorer->pool.items[here->moves_end - 1] == tactic->move;
    uint32_t cost = tactic->is_cornering ? CORNER_COST : 0;
    if (tactic->type == RW_TACTIC_CARRY)
        return cost + CARRY_COST + (tactic->is_idle ? IDLE_COST : 0);
    if (tactic->type < RW_TACTIC_VISIT)
        return keeps_direction ? ONWARD_COST : MOVE_COST;
    const rw_level *level = planner->terrain.level;
    rw_cell stand = rw_level_next(level, tactic->cell, rw_facing_reversed(tactic->move));
    if (keeps_direction && planner->reach.arrivals[stand] == RW_FLOOD_SOURCE)
        return cost + ONWARD_COST;
    return cost + (tactic->type == RW_TACTIC_PUSH ? PUSH_COST : VISIT_COST);
}

/* Tries the tactics that are due at `rank`, and returns when the next is, or 0. */
static uint64_t try_due_tactics(rw_explorer *explorer, uint64_t rank)
{
    node here = explorer->nodes.items[explorer->current];
    uint64_t stage_key = explorer->stages.list.items[here.stage].key;
    uint64_t next_rank = 0;
    for (uint32_t i = 0; i < explorer->planner.tactics.count && !has_failed(explorer); i++) {
        const rw_tactic *tactic = &explorer->planner.tactics.items[i];
        bool is_rationed = tactic->signature &&
                           !(tactic->type == RW_TACTIC_VISIT && (tactic->met & RW_GROUND_GOAL));
        uint8_t *repeats = rw_count_of(&explorer->counts, tactic->signature ^ stage_key);
        uint8_t *variants = rw_count_of(&explorer->counts, tactic->theme ^ stage_key);
        uint32_t penalty =
            is_rationed ? REPEAT_COST * doublings(*repeats) + VARIANT_COST * doublings(*variants)
                        : 0;
        uint32_t due = here.cost + penalty + (is_rationed ? base_cost(explorer, tactic) : 0);
        uint64_t attempt = rw_hash_mix((uint64_t)explorer->current << 32 | i);
        if (due > rank + WINDOW) {
            bool is_sooner = next_rank == 0 || due < next_rank;
            if (is_sooner && !*rw_key_set_slot(&explorer->seen, attempt))
                next_rank = due;
        } else if (is_new(explorer, attempt)) {
            rw_count_up(&explorer->counts, tactic->signature ^ stage_key);
            rw_count_up(&explorer->counts, tactic->theme ^ stage_key);
            try_tactic(explorer, tactic,
                       due - penalty + (is_rationed ? 0 : base_cost(explorer, tactic)));
        }
    }
    return next_rank;
}

/* In a calm state, it makes no difference where within its reach the player stands. */
static bool is_new_but_for_walking(rw_explorer *explorer, digest found)
{
    const rw_planner *planner = &explorer->planner;
    if (!planner->terrain.is_calm)
        return true;
    rw_cell first = UINT16_MAX;
    for (uint32_t i = 0; i < planner->reach.count; i++)
        first = planner->reach.cells[i] < first ? planner->reach.cells[i] : first;
    return is_new(explorer, rw_hash_mix(found.others + found.census + first));
}

static void expand(rw_explorer *explorer, rw_ranked entry)
{
    go_to(explorer, entry.item);
    rw_board *board = &explorer->trial.board;
    rw_reading reading = rw_trial_read(&explorer->trial);
    if (has_failed(explorer))
        return;
    rw_planner_survey(&explorer->planner, board);
    explorer->current_census = census_of(board);
    explorer->exploration->steps += EXPANSION_STEPS;

    node *here = &explorer->nodes.items[entry.item];
    if (!here->is_opened && !is_new_but_for_walking(explorer, digest_of(explorer)))
        return;
    here->is_opened = true;
    uint32_t stage = here->stage;
    rw_planner_list(&explorer->planner, board, &reading);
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

/* Facings tell states apart only for named things, in a level with a word that reads them. */
static void find_telling_facings(rw_explorer *explorer)
{
    const rw_board *board = &explorer->trial.board;
    const rw_level *level = board->level;
    bool reads_facings = false;
    RW_EACH (const rw_kind, kind, level->kinds) {
        reads_facings |= kind->word == RW_WORD_MOVE || kind->word == RW_WORD_SHIFT ||
                         kind->word == RW_WORD_FACING || kind->word == RW_WORD_AUTO;
    }
    for (uint32_t id = 1; reads_facings && id < level->kinds.count; id++) {
        const rw_kind *kind = &level->kinds.items[id];
        if (!rw_kind_is_word(kind) && board->kinds[kind->partner].count > 0)
            explorer->facing_masks[id] = 3;
    }
}

static void set_up(rw_explorer *explorer, size_t memory_bytes)
{
    rw_arena *arena = &explorer->arena;
    const rw_level *level = explorer->task->level;
    size_t count_slots = MOST_COUNT_SLOTS;
    while (count_slots > memory_bytes / 16 + 1)
        count_slots /= 2;
    explorer->counts = (rw_counts){RW_NEW_ARRAY(arena, uint8_t, count_slots), count_slots - 1};
    size_t cache_slots = memory_bytes / 8 / explorer->trial.board.capacity + 1;
    explorer->cache_size =
        cache_slots < MOST_CACHE_SLOTS ? (uint32_t)cache_slots : MOST_CACHE_SLOTS;
    explorer->cache = RW_NEW_ARRAY(arena, cached_state, explorer->cache_size);
    rw_planner_init(&explorer->planner, level, arena);
    rw_stages_init(&explorer->stages, level, arena);
    find_telling_facings(explorer);
    arena->failed |= !rw_key_set_reserve(&explorer->seen, arena->allocator, 1);

    rw_reading reading = rw_trial_read(&explorer->trial);
    if (!has_failed(explorer))
        rw_stages_find(&explorer->stages, &explorer->trial.board, &reading);
    if (!has_failed(explorer))
        add_node(explorer, (node){0});
}

rw_explorer *rw_explorer_create(rw_task *task, size_t memory_bytes, rw_exploration *exploration)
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
        rw_snapshot_release(&explorer->cache[i].snapshot);
    rw_stages_release(&explorer->stages);
    rw_trial_release(&explorer->trial);
    rw_free(allocator, explorer->nodes.items);
    rw_free(allocator, explorer->pool.items);
    rw_free(allocator, explorer->seen.slots);
    rw_arena_owner_destroy(explorer);
}
