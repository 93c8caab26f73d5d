/* What the tools need to know of a compiled scenario. */
#ifndef RW_BATTLE_SCENARIO_SCENARIO_H
#define RW_BATTLE_SCENARIO_SCENARIO_H

#include "battle/rules/rules.h"
#include "catalog/schema.h"

/* In the order of rw_policy. */
extern const rw_choice rw_policy_choices[];

/* The one that the rules were compiled with, or NULL. */
static inline const rw_scenario *rw_rules_scenario(const rw_rules *rules)
{
    return rules->scenarios.count > 1 ? &rules->scenarios.items[1] : NULL;
}

#endif
