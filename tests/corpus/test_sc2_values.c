/* Build 4.10.0 as we read it, against values recorded from the running game. */
#include "rulewright/catalog.h"
#include "support/testing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_SIZE = 1024,
    COLUMN_LIMIT = 20,
};

typedef struct row {
    char line[LINE_SIZE];
    const char *cells[COLUMN_LIMIT];
} row;

typedef struct table {
    FILE *file;
    row head, current;
    int row_count;
} table;

static const char *corpus;
static rw_catalog *catalog;
static char exclusions[16 * LINE_SIZE];

static FILE *open_expected(const char *name)
{
    char path[LINE_SIZE];
    snprintf(path, sizeof path, "%s/sc2/expected/%s", corpus, name);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    return file;
}

static bool read_row(FILE *file, row *out)
{
    *out = (row){0};
    if (!fgets(out->line, sizeof out->line, file))
        return false;
    int count = 0;
    for (char *cell = strtok(out->line, "\t\r\n"); cell; cell = strtok(NULL, "\t\r\n"))
        out->cells[count++] = cell;
    return true;
}

static bool next_row(table *rows)
{
    if (rows->row_count == 0)
        assert_true(read_row(rows->file, &rows->head));
    bool has_row = read_row(rows->file, &rows->current);
    rows->row_count += has_row;
    if (!has_row)
        fclose(rows->file);
    return has_row;
}

static const char *cell(const table *rows, const char *column)
{
    int index = 0;
    while (strcmp(rows->head.cells[index], column) != 0)
        index++;
    return rows->current.cells[index];
}

static bool is_excluded(const char *id, const char *field)
{
    char key[LINE_SIZE];
    snprintf(key, sizeof key, "\t%s\t%s\t", id, field);
    return strstr(exclusions, key) != NULL;
}

static const char *text_at(const char *kind, const char *id, const char *path)
{
    rw_written written;
    return rw_catalog_get(catalog, &(rw_lookup){kind, id, path}, &written) ? written.text : "";
}

static double number_at(const char *kind, const char *id, const char *path)
{
    return strtod(text_at(kind, id, path), NULL);
}

static double number_in(const char *kind, const char *id, const char *array, const char *index)
{
    char path[LINE_SIZE];
    snprintf(path, sizeof path, "%s[%s]", array, index);
    return number_at(kind, id, path);
}

/* The game holds numbers in 4096ths. */
static void assert_cell(const table *rows, const char *column, double ours)
{
    const char *id = rows->current.cells[1];
    const char *truth = cell(rows, column);
    if (strcmp(truth, "-") == 0 || is_excluded(id, column))
        return;
    if (lround(ours * RW_FIXED_ONE) != lround(strtod(truth, NULL) * RW_FIXED_ONE))
        fail_msg("%s: %s is %g, but %s in the game", id, column, ours, truth);
}

static void assert_words(const table *rows, const char *column, const char *ours)
{
    if (strcmp(cell(rows, column), *ours ? ours : "-") != 0)
        fail_msg("%s: %s is '%s', but %s in the game", rows->current.cells[1], column, ours,
                 cell(rows, column));
}

/* The attributes that are set in an array, as the tables write them. */
static const char *list_attributes(const char *kind, const char *id, const char *array,
                                   bool with_amounts)
{
    static const char *const attributes[] = {
        "Armored",    "Biological", "Heroic",  "Hover",     "Light",    "Massive",
        "Mechanical", "Psionic",    "Robotic", "Structure", "Summoned",
    };
    static char text[LINE_SIZE];
    text[0] = '\0';
    for (size_t i = 0; i < sizeof attributes / sizeof *attributes; i++) {
        double amount = number_in(kind, id, array, attributes[i]);
        size_t used = strlen(text);
        if (amount != 0)
            snprintf(text + used, sizeof text - used, with_amounts ? "%s%s:%g" : "%s%s",
                     used ? "," : "", attributes[i], amount);
    }
    return text;
}

static void units_agree(void **state)
{
    (void)state;
    static const char *const fields[][2] = {
        {"life", "LifeMax"},
        {"shields", "ShieldsMax"},
        {"energy", "EnergyMax"},
        {"armor", "LifeArmor"},
        {"speed", "Speed"},
        {"radius", "Radius"},
        {"sight", "Sight"},
        {"minerals", "CostResource[Minerals]"},
        {"vespene", "CostResource[Vespene]"},
        {"cargo_size", "CargoSize"},
    };
    table rows = {open_expected("units.tsv")};
    while (next_row(&rows)) {
        const char *id = cell(&rows, "unit");
        assert_non_null(rw_catalog_type(catalog, "Unit", id));
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
            assert_cell(&rows, fields[i][0], number_at("Unit", id, fields[i][1]));
        assert_cell(&rows, "food_used", fmax(0, -number_at("Unit", id, "Food")));
        assert_cell(&rows, "food_provided", fmax(0, number_at("Unit", id, "Food")));
        assert_words(&rows, "attributes", list_attributes("Unit", id, "Attributes", false));
    }
    assert_int_equal(rows.row_count, 1021);
}

/* The game lists a weapon only if it is shown, is enabled and displays a damage effect. */
static const char *listed_weapon(const char *unit, long slot)
{
    for (int index = 0; index < 16; index++) {
        char path[LINE_SIZE];
        snprintf(path, sizeof path, "WeaponArray[%d].Link", index);
        const char *weapon = text_at("Unit", unit, path);
        const char *effect = text_at("Weapon", weapon, "DisplayEffect");
        const char *type = rw_catalog_type(catalog, "Effect", effect);
        bool is_listed = type && strcmp(type, "CEffectDamage") == 0 &&
                         number_at("Weapon", weapon, "Options[Hidden]") == 0 &&
                         number_at("Weapon", weapon, "Options[Disabled]") == 0;
        if (is_listed && slot-- == 0)
            return weapon;
    }
    return "";
}

static const char *plane_of(const char *weapon)
{
    const char *filter = text_at("Weapon", weapon, "TargetFilters");
    const char *ground = strstr(filter, "Ground");
    const char *air = strstr(filter, "Air");
    const char *excluded = filter + strcspn(filter, ";");
    if (ground)
        return ground < excluded ? "Ground" : "Air";
    if (air)
        return air < excluded ? "Air" : "Ground";
    return "Any";
}

static void weapons_agree(void **state)
{
    (void)state;
    table rows = {open_expected("weapons.tsv")};
    while (next_row(&rows)) {
        long slot = strtol(cell(&rows, "slot"), NULL, 10);
        const char *id = listed_weapon(cell(&rows, "unit"), slot);
        const char *effect = text_at("Weapon", id, "DisplayEffect");
        assert_words(&rows, "weapon", id);
        assert_words(&rows, "target", plane_of(id));
        assert_words(&rows, "bonus", list_attributes("Effect", effect, "AttributeBonus", true));
        assert_cell(&rows, "damage", number_at("Effect", effect, "Amount"));
        assert_cell(&rows, "attacks", fmax(1, number_at("Weapon", id, "DisplayAttackCount")));
        assert_cell(&rows, "range", number_at("Weapon", id, "Range"));
        assert_cell(&rows, "period", number_at("Weapon", id, "Period"));
    }
    assert_int_equal(rows.row_count, 79);
}

static void abilities_agree(void **state)
{
    (void)state;
    table rows = {open_expected("abilities.tsv")};
    while (next_row(&rows)) {
        const char *id = cell(&rows, "abil");
        assert_cell(&rows, "cast_range", number_at("Abil", id, "Range[0]"));
    }
    assert_int_equal(rows.row_count, 81);
}

static int load(void **state)
{
    (void)state;
    FILE *file = open_expected("excluded.tsv");
    assert_in_range(fread(exclusions, 1, sizeof exclusions, file), 1, sizeof exclusions - 1);
    fclose(file);

    char path[LINE_SIZE];
    snprintf(path, sizeof path, "%s/sc2/data/4.10.0.75689", corpus);
    const char *const paths[] = {path};
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    rw_status status = rw_catalog_load(&(rw_catalog_def){paths, 1}, diagnostics, &catalog);
    rw_diagnostics_destroy(diagnostics);
    return status != RW_OK;
}

static int unload(void **state)
{
    (void)state;
    rw_catalog_destroy(catalog);
    return 0;
}

int main(void)
{
    corpus = corpus_or_skip();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_agree),
        cmocka_unit_test(weapons_agree),
        cmocka_unit_test(abilities_agree),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
