#include "cli/cards/cards.h"
#include "cli/cards/duel.h"
#include "cli/screen.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

static const option agent_option = {
    "--agent", "NAME", "your opponent: random, greedy, search (default) or search:N", false};
static const option deal_option = {"--seed", "N", "play the same deal again (default: a new one)",
                                   false};
static const option record_option = {"--record", "FILE", "write a replay of the game", false};

static void add_to_log(void *context, const char *sentence)
{
    duel *self = context;
    snprintf(self->log[self->log_count++ % LOG_LINES], LOG_WIDTH, "%s", sentence);
}

/* The person sees the table after each of the agent's actions, and presses a key for the next. */
static void let_agent_act(duel *self)
{
    uint32_t action;
    duel_draw(self);
    self->status = rw_bot_choose(self->agent, self->game, !PERSON, &action);
    if (self->status == RW_OK)
        duel_step(self, action);
    if (rw_game_is_acting(self->game, !PERSON))
        self->notice = "The enemy's turn. Space: its next action  Enter: all of them";
}

static void play(duel *self)
{
    bool hurries = false;
    while (self->status == RW_OK) {
        bool is_agents_turn = rw_game_is_acting(self->game, !PERSON);
        hurries &= is_agents_turn;
        if (is_agents_turn && (hurries || !self->notice)) {
            let_agent_act(self);
            continue;
        }
        duel_draw(self);
        int key = screen_read_key();
        bool is_over = rw_game_outcome(self->game) != RW_OUTCOME_UNDECIDED;
        if (key == SCREEN_KEY_CLOSED || (key == 'q' && (self->is_leaving || is_over)))
            return;
        const char *notice = self->notice;
        hurries = is_agents_turn && key == SCREEN_KEY_ENTER && !self->is_leaving;
        if (!self->is_leaving && key != 'q')
            duel_press(self, key);
        if (is_agents_turn && key != ' ')
            self->notice = notice;
        self->is_leaving = key == 'q';
    }
}

static rw_status open_duel(cards_job *cards, uint64_t seed, duel *self)
{
    rw_diagnostics *diagnostics = cards->work.diagnostics;
    const char *name = arguments_text(cards->work.arguments, &agent_option);
    rw_bot_def agent;
    rw_status status = rw_bot_read(name ? name : "search", diagnostics, &agent);
    if (status == RW_OK)
        status = rw_card_game_create(cards->set, &cards->game, diagnostics, &self->game);
    if (status == RW_OK)
        status = rw_bot_create(self->game, agent, (rw_allocator){0}, &self->agent);
    if (status == RW_OK)
        status = rw_recorder_create(self->game, &seed, (rw_allocator){0}, &self->recorder);
    if (status != RW_OK)
        return status;
    self->legal = calloc(rw_game_describe(self->game).action_count, sizeof *self->legal);
    if (!self->legal)
        return RW_ERROR_MEMORY;
    rw_bot_seed(self->agent, seed);
    rw_card_game_narrate(self->game, (rw_card_narrator){add_to_log, self, PERSON});
    self->row = ROW_OWN_HAND;
    duel_refresh(self);
    return RW_OK;
}

static void print_skip(void *context, rw_skip skip)
{
    *(bool *)context = true;
    rw_output errors = terminal_output(stderr);
    rw_report_card_skip(skip, &errors);
}

static void print_outcome(const duel *self, uint64_t seed)
{
    static const char *const outcomes[] = {"You left", "You won", "You lost", "It was a draw"};
    printf("%s in turn %u. --seed %" PRIu64 " plays the same deal.\n",
           outcomes[rw_game_outcome(self->game)], (unsigned)self->table.turn, seed);
}

static int run(const arguments *parsed)
{
    uint64_t seed = (uint64_t)time(NULL);
    if (!arguments_count(parsed, &deal_option, 0, UINT64_MAX, &seed))
        return EXIT_USAGE;

    cards_job cards;
    duel self = {0};
    rw_status status = cards_job_start(&cards, parsed);
    rw_recording_def recording = {arguments_text(parsed, &record_option), &cards.work.rules};
    if (status == RW_OK)
        status = rw_recording_check(recording, cards.work.diagnostics);
    if (status == RW_OK)
        status = open_duel(&cards, seed, &self);
    if (status == RW_OK && !screen_start())
        status = RW_ERROR_ARGUMENT;
    bool is_incomplete = false;
    if (status == RW_OK) {
        play(&self);
        screen_stop();
        status = self.status != RW_OK ? self.status
                                      : rw_card_recording_write(self.recorder, self.game, recording,
                                                                cards.work.diagnostics);
        print_outcome(&self, seed);
        rw_card_game_visit_skipped(self.game, print_skip, &is_incomplete);
    }
    job_print_diagnostics(&cards.work);
    free(self.legal);
    rw_recorder_destroy(self.recorder);
    rw_bot_destroy(self.agent);
    rw_game_destroy(self.game);
    return cards_job_finish(&cards, status, is_incomplete);
}

static const option *const options[] = {
    &cards_deck_option,
    &cards_position_option,
    &agent_option,
    &deal_option,
    &record_option,
    &cards_native_option,
    &cards_interpret_option,
    &cards_engine_option,
    &allow_incomplete_option,
    NULL,
};

const command cards_play_command = {
    .name = "cards play",
    .usage = "[RULES...] [OPTIONS]",
    .summary = "Play the first side against an agent, in the terminal.",
    .example = "rulewright cards play --deck Skyreach --deck Ironmark --agent greedy",
    .options = options,
    .takes_rules = true,
    .takes_files = true,
    .run = run,
};
