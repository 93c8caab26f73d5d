#include "tools/balance/axis.h"

#include "base/order.h"
#include "base/text.h"
#include "rulewright/sweep.h"

#include <inttypes.h>

enum {
    FINEST_SCALE = 10000,
    WHOLE_LIMIT = 1000000000,
    USUAL_STEP_COUNT = 12,
};

typedef struct axis_reader {
    rw_axis *axis;
    rw_arena *arena;
    const char *rest;
    const char *problem;
} axis_reader;

static bool take(axis_reader *reader, const char *sign)
{
    const char *after = rw_text_after(rw_text_skip_spaces(reader->rest), sign);
    reader->rest = after ? after : reader->rest;
    return after != NULL;
}

static void read_unit(axis_reader *reader)
{
    size_t length = strcspn(reader->rest, ".,:-0123456789");
    const char *unit = rw_text_trimmed(reader->arena, reader->rest, length);
    reader->rest += length;
    if (*unit && *reader->axis->unit && !rw_text_equal(unit, reader->axis->unit))
        reader->problem = "the values must all be in one unit";
    if (*unit)
        reader->axis->unit = unit;
}

/* In ten-thousandths. It raises the axis's scale to the places that are written. */
static int64_t read_number(axis_reader *reader)
{
    int64_t sign = take(reader, "-") ? -1 : 1;
    const char *start = rw_text_skip_spaces(reader->rest);
    const char *text = start;
    int64_t number = 0;
    int64_t scale = 1;
    for (; rw_is_digit(*text) && number <= WHOLE_LIMIT; text++)
        number = number * 10 + (*text - '0');
    if (text[0] == '.' && rw_is_digit(text[1])) {
        for (text++; rw_is_digit(*text) && scale < FINEST_SCALE; text++, scale *= 10)
            number = number * 10 + (*text - '0');
    }
    if (text == start)
        reader->problem = "expected a range of numbers, or a list of them";
    else if (rw_is_digit(*text))
        reader->problem = "a value may have up to nine digits and four decimal places";
    reader->rest = text;
    read_unit(reader);
    reader->axis->scale = RW_MAX(reader->axis->scale, scale);
    return sign * number * (FINEST_SCALE / scale);
}

/* 1, 2, 5, 10... of the last place. */
static int64_t usual_step(int64_t span, int64_t grain)
{
    static const int64_t multiples[] = {1, 2, 5};
    for (;; grain *= 10) {
        for (size_t i = 0; i < RW_COUNT_OF(multiples); i++) {
            if (multiples[i] * grain * USUAL_STEP_COUNT >= span)
                return multiples[i] * grain;
        }
    }
}

static void read_range(axis_reader *reader, int64_t first)
{
    int64_t second = read_number(reader);
    int64_t low = RW_MIN(first, second);
    int64_t high = RW_MAX(first, second);
    int64_t step = take(reader, ":") ? read_number(reader)
                                     : usual_step(high - low, FINEST_SCALE / reader->axis->scale);
    if (step <= 0 && !reader->problem)
        reader->problem = "the step must be above 0";
    for (int64_t value = low; !reader->problem && value < high; value += step) {
        if (!RW_PUSH(reader->arena, &reader->axis->values, value) ||
            reader->axis->values.count > RW_SWEEP_POINT_LIMIT)
            break;
    }
    (void)RW_PUSH(reader->arena, &reader->axis->values, high);
}

static void read_values(axis_reader *reader)
{
    int64_t first = read_number(reader);
    if (take(reader, "..")) {
        read_range(reader, first);
    } else {
        (void)RW_PUSH(reader->arena, &reader->axis->values, first);
        while (take(reader, ",")) {
            int64_t value = read_number(reader);
            (void)RW_PUSH(reader->arena, &reader->axis->values, value);
        }
    }
    if (*reader->rest && !reader->problem)
        reader->problem = "expected a range of numbers, or a list of them";
}

static void put_in_order(rw_axis *axis)
{
    RW_SORT(axis->values, rw_compare_int64);
    uint32_t kept = 0;
    RW_EACH (const int64_t, written, axis->values) {
        int64_t value = *written / (FINEST_SCALE / axis->scale);
        if (kept == 0 || axis->values.items[kept - 1] != value)
            axis->values.items[kept++] = value;
    }
    axis->values.count = kept;
}

rw_status rw_axis_read(const char *text, rw_arena *arena, rw_diagnostics *diagnostics, rw_axis *out)
{
    *out = (rw_axis){.unit = "", .scale = 1, .span = rw_span_of_argument(arena, "--vary", text)};
    axis_reader reader = {out, arena, text};
    out->field = rw_text_split(arena, &reader.rest, '=');
    if (reader.rest && strchr(out->field, '.'))
        read_values(&reader);
    else
        reader.problem = "expected ID.FIELD=LOW..HIGH";
    if (arena->failed)
        return RW_ERROR_MEMORY;
    if (!reader.problem)
        put_in_order(out);
    if (!reader.problem && out->values.count < 2)
        reader.problem = "this gives only one value";
    if (!reader.problem)
        return RW_OK;
    RW_ERROR(diagnostics, out->span, "bad-range", "%s", reader.problem);
    rw_hint(diagnostics, "write the values as 100..150, 100..150:10 or 100,125,200, and decimals "
                         "with a point: 0.5..1.5");
    return RW_ERROR_ARGUMENT;
}

const char *rw_axis_assignment(const rw_axis *axis, int64_t value, rw_arena *arena)
{
    int64_t size = value < 0 ? -value : value;

    /* The leading 1 of this sum keeps the fraction's zeros. */
    const char *fraction = rw_arena_format(arena, "%" PRId64, size % axis->scale + axis->scale);
    return rw_arena_format(arena, "%s=%s%" PRId64 "%s%s%s", axis->field, value < 0 ? "-" : "",
                           size / axis->scale, axis->scale > 1 ? "." : "",
                           *fraction ? fraction + 1 : "", axis->unit);
}
