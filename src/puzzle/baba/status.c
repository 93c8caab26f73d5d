/* What is settled for each object as a turn begins: whether it floats, and which way it faces. */
#include "puzzle/baba/objects.h"
#include "puzzle/baba/phases.h"
#include "puzzle/baba/queries.h"

void rw_baba_latch_float(rw_board *board)
{
    rw_baba_state *state = rw_baba_state_of(board);
    const rw_family *family_of = rw_baba_tables_of(board)->family_of;
    state->needs_float_latch = false;
    for (uint32_t kind = 1; kind < board->level->kinds.count; kind++) {
        bool may_float = (state->families[family_of[kind]].possible & RW_IS(FLOAT)) != 0;
        uint16_t *marks = &board->kinds[kind].marks;
        if (!may_float && !(*marks & RW_KIND_MAY_FLOAT))
            continue;
        *marks = (uint16_t)((*marks & ~RW_KIND_MAY_FLOAT) | (may_float ? RW_KIND_MAY_FLOAT : 0));
        RW_EACH_ALIKE (id, board, kind) {
            if (board->objects[id].cell &&
                rw_baba_has(board, id, RW_WORD_FLOAT) != rw_baba_floats(board, id)) {
                board->objects[id].marks ^= RW_MARK_FLOATS;
                state->needs_contacts = true;
            }
        }
    }
}

/* Gives each holder the facing `kept` * its own + `added`, in quarter turns anticlockwise. */
static void turn_holders(rw_board *board, rw_known_word property, unsigned kept, unsigned added)
{
    rw_baba_state *state = rw_baba_state_of(board);
    if (!(state->possible & RW_BIT(property)))
        return;
    const rw_actors *holders = rw_baba_list_holders(board, property);
    RW_EACH (const rw_actor, actor, *holders) {
        if (*actor > 0 && !rw_baba_has(board, *actor, RW_WORD_SLEEP))
            rw_baba_turn(board, (rw_object_id)*actor,
                         (kept * board->objects[*actor].facing + added) % RW_FACING_COUNT);
    }
    for (uint32_t i = rw_baba_count_rules(board, RW_ROOM, property, 0); i > 0; i--)
        state->room_facing = (uint8_t)((kept * state->room_facing + added) % RW_FACING_COUNT);
}

void rw_baba_apply_directions(rw_board *board)
{
    for (unsigned facing = 0; facing < RW_FACING_COUNT; facing++)
        turn_holders(board, RW_WORD_RIGHT + facing, 0, facing);
}

void rw_baba_set_facings(rw_board *board)
{
    turn_holders(board, RW_WORD_TURN, 1, 3);
    turn_holders(board, RW_WORD_DETURN, 1, 1);
    rw_baba_apply_directions(board);
}
