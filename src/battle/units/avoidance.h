/* Collision. A stride goes round units that stand, or are about to, and gives way to those that
 * walk. Nobody is ever shoved, so a firing line holds and latecomers spread along it. */
#ifndef RW_BATTLE_UNITS_AVOIDANCE_H
#define RW_BATTLE_UNITS_AVOIDANCE_H

#include "battle/units/units.h"

static inline bool rw_types_collide(const rw_unit_type *first, const rw_unit_type *second)
{
    return first->collisions & second->collisions &&
           first->separates_only == second->separates_only;
}

/* Whether a unit is in the way of one of this type. */
static inline bool rw_unit_obstructs(const rw_world *world, uint32_t slot, const rw_unit_type *type)
{
    rw_traits bodiless = RW_IS(INTANGIBLE) | RW_IS(DEAD) | RW_IS(MISSILE);
    return !(world->at.traits[slot] & bodiless) &&
           rw_types_collide(type, rw_unit_type_of(world, slot));
}

typedef struct rw_stride {
    rw_point direction;
    rw_fixed pace;
    int32_t ticks;
    rw_point goal;
    bool is_near_wall; /* The terrain may be in its way. */
    bool is_last;      /* The unit means to stand still after it. */
} rw_stride;

/* Bends the stride to keep clear of everyone but `pursued`. False if the unit must wait. */
bool rw_stride_avoid(rw_world *world, uint32_t slot, uint32_t pursued, rw_stride *stride);

/* Whether someone stood in the way of its last stride. */
bool rw_unit_was_turned_aside(const rw_unit *unit);

/* Whether a walker is too far inside standing allies to stop where it is, and the move that would
 * take it clear. */
bool rw_unit_is_crowded(rw_world *world, uint32_t slot, rw_point *way_out);

/* Whether the unit touches one that stands on its goal, or that has got as near to it as it can. */
bool rw_unit_has_joined_crowd(rw_world *world, uint32_t slot);

#endif
