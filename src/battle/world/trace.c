#include "battle/world/trace.h"

#include "battle/units/units.h"

#include <string.h>

struct rw_trace {
    rw_arena arena; /* Emptied for each battle. */
    RW_VECTOR(rw_event) events;
    RW_VECTOR(const rw_cause *) causes; /* Cause i has the number i + 1. */
    RW_VECTOR(rw_note) notes;
    RW_VECTOR(rw_traced_area) areas; /* Oldest first. */
    uint32_t attack_count;
    uint32_t reported_count; /* The events that the last step ended with. */
};

rw_trace *rw_trace_create(rw_arena *arena)
{
    rw_trace *trace = RW_NEW(arena, rw_trace);
    if (trace)
        trace->arena.allocator = arena->allocator;
    return trace;
}

void rw_trace_release(rw_trace *trace)
{
    if (trace)
        rw_arena_release(&trace->arena);
}

void rw_trace_clear(rw_trace *trace)
{
    if (!trace)
        return;
    rw_arena_clear(&trace->arena);
    trace->arena.failed = false;
    *trace = (rw_trace){.arena = trace->arena};
}

/* What happened before the step, and since the one before it, counts as part of it. */
void rw_trace_start_step(rw_trace *trace)
{
    if (!trace || trace->reported_count == 0)
        return;
    trace->events.count -= trace->reported_count;
    memmove(trace->events.items, trace->events.items + trace->reported_count,
            trace->events.count * sizeof(rw_event));
    trace->reported_count = 0;
}

void rw_trace_end_step(rw_trace *trace)
{
    if (trace)
        trace->reported_count = trace->events.count;
}

void rw_trace_continue(rw_trace *trace)
{
    if (trace)
        trace->reported_count = 0;
}

/* A state that was copied from elsewhere may name causes that this trace never saw. */
static const rw_cause *find_cause(const rw_trace *trace, uint32_t number)
{
    return number > 0 && number <= trace->causes.count ? trace->causes.items[number - 1] : NULL;
}

static uint32_t add_cause(rw_world *world, rw_cause cause)
{
    rw_trace *trace = world->trace;
    rw_cause *kept = RW_NEW(&trace->arena, rw_cause);
    if (!kept || !RW_PUSH(&trace->arena, &trace->causes, kept)) {
        world->arena.failed = true;
        return 0;
    }
    *kept = cause;
    return trace->causes.count;
}

uint32_t rw_trace_attack(rw_world *world, const char *weapon_name)
{
    return add_cause(world,
                     (rw_cause){.name = weapon_name, .attack = ++world->trace->attack_count});
}

uint32_t rw_trace_cause(rw_world *world, uint32_t parent, const char *name, bool is_sustained)
{
    rw_cause cause = {name, find_cause(world->trace, parent), 0, is_sustained};
    if (cause.parent) {
        cause.attack = cause.parent->attack;
        cause.is_sustained |= cause.parent->is_sustained;
    }
    return add_cause(world, cause);
}

static rw_party party_of(const rw_world *world, uint32_t slot)
{
    if (slot == 0)
        return (rw_party){0};
    const rw_unit *unit = &world->at.units[slot];
    return (rw_party){rw_unit_type_of(world, slot)->header.name,
                      {slot, unit->generation},
                      unit->side,
                      unit->number};
}

void rw_trace_event(rw_world *world, rw_happening happening)
{
    rw_trace *trace = world->trace;
    rw_note *notes = RW_NEW_ARRAY(&trace->arena, rw_note, happening.note_count);
    if (trace->arena.failed) {
        world->arena.failed = true;
        return;
    }
    rw_trace_drop_notes(world, happening.note_count);
    for (uint32_t i = 0; i < happening.note_count; i++)
        notes[i] = trace->notes.items[trace->notes.count + i];

    rw_event event = {
        .kind = happening.kind,
        .tick = (uint32_t)world->tick,
        .actor = party_of(world, happening.actor),
        .subject = party_of(world, happening.subject),
        .name = happening.name,
        .amount = happening.amount,
        .cause = find_cause(trace, happening.cause),
        .notes = notes,
        .note_count = happening.note_count,
    };
    world->arena.failed |= !RW_PUSH(&trace->arena, &trace->events, event);
}

const rw_traced_area *rw_trace_recent_areas(const rw_world *world, uint32_t *count)
{
    const rw_trace *trace = world->trace;
    int32_t oldest_tick = world->tick - world->rules->settings.ticks_per_second / 2;
    *count = trace ? trace->areas.count : 0;
    if (*count == 0)
        return NULL;
    const rw_traced_area *first = trace->areas.items;
    for (; *count > 0 && first->tick < oldest_tick; first++)
        --*count;
    return first;
}

void rw_trace_area(rw_world *world, rw_traced_area area)
{
    rw_trace *trace = world->trace;
    uint32_t count;
    const rw_traced_area *recent = rw_trace_recent_areas(world, &count);
    if (count < trace->areas.count)
        memmove(trace->areas.items, recent, count * sizeof area);
    trace->areas.count = count;
    world->arena.failed |= !RW_PUSH(&trace->arena, &trace->areas, area);
}

void rw_trace_note(rw_world *world, rw_note note)
{
    world->arena.failed |= !RW_PUSH(&world->trace->arena, &world->trace->notes, note);
}

void rw_trace_drop_notes(rw_world *world, uint32_t count)
{
    if (!world->trace->arena.failed)
        world->trace->notes.count -= count;
}

const rw_event *rw_world_events(const rw_world *world, size_t *count)
{
    *count = world->trace ? world->trace->reported_count : 0;
    return world->trace ? world->trace->events.items : NULL;
}
