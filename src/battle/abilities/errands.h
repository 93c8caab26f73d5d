/* A unit's queue of orders. The first errand is the one in hand.
 *
 * Using an ability leaves the unit's plain order, such as to fight, in place for afterwards. */
#ifndef RW_BATTLE_ABILITIES_ERRANDS_H
#define RW_BATTLE_ABILITIES_ERRANDS_H

#include "battle/effects/context.h"

typedef enum rw_timing {
    RW_TIMING_REPLACE, /* In place of every errand that can be interrupted. */
    RW_TIMING_QUEUE,   /* After them all, and after the plain order is done. */
    RW_TIMING_PREEMPT, /* Before them all. */
} rw_timing;

typedef struct rw_command {
    rw_order_kind kind;
    const rw_armament *armament; /* For an ability. */
    rw_place target;
    bool turns_off;
    bool is_own_idea; /* The unit will not go far out of its way for it. */
    rw_timing timing;
} rw_command;

/* Whether the unit could carry the command out, were it given now. */
bool rw_unit_can_obey(rw_world *world, uint32_t slot, const rw_command *command);

/* What takes no time happens at once, and so effects may run. */
void rw_unit_command(rw_world *world, uint32_t slot, const rw_command *command);

/* Returns the tick at which to wake, or 0 if no errand needs the unit now. */
int32_t rw_errands_run(rw_world *world, uint32_t slot);

/* Whether the unit has finished its plain order, so that a queued errand may start. */
bool rw_unit_is_free(const rw_world *world, uint32_t slot);

/* Gives up the first `count` errands. Unless it `forces`, it spares one that is uninterruptible. */
void rw_errands_cancel(rw_world *world, uint32_t slot, int32_t count, bool forces);

/* Takes an errand out of the queue, with no effects. */
void rw_errand_drop(rw_world *world, uint32_t slot, uint32_t errand);

static inline rw_errand *rw_first_errand(const rw_world *world, uint32_t slot)
{
    return &world->at.errands[world->at.units[slot].first_errand];
}

/* NULL for a plain order. */
static inline const rw_ability *rw_errand_ability(const rw_world *world, const rw_errand *errand)
{
    return world->rules->armaments.items[errand->armament].ability;
}

bool rw_errand_is_uninterruptible(const rw_world *world, const rw_errand *errand);
bool rw_unit_is_morphing(const rw_world *world, uint32_t slot);

/* Visits a unit's errands in order. The body must not run effects. */
#define RW_EACH_ERRAND(errand, world, unit)                                               \
    for (rw_errand *errand = rw_first_errand(world, unit); errand != (world)->at.errands; \
         errand = &(world)->at.errands[errand->next])

#endif
