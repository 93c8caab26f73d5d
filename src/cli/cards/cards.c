#include "cli/cards/cards.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_ADDED_PATHS = 3, /* @frontier and two decks. */
};

const option cards_deck_option = {
    "--deck", "ID|FILE", "the first side's deck, then the second's (default: the first two)", true};
const option cards_position_option = {"--position", "ID|FILE",
                                      "start in mid-game, in place of the decks", false};
const option cards_native_option = {
    "--native", NULL, "compile your own scripts first, with $CC (@frontier's already are)", false};
const option cards_interpret_option = {"--interpret", NULL, "interpret all scripts", false};
const option cards_engine_option = {"--engine", "VERSION",
                                    "such as 4.27, for Blueprints that record none", false};

static bool read_game(const arguments *parsed, rw_card_game_def *game)
{
    size_t deck_count = arguments_list(parsed, &cards_deck_option, game->decks, 2);
    game->position = arguments_text(parsed, &cards_position_option);
    if (deck_count > 2)
        return usage_error(parsed->command, "give --deck at most twice, once for each side");
    if (deck_count > 0 && game->position)
        return usage_error(parsed->command, "a position has its own decks; leave out --deck");
    if (arguments_have(parsed, &cards_native_option) &&
        arguments_have(parsed, &cards_interpret_option))
        return usage_error(parsed->command, "give --native or --interpret, not both");
    return true;
}

static bool names_file(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return strpbrk(name, "/\\") ||
           (suffix && (strcasecmp(suffix, ".yaml") == 0 || strcasecmp(suffix, ".yml") == 0));
}

static void add_if_file(cards_job *cards, const char *name)
{
    if (!name || !names_file(name))
        return;
    rw_catalog_def *rules = &cards->work.rules;
    for (size_t i = 0; i < rules->path_count; i++) {
        if (strcmp(cards->paths[i], name) == 0)
            return;
    }
    cards->paths[rules->path_count++] = name;
}

rw_status cards_job_start(cards_job *cards, const arguments *parsed)
{
    *cards = (cards_job){0};
    job *work = &cards->work;
    rw_status status = job_prepare(work, parsed);
    if (status != RW_OK)
        return status;
    if (!read_game(parsed, &cards->game))
        return RW_ERROR_ARGUMENT;
    cards->paths = calloc(work->rules.path_count + MOST_ADDED_PATHS, sizeof *cards->paths);
    if (!cards->paths)
        return RW_ERROR_MEMORY;

    for (size_t i = 0; i < work->rules.path_count; i++)
        cards->paths[i] = work->rules.paths[i];
    if (work->rules.path_count == 0)
        cards->paths[work->rules.path_count++] = "@frontier";
    work->rules.paths = cards->paths;
    work->rules.engine = arguments_text(parsed, &cards_engine_option);
    add_if_file(cards, cards->game.decks[0]);
    add_if_file(cards, cards->game.decks[1]);
    add_if_file(cards, cards->game.position);

    rw_card_set_def def = {0};
    if (arguments_have(parsed, &cards_native_option))
        def.engine = RW_CARDS_COMPILED;
    else if (arguments_have(parsed, &cards_interpret_option))
        def.engine = RW_CARDS_INTERPRETED;
    status = rw_catalog_load(&work->rules, work->diagnostics, &work->catalog);
    if (status != RW_OK)
        return status;
    return rw_card_set_create(work->catalog, &def, work->diagnostics, &cards->set);
}

int cards_job_finish(cards_job *cards, rw_status status, bool is_incomplete)
{
    rw_card_set_destroy(cards->set);
    free(cards->paths);
    return job_finish(&cards->work, status, is_incomplete);
}
