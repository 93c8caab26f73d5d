#include "support/scenario.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    TEXT_SIZE = 8192,
};

static struct {
    rw_diagnostics *diagnostics;
    rw_rules *rules;
    rw_game *game;
} current;

int scenario_end(void **state)
{
    (void)state;
    rw_game_destroy(current.game);
    rw_rules_destroy(current.rules);
    rw_diagnostics_destroy(current.diagnostics);
    memset(&current, 0, sizeof current);
    return 0;
}

rw_game *scenario_start(const char *name, const char *text, const rw_smac_def *def)
{
    scenario_end(NULL);
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &current.diagnostics), RW_OK);
    const char *pack = "@smac";
    rw_text_layer layer = {"test", text};
    rw_catalog_def layers = {.paths = &pack, .path_count = 1, .texts = &layer};
    layers.text_count = text != NULL;
    rw_catalog *catalog;
    if (rw_catalog_load(&layers, current.diagnostics, &catalog) == RW_OK)
        rw_rules_compile(catalog, &(rw_rules_def){.scenario = name}, current.diagnostics,
                         &current.rules);
    rw_catalog_destroy(catalog);

    size_t count;
    const rw_diagnostic *first = rw_diagnostics_items(current.diagnostics, &count);
    if (count > 0)
        fail_msg("%s:%u: %s\n%s", first->file, first->line, first->message, first->line_text);
    assert_int_equal(rw_smac_create(current.rules, def, &current.game), RW_OK);
    return current.game;
}

rw_game *scenario_with(const char *format, ...)
{
    char fields[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fields, sizeof fields, format, arguments);
    va_end(arguments);

    char text[2 * TEXT_SIZE];
    snprintf(text, sizeof text,
             "units: {Post: {life: 5000}}\n"
             "scenarios: {test: {scatter: 0, time_limit: 10min, %s}}",
             fields);
    rw_smac_def def = rw_smac_default_def();
    def.has_agents[0] = false;
    return scenario_start("test", text, &def);
}

void scenario_play(uint32_t steps)
{
    for (uint32_t i = 0; i < steps; i++)
        assert_int_equal(rw_smac_step_by_policy(current.game, NULL), RW_OK);
}

const rw_rules *scenario_rules(void)
{
    return current.rules;
}

rw_unit_view scenario_unit(uint32_t side, uint32_t index)
{
    const rw_world *world = rw_smac_world(current.game);
    rw_unit_view view = {0};
    rw_world_view(world, rw_world_army_unit(world, side, index), &view);
    return view;
}

double scenario_distance(uint32_t side, uint32_t index, double x, double y)
{
    rw_point position = scenario_unit(side, index).position;
    return hypot(rw_fixed_to_double(position.x) - x, rw_fixed_to_double(position.y) - y);
}
