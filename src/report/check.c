/* How a check came out. The findings themselves are printed like any other diagnostics. */
#include "report/json.h"
#include "report/page.h"

static void add_count(rw_page *page, const char **sentence, size_t count, const char *noun)
{
    if (count > 0)
        *sentence = rw_page_format(page, "%s%s%zu %s%s", *sentence, **sentence ? ", " : "", count,
                                   noun, count == 1 ? "" : "s");
}

static rw_status report_json(const rw_check_summary *summary, const rw_diagnostics *diagnostics,
                             const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    rw_json_add_diagnostics(&json, root, diagnostics);
    rw_json_add_count(&json, root, "errors", summary->errors);
    rw_json_add_count(&json, root, "warnings", summary->warnings);
    rw_json_add_count(&json, root, "notes", summary->notes);
    rw_json_add_count(&json, root, "unlisted", summary->unlisted);
    rw_json_add_count(&json, root, "in_base", summary->in_base);
    rw_json_add_count(&json, root, "ignored", summary->ignored);
    rw_json_add_bool(&json, root, "incomplete", summary->is_incomplete);
    return rw_json_print(&json, output);
}

rw_status rw_report_check(const rw_check_summary *summary, const rw_diagnostics *diagnostics,
                          const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return report_json(summary, diagnostics, output);

    rw_page page = rw_page_open(output);
    const char *sentence = "";
    add_count(&page, &sentence, summary->errors, "error");
    add_count(&page, &sentence, summary->warnings, "warning");
    add_count(&page, &sentence, summary->notes, "note");
    rw_page_print(&page, RW_INK_BOLD, "%s.", *sentence ? sentence : "No findings");
    if (summary->unlisted > 0)
        rw_page_print(&page, RW_INK_NORMAL, " %zu past the limit not listed.", summary->unlisted);
    if (summary->ignored > 0)
        rw_page_print(&page, RW_INK_NORMAL, " %zu ignored.", summary->ignored);
    if (summary->in_base > 0)
        rw_page_print(&page, RW_INK_FAINT, " The base layers have %zu, which --all lists.",
                      summary->in_base);
    if (summary->is_incomplete)
        rw_page_write(&page, RW_INK_WARNING, " Incomplete: some rules could not be loaded.");
    rw_page_write(&page, RW_INK_NORMAL, "\n");
    return rw_page_close(&page);
}
