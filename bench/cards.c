/* Card self-play: @frontier's starter decks, and decks drawn at random from its cards. */
#include "base/buffer.h"
#include "base/random.h"
#include "bench.h"
#include "cards/set.h"
#include "rulewright/card_tools.h"

enum {
    STARTER_COUNT = 3,
    DRAWN_COUNT = 24,
    DECK_SIZE = 39,
    ALLY_LIMIT = 12,
};

/* Random play of Hearthstone's scripted cards, where the yardstick is 270. */
#define ROSETTASTONE_ACTIONS 430000.0

/* Each of a run of decks plays the next. */
typedef struct contest {
    const rw_card_set *set;
    rw_diagnostics *diagnostics;
    size_t first_deck, deck_count;
    rw_bot_def agents[2];
    uint64_t games;
    uint64_t actions, wins;
} contest;

static void play(void *context)
{
    contest *self = context;
    self->actions = self->wins = 0;
    for (size_t deck = 0; deck < self->deck_count; deck++) {
        size_t next = (deck + 1) % self->deck_count;
        rw_selfplay_def def = {
            .game.decks = {rw_card_set_deck(self->set, self->first_deck + deck),
                           rw_card_set_deck(self->set, self->first_deck + next)},
            .agents = {self->agents[0], self->agents[1]},
            .games = self->games / self->deck_count,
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

static void time_random_play(contest self, const char *decks, const bench *setup)
{
    self.agents[0] = self.agents[1] = (rw_bot_def){RW_BOT_RANDOM};
    self.games = 6000;
    double seconds = best_seconds(play, &self);
    const char *engine = rw_card_set_is_compiled(self.set) ? "compiled" : "interpreted";
    print_rate(row_name("random actions, %s, %s", decks, engine), (double)self.actions / seconds,
               (rival){"RosettaStone", ROSETTASTONE_ACTIONS * setup->scale});
    print_rate(row_name("  games of %.0f actions", (double)self.actions / (double)self.games),
               (double)self.games / seconds, NO_RIVAL);
}

static void time_match(contest self, rw_bot_kind first, rw_bot_kind second, uint64_t games)
{
    self.agents[0] = (rw_bot_def){first};
    self.agents[1] = (rw_bot_def){second};
    self.games = games;
    double started = cpu_seconds();
    play(&self);
    double seconds = cpu_seconds() - started;
    print_rate(row_name("games of %s against %s, won %u of %u", rw_bot_kind_name(first),
                        rw_bot_kind_name(second), (unsigned)self.wins, (unsigned)games),
               (double)games / seconds, NO_RIVAL);
}

/* Adds the cards of a legal deck: one faction, the next as its ally, and those of none. */
static void draw_deck(const rw_card_set *set, rw_random *random, rw_buffer *text, rw_arena *arena)
{
    uint32_t faction_count = set->factions.count - 1;
    uint32_t nation = 1 + rw_random_below(random, faction_count);
    uint32_t ally = 1 + nation % faction_count;
    uint8_t *copies = RW_NEW_ARRAY(arena, uint8_t, set->defs.count);
    for (uint32_t size = 0, allied = 0; copies && size < DECK_SIZE;) {
        uint32_t index = rw_random_below(random, set->defs.count);
        const rw_card_def *def = &set->defs.items[index];
        bool fits = def->faction == 0 || def->faction == nation ||
                    (def->faction == ally && allied < ALLY_LIMIT);
        if (fits && copies[index] < def->copy_limit) {
            copies[index]++;
            allied += def->faction == ally;
            size++;
        }
    }
    rw_buffer_add(
        text, arena,
        rw_arena_format(arena, "    faction: %s\n    cards:\n", set->factions.items[nation]));
    for (uint32_t i = 0; copies && i < set->defs.count; i++) {
        if (copies[i] > 0)
            rw_buffer_add(
                text, arena,
                rw_arena_format(arena, "      %s: %d\n", set->defs.items[i].id, copies[i]));
    }
}

static rw_catalog *load_with_drawn_decks(rw_diagnostics *diagnostics)
{
    const char *pack = "@frontier";
    rw_catalog *catalog = load_rules(pack);
    rw_card_set *set;
    require(rw_card_set_create(catalog, &(rw_card_set_def){0}, diagnostics, &set), "the cards");
    rw_arena arena = {0};
    rw_buffer text = {0};
    rw_random random = 1;
    rw_buffer_add(&text, &arena, "decks:\n");
    for (int deck = 0; deck < DRAWN_COUNT; deck++) {
        rw_buffer_add(&text, &arena, rw_arena_format(&arena, "  Drawn%d:\n", deck));
        draw_deck(set, &random, &text, &arena);
    }
    rw_card_set_destroy(set);
    rw_catalog_destroy(catalog);

    rw_text_layer layer = {"drawn.yaml", rw_buffer_text(&text)};
    rw_catalog_def def = {&pack, 1, .texts = &layer, .text_count = 1};
    require(arena.failed ? RW_ERROR_MEMORY : rw_catalog_load(&def, diagnostics, &catalog), "decks");
    rw_arena_release(&arena);
    return catalog;
}

void bench_cards(const bench *setup)
{
    print_title("Card self-play, on one core");
    rw_diagnostics *diagnostics;
    require(rw_diagnostics_create((rw_allocator){0}, &diagnostics), "diagnostics");
    rw_catalog *catalog = load_with_drawn_decks(diagnostics);
    rw_card_set *compiled, *interpreted;
    require(
        rw_card_set_create(catalog, &(rw_card_set_def){RW_CARDS_FASTEST}, diagnostics, &compiled),
        "the cards");
    require(rw_card_set_create(catalog, &(rw_card_set_def){RW_CARDS_INTERPRETED}, diagnostics,
                               &interpreted),
            "the cards");

    contest starters = {compiled, diagnostics, 0, STARTER_COUNT};
    time_random_play(starters, "starter decks", setup);
    time_random_play((contest){interpreted, diagnostics, 0, STARTER_COUNT}, "starter decks", setup);
    time_random_play((contest){compiled, diagnostics, STARTER_COUNT, DRAWN_COUNT}, "random decks",
                     setup);
    time_match(starters, RW_BOT_GREEDY, RW_BOT_RANDOM, 1500);
    time_match(starters, RW_BOT_SEARCH, RW_BOT_RANDOM, 45);
    time_match(starters, RW_BOT_SEARCH, RW_BOT_GREEDY, 45);

    rw_card_set_destroy(interpreted);
    rw_card_set_destroy(compiled);
    rw_catalog_destroy(catalog);
    rw_diagnostics_destroy(diagnostics);
}
