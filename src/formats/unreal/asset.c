#include "formats/unreal/asset.h"

#include "base/text.h"

static const struct {
    const char *spelling;
    rw_ue_kind kind;
} kinds[] = {
    {"BoolProperty", RW_UE_BOOL},
    {"ObjectProperty", RW_UE_OBJECT},
    {"IntProperty", RW_UE_INT},
    {"StructProperty", RW_UE_STRUCT},
    {"FloatProperty", RW_UE_FLOAT},
    {"DoubleProperty", RW_UE_DOUBLE},
    {"ArrayProperty", RW_UE_ARRAY},
    {"StrProperty", RW_UE_STRING},
    {"ByteProperty", RW_UE_BYTE},
    {"EnumProperty", RW_UE_ENUM},
    {"NameProperty", RW_UE_NAME},
    {"TextProperty", RW_UE_TEXT},
    {"ClassProperty", RW_UE_CLASS},
    {"InterfaceProperty", RW_UE_INTERFACE},
    {"DelegateProperty", RW_UE_DELEGATE},
    {"MulticastDelegateProperty", RW_UE_MULTICAST},
    {"MulticastInlineDelegateProperty", RW_UE_MULTICAST},
    {"MulticastSparseDelegateProperty", RW_UE_MULTICAST},
    {"MapProperty", RW_UE_MAP},
    {"SetProperty", RW_UE_SET},
    {"Int64Property", RW_UE_INT64},
    {"Int16Property", RW_UE_INT16},
    {"Int8Property", RW_UE_INT8},
    {"UInt16Property", RW_UE_UINT16},
    {"UInt32Property", RW_UE_UINT32},
    {"UInt64Property", RW_UE_UINT64},
    {"Utf8StrProperty", RW_UE_STRING},
    {"AnsiStrProperty", RW_UE_STRING},
    {"WeakObjectProperty", RW_UE_OBJECT},
    {"ObjectPtrProperty", RW_UE_OBJECT},
    {"ClassPtrProperty", RW_UE_CLASS},
    {"LazyObjectProperty", RW_UE_LAZY_OBJECT},
    {"SoftObjectProperty", RW_UE_SOFT_OBJECT},
    {"AssetObjectProperty", RW_UE_SOFT_OBJECT},
    {"SoftClassProperty", RW_UE_SOFT_CLASS},
    {"AssetClassProperty", RW_UE_SOFT_CLASS},
    {"FieldPathProperty", RW_UE_FIELD_PATH},
    {"OptionalProperty", RW_UE_OPTIONAL},
};

rw_ue_kind rw_ue_kind_named(const char *spelling)
{
    for (size_t i = 0; i < RW_COUNT_OF(kinds); i++) {
        if (rw_text_equal(kinds[i].spelling, spelling))
            return kinds[i].kind;
    }
    return RW_UE_UNKNOWN;
}

rw_ue_value rw_ue_delegate_value(bool is_bound)
{
    return is_bound ? (rw_ue_value){RW_UE_VALUE_UNREADABLE, .text = "it starts out bound"}
                    : (rw_ue_value){RW_UE_VALUE_ZERO};
}

rw_ue_value rw_ue_generated_text(void)
{
    return (rw_ue_value){RW_UE_VALUE_UNREADABLE, .text = "text that is generated is unsupported"};
}

rw_ue_asset *rw_ue_asset_create(rw_arena *arena, const char *path, uint32_t export_count)
{
    rw_ue_asset *asset = RW_NEW(arena, rw_ue_asset);
    rw_source *source = RW_NEW(arena, rw_source);
    rw_ue_export *exports = RW_NEW_ARRAY(arena, rw_ue_export, export_count);
    if (arena->failed)
        return NULL;
    *source = (rw_source){.path = rw_arena_text(arena, path), .text = ""};
    *asset = (rw_ue_asset){.source = source, .exports = {exports, export_count, export_count}};
    RW_EACH (rw_ue_export, each, asset->exports) {
        each->object = (rw_ue_object){.name = "", .class_name = ""};
        each->asset = asset;
    }
    return asset;
}

rw_ue_export *rw_ue_asset_export(const rw_ue_asset *asset, const rw_ue_object *object)
{
    size_t index = ((uintptr_t)object - (uintptr_t)asset->exports.items) / sizeof(rw_ue_export);
    return object && index < asset->exports.count ? &asset->exports.items[index] : NULL;
}

static bool is_function(const rw_ue_object *object)
{
    return rw_text_equal(object->class_name, "Function") ||
           rw_text_equal(object->class_name, "DelegateFunction");
}

static rw_ue_role role_by_class(const rw_ue_object *object)
{
    if (is_function(object) && object->outer)
        return RW_UE_ROLE_FUNCTION;
    if (rw_text_after(object->name, "Default__"))
        return RW_UE_ROLE_DEFAULT_OBJECT;
    if (rw_text_ends_with_folded(object->class_name, "GeneratedClass"))
        return RW_UE_ROLE_CLASS;
    if (rw_text_equal(object->class_name, "UserDefinedStruct"))
        return RW_UE_ROLE_STRUCT;
    if (rw_text_equal(object->class_name, "UserDefinedEnum"))
        return RW_UE_ROLE_ENUM;
    return RW_UE_ROLE_OTHER;
}

/* A game may add property types of its own, which only their names and their owners give away. */
static bool is_property(const rw_ue_asset *asset, const rw_ue_object *object)
{
    if (!object->outer || !rw_text_ends_with_folded(object->class_name, "Property"))
        return false;
    if (rw_ue_kind_named(object->class_name) != RW_UE_UNKNOWN)
        return true;
    const rw_ue_export *owner = rw_ue_asset_export(asset, object->outer);
    bool is_nested = rw_ue_kind_named(object->outer->class_name) != RW_UE_UNKNOWN;
    return owner && (owner->role != RW_UE_ROLE_OTHER || is_nested) &&
           owner->role != RW_UE_ROLE_DEFAULT_OBJECT;
}

bool rw_ue_asset_assign_roles(rw_ue_asset *asset)
{
    bool has_any = false;
    RW_EACH (rw_ue_export, each, asset->exports) {
        each->role = role_by_class(&each->object);
        has_any |= each->role != RW_UE_ROLE_OTHER;
    }
    RW_EACH (rw_ue_export, each, asset->exports) {
        rw_ue_export *owner = rw_ue_asset_export(asset, each->object.outer);
        if (each->role == RW_UE_ROLE_FUNCTION && owner && owner->role == RW_UE_ROLE_OTHER)
            owner->role = RW_UE_ROLE_CLASS;
    }
    RW_EACH (rw_ue_export, each, asset->exports) {
        if (each->role == RW_UE_ROLE_OTHER && is_property(asset, &each->object))
            each->role = RW_UE_ROLE_PROPERTY;
    }
    return has_any;
}

/* Before 4.18 only the first child is listed, and each leads to the next. */
static void claim_properties(rw_ue_export *owner, rw_arena *arena)
{
    RW_EACH (rw_ue_export *, first, owner->children) {
        for (rw_ue_export *child = *first; child && !child->is_claimed; child = child->next) {
            child->is_claimed = true;
            child->property.name = child->object.name;
            child->property.type = &child->type;
            if (child->role == RW_UE_ROLE_PROPERTY)
                RW_PUSH(arena, &owner->properties, child->property);
        }
    }
}

static void hand_over_defaults(rw_ue_asset *asset, const rw_ue_export *holder)
{
    RW_EACH (rw_ue_export, each, asset->exports) {
        if (each->role == RW_UE_ROLE_CLASS &&
            rw_text_equal(each->object.name, holder->object.class_name)) {
            each->defaults = holder->defaults;
            each->stored_defaults = holder->stored_defaults;
        }
    }
}

void rw_ue_asset_assemble(rw_ue_asset *asset, rw_arena *arena)
{
    RW_EACH (rw_ue_export, each, asset->exports) {
        rw_ue_export *owner = rw_ue_asset_export(asset, each->object.outer);
        claim_properties(each, arena);
        if (each->role == RW_UE_ROLE_FUNCTION && owner)
            RW_PUSH(arena, &owner->functions, each);
        else if (each->role == RW_UE_ROLE_DEFAULT_OBJECT)
            hand_over_defaults(asset, each);
    }
}

const rw_ue_property *rw_ue_property_named(const rw_ue_export *owner, const char *name)
{
    RW_EACH (const rw_ue_property, property, owner->properties) {
        if (rw_text_equal_folded(property->name, name))
            return property;
    }
    return NULL;
}

const rw_ue_object *rw_ue_object_named(rw_arena *arena, const char *name)
{
    rw_ue_object object = {.name = name, .class_name = "", .package = ""};
    return rw_arena_copy(arena, &object, 1, sizeof object);
}
