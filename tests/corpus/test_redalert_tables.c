/* Whole tables, against those that the game's own routines produced. */
#include "base/text.h"
#include "formats/redalert/publish.h"
#include "formats/redalert/roles.h"
#include "platform/files.h"
#include "support/testing.h"

#include <stdio.h>

enum {
    TABLE_COUNT = 69,
    ROWS_IN_TABLE = 7616,
    MOST_MAPS = 4,
};

static const char *corpus;

typedef struct comparison {
    rw_arena arena;
    rw_diagnostics *diagnostics;
    const char *name;
    rw_table expected; /* From "kind\tsection\tkey" to the value. */
    size_t rows, faults;
} comparison;

static const char *in_corpus(comparison *compare, const char *folder, const char *path)
{
    return rw_arena_format(&compare->arena, "%s/redalert/%s%s", corpus, folder, path);
}

/* The text after a table's header line. */
static const char *read_rows(comparison *compare, const char *path)
{
    const rw_source *source =
        rw_file_read(&compare->arena, in_corpus(compare, "expected/", path), compare->diagnostics);
    assert_non_null(source);
    return strchr(source->text, '\n') + 1;
}

static void expect_rows(comparison *compare, const char *path)
{
    for (const char *rest = read_rows(compare, path); *rest; rest = strchr(rest, '\n') + 1) {
        char *row = (char *)rw_arena_slice(&compare->arena, rest, strcspn(rest, "\n"));
        char *tab = strrchr(row, '\t');
        *tab = '\0';
        rw_table_put(&compare->expected, &compare->arena, NULL, row, tab + 1);
    }
}

static void compare_row(void *context, const rw_raw_row *row)
{
    comparison *compare = context;
    const char *key =
        rw_arena_format(&compare->arena, "%s\t%s\t%s", row->kind, row->section, row->key);
    const char *expected = rw_table_find(&compare->expected, NULL, key);
    compare->rows++;
    if (expected && rw_text_equal(expected, row->value))
        return;
    if (compare->faults++ < 10)
        printf("%s: %s is %s, not %s\n", compare->name, key, row->value,
               expected ? expected : "absent");
}

/* The two tables that no scenario has been loaded into. */
static void compare_start_up(comparison *compare, const char *base)
{
    rw_catalog catalog = {.base = &rw_redalert_format};
    rw_ra_file file = {base ? rw_file_read(&catalog.arena, base, compare->diagnostics) : NULL};
    rw_ra_chain chain = {0};
    assert_true(rw_ra_chain_assemble(&chain, (rw_ra_files){&file, base != NULL}, &catalog.arena,
                                     compare->diagnostics));
    catalog.source = rw_ra_publish(rw_ra_chain_start(&chain, &catalog.arena));
    rw_catalog_visit_raw(&catalog, compare_row, compare);
    rw_arena_release(&catalog.arena);
}

static void compare_layers(comparison *compare, const char *layers)
{
    const char *maps[MOST_MAPS];
    rw_catalog_def def = {.maps = maps};
    while (layers && *layers) {
        const char *role = rw_text_split(&compare->arena, &layers, ' ');
        const char *path = in_corpus(compare, "", rw_text_split(&compare->arena, &layers, ' '));
        if (rw_text_equal(role, "--rules"))
            def.base = path;
        else if (rw_text_equal(role, "--aftermath"))
            def.expansion = path;
        else if (rw_text_equal(role, "--mplayer"))
            def.multiplayer = path;
        else if (def.map_count < MOST_MAPS)
            maps[def.map_count++] = path;
    }
    if (def.map_count == 0) {
        compare_start_up(compare, def.base);
        return;
    }

    /* Checking must not change a value. */
    def.checks = true;
    rw_catalog *catalog;
    assert_int_equal(rw_catalog_load(&def, compare->diagnostics, &catalog), RW_OK);
    rw_catalog_visit_raw(catalog, compare_row, compare);
    rw_catalog_destroy(catalog);
}

static size_t count_faults(const char *manifest_row)
{
    enum {
        NAME,
        PATH,
        BASE,
        LAYERS = 6,
        COLUMN_COUNT
    };
    comparison compare = {0};
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &compare.diagnostics), RW_OK);
    const char *columns[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++)
        columns[i] = manifest_row ? rw_text_split(&compare.arena, &manifest_row, '\t') : "";

    compare.name = columns[NAME];
    if (!rw_text_equal(columns[BASE], "-"))
        expect_rows(&compare, rw_arena_format(&compare.arena, "tables/%s.tsv", columns[BASE]));
    expect_rows(&compare, columns[PATH]);
    compare_layers(&compare, columns[LAYERS]);
    assert_int_equal(compare.rows, ROWS_IN_TABLE);
    assert_int_equal(compare.expected.count, ROWS_IN_TABLE);

    rw_diagnostics_destroy(compare.diagnostics);
    rw_arena_release(&compare.arena);
    return compare.faults;
}

static void every_table_matches(void **state)
{
    (void)state;
    comparison manifest = {0};
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &manifest.diagnostics), RW_OK);
    size_t tables = 0;
    size_t faults = 0;
    for (const char *rest = read_rows(&manifest, "MANIFEST.tsv"); rest && *rest; tables++)
        faults += count_faults(rw_text_split(&manifest.arena, &rest, '\n'));
    rw_diagnostics_destroy(manifest.diagnostics);
    rw_arena_release(&manifest.arena);
    assert_int_equal(tables, TABLE_COUNT);
    assert_int_equal(faults, 0);
}

int main(void)
{
    corpus = corpus_or_skip();
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_table_matches)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
