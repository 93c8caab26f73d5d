#include "report/puzzle_shapes.h"

#include "base/text.h"

#define SQUARE "M-16-16h32v32h-32z"
#define DISC "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0z"

static const rw_puzzle_shape shapes[] = {
    {" baba keke me girl boy fofo jiji it robot bird crab bug bat ghost ", DISC, "M4-4h3M4 4h3",
     .turns = true},
    {" wall brick cliff ", SQUARE, "M-16-8h32M-16 8h32M0-8v16M-10-16v8M10 8v8"},
    {" hedge fence ", "M-15-15h30v30h-30z", "M-8-10v20M0-10v20M8-10v20"},
    {" water river goop bog lava ", SQUARE, "M-12-5q4-5 8 0t8 0t8 0M-12 7q4-5 8 0t8 0t8 0", true},
    {" ice ", SQUARE, "M-9 3l12-12M-2 9l11-11", true},
    {" tile floor ", "M-14-14h28v28h-28z", "", true},
    {" belt ", "M-15-13h30v26h-30z", "M-9-8l7 8l-7 8M2-8l7 8l-7 8", true, true},
    {" grass reed algae foliage ", "M-11 9l2-13l4 10l5-16l4 16l5-10l2 13z", "", true},
    {" rock rubble ", "M-13 10l2-13l8-8l11 2l5 9v10z", "M-3-3l5 1"},
    {" ball orb bubble ", DISC, "M-6-2a7 7 0 0 1 5-5"},
    {" box ", "M-12-12h24v24h-24z", "M-8-8l16 16M8-8l-16 16"},
    {" flag ", "M-9 14v-28l21 7l-17 7v14z", ""},
    {" star ", "M0-14l4 9l10 1l-8 7l3 10l-9-6l-9 6l3-10l-8-7l10-1z", ""},
    {" love ", "M0 13l-11-12a7 7 0 0 1 11-8a7 7 0 0 1 11 8z", ""},
    {" key ", "M-1-2h15v9h-4v-5h-11a7 7 0 1 1 0-4z", "M-8 0h1"},
    {" door ", "M-11 15v-18a11 11 0 0 1 22 0v18z", "M5 2v4"},
    {" skull ", "M-7 13v-6a12 12 0 1 1 14 0v6z", "M-5-4v3M5-4v3M-2 9v4M2 9v4"},
    {" fire ", "M0-15q12 12 11 19a11 10 0 0 1-22 0q0-5 4-10l3 4z", "M0 4v5"},
    {" tree ", "M0-15l12 23h-9v7h-6v-7h-9z", ""},
    {" flower rose ", "M-5-5a5 6 0 1 1 10 0a6 5 0 1 1 0 10a5 6 0 1 1-10 0a6 5 0 1 1 0-10z",
     "M0 0h.1"},
    {" cloud ", "M-8 9a6 6 0 0 1-1-12a9 9 0 0 1 17 0a6 6 0 0 1 0 12z", ""},
    {" moon ", "M5-13a13 13 0 1 0 7 19a12 12 0 0 1-7-19z", ""},
    {" pillar ", "M-10-14h20v5h-3v18h3v5h-20v-5h3v-18h-3z", "M0-7v14"},
};

const rw_puzzle_shape *rw_shape_of(const char *name)
{
    for (size_t i = 0; i < RW_COUNT_OF(shapes); i++) {
        for (const char *space = shapes[i].names; space; space = strchr(space + 1, ' ')) {
            const char *after = rw_text_after(space + 1, name);
            if (after && *after == ' ')
                return &shapes[i];
        }
    }
    return NULL;
}
