#include "cli/cards/cards.h"

#include <string.h>

#define GAME_LIMIT 1000000000U

static const option check_option = {
    "--check", "NAME", "run only byref, smoke, apicheck or selfplay (repeatable)", true};
static const option games_option = {"--games", "N",
                                    "how many games of mixed decks to play (default 1000)", false};

static bool read_check(const arguments *parsed, const char *name, uint32_t *checks)
{
    rw_nearest nearest = {.wanted = name};
    for (int check = 0; check < RW_CARD_CHECK_COUNT; check++) {
        const char *known = rw_card_check_name((rw_card_check)check);
        if (strcmp(known, name) == 0) {
            *checks |= 1U << check;
            return true;
        }
        rw_nearest_offer(&nearest, known);
    }
    if (nearest.best)
        return usage_error(parsed->command, "there is no check '%s'; did you mean %s?", name,
                           nearest.best);
    return usage_error(parsed->command, "there is no check '%s'", name);
}

static bool read_def(const arguments *parsed, rw_card_audit_def *def)
{
    for (size_t i = 0; i < parsed->count; i++) {
        const argument *given = &parsed->items[i];
        if (given->option == &check_option && !read_check(parsed, given->text, &def->checks))
            return false;
    }
    return arguments_count(parsed, &games_option, 0, GAME_LIMIT, &def->games) &&
           arguments_count(parsed, &seed_option, 0, UINT64_MAX, &def->seed);
}

static int run(const arguments *parsed)
{
    rw_card_audit_def def = {.games = 1000, .seed = 1};
    if (!read_def(parsed, &def))
        return EXIT_USAGE;

    cards_job cards;
    rw_card_audit_result *result = NULL;
    rw_status status = cards_job_start(&cards, parsed);
    def.progress = progress_bar_start(&cards.work.bar);
    if (status == RW_OK)
        status = rw_card_audit(cards.set, &def, cards.work.diagnostics, &result);
    job_print_diagnostics(&cards.work);
    if (status == RW_OK)
        status = rw_report_card_audit(result, &cards.work.output);

    cards.work.has_findings = result && result->failure_count > 0;
    rw_card_audit_result_destroy(result);
    return cards_job_finish(&cards, status, false);
}

static const option *const options[] = {
    &check_option,        &games_option, &cards_native_option, &cards_interpret_option,
    &cards_engine_option, &seed_option,  &json_option,         NULL,
};

const command cards_audit_command = {
    .name = "cards audit",
    .usage = "[RULES...] [OPTIONS]",
    .summary = "Find the cards that fail without an error, and list those that are playable.",
    .example = "rulewright cards audit @frontier my_cards/",
    .options = options,
    .takes_rules = true,
    .takes_files = true,
    .run = run,
};
