/* The table as one player sees it, in words. */
#include "cards/play/play.h"
#include "cards/rules/rules.h"

#include <stdio.h>

const char *rw_cards_title(const rw_card_game *game, uint32_t id, uint32_t viewer)
{
    const rw_card *card = &game->cards[id];
    if (rw_card_is_hidden_from(card, viewer))
        return card->flags & RW_IS_FACE_DOWN ? "a covert unit" : "a card";
    if (card->type == RW_CARD_HQ && viewer != RW_SPECTATOR)
        return card->side == viewer ? "your HQ" : "the enemy HQ";
    return rw_def_of(game, card)->title;
}

typedef struct word_list {
    char *text;
    size_t size;
} word_list;

static void add_word(word_list list, bool applies, const char *word)
{
    size_t used = strlen(list.text);
    if (applies)
        snprintf(list.text + used, list.size - used, "%s%s", used ? ", " : "", word);
}

static void add_counted(word_list list, const char *word, int32_t count)
{
    char counted[32];
    snprintf(counted, sizeof counted, "%s %d", word, (int)count);
    add_word(list, count > 0, counted);
}

static void view_face(const rw_card_game *game, const rw_card *card, rw_card_view *view)
{
    const rw_card_def *def = rw_def_of(game, card);
    view->is_unit = rw_card_is_unit(card);
    view->is_hq = card->type == RW_CARD_HQ;
    view->name = def->id;
    view->title = def->title;
    view->type = rw_card_type_names[card->type];
    view->faction = game->set->factions.items[def->faction];
    view->text = card->flags & RW_IS_SUPPRESSED ? "" : def->text;
    memcpy(view->branches, def->branches, sizeof view->branches);
    view->cost = rw_card_stat_now(card, RW_CARD_STAT_COST);
    view->operation_cost = rw_card_stat_now(card, RW_CARD_STAT_OPERATION_COST);
    view->attack = rw_card_stat_now(card, RW_CARD_STAT_ATTACK);
    view->defense = rw_card_stat_now(card, RW_CARD_STAT_DEFENSE);
    view->full_defense = rw_clamp(card->total[RW_CARD_STAT_DEFENSE], 0, RW_CARD_STAT_LIMIT);

    word_list keywords = {view->keywords, sizeof view->keywords};
    for (int bit = 0; bit < RW_KEYWORD_COUNT; bit++)
        add_word(keywords, card->keywords >> bit & 1, rw_keyword_names[bit]);
    add_counted(keywords, "Heavy Armor", rw_card_stat_now(card, RW_CARD_STAT_ARMOR));
    if (!rw_card_is_on_board(card))
        add_counted(keywords, "Intel", def->intel);
}

static void view_card(const rw_card_game *game, uint32_t id, uint32_t viewer, rw_card_view *view)
{
    const rw_card *card = &game->cards[id];
    *view = (rw_card_view){
        .id = id,
        .is_hidden = rw_card_is_hidden_from(card, viewer),
        .is_own = card->side == (viewer == 1),
    };
    if (!view->is_hidden)
        view_face(game, card, view);

    rw_ledger_query link = {RW_LEDGER_ANY, RW_LEDGER_ANY, RW_TERM_PINCER};
    word_list states = {view->states, sizeof view->states};
    add_word(states, card->flags & RW_IS_ARMED, "armed");
    add_word(states, card->flags & RW_IS_SEEN && card->zone == RW_ZONE_HAND, "seen");
    add_word(states, card->flags & RW_IS_FACE_DOWN, "face down");
    add_word(states, card->pinned_until, "pinned");
    add_word(states, card->flags & RW_IS_SUPPRESSED, "suppressed");
    add_word(states, card->flags & RW_IS_VETERAN, "veteran");
    add_word(states, rw_cards_is_booked(game, id, link), "in a pincer");
}

static void view_row(const rw_card_game *game, const rw_card_row *row, uint32_t viewer,
                     rw_card_row_view *view)
{
    view->count = row->count;
    for (uint32_t i = 0; i < row->count; i++)
        view_card(game, row->ids[i], viewer, &view->cards[i]);
}

static void view_side(const rw_card_game *game, uint32_t side, uint32_t viewer,
                      rw_card_side_view *view)
{
    const rw_card_player *player = &game->state.players[side];
    view->name = rw_cards_side_name(game, side);
    view->kredits = player->kredits;
    view->slots = player->slots;
    view->deck_size = player->deck_count;
    view->fatigue = player->fatigue;
    view_row(game, &player->hand, viewer, &view->hand);
    view_row(game, &player->support, viewer, &view->support);
}

static void view_options(const rw_card_game *game, uint32_t viewer, rw_card_table *table)
{
    const rw_card_state *state = &game->state;
    table->asker = rw_cards_title(game, state->decisions[0].card, viewer);
    if (state->decisions[0].kind == RW_DECIDE_FROM_HAND) {
        view_row(game, &state->players[rw_cards_chooser(game)].hand, viewer, &table->options);
        return;
    }
    table->options.count = state->option_count;
    for (uint32_t i = 0; i < state->option_count; i++) {
        rw_card offered;
        rw_card_print(&offered, game->set, state->options[i]);
        table->options.cards[i].is_own = true;
        view_face(game, &offered, &table->options.cards[i]);
    }
}

void rw_card_game_view(const rw_game *game, uint32_t viewer, rw_card_table *out)
{
    const rw_card_game *self = (const rw_card_game *)game;
    const rw_card_state *state = &self->state;
    uint32_t side = viewer == 1;
    *out = (rw_card_table){
        .turn = state->turn,
        .is_own_turn = state->active == side,
        .frontline_places = rw_front_places(self),
    };
    view_side(self, side, viewer, &out->own);
    view_side(self, !side, viewer, &out->enemy);
    view_row(self, &state->front, viewer, &out->frontline);
    if (state->decision_count > 0 && (viewer == RW_SPECTATOR || rw_cards_chooser(self) == viewer))
        view_options(self, viewer, out);
}

static void name_play(const rw_card_game *game, uint32_t agent, rw_card_action action,
                      rw_game_label *label)
{
    const rw_card *card = &game->cards[action.card];
    const char *branch = rw_def_of(game, card)->branches[action.option];
    const char *verb = card->type == RW_CARD_COUNTERMEASURE ? "arm" : "play";
    char place[32] = "";
    if (rw_card_is_unit(card))
        snprintf(place, sizeof place, " at place %u", (unsigned)action.place + 1);
    snprintf(label->text, sizeof label->text, "%s %s%s%s%s%s%s", verb,
             rw_cards_title(game, action.card, agent), place, action.target ? " on " : "",
             action.target ? rw_cards_title(game, action.target, agent) : "", branch ? ": " : "",
             branch ? branch : "");
}

static void name_mulligan(const rw_card_game *game, uint32_t agent, uint32_t swapped,
                          rw_game_label *label)
{
    const rw_card_row *hand = &game->state.players[agent].hand;
    int used = snprintf(label->text, sizeof label->text, swapped ? "swap " : "keep the hand");
    word_list titles = {label->text + used, sizeof label->text - (size_t)used};
    for (uint32_t i = 0; i < hand->count; i++)
        add_word(titles, swapped >> i & 1, rw_cards_title(game, hand->ids[i], agent));
}

static const char *option_title(const rw_card_game *game, uint32_t agent, uint32_t option)
{
    const rw_card_state *state = &game->state;
    if (state->decisions[0].kind == RW_DECIDE_FROM_HAND)
        return rw_cards_title(game, state->players[agent].hand.ids[option], agent);
    return game->set->defs.items[state->options[option]].title;
}

void rw_cards_name_action(const rw_game *game, uint32_t agent, uint32_t action,
                          rw_game_label *label)
{
    const rw_card_game *self = (const rw_card_game *)game;
    rw_card_action named = rw_cards_decode(self, action);
    switch (named.kind) {
    case RW_CARD_END_TURN:
        snprintf(label->text, sizeof label->text, "end the turn");
        break;
    case RW_CARD_MULLIGAN:
        name_mulligan(self, agent, named.option, label);
        break;
    case RW_CARD_PICK:
        snprintf(label->text, sizeof label->text, "pick %s",
                 option_title(self, agent, named.option));
        break;
    case RW_CARD_MOVE:
        snprintf(label->text, sizeof label->text, "move %s to place %u of the frontline",
                 rw_cards_title(self, named.card, agent), (unsigned)named.place + 1);
        break;
    case RW_CARD_ATTACK:
        snprintf(label->text, sizeof label->text, "attack %s with %s",
                 rw_cards_title(self, named.target, agent),
                 rw_cards_title(self, named.card, agent));
        break;
    case RW_CARD_PLAY:
        name_play(self, agent, named, label);
        break;
    }
}
