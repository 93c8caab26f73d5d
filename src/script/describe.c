#include "rulewright/script_types.h"

#include "base/text.h"
#include "script/program.h"

rw_script_type_info rw_script_type_describe(const rw_script_type *type)
{
    return (rw_script_type_info){type->kind, type->name, type->item, type->value};
}

static rw_script_variable_info describe(const rw_script_variable *variable)
{
    const char *name = variable->name ? variable->name : "";
    return (rw_script_variable_info){
        .name = name,
        .type = variable->type,
        .is_input = variable->passing != RW_PASS_OUT,
        .is_output = variable->passing != RW_PASS_VALUE && !variable->is_const,
        /* Unreal's editor hides this parameter, and fills it in. */
        .has_default = variable->initial || rw_text_equal(name, "__WorldContext"),
    };
}

rw_script_variable_info rw_script_field_at(const rw_script_type *type, size_t index)
{
    if (index >= type->fields.count)
        return (rw_script_variable_info){0};
    return describe(type->fields.items[index]);
}

rw_script_variable_info rw_script_argument_at(const rw_script_function *function, size_t index)
{
    if (index < function->parameters.count)
        return describe(function->parameters.items[index]);
    if (index > function->parameters.count || !function->result)
        return (rw_script_variable_info){0};
    rw_script_variable_info result = describe(function->result);
    result.is_input = false;
    result.is_output = true;
    return result;
}

const char *rw_script_entry_at(const rw_script_type *type, size_t index, rw_script_value *value)
{
    if (index >= type->entries.count)
        return NULL;
    *value = type->entries.items[index].value;
    return type->entries.items[index].name;
}

const char *rw_script_function_name(const rw_script_function *function)
{
    return function->name;
}

const char *rw_script_class_name(const rw_script_class *of_class)
{
    return of_class->name;
}

bool rw_script_function_is_static(const rw_script_function *function)
{
    return function->is_static;
}
