/* Turns the text of each reached entry into its struct, as the schema's rows direct. */
#include "base/hash.h"
#include "base/text.h"
#include "battle/compile/compiler.h"
#include "catalog/literal.h"

enum {
    LIKENESS_DEPTH = 8,
};

/* Every RW_LIST is laid out like this one. */
typedef RW_LIST(char) any_list;

typedef struct link {
    rw_header *from;
    const rw_header *to;
    uint64_t likeness;
} link;

typedef struct decoder {
    rw_compiler *compiler;
    rw_rules *rules;
    rw_hasher hasher;
    any_list arrays[RW_KIND_COUNT];
    rw_header *entry;
    RW_VECTOR(link) links;
} decoder;

/* A written value, or the fallback text that stands in for one. */
typedef struct element {
    const rw_value *value;
    const char *text;
    rw_span origin;
} element;

typedef RW_VECTOR(element) element_list;

static rw_span keep_span(rw_compiler *compiler, rw_span span)
{
    if (!span.source)
        return span;
    rw_source *copy = rw_table_find(&compiler->sources, span.source, "");
    if (!copy && (copy = RW_NEW(&compiler->rules->arena, rw_source))) {
        copy->path = rw_arena_text(&compiler->rules->arena, span.source->path);
        rw_table_put(&compiler->sources, &compiler->scratch, span.source, "", copy);
    }
    return (rw_span){copy, span.line, span.column};
}

uint32_t rw_compile_gap(rw_compiler *compiler, rw_gap gap)
{
    rw_rules *rules = compiler->rules;
    gap.name = rw_arena_text(&rules->arena, gap.name);
    gap.origin = keep_span(compiler, gap.origin);
    RW_PUSH(&rules->arena, &rules->gaps, gap);
    return rules->gaps.count - 1;
}

/* Rounds to a rate per tick, but never from something to nothing. */
static rw_fixed per_tick(rw_fixed rate, int64_t ticks)
{
    rw_fixed rounded = (rw_fixed)rw_divide_rounded(rate, ticks);
    return rounded != 0 ? rounded : (rate > 0) - (rate < 0);
}

/* A time that is a whole number of ticks but for its rounding to 1/4096 s is taken to be one. */
static rw_fixed time_in_ticks(rw_fixed seconds, int64_t ticks_per_second)
{
    rw_fixed time = rw_fixed_saturate(seconds * ticks_per_second);
    int64_t error = (int64_t)time - rw_fixed_round(time);
    return 2 * (error < 0 ? -error : error) <= ticks_per_second ? rw_fixed_round(time) : time;
}

static rw_fixed in_ticks(const decoder *decode, rw_measure measure, rw_fixed number)
{
    int64_t ticks = decode->rules->settings.ticks_per_second;
    switch (number == RW_ENDLESS ? RW_MEASURE_PLAIN : measure) {
    case RW_MEASURE_SECONDS:
        return time_in_ticks(number, ticks);
    case RW_MEASURE_PER_SECOND:
    case RW_MEASURE_SPEED:
    case RW_MEASURE_TURN_RATE:
        return per_tick(number, ticks);
    case RW_MEASURE_ACCELERATION:
        return per_tick(number, ticks * ticks);
    default:
        return number;
    }
}

static int32_t decode_number(decoder *decode, const rw_field *field, element item)
{
    rw_compiler *compiler = decode->compiler;
    const char *text = item.text;
    int32_t number = 0;
    if (!text)
        return 0;

    if (field->content == RW_CONTENT_LINK) {
        const rw_entry *entry = rw_entries_find(compiler->model, field->kind, text);
        return entry ? (int32_t)compiler->reached[field->kind->index].numbers[entry->index] : 0;
    }
    if (field->content == RW_CONTENT_WORD) {
        const uint32_t *word = rw_compile_word(compiler, field->vocabulary, text);
        return word ? (int32_t)*word : -1;
    }
    if (field->content == RW_CONTENT_TEXT) {
        rw_gap gap = {text, item.origin, "it is not simulated"};
        return (int32_t)rw_compile_gap(compiler, gap);
    }
    rw_literal_read(field, text, item.origin, compiler->diagnostics, &number);
    return in_ticks(decode, field->measure, number);
}

static rw_angle to_angle(rw_measure measure, rw_fixed degrees)
{
    if (degrees == RW_ENDLESS)
        return (rw_angle){0, 0};
    if (measure == RW_MEASURE_ARC)
        return rw_angle_from_degrees(degrees / 2);
    return rw_angle_from_degrees(degrees > 0 ? rw_max(degrees, RW_FIXED_ONE / 16) : RW_FIXED(180));
}

static rw_header *header_at(const decoder *decode, const rw_kind *kind, uint32_t id)
{
    return (void *)(decode->arrays[kind->index].items + id * kind->types->size);
}

/* The numbers of links and words depend on the order of reaching, so a likeness leaves them out. */
static void add_to_likeness(decoder *decode, const rw_field *field, int32_t number)
{
    if (field->content == RW_CONTENT_LINK && number != 0) {
        link added = {decode->entry, header_at(decode, field->kind, (uint32_t)number), 0};
        RW_PUSH(&decode->compiler->scratch, &decode->links, added);
    } else if (field->content != RW_CONTENT_WORD && field->content != RW_CONTENT_TEXT) {
        decode->entry->likeness = rw_hash_mix(decode->entry->likeness + (uint32_t)number + 1);
    }
}

static void spread_likenesses(decoder *decode)
{
    for (int depth = 0; depth < LIKENESS_DEPTH; depth++) {
        RW_EACH (link, each, decode->links)
            each->likeness = each->to->likeness;
        RW_EACH (const link, each, decode->links)
            each->from->likeness = rw_hash_mix(each->from->likeness) + each->likeness;
    }
}

static void decode_record(decoder *decode, const rw_type *type, element item, char *target);

static void decode_one(decoder *decode, const rw_field *field, element item, void *target)
{
    if (field->content == RW_CONTENT_RECORD) {
        if (item.value || item.text)
            decode_record(decode, field->record, item, target);
        return;
    }
    if (field->keeps_text) {
        *(const char **)target = rw_arena_text(&decode->rules->arena, item.text ? item.text : "");
        return;
    }

    int32_t number = decode_number(decode, field, item);
    rw_hasher_add(&decode->hasher, (uint32_t)number);
    add_to_likeness(decode, field, number);
    if (field->content == RW_CONTENT_BOOL && field->shape == RW_SHAPE_ONE)
        *(bool *)target = number != 0;
    else if (field->measure == RW_MEASURE_ARC || field->measure == RW_MEASURE_TURN_RATE)
        *(rw_angle *)target = to_angle(field->measure, number);
    else
        *(int32_t *)target = number;
}

static element element_of(const rw_value *value)
{
    return (element){value, rw_value_text(value, NULL), rw_value_origin(value)};
}

static element_list list_elements(decoder *decode, element collection)
{
    rw_arena *scratch = &decode->compiler->scratch;
    element_list elements = {0};
    for (uint32_t i = 0; i < rw_value_count(collection.value); i++)
        RW_PUSH(scratch, &elements, element_of(collection.value->items.items[i]));
    for (const char *rest = collection.value ? NULL : collection.text; rest;) {
        element item = {.text = rw_text_split(scratch, &rest, ',')};
        RW_PUSH(scratch, &elements, item);
    }
    return elements;
}

static void decode_filter(decoder *decode, element_list terms, rw_filter *filter)
{
    rw_traits masks[3] = {0};
    RW_EACH (const element, term, terms) {
        rw_demand demand;
        const char *word = rw_term_read(term->text, &demand);
        masks[demand] |= RW_BIT(*rw_compile_word(decode->compiler, &rw_trait_words, word));
    }
    rw_traits welcome = masks[RW_DEMAND_REQUIRED] | masks[RW_DEMAND_ALLOWED];
    filter->required = masks[RW_DEMAND_REQUIRED];
    filter->excluded = masks[RW_DEMAND_EXCLUDED] | (RW_USUALLY_EXCLUDED & ~welcome);
    rw_hasher_add_wide(&decode->hasher, filter->required);
    rw_hasher_add_wide(&decode->hasher, filter->excluded);
}

static void decode_set(decoder *decode, const rw_field *field, element_list members, uint64_t *mask)
{
    RW_EACH (const element, member, members) {
        int32_t bit = decode_number(decode, field, *member);
        if (bit >= 0)
            *mask |= RW_BIT(bit);
    }
    rw_hasher_add_wide(&decode->hasher, *mask);
}

/* A map's elements start with the number of their word. */
static void decode_list(decoder *decode, const rw_field *field, element_list elements, void *target)
{
    bool is_map = field->shape == RW_SHAPE_MAP;
    bool is_record = field->content == RW_CONTENT_RECORD;
    size_t value_offset = is_map && !is_record ? offsetof(rw_amount, value) : 0;
    size_t size = is_record ? field->record->size : value_offset + sizeof(int32_t);

    any_list list = {rw_arena_array(&decode->rules->arena, elements.count, size), elements.count};
    if (!list.items)
        return;
    rw_hasher_add(&decode->hasher, list.count);
    for (uint32_t i = 0; i < list.count; i++) {
        char *item = list.items + i * size;
        if (is_map) {
            const char *key = elements.items[i].value->key;
            uint32_t word = *rw_compile_word(decode->compiler, field->vocabulary, key);
            memcpy(item, &word, sizeof word);
            rw_hasher_add(&decode->hasher, word);
        }
        decode_one(decode, field, elements.items[i], item + value_offset);
    }
    memcpy(target, &list, sizeof list);
}

static void decode_field(decoder *decode, const rw_field *field, element item, void *target)
{
    if (field->shape == RW_SHAPE_ONE)
        decode_one(decode, field, item, target);
    else if (field->content == RW_CONTENT_TERM)
        decode_filter(decode, list_elements(decode, item), target);
    else if (field->shape == RW_SHAPE_SET)
        decode_set(decode, field, list_elements(decode, item), target);
    else
        decode_list(decode, field, list_elements(decode, item), target);
}

static void decode_record(decoder *decode, const rw_type *type, element item, char *target)
{
    RW_EACH_FIELD (field, type) {
        element member = element_of(rw_value_member(item.value, field));
        bool is_shorthand = !item.value && item.text && field == type->fields;
        if (!member.value)
            member.text = is_shorthand ? item.text : field->fallback;
        decode_field(decode, field, member, target + field->offset);
    }

    if (type == &rw_which_type) {
        const rw_which *which = (void *)target;
        decode->rules->effects.items[which->ancestor].is_remembered = true;
    }
}

static void decode_entry(decoder *decode, const rw_type *type, const rw_entry *entry, void *target)
{
    rw_header *header = target;
    header->name = rw_arena_text(&decode->rules->arena, entry ? entry->id : "");
    header->origin = entry ? keep_span(decode->compiler, entry->origin) : RW_NOWHERE;
    header->tag = type->tag;
    decode->entry = header;
    rw_hasher_add(&decode->hasher, type->tag);
    decode_record(decode, type, (element){.value = entry ? entry->value : NULL}, target);
}

void rw_compile_decode(rw_compiler *compiler)
{
    rw_rules *rules = compiler->rules;
    void *const lists[RW_KIND_COUNT] = {
        [RW_KIND_UNIT] = &rules->unit_types,      [RW_KIND_WEAPON] = &rules->weapons,
        [RW_KIND_EFFECT] = &rules->effects,       [RW_KIND_BEHAVIOR] = &rules->behaviors,
        [RW_KIND_VALIDATOR] = &rules->validators, [RW_KIND_SORT] = &rules->sorts,
        [RW_KIND_TURRET] = &rules->turrets,       [RW_KIND_MOVER] = &rules->movers,
        [RW_KIND_FORMULA] = &rules->formulas,     [RW_KIND_HANDICAP] = &rules->handicaps,
        [RW_KIND_SCENARIO] = &rules->scenarios,
    };
    decoder decode = {.compiler = compiler, .rules = rules};
    any_list *arrays = decode.arrays;
    for (int kind = RW_KIND_UNIT; kind < RW_KIND_COUNT; kind++) {
        uint32_t count = compiler->reached[kind].entries.count + 1;
        size_t size = rw_battle_schema.kinds[kind]->types->size;
        arrays[kind] = (any_list){rw_arena_array(&rules->arena, count, size), count};
        if (!arrays[kind].items)
            return;
        memcpy(lists[kind], &arrays[kind], sizeof(any_list));
    }

    decode_entry(&decode, rw_settings_kind.types,
                 rw_entries_find(compiler->model, &rw_settings_kind, RW_SETTINGS_ID),
                 &rules->settings);
    if (rules->settings.ticks_per_second <= 0)
        return;

    /* Number 0 gets the defaults of the kind's first type, which does nothing. */
    for (int kind = RW_KIND_UNIT; kind < RW_KIND_COUNT; kind++) {
        const rw_type *blank = rw_battle_schema.kinds[kind]->types;
        decode_entry(&decode, blank, NULL, arrays[kind].items);
        for (uint32_t i = 1; i < arrays[kind].count; i++) {
            const rw_entry *entry = compiler->reached[kind].entries.items[i - 1];
            decode_entry(&decode, entry->type, entry, arrays[kind].items + i * blank->size);
        }
    }
    spread_likenesses(&decode);
    rules->hash = rw_hasher_flush(&decode.hasher);
}
