#include "cli/job.h"

#include <stdlib.h>
#include <string.h>

static const option against_option = {"--against", "RULES...",
                                      "the rules as they were: every layer from here on", true};

/* Layers are the old rules' from --against on. Other options hold wherever they stand, and --set
 * changes the new rules. */
static void split(const arguments *parsed, arguments *after, arguments *before)
{
    bool is_past = false;
    for (size_t i = 0; i < parsed->count; i++) {
        argument item = parsed->items[i];
        if (item.option == &against_option) {
            is_past = true;
            item.option = NULL;
        }
        bool is_shared = item.option == &json_option || item.option == &allow_incomplete_option;
        bool is_old = is_past && !(item.option && strcmp(item.option->name, "--set") == 0);
        if (is_shared || is_old)
            before->items[before->count++] = item;
        if (is_shared || !is_old)
            after->items[after->count++] = item;
    }
}

static int compare(const arguments *after, const arguments *before)
{
    job old;
    rw_status status = job_start(&old, before);
    if (status != RW_OK) {
        job_print_diagnostics(&old);
        return job_finish(&old, status, false);
    }

    job work;
    rw_diff_result *result = NULL;
    status = job_start(&work, after);
    if (status == RW_OK)
        status = rw_diff(&(rw_diff_def){.before = old.catalog, .after = work.catalog}, &result);
    job_print_diagnostics(&old);
    job_print_diagnostics(&work);
    if (status == RW_OK)
        status = rw_report_diff(result, &work.output);

    bool is_incomplete = result && result->skip_count > 0;
    rw_diff_result_destroy(result);
    job_finish(&old, RW_OK, false);
    return job_finish(&work, status, is_incomplete);
}

static int run(const arguments *parsed)
{
    argument *items = calloc(2 * parsed->count, sizeof *items);
    if (!items) {
        usage_error(parsed->command, "%s", rw_status_text(RW_ERROR_MEMORY));
        return EXIT_USAGE;
    }
    arguments after = {.command = parsed->command, .items = items};
    arguments before = {.command = parsed->command, .items = items + parsed->count};
    split(parsed, &after, &before);

    int code = EXIT_USAGE;
    if (arguments_name_rules(&after) && arguments_name_rules(&before))
        code = compare(&after, &before);
    else
        usage_error(parsed->command, "name the new rules, then --against and the old ones");
    free(items);
    return code;
}

static const option *const options[] = {
    &against_option,
    &json_option,
    &allow_incomplete_option,
    NULL,
};

const command diff_command = {
    .name = "diff",
    .usage = "RULES... --against RULES... [OPTIONS]",
    .summary = "List the values that have changed, and the units that each change reaches.",
    .example = "rulewright diff @skirmish --set Bolt.amount=20 --against @skirmish",
    .options = options,
    .takes_rules = true,
    .run = run,
};
