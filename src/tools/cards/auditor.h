/* What the checks of an audit share. */
#ifndef RW_TOOLS_CARDS_AUDITOR_H
#define RW_TOOLS_CARDS_AUDITOR_H

#include "base/random.h"
#include "cards/state.h"
#include "rulewright/card_tools.h"
#include "script/program.h"

typedef RW_VECTOR(const rw_script_function *) rw_function_list;

typedef struct rw_auditor {
    rw_arena arena;
    rw_card_audit_result result;
    const rw_card_set *set;
    const rw_card_audit_def *def;
    rw_random random;
    rw_card_check check; /* The one that is running. */
    RW_VECTOR(rw_card_failure) failures[RW_CARD_CHECK_COUNT];
    bool *has_failed; /* By definition. */

    /* By function. */
    struct rw_audited_function *functions;
    uint32_t function_count, mark;
} rw_auditor;

typedef struct rw_audited_function {
    rw_function_list callees;
    RW_VECTOR(const rw_script_finding *) findings;
    uint32_t mark;
} rw_audited_function;

/* `card` is NULL for a failure that is no one card's. A repeat is dropped. */
void rw_auditor_fail(rw_auditor *auditor, const rw_card_def *card, rw_span span, const char *format,
                     ...) RW_PRINTF(4, 5);

static inline void rw_auditor_count(rw_auditor *auditor)
{
    auditor->result.checks[auditor->check].tried++;
}

/* Reports all that a game has skipped, after `context`, and forgets it. False if that is none. */
bool rw_auditor_take_skips(rw_auditor *auditor, rw_card_game *game, const rw_card_def *card,
                           rw_span span, const char *context);
void rw_auditor_forget_skips(rw_card_game *game);

/* The functions with bodies that a card's handlers may come to run, in `arena`. */
rw_function_list rw_auditor_reach(rw_auditor *auditor, const rw_card_def *card, rw_arena *arena);

/* A card that `accepts` takes, each as likely as any other; or the plain HQ if there is none. */
uint16_t rw_auditor_pick(rw_auditor *auditor,
                         bool (*accepts)(const rw_auditor *auditor, const rw_card_def *def));

/* Each check looks at one card. */
rw_status rw_audit_byref(rw_auditor *auditor, const rw_card_def *card);
rw_status rw_audit_smoke(rw_auditor *auditor, const rw_card_def *card);
rw_status rw_audit_api(rw_auditor *auditor, const rw_card_def *card);
rw_status rw_audit_games(rw_auditor *auditor, const rw_card_def *card);

/* And these at the set as a whole. */
rw_status rw_audit_unused_classes(rw_auditor *auditor);
rw_status rw_audit_mixed_games(rw_auditor *auditor);

/* Tells of progress; RW_ERROR_CANCELLED if the caller asks to stop. */
rw_status rw_auditor_report(const rw_auditor *auditor, uint64_t done, uint64_t total);

#endif
