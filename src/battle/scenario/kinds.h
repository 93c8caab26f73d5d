/* How the SMAC task tells a scenario's units apart. */
#ifndef RW_BATTLE_SCENARIO_KINDS_H
#define RW_BATTLE_SCENARIO_KINDS_H

#include "battle/rules/rules.h"

/* Fills in the members' kinds and scales, the number of kinds, and which sides have shields. */
void rw_scenario_sort_kinds(rw_scenario *scenario, const rw_rules *rules, rw_arena *scratch);

#endif
