#include "battle/abilities/tactics.h"

#include "battle/abilities/choosing.h"
#include "battle/abilities/readiness.h"
#include "battle/abilities/shifting.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/search.h"
#include "battle/units/movement.h"
#include "battle/units/senses.h"
#include "battle/units/vitals.h"

enum {
    /* An area is worth its price with this many in it, or with all that there are. */
    CROWD = 3,
    /* A cost in life is paid only with this many times as much in hand. */
    LIFE_RESERVE = 3,
};

#define EXTRA_REACH RW_FIXED(2)
#define ENGAGEMENT_RANGE RW_FIXED(7)
#define LEAP RW_FIXED(8)

static const rw_filter anyone = {0};

static bool is_under_way_on(const rw_world *world, const rw_ability *ability, uint32_t unit)
{
    uint32_t signature = ability->purpose.signature;
    return signature && rw_buff_find(world, (rw_buff_query){unit, signature, 0});
}

static bool has_enemy_within(rw_world *world, uint32_t slot, rw_filter filter, rw_fixed range)
{
    uint32_t enemy = rw_nearest_enemy(world, slot, filter);
    return enemy && rw_gap_to(world, slot, (rw_place){.unit = enemy}) <= range;
}

static rw_fixed missing_life(const rw_world *world, uint32_t unit)
{
    return rw_vital_maximum(world, unit, RW_VITAL_LIFE) - rw_vital_read(world, unit, RW_VITAL_LIFE);
}

static bool can_be_used_on(rw_world *world, const rw_choice_of_target *choice, uint32_t candidate)
{
    const rw_ability *ability = choice->armament->ability;
    rw_place found = {candidate, world->at.positions[candidate]};
    return rw_unit_passes(world, choice->filter, choice->slot, candidate) &&
           !is_under_way_on(world, ability, candidate) &&
           rw_ability_accepts(world, choice->slot, choice->armament,
                              rw_ability_target(world, choice->slot, ability, found));
}

static int64_t vitality(rw_world *world, const rw_choice_of_target *choice, uint32_t candidate)
{
    (void)choice;
    return rw_unit_vitality(world, candidate);
}

static int64_t wounds(rw_world *world, const rw_choice_of_target *choice, uint32_t candidate)
{
    (void)choice;
    return missing_life(world, candidate);
}

/* Healing is not wasted on scratches, nor other help on a unit that is far from the enemy. */
static bool needs_support(rw_world *world, const rw_choice_of_target *choice, uint32_t candidate)
{
    rw_fixed healing = choice->armament->ability->purpose.healing;
    bool has_need = healing > 0 ? missing_life(world, candidate) >= healing
                                : has_enemy_within(world, candidate, anyone, ENGAGEMENT_RANGE);
    return has_need && can_be_used_on(world, choice, candidate);
}

/* Those in the area that it is meant for, less those that it is not. */
static int32_t net_catch(rw_world *world, uint32_t slot, const rw_ability *ability, rw_point center)
{
    const rw_purpose *purpose = &ability->purpose;
    bool is_for_allies = ability->tactic == RW_TACTIC_SHELTER;
    int32_t count = 0;
    rw_gather_for(world, purpose->prey, slot, center, purpose->radius);
    RW_EACH (const uint32_t, unit, world->nearby) {
        if (!world->at.units[*unit].is_counted ||
            !rw_unit_passes(world, purpose->prey, slot, *unit))
            continue;
        bool is_ally = world->at.units[*unit].side == world->at.units[slot].side;
        if (is_ally != is_for_allies)
            count--;
        else if (!is_under_way_on(world, ability, *unit))
            count++;
    }
    return count;
}

static int64_t catch_around(rw_world *world, const rw_choice_of_target *choice, uint32_t candidate)
{
    return net_catch(world, choice->slot, choice->armament->ability,
                     world->at.positions[candidate]);
}

static bool is_worth_an_area(rw_world *world, const rw_choice_of_target *choice, uint32_t candidate)
{
    const rw_ability *ability = choice->armament->ability;
    if (!can_be_used_on(world, choice, candidate))
        return false;
    if (ability->tactic == RW_TACTIC_SHELTER &&
        !has_enemy_within(world, candidate, anyone, ENGAGEMENT_RANGE))
        return false;

    /* What costs only time is never kept back. */
    uint32_t standing = world->at.state->standing[world->at.units[candidate].side];
    bool is_free = ability->price.vitals.count + ability->price.shares.count == 0;
    int64_t wanted = is_free ? 1 : rw_min(CROWD, (int32_t)standing);
    return catch_around(world, choice, candidate) >= wanted;
}

static uint32_t choose_unit(rw_world *world, uint32_t slot, const rw_armament *armament)
{
    const rw_ability *ability = armament->ability;
    bool can_move = rw_unit_may_roam(&world->at.units[slot]);
    rw_choice_of_target choice = {
        .slot = slot,
        .armament = armament,
        .range = ability->range + (can_move ? EXTRA_REACH : 0),
        .filter = RW_FAIR_GAME,
        .accepts = can_be_used_on,
        .worth = vitality,
    };
    if (ability->range > RW_LONGEST_TACTIC)
        choice.range = RW_LONGEST_TACTIC;
    if (ability->tactic == RW_TACTIC_SUPPORT || ability->tactic == RW_TACTIC_SHELTER)
        choice.filter = (rw_filter){RW_IS(ALLY), RW_USUALLY_EXCLUDED};
    if (ability->tactic == RW_TACTIC_SUPPORT) {
        choice.accepts = needs_support;
        choice.worth = wounds;
    } else if (ability->tactic != RW_TACTIC_STRIKE) {
        choice.filter = rw_filter_both(choice.filter, ability->purpose.prey);
        choice.accepts = is_worth_an_area;
        choice.worth = catch_around;
    }
    return rw_choose_target(world, &choice);
}

/* A unit with weapons waits until they have work; one without, until the enemy is near. */
static bool is_engaged(rw_world *world, uint32_t slot)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    uint32_t target = rw_unit_lead_mount(world, slot)->target;
    if (rw_unit_is_alive(world, target))
        return rw_gap_to(world, slot, (rw_place){.unit = target}) <= type->reach + EXTRA_REACH;
    if (type->traits & RW_IS(ARMED))
        return false;
    rw_filter filter = type->armaments.count > 0 ? type->armaments.items->acquires : anyone;
    return has_enemy_within(world, slot, filter, ENGAGEMENT_RANGE);
}

static bool should_rally(rw_world *world, uint32_t slot, const rw_ability *ability)
{
    int64_t life_cost =
        rw_price_in(&ability->price, RW_VITAL_LIFE, rw_vital_maximum(world, slot, RW_VITAL_LIFE));
    if (is_under_way_on(world, ability, slot) ||
        rw_vital_read(world, slot, RW_VITAL_LIFE) < LIFE_RESERVE * life_cost)
        return false;
    if (ability->purpose.healing > 0)
        return missing_life(world, slot) >= ability->purpose.healing;
    return is_engaged(world, slot);
}

/* The point `distance` from the unit towards another; away from it, if negative. */
static rw_place place_towards(const rw_world *world, uint32_t slot, uint32_t other,
                              rw_fixed distance)
{
    rw_point from = world->at.positions[slot];
    rw_point offset = rw_point_subtract(world->at.positions[other], from);
    rw_fixed length = rw_length(offset);
    rw_point direction = rw_direction(offset, length, world->at.units[slot].facing);
    rw_point point = rw_point_add(from, rw_point_scale(direction, rw_min(distance, length)));
    return (rw_place){0, rw_point_confine(point)};
}

static bool should_escape(rw_world *world, uint32_t slot, uint32_t enemy)
{
    bool is_hurt =
        rw_vital_read(world, slot, RW_VITAL_SHIELDS) == 0 && missing_life(world, slot) > 0;
    return is_hurt && rw_unit_threatens(world, enemy, world->at.traits[slot]) &&
           rw_gap_to(world, slot, (rw_place){.unit = enemy}) <=
               rw_unit_type_of(world, enemy)->reach + RW_FIXED_ONE;
}

static bool choose_by_nearest(rw_world *world, uint32_t slot, const rw_ability *ability,
                              rw_place *target)
{
    uint32_t enemy = rw_nearest_enemy(world, slot, ability->purpose.prey);
    if (!enemy)
        return false;
    if (ability->tactic == RW_TACTIC_ESCAPE) {
        *target = place_towards(world, slot, enemy, -rw_min(ability->range, LEAP));
        return should_escape(world, slot, enemy);
    }
    *target = place_towards(world, slot, enemy, ability->range);
    if (ability->aiming == RW_AIMS_AT_UNIT)
        *target = (rw_place){enemy, world->at.positions[enemy]};
    return rw_gap_to(world, slot, (rw_place){.unit = enemy}) <= RW_LONGEST_TACTIC;
}

bool rw_tactic_choose(rw_world *world, uint32_t slot, const rw_armament *armament, rw_place *target)
{
    const rw_ability *ability = armament->ability;
    bool is_targeted = ability->header.tag == RW_ABILITY_TARGETED;
    uint32_t unit = slot;
    switch (ability->tactic) {
    case RW_TACTIC_SUMMON:
    case RW_TACTIC_ESCAPE:
        return choose_by_nearest(world, slot, ability, target);
    case RW_TACTIC_SHIFT:
        if (!rw_unit_should_shift(world, slot, ability->purpose.form, &unit))
            return false;
        *target = place_towards(world, slot, unit, ability->range);
        return true;
    case RW_TACTIC_RALLY:
        unit = should_rally(world, slot, ability) ? slot : 0;
        break;
    default:
        if (is_targeted)
            unit = choose_unit(world, slot, armament);
        else if (net_catch(world, slot, ability, world->at.positions[slot]) < 1)
            unit = 0;
        break;
    }
    *target = (rw_place){unit, world->at.positions[unit]};
    return unit != 0;
}

int32_t rw_unit_seek_use(rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    if (unit->order != RW_ORDER_FIGHT || world->def.armies[unit->side].only_autocasts ||
        world->at.traits[slot] & RW_IS(PASSIVE))
        return 0;
    for (uint32_t i = 0; i < type->armaments.count; i++) {
        if (unit->enabled_armaments & RW_BIT(i) &&
            rw_roster_may_hold(world, 1 - unit->side, type->armaments.items[i].acquires))
            return 0;
    }

    uint32_t enemy = rw_nearest_enemy(world, slot, type->casting_prey);
    if (!enemy)
        return 0;
    int32_t wake = rw_unit_approach(world, slot, enemy, type->casting_reach);
    return wake ? wake : world->tick + world->stride_ticks;
}
