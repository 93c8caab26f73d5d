/* From values as people write them to a machine's. The type that is wanted decides the meaning. */
#include "tools/script/stage.h"

#include "base/text.h"
#include "document/json_nodes.h"
#include "formats/scripttext/scripttext.h"
#include "platform/files.h"
#include "script/image.h"
#include "tools/script/names.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

enum {
    FIELD_GUID_DIGITS = 32,
};

void rw_stage_refuse(rw_script_stage *stage, rw_span span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = rw_arena_vformat(&stage->program->arena, format, arguments);
    va_end(arguments);
    RW_ERROR(stage->diagnostics, span, "script-value", "%s", message);
    stage->has_failed = true;
}

const rw_yaml_node *rw_stage_read_json(rw_script_stage *stage, const char *label, const char *text)
{
    if (!text)
        return NULL;
    rw_arena *arena = &stage->program->arena;
    const rw_source *source = *text == '@' ? rw_file_read(arena, text + 1, stage->diagnostics)
                                           : rw_span_of_argument(arena, label, text).source;
    const rw_yaml_node *node =
        source ? rw_json_read_nodes(source, arena, stage->diagnostics) : NULL;
    stage->has_failed |= !node;
    return node;
}

static rw_script_value refuse(rw_script_stage *stage, const rw_script_type *type,
                              const rw_yaml_node *node)
{
    rw_arena *arena = &stage->program->arena;
    const char *found = node->form == RW_YAML_SEQUENCE ? "a list"
                        : node->form == RW_YAML_MAPPING
                            ? "a mapping"
                            : rw_arena_format(arena, "'%s'", node->text);
    rw_stage_refuse(stage, node->span, "%s is no value of the type %s", found,
                    rw_script_type_text(arena, type));
    return 0;
}

static bool is_null(const rw_yaml_node *node)
{
    return node->form == RW_YAML_SCALAR &&
           (!*node->text || rw_text_equal(node->text, "null") || rw_text_equal(node->text, "~"));
}

bool rw_stage_read_real(rw_script_stage *stage, const rw_yaml_node *node, double *real)
{
    const char *digits = node->text + (*node->text == '-' || *node->text == '+');
    const char *rest = digits + strspn(digits, "0123456789");
    rest += *rest == '.' ? 1 + strspn(rest + 1, "0123456789") : 0;
    bool is_number = strcspn(digits, "0123456789") < (size_t)(rest - digits);
    if (rw_to_lower(*rest) == 'e' && rw_is_digit(rest[1 + (rest[1] == '-' || rest[1] == '+')]))
        rest += 2 + strspn(rest + 2, "0123456789");
    if (is_number && !*rest)
        *real = rw_script_text_to_real(&stage->program->arena, digits);
    else if (rw_text_equal_folded(digits, "nan") || rw_text_equal_folded(digits, "infinity"))
        *real = rw_to_lower(*digits) == 'n' ? (double)NAN : (double)INFINITY;
    else
        return false;
    *real = *node->text == '-' ? -*real : *real;
    return true;
}

static rw_script_value read_integer(rw_script_stage *stage, const rw_script_type *type,
                                    const rw_yaml_node *node)
{
    const rw_script_type *named = type->kind == RW_SCRIPT_BYTE && type->name
                                      ? rw_script_type_find(stage->program, type->kind, type->name)
                                      : NULL;
    rw_nearest nearest = {.wanted = node->text};
    for (uint32_t i = 0; named && i < named->entries.count; i++) {
        if (rw_text_equal_folded(named->entries.items[i].name, node->text))
            return named->entries.items[i].value;
        rw_nearest_offer(&nearest, named->entries.items[i].name);
    }
    char *end;
    errno = 0;
    int64_t number = strtoll(node->text, &end, 10);
    bool fits =
        type->kind == RW_SCRIPT_INT64 ||
        (type->kind == RW_SCRIPT_INT ? number == (int32_t)number : number == (uint8_t)number);
    if (end != node->text && !*end && !errno && fits)
        return number;
    refuse(stage, type, node);
    rw_hint_nearest(stage->diagnostics, &nearest);
    return 0;
}

/* One that was made by name, or a new one: {class: Name, member: value, ...}. */
static rw_script_value read_object(rw_script_stage *stage, const rw_script_type *type,
                                   const rw_yaml_node *node)
{
    const rw_yaml_node *named = node->form == RW_YAML_MAPPING ? rw_yaml_find(node, "class") : NULL;
    if (node->form == RW_YAML_MAPPING && (named || type->name)) {
        const rw_script_class *of_class = rw_script_class_called(
            stage->program, named ? named->text : type->name, node->span, stage->diagnostics);
        stage->has_failed |= !of_class;
        rw_script_value object = of_class ? rw_stage_make(stage, NULL, of_class, NULL) : 0;
        RW_EACH (const rw_yaml_item, item, node->items) {
            if (object && item->value != named)
                rw_stage_set(stage, object, item->key->text, item->key->span, item->value);
        }
        return object;
    }
    rw_nearest nearest = {.wanted = node->text};
    RW_EACH (const rw_stage_actor, actor, stage->actors) {
        if (rw_text_equal_folded(actor->name, node->text))
            return actor->object;
        rw_nearest_offer(&nearest, actor->name);
    }
    refuse(stage, type, node);
    if (!rw_hint_nearest(stage->diagnostics, &nearest))
        rw_hint(stage->diagnostics, "an object is null, the name of one that was made, or "
                                    "{\"class\": NAME} with any members");
    return 0;
}

rw_script_variables rw_stage_fields(const rw_script_stage *stage, const rw_script_type *type)
{
    const rw_script_type *declared =
        rw_script_type_find(stage->program, RW_SCRIPT_STRUCT, type->name ? type->name : "");
    return declared ? declared->fields : type->fields;
}

/* The editor shows "Rank" for the field Rank_5_62732D3047C2AC8D7BF94CA0CA44A418. */
static bool is_shown_as(const char *field, const char *name)
{
    const char *rest = rw_text_after_folded(field, name);
    if (!rest || *rest != '_')
        return rest && !*rest;
    rest += 1 + strspn(rest + 1, "0123456789");
    return *rest == '_' && strlen(rest + 1) == FIELD_GUID_DIGITS;
}

bool rw_stage_field(rw_script_stage *stage, const rw_script_type *type, const rw_yaml_node *name,
                    uint32_t *index)
{
    rw_script_variables fields = rw_stage_fields(stage, type);
    rw_nearest nearest = {.wanted = name->text};
    for (*index = 0; *index < fields.count; ++*index) {
        if (is_shown_as(fields.items[*index]->name, name->text) && fields.items[*index]->type)
            return true;
        rw_nearest_offer(&nearest, fields.items[*index]->name);
    }
    rw_stage_refuse(stage, name->span, "%s has no field '%s'", type->name, name->text);
    rw_hint_nearest(stage->diagnostics, &nearest);
    return false;
}

static rw_script_value read_struct(rw_script_stage *stage, const rw_script_type *type,
                                   const rw_yaml_node *node)
{
    rw_script_variables fields = rw_stage_fields(stage, type);
    rw_script_value *items =
        RW_NEW_ARRAY(&stage->program->arena, rw_script_value, fields.count + 1);
    rw_script_value defaults = rw_script_new(stage->machine, type, NULL, 0);
    if (!items || !node)
        return defaults;
    for (uint32_t i = 0; i < fields.count; i++) {
        items[i] = rw_script_item(stage->machine, defaults, i);
        if (fields.items[i]->type)
            rw_script_retain(stage->machine, fields.items[i]->type, items[i]);
    }
    rw_script_release(stage->machine, type, defaults);
    RW_EACH (const rw_yaml_item, item, node->items) {
        uint32_t index = 0;
        if (!rw_stage_field(stage, type, item->key, &index) || !fields.items[index]->type)
            continue;
        rw_script_release(stage->machine, fields.items[index]->type, items[index]);
        items[index] = rw_stage_read(stage, fields.items[index]->type, item->value);
    }
    return rw_script_new(stage->machine, type, items, fields.count);
}

bool rw_stage_entry(rw_script_stage *stage, const rw_yaml_item *item, rw_yaml_item *entry)
{
    const rw_yaml_node *pair = item->value;
    if (item->key) {
        *entry = *item;
        return true;
    }
    if (pair->form != RW_YAML_SEQUENCE || pair->items.count != 2) {
        rw_stage_refuse(stage, pair->span, "a map's items are [key, value]");
        return false;
    }
    *entry = (rw_yaml_item){pair->items.items[0].value, pair->items.items[1].value};
    return true;
}

static rw_script_value read_container(rw_script_stage *stage, const rw_script_type *type,
                                      const rw_yaml_node *node)
{
    rw_arena *arena = &stage->program->arena;
    RW_VECTOR(rw_script_value) items = {0};
    RW_EACH (const rw_yaml_item, item, node->items) {
        rw_yaml_item entry;
        if (!type->value) {
            RW_PUSH(arena, &items, rw_stage_read(stage, type->item, item->value));
        } else if (rw_stage_entry(stage, item, &entry)) {
            RW_PUSH(arena, &items, rw_stage_read(stage, type->item, entry.key));
            RW_PUSH(arena, &items, rw_stage_read(stage, type->value, entry.value));
        } else {
            return 0;
        }
    }
    return arena->failed ? 0 : rw_script_new(stage->machine, type, items.items, items.count);
}

static rw_script_value read_scalar(rw_script_stage *stage, const rw_script_type *type,
                                   const rw_yaml_node *node)
{
    double real = 0;
    const rw_script_class *named = NULL;
    switch (type->kind) {
    case RW_SCRIPT_BOOL:
        if (rw_text_equal_folded(node->text, "true") || rw_text_equal_folded(node->text, "false"))
            return rw_to_lower(*node->text) == 't';
        return refuse(stage, type, node);
    case RW_SCRIPT_BYTE:
    case RW_SCRIPT_INT:
    case RW_SCRIPT_INT64:
        return read_integer(stage, type, node);
    case RW_SCRIPT_FLOAT:
    case RW_SCRIPT_DOUBLE:
        if (!rw_stage_read_real(stage, node, &real))
            return refuse(stage, type, node);
        return rw_script_from_real(type->kind == RW_SCRIPT_FLOAT ? (float)real : real);
    case RW_SCRIPT_CLASS:
        named = rw_script_class_called(stage->program, node->text, node->span, stage->diagnostics);
        stage->has_failed |= !named;
        return named ? named->index | RW_CLASS_BIT : 0;
    default:
        return refuse(stage, type, node);
    }
}

rw_script_value rw_stage_read(rw_script_stage *stage, const rw_script_type *type,
                              const rw_yaml_node *node)
{
    bool is_text = type->kind >= RW_SCRIPT_STRING && type->kind <= RW_SCRIPT_TEXT;
    if (node && is_text && node->form == RW_YAML_SCALAR) {
        bool is_none = type->kind == RW_SCRIPT_NAME && rw_text_equal_folded(node->text, "None");
        return rw_script_new_string(stage->machine, is_none ? "" : node->text);
    }
    /* Nothing can use a value whose type nothing tells. */
    if (!node || is_null(node) || type->kind == RW_SCRIPT_UNKNOWN)
        return type->kind == RW_SCRIPT_STRUCT ? read_struct(stage, type, NULL) : 0;
    if (type->kind == RW_SCRIPT_OBJECT)
        return read_object(stage, type, node);
    if (node->form == RW_YAML_SCALAR)
        return read_scalar(stage, type, node);
    if (type->kind == RW_SCRIPT_STRUCT && node->form == RW_YAML_MAPPING)
        return read_struct(stage, type, node);
    if (type->item && (type->value || node->form == RW_YAML_SEQUENCE))
        return read_container(stage, type, node);
    return refuse(stage, type, node);
}
