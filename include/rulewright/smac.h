/* A scenario as a game, in which either side or both can be played by agents as in the StarCraft
 * Multi-Agent Challenge. Sides without agents follow their policies and timed orders. */
#ifndef RULEWRIGHT_SMAC_H
#define RULEWRIGHT_SMAC_H

#include "rulewright/world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rw_smac_action {
    RW_SMAC_NO_OP, /* Legal only, and always, for the dead. */
    RW_SMAC_STOP,
    RW_SMAC_NORTH,
    RW_SMAC_SOUTH,
    RW_SMAC_EAST,
    RW_SMAC_WEST,
    RW_SMAC_FIRST_TARGET, /* Plus the number of an enemy to attack, or of an ally to heal. */
} rw_smac_action;

/* The options keep the names that StarCraft2Env gives them. */
typedef struct rw_smac_def {
    bool has_agents[RW_SIDE_COUNT];
    uint32_t step_mul;      /* Ticks in a step; 0 for the scenario's. */
    uint32_t episode_limit; /* Steps; 0 for the scenario's. */
    rw_fixed move_amount;

    bool obs_all_health, obs_own_health, obs_last_action, obs_pathing_grid, obs_terrain_height;
    bool obs_timestep_number, obs_instead_of_state, state_last_action, state_timestep_number;

    bool reward_sparse, reward_only_positive, reward_scale;
    double reward_death_value, reward_win, reward_defeat, reward_negative_scale, reward_scale_rate;

    /* The original's quirk: with reward_only_positive, a step in which the enemy regains more than
     * it loses is paid as if it had lost that much. Without the quirk, such a step earns 0. */
    bool rewards_regeneration;

    bool records_events;
    rw_allocator allocator;
} rw_smac_def;

/* The original's defaults, with agents on the first side. */
rw_smac_def rw_smac_default_def(void);

/* `rules` must have been compiled with a scenario, and must outlive the game, which starts as if
 * reset with seed 0. On failure, *out is NULL.
 *
 * The game's agents are those of the first side and then those of the second, dead ones too. If the
 * sides differ, its observations and masks are padded with zeros to the larger. Its overview is the
 * state of the first side that has agents, and a time-out is a truncated draw. It suggests the
 * heuristic's action or, where that is out of range, a move towards its target. */
rw_status rw_smac_create(const rw_rules *rules, const rw_smac_def *def, rw_game **out);

/* Below, `game` is one from rw_smac_create or a clone of one, and `side` has agents. */

typedef struct rw_smac_shape {
    uint32_t agent_count, enemy_count, action_count;
    uint32_t observation_size, state_size;
    uint32_t episode_limit;
    uint32_t type_count; /* The length of a one-hot type. */
    bool has_ally_shields, has_enemy_shields;
} rw_smac_shape;

rw_smac_shape rw_smac_describe(const rw_game *game, uint32_t side);

/* Fills in the observation of each of the side's agents, and a 0 or 1 for each of its actions,
 * agent after agent. Either may be NULL. Unlike rw_game_legal_actions, it works once the game is
 * over. */
void rw_smac_observe(const rw_game *game, uint32_t side, float *observations, uint8_t *masks);

void rw_smac_state(const rw_game *game, uint32_t side, float *values);

/* For each agent, whether it sees each agent of its side and then each enemy. */
void rw_smac_visibility(const rw_game *game, uint32_t side, uint8_t *seen);

/* What the last step earned the side. */
double rw_smac_reward(const rw_game *game, uint32_t side);

typedef struct rw_smac_progress {
    uint32_t steps;
    uint32_t dead[RW_SIDE_COUNT];
} rw_smac_progress;

rw_smac_progress rw_smac_progress_of(const rw_game *game);

/* Plays a step in which every side follows its policy, which for @smac's agents is the heuristic.
 * That attacks from any distance, so the actions that it stands for need not be legal. Unless
 * `actions` is NULL, it is given one for each of the game's agents. A game that is over stays so.
 */
rw_status rw_smac_step_by_policy(rw_game *game, uint32_t *actions);

/* For rw_game_command, with its size: does the same, in a way that a replay can record. */
#define RW_SMAC_POLICY_COMMAND "step by policy"

/* The battle inside, or NULL for another kind of game. It lives as long as the game. */
const rw_world *rw_smac_world(const rw_game *game);

/* The unit that has this number in the actions and observations. It works for either side. */
rw_entity rw_smac_unit(const rw_game *game, uint32_t side, uint32_t number);

#ifdef __cplusplus
}
#endif

#endif
