/* Lowers the fields whose schema rows name their source. */
#include "formats/sc2/lowering.h"

#include "base/text.h"
#include "formats/sc2/shapes.h"

#include <stdlib.h>

/* The game's filter words that mean their own name in snake case. */
#define FILTER_WORDS                                                                            \
    "Self,Player,Neutral,Enemy,Air,Ground,Light,Armored,Biological,Robotic,Mechanical,Psionic," \
    "Massive,Structure,Hover,Heroic,User1,Worker,RawResource,HarvestableResource,Missile,"      \
    "Destructible,Item,Uncommandable,CanHaveEnergy,CanHaveShields,PreventDefeat,PreventReveal," \
    "Buried,Cloaked,Visible,Stasis,UnderConstruction,Dead,Revivable,Hidden,Hallucination,"      \
    "Invulnerable,HasEnergy,HasShields,Benign,Passive,Detector,Radar,Stunned,Summoned,"         \
    "Unstoppable,Outer,Resistant,Silenced,Dazed,MapBoss,Decaying,Raisable,HeroUnit,"            \
    "NonBuildingUnit,Powerup,PowerupOrItem,NeutralHostile"

/* The game's Ally is another player on the same team, which a fight does not have. */
static const rw_choice renamed_filter_words[] = {
    {"partner", "Ally", 0}, {"ground", "GroundUnit", 0}, {"air", "AirUnit", 0}, {0}};

static const rw_choice usually_excluded[] = {
    {"allow missile", "Missile", 0},
    {"allow dead", "Dead", 0},
    {"allow hidden", "Hidden", 0},
    {"allow stasis", "Stasis", 0},
    {"allow invulnerable", "Invulnerable", 0},
};

bool rw_lowering_is_on(const rw_value *flag)
{
    return !rw_sc2_list_has("|0|false|no|off", '|', rw_value_text(flag, ""));
}

static rw_span origin_of(const rw_lowering *lowering, const rw_value *source)
{
    return source && source->written ? source->written->origin : lowering->from->origin;
}

static void write_value(rw_lowering *lowering, rw_value *target, const char *text,
                        const rw_value *source)
{
    if (target && source && source->written && source->written->text == text)
        target->written = source->written;
    else
        rw_edit_write(&lowering->edit, target, text, origin_of(lowering, source));
}

static void append_text(rw_lowering *lowering, rw_value *list, const char *text,
                        const rw_value *source)
{
    write_value(lowering, rw_edit_append(&lowering->edit, list), text, source);
}

static void report_value(rw_lowering *lowering, const rw_field *field, const char *text,
                         const rw_value *source)
{
    rw_lowering_gap(lowering, rw_arena_format(lowering->arena, ".%s=%s", field->source, text),
                    origin_of(lowering, source));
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
            report_value(lowering, field, text, source);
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
    const char *rest = rw_value_text(rw_lowering_take(lowering, source, ""), "0");
    const char *left = rw_text_split(lowering->arena, &rest, ',');
    const char *back = rest ? rw_text_split(lowering->arena, &rest, ',') : "0";
    const char *ahead = back[0] == '-' ? back + 1 : rw_arena_format(lowering->arena, "-%s", back);
    const char *texts[] = {*back ? ahead : "0", *left ? left : "0"};
    for (size_t i = 0; i < RW_COUNT_OF(texts); i++)
        write_value(lowering, rw_edit_member(&lowering->edit, target, &rw_offset_type.fields[i]),
                    texts[i], source);
}

static void lower_record(rw_lowering *lowering, const rw_type *type, rw_value *target,
                         const rw_value *source);

/* The latest maximum in a record. A start that equals it is "full", and so follows later edits. */
typedef struct maximum {
    const char *start_name;
    const char *text;
} maximum;

/* The first of a row's alternatives that is written; of flags, the first that is on. */
static const rw_value *take_source(rw_lowering *lowering, const rw_field *field,
                                   const rw_value *record)
{
    for (const char *path = field->source; path; path = strchr(path, '|')) {
        path += *path == '!' || *path == '|';
        const char *end = strchr(path, '|');
        const rw_value *source = rw_lowering_take(
            lowering, record,
            end ? rw_arena_slice(lowering->arena, path, (size_t)(end - path)) : path);
        if (!end || (source && (field->content != RW_CONTENT_BOOL || rw_lowering_is_on(source))))
            return source;
    }
    return NULL;
}

static void lower_one(rw_lowering *lowering, const rw_field *field, rw_value *parent,
                      const rw_value *record, maximum *latest)
{
    const rw_value *source = take_source(lowering, field, record);
    if (field->content == RW_CONTENT_RECORD) {
        if (source || (field->source && field->fallback))
            lower_record(lowering, field->record, rw_edit_member(&lowering->edit, parent, field),
                         source);
        return;
    }
    const char *text = translate(lowering, field, source);
    if (!text)
        return;
    if (field->follower)
        *latest = (maximum){field->follower, text};
    else if (rw_text_equal(field->name, latest->start_name) && rw_text_equal(text, latest->text))
        text = field->endless;
    if (!is_default(field, text))
        write_value(lowering, rw_edit_member(&lowering->edit, parent, field), text, source);
}

static void lower_term(rw_lowering *lowering, const rw_field *field, rw_value *terms,
                       const rw_value *source, const char *word, bool is_excluded)
{
    const rw_choice *renamed = rw_choice_find_source(renamed_filter_words, word);
    if (!renamed && !rw_sc2_list_has(FILTER_WORDS, ',', word)) {
        report_value(lowering, field, word, source);
        return;
    }
    const char *term =
        renamed ? renamed->name : rw_lowering_word(lowering, field->vocabulary, word);
    append_text(lowering, terms,
                is_excluded ? rw_text_spliced(lowering->arena, term, 0, 0, "not ") : term, source);
}

/* The game writes "required,required;excluded,excluded". */
static void lower_filter(rw_lowering *lowering, const rw_field *field, rw_value *terms,
                         const rw_value *source)
{
    const char *rest = rw_value_text(source, "");
    bool is_mentioned[RW_COUNT_OF(usually_excluded)] = {false};
    for (int side = 0; rest; side++) {
        for (const char *words = rw_text_split(lowering->arena, &rest, ';'); words;) {
            const char *word = rw_text_split(lowering->arena, &words, ',');
            for (size_t i = 0; i < RW_COUNT_OF(usually_excluded); i++)
                is_mentioned[i] |= rw_text_equal(word, usually_excluded[i].source);
            if (*word && !rw_text_equal(word, "-"))
                lower_term(lowering, field, terms, source, word, side > 0);
        }
    }
    for (size_t i = 0; i < RW_COUNT_OF(usually_excluded); i++) {
        if (!is_mentioned[i])
            append_text(lowering, terms, usually_excluded[i].name, source);
    }
}

static bool has_name(const rw_value *element)
{
    return element->key && !rw_is_digit(element->key[0]);
}

/* The game writes a set as an array of flags. Those that the field does not list are left over. */
static void lower_flags(rw_lowering *lowering, const rw_field *field, rw_value *parent,
                        const rw_value *flags)
{
    for (uint32_t i = 0; i < rw_value_count(flags); i++) {
        const rw_value *flag = flags->items.items[i];
        const rw_choice *choice =
            has_name(flag) ? rw_choice_find_source(field->choices, flag->key) : NULL;
        if (!has_name(flag) || (field->choices && !choice))
            continue;
        if (rw_lowering_is_on(rw_lowering_take(lowering, flag, "")))
            append_text(lowering, rw_edit_member(&lowering->edit, parent, field),
                        choice ? choice->name
                               : rw_lowering_word(lowering, field->vocabulary, flag->key),
                        flag);
    }
}

static void lower_element(rw_lowering *lowering, const rw_field *field, rw_value *parent,
                          const rw_value *element, const char *path)
{
    bool is_map = field->shape == RW_SHAPE_MAP;
    if (is_map ? !has_name(element) : element->key != NULL)
        return;
    const rw_value *source = rw_lowering_take(lowering, element, path);
    const char *text =
        field->content == RW_CONTENT_RECORD ? NULL : translate(lowering, field, source);
    if (is_map && field->content == RW_CONTENT_NUMBER && rw_text_equal(text, "0"))
        return;

    const rw_edit *edit = &lowering->edit;
    rw_value *collection = rw_edit_member(edit, parent, field);
    rw_value *target =
        is_map ? rw_edit_keyed(edit, collection,
                               rw_lowering_word(lowering, field->vocabulary, element->key))
               : rw_edit_append(edit, collection);
    if (field->content == RW_CONTENT_RECORD)
        lower_record(lowering, field->record, target, source);
    else
        write_value(lowering, target, text ? text : "", source);
}

static void lower_collection(rw_lowering *lowering, const rw_field *field, rw_value *parent,
                             const rw_value *record)
{
    if (field->fallback || field->content == RW_CONTENT_TERM)
        rw_edit_member(&lowering->edit, parent, field);
    if (field->content == RW_CONTENT_TERM) {
        lower_filter(lowering, field, rw_edit_member(&lowering->edit, parent, field),
                     rw_lowering_take(lowering, record, field->source));
        return;
    }

    for (const char *path = field->source; path;) {
        const char *each = strstr(path, "[]");
        const char *next = strchr(path, '|');
        const char *end = each ? each : next;
        const rw_value *source = rw_lowering_find(
            lowering, record,
            end ? rw_arena_slice(lowering->arena, path, (size_t)(end - path)) : path);
        if (field->shape == RW_SHAPE_SET)
            lower_flags(lowering, field, parent, source);
        for (uint32_t i = 0; field->shape != RW_SHAPE_SET && i < rw_value_count(source); i++)
            lower_element(lowering, field, parent, source->items.items[i], each ? each + 2 : "");
        path = next ? next + 1 : NULL;
    }
}

static void lower_record(rw_lowering *lowering, const rw_type *type, rw_value *target,
                         const rw_value *source)
{
    if (type == &rw_offset_type) {
        lower_offset(lowering, target, source);
        return;
    }
    maximum latest = {"", ""};
    RW_EACH_FIELD (field, type) {
        if (field->shape == RW_SHAPE_ONE)
            lower_one(lowering, field, target, source, &latest);
        else if (field->source)
            lower_collection(lowering, field, target, source);
    }
}

void rw_lower_fields(rw_lowering *lowering)
{
    lower_record(lowering, lowering->to->type, lowering->root, lowering->from->value);
}

void rw_lower_role(rw_lowering *lowering, const char *field_name, const rw_value *source)
{
    const rw_field *field = rw_type_find_field(lowering->to->type, field_name);
    lower_record(lowering, field->record, rw_edit_member(&lowering->edit, lowering->root, field),
                 source);
}

const char *rw_lower_text(rw_lowering *lowering, const rw_field *field, const rw_value *source)
{
    if (field->content != RW_CONTENT_TERM) {
        const char *text = translate(lowering, field, source);
        return text ? text : "none";
    }
    rw_value *terms = rw_edit_member(&lowering->edit, rw_edit_copy(&lowering->edit, NULL), field);
    lower_filter(lowering, field, terms, source);
    const char *text = "";
    for (uint32_t i = 0; i < rw_value_count(terms); i++)
        text = rw_arena_format(lowering->arena, "%s%s%s", text, i > 0 ? ", " : "",
                               rw_value_text(rw_value_at(terms, i), ""));
    return text;
}
