#include "battle/effects/validators.h"

#include "battle/effects/behaviors.h"
#include "battle/effects/marks.h"
#include "battle/effects/tracking.h"
#include "battle/units/distances.h"
#include "battle/units/senses.h"
#include "battle/units/vitals.h"

#define GROUND_LEVEL RW_FIXED(1)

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

static rw_activity activity_of(const rw_world *world, uint32_t unit)
{
    if (world->at.units[unit].order == RW_ORDER_MOVE)
        return RW_ACTIVITY_MOVE;
    bool is_stopped =
        world->at.units[unit].order == RW_ORDER_STOP || !rw_unit_is_alive(world, unit);
    return is_stopped ? RW_ACTIVITY_STOP : RW_ACTIVITY_ATTACK;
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
        if (validator->group)
            return type->group == validator->group;
        return validator->unit_type && world->at.units[unit].type == validator->unit_type;
    case RW_VALIDATOR_BEHAVIORS:
        return holds(validator,
                     rw_buffs_count(world, (rw_buff_query){unit, validator->behavior, other.unit}) *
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
        return activity_of(world, unit) == (rw_activity)validator->activity;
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

static bool test_field(rw_world *world, const rw_validator *validator, const rw_context *context)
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
        return false;
    case RW_VALIDATOR_CLIFF_LEVEL:
        return holds(validator, validator->other.role & RW_ROLE_NONE ? GROUND_LEVEL : 0);
    default:
        return true;
    }
}

bool rw_validator_passes(rw_world *world, uint32_t id, const rw_context *context)
{
    const rw_validator *validator = &world->rules->validators.items[id];
    rw_world_tally(world, validator->header.gaps);
    if (validator->header.tag < RW_VALIDATOR_FIRST_ABOUT_A_UNIT)
        return test_field(world, validator, context) == validator->expected;
    rw_place subject = rw_context_place(world, context, validator->subject);
    return subject.unit && test_unit(world, validator, subject, context) == validator->expected;
}
