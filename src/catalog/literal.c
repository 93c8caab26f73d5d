#include "catalog/literal.h"

#include "base/fixed.h"
#include "base/text.h"

typedef struct unit_of_measure {
    rw_measure measure;
    const char *suffix;
    int numerator, denominator;
} unit_of_measure;

/* The first row of each measure is the one that messages suggest. */
static const unit_of_measure units[] = {
    {RW_MEASURE_RATIO, "%", 1, 100},
    {RW_MEASURE_RATIO, "x", 1, 1},
    {RW_MEASURE_SECONDS, "s", 1, 1},
    {RW_MEASURE_SECONDS, "sec", 1, 1},
    {RW_MEASURE_SECONDS, "second", 1, 1},
    {RW_MEASURE_SECONDS, "seconds", 1, 1},
    {RW_MEASURE_SECONDS, "ms", 1, 1000},
    {RW_MEASURE_SECONDS, "min", 60, 1},
    {RW_MEASURE_CELLS, "cells", 1, 1},
    {RW_MEASURE_CELLS, "cell", 1, 1},
    {RW_MEASURE_ARC, "deg", 1, 1},
    {RW_MEASURE_ARC, "degrees", 1, 1},
    {RW_MEASURE_ARC, "\xC2\xB0", 1, 1},
    {RW_MEASURE_PER_SECOND, "/s", 1, 1},
    {RW_MEASURE_PER_SECOND, "/min", 1, 60},
    {RW_MEASURE_SPEED, "cells/s", 1, 1},
    {RW_MEASURE_SPEED, "/s", 1, 1},
    {RW_MEASURE_ACCELERATION, "cells/s/s", 1, 1},
    {RW_MEASURE_ACCELERATION, "/s/s", 1, 1},
    {RW_MEASURE_TURN_RATE, "deg/s", 1, 1},
    {RW_MEASURE_TURN_RATE, "\xC2\xB0/s", 1, 1},
    {RW_MEASURE_TURN_RATE, "/s", 1, 1},
};

static const rw_choice truth_values[] = {
    {"true", NULL, 1}, {"yes", NULL, 1},   {"on", NULL, 1},
    {"1", NULL, 1},    {"false", NULL, 0}, {"no", NULL, 0},
    {"off", NULL, 0},  {"0", NULL, 0},     {0},
};

/* With no suffix, finds the measure's first unit. */
static const unit_of_measure *find_unit(rw_measure measure, const char *suffix)
{
    for (size_t i = 0; i < RW_COUNT_OF(units); i++) {
        if (units[i].measure == measure &&
            (!suffix || rw_text_equal_folded(units[i].suffix, suffix)))
            return &units[i];
    }
    return NULL;
}

const char *rw_measure_unit(rw_measure measure)
{
    const unit_of_measure *unit = find_unit(measure, NULL);
    return unit && unit->denominator == 1 ? unit->suffix : "";
}

static bool read_choice(const rw_choice *choices, const char *text, rw_span origin,
                        rw_diagnostics *diagnostics, int32_t *number)
{
    const rw_choice *choice = rw_choice_find(choices, text);
    if (choice) {
        *number = choice->number;
        return true;
    }

    const char *names = choices->name;
    for (choice = choices + 1; choice->name; choice++) {
        if (!rw_text_equal(choice->name, choice[-1].name))
            names = rw_arena_format(&diagnostics->arena, "%s, %s", names, choice->name);
    }
    RW_ERROR(diagnostics, origin, "bad-value", "'%s' is not one of the choices here", text);
    rw_hint(diagnostics, "write one of: %s", names);
    return false;
}

static void report_not_a_number(const rw_field *field, const char *text, const char *rest,
                                rw_span origin, rw_diagnostics *diagnostics)
{
    RW_ERROR(diagnostics, origin, "bad-number", "'%s' is not a number that %s can take", text,
             field->name);
    const unit_of_measure *unit = find_unit(field->measure, NULL);
    if (rest && rest[0] == ',' && rw_is_digit(rest[1]))
        rw_hint(diagnostics, "write decimals with a point (1.5), and thousands without a comma");
    else if (unit)
        rw_hint(diagnostics, "write digits, alone or followed by '%s'", unit->suffix);
    else
        rw_hint(diagnostics, "write just digits, as in 20 or 1.5");
}

static bool check_range(const rw_field *field, const char *text, int64_t value, rw_span origin,
                        rw_diagnostics *diagnostics)
{
    rw_range range = field->range ? *field->range : (rw_range){RW_FIXED_MIN, RW_FIXED_MAX};
    if (value >= range.low && value <= range.high)
        return true;

    int64_t scale = field->content == RW_CONTENT_INTEGER ? RW_FIXED_ONE : 1;
    if (scale == 1 && value != rw_fixed_saturate(value))
        RW_ERROR(diagnostics, origin, "out-of-range", "%s is beyond the fixed-point range", text);
    else
        RW_ERROR(diagnostics, origin, "out-of-range", "%s is out of range for %s", text,
                 field->name);

    rw_fixed_text low = rw_fixed_format(range.low * scale);
    rw_fixed_text high = rw_fixed_format(range.high * scale);
    if (field->measure == RW_MEASURE_RATIO && range.low == 0 && range.high == RW_FIXED_ONE)
        rw_hint(diagnostics, "write a value from 0%% to 100%%, or from 0 to 1");
    else if (range.low * scale == 1)
        rw_hint(diagnostics, "write a value above 0, up to %s", high.text);
    else
        rw_hint(diagnostics, "write a value from %s to %s", low.text, high.text);
    return false;
}

static bool read_number(const rw_field *field, const char *text, rw_span origin,
                        rw_diagnostics *diagnostics, int32_t *number)
{
    if (field->endless && rw_text_equal_folded(text, field->endless)) {
        *number = RW_ENDLESS;
        return true;
    }

    int64_t value = 0;
    const char *rest = rw_fixed_scan(text, 1, 1, &value);
    const char *suffix = rest ? rw_text_skip_spaces(rest) : "";
    if (rw_text_after(suffix, RW_NO_BREAK_SPACE))
        suffix += strlen(RW_NO_BREAK_SPACE);
    const unit_of_measure *unit = *suffix ? find_unit(field->measure, suffix) : NULL;
    if (!rest || (*suffix && !unit)) {
        report_not_a_number(field, text, rest, origin, diagnostics);
        return false;
    }
    if (unit)
        rw_fixed_scan(text, unit->numerator, unit->denominator, &value);

    if (field->content == RW_CONTENT_INTEGER) {
        if (value % RW_FIXED_ONE != 0) {
            RW_ERROR(diagnostics, origin, "bad-number", "%s must be a whole number, not %s",
                     field->name, text);
            return false;
        }
        value /= RW_FIXED_ONE;
    }
    *number = rw_fixed_saturate(value);
    return check_range(field, text, value, origin, diagnostics);
}

bool rw_literal_read(const rw_field *field, const char *text, rw_span origin,
                     rw_diagnostics *diagnostics, int32_t *number)
{
    *number = 0;
    switch (field->content) {
    case RW_CONTENT_BOOL:
        return read_choice(truth_values, text, origin, diagnostics, number);
    case RW_CONTENT_CHOICE:
        return read_choice(field->choices, text, origin, diagnostics, number);
    case RW_CONTENT_INTEGER:
    case RW_CONTENT_NUMBER:
        return read_number(field, text, origin, diagnostics, number);
    default:
        return true;
    }
}

static void *refuse_memory(void *context, void *block, size_t size)
{
    (void)context, (void)block, (void)size;
    return NULL;
}

bool rw_literal_is_valid(const rw_field *field, const char *text, int32_t *number)
{
    /* A list that can get no memory keeps no message. */
    rw_diagnostics unheard = {.arena.allocator.resize = refuse_memory};
    return rw_literal_read(field, text, RW_NOWHERE, &unheard, number);
}

const char *rw_term_read(const char *text, rw_demand *demand)
{
    const char *excluded = rw_text_after(text, "not ");
    const char *allowed = rw_text_after(text, "allow ");
    if (!excluded && !allowed) {
        *demand = RW_DEMAND_REQUIRED;
        return text;
    }
    *demand = excluded ? RW_DEMAND_EXCLUDED : RW_DEMAND_ALLOWED;
    return rw_text_skip_spaces(excluded ? excluded : allowed);
}
