/* A level in play. All that changes lies in one block, so a copy is one memcpy. */
#ifndef RW_PUZZLE_BOARD_H
#define RW_PUZZLE_BOARD_H

#include "base/random.h"
#include "puzzle/level.h"

/* An index into the board's objects, which lie in the order of their creation. 0 is none. */
typedef uint16_t rw_object_id;

/* In an object's marks: it still acts, but is left out of every picture and listing. */
#define RW_MARK_UNSEEN 0x80

typedef struct rw_object {
    rw_board_cell cell; /* 0 once it is removed. */
    rw_object_id next_here;
    rw_object_id next_alike;
    uint16_t serial; /* Its id when the level starts. Unlike the id, no sweep changes it. */
    rw_kind_id kind;
    uint8_t facing;
    uint8_t marks;     /* The rule set's own; 0 at first. */
    rw_kind_id origin; /* What it was before any transformation. */
} rw_object;

typedef struct rw_kind_state {
    rw_properties properties; /* What every object of the kind has, as the rule set last said. */
    rw_object_id first, last; /* A list through `next_alike`; it keeps the removed until a sweep. */
    uint16_t count;           /* Without the removed. */
    uint16_t marks;           /* The rule set's own; 0 at first. */
} rw_kind_state;

/* The start of the block. After it come the kinds, the stacks, the rule set's own part and the
 * objects. */
typedef struct rw_board_state {
    rw_random random;
    uint32_t own_size;
    uint16_t object_end; /* One past the last id. */
    uint16_t removed_count;
    uint16_t last_serial;
    uint8_t outcome;     /* An rw_puzzle_outcome. */
    bool rules_changed;  /* False only if the last step left the active rules as they were. */
    bool has_conditions; /* An object may have more properties than its kind. */

    /* Why play so far may differ from the real game's. A step never clears these. */
    bool used_chance;
    rw_kind_id inferred_word, missing_word;
} rw_board_state;

typedef struct rw_board {
    const rw_level *level;
    const struct rw_rule_set *rule_set;
    rw_arena arena;  /* For the workspace. Its `failed` covers the block as well. */
    void *workspace; /* The rule set's tables and scratch space, which are never copied. */

    /* Optional. Told of new rules that may not last to the end of the step, and may read them. */
    void (*watch_rules)(void *watcher);
    void *watcher;

    /* These point into the block, and move when an object is added or the own part grows. */
    rw_board_state *state;
    rw_kind_state *kinds;
    rw_object_id *stacks; /* By cell: the youngest, and older ones through `next_here`. */
    void *own;
    rw_object *objects;
    size_t capacity;
} rw_board;

/* Sets a board up at the level's start, under the level's rule set. It must be released even if
 * this fails. */
rw_status rw_board_init(rw_board *board, const rw_level *level, rw_allocator allocator,
                        uint64_t seed);
void rw_board_release(rw_board *board);

/* Both boards must be of one level. Copying a fresh board is the fast way to start again. */
bool rw_board_copy(rw_board *board, const rw_board *source);

/* Removes every object at once, and forgets the properties. */
void rw_board_clear(rw_board *board);

/* The objects and their lists as they once were, in the board's arena. */
typedef struct rw_board_snapshot {
    rw_board_state state;
    const rw_kind_state *kinds; /* The stacks follow them. */
    const rw_object *objects;
} rw_board_snapshot;

rw_board_snapshot rw_board_take_snapshot(rw_board *board);

/* Leaves the rule set's own part, the random numbers, the outcome and the doubts as they are. */
bool rw_board_restore_snapshot(rw_board *board, const rw_board_snapshot *snapshot);

/* Makes the rule set's own part at least this large, keeping what it holds; the rest is zero. */
bool rw_board_reserve_own(rw_board *board, size_t size);

/* 0 if there is no memory, or if the board or the cell is full, which ends the level as too
 * complex. */
rw_object_id rw_board_add(rw_board *board, rw_kind_id kind, rw_board_cell cell, unsigned facing);

/* Closes the gaps that removed objects have left. Ids change; every order stays. */
void rw_board_sweep(rw_board *board);

/* The first outcome of a turn stands. */
static inline void rw_board_end(rw_board *board, rw_puzzle_outcome outcome)
{
    if (board->state->outcome == RW_PUZZLE_OPEN)
        board->state->outcome = (uint8_t)outcome;
}

static inline void rw_board_lift(rw_board *board, rw_object_id id)
{
    rw_object_id *link = &board->stacks[board->objects[id].cell];
    while (*link != id)
        link = &board->objects[*link].next_here;
    *link = board->objects[id].next_here;
}

/* A stack's order does not depend on how its objects came there, so no encoding need hold it. */
static inline void rw_board_drop(rw_board *board, rw_object_id id, rw_board_cell cell)
{
    rw_object_id *link = &board->stacks[cell];
    while (*link > id)
        link = &board->objects[*link].next_here;
    board->objects[id].cell = cell;
    board->objects[id].next_here = *link;
    *link = id;
}

static inline void rw_board_move(rw_board *board, rw_object_id id, rw_board_cell cell)
{
    rw_board_lift(board, id);
    rw_board_drop(board, id, cell);
}

static inline void rw_board_remove(rw_board *board, rw_object_id id)
{
    rw_board_lift(board, id);
    board->objects[id].cell = 0;
    board->kinds[board->objects[id].kind].count--;
    board->state->removed_count++;
}

static inline const rw_thing_kind *rw_board_kind_of(const rw_board *board, rw_object_id id)
{
    return &board->level->kinds.items[board->objects[id].kind];
}

/* The body may remove the object that it is given, but not move it. */
#define RW_EACH_HERE(id, board, cell) \
    for (rw_object_id id = (board)->stacks[cell]; id; id = (board)->objects[id].next_here)

/* In the order of creation, with those removed since the last sweep. */
#define RW_EACH_ALIKE(id, board, kind) \
    for (rw_object_id id = (board)->kinds[kind].first; id; id = (board)->objects[id].next_alike)

static inline uint32_t rw_board_stack_height(const rw_board *board, rw_board_cell cell)
{
    uint32_t height = 0;
    RW_EACH_HERE (id, board, cell)
        height++;
    return height;
}

static inline bool rw_board_holds_kind(const rw_board *board, rw_board_cell cell, rw_kind_id kind)
{
    RW_EACH_HERE (id, board, cell) {
        if (board->objects[id].kind == kind)
            return true;
    }
    return false;
}

#endif
