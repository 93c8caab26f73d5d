#include "tools/event_names.h"

#include "base/memory.h"

const char *rw_event_name(rw_event_kind kind)
{
    static const char *const names[] = {"attack", "launch", "hit",   "change", "gain",
                                        "lose",   "spawn",  "death", "cast",   "morph"};
    return (size_t)kind < RW_COUNT_OF(names) ? names[kind] : NULL;
}
