#include "battle/effects/tracking.h"

#include "battle/effects/behaviors.h"
#include "battle/effects/marks.h"

/* Takes the dead and `unit` off a list, and then the oldest beyond `room`. */
static void prune(rw_world *world, uint32_t *link, uint32_t unit, int32_t room)
{
    while (*link) {
        rw_tree_mark *mark = &world->at.marks[*link];
        if (mark->unit != unit && rw_unit_is_alive(world, mark->unit) && room > 0) {
            link = &mark->next;
            room--;
            continue;
        }
        uint32_t dropped = *link;
        *link = mark->next;
        mark->next = 0;
        rw_marks_clear(world, dropped);
    }
}

bool rw_track_run(rw_world *world, const rw_track_effect *effect, const rw_context *context)
{
    uint32_t unit = rw_context_unit(world, context, effect->unit);
    rw_buff_query query = {rw_context_unit(world, context, effect->keeper), effect->behavior, 0};
    uint32_t buff = rw_buff_find(world, query);
    if (!buff || !rw_unit_is_alive(world, unit))
        return false;

    int32_t limit = rw_buff_behavior(world, &world->at.buffs[buff])->tracks_at_most;
    prune(world, &world->at.buffs[buff].first_mark, unit, limit > 0 ? limit - 1 : INT32_MAX);
    uint32_t slot = rw_mark_create(
        world, (rw_tree_mark){.unit = unit, .next = world->at.buffs[buff].first_mark});
    if (slot)
        world->at.buffs[buff].first_mark = slot;
    return true;
}

bool rw_is_tracked(rw_world *world, uint32_t keeper, uint32_t behavior, uint32_t unit)
{
    uint32_t buff = rw_buff_find(world, (rw_buff_query){keeper, behavior, 0});
    return buff && world->at.buffs[buff].is_active &&
           rw_marks_hold(world, world->at.buffs[buff].first_mark, unit);
}
