/* Who wins when two armies meet, how surely, and why. */
#ifndef RULEWRIGHT_FIGHT_H
#define RULEWRIGHT_FIGHT_H

#include "rulewright/batch.h"
#include "rulewright/events.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_fight_def {
    const char *armies[RW_SIDE_COUNT]; /* Such as "10 Marine + Stimpack", or "5 3TNK + USSR". */

    /* In place of the armies and the distance: the id of a scenario in the catalog, or the path of
     * a layer that holds just one. */
    const char *scenario;

    uint64_t runs, seed;
    uint32_t threads; /* 0: every core. */
    rw_fixed distance;
    uint32_t time_limit_seconds; /* 0: the scenario's, or else an hour. */
    bool without_abilities;      /* Units keep only weapons, magazines and behaviours. */
    bool traces;                 /* Keep the events of the first run. */

    /* Optional: where to write a replay of the first run, and the rules' sources to note in it.
     * That comes first, and is not written if `progress` cancels. */
    const char *record_path;
    const rw_catalog_def *recorded_rules;

    rw_progress progress;
    rw_allocator allocator;
} rw_fight_def;

/* A hundred runs with seed 1, at the distance of rw_world_default_def. */
rw_fight_def rw_fight_default_def(void);

/* Means are over all runs. */
typedef struct rw_fight_squad {
    const char *unit;
    uint32_t count; /* 0 for units that only effects create. */
    double mean_survivors;
} rw_fight_squad;

typedef struct rw_fight_source {
    const char *unit;
    const char *weapon; /* Or ability; NULL for the unit's behaviours. */
    double mean_damage, mean_friendly_damage, mean_kills;
} rw_fight_source;

typedef struct rw_fight_cost {
    const char *resource;
    double amount;
} rw_fight_cost;

typedef struct rw_fight_side {
    const char *policy; /* NULL without a scenario. */
    uint64_t wins;
    rw_interval win_rate;
    const rw_fight_squad *squads;
    size_t squad_count;
    const char *const *handicaps; /* Those that the army names. */
    size_t handicap_count;
    const char *const *upgrades;
    size_t upgrade_count;
    const rw_fight_source *sources; /* Most damage first. Damage beyond a kill does not count. */
    size_t source_count;
    const rw_fight_cost *costs;
    size_t cost_count;
} rw_fight_side;

typedef struct rw_fight_result {
    const char *scenario; /* Its id, or NULL. */
    uint64_t runs, seed;
    rw_fight_side sides[RW_SIDE_COUNT];
    uint64_t draws;
    rw_interval draw_rate;
    uint64_t endings[RW_ENDING_COUNT];

    double mean_seconds, shortest_seconds, longest_seconds; /* Game seconds. */
    double game_speed;                                      /* Game seconds in a real second. */
    uint32_t ticks_per_second;
    uint64_t hash; /* Of every run's final state. */

    const char *const *layers;
    size_t layer_count;
    const rw_skip *skipped; /* If there are any, the result is incomplete. */
    size_t skip_count;
    bool is_traced;
    const rw_event *events;
    size_t event_count;
} rw_fight_result;

/* The result owns all that it points to. On failure, *out is NULL. */
rw_status rw_fight(const rw_catalog *catalog, const rw_fight_def *def, rw_diagnostics *diagnostics,
                   rw_fight_result **out);
void rw_fight_result_destroy(rw_fight_result *result);

#ifdef __cplusplus
}
#endif

#endif
