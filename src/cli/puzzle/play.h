/* A sitting at the terminal: play.c changes it, and play_screen.c draws it. */
#ifndef RW_CLI_PUZZLE_PLAY_H
#define RW_CLI_PUZZLE_PLAY_H

#include "cli/screen.h"
#include "rulewright/solve.h"

typedef struct sitting {
    const rw_levels *levels;
    rw_diagnostics *diagnostics;
    uint64_t seed;
    char **wins; /* By level: the shortest win of this sitting, or NULL. */

    size_t level_index;
    rw_puzzle *puzzle;
    char *moves; /* Those made so far, in letters. */
    size_t move_count;

    rw_solve_result *hint; /* NULL unless one is on show. */
    size_t hint_followed;  /* How many of its moves have been made since. */
    bool is_thinking;

    bool is_chinese;
    bool is_choosing; /* The list of levels is on show. */
    size_t choice;
} sitting;

rw_status draw_sitting(const sitting *play);

/* A cell's size in columns and rows. */
typedef struct cell_size {
    int width, height;
} cell_size;

/* The largest at which the level fits without its ring of border, or else the smallest. */
cell_size choose_cell_size(const rw_level *level, screen_area room, bool is_chinese);

/* Draws as much as fits the area, keeping a player in sight. */
void draw_board(const rw_level *level, const rw_puzzle_view *view, screen_area area, cell_size size,
                bool is_chinese);

#endif
