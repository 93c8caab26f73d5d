/* The levels of the console game Push2Win: one character for each cell. */
#include "formats/levels/grid.h"
#include "formats/levels/lines.h"
#include "formats/levels/readers.h"

static const char *const names[RW_ALPHABET_SIZE] = {
    ['2'] = "tile",      ['3'] = "wall",       ['4'] = "star",       ['5'] = "grass",
    ['6'] = "river",     ['7'] = "fire",       ['8'] = "ball",       ['9'] = "ice",
    ['A'] = "girl",      ['B'] = "boy",        ['a'] = "text_empty", ['d'] = "text_wall",
    ['e'] = "text_star", ['f'] = "text_grass", ['g'] = "text_river", ['h'] = "text_fire",
    ['i'] = "text_ball", ['j'] = "text_ice",   ['r'] = "text_girl",  ['s'] = "text_boy",
    ['t'] = "text_is",   ['u'] = "text_stop",  ['v'] = "text_push",  ['w'] = "text_you",
    ['x'] = "text_win",  ['y'] = "text_kill",  ['z'] = "text_ai",
};

static const rw_alphabet alphabet = {names, .border = "*1", .nothing = "0"};

void rw_read_push2win_level(rw_level_builder *builder, const rw_source *source, rw_arena *scratch)
{
    rw_grid_rows rows = {0};
    for (rw_line line = {.span = {source}}; rw_line_next(&line, scratch);)
        (void)RW_PUSH(scratch, &rows, ((rw_grid_row){line.text, line.span}));
    if (rw_read_grid(builder, RW_PUZZLE_RULES_CLASSIC, &alphabet, rows))
        rw_level_end(builder);
}
