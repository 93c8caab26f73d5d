/* Classes and their functions, in passes: declarations, then code, then defaults. */
#include "formats/unreal/lower/lowering.h"

#include "base/text.h"

static bool is_definition(const rw_ue_export *entry)
{
    return entry->role == RW_UE_ROLE_CLASS || entry->role == RW_UE_ROLE_STRUCT ||
           entry->role == RW_UE_ROLE_ENUM;
}

/* Unreal tells namesakes apart by their folders, and a program has only names. */
static void rename_namesakes(rw_ue_lowering *work)
{
    rw_arena *arena = work->index->arena;
    rw_table firsts = {0};
    RW_EACH (rw_ue_asset *, asset, work->index->assets) {
        RW_EACH (rw_ue_export, each, (*asset)->exports) {
            if (!is_definition(each))
                continue;
            const rw_ue_export *first = rw_folded_find(&firsts, NULL, each->object.name);
            const char *name = each->object.name;
            for (unsigned number = 2; !arena->failed && rw_folded_find(&firsts, NULL, name);)
                name = rw_arena_format(arena, "%s_%u", each->object.name, number++);
            rw_folded_put(&firsts, arena, NULL, name, each);
            if (!first)
                continue;
            rw_table_put(&work->renamed, arena, each, "", (void *)name);
            RW_WARNING(work->diagnostics, (rw_span){(*asset)->source}, "namesake",
                       "%s is also in %s, so this one is called %s", each->object.name,
                       first->asset->source->path, name);
        }
    }
}

static rw_script_passing passing_of(uint32_t flags)
{
    if (flags & RW_UE_REFERENCE_PARM)
        return RW_PASS_REF;
    if (!(flags & RW_UE_OUT_PARM))
        return RW_PASS_VALUE;
    return flags & RW_UE_CONST_PARM ? RW_PASS_REF : RW_PASS_OUT;
}

static void declare_variable(rw_ue_lowering *work, rw_script_function *function,
                             const rw_ue_property *property)
{
    bool is_result = property->flags & RW_UE_RETURN_PARM;
    bool is_parameter = (property->flags & RW_UE_PARM) && !is_result;
    rw_script_variables *list = is_parameter ? &function->parameters : &function->locals;
    rw_script_variable *variable =
        rw_script_variable_add(work->program, is_result ? NULL : list, property->name,
                               rw_ue_lower_type(work, work->asset, property->type));
    if (is_result)
        function->result = variable;
    if (variable && is_parameter) {
        variable->passing = passing_of(property->flags);
        variable->is_const =
            variable->passing == RW_PASS_REF && (property->flags & RW_UE_CONST_PARM);
    }
}

static bool lower_function(rw_ue_lowering *work, const rw_ue_export *definition,
                           rw_script_class *owner, const rw_ue_export *code)
{
    rw_script_function *function = rw_script_function_named(owner, code->object.name);
    /* One that has a body by now was written in text, to stand in for this. */
    if (!function || function->has_body)
        return true;
    *function = (rw_script_function){
        .name = function->name,
        .owner = owner,
        .has_body = true,
        .is_event = (code->flags & RW_UE_FUNCTION_EVENT) || owner->is_interface,
        .is_static = (code->flags & RW_UE_FUNCTION_STATIC) != 0,
        .is_ubergraph = rw_text_after_folded(function->name, "ExecuteUbergraph") != NULL,
        .code_bytes = code->code_bytes,
        .span = owner->span,
    };
    RW_EACH (const rw_ue_property, property, code->properties)
        declare_variable(work, function, property);
    work->code = code;
    work->function = function;
    return work->program->arena.failed || rw_ue_lower_body(work, definition);
}

static bool declare_class(rw_ue_lowering *work, rw_ue_export *definition)
{
    rw_script_program *program = work->program;
    rw_script_class *declared = rw_ue_lower_class(work, work->asset, &definition->object);
    rw_source *source = RW_NEW(&program->arena, rw_source);
    if (program->arena.failed)
        return false;
    if (declared->is_declared) {
        RW_ERROR(work->diagnostics, declared->span, "class-twice", "%s is also declared in %s",
                 declared->name, work->asset->source->path);
        rw_hint(work->diagnostics, "to replace some of its functions, write 'native class'");
        return false;
    }
    *source = (rw_source){.path = rw_ue_keep(work, work->asset->source->path), .text = ""};
    declared->span = (rw_span){source};
    declared->is_declared = declared->is_imported = true;
    declared->is_interface = (definition->flags & RW_UE_CLASS_INTERFACE) != 0;
    RW_EACH (const rw_ue_object *, named, definition->interfaces) {
        rw_script_class *interface = rw_ue_lower_class(work, work->asset, *named);
        if (interface)
            RW_PUSH(&program->arena, &declared->interfaces, interface);
    }
    RW_EACH (const rw_ue_property, property, definition->properties) {
        if (!rw_text_equal(property->name, "UberGraphFrame") &&
            !rw_script_variable_find(declared->members, property->name))
            rw_script_variable_add(program, &declared->members, property->name,
                                   rw_ue_lower_type(work, work->asset, property->type));
    }
    return true;
}

static bool declare(rw_ue_lowering *work, rw_ue_export *definition)
{
    if (definition->role == RW_UE_ROLE_CLASS)
        return declare_class(work, definition);
    rw_ue_kind kind = definition->role == RW_UE_ROLE_STRUCT ? RW_UE_STRUCT : RW_UE_ENUM;
    rw_ue_lower_named(work, work->asset, kind, &definition->object);
    return true;
}

static bool lower_functions(rw_ue_lowering *work, rw_ue_export *definition)
{
    if (definition->role != RW_UE_ROLE_CLASS)
        return true;
    rw_script_class *owner = rw_ue_lower_class(work, work->asset, &definition->object);
    bool is_sound = owner != NULL;
    RW_EACH (const rw_ue_export *, code, definition->functions)
        is_sound = is_sound && lower_function(work, definition, owner, *code);
    return is_sound;
}

static bool lower_struct_defaults(rw_ue_lowering *work, rw_ue_export *definition)
{
    if (definition->role == RW_UE_ROLE_STRUCT)
        rw_ue_lower_struct_defaults(work, definition);
    return true;
}

static bool lower_class_defaults(rw_ue_lowering *work, rw_ue_export *definition)
{
    if (!definition || !definition->asset || definition->role != RW_UE_ROLE_CLASS ||
        rw_table_find(&work->met, definition, "") ||
        !rw_table_put(&work->met, work->index->arena, definition, "", definition))
        return true;
    lower_class_defaults(work, rw_ue_index_parent(work->index, definition));
    work->asset = definition->asset;
    rw_script_class *lowered = rw_ue_lower_class(work, work->asset, &definition->object);
    if (lowered)
        rw_ue_lower_class_defaults(work, definition, lowered);
    return true;
}

static bool run_pass(rw_ue_lowering *work, bool (*pass)(rw_ue_lowering *, rw_ue_export *))
{
    bool is_sound = true;
    RW_EACH (rw_ue_asset *, asset, work->index->assets) {
        RW_EACH (rw_ue_export, each, (*asset)->exports) {
            work->asset = *asset;
            work->program->arena.failed |= work->index->arena->failed;
            if (is_definition(each) && !work->program->arena.failed)
                is_sound &= pass(work, each);
        }
    }
    return is_sound && !work->program->arena.failed;
}

bool rw_ue_lower(rw_ue_index *index, rw_script_program *program, rw_diagnostics *diagnostics)
{
    rw_ue_lowering work = {index, program, diagnostics};
    rename_namesakes(&work);
    return run_pass(&work, declare) && run_pass(&work, lower_functions) &&
           run_pass(&work, lower_struct_defaults) && run_pass(&work, lower_class_defaults);
}
