#include "battle/abilities/readiness.h"

#include "battle/abilities/timers.h"
#include "battle/abilities/transports.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/validators.h"
#include "battle/units/distances.h"
#include "battle/units/senses.h"
#include "battle/units/vitals.h"

#define INCAPABLE (RW_IS(DEAD) | RW_IS(STUNNED) | RW_IS(STASIS) | RW_IS(SILENCED))

const rw_armament *rw_unit_find_ability(const rw_world *world, uint32_t slot, uint32_t identity,
                                        uint32_t group)
{
    RW_EACH (const rw_armament, armament, rw_unit_type_of(world, slot)->casts) {
        const rw_ability *ability = armament->ability;
        if (ability->header.identity == identity || (group && ability->group == group))
            return armament;
    }
    return NULL;
}

rw_place rw_ability_target(const rw_world *world, uint32_t slot, const rw_ability *ability,
                           rw_place wanted)
{
    switch (ability->header.tag) {
    case RW_ABILITY_TARGETED:
        return (rw_place){ability->aiming == RW_AIMS_AT_POINT ? 0 : wanted.unit, wanted.point};
    case RW_ABILITY_AUGMENT:
    case RW_ABILITY_TRANSPORT:
        return wanted;
    default:
        return (rw_place){slot, world->at.positions[slot]};
    }
}

static bool forbids(const rw_behavior *behavior, const rw_ability *ability)
{
    uint64_t sort = RW_BIT(ability->header.tag);
    if (rw_ids_hold(behavior->disabled_abilities, ability->header.identity))
        return true;
    if (rw_ids_hold(behavior->spared_abilities, ability->header.identity))
        return false;
    return behavior->disabled_sorts & sort;
}

bool rw_ability_is_enabled(const rw_world *world, uint32_t slot, const rw_ability *ability)
{
    if (world->at.traits[slot] & INCAPABLE || world->at.units[slot].is_inside)
        return false;
    RW_EACH_BUFF (buff, world, slot) {
        if (buff->is_active && forbids(rw_buff_behavior(world, buff), ability))
            return false;
    }
    return true;
}

static rw_fixed cost_in(const rw_world *world, uint32_t slot, const rw_price *price, uint32_t vital)
{
    return rw_price_in(price, vital, rw_vital_maximum(world, slot, vital));
}

static bool can_pay(const rw_world *world, uint32_t slot, const rw_ability *ability)
{
    const rw_price *price = &ability->price;
    rw_timer timer = rw_timer_read(world, slot, ability);
    if (timer.ready_at > world->now ||
        (price->most_charges > 0 && timer.charges < price->charges_used))
        return false;
    for (uint32_t vital = 0; vital < world->block.vitals_per_unit; vital++) {
        rw_fixed least_left = vital == RW_VITAL_LIFE ? 1 : 0;
        if (rw_vital_read(world, slot, vital) - least_left < cost_in(world, slot, price, vital))
            return false;
    }
    return true;
}

bool rw_ability_meets_requirements(rw_world *world, uint32_t slot, const rw_armament *armament)
{
    rw_context own = rw_ability_context(slot, armament, (rw_place){.unit = slot});
    return rw_validators_pass(world, armament->ability->requirements, &own);
}

bool rw_ability_is_ready(rw_world *world, uint32_t slot, const rw_armament *armament)
{
    const rw_ability *ability = armament->ability;
    return can_pay(world, slot, ability) && rw_ability_is_enabled(world, slot, ability) &&
           rw_ability_meets_requirements(world, slot, armament);
}

bool rw_ability_can_aim_at(rw_world *world, uint32_t slot, const rw_ability *ability,
                           uint32_t target)
{
    bool has_filter =
        ability->header.tag == RW_ABILITY_TARGETED || ability->header.tag == RW_ABILITY_TRANSPORT;
    if (!target)
        return ability->header.tag == RW_ABILITY_TARGETED && ability->aiming != RW_AIMS_AT_UNIT;
    if (!has_filter)
        return rw_unit_is_alive(world, target);
    rw_filter always = {.required = RW_IS(VISIBLE), .excluded = RW_IS(UNTARGETABLE)};
    return !world->at.units[target].is_gone &&
           rw_unit_passes(world, rw_filter_both(ability->targets, always), slot, target);
}

bool rw_ability_accepts(rw_world *world, uint32_t slot, const rw_armament *armament,
                        rw_place target)
{
    const rw_ability *ability = armament->ability;
    if (!rw_ability_can_aim_at(world, slot, ability, target.unit))
        return false;

    rw_context context = rw_ability_context(slot, armament, target);
    switch ((rw_ability_tag)ability->header.tag) {
    case RW_ABILITY_INSTANT:
    case RW_ABILITY_TARGETED:
    case RW_ABILITY_AUGMENT:
        return rw_effect_would_run(world, ability->effect, &context);
    case RW_ABILITY_TOGGLE:
        return rw_buff_find(world, (rw_buff_query){slot, ability->behavior, 0}) == 0 &&
               rw_validators_pass(world, ability->conditions, &context);
    case RW_ABILITY_MORPH:
        return rw_validators_pass(world, ability->conditions, &context);
    case RW_ABILITY_TRANSPORT:
        return rw_transport_has_room(world, &ability->transport, slot, target.unit) &&
               rw_validators_pass(world, ability->transport.load_validators, &context);
    default:
        return false;
    }
}

rw_fixed rw_gap_to(const rw_world *world, uint32_t slot, rw_place target)
{
    rw_point place = target.unit ? world->at.positions[target.unit] : target.point;
    return rw_measure(world, rw_point_subtract(place, world->at.positions[slot])) -
           rw_range_allowance(world, slot, target.unit);
}

void rw_ability_cool_down(rw_world *world, uint32_t slot, const rw_ability *ability,
                          rw_fixed length)
{
    rw_timer timer = rw_timer_read(world, slot, ability);
    rw_time ready_at = world->now + rw_unit_time(world, slot, length);
    if (length > 0 && ready_at > timer.ready_at) {
        timer.ready_at = ready_at;
        rw_timer_write(world, slot, ability, timer);
    }
}

void rw_ability_pay(rw_world *world, const rw_ability *ability, const rw_context *context)
{
    const rw_price *price = &ability->price;
    uint32_t slot = context->units[RW_ROLE_CASTER];
    for (uint32_t vital = 0; vital < world->block.vitals_per_unit; vital++)
        rw_vital_change(world, slot, vital, -cost_in(world, slot, price, vital), context);
    if (price->most_charges > 0) {
        rw_timer timer = rw_timer_read(world, slot, ability);
        timer.charges -= price->charges_used;
        rw_timer_write(world, slot, ability, timer);
    }

    /* A transient ability has no channel to wait for. */
    if (!ability->defers_cooldown || ability->is_transient)
        rw_ability_cool_down(world, slot, ability, price->cooldown);
}
