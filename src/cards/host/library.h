/* Linking scripts with the card host, and finding each card's handlers. */
#ifndef RW_CARDS_HOST_LIBRARY_H
#define RW_CARDS_HOST_LIBRARY_H

#include "cards/set.h"

/* Whether the class derives from that of all cards. */
bool rw_is_card_class(const rw_script_class *of_class);

/* Whether a class default of this name says what is printed on a card. */
bool rw_is_printed_member(const char *name);

/* Links `library->program` and fills in the rest. `arena` must outlive the program. */
rw_status rw_card_library_link(rw_card_library *library, rw_arena *arena,
                               rw_diagnostics *diagnostics);

/* Offers each class of cards as a correction. */
void rw_card_library_offer(const rw_card_library *library, rw_nearest *nearest);

/* NULL when memory runs out. */
const rw_card_script *rw_card_script_create(const rw_script_class *of_class, rw_arena *arena);

/* The event of that name, or RW_CARD_EVENT_COUNT. */
rw_card_event rw_card_event_named(const char *name);

/* As in "(targetCard: BaseCardObject)". */
const char *rw_card_event_signature(rw_card_event event, rw_arena *arena);

#endif
