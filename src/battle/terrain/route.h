/* What a unit remembers of its way round obstacles. */
#ifndef RW_BATTLE_TERRAIN_ROUTE_H
#define RW_BATTLE_TERRAIN_ROUTE_H

#include "rulewright/base.h"

/* Part of the state: 32-bit integers only. All zero is no route. */
typedef struct rw_route {
    rw_point waypoint;
} rw_route;

#endif
