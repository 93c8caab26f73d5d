/* Results as one web page that needs no other file and no network. The page holds the reports'
 * JSON, and draws that. */
#ifndef RULEWRIGHT_WEB_H
#define RULEWRIGHT_WEB_H

#include "rulewright/report.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_web_page rw_web_page;

/* Writes nothing yet, but refuses a path that it could not write, that leads to one of `inputs`, or
 * that holds another kind of file. On failure, *out is NULL. */
rw_status rw_web_page_create(const char *path, const char *const *inputs, size_t input_count,
                             rw_diagnostics *diagnostics, rw_web_page **out);
void rw_web_page_destroy(rw_web_page *page);

/* Starts the next part, and returns the output to give its report. `kind` is "fight", "matchups",
 * "sweep", "diff", "replay", "selfplay" or "film". */
const rw_output *rw_web_page_add(rw_web_page *page, const char *kind);

/* Adds a result of rw_show, and every entry in its trees. */
rw_status rw_web_page_add_show(rw_web_page *page, const rw_catalog *catalog,
                               const rw_show_result *result);

/* Writes the file, whole or not at all. */
rw_status rw_web_page_write(rw_web_page *page, rw_diagnostics *diagnostics);

#ifdef __cplusplus
}
#endif

#endif
