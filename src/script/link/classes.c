/* Numbers classes and their functions, and lays out their objects. */
#include "script/compile/compiler.h"

#include "base/text.h"

/* The optimiser needs memory in proportion to the product of these. */
enum {
    STATEMENT_LIMIT = 65536,
    LOCAL_LIMIT = 16384,
};

static void mention(rw_linker *linker, const rw_expression *expression)
{
    if (!expression)
        return;
    rw_expression_kind kind = expression->kind;
    const char *name = expression->owner;
    if (kind == RW_EXPRESSION_CLASS || kind == RW_EXPRESSION_DEFAULT_OBJECT ||
        kind == RW_EXPRESSION_CAST)
        name = expression->name;
    if (name && kind != RW_EXPRESSION_FIELD)
        rw_script_class_named(linker->program, name);
    RW_EACH (rw_expression *const, item, expression->items)
        mention(linker, *item);
}

static void mention_defaults(rw_linker *linker, rw_script_variables variables)
{
    RW_EACH (rw_script_variable *const, variable, variables)
        mention(linker, (*variable)->initial);
}

/* Blueprints name the engine's classes freely. In our own text, an unknown one is a mistake. */
void rw_link_mentioned_classes(rw_linker *linker)
{
    rw_script_program *program = linker->program;
    for (uint32_t i = 0; i < program->types.count; i++)
        mention_defaults(linker, program->types.items[i]->fields);
    for (uint32_t i = 0; i < program->classes.count; i++) {
        const rw_script_class *owner = program->classes.items[i];
        if (!owner->is_imported)
            continue;
        mention_defaults(linker, owner->members);
        RW_EACH (const rw_script_default, given, owner->defaults)
            mention(linker, given->value);
        RW_EACH (rw_script_function *const, function, owner->functions) {
            RW_EACH (const rw_statement, statement, (*function)->body) {
                mention(linker, statement->place);
                mention(linker, statement->value);
            }
        }
    }
}

static bool check_ancestry(rw_linker *linker, const rw_script_class *heir)
{
    uint32_t depth = 1;
    for (const rw_script_class *at = heir->parent; at; at = at->parent) {
        if (++depth <= RW_SCRIPT_NESTING_LIMIT)
            continue;
        RW_LINK_ERROR(linker, heir->span, "script-mismatch",
                      "'%s' derives from itself, or from more than %d classes", heir->name,
                      RW_SCRIPT_NESTING_LIMIT);
        return false;
    }
    return true;
}

typedef RW_VECTOR(rw_script_class *) class_list;

static class_list *heirs_of(rw_linker *linker, const rw_script_class *parent)
{
    class_list *heirs = rw_table_find(&linker->made, parent, "heirs");
    if (!heirs) {
        heirs = RW_NEW(&linker->arena, class_list);
        rw_table_put(&linker->made, &linker->arena, parent, "heirs", heirs);
    }
    return heirs;
}

static void number_family(rw_linker *linker, rw_script_class *head)
{
    rw_image *image = linker->image;
    head->index = image->classes.count;
    RW_PUSH(linker->lasting, &image->classes, (rw_class_image){head});
    const class_list *heirs = heirs_of(linker, head);
    RW_EACH (rw_script_class *const, heir, *heirs)
        number_family(linker, *heir);
    image->classes.items[head->index].family_end = image->classes.count;
}

void rw_link_number_classes(rw_linker *linker)
{
    RW_EACH (rw_script_class *const, each, linker->program->classes) {
        if (!check_ancestry(linker, *each))
            return;
        class_list *heirs = heirs_of(linker, (*each)->parent ? (*each)->parent : linker->anywhere);
        RW_PUSH(&linker->arena, heirs, *each);
    }
    RW_PUSH(linker->lasting, &linker->image->classes, (rw_class_image){0});
    number_family(linker, linker->anywhere);
}

static void number_function(rw_linker *linker, rw_script_function *function)
{
    rw_link_add_function(linker, function);
    RW_PUSH(linker->lasting, &rw_link_namesakes(linker, function->name)->functions, function);
    if (rw_argument_count(function) >= RW_ARGUMENT_LIMIT)
        RW_LINK_ERROR(linker, function->span, "script-too-large",
                      "'%s' has more than the %d parameters that a function may have",
                      function->name, RW_ARGUMENT_LIMIT - 2);
    if (function->body.count > STATEMENT_LIMIT || function->locals.count > LOCAL_LIMIT)
        RW_LINK_ERROR(
            linker, function->span, "script-too-large",
            "'%s' has more than the %d statements or %d variables that a function may have",
            function->name, STATEMENT_LIMIT, LOCAL_LIMIT);
    for (uint32_t i = 0; i < rw_argument_count(function); i++)
        if (!rw_parameter_at(function, i)->type)
            rw_parameter_at(function, i)->type =
                rw_script_plain(linker->program, RW_SCRIPT_UNKNOWN);
}

void rw_link_number_functions(rw_linker *linker)
{
    rw_image *image = linker->image;
    RW_PUSH(linker->lasting, &image->functions, NULL);
    for (uint32_t i = 1; i < image->classes.count; i++) {
        const rw_script_class *owner = image->classes.items[i].source;
        RW_EACH (rw_script_function *const, function, owner->functions)
            number_function(linker, *function);
        RW_EACH (rw_script_variable *const, member, owner->members)
            if ((*member)->getter)
                rw_link_add_function(linker, (rw_script_function *)(*member)->getter);
    }
    image->routines.count = image->routines.capacity = 2 * image->functions.count;
    image->routines.items = RW_NEW_ARRAY(linker->lasting, rw_routine, image->routines.count);
}

void rw_link_parameters(rw_linker *linker)
{
    for (uint32_t number = 1; number < linker->image->routines.count / 2; number++) {
        const rw_script_function *function = linker->image->functions.items[number];
        for (uint32_t i = 0; i < rw_argument_count(function); i++) {
            rw_script_variable *parameter = rw_parameter_at(function, i);
            parameter->start =
                rw_compile_constant(linker, function->owner, parameter->initial, parameter);
        }
    }
}

bool rw_link_derives(const rw_linker *linker, const rw_script_class *heir,
                     const rw_script_class *ancestor)
{
    return heir->index >= ancestor->index &&
           heir->index < linker->image->classes.items[ancestor->index].family_end;
}

/* The cell that a class's objects start with, while it is being worked out. */
typedef struct blank {
    const rw_script_class *owner;
    rw_layout layout;
    RW_VECTOR(rw_word) values;
} blank;

static void store(rw_linker *linker, blank *object, rw_script_variable *variable, const char *name)
{
    if (!variable->type)
        variable->type = rw_script_plain(linker->program, RW_SCRIPT_UNKNOWN);
    uint32_t layout = rw_link_layout(linker, variable->type);
    variable->row = (uint32_t)rw_link_row(linker, (rw_question){RW_ROW_MEMBER, name, NULL, layout});
    variable->position = object->values.count;
    RW_PUSH(linker->lasting, &rw_link_namesakes(linker, name)->members,
            ((rw_owned_variable){object->owner, variable}));
    RW_PUSH(linker->lasting, &object->layout.fields, layout);
    rw_link_field_key(linker, &object->layout, name, variable->position);
    object->layout.holds_handles |= rw_layout_is_handle(layout);
    rw_word initial = rw_compile_constant(linker, object->owner, variable->initial, variable);
    RW_PUSH(&linker->arena, &object->values, initial);
}

static void inherit(rw_linker *linker, blank *object)
{
    const rw_class_image *parent = &linker->image->classes.items[object->owner->parent->index];
    const rw_layout *layout = &linker->image->layouts.items[parent->layout];
    object->layout.holds_handles = layout->holds_handles;
    for (uint32_t i = 0; i < layout->fields.count; i++) {
        RW_PUSH(linker->lasting, &object->layout.fields, layout->fields.items[i]);
        RW_PUSH(linker->lasting, &object->layout.field_keys, layout->field_keys.items[i]);
        RW_PUSH(&linker->arena, &object->values,
                rw_get_field(&linker->constants->vm, parent->defaults, i));
    }
}

static void apply_default(rw_linker *linker, blank *object, const rw_script_default *given)
{
    const rw_script_class *owner = object->owner;
    const rw_script_variable *member = rw_script_find_member(owner, given->name);
    if (member && member->position < object->values.count) {
        object->values.items[member->position] =
            rw_compile_constant(linker, owner, given->value, member);
    } else if (!owner->is_imported) {
        RW_LINK_ERROR(linker, given->value->span, "script-unknown-name",
                      "'%s' inherits no member '%s'", owner->name, given->name);
        rw_nearest nearest = {.wanted = given->name};
        rw_offer_members(&nearest, owner);
        rw_hint_nearest(linker->diagnostics, &nearest);
    }
}

static void check_hiding(rw_linker *linker, const rw_script_class *owner,
                         const rw_script_variable *member)
{
    if (owner->is_imported || member->is_assumed || !member->span.source || !owner->parent ||
        !rw_script_find_member(owner->parent, member->name))
        return;
    RW_LINK_ERROR(linker, member->span, "script-mismatch", "'%s' already inherits a member '%s'",
                  owner->name, member->name);
    rw_hint(linker->diagnostics, "to give it another default, write '%s = VALUE'", member->name);
}

static void lay_out(rw_linker *linker, const rw_script_class *owner)
{
    blank object = {owner, {RW_SCRIPT_STRUCT}};
    if (owner->parent)
        inherit(linker, &object);
    RW_EACH (rw_script_variable *const, member, owner->members) {
        check_hiding(linker, owner, *member);
        store(linker, &object, *member, (*member)->name);
    }
    RW_EACH (rw_script_function *const, function, owner->functions)
        RW_EACH (rw_script_variable *const, local, (*function)->locals)
            if ((*local)->is_lasting)
                store(linker, &object, *local, rw_lasting_name(linker, *function, *local));
    RW_EACH (const rw_script_default, given, owner->defaults)
        apply_default(linker, &object, given);

    uint32_t layout = rw_link_add_layout(linker, object.layout);
    rw_class_image *image = &linker->image->classes.items[owner->index];
    image->layout = layout;
    image->defaults = rw_link_cell(linker, layout, object.values.items, object.values.count);
}

void rw_link_objects(rw_linker *linker)
{
    rw_image *image = linker->image;
    for (uint32_t i = 1; i < image->classes.count; i++)
        lay_out(linker, image->classes.items[i].source);
    rw_link_answer_rows(linker);

    rw_word *entries = RW_NEW_ARRAY(&linker->arena, rw_word, image->assets.count);
    rw_word *null = &entries[image->assets.count - 1];
    *null = INT64_MIN;
    for (uint32_t i = 1; i < image->assets.count; i++) {
        uint32_t number = image->assets.items[i].of_class->index;
        *(null - i) = (rw_word)number << 32 | image->classes.items[number].defaults;
    }
    image->first_objects =
        (uint32_t)rw_link_cell(linker, RW_SCRIPT_DISPATCHER, entries, image->assets.count);
}
