#include "battle/effects/context.h"

#include "battle/effects/marks.h"

rw_place rw_ancestor_place(const rw_world *world, const rw_context *context, rw_which which)
{
    uint32_t slot = context->frame;
    const rw_effect *effects = world->rules->effects.items;
    while (slot && effects[world->at.frames[slot].effect].header.identity != which.ancestor)
        slot = world->at.frames[slot].context.frame;
    if (!slot)
        return rw_context_place(world, context, (rw_which){.role = which.role});

    /* A unit is followed to where it is now; a point stays where it was. */
    const rw_frame *frame = &world->at.frames[slot];
    int role = which.role & RW_ROLE_MASK;
    uint32_t unit = which.role & (RW_ROLE_POINT | RW_ROLE_NONE) ? 0 : frame->context.units[role];
    if (which.role & RW_ROLE_OUTER)
        unit = rw_unit_outer(world, unit);
    return (rw_place){unit, unit ? world->at.positions[unit] : frame->points[role]};
}

uint32_t rw_context_side(const rw_world *world, const rw_context *context, rw_which which)
{
    which.role &= ~RW_ROLE_POINT;
    uint32_t unit = rw_context_unit(world, context, which);
    return world->at.units[unit ? unit : context->units[RW_ROLE_CASTER]].side;
}

void rw_context_retain(rw_world *world, const rw_context *context)
{
    for (int role = 0; role < RW_ROLE_COUNT; role++)
        rw_unit_retain(world, context->units[role]);
    if (context->frame)
        world->at.frames[context->frame].references++;
}

static void release_units(rw_world *world, const rw_context *context)
{
    for (int role = 0; role < RW_ROLE_COUNT; role++)
        rw_unit_release(world, context->units[role]);
}

void rw_context_release(rw_world *world, const rw_context *context)
{
    release_units(world, context);
    rw_frame_release(world, context->frame);
}

uint32_t rw_frame_create(rw_world *world, uint32_t effect, const rw_context *context)
{
    uint32_t slot = rw_pool_take(world, RW_POOL_FRAMES);
    if (!slot)
        return 0;
    rw_frame *frame = &world->at.frames[slot];
    *frame = (rw_frame){.context = *context, .effect = effect, .references = 1};
    for (int role = 0; role < RW_ROLE_COUNT; role++)
        frame->points[role] = rw_context_point(world, context, role);
    rw_context_retain(world, context);
    return slot;
}

/* A loop, because a chain of bounces can be longer than the stack is deep. */
void rw_frame_free(rw_world *world, uint32_t frame)
{
    do {
        const rw_context *context = &world->at.frames[frame].context;
        rw_marks_clear(world, world->at.frames[frame].first_mark);
        release_units(world, context);
        rw_pool_give_back(world, RW_POOL_FRAMES, frame);
        frame = context->frame;
    } while (frame && --world->at.frames[frame].references == 0);
}
