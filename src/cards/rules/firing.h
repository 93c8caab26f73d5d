/* Firing events. One that nobody handles costs a single test, and its arguments are not built. */
#ifndef RW_CARDS_RULES_FIRING_H
#define RW_CARDS_RULES_FIRING_H

#include "cards/state.h"

/* Runs a handler that the card has. Outputs come back in `arguments`. */
void rw_cards_run_handler(rw_card_game *game, uint32_t id, rw_card_event event, int64_t *arguments);

/* The script object for a new card. */
uint32_t rw_cards_new_object(rw_card_game *game, const rw_card_def *def);

/* Forgets all that scripts hold, and seeds the stream of chance. */
void rw_cards_reset_scripts(rw_card_game *game, uint64_t seed);

/* Runs what scripts have put off with delays and timers, since no time passes between actions. */
void rw_cards_catch_up(rw_card_game *game);

/* Counts something that the game could not do. `name` need not last. */
void rw_cards_tally(rw_card_game *game, const char *name);

/* Runs the handlers of every listener but `subject`, in the order in which they began to listen. */
void rw_cards_run_listeners(rw_card_game *game, uint32_t subject, rw_card_event event,
                            int64_t *arguments);

/* Call this after changing a card's zone, definition or flags. */
void rw_cards_update_listening(rw_card_game *game, uint32_t id);
void rw_cards_update_heard(rw_card_game *game);

static inline rw_card_events rw_events_handled_by(const rw_card_game *game, const rw_card *card)
{
    return card->flags & (RW_IS_SUPPRESSED | RW_IS_FACE_DOWN) ? 0 : rw_def_of(game, card)->events;
}

static inline bool rw_cards_handles(const rw_card_game *game, uint32_t id, rw_card_event event)
{
    return game->handled[id] & RW_EVENT_BIT(event);
}

static inline bool rw_cards_is_heard(const rw_card_game *game, rw_card_event event)
{
    return game->heard & RW_EVENT_BIT(event);
}

/* For events with outputs. The caller gives the outputs their defaults. */

static inline void rw_cards_consult(rw_card_game *game, uint32_t id, rw_card_event event,
                                    int64_t *arguments)
{
    if (rw_cards_handles(game, id, event))
        rw_cards_run_handler(game, id, event, arguments);
}

static inline void rw_cards_consult_others(rw_card_game *game, uint32_t subject,
                                           rw_card_event event, int64_t *arguments)
{
    if (rw_cards_is_heard(game, event))
        rw_cards_run_listeners(game, subject, event, arguments);
}

/* For the rest. Give an event without parameters a 0. */

#define RW_ARGUMENTS(...) ((int64_t[RW_CARD_ARGUMENT_LIMIT]){__VA_ARGS__})

#define RW_TELL(game, id, event, ...)                                       \
    (rw_cards_handles(game, id, event)                                      \
         ? rw_cards_run_handler(game, id, event, RW_ARGUMENTS(__VA_ARGS__)) \
         : (void)0)

#define RW_BROADCAST(game, subject, event, ...)                                    \
    (rw_cards_is_heard(game, event)                                                \
         ? rw_cards_run_listeners(game, subject, event, RW_ARGUMENTS(__VA_ARGS__)) \
         : (void)0)

#endif
