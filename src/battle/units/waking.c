#include "battle/units/waking.h"

#include "battle/effects/missiles.h"
#include "battle/units/conduct.h"
#include "battle/units/vitals.h"

void rw_unit_wake(rw_world *world, uint32_t slot)
{
    if (world->at.units[slot].flight) {
        rw_missile_fly(world, slot);
        return;
    }

    /* An effect that runs meanwhile may ask for an earlier waking, which must not be lost. */
    rw_unit_sleep_until(world, slot, RW_NEVER);
    int32_t wake = rw_unit_obey(world, slot);
    if (rw_unit_vital(world, slot, RW_VITAL_LIFE)->rate < 0) {
        wake = rw_min(wake, world->tick + world->stride_ticks);
        if (rw_vital_read(world, slot, RW_VITAL_LIFE) == 0)
            rw_unit_kill(world, slot, NULL);
    }
    rw_unit_wake_by(world, slot, wake);
}
