#include "puzzle/baba/traffic.h"

#include "puzzle/baba/objects.h"
#include "puzzle/baba/queries.h"

enum {
    MOST_PUSHES = 10000,
};

#define LOCKS (RW_IS(OPEN) | RW_IS(SHUT))

/* What becomes of something in the cell that a mover would enter. */
typedef enum encounter {
    PASSED,
    UNLOCKED,
    EATEN,
    SWAPPED,
    PUSHED,
    BLOCKING,
} encounter;

/* A journey, with what is needed to judge all that lies in its way. */
typedef struct approach {
    rw_journey journey;
    rw_board_cell to;
    rw_properties traits;
} approach;

bool rw_traffic_prepare(rw_board *board)
{
    rw_baba_traffic *traffic = rw_traffic_of(board);
    uint32_t wanted = board->level->cell_count + board->state->object_end;
    while (traffic->all_notes.count < wanted) {
        if (!RW_PUSH(&board->arena, &traffic->all_notes, (rw_actor_notes){0}))
            return false;
    }
    traffic->notes = traffic->all_notes.items + board->level->cell_count;
    return true;
}

static approach approach_of(const rw_board *board, rw_journey journey)
{
    rw_properties wanted = LOCKS | RW_IS(SWAP) | RW_IS(PHANTOM) | rw_fixed_against(journey.way);
    rw_properties eats = rw_baba_family_state(board, journey.actor)->possible & RW_IS(EAT);
    rw_board_cell to =
        rw_level_next(board->level, rw_baba_cell_of(board, journey.actor), journey.way);
    return (approach){journey, to, rw_baba_properties(board, journey.actor, wanted) | eats};
}

static bool is_moving_away(const rw_board *board, rw_journey journey, rw_actor other)
{
    unsigned ways = 1U << journey.way;
    if (journey.is_shifted)
        ways |=
            1U << (journey.way + 1) % RW_FACING_COUNT | 1U << (journey.way + 3) % RW_FACING_COUNT;
    return (rw_traffic_of(board)->notes[other].booked & ways) != 0;
}

static encounter find_clash(const rw_board *board, const approach *mover, rw_actor other)
{
    rw_actor actor = mover->journey.actor;
    if (!rw_baba_float_alike(board, actor, other))
        return PASSED;
    bool is_safe = rw_baba_has(board, other, RW_WORD_SAFE);
    rw_known_word partner = mover->traits & RW_IS(OPEN) ? RW_WORD_SHUT : RW_WORD_OPEN;
    if ((mover->traits & LOCKS) && rw_baba_has(board, other, partner) &&
        !(is_safe && rw_baba_has(board, actor, RW_WORD_SAFE)))
        return UNLOCKED;
    bool eats = (mover->traits & RW_IS(EAT)) && rw_baba_relates(board, actor, RW_WORD_EAT, other);
    return eats && !is_safe ? EATEN : PASSED;
}

static inline encounter meet(const rw_board *board, const approach *mover, rw_actor other)
{
    rw_properties traits = rw_baba_properties(board, other, RW_SOLID | RW_IS(SWAP));
    if (!(traits | mover->traits) || is_moving_away(board, mover->journey, other) ||
        (mover->traits & RW_IS(PHANTOM)))
        return PASSED;
    encounter clash =
        mover->traits & (LOCKS | RW_IS(EAT)) ? find_clash(board, mover, other) : PASSED;
    if (clash != PASSED)
        return clash;

    unsigned way = mover->journey.way;
    if ((traits | mover->traits) & RW_IS(SWAP)) {
        if (!rw_baba_properties(board, other, rw_fixed_against(rw_facing_reversed(way))))
            return SWAPPED;
        if (mover->traits & RW_IS(SWAP))
            return PASSED;
    }
    if ((traits & RW_IS(PUSH)) && !rw_baba_properties(board, other, rw_fixed_against(way)))
        return PUSHED;
    if (!(traits & RW_SOLID))
        return PASSED;
    bool gives_way = rw_baba_has(board, other, RW_WORD_WEAK) &&
                     rw_baba_float_alike(board, mover->journey.actor, other);
    return gives_way ? PASSED : BLOCKING;
}

static bool cannot_start(const rw_board *board, const approach *mover)
{
    return board->level->is_border[mover->to] ||
           (mover->traits & rw_fixed_against(mover->journey.way));
}

rw_prospect rw_traffic_look_ahead(rw_board *board, rw_journey journey)
{
    approach mover = approach_of(board, journey);
    if (cannot_start(board, &mover))
        return RW_PROSPECT_BLOCKED;
    rw_prospect prospect = RW_PROSPECT_FREE;
    RW_EACH_OCCUPANT (other, board, mover.to) {
        encounter found = meet(board, &mover, other);
        if (found == BLOCKING)
            return RW_PROSPECT_BLOCKED;
        if (found == PUSHED)
            prospect = RW_PROSPECT_PUSH;
    }
    return prospect;
}

static rw_journey passed_on(rw_journey journey, rw_actor other)
{
    return (rw_journey){other, journey.way, journey.way, journey.is_shifted};
}

/* The answer is kept for the round, or stacks in a line would be asked again and again. */
static bool can_be_pushed(rw_board *board, rw_journey journey)
{
    rw_baba_traffic *traffic = rw_traffic_of(board);
    rw_actor_notes *notes = &traffic->notes[journey.actor];
    uint8_t way = (uint8_t)(1U << journey.way);
    if (notes->round != traffic->round) {
        notes->round = traffic->round;
        notes->tested = notes->can_go = 0;
    }
    if (!(notes->tested & way)) {
        notes->tested |= way;
        notes->can_go |= rw_traffic_can_go(board, journey) ? way : 0;
    }
    return (notes->can_go & way) != 0;
}

bool rw_traffic_can_go(rw_board *board, rw_journey journey)
{
    approach mover = approach_of(board, journey);
    if (cannot_start(board, &mover))
        return false;
    RW_EACH_OCCUPANT (other, board, mover.to) {
        encounter found = meet(board, &mover, other);
        if (found == BLOCKING)
            return false;
        if (found == PUSHED && !rw_baba_is_brittle(board, other) &&
            !can_be_pushed(board, passed_on(journey, other)))
            return false;
    }
    return true;
}

static bool is_pending(const rw_board *board, rw_actor actor, unsigned way)
{
    return (rw_traffic_of(board)->notes[actor].pending & 1U << way) != 0;
}

static void add_booking(rw_board *board, rw_journey journey)
{
    rw_board_cell to =
        rw_level_next(board->level, rw_baba_cell_of(board, journey.actor), journey.way);
    (void)RW_PUSH(&board->arena, &rw_traffic_of(board)->bookings,
                  ((rw_booked_journey){journey, to}));
}

/* Of two bookings the later wins, but a move wins over a swap of the same round. */
static void book_swap(rw_board *board, rw_journey journey, rw_actor other)
{
    if (!rw_traffic_of(board)->notes[other].pending)
        add_booking(board,
                    (rw_journey){other, (uint8_t)rw_facing_reversed(journey.way), RW_SAME_FACING});
}

static void book(rw_board *board, rw_journey journey, bool is_own_move);

static void push(rw_board *board, rw_journey journey)
{
    if (is_pending(board, journey.actor, journey.way))
        return;
    if (++rw_traffic_of(board)->push_count > MOST_PUSHES)
        rw_board_end(board, RW_PUZZLE_INFINITE_LOOP);
    else if (can_be_pushed(board, journey))
        book(board, journey, false);
    else if (rw_baba_is_brittle(board, journey.actor))
        rw_baba_doom(board, journey.actor);
}

/* Whether something other than its puller blocks the way of a pulled actor. */
static bool is_cut_off(const rw_board *board, rw_journey journey, rw_actor puller)
{
    approach mover = approach_of(board, journey);
    RW_EACH_OCCUPANT (other, board, mover.to) {
        if (other != puller && meet(board, &mover, other) == BLOCKING)
            return true;
    }
    return false;
}

/* Only the first link of a chain can be cut off. */
static void pull(rw_board *board, rw_journey journey, bool is_own_move)
{
    rw_board_cell cell = rw_baba_cell_of(board, journey.actor);
    rw_board_cell behind = rw_level_next(board->level, cell, rw_facing_reversed(journey.way));
    if (board->level->is_border[behind])
        return;
    rw_properties wanted = RW_IS(PULL) | rw_fixed_against(journey.way);
    RW_EACH_OCCUPANT (other, board, behind) {
        rw_journey follower = passed_on(journey, other);
        bool has_gone = (rw_traffic_of(board)->notes[other].booked & 1U << journey.way) != 0;
        if (rw_baba_properties(board, other, wanted) == RW_IS(PULL) && !has_gone &&
            !(is_own_move && is_cut_off(board, follower, journey.actor)))
            book(board, follower, false);
    }
}

static void book(rw_board *board, rw_journey journey, bool is_own_move)
{
    rw_baba_traffic *traffic = rw_traffic_of(board);
    if (is_pending(board, journey.actor, journey.way))
        return;
    traffic->notes[journey.actor].pending |= (uint8_t)(1U << journey.way);
    add_booking(board, journey);
    approach mover = approach_of(board, journey);
    RW_EACH_OCCUPANT (other, board, mover.to) {
        encounter found = meet(board, &mover, other);
        rw_clash clash = {journey.actor, other, found == EATEN};
        if (found == UNLOCKED || found == EATEN)
            (void)RW_PUSH(&board->arena, &traffic->clashes, clash);
        else if (found == SWAPPED)
            book_swap(board, journey, other);
        else if (found == PUSHED)
            push(board, passed_on(journey, other));
    }
    if (rw_baba_state_of(board)->possible & RW_IS(PULL))
        pull(board, journey, is_own_move);
}

void rw_traffic_book(rw_board *board, rw_journey journey)
{
    book(board, journey, true);
}

static void resolve_clash(rw_board *board, rw_clash clash)
{
    if (rw_traffic_of(board)->notes[clash.victim].pending ||
        rw_baba_is_doomed(board, clash.victim) || rw_baba_is_doomed(board, clash.mover))
        return;
    rw_baba_doom(board, clash.victim);
    if (!clash.is_meal)
        rw_baba_doom(board, clash.mover);
}

bool rw_traffic_end_round(rw_board *board)
{
    rw_baba_traffic *traffic = rw_traffic_of(board);
    RW_EACH (const rw_clash, clash, traffic->clashes)
        resolve_clash(board, *clash);
    traffic->clashes.count = 0;
    for (; traffic->settled_count < traffic->bookings.count; traffic->settled_count++) {
        rw_journey journey = traffic->bookings.items[traffic->settled_count].journey;
        traffic->notes[journey.actor].booked |= (uint8_t)(1U << journey.way);
        traffic->notes[journey.actor].pending = 0;
    }
    traffic->round++;
    if (rw_baba_workspace_of(board)->doomed.count == 0)
        return true;
    rw_baba_destroy_doomed(board);
    return rw_traffic_prepare(board);
}

void rw_traffic_end_step(rw_board *board)
{
    rw_baba_traffic *traffic = rw_traffic_of(board);
    RW_EACH (const rw_booked_journey, booking, traffic->bookings) {
        rw_journey journey = booking->journey;
        traffic->notes[journey.actor].booked = 0;
        if (journey.actor < 0 || !board->objects[journey.actor].cell)
            continue;
        rw_baba_move(board, (rw_object_id)journey.actor, booking->to);
        if (journey.facing != RW_SAME_FACING)
            rw_baba_turn(board, (rw_object_id)journey.actor, journey.facing);
    }
    traffic->bookings.count = traffic->settled_count = 0;
}

bool rw_traffic_fall(rw_board *board, rw_object_id id, unsigned way)
{
    approach faller = approach_of(board, (rw_journey){id, (uint8_t)way});
    if (cannot_start(board, &faller))
        return false;
    RW_EACH_OCCUPANT (other, board, faller.to) {
        encounter found = meet(board, &faller, other);
        if (found >= PUSHED || (found == SWAPPED && rw_baba_properties(board, other, RW_SOLID)))
            return false;
    }
    RW_EACH_OCCUPANT (other, board, faller.to) {
        encounter found = meet(board, &faller, other);
        if (found == UNLOCKED || found == EATEN)
            resolve_clash(board, (rw_clash){id, other, found == EATEN});
    }
    if (!rw_traffic_end_round(board) || !board->objects[id].cell)
        return false;
    rw_baba_move(board, id, faller.to);
    return true;
}
