/* Each check's failures, by card. */
#include "rulewright/card_tools.h"

#include "report/json.h"
#include "report/values.h"

#include <inttypes.h>

static rw_status report_json(const rw_card_audit_result *result, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    for (int check = 0; check < RW_CARD_CHECK_COUNT; check++) {
        const rw_card_check_result *found = &result->checks[check];
        if (!found->has_run)
            continue;
        rw_json *failures =
            rw_json_add_array(&json, root, rw_card_check_name((rw_card_check)check));
        for (size_t i = 0; i < found->failure_count; i++) {
            rw_json *item = rw_json_add_object(&json, failures, NULL);
            rw_json_add_text(&json, item, "card", found->failures[i].card);
            rw_json_add_text(&json, item, "message", found->failures[i].message);
            rw_json_add_text(&json, item, "file", found->failures[i].file);
            rw_json_add_count(&json, item, "line", found->failures[i].line);
        }
    }
    rw_json_add_count(&json, root, "failures", result->failure_count);
    rw_json_add_count(&json, root, "cards", result->card_count);
    rw_json_add_names(&json, root, "playable", result->playable, result->playable_count);
    return rw_json_print(&json, output);
}

static void print_failure(rw_page *page, const rw_card_failure *failure)
{
    rw_page_print(page, RW_INK_BOLD, "  %s", failure->card ? failure->card : "Mixed decks");
    rw_page_print(page, RW_INK_NORMAL, ": %s", failure->message);
    if (*failure->file && failure->line > 0)
        rw_page_print(page, RW_INK_FAINT, "  (%s:%" PRIu32 ")", failure->file, failure->line);
    else if (*failure->file)
        rw_page_print(page, RW_INK_FAINT, "  (%s)", failure->file);
    rw_page_write(page, RW_INK_NORMAL, "\n");
}

static void print_check(rw_page *page, rw_card_check check, const rw_card_check_result *found)
{
    static const char *const subjects[RW_CARD_CHECK_COUNT] = {"calls", "handlers", "cards",
                                                              "games"};
    size_t count = found->failure_count;
    rw_page_print(page, RW_INK_BOLD, "%-9s", rw_card_check_name(check));
    rw_page_print(page, RW_INK_NORMAL, "%6" PRIu64 " %-9s", found->tried, subjects[check]);
    if (count == 0)
        rw_page_write(page, RW_INK_NORMAL, " clean\n");
    else
        rw_page_print(page, RW_INK_ERROR, " %zu failure%s\n", count, count == 1 ? "" : "s");
    for (size_t i = 0; i < count; i++)
        print_failure(page, &found->failures[i]);
}

static void print_playable(rw_page *page, const rw_card_audit_result *result)
{
    bool has_all_checks = true;
    for (int check = 0; check < RW_CARD_CHECK_COUNT; check++)
        has_all_checks &= result->checks[check].has_run;
    rw_page_print(page, RW_INK_BOLD, "\n%zu of %zu cards %s.\n", result->playable_count,
                  result->card_count, has_all_checks ? "are fully playable" : "pass");
    if (result->playable_count > 0 && result->playable_count < result->card_count)
        rw_page_names(page, "They are:", result->playable, result->playable_count);
}

rw_status rw_report_card_audit(const rw_card_audit_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return report_json(result, output);

    rw_page page = rw_page_open(output);
    for (int check = 0; check < RW_CARD_CHECK_COUNT; check++) {
        if (result->checks[check].has_run)
            print_check(&page, (rw_card_check)check, &result->checks[check]);
    }
    print_playable(&page, result);
    return rw_page_close(&page);
}
