/* Maps in which one ASCII character stands for each cell, inside a ring of border. */
#ifndef RW_FORMATS_LEVELS_GRID_H
#define RW_FORMATS_LEVELS_GRID_H

#include "puzzle/level.h"

#define RW_ALPHABET_SIZE 128

typedef struct rw_alphabet {
    const char *const *names; /* By character: the name of a kind, or NULL. */
    const char *border, *nothing;
} rw_alphabet;

typedef struct rw_grid_row {
    const char *text;
    rw_span span;
} rw_grid_row;

typedef RW_VECTOR(rw_grid_row) rw_grid_rows;

/* Begins a level and places its objects row by row, or reports the first fault. */
bool rw_read_grid(rw_level_builder *builder, rw_puzzle_rules rules, const rw_alphabet *alphabet,
                  rw_grid_rows rows);

#endif
