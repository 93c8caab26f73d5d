/* For libFuzzer: loads each input as a user's file, and plays whatever loads.
 *
 * FUZZ_JOB is rules, levels, scripts, script-parts, tests, results or stored. Each input is written
 * to FUZZ_FILE, whose name picks the reader. FUZZ_PATH is loaded in its place if the file is one
 * part of a mod, package or level. */
#include "base/hash.h"
#include "base/text.h"
#include "catalog/catalog.h"
#include "jobs.h"
#include "platform/files.h"
#include "rulewright/card_tools.h"
#include "rulewright/check.h"
#include "rulewright/export.h"
#include "rulewright/fight.h"
#include "rulewright/script_tools.h"
#include "rulewright/solve.h"
#include "script/program.h"
#include "stored.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FIGHT_SECONDS = 15,
    STEPS = 40,
    SCRIPT_WORK = 2000,
    SCRIPT_HEAP_BYTES = 1 << 22,
    ARGUMENT_LIMIT = 64,
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void fight(const rw_catalog *catalog, const char *first, const char *second,
                  const char *scenario, rw_diagnostics *diagnostics)
{
    rw_fight_def def = rw_fight_default_def();
    def.armies[0] = first;
    def.armies[1] = second;
    def.scenario = scenario;
    def.runs = 1;
    def.threads = 1;
    def.traces = true;
    def.time_limit_seconds = FIGHT_SECONDS;
    rw_fight_result *result;
    if (rw_fight(catalog, &def, diagnostics, &result) == RW_OK)
        rw_fight_result_destroy(result);
}

static void play_battles(const rw_catalog *catalog, rw_diagnostics *diagnostics)
{
    rw_rules *rules;
    const rw_rules_def def = {.compiles_everything = true};
    if (rw_rules_compile(catalog, &def, diagnostics, &rules) != RW_OK)
        return;
    for (uint32_t type = 1; rw_rules_unit_name(rules, type + 1); type++)
        fight(catalog, rw_rules_unit_name(rules, type), rw_rules_unit_name(rules, type + 1), NULL,
              diagnostics);
    if (rw_catalog_type(catalog, "scenario", "ambush"))
        fight(catalog, NULL, NULL, "ambush", diagnostics);
    rw_rules_destroy(rules);
}

/* No card, however it is written, may lead to a state that breaks the rules of the table. */
static void play_card_game(const rw_card_set *set, const char *position,
                           rw_diagnostics *diagnostics)
{
    rw_selfplay_def def = rw_selfplay_default_def();
    def.game = (rw_card_game_def){.position = position, .has_referee = true};
    def.games = def.sharing.threads = 1;
    if (position)
        def.agents[0].kind = RW_BOT_GREEDY;
    rw_selfplay_result *result;
    if (rw_selfplay(set, &def, diagnostics, &result) != RW_OK)
        return;
    if (result->illegal > 0)
        abort();
    rw_selfplay_result_destroy(result);
}

static void play_cards(const rw_catalog *catalog, rw_diagnostics *diagnostics)
{
    rw_card_set *set;
    if (rw_card_set_create(catalog, &(rw_card_set_def){0}, diagnostics, &set) != RW_OK)
        return;
    play_card_game(set, NULL, diagnostics);
    play_card_game(set, "siege", diagnostics);
    rw_card_set_destroy(set);
}

static void write_file(const char *path, const uint8_t *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        abort();
}

static void discard(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
}

static void inspect(const rw_catalog *catalog, const rw_catalog *changed,
                    rw_diagnostics *diagnostics)
{
    const rw_output output = {discard};
    for (rw_export_format format = RW_EXPORT_JSON; format <= RW_EXPORT_YAML; format++)
        rw_export(changed, &(rw_export_def){format, .only = "unit"}, diagnostics, &output);

    rw_diff_result *difference;
    if (rw_diff(&(rw_diff_def){catalog, changed}, &difference) == RW_OK) {
        rw_report_diff(difference, &output);
        rw_diff_result_destroy(difference);
    }
    const rw_entry_list *units =
        &changed->model->by_kind[rw_schema_find_kind(changed->model->schema, "unit")->index];
    rw_show_result *shown;
    if (units->count > 0 &&
        rw_show(changed, &(rw_show_def){units->items[0]->id}, diagnostics, &shown) == RW_OK) {
        rw_report_show(shown, &output);
        rw_show_result_destroy(shown);
    }
}

/* In a mod, form feeds divide the input among its files. It lies over core.sc2mod, beside it. */
static const char *write_mod(rw_arena *arena, const char *mod, const char *text)
{
    static const char *const names[] = {
        "Base.SC2Data/GameData/UnitData.xml",
        "Base.SC2Data/GameData.xml",
        "DocumentInfo",
        "Base.SC2Data/Extra.xml",
        "../core.sc2mod/Base.SC2Data/GameData/UnitData.xml",
    };
    for (size_t i = 0; i < RW_COUNT_OF(names); i++) {
        const char *part = text ? rw_text_split(arena, &text, '\f') : "";
        write_file(rw_path_join(arena, mod, names[i]), (const uint8_t *)part, strlen(part));
    }
    return rw_path_join(arena, mod, "../core.sc2mod");
}

/* A line that holds "--set " is also an override, and the rules with it are then inspected. */
static void use_rules(const char *path, const uint8_t *bytes, size_t size,
                      rw_diagnostics *diagnostics)
{
    rw_arena arena = {0};
    const char *text = rw_arena_slice(&arena, (const char *)bytes, size);
    const char *paths[] = {path, NULL};
    if (rw_text_ends_with_folded(path, ".SC2Mod"))
        paths[1] = write_mod(&arena, path, text);
    const rw_check_def def = {.rules = {.paths = paths, .path_count = paths[1] ? 2 : 1}};
    rw_catalog *catalog;
    if (rw_catalog_load(&def.rules, diagnostics, &catalog) == RW_OK) {
        play_battles(catalog, diagnostics);
        play_cards(catalog, diagnostics);
    }

    const char *rest = strstr(text, "--set ");
    if (catalog && rest) {
        const char *assignment = rw_text_split(&arena, &rest, '\n') + strlen("--set");
        rw_catalog_def with_override = def.rules;
        with_override.overrides = &assignment;
        with_override.override_count = 1;
        rw_catalog *changed;
        rw_catalog_load(&with_override, diagnostics, &changed);
        inspect(catalog, changed ? changed : catalog, diagnostics);
        rw_catalog_destroy(changed);
    }
    rw_catalog_destroy(catalog);
    rw_check(&def, diagnostics, &(rw_check_summary){0});
    rw_arena_release(&arena);
}

static void play_level(const rw_level *level)
{
    rw_puzzle *puzzle;
    if (rw_puzzle_create(level, &(rw_puzzle_def){.keeps_history = true}, &puzzle) != RW_OK)
        return;
    for (uint32_t step = 0; step < STEPS; step++)
        rw_puzzle_step(puzzle, (rw_move)(step * step / 7 % RW_MOVE_COUNT));
    rw_puzzle_undo(puzzle);
    rw_puzzle_look(puzzle, &(rw_puzzle_view){0});
    rw_puzzle_destroy(puzzle);
}

static void use_levels(const char *path, rw_diagnostics *diagnostics)
{
    rw_levels *levels;
    const rw_levels_def def = {.paths = &path, .path_count = 1};
    if (rw_levels_load(&def, diagnostics, &levels) != RW_OK)
        return;
    for (size_t i = 0; i < rw_levels_count(levels); i++)
        play_level(rw_levels_at(levels, i));
    rw_levels_destroy(levels);
}

static rw_script_machine_def frugal_machine(void)
{
    rw_script_machine_def def = rw_script_machine_defaults();
    def.limits.calls = def.limits.loops = SCRIPT_WORK;
    def.limits.heap_bytes = SCRIPT_HEAP_BYTES;
    return def;
}

static void run_functions(const rw_script_class *owner)
{
    rw_script_machine_def def = frugal_machine();
    RW_EACH (rw_script_function *const, function, owner->functions) {
        rw_script_machine *machine;
        if ((*function)->parameters.count >= ARGUMENT_LIMIT ||
            rw_script_machine_create(owner->program, &def, &machine) != RW_OK)
            continue;
        rw_script_value arguments[ARGUMENT_LIMIT] = {0};
        rw_script_run(machine, *function, rw_script_spawn(machine, owner), arguments);
        rw_script_advance(machine, 1);
        rw_script_machine_destroy(machine);
    }
}

static void use_scripts(const rw_script_sources *sources, rw_diagnostics *diagnostics)
{
    rw_script_program *program;
    if (rw_script_program_create((rw_allocator){0}, &program) != RW_OK)
        return;
    const char *text;
    if (rw_script_read(program, sources, diagnostics) == RW_OK &&
        rw_script_show(program, NULL, diagnostics, &text) == RW_OK &&
        rw_script_link(program, NULL, diagnostics) == RW_OK) {
        rw_script_emit(program, "fuzzed", &text, &(size_t){0});
        RW_EACH (rw_script_class *const, owner, program->classes)
            run_functions(*owner);
    }
    rw_script_program_destroy(program);
}

/* Gives the input its checksum, restores it for the scripts at `path`, and plays on from there. */
static void use_state(const char *path, const uint8_t *bytes, size_t size,
                      rw_diagnostics *diagnostics)
{
    rw_script_program *program;
    if (rw_script_program_create((rw_allocator){0}, &program) != RW_OK)
        return;
    uint64_t checksum = rw_hash_bytes(bytes, size, 0);
    uint8_t *sealed = RW_NEW_ARRAY(&program->arena, uint8_t, size + sizeof checksum);
    memcpy(sealed, bytes, size);
    for (size_t i = 0; i < sizeof checksum; i++)
        sealed[size + i] = (uint8_t)(checksum >> (8 * i));

    rw_script_machine *machine = NULL;
    rw_script_machine_def def = frugal_machine();
    if (rw_script_read(program, &(rw_script_sources){&path, 1}, diagnostics) == RW_OK &&
        rw_script_link(program, NULL, diagnostics) == RW_OK &&
        rw_script_machine_create(program, &def, &machine) == RW_OK &&
        rw_script_restore(machine, sealed, size + sizeof checksum) == RW_OK) {
        rw_script_advance(machine, 1);
        rw_script_hash(machine);
    }
    rw_script_machine_destroy(machine);
    rw_script_program_destroy(program);
}

/* The first byte says what the rest is: a small file that is read beside the package in
 * `folder`/Content, or a state or a file of tests for `folder`/scripts.rws. */
static void use_script_parts(const char *folder, const uint8_t *bytes, size_t size,
                             rw_diagnostics *diagnostics)
{
    static const char *const companions[] = {"game.usmap", "game.h", "signatures.rws"};
    enum {
        STATE = RW_COUNT_OF(companions),
        TESTS
    };
    if (size == 0)
        return;
    size_t part = *bytes++ % (TESTS + 1);
    size--;

    char path[FILENAME_MAX];
    const char *paths[] = {path};
    if (part < STATE) {
        snprintf(path, sizeof path, "%s/Content", folder);
        rw_script_file file = {companions[part], bytes, size};
        use_scripts(&(rw_script_sources){paths, 1, &file, 1}, diagnostics);
    } else if (part == STATE) {
        snprintf(path, sizeof path, "%s/scripts.rws", folder);
        use_state(path, bytes, size, diagnostics);
    } else {
        snprintf(path, sizeof path, "%s/tests.yaml", folder);
        write_file(path, bytes, size);
        rw_script_test_result *result;
        if (rw_script_test(&(rw_script_test_def){paths, 1}, diagnostics, &result) == RW_OK)
            rw_script_test_result_destroy(result);
    }
}

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    if (value)
        return value;
    fprintf(stderr, "%s is not set\n", name);
    exit(EXIT_FAILURE);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    write_file(setting("FUZZ_FILE"), bytes, size);
    const char *job = setting("FUZZ_JOB");
    const char *path = setting(getenv("FUZZ_PATH") ? "FUZZ_PATH" : "FUZZ_FILE");
    rw_diagnostics *diagnostics;
    if (rw_diagnostics_create((rw_allocator){0}, &diagnostics) != RW_OK)
        abort();
    if (strcmp(job, "levels") == 0)
        use_levels(path, diagnostics);
    else if (strcmp(job, "scripts") == 0)
        use_scripts(&(rw_script_sources){&path, 1}, diagnostics);
    else if (strcmp(job, "script-parts") == 0)
        use_script_parts(path, bytes, size, diagnostics);
    else if (strcmp(job, "tests") == 0)
        use_tests(path, diagnostics);
    else if (strcmp(job, "stored") == 0)
        fuzz_stored(path, bytes, size, diagnostics);
    else if (strcmp(job, "results") == 0)
        use_results(path, diagnostics);
    else
        use_rules(path, bytes, size, diagnostics);
    rw_diagnostics_destroy(diagnostics);
    return 0;
}
