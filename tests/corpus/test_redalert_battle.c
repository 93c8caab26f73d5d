/* The original game's damage routine, row by row, against the battle engine's damage steps. */
#include "battle/effects/damage_steps.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ARMOR_COUNT = 5,
    ROW_COUNT = 14537,
    TEXT_SIZE = 512,
};

static const char *const armors[ARMOR_COUNT] = {"none", "wood", "light", "heavy", "concrete"};

/* The shooter, and then a vehicle for each armour. */
static const char *const units[1 + ARMOR_COUNT] = {"E1", "JEEP", "APC", "1TNK", "2TNK", "3TNK"};

typedef struct range {
    char weapon[TEXT_SIZE]; /* The damage and warhead that it was set up for. */
    rw_rules *rules;
    rw_world *world;
} range;

static rw_catalog *load(const char *damage, const char *warhead, rw_diagnostics *diagnostics)
{
    char texts[4][TEXT_SIZE];
    snprintf(texts[0], TEXT_SIZE, "%s/redalert/data/stock/RULES.INI", corpus_or_skip());
    snprintf(texts[1], TEXT_SIZE, "%s/redalert/data/stock/AFTRMATH.INI", corpus_or_skip());

    /* The stock rules give the ants' weapon no warhead, and one cannot be taken away. */
    bool has_warhead = strcmp(warhead, "none") != 0;
    snprintf(texts[2], TEXT_SIZE, "Mandible.Damage=%s", damage);
    snprintf(texts[3], TEXT_SIZE, "Mandible.Warhead=%s", warhead);
    const char *paths[] = {texts[0], texts[1]};
    const char *overrides[] = {
        "JEEP.Armor=none",
        "APC.Armor=wood",
        "1TNK.Armor=light",
        "2TNK.Armor=heavy",
        "3TNK.Armor=concrete",
        "E1.Primary=Mandible",
        "Mandible.Projectile=Invisible",
        texts[2],
        texts[3],
    };
    rw_catalog_def def = {.paths = paths,
                          .path_count = 2,
                          .overrides = overrides,
                          .override_count = RW_COUNT_OF(overrides) - (has_warhead ? 0 : 1)};
    rw_catalog *catalog;
    assert_int_equal(rw_catalog_load(&def, diagnostics, &catalog), RW_OK);
    return catalog;
}

static void close_range(range *setup)
{
    rw_world_destroy(setup->world);
    rw_rules_destroy(setup->rules);
}

static void open_range(range *setup, const char *damage, const char *warhead)
{
    char weapon[TEXT_SIZE];
    snprintf(weapon, sizeof weapon, "%s %s", damage, warhead);
    if (setup->world && strcmp(weapon, setup->weapon) == 0)
        return;
    close_range(setup);
    memcpy(setup->weapon, weapon, sizeof weapon);

    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    rw_catalog *catalog = load(damage, warhead, diagnostics);
    rw_rules_def wanted = {units, RW_COUNT_OF(units)};
    assert_int_equal(rw_rules_compile(catalog, &wanted, diagnostics, &setup->rules), RW_OK);
    rw_catalog_destroy(catalog);
    rw_diagnostics_destroy(diagnostics);

    rw_squad squads[RW_COUNT_OF(units)];
    for (size_t i = 0; i < RW_COUNT_OF(units); i++)
        squads[i] = (rw_squad){rw_rules_unit_type(setup->rules, units[i]), 1};
    rw_world_def def = rw_world_default_def();
    def.armies[0] = (rw_army){squads, 1};
    def.armies[1] = (rw_army){squads + 1, ARMOR_COUNT};
    assert_int_equal(rw_world_create(setup->rules, &def, &setup->world), RW_OK);
}

/* Negative for healing, as in the game. */
static int damage_dealt(const range *setup, const char *armor, int leptons)
{
    uint32_t victim = 0;
    while (strcmp(armors[victim], armor) != 0)
        assert_true(++victim < ARMOR_COUNT);

    uint32_t shooter = rw_world_army_unit(setup->world, 0, 0).slot;
    const rw_unit_type *type = rw_unit_type_of(setup->world, shooter);
    if (type->armaments.count == 0)
        return 0;
    const rw_effect *effects = setup->rules->effects.items;
    rw_context context = {.units = {shooter, shooter, 0, shooter}};
    rw_hit hit = {
        .effect = &effects[effects[type->armaments.items->weapon->effect].missile.on_impact],
        .context = &context,
        .attacker = shooter,
        .victim = rw_world_army_unit(setup->world, 1, victim).slot,
        .fraction = RW_FIXED_ONE,
        .distance = leptons * (RW_FIXED_ONE / 256),
    };
    rw_hit_work_out(setup->world, &hit);
    assert_int_equal(hit.amount % RW_FIXED_ONE, 0);
    return hit.amount / RW_FIXED_ONE * (hit.effect->damage.heals ? -1 : 1);
}

static void every_row_agrees(void **state)
{
    (void)state;
    char line[TEXT_SIZE];
    snprintf(line, sizeof line, "%s/redalert/expected/damage.tsv", corpus_or_skip());
    FILE *table = fopen(line, "r");
    assert_non_null(table);
    assert_non_null(fgets(line, sizeof line, table));

    range setup = {0};
    int rows = 0;
    char cells[5][32];
    for (; fscanf(table, "%31s %31s %31s %31s %31s", cells[0], cells[1], cells[2], cells[3],
                  cells[4]) == 5;
         rows++) {
        open_range(&setup, cells[0], cells[1]);
        int dealt = damage_dealt(&setup, cells[2], (int)strtol(cells[3], NULL, 10));
        if (dealt != strtol(cells[4], NULL, 10))
            fail_msg("%s against %s at %s gives %d, not %s", setup.weapon, cells[2], cells[3],
                     dealt, cells[4]);
    }
    close_range(&setup);
    fclose(table);
    assert_int_equal(rows, ROW_COUNT);
}

int main(void)
{
    corpus_or_skip();
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_row_agrees)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
