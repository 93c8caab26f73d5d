/* Script functions as effects and validators.
 *
 * Each outermost call starts from a fresh machine, so all of a battle stays in its state block. */
#ifndef RW_BATTLE_EFFECTS_SCRIPTS_H
#define RW_BATTLE_EFFECTS_SCRIPTS_H

#include "battle/effects/context.h"
#include "rulewright/script.h"

/* What scripts can ask of a battle. */
extern const rw_script_host rw_battle_script_host;

#define RW_SCRIPT_UNIT_CLASS "Unit"

/* Does nothing for rules without scripts. False when memory runs out. */
bool rw_scripts_start(rw_world *world);
void rw_scripts_stop(rw_world *world);

/* One that halts, or calls what nobody has, is tallied. */
bool rw_scripts_run(rw_world *world, const rw_call *call, const rw_context *context, bool is_test);

#endif
