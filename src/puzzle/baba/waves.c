/* The waves of movement: who moves, and how movers that are in each other's way take turns. */
#include "base/order.h"
#include "puzzle/baba/objects.h"
#include "puzzle/baba/phases.h"
#include "puzzle/baba/queries.h"
#include "puzzle/baba/traffic.h"

/* The movers at the lowest stage present make their attempts together, as one round. */
enum stage {
    STAGE_WALK,
    STAGE_PUSH,
    STAGE_RETRY,
    STAGE_TURN_ROUND,
    STAGE_RETRY_TURNED,
    STAGE_LATE, /* One attempt, for the further steps of a mover that was held up. */
    STAGE_FINISHED,
    STAGE_FINISHED_LATE,
};

static void face(rw_board *board, rw_traveller *mover, unsigned facing)
{
    rw_actor actor = mover->journey.actor;
    bool is_reversed = rw_baba_has(board, actor, RW_WORD_REVERSE);
    mover->journey.way = (uint8_t)(is_reversed ? rw_facing_reversed(facing) : facing);
    if (mover->journey.facing == RW_SAME_FACING)
        return;
    mover->journey.facing = (uint8_t)facing;
    if (actor > 0)
        rw_baba_turn(board, (rw_object_id)actor, facing);
}

/* An actor that is listed again gets another step, and keeps its first way. */
static void add_mover(rw_board *board, rw_actor actor, rw_known_word cause, unsigned facing)
{
    rw_baba_traffic *traffic = rw_traffic_of(board);
    rw_actor_notes *notes = &traffic->notes[actor];
    if (notes->mover) {
        if (cause != RW_WORD_YOU)
            traffic->movers.items[notes->mover - 1].steps++;
        return;
    }
    bool is_nudged = (RW_BIT(cause) & RW_ANY_WAY(NUDGE_RIGHT)) != 0;
    rw_traveller mover = {.cause = (uint8_t)cause, .stage = STAGE_WALK, .steps = 1};
    mover.journey = (rw_journey){
        .actor = actor,
        .facing = is_nudged ? RW_SAME_FACING : 0,
        .is_shifted = cause == RW_WORD_SHIFT,
    };
    face(board, &mover, facing);
    if (!rw_baba_properties(board, actor, rw_fixed_against(mover.journey.way)) &&
        RW_PUSH(&board->arena, &traffic->movers, mover))
        notes->mover = traffic->movers.count;
}

static void finish(rw_traveller *mover)
{
    mover->stage = mover->stage == STAGE_WALK ? STAGE_FINISHED : STAGE_FINISHED_LATE;
}

static bool turns_round(const rw_traveller *mover)
{
    return mover->cause == RW_WORD_MOVE || mover->cause == RW_WORD_CHILL;
}

static void hold_up(rw_board *board, rw_traveller *mover)
{
    rw_traffic_of(board)->has_waiting = true;
    if (mover->stage < STAGE_RETRY) {
        mover->stage = STAGE_RETRY;
    } else if (mover->stage == STAGE_RETRY ||
               (mover->stage == STAGE_TURN_ROUND && turns_round(mover))) {
        mover->stage++;
    } else {
        if (rw_baba_has(board, mover->journey.actor, RW_WORD_WEAK))
            rw_baba_doom(board, mover->journey.actor);
        finish(mover);
    }
}

/* A way may have opened for those that were blocked. */
static void wake_waiting(rw_baba_traffic *traffic)
{
    if (!traffic->has_waiting)
        return;
    traffic->has_waiting = false;
    RW_EACH (rw_traveller, mover, traffic->movers) {
        if (mover->stage >= STAGE_RETRY && mover->stage < STAGE_LATE)
            mover->stage = STAGE_WALK;
    }
}

static void attempt(rw_board *board, rw_traveller *mover)
{
    if (!rw_baba_cell_of(board, mover->journey.actor)) {
        finish(mover);
        return;
    }
    if (mover->stage == STAGE_TURN_ROUND && turns_round(mover))
        face(board, mover, rw_facing_reversed(mover->journey.facing));

    rw_prospect prospect = rw_traffic_look_ahead(board, mover->journey);
    if (prospect == RW_PROSPECT_PUSH && mover->stage == STAGE_WALK) {
        mover->stage = STAGE_PUSH;
    } else if (prospect == RW_PROSPECT_FREE ||
               (prospect == RW_PROSPECT_PUSH && rw_traffic_can_go(board, mover->journey))) {
        rw_traffic_book(board, mover->journey);
        finish(mover);
        if (mover->stage == STAGE_FINISHED_LATE)
            wake_waiting(rw_traffic_of(board));
    } else {
        hold_up(board, mover);
    }
}

static unsigned lowest_stage(const rw_baba_traffic *traffic)
{
    unsigned lowest = STAGE_FINISHED;
    RW_EACH (const rw_traveller, mover, traffic->movers)
        lowest = RW_MIN(lowest, mover->stage);
    return lowest;
}

static void take_step(rw_board *board)
{
    rw_baba_traffic *traffic = rw_traffic_of(board);
    for (unsigned stage = lowest_stage(traffic); stage < STAGE_FINISHED;
         stage = lowest_stage(traffic)) {
        RW_EACH (rw_traveller, mover, traffic->movers) {
            if (mover->stage == stage)
                attempt(board, mover);
        }
        if (!rw_traffic_end_round(board))
            break;
    }
    rw_traffic_end_step(board);
}

/* Keeps the movers that have steps left. They go on the way that they now face. */
static void prepare_next_step(rw_board *board)
{
    rw_baba_traffic *traffic = rw_traffic_of(board);
    uint32_t count = 0;
    RW_EACH (rw_traveller, mover, traffic->movers) {
        rw_actor actor = mover->journey.actor;
        if (--mover->steps == 0 || actor < 0 || !board->objects[actor].cell)
            continue;
        mover->stage = mover->stage == STAGE_FINISHED ? STAGE_WALK : STAGE_LATE;
        if (mover->journey.facing != RW_SAME_FACING)
            face(board, mover, board->objects[actor].facing);
        traffic->movers.items[count++] = *mover;
    }
    traffic->movers.count = count;
}

static void run_wave(rw_board *board)
{
    rw_baba_traffic *traffic = rw_traffic_of(board);
    RW_EACH (const rw_traveller, mover, traffic->movers)
        traffic->notes[mover->journey.actor].mover = 0;
    while (traffic->movers.count > 0 && !board->arena.failed) {
        take_step(board);
        prepare_next_step(board);
    }
    traffic->movers.count = 0;
}

/* There is one set of keys, which YOU2 obeys only while nothing is YOU. */
void rw_baba_move_players(rw_board *board, rw_move move)
{
    const rw_actors *players = rw_baba_list_holders(board, RW_WORD_YOU);
    if (players->count == 0)
        players = rw_baba_list_holders(board, RW_WORD_YOU2);
    if (!rw_traffic_prepare(board))
        return;
    RW_EACH (const rw_actor, player, *players) {
        if (!rw_baba_has(board, *player, RW_WORD_SLEEP))
            add_mover(board, *player, RW_WORD_YOU, move);
    }
    run_wave(board);
}

static unsigned facing_for(rw_board *board, rw_actor actor, rw_known_word cause)
{
    if (cause == RW_WORD_CHILL)
        return rw_baba_draw(board, RW_FACING_COUNT);
    if (cause >= RW_WORD_NUDGE_RIGHT)
        return cause - RW_WORD_NUDGE_RIGHT;
    return rw_baba_facing(board, actor);
}

static void add_holders(rw_board *board, rw_known_word cause)
{
    if (!(rw_baba_state_of(board)->possible & RW_BIT(cause)))
        return;
    const rw_actors *holders = rw_baba_list_holders(board, cause);
    RW_EACH (const rw_actor, actor, *holders) {
        if (!rw_baba_has(board, *actor, RW_WORD_SLEEP))
            add_mover(board, *actor, cause, facing_for(board, *actor, cause));
    }
}

static void add_shifted(rw_board *board, rw_actor belt, rw_object_id id)
{
    if (!id)
        return;
    add_shifted(board, belt, board->objects[id].next_here);
    if (id != belt && rw_baba_float_alike(board, belt, id))
        add_mover(board, id, RW_WORD_SHIFT, board->objects[belt].facing);
}

static void add_all_shifted(rw_board *board)
{
    const rw_actors *belts = rw_baba_list_holders(board, RW_WORD_SHIFT);
    RW_EACH (const rw_actor, belt, *belts) {
        if (*belt > 0)
            add_shifted(board, *belt, board->stacks[board->objects[*belt].cell]);
    }
    uint32_t room_count = rw_baba_count_rules(board, RW_ROOM, RW_WORD_SHIFT, 0);
    for (uint32_t i = 0; i < room_count; i++) {
        for (rw_object_id id = 1; id < board->state->object_end; id++) {
            if (board->objects[id].cell && rw_baba_float_alike(board, RW_ROOM, id))
                add_mover(board, id, RW_WORD_SHIFT, rw_baba_state_of(board)->room_facing);
        }
    }
}

void rw_baba_move_others(rw_board *board)
{
    rw_properties possible = rw_baba_state_of(board)->possible;
    if ((possible & RW_WALKING) && rw_traffic_prepare(board)) {
        add_holders(board, RW_WORD_MOVE);
        add_holders(board, RW_WORD_AUTO);
        add_holders(board, RW_WORD_CHILL);
        run_wave(board);
    }
    for (rw_known_word nudge = RW_WORD_NUDGE_RIGHT; nudge <= RW_WORD_NUDGE_DOWN; nudge++) {
        if ((possible & RW_BIT(nudge)) && rw_traffic_prepare(board)) {
            add_holders(board, nudge);
            run_wave(board);
        }
    }
    if ((possible & RW_IS(SHIFT)) && rw_traffic_prepare(board)) {
        add_all_shifted(board);
        run_wave(board);
    }
}
