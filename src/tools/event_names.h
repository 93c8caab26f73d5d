#ifndef RW_TOOLS_EVENT_NAMES_H
#define RW_TOOLS_EVENT_NAMES_H

#include "rulewright/events.h"

/* What tests and reports call a kind of event; NULL past the last. */
const char *rw_event_name(rw_event_kind kind);

#endif
