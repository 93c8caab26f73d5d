/* Units that belong to another: a transport's passengers and a magazine's ammunition.
 *
 * Their holder is their outer unit. While inside it they are hidden, and go where it goes. */
#ifndef RW_BATTLE_ABILITIES_HOLDING_H
#define RW_BATTLE_ABILITIES_HOLDING_H

#include "battle/effects/context.h"

typedef enum rw_held_as {
    RW_HELD_AS_NOTHING,
    RW_HELD_AS_PASSENGER,
    RW_HELD_AS_AMMUNITION,
} rw_held_as;

/* Visits what a unit holds, oldest first. The body must not run effects. */
#define RW_EACH_HELD(held, world, holder)                            \
    for (uint32_t held = (world)->at.units[holder].first_held; held; \
         held = (world)->at.units[held].next_held)

void rw_unit_hold(rw_world *world, uint32_t holder, uint32_t slot, rw_held_as held_as);
void rw_unit_let_go(rw_world *world, uint32_t slot);

void rw_unit_go_inside(rw_world *world, uint32_t slot);
void rw_unit_come_outside(rw_world *world, uint32_t slot, rw_point position);

int32_t rw_held_count(const rw_world *world, uint32_t holder, rw_held_as held_as);

/* The oldest, or 0. */
uint32_t rw_held_first(const rw_world *world, uint32_t holder, rw_held_as held_as);

/* Gives those inside the holder's place and velocity. */
void rw_held_follow(rw_world *world, uint32_t holder);

/* Deals with what a unit holds once it has died, or has morphed from the type `old`. */
void rw_holder_review(rw_world *world, uint32_t holder, const rw_unit_type *old);

bool rw_each_held_run(rw_world *world, const rw_held_effect *effect, rw_held_as held_as,
                      const rw_context *context);

#endif
