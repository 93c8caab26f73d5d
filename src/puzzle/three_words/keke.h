/* The rules of the Keke AI Competition's simulator, with its two defects.
 *
 * That simulator keeps a list of all things, a list for each kind, and at most one "top" object for
 * each cell. Both lists are in the order of creation, so here each is a mark on the objects. */
#ifndef RW_PUZZLE_THREE_WORDS_KEKE_H
#define RW_PUZZLE_THREE_WORDS_KEKE_H

#include "puzzle/three_words/common.h"

enum {
    RW_KEKE_TOP = 0x04, /* Only this object of its cell blocks, is pushed or is read. */
    RW_KEKE_MOVABLE = 0x08,
    RW_KEKE_STOPPED = 0x10,
    RW_KEKE_MOVED = 0x20,              /* In this turn. */
    RW_KEKE_KINDLESS = 0x40,           /* Lost from its kind's list, so no rule applies to it. */
    RW_KEKE_UNLISTED = RW_MARK_UNSEEN, /* Lost from the list of all things. */
};

typedef struct rw_keke_list {
    rw_object_id *items;
    uint32_t count;
} rw_keke_list;

typedef struct rw_keke_workspace {
    rw_short_tables tables;
    rw_keke_list moved, firsts, seconds, sinks;
    rw_short_rule *old_rules;
} rw_keke_workspace;

/* What the rules give the object. */
static inline rw_properties rw_keke_properties(const rw_board *board, rw_object_id id)
{
    return board->objects[id].marks & RW_KEKE_KINDLESS ? 0 : rw_short_properties(board, id);
}

static inline bool rw_keke_is_holder(const rw_object *object)
{
    return object->cell && !(object->marks & RW_KEKE_KINDLESS);
}

static inline rw_object_id rw_keke_top(const rw_board *board, rw_board_cell cell)
{
    RW_EACH_HERE (id, board, cell) {
        if (board->objects[id].marks & RW_KEKE_TOP)
            return id;
    }
    return 0;
}

static inline void rw_keke_clear_top(rw_board *board, rw_board_cell cell)
{
    RW_EACH_HERE (id, board, cell)
        board->objects[id].marks &= (uint8_t)~RW_KEKE_TOP;
}

/* False only if nothing in the cell destroys anything. */
static inline bool rw_keke_may_destroy(const rw_board *board, rw_board_cell cell)
{
    rw_properties here = 0;
    RW_EACH_HERE (id, board, cell)
        here |= rw_short_properties(board, id);
    bool is_shared = board->objects[board->stacks[cell]].next_here != 0;
    return ((here & RW_IS(YOU)) && (here & (RW_IS(KILL) | RW_IS(SINK)))) ||
           ((here & RW_IS(SINK)) && is_shared) || ((here & RW_IS(HOT)) && (here & RW_IS(MELT)));
}

/* Reads the rules `times` over, transforming and refreshing after each. */
void rw_keke_parse(rw_board *board, uint32_t times);

/* Works out again which things are solid, and which object tops each cell. */
void rw_keke_refresh(rw_board *board);

void rw_keke_destroy(rw_board *board);

#endif
