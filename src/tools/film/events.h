#ifndef RW_TOOLS_FILM_EVENTS_H
#define RW_TOOLS_FILM_EVENTS_H

#include "base/table.h"
#include "rulewright/events.h"

/* Keeps one copy of each text. Start from {arena}. */
typedef struct rw_texts {
    rw_arena *arena;
    rw_table kept;
} rw_texts;

/* NULL stays NULL. */
const char *rw_texts_keep(rw_texts *texts, const char *text);

/* A copy that needs neither the world nor its rules. */
rw_event rw_event_keep(rw_texts *texts, const rw_event *event);

#endif
