/* For a game that embeds the battle engine: its own effects and validators, and reaching into a
 * world between steps. What these functions cause is among the events of the next step. */
#ifndef RULEWRIGHT_HOST_H
#define RULEWRIGHT_HOST_H

#include "rulewright/diagnostics.h"
#include "rulewright/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One use of an effect or validator of the type `host`. */
typedef struct rw_host_call {
    const char *name;
    rw_entity caster, source, target, origin; /* Any of them may be dead. */
    rw_point point;                           /* Where the target is, if only a point. */
    const rw_fixed *values;                   /* As the rules give them. */
    uint32_t value_count;
} rw_host_call;

/* An effect returns whether it took place, and may call the functions below, but not step, reset,
 * copy or reload the world. A validator returns whether it passes, and must change nothing. */
typedef struct rw_host_function {
    const char *name;
    bool (*run)(void *context, rw_world *world, const rw_host_call *call);
    void *context;
} rw_host_function;

/* It must outlive the world and its clones. A function that the rules call and the host lacks is
 * tallied as skipped. */
struct rw_host {
    const rw_host_function *functions;
    size_t function_count;

    /* Units stay where rw_world_place puts them, and their views say how they would like to move.
     * Missiles, thrown units and passengers still move by themselves. */
    bool moves_units;
};

typedef struct rw_spawn {
    uint32_t unit_type, side;
    rw_point position;
    rw_point facing; /* Any length; zero is east. */
} rw_spawn;

/* These return RW_ERROR_ARGUMENT for a dead unit or a number that the rules lack, and
 * RW_ERROR_MEMORY as rw_world_step does. */

/* Refuses the type of a missile. `out` may be NULL. */
rw_status rw_world_spawn(rw_world *world, const rw_spawn *spawn, rw_entity *out);

/* Takes a unit off the field, with no death effects of its own. What it holds fares as if it had
 * died. */
rw_status rw_world_remove(rw_world *world, rw_entity unit);

/* A facing of zero leaves it as it is. Refuses a missile, and does nothing to a unit that is being
 * thrown or is inside another. */
rw_status rw_world_place(rw_world *world, rw_entity unit, rw_point position, rw_point facing);

typedef struct rw_effect_use {
    uint32_t effect;
    rw_entity caster;
    rw_entity target; /* None: the target is `point`. */
    rw_point point;
} rw_effect_use;

/* `took_place` may be NULL. */
rw_status rw_world_run_effect(rw_world *world, const rw_effect_use *use, bool *took_place);

/* `vital` is a number from rw_rules_vital. A life of 0 kills. */
rw_status rw_world_set_vital(rw_world *world, rw_entity unit, uint32_t vital, rw_fixed value);

/* Its weapons are ready after this many ticks. Refuses a missile. */
rw_status rw_world_set_cooldown(rw_world *world, rw_entity unit, uint32_t ticks);

/* Adds a stack, with the unit as its caster. With 0 ticks it lasts as long as the rules say. */
rw_status rw_world_apply_behavior(rw_world *world, rw_entity unit, uint32_t behavior,
                                  uint32_t ticks);

/* Each gives 0 for a dead unit. */
rw_fixed rw_world_vital(const rw_world *world, rw_entity unit, uint32_t vital);
uint32_t rw_world_stacks(const rw_world *world, rw_entity unit, uint32_t behavior);

/* Lists up to `capacity` living units whose edges are within `radius`, nearest first and without
 * missiles, and returns how many there are in all. */
size_t rw_world_find(rw_world *world, rw_point center, rw_fixed radius, rw_entity *found,
                     size_t capacity);

/* What the world has met and not done, since it was created. The name lives as long as the rules.
 * False past the last. */
bool rw_world_skipped(const rw_world *world, size_t index, rw_skip *out);

/* A new value for a field of one side's unit type, such as {0, "Marine", "armor", "2"}. */
typedef struct rw_field_change {
    uint32_t side;
    const char *unit, *field, *value;
} rw_field_change;

enum {
    RW_CHANGE_COMMAND_SIZE = 256,
};

/* Writes the change as a command for rw_game_command, which a replay records. Only fields that the
 * reference marks may change in mid-fight; any other is refused, as is a speed for a type that has
 * none, and `diagnostics` says why. */
rw_status rw_field_change_encode(const rw_rules *rules, const rw_field_change *change,
                                 char command[RW_CHANGE_COMMAND_SIZE], size_t *size,
                                 rw_diagnostics *diagnostics);

/* Carries a running world over to edited rules, matching entries by name. Behaviours, effects and
 * orders whose entries are gone end without a trace. If a unit's type is gone or the ticks per
 * second differ, the world stays as it was and `diagnostics` says so. Afterwards the old rules may
 * be destroyed, entities stay valid, numbers must be looked up again, earlier clones can no longer
 * be copied in, and changes to fields and the tally of what was skipped start afresh. Armies keep
 * their ranks; if the new rules would rank them otherwise, what is saved from now on loads only
 * into this world and its clones. */
rw_status rw_world_reload(rw_world *world, const rw_rules *rules, rw_diagnostics *diagnostics);

#ifdef __cplusplus
}
#endif

#endif
