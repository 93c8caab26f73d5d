/* What behaviours do to their units' values, by way of the ledger. */
#ifndef RW_BATTLE_EFFECTS_MODIFICATIONS_H
#define RW_BATTLE_EFFECTS_MODIFICATIONS_H

#include "battle/units/units.h"

#define RW_SLOWEST_TIME (RW_FIXED_ONE / 64)
#define RW_FASTEST_TIME RW_FIXED(64)

/* Books `stacks` of a behaviour's modifiers under a buff's serial, in place of any that it had
 * booked. With 0 stacks it only undoes them. Follow with rw_unit_refresh. */
void rw_modifiers_book(rw_world *world, uint32_t slot, uint32_t source, const rw_behavior *behavior,
                       int32_t stacks);

/* Gives back the slots of bookings that rw_ledger_undo took off a list. */
void rw_bookings_free(rw_world *world, uint32_t first);

/* Works a unit's values out afresh from its type, its bookings and its active buffs, so that
 * whichever buff leaves, and in whatever order, no trace of it remains. It runs no effects and
 * does not move the block. */
void rw_unit_refresh(rw_world *world, uint32_t slot);

#endif
