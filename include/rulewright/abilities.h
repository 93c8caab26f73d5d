/* Looking at a unit's abilities. To use one, give an order. */
#ifndef RULEWRIGHT_ABILITIES_H
#define RULEWRIGHT_ABILITIES_H

#include "rulewright/world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_ability_view {
    uint32_t ability;
    bool is_ready; /* Its requirements are met, and it is enabled, cooled down and affordable. */
    bool is_on;    /* A toggle. */
    bool autocasts;
    uint32_t cooldown_ticks;
    rw_fixed charges, range;
} rw_ability_view;

/* The `index`th ability that the unit's side can use. False past the last, or if the unit is dead.
 */
bool rw_world_ability(rw_world *world, rw_entity unit, uint32_t index, rw_ability_view *out);

/* Whether rw_world_order would accept this order. */
bool rw_world_can_order(rw_world *world, rw_entity unit, const rw_order *order);

/* Holds until the unit morphs. RW_ERROR_ARGUMENT unless it has the ability, and that can autocast.
 */
rw_status rw_world_set_autocast(rw_world *world, rw_entity unit, uint32_t ability, bool is_on);

/* Tests a validator with `caster` as caster, source and origin. Without a target, the caster is
 * that too. False if the caster is dead. */
bool rw_world_validate(rw_world *world, uint32_t validator, rw_entity caster, rw_entity target);

#ifdef __cplusplus
}
#endif

#endif
