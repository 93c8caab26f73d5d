#include "tools/testing/case.h"

#include "base/text.h"
#include "battle/schema/schema.h"
#include "platform/files.h"
#include "tools/results.h"
#include "tools/testing/terms.h"

static const char *path_from(const char *folder, const char *path, rw_arena *arena)
{
    bool stands_alone = path[0] == '@' || rw_path_is_absolute(path);
    return stands_alone || rw_text_equal(folder, ".") ? path : rw_path_join(arena, folder, path);
}

const char *rw_test_path(const rw_test_bed *bed, const rw_yaml_node *node, rw_diagnostics *messages)
{
    const char *path = path_from(bed->folder, node->text, bed->arena);
    bool is_allowed = path[0] == '@' || !rw_path_exists(path);
    RW_EACH (const char *const, folder, bed->named_folders)
        is_allowed |= rw_path_lies_within(path, *folder);
    if (is_allowed)
        return path;
    RW_ERROR(messages, node->span, "bad-test", "'%s' lies outside the folders that were named",
             node->text);
    rw_hint(messages, "name a folder that holds both it and the tests, or give it with --rules");
    return NULL;
}

static bool read_scenario(const rw_test_bed *bed, rw_exam *exam, const rw_yaml_node *node,
                          rw_fight_def *def)
{
    const char *path =
        rw_check_scalar(exam->messages, node) ? rw_test_path(bed, node, exam->messages) : NULL;
    bool is_file = path && rw_path_is_file(path);
    def->scenario = is_file ? path : node->text;
    exam->scenario_file = is_file ? path : "";
    exam->setup.origins[0] = node->span;
    return path;
}

static bool read_sides(const rw_test_bed *bed, rw_exam *exam, const rw_yaml_node *given,
                       rw_fight_def *def)
{
    const rw_yaml_node *armies = rw_yaml_find(given, "armies");
    const rw_yaml_node *scenario = rw_yaml_find(given, "scenario");
    if (scenario && !armies && !rw_yaml_find(given, "distance"))
        return read_scenario(bed, exam, scenario, def);
    if (scenario || rw_node_count(armies) != RW_SIDE_COUNT) {
        RW_ERROR(exam->messages, (armies ? armies : given)->span, "bad-test",
                 "give two armies, or else a scenario with neither armies nor a distance");
        rw_hint(exam->messages,
                "put an army with commas in quotes: armies: [\"3 Archer, Wolf\", 5 Wolf]");
        return false;
    }
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        if (!rw_check_scalar(exam->messages, rw_node_at(armies, side)))
            return false;
        def->armies[side] = rw_node_at(armies, side)->text;
        exam->setup.origins[side] = rw_node_at(armies, side)->span;
    }
    return true;
}

static bool read_terms(rw_diagnostics *messages, const rw_yaml_node *given, rw_fight_def *def)
{
    static const rw_range distances = {0, RW_DISTANCE_LIMIT};
    static const rw_field distance_term = {"distance", .content = RW_CONTENT_NUMBER,
                                           .measure = RW_MEASURE_CELLS, .range = &distances};
    static const rw_field seed_term = {"seed", .content = RW_CONTENT_INTEGER,
                                       .range = &rw_not_negative};
    static const rw_range limits = {RW_FIXED_ONE, RW_FIXED_MAX};
    static const rw_field limit_term = {"time_limit", .content = RW_CONTENT_NUMBER,
                                        .measure = RW_MEASURE_SECONDS, .range = &limits};
    static const rw_field abilities_term = {"abilities", .content = RW_CONTENT_BOOL};
    int32_t seed = (int32_t)def->seed;
    int32_t has_abilities = true;
    rw_fixed seconds = 0;
    bool is_valid =
        rw_read_number(messages, rw_yaml_find(given, "distance"), &distance_term, &def->distance) &&
        rw_read_number(messages, rw_yaml_find(given, "seed"), &seed_term, &seed) &&
        rw_read_number(messages, rw_yaml_find(given, "time_limit"), &limit_term, &seconds) &&
        rw_read_number(messages, rw_yaml_find(given, "abilities"), &abilities_term, &has_abilities);
    def->seed = (uint64_t)seed;
    def->time_limit_seconds = ((uint32_t)seconds + RW_FIXED_ONE - 1) / RW_FIXED_ONE;
    def->without_abilities = !has_abilities;
    return is_valid;
}

/* *out stays NULL if the file's own rules will do. */
static rw_status load_own_rules(const rw_test_bed *bed, rw_exam *exam, const rw_yaml_node *changes,
                                rw_catalog **out)
{
    if (!changes && !exam->def->scenario)
        return RW_OK;
    if (changes && changes->form != RW_YAML_MAPPING) {
        RW_ERROR(exam->messages, changes->span, "bad-test",
                 "expected fields and values, as in 'set: {Archer.life: 60}'");
        return RW_ERROR_RULES;
    }
    rw_names overrides = {0};
    for (size_t i = 0; i < bed->rules.override_count; i++)
        (void)RW_PUSH(exam->arena, &overrides, bed->rules.overrides[i]);
    for (uint32_t i = 0; changes && i < changes->items.count; i++) {
        const rw_yaml_item *item = &changes->items.items[i];
        if (!rw_check_scalar(exam->messages, item->value))
            return RW_ERROR_RULES;
        (void)RW_PUSH(exam->arena, &overrides,
                      rw_arena_format(exam->arena, "%s=%s", item->key->text, item->value->text));
    }
    rw_catalog_def rules = bed->rules;
    rules.overrides = overrides.items;
    rules.override_count = overrides.count;
    rules.scenario = exam->scenario_file;
    return rw_catalog_load(&rules, exam->messages, out);
}

static bool is_win_rate(const rw_yaml_node *node)
{
    return node->form == RW_YAML_MAPPING && rw_yaml_find(node, "win_rate");
}

static void expect_of_one_run(rw_exam *exam, const rw_yaml_node *node)
{
    bool is_mapping = node->form == RW_YAML_MAPPING;
    if (is_mapping && rw_yaml_find(node, "event"))
        rw_expect_events(exam, node);
    else if (is_mapping && rw_yaml_find(node, "unit"))
        rw_expect_units(exam, node);
    else if (is_mapping && (rw_yaml_find(node, "winner") || rw_yaml_find(node, "duration")))
        rw_expect_ending(exam, node);
    else if (rw_check_keys(exam->messages, node, "event, unit, winner, duration, win_rate"))
        RW_ERROR(exam->messages, node->span, "bad-test", "this expects nothing");
}

/* Win rates come last, since they play the game afresh. */
static rw_status expect_all(rw_exam *exam, const rw_yaml_node *expected)
{
    rw_status status = RW_OK;
    bool is_played = false;
    for (uint32_t i = 0; i < rw_node_count(expected) && status == RW_OK; i++) {
        if (is_win_rate(rw_node_at(expected, i)))
            continue;
        status = is_played ? RW_OK : rw_exam_play(exam, 0, false);
        is_played = true;
        if (status == RW_OK)
            expect_of_one_run(exam, rw_node_at(expected, i));
    }
    for (uint32_t i = 0; i < rw_node_count(expected) && status == RW_OK; i++) {
        if (is_win_rate(rw_node_at(expected, i)))
            status = rw_expect_win_rate(exam, rw_node_at(expected, i));
    }
    return status;
}

static rw_status play(const rw_test_bed *bed, rw_exam *exam, const rw_yaml_node *expected)
{
    rw_status status = rw_fight_compile(&exam->setup, exam->catalog, exam->def);
    if (status == RW_OK)
        status = rw_fight_create_game(&exam->setup, exam->def, true, &exam->game);
    if (status == RW_OK) {
        exam->world = rw_fight_world(exam->game);
        status = expect_all(exam, expected);
        rw_results_add_gaps(exam->world, bed->skipped, bed->arena, exam->messages);
    }
    rw_game_destroy(exam->game);
    rw_rules_destroy(exam->setup.rules);
    return status;
}

static rw_status run(const rw_test_bed *bed, rw_exam *exam, const rw_yaml_node *node,
                     rw_fight_def *def)
{
    if (!rw_check_keys(exam->messages, node, "given, when, expect"))
        return RW_ERROR_RULES;
    const rw_yaml_node *given = rw_yaml_find(node, "given");
    const rw_yaml_node *expected = rw_yaml_find(node, "expect");
    if (!given || rw_node_count(expected) == 0) {
        RW_ERROR(exam->messages, node->span, "bad-test", "a test needs both 'given' and 'expect'");
        return RW_ERROR_RULES;
    }
    if (!rw_check_keys(exam->messages, given,
                       "armies, scenario, set, distance, seed, time_limit, abilities") ||
        !read_sides(bed, exam, given, def) || !read_terms(exam->messages, given, def))
        return RW_ERROR_RULES;

    rw_catalog *own = NULL;
    rw_status status = load_own_rules(bed, exam, rw_yaml_find(given, "set"), &own);
    exam->catalog = own ? own : bed->catalog;
    exam->steps = rw_yaml_find(node, "when");
    if (status == RW_OK)
        status = play(bed, exam, expected);
    rw_catalog_destroy(own);
    return status;
}

rw_status rw_test_run(const rw_test_bed *bed, const rw_yaml_node *node, rw_test *test)
{
    rw_arena arena = {.allocator = bed->arena->allocator};
    rw_fight_def def = rw_fight_default_def();
    def.threads = bed->threads;
    def.allocator = arena.allocator;
    rw_exam exam = {&arena, test->messages, .def = &def, .setup = {&arena, test->messages}};
    rw_status status = run(bed, &exam, node, &def);
    rw_arena_release(&arena);

    test->verdict = exam.failure_count > 0 ? RW_TEST_FAILED : RW_TEST_PASSED;
    if (test->messages->error_count > exam.failure_count ||
        (status != RW_OK && exam.failure_count == 0))
        test->verdict = RW_TEST_BROKEN;
    return status == RW_ERROR_MEMORY || arena.failed || test->messages->arena.failed
               ? RW_ERROR_MEMORY
               : RW_OK;
}
