#include "tools/games.h"

#include "base/text.h"
#include "tools/cards/record.h"
#include "tools/fight_record.h"
#include "tools/puzzle.h"
#include "tools/smac_record.h"

static const struct game_row {
    const char *name; /* Its rw_game_type's. */
    rw_game_opener *open;
} games[] = {
    {"puzzle", rw_puzzle_open},
    {"cards", rw_cards_open_replay},
    {"battle", rw_fight_open},
    {"scenario", rw_smac_open},
    {NULL},
};

rw_status rw_game_open(const rw_game_request *request, rw_opened_game *out)
{
    const char *name = rw_replay_describe(request->replay)->start.game;
    for (const struct game_row *row = games; row->name; row++) {
        if (rw_text_equal(row->name, name))
            return row->open(request, out);
    }
    RW_ERROR(request->diagnostics, request->span, "other-game",
             "it is a replay of the game '%s', which this build does not have", name);
    return RW_ERROR_INPUT;
}
