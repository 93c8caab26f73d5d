#include "cli/agents.h"
#include "cli/cards/cards.h"

#define GAME_LIMIT 1000000000000U

static const option games_option = {"--games", "N", "how many to play (default 1000)", false};
static const option referee_option = {
    "--referee", NULL, "check the rules after every action, and not only at a game's end", false};
static const option record_option = {"--record", "FILE", "write a replay of the first game", false};

static rw_status read_def(cards_job *cards, rw_selfplay_def *def)
{
    const arguments *parsed = cards->work.arguments;
    bool is_valid = arguments_count(parsed, &games_option, 1, GAME_LIMIT, &def->games) &&
                    arguments_count(parsed, &seed_option, 0, UINT64_MAX, &def->seed);
    rw_status status = is_valid ? job_read_agents(&cards->work, def->agents) : RW_ERROR_ARGUMENT;

    def->game = cards->game;
    def->game.has_referee = arguments_have(parsed, &referee_option);
    def->recording = (rw_recording_def){arguments_text(parsed, &record_option), &cards->work.rules};
    return status == RW_OK ? job_share(&cards->work, &def->sharing) : status;
}

static rw_status fill_page(cards_job *cards, const rw_selfplay_def *def,
                           const rw_selfplay_result *result)
{
    job *work = &cards->work;
    rw_game *game;
    rw_film *film = NULL;
    rw_status status = rw_card_game_create(cards->set, &def->game, work->diagnostics, &game);
    rw_batch_def batch = {game, def->games, def->seed, .bots = def->agents};
    if (status == RW_OK)
        status = rw_film_batch(&batch, 0, work->diagnostics, &film);
    if (status == RW_OK)
        status = rw_report_selfplay(result, job_page(work, "selfplay"));
    if (status == RW_OK)
        status = rw_report_film(film, job_page(work, "film"));
    rw_film_destroy(film);
    rw_game_destroy(game);
    return status;
}

static int run(const arguments *parsed)
{
    cards_job cards;
    rw_selfplay_def def = rw_selfplay_default_def();
    rw_selfplay_result *result = NULL;
    rw_status status = cards_job_start(&cards, parsed);
    if (status == RW_OK)
        status = read_def(&cards, &def);
    if (status == RW_OK)
        status = rw_selfplay(cards.set, &def, cards.work.diagnostics, &result);
    if (status == RW_OK && cards.work.page)
        status = fill_page(&cards, &def, result);
    job_print_diagnostics(&cards.work);
    if (status == RW_OK)
        status = rw_report_selfplay(result, &cards.work.output);

    bool is_incomplete = result && result->skip_count > 0;
    cards.work.has_findings = result && (result->illegal > 0 || result->stuck > 0);
    rw_selfplay_result_destroy(result);
    return cards_job_finish(&cards, status, is_incomplete);
}

static const option *const options[] = {
    &games_option,        &cards_deck_option, &cards_position_option,   &agent_option,
    &referee_option,      &record_option,     &cards_native_option,     &cards_interpret_option,
    &cards_engine_option, &seed_option,       &threads_option,          &resume_option,
    &html_option,         &json_option,       &allow_incomplete_option, NULL,
};

const command cards_selfplay_command = {
    .name = "cards selfplay",
    .usage = "[RULES...] [OPTIONS]",
    .summary = "Play many games between agents: who wins, and which cards help.",
    .example =
        "rulewright cards selfplay --deck Highland --deck Skyreach --agent greedy --games 5000",
    .options = options,
    .takes_rules = true,
    .takes_files = true,
    .shares_work = true,
    .run = run,
};
