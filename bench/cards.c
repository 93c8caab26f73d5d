/* Self-play of @frontier's starter decks, each against the next. */
#include "bench.h"
#include "rulewright/card_tools.h"

#include <stdio.h>

enum {
    DECK_COUNT = 3,
};

/* Random play of Hearthstone's scripted cards, where the yardstick is 270. */
#define ROSETTASTONE_ACTIONS 430000.0

typedef struct contest {
    const rw_card_set *set;
    rw_diagnostics *diagnostics;
    rw_bot_def agents[2];
    uint64_t games_per_pair;
    uint64_t actions, wins;
} contest;

static void play(void *context)
{
    contest *self = context;
    self->actions = self->wins = 0;
    for (size_t deck = 0; deck < DECK_COUNT; deck++) {
        rw_selfplay_def def = {
            .game.decks = {rw_card_set_deck(self->set, deck),
                           rw_card_set_deck(self->set, (deck + 1) % DECK_COUNT)},
            .agents = {self->agents[0], self->agents[1]},
            .games = self->games_per_pair,
            .seed = 1,
            .sharing.threads = 1,
        };
        rw_selfplay_result *result;
        require(rw_selfplay(self->set, &def, self->diagnostics, &result), "self-play");
        require(result->illegal + result->stuck + result->skip_count ? RW_ERROR_RULES : RW_OK,
                "sound games");
        self->actions += result->actions;
        self->wins += result->sides[0].wins;
        rw_selfplay_result_destroy(result);
    }
}

static void time_random_play(contest *self, const char *label, double peer)
{
    self->agents[0] = self->agents[1] = (rw_bot_def){RW_BOT_RANDOM};
    self->games_per_pair = 3000;
    double seconds = best_seconds(play, self);
    double games = (double)(DECK_COUNT * self->games_per_pair);
    double rate = (double)self->actions / seconds;
    printf("%9.0f  actions in %.0f games of %.0f, %s  (RosettaStone %.0f: %.1fx)\n", rate,
           games / seconds, (double)self->actions / games, label, peer, rate / peer);
}

static void time_match(contest *self, rw_bot_kind first, rw_bot_kind second,
                       uint64_t games_per_pair)
{
    self->agents[0] = (rw_bot_def){first};
    self->agents[1] = (rw_bot_def){second};
    self->games_per_pair = games_per_pair;
    double started = cpu_seconds();
    play(self);
    double games = (double)(DECK_COUNT * games_per_pair);
    printf("%9.1f  games of %s against %s, winning %.0f of %.0f\n",
           games / (cpu_seconds() - started), rw_bot_kind_name(first), rw_bot_kind_name(second),
           (double)self->wins, games);
}

void bench_cards(const bench *setup)
{
    puts("\nCard self-play a second, on one core");
    rw_catalog *catalog = load_rules("@frontier");
    contest self = {0};
    rw_card_set *sets[2];
    require(rw_diagnostics_create((rw_allocator){0}, &self.diagnostics), "diagnostics");
    for (size_t i = 0; i < 2; i++) {
        rw_card_set_def def = {i == 0 ? RW_CARDS_INTERPRETED : RW_CARDS_FASTEST};
        require(rw_card_set_create(catalog, &def, self.diagnostics, &sets[i]), "the cards");
        self.set = sets[i];
        time_random_play(&self, rw_card_set_is_compiled(sets[i]) ? "compiled" : "interpreted",
                         ROSETTASTONE_ACTIONS * setup->scale);
    }
    time_match(&self, RW_BOT_GREEDY, RW_BOT_RANDOM, 500);
    time_match(&self, RW_BOT_SEARCH, RW_BOT_RANDOM, 15);
    time_match(&self, RW_BOT_SEARCH, RW_BOT_GREEDY, 15);
    for (size_t i = 0; i < 2; i++)
        rw_card_set_destroy(sets[i]);
    rw_diagnostics_destroy(self.diagnostics);
    rw_catalog_destroy(catalog);
}
