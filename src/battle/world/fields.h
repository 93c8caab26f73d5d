/* The state's description, from which hashing, saving, loading and comparing follow. */
#ifndef RW_BATTLE_WORLD_FIELDS_H
#define RW_BATTLE_WORLD_FIELDS_H

#include "battle/world/world.h"

/* How many records of a column one slot has. */
typedef enum rw_column_depth {
    RW_ONE_PER_SLOT,
    RW_ONE_PER_MOUNT,
    RW_ONE_PER_VITAL,
} rw_column_depth;

typedef struct rw_column_fields {
    size_t pointer_offset; /* In rw_columns. */
    rw_pool_id pool;
    rw_column_depth depth;
    rw_state_record record; /* Its entity is the pool's name, which is filled in on the way. */
} rw_column_fields;

typedef struct rw_block_fields {
    rw_state_record header;
    const char *pool_names[RW_POOL_COUNT];
    const rw_column_fields *columns; /* Beside each pool's links and wakes. */
    size_t column_count;
} rw_block_fields;

extern const rw_block_fields rw_battle_fields;

/* The members of rw_game_type that walk the description; a game that holds a world calls them from
 * its own. */
void rw_world_visit(rw_world *world, rw_state_visitor *visitor);
rw_status rw_world_finish_loading(rw_world *world);

/* Brings working memory into line with a block that has been replaced. */
void rw_world_follow_block(rw_world *world);

#endif
