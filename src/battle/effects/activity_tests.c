#include "battle/effects/activity_tests.h"

#include "battle/abilities/errands.h"
#include "battle/abilities/readiness.h"

/* One thing that a unit is doing or has been told to do. */
typedef struct doing {
    rw_activity activity;
    uint32_t ability;
    rw_place target;
} doing;

static rw_activity activity_of(uint32_t order)
{
    switch (order) {
    case RW_ORDER_MOVE:
        return RW_ACTIVITY_MOVE;
    case RW_ORDER_STOP:
        return RW_ACTIVITY_STOP;
    case RW_ORDER_HOLD:
        return RW_ACTIVITY_HOLD;
    case RW_ORDER_ABILITY:
        return RW_ACTIVITY_ABILITY;
    default:
        return RW_ACTIVITY_ATTACK;
    }
}

static doing errand_doing(const rw_world *world, const rw_errand *errand)
{
    const rw_ability *ability = rw_errand_ability(world, errand);
    return (doing){activity_of(errand->kind),
                   ability ? ability->header.identity : 0,
                   {errand->target, errand->point}};
}

static doing plain_doing(const rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    uint32_t order = rw_unit_is_alive(world, slot) ? unit->order : RW_ORDER_STOP;
    return (doing){activity_of(order), 0, {rw_unit_lead_mount(world, slot)->target, unit->goal}};
}

static doing current_doing(const rw_world *world, uint32_t slot)
{
    const rw_errand *errand = rw_first_errand(world, slot);
    bool has_errand = world->at.units[slot].first_errand && !errand->is_waiting;
    return has_errand ? errand_doing(world, errand) : plain_doing(world, slot);
}

static bool is_meant(const rw_validator *validator, doing deed)
{
    if (validator->activity == RW_ACTIVITY_ANY)
        return deed.activity != RW_ACTIVITY_STOP;
    return deed.activity == (rw_activity)validator->activity &&
           (deed.activity != RW_ACTIVITY_ABILITY || deed.ability == validator->ability);
}

static int64_t count_orders(const rw_world *world, const rw_validator *validator, uint32_t slot)
{
    int64_t count = is_meant(validator, plain_doing(world, slot));
    RW_EACH_ERRAND (errand, world, slot)
        count += is_meant(validator, errand_doing(world, errand));
    return count;
}

/* An attack lasts from its start to the end of its backswing. */
static bool is_firing(const rw_world *world, const rw_validator *validator, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    RW_EACH (const rw_armament, armament, rw_unit_type_of(world, slot)->armaments) {
        const rw_mount *mount = rw_unit_mount(world, slot, armament->mount);
        bool is_swinging_back =
            !mount->winding && armament->mount == unit->lead_mount && world->now < unit->free_at;
        if ((mount->winding == armament->number || is_swinging_back) &&
            (!validator->names_weapon || armament->weapon->header.identity == validator->weapon))
            return true;
    }
    return false;
}

bool rw_activity_test(rw_world *world, const rw_validator *validator, uint32_t unit,
                      const rw_context *context)
{
    doing deed = current_doing(world, unit);
    uint32_t other = rw_context_unit(world, context, validator->other);
    switch (validator->header.tag) {
    case RW_VALIDATOR_ORDER:
        return is_meant(validator, deed) && (!other || other == deed.target.unit);
    case RW_VALIDATOR_ORDER_COUNT:
        return rw_compare(count_orders(world, validator, unit) * RW_FIXED_ONE,
                          validator->comparison, validator->value);
    case RW_VALIDATOR_ORDER_RANGE:
        return is_meant(validator, deed) && rw_compare(rw_gap_to(world, unit, deed.target),
                                                       validator->comparison, validator->value);
    default:
        return is_firing(world, validator, unit);
    }
}
