/* Cards, decks and positions as catalog entries. Their kinds follow the battle's in the model. */
#ifndef RW_FORMATS_CARDS_SCHEMA_H
#define RW_FORMATS_CARDS_SCHEMA_H

#include "battle/schema/schema.h"

enum {
    RW_KIND_CARD = RW_KIND_COUNT,
    RW_KIND_DECK,
    RW_KIND_POSITION,
    RW_MODEL_KIND_COUNT,
};

/* A card's type is the `tag` of its entry's. */
extern const rw_kind rw_card_kind, rw_deck_kind, rw_position_kind;

/* Each kind that our YAML can hold, by its index. */
const rw_kind *rw_model_kind(uint32_t index);

/* All of them. NULL when memory runs out. */
const rw_schema *rw_model_schema(rw_arena *arena);

#endif
