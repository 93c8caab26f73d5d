/* Compiled scenarios. */
#ifndef RW_BATTLE_RULES_SCENARIOS_H
#define RW_BATTLE_RULES_SCENARIOS_H

#include "battle/rules/common.h"

typedef struct rw_scenario {
    rw_header header;
} rw_scenario;

#endif
