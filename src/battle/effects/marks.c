#include "battle/effects/marks.h"

static const rw_marker *marker_of(const rw_world *world, uint32_t slot)
{
    const rw_frame *frame = &world->at.frames[slot];
    if (frame->effect)
        return &world->rules->effects.items[frame->effect].marker;
    return world->rules->armaments.items[frame->context.armament].marker;
}

/* The nearest ancestor that started a marker, or 0. */
static uint32_t marker_frame(const rw_world *world, const rw_context *context)
{
    uint32_t slot = context->frame;
    while (slot && !rw_marker_exists(marker_of(world, slot)))
        slot = world->at.frames[slot].context.frame;
    return slot;
}

bool rw_marks_hold(const rw_world *world, uint32_t first, uint32_t unit)
{
    uint32_t slot = first;
    while (slot && world->at.marks[slot].unit != unit)
        slot = world->at.marks[slot].next;
    return slot != 0;
}

static bool has_marked(const rw_world *world, uint32_t frame, uint32_t unit)
{
    return rw_marks_hold(world, world->at.frames[frame].first_mark, unit);
}

uint32_t rw_mark_create(rw_world *world, rw_tree_mark mark)
{
    uint32_t slot = rw_pool_take(world, RW_POOL_MARKS);
    if (slot) {
        world->at.marks[slot] = mark;
        rw_unit_retain(world, mark.unit);
    }
    return slot;
}

uint32_t rw_frame_add_mark(rw_world *world, uint32_t frame, rw_tree_mark mark)
{
    mark.frame = frame;
    mark.next = world->at.frames[frame].first_mark;
    uint32_t slot = rw_mark_create(world, mark);
    if (slot)
        world->at.frames[frame].first_mark = slot;
    return slot;
}

void rw_mark_leave(rw_world *world, const rw_context *context, uint32_t unit)
{
    uint32_t frame = marker_frame(world, context);
    if (frame && world->rules->tests_marks && !has_marked(world, frame, unit))
        rw_frame_add_mark(world, frame, (rw_tree_mark){.unit = unit});
}

/* A tree's marker, and who it belongs to. A use that is only being considered has no frame. */
typedef struct marking {
    const rw_marker *marker;
    uint32_t frame, caster;
} marking;

static marking marking_at(const rw_world *world, uint32_t frame)
{
    return (marking){marker_of(world, frame), frame,
                     world->at.frames[frame].context.units[RW_ROLE_CASTER]};
}

/* The aspects in which two markings agree. */
static uint64_t agreement(const rw_world *world, marking first, marking second)
{
    uint64_t aspects = 0;
    if (first.frame == second.frame)
        aspects |= RW_BIT(RW_MARKER_USE);
    if (first.marker->name == second.marker->name)
        aspects |= RW_BIT(RW_MARKER_NAME);
    if (first.caster == second.caster)
        aspects |= RW_BIT(RW_MARKER_CASTER);
    if (world->at.units[first.caster].side == world->at.units[second.caster].side)
        aspects |= RW_BIT(RW_MARKER_PLAYER);
    return aspects;
}

int32_t rw_marks_count(const rw_world *world, const rw_context *context, uint32_t unit)
{
    uint32_t frame = marker_frame(world, context);
    marking own = frame ? marking_at(world, frame)
                        : (marking){world->rules->armaments.items[context->armament].marker, 0,
                                    context->units[RW_ROLE_CASTER]};
    const rw_marker *marker = own.marker;
    if (!rw_marker_exists(marker))
        return 0;
    if (marker->same & RW_BIT(RW_MARKER_USE))
        return frame && marker->different == 0 && has_marked(world, frame, unit);

    int32_t count = 0;
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_MARKS); slot++) {
        const rw_tree_mark *mark = &world->at.marks[slot];
        if (mark->unit != unit || !mark->frame || !rw_pool_holds(world, RW_POOL_MARKS, slot))
            continue;
        uint64_t aspects = agreement(world, own, marking_at(world, mark->frame));
        count += (marker->same & ~aspects) == 0 && (marker->different & aspects) == 0;
    }
    return count;
}

void rw_marks_clear(rw_world *world, uint32_t first)
{
    for (uint32_t slot = first; slot; slot = world->at.marks[slot].next) {
        rw_unit_release(world, world->at.marks[slot].unit);
        rw_pool_give_back(world, RW_POOL_MARKS, slot);
    }
}
