/* The options that several commands take, and reading them. */
#include "cli/arguments.h"

const option set_option = {"--set", "ID.FIELD=VALUE",
                           "change one value, in the source's own names (repeatable)", true};
static const option base_option = {"--base", "FILE", "Red Alert: read this as RULES.INI", false};
static const option expansion_option = {"--expansion", "FILE",
                                        "Red Alert: read this as AFTRMATH.INI", false};
static const option map_option = {
    "--map", "FILE", "Red Alert: read this as a map (repeatable: played in turn)", true};
static const option mplayer_option = {"--mplayer", "FILE",
                                      "Red Alert: read this as MPLAYER.INI, over the map", false};

const option *const rules_options[] = {
    &set_option, &base_option, &expansion_option, &map_option, &mplayer_option, NULL,
};

const option seed_option = {"--seed", "N", "the seed of all chance (default 1)", false};
const option threads_option = {"--threads", "N", "how many to use (default: every core)", false};
const option json_option = {"--json", NULL, "print one JSON value and nothing else", false};
const option allow_incomplete_option = {"--allow-incomplete", NULL,
                                        "exit 0 even if some rules were skipped", false};
const option html_option = {"--html", "FILE", "also write the result as one web page", false};
const option csv_option = {"--csv", NULL, "print a table for a spreadsheet and nothing else",
                           false};
const option resume_option = {"--resume", "FILE",
                              "keep results in this file as they come, and skip those that it has",
                              false};

bool arguments_name_rules(const arguments *parsed)
{
    for (const option *const *each = rules_options; *each; each++) {
        if (*each != &set_option && arguments_have(parsed, *each))
            return true;
    }
    return arguments_have(parsed, NULL);
}

rw_catalog_def arguments_rules(const arguments *parsed, const char **texts)
{
    size_t paths = arguments_list(parsed, NULL, texts, parsed->count);
    size_t maps = arguments_list(parsed, &map_option, texts + paths, parsed->count - paths);
    size_t used = paths + maps;
    return (rw_catalog_def){
        .paths = texts,
        .path_count = paths,
        .base = arguments_text(parsed, &base_option),
        .expansion = arguments_text(parsed, &expansion_option),
        .multiplayer = arguments_text(parsed, &mplayer_option),
        .maps = texts + paths,
        .map_count = maps,
        .overrides = texts + used,
        .override_count = arguments_list(parsed, &set_option, texts + used, parsed->count - used),
    };
}

bool arguments_threads(const arguments *parsed, uint32_t *threads)
{
    uint64_t count = 0;
    bool is_valid = arguments_count(parsed, &threads_option, 1, UINT32_MAX, &count);
    *threads = (uint32_t)count;
    return is_valid;
}
