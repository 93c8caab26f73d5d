/* Which cards listen for broadcasts, and in what order. */
#include "cards/rules/firing.h"

enum {
    ALSO_DESTROYED_ARGUMENT = 4,
};

static bool should_listen(const rw_card_game *game, uint32_t id)
{
    const rw_card *card = &game->cards[id];
    if (!(game->handled[id] & RW_BROADCAST_EVENTS))
        return false;

    /* An aura that has been taken back must not reach a unit that arrives as its source leaves. */
    uint32_t zone = card->flags & RW_IS_LEAVING ? RW_ZONE_DISCARD : card->zone;
    return rw_def_of(game, card)->listens >> zone & 1 || card->flags & RW_IS_ARMED;
}

void rw_cards_update_heard(rw_card_game *game)
{
    game->heard = game->watcher.hear ? RW_BROADCAST_EVENTS : 0;
    for (uint32_t id = game->state.first_listener; id; id = game->cards[id].next_listener)
        game->heard |= game->handled[id];
}

void rw_cards_update_listening(rw_card_game *game, uint32_t id)
{
    rw_card *card = &game->cards[id];
    bool listens = card->flags & RW_IS_LISTENING;
    game->handled[id] = rw_events_handled_by(game, card);
    if (listens == should_listen(game, id))
        return;

    uint16_t *link = &game->state.first_listener;
    while (*link && *link != id)
        link = &game->cards[*link].next_listener;
    *link = listens ? card->next_listener : (uint16_t)id;
    card->next_listener = 0;
    card->flags ^= RW_IS_LISTENING;
    if (listens)
        rw_cards_update_heard(game);
    else
        game->heard |= game->handled[id];
}

static bool is_stopped(rw_card_event event, const int64_t *arguments)
{
    if (event != RW_ON_OTHER_RETREAT && event != RW_ON_OTHER_TARGETED)
        return false;
    const rw_card_parameter *parameters = rw_card_event_infos[event].parameters;
    uint32_t index = 0;
    while (parameters[index].flow != RW_FLOW_STOP)
        index++;
    return arguments[index];
}

void rw_cards_run_listeners(rw_card_game *game, uint32_t subject, rw_card_event event,
                            int64_t *arguments)
{
    if (game->watcher.hear && !game->intent.is_trial)
        game->watcher.hear(game->watcher.context, event, arguments);

    /* Those that begin to listen in mid-broadcast do not hear it. */
    uint16_t audience[RW_CARD_LIMIT];
    uint32_t count = 0;
    for (uint16_t id = game->state.first_listener; id; id = game->cards[id].next_listener) {
        if (id != subject && rw_cards_handles(game, id, event))
            audience[count++] = id;
    }
    for (uint32_t i = 0; i < count && !is_stopped(event, arguments); i++) {
        const rw_card *card = &game->cards[audience[i]];
        if (!(card->flags & RW_IS_LISTENING))
            continue;
        if (event == RW_ON_OTHER_DESTROYED)
            arguments[ALSO_DESTROYED_ARGUMENT] =
                rw_card_is_on_board(card) && rw_card_is_beaten(card);
        rw_cards_run_handler(game, audience[i], event, arguments);
    }
}
