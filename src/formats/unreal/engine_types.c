#include "formats/unreal/engine_types.h"

#include "base/text.h"

/* Members are "Type Name": a kind as packages spell it less "Property", "Real", or a struct. */
static const struct {
    const char *name;
    rw_ue_storage storage;
    const char *members;
} structs[] = {
    {"Vector", RW_UE_STORED_PACKED, "Real X, Real Y, Real Z"},
    {"Vector2D", RW_UE_STORED_PACKED, "Real X, Real Y"},
    {"Vector4", RW_UE_STORED_PACKED, "Real X, Real Y, Real Z, Real W"},
    {"Plane", RW_UE_STORED_PACKED, "Real X, Real Y, Real Z, Real W"},
    {"Quat", RW_UE_STORED_PACKED, "Real X, Real Y, Real Z, Real W"},
    {"Rotator", RW_UE_STORED_PACKED, "Real Pitch, Real Yaw, Real Roll"},
    {"Vector2f", RW_UE_STORED_PACKED, "Float X, Float Y"},
    {"Vector3f", RW_UE_STORED_PACKED, "Float X, Float Y, Float Z"},
    {"Vector4f", RW_UE_STORED_PACKED, "Float X, Float Y, Float Z, Float W"},
    {"Quat4f", RW_UE_STORED_PACKED, "Float X, Float Y, Float Z, Float W"},
    {"IntPoint", RW_UE_STORED_PACKED, "Int X, Int Y"},
    {"IntVector", RW_UE_STORED_PACKED, "Int X, Int Y, Int Z"},
    {"LinearColor", RW_UE_STORED_PACKED, "Float R, Float G, Float B, Float A"},
    {"Color", RW_UE_STORED_PACKED, "Byte B, Byte G, Byte R, Byte A"},
    {"Guid", RW_UE_STORED_PACKED, "Int A, Int B, Int C, Int D"},
    {"DateTime", RW_UE_STORED_PACKED, "Int64 Ticks"},
    {"Timespan", RW_UE_STORED_PACKED, "Int64 Ticks"},
    {"FrameNumber", RW_UE_STORED_PACKED, "Int Value"},
    {"Box", RW_UE_STORED_PACKED, "Vector Min, Vector Max, Byte IsValid"},
    {"Box2D", RW_UE_STORED_PACKED, "Vector2D Min, Vector2D Max, Byte bIsValid"},
    {"Transform", RW_UE_STORED_BY_MEMBER, "Quat Rotation, Vector Translation, Vector Scale3D"},
    {"RandomStream", RW_UE_STORED_BY_MEMBER, "Int InitialSeed, Int Seed"},
    {"TimerHandle", RW_UE_STORED_BY_MEMBER, "UInt64 Handle"},
    {"Margin", RW_UE_STORED_BY_MEMBER, "Float Left, Float Top, Float Right, Float Bottom"},
    {"Anchors", RW_UE_STORED_BY_MEMBER, "Vector2D Minimum, Vector2D Maximum"},
    {"Key", RW_UE_STORED_BY_MEMBER, "Name KeyName"},
    {"GameplayTag", RW_UE_STORED_BY_MEMBER, "Name TagName"},
    {"DataTableRowHandle", RW_UE_STORED_BY_MEMBER, "Object DataTable, Name RowName"},
    {"PointerToUberGraphFrame", RW_UE_STORED_BY_MEMBER, ""},
    {"GameplayTagContainer", RW_UE_STORED_AS_TAGS},
    {"SoftObjectPath", RW_UE_STORED_AS_PATH},
    {"SoftClassPath", RW_UE_STORED_AS_PATH},
    {"StringAssetReference", RW_UE_STORED_AS_PATH},
    {"StringClassReference", RW_UE_STORED_AS_PATH},
    {"Matrix", RW_UE_STORED_OTHERWISE},
    {"InstancedStruct", RW_UE_STORED_OTHERWISE},
    {"InstancedPropertyBag", RW_UE_STORED_OTHERWISE},
    {"RichCurveKey", RW_UE_STORED_OTHERWISE},
    {"SimpleCurveKey", RW_UE_STORED_OTHERWISE},
    {"PerPlatformBool", RW_UE_STORED_OTHERWISE},
    {"PerPlatformFloat", RW_UE_STORED_OTHERWISE},
    {"PerPlatformInt", RW_UE_STORED_OTHERWISE},
    {"UniqueNetIdRepl", RW_UE_STORED_OTHERWISE},
    {"NavAgentSelector", RW_UE_STORED_OTHERWISE},
    {"MovieSceneFrameRange", RW_UE_STORED_OTHERWISE},
    {"FontData", RW_UE_STORED_OTHERWISE},
};

/* Numbered from 0. */
static const struct {
    const char *name, *entries;
} enums[] = {
    {"ETimelineDirection", "Forward, Backward"},
    {"ESearchCase", "CaseSensitive, IgnoreCase"},
    {"ESearchDir", "FromStart, FromEnd"},
    {"ESlateVisibility", "Visible, Collapsed, Hidden, HitTestInvisible, SelfHitTestInvisible"},
    {"EControllerHand", "Left, Right"},
    {"EAxis", "None, X, Y, Z"},
};

/* Casts need these. Classes between them that Blueprints seldom name are left out. */
static const struct {
    const char *parent, *children;
} families[] = {
    {"Object", "Actor, ActorComponent, Widget, GameInstance, SaveGame, AnimInstance, DataAsset, "
               "BlueprintFunctionLibrary"},
    {"Actor", "Pawn, Controller, Info, HUD, LevelScriptActor, StaticMeshActor, CameraActor, "
              "PlayerCameraManager"},
    {"Pawn", "Character, DefaultPawn"},
    {"DefaultPawn", "SpectatorPawn"},
    {"Controller", "PlayerController, AIController"},
    {"Info", "GameModeBase, GameStateBase, PlayerState"},
    {"GameModeBase", "GameMode"},
    {"GameStateBase", "GameState"},
    {"ActorComponent", "SceneComponent"},
    {"SceneComponent", "PrimitiveComponent, CameraComponent"},
    {"PrimitiveComponent", "MeshComponent"},
    {"MeshComponent", "StaticMeshComponent, SkeletalMeshComponent"},
    {"Widget", "UserWidget"},
    {"DataAsset", "PrimaryDataAsset"},
};

static size_t find_struct(const char *name)
{
    size_t index = 0;
    while (index < RW_COUNT_OF(structs) && !rw_text_equal_folded(structs[index].name, name))
        index++;
    return index;
}

rw_ue_storage rw_ue_engine_storage(const char *struct_name)
{
    size_t index = find_struct(rw_ue_plain_struct(struct_name));
    return index < RW_COUNT_OF(structs) ? structs[index].storage : RW_UE_STORED_BY_MEMBER;
}

const char *rw_ue_plain_struct(const char *struct_name)
{
    if (rw_text_after(struct_name, "Vector_NetQuantize") || rw_text_equal(struct_name, "Vector3d"))
        return "Vector";
    return rw_text_equal(struct_name, "DeprecateSlateVector2D") ? "Vector2f" : struct_name;
}

static const rw_ue_type *type_named(rw_arena *arena, const char *word)
{
    rw_ue_type type = {.spelling = rw_arena_format(arena, "%sProperty", word)};
    type.kind = rw_text_equal(word, "Real") ? RW_UE_REAL : rw_ue_kind_named(type.spelling);
    if (type.kind == RW_UE_UNKNOWN)
        type = (rw_ue_type){RW_UE_STRUCT, "StructProperty", rw_ue_object_named(arena, word)};
    return rw_arena_copy(arena, &type, 1, sizeof type);
}

static rw_ue_export define_struct(rw_arena *arena, const char *members)
{
    rw_ue_export definition = {.role = RW_UE_ROLE_STRUCT};
    while (members && *members) {
        const char *name = rw_text_split(arena, &members, ',');
        const rw_ue_type *type = type_named(arena, rw_text_split(arena, &name, ' '));
        if (!arena->failed)
            RW_PUSH(arena, &definition.properties, ((rw_ue_property){name, type, 0, 1}));
    }
    return definition;
}

static rw_ue_export define_enum(rw_arena *arena, const char *entries)
{
    rw_ue_export definition = {.role = RW_UE_ROLE_ENUM};
    while (entries) {
        rw_ue_entry entry = {rw_text_split(arena, &entries, ','), definition.entries.count};
        RW_PUSH(arena, &definition.entries, entry);
    }
    return definition;
}

const char *rw_ue_engine_parent(const char *class_name)
{
    size_t length = strlen(class_name);
    for (size_t i = 0; i < RW_COUNT_OF(families); i++) {
        for (const char *child = families[i].children; *child; child += strspn(child, ", ")) {
            size_t own_length = strcspn(child, ",");
            if (own_length == length && memcmp(child, class_name, length) == 0)
                return families[i].parent;
            child += own_length;
        }
    }
    return NULL;
}

rw_ue_export *rw_ue_engine_type(rw_arena *arena, const char *name)
{
    rw_ue_export definition = {0};
    size_t index = find_struct(rw_ue_plain_struct(name));
    if (index < RW_COUNT_OF(structs) && structs[index].members)
        definition = define_struct(arena, structs[index].members);
    for (size_t i = 0; i < RW_COUNT_OF(enums); i++) {
        if (rw_text_equal_folded(enums[i].name, name))
            definition = define_enum(arena, enums[i].entries);
    }
    if (definition.role == RW_UE_ROLE_OTHER)
        return NULL;
    definition.object = (rw_ue_object){rw_arena_text(arena, name), "", NULL, ""};
    return rw_arena_copy(arena, &definition, 1, sizeof definition);
}
