/* What the checks share. Each looks at the entries of one graph. */
#ifndef RW_TOOLS_CHECK_CHECKER_H
#define RW_TOOLS_CHECK_CHECKER_H

#include "catalog/catalog.h"
#include "catalog/graph.h"
#include "rulewright/check.h"

typedef struct rw_checker {
    rw_arena arena;
    const rw_check_def *def;
    const rw_catalog *catalog; /* NULL if it did not load. */
    rw_diagnostics *found;
    rw_check_summary summary;

    const char *top_path; /* Of the layer being worked on. */
    rw_table ignored;     /* By code. */
    rw_table claimed;     /* By place and code. */
} rw_checker;

/* Counts a finding, and says whether to report it: not if it is a base layer's, is ignored, or
 * was found at this place before, as it will be for each entry that inherits a value. */
bool rw_checker_claim(rw_checker *checker, rw_severity severity, rw_span span, const char *code);

/* Of two places that are at fault together, the one to report: the first, unless it is missing or
 * only the second is in the layer being worked on. */
rw_span rw_checker_blame(const rw_checker *checker, rw_span first, rw_span second);

/* Links that lead nowhere, and entries that no link leads to. */
void rw_check_dangling(rw_checker *checker, const rw_graph *graph);
void rw_check_unreached(rw_checker *checker, rw_graph *graph);

/* Maximums that leave their start value behind. */
void rw_check_starts(rw_checker *checker, const rw_graph *graph);

/* Numbers that cannot be read, or lie out of range. */
void rw_check_numbers(rw_checker *checker, const rw_graph *graph);

/* These take the graph of the model. */
void rw_check_cycles(rw_checker *checker, rw_graph *graph);
void rw_check_weapons(rw_checker *checker, const rw_graph *graph);

/* Compiles each scenario, and reports what is wrong with its map, places and orders. */
void rw_check_scenarios(rw_checker *checker);

/* Claims and reports a message from another list. */
void rw_checker_restate(rw_checker *checker, const rw_diagnostic *message, rw_severity severity,
                        rw_span span);

#endif
