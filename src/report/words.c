#include "report/words.h"

const char *rw_severity_name(rw_severity severity)
{
    static const char *const names[] = {"note", "warning", "error"};
    return names[severity];
}

const char *rw_change_name(rw_change change)
{
    static const char *const names[] = {"edited", "added", "removed"};
    return names[change];
}

const char *rw_note_name(rw_note_kind kind)
{
    static const char *const names[] = {"start", "add", "multiply", "divide", "limit", "take"};
    return names[kind];
}

const char *rw_ending_name(rw_ending ending)
{
    static const char *const names[] = {"none", "destruction", "stalemate", "time_limit",
                                        "runaway"};
    return names[ending];
}

size_t rw_cause_chain(const rw_cause *last, const rw_cause *chain[RW_CHAIN_LIMIT])
{
    size_t count = 0;
    for (const rw_cause *cause = last; cause && count < RW_CHAIN_LIMIT; cause = cause->parent)
        count++;
    for (size_t i = count; i > 0; i--, last = last->parent)
        chain[i - 1] = i == 1 && last->parent ? NULL : last;
    return count;
}
