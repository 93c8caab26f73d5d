/* From the names of decks or of a position to a game. */
#include "cards/play/play.h"

#include "base/text.h"

/* Looks among decks or positions for one of this id, or the only one in the layer of this path. */
typedef struct search {
    const char *kind;
    rw_nearest nearest;
    const void *found;
    uint32_t in_layer;
    bool is_named;
    const char *ids;
} search;

static void offer(search *looking, const void *item, const char *id, rw_span origin,
                  rw_arena *arena)
{
    const char *wanted = looking->nearest.wanted;
    bool is_in_layer = origin.source && rw_text_equal(origin.source->path, wanted);
    bool is_named = rw_text_equal_folded(id, wanted);
    if (is_named || (is_in_layer && !looking->is_named))
        looking->found = item;
    looking->is_named |= is_named;
    looking->in_layer += is_in_layer;
    rw_nearest_offer(&looking->nearest, id);
    if (!looking->ids || strlen(looking->ids) < 200)
        looking->ids = looking->ids ? rw_arena_format(arena, "%s, %s", looking->ids, id) : id;
}

static const void *conclude(const search *looking, rw_diagnostics *diagnostics)
{
    const char *wanted = looking->nearest.wanted;
    if (looking->is_named || looking->in_layer == 1)
        return looking->found;
    if (looking->in_layer > 1) {
        RW_ERROR(diagnostics, RW_NOWHERE, "unknown-setup", "'%s' holds more than one %s", wanted,
                 looking->kind);
        rw_hint(diagnostics, "give the file among the rules, and the %s by its id", looking->kind);
        return NULL;
    }
    RW_ERROR(diagnostics, RW_NOWHERE, "unknown-setup", "no %s is %s '%s'", looking->kind,
             strpbrk(wanted, "./\\") ? "newly defined in" : "named", wanted);
    if (!rw_hint_nearest(diagnostics, &looking->nearest) && looking->ids)
        rw_hint(diagnostics, "the rules have %s", looking->ids);
    return NULL;
}

static const rw_deck *find_deck(const rw_card_set *set, const char *name, uint32_t side,
                                rw_diagnostics *diagnostics)
{
    if (!name && set->decks.count > 0)
        return &set->decks.items[side < set->decks.count ? side : 0];
    if (!name) {
        RW_ERROR(diagnostics, RW_NOWHERE, "unknown-setup", "these rules have no decks");
        rw_hint(diagnostics, "write one under 'decks:', or give @frontier before your files");
        return NULL;
    }
    search looking = {"deck", {.wanted = name}};
    RW_EACH (const rw_deck, deck, set->decks)
        offer(&looking, deck, deck->id, deck->origin, &diagnostics->arena);
    return conclude(&looking, diagnostics);
}

static const rw_card_position *find_position(const rw_card_set *set, const char *name,
                                             rw_diagnostics *diagnostics)
{
    search looking = {"position", {.wanted = name}};
    RW_EACH (const rw_card_position, position, set->positions)
        offer(&looking, position, position->id, position->origin, &diagnostics->arena);
    return conclude(&looking, diagnostics);
}

rw_status rw_card_game_create(const rw_card_set *set, const rw_card_game_def *def,
                              rw_diagnostics *diagnostics, rw_game **out)
{
    *out = NULL;
    rw_card_setup setup = {0};
    if (def->position)
        setup.position = find_position(set, def->position, diagnostics);
    for (uint32_t side = 0; side < 2 && !def->position; side++)
        setup.decks[side] = find_deck(set, def->decks[side], side, diagnostics);
    if (!setup.position && !(setup.decks[0] && setup.decks[1]))
        return RW_ERROR_ARGUMENT;

    rw_card_game *game;
    rw_status status = rw_cards_open(set, setup, def->allocator, &game);
    if (status != RW_OK)
        return status;
    game->has_referee = def->has_referee;
    status = rw_game_reset(&game->game, 1);
    if (status == RW_OK)
        *out = &game->game;
    else
        rw_game_destroy(&game->game);
    return status;
}
