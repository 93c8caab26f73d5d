/* Effects that move units, or tell them what to do. Each says whether it took place. */
#ifndef RW_BATTLE_EFFECTS_ORDERS_H
#define RW_BATTLE_EFFECTS_ORDERS_H

#include "battle/abilities/errands.h"

/* Like rw_unit_command, but nobody will give the unit its next order, so it fights on afterwards.
 */
void rw_unit_send(rw_world *world, uint32_t slot, const rw_command *command);

bool rw_order_run(rw_world *world, const rw_order_effect *effect, const rw_context *context);
bool rw_cancel_run(rw_world *world, const rw_cancel_effect *effect, const rw_context *context);
bool rw_teleport_run(rw_world *world, const rw_teleport_effect *effect, const rw_context *context);

#endif
