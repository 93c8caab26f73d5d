/* Turns the text of each reached entry into its struct, as the schema's rows direct. */
#include "base/order.h"
#include "base/random.h"
#include "base/text.h"
#include "battle/compile/compiler.h"
#include "catalog/literal.h"

enum {
    LIKENESS_DEPTH = 8,
};

/* Every RW_LIST is laid out like this one. */
typedef RW_LIST(char) any_list;

typedef struct decoder {
    rw_compiler *compiler;
    rw_rules *rules;

    any_list arrays[RW_KIND_COUNT];
    rw_header *entry;
    uint32_t side; /* Whose copy the entry is. */
} decoder;

/* What a value adds to the rules' hash, and to its entry's likeness. The numbers of links and words
 * depend on the order of reaching, so a likeness leaves them out. */
typedef struct digest {
    uint64_t exact, likeness;
} digest;

static void fold(digest *whole, digest part)
{
    whole->exact = rw_random_derive(whole->exact, part.exact);
    whole->likeness = rw_random_derive(whole->likeness, part.likeness);
}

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

static int32_t decode_number(decoder *decode, const rw_field *field, element item)
{
    rw_compiler *compiler = decode->compiler;
    const char *text = item.text;
    int32_t number = 0;
    if (!text)
        return 0;

    if (field->content == RW_CONTENT_LINK) {
        const rw_entry *entry = rw_entries_find(compiler->model, field->kind, text);
        const rw_reached *reached = &compiler->reached[field->kind->index];
        uint32_t id = entry ? reached->numbers[entry->index] : 0;
        bool is_own_copy = id && !field->only_refers && field->kind->index < RW_KIND_HANDICAP;
        return (int32_t)(is_own_copy ? id + decode->side * reached->entries.count : id);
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
    return rw_measure_in_ticks(field->measure, number, decode->rules->settings.ticks_per_second);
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

static digest digest_number(decoder *decode, const rw_field *field, int32_t number)
{
    bool is_link = field->content == RW_CONTENT_LINK;
    if (is_link && number != 0) {
        rw_compiled_link added = {field, (uint32_t)number, decode->entry,
                                  header_at(decode, field->kind, (uint32_t)number)};
        RW_PUSH(&decode->compiler->scratch, &decode->compiler->links, added);
    }
    bool is_figure =
        !is_link && field->content != RW_CONTENT_WORD && field->content != RW_CONTENT_TEXT;
    return (digest){(uint32_t)number, is_figure ? (uint32_t)number : 0};
}

static void spread_likenesses(decoder *decode)
{
    for (int depth = 0; depth < LIKENESS_DEPTH; depth++) {
        /* A mention names the first side's copy, which says nothing of the second's. */
        RW_EACH (rw_compiled_link, each, decode->compiler->links)
            each->likeness = each->field->only_refers ? 1 : each->to->likeness;
        RW_EACH (const rw_compiled_link, each, decode->compiler->links)
            each->from->likeness = rw_hash_mix(each->from->likeness) + each->likeness;
    }
}

static digest decode_record(decoder *decode, const rw_type *type, element item, char *target);

static digest decode_one(decoder *decode, const rw_field *field, element item, void *target)
{
    if (field->content == RW_CONTENT_RECORD)
        return item.value || item.text ? decode_record(decode, field->record, item, target)
                                       : (digest){0};
    if (field->keeps_text) {
        *(const char **)target = rw_arena_text(&decode->rules->arena, item.text ? item.text : "");
        return (digest){0};
    }

    int32_t number = decode_number(decode, field, item);

    if (field->content == RW_CONTENT_BOOL && field->shape == RW_SHAPE_ONE)
        *(bool *)target = number != 0;
    else if (field->measure == RW_MEASURE_ARC || field->measure == RW_MEASURE_TURN_RATE)
        *(rw_angle *)target = to_angle(field->measure, number);
    else
        *(int32_t *)target = number;
    return digest_number(decode, field, number);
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

static digest decode_filter(decoder *decode, element_list terms, rw_filter *filter)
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
    return (digest){.exact = rw_random_derive(filter->required, filter->excluded)};
}

static digest decode_set(decoder *decode, const rw_field *field, element_list members,
                         uint64_t *mask)
{
    RW_EACH (const element, member, members) {
        int32_t bit = decode_number(decode, field, *member);
        if (bit >= 0)
            *mask |= RW_BIT(bit);
    }
    return (digest){.exact = *mask};
}

/* A map's elements start with the number of their word. */
static digest decode_list(decoder *decode, const rw_field *field, element_list elements,
                          void *target)
{
    bool is_map = field->shape == RW_SHAPE_MAP;
    bool is_record = field->content == RW_CONTENT_RECORD;
    size_t value_offset = is_map && !is_record ? offsetof(rw_amount, value) : 0;
    size_t size = is_record ? field->record->size : value_offset + sizeof(int32_t);

    any_list list = {rw_arena_array(&decode->rules->arena, elements.count, size), elements.count};
    digest whole = {.exact = list.count};
    if (!list.items)
        return whole;
    for (uint32_t i = 0; i < list.count; i++) {
        char *item = list.items + i * size;
        if (is_map) {
            const char *key = elements.items[i].value->key;
            uint32_t word = *rw_compile_word(decode->compiler, field->vocabulary, key);
            memcpy(item, &word, sizeof word);
            fold(&whole, (digest){.exact = word});
        }
        fold(&whole, decode_one(decode, field, elements.items[i], item + value_offset));
    }
    memcpy(target, &list, sizeof list);
    return whole;
}

static digest decode_field(decoder *decode, const rw_field *field, element item, void *target)
{
    if (field->shape == RW_SHAPE_ONE)
        return decode_one(decode, field, item, target);
    if (field->content == RW_CONTENT_TERM)
        return decode_filter(decode, list_elements(decode, item), target);
    if (field->shape == RW_SHAPE_SET)
        return decode_set(decode, field, list_elements(decode, item), target);
    return decode_list(decode, field, list_elements(decode, item), target);
}

static bool is_default(decoder *decode, const rw_field *field, digest found)
{
    size_t size =
        RW_MAX(sizeof(any_list), sizeof(rw_filter)) + (field->record ? field->record->size : 0);
    void *spare = rw_arena_array(&decode->compiler->scratch, size, 1);
    return spare && decode_field(decode, field, (element){.text = field->fallback}, spare).exact ==
                        found.exact;
}

/* Saved states hold the rules' hash. A field at its default adds nothing to that, so that they
 * still open once a release has added fields. A word has no fixed number, and always counts. */
static digest decode_record(decoder *decode, const rw_type *type, element item, char *target)
{
    digest whole = {.exact = 1};
    RW_EACH_FIELD (field, type) {
        element member = element_of(rw_value_member(item.value, field));
        bool is_shorthand = !item.value && item.text && field == type->fields;
        if (!member.value)
            member.text = is_shorthand ? item.text : field->fallback;
        digest part = decode_field(decode, field, member, target + field->offset);

        bool is_word = field->content == RW_CONTENT_WORD && field->shape == RW_SHAPE_ONE;
        bool is_written = member.value || is_shorthand;
        if (is_word || (is_written && !is_default(decode, field, part))) {
            uint64_t name = rw_hash_bytes(field->name, strlen(field->name), 0);
            fold(&whole, (digest){name + part.exact, name + part.likeness});
        }
    }

    if (type == &rw_which_type) {
        const rw_which *which = (void *)target;
        rw_rules *rules = decode->rules;
        for (uint32_t side = 0; side < rules->copies; side++)
            rules->effects
                .items[rw_copy_for_side(rules, rules->effects.count, which->ancestor, side)]
                .is_remembered = true;
    }
    return whole;
}

static void add_to_hash(decoder *decode, uint64_t value)
{
    decode->rules->hash = rw_random_derive(decode->rules->hash, value);
}

static void decode_entry(decoder *decode, const rw_type *type, const rw_entry *entry, void *target)
{
    rw_header *header = target;
    header->name = rw_arena_text(&decode->rules->arena, entry ? entry->id : "");
    header->origin = entry ? keep_span(decode->compiler, entry->origin) : RW_NOWHERE;
    header->tag = type->tag;
    decode->entry = header;

    const rw_value *value = entry ? rw_compile_value(decode->compiler, entry, decode->side) : NULL;
    /* An upgrade's changes have been made by now. */
    digest whole = decode_record(decode, type == rw_upgrade_kind.types ? type->base : type,
                                 (element){.value = value}, target);
    header->likeness = whole.likeness;
    add_to_hash(decode, type->tag);
    add_to_hash(decode, whole.exact);
}

static void decode_kind(decoder *decode, const rw_kind *kind, const void *list)
{
    rw_compiler *compiler = decode->compiler;
    rw_reached *reached = &compiler->reached[kind->index];
    uint32_t count = decode->arrays[kind->index].count;
    reached->first_links = RW_NEW_ARRAY(&compiler->scratch, uint32_t, count + 1);
    for (uint32_t id = 0; reached->first_links && id < count; id++) {
        /* Number 0 gets the defaults of the kind's first type, which does nothing. */
        const rw_entry *entry = id ? rw_compile_entry(compiler, kind->index, id) : NULL;
        rw_header *header = header_at(decode, kind, id);
        decode->side = rw_compile_side_of(compiler, kind->index, id);
        header->identity = id - decode->side * reached->entries.count;
        reached->first_links[id] = compiler->links.count;
        decode_entry(decode, entry ? entry->type : kind->types, entry, header);
        reached->first_links[id + 1] = compiler->links.count;
        if (entry && decode->side == 0)
            rw_table_put(&decode->rules->by_name, &decode->rules->arena, list, header->name,
                         header);
    }
}

static void hand_out_upgrades(decoder *decode)
{
    const rw_compiler *compiler = decode->compiler;
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        RW_EACH (const rw_entry *const, upgrade, compiler->sides[side].upgrades) {
            uint32_t id = compiler->reached[RW_KIND_UPGRADE].numbers[(*upgrade)->index];
            decode->rules->upgrades.items[id].is_held[side] = true;
            add_to_hash(decode, id * RW_SIDE_COUNT + side);
        }
    }
}

void rw_compile_decode(rw_compiler *compiler)
{
    rw_rules *rules = compiler->rules;
    void *const lists[RW_KIND_COUNT] = {
        [RW_KIND_UNIT] = &rules->unit_types,      [RW_KIND_WEAPON] = &rules->weapons,
        [RW_KIND_EFFECT] = &rules->effects,       [RW_KIND_BEHAVIOR] = &rules->behaviors,
        [RW_KIND_VALIDATOR] = &rules->validators, [RW_KIND_SORT] = &rules->sorts,
        [RW_KIND_TURRET] = &rules->turrets,       [RW_KIND_MOVER] = &rules->movers,
        [RW_KIND_FORMULA] = &rules->formulas,     [RW_KIND_ABILITY] = &rules->abilities,
        [RW_KIND_HANDICAP] = &rules->handicaps,   [RW_KIND_UPGRADE] = &rules->upgrades,
        [RW_KIND_SCENARIO] = &rules->scenarios,
    };
    rules->trait_names = compiler->words[RW_WORDS_TRAIT];
    rules->vital_names = compiler->words[RW_WORDS_VITAL];
    rules->armor_type_names = compiler->words[RW_WORDS_ARMOR_TYPE];
    rules->cost_names = compiler->words[RW_WORDS_RESOURCE];
    rules->label_names = compiler->words[RW_WORDS_LABEL];
    rules->call_names = compiler->words[RW_WORDS_CALL];

    decoder decode = {.compiler = compiler, .rules = rules};
    for (int kind = RW_KIND_UNIT; kind < RW_KIND_COUNT; kind++) {
        uint32_t copies = kind < RW_KIND_HANDICAP ? rules->copies : 1;
        uint32_t count = copies * compiler->reached[kind].entries.count + 1;
        size_t size = rw_battle_schema.kinds[kind]->types->size;
        decode.arrays[kind] = (any_list){rw_arena_array(&rules->arena, count, size), count};
        if (!decode.arrays[kind].items)
            return;
        memcpy(lists[kind], &decode.arrays[kind], sizeof(any_list));
    }

    decode_entry(&decode, rw_settings_kind.types,
                 rw_entries_find(compiler->model, &rw_settings_kind, RW_SETTINGS_ID),
                 &rules->settings);
    if (rules->settings.ticks_per_second <= 0)
        return;
    for (int kind = RW_KIND_UNIT; kind < RW_KIND_COUNT; kind++)
        decode_kind(&decode, rw_battle_schema.kinds[kind], lists[kind]);
    hand_out_upgrades(&decode);
    spread_likenesses(&decode);
}
