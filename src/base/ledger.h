/* Modifiers, booked under their source. Undoing a source removes exactly its share, in whatever
 * order sources come and go.
 *
 * Bookings lie in an array in the game's own state, where slot 0 stands for "none". Each target
 * holds the first slot of its list, so its bookings go wherever it goes. The game hands out the
 * slots, and gives the other numbers their meanings. */
#ifndef RW_BASE_LEDGER_H
#define RW_BASE_LEDGER_H

#include "rulewright/base.h"

typedef struct rw_booking {
    uint32_t next;
    uint32_t source;
    uint32_t account; /* What it modifies. */
    uint32_t term;    /* How long it lasts, such as "this turn". */
    int32_t amount;
} rw_booking;

/* Visits a target's bookings, oldest first. */
#define RW_EACH_BOOKING(booking, bookings, first)                               \
    for (const rw_booking *booking = &(bookings)[first]; booking != (bookings); \
         booking = &(bookings)[booking->next])

/* Puts `booking` in a free slot, at the end of a target's list. */
static inline void rw_ledger_book(rw_booking *bookings, uint32_t *first, uint32_t slot,
                                  rw_booking booking)
{
    while (*first)
        first = &bookings[*first].next;
    booking.next = 0;
    bookings[slot] = booking;
    *first = slot;
}

#define RW_LEDGER_ANY UINT32_MAX

/* Each member is a number to match, or RW_LEDGER_ANY. */
typedef struct rw_ledger_query {
    uint32_t source, account, term;
} rw_ledger_query;

static inline bool rw_ledger_matches(const rw_booking *booking, rw_ledger_query query)
{
    return (query.source == RW_LEDGER_ANY || query.source == booking->source) &&
           (query.account == RW_LEDGER_ANY || query.account == booking->account) &&
           (query.term == RW_LEDGER_ANY || query.term == booking->term);
}

/* Takes the matches off a target's list, and returns the first of them. They stay linked to each
 * other, for the game to read and then reuse. */
static inline uint32_t rw_ledger_undo(rw_booking *bookings, uint32_t *first, rw_ledger_query query)
{
    uint32_t undone = 0;
    while (*first) {
        uint32_t slot = *first;
        rw_booking *booking = &bookings[slot];
        if (rw_ledger_matches(booking, query)) {
            *first = booking->next;
            booking->next = undone;
            undone = slot;
        } else {
            first = &booking->next;
        }
    }
    return undone;
}

#endif
