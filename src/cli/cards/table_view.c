/* Draws the table, the card under the cursor, the log and the keys. */
#include "cli/cards/duel.h"

#include "cli/screen.h"

#include <stdio.h>
#include <string.h>

enum {
    TILE_WIDTH = 15,
    TILE_HEIGHT = 3,
    DETAIL_HEIGHT = 3,
    SMALLEST_WIDTH = 60,
    SMALLEST_HEIGHT = 23,
    SIDE_LOG_FROM_WIDTH = 125,
    SIDE_LOG_WIDTH = 42,

    OWN_PAPER = 24,
    OWN_OFFERED_PAPER = 32,
    ENEMY_PAPER = 88,
    ENEMY_OFFERED_PAPER = 160,
    HIDDEN_PAPER = 239,
    CURSOR_PAPER = 229,
    WHITE = 231,
    BLACK = 16,
    GOLD = 220,
};

static const screen_style plain = {0};
static const screen_style bold = {.is_bold = true};
static const screen_style faint = {.is_faint = true};
static const screen_style urgent = {.ink = GOLD, .is_bold = true};

static void write_padded(screen_area line, screen_style style, const char *text)
{
    for (int x = screen_write(line.x, line.y, line.width, style, text); x < line.width; x++)
        screen_write(line.x + x, line.y, 1, style, " ");
}

static screen_style tile_style(const rw_card_view *card, bool is_offered, bool is_pointed)
{
    if (is_pointed)
        return (screen_style){CURSOR_PAPER, BLACK, .is_reversed = true};
    uint8_t paper = card->is_own ? OWN_PAPER : card->is_hidden ? HIDDEN_PAPER : ENEMY_PAPER;
    if (is_offered)
        paper = card->is_own ? OWN_OFFERED_PAPER : ENEMY_OFFERED_PAPER;
    return (screen_style){WHITE, paper, .is_bold = is_offered};
}

static void format_numbers(char *text, size_t size, const rw_card_view *card, table_row row)
{
    int used = row == ROW_OWN_HAND ? snprintf(text, size, "%dK ", (int)card->cost) : 0;
    if (card->is_hidden)
        text[0] = '\0';
    else if (card->is_unit)
        snprintf(text + used, size - (size_t)used, "%d/%d %s", (int)card->attack,
                 (int)card->defense, card->type);
    else if (card->is_hq)
        snprintf(text, size, "%d", (int)card->defense);
    else
        snprintf(text + used, size - (size_t)used, "%s", card->type);
}

static void draw_tile(const duel *self, table_row row, uint32_t column, screen_area area)
{
    const rw_card_view *card = &duel_row(self, row)->cards[column];
    bool is_offered = duel_offers(self, row, column);
    bool is_swapped = self->asked == ASK_MULLIGAN && is_offered && self->draft.option >> column & 1;
    bool is_chosen = card->id && (card->id == self->draft.card || card->id == self->draft.target);
    screen_style style = tile_style(card, is_offered, row == self->row && column == self->column);

    char lines[TILE_HEIGHT][256];
    const char *mark = is_chosen ? ">" : is_offered && self->asked != ASK_MULLIGAN ? "*" : "";
    const char *unknown = row == ROW_ENEMY_HAND ? (*card->states ? "armed" : "?") : "Covert";
    snprintf(lines[0], sizeof lines[0], "%s%s", mark, card->is_hidden ? unknown : card->title);
    format_numbers(lines[1], sizeof lines[1], card, row);
    snprintf(lines[2], sizeof lines[2], "%s%s%s", is_swapped ? "SWAP" : card->states,
             (is_swapped || *card->states) && *card->keywords ? ", " : "", card->keywords);
    for (int line = 0; line < area.height; line++)
        write_padded((screen_area){area.x, area.y + line, area.width}, style, lines[line]);
}

static void draw_row(const duel *self, table_row row, screen_area area)
{
    const rw_card_row_view *cards = duel_row(self, row);
    int count = (int)cards->count;
    int pitch = count > 0 && (area.width - 1) / count <= TILE_WIDTH ? (area.width - 1) / count
                                                                    : TILE_WIDTH + 1;
    int left = area.x + (area.width - count * pitch + 1) / 2;
    for (int i = 0; i < count; i++)
        draw_tile(self, row, (uint32_t)i,
                  (screen_area){left + i * pitch, area.y, pitch - 1, area.height});
    if (self->asked != ASK_PLACE || row != duel_placing_row(self))
        return;
    screen_style marker = {GOLD, BLACK, .is_reversed = true};
    for (int line = 0; line < area.height; line++)
        screen_write(left + (int)self->draft.place * pitch - 1, area.y + line, 1, marker, "+");
}

static void draw_player(const rw_card_side_view *side, const char *who, screen_area line)
{
    char text[200];
    int used = snprintf(text, sizeof text, "%s (%.60s)   Kredits %u/%u   Hand %u   Deck %u", who,
                        side->name, (unsigned)side->kredits, (unsigned)side->slots,
                        (unsigned)side->hand.count, (unsigned)side->deck_size);
    if (side->fatigue > 0)
        snprintf(text + used, sizeof text - (size_t)used, "   Fatigue %u", (unsigned)side->fatigue);
    screen_write(line.x, line.y, line.width, bold, text);
}

static void draw_rule(screen_area line, const char *label)
{
    for (int x = 0; x < line.width; x++)
        screen_write(line.x + x, line.y, 1, faint, "-");
    screen_write(line.x + 2, line.y, line.width - 2, faint, label);
}

/* Returns the first row below it. */
static int draw_table(const duel *self, int width)
{
    char front[64];
    snprintf(front, sizeof front, " frontline, %u places ", (unsigned)self->table.frontline_places);
    const char *labels[ROW_COUNT] = {[ROW_ENEMY_SUPPORT] = " enemy support line ",
                                     [ROW_FRONTLINE] = front,
                                     [ROW_OWN_SUPPORT] = " your support line "};
    int y = 0;
    for (int row = 0; row < ROW_COUNT; row++) {
        screen_area heading = {0, y++, width};
        if (labels[row])
            draw_rule(heading, labels[row]);
        else if (row == ROW_ENEMY_HAND)
            draw_player(&self->table.enemy, "Enemy", heading);
        else
            draw_player(&self->table.own, "You", heading);
        int height = row == ROW_ENEMY_HAND ? 1 : TILE_HEIGHT;
        draw_row(self, (table_row)row, (screen_area){0, y, width, height});
        y += height;
    }
    return y;
}

static void draw_detail(const rw_card_view *card, screen_area area)
{
    if (!card || card->is_hidden)
        return;
    char text[1024];
    char numbers[64] = "";
    if (card->is_unit)
        snprintf(numbers, sizeof numbers, " %d/%d, costs %d, operates for %d", (int)card->attack,
                 (int)card->defense, (int)card->cost, (int)card->operation_cost);
    else
        snprintf(numbers, sizeof numbers, card->is_hq ? ", defense %d" : ", costs %d",
                 (int)(card->is_hq ? card->defense : card->cost));
    snprintf(text, sizeof text, "%s: %s%s%s%s%s. %s%s%s", card->title, card->type, numbers,
             *card->states ? " (" : "", card->states, *card->states ? ")" : "", card->keywords,
             *card->keywords ? ". " : "", card->text);
    screen_write_wrapped(area, plain, text);
}

static void draw_log(const duel *self, screen_area area)
{
    uint32_t shown = self->log_count < LOG_LINES ? self->log_count : LOG_LINES;
    if (area.height < (int)shown)
        shown = area.height > 0 ? (uint32_t)area.height : 0;
    for (uint32_t i = 0; i < shown; i++) {
        const char *line = self->log[(self->log_count - shown + i) % LOG_LINES];
        screen_write(area.x, area.y + (int)i, area.width, strncmp(line, "Turn ", 5) ? faint : bold,
                     line);
    }
}

static const char *ending(const duel *self)
{
    static const char *const endings[] = {
        [RW_OUTCOME_UNDECIDED] = "The enemy is thinking.",
        [RW_OUTCOME_FIRST_WINS] = "You win!  q: leave",
        [RW_OUTCOME_SECOND_WINS] = "You lose.  q: leave",
        [RW_OUTCOME_DRAW] = "It is a draw.  q: leave",
    };
    return endings[rw_game_outcome(self->game)];
}

static const rw_card_view *drafted_card(const duel *self)
{
    const rw_card_view *card = self->table.own.hand.cards;
    while (card->id != self->draft.card)
        card++;
    return card;
}

static void draw_prompt(const duel *self, screen_area line)
{
    char text[300];
    const char *prompt = text;
    if (self->is_leaving)
        prompt = "Leave this game? q: yes  Any other key: no";
    else if (self->notice)
        prompt = self->notice;
    else if (self->asked == ASK_MULLIGAN)
        prompt = self->table.own.hand.count < self->table.enemy.hand.count
                     ? "You move first. Space: mark a card to swap  Enter: start"
                     : "You move second. Space: mark a card to swap  Enter: start";
    else if (self->asked == ASK_OPTION)
        snprintf(text, sizeof text, "Choose a card for %s. Enter: choose", self->table.asker);
    else if (self->asked == ASK_CARD)
        prompt = self->legal_count > 1
                     ? "Arrows, Tab: point  Enter: use a * card  e: end the turn  q: leave"
                     : "Nothing more can be done. e: end the turn  q: leave";
    else if (self->asked == ASK_BRANCH)
        snprintf(text, sizeof text, "1: %s  2: %s  Esc: back", drafted_card(self)->branches[0],
                 drafted_card(self)->branches[1]);
    else if (self->asked == ASK_TARGET)
        snprintf(text, sizeof text, "Tab: next target  Enter: %s a * card  %sEsc: back",
                 self->draft.kind == RW_CARD_PLAY ? "play it on" : "attack",
                 duel_offers_move(self) ? "m: move to the frontline  " : "");
    else
        prompt = self->asked == ASK_PLACE
                     ? "Left, Right: choose its place (+)  Enter: go  Esc: back"
                     : ending(self);
    screen_write(line.x, line.y, line.width, urgent, prompt);
}

void duel_draw(const duel *self)
{
    screen_area whole = screen_begin_frame();
    if (whole.width < SMALLEST_WIDTH || whole.height < SMALLEST_HEIGHT) {
        screen_write_wrapped(whole, plain, "The table needs 60 columns and 23 rows. q: leave");
        screen_end_frame();
        return;
    }
    bool has_side_log = whole.width >= SIDE_LOG_FROM_WIDTH;
    int width = has_side_log ? whole.width - SIDE_LOG_WIDTH - 2 : whole.width;
    int y = draw_table(self, width);
    draw_detail(duel_pointed(self), (screen_area){0, y, width, DETAIL_HEIGHT});
    y += whole.height - y > 2 * DETAIL_HEIGHT + 1 ? DETAIL_HEIGHT : DETAIL_HEIGHT - 1;
    if (has_side_log)
        draw_log(self, (screen_area){width + 2, 0, SIDE_LOG_WIDTH, whole.height - 1});
    else
        draw_log(self, (screen_area){0, y, width, whole.height - y - 1});
    draw_prompt(self, (screen_area){0, whole.height - 1, whole.width});
    screen_end_frame();
}
