/* From the numbers of one set of rules to those of another, by way of names. */
#ifndef RW_BATTLE_WORLD_RENUMBERING_H
#define RW_BATTLE_WORLD_RENUMBERING_H

#include "battle/rules/rules.h"

typedef struct rw_renumbering {
    const rw_rules *from, *to;
} rw_renumbering;

/* Each gives 0 for an entry that is gone. `side` says whose copy is wanted. */
uint32_t rw_renumber_unit_type(rw_renumbering rules, uint32_t id, uint32_t side);
uint32_t rw_renumber_behavior(rw_renumbering rules, uint32_t id, uint32_t side);
uint32_t rw_renumber_mover(rw_renumbering rules, uint32_t id, uint32_t side);
uint32_t rw_renumber_ability(rw_renumbering rules, uint32_t id);
uint32_t rw_renumber_label(rw_renumbering rules, uint32_t word);

/* An effect that is now of another type counts as gone. */
uint32_t rw_renumber_effect(rw_renumbering rules, uint32_t id, uint32_t side);

/* One that is gone becomes its unit type's innate armament. */
const rw_armament *rw_renumber_armament(rw_renumbering rules, uint32_t number, uint32_t side);

#endif
