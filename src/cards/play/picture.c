/* The table as a scene: five rows of cards, with the viewer's hand at the bottom. */
#include "cards/play/play.h"

#include <stdio.h>

enum {
    CARD_WIDTH = 4,
    CARD_HEIGHT = 3,
    ROW_COUNT = 5,
    TABLE_COLOR = 0x1E2A22,
    OWN_COLOR = 0x4C8DD6,
    ENEMY_COLOR = 0xD6694C,
    HIDDEN_COLOR = 0x666666,
};

static void draw_card(rw_canvas canvas, const rw_card_view *card, float x, float y)
{
    char detail[256] = "";
    if (card->is_unit || card->is_hq)
        snprintf(detail, sizeof detail, "%d/%d %s %s", (int)card->attack, (int)card->defense,
                 card->keywords, card->states);
    else
        snprintf(detail, sizeof detail, "%s %s", card->is_hidden ? "" : card->type, card->states);

    char glyph[] = {*(card->is_hidden ? "?" : card->type), 0};
    rw_figure figure = {RW_FIGURE_BOX, x, y, CARD_WIDTH, CARD_HEIGHT, .id = card->id};
    figure.color = card->is_hidden ? HIDDEN_COLOR : card->is_own ? OWN_COLOR : ENEMY_COLOR;
    figure.glyph = glyph;
    figure.label = card->title;
    figure.detail = detail;
    figure.has_gauge = card->full_defense > 0;
    figure.gauge = figure.has_gauge ? (float)card->defense / (float)card->full_defense : 0;
    rw_canvas_add(canvas, &figure);
}

static void draw_note(rw_canvas canvas, const rw_card_side_view *side, bool is_active)
{
    char text[160];
    snprintf(text, sizeof text, "%s: %u of %u kredits, %u cards in the deck%s", side->name,
             (unsigned)side->kredits, (unsigned)side->slots, (unsigned)side->deck_size,
             is_active ? ", to play" : "");
    rw_canvas_add(canvas, &(rw_figure){RW_FIGURE_NOTE, .label = text});
}

void rw_cards_draw_scene(const rw_game *game, uint32_t viewer, rw_canvas canvas)
{
    rw_card_table table;
    rw_card_game_view(game, viewer, &table);
    rw_canvas_add(canvas, &(rw_figure){RW_FIGURE_BOARD, 0, 0, RW_HAND_LIMIT * CARD_WIDTH,
                                       ROW_COUNT * CARD_HEIGHT, TABLE_COLOR});

    const rw_card_row_view *rows[ROW_COUNT] = {&table.enemy.hand, &table.enemy.support,
                                               &table.frontline, &table.own.support,
                                               &table.own.hand};
    for (uint32_t row = 0; row < ROW_COUNT; row++) {
        float margin = (float)(RW_HAND_LIMIT - rows[row]->count) / 2;
        for (uint32_t i = 0; i < rows[row]->count; i++)
            draw_card(canvas, &rows[row]->cards[i], (margin + (float)i) * CARD_WIDTH,
                      (float)(row * CARD_HEIGHT));
    }
    draw_note(canvas, &table.enemy, !table.is_own_turn);
    draw_note(canvas, &table.own, table.is_own_turn);
}
