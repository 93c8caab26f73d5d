#include "battle/abilities/autocast.h"

#include "battle/abilities/choosing.h"
#include "battle/abilities/errands.h"
#include "battle/abilities/readiness.h"
#include "battle/abilities/tactics.h"
#include "battle/effects/validators.h"
#include "battle/units/senses.h"

void rw_unit_set_autocast(rw_world *world, uint32_t slot, const rw_armament *armament, bool is_on)
{
    ptrdiff_t index = armament - rw_unit_type_of(world, slot)->casts.items;
    if (rw_unit_autocasts(world, slot, armament) != is_on)
        world->at.units[slot].autocast_flips ^= (uint32_t)RW_BIT(index);
}

static bool is_reason(rw_world *world, const rw_choice_of_target *choice, uint32_t candidate)
{
    const rw_ability *ability = choice->armament->ability;
    rw_place found = {candidate, world->at.positions[candidate]};
    rw_context context = rw_ability_context(choice->slot, choice->armament, found);
    return rw_unit_passes(world, ability->autocast.targets, choice->slot, candidate) &&
           rw_validators_pass(world, ability->autocast.validators, &context) &&
           rw_ability_accepts(world, choice->slot, choice->armament,
                              rw_ability_target(world, choice->slot, ability, found));
}

static bool choose_by_autocast(rw_world *world, uint32_t slot, const rw_armament *armament,
                               rw_place *target)
{
    const rw_ability *ability = armament->ability;
    rw_choice_of_target choice = {
        .slot = slot,
        .armament = armament,
        .range = rw_max(ability->autocast.range, ability->range),
        .filter = ability->autocast.targets,
        .accepts = is_reason,
    };
    if (!rw_unit_may_roam(&world->at.units[slot]) && ability->header.tag == RW_ABILITY_TARGETED)
        choice.range = ability->range;

    uint32_t found;
    if (ability->header.tag == RW_ABILITY_AUGMENT) {
        found = rw_unit_lead_mount(world, slot)->target;
        found = rw_unit_is_alive(world, found) && is_reason(world, &choice, found) ? found : 0;
    } else if (ability->header.tag != RW_ABILITY_TARGETED && choice.range == 0) {
        rw_context own = rw_ability_context(slot, armament, (rw_place){.unit = slot});
        found = rw_validators_pass(world, ability->autocast.validators, &own) ? slot : 0;
    } else {
        found = rw_choose_target(world, &choice);
    }
    *target = (rw_place){found, world->at.positions[found]};
    return found != 0;
}

static bool takes_initiative(const rw_world *world, uint32_t slot)
{
    uint32_t order = world->at.units[slot].order;
    return order != RW_ORDER_STOP && order != RW_ORDER_MOVE &&
           !(world->at.traits[slot] & RW_IS(PASSIVE));
}

static void consider(rw_world *world, uint32_t slot, const rw_armament *armament)
{
    const rw_unit *unit = &world->at.units[slot];
    bool autocasts = rw_unit_autocasts(world, slot, armament);
    bool has_tactic = armament->has_tactic && !world->def.armies[unit->side].only_autocasts;
    bool is_occupied = unit->first_errand && !rw_first_errand(world, slot)->is_waiting;
    if (!(autocasts || has_tactic) || (is_occupied && !armament->ability->is_transient) ||
        !rw_ability_is_ready(world, slot, armament))
        return;

    rw_command command = {
        .kind = RW_ORDER_ABILITY,
        .armament = armament,
        .is_own_idea = true,
        .timing = RW_TIMING_PREEMPT,
    };
    bool has_reason = autocasts ? choose_by_autocast(world, slot, armament, &command.target)
                                : rw_tactic_choose(world, slot, armament, &command.target);
    if (has_reason && rw_unit_can_obey(world, slot, &command))
        rw_unit_command(world, slot, &command);
}

void rw_unit_ponder(rw_world *world, uint32_t slot)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    RW_EACH (const rw_armament, armament, type->casts) {
        if (rw_unit_type_of(world, slot) != type || !takes_initiative(world, slot))
            return;
        consider(world, slot, armament);
    }
}
