#include "battle/units/targeting.h"

#include "battle/effects/effects.h"
#include "battle/effects/search.h"
#include "battle/effects/sorts.h"
#include "battle/units/routes.h"
#include "battle/units/senses.h"
#include "battle/units/vitals.h"

#define PURSUIT_MARGIN RW_FIXED(5)
#define SWITCHING_MARGIN (RW_FIXED_ONE / 2)

static bool is_at_hand(const rw_world *world, rw_shooter shooter, const rw_unit_type *type,
                       uint32_t index)
{
    return world->at.units[shooter.slot].enabled_armaments & RW_BIT(index) &&
           type->armaments.items[index].mount == shooter.mount;
}

static rw_filter filter_for(rw_shooter shooter, const rw_armament *armament)
{
    if (!shooter.is_ordered)
        return armament->acquires;
    rw_filter always = {.excluded = RW_IS(SELF) | RW_IS(DEAD) | RW_IS(UNTARGETABLE)};
    always.required = RW_IS(VISIBLE);
    return rw_filter_both(armament->weapon->targets, always);
}

static rw_fixed rating_of(const rw_world *world, const rw_weapon *weapon, uint32_t target)
{
    return rw_amounts_get(weapon->ratings, rw_unit_type_of(world, target)->armor_type,
                          RW_FIXED_ONE);
}

static bool would_take_effect(rw_world *world, uint32_t slot, const rw_armament *armament,
                              uint32_t target)
{
    rw_context context = {.units = {slot, slot, target, slot}, .armament = armament->number};
    return rw_effect_would_run(world, armament->weapon->effect, &context);
}

static inline bool suits(rw_world *world, rw_shooter shooter, const rw_armament *armament,
                         uint32_t target, int64_t distance_squared)
{
    const rw_weapon *weapon = armament->weapon;
    if (!rw_unit_passes(world, filter_for(shooter, armament), shooter.slot, target))
        return false;
    if (weapon->ratings.count > 0 && !shooter.is_ordered && rating_of(world, weapon, target) == 0)
        return false;
    if (armament->is_choosy && !would_take_effect(world, shooter.slot, armament, target))
        return false;
    return weapon->minimum_range == 0 ||
           distance_squared >=
               rw_square(weapon->minimum_range + rw_range_allowance(world, shooter.slot, target));
}

static inline rw_aim aim_with(rw_world *world, rw_shooter shooter, uint32_t index, uint32_t target,
                              int64_t distance_squared)
{
    const rw_unit_type *type = rw_unit_type_of(world, shooter.slot);
    const rw_armament *armament = &type->armaments.items[index];
    if (!is_at_hand(world, shooter, type, index) ||
        !suits(world, shooter, armament, target, distance_squared))
        return (rw_aim){0};
    rw_fixed reach = rw_weapon_reach(world, armament->weapon, shooter.slot, target);
    return (rw_aim){armament, target, distance_squared <= rw_square(reach)};
}

static RW_OUT_OF_LINE rw_aim aim_with_best(rw_world *world, rw_shooter shooter, uint32_t target,
                                           int64_t distance_squared)
{
    const rw_unit_type *type = rw_unit_type_of(world, shooter.slot);
    if (world->rules->settings.metric != RW_METRIC_STRAIGHT)
        distance_squared = rw_square(rw_units_measure(world, shooter.slot, target));

    rw_aim best = {0};
    int64_t best_score = INT64_MIN;
    for (uint32_t i = 0; i < type->armaments.count; i++) {
        rw_aim aim = aim_with(world, shooter, i, target, distance_squared);
        if (!aim.armament)
            continue;
        const rw_weapon *weapon = aim.armament->weapon;
        int64_t score = rw_weapon_reach(world, weapon, shooter.slot, target);
        if (!rw_vitals_can_pay(world, shooter.slot, weapon->costs))
            score = -1;
        else if (type->weapon_choice == RW_CHOOSE_BEST_RATED)
            score = (int64_t)rating_of(world, weapon, target) << aim.is_in_range;
        else if (aim.is_in_range)
            return aim;
        if (score > best_score) {
            best = aim;
            best_score = score;
        }
    }
    return best;
}

rw_aim rw_shooter_aim(rw_world *world, rw_shooter shooter, uint32_t target,
                      int64_t distance_squared)
{
    bool has_no_choice = rw_unit_type_of(world, shooter.slot)->armaments.count == 1 &&
                         world->rules->settings.metric == RW_METRIC_STRAIGHT;
    return has_no_choice ? aim_with(world, shooter, 0, target, distance_squared)
                         : aim_with_best(world, shooter, target, distance_squared);
}

/* The side that the mount's weapons are for. */
static uint32_t side_sought(const rw_world *world, rw_shooter shooter)
{
    const rw_unit_type *type = rw_unit_type_of(world, shooter.slot);
    uint32_t side = world->at.units[shooter.slot].side;
    for (uint32_t i = 0; i < type->armaments.count; i++) {
        if (is_at_hand(world, shooter, type, i))
            return type->armaments.items[i].acquires.required & RW_IS(ALLY) ? side : 1 - side;
    }
    return 1 - side;
}

uint32_t rw_unit_mount_for(rw_world *world, uint32_t slot, uint32_t target)
{
    int64_t squared = rw_units_distance_squared(world, slot, target);
    for (uint32_t mount = 0; mount < rw_unit_type_of(world, slot)->mount_count; mount++) {
        if (rw_shooter_aim(world, (rw_shooter){slot, mount, true}, target, squared).armament)
            return mount;
    }
    return RW_NO_MOUNT;
}

/* Priority counts first, and then whether the target can hit back. */
static int32_t rank_of(const rw_world *world, rw_shooter shooter, const rw_weapon *weapon,
                       uint32_t target)
{
    int32_t priority = weapon->ignores_priority ? world->rules->top_priority
                                                : rw_unit_type_of(world, target)->priority;
    bool is_threat =
        weapon->ignores_threat || rw_unit_threatens(world, target, world->at.traits[shooter.slot]);
    return 2 * priority + is_threat;
}

bool rw_shooter_is_content(const rw_world *world, rw_shooter shooter, const rw_weapon *weapon,
                           uint32_t target)
{
    return weapon->sorts.count == 0 &&
           rank_of(world, shooter, weapon, target) > 2 * world->rules->top_priority;
}

/* Whether the terrain lets the unit get within range. */
static bool is_approachable(const rw_world *world, uint32_t slot, rw_aim aim)
{
    return !world->def.terrain || aim.is_in_range ||
           rw_unit_can_approach(world, slot, world->at.positions[aim.target],
                                rw_weapon_reach(world, aim.armament->weapon, slot, aim.target));
}

typedef struct lookout {
    rw_shooter shooter;
    rw_aim nearest;
} lookout;

static bool can_hit(rw_world *world, void *context, uint32_t slot, int64_t distance_squared)
{
    lookout *look = context;
    if (slot == look->nearest.target)
        return true;
    rw_aim aim = rw_shooter_aim(world, look->shooter, slot, distance_squared);
    if (!aim.armament || !is_approachable(world, look->shooter.slot, aim))
        return false;
    look->nearest = aim;
    return true;
}

/* Spares a unit from searching a whole army for something that none of it can be. */
static bool may_find_target(rw_world *world, rw_shooter shooter, uint32_t side)
{
    const rw_unit_type *type = rw_unit_type_of(world, shooter.slot);
    for (uint32_t i = 0; i < type->armaments.count; i++) {
        if (!is_at_hand(world, shooter, type, i) ||
            !rw_roster_may_hold(world, side, type->armaments.items[i].acquires))
            continue;
        const rw_roster *roster = &world->rosters[side];
        return !(roster->all & RW_CONCEALED) || side == world->at.units[shooter.slot].side ||
               roster->any & RW_IS(REVEALED) || world->def.reveals_all ||
               rw_roster_may_hold(world, 1 - side, (rw_filter){.required = RW_IS(DETECTOR)});
    }
    return false;
}

/* The best of the enemies within `scan` of the shooter's centre, or 0. Those that it can hit from
 * where it stands win a tie in rank. */
static uint32_t choose_nearby(rw_world *world, rw_shooter shooter, const rw_armament *armament,
                              rw_fixed scan)
{
    uint32_t slot = shooter.slot;
    rw_point position = world->at.positions[slot];

    bool can_move = rw_unit_may_roam(&world->at.units[slot]);
    world->nearby.count = 0;
    rw_roster_gather(world, side_sought(world, shooter), position, scan);
    if (armament->acquires.required & RW_IS(MISSILE))
        rw_gather_missiles(world, position, scan);

    uint32_t base = world->candidates.count;
    int32_t best_rank = -1;
    RW_EACH (const uint32_t, target, world->nearby) {
        int64_t squared = rw_distance_squared(position, world->at.positions[*target]);
        rw_aim aim = rw_shooter_aim(world, shooter, *target, squared);
        if (!aim.armament || !(aim.is_in_range || can_move) || !is_approachable(world, slot, aim))
            continue;
        int32_t rank =
            2 * rank_of(world, shooter, armament->weapon, *target) + (int32_t)aim.is_in_range;
        if (rank > best_rank)
            world->candidates.count = base;
        if (rank >= best_rank) {
            RW_PUSH(&world->arena, &world->candidates,
                    ((rw_candidate){squared, *target, *target, 0}));
            best_rank = rank;
        }
    }

    rw_context context = {.units = {slot, slot, 0, slot}, .armament = armament->number};
    uint32_t best = rw_candidates_best(world, base, armament->weapon->sorts, &context);
    world->candidates.count = base;
    return best;
}

static rw_fixed scan_distance(const rw_world *world, uint32_t slot, const rw_weapon *weapon)
{
    rw_fixed range = weapon->range + world->at.units[slot].range_bonus;
    return rw_max(range, weapon->scan_range) + world->at.radii[slot];
}

/* Missiles are in no roster, so a weapon that is meant for them has to look for itself. */
static uint32_t acquire_missile(rw_world *world, rw_shooter shooter)
{
    const rw_unit_type *type = rw_unit_type_of(world, shooter.slot);
    for (uint32_t i = 0; i < type->armaments.count; i++) {
        const rw_armament *armament = &type->armaments.items[i];
        if (is_at_hand(world, shooter, type, i) && armament->acquires.required & RW_IS(MISSILE))
            return choose_nearby(world, shooter, armament,
                                 scan_distance(world, shooter.slot, armament->weapon));
    }
    return 0;
}

static rw_aim aim_from_here(rw_world *world, rw_shooter shooter, uint32_t target)
{
    return rw_shooter_aim(world, shooter, target,
                          rw_units_distance_squared(world, shooter.slot, target));
}

static rw_aim find_nearest(rw_world *world, rw_shooter shooter, rw_aim known)
{
    uint32_t side = side_sought(world, shooter);
    lookout look = {shooter, known};
    rw_nearest_query query = {world->at.positions[shooter.slot], INT64_MAX, can_hit, &look};
    if (known.armament)
        query.limit_squared = rw_units_distance_squared(world, shooter.slot, known.target);
    if (known.armament || may_find_target(world, shooter, side))
        rw_roster_nearest(world, side, &query);
    return look.nearest;
}

static rw_aim acquire_fighter(rw_world *world, rw_shooter shooter, rw_aim known)
{
    uint32_t slot = shooter.slot;
    bool is_listed = rw_unit_is_fighter(world, known.target) && known.armament &&
                     is_approachable(world, slot, known);
    rw_aim nearest = find_nearest(world, shooter, is_listed ? known : (rw_aim){0});
    if (!nearest.armament)
        return nearest;

    const rw_weapon *weapon = nearest.armament->weapon;
    int64_t squared = rw_units_distance_squared(world, slot, nearest.target);
    rw_fixed scan = scan_distance(world, slot, weapon);
    rw_fixed horizon = scan + world->rules->largest_radius;
    if (squared > rw_square(horizon)) {
        rw_fixed closing = rw_max(1, 2 * world->top_speed);
        int32_t safe_ticks = (rw_root(squared) - horizon) / closing;
        world->at.units[slot].rescan_tick = world->tick + safe_ticks;
        return nearest;
    }
    if (rw_shooter_is_content(world, shooter, weapon, nearest.target))
        return nearest;
    uint32_t best = choose_nearby(world, shooter, nearest.armament, scan);
    return best ? aim_from_here(world, shooter, best) : nearest;
}

static bool is_within(const rw_world *world, uint32_t slot, uint32_t target, rw_fixed distance)
{
    return rw_units_distance_squared(world, slot, target) <=
           rw_square(distance + world->at.radii[target]);
}

bool rw_guard_gives_chase(const rw_world *world, uint32_t slot, rw_aim aim)
{
    rw_fixed its_reach = rw_unit_type_of(world, aim.target)->reach + world->at.radii[slot];
    rw_fixed scan = scan_distance(world, slot, aim.armament->weapon);
    return world->at.units[slot].top_speed > 0 &&
           is_within(world, slot, aim.target, rw_max(scan, its_reach) + PURSUIT_MARGIN);
}

/* How far the unit has to walk before it can attack. */
static rw_fixed gap_to(const rw_world *world, uint32_t slot, rw_aim aim)
{
    return rw_units_measure(world, slot, aim.target) -
           rw_weapon_reach(world, aim.armament->weapon, slot, aim.target);
}

/* A guard takes on only what comes within its scanning range. While it can still get on towards its
 * target, it leaves that only for one that is clearly nearer. */
static rw_aim keep_guard(const rw_world *world, uint32_t slot, rw_aim known, rw_aim found)
{
    if (known.armament && !rw_guard_gives_chase(world, slot, known))
        known = (rw_aim){0};
    if (!found.armament ||
        !is_within(world, slot, found.target, scan_distance(world, slot, found.armament->weapon)))
        return known;
    bool is_loyal = known.armament && !world->at.units[slot].route.is_waiting &&
                    gap_to(world, slot, known) < gap_to(world, slot, found) + SWITCHING_MARGIN;
    return is_loyal ? known : found;
}

rw_aim rw_shooter_acquire(rw_world *world, rw_shooter shooter, rw_aim known)
{
    uint32_t slot = shooter.slot;
    uint32_t missile =
        rw_unit_type_of(world, slot)->hunts_missiles ? acquire_missile(world, shooter) : 0;
    if (missile)
        return aim_from_here(world, shooter, missile);

    rw_aim found = acquire_fighter(world, shooter, known);
    if (found.is_in_range)
        return found;
    switch (world->at.units[slot].order) {
    case RW_ORDER_ATTACK_MOVE:
        return keep_guard(world, slot, known, found);
    case RW_ORDER_HOLD:
        return (rw_aim){0};
    default:
        return found;
    }
}
