/* One step of a wave. Nothing changes its place during the step: moves are booked in rounds, each
 * round sees the bookings of those before it, and all are carried out together at the end. */
#ifndef RW_PUZZLE_BABA_TRAFFIC_H
#define RW_PUZZLE_BABA_TRAFFIC_H

#include "puzzle/baba/state.h"

/* In place of a facing: the object keeps the one that it has. */
#define RW_SAME_FACING RW_NO_FACING

/* An actor that is to go one cell. */
typedef struct rw_journey {
    rw_actor actor;
    uint8_t way;
    uint8_t facing; /* Afterwards. */
    bool is_shifted;
} rw_journey;

typedef enum rw_prospect {
    RW_PROSPECT_FREE,
    RW_PROSPECT_PUSH,
    RW_PROSPECT_BLOCKED,
} rw_prospect;

/* Something that makes its own moves in a wave. */
typedef struct rw_traveller {
    rw_journey journey;
    uint8_t cause; /* An rw_known_word. */
    uint8_t stage;
    uint16_t steps;
} rw_traveller;

typedef struct rw_booked_journey {
    rw_journey journey;
    rw_board_cell to;
} rw_booked_journey;

/* A mover and what it will unlock or eat. */
typedef struct rw_clash {
    rw_actor mover, victim;
    bool is_meal;
} rw_clash;

/* What is noted about each actor during a step. The first four have a bit for each way. */
typedef struct rw_actor_notes {
    uint8_t booked;  /* In earlier rounds. */
    uint8_t pending; /* In this round. */
    uint8_t tested, can_go;
    uint32_t round; /* In which it was tested. */
    uint32_t mover; /* While movers are being listed: one more than its place among them. */
} rw_actor_notes;

typedef struct rw_baba_traffic {
    RW_VECTOR(rw_traveller) movers;
    RW_VECTOR(rw_booked_journey) bookings;
    RW_VECTOR(rw_clash) clashes;
    RW_VECTOR(rw_actor_notes) all_notes; /* For the empty cells, and then the objects. */
    rw_actor_notes *notes;               /* By actor. */
    uint32_t settled_count;              /* The bookings of earlier rounds. */
    uint32_t round;
    bool has_waiting;    /* Some mover may have been held up since all were last woken. */
    uint32_t push_count; /* In this turn. */
} rw_baba_traffic;

static inline rw_baba_traffic *rw_traffic_of(const rw_board *board)
{
    return rw_baba_workspace_of(board)->traffic;
}

/* The properties that keep something from being moved that way. */
static inline rw_properties rw_fixed_against(unsigned way)
{
    return RW_IS(STILL) | RW_BIT(RW_WORD_LOCKED_RIGHT + way);
}

/* Makes sure that every actor has notes. */
bool rw_traffic_prepare(rw_board *board);

rw_prospect rw_traffic_look_ahead(rw_board *board, rw_journey journey);

/* Whether all that is in the way can be pushed aside. */
bool rw_traffic_can_go(rw_board *board, rw_journey journey);

/* Books a journey that can be made, and all that it pushes, pulls and swaps. */
void rw_traffic_book(rw_board *board, rw_journey journey);

/* Destroys what this round's moves destroy, and shows them to the next round. False if memory has
 * run out. */
bool rw_traffic_end_round(rw_board *board);

void rw_traffic_end_step(rw_board *board);

/* Outside any step: moves an object one cell at once, if it need push nothing, and says whether it
 * has. It unlocks and eats as any mover does. */
bool rw_traffic_fall(rw_board *board, rw_object_id id, unsigned way);

#endif
