/* From keys to actions. Each answer narrows the legal actions, until one is left. */
#include "cli/cards/duel.h"

#include "cli/screen.h"

const rw_card_row_view *duel_row(const duel *self, table_row row)
{
    const rw_card_table *table = &self->table;
    const rw_card_row_view *rows[ROW_COUNT] = {
        &table->enemy.hand, &table->enemy.support, &table->frontline, &table->own.support,
        table->options.count > 0 ? &table->options : &table->own.hand};
    return rows[row];
}

const rw_card_view *duel_pointed(const duel *self)
{
    const rw_card_row_view *row = duel_row(self, self->row);
    return self->column < row->count ? &row->cards[self->column] : NULL;
}

table_row duel_placing_row(const duel *self)
{
    return self->draft.kind == RW_CARD_MOVE ? ROW_FRONTLINE : ROW_OWN_SUPPORT;
}

/* Counts the legal actions that agree with `wanted` on every question up to `last`. */
static uint32_t count_matches(const duel *self, rw_card_action wanted, question last,
                              uint32_t *action)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < self->legal_count; i++) {
        rw_card_action legal = rw_card_game_decode(self->game, self->legal[i]);
        if (legal.card != wanted.card || (last >= ASK_BRANCH && legal.option != wanted.option) ||
            (last >= ASK_TARGET && legal.target != wanted.target) ||
            (last >= ASK_PLACE && legal.place != wanted.place))
            continue;
        *action = self->legal[i];
        count++;
    }
    return count;
}

static bool is_possible(const duel *self, rw_card_action wanted, question last)
{
    uint32_t action;
    return count_matches(self, wanted, last, &action) > 0;
}

bool duel_offers(const duel *self, table_row row, uint32_t column)
{
    const rw_card_row_view *cards = duel_row(self, row);
    rw_card_action wanted = self->draft;
    if (column >= cards->count)
        return false;
    if (self->asked == ASK_MULLIGAN || self->asked == ASK_OPTION)
        return row == ROW_OWN_HAND;
    if (self->asked == ASK_CARD)
        wanted.card = cards->cards[column].id;
    else
        wanted.target = cards->cards[column].id;
    return (self->asked == ASK_CARD || self->asked == ASK_TARGET) &&
           is_possible(self, wanted, self->asked);
}

bool duel_offers_move(const duel *self)
{
    return self->asked == ASK_TARGET && self->draft.kind == RW_CARD_MOVE &&
           is_possible(self, self->draft, ASK_TARGET);
}

/* Moves the cursor to the next card that is an answer, starting `skipped` cards on. */
static void seek(duel *self, uint32_t skipped)
{
    const uint32_t places = ROW_COUNT * RW_HAND_LIMIT;
    uint32_t start = self->row * RW_HAND_LIMIT + self->column + skipped;
    for (uint32_t i = 0; i < places; i++) {
        uint32_t place = (start + i) % places;
        if (duel_offers(self, (table_row)(place / RW_HAND_LIMIT), place % RW_HAND_LIMIT)) {
            self->row = (table_row)(place / RW_HAND_LIMIT);
            self->column = place % RW_HAND_LIMIT;
            return;
        }
    }
}

static void keep_on_a_card(duel *self)
{
    uint32_t count = duel_row(self, self->row)->count;
    if (self->column >= count)
        self->column = count > 0 ? count - 1 : 0;
}

void duel_refresh(duel *self)
{
    rw_card_game_view(self->game, PERSON, &self->table);
    self->legal_count = rw_game_list_legal(self->game, PERSON, self->legal);
    self->draft = (rw_card_action){0};
    if (self->legal_count == 0)
        self->asked = ASK_NOTHING;
    else if (self->table.options.count > 0)
        self->asked = ASK_OPTION;
    else
        self->asked = self->table.turn == 0 ? ASK_MULLIGAN : ASK_CARD;
    keep_on_a_card(self);
    seek(self, 0);
}

void duel_step(duel *self, uint32_t action)
{
    const uint32_t actions[] = {action, action};
    self->status = rw_recorder_step(self->recorder, self->game, actions);
    duel_refresh(self);
}

/* The cursor stays with a card that can do more. */
static void take_draft(duel *self)
{
    uint32_t action = 0;
    uint32_t id = self->draft.card;
    if (count_matches(self, self->draft, ASK_PLACE, &action) > 0)
        duel_step(self, action);
    for (table_row row = ROW_FRONTLINE; row <= ROW_OWN_SUPPORT; row++) {
        for (uint32_t column = 0; column < RW_LINE_LIMIT; column++) {
            if (duel_offers(self, row, column) && duel_row(self, row)->cards[column].id == id) {
                self->row = row;
                self->column = column;
            }
        }
    }
}

static void ask_place(duel *self)
{
    uint32_t action;
    uint32_t places = count_matches(self, self->draft, ASK_TARGET, &action);
    self->draft.place = places - 1;
    self->asked = ASK_PLACE;

    if (places == 1)
        take_draft(self);
}

static void ask_target(duel *self)
{
    self->asked = ASK_TARGET;
    if (self->draft.kind == RW_CARD_PLAY && is_possible(self, self->draft, ASK_TARGET))
        ask_place(self);
    else
        seek(self, 0);
}

static void choose_card(duel *self, const rw_card_view *card)
{
    self->draft.card = card->id;
    self->draft.kind = self->row == ROW_OWN_HAND ? RW_CARD_PLAY : RW_CARD_MOVE;
    if (self->draft.kind == RW_CARD_PLAY && card->branches[0])
        self->asked = ASK_BRANCH;
    else
        ask_target(self);
}

static const char *reason_against(const duel *self, const rw_card_view *card)
{
    if (self->asked != ASK_CARD || !card)
        return "Choose one of the marked cards; Tab goes to the next.";
    if (!card->is_own || card->is_hq)
        return "Choose one of your units, or a card in your hand.";
    int32_t price = self->row == ROW_OWN_HAND ? card->cost : card->operation_cost;
    if (price > (int32_t)self->table.own.kredits)
        return "You do not have the kredits for that.";
    return self->row == ROW_OWN_HAND
               ? "That card has no target or no room, or is armed already."
               : "That unit is new, pinned or spent, or has nothing in reach.";
}

static void confirm(duel *self)
{
    const rw_card_view *card = duel_pointed(self);
    if (self->asked == ASK_MULLIGAN || self->asked == ASK_PLACE) {
        take_draft(self);
    } else if (self->asked == ASK_BRANCH) {
        self->notice = "Press 1 or 2.";
    } else if (!card || !duel_offers(self, self->row, self->column)) {
        if (duel_offers_move(self) && card && card->id == self->draft.card)
            ask_place(self);
        else
            self->notice = reason_against(self, card);
    } else if (self->asked == ASK_OPTION) {
        self->draft.option = self->column;
        take_draft(self);
    } else if (self->asked == ASK_CARD) {
        choose_card(self, card);
    } else {
        self->draft.target = card->id;
        ask_place(self);
    }
}

static void move_vertically(duel *self, int direction)
{
    int row = (int)self->row + direction;
    while (row >= 0 && row < ROW_COUNT && duel_row(self, (table_row)row)->count == 0)
        row += direction;
    if (row >= 0 && row < ROW_COUNT)
        self->row = (table_row)row;
    keep_on_a_card(self);
}

static void move_sideways(duel *self, bool goes_right)
{
    bool is_placing = self->asked == ASK_PLACE;
    uint32_t *position = is_placing ? &self->draft.place : &self->column;
    uint32_t count = is_placing ? duel_row(self, duel_placing_row(self))->count + 1
                                : duel_row(self, self->row)->count;
    if (count > 0)
        *position = (*position + (goes_right ? 1 : count - 1)) % count;
}

static void choose_branch(duel *self, uint32_t branch)
{
    self->draft.option = branch;
    if (is_possible(self, self->draft, ASK_BRANCH))
        ask_target(self);
    else
        self->notice = "That branch cannot be played now.";
}

void duel_press(duel *self, int key)
{
    bool is_space = key == ' ';
    self->notice = NULL;
    if (key == SCREEN_KEY_LEFT || key == SCREEN_KEY_RIGHT)
        move_sideways(self, key == SCREEN_KEY_RIGHT);
    else if (key == SCREEN_KEY_UP || key == SCREEN_KEY_DOWN)
        move_vertically(self, key == SCREEN_KEY_DOWN ? 1 : -1);
    else if (self->asked == ASK_NOTHING)
        return;
    else if (key == '\t')
        seek(self, 1);
    else if (key == SCREEN_KEY_ESCAPE || key == SCREEN_KEY_BACKSPACE)
        duel_refresh(self);
    else if (is_space && self->asked == ASK_MULLIGAN)
        self->draft.option ^= (uint32_t)duel_offers(self, self->row, self->column) << self->column;
    else if (is_space || key == SCREEN_KEY_ENTER)
        confirm(self);
    else if ((key == '1' || key == '2') && self->asked == ASK_BRANCH)
        choose_branch(self, key == '2');
    else if (key == 'm' && duel_offers_move(self))
        ask_place(self);
    else if (key == 'e' && self->asked == ASK_CARD)
        take_draft(self);
}
