/* Recording events and their causes. Callers test world->trace first, so it costs nothing when
 * off. Nothing here touches the state. */
#ifndef RW_BATTLE_WORLD_TRACE_H
#define RW_BATTLE_WORLD_TRACE_H

#include "battle/world/world.h"
#include "rulewright/events.h"

typedef struct rw_trace rw_trace;

/* The first five accept NULL. */
rw_trace *rw_trace_create(rw_arena *arena);
void rw_trace_release(rw_trace *trace);
void rw_trace_clear(rw_trace *trace);
void rw_trace_start_step(rw_trace *trace);
void rw_trace_continue(rw_trace *trace); /* The next step adds to the events of the last. */
void rw_trace_end_step(rw_trace *trace);

/* Each returns the number of a new cause, to keep in a context. */
uint32_t rw_trace_attack(rw_world *world, const char *weapon_name);
uint32_t rw_trace_cause(rw_world *world, uint32_t parent, const char *name, bool is_sustained);

typedef struct rw_happening {
    rw_event_kind kind;
    uint32_t actor, subject;
    const char *name;
    rw_fixed amount;
    uint32_t cause;
    uint32_t note_count; /* It takes this many of the newest notes. */
} rw_happening;

void rw_trace_event(rw_world *world, rw_happening happening);

/* Where a splash fell or a search found someone, for pictures. */
typedef struct rw_traced_area {
    rw_point center;
    rw_point half_length; /* Of a rectangle; zero for a circle or a sector. */
    rw_fixed radius;
    uint32_t side;
    int32_t tick;
} rw_traced_area;

void rw_trace_area(rw_world *world, rw_traced_area area);

/* Those of the last half second. It accepts a world without a trace. */
const rw_traced_area *rw_trace_recent_areas(const rw_world *world, uint32_t *count);

/* Notes wait on a stack, because a hit's responses may cause hits of their own. */
void rw_trace_note(rw_world *world, rw_note note);
void rw_trace_drop_notes(rw_world *world, uint32_t count);

#endif
