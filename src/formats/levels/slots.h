/* The .ld file of a Baba Is You level: its name, and what its tiles stand for. */
#ifndef RW_FORMATS_LEVELS_SLOTS_H
#define RW_FORMATS_LEVELS_SLOTS_H

#include "puzzle/level.h"

#define RW_OBJECT_SLOT_COUNT 156

typedef struct rw_object_slot {
    const char *name;  /* NULL if the slot is blank. */
    rw_word_role role; /* Counts only if the name is a word's. */
} rw_object_slot;

typedef struct rw_level_details {
    const char *name, *author, *subtitle;
    bool is_map;
    rw_object_slot slots[RW_OBJECT_SLOT_COUNT];
} rw_level_details;

/* False after reporting what is wrong. The strings live in `arena`. */
bool rw_level_details_read(rw_level_details *details, const rw_source *source, rw_arena *arena,
                           rw_diagnostics *diagnostics);

/* NULL for a tile that the game does not have. */
const rw_object_slot *rw_slot_of_tile(const rw_level_details *details, uint32_t tile);

#endif
