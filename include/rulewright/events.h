/* What happened in a battle, and why. Names live as long as the rules. */
#ifndef RULEWRIGHT_EVENTS_H
#define RULEWRIGHT_EVENTS_H

#include "rulewright/world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rw_event_kind {
    RW_EVENT_ATTACK, /* `actor` starts an attack on `subject` with the weapon `name`. */
    RW_EVENT_LAUNCH, /* `actor` launches a missile of the unit type `name` at `subject`. */
    RW_EVENT_HIT,    /* `actor` deals `amount` to `subject`, as `notes` work out. */
    RW_EVENT_CHANGE, /* `actor` changes the vital `name` of `subject` by `amount`. */
    RW_EVENT_GAIN,   /* `subject` gains the behaviour `name` from `actor`. */
    RW_EVENT_LOSE,   /* `subject` loses the behaviour `name`. */
    RW_EVENT_SPAWN,  /* `actor` creates `subject`. */
    RW_EVENT_DEATH,  /* `subject` dies, at the hands of `actor` if there is one. */
    RW_EVENT_CAST,   /* `actor` starts to use the ability `name`, on `subject` if there is one. */
    RW_EVENT_MORPH,  /* `subject` turns into the unit type `name`. */
} rw_event_kind;

/* A unit as it was. `name` is NULL when there is none. */
typedef struct rw_party {
    const char *name;
    rw_entity entity;
    uint32_t side, number;
} rw_party;

/* A link in the chain that led to an event: a weapon, ability, effect or behaviour. */
typedef struct rw_cause {
    const char *name;
    const struct rw_cause *parent; /* NULL at the root. */
    uint32_t attack;               /* The attack at the root, from 1; 0 if it is not one. */
    bool is_sustained;             /* It comes from an endless channel, such as a beam. */
} rw_cause;

typedef enum rw_note_kind {
    RW_NOTE_START,    /* The damage starts as `value`. */
    RW_NOTE_ADD,      /* `value` is added. */
    RW_NOTE_MULTIPLY, /* It is multiplied by `value`. */
    RW_NOTE_DIVIDE,   /* It is divided by `value`. */
    RW_NOTE_LIMIT,    /* It is raised or cut to `value`. */
    RW_NOTE_TAKE,     /* The vital `reason` takes `value` of it, and is left at `result`. */
} rw_note_kind;

/* One step in the arithmetic of a hit. */
typedef struct rw_note {
    rw_note_kind kind;
    const char *reason;
    rw_fixed value, result;
} rw_note;

typedef struct rw_event {
    rw_event_kind kind;
    uint32_t tick;
    rw_party actor, subject;
    const char *name;
    rw_fixed amount;
    const rw_cause *cause;
    const rw_note *notes;
    uint32_t note_count;
} rw_event;

/* The events of the last step, if the world records them; valid until the next step or reset. */
const rw_event *rw_world_events(const rw_world *world, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
