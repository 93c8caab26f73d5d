#include "battle/scenario/placement.h"

#include "battle/units/avoidance.h"
#include "battle/units/routes.h"

#include <stdlib.h>

#define SMALLEST_PITCH (RW_FIXED_ONE / 2)

enum {
    RING_LIMIT = 256,
};

typedef struct spiral {
    rw_placement *placement;
    const rw_unit_type *type;
    const rw_ground *ground; /* NULL on the open field. */
    uint32_t region;
    uint32_t earlier_count; /* Spots of one spiral cannot overlap, so only these are tested. */
} spiral;

static bool is_free(const spiral *self, rw_point spot)
{
    const rw_unit_type *type = self->type;
    if (self->ground && (rw_ground_region(self->ground, spot) != self->region ||
                         !rw_ground_is_box_clear(self->ground, spot, spot, RW_PLANNING_MARGIN)))
        return false;
    for (uint32_t i = self->earlier_count; i > 0; i--) {
        const rw_placed *other = &self->placement->placed.items[i - 1];
        rw_fixed clearance = type->separation_radius + other->type->separation_radius;
        if (rw_distance_squared(spot, other->place) < rw_square(clearance) &&
            rw_types_collide(type, other->type))
            return false;
    }
    return rw_point_equal(spot, rw_point_confine(spot));
}

/* The spot after this one: clockwise round its ring, and then north into the next. */
static rw_point next_in_spiral(rw_point spot)
{
    int32_t ring = rw_max(abs(spot.x), abs(spot.y));
    if (spot.x == -ring)
        return (rw_point){spot.x, spot.y + 1};
    if (spot.y == ring && spot.x < ring)
        return (rw_point){spot.x + 1, spot.y};
    if (spot.x == ring && spot.y > -ring)
        return (rw_point){spot.x, spot.y - 1};
    return (rw_point){spot.x - 1, spot.y};
}

bool rw_placement_add(rw_placement *placement, rw_squad squad, rw_point center, rw_point *places)
{
    const rw_unit_type *type = &placement->rules->unit_types.items[squad.unit_type];
    spiral self = {placement, type, .earlier_count = placement->placed.count};
    if (placement->terrain) {
        self.ground = &placement->terrain->grounds[rw_gait_of(placement->rules, type)];
        center = rw_ground_footing(self.ground, center, 0);
        self.region = rw_ground_region(self.ground, center);
    }

    rw_fixed pitch = rw_max(2 * type->separation_radius, SMALLEST_PITCH);
    uint32_t count = 0;
    for (rw_point spot = {0, 0}; count < squad.count && spot.y <= RING_LIMIT;
         spot = next_in_spiral(spot)) {
        rw_point place = {center.x + spot.x * pitch, center.y + spot.y * pitch};
        if (!is_free(&self, place))
            continue;
        places[count++] = place;
        RW_PUSH(placement->arena, &placement->placed, ((rw_placed){place, type}));
    }
    return count == squad.count;
}
