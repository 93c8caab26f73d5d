/* selfplay: random games under a referee. Each card first plays among cards that have no script, so
 * that a failure is its own; then those that passed play together. */
#include "tools/cards/auditor.h"

#include "cards/play/play.h"
#include "run/match.h"

enum {
    GAMES_PER_CARD = 10,
    DECK_SIZE = 39,
    COPIES = 13,
};

typedef struct table {
    rw_auditor *auditor;
    rw_card_game *game;
    rw_match match;
    rw_deck decks[2];
    uint16_t cards[2][DECK_SIZE];
} table;

static bool is_plain(const rw_auditor *auditor, const rw_card_def *def)
{
    return def->type != RW_CARD_HQ && def->script->of_class == auditor->set->library.base;
}

static bool has_passed(const rw_auditor *auditor, const rw_card_def *def)
{
    return def->type != RW_CARD_HQ && !auditor->has_failed[rw_card_def_index(auditor->set, def)];
}

/* `card` is NULL for mixed decks. False if there is nothing to fill them with. */
static bool fill_decks(table *self, const rw_card_def *card)
{
    uint16_t own = card ? rw_card_def_index(self->auditor->set, card) : RW_PLAIN_HQ;
    bool is_hq = !card || card->type == RW_CARD_HQ;
    for (uint32_t side = 0; side < 2; side++) {
        self->decks[side] = (rw_deck){"audit", .hq = is_hq ? own : RW_PLAIN_HQ,
                                      .cards = {self->cards[side], DECK_SIZE}};
        for (uint32_t i = 0; i < DECK_SIZE; i++) {
            uint16_t other = rw_auditor_pick(self->auditor, card ? is_plain : has_passed);
            if (is_hq && other == RW_PLAIN_HQ)
                return false;
            self->cards[side][i] = !is_hq && (i < COPIES || other == RW_PLAIN_HQ) ? own : other;
        }
    }
    return true;
}

/* Says whether the game went wrong. */
static bool judge(table *self, const rw_card_def *card)
{
    rw_span span = card ? card->origin : RW_NOWHERE;
    const char *rule = rw_card_game_broken_rule(&self->game->game);
    bool has_skipped = rw_auditor_take_skips(self->auditor, self->game, card, span, "a game");
    if (rule)
        rw_auditor_fail(self->auditor, card, span, "a game broke the rule that %s", rule);
    if (!self->game->state.fallen)
        rw_auditor_fail(self->auditor, card, span,
                        "a game was stuck: no HQ fell in %d turns or %d actions", RW_TURN_LIMIT,
                        RW_CARD_STEP_LIMIT);
    return has_skipped || rule || !self->game->state.fallen;
}

static rw_status play_games(table *self, const rw_card_def *card, uint64_t count)
{
    rw_auditor *auditor = self->auditor;
    uint64_t checked = RW_CARD_CHECK_COUNT * auditor->set->defs.count;
    rw_status status = RW_OK;
    for (uint64_t i = 0; i < count && status == RW_OK && fill_decks(self, card); i++) {
        uint64_t seed = rw_random_next(&auditor->random);
        uint64_t steps = 0;
        rw_auditor_count(auditor);
        status = rw_game_reset(&self->game->game, seed);
        if (status == RW_OK)
            status = rw_match_play(&self->match, &self->game->game, seed, NULL, &steps);
        if (status == RW_OK && judge(self, card) && card)
            break;
        if (status == RW_OK && !card)
            status = rw_auditor_report(auditor, checked + i, checked + count);
    }
    return status;
}

static rw_status open_and_play(rw_auditor *auditor, const rw_card_def *card, uint64_t count)
{
    static const rw_bot_def bots[2] = {{RW_BOT_RANDOM}, {RW_BOT_RANDOM}};
    table self = {auditor};
    rw_allocator allocator = auditor->arena.allocator;
    rw_card_setup setup = {{&self.decks[0], &self.decks[1]}};
    rw_status status = rw_cards_open(auditor->set, setup, allocator, &self.game);
    if (status != RW_OK)
        return status;
    self.game->has_referee = true;
    rw_batch_def batch = {&self.game->game, .allocator = allocator, .bots = bots,
                          .step_limit = RW_CARD_STEP_LIMIT};
    status = rw_match_prepare(&self.match, &batch);
    if (status == RW_OK)
        status = play_games(&self, card, count);
    rw_match_release(&self.match);
    rw_game_destroy(&self.game->game);
    return status;
}

rw_status rw_audit_games(rw_auditor *auditor, const rw_card_def *card)
{
    return is_plain(auditor, card) ? RW_OK : open_and_play(auditor, card, GAMES_PER_CARD);
}

rw_status rw_audit_mixed_games(rw_auditor *auditor)
{
    return open_and_play(auditor, NULL, auditor->def->games);
}
