/* Loads rules that a test holds as text, and asserts what they say. */
#ifndef TESTS_CATALOG_LOADING_H
#define TESTS_CATALOG_LOADING_H

#include "rulewright/catalog.h"
#include "support/testing.h"

#include <string.h>

#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct loaded {
    rw_status status;
    rw_catalog *catalog;
    rw_diagnostics *diagnostics;
} loaded;

static inline size_t count_texts(const char *const *texts)
{
    size_t count = 0;
    while (texts && texts[count])
        count++;
    return count;
}

static inline loaded load_def(const rw_catalog_def *def)
{
    loaded rules = {0};
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &rules.diagnostics), RW_OK);
    rules.status = rw_catalog_load(def, rules.diagnostics, &rules.catalog);
    return rules;
}

/* The layers are named first.yaml, second.yaml and third.yaml. `overrides` may be NULL. */
static inline loaded load_yaml(const char *const *texts, const char *const *overrides)
{
    rw_text_layer layers[] = {{"first.yaml", NULL}, {"second.yaml", NULL}, {"third.yaml", NULL}};
    size_t count = 0;
    for (; count < sizeof layers / sizeof *layers && texts[count]; count++)
        layers[count].text = texts[count];
    return load_def(&(rw_catalog_def){.texts = layers,
                                      .text_count = count,
                                      .overrides = overrides,
                                      .override_count = count_texts(overrides)});
}

static inline void unload(loaded rules)
{
    rw_catalog_destroy(rules.catalog);
    rw_diagnostics_destroy(rules.diagnostics);
}

#define UNWRITTEN "(unwritten)"

static inline rw_written written_at(loaded rules, rw_lookup lookup)
{
    assert_int_equal(rules.status, RW_OK);
    rw_written written;
    return rw_catalog_get(rules.catalog, &lookup, &written) ? written
                                                            : (rw_written){UNWRITTEN, "", 0};
}

#define assert_value(rules, kind, id, path, expected) \
    assert_string_equal(written_at(rules, (rw_lookup){kind, id, path, 0}).text, expected)

/* The first message with that code, or one whose texts are all empty. */
static inline rw_diagnostic message_with(loaded rules, const char *code)
{
    size_t count;
    const rw_diagnostic *messages = rw_diagnostics_items(rules.diagnostics, &count);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(messages[i].code, code) == 0)
            return messages[i];
    }
    return (rw_diagnostic){.code = "", .message = "", .hint = "", .file = "", .line_text = ""};
}

#define assert_holds(text, part)                             \
    do {                                                     \
        if (!strstr(text, part))                             \
            fail_msg("'%s' does not hold '%s'", text, part); \
    } while (0)

#endif
