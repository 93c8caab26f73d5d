/* StarCraft II's upgrades, and the effects of community mods. */
#include "base/text.h"
#include "battle/schema/schema.h"
#include "catalog/catalog.h"
#include "support/field.h"

#include <stdio.h>
#include <stdlib.h>

static rw_arena arena;

static const char *in_corpus(const char *path)
{
    return rw_arena_format(&arena, "%s/sc2/%s", corpus_or_skip(), path);
}

static rw_catalog *load(const char *build, const char *mod)
{
    const char *const paths[] = {in_corpus(build), mod ? in_corpus(mod) : NULL};
    rw_diagnostics *diagnostics;
    rw_catalog *catalog;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    assert_int_equal(rw_catalog_load(&(rw_catalog_def){paths, mod ? 2 : 1}, diagnostics, &catalog),
                     RW_OK);
    rw_diagnostics_destroy(diagnostics);
    return catalog;
}

/* A field of a damage effect as one side has it: "Amount" or "AttributeBonus[Light]". */
static rw_fixed figure(const char *effect, const char *field, uint32_t side)
{
    const rw_rules *rules = field_rules();
    uint32_t id =
        rw_copy_for_side(rules, rules->effects.count, rw_rules_effect(rules, effect), side);
    const rw_damage_effect *damage = &rules->effects.items[id].damage;
    const char *key = rw_text_after(field, "AttributeBonus[");
    assert_int_not_equal(id, 0);
    if (!key)
        return damage->amount;
    const char *word =
        rw_arena_format(&arena, "%c%.*s", rw_to_lower(*key), (int)strlen(key) - 2, key + 1);
    return rw_amounts_get(damage->bonuses, rw_words_find(rules->trait_names, word), 0);
}

static void first_attack_upgrades_match_the_table(void **state)
{
    (void)state;
    rw_catalog *catalog = load("data/4.10.0.75689", NULL);
    FILE *table = fopen(in_corpus("expected/upgrades.tsv"), "r");
    char unit[64], effect[64], field[64], increment[64];
    int rows = -1;
    assert_non_null(table);
    while (fscanf(table, "%*s %63s %*s %63s %63s %63s", unit, effect, field, increment) == 4) {
        if (++rows == 0)
            continue;
        FIELD(.catalog = catalog, .units = unit, .effects = effect,
              .west_upgrades = "TerranInfantryWeaponsLevel1, TerranVehicleWeaponsLevel1, "
                               "TerranShipWeaponsLevel1, ProtossGroundWeaponsLevel1, "
                               "ProtossAirWeaponsLevel1, ZergMeleeWeaponsLevel1, "
                               "ZergMissileWeaponsLevel1, ZergFlyerWeaponsLevel1");
        double gained =
            (double)(figure(effect, field, WEST) - figure(effect, field, EAST)) / RW_FIXED_ONE;
        if (gained != strtod(increment, NULL))
            fail_msg("%s.%s gains %g, not %s", effect, field, gained, increment);
    }
    assert_int_equal(rows, 57);
    fclose(table);
    rw_catalog_destroy(catalog);
}

static void every_upgrade_of_every_build_applies(void **state)
{
    (void)state;
    static const char *const builds[] = {"data/4.10.0.75689", "data/5.0.14.93333", "data/5.0.15"};
    for (size_t i = 0; i < RW_COUNT_OF(builds); i++) {
        rw_catalog *catalog = load(builds[i], NULL);
        const char *all = "Stimpack";
        RW_EACH (rw_entry *const, upgrade, catalog->model->by_kind[RW_KIND_UPGRADE])
            all = rw_arena_format(&arena, "%s,%s", all, (*upgrade)->id);
        FIELD(.catalog = catalog, .units = "Marine", .west_upgrades = all);
        assert_true(view(spawn(WEST, "Marine", 0)).armor >= 3 * RW_FIXED_ONE);
        rw_catalog_destroy(catalog);
    }
}

static bool is_written_in(const rw_entry *entry, const char *mod)
{
    return !entry->is_template && entry->origin.source && strstr(entry->origin.source->path, mod);
}

/* The manual quotes these two numbers. */
static void most_of_hotshots_effects_can_run(void **state)
{
    (void)state;
    rw_catalog *catalog = load("data/5.0.14.93333", "data/community/HotSHoT.SC2Map");
    uint32_t total = 0;
    uint32_t whole = 0;
    RW_EACH (rw_entry *const, effect, catalog->model->by_kind[RW_KIND_EFFECT]) {
        if (is_written_in(*effect, "HotSHoT")) {
            total++;
            whole += rw_value_count(rw_value_named((*effect)->value, "unsupported")) == 0;
        }
    }
    rw_catalog_destroy(catalog);
    assert_int_equal(total, 4237);
    assert_int_equal(whole, 4153);
}

static void the_units_of_imba_fight(void **state)
{
    (void)state;
    rw_catalog *catalog = load("data/5.0.14.93333", "data/community/IMBA_Units.SC2Mod");
    uint32_t fighters = 0;
    RW_EACH (rw_entry *const, entry, catalog->model->by_kind[RW_KIND_UNIT]) {
        const rw_value *unit = (*entry)->value;
        if (!is_written_in(*entry, "IMBA") || !rw_value_named(unit, "supply") ||
            !rw_value_named(unit, "speed"))
            continue;
        FIELD(.catalog = catalog,
              .units = rw_arena_format(&arena, "Marine,Mutalisk,%s", (*entry)->id), .fights = true);
        rw_entity own = spawn(WEST, (*entry)->id, 0);
        bool is_armed = field_rules()->unit_types.items[view(own).unit_type].traits & RW_IS(ARMED);
        rw_entity walker = spawn(EAST, "Marine", 9);
        rw_entity flyer = spawn(EAST, "Mutalisk", 9);
        give(walker, (rw_order){RW_ORDER_STOP});
        give(flyer, (rw_order){RW_ORDER_STOP});
        wait_for(30);
        if ((is_armed && damage_to(walker) + damage_to(flyer) == 0) || *first_skipped())
            fail_msg("%s dealt nothing, or skipped '%s'", (*entry)->id, first_skipped());
        fighters += damage_to(walker) + damage_to(flyer) > 0;
    }
    rw_catalog_destroy(catalog);
    assert_int_equal(fighters, 41);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_attack_upgrades_match_the_table),
        cmocka_unit_test(every_upgrade_of_every_build_applies),
        cmocka_unit_test(most_of_hotshots_effects_can_run),
        cmocka_unit_test(the_units_of_imba_fight),
    };
    corpus_or_skip();
    int failures = cmocka_run_group_tests(tests, NULL, field_end);
    rw_arena_release(&arena);
    return failures;
}
