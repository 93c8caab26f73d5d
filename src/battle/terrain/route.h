/* What a unit remembers of its way. */
#ifndef RW_BATTLE_TERRAIN_ROUTE_H
#define RW_BATTLE_TERRAIN_ROUTE_H

#include "rulewright/base.h"

/* Part of the state: 32-bit integers only. All zero is no route. */
typedef struct rw_route {
    rw_point waypoint;     /* The next turn round an obstacle, */
    rw_point goal;         /* on the way to here. */
    uint32_t is_waiting;   /* It would walk, but its way is blocked. */
    uint32_t has_arrived;  /* It has come as near to where it was sent as the crowd allows. */
    uint32_t is_commanded; /* A scenario's timed order keeps it from its side's policy. */
} rw_route;

#endif
