#include "battle/effects/validators.h"

#include "battle/abilities/holding.h"
#include "battle/abilities/readiness.h"
#include "battle/abilities/timers.h"
#include "battle/abilities/transports.h"
#include "battle/effects/activity_tests.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/history.h"
#include "battle/effects/host_calls.h"
#include "battle/effects/marks.h"
#include "battle/effects/tracking.h"
#include "battle/units/distances.h"
#include "battle/units/senses.h"
#include "battle/units/vitals.h"

static bool holds(const rw_validator *validator, int64_t measured)
{
    return rw_compare(measured, validator->comparison, validator->value);
}

static rw_fixed gap_between(const rw_world *world, rw_place first, rw_place second)
{
    rw_fixed distance = rw_measure(world, rw_point_subtract(first.point, second.point));
    return rw_max(0, distance - rw_range_allowance(world, second.unit, first.unit));
}

static rw_fixed read_vital(const rw_world *world, const rw_validator *validator, uint32_t unit)
{
    rw_fixed maximum = rw_vital_maximum(world, unit, validator->vital);
    switch (validator->reading) {
    case RW_READING_MISSING:
        return maximum - rw_vital_read(world, unit, validator->vital);
    case RW_READING_FRACTION:
        return rw_vital_fraction(world, unit, validator->vital);
    case RW_READING_MAXIMUM:
        return maximum;
    default:
        return rw_vital_read(world, unit, validator->vital);
    }
}

static rw_time cooldown_left(const rw_world *world, const rw_validator *validator, uint32_t unit)
{
    const rw_armament *armament = rw_unit_find_ability(world, unit, validator->ability, 0);
    if (armament)
        return rw_timer_left(world, rw_timer_read(world, unit, armament->ability));

    uint32_t slot = rw_buff_find(world, (rw_buff_query){unit, validator->behavior, 0});
    rw_time left = slot ? world->at.buffs[slot].responds_at - world->now : 0;
    return left > 0 ? left : 0;
}

static bool has_priority(const rw_world *world, const rw_validator *validator, uint32_t unit,
                         uint32_t attacker)
{
    rw_traits traits = validator->unit_type
                           ? world->rules->unit_types.items[validator->unit_type].traits
                           : world->at.traits[attacker];
    return (!validator->threats_only || rw_unit_threatens(world, unit, traits)) &&
           holds(validator, (int64_t)rw_unit_type_of(world, unit)->priority * RW_FIXED_ONE);
}

static bool is_of_type(const rw_validator *validator, const rw_unit_type *type)
{
    if (validator->group)
        return type->group == validator->group;
    if (validator->race)
        return type->race == validator->race;
    return validator->unit_type && type->header.identity == validator->unit_type;
}

static int64_t read_figure(const rw_world *world, const rw_unit_type *type, int32_t figure)
{
    switch (figure) {
    case RW_FIGURE_RADIUS:
        return type->radius;
    case RW_FIGURE_HEIGHT:
        return type->height;
    case RW_FIGURE_ARMOR:
        return type->armor;
    case RW_FIGURE_SPEED:
        return (int64_t)type->speed * world->rules->settings.ticks_per_second;
    case RW_FIGURE_SUPPLY:
        return type->supply;
    case RW_FIGURE_MOST_SHIELDS:
        return type->vitals[RW_VITAL_SHIELDS].maximum;
    default:
        return 0;
    }
}

static int64_t read_cargo(const rw_world *world, uint32_t unit, int32_t reading)
{
    const rw_armament *transport = rw_unit_type_of(world, unit)->transport;
    if (reading == RW_CARGO_UNITS)
        return rw_held_count(world, unit, RW_HELD_AS_PASSENGER);
    if (reading == RW_CARGO_SPACE_USED || !transport)
        return rw_transport_load_size(world, unit);
    return transport->ability->transport.space - rw_transport_load_size(world, unit);
}

static bool moves_by(const rw_world *world, uint32_t unit, uint32_t mover)
{
    uint32_t flight = world->at.units[unit].flight;
    uint32_t actual = flight ? world->at.tasks[flight].mover : rw_unit_type_of(world, unit)->mover;
    return mover && world->rules->movers.items[actual].header.identity == mover;
}

static bool test_unit(rw_world *world, const rw_validator *validator, rw_place subject,
                      const rw_context *context)
{
    uint32_t unit = subject.unit;
    const rw_unit_type *type = rw_unit_type_of(world, unit);
    if (validator->header.tag == RW_VALIDATOR_FILTER)
        return rw_unit_passes(world, validator->filter, context->units[RW_ROLE_CASTER], unit);

    rw_place other = rw_context_place(world, context, validator->other);
    switch (validator->header.tag) {
    case RW_VALIDATOR_UNIT_TYPE:
        return is_of_type(validator, type);
    case RW_VALIDATOR_BEHAVIORS:
        return holds(validator,
                     rw_buffs_count(world, (rw_buff_query){unit, validator->behavior, other.unit,
                                                           validator->active_only}) *
                         RW_FIXED_ONE);
    case RW_VALIDATOR_MARKS:
        return holds(validator, (int64_t)rw_marks_count(world, context, unit) * RW_FIXED_ONE);
    case RW_VALIDATOR_VITAL:
        return holds(validator, read_vital(world, validator, unit));
    case RW_VALIDATOR_COOLDOWN:
        return holds(validator, cooldown_left(world, validator, unit));
    case RW_VALIDATOR_PRIORITY:
        return has_priority(world, validator, unit, other.unit);
    case RW_VALIDATOR_ORDER:
    case RW_VALIDATOR_ORDER_COUNT:
    case RW_VALIDATOR_ORDER_RANGE:
    case RW_VALIDATOR_FIRING:
        return rw_activity_test(world, validator, unit, context);
    case RW_VALIDATOR_FIGURE:
        return holds(validator, read_figure(world, type, validator->reading));
    case RW_VALIDATOR_MOVER:
        return moves_by(world, unit, validator->mover);
    case RW_VALIDATOR_CARGO:
        return holds(validator, read_cargo(world, unit, validator->reading) * RW_FIXED_ONE);
    case RW_VALIDATOR_HISTORY:
        return rw_history_test(world, validator, unit, context);
    case RW_VALIDATOR_TRACKED:
        return rw_is_tracked(world, other.unit, validator->behavior, unit);
    case RW_VALIDATOR_DETECTED:
        return world->def.reveals_all ||
               rw_unit_is_detected(world, unit, rw_context_side(world, context, validator->other));
    default:
        return gap_between(world, other, subject) <=
               type->reach + world->at.units[unit].range_bonus;
    }
}

static bool test_members(rw_world *world, const rw_validator *validator, const rw_context *context)
{
    RW_EACH (const uint32_t, member, validator->members) {
        if (rw_validator_passes(world, *member, context) != validator->needs_all)
            return !validator->needs_all;
    }
    return validator->needs_all;
}

/* Whoever asks may be in the middle of a gathering, so this makes none of its own. */
static int64_t count_nearby(rw_world *world, const rw_validator *validator,
                            const rw_context *context)
{
    rw_point center = rw_context_place(world, context, validator->subject).point;
    int64_t count = 0;
    for (uint32_t unit = 1; unit < rw_pool_count(world, RW_POOL_UNITS); unit++) {
        rw_point position = world->at.positions[unit];
        if (!rw_unit_is_alive(world, unit) ||
            rw_distance_squared(position, center) >
                rw_square(validator->radius + world->at.radii[unit]))
            continue;
        rw_context found = rw_context_aimed_at(context, (rw_place){unit, position});
        count += rw_unit_passes(world, validator->filter, context->units[RW_ROLE_CASTER], unit) &&
                 rw_validators_pass(world, validator->members, &found);
    }
    return count;
}

static int64_t level_at(const rw_world *world, const rw_context *context, rw_which which)
{
    rw_point point = rw_context_place(world, context, which).point;
    return which.role & RW_ROLE_NONE ? 0 : rw_terrain_level(world->def.terrain, point);
}

static bool test_without_unit(rw_world *world, const rw_validator *validator,
                              const rw_context *context)
{
    switch (validator->header.tag) {
    case RW_VALIDATOR_COMBINE:
        return test_members(world, validator, context);
    case RW_VALIDATOR_REQUIREMENT:
        return validator->is_met;
    case RW_VALIDATOR_RANGE:
        return holds(validator,
                     gap_between(world, rw_context_place(world, context, validator->subject),
                                 rw_context_place(world, context, validator->other)));
    case RW_VALIDATOR_CREEP:
        return rw_terrain_has_creep(world->def.terrain);
    case RW_VALIDATOR_CLIFF_LEVEL:
        return holds(validator, (level_at(world, context, validator->subject) -
                                 level_at(world, context, validator->other)) *
                                    RW_FIXED_ONE);
    case RW_VALIDATOR_FOOTING:
        return rw_terrain_is_walkable(world->def.terrain,
                                      rw_context_place(world, context, validator->subject).point);
    case RW_VALIDATOR_NEARBY:
        return holds(validator, count_nearby(world, validator, context) * RW_FIXED_ONE);
    case RW_VALIDATOR_HOST:
        return rw_host_run(world, &validator->call, context, true);
    default:
        return true;
    }
}

bool rw_validator_passes(rw_world *world, uint32_t id, const rw_context *context)
{
    const rw_validator *validator = &world->rules->validators.items[id];
    rw_world_tally(world, validator->header.gaps);
    if (validator->header.tag < RW_VALIDATOR_FIRST_ABOUT_A_UNIT)
        return test_without_unit(world, validator, context) == validator->expected;
    rw_place subject = rw_context_place(world, context, validator->subject);
    return subject.unit && test_unit(world, validator, subject, context) == validator->expected;
}
