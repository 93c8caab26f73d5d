/* What a host asks of a linked program. */
#include "script/image.h"

uint64_t rw_script_program_hash(const rw_script_program *program)
{
    return program->source_hash;
}

const rw_script_function *rw_script_find_function(const rw_script_class *owner, const char *name)
{
    const rw_script_function *declared = NULL;
    for (; owner; owner = owner->parent) {
        const rw_script_function *function = rw_script_own_function(owner, name);
        if (function && rw_function_is_runnable(function))
            return function;
        if (function && !function->is_event && !declared)
            declared = function;
    }
    return declared;
}

const rw_script_variable *rw_script_find_member(const rw_script_class *owner, const char *name)
{
    const rw_script_variable *member = NULL;
    for (; owner && !member; owner = owner->parent)
        member = rw_script_variable_find(owner->members, name);
    return member;
}

const rw_script_type *rw_script_parameter_type(const rw_script_function *function, size_t index)
{
    return index < rw_argument_count(function) ? rw_parameter_at(function, index)->type : NULL;
}

rw_script_value rw_script_parameter_default(const rw_script_function *function, size_t index)
{
    return index < rw_argument_count(function) ? rw_parameter_at(function, index)->start : 0;
}

const rw_script_type *rw_script_member_type(const rw_script_variable *member)
{
    return member->type;
}

bool rw_class_is_a(const rw_script_class *heir, const rw_script_class *ancestor)
{
    for (; heir; heir = heir->parent) {
        if (heir == ancestor)
            return true;
        RW_EACH (rw_script_class *const, interface, heir->interfaces)
            for (const rw_script_class *at = *interface; at; at = at->parent)
                if (at == ancestor)
                    return true;
    }
    return false;
}
