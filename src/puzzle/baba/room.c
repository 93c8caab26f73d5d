/* LEVEL as the room, which touches everything that floats as it does. */
#include "puzzle/baba/objects.h"
#include "puzzle/baba/phases.h"
#include "puzzle/baba/queries.h"

#define TOUCHES_OBJECTS \
    (RW_PLAYERS | RW_IS(DEFEAT) | RW_IS(HOT) | RW_IS(TELE) | RW_IS(WEAK) | RW_IS(SINK))

/* Whether the room, or something that it touches, has one of the properties. */
static bool touches(rw_board *board, rw_properties wanted)
{
    if (rw_baba_properties(board, RW_ROOM, wanted))
        return true;
    for (uint32_t family = 0; family < rw_baba_tables_of(board)->family_count; family++) {
        if (!(rw_baba_state_of(board)->families[family].possible & wanted))
            continue;
        RW_EACH_MEMBER (actor, board, (rw_family)family) {
            if (rw_baba_properties(board, actor, wanted) &&
                rw_baba_float_alike(board, actor, RW_ROOM))
                return true;
        }
    }
    return false;
}

static bool meet(rw_board *board, rw_properties room, rw_properties first, rw_properties second)
{
    return ((room & first) && touches(board, second)) || ((room & second) && touches(board, first));
}

static void scatter(rw_board *board, rw_object_id id)
{
    const rw_level *level = board->level;
    uint32_t x = 1 + rw_baba_draw(board, level->width - 2);
    uint32_t y = 1 + rw_baba_draw(board, level->height - 2);
    if (!level->is_border[rw_level_cell(level, x, y)] && !rw_baba_has(board, id, RW_WORD_STILL))
        rw_baba_move(board, id, rw_level_cell(level, x, y));
}

/* Says whether the object destroys the room in its turn. */
static bool touch_object(rw_board *board, rw_properties room, rw_object_id id)
{
    rw_properties victims = (room & RW_IS(DEFEAT) ? RW_PLAYERS : 0) |
                            (room & RW_IS(HOT) ? RW_IS(MELT) : 0) |
                            (room & RW_PLAYERS ? RW_IS(BONUS) : 0);
    if (rw_baba_properties(board, id, victims) || rw_baba_relates(board, RW_ROOM, RW_WORD_EAT, id))
        rw_baba_doom(board, id);
    else if (room & RW_IS(TELE))
        scatter(board, id);
    return (room & (RW_IS(WEAK) | RW_IS(SINK))) || rw_baba_relates(board, id, RW_WORD_EAT, RW_ROOM);
}

void rw_baba_touch_room(rw_board *board)
{
    rw_properties room = rw_baba_properties(board, RW_ROOM, RW_PLAIN_PROPERTIES);
    bool is_destroyed = (room & RW_IS(BOOM)) || meet(board, room, RW_IS(OPEN), RW_IS(SHUT)) ||
                        ((room & RW_IS(MELT)) && touches(board, RW_IS(HOT))) ||
                        ((room & RW_PLAYERS) && touches(board, RW_IS(DEFEAT)));
    bool wins = meet(board, room, RW_PLAYERS, RW_IS(WIN));
    bool ends = meet(board, room, RW_PLAYERS, RW_IS(END));
    bool touches_objects =
        (room & TOUCHES_OBJECTS) || (rw_baba_state_of(board)->possible & RW_IS(EAT));
    for (rw_object_id id = 1; touches_objects && id < board->state->object_end; id++) {
        if (board->objects[id].cell && rw_baba_float_alike(board, id, RW_ROOM))
            is_destroyed |= touch_object(board, room, id);
    }
    rw_baba_destroy_doomed(board);
    if ((is_destroyed && !(room & RW_IS(SAFE))) || (room & RW_IS(DONE)))
        rw_board_end(board, RW_PUZZLE_DESTROYED);
    else if (wins || ends)
        rw_board_end(board, ends ? RW_PUZZLE_END : RW_PUZZLE_WIN);
}
