/* The one table that every file of Red Alert rules is read into, and where each value came from. */
#ifndef RW_FORMATS_REDALERT_TABLE_H
#define RW_FORMATS_REDALERT_TABLE_H

#include "catalog/value.h"
#include "formats/redalert/sections.h"

enum {
    RW_RA_TEXT_UNSET, /* No Name, or an Image that is the section's own name. */
    RW_RA_TEXT_NONE,  /* The word "none". */
};

/* One setting of a value. */
typedef struct rw_ra_change {
    int32_t value;
    rw_revision_cause cause;
    const char *text; /* NULL unless it was written. */
    rw_span origin;
    const struct rw_ra_change *replaced; /* NULL if that was the built-in value. */
} rw_ra_change;

typedef struct rw_ra_table {
    rw_ra_aftermath aftermath;
    rw_ra_general general;
    rw_ra_multiplayer multiplayer;
    rw_ra_recharge recharge;
    rw_ra_maximums maximums;
    rw_ra_ai ai;
    rw_ra_iq iq;
    rw_ra_powerup powerups[RW_RA_CRATE_COUNT];
    rw_ra_theme themes[RW_RA_THEME_COUNT];
    rw_ra_land lands[RW_RA_LAND_COUNT];
    rw_ra_warhead warheads[RW_RA_WARHEAD_COUNT];
    rw_ra_bullet bullets[RW_RA_BULLET_COUNT];
    rw_ra_weapon weapons[RW_RA_WEAPON_COUNT];
    rw_ra_techno technos[RW_RA_TECHNO_COUNT];
    rw_ra_country countries[RW_RA_HOUSE_COUNT];
    rw_ra_mission missions[RW_RA_MISSION_COUNT];
    rw_ra_difficulty difficulties[RW_RA_DIFFICULTY_COUNT];
    int32_t used_name_slots;
    rw_ra_flag skirmish_adds_units; /* A skirmish would turn NewUnitsEnabled on. */

    rw_arena *arena;
    const rw_source *base; /* The base rules, or NULL if none were read. */
    struct rw_ra_texts *texts;
    const rw_ra_change **changes; /* The last for each 32-bit "cell" above. */
} rw_ra_table;

/* Holds the values that the game starts with. NULL when memory runs out. */
rw_ra_table *rw_ra_table_create(rw_arena *arena);

/* A table that changes apart from this one. NULL when memory runs out. */
rw_ra_table *rw_ra_table_copy(const rw_ra_table *table);

/* `cell` is the address of a value in the table, such as &table->weapons[i].range. */
static inline size_t rw_ra_cell_index(const rw_ra_table *table, const int32_t *cell)
{
    return (size_t)((const char *)cell - (const char *)table) / sizeof *cell;
}

/* NULL while the value is the built-in one. */
static inline const rw_ra_change *rw_ra_last_change(const rw_ra_table *table, const int32_t *cell)
{
    return table->changes[rw_ra_cell_index(table, cell)];
}

/* The line that last set or reset a value; RW_NOWHERE if none did. */
static inline rw_span rw_ra_origin(const rw_ra_table *table, const int32_t *cell)
{
    const rw_ra_change *change = rw_ra_last_change(table, cell);
    return change ? change->origin : RW_NOWHERE;
}

/* A change that was not written counts only if the value differs. The game reads its files
 * several times over, so a line that comes round again takes the history back to that line. */
void rw_ra_table_set(rw_ra_table *table, int32_t *cell, rw_ra_change change);

/* Equal texts get equal numbers. `text` must live as long as the table. */
rw_ra_text rw_ra_table_intern(rw_ra_table *table, const char *text);

/* "" for RW_RA_TEXT_UNSET. */
const char *rw_ra_table_text(const rw_ra_table *table, rw_ra_text text);

/* The index in `technos` of a type that the game is known to have. */
static inline int32_t rw_ra_techno_index(const char *name)
{
    return rw_ra_find(&rw_ra_technos, name);
}

#endif
