/* Names that the text and JSON reports share. */
#ifndef RW_REPORT_WORDS_H
#define RW_REPORT_WORDS_H

#include "rulewright/report.h"
#include "tools/event_names.h"

const char *rw_severity_name(rw_severity severity);
const char *rw_note_name(rw_note_kind kind);
const char *rw_change_name(rw_change change);
const char *rw_ending_name(rw_ending ending);

enum {
    RW_CHAIN_LIMIT = 32,
};

/* Lists the causes that lead to `last`, root first, and counts them. In a longer chain than fits,
 * a NULL stands for the oldest. */
size_t rw_cause_chain(const rw_cause *last, const rw_cause *chain[RW_CHAIN_LIMIT]);

#endif
