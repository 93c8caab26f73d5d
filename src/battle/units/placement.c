#include "battle/units/placement.h"

#include "battle/units/avoidance.h"
#include "battle/units/routes.h"

enum {
    PLACES_TRIED = 96,
    /* Units looked at in one tick. Past this, a crowd that arrives at once sorts itself out. */
    WORK_LIMIT = 4 * 1000 * 1000,
};

static bool is_clear(const rw_world *world, uint32_t slot, rw_point place)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    RW_EACH (const uint32_t, other, world->nearby) {
        rw_fixed contact = type->radius + world->at.radii[*other];
        if (*other != slot && rw_unit_obstructs(world, *other, type) &&
            rw_distance_squared(place, world->at.positions[*other]) < rw_square(contact))
            return false;
    }
    return true;
}

/* A sunflower spiral, which covers the ground around a place evenly. */
static rw_point spiral_offset(rw_point *direction, int32_t index, rw_fixed radius)
{
    static const rw_point golden_turn = {-3020, 2767};
    rw_point offset = rw_point_scale(*direction, rw_root(rw_square(radius) * index));
    rw_point turned = rw_rotate(*direction, golden_turn);
    *direction = rw_direction(turned, rw_length(turned), *direction);
    return offset;
}

rw_point rw_unit_find_room(rw_world *world, uint32_t slot, rw_point wanted)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    wanted = rw_point_confine(wanted);
    if (world->def.terrain)
        wanted = rw_unit_footing(world, slot, wanted);
    if (type->separates_only || type->radius == 0 || world->placing_work > WORK_LIMIT)
        return wanted;

    rw_fixed reach = rw_root(rw_square(type->radius) * PLACES_TRIED) + type->radius;
    world->nearby.count = 0;
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++)
        rw_roster_gather(world, side, wanted, reach);
    world->placing_work +=
        rw_pool_count(world, RW_POOL_UNITS) + (uint64_t)world->nearby.count * PLACES_TRIED;

    rw_point direction = world->at.units[slot].facing;
    for (int32_t i = 0; i < PLACES_TRIED; i++) {
        rw_point place =
            rw_point_confine(rw_point_add(wanted, spiral_offset(&direction, i, type->radius)));
        bool has_footing =
            !world->def.terrain || rw_point_equal(rw_unit_footing(world, slot, place), place);
        if (has_footing && is_clear(world, slot, place))
            return place;
    }
    return wanted;
}
