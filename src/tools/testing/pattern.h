/* Which events a test means. */
#ifndef RW_TOOLS_TESTING_PATTERN_H
#define RW_TOOLS_TESTING_PATTERN_H

#include "tools/testing/terms.h"

#define RW_PATTERN_KEYS "event, by, on, name, via"

/* A text that is NULL matches any. */
typedef struct rw_pattern {
    rw_event_kind kind;
    rw_who actor, subject;
    const char *name, *cause;
} rw_pattern;

/* The node's keys have been checked. False after reporting a mistake. */
bool rw_read_pattern(rw_exam *exam, const rw_yaml_node *node, rw_pattern *out);

bool rw_pattern_matches(const rw_pattern *pattern, const rw_event *event);

/* Hints at the events of its kind that did happen. */
void rw_pattern_hint(const rw_exam *exam, const rw_pattern *pattern);

/* Such as "at 1.5s by A1 Archer on B2 Wolf via Arrow". */
const char *rw_event_text(const rw_exam *exam, const rw_event *event);

double rw_exam_seconds(const rw_exam *exam, uint32_t tick);

#endif
