/* A level: its kinds of object and where each object starts. Readers build it; then it is
 * constant. */
#ifndef RW_PUZZLE_LEVEL_H
#define RW_PUZZLE_LEVEL_H

#include "base/diagnostics.h"
#include "puzzle/vocabulary.h"

#define RW_LEVEL_MAX_SIDE 128
#define RW_LEVEL_MAX_KINDS 255
#define RW_LEVEL_MAX_OBJECTS 30000

/* In one cell, where each object has to be set against each other. */
#define RW_LEVEL_MAX_STACK 1000

/* What the name of every word starts with. */
#define RW_WORD_PREFIX "text_"

/* The moves before the wait are the facings, anticlockwise from the right. */
enum {
    RW_FACING_COUNT = RW_MOVE_WAIT,
    RW_NO_FACING = RW_FACING_COUNT,
};

/* Such as "left"; they name the facings too. */
extern const char *const rw_move_names[RW_MOVE_COUNT];

/* y * width + x. Cell 0 is border, so it also stands for nowhere. */
typedef uint16_t rw_board_cell;

/* An index into the level's kinds. 0 is none. */
typedef uint8_t rw_kind_id;

/* Things and their nouns come in pairs, even where only one of the two is on the board. */
typedef struct rw_thing_kind {
    rw_piece_kind piece;
    rw_known_word word; /* A thing has its noun's. */
    rw_kind_id partner; /* A noun's thing, or a thing's noun. */
    bool is_inferred;
} rw_thing_kind;

typedef struct rw_placed_thing {
    rw_board_cell cell;
    rw_kind_id kind;
    uint8_t facing;
} rw_placed_thing;

struct rw_level {
    const char *id, *name, *author, *note;
    rw_span span; /* Its source has a path but no text. */
    rw_puzzle_rules rules;
    bool is_map; /* Of a world, or a puzzle with the paths or level icons of one. */
    RW_VECTOR(const char *) solutions;

    uint32_t width, height, cell_count;
    int32_t offsets[RW_FACING_COUNT]; /* From a cell to its neighbour. */
    bool *is_border;                  /* By cell. */
    RW_VECTOR(rw_thing_kind) kinds;
    RW_VECTOR(rw_placed_thing) placements; /* In the order of creation. */
};

struct rw_levels {
    rw_arena arena;
    RW_VECTOR(rw_level *) list;
};

static inline bool rw_kind_is_word(const rw_thing_kind *kind)
{
    return kind->piece.role != RW_ROLE_THING;
}

static inline rw_board_cell rw_level_cell(const rw_level *level, uint32_t x, uint32_t y)
{
    return (rw_board_cell)(y * level->width + x);
}

/* `cell` must not be on the outermost ring. */
static inline rw_board_cell rw_level_next(const rw_level *level, rw_board_cell cell,
                                          unsigned facing)
{
    return (rw_board_cell)(cell + level->offsets[facing]);
}

static inline unsigned rw_facing_reversed(unsigned facing)
{
    return facing ^ 2;
}

/* The kind with this name, such as "text_is", or 0. */
rw_kind_id rw_level_find_kind(const rw_level *level, const char *name);

/* Whether the letters among the level's kinds include every one of `spelling`. */
bool rw_level_can_spell(const rw_level *level, const char *spelling);

/* The length of the start of `text` that is all moves, spaces and dashes. The Z or X with which a
 * published solution leaves its level may come last. */
size_t rw_moves_span(const char *text);
void rw_report_unknown_move(rw_diagnostics *diagnostics, rw_span span, size_t index);

/* Whether `moves` is all moves. If not, reports that as a fault in the option of this name. */
bool rw_moves_check(const char *moves, const char *option, rw_diagnostics *diagnostics);

/* Takes the next move off *letters, passing over all else. False at their end. */
bool rw_moves_next(const char **letters, rw_move *move);

/* Adds one level to a list. A reader sets `span` as it goes, so that a passed limit is reported in
 * its place. After a failure the functions below do nothing, and return 0. */
typedef struct rw_level_builder {
    rw_levels *levels;
    rw_diagnostics *diagnostics;
    rw_span span;
    rw_level *level; /* The reader sets its id and names, as text in the list's arena. */
    bool failed;

    uint16_t *stack_heights; /* By cell of this level. */
    size_t bytes_taken;      /* Roughly, by all levels so far. */
} rw_level_builder;

/* Starts a level whose size includes the outermost ring, which is border. */
bool rw_level_begin(rw_level_builder *builder, rw_puzzle_rules rules, uint32_t width,
                    uint32_t height);

/* Finds or adds the kind with a name such as "baba" or "text_you". A word that the vocabulary does
 * not list is a noun. */
rw_kind_id rw_level_add_kind(rw_level_builder *builder, const char *name);

/* The same for a word whose role the file states. */
rw_kind_id rw_level_add_word(rw_level_builder *builder, const char *spelling, rw_word_role role);

/* The same for a thing, whatever its name. */
rw_kind_id rw_level_add_thing(rw_level_builder *builder, const char *name);

/* The cell must not be border, nor the facing RW_MOVE_WAIT. */
void rw_level_place(rw_level_builder *builder, rw_kind_id kind, uint32_t x, uint32_t y,
                    rw_move facing);

/* Stores the moves, or reports a character that is none. */
void rw_level_add_solution(rw_level_builder *builder, const char *moves);

/* Adds the level to the list unless something has failed. */
bool rw_level_end(rw_level_builder *builder);

#endif
