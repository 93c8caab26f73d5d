#include "formats/unreal/signatures.h"

#include "base/text.h"

#define SWEEP "bSweep: bool, out SweepHitResult: HitResult, bTeleport: bool)"
#define LINE "(WorldContextObject: object, Start: Vector, End: Vector, "
#define SPHERE LINE "Radius: float, "
#define CAPSULE SPHERE "HalfHeight: float, "
#define BOX LINE "HalfSize: Vector, Orientation: Rotator, "
#define TRACE(filter, hits)                                                                  \
    filter ", bTraceComplex: bool, ActorsToIgnore: array<Actor>, DrawDebugType: byte, " hits \
           ", bIgnoreSelf: bool, TraceColor: LinearColor, TraceHitColor: LinearColor, "      \
           "DrawTime: float): bool"
#define CHANNEL "TraceChannel: byte"
#define OBJECTS "ObjectTypes: array<byte>"
#define ONE_HIT "out OutHit: HitResult"
#define ALL_HITS "out OutHits: array<HitResult>"
/* clang-format off */
#define TRACES(name, shape) \
    {"KismetSystemLibrary", name "TraceSingle", shape TRACE(CHANNEL, ONE_HIT)}, \
    {"KismetSystemLibrary", name "TraceMulti", shape TRACE(CHANNEL, ALL_HITS)}, \
    {"KismetSystemLibrary", name "TraceSingleForObjects", shape TRACE(OBJECTS, ONE_HIT)}, \
    {"KismetSystemLibrary", name "TraceMultiForObjects", shape TRACE(OBJECTS, ALL_HITS)}
/* clang-format on */

static const struct {
    const char *owner, *name, *signature;
    bool is_event;
} engine_functions[] = {
    {"Actor", "UserConstructionScript", "()", true},
    {"Actor", "ReceiveBeginPlay", "()", true},
    {"Actor", "ReceiveDestroyed", "()", true},
    {"Actor", "ReceiveTick", "(DeltaSeconds: float)", true},
    {"Actor", "ReceiveEndPlay", "(EndPlayReason: byte)", true},
    {"Actor", "ReceiveActorBeginOverlap", "(OtherActor: Actor)", true},
    {"Actor", "ReceiveActorEndOverlap", "(OtherActor: Actor)", true},
    {"ActorComponent", "ReceiveBeginPlay", "()", true},
    {"ActorComponent", "ReceiveTick", "(DeltaSeconds: float)", true},
    {"ActorComponent", "ReceiveEndPlay", "(EndPlayReason: byte)", true},
    {"Pawn", "ReceivePossessed", "(NewController: Controller)", true},
    {"Pawn", "ReceiveUnpossessed", "(OldController: Controller)", true},
    {"GameInstance", "ReceiveInit", "()", true},
    {"UserWidget", "OnInitialized", "()", true},
    {"UserWidget", "PreConstruct", "(IsDesignTime: bool)", true},
    {"UserWidget", "Construct", "()", true},
    {"UserWidget", "Destruct", "()", true},

    {"Actor", "K2_SetActorLocation", "(NewLocation: Vector, " SWEEP ": bool"},
    {"Actor", "K2_SetActorTransform", "(NewTransform: Transform, " SWEEP ": bool"},
    {"Actor", "K2_SetActorLocationAndRotation",
     "(NewLocation: Vector, NewRotation: Rotator, " SWEEP ": bool"},
    {"Actor", "K2_AddActorWorldOffset", "(DeltaLocation: Vector, " SWEEP},
    {"Actor", "K2_AddActorLocalOffset", "(DeltaLocation: Vector, " SWEEP},
    {"Actor", "K2_AddActorLocalRotation", "(DeltaRotation: Rotator, " SWEEP},
    {"Actor", "GetOverlappingActors", "(out OverlappingActors: array<Actor>, ClassFilter: class)"},
    {"SceneComponent", "K2_SetRelativeLocation", "(NewLocation: Vector, " SWEEP},
    {"SceneComponent", "K2_SetRelativeRotation", "(NewRotation: Rotator, " SWEEP},
    {"SceneComponent", "K2_SetRelativeTransform", "(NewTransform: Transform, " SWEEP},
    {"SceneComponent", "K2_SetWorldLocation", "(NewLocation: Vector, " SWEEP},
    {"SceneComponent", "K2_SetWorldRotation", "(NewRotation: Rotator, " SWEEP},
    {"SceneComponent", "K2_SetWorldTransform", "(NewTransform: Transform, " SWEEP},
    {"SceneComponent", "K2_AddLocalRotation", "(DeltaRotation: Rotator, " SWEEP},
    {"PrimitiveComponent", "GetOverlappingActors",
     "(out OverlappingActors: array<Actor>, ClassFilter: class)"},
    {"GameplayStatics", "GetAllActorsOfClass",
     "(WorldContextObject: object, ActorClass: class, out OutActors: array<Actor>)"},
    {"GameplayStatics", "GetAllActorsOfClassWithTag",
     "(WorldContextObject: object, ActorClass: class, Tag: name, out OutActors: array<Actor>)"},
    {"GameplayStatics", "GetAllActorsWithTag",
     "(WorldContextObject: object, Tag: name, out OutActors: array<Actor>)"},
    {"GameplayStatics", "GetAllActorsWithInterface",
     "(WorldContextObject: object, Interface: class, out OutActors: array<Actor>)"},
    {"WidgetBlueprintLibrary", "GetAllWidgetsOfClass",
     "(WorldContextObject: object, out FoundWidgets: array<UserWidget>, WidgetClass: class, "
     "TopLevelOnly: bool)"},
    {"DataTableFunctionLibrary", "GetDataTableRowNames",
     "(Table: object, out OutRowNames: array<name>)"},
    {"KismetSystemLibrary", "GetComponentBounds",
     "(Component: SceneComponent, out Origin: Vector, out BoxExtent: Vector, "
     "out SphereRadius: float)"},
    TRACES("Line", LINE),
    TRACES("Sphere", SPHERE),
    TRACES("Capsule", CAPSULE),
    TRACES("Box", BOX),
};

typedef RW_VECTOR(const rw_expression *) call_list;

static void visit_tree(const rw_expression *expression,
                       void (*visit)(void *context, const rw_expression *expression), void *context)
{
    if (!expression)
        return;
    visit(context, expression);
    RW_EACH (rw_expression *const, item, expression->items)
        visit_tree(*item, visit, context);
}

void rw_ue_visit_expressions(const rw_script_function *function,
                             void (*visit)(void *context, const rw_expression *expression),
                             void *context)
{
    RW_EACH (const rw_statement, statement, function->body) {
        visit_tree(statement->place, visit, context);
        visit_tree(statement->value, visit, context);
    }
}

static void note_call(void *context, const rw_expression *call)
{
    rw_ue_calls *calls = context;
    if ((call->kind != RW_EXPRESSION_CALL && call->kind != RW_EXPRESSION_FINAL_CALL) || !call->name)
        return;
    call_list *list = rw_folded_find(&calls->by_name, NULL, call->name);
    if (!list) {
        list = RW_NEW(calls->arena, call_list);
        rw_folded_put(&calls->by_name, calls->arena, NULL, call->name, list);
    }
    if (list)
        RW_PUSH(calls->arena, list, call);
}

void rw_ue_find_calls(rw_ue_calls *calls)
{
    RW_EACH (rw_script_class *const, owner, calls->program->classes) {
        RW_EACH (rw_script_function *const, function, (*owner)->functions)
            rw_ue_visit_expressions(*function, note_call, calls);
    }
}

/* With any number of arguments if `signature` is NULL. */
static bool is_called_as(const rw_ue_calls *calls, const char *owner, const char *name,
                         const rw_script_function *signature)
{
    const call_list *list = rw_folded_find(&calls->by_name, NULL, name);
    for (uint32_t i = 0; list && i < list->count; i++) {
        const rw_expression *call = list->items[i];
        bool may_reach = call->owner ? rw_text_equal_folded(call->owner, owner)
                                     : rw_script_find_class(calls->program, owner) != NULL;
        if (may_reach && (!signature || call->items.count == signature->parameters.count))
            return true;
    }
    return false;
}

bool rw_ue_is_called(const rw_ue_calls *calls, const char *owner, const char *name)
{
    return is_called_as(calls, owner, name, NULL);
}

const rw_script_function *rw_ue_offer_signature(const rw_ue_calls *calls, const char *owner,
                                                const rw_script_function *signature)
{
    if (!is_called_as(calls, owner, signature->name, signature))
        return NULL;
    rw_script_class *named = rw_script_class_named(calls->program, owner);
    rw_script_function *function = named ? rw_script_function_named(named, signature->name) : NULL;
    if (function && !function->span.source) {
        const char *name = function->name;
        *function = *signature;
        function->name = name;
        function->owner = named;
    }
    return function;
}

void rw_ue_add_engine_signatures(const rw_ue_calls *calls)
{
    static const rw_source table = {"the built-in table", ""};
    for (size_t i = 0; i < RW_COUNT_OF(engine_functions); i++) {
        rw_script_function signature = {
            .name = engine_functions[i].name,
            .is_event = engine_functions[i].is_event,
            .span = {&table},
        };
        if (rw_ue_is_called(calls, engine_functions[i].owner, signature.name) &&
            rw_script_signature_read(calls->program, engine_functions[i].signature, &signature))
            rw_ue_offer_signature(calls, engine_functions[i].owner, &signature);
    }
}
