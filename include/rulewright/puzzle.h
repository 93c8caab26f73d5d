/* Puzzles whose rules lie on the board as words: loading levels, and playing them. */
#ifndef RULEWRIGHT_PUZZLE_H
#define RULEWRIGHT_PUZZLE_H

#include "rulewright/diagnostics.h"
#include "rulewright/game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rw_puzzle_rules {
    RW_PUZZLE_RULES_OF_FILE, /* Whichever the level's file asks for. */
    RW_PUZZLE_RULES_BABA,
    RW_PUZZLE_RULES_KEKE,
    RW_PUZZLE_RULES_CLASSIC,
} rw_puzzle_rules;

/* "baba", "keke" or "classic". */
const char *rw_puzzle_rules_name(rw_puzzle_rules rules);
bool rw_puzzle_rules_parse(const char *name, rw_puzzle_rules *out);

/* An input, and the action of the same number. The first four are also facings. */
typedef enum rw_move {
    RW_MOVE_RIGHT,
    RW_MOVE_UP,
    RW_MOVE_LEFT,
    RW_MOVE_DOWN,
    RW_MOVE_WAIT,
} rw_move;

#define RW_MOVE_COUNT 5
#define RW_MOVE_LETTERS "RULDW"

/* Takes a letter of RW_MOVE_LETTERS, or S for a wait, in either case. */
bool rw_move_parse(char letter, rw_move *out);

/* Any outcome but the first ends the level. */
typedef enum rw_puzzle_outcome {
    RW_PUZZLE_OPEN,
    RW_PUZZLE_WIN,
    RW_PUZZLE_END,         /* YOU touched END. */
    RW_PUZZLE_DONE,        /* ALL IS DONE. */
    RW_PUZZLE_TRANSFORMED, /* LEVEL became something else. */
    RW_PUZZLE_DESTROYED,   /* LEVEL sank, melted or the like. */
    RW_PUZZLE_INFINITE_LOOP,
    RW_PUZZLE_TOO_COMPLEX,
} rw_puzzle_outcome;

/* Such as "win" or "infinite-loop". */
const char *rw_puzzle_outcome_name(rw_puzzle_outcome outcome);

/* Levels are constant, and may be shared between threads. */
typedef struct rw_levels rw_levels;
typedef struct rw_level rw_level;

typedef struct rw_levels_def {
    rw_allocator allocator;
    const char *const *paths; /* Files, folders and "@puzzles". */
    size_t path_count;
    rw_puzzle_rules rules;
    const char *text; /* Optional: further levels, as a file would hold them. */
} rw_levels_def;

/* On failure, *out is NULL and the diagnostics say why. */
rw_status rw_levels_load(const rw_levels_def *def, rw_diagnostics *diagnostics, rw_levels **out);
void rw_levels_destroy(rw_levels *levels);

/* There is always at least one. `index` is below the count. A level lives as long as its list. */
size_t rw_levels_count(const rw_levels *levels);
const rw_level *rw_levels_at(const rw_levels *levels, size_t index);

/* The level with this id, or else this display name in any letter case. A `wanted` of NULL asks
 * for the only level. Unless exactly one fits, reports that and returns NULL. */
const rw_level *rw_levels_find(const rw_levels *levels, const char *wanted,
                               rw_diagnostics *diagnostics);

/* Strings are empty rather than NULL. */
typedef struct rw_level_info {
    const char *id, *name, *author;
    const char *note; /* A line for the player. */
    const char *file;
    uint32_t line;
    rw_puzzle_rules rules;
    uint32_t width, height;       /* With the border. */
    const char *const *solutions; /* As stored with the level, in the letters RULDW. */
    size_t solution_count;
    size_t kind_count;
} rw_level_info;

rw_level_info rw_level_describe(const rw_level *level);

/* Whether nothing can enter the cell. The outermost ring always is border. */
bool rw_level_is_border(const rw_level *level, uint32_t x, uint32_t y);

typedef enum rw_word_role {
    RW_ROLE_THING, /* Not a word. */
    RW_ROLE_NOUN,
    RW_ROLE_VERB,
    RW_ROLE_PROPERTY,
    RW_ROLE_PREFIX, /* A condition before the subject, such as LONELY. */
    RW_ROLE_INFIX,  /* A condition after it, such as ON. */
    RW_ROLE_NOT,
    RW_ROLE_AND,
    RW_ROLE_LETTER,
} rw_word_role;

/* A kind of object that a level holds or can come to hold. It lives as long as the level. */
typedef struct rw_piece_kind {
    const char *name;     /* "baba", or "text_baba" for the word. */
    const char *spelling; /* "baba" for both. */
    const char *chinese;  /* One wide character, or empty. */
    const char *symbol;   /* For a thing: two narrow characters that picture it. */
    uint32_t color;       /* 0xRRGGBB, for a dark ground. */
    rw_word_role role;
    uint32_t index; /* Below `kind_count`: its plane in an observation. */
} rw_piece_kind;

/* `index` is below the level's `kind_count`. */
const rw_piece_kind *rw_level_kind(const rw_level *level, size_t index);

/* A level in play. It belongs to one thread at a time. */
typedef struct rw_puzzle rw_puzzle;

typedef struct rw_puzzle_def {
    rw_allocator allocator;
    uint64_t seed;
    bool keeps_history;  /* Allows rw_puzzle_undo, at a few bytes a move. */
    uint32_t step_limit; /* As a game, it is a draw after this many steps. 0: never. */
} rw_puzzle_def;

/* `level` must outlive the puzzle. On failure, *out is NULL. */
rw_status rw_puzzle_create(const rw_level *level, const rw_puzzle_def *def, rw_puzzle **out);
void rw_puzzle_destroy(rw_puzzle *puzzle);

const rw_level *rw_puzzle_level(const rw_puzzle *puzzle);

/* The same puzzle as a game for one agent, whose actions are the moves. An observation is planes of
 * `height` rows of `width` zeros and ones: a plane for each of the level's kinds, then one for the
 * border, and then one for each facing. */
rw_game *rw_puzzle_game(rw_puzzle *puzzle);

/* The way back, for a clone too. NULL for another kind of game. */
rw_puzzle *rw_puzzle_of_game(rw_game *game);

/* Does nothing once the level has ended. Unlike rw_game_step, it goes on past `step_limit`. */
rw_status rw_puzzle_step(rw_puzzle *puzzle, rw_move move);

/* Takes back the last step. RW_ERROR_ARGUMENT if the history holds none. */
rw_status rw_puzzle_undo(rw_puzzle *puzzle);
rw_status rw_puzzle_restart(rw_puzzle *puzzle);

typedef struct rw_puzzle_status {
    rw_puzzle_outcome outcome;
    uint32_t steps;
    bool is_stuck;             /* Nothing is YOU, and nothing will change by itself. */
    bool used_chance;          /* The real game may have drawn otherwise. */
    const char *inferred_word; /* A word that was in a rule and whose meaning is only inferred. */
    const char *missing_word;  /* One that was in a rule and is not simulated. Both may be NULL. */
} rw_puzzle_status;

rw_puzzle_status rw_puzzle_describe(const rw_puzzle *puzzle);

typedef struct rw_piece {
    const rw_piece_kind *kind;
    uint32_t x, y;
    rw_move facing;
    uint32_t serial; /* Stays with the object from step to step. */
    bool is_lit;     /* A word of an active rule. */
    bool is_you;     /* YOU, or YOU2 while nothing is YOU. */
} rw_piece;

typedef struct rw_puzzle_rule {
    const char *text; /* Such as "baba on grass is not you". */
    const rw_piece_kind *const *words;
    size_t word_count;
} rw_puzzle_rule;

typedef struct rw_puzzle_view {
    /* By row, then column, then from the bottom up: what moves lies above what does not. */
    const rw_piece *pieces;
    size_t piece_count;
    const rw_puzzle_rule *rules; /* Each once, in alphabetical order. */
    size_t rule_count;
    const char *level_became; /* With RW_PUZZLE_TRANSFORMED, such as "baba+flag"; or empty. */
} rw_puzzle_view;

/* The view is valid until the next look. */
rw_status rw_puzzle_look(rw_puzzle *puzzle, rw_puzzle_view *out);

#ifdef __cplusplus
}
#endif

#endif
