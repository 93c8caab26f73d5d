/* The same armies on an open field and on maps strewn with rocks, through rw_fight. */
#include "base/memory.h"
#include "base/random.h"
#include "bench.h"
#include "rulewright/fight.h"

enum {
    ROCK_SIZE = 3,
    ROCK_PERCENT = 20,
};

typedef struct field {
    uint32_t size, army;
    uint64_t runs;
} field;

static const field fields[] = {{32, 10, 300}, {96, 50, 20}, {256, 200, 2}};

typedef struct job {
    const rw_catalog *catalog;
    rw_fight_def def;
    double game_seconds;
} job;

/* As YAML has it between double quotes. */
static const char *draw_rocks(rw_arena *arena, uint32_t size)
{
    char *map = RW_NEW_ARRAY(arena, char, (size_t)size *(size + 2) + 1);
    require(map ? RW_OK : RW_ERROR_MEMORY, "the map");
    char *next = map;
    for (uint32_t y = 0; map && y < size; y++) {
        for (uint32_t x = 0; x < size; x++) {
            uint64_t patch = rw_random_derive(y / ROCK_SIZE, x / ROCK_SIZE);
            *next++ = patch % 100 < ROCK_PERCENT ? '#' : '.';
        }
        *next++ = '\\';
        *next++ = 'n';
    }
    return map;
}

static const char *write_scenarios(rw_arena *arena, field ground)
{
    unsigned half = ground.army / 2;
    unsigned middle = ground.size / 2;
    return rw_arena_format(
        arena,
        "scenarios:\n"
        "  open:\n"
        "    first: {at: [6, %u], army: [{unit: Marine, count: %u}, {unit: Zealot, count: %u}]}\n"
        "    second: {at: [%u, %u], army: {unit: Zergling, count: %u}}\n"
        "  rocks: {parent: open, terrain: \"%s\"}\n",
        middle, half, half, (unsigned)ground.size - 6, middle, 4 * half,
        draw_rocks(arena, ground.size));
}

static void play(void *context)
{
    job *work = context;
    rw_diagnostics *diagnostics;
    rw_fight_result *result;
    require(rw_diagnostics_create(work->def.allocator, &diagnostics), "diagnostics");
    require(rw_fight(work->catalog, &work->def, diagnostics, &result), work->def.scenario);
    work->game_seconds = result->mean_seconds;
    rw_fight_result_destroy(result);
    rw_diagnostics_destroy(diagnostics);
}

static void time_field(field ground)
{
    rw_arena arena = {0};
    rw_text_layer layer = {"fields", write_scenarios(&arena, ground)};
    const char *pack = "@smac";
    rw_catalog_def rules = {.paths = &pack, .path_count = 1, .texts = &layer, .text_count = 1};
    rw_diagnostics *diagnostics;
    rw_catalog *catalog;
    require(rw_diagnostics_create(rules.allocator, &diagnostics), "diagnostics");
    require(rw_catalog_load(&rules, diagnostics, &catalog), layer.name);

    static const char *const scenarios[] = {"open", "rocks"};
    double open_speed = 0;
    for (size_t i = 0; i < RW_COUNT_OF(scenarios); i++) {
        job work = {catalog, rw_fight_default_def()};
        work.def.scenario = scenarios[i];
        work.def.runs = ground.runs;
        work.def.threads = 1;
        double rate = (double)ground.runs / best_seconds(play, &work);
        double speed = rate * work.game_seconds;
        const char *what = row_name("%u units, %u cells across, %s", 3 * (unsigned)ground.army,
                                    (unsigned)ground.size, scenarios[i]);
        print_rate(what, speed, (rival){"open ground", open_speed});
        open_speed = speed;
    }
    rw_catalog_destroy(catalog);
    rw_diagnostics_destroy(diagnostics);
    rw_arena_release(&arena);
}

void bench_terrain(const bench *setup)
{
    (void)setup;
    print_title("Game seconds with and without terrain, on one core");
    for (size_t i = 0; i < RW_COUNT_OF(fields); i++)
        time_field(fields[i]);
}
