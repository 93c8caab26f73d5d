/* Names, types and ancestry. */
#include "formats/unreal/lower/lowering.h"

#include "base/text.h"
#include "formats/unreal/engine_types.h"

const char *rw_ue_keep(rw_ue_lowering *work, const char *text)
{
    return text ? rw_arena_text(&work->program->arena, text) : NULL;
}

const char *rw_ue_name_of(rw_ue_lowering *work, const rw_ue_asset *user, const rw_ue_object *object)
{
    if (!object)
        return NULL;
    const rw_ue_export *definition =
        work->renamed.count > 0 ? rw_ue_index_find(work->index, user, object) : NULL;
    const char *name = definition ? rw_table_find(&work->renamed, definition, "") : NULL;
    return rw_ue_keep(work, name ? name : object->name);
}

void rw_ue_set_parent(rw_script_class *child, rw_script_class *parent)
{
    const rw_script_class *ancestor = parent;
    while (ancestor && ancestor != child)
        ancestor = ancestor->parent;
    if (!ancestor)
        child->parent = parent;
}

rw_script_class *rw_ue_lower_class(rw_ue_lowering *work, const rw_ue_asset *user,
                                   const rw_ue_object *object)
{
    if (!object)
        return NULL;
    rw_script_class *lowered =
        rw_script_class_named(work->program, rw_ue_name_of(work, user, object));
    if (!lowered || lowered->parent || work->depth == RW_UE_DEPTH_LIMIT)
        return lowered;

    const rw_ue_export *definition = rw_ue_index_find(work->index, user, object);
    const rw_ue_object *parent = definition ? definition->parent : NULL;
    rw_ue_object known = {rw_ue_engine_parent(object->name), "", NULL, "/Script/Engine"};
    if (!parent && known.name)
        parent = &known;
    work->depth++;
    rw_script_class *above = rw_ue_lower_class(work, definition ? definition->asset : NULL, parent);
    work->depth--;
    rw_ue_set_parent(lowered, above);
    return lowered;
}

/* A struct's own members come before those that it inherits, as in its constants. */
static void declare_fields(rw_ue_lowering *work, rw_script_type *type, const rw_ue_export *owner)
{
    for (int level = 0; owner && level < RW_UE_DEPTH_LIMIT; level++) {
        RW_EACH (const rw_ue_property, property, owner->properties) {
            if (*property->name && !rw_script_variable_find(type->fields, property->name))
                rw_script_variable_add(work->program, &type->fields, property->name,
                                       rw_ue_lower_type(work, owner->asset, property->type));
        }
        owner = rw_ue_index_parent(work->index, owner);
    }
}

static void declare_entries(rw_ue_lowering *work, rw_script_type *type, const rw_ue_export *owner)
{
    RW_EACH (const rw_ue_entry, entry, owner->entries) {
        const char *separator = strstr(entry->name, "::");
        const char *name = separator ? separator + 2 : entry->name;
        bool is_needed = !rw_text_ends_with_folded(name, "_MAX") ||
                         entry + 1 != owner->entries.items + owner->entries.count;
        RW_EACH (const rw_script_enum_entry, earlier, type->entries)
            is_needed &= !rw_text_equal_folded(earlier->name, name);
        rw_script_enum_entry lowered = {rw_ue_keep(work, name), entry->value};
        if (is_needed)
            RW_PUSH(&work->program->arena, &type->entries, lowered);
    }
}

static const rw_script_type *lower_named(rw_ue_lowering *work, const rw_ue_asset *user,
                                         rw_script_kind kind, const rw_ue_object *object)
{
    const char *name = rw_ue_plain_struct(rw_ue_name_of(work, user, object));
    rw_script_type *type = rw_script_type_named(work->program, kind, name);
    const rw_ue_export *definition = rw_ue_index_find(work->index, user, object);
    if (!type || type->is_declared || !definition)
        return type;
    type->is_declared = true;
    if (kind == RW_SCRIPT_STRUCT)
        declare_fields(work, type, definition);
    else
        declare_entries(work, type, definition);
    return type;
}

/* Unreal has no containers of containers, and a damaged one may even hold itself. */
static const rw_script_type *lower_item(rw_ue_lowering *work, const rw_ue_asset *user,
                                        const rw_ue_type *type)
{
    return rw_ue_lower_type(work, user, type && type->kind < RW_UE_ARRAY ? type : NULL);
}

static const rw_script_type *lower_type(rw_ue_lowering *work, const rw_ue_asset *user,
                                        const rw_ue_type *type)
{
    static const rw_script_kind kinds[] = {
        [RW_UE_BOOL] = RW_SCRIPT_BOOL,
        [RW_UE_BYTE] = RW_SCRIPT_BYTE,
        [RW_UE_INT8] = RW_SCRIPT_INT,
        [RW_UE_INT16] = RW_SCRIPT_INT,
        [RW_UE_UINT16] = RW_SCRIPT_INT,
        [RW_UE_INT] = RW_SCRIPT_INT,
        [RW_UE_UINT32] = RW_SCRIPT_INT64,
        [RW_UE_INT64] = RW_SCRIPT_INT64,
        [RW_UE_UINT64] = RW_SCRIPT_INT64,
        [RW_UE_FLOAT] = RW_SCRIPT_FLOAT,
        [RW_UE_DOUBLE] = RW_SCRIPT_DOUBLE,
        [RW_UE_REAL] = RW_SCRIPT_DOUBLE,
        [RW_UE_ENUM] = RW_SCRIPT_BYTE,
        [RW_UE_NAME] = RW_SCRIPT_NAME,
        [RW_UE_STRING] = RW_SCRIPT_STRING,
        [RW_UE_TEXT] = RW_SCRIPT_TEXT,
        [RW_UE_OBJECT] = RW_SCRIPT_OBJECT,
        [RW_UE_LAZY_OBJECT] = RW_SCRIPT_OBJECT,
        [RW_UE_CLASS] = RW_SCRIPT_CLASS,
        [RW_UE_INTERFACE] = RW_SCRIPT_OBJECT,
        [RW_UE_SOFT_OBJECT] = RW_SCRIPT_STRING,
        [RW_UE_SOFT_CLASS] = RW_SCRIPT_STRING,
        [RW_UE_FIELD_PATH] = RW_SCRIPT_STRING,
        [RW_UE_DELEGATE] = RW_SCRIPT_DELEGATE,
        [RW_UE_MULTICAST] = RW_SCRIPT_DISPATCHER,
        [RW_UE_STRUCT] = RW_SCRIPT_STRUCT,
        [RW_UE_ARRAY] = RW_SCRIPT_ARRAY,
        [RW_UE_SET] = RW_SCRIPT_SET,
        [RW_UE_MAP] = RW_SCRIPT_MAP,
        [RW_UE_OPTIONAL] = RW_SCRIPT_UNKNOWN,
    };
    rw_script_program *program = work->program;
    rw_script_kind kind = kinds[type->kind];
    const rw_ue_object *target = type->target;
    switch (kind) {
    case RW_SCRIPT_ARRAY:
    case RW_SCRIPT_SET:
    case RW_SCRIPT_MAP: {
        const rw_script_type *item = lower_item(work, user, type->inner);
        return rw_script_type_of(program, kind, item,
                                 type->value ? lower_item(work, user, type->value) : NULL);
    }
    case RW_SCRIPT_OBJECT:
    case RW_SCRIPT_CLASS: {
        bool is_any = !target || rw_text_equal(target->name, "Object");
        const rw_script_class *named = is_any ? NULL : rw_ue_lower_class(work, user, target);
        return named ? rw_script_type_named(program, kind, named->name)
                     : rw_script_plain(program, kind);
    }
    case RW_SCRIPT_BYTE:
        return target ? lower_named(work, user, kind, target) : rw_script_plain(program, kind);
    case RW_SCRIPT_STRUCT:
        if (target && rw_ue_engine_storage(target->name) == RW_UE_STORED_AS_PATH)
            return rw_script_plain(program, RW_SCRIPT_STRING);
        return target ? lower_named(work, user, kind, target) : NULL;
    case RW_SCRIPT_UNKNOWN:
        return NULL;
    default:
        return rw_script_plain(program, kind);
    }
}

const rw_script_type *rw_ue_lower_type(rw_ue_lowering *work, const rw_ue_asset *user,
                                       const rw_ue_type *type)
{
    const rw_script_type *lowered = NULL;
    if (type && work->depth < RW_UE_DEPTH_LIMIT) {
        work->depth++;
        lowered = lower_type(work, user, type);
        work->depth--;
    }
    /* Code can only copy a value of a type that it knows nothing about, as it would a struct. */
    if (!lowered)
        lowered = rw_script_type_named(work->program, RW_SCRIPT_STRUCT, "Opaque");
    return lowered ? lowered : rw_script_plain(work->program, RW_SCRIPT_UNKNOWN);
}

const rw_script_type *rw_ue_lower_named(rw_ue_lowering *work, const rw_ue_asset *user,
                                        rw_ue_kind kind, const rw_ue_object *object)
{
    return rw_ue_lower_type(work, user, &(rw_ue_type){kind, "", object});
}
