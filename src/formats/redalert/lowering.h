/* Restating Red Alert's table in the battle model. */
#ifndef RW_FORMATS_REDALERT_LOWERING_H
#define RW_FORMATS_REDALERT_LOWERING_H

#include "base/join.h"
#include "battle/schema/schema.h"
#include "catalog/draft.h"
#include "formats/redalert/redalert.h"

/* The same weapon behaves differently in these hands. */
typedef enum rw_ra_wielder {
    RW_RA_WIELDER_ANY,
    RW_RA_WIELDER_VESSEL,
    RW_RA_WIELDER_DOG,
    RW_RA_WIELDER_COUNT,
} rw_ra_wielder;

typedef struct rw_ra_lowering {
    const rw_ra_table *table;
    rw_entries *model;
    rw_arena *arena;
    const char *weapon_ids[RW_RA_WEAPON_COUNT][RW_RA_WIELDER_COUNT];
} rw_ra_lowering;

/* The model's 4096ths, from the game's 256ths of a cell or of one. */
static inline int64_t rw_ra_from_256ths(int64_t value)
{
    return value * (RW_FIXED_ONE / RW_RA_ONE);
}

static inline int64_t rw_ra_from_whole(int64_t value)
{
    return value * RW_FIXED_ONE;
}

/* In seconds. */
static inline int64_t rw_ra_from_ticks(int64_t ticks)
{
    return rw_divide_rounded(rw_ra_from_whole(ticks > 0 ? ticks : 0), RW_RA_TICKS_PER_SECOND);
}

/* Cells a second, from leptons a tick. */
static inline int64_t rw_ra_from_speed(int64_t leptons)
{
    return rw_ra_from_256ths(leptons * RW_RA_TICKS_PER_SECOND);
}

/* Degrees a second, from 256ths of a turn a tick. */
static inline int64_t rw_ra_from_turn(int32_t rate)
{
    return rw_ra_from_speed((int64_t)rw_clamp(rate, 0, 128) * 360);
}

/* A path for a draft, such as "offsets[3].left". */
static inline const char *rw_ra_item_path(const rw_ra_lowering *lowering, const char *list,
                                          uint32_t index, const char *rest)
{
    return RW_JOIN(lowering->arena, list, "[", rw_decimal_text(lowering->arena, index, 0), "]",
                   rest);
}

/* Starts an entry whose place in the files is that of `cell`. */
rw_draft rw_ra_draft(rw_ra_lowering *lowering, const rw_kind *kind, const char *type_name,
                     const char *id, const int32_t *cell);

/* Starts an entry that belongs to the draft `owner`, and links it there at `path`. */
rw_draft rw_ra_draft_part(rw_ra_lowering *lowering, rw_draft *owner, const char *path,
                          const rw_kind *kind, const char *type_name);

/* The same draft, writing with the line of `cell` as its origin if there is one. */
rw_draft rw_ra_draft_from(const rw_ra_lowering *lowering, rw_draft draft, const int32_t *cell);

/* Writes a value that comes from `cell`, with that cell's line as its origin. */
void rw_ra_put(const rw_ra_lowering *lowering, rw_draft *draft, const char *path, int64_t value,
               const int32_t *cell);

void rw_ra_lower_warheads(rw_ra_lowering *lowering);
void rw_ra_lower_bullets(rw_ra_lowering *lowering);

/* The id of the weapon as this wielder uses it, lowering it if need be. NULL if it does nothing. */
const char *rw_ra_lower_weapon(rw_ra_lowering *lowering, rw_ra_index index, rw_ra_wielder wielder);

/* The behaviours that many types share, and their ids. */
void rw_ra_lower_behaviors(rw_ra_lowering *lowering);

#define RW_RA_FEAR "Fear"
#define RW_RA_PANIC "Panic"
#define RW_RA_SELF_HEALING "SelfHealing"
#define RW_RA_SENSORS "Sensors"
#define RW_RA_UNCLOAKED "Uncloaked"

/* Gives a unit the behaviour of `Explodes=yes`. */
void rw_ra_lower_explosion(rw_ra_lowering *lowering, rw_draft *unit, const rw_ra_techno *techno);

void rw_ra_lower_techno(rw_ra_lowering *lowering, int32_t index);

#endif
