/* Puts broadcasts into sentences for one player. */
#include "cards/play/play.h"
#include "cards/rules/firing.h"

#include <stdio.h>

static void say(const rw_card_game *game, const char *format, ...) RW_PRINTF(2, 3);

static void say(const rw_card_game *game, const char *format, ...)
{
    char sentence[200];
    va_list values;
    va_start(values, format);
    vsnprintf(sentence, sizeof sentence, format, values);
    va_end(values);
    if (sentence[0] >= 'a' && sentence[0] <= 'z')
        sentence[0] = (char)(sentence[0] - 'a' + 'A');
    game->narrator.say(game->narrator.context, sentence);
}

static const char *title(const rw_card_game *game, int64_t id)
{
    return rw_cards_title(game, (uint32_t)id, game->narrator.viewer);
}

/* A sentence such as "You draw X." or "The enemy draws X." */
static void say_deed(const rw_card_game *game, int64_t id, const char *verb, const char *rest)
{
    bool is_own = game->cards[id].side == game->narrator.viewer;
    say(game, "%s %s%s %s%s.", is_own ? "you" : "the enemy", verb, is_own ? "" : "s",
        title(game, id), rest);
}

static void say_play(const rw_card_game *game, int64_t id)
{
    const rw_card *card = &game->cards[id];
    bool is_own = card->side == game->narrator.viewer;
    bool stays_hidden = card->keywords & RW_COVERT && !is_own;
    uint32_t target = stays_hidden ? 0 : game->intent.target;
    say(game, "%s %s%s%s.", is_own ? "you play" : "the enemy plays",
        stays_hidden ? "a covert unit" : rw_def_of(game, card)->title, target ? " on " : "",
        target ? title(game, target) : "");
}

/* The events that say no more than what happens to their first argument. */
static const char *const happenings[RW_CARD_EVENT_COUNT] = {
    [RW_ON_BEFORE_OTHER_DESTROYED] = "is destroyed",
    [RW_ON_OTHER_ADVANCE] = "moves to the frontline",
    [RW_ON_OTHER_FALL_BACK] = "retreats",
    [RW_ON_OTHER_RESET] = "goes back to its owner's hand",
    [RW_ON_OTHER_DISCARDED] = "is discarded",
    [RW_ON_COUNTERMEASURE] = "fires",
    [RW_ON_OTHER_PINNED] = "is pinned",
    [RW_ON_INTEL] = "gathers Intel",
};

static void hear(void *context, rw_card_event event, const int64_t *arguments)
{
    const rw_card_game *game = context;
    int64_t first = arguments[0];
    if (happenings[event])
        say(game, "%s %s.", title(game, first), happenings[event]);
    else if (event == RW_ON_TURN_START)
        say(game, "turn %d: %s.", (int)first,
            game->state.active == game->narrator.viewer ? "yours" : "the enemy's");
    else if (event == RW_ON_BEFORE_OTHER_PLAYED)
        say_play(game, first);
    else if (event == RW_ON_OTHER_ENTER && arguments[1] == RW_ENTERED_SPAWNED)
        say(game, "%s arrives.", title(game, first));
    else if (event == RW_ON_OTHER_DRAWN)
        say_deed(game, first, "draw", "");
    else if (event == RW_ON_OTHER_SPAWNED)
        say_deed(game, first, "add", " to the hand");
    else if (event == RW_ON_BEFORE_OTHER_ATTACK)
        say(game, "%s attacks %s.", title(game, first), title(game, arguments[1]));
    else if (event == RW_ON_OTHER_RECEIVE_DAMAGE)
        say(game, "%s takes %d%s.", title(game, arguments[1]), (int)arguments[3],
            first ? "" : " from fatigue");
}

void rw_card_game_narrate(rw_game *game, rw_card_narrator narrator)
{
    rw_card_game *self = (rw_card_game *)game;
    self->narrator = narrator;
    self->watcher = (rw_card_watcher){narrator.say ? hear : NULL, self};
    rw_cards_update_heard(self);
}
