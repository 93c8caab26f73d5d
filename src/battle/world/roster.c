#include "battle/units/units.h"

#include <string.h>

enum {
    LARGEST_WALKED_SIDE = 6, /* A list this short is not worth a box or a sweep. */
    LARGEST_UNSORTED_SIDE = 48,
    SMALLEST_CELL_SHIFT = 13, /* Two map cells. */
    CELLS_PER_UNIT = 4,
};

static int32_t cell_along(rw_fixed coordinate, rw_fixed corner, int shift, int32_t count)
{
    return rw_min(rw_max(coordinate - corner, 0) >> shift, count - 1);
}

static int32_t column_of(const rw_roster *roster, rw_fixed x)
{
    return cell_along(x, roster->corner.x, roster->cell_shift, roster->columns);
}

static int32_t row_of(const rw_roster *roster, rw_fixed y)
{
    return cell_along(y, roster->corner.y, roster->cell_shift, roster->rows);
}

static uint32_t cell_of(const rw_roster *roster, rw_point place)
{
    return (uint32_t)(row_of(roster, place.y) * roster->columns + column_of(roster, place.x));
}

static void fit_box(rw_roster *roster, const rw_point *positions)
{
    rw_point low = {RW_FIXED_MAX, RW_FIXED_MAX};
    rw_point high = {RW_FIXED_MIN, RW_FIXED_MIN};
    for (uint32_t i = 0; i < roster->slots.count; i++) {
        rw_point place = positions[roster->slots.items[i]];
        low = (rw_point){rw_min(low.x, place.x), rw_min(low.y, place.y)};
        high = (rw_point){rw_max(high.x, place.x), rw_max(high.y, place.y)};
    }
    roster->low = low;
    roster->high = high;
    roster->is_boxed = true;
}

static void fit_grid(rw_roster *roster)
{
    rw_point size = rw_point_subtract(roster->high, roster->low);
    roster->corner = roster->low;
    roster->cell_shift = SMALLEST_CELL_SHIFT - 1;
    do {
        roster->cell_shift++;
        roster->columns = (size.x >> roster->cell_shift) + 1;
        roster->rows = (size.y >> roster->cell_shift) + 1;
    } while ((int64_t)roster->columns * roster->rows >
             (int64_t)CELLS_PER_UNIT * roster->slots.count);
}

/* A counting sort, from the second half of the slots' array into the first. */
static void sort_into_cells(rw_world *world, rw_roster *roster)
{
    uint32_t count = roster->slots.count;
    uint32_t *sorted = roster->slots.items;
    const uint32_t *unsorted = memcpy(sorted + count, sorted, count * sizeof *sorted);
    const rw_point *positions = world->at.positions;
    fit_box(roster, positions);
    fit_grid(roster);

    uint32_t cell_count = (uint32_t)(roster->columns * roster->rows);
    uint32_t *starts = memset(roster->cell_starts.items, 0, (cell_count + 1) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++)
        starts[cell_of(roster, positions[unsorted[i]])]++;
    for (uint32_t cell = 1; cell <= cell_count; cell++)
        starts[cell] += starts[cell - 1];
    for (uint32_t i = 0; i < count; i++)
        sorted[--starts[cell_of(roster, positions[unsorted[i]])]] = unsorted[i];
}

void rw_roster_rebuild(rw_world *world, uint32_t side)
{
    rw_roster *roster = &world->rosters[side];
    uint32_t slot_count = rw_pool_count(world, RW_POOL_UNITS);
    uint32_t living = world->at.state->living[side];
    roster->slots.count = 0;
    roster->rows = 0;
    if (!RW_RESERVE(&world->arena, &roster->slots, 2 * living + 1) ||
        !RW_RESERVE(&world->arena, &roster->cell_starts, CELLS_PER_UNIT * living + 2))
        return;

    roster->set = 0;
    roster->any = 0;
    roster->all = ~(rw_traits)0;
    for (uint32_t slot = 1; slot < slot_count; slot++) {
        const rw_unit *unit = &world->at.units[slot];
        if (unit->side != side || unit->is_gone || world->at.traits[slot] & RW_IS(MISSILE))
            continue;
        roster->slots.items[roster->slots.count++] = slot;
        roster->set |= (rw_slot_set)1 << (slot - 1) % RW_SLOT_SET_SIZE;
        rw_roster_note_traits(roster, world->at.traits[slot]);
    }

    roster->is_current = true;
    roster->is_boxed = false;
    if (roster->slots.count > LARGEST_UNSORTED_SIDE)
        sort_into_cells(world, roster);
}

bool rw_roster_may_hold(rw_world *world, uint32_t side, rw_filter filter)
{
    const rw_roster *roster = rw_roster_of(world, side);
    return (filter.required & ~RW_RELATIVE_TRAITS & ~roster->any) == 0 &&
           (filter.excluded & roster->all) == 0;
}

/* False only if gathering would find nothing. It pays for an army that is probably far. */
static bool is_near(rw_world *world, uint32_t side, rw_point center, rw_fixed reach)
{
    const rw_roster *roster = rw_roster_of(world, side);
    if (roster->slots.count <= LARGEST_WALKED_SIDE)
        return true;
    if (!roster->is_boxed)
        fit_box(&world->rosters[side], world->at.positions);
    rw_fixed extent = reach + world->rules->largest_radius;
    return center.x + extent >= roster->low.x && center.x - extent <= roster->high.x &&
           center.y + extent >= roster->low.y && center.y - extent <= roster->high.y;
}

static inline bool is_within(rw_point place, rw_point center, rw_fixed distance)
{
    return rw_distance_squared(place, center) <= rw_square(distance);
}

static inline void gather_among(rw_world *world, const uint32_t *slot, const uint32_t *end,
                                rw_point center, rw_fixed reach)
{
    const rw_point *positions = world->at.positions;
    const rw_fixed *radii = world->at.radii;
    uint32_t *found = world->nearby.items + world->nearby.count;
    for (; slot < end; slot++) {
        /* Always written and only sometimes kept, because the test is hard to predict. */
        uint32_t unit = *slot;
        bool is_kept = is_within(positions[unit], center, reach + radii[unit]);
        *found = unit;
        found += is_kept;
    }
    world->nearby.count = (uint32_t)(found - world->nearby.items);
}

static RW_OUT_OF_LINE void gather_from_grid(rw_world *world, const rw_roster *roster,
                                            rw_point center, rw_fixed reach)
{
    const uint32_t *slots = roster->slots.items;
    rw_fixed extent = reach + world->rules->largest_radius;
    int32_t first_column = column_of(roster, center.x - extent);
    int32_t last_column = column_of(roster, center.x + extent);
    int32_t last_row = row_of(roster, center.y + extent);
    for (int32_t row = row_of(roster, center.y - extent); row <= last_row; row++) {
        const uint32_t *starts = roster->cell_starts.items + (ptrdiff_t)row * roster->columns;
        gather_among(world, slots + starts[first_column], slots + starts[last_column + 1], center,
                     reach);
    }
}

/* In a small world, a sweep of every slot is quicker than a walk through one side's list. */
static inline bool can_sweep(const rw_world *world, rw_fixed reach)
{
    return rw_pool_count(world, RW_POOL_UNITS) - 1 <= RW_SLOT_SET_SIZE &&
           reach < RW_LONGEST_SWEPT_REACH - world->rules->largest_radius;
}

static inline void gather_by_sweep(rw_world *world, rw_slot_set among, rw_point center,
                                   rw_fixed reach)
{
    uint32_t count = rw_pool_count(world, RW_POOL_UNITS) - 1;
    rw_slot_set near =
        rw_sweep_near(world->at.positions + 1, world->at.radii + 1, count, center, reach);
    uint32_t *found = world->nearby.items + world->nearby.count;
    for (near &= among; near; near &= near - 1)
        *found++ = 1 + rw_lowest_bit(near);
    world->nearby.count = (uint32_t)(found - world->nearby.items);
}

void rw_roster_gather(rw_world *world, uint32_t side, rw_point center, rw_fixed reach)
{
    const rw_roster *roster = rw_roster_of(world, side);
    uint32_t count = roster->slots.count;
    if (count == 0 || !RW_RESERVE(&world->arena, &world->nearby, world->nearby.count + count))
        return;
    if (count > LARGEST_WALKED_SIDE && can_sweep(world, reach))
        gather_by_sweep(world, roster->set, center, reach);
    else if (count <= LARGEST_UNSORTED_SIDE)
        gather_among(world, roster->slots.items, roster->slots.items + count, center, reach);
    else
        gather_from_grid(world, roster, center, reach);
}

static RW_OUT_OF_LINE void gather_by_side(rw_world *world, uint32_t side, rw_point center,
                                          rw_fixed reach)
{
    rw_roster_gather(world, side, center, reach);
    if (is_near(world, 1 - side, center, reach))
        rw_roster_gather(world, 1 - side, center, reach);
}

void rw_roster_gather_round(rw_world *world, uint32_t slot, rw_fixed reach)
{
    rw_point center = world->at.positions[slot];
    world->nearby.count = 0;
    if (!can_sweep(world, reach)) {
        gather_by_side(world, world->at.units[slot].side, center, reach);
    } else if (RW_RESERVE(&world->arena, &world->nearby, RW_SLOT_SET_SIZE)) {
        rw_slot_set fighters = rw_roster_of(world, 0)->set | rw_roster_of(world, 1)->set;
        gather_by_sweep(world, fighters & ~((rw_slot_set)1 << (slot - 1)), center, reach);
    }
}

typedef struct nearest_search {
    rw_world *world;
    const rw_nearest_query *query;
    const rw_roster *roster;
    uint32_t best;
    int64_t best_squared;
} nearest_search;

static inline void consider(nearest_search *search, uint32_t slot)
{
    const rw_nearest_query *query = search->query;
    int64_t squared = rw_distance_squared(search->world->at.positions[slot], query->center);
    bool loses_tie = squared == search->best_squared && search->best && slot > search->best;
    if (squared > search->best_squared || loses_tie)
        return;
    if (query->accepts(search->world, query->context, slot, squared)) {
        search->best = slot;
        search->best_squared = squared;
    }
}

/* Walks along a row away from the centre's column, while its cells can still hold a nearer unit. */
static void scan_row(nearest_search *search, int32_t row, int64_t across_squared)
{
    const rw_roster *roster = search->roster;
    const rw_point *positions = search->world->at.positions;
    const uint32_t *slots = roster->slots.items;
    const uint32_t *starts = roster->cell_starts.items + (ptrdiff_t)row * roster->columns;
    rw_fixed x = search->query->center.x;
    rw_fixed cell_size = 1 << roster->cell_shift;
    uint32_t middle = starts[column_of(roster, x)];

    for (uint32_t i = middle; i < starts[roster->columns]; i++) {
        rw_fixed along = rw_max(positions[slots[i]].x - x - cell_size, 0);
        if (rw_square(along) + across_squared > search->best_squared)
            break;
        consider(search, slots[i]);
    }
    for (uint32_t i = middle; i > starts[0]; i--) {
        rw_fixed along = rw_max(x - positions[slots[i - 1]].x - cell_size, 0);
        if (rw_square(along) + across_squared > search->best_squared)
            break;
        consider(search, slots[i - 1]);
    }
}

/* Scans the row unless it is off the grid or too far away, and says which. */
static bool try_row(nearest_search *search, int32_t row)
{
    const rw_roster *roster = search->roster;
    if (row < 0 || row >= roster->rows)
        return false;
    rw_fixed below = roster->corner.y + (row << roster->cell_shift) - search->query->center.y;
    int64_t across_squared =
        rw_square(rw_max(0, rw_max(below, -below - (1 << roster->cell_shift))));
    if (across_squared > search->best_squared)
        return false;
    scan_row(search, row, across_squared);
    return true;
}

static RW_OUT_OF_LINE uint32_t search_roster(rw_world *world, const rw_roster *roster,
                                             const rw_nearest_query *query)
{
    nearest_search search = {world, query, roster, 0, query->limit_squared};
    if (roster->slots.count <= LARGEST_UNSORTED_SIDE) {
        RW_EACH (const uint32_t, slot, roster->slots)
            consider(&search, *slot);
        return search.best;
    }

    int32_t middle = row_of(roster, query->center.y);
    bool goes_up = try_row(&search, middle);
    bool goes_down = goes_up;
    for (int32_t step = 1; goes_up || goes_down; step++) {
        goes_up = goes_up && try_row(&search, middle + step);
        goes_down = goes_down && try_row(&search, middle - step);
    }
    return search.best;
}

uint32_t rw_roster_nearest(rw_world *world, uint32_t side, const rw_nearest_query *query)
{
    const rw_roster *roster = rw_roster_of(world, side);
    if (roster->slots.count > LARGEST_UNSORTED_SIDE)
        return search_roster(world, roster, query);

    /* The nearest of all is usually accepted, and can be found without a branch. */
    uint32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < roster->slots.count; i++) {
        uint32_t slot = roster->slots.items[i];
        int64_t squared = rw_distance_squared(world->at.positions[slot], query->center);
        nearest = squared < least ? slot : nearest;
        least = squared < least ? squared : least;
    }
    if (!nearest || least > query->limit_squared)
        return 0;
    if (query->accepts(world, query->context, nearest, least))
        return nearest;
    return search_roster(world, roster, query);
}
