/* Steps of the SMAC task: random legal actions, with observations, masks, rewards and resets.
 * smax.py times them through Python, beside their peer. */
#include "rulewright/smac.h"
#include "base/memory.h"
#include "base/random.h"
#include "bench.h"

typedef struct map {
    const char *name;
    uint32_t steps;
} map;

static const map maps[] = {
    {"3m", 100000},      {"2s3z", 50000},        {"27m_vs_30m", 4000}, {"MMM2", 20000},
    {"corridor", 10000}, {"bane_vs_bane", 5000}, {"2c_vs_64zg", 5000},
};

typedef struct job {
    rw_game *game;
    rw_smac_shape shape;
    uint32_t steps;
    float *observations;
    uint8_t *masks;
    uint32_t *actions, *choices;
    double earned;
} job;

static void choose_actions(const job *work, rw_random *random)
{
    const uint8_t *mask = work->masks;
    for (uint32_t agent = 0; agent < work->shape.agent_count; agent++) {
        uint32_t count = 0;
        for (uint32_t action = 0; action < work->shape.action_count; action++) {
            work->choices[count] = action;
            count += *mask++;
        }
        work->actions[agent] = work->choices[rw_random_below(random, count)];
    }
}

static void play(void *context)
{
    job *work = context;
    rw_random random = 1;
    for (uint32_t step = 0; step < work->steps; step++) {
        if (step == 0 || rw_game_outcome(work->game) != RW_OUTCOME_UNDECIDED)
            require(rw_game_reset(work->game, rw_random_next(&random)), "reset");
        rw_smac_observe(work->game, 0, work->observations, work->masks);
        choose_actions(work, &random);
        require(rw_game_step(work->game, work->actions), "step");
        work->earned += rw_smac_reward(work->game, 0);
    }
}

static double steps_a_second(const rw_rules *rules, uint32_t steps)
{
    rw_smac_def def = rw_smac_default_def();
    job work = {.steps = steps};
    require(rw_smac_create(rules, &def, &work.game), "the task");
    rw_smac_shape shape = work.shape = rw_smac_describe(work.game, 0);

    rw_arena arena = {0};
    size_t agents = shape.agent_count;
    work.observations = RW_NEW_ARRAY(&arena, float, agents *shape.observation_size);
    work.masks = RW_NEW_ARRAY(&arena, uint8_t, agents * shape.action_count);
    work.actions = RW_NEW_ARRAY(&arena, uint32_t, agents);
    work.choices = RW_NEW_ARRAY(&arena, uint32_t, shape.action_count);
    require(arena.failed ? RW_ERROR_MEMORY : RW_OK, "the arrays");

    double seconds = best_seconds(play, &work);
    rw_arena_release(&arena);
    rw_game_destroy(work.game);
    return steps / seconds;
}

void bench_smac(const bench *setup)
{
    (void)setup;
    print_title("SMAC steps, on one core");
    rw_catalog *catalog = load_rules("@smac");
    rw_diagnostics *diagnostics;
    require(rw_diagnostics_create((rw_allocator){0}, &diagnostics), "diagnostics");
    for (const map *each = maps; each < maps + RW_COUNT_OF(maps); each++) {
        rw_rules *rules;
        rw_rules_def wanted = {.scenario = each->name};
        require(rw_rules_compile(catalog, &wanted, diagnostics, &rules), each->name);
        print_rate(each->name, steps_a_second(rules, each->steps), NO_RIVAL);
        rw_rules_destroy(rules);
    }
    rw_diagnostics_destroy(diagnostics);
    rw_catalog_destroy(catalog);
}
