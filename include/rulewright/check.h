/* Finding the mistakes in rules. */
#ifndef RULEWRIGHT_CHECK_H
#define RULEWRIGHT_CHECK_H

#include "rulewright/catalog.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_check_def {
    rw_catalog_def rules;
    const char *const *ignored; /* Codes, with commas between. Errors cannot be ignored. */
    size_t ignored_count;
    bool lists_base; /* Treat every layer like the top one, which is the one being worked on. */
} rw_check_def;

typedef struct rw_check_summary {
    size_t errors, warnings, notes;
    size_t unlisted; /* Counted above, but past the limit on messages. */
    size_t in_base; /* The base layers' own findings, which are neither listed nor counted above. */
    size_t ignored;
    bool is_incomplete; /* Some rules could not be loaded. */
} rw_check_summary;

/* Loads the rules and adds what it finds to `diagnostics`, by file and line. Returns
 * RW_ERROR_RULES if there are errors. */
rw_status rw_check(const rw_check_def *def, rw_diagnostics *diagnostics, rw_check_summary *summary);

#ifdef __cplusplus
}
#endif

#endif
