/* What the explorer pays for a tactic. It does the cheapest first, so these prices are its taste:
 * for what is new, and for what the last tactic has just made possible. */
#ifndef RW_TOOLS_SOLVE_PRICES_H
#define RW_TOOLS_SOLVE_PRICES_H

#include "tools/solve/digest.h"
#include "tools/solve/tactics.h"

/* The tactics that a state offers, as one bit for each signature. Some share a bit. */
typedef struct rw_menu {
    uint64_t bits[32];
} rw_menu;

rw_menu rw_menu_of(const rw_planner *planner);

/* Where a tactic is tried. */
typedef struct rw_occasion {
    const rw_planner *planner;
    const rw_counts *counts; /* Of what each stage has seen. */
    uint64_t stage_key;
    const rw_menu *earlier_menu; /* Of the state before; NULL if that lay in another stage. */
    uint8_t last_move;           /* RW_MOVE_COUNT for none. */
} rw_occasion;

typedef struct rw_move_price {
    uint32_t cost;  /* All that follows from the tactic bears this too. */
    uint32_t delay; /* This only puts off the trying. */
} rw_move_price;

/* Whether the tactic is tried at once, whatever its price. */
bool rw_price_is_urgent(const rw_solve_tactic *tactic);

rw_move_price rw_price_tactic(const rw_occasion *occasion, const rw_solve_tactic *tactic);

void rw_price_note_try(const rw_occasion *occasion, const rw_solve_tactic *tactic);

/* The tactic has led to another stage. */
void rw_price_note_exit(const rw_occasion *occasion, const rw_solve_tactic *tactic);

/* The further cost of entering a stage that has been entered so often before. */
uint32_t rw_price_arrival(uint32_t earlier_arrivals);

/* The further cost of a plain move, by how often the stage has seen the least familiar of the
 * objects that it has moved. Counts them as seen once more. */
uint32_t rw_price_sightings(const rw_counts *counts, uint64_t stage_key,
                            const rw_digester *digester, const rw_board *before,
                            const rw_board *after);

#endif
