#include "battle/units/vitals.h"

#include "battle/effects/history.h"
#include "battle/world/trace.h"

void rw_vital_change(rw_world *world, uint32_t slot, uint32_t index, rw_fixed change,
                     const rw_context *context)
{
    rw_fixed before = rw_vital_read(world, slot, index);
    rw_fixed after =
        rw_clamp(rw_fixed_add(before, change), 0, rw_vital_maximum(world, slot, index));
    if (after == before || !rw_unit_is_alive(world, slot))
        return;

    rw_vital_write(world, slot, index, after);
    if (after < before)
        rw_vital_pause(world, slot, index);
    rw_history_count_vital(world, RW_AMOUNT_LIFE_CHANGED, index, after - before);
    if (index == RW_VITAL_LIFE && after > before)
        rw_history_count(world, RW_AMOUNT_HEALED, after - before);
    if (world->trace) {
        rw_trace_event(world, (rw_happening){RW_EVENT_CHANGE, context->units[RW_ROLE_CASTER], slot,
                                             world->rules->vital_names.items[index], after - before,
                                             .cause = context->cause});
    }
    if (index == RW_VITAL_LIFE && after == 0)
        rw_unit_kill(world, slot, context);
}
