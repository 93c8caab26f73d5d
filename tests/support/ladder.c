#include "support/ladder.h"

#include "base/text.h"
#include "battle/schema/schema.h"
#include "catalog/catalog.h"
#include "catalog/path.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const builds[] = {"4.10.0.75689", "5.0.14.93333", "5.0.15"};
static const char *build;
static rw_catalog *catalog;
static rw_terrain *creep;
static bool has_field;

void ladder_field(const char *units, const char *upgrades)
{
    const char *present = NULL;
    while (upgrades) {
        const char *upgrade = rw_text_split(&catalog->arena, &upgrades, ',');
        if (rw_entries_find(catalog->model, &rw_upgrade_kind, upgrade))
            present =
                present ? rw_arena_format(&catalog->arena, "%s,%s", present, upgrade) : upgrade;
    }
    if (has_field)
        assert_string_equal(first_skipped(), "");
    FIELD(.catalog = catalog, .units = units, .west_upgrades = present);
    has_field = true;
}

void ladder_field_on_creep(const char *units)
{
    FIELD(.catalog = catalog, .units = units, .terrain = creep);
    has_field = true;
}

bool is_old_build(void)
{
    return build == builds[0];
}

bool build_has(const char *ability)
{
    return rw_rules_ability(field_rules(), ability) != 0;
}

double written(const char *kind, const char *id, const char *path)
{
    const rw_entry *entry =
        rw_entries_find(catalog->source, rw_schema_find_kind(catalog->source->schema, kind), id);
    const rw_value *value = entry ? rw_value_find(entry->value, path) : NULL;
    if (!value)
        fail_msg("%s has no %s/%s.%s", build, kind, id, path);
    return strtod(rw_value_text(value, "0"), NULL);
}

rw_entity caster(const char *unit)
{
    rw_entity spawned = spawn(WEST, unit, 0);
    set_vital(spawned, "energy", 200);
    return spawned;
}

int ladder_check(void **state)
{
    const char *skipped = has_field ? first_skipped() : "";
    int result = *skipped != '\0';
    if (result)
        print_error("skipped: %s\n", skipped);
    has_field = false;
    field_end(state);
    return result;
}

int ladder_run(const struct CMUnitTest *tests, size_t count)
{
    int failures = 0;
    for (size_t i = 0; i < RW_COUNT_OF(builds); i++) {
        char path[4096];
        build = builds[i];
        snprintf(path, sizeof path, "%s/sc2/data/%s", corpus_or_skip(), build);
        const char *const paths[] = {path};
        rw_diagnostics *diagnostics;
        if (rw_diagnostics_create((rw_allocator){0}, &diagnostics) != RW_OK ||
            rw_terrain_create(&(rw_terrain_def){"........\n........\n", true}, diagnostics,
                              &creep) != RW_OK ||
            rw_catalog_load(&(rw_catalog_def){.paths = paths, .path_count = 1}, diagnostics,
                            &catalog) != RW_OK)
            return EXIT_FAILURE;
        printf("Build %s\n", build);
        failures += _cmocka_run_group_tests(build, tests, count, NULL, NULL);
        rw_terrain_destroy(creep);
        rw_catalog_destroy(catalog);
        rw_diagnostics_destroy(diagnostics);
    }
    return failures > 0;
}
