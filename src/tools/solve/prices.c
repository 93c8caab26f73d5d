#include "tools/solve/prices.h"

#include "base/bits.h"
#include "base/hash.h"
#include "base/order.h"

/* Found by trial. */
enum {
    MOVE_COST = 2,
    VISIT_COST = 2,
    PUSH_COST = 3,
    CARRY_COST = 3,
    ONWARD_COST = 0, /* Instead of those, for going straight on. */
    IDLE_COST = 4,
    CORNER_COST = 2,
    UNRELATED_COST = 12, /* For what could as well have been done before the last tactic. */

    /* For each doubling of how often the stage has seen the same. */
    REPEAT_COST = 2,
    PLACE_COST = 2,
    ARRIVAL_COST = 2,
    SIGHTING_COST = 4,
};

/* What a stage counts of a tactic. */
typedef enum tally {
    TALLY_REPEATS, /* Of its signature. */
    TALLY_PLACES,  /* Where its theme has been tried. */
    TALLY_EXITS,   /* That its theme has led to. */
} tally;

static uint64_t key_of(const rw_occasion *occasion, const rw_solve_tactic *tactic, tally counted)
{
    uint64_t deed = counted == TALLY_REPEATS ? tactic->signature : tactic->theme;
    return (deed + counted) ^ occasion->stage_key;
}

static uint32_t count_of(const rw_occasion *occasion, const rw_solve_tactic *tactic, tally counted)
{
    return *rw_counts_at(occasion->counts, key_of(occasion, tactic, counted));
}

static uint32_t doublings(uint32_t count)
{
    return count > 0 ? rw_highest_bit(count) + 1 : 0;
}

/* From the high bits, since the counts use the low ones. */
static uint32_t menu_bit(const rw_solve_tactic *tactic)
{
    return (uint32_t)(tactic->signature >> 53);
}

rw_menu rw_menu_of(const rw_planner *planner)
{
    rw_menu menu = {0};
    RW_EACH (const rw_solve_tactic, tactic, planner->tactics)
        menu.bits[menu_bit(tactic) / 64] |= (uint64_t)1 << menu_bit(tactic) % 64;
    return menu;
}

static bool is_on_menu(const rw_menu *menu, const rw_solve_tactic *tactic)
{
    return menu && menu->bits[menu_bit(tactic) / 64] >> menu_bit(tactic) % 64 & 1;
}

static uint32_t cost_of_type(const rw_occasion *occasion, const rw_solve_tactic *tactic)
{
    bool keeps_direction = tactic->move == occasion->last_move;
    if (tactic->type == RW_TACTIC_CARRY)
        return CARRY_COST + (tactic->is_idle ? IDLE_COST : 0);
    if (!rw_tactic_is_planned(tactic))
        return keeps_direction ? ONWARD_COST : MOVE_COST;
    const rw_planner *planner = occasion->planner;
    rw_board_cell stand =
        rw_level_next(planner->terrain.level, tactic->cell, rw_facing_reversed(tactic->move));
    if (keeps_direction && planner->reach.arrivals[stand] == RW_FLOOD_SOURCE)
        return ONWARD_COST;
    return tactic->type == RW_TACTIC_PUSH ? PUSH_COST : VISIT_COST;
}

bool rw_price_is_urgent(const rw_solve_tactic *tactic)
{
    return !rw_tactic_is_planned(tactic) ||
           (tactic->type == RW_TACTIC_VISIT && (tactic->met & RW_GROUND_GOAL));
}

rw_move_price rw_price_tactic(const rw_occasion *occasion, const rw_solve_tactic *tactic)
{
    rw_move_price price = {cost_of_type(occasion, tactic) +
                           (tactic->is_cornering ? CORNER_COST : 0)};
    if (rw_price_is_urgent(tactic))
        return price;
    price.delay = REPEAT_COST * doublings(count_of(occasion, tactic, TALLY_REPEATS)) +
                  PLACE_COST * doublings(count_of(occasion, tactic, TALLY_PLACES));
    /* A way out of the stage is worth taking again after any other change. */
    if (count_of(occasion, tactic, TALLY_EXITS) > 0)
        price.delay = price.delay * 3 / 4;
    else if (is_on_menu(occasion->earlier_menu, tactic))
        price.cost += UNRELATED_COST;
    return price;
}

void rw_price_note_try(const rw_occasion *occasion, const rw_solve_tactic *tactic)
{
    if (rw_counts_add(occasion->counts, key_of(occasion, tactic, TALLY_REPEATS)) == 0)
        rw_counts_add(occasion->counts, key_of(occasion, tactic, TALLY_PLACES));
}

void rw_price_note_exit(const rw_occasion *occasion, const rw_solve_tactic *tactic)
{
    rw_counts_add(occasion->counts, key_of(occasion, tactic, TALLY_EXITS));
}

uint32_t rw_price_arrival(uint32_t earlier_arrivals)
{
    return ARRIVAL_COST * doublings(earlier_arrivals);
}

uint32_t rw_price_sightings(const rw_counts *counts, uint64_t stage_key,
                            const rw_digester *digester, const rw_board *before,
                            const rw_board *after)
{
    uint32_t least = UINT16_MAX;
    for (rw_object_id id = 1; id < after->state->object_end; id++) {
        const rw_object *object = &after->objects[id];
        if (id < before->state->object_end && object->cell == before->objects[id].cell &&
            object->facing == before->objects[id].facing)
            continue;
        uint32_t count =
            rw_counts_add(counts, rw_hash_mix(rw_digest_object(digester, object) + stage_key));
        least = RW_MIN(least, count);
    }
    return SIGHTING_COST * doublings(least);
}
