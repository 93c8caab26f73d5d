/* Cards, decks and positions as catalog entries. Their kinds follow the battle's in the model. */
#ifndef RW_FORMATS_CARDS_SCHEMA_H
#define RW_FORMATS_CARDS_SCHEMA_H

#include "battle/schema/schema.h"

enum {
    RW_KIND_CARD = RW_KIND_COUNT,
    RW_KIND_DECK,
    RW_KIND_POSITION,
    RW_CARD_KINDS_END,
};

/* A card's type is the `tag` of its entry's. */
extern const rw_kind rw_card_kind, rw_deck_kind, rw_position_kind;

#endif
