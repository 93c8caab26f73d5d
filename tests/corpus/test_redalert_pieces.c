/* The parser, getters, arithmetic, houses and digests, against the game's own routines. */
#include "base/geometry.h"
#include "base/text.h"
#include "battle/schema/schema.h"
#include "battle/world/world.h"
#include "formats/redalert/digest.h"
#include "formats/redalert/house.h"
#include "formats/redalert/roles.h"
#include "formats/redalert/wording.h"
#include "platform/files.h"
#include "support/testing.h"

#include <stdlib.h>

enum {
    MOST_COLUMNS = 16,
};

static const char *corpus;
static rw_arena arena;
static rw_diagnostics diagnostics;

static rw_source *read_file(const char *path)
{
    rw_source *source =
        rw_file_read(&arena, rw_arena_format(&arena, "%s/redalert/%s", corpus, path), &diagnostics);
    assert_non_null(source);
    return source;
}

static const rw_ra_ini *parse_text(const char *text)
{
    rw_source *source = RW_NEW(&arena, rw_source);
    *source = (rw_source){.path = "", .text = text, .size = strlen(text)};
    return rw_ra_ini_parse(&arena, source);
}

static const char *unescaped(const char *text, size_t length)
{
    char *plain = RW_NEW_ARRAY(&arena, char, length + 1);
    char *end = plain;
    for (size_t i = 0; i < length; i++) {
        *end = text[i];
        if (text[i] == '\\') {
            *end = (char)strtol(rw_arena_slice(&arena, text + i + 2, 2), NULL, 16);
            i += 3;
        }
        end++;
    }
    return plain;
}

static const char *escaped(const char *text)
{
    const char *result = "";
    for (; *text; text++) {
        unsigned byte = (unsigned char)*text;
        bool is_plain = byte >= ' ' && byte <= '~' && byte != '\\';
        result = rw_arena_format(&arena, is_plain ? "%s%c" : "%s\\x%02X", result, byte);
    }
    return result;
}

/* Checks each row below the header, and counts them. */
static size_t check_rows(const char *name, void (*check)(const char *const *columns))
{
    size_t count = 0;
    const char *next = strchr(read_file(rw_arena_format(&arena, "expected/%s", name))->text, '\n');
    for (; next[1]; count++) {
        const char *columns[MOST_COLUMNS];
        for (size_t i = 0; i < MOST_COLUMNS; i++)
            columns[i] = "";
        for (size_t i = 0; i < MOST_COLUMNS && (i == 0 || *next == '\t'); i++) {
            size_t length = strcspn(++next, "\t\n");
            columns[i] = unescaped(next, length);
            next += length;
        }
        check(columns);
    }
    return count;
}

static int32_t number(const char *text)
{
    return (int32_t)strtoll(text, NULL, 0);
}

static void check_hash(const char *const *columns)
{
    assert_int_equal((uint32_t)rw_ra_hash(columns[0]), strtoul(columns[1], NULL, 16));
}

static void hashes_match(void **state)
{
    (void)state;
    assert_int_equal(check_rows("hash.tsv", check_hash), 18);
}

static int32_t calculate(const char *operation, int32_t first, int32_t second)
{
    static const struct {
        const char *name;
        int32_t (*function)(int32_t, int32_t);
    } operations[] = {
        {"int*fix", rw_ra_scale},  {"int/fix", rw_ra_unscale}, {"fix*fix", rw_ra_multiply},
        {"fix/fix", rw_ra_divide}, {"ratio", rw_ra_ratio},
    };
    for (size_t i = 0; i < RW_COUNT_OF(operations); i++) {
        if (rw_text_equal(operations[i].name, operation))
            return operations[i].function(first, second);
    }
    if (rw_text_equal(operation, "distance"))
        return rw_octagonal_length((rw_point){first, second});
    return rw_text_equal(operation, "round") ? rw_ra_round(first) : rw_ra_inverse(first);
}

static void check_calculation(const char *const *columns)
{
    assert_int_equal(calculate(columns[0], number(columns[1]), number(columns[2])),
                     number(columns[3]));
}

static void arithmetic_matches(void **state)
{
    (void)state;
    assert_int_equal(check_rows("math.tsv", check_calculation), 746);
}

static rw_ra_getter getter_named(const char *name)
{
    static const struct {
        const char *name;
        rw_ra_getter getter;
    } getters[] = {
        {"int", RW_RA_GET_INTEGER},      {"bool", RW_RA_GET_BOOL},
        {"fixed", RW_RA_GET_FIXED},      {"lepton", RW_RA_GET_LEPTONS},
        {"mph", RW_RA_GET_WEAPON_SPEED}, {"techno_speed", RW_RA_GET_TECHNO_SPEED},
        {"owners", RW_RA_GET_OWNERS},    {"buildings", RW_RA_GET_BUILDINGS},
        {"armor", RW_RA_GET_ARMOR},      {"weapon", RW_RA_GET_WEAPON},
        {"warhead", RW_RA_GET_WARHEAD},  {"bullet", RW_RA_GET_BULLET},
        {"sound", RW_RA_GET_SOUND},      {"anim", RW_RA_GET_ANIM},
        {"unit", RW_RA_GET_UNIT},        {"crate", RW_RA_GET_CRATE},
    };
    size_t i = 0;
    while (i + 1 < RW_COUNT_OF(getters) && !rw_text_equal(getters[i].name, name))
        i++;
    assert_string_equal(getters[i].name, name);
    return getters[i].getter;
}

static void check_getter(const char *const *columns)
{
    rw_ra_key key = {.getter = getter_named(columns[0])};
    const rw_ra_registry *registry = rw_ra_getter_registry(key.getter);
    int32_t current = registry ? rw_ra_find(registry, columns[1]) : number(columns[1]);
    const char *name = rw_text_equal(columns[2], "<absent>") ? "Unrelated" : "K";
    const rw_ra_ini *ini =
        parse_text(rw_arena_format(&arena, "[S]\nOther=1\n%s=%s\n", name, columns[2]));
    const rw_ra_line *line = rw_ra_section_find(rw_ra_ini_named(ini, "S"), rw_ra_hash("K"));

    rw_ra_table table = {.arena = &arena};
    rw_ra_value value = {&table, .key = &key,
                         .number = rw_ra_get(key.getter, line ? line->value : NULL, current)};
    if (!rw_text_equal(rw_ra_as_stored(value), columns[3]))
        fail_msg("%s '%s' is %s, not %s", columns[0], columns[2], rw_ra_as_stored(value),
                 columns[3]);
}

static void getters_match(void **state)
{
    (void)state;
    assert_int_equal(check_rows("getters.tsv", check_getter), 322);
}

static const rw_ra_table *stock_table(void)
{
    static const rw_ra_table *table;
    if (!table) {
        rw_ra_file files[] = {{read_file("data/stock/RULES.INI")},
                              {read_file("data/stock/AFTRMATH.INI")}};
        rw_ra_chain chain = {0};
        assert_true(rw_ra_chain_assemble(&chain, (rw_ra_files){files, 2}, &arena, &diagnostics));
        table = rw_ra_chain_run(&chain, &arena);
    }
    return table;
}

/* What the engine makes of a difficulty and, unless it is NULL, a country. */
static rw_factors combat_factors(const char *difficulty, const char *country)
{
    static rw_catalog lowered;
    if (!lowered.model) {
        lowered.model = rw_entries_create(&arena, &rw_battle_schema);
        rw_redalert_lower(lowered.model, stock_table());
        rw_entries_inherit(lowered.model, &diagnostics);
    }
    const char *const names[] = {difficulty, country};
    rw_rules_def def = {.handicaps = names, .handicap_count = country ? 2 : 1};
    rw_rules *rules;
    assert_int_equal(rw_rules_compile(&lowered, &def, &diagnostics, &rules), RW_OK);

    uint32_t ids[2] = {0};
    for (size_t i = 0; i < RW_COUNT_OF(names) && names[i]; i++)
        ids[i] = rw_rules_handicap(rules, names[i]);
    rw_army army = {.handicaps = ids, .handicap_count = def.handicap_count};
    rw_factors factors;
    assert_true(rw_army_factors(rules, &army, &factors));
    rw_rules_destroy(rules);
    return factors;
}

static void check_house(const char *const *columns)
{
    enum {
        TYPE,
        COUNTRY,
        DIFFICULTY,
        MULTIPLAYER,
        FACTORIES = 6,
        FIREPOWER,
        ARMOR,
        ROF,
        COST,
        BUILD_TIME,
        POWER_FRACTION,
        BUILD_TICKS,
    };
    const int32_t grain = RW_FIXED_ONE / RW_RA_ONE;
    const rw_ra_table *table = stock_table();
    const char *country = number(columns[MULTIPLAYER]) ? columns[COUNTRY] : NULL;
    rw_ra_level difficulty = (rw_ra_level)number(columns[DIFFICULTY]);
    rw_factors factors =
        combat_factors(rw_ra_name(&rw_ra_difficulties, (int32_t)difficulty), country);
    assert_int_equal(factors.dealt, number(columns[FIREPOWER]) * grain);
    assert_int_equal(factors.taken, number(columns[ARMOR]) * grain);
    assert_int_equal(factors.period, number(columns[ROF]) * grain);

    rw_ra_economy house = rw_ra_economy_of(
        table, country ? rw_ra_find(&rw_ra_houses, country) : RW_RA_NONE, difficulty);
    const rw_ra_techno *techno = &table->technos[rw_ra_techno_index(columns[TYPE])];
    assert_int_equal(house.cost, number(columns[COST]));
    assert_int_equal(house.build_time, number(columns[BUILD_TIME]));
    assert_int_equal(rw_ra_build_ticks(table, techno, &house, number(columns[POWER_FRACTION]),
                                       number(columns[FACTORIES])),
                     number(columns[BUILD_TICKS]));
}

static void houses_match(void **state)
{
    (void)state;
    assert_int_equal(check_rows("house.tsv", check_house), 324);
}

static void check_digest(const char *const *columns)
{
    rw_ra_ini *ini = rw_ra_ini_parse(&arena, read_file(columns[0]));
    const rw_ra_section *written = rw_ra_ini_take_digest(ini);
    rw_ra_digest digest;
    if (!rw_ra_digest_compute(ini, written, &digest))
        skip();
    const char *verdict = written && rw_ra_digest_matches(&digest, written) ? "ok" : "mismatch";
    assert_string_equal(written ? verdict : "absent", columns[1]);

    /* A file's identity covers its [Digest] too. */
    assert_true(rw_ra_digest_compute(ini, NULL, &digest));
    assert_int_equal(digest.identity, strtoul(columns[2], NULL, 16));
}

static void digests_match(void **state)
{
    (void)state;
    assert_int_equal(check_rows("digests.tsv", check_digest), 62);
}

static const char *expect_line(const char *expected, const char *path, const char *line)
{
    const char *rest = rw_text_after(expected, line);
    if (!rest)
        fail_msg("%s gives %s instead of %.80s", path, line, expected);
    return rest;
}

static void check_parse(const char *path, const char *name)
{
    const rw_ra_ini *ini = rw_ra_ini_parse(&arena, read_file(path));
    const char *rest = read_file(rw_arena_format(&arena, "expected/parser/%s.tsv", name))->text;
    rest = expect_line(rest, path, ini->has_header ? "load\t1\n" : "load\t0\n");
    RW_EACH (const rw_ra_section, section, ini->sections) {
        const char *fate = rw_ra_ini_find(ini, section->hash) == section ? "live" : "shadowed";
        rest = expect_line(rest, path,
                           rw_arena_format(&arena, "section\t%s\t%08X\t%s\n",
                                           escaped(section->name), (unsigned)section->hash, fate));
        RW_EACH (const rw_ra_line, line, *section) {
            fate = rw_ra_section_find(section, line->hash) == line ? "live" : "shadowed";
            rest = expect_line(rest, path,
                               rw_arena_format(&arena, "entry\t%s\t%s\t%s\n", escaped(line->key),
                                               escaped(line->value), fate));
        }
    }
    assert_string_equal(rest, "");
}

static void parses_match(void **state)
{
    (void)state;
    size_t cases = 0;
    rw_names names =
        rw_folder_list(&arena, rw_path_join(&arena, corpus, "redalert/expected/parser"));
    RW_EACH (const char *const, name, names) {
        if (!rw_text_ends_with_folded(*name, ".ini"))
            continue;
        check_parse(rw_path_join(&arena, "expected/parser", *name),
                    rw_arena_slice(&arena, *name, strcspn(*name, ".")));
        cases++;
    }
    assert_int_equal(cases, 32);
    check_parse("data/stock/RULES.INI", "stock-RULES");
    check_parse("data/stock/AFTRMATH.INI", "stock-AFTRMATH");
}

int main(void)
{
    corpus = corpus_or_skip();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hashes_match),  cmocka_unit_test(arithmetic_matches),
        cmocka_unit_test(getters_match), cmocka_unit_test(houses_match),
        cmocka_unit_test(digests_match), cmocka_unit_test(parses_match),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rw_arena_release(&arena);
    rw_arena_release(&diagnostics.arena);
    return failures;
}
