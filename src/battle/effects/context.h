/* Roles in an effect tree, now and as they were at its remembered ancestors. */
#ifndef RW_BATTLE_EFFECTS_CONTEXT_H
#define RW_BATTLE_EFFECTS_CONTEXT_H

#include "battle/units/units.h"

typedef struct rw_place {
    uint32_t unit; /* 0 for a bare point. */
    rw_point point;
} rw_place;

/* A role without a unit is at the target's point. The caster and the origin always have one. */
static inline rw_point rw_context_point(const rw_world *world, const rw_context *context, int role)
{
    uint32_t unit = context->units[role];
    return unit ? world->at.positions[unit] : context->point;
}

rw_place rw_ancestor_place(const rw_world *world, const rw_context *context, rw_which which);

static inline rw_place rw_context_place(const rw_world *world, const rw_context *context,
                                        rw_which which)
{
    if (which.ancestor)
        return rw_ancestor_place(world, context, which);
    uint32_t unit = context->units[which.role & RW_ROLE_MASK];
    if (which.role & RW_ROLE_OUTER)
        unit = rw_unit_outer(world, unit);
    bool is_unit = !(which.role & (RW_ROLE_POINT | RW_ROLE_NONE));
    return (rw_place){is_unit ? unit : 0, unit ? world->at.positions[unit] : context->point};
}

static inline uint32_t rw_context_unit(const rw_world *world, const rw_context *context,
                                       rw_which which)
{
    return rw_context_place(world, context, which).unit;
}

/* The side of the player in a role: that of its unit, or the caster's if it has none. */
uint32_t rw_context_side(const rw_world *world, const rw_context *context, rw_which which);

/* The same context with another target. */
static inline rw_context rw_context_aimed_at(const rw_context *context, rw_place target)
{
    rw_context aimed = *context;
    aimed.units[RW_ROLE_TARGET] = target.unit;
    aimed.point = target.point;
    return aimed;
}

/* A context that outlives the call that made it must be retained, and released in the end. */
void rw_context_retain(rw_world *world, const rw_context *context);
void rw_context_release(rw_world *world, const rw_context *context);

/* Remembers the roles at `effect`. The caller releases the frame, which is 0 on failure. */
uint32_t rw_frame_create(rw_world *world, uint32_t effect, const rw_context *context);
void rw_frame_free(rw_world *world, uint32_t frame);

/* The same for the start of a tree. It is 0 if the rules have no use for one. */
static inline uint32_t rw_frame_create_root(rw_world *world, const rw_context *context)
{
    const rw_rules *rules = world->rules;
    bool is_needed =
        rules->has_memory ||
        (rules->tests_marks && rw_marker_exists(rules->armaments.items[context->armament].marker));
    return is_needed ? rw_frame_create(world, 0, context) : 0;
}

/* The unit whose time scale one of a tree's clocks goes by, or 0. */
static inline uint32_t rw_context_timekeeper(const rw_context *context, int32_t clock)
{
    if (clock == RW_CLOCK_GLOBAL)
        return 0;
    return context->units[clock == RW_CLOCK_CASTER ? RW_ROLE_CASTER : RW_ROLE_TARGET];
}

/* How long a wait lasts by one of those clocks. */
static inline rw_time rw_context_time(const rw_world *world, const rw_context *context,
                                      int32_t clock, rw_time length)
{
    return rw_unit_time(world, rw_context_timekeeper(context, clock), length);
}

static inline void rw_frame_release(rw_world *world, uint32_t frame)
{
    if (frame && --world->at.frames[frame].references == 0)
        rw_frame_free(world, frame);
}

#endif
