/* Effects and validators that the embedding game supplies. */
#ifndef RW_BATTLE_EFFECTS_HOST_CALLS_H
#define RW_BATTLE_EFFECTS_HOST_CALLS_H

#include "battle/effects/context.h"

/* Matches the rules' calls with the host's functions. False when memory runs out. */
bool rw_host_bind(rw_world *world);

/* The host's function comes before a script's. One that nobody has is tallied, and is false. */
bool rw_host_run(rw_world *world, const rw_call *call, const rw_context *context, bool is_test);

#endif
