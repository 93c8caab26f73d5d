/* The signature file: what each class needs of the others and of the host. */
#include "tools/script/build.h"

#include "base/order.h"
#include "base/text.h"
#include "formats/scripttext/scripttext.h"
#include "formats/unreal/signatures.h"

static const char signatures_heading[] =
    "// Written by `rulewright script compile`: commit it. It says which parameters are outputs\n"
    "// when a package is not at hand. Signatures that you add or change here are kept.\n";

typedef struct call_survey {
    rw_arena *arena;
    const rw_script_function *caller;
    rw_table guarded;       /* The calls inside contexts, which are noted with their receivers. */
    rw_table first_callers; /* By name: see need_everywhere. */
    rw_table needed;        /* The functions that another class calls. */
} call_survey;

/* By the declarations; NULL if they do not tell. */
static const rw_script_class *class_of(const rw_script_function *user, const rw_expression *object)
{
    const rw_script_program *program = user->owner->program;
    if (object->kind == RW_EXPRESSION_SELF)
        return user->owner;
    if (object->kind == RW_EXPRESSION_DEFAULT_OBJECT || object->kind == RW_EXPRESSION_CAST)
        return rw_script_find_class(program, object->name);
    const rw_script_variable *variable = NULL;
    if (object->kind == RW_EXPRESSION_VARIABLE) {
        variable = rw_script_variable_find(user->parameters, object->name);
        variable = variable ? variable : rw_script_variable_find(user->locals, object->name);
    } else if (object->kind == RW_EXPRESSION_MEMBER) {
        variable = rw_script_find_member(user->owner, object->name);
    }
    bool is_named = variable && variable->type && variable->type->name;
    return is_named ? rw_script_find_class(program, variable->type->name) : NULL;
}

static void need(call_survey *survey, const rw_script_class *owner, const char *name)
{
    rw_script_function *callee = rw_script_own_function(owner, name);
    if (callee && owner != survey->caller->owner)
        rw_table_put(&survey->needed, survey->arena, callee, "", callee);
}

/* For a call on an object of any class. The first caller needs all functions of the name but its
 * own, and another caller that one too. */
static void need_everywhere(call_survey *survey, const char *name)
{
    const rw_script_class *caller = survey->caller->owner;
    const rw_script_class *first_caller = rw_folded_find(&survey->first_callers, NULL, name);
    if (first_caller) {
        need(survey, first_caller, name);
        return;
    }
    rw_folded_put(&survey->first_callers, survey->arena, NULL, name, (void *)caller);
    RW_EACH (rw_script_class *const, owner, caller->program->classes)
        need(survey, *owner, name);
}

static void note_call(void *context, const rw_expression *call)
{
    call_survey *survey = context;
    const rw_script_program *program = survey->caller->owner->program;
    const rw_script_class *receiver = survey->caller->owner;
    if (rw_table_find(&survey->guarded, call, ""))
        return;
    if (call->kind == RW_EXPRESSION_CONTEXT) {
        receiver = class_of(survey->caller, call->items.items[0]);
        call = call->items.items[1];
        rw_table_put(&survey->guarded, survey->arena, call, "", survey);
    }
    if ((call->kind != RW_EXPRESSION_CALL && call->kind != RW_EXPRESSION_FINAL_CALL) || !call->name)
        return;
    if (call->owner)
        receiver = rw_script_find_class(program, call->owner);
    if (!receiver && !call->owner)
        need_everywhere(survey, call->name);
    for (; receiver; receiver = receiver->parent) {
        need(survey, receiver, call->name);
        RW_EACH (rw_script_class *const, interface, receiver->interfaces)
            need(survey, *interface, call->name);
    }
}

static int compare_functions(const void *first, const void *second)
{
    return strcmp((*(rw_script_function *const *)first)->name,
                  (*(rw_script_function *const *)second)->name);
}

static int compare_classes(const void *first, const void *second)
{
    return strcmp(((const rw_script_class *)first)->name, ((const rw_script_class *)second)->name);
}

/* The class with only the functions that are native, or that other classes may call. */
static rw_script_class outline(const call_survey *survey, const rw_script_class *whole)
{
    rw_script_class kept = {whole->name, whole->program, whole->parent};
    kept.interfaces = whole->interfaces;
    kept.is_interface = whole->is_interface;
    kept.is_imported = whole->is_imported;
    RW_EACH (rw_script_function *const, function, whole->functions) {
        bool is_native = !whole->is_imported && !(*function)->has_body;
        if (is_native || rw_table_find(&survey->needed, *function, ""))
            RW_PUSH(survey->arena, &kept.functions, *function);
    }
    RW_SORT(kept.functions, compare_functions);
    return kept;
}

const char *rw_build_signatures(rw_script_program *program)
{
    call_survey survey = {&program->arena};
    RW_EACH (rw_script_class *const, owner, program->classes) {
        RW_EACH (rw_script_function *const, function, (*owner)->functions) {
            survey.caller = *function;
            rw_ue_visit_expressions(*function, note_call, &survey);
        }
    }
    RW_VECTOR(rw_script_class) classes = {0};
    RW_EACH (rw_script_class *const, owner, program->classes) {
        /* A call by name finds its function through the ancestors of its receiver's class. */
        rw_script_class kept = outline(&survey, *owner);
        bool is_receiver = rw_script_type_find(program, RW_SCRIPT_OBJECT, kept.name) != NULL;
        if (kept.functions.count > 0 || (kept.is_imported && is_receiver))
            RW_PUSH(&program->arena, &classes, kept);
    }
    RW_SORT(classes, compare_classes);
    return rw_arena_format(
        &program->arena, "%s%s", signatures_heading,
        rw_script_text_of_signatures(program, classes.items, classes.count, &program->arena));
}
