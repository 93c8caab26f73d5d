#include "tools/testing/terms.h"

#include "base/text.h"
#include "battle/schema/schema.h"
#include "catalog/literal.h"

#include <math.h>

/* Values are kept in steps of 1/4096, and a product of two may be a step or so off. */
#define TOLERANCE 0.0005

const rw_field rw_amount_term = {.name = "a test", .content = RW_CONTENT_NUMBER};
const rw_field rw_time_term = {.name = "a time",
                               .content = RW_CONTENT_NUMBER,
                               .measure = RW_MEASURE_SECONDS,
                               .range = &rw_not_negative};
const rw_field rw_share_term = {.name = "a rate",
                                .content = RW_CONTENT_NUMBER,
                                .measure = RW_MEASURE_RATIO,
                                .range = &rw_probability};

void rw_exam_fail(rw_exam *exam, rw_span span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    RW_ERROR(exam->messages, span, "test-failed", "%s",
             rw_arena_vformat(exam->arena, format, arguments));
    va_end(arguments);
    exam->failure_count++;
}

static bool check_key(rw_diagnostics *messages, const rw_yaml_node *key, const char *keys)
{
    rw_arena arena = {.allocator = messages->arena.allocator};
    rw_nearest nearest = {.wanted = key->text};
    bool is_known = false;
    for (const char *rest = keys; rest && !is_known;) {
        const char *known = rw_text_split(&arena, &rest, ',');
        is_known = rw_text_equal_folded(known, key->text);
        rw_nearest_offer(&nearest, known);
    }
    if (!is_known) {
        RW_ERROR(messages, key->span, "bad-test", "'%s' has no meaning here", key->text);
        if (!rw_hint_nearest(messages, &nearest))
            rw_hint(messages, "the keys here are %s", keys);
    }
    messages->arena.failed |= arena.failed;
    rw_arena_release(&arena);
    return is_known;
}

bool rw_check_keys(rw_diagnostics *messages, const rw_yaml_node *node, const char *keys)
{
    if (node->form != RW_YAML_MAPPING) {
        RW_ERROR(messages, node->span, "bad-test", "expected keys and values, as in 'key: value'");
        rw_hint(messages, "the keys here are %s", keys);
        return false;
    }
    bool are_known = true;
    RW_EACH (const rw_yaml_item, item, node->items) {
        are_known &= check_key(messages, item->key, keys);
        if (rw_yaml_find(node, item->key->text) == item->value)
            continue;
        RW_ERROR(messages, item->key->span, "duplicate-key", "'%s' is already given",
                 item->key->text);
        are_known = false;
    }
    return are_known;
}

bool rw_check_scalar(rw_diagnostics *messages, const rw_yaml_node *node)
{
    if (!*node->text)
        RW_ERROR(messages, node->span, "bad-test", "expected one value here");
    return *node->text;
}

uint32_t rw_node_count(const rw_yaml_node *node)
{
    if (!node || (node->form == RW_YAML_SCALAR && !*node->text))
        return 0;
    return node->form == RW_YAML_SEQUENCE ? node->items.count : 1;
}

const rw_yaml_node *rw_node_at(const rw_yaml_node *node, uint32_t index)
{
    return node->form == RW_YAML_SEQUENCE ? node->items.items[index].value : node;
}

bool rw_read_number(rw_diagnostics *messages, const rw_yaml_node *node, const rw_field *field,
                    int32_t *value)
{
    return !node || (rw_check_scalar(messages, node) &&
                     rw_literal_read(field, node->text, node->span, messages, value));
}

typedef struct bounds {
    double low, high;
} bounds;

static bool read_bound(rw_exam *exam, const char *text, const rw_field *field, rw_span span,
                       double *bound)
{
    int32_t number;
    if (*text && !rw_literal_read(field, text, span, exam->messages, &number))
        return false;
    *bound = *text ? rw_fixed_to_double(number) : *bound;
    return true;
}

static bool read_bounds(rw_exam *exam, const rw_yaml_node *node, const rw_field *field, bounds *out)
{
    *out = (bounds){-INFINITY, INFINITY};
    if (!rw_check_scalar(exam->messages, node))
        return false;
    const char *dots = strstr(node->text, "..");
    const char *low =
        dots ? rw_text_trimmed(exam->arena, node->text, (size_t)(dots - node->text)) : node->text;
    const char *high = dots ? rw_text_skip_spaces(dots + 2) : node->text;

    /* In "40..60%", the unit is that of both. */
    int64_t unused;
    const char *unit = rw_fixed_scan(high, 1, 1, &unused);
    if (*low && unit && rw_is_digit(low[strlen(low) - 1]))
        low = rw_arena_format(exam->arena, "%s%s", low, unit);
    if (!read_bound(exam, low, field, node->span, &out->low) ||
        !read_bound(exam, high, field, node->span, &out->high))
        return false;
    if ((*low || *high) && out->low <= out->high && *high != '.')
        return true;
    RW_ERROR(exam->messages, node->span, "bad-test", "'%s' is not a range", node->text);
    rw_hint(exam->messages, "write 10..20 with the lower first, or 10.. or ..20");
    return false;
}

bool rw_check_range(rw_exam *exam, const rw_yaml_node *node, const rw_field *field)
{
    return !node || read_bounds(exam, node, field, &(bounds){0});
}

bool rw_expect_within(rw_exam *exam, const rw_yaml_node *node, const rw_field *field,
                      const char *what, double value)
{
    bounds range;
    if (!node)
        return true;
    if (!read_bounds(exam, node, field, &range))
        return false;

    /* "Never" and "always" are exact, however many the runs. */
    bool is_absolute = field == &rw_share_term && (range.high == 0 || range.low == 1);
    double tolerance = is_absolute ? 0 : TOLERANCE;
    if (value >= range.low - tolerance && value <= range.high + tolerance)
        return true;
    const char *unit = field == &rw_share_term ? "%" : rw_measure_unit(field->measure);
    int64_t shown = llround(value * RW_FIXED_ONE * (field == &rw_share_term ? 100 : 1));
    rw_exam_fail(exam, node->span, "expected %s to be %s, but it is %s%s", what, node->text,
                 rw_fixed_format(shown).text, unit);
    return false;
}

static const char *find_unit(const rw_rules *rules, const char *name, rw_nearest *nearest)
{
    for (uint32_t type = 1; type < rules->unit_types.count; type++) {
        const char *known = rw_rules_unit_name(rules, type);
        if (rw_text_equal_folded(known, name))
            return rw_rules_unit_type(rules, name) ? name : known;
        rw_nearest_offer(nearest, known);
    }
    return NULL;
}

/* Takes "A" or "B2" off the front, and returns the rest. */
static const char *read_side(const char *text, rw_who *who)
{
    char letter = rw_to_upper(text[0]);
    const char *rest = text + 1;
    uint32_t number = 0;
    for (; rw_is_digit(*rest) && number <= RW_ARMY_LIMIT; rest++)
        number = number * 10 + (uint32_t)(*rest - '0');
    if ((letter != 'A' && letter != 'B') || (*rest && *rest != ' ') || text[1] == '0')
        return text;
    *who = (rw_who){true, letter == 'B', number};
    return rw_text_skip_spaces(rest);
}

bool rw_read_who(rw_exam *exam, const rw_yaml_node *node, rw_who *out)
{
    *out = (rw_who){0};
    if (!node || !rw_check_scalar(exam->messages, node))
        return !node;
    const rw_rules *rules = exam->world->rules;
    const char *name =
        rw_rules_unit_type(rules, node->text) ? node->text : read_side(node->text, out);
    rw_nearest nearest = {.wanted = name};
    out->unit = *name ? find_unit(rules, name, &nearest) : NULL;
    if ((out->unit || !*name) && out->number <= exam->world->at.state->numbered[out->side])
        return true;
    RW_ERROR(exam->messages, node->span, "unknown-unit", "this fight has no '%s'", node->text);
    if (!rw_hint_nearest(exam->messages, &nearest))
        rw_hint(exam->messages, "write a side (A), one of its units (A1), an id, or 'A' and an id");
    return false;
}

bool rw_who_includes(const rw_who *who, const rw_party *party)
{
    if (!party->name)
        return !who->has_side && !who->unit;
    return (!who->has_side || who->side == party->side) &&
           (who->number == 0 || who->number == party->number) &&
           (!who->unit || rw_text_equal(who->unit, party->name));
}

bool rw_who_next(const rw_exam *exam, const rw_who *who, rw_party *unit)
{
    for (;;) {
        rw_unit_view view;
        rw_entity entity = rw_world_next_unit(exam->world, unit->entity);
        if (!rw_world_view(exam->world, entity, &view))
            return false;
        *unit = (rw_party){rw_rules_unit_name(exam->world->rules, view.unit_type), entity,
                           view.side, view.number};
        if (view.number > 0 && rw_who_includes(who, unit))
            return true;
    }
}

const char *rw_party_text(const rw_exam *exam, const rw_party *party)
{
    return party->name ? rw_arena_format(exam->arena, "%c%u %s", 'A' + (int)party->side,
                                         (unsigned)party->number, party->name)
                       : "nobody";
}

uint32_t rw_read_entry(rw_exam *exam, const rw_yaml_node *node, const rw_kind *kind,
                       uint32_t (*find)(const rw_rules *rules, const char *name))
{
    uint32_t number = find(exam->world->rules, node->text);
    if (number > 0 && *node->text)
        return number;
    RW_ERROR(exam->messages, node->span, "unknown-id", "nothing in this fight has the %s '%s'",
             kind->name, node->text);
    rw_nearest nearest = {.wanted = node->text};
    rw_entries_offer(exam->catalog->model, kind, &nearest);
    if (nearest.best && !rw_text_equal(nearest.best, node->text))
        rw_hint_nearest(exam->messages, &nearest);
    return 0;
}

const char *rw_keys_with_vitals(const rw_exam *exam, const char *keys)
{
    RW_EACH (const char *const, vital, exam->world->rules->vital_names)
        keys = rw_arena_format(exam->arena, "%s, %s", keys, *vital);
    return keys;
}
