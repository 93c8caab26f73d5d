#include "tools/explain/meaning.h"

#include "base/fixed.h"
#include "base/text.h"
#include "battle/schema/schema.h"
#include "catalog/walk.h"

static bool note_field(void *context, const rw_trail *trail)
{
    rw_explainer *explainer = context;
    const rw_value *value = trail->value;
    if (rw_value_is_scalar(value))
        rw_table_put(&explainer->model_fields, explainer->arena, value->written, "",
                     (void *)value->field);
    return true;
}

void rw_explainer_study(rw_explainer *explainer, const rw_entry *entry)
{
    const rw_entries *model = explainer->catalog->model;
    for (uint32_t i = 0; !entry->own && i < model->schema->kind_count; i++) {
        const rw_entry *lowered = rw_entries_find(model, model->schema->kinds[i], entry->id);
        rw_walk(lowered ? lowered->value : NULL, note_field, explainer);
    }
}

const rw_field *rw_explainer_field(const rw_explainer *explainer, const rw_fact *fact)
{
    const rw_field *field = rw_table_find(&explainer->model_fields, fact->written, "");
    return field ? field : fact->field;
}

static rw_fixed setting(const rw_explainer *explainer, const char *name)
{
    const rw_entry *settings =
        rw_entries_find(explainer->catalog->model, &rw_settings_kind, RW_SETTINGS_ID);
    const rw_field *field = rw_type_find_field(rw_settings_kind.types, name);
    const rw_value *value = rw_value_member(settings ? settings->value : NULL, field);
    int64_t number = 0;
    rw_fact_number(field, rw_value_text(value, field->fallback), &number);
    return rw_max(1, rw_fixed_saturate(number));
}

/* To two decimal places. */
static const char *roughly(rw_arena *arena, rw_fixed number)
{
    int64_t hundredths = rw_divide_rounded((int64_t)number * 100, RW_FIXED_ONE);
    return rw_arena_text(arena,
                         rw_fixed_format(rw_divide_rounded(hundredths * RW_FIXED_ONE, 100)).text);
}

static const char *describe_time(const rw_explainer *explainer, rw_fixed seconds)
{
    rw_arena *arena = explainer->arena;
    rw_fixed speed = setting(explainer, "game_speed");
    const char *ticks =
        roughly(arena, rw_fixed_multiply(seconds, setting(explainer, "ticks_per_second")));
    if (speed == RW_FIXED_ONE)
        return rw_arena_format(arena, "%s ticks", ticks);
    return rw_arena_format(arena, "%s ticks, %s real seconds", ticks,
                           roughly(arena, rw_fixed_divide(seconds, speed)));
}

static const char *describe_rate(const rw_explainer *explainer, rw_fixed rate, const char *unit)
{
    rw_fixed real = rw_fixed_multiply(rate, setting(explainer, "game_speed"));
    if (real == rate)
        return NULL;
    return rw_arena_format(explainer->arena, "%s%s per real second",
                           roughly(explainer->arena, real), unit);
}

static const char *describe(const rw_explainer *explainer, rw_measure measure, rw_fixed number)
{
    rw_arena *arena = explainer->arena;
    switch (measure) {
    case RW_MEASURE_RATIO:
        return rw_arena_format(arena, "%s%%",
                               rw_fixed_format(rw_fixed_round((int64_t)number * 100)).text);
    case RW_MEASURE_SECONDS:
        return describe_time(explainer, number);
    case RW_MEASURE_CELLS:
        return rw_arena_format(arena, "%s cells", rw_fixed_format(number).text);
    case RW_MEASURE_ARC:
        return rw_arena_format(arena, "%s degrees", roughly(arena, number));
    case RW_MEASURE_PER_SECOND:
        return describe_rate(explainer, number, "");
    case RW_MEASURE_SPEED:
        return describe_rate(explainer, number, " cells");
    case RW_MEASURE_TURN_RATE:
        return describe_rate(explainer, number, " degrees");
    default:
        return NULL;
    }
}

rw_shown_value rw_explain(rw_explainer *explainer, const rw_fact *fact, const rw_revision *revision)
{
    static const char *const causes[] = {
        [RW_REVISION_WRITTEN] = "written",
        [RW_REVISION_BUILT_IN] = "default",
        [RW_REVISION_RESET] = "reset",
        [RW_REVISION_DERIVED] = "derived",
    };
    rw_shown_value shown = {.text = fact->text, .cause = causes[RW_REVISION_BUILT_IN]};
    const rw_gloss *gloss = revision ? revision->gloss : NULL;
    if (revision) {
        shown.cause = causes[gloss ? gloss->cause : RW_REVISION_WRITTEN];
        shown.origin = rw_place_of(revision->origin);
    } else {
        shown.origin = rw_place_of(RW_NOWHERE);
    }
    if (revision && revision != fact->written)
        shown.text = fact->is_list ? NULL : revision->text;
    if (gloss && gloss->stored) {
        shown.stored = gloss->stored;
        shown.meaning = gloss->meaning;
        return shown;
    }

    const rw_field *field = rw_explainer_field(explainer, fact);
    int64_t number;
    if (fact->is_list || field->content != RW_CONTENT_NUMBER ||
        !rw_fact_number(field, shown.text, &number) || number != rw_fixed_saturate(number))
        return shown;
    if (number % RW_FIXED_ONE != 0)
        shown.stored = rw_arena_format(explainer->arena, "%d/%d", (int)number, RW_FIXED_ONE);
    const char *meaning =
        number != 0 ? describe(explainer, field->measure, (rw_fixed)number) : NULL;
    shown.meaning = meaning && !rw_text_equal(meaning, shown.text) ? meaning : NULL;
    return shown;
}
