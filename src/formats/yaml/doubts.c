#include "formats/yaml/doubts.h"

#include "base/fixed.h"
#include "base/text.h"
#include "battle/schema/schema.h"
#include "catalog/literal.h"

static void doubt_ratio(const rw_value *holder, const rw_value *value, rw_diagnostics *diagnostics)
{
    const char *text = value->written->text;
    rw_span origin = value->written->origin;
    int64_t number = 0;
    const char *suffix = rw_fixed_scan(text, 1, 1, &number);
    if (!suffix)
        return;

    /* What a vital validator compares with is a share only if what it measures is one. */
    const char *reading = rw_value_text(rw_value_named(holder, "reading"), "current");
    bool is_share =
        !rw_text_equal(value->field->name, "value") || rw_text_equal(reading, "fraction");
    if (!is_share && strchr(suffix, '%')) {
        RW_WARNING(diagnostics, origin, "doubtful-share",
                   "%s is compared with an amount here, and not with a share of the maximum", text);
        rw_hint(diagnostics, "add 'reading: fraction'");
    } else if (is_share && !*suffix && number >= RW_DOUBTFUL_MULTIPLIER) {
        RW_WARNING(diagnostics, origin, "doubtful-share", "%s here means %s times as much", text,
                   text);
        rw_hint(diagnostics, "write %s%% for a percentage, or %sx if this is meant", text, text);
    }
}

static void doubt_carried_word(const rw_value *value, rw_diagnostics *diagnostics)
{
    const char *word = value->written->text;
    rw_span origin = value->written->origin;
    const rw_choice *builtin = rw_choice_find(rw_trait_words.builtin, word);
    bool is_plane = rw_text_equal(word, "ground") || rw_text_equal(word, "air");
    if (strchr(word, ' ')) {
        RW_WARNING(diagnostics, origin, "doubtful-word", "'%s' is taken as a single word", word);
        rw_hint(diagnostics, "put commas between words, or join them with '_'");
    } else if (rw_text_equal(value->field->name, "planes") && !is_plane) {
        RW_WARNING(diagnostics, origin, "doubtful-word",
                   "'%s' is no plane, so the unit is neither on the ground nor in the air", word);
        rw_hint(diagnostics, "write ground, air or both");
    } else if (builtin && RW_BIT(builtin->number) & RW_RELATIVE_TRAITS) {
        RW_WARNING(diagnostics, origin, "doubtful-word",
                   "the engine works out '%s', so it cannot be given to a unit", word);
    }
}

static bool lists(const rw_value *words, const char *wanted)
{
    for (uint32_t i = 0; i < rw_value_count(words); i++) {
        if (rw_text_equal(rw_value_text(rw_value_at(words, i), ""), wanted))
            return true;
    }
    return false;
}

rw_yaml_doubts rw_yaml_doubts_start(const rw_entries *model, rw_diagnostics *diagnostics)
{
    rw_yaml_doubts doubts = {diagnostics};
    RW_EACH (rw_entry *const, unit, model->by_kind[RW_KIND_UNIT]) {
        const rw_value *planes = rw_value_named((*unit)->value, "planes");
        doubts.some_unit_has_both_planes |= lists(planes, "ground") && lists(planes, "air");
    }
    return doubts;
}

/* A word that the filter requires although it cannot hold together with `term`, or NULL. */
static const char *rival_of(const rw_yaml_doubts *doubts, const rw_value *filter, const char *term)
{
    rw_demand demand;
    const char *word = rw_term_read(term, &demand);
    if (demand == RW_DEMAND_EXCLUDED && lists(filter, word))
        return word;
    if (rw_text_equal(term, "enemy") && lists(filter, "ally"))
        return "ally";
    if (rw_text_equal(term, "air") && lists(filter, "ground") && !doubts->some_unit_has_both_planes)
        return "ground";
    return NULL;
}

static void doubt_term(const rw_yaml_doubts *doubts, const rw_value *filter,
                       const rw_revision *term)
{
    rw_diagnostics *diagnostics = doubts->diagnostics;
    const char *rival = rival_of(doubts, filter, term->text);
    if (!rival)
        return;
    RW_WARNING(diagnostics, term->origin, "empty-filter",
               "no unit is both '%s' and '%s', so nothing passes this filter", rival, term->text);
    rw_hint(diagnostics, "a unit must match every word; to accept either, leave both out");
}

void rw_yaml_doubt_value(const rw_yaml_doubts *doubts, const rw_value *holder,
                         const rw_value *value)
{
    rw_diagnostics *diagnostics = doubts->diagnostics;
    const rw_field *field = value->field;
    if (value->is_collection)
        return;
    if (field->measure == RW_MEASURE_RATIO)
        doubt_ratio(holder, value, diagnostics);
    else if (field->content == RW_CONTENT_TERM)
        doubt_term(doubts, holder, value->written);
    else if (field->vocabulary == &rw_trait_words && field->only_carries)
        doubt_carried_word(value, diagnostics);
}

void rw_yaml_doubt_entry(const rw_entry *entry, rw_diagnostics *diagnostics)
{
    static const struct {
        const char *type, *field;
    } needs[] = {
        {"weapon", "effect"}, {"apply", "behavior"}, {"search", "areas"}, {"spawn", "units"}};
    if (!entry->is_nameless || rw_value_named(entry->value, "unsupported"))
        return;
    for (size_t i = 0; i < RW_COUNT_OF(needs); i++) {
        if (!rw_text_equal(entry->type->name, needs[i].type) ||
            rw_value_named(entry->value, needs[i].field))
            continue;
        RW_WARNING(diagnostics, entry->origin, "does-nothing",
                   "this %s has no '%s', so it does nothing", needs[i].type, needs[i].field);
        rw_hint(diagnostics, "what is written in place is new; to vary another, give it a parent");
    }
}
