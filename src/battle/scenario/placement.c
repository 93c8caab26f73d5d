#include "battle/scenario/placement.h"

#include "battle/units/avoidance.h"
#include "battle/units/routes.h"

#define OVERLAP (RW_FIXED_ONE / 16)
#define SMALLEST_SPACING (RW_FIXED_ONE / 2)

enum {
    SPOTS_PER_SPACING = 5, /* Finer than a unit, so that small ones pack round large ones. */
    RADIUS_LIMIT = 400,    /* In spots. */
};

typedef struct spot_search {
    rw_placement *placement;
    const rw_unit_type *type;
    const rw_ground *ground; /* NULL on the open field. */
    uint32_t region;
    rw_point center;
    rw_fixed pitch;
    int32_t circle; /* The square of its radius, in spots. */
    rw_point *places;
    uint32_t count, wanted;
} spot_search;

static bool is_free(const spot_search *self, rw_point spot)
{
    const rw_unit_type *type = self->type;
    if (self->ground && (rw_ground_region(self->ground, spot) != self->region ||
                         !rw_ground_is_box_clear(self->ground, spot, spot, RW_PLANNING_MARGIN)))
        return false;
    for (uint32_t i = self->placement->placed.count; i > 0; i--) {
        const rw_placed *other = &self->placement->placed.items[i - 1];
        rw_fixed clearance = type->separation_radius + other->type->separation_radius - OVERLAP;
        if (rw_distance_squared(spot, other->place) < rw_square(clearance) &&
            rw_types_collide(type, other->type))
            return false;
    }
    return rw_point_equal(spot, rw_point_confine(spot));
}

static void try_spot(spot_search *self, rw_point spot)
{
    rw_point place = {self->center.x + spot.x * self->pitch, self->center.y + spot.y * self->pitch};
    if (self->count < self->wanted && is_free(self, place)) {
        self->places[self->count++] = place;
        rw_placed placed = {place, self->type, self->center, self->circle};
        RW_PUSH(self->placement->arena, &self->placement->placed, placed);
    }
}

/* The lattice's spots at one distance, a quarter turn clockwise at a time from the north. */
static void try_circle(spot_search *self)
{
    int32_t squared = self->circle;
    for (int32_t x = 0; x * x < squared; x++) {
        int32_t y = rw_root(squared - x * x);
        if (x * x + y * y != squared)
            continue;
        const rw_point spots[] = {{x, y}, {y, -x}, {-x, -y}, {-y, x}};
        for (size_t i = 0; i < RW_COUNT_OF(spots); i++)
            try_spot(self, spots[i]);
    }
}

/* What was full for one squad is full for the next of its kind. */
static int32_t first_open_circle(const spot_search *self)
{
    int32_t circle = 1;
    RW_EACH (const rw_placed, other, self->placement->placed) {
        if (other->type == self->type && rw_point_equal(other->center, self->center))
            circle = rw_max(circle, other->circle);
    }
    return circle;
}

bool rw_placement_add(rw_placement *placement, rw_squad squad, rw_point center, rw_point *places)
{
    const rw_unit_type *type = &placement->rules->unit_types.items[squad.unit_type];
    rw_fixed spacing = rw_max(2 * type->separation_radius - OVERLAP, SMALLEST_SPACING);
    spot_search self = {
        .placement = placement,
        .type = type,
        .center = center,
        .pitch = (spacing + SPOTS_PER_SPACING - 1) / SPOTS_PER_SPACING,
        .places = places,
        .wanted = squad.count,
    };
    self.pitch *= placement->is_turned ? -1 : 1;
    if (placement->terrain) {
        self.ground = &placement->terrain->grounds[type->gait];
        self.center = rw_ground_footing(self.ground, center, 0);
        self.region = rw_ground_region(self.ground, self.center);
    }

    try_spot(&self, (rw_point){0, 0});
    for (self.circle = first_open_circle(&self);
         self.count < self.wanted && self.circle <= RADIUS_LIMIT * RADIUS_LIMIT; self.circle++)
        try_circle(&self);
    return self.count == self.wanted;
}
