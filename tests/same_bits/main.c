/* Usage: same_bits [--store] */
#include "base/hash.h"
#include "rulewright/cards.h"
#include "rulewright/puzzle.h"
#include "rulewright/replay.h"
#include "rulewright/smac.h"
#include "same_bits/checks.h"
#include "support/hills.h"

/* What emit.c made of reals.rws. */
extern const rw_script_native compiled_reals;

typedef struct battle {
    const char *name, *scenario;
    const char *paths[2];
    uint32_t runs;
    bool has_agents, has_samples;
} battle;

static const battle battles[] = {
    {"abilities", "storm", {"@skirmish", FIXTURES "/scenarios.yaml"}, 12},
    {"samples", "pass", {TESTS_FOLDER "/samples/battle-1.yaml"}, 4, .has_samples = true},
    {"terrain", "pass", {"@skirmish", FIXTURES "/scenarios.yaml"}, 12},
    {"crowd", "crowd", {"@skirmish", FIXTURES "/scenarios.yaml"}, 2},
    {"red-alert", "tanks", {FIXTURES "/rules.ini", FIXTURES "/tanks.yaml"}, 12},
    {"smac-MMM2", "MMM2", {"@smac"}, 4, .has_agents = true},
    {"smac-2c_vs_64zg", "2c_vs_64zg", {"@smac"}, 2, .has_agents = true},
};

static rw_catalog *load(const char *const *paths, size_t count)
{
    rw_catalog *catalog;
    REQUIRE_OK(rw_catalog_load(&(rw_catalog_def){paths, count}, diagnostics, &catalog));
    return catalog;
}

static void check_battle(const battle *row)
{
    rw_catalog *catalog = load(row->paths, row->paths[1] ? 2 : 1);
    rw_rules *rules;
    rw_rules_def rules_def = {.scenario = row->scenario};
    REQUIRE_OK(rw_rules_compile(catalog, &rules_def, diagnostics, &rules));
    rw_smac_def def = rw_smac_default_def();
    def.has_agents[0] = row->has_agents;
    def.obs_pathing_grid = def.obs_terrain_height = def.obs_timestep_number = true;
    rw_game *game;
    REQUIRE_OK(rw_smac_create(rules, &def, &game));

    check_game(row->name, game, row->runs);
    if (row->has_samples)
        check_samples("scenario", game, 12);
    rw_game_destroy(game);
    rw_rules_destroy(rules);
    rw_catalog_destroy(catalog);
}

static void check_cards(rw_card_engine engine)
{
    rw_catalog *catalog = load((const char *[]){"@frontier"}, 1);
    rw_card_set *set;
    rw_game *game;
    REQUIRE_OK(rw_card_set_create(catalog, &(rw_card_set_def){engine}, diagnostics, &set));
    REQUIRE(rw_card_set_is_compiled(set) == (engine != RW_CARDS_INTERPRETED));
    REQUIRE_OK(rw_card_game_create(set, &(rw_card_game_def){0}, diagnostics, &game));

    check_game("cards", game, 6);
    rw_game_destroy(game);
    rw_card_set_destroy(set);
    rw_catalog_destroy(catalog);
}

/* They have cards of their own, since a built-in pack may be balanced anew. */
static void check_card_samples(void)
{
    const char *paths[] = {TESTS_FOLDER "/samples/card-rules-1.yaml",
                           TESTS_FOLDER "/samples/card-rules-1.rws"};
    rw_catalog *catalog = load(paths, RW_COUNT_OF(paths));
    rw_card_set *set;
    rw_game *game;
    REQUIRE_OK(rw_card_set_create(catalog, &(rw_card_set_def){0}, diagnostics, &set));
    REQUIRE_OK(rw_card_game_create(set, &(rw_card_game_def){0}, diagnostics, &game));
    check_samples("cards", game, 50);
    rw_game_destroy(game);
    rw_card_set_destroy(set);
    rw_catalog_destroy(catalog);
}

/* `check` is given the first level. */
static void with_puzzle(rw_levels_def def, void (*check)(rw_game *game, const void *context),
                        const void *context)
{
    rw_levels *levels;
    rw_puzzle *puzzle;
    REQUIRE_OK(rw_levels_load(&def, diagnostics, &levels));
    REQUIRE_OK(rw_puzzle_create(rw_levels_at(levels, 0), &(rw_puzzle_def){0}, &puzzle));
    check(rw_puzzle_game(puzzle), context);
    rw_puzzle_destroy(puzzle);
    rw_levels_destroy(levels);
}

static void check_walks(rw_game *game, const void *name)
{
    check_game(name, game, 30);
}

static void check_recording(rw_game *game, const void *replay)
{
    rw_verdict verdict;
    REQUIRE_OK(rw_replay_verify(replay, game, diagnostics, &verdict));
    REQUIRE(verdict.finding == RW_FINDING_NONE && verdict.input_count > 0);
}

static void check_puzzles(rw_puzzle_rules rules)
{
    const char *name = rw_arena_format(scratch, "puzzle-%s", rw_puzzle_rules_name(rules));
    const char *path = FIXTURES "/yard.levels";
    with_puzzle((rw_levels_def){.paths = &path, .path_count = 1, .rules = rules}, check_walks,
                name);

    rw_replay *replay;
    rw_stored stored = sample(rw_arena_format(scratch, "%s-1.replay", name), (rw_stored){0});
    REQUIRE_OK(rw_replay_open(stored, (rw_allocator){0}, diagnostics, &replay));
    with_puzzle((rw_levels_def){.text = rw_replay_note(replay, "level")}, check_recording, replay);
    rw_replay_destroy(replay);
}

static void check_reals(const rw_script_native *native)
{
    rw_script_program *program = load_reals();
    if (native)
        REQUIRE_OK(rw_script_attach(program, native));
    rw_script_machine_def def = rw_script_machine_defaults();
    rw_script_machine *machine;
    REQUIRE_OK(rw_script_machine_create(program, &def, &machine));
    const rw_script_class *reals = rw_script_find_class(program, "Reals");
    rw_script_value object = rw_script_spawn(machine, reals);
    REQUIRE_OK(rw_script_run(machine, rw_script_find_function(reals, "Run"), object, NULL));
    size_t skipped_count;
    rw_script_tallied(machine, RW_SCRIPT_SKIPPED, &skipped_count);
    REQUIRE(skipped_count == 0);
    uint64_t hash = rw_script_hash(machine);
    check_hash("reals", "plays", hash);

    size_t size = rw_script_save(machine, NULL, 0);
    void *bytes = RW_NEW_ARRAY(scratch, char, size);
    rw_script_save(machine, bytes, size);
    check_hash("reals", "stores", rw_hash_bytes(bytes, size, 0));
    rw_script_reset(machine, 1);
    REQUIRE_OK(rw_script_restore(machine, bytes, size));
    REQUIRE(rw_script_hash(machine) == hash);
    rw_script_machine_destroy(machine);
    rw_script_program_destroy(program);
}

int main(int count, char **words)
{
    checks_start(count == 2 && strcmp(words[1], "--store") == 0);
    for (size_t i = 0; i < RW_COUNT_OF(battles); i++)
        check_battle(&battles[i]);
    check_cards(RW_CARDS_INTERPRETED);
    check_cards(RW_CARDS_FASTEST);
    check_card_samples();
    check_puzzles(RW_PUZZLE_RULES_BABA);
    check_puzzles(RW_PUZZLE_RULES_KEKE);
    check_puzzles(RW_PUZZLE_RULES_CLASSIC);
    check_reals(NULL);
    check_reals(&compiled_reals);

    rw_game *game = USUAL_HILLS();
    check_samples("hills", game, 12);
    rw_game_destroy(game);
    return checks_end();
}
