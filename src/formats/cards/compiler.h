/* Turning a catalog's cards, decks and positions into a set. */
#ifndef RW_FORMATS_CARDS_COMPILER_H
#define RW_FORMATS_CARDS_COMPILER_H

#include "cards/set.h"
#include "catalog/catalog.h"
#include "formats/cards/schema.h"

typedef struct rw_card_compiler {
    rw_card_set *set;
    const rw_entries *model;
    rw_diagnostics *diagnostics;
} rw_card_compiler;

/* The values of an entry or a record, with the type that gives their defaults. */
typedef struct rw_card_record {
    const rw_type *type;
    const rw_value *value;
} rw_card_record;

int32_t rw_card_read_scalar(const rw_card_compiler *compiler, const rw_value *value);

/* What a scalar means, or the union of a set of choices; 0 for a field that the type lacks. */
int32_t rw_card_read(const rw_card_compiler *compiler, rw_card_record record, const char *name);

/* The card of that id, or NULL after reporting that there is none. */
const rw_card_def *rw_card_resolve(const rw_card_compiler *compiler, const char *id, rw_span span);

/* The index of the HQ that a record's `hq` names, or that of the plain one. */
uint16_t rw_card_read_hq(const rw_card_compiler *compiler, const rw_value *record);

/* Fills the set with the plain HQ and then the model's cards. Its library has been linked. */
void rw_card_compile_cards(const rw_card_compiler *compiler);

void rw_card_compile_deck(const rw_card_compiler *compiler, const rw_entry *entry);
void rw_card_compile_position(const rw_card_compiler *compiler, const rw_entry *entry);

#endif
