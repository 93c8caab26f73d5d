/* A game between a person and an agent, and the action that the person is putting together. */
#ifndef RW_CLI_CARDS_DUEL_H
#define RW_CLI_CARDS_DUEL_H

#include "rulewright/card_tools.h"

enum {
    PERSON = 0,
    LOG_LINES = 128,
    LOG_WIDTH = 200,
};

/* The rows that the cursor can be in, from the top. */
typedef enum table_row {
    ROW_ENEMY_HAND,
    ROW_ENEMY_SUPPORT,
    ROW_FRONTLINE,
    ROW_OWN_SUPPORT,
    ROW_OWN_HAND, /* Shows the options instead, while there is a choice to make. */
    ROW_COUNT,
} table_row;

/* What the person is asked for next. */
typedef enum question {
    ASK_MULLIGAN,
    ASK_OPTION,
    ASK_CARD,
    ASK_BRANCH,
    ASK_TARGET,
    ASK_PLACE,
    ASK_NOTHING, /* The agent is thinking, or the game is over. */
} question;

typedef struct duel {
    rw_game *game;
    rw_recorder *recorder;
    rw_bot *agent;
    rw_status status;

    rw_card_table table;
    uint32_t *legal, legal_count;
    question asked;
    rw_card_action draft; /* As far as it has been answered. */
    table_row row;
    uint32_t column;
    const char *notice; /* Why the last key did nothing, or NULL. */
    bool is_leaving;

    char log[LOG_LINES][LOG_WIDTH]; /* A ring. */
    uint32_t log_count;
} duel;

const rw_card_row_view *duel_row(const duel *self, table_row row);

/* The card under the cursor, or NULL. */
const rw_card_view *duel_pointed(const duel *self);

/* Whether the card is an answer to what is asked. */
bool duel_offers(const duel *self, table_row row, uint32_t column);

/* Whether the card being drafted may move to the frontline. */
bool duel_offers_move(const duel *self);

/* The line that the drafted card is being placed in. */
table_row duel_placing_row(const duel *self);

/* Call this at the start, and after the game has stepped. */
void duel_refresh(duel *self);
void duel_step(duel *self, uint32_t action);
void duel_press(duel *self, int key);

void duel_draw(const duel *self);

#endif
