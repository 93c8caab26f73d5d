#include "tools/cards/record.h"

#include "cards/state.h"
#include "rulewright/card_tools.h"

#define POSITION_KEY "position"

static const char *const deck_keys[] = {"first_deck", "second_deck"};

rw_status rw_card_recording_write(rw_recorder *recorder, const rw_game *game, rw_recording_def def,
                                  rw_diagnostics *diagnostics)
{
    const rw_card_setup *setup = &((const rw_card_game *)game)->setup;
    rw_status status = RW_OK;
    if (setup->position)
        status = rw_recorder_note(recorder, POSITION_KEY, setup->position->id);
    for (size_t side = 0; side < 2 && !setup->position && status == RW_OK; side++)
        status = rw_recorder_note(recorder, deck_keys[side], setup->decks[side]->id);
    return status == RW_OK ? rw_recording_write(recorder, def, diagnostics) : status;
}

typedef struct opened_cards {
    rw_catalog *catalog;
    rw_card_set *set;
    rw_game *game;
} opened_cards;

static void release(void *owner)
{
    opened_cards *opened = owner;
    rw_game_destroy(opened->game);
    rw_card_set_destroy(opened->set);
    rw_catalog_destroy(opened->catalog);
}

rw_status rw_cards_open_replay(const rw_game_request *request, rw_opened_game *out)
{
    opened_cards *opened = RW_NEW(request->arena, opened_cards);
    if (!opened)
        return RW_ERROR_MEMORY;
    *out = (rw_opened_game){.owner = opened, .release = release};

    const rw_replay *replay = request->replay;
    rw_card_set_def set_def = {.allocator = request->arena->allocator};
    rw_card_game_def game_def = {
        .decks = {rw_replay_note(replay, deck_keys[0]), rw_replay_note(replay, deck_keys[1])},
        .position = rw_replay_note(replay, POSITION_KEY),
        .allocator = set_def.allocator,
    };
    rw_status status = rw_catalog_load(request->rules, request->diagnostics, &opened->catalog);
    if (status == RW_OK)
        status = rw_card_set_create(opened->catalog, &set_def, request->diagnostics, &opened->set);
    if (status == RW_OK)
        status = rw_card_game_create(opened->set, &game_def, request->diagnostics, &opened->game);
    out->game = opened->game;
    return status;
}
