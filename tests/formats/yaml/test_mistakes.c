#include "catalog/loading.h"

typedef struct mistake {
    const char *text;
    const char *code;
    uint32_t line;
    const char *advice; /* Part of the message or of its hint. */
} mistake;

#define UNIT(fields) "units:\n  Ox:\n    " fields "\n"
#define EFFECT(fields) UNIT("attributes: [large]") "effects:\n  Gore: {" fields "}\n"

static void check_each(const mistake *cases, rw_status expected)
{
    for (const mistake *next = cases; next->text; next++) {
        loaded rules = load_yaml(TEXTS(next->text), NULL);
        rw_diagnostic found = message_with(rules, next->code);
        bool advises = strstr(found.message, next->advice) || strstr(found.hint, next->advice);
        if (rules.status != expected || found.line != next->line || !advises)
            fail_msg("%s\ngave status %d and, on line %u, '%s' (%s)", next->text, rules.status,
                     (unsigned)found.line, found.message, found.hint);
        unload(rules);
    }
}

static void text_that_is_not_yaml_is_unreadable(void **state)
{
    (void)state;
    static const mistake cases[] = {
        {UNIT("life: 5\n    armor:1\n    speed: 2"), "malformed-yaml", 4, "space after the colon"},
        {UNIT("life: 5\n\tarmor: 1"), "malformed-yaml", 4, "not tabs"},
        {UNIT("life: 5\n   armor: 1"), "malformed-yaml", 4, "indentation"},
        {UNIT("life: 5\n    armor:\xC2\xA0"
              "1\n    speed: 2"),
         "malformed-yaml", 4, "no-break space"},
        {UNIT("tags: [slow"), "malformed-yaml", 4, "from line 3"},
        {UNIT("description: caf\xE9 ox"), "malformed-yaml", 3, "UTF-8"},
        {UNIT("life: *strong"), "malformed-yaml", 3, "'&strong'"},
        {UNIT("life: 5\n    life: 6"), "duplicate-key", 4, "line 3"},
        {UNIT("weapons:\n      targets: !air"), "unknown-tag", 4, "'not'"},
        {0},
    };
    check_each(cases, RW_ERROR_INPUT);
}

static void what_does_not_fit_the_schema_is_an_error(void **state)
{
    (void)state;
    static const mistake cases[] = {
        {"untis: {}", "unknown-section", 1, "'units'"},
        {"units:\n  - Ox", "wrong-form", 2, "no dash"},
        {UNIT("lief: 5"), "unknown-field", 3, "'life'"},
        {UNIT("health: 5"), "unknown-field", 3, "'life'"},
        {UNIT("LifeMax: 5"), "unknown-field", 3, "'life'"},
        {UNIT("parnet: Cow"), "unknown-field", 3, "'parent'"},
        {UNIT("extends: Cow"), "unknown-field", 3, "'parent:'"},
        {UNIT("range: 5"), "unknown-field", 3, "'weapons:'"},
        {UNIT("armor: 1\n    Armour: 2"), "duplicate-key", 4, "twice"},
        {UNIT("life:"), "missing-value", 3, "no value"},
        {UNIT("cost: {gold 5}"), "missing-value", 3, "'gold 5'"},
        {UNIT("cost: 5"), "wrong-form", 3, "{name: 5}"},
        {UNIT("life: 1,5"), "bad-number", 3, "point"},
        {UNIT("life: 0"), "out-of-range", 3, "above 0"},
        {UNIT("weapons: [Horn]"), "dangling-link", 3, "'weapons:'"},
        {UNIT("id: Cow"), "bad-id", 3, "'Ox'"},
        {UNIT("weapons: {id: none}"), "bad-id", 3, "'none'"},
        {UNIT("weapons:\n      - id: Horn\n      - id: Horn"), "duplicate-id", 5, "line 4"},
        {EFFECT("amount: 5"), "missing-type", 5, "damage"},
        {EFFECT("type: damgae"), "unknown-type", 5, "'damage'"},
        {EFFECT("type: damage, amount: 1,5"), "unknown-field", 5, "point"},
        {EFFECT("type: damage, chance: 50"), "out-of-range", 5, "100%"},
        {EFFECT("type: damage, at: victim"), "bad-value", 5, "target"},
        {EFFECT("type: order, order: any"), "bad-value", 5, "hold"},
        {EFFECT("type: search, radius: 2"), "unknown-field", 5, "'areas:'"},
        {0},
    };
    check_each(cases, RW_ERROR_RULES);
}

static void a_parent_that_will_not_do_is_an_error(void **state)
{
    (void)state;
    static const mistake cases[] = {
        {UNIT("parent: Cwo\n  Cow:"), "unknown-parent", 3, "'Cow'"},
        {UNIT("parent: Cow\n  Cow: {parent: Ox}"), "parent-cycle", 3, "Ox -> Cow -> Ox"},
        {EFFECT("parent: Gore"), "parent-cycle", 5, "Gore -> Gore"},
        {EFFECT("parent: Strike"), "unknown-parent", 5, "later file"},
        {EFFECT("type: damage, parent: Heal") "  Heal: {type: modify}", "parent-type", 5, "modify"},
        {0},
    };
    check_each(cases, RW_ERROR_RULES);
}

static void what_can_hardly_be_meant_is_a_warning(void **state)
{
    (void)state;
    static const mistake cases[] = {
        {EFFECT("type: damage, bonus: {larg: 2}"), "unknown-word", 5, "'large'"},
        {EFFECT("type: damage, splash_targets: [-air]"), "unknown-word", 5, "'not'"},
        {EFFECT("type: damage, splash_targets: [ground, air]"), "empty-filter", 5, "either"},
        {EFFECT("type: damage, splash_targets: [ally, enemy]"), "empty-filter", 5, "'ally'"},
        {EFFECT("type: damage, splash_targets: [large, not large]"), "empty-filter", 5, "'large'"},
        {EFFECT("type: damage, armor_factor: 50"), "doubtful-share", 5, "50%"},
        {EFFECT("type: damage, when: {type: vital, value: 50%}"), "doubtful-share", 5, "fraction"},
        {UNIT("attributes: large living"), "doubtful-word", 3, "commas"},
        {UNIT("planes: flying"), "doubtful-word", 3, "air"},
        {UNIT("tags: [enemy]"), "doubtful-word", 3, "'enemy'"},
        {UNIT("weapons: {range: 6}"), "does-nothing", 3, "'effect'"},
        {0},
    };
    check_each(cases, RW_OK);
}

static void what_is_stated_plainly_is_not_doubted(void **state)
{
    (void)state;
    loaded rules = load_yaml(TEXTS("units: {Tower: {planes: [ground, air]}}\n"
                                   "effects:\n"
                                   "  Gore:\n"
                                   "    type: damage\n"
                                   "    armor_factor: 50x\n"
                                   "    splash_targets: [ground, air]\n"
                                   "    when: {type: vital, is: above, value: 50}\n"),
                             NULL);
    size_t count;
    rw_diagnostics_items(rules.diagnostics, &count);
    assert_int_equal(count, 0);
    unload(rules);
}

static void nesting_and_aliases_have_limits(void **state)
{
    (void)state;
    char deep[200] = "units: ";
    memset(deep + strlen(deep), '[', 150);
    const mistake cases[] = {
        {deep, "too-deep", 1, "128"},
        {"a: &a [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]\n"
         "b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]\n"
         "c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b]\n"
         "d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c]\n"
         "e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d]\n"
         "f: &f [*e, *e, *e, *e, *e, *e, *e, *e, *e, *e]\n",
         "too-large", 6, "1000000"},
        {0},
    };
    check_each(cases, RW_ERROR_INPUT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_is_not_yaml_is_unreadable),
        cmocka_unit_test(what_does_not_fit_the_schema_is_an_error),
        cmocka_unit_test(a_parent_that_will_not_do_is_an_error),
        cmocka_unit_test(what_can_hardly_be_meant_is_a_warning),
        cmocka_unit_test(what_is_stated_plainly_is_not_doubted),
        cmocka_unit_test(nesting_and_aliases_have_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
