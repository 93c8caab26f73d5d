/* Loading two versions of the rules from one command line. */
#include "cli/job.h"

#include <stdlib.h>

const option against_option = {"--against", "RULES...",
                               "the rules as they were: every layer from here on", true};

/* Layers are the old rules' from --against on. --set changes the new rules wherever it stands. */
static void split(const arguments *parsed, arguments *after, arguments *before)
{
    bool is_past = false;
    for (size_t i = 0; i < parsed->count; i++) {
        argument item = parsed->items[i];
        if (item.option == &against_option) {
            is_past = true;
            item.option = NULL;
        }
        bool is_layer = arguments_name_rules(&(arguments){.items = &item, .count = 1});
        arguments *version = is_past && is_layer ? before : after;
        version->items[version->count++] = item;
    }
}

static rw_status load_both(job *work, const arguments *after, const arguments *before)
{
    if (!arguments_name_rules(after)) {
        usage_error(after->command, "name the new rules, then --against and the old ones");
        return RW_ERROR_ARGUMENT;
    }
    rw_status status = RW_OK;
    if (before->count > 0) {
        work->rules = arguments_rules(before, work->texts);
        status = rw_catalog_load(&work->rules, work->diagnostics, &work->earlier);
    }
    work->rules = arguments_rules(after, work->texts);
    return status == RW_OK ? rw_catalog_load(&work->rules, work->diagnostics, &work->catalog)
                           : status;
}

rw_status job_start_against(job *work, const arguments *parsed)
{
    rw_status status = job_prepare(work, parsed);
    if (status != RW_OK)
        return status;
    argument *items = calloc(2 * parsed->count, sizeof *items);
    if (!items)
        return RW_ERROR_MEMORY;
    arguments after = {.command = parsed->command, .items = items};
    arguments before = {.command = parsed->command, .items = items + parsed->count};
    split(parsed, &after, &before);
    status = load_both(work, &after, &before);
    free(items);
    return status;
}
