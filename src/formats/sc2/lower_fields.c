/* Lowers the fields whose schema rows name their source. */
#include "formats/sc2/lowering.h"

#include "base/join.h"
#include "base/text.h"
#include "catalog/facts.h"

#include <stdlib.h>

bool rw_lowering_is_on(const rw_value *flag)
{
    static const rw_choice off_words[] = {{"false"}, {"no"}, {"off"}, {0}};
    const char *text = rw_value_text(flag, "");
    if (!*text || !text[1])
        return *text && *text != '0';
    int64_t number;
    const char *rest = rw_fixed_scan(text, 1, 1, &number);
    return rest && !*rest ? number != 0 : !rw_choice_find(off_words, text);
}

bool rw_lowering_is_flag(const rw_value *value)
{
    static const rw_field flag_field = {.name = "flag", .content = RW_CONTENT_BOOL};
    const char *text = rw_value_text(value, "");
    int64_t number;
    return !*text || (rw_is_digit(*text) && !text[1]) || rw_fact_number(&flag_field, text, &number);
}

void rw_lower_write(rw_lowering *lowering, rw_value *target, const char *text,
                    const rw_value *source)
{
    static const rw_gloss built_in = {.cause = RW_REVISION_BUILT_IN};
    const rw_revision *written = source ? source->written : NULL;
    if (target && written && written->text == text) {
        target->written = written;
        return;
    }
    rw_revision *revision = target ? RW_NEW(lowering->arena, rw_revision) : NULL;
    if (!revision)
        return;
    revision->text = text;
    target->written = revision;

    int32_t number;
    if (written) {
        revision->origin = written->origin;
    } else if (rw_literal_is_valid(target->field, text, &number)) {
        revision->gloss = &built_in;
    } else {
        /* A fight will refuse it, and must be able to say which entry left it out. */
        revision->origin = lowering->from->origin;
        lowering->particulars++;
    }
}

void rw_lower_unknown_word(rw_lowering *lowering, const rw_field *field, const char *word,
                           const rw_value *source)
{
    rw_lowering_gap(lowering, RW_JOIN(&lowering->scratch, ".", field->source, "=", word),
                    source->written->origin);
}

/* What the game takes a field to be when no file gives it, in the model's words. */
static const char *unwritten_text(const rw_field *field)
{
    if (field->source_fallback || !field->source)
        return field->source_fallback;
    switch (field->content) {
    case RW_CONTENT_BOOL:
        return "false";
    case RW_CONTENT_INTEGER:
    case RW_CONTENT_NUMBER:
        return "0";
    default:
        return NULL;
    }
}

/* Authors write -1, or a number at the end of 32 bits. */
static bool means_endless(const char *text)
{
    return rw_text_equal(text, "-1") || strtoll(text, NULL, 10) >= INT32_MAX;
}

/* A scalar in the model's words; NULL if the field is best left unwritten. */
static const char *translate(rw_lowering *lowering, const rw_field *field, const rw_value *source)
{
    const char *text = rw_value_text(source, "");
    if (!field->source || !*text)
        return unwritten_text(field);

    const rw_choice *choice = NULL;
    switch (field->content) {
    case RW_CONTENT_BOOL:
        return rw_lowering_is_on(source) != (field->source[0] == '!') ? "true" : "false";
    case RW_CONTENT_CHOICE:
        choice = rw_choice_find_source(field->choices, text);
        if (!choice)
            rw_lower_unknown_word(lowering, field, text, source);
        return choice ? choice->name : unwritten_text(field);
    case RW_CONTENT_WORD:
        return rw_lowering_word(lowering, field->vocabulary, text);
    default:
        return field->endless && means_endless(text) ? field->endless : text;
    }
}

static bool is_default(const rw_field *field, const char *text)
{
    if (field->fallback)
        return rw_text_equal(text, field->fallback);
    bool is_number = field->content == RW_CONTENT_NUMBER || field->content == RW_CONTENT_INTEGER;
    return (is_number && rw_text_equal(text, "0")) ||
           (field->content == RW_CONTENT_BOOL && rw_text_equal(text, "false"));
}

/* The game writes "x,y,z", where x is to the left and forward is -y. */
static void lower_offset(rw_lowering *lowering, rw_value *target, const rw_value *source)
{
    const char *rest = rw_value_text(rw_lowering_accept(lowering, source), "0");
    const char *left = rw_text_split(lowering->arena, &rest, ',');
    const char *back = rest ? rw_text_split(lowering->arena, &rest, ',') : "0";
    const char *ahead = back[0] == '-' ? back + 1 : RW_JOIN(lowering->arena, "-", back);
    const char *texts[] = {*back ? ahead : "0", *left ? left : "0"};
    for (size_t i = 0; i < RW_COUNT_OF(texts); i++) {
        rw_value *part = rw_edit_member(&lowering->shared_edit, target, &rw_offset_type.fields[i]);
        rw_lower_write(lowering, part, texts[i], source);
    }
}

static void lower_members(rw_lowering *lowering, rw_sc2_plan *plan, rw_value *target,
                          const rw_value *record);

static void lower_record(rw_lowering *lowering, rw_sc2_row *row, rw_value *target,
                         const rw_value *source)
{
    if (row->field->record == &rw_offset_type) {
        lower_offset(lowering, target, source);
        return;
    }
    if (!row->record)
        row->record = rw_sc2_plan_for(&lowering->planner, row->field->record);
    lower_members(lowering, row->record, target, source);
}

/* The first of a row's alternatives that is written; of flags, the first that is on. */
static const rw_value *take_source(rw_lowering *lowering, const rw_sc2_row *row,
                                   const rw_value *record)
{
    const rw_value *source = NULL;
    RW_EACH (const rw_sc2_route, route, row->routes) {
        source = rw_lowering_accept(lowering, rw_lowering_find(lowering, record, route->path));
        if (source && (row->field->content != RW_CONTENT_BOOL || rw_lowering_is_on(source)))
            break;
    }
    return source;
}

/* A start value that equals its maximum is "full", and so follows later edits of that. */
static bool is_full(rw_lowering *lowering, const rw_sc2_row *maximum, const rw_value *record,
                    const char *start)
{
    const char *most = translate(lowering, maximum->field, take_source(lowering, maximum, record));
    return most && rw_text_equal(start, most);
}

static rw_value *lower_one(rw_lowering *lowering, rw_sc2_row *row, const rw_value *record)
{
    const rw_field *field = row->field;
    const rw_value *source = take_source(lowering, row, record);
    if (field->content == RW_CONTENT_RECORD) {
        if (!source && !(field->source && field->fallback))
            return NULL;
        rw_value *target = rw_edit_create(&lowering->shared_edit, field);
        lower_record(lowering, row, target, source);
        return target;
    }

    const char *text = translate(lowering, field, source);
    if (text && row->maximum && is_full(lowering, row->maximum, record, text))
        text = field->endless;
    if (!text || is_default(field, text))
        return NULL;
    rw_value *target = rw_edit_create(&lowering->shared_edit, field);
    rw_lower_write(lowering, target, text, source);
    return target;
}

/* A collection is made only once there is something to put in it. */
typedef struct gathering {
    rw_lowering *lowering;
    rw_sc2_row *row;
    rw_value *collection;
} gathering;

static rw_value *add_element(gathering *gather, const char *key)
{
    const rw_edit *edit = &gather->lowering->shared_edit;
    if (!gather->collection)
        gather->collection = rw_edit_create(edit, gather->row->field);
    return key ? rw_edit_keyed(edit, gather->collection, key)
               : rw_edit_append(edit, gather->collection);
}

static bool has_name(const rw_value *element)
{
    return element->key && !rw_is_digit(element->key[0]);
}

/* The game writes a set as an array of flags. Those that the field does not list are left over. */
static void lower_flag(gathering *gather, const rw_value *flag)
{
    rw_lowering *lowering = gather->lowering;
    const rw_field *field = gather->row->field;
    if (!has_name(flag))
        return;
    const rw_choice *choice = rw_choice_find_source(field->choices, flag->key);
    if ((field->choices && !choice) || !rw_lowering_is_on(rw_lowering_accept(lowering, flag)))
        return;
    const char *word =
        choice ? choice->name : rw_lowering_word(lowering, field->vocabulary, flag->key);
    rw_lower_write(lowering, add_element(gather, NULL), word, flag);
}

static void lower_element(gathering *gather, const rw_value *element, rw_sc2_path path)
{
    rw_lowering *lowering = gather->lowering;
    const rw_field *field = gather->row->field;
    bool is_map = field->shape == RW_SHAPE_MAP;
    if (is_map ? !has_name(element) : element->key != NULL)
        return;
    const rw_value *source =
        rw_lowering_accept(lowering, rw_lowering_find(lowering, element, path));
    const char *text =
        field->content == RW_CONTENT_RECORD ? NULL : translate(lowering, field, source);
    if (is_map && field->content == RW_CONTENT_NUMBER && rw_text_equal(text, "0"))
        return;

    const char *key = is_map ? rw_lowering_word(lowering, field->vocabulary, element->key) : NULL;
    rw_value *target = add_element(gather, key);
    if (field->content == RW_CONTENT_RECORD)
        lower_record(lowering, gather->row, target, source);
    else
        rw_lower_write(lowering, target, text ? text : "", source);
}

static rw_value *lower_collection(rw_lowering *lowering, rw_sc2_row *row, const rw_value *record)
{
    const rw_field *field = row->field;
    if (!field->source)
        return NULL;
    if (field->content == RW_CONTENT_TERM)
        return rw_lower_filter(lowering, field, take_source(lowering, row, record));

    gathering gather = {lowering, row};
    if (field->fallback)
        gather.collection = rw_edit_create(&lowering->shared_edit, field);
    RW_EACH (const rw_sc2_route, route, row->routes) {
        const rw_value *source = rw_lowering_find(lowering, record, route->path);
        for (uint32_t i = 0; i < rw_value_count(source); i++) {
            if (field->shape == RW_SHAPE_SET)
                lower_flag(&gather, source->items.items[i]);
            else
                lower_element(&gather, source->items.items[i], route->in_each_element);
        }
    }
    return gather.collection;
}

/* Where the row's result may be remembered, and the one value that it follows from. NULL if it
 * follows from several, or from one that the entry wrote itself and so no other is likely to have.
 */
static rw_sc2_memo *memo_for(const rw_lowering *lowering, rw_sc2_row *row, const rw_value *record,
                             const rw_value **source)
{
    *source = NULL;
    RW_EACH (const rw_sc2_route, route, row->routes) {
        const rw_value *found = rw_lowering_find(lowering, record, route->path);
        if (found && (*source || found->edit == lowering->from->value->edit))
            return NULL;
        if (found)
            *source = found;
    }
    if (row->maximum)
        return NULL;
    return *source ? &row->inherited : &row->absent;
}

static rw_value *lower_row(rw_lowering *lowering, rw_sc2_row *row, const rw_value *record)
{
    const rw_value *source;
    rw_sc2_memo *memo = memo_for(lowering, row, record, &source);
    if (memo && memo->is_known && memo->source == source) {
        RW_EACH (const rw_value *const, taken, memo->taken)
            rw_lowering_accept(lowering, *taken);
        return memo->lowered;
    }

    uint32_t first_taken = lowering->taken.count;
    uint32_t particulars = lowering->particulars;
    rw_value *lowered = row->field->shape == RW_SHAPE_ONE ? lower_one(lowering, row, record)
                                                          : lower_collection(lowering, row, record);
    if (!memo || lowering->particulars != particulars)
        return lowered;
    *memo = (rw_sc2_memo){true, source, lowered, memo->taken};
    memo->taken.count = 0;
    for (uint32_t i = first_taken; i < lowering->taken.count; i++)
        RW_PUSH(&lowering->scratch, &memo->taken, lowering->taken.items[i]);
    return lowered;
}

static void lower_members(rw_lowering *lowering, rw_sc2_plan *plan, rw_value *target,
                          const rw_value *record)
{
    if (!plan || !target)
        return;
    target->items.count = 0; /* Two source keys may come to one of ours, and the later counts. */
    RW_EACH (rw_sc2_row, row, *plan) {
        rw_value *member = lower_row(lowering, row, record);
        if (member)
            RW_PUSH(lowering->arena, &target->items, member);
    }
}

void rw_lower_fields(rw_lowering *lowering)
{
    rw_sc2_plan *plan = rw_sc2_plan_for(&lowering->planner, lowering->to->type);
    lower_members(lowering, plan, lowering->root, lowering->from->value);
}

void rw_lower_role(rw_lowering *lowering, const char *field_name, const rw_value *source)
{
    const rw_field *field = rw_type_find_field(lowering->to->type, field_name);
    lower_members(lowering, rw_sc2_plan_for(&lowering->planner, field->record),
                  rw_edit_member(&lowering->edit, lowering->root, field), source);
}

const char *rw_lower_text(rw_lowering *lowering, const rw_field *field, const rw_value *source)
{
    if (field->content != RW_CONTENT_TERM) {
        const char *text = translate(lowering, field, source);
        return text ? text : "none";
    }
    return rw_value_join(lowering->arena, rw_lower_filter(lowering, field, source));
}
