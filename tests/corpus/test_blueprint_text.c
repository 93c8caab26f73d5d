/* Every real function, printed and read back, does what it did before. Both are run with the same
 * made-up arguments and answers, and must ask the same of their host. */
#include "base/hash.h"
#include "platform/files.h"
#include "rulewright/script_tools.h"
#include "script/image.h"
#include "support/testing.h"

enum {
    SEEDS = 4,
    QUESTION_LIMIT = 300,
    ARGUMENT_LIMIT = 64,
};

typedef struct trace {
    uint64_t random, hash;
    uint32_t questions;
} trace;

static void note_text(void *context, const char *text)
{
    trace *run = context;
    run->hash = rw_hash_bytes(text, strlen(text), run->hash);
}

static void note_value(trace *run, rw_script_machine *machine, const rw_script_type *type,
                       rw_script_value value)
{
    if (type->kind >= RW_SCRIPT_BOOL && type->kind <= RW_SCRIPT_DOUBLE)
        run->hash = rw_hash_mix(run->hash + (uint64_t)value);
    else if (type->kind >= RW_SCRIPT_STRING && type->kind <= RW_SCRIPT_TEXT)
        note_text(run, rw_script_string(machine, value));
    else if (type->item)
        run->hash = rw_hash_mix(run->hash + rw_script_item_count(machine, value));
}

static rw_script_value make_up(trace *run, rw_script_machine *machine, const rw_script_type *type,
                               rw_script_value self)
{
    run->random = rw_hash_mix(run->random + 1);
    rw_script_value small = (rw_script_value)(run->random % (type->kind == RW_SCRIPT_BOOL ? 2 : 4));
    if (type->kind == RW_SCRIPT_FLOAT || type->kind == RW_SCRIPT_DOUBLE)
        return rw_script_from_real((double)small / 2);
    if (type->kind == RW_SCRIPT_ARRAY) {
        rw_script_value items[2];
        for (size_t i = 0; i < RW_COUNT_OF(items); i++)
            items[i] = make_up(run, machine, type->item, self);
        return rw_script_new(machine, type, items, RW_COUNT_OF(items));
    }
    if (type->kind == RW_SCRIPT_OBJECT)
        return small ? self : 0;
    return type->kind >= RW_SCRIPT_BOOL && type->kind <= RW_SCRIPT_INT64 ? small : 0;
}

static bool answer(rw_script_call *call)
{
    trace *run = call->context;
    const rw_script_function *function = call->function;
    note_text(run, function->name);
    for (uint32_t i = 0; i < function->parameters.count; i++)
        note_value(run, call->machine, function->parameters.items[i]->type, call->arguments[i]);
    if (function->result)
        rw_script_output(call, function->parameters.count,
                         make_up(run, call->machine, function->result->type, call->self));
    if (++run->questions == QUESTION_LIMIT)
        rw_script_halt(call->machine, "enough");
    return true;
}

static trace follow(const rw_script_function *function, uint64_t seed)
{
    trace run = {seed};
    rw_script_machine_def def = rw_script_machine_defaults();
    def.context = &run;
    def.print = note_text;
    def.answer_unknown = answer;
    def.limits.loops = 100 * QUESTION_LIMIT;
    rw_script_machine *machine;
    assert_int_equal(rw_script_machine_create(function->owner->program, &def, &machine), RW_OK);
    rw_script_value self = rw_script_spawn(machine, function->owner);
    rw_script_value arguments[ARGUMENT_LIMIT] = {0};
    for (uint32_t i = 0; i < rw_argument_count(function); i++)
        arguments[i] = make_up(&run, machine, rw_parameter_at(function, i)->type, self);

    bool has_ended = rw_script_run(machine, function, self, arguments) == RW_OK &&
                     rw_script_advance(machine, 100) == RW_OK;
    for (uint32_t i = 0; has_ended && i < rw_argument_count(function); i++)
        note_value(&run, machine, rw_parameter_at(function, i)->type, arguments[i]);
    RW_EACH (rw_script_variable *const, member, function->owner->members) {
        if (has_ended && !(*member)->is_assumed)
            note_value(&run, machine, (*member)->type, rw_script_get(machine, self, *member));
    }
    rw_script_machine_destroy(machine);
    return run;
}

static rw_script_program *read_sources(rw_script_sources sources, rw_diagnostics *diagnostics)
{
    rw_script_program *program;
    assert_int_equal(rw_script_program_create((rw_allocator){0}, &program), RW_OK);
    assert_int_equal(rw_script_read(program, &sources, diagnostics), RW_OK);
    return program;
}

/* Returns how many questions were asked of the host. */
static uint64_t compare_set(const char *path, rw_diagnostics *diagnostics)
{
    rw_script_program *original = read_sources((rw_script_sources){&path, 1}, diagnostics);
    const char *text = NULL;
    assert_int_equal(rw_script_show(original, NULL, diagnostics, &text), RW_OK);
    rw_script_file file = {"shown.rws", text, strlen(text)};
    rw_script_program *copy =
        read_sources((rw_script_sources){.files = &file, .file_count = 1}, diagnostics);
    assert_int_equal(rw_script_link(original, NULL, diagnostics), RW_OK);
    assert_int_equal(rw_script_link(copy, NULL, diagnostics), RW_OK);

    uint64_t questions = 0;
    RW_EACH (rw_script_class *const, owner, original->classes) {
        RW_EACH (rw_script_function *const, each, (*owner)->functions) {
            for (uint64_t seed = 0; (*each)->has_body && seed < SEEDS; seed++) {
                const rw_script_class *twin = rw_script_find_class(copy, (*owner)->name);
                trace expected = follow(*each, seed);
                if (follow(rw_script_own_function(twin, (*each)->name), seed).hash != expected.hash)
                    fail_msg("%s: %s.%s differs", path, (*owner)->name, (*each)->name);
                questions += expected.questions;
            }
        }
    }
    rw_script_program_destroy(original);
    rw_script_program_destroy(copy);
    return questions;
}

static void printed_functions_behave_as_their_bytecode_does(void **state)
{
    (void)state;
    rw_arena arena = {0};
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    const char *root = rw_path_join(&arena, corpus_or_skip(), "blueprints/data/uasset");
    uint64_t questions = 0;
    rw_names tiers = rw_folder_list(&arena, root);
    RW_EACH (const char *, tier, tiers) {
        const char *folder = rw_path_join(&arena, root, *tier);
        rw_names sets = rw_folder_list(&arena, folder);
        RW_EACH (const char *, set, sets)
            questions += compare_set(rw_path_join(&arena, folder, *set), diagnostics);
    }
    assert_true(questions > 5000);
    rw_diagnostics_destroy(diagnostics);
    rw_arena_release(&arena);
}

int main(void)
{
    corpus_or_skip();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(printed_functions_behave_as_their_bytecode_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
