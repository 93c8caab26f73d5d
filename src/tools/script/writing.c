/* A machine's values as JSON, and against what a test expects. */
#include "tools/script/stage.h"

#include "base/text.h"
#include "document/json.h"
#include "formats/scripttext/scripttext.h"
#include "script/machine/machine.h"

#include <inttypes.h>
#include <math.h>

#define TOLERANCE 1e-6

/* Containers share their items, so a few lines of script can make a value with billions. */
#define PART_LIMIT 1000000
#define BYTES_PER_PART 16

typedef struct writer {
    rw_script_stage *stage;
    rw_json_builder json;
    size_t part_count;
} writer;

/* Of an object or a class, as scripts see it. */
static const char *engine_name(rw_script_stage *stage, rw_script_value value)
{
    rw_script_value name = rw_object_name(&stage->machine->vm, value);
    const char *text =
        rw_arena_text(&stage->program->arena, rw_script_string(stage->machine, name));
    rw_script_release(stage->machine, rw_script_plain(stage->program, RW_SCRIPT_STRING), name);
    return text;
}

/* NULL for null. */
static const char *object_name(rw_script_stage *stage, rw_script_value object)
{
    if (!rw_script_class_of(stage->machine, object))
        return NULL;
    RW_EACH (const rw_stage_actor, actor, stage->actors) {
        if (actor->object == object)
            return actor->name;
    }
    return engine_name(stage, object);
}

/* For every type that JSON holds as a string or as null. */
static const char *text_of(rw_script_stage *stage, const rw_script_type *type,
                           rw_script_value value)
{
    switch (type->kind) {
    case RW_SCRIPT_OBJECT:
        return object_name(stage, value);
    case RW_SCRIPT_CLASS:
        return value ? engine_name(stage, value) : NULL;
    case RW_SCRIPT_DELEGATE:
    case RW_SCRIPT_DISPATCHER:
        return value ? "bound" : NULL;
    case RW_SCRIPT_UNKNOWN:
        return NULL;
    default: {
        const char *text = rw_script_string(stage->machine, value);
        return type->kind == RW_SCRIPT_NAME && !*text ? "None" : text;
    }
    }
}

static void add_value(writer *out, rw_json *parent, const char *key, const rw_script_type *type,
                      rw_script_value value);

static void add_items(writer *out, rw_json *list, const rw_script_type *type, rw_script_value value)
{
    const rw_script_machine *machine = out->stage->machine;
    size_t count = rw_script_item_count(machine, value);
    for (size_t i = 0; i < count && out->part_count <= PART_LIMIT; i++) {
        rw_json *holder = type->value ? rw_json_add_array(&out->json, list, NULL) : list;
        add_value(out, holder, NULL, type->item, rw_script_item(machine, value, i));
        if (type->value)
            add_value(out, holder, NULL, type->value, rw_script_item(machine, value, ++i));
    }
}

static void add_value(writer *out, rw_json *parent, const char *key, const rw_script_type *type,
                      rw_script_value value)
{
    rw_arena *arena = &out->stage->program->arena;
    rw_json_builder *json = &out->json;
    out->part_count++;
    if (type->kind == RW_SCRIPT_BOOL) {
        rw_json_add_bool(json, parent, key, value != 0);
    } else if (type->kind >= RW_SCRIPT_BYTE && type->kind <= RW_SCRIPT_INT64) {
        rw_json_add_digits(json, parent, key, rw_arena_format(arena, "%" PRId64, value));
    } else if (type->kind == RW_SCRIPT_FLOAT || type->kind == RW_SCRIPT_DOUBLE) {
        double real = rw_script_to_real(value);
        const char *text = rw_script_text_of_real(arena, real, type->kind == RW_SCRIPT_FLOAT);
        if (isfinite(real))
            rw_json_add_digits(json, parent, key, text);
        else
            rw_json_add_text(json, parent, key, text);
    } else if (type->item) {
        add_items(out, rw_json_add_array(json, parent, key), type, value);
    } else if (type->kind == RW_SCRIPT_STRUCT) {
        rw_json *record = rw_json_add_object(json, parent, key);
        rw_script_variables fields = rw_stage_fields(out->stage, type);
        for (uint32_t i = 0; i < fields.count; i++) {
            if (fields.items[i]->type)
                add_value(out, record, fields.items[i]->name, fields.items[i]->type,
                          rw_script_item(out->stage->machine, value, i));
        }
    } else {
        const char *text = text_of(out->stage, type, value);
        out->part_count += text ? strlen(text) / BYTES_PER_PART : 0;
        rw_json_add_text(json, parent, key, text);
    }
}

const char *rw_stage_write(rw_script_stage *stage, const rw_script_type *type,
                           rw_script_value value)
{
    writer out = {stage};
    add_value(&out, NULL, NULL, type, value);
    if (out.part_count > PART_LIMIT && !stage->has_failed)
        rw_stage_refuse(
            stage, RW_NOWHERE,
            "a value of the type %s is too large to be shown: it has more than %d parts",
            rw_script_type_text(&stage->program->arena, type), PART_LIMIT);
    const char *text = rw_json_finish_line(&out.json, &stage->program->arena);
    stage->program->arena.failed |= !text;
    return text ? text : "";
}

static bool fields_match(rw_script_stage *stage, const rw_script_type *type, rw_script_value value,
                         const rw_yaml_node *expected)
{
    bool matches = true;
    RW_EACH (const rw_yaml_item, item, expected->items) {
        uint32_t index = 0;
        matches &= rw_stage_field(stage, type, item->key, &index) &&
                   rw_stage_matches(stage, rw_stage_fields(stage, type).items[index]->type,
                                    rw_script_item(stage->machine, value, index), item->value);
    }
    return matches;
}

static bool items_match(rw_script_stage *stage, const rw_script_type *type, rw_script_value value,
                        const rw_yaml_node *expected)
{
    bool matches = rw_script_item_count(stage->machine, value) == expected->items.count;
    for (uint32_t i = 0; matches && i < expected->items.count; i++)
        matches = rw_stage_matches(stage, type->item, rw_script_item(stage->machine, value, i),
                                   expected->items.items[i].value);
    return matches;
}

static bool entries_match(rw_script_stage *stage, const rw_script_type *type, rw_script_value map,
                          const rw_yaml_node *expected)
{
    bool matches = rw_script_item_count(stage->machine, map) / 2 == expected->items.count;
    for (size_t i = 0; matches && i < expected->items.count; i++) {
        rw_script_value key = rw_script_item(stage->machine, map, 2 * i);
        rw_script_value value = rw_script_item(stage->machine, map, 2 * i + 1);
        rw_yaml_item entry;
        matches = rw_stage_entry(stage, &expected->items.items[i], &entry) &&
                  rw_stage_matches(stage, type->item, key, entry.key) &&
                  rw_stage_matches(stage, type->value, value, entry.value);
    }
    return matches;
}

bool rw_stage_matches(rw_script_stage *stage, const rw_script_type *type, rw_script_value value,
                      const rw_yaml_node *expected)
{
    if (type->kind == RW_SCRIPT_UNKNOWN) {
        rw_stage_refuse(stage, expected->span,
                        "this cannot be checked, since its type is not known");
        return false;
    }
    if (type->kind == RW_SCRIPT_STRUCT && expected->form == RW_YAML_MAPPING)
        return fields_match(stage, type, value, expected);
    if (type->value && expected->form != RW_YAML_SCALAR)
        return entries_match(stage, type, value, expected);
    if (type->item && expected->form == RW_YAML_SEQUENCE)
        return items_match(stage, type, value, expected);
    const char *name = type->kind == RW_SCRIPT_OBJECT ? object_name(stage, value) : NULL;
    if (name && rw_text_equal_folded(name, expected->text))
        return true;

    rw_script_value wanted = rw_stage_read(stage, type, expected);
    if (type->kind == RW_SCRIPT_FLOAT || type->kind == RW_SCRIPT_DOUBLE) {
        double goal = rw_script_to_real(wanted);
        if (fabs(rw_script_to_real(value) - goal) <= TOLERANCE * fmax(1, fabs(goal)) &&
            isfinite(goal))
            return true;
    }
    const char *first = rw_stage_write(stage, type, value);
    const char *second = rw_stage_write(stage, type, wanted);
    rw_script_release(stage->machine, type, wanted);
    return type->kind == RW_SCRIPT_NAME ? rw_text_equal_folded(first, second)
                                        : rw_text_equal(first, second);
}
