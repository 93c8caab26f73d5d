/* Single worlds: how the cost of a tick grows with the armies, and what a copy costs. */
#include "bench.h"
#include "rulewright/world.h"

enum {
    WINDOW_SECONDS = 15,
    UNIT_TICKS_PER_TIMING = 2000000,
    COPIES = 200000,
};

typedef struct field {
    rw_rules *rules;
    rw_world *world, *spare;
    uint32_t repeats;
    uint64_t ticks;
} field;

static field create_field(const rw_catalog *catalog, const char *first, const char *second,
                          uint32_t count)
{
    field created = {0};
    const char *const units[] = {first, second};
    rw_diagnostics *diagnostics;
    require(rw_diagnostics_create((rw_allocator){0}, &diagnostics), "diagnostics");
    require(rw_rules_compile(catalog, &(rw_rules_def){units, 2}, diagnostics, &created.rules),
            first);
    rw_diagnostics_destroy(diagnostics);

    rw_squad squads[RW_SIDE_COUNT];
    rw_world_def def = rw_world_default_def();
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        squads[side] = (rw_squad){rw_rules_unit_type(created.rules, units[side]), count};
        def.armies[side] = (rw_army){&squads[side], 1};
    }
    require(rw_world_create(created.rules, &def, &created.world), first);
    require(rw_world_create(created.rules, &def, &created.spare), first);
    return created;
}

static void destroy_field(field *destroyed)
{
    rw_world_destroy(destroyed->world);
    rw_world_destroy(destroyed->spare);
    rw_rules_destroy(destroyed->rules);
}

static void play_opening(void *context)
{
    field *battle = context;
    battle->ticks = 0;
    for (uint32_t seed = 0; seed < battle->repeats; seed++) {
        require(rw_game_reset(rw_world_game(battle->world), seed), "reset");
        require(
            rw_world_step(battle->world, WINDOW_SECONDS * rw_rules_ticks_per_second(battle->rules)),
            "step");
        battle->ticks += rw_world_tick(battle->world);
    }
}

static void time_sizes(const rw_catalog *catalog, const char *first, const char *second)
{
    print_title(row_name("Game seconds of %s v %s, on one core", first, second));
    static const uint32_t sizes[] = {100, 1000, 10000};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        field battle = create_field(catalog, first, second, sizes[i] / 2);
        double ticks_per_second = rw_rules_ticks_per_second(battle.rules);
        battle.repeats =
            (uint32_t)(UNIT_TICKS_PER_TIMING / (sizes[i] * WINDOW_SECONDS * ticks_per_second)) + 1;
        double seconds = best_seconds(play_opening, &battle);
        double tick = seconds / (double)battle.ticks;

        require(rw_game_reset(rw_world_game(battle.world), 0), "reset");
        double start = cpu_seconds();
        require(rw_game_play_out(rw_world_game(battle.world)), "play");
        double whole = rw_world_tick(battle.world) / ticks_per_second / (cpu_seconds() - start);
        unsigned units = sizes[i];
        print_time(row_name("%u units, a unit's tick in the first %d s", units, WINDOW_SECONDS),
                   tick / units, NO_RIVAL);
        print_rate(row_name("%u units, the first %d s", units, WINDOW_SECONDS),
                   1 / ticks_per_second / tick, NO_RIVAL);
        print_rate(row_name("%u units, the whole fight", units), whole, NO_RIVAL);
        destroy_field(&battle);
    }
}

static rw_catalog *load_best_rules(const bench *setup)
{
    return load_rules(setup->corpus ? corpus_path(setup, LADDER) : "@skirmish");
}

void bench_scaling(const bench *setup)
{
    rw_catalog *catalog = load_best_rules(setup);
    if (setup->corpus) {
        time_sizes(catalog, "Marine", "Marine");
        time_sizes(catalog, "Zealot", "Roach");
    } else {
        time_sizes(catalog, "Arbalist", "Thornling");
    }
    rw_catalog_destroy(catalog);
}

static void copy_many(void *context)
{
    field *battle = context;
    for (int i = 0; i < COPIES; i++)
        require(rw_game_copy(rw_world_game(battle->spare), rw_world_game(battle->world)), "copy");
}

void bench_cloning(const bench *setup)
{
    rw_catalog *catalog = load_best_rules(setup);
    const char *unit = setup->corpus ? "Marine" : "Arbalist";
    field battle = create_field(catalog, unit, unit, 3);
    require(rw_world_step(battle.world, 50), "step");
    print_title("Copying a world");
    print_time(row_name("3 v 3 %ss", unit), best_seconds(copy_many, &battle) / COPIES, NO_RIVAL);
    destroy_field(&battle);
    rw_catalog_destroy(catalog);
}
