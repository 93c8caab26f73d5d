#include "script/program.h"

#include "base/text.h"

static const struct {
    const char *name, *fields;
} engine_structs[] = {
    {"Vector", "X: double, Y: double, Z: double"},
    {"Vector3f", "X: float, Y: float, Z: float"},
    {"Vector2D", "X: double, Y: double"},
    {"Vector4", "X: double, Y: double, Z: double, W: double"},
    {"Plane", "X: double, Y: double, Z: double, W: double"},
    {"Quat", "X: double, Y: double, Z: double, W: double"},
    {"Rotator", "Pitch: double, Yaw: double, Roll: double"},
    {"Transform", "Rotation: Quat = Quat(0 0 0 1), Translation: Vector, "
                  "Scale3D: Vector = Vector(1 1 1)"},
    {"Box", "Min: Vector, Max: Vector, IsValid: byte"},
    {"IntPoint", "X: int, Y: int"},
    {"IntVector", "X: int, Y: int, Z: int"},
    {"LinearColor", "R: float, G: float, B: float, A: float"},
    {"Color", "B: byte, G: byte, R: byte, A: byte"},
    {"Guid", "A: int, B: int, C: int, D: int"},
    {"DateTime", "Ticks: int64"},
    {"Timespan", "Ticks: int64"},
    {"RandomStream", "InitialSeed: int, Seed: int"},
    {"TimerHandle", "Handle: int64"},
    {"LatentActionInfo",
     "Linkage: int, UUID: int, ExecutionFunction: name, CallbackTarget: object"},
    {"FormatArgumentData",
     "ArgumentName: string, ArgumentValueType: byte, ArgumentValue: text, "
     "ArgumentValueInt: int64, ArgumentValueFloat: float, ArgumentValueDouble: double, "
     "ArgumentValueGender: byte"},
};

static const char *const kind_words[RW_SCRIPT_NAMED] = {
    "unknown",  "bool",   "byte", "int",  "int64",      "float", "double", "object", "class",
    "delegate", "string", "name", "text", "dispatcher", "array", "set",    "map",    "struct",
};

/* A scope in the table of names for each kind of type. */
static const char type_scopes[RW_SCRIPT_NAMED + 1];

void *rw_script_lookup(const rw_script_program *program, const void *scope, const char *name)
{
    return rw_folded_find(&program->names, scope, name);
}

void rw_script_remember(rw_script_program *program, const void *scope, const char *name,
                        void *value)
{
    rw_folded_put(&program->names, &program->arena, scope, name, value);
}

static rw_script_type *add_type(rw_script_program *program, rw_script_kind kind)
{
    rw_script_type *type = RW_NEW(&program->arena, rw_script_type);
    if (!type || !RW_PUSH(&program->arena, &program->types, type))
        return NULL;
    type->kind = kind;
    return type;
}

rw_status rw_script_program_create(rw_allocator allocator, rw_script_program **out)
{
    *out = NULL;
    rw_script_program *program = rw_arena_owner_create(allocator, sizeof *program);
    if (!program)
        return RW_ERROR_MEMORY;
    for (rw_script_kind kind = 0; kind < RW_SCRIPT_NAMED; kind++)
        program->plain_types[kind] = add_type(program, kind);
    for (size_t i = 0; i < RW_COUNT_OF(engine_structs) && !program->arena.failed; i++) {
        rw_script_type *type =
            rw_script_type_named(program, RW_SCRIPT_STRUCT, engine_structs[i].name);
        if (!type)
            break;
        type->is_declared = type->is_built_in = true;
        rw_script_variables_read(program, engine_structs[i].fields, &type->fields);
    }
    if (program->arena.failed) {
        rw_arena_owner_destroy(program);
        return RW_ERROR_MEMORY;
    }
    *out = program;
    return RW_OK;
}

void rw_script_program_destroy(rw_script_program *program)
{
    if (program && program->unload)
        program->unload(program->library);
    rw_arena_owner_destroy(program);
}

rw_script_type *rw_script_type_find(const rw_script_program *program, rw_script_kind kind,
                                    const char *name)
{
    return rw_script_lookup(program, &type_scopes[kind], name);
}

rw_script_type *rw_script_type_named(rw_script_program *program, rw_script_kind kind,
                                     const char *name)
{
    rw_script_type *type = rw_script_type_find(program, kind, name);
    if (type)
        return type;
    type = add_type(program, kind);
    if (type) {
        type->name = rw_arena_text(&program->arena, name);
        rw_script_remember(program, &type_scopes[kind], name, type);
    }
    return type;
}

const rw_script_type *rw_script_type_of(rw_script_program *program, rw_script_kind kind,
                                        const rw_script_type *item, const rw_script_type *value)
{
    if (!item || (kind == RW_SCRIPT_MAP && !value))
        return NULL;
    rw_script_type *first = rw_script_lookup(program, item, kind_words[kind]);
    for (rw_script_type *known = first; known; known = known->next_map)
        if (known->value == value)
            return known;
    rw_script_type *type = add_type(program, kind);
    if (type) {
        *type = (rw_script_type){.kind = kind, .item = item, .value = value, .next_map = first};
        rw_script_remember(program, item, kind_words[kind], type);
    }
    return type;
}

const char *rw_script_type_text(rw_arena *arena, const rw_script_type *type)
{
    if (type->kind == RW_SCRIPT_CLASS && type->name)
        return rw_arena_format(arena, "class<%s>", type->name);
    if (type->name)
        return type->name;
    const char *word = kind_words[type->kind];
    if (!type->item)
        return word;
    const char *item = rw_script_type_text(arena, type->item);
    if (!type->value)
        return rw_arena_format(arena, "%s<%s>", word, item);
    return rw_arena_format(arena, "%s<%s, %s>", word, item,
                           rw_script_type_text(arena, type->value));
}

const rw_script_type *rw_script_type_word(const rw_script_program *program, const char *word)
{
    for (rw_script_kind kind = 0; kind <= RW_SCRIPT_DISPATCHER; kind++)
        if (rw_text_equal(word, kind_words[kind]))
            return rw_script_plain(program, kind);
    return NULL;
}

const rw_script_class *rw_script_find_class(const rw_script_program *program, const char *name)
{
    return rw_script_lookup(program, &program->classes, name);
}

rw_script_class *rw_script_class_named(rw_script_program *program, const char *name)
{
    rw_script_class *named = rw_script_lookup(program, &program->classes, name);
    if (named)
        return named;
    named = RW_NEW(&program->arena, rw_script_class);
    if (!named || !RW_PUSH(&program->arena, &program->classes, named))
        return NULL;
    named->name = rw_arena_text(&program->arena, name);
    named->program = program;
    rw_script_remember(program, &program->classes, name, named);
    return named;
}

rw_script_function *rw_script_own_function(const rw_script_class *owner, const char *name)
{
    return rw_script_lookup(owner->program, &owner->functions, name);
}

rw_script_function *rw_script_function_named(rw_script_class *owner, const char *name)
{
    rw_script_function *function = rw_script_own_function(owner, name);
    if (function)
        return function;
    rw_arena *arena = &owner->program->arena;
    function = RW_NEW(arena, rw_script_function);
    if (!function || !RW_PUSH(arena, &owner->functions, function))
        return NULL;
    function->name = rw_arena_text(arena, name);
    function->owner = owner;
    rw_script_remember(owner->program, &owner->functions, name, function);
    return function;
}

rw_script_variable *rw_script_variable_add(rw_script_program *program, rw_script_variables *list,
                                           const char *name, const rw_script_type *type)
{
    rw_script_variable *variable = RW_NEW(&program->arena, rw_script_variable);
    if (!variable || (list && !RW_PUSH(&program->arena, list, variable)))
        return NULL;
    variable->name = rw_arena_text(&program->arena, name);
    variable->type = type;
    return variable;
}

rw_script_variable *rw_script_variable_find(rw_script_variables list, const char *name)
{
    for (uint32_t i = 0; i < list.count; i++)
        if (rw_text_equal_folded(list.items[i]->name, name))
            return list.items[i];
    return NULL;
}

void rw_script_statement_add(rw_script_function *function, rw_statement statement)
{
    RW_PUSH(&function->owner->program->arena, &function->body, statement);
}
