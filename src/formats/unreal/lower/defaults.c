/* The default values of members and fields. A package holds what differs from the parent class or
 * from the struct's own defaults, and a program holds whole values. */
#include "formats/unreal/lower/lowering.h"

#include "base/text.h"
#include "formats/scripttext/scripttext.h"
#include "formats/unreal/engine_types.h"
#include "formats/unreal/package/values.h"

#include <stdlib.h>

typedef struct conversion {
    rw_ue_lowering *work;
    bool is_for_host;    /* No source declares the member, so a host may know its enum. */
    const char *problem; /* The first reason why some part could not be had. */
} conversion;

static rw_expression *convert(conversion *job, const rw_ue_value *value, const rw_script_type *type,
                              const rw_expression *base);

static rw_expression *make(conversion *job, rw_expression_kind kind, const rw_script_type *type)
{
    rw_expression *made = rw_expression_new(job->work->program, kind, NULL);
    made->type = type;
    return made;
}

static rw_expression *give_up(conversion *job, const char *problem)
{
    job->problem = job->problem ? job->problem : problem;
    return make(job, RW_EXPRESSION_ZERO, NULL);
}

static rw_expression *convert_entry(conversion *job, const char *text, const rw_script_type *type)
{
    const char *separator = strstr(text, "::");
    RW_EACH (const rw_script_enum_entry, entry, type->entries) {
        if (rw_text_equal_folded(entry->name, separator ? separator + 2 : text))
            return rw_expression_integer(job->work->program, type, entry->value);
    }
    uint32_t number = 0;
    if (rw_text_to_index(text, &number) || rw_text_equal(text, "None"))
        return rw_expression_integer(job->work->program, type, number);
    if (job->is_for_host)
        return rw_expression_string(job->work->program,
                                    rw_script_plain(job->work->program, RW_SCRIPT_STRING),
                                    rw_ue_keep(job->work, text));
    return give_up(job,
                   rw_arena_format(job->work->index->arena, "the number of %s is not known", text));
}

/* FModel writes a map's keys as text, whatever they are. */
static rw_expression *convert_number(conversion *job, const rw_ue_value *value,
                                     const rw_script_type *type)
{
    rw_script_program *program = job->work->program;
    bool is_text = value->kind == RW_UE_VALUE_TEXT;
    if (value->kind > RW_UE_VALUE_TEXT)
        return give_up(job, "it is stored as something other than a number");
    if (type->kind == RW_SCRIPT_FLOAT || type->kind == RW_SCRIPT_DOUBLE) {
        double real = value->kind == RW_UE_VALUE_INTEGER ? (double)value->integer : value->real;
        real = is_text ? rw_script_text_to_real(job->work->index->arena, value->text) : real;
        return rw_expression_real(program, type,
                                  type->kind == RW_SCRIPT_FLOAT ? (float)real : real);
    }
    if (is_text && type->kind == RW_SCRIPT_BYTE)
        return convert_entry(job, value->text, type);
    int64_t integer = value->integer;
    if (is_text)
        integer = rw_text_equal_folded(value->text, "true") ? 1 : strtoll(value->text, NULL, 10);
    return rw_expression_integer(program, type,
                                 type->kind == RW_SCRIPT_BOOL ? integer != 0 : integer);
}

/* The first of the engine's structs whose fields the record names, all and in order; or NULL. */
static const rw_script_type *struct_shown_by(const rw_script_program *program,
                                             const rw_ue_value *record)
{
    RW_EACH (rw_script_type *const, type, program->types) {
        rw_script_variables fields = (*type)->fields;
        bool fits = (*type)->is_built_in && fields.count <= record->items.count;
        for (uint32_t i = 0; fits && i < fields.count; i++)
            fits = rw_text_equal(fields.items[i]->name, record->items.items[i].name);
        /* FModel adds a colour's Hex. */
        if (fits && (fields.count == record->items.count ||
                     rw_text_equal(record->items.items[fields.count].name, "Hex")))
            return *type;
    }
    return NULL;
}

/* For a member that no source declares. NULL if nothing tells. */
static const rw_script_type *type_shown_by(conversion *job, const rw_ue_value *value)
{
    static const rw_script_kind kinds[RW_UE_VALUE_UNREADABLE + 1] = {
        [RW_UE_VALUE_INTEGER] = RW_SCRIPT_INT,
        [RW_UE_VALUE_REAL] = RW_SCRIPT_DOUBLE,
        [RW_UE_VALUE_TEXT] = RW_SCRIPT_STRING,
        [RW_UE_VALUE_OBJECT] = RW_SCRIPT_OBJECT,
    };
    rw_script_program *program = job->work->program;
    if (value->type)
        return rw_ue_lower_type(job->work, job->work->asset, value->type);
    if (value->kind == RW_UE_VALUE_RECORD && !job->work->asset->package)
        return struct_shown_by(program, value);
    if (value->kind == RW_UE_VALUE_LIST && value->items.count > 0)
        return rw_script_type_of(program, RW_SCRIPT_ARRAY, type_shown_by(job, value->items.items),
                                 NULL);
    if (value->kind == RW_UE_VALUE_TEXT && strstr(value->text, "::"))
        return rw_script_plain(program, RW_SCRIPT_BYTE);
    return kinds[value->kind] ? rw_script_plain(program, kinds[value->kind]) : NULL;
}

static rw_expression **labelled(const rw_expression *record, const char *label)
{
    RW_EACH (rw_expression *, item, record->items) {
        if ((*item)->label && rw_text_equal_folded((*item)->label, label))
            return item;
    }
    return NULL;
}

static void set_field(conversion *job, rw_expression *record, const rw_ue_value *value)
{
    const rw_script_variable *field = rw_script_variable_find(record->type->fields, value->name);
    bool is_used = rw_folded_find(&job->work->mentioned, NULL, value->name) != NULL;
    if (!field && (record->type->is_declared || !is_used))
        return;
    const rw_script_type *type = field ? field->type : type_shown_by(job, value);
    rw_expression **present = labelled(record, value->name);
    const rw_expression *base = present ? *present : NULL;
    rw_expression *item = convert(job, value, type, base || !field ? base : field->initial);
    item->label = rw_ue_keep(job->work, value->name);
    if (present)
        *present = item;
    else
        rw_expression_add(job->work->program, record, item);
}

/* A GameplayTagContainer is stored as a list of its tags' names. */
static rw_expression *convert_tags(conversion *job, const rw_ue_value *names, rw_expression *record)
{
    rw_ue_lowering *work = job->work;
    const rw_script_type *tag_type = rw_ue_lower_named(
        work, NULL, RW_UE_STRUCT, &(rw_ue_object){"GameplayTag", "", NULL, "/Script/GameplayTags"});
    rw_expression *tags = make(job, RW_EXPRESSION_CONTAINER,
                               rw_script_type_of(work->program, RW_SCRIPT_ARRAY, tag_type, NULL));
    tags->label = "GameplayTags";
    RW_EACH (const rw_ue_value, each, names->items) {
        rw_ue_value name = *each;
        name.name = "TagName";
        rw_expression *tag = make(job, RW_EXPRESSION_STRUCT, tag_type);
        set_field(job, tag, &name);
        rw_expression_add(work->program, tags, tag);
    }
    record->items.count = 0;
    if (names->items.count > 0)
        rw_expression_add(work->program, record, tags);
    return record;
}

static rw_expression *convert_struct(conversion *job, const rw_ue_value *value,
                                     const rw_script_type *type, const rw_expression *base)
{
    bool has_base = base && base->kind == RW_EXPRESSION_STRUCT && value->kind != RW_UE_VALUE_ZERO &&
                    (base->items.count == 0 || base->items.items[0]->label);
    rw_expression *record = has_base ? rw_expression_copy(job->work->program, base)
                                     : make(job, RW_EXPRESSION_STRUCT, type);
    if (value->kind == RW_UE_VALUE_LIST && rw_ue_engine_storage(type->name) == RW_UE_STORED_AS_TAGS)
        return convert_tags(job, value, record);
    if (value->kind == RW_UE_VALUE_ZERO) {
        RW_EACH (rw_script_variable *const, field, type->fields) {
            if ((*field)->initial)
                set_field(job, record, &(rw_ue_value){.name = (*field)->name});
        }
    } else if (value->kind != RW_UE_VALUE_RECORD) {
        return give_up(job, "the dump does not give its fields");
    }
    RW_EACH (const rw_ue_value, item, value->items) {
        if (item->name)
            set_field(job, record, item);
        else
            give_up(job, item->text);
    }
    return record;
}

static bool are_equal(const rw_expression *first, const rw_expression *second)
{
    if (first->kind != second->kind || first->integer != second->integer ||
        first->real != second->real || first->items.count != second->items.count ||
        (first->name && !rw_text_equal_folded(first->name, second->name)))
        return false;
    for (uint32_t i = 0; i < first->items.count; i++) {
        if (!are_equal(first->items.items[i], second->items.items[i]))
            return false;
    }
    return true;
}

/* Keeps the parent's keys but for those removed. Adding one again then overwrites its value. */
static void inherit_items(conversion *job, rw_expression *list, const rw_ue_value *value,
                          const rw_expression *base)
{
    uint32_t stride = list->type->value ? 2 : 1;
    for (uint32_t i = 0; i + stride <= base->items.count; i += stride) {
        bool is_kept = true;
        RW_EACH (const rw_ue_value, removed, value->removed)
            is_kept &=
                !are_equal(convert(job, removed, list->type->item, NULL), base->items.items[i]);
        for (uint32_t part = 0; is_kept && part < stride; part++)
            rw_expression_add(job->work->program, list,
                              rw_expression_copy(job->work->program, base->items.items[i + part]));
    }
}

static rw_expression *convert_container(conversion *job, const rw_ue_value *value,
                                        const rw_script_type *type, const rw_expression *base)
{
    rw_script_program *program = job->work->program;
    rw_expression *list = make(job, RW_EXPRESSION_CONTAINER, type);
    if (value->kind != RW_UE_VALUE_LIST && value->kind != RW_UE_VALUE_ZERO)
        return give_up(job, "it is stored as something other than a container");
    if (base && type->kind != RW_SCRIPT_ARRAY && value->kind == RW_UE_VALUE_LIST &&
        !value->is_whole)
        inherit_items(job, list, value, base);
    RW_EACH (const rw_ue_value, item, value->items) {
        if (type->value && item->items.count != 2)
            return give_up(job, "its items are not pairs");
        const rw_ue_value *first = type->value ? item->items.items : item;
        rw_expression_add(program, list, convert(job, first, type->item, NULL));
        if (type->value)
            rw_expression_add(program, list, convert(job, first + 1, type->value, NULL));
    }
    return list;
}

static rw_expression *convert_by_kind(conversion *job, const rw_ue_value *value,
                                      const rw_script_type *type, const rw_expression *base)
{
    if (type->kind >= RW_SCRIPT_BOOL && type->kind <= RW_SCRIPT_DOUBLE)
        return convert_number(job, value, type);
    if (type->kind == RW_SCRIPT_STRUCT)
        return convert_struct(job, value, type, base);
    if (type->item)
        return convert_container(job, value, type, base);
    bool is_text = type->kind >= RW_SCRIPT_STRING && type->kind <= RW_SCRIPT_TEXT;
    if (is_text && value->kind == RW_UE_VALUE_TEXT) {
        bool is_none = type->kind == RW_SCRIPT_NAME && rw_text_equal(value->text, "None");
        return rw_expression_string(job->work->program, type,
                                    is_none ? "" : rw_ue_keep(job->work, value->text));
    }
    if (!is_text && value->kind == RW_UE_VALUE_OBJECT)
        return rw_ue_lower_object(job->work, value->object);
    bool is_empty = value->kind == RW_UE_VALUE_ZERO ||
                    (value->kind >= RW_UE_VALUE_LIST && (is_text || value->items.count == 0));
    return is_empty ? make(job, RW_EXPRESSION_ZERO, NULL)
                    : give_up(job, "it is stored as another type than it has");
}

static rw_expression *convert(conversion *job, const rw_ue_value *value, const rw_script_type *type,
                              const rw_expression *base)
{
    if (value->kind == RW_UE_VALUE_UNREADABLE)
        return give_up(job, value->text);
    if (!type && value->kind == RW_UE_VALUE_ZERO)
        return make(job, RW_EXPRESSION_ZERO, NULL);
    if (!type || job->work->depth == RW_UE_DEPTH_LIMIT)
        return give_up(job, "its type is not known");
    job->work->depth++;
    rw_expression *converted = convert_by_kind(job, value, type, base);
    job->work->depth--;
    return converted;
}

/* Only if any code uses a member of its name. The owner's name is then kept under `scope`. */
static void report_problem(const conversion *job, const void *scope, const char *owner,
                           const char *member)
{
    rw_ue_lowering *work = job->work;
    if (!job->problem || !rw_folded_find(&work->mentioned, NULL, member))
        return;
    work->program->has_unread_defaults = true;
    rw_script_remember(work->program, scope, member, (void *)owner);
    RW_WARNING(work->diagnostics, (rw_span){work->asset->source}, "unread-default",
               "the default of %s.%s cannot be read, and starts at zero: %s", owner, member,
               job->problem);
    rw_hint(work->diagnostics, "add the game's .usmap, or the packages that this one refers to");
}

static bool is_zero(const rw_expression *value)
{
    return value->kind == RW_EXPRESSION_ZERO ||
           (value->kind <= RW_EXPRESSION_STRING && !value->integer &&
            !rw_script_from_real(value->real) && (!value->name || !*value->name)) ||
           ((value->kind == RW_EXPRESSION_CONTAINER || value->kind == RW_EXPRESSION_STRUCT) &&
            value->items.count == 0);
}

void rw_ue_lower_struct_defaults(rw_ue_lowering *work, rw_ue_export *definition)
{
    if (!definition || !definition->asset || rw_table_find(&work->met, definition, "") ||
        !rw_table_put(&work->met, work->index->arena, definition, "", definition))
        return;
    RW_EACH (const rw_ue_property, property, definition->properties) {
        if (property->type && property->type->kind == RW_UE_STRUCT)
            rw_ue_lower_struct_defaults(
                work, rw_ue_index_find(work->index, definition->asset, property->type->target));
    }
    work->asset = definition->asset;
    const rw_script_type *type =
        rw_ue_lower_named(work, work->asset, RW_UE_STRUCT, &definition->object);
    rw_ue_read_defaults(work->index, definition);
    RW_EACH (const rw_ue_value, value, definition->defaults.items) {
        rw_script_variable *field =
            value->name ? rw_script_variable_find(type->fields, value->name) : NULL;
        conversion job = {work};
        rw_expression *initial = field ? convert(&job, value, field->type, NULL) : NULL;
        if (initial && !is_zero(initial) && !type->is_built_in)
            field->initial = initial;
        report_problem(&job, &work->program->types, type->name, value->name);
    }
}

/* The member, and in *value what the class inherits for it. */
static rw_script_variable *find_member(const rw_script_class *owner, const char *name,
                                       const rw_expression **value)
{
    *value = NULL;
    for (; owner; owner = owner->parent) {
        RW_EACH (const rw_script_default, given, owner->defaults) {
            if (!*value && rw_text_equal_folded(given->name, name))
                *value = given->value;
        }
        rw_script_variable *member = rw_script_variable_find(owner->members, name);
        if (member) {
            *value = *value ? *value : member->initial;
            return member;
        }
    }
    return NULL;
}

/* A member that no source declares and no code uses may still be one that a host declares. */
static bool may_matter(const rw_ue_lowering *work, const rw_ue_value *value)
{
    static const char *const engine_members[] = {"UberGraphFrame", "bHasScriptImplementedTick",
                                                 "bHasScriptImplementedPaint"};
    for (size_t i = 0; i < RW_COUNT_OF(engine_members); i++) {
        if (rw_text_equal(value->name, engine_members[i]))
            return false;
    }
    return rw_folded_find(&work->mentioned, NULL, value->name) ||
           (value->kind != RW_UE_VALUE_RECORD && value->kind != RW_UE_VALUE_OBJECT);
}

/* Stands for the members of the first ancestor that nothing describes, and all beyond it. */
static const char unread_rest[] = "";

void rw_ue_lower_class_defaults(rw_ue_lowering *work, rw_ue_export *definition,
                                rw_script_class *lowered)
{
    rw_ue_read_defaults(work->index, definition);
    RW_EACH (const rw_ue_value, value, definition->defaults.items) {
        const rw_expression *inherited = NULL;
        rw_script_variable *member =
            value->name ? find_member(lowered, value->name, &inherited) : NULL;
        if (!value->name) {
            work->program->has_unread_defaults = true;
            rw_script_remember(work->program, &lowered->defaults, unread_rest, lowered);
        }
        if (!value->name || (!member && !may_matter(work, value)))
            continue;
        conversion job = {work, .is_for_host = !member};
        const rw_ue_property *mapped = rw_ue_index_property(work->index, definition, value->name);
        const rw_script_type *type = member ? member->type : NULL;
        if (!type)
            type = mapped ? rw_ue_lower_type(work, NULL, mapped->type) : type_shown_by(&job, value);
        rw_expression *initial = convert(&job, value, type, inherited);
        report_problem(&job, &lowered->defaults, lowered->name, value->name);
        if (member && member == rw_script_variable_find(lowered->members, value->name))
            member->initial = is_zero(initial) ? NULL : initial;
        else if (member || (!job.problem && initial->kind != RW_EXPRESSION_ZERO))
            RW_PUSH(&work->program->arena, &lowered->defaults,
                    ((rw_script_default){rw_ue_keep(work, value->name), initial}));
    }
}

bool rw_ue_has_unread_default(const rw_script_class *owner, const rw_expression *member)
{
    const rw_script_class *declarer =
        owner && member->owner ? rw_script_find_class(owner->program, member->owner) : NULL;
    bool is_native = !declarer || !declarer->is_imported;
    bool has_unread_rest = false;
    for (; owner; owner = owner->parent) {
        if (rw_script_lookup(owner->program, &owner->defaults, member->name))
            return true;
        has_unread_rest |= rw_script_lookup(owner->program, &owner->defaults, unread_rest) != NULL;
    }
    return has_unread_rest && is_native;
}

const char *rw_ue_struct_with_unread_default(const rw_script_program *program, const char *field)
{
    return rw_script_lookup(program, &program->types, field);
}
