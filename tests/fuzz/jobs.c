/* The inputs of jobs: a file of rule tests, and a file of results to resume from. */
#include "base/hash.h"
#include "base/text.h"
#include "fuzzer.h"
#include "platform/files.h"
#include "rulewright/matchups.h"
#include "rulewright/testing.h"
#include "tools/balance/axis.h"
#include "tools/series/sums.h"

#include <stdio.h>
#include <stdlib.h>

/* Many units, runs or seconds are no fault, and would only take long. */
static bool asks_for_much(const char *text)
{
    enum {
        MODEST = 40,
        REFUSED = 1000001,
    };
    while (*text) {
        size_t length = strspn(text, "0123456789");
        unsigned long long number = length > 0 ? strtoull(text, NULL, 10) : 0;
        if (number > MODEST && number < REFUSED)
            return true;
        text += length > 0 ? length : 1;
    }
    return false;
}

/* Tests hold the texts of --army and --set. Their first line stands for that of --vary. */
bool fuzz_rule_tests(const fuzz_input *input)
{
    const char *rest = (const char *)input->bytes;
    const char *pack = "@skirmish";
    rw_tests_def def = {&input->path, 1, {.paths = &pack, .path_count = 1}, .threads = 1};
    rw_tests_result *result;
    bool has_run = !asks_for_much(rest) && rw_tests_run(&def, input->diagnostics, &result) == RW_OK;
    if (has_run) {
        rw_report_tests(result, &(rw_output){discard});
        rw_tests_result_destroy(result);
    }
    const char *first_line = rw_text_split(input->arena, &rest, '\n');
    rw_status status = rw_axis_read(first_line, input->arena, input->diagnostics, &(rw_axis){0});
    return has_run || status == RW_OK;
}

static void resume_matchups(const char *path, rw_diagnostics *diagnostics)
{
    static const rw_text_layer layer = {
        "duel", "units: {Red: {life: 1, weapons: {range: 20, effect: {type: damage, amount: 5}}}}"};
    rw_catalog *catalog;
    if (rw_catalog_load(&(rw_catalog_def){.texts = &layer, .text_count = 1}, diagnostics,
                        &catalog) != RW_OK)
        abort();
    rw_matchups_def def = {.budget = 1, .fight = rw_fight_default_def()};
    def.fight.runs = 1;
    def.sharing = (rw_sharing){.threads = 1, .results_path = path};
    rw_matchups_result *result;
    if (rw_matchups(catalog, &def, diagnostics, &result) == RW_OK) {
        rw_report_matchups(result, &(rw_output){discard});
        rw_report_matchups(result, &(rw_output){discard, .style = RW_STYLE_JSON});
        rw_matchups_result_destroy(result);
    }
    rw_catalog_destroy(catalog);
}

/* The job appends its one line. That is then forged, with the input's second line as its sums. */
bool fuzz_results(const fuzz_input *input)
{
    resume_matchups(input->path, input->diagnostics);
    const rw_source *grown = rw_file_read(input->arena, input->path, input->diagnostics);
    const char *rest = strchr((const char *)input->bytes, '\n');
    FILE *file = rest && grown && grown->size > input->size + 1 ? fopen(input->path, "ab") : NULL;
    if (!file)
        return false;
    const char *added = rw_text_skip_spaces(grown->text + input->size);
    rest++;
    const char *line = rw_arena_format(input->arena, "%.*s %s ", RW_KEY_LENGTH, added,
                                       rw_text_split(input->arena, &rest, '\n'));
    fprintf(file, "%s%s\n", line, rw_key_format(rw_hash_bytes(line, strlen(line), 0)).text);
    fclose(file);
    resume_matchups(input->path, input->diagnostics);
    return true;
}
