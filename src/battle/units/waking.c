#include "battle/units/waking.h"

#include "battle/abilities/autocast.h"
#include "battle/abilities/errands.h"
#include "battle/abilities/holding.h"
#include "battle/abilities/magazines.h"
#include "battle/abilities/tactics.h"
#include "battle/effects/missiles.h"
#include "battle/units/conduct.h"
#include "battle/units/vitals.h"

/* These return the tick at which the unit should next wake. */

static int32_t ponder(rw_world *world, uint32_t slot)
{
    if (world->tick >= world->at.units[slot].ponder_tick) {
        world->at.units[slot].ponder_tick = world->tick + world->stride_ticks;
        rw_unit_ponder(world, slot);
    }
    return world->at.units[slot].ponder_tick;
}

/* The first thing that has a claim on the unit decides what it does. */
static int32_t act(rw_world *world, uint32_t slot)
{
    int32_t wake = rw_errands_run(world, slot);
    if (wake || world->at.units[slot].flight || world->at.units[slot].is_inside)
        return wake ? wake : RW_NEVER;
    if (world->at.units[slot].held_as == RW_HELD_AS_AMMUNITION)
        wake = rw_ammunition_escort(world, slot);
    else if (rw_unit_type_of(world, slot)->casting_reach > 0)
        wake = rw_unit_seek_use(world, slot);
    if (wake)
        return wake;

    wake = rw_unit_obey(world, slot);
    bool has_more_to_do = world->at.units[slot].first_errand && rw_unit_is_free(world, slot);
    return has_more_to_do ? world->tick + 1 : wake;
}

static int32_t take_full_turn(rw_world *world, uint32_t slot)
{
    int32_t wake = RW_NEVER;
    if (world->at.units[slot].is_inside)
        return wake;
    if (rw_unit_type_of(world, slot)->magazine)
        wake = rw_magazine_tend(world, slot);
    if (rw_unit_ponders(world, slot))
        wake = rw_min(wake, ponder(world, slot));

    /* It is about to act on whatever the above have told it. */
    if (!world->at.units[slot].flight)
        rw_unit_sleep_until(world, slot, RW_NEVER);
    wake = rw_min(wake, act(world, slot));
    rw_held_follow(world, slot);
    return wake;
}

void rw_unit_wake(rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    if (unit->flight) {
        rw_missile_fly(world, slot);
        return;
    }

    /* An effect that runs meanwhile may ask for an earlier waking, which must not be lost. */
    rw_unit_sleep_until(world, slot, RW_NEVER);
    bool is_plain = !(unit->first_errand | unit->holder | unit->autocast_flips) &&
                    rw_unit_type_of(world, slot)->is_plain;
    int32_t wake = is_plain ? rw_unit_obey(world, slot) : take_full_turn(world, slot);
    if (world->at.units[slot].flight)
        return;
    if (rw_unit_vital(world, slot, RW_VITAL_LIFE)->rate < 0) {
        wake = rw_min(wake, world->tick + world->stride_ticks);
        if (rw_vital_read(world, slot, RW_VITAL_LIFE) == 0)
            rw_unit_kill(world, slot, NULL);
    }
    rw_unit_wake_by(world, slot, wake);
}
