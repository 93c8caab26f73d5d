/* What happens between transformation and contact: FOLLOW, TELE, SHIFT's turning, and FALL. */
#include "puzzle/baba/objects.h"
#include "puzzle/baba/phases.h"
#include "puzzle/baba/queries.h"
#include "puzzle/baba/traffic.h"

#include <stdlib.h>

enum {
    MOST_FALLING_PASSES = 1000,
};

static unsigned way_towards(int32_t across, int32_t down)
{
    if (abs(across) > abs(down))
        return across > 0 ? RW_MOVE_RIGHT : RW_MOVE_LEFT;
    return down > 0 ? RW_MOVE_DOWN : RW_MOVE_UP;
}

static bool may_follow(const rw_board *board, rw_object_id follower, rw_family family)
{
    RW_EACH_RULE_OF (number, board, rw_baba_family_of(board, follower)) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (rule->effect == RW_WORD_FOLLOW &&
            rw_baba_names_family(board, rule->target.kind, family))
            return true;
    }
    return false;
}

static void face_nearest(rw_board *board, rw_object_id follower)
{
    int32_t width = (int32_t)board->level->width;
    int32_t cell = board->objects[follower].cell;
    int32_t nearest = INT32_MAX;
    unsigned facing = board->objects[follower].facing;
    for (uint32_t family = 0; family < rw_baba_tables_of(board)->family_count; family++) {
        if (!may_follow(board, follower, (rw_family)family))
            continue;
        RW_EACH_MEMBER (other, board, (rw_family)family) {
            int32_t across = rw_baba_cell_of(board, other) % width - cell % width;
            int32_t down = rw_baba_cell_of(board, other) / width - cell / width;
            int32_t distance = abs(across) + abs(down);
            if (distance > 0 && distance < nearest &&
                rw_baba_relates(board, follower, RW_WORD_FOLLOW, other)) {
                nearest = distance;
                facing = way_towards(across, down);
            }
        }
    }
    rw_baba_turn(board, follower, facing);
}

static void follow(rw_board *board)
{
    const rw_actors *followers = rw_baba_list_holders(board, RW_WORD_FOLLOW);
    RW_EACH (const rw_actor, follower, *followers) {
        if (*follower > 0 && !rw_baba_has(board, *follower, RW_WORD_SLEEP))
            face_nearest(board, (rw_object_id)*follower);
    }
}

/* Another pad of the same kind, or 0. */
static rw_board_cell choose_destination(rw_board *board, rw_object_id pad)
{
    rw_family family = rw_baba_family_of(board, pad);
    uint32_t count = 0;
    RW_EACH_MEMBER (other, board, family)
        count += other != pad && rw_baba_has(board, other, RW_WORD_TELE);
    uint32_t skipped = rw_baba_draw(board, count);
    RW_EACH_MEMBER (other, board, family) {
        if (other != pad && rw_baba_has(board, other, RW_WORD_TELE) && skipped-- == 0)
            return board->objects[other].cell;
    }
    return 0;
}

static void teleport_from(rw_board *board, rw_object_id pad, rw_actors *sent)
{
    rw_object_id next = board->stacks[board->objects[pad].cell];
    while (next) {
        rw_object_id id = next;
        next = board->objects[id].next_here;
        if (rw_baba_family_of(board, id) == rw_baba_family_of(board, pad) ||
            (board->objects[id].marks & RW_MARK_CHOSEN) || !rw_baba_float_alike(board, id, pad) ||
            rw_baba_has(board, id, RW_WORD_STILL))
            continue;
        rw_board_cell destination = choose_destination(board, pad);
        if (!destination || !RW_PUSH(&board->arena, sent, id))
            continue;
        board->objects[id].marks |= RW_MARK_CHOSEN;
        rw_baba_move(board, id, destination);
    }
}

static void teleport(rw_board *board)
{
    rw_actors *sent = &rw_baba_workspace_of(board)->others;
    const rw_actors *pads = rw_baba_list_holders(board, RW_WORD_TELE);
    sent->count = 0;
    RW_EACH (const rw_actor, pad, *pads) {
        if (*pad > 0)
            teleport_from(board, (rw_object_id)*pad, sent);
    }
    RW_EACH (const rw_actor, id, *sent)
        board->objects[*id].marks &= (uint8_t)~RW_MARK_CHOSEN;
}

static void turn_shifted(rw_board *board)
{
    const rw_actors *belts = rw_baba_list_holders(board, RW_WORD_SHIFT);
    RW_EACH (const rw_actor, belt, *belts) {
        RW_EACH_HERE (id, board, rw_baba_cell_of(board, *belt)) {
            if (id != *belt && rw_baba_float_alike(board, id, *belt))
                rw_baba_turn(board, id, board->objects[*belt].facing);
        }
    }
}

void rw_baba_steer(rw_board *board)
{
    rw_properties possible = rw_baba_state_of(board)->possible;
    if (possible & RW_IS(FOLLOW))
        follow(board);
    if (possible & RW_IS(TELE))
        teleport(board);
    if (possible & RW_IS(SHIFT))
        turn_shifted(board);
    if (possible & RW_ANY_WAY(RIGHT))
        rw_baba_apply_directions(board);
}

/* Says whether it has moved. Opposite falls cancel. */
static bool drop(rw_board *board, rw_object_id id, unsigned way)
{
    if (!board->objects[id].cell ||
        rw_baba_has(board, id, RW_WORD_FALL_RIGHT + rw_facing_reversed(way)))
        return false;
    if (rw_baba_has(board, id, RW_WORD_REVERSE))
        way = rw_facing_reversed(way);
    rw_board_cell start = board->objects[id].cell;
    bool has_moved = true;
    while (has_moved)
        has_moved = rw_traffic_fall(board, id, way);
    return board->objects[id].cell != start;
}

/* Who falls is settled first. What one faller leaves, another may then fall into. */
void rw_baba_fall(rw_board *board)
{
    rw_actors *fallers = &rw_baba_workspace_of(board)->holders;
    uint32_t ends[RW_FACING_COUNT];
    fallers->count = 0;
    for (unsigned way = 0; way < RW_FACING_COUNT; way++) {
        rw_baba_add_holders(board, RW_WORD_FALL_RIGHT + way, fallers);
        ends[way] = fallers->count;
    }
    for (int pass = 0; pass < MOST_FALLING_PASSES && rw_traffic_prepare(board); pass++) {
        bool has_moved = false;
        uint32_t i = 0;
        for (unsigned way = 0; way < RW_FACING_COUNT; way++) {
            for (; i < ends[way]; i++)
                has_moved |=
                    fallers->items[i] > 0 && drop(board, (rw_object_id)fallers->items[i], way);
        }
        if (!has_moved)
            return;
    }
    rw_board_end(board, RW_PUZZLE_INFINITE_LOOP);
}
