/* Runs each function whose name starts with "Test" in programs/, interpreted and as emitted C. One
 * passes if it leaves nothing tallied, as a failed `assert` would, and nothing leaked. */
#include "base/text.h"
#include "platform/files.h"
#include "script/standard/standard.h"
#include "support/scripts.h"

#define PROGRAMS TESTS_FOLDER "/script/programs"

typedef struct session {
    char printed[256];
} session;

static void remember_print(void *context, const char *text)
{
    session *run = context;
    strncat(run->printed, text, sizeof run->printed - strlen(run->printed) - 1);
}

static void printed(rw_script_call *call)
{
    session *run = call->context;
    rw_script_output(call, 0, rw_script_new_string(call->machine, run->printed));
    run->printed[0] = '\0';
}

/* Gives the count, and forgets it. */
static void take_tally(rw_script_call *call)
{
    const char *name = rw_script_string(call->machine, call->arguments[0]);
    call->arguments[1] = 0;
    RW_EACH (rw_skip, each, call->machine->tallies[*(const rw_script_tally *)call->data]) {
        if (rw_text_equal(each->name, name)) {
            call->arguments[1] = (rw_script_value)each->count;
            each->count = 0;
        }
    }
}

static void spawn(rw_script_call *call)
{
    const char *name = rw_script_string(call->machine, call->arguments[0]);
    call->arguments[1] =
        rw_script_spawn(call->machine, rw_script_find_class(call->machine->program, name));
}

static void destroy(rw_script_call *call)
{
    rw_script_destroy_object(call->machine, call->arguments[0]);
}

static void advance(rw_script_call *call)
{
    assert_int_equal(rw_script_advance(call->machine, rw_script_to_real(call->arguments[0])),
                     RW_OK);
}

static const rw_script_tally skipped = RW_SCRIPT_SKIPPED;
static const rw_script_tally warnings = RW_SCRIPT_WARNINGS;
static const rw_script_tally absent = RW_SCRIPT_ABSENT;

static const rw_script_host_function functions[] = {
    {NULL, "Printed", "(): string", printed},
    {NULL, "Skipped", "(name: string): int", take_tally, .data = &skipped},
    {NULL, "Warned", "(name: string): int", take_tally, .data = &warnings},
    {NULL, "Absent", "(name: string): int", take_tally, .data = &absent},
    {NULL, "Spawn", "(name: string): object", spawn},
    {NULL, "Destroy", "(target: object)", destroy},
    {NULL, "Advance", "(seconds: double)", advance},
};

static const rw_script_host host = {functions, RW_COUNT_OF(functions)};

static size_t count_failures(const scripted *script, const rw_script_function *test)
{
    rw_script_machine *machine = script->machine;
    rw_script_reset(machine, 1);
    rw_script_clear_tallies(machine);
    size_t failures =
        rw_script_run(machine, test, rw_script_spawn(machine, test->owner), NULL) != RW_OK;
    for (rw_script_tally tally = 0; tally <= RW_SCRIPT_ABSENT; tally++) {
        RW_EACH (const rw_skip, each, machine->tallies[tally]) {
            failures += each->count > 0;
            if (each->count)
                print_error("%s tallied '%s' %u times\n", test->name, each->name,
                            (unsigned)each->count);
        }
    }

    bool leaks = scripted_leaks(machine);
    if (leaks)
        print_error("%s leaked\n", test->name);
    return failures + leaks;
}

static void check_program(const scripted *script)
{
    size_t count = 0;
    size_t failures = 0;
    RW_EACH (rw_script_class *const, owner, script->program->classes) {
        RW_EACH (rw_script_function *const, function, (*owner)->functions) {
            if (rw_text_after((*function)->name, "Test")) {
                failures += count_failures(script, *function);
                count++;
            }
        }
    }
    assert_true(count > 0);
    assert_int_equal(failures, 0);
}

static const char *read_program(rw_arena *arena, const char *name)
{
    const rw_source *source = rw_file_read(arena, rw_path_join(arena, PROGRAMS, name), NULL);
    assert_non_null(source);
    return source->text;
}

static void passes_both_ways(void **state)
{
    rw_arena arena = {0};
    session run = {0};
    rw_script_machine_def def = rw_script_machine_defaults();
    def.context = &run;
    def.print = remember_print;
    scripted script = scripted_start(read_program(&arena, *state), &host, &def);
    check_program(&script);
    scripted_go_native(&script);
    check_program(&script);
    scripted_end(&script);
    rw_arena_release(&arena);
}

static void every_standard_function_is_tested_and_listed(void **state)
{
    (void)state;
    rw_arena arena = {0};
    const char *manual = read_program(&arena, "../../../docs/script-functions.md");
    const char *programs = "";
    rw_names names = rw_folder_list(&arena, PROGRAMS);
    RW_EACH (const char *const, name, names)
        programs = rw_arena_format(&arena, "%s%s", programs, read_program(&arena, *name));
    for (const rw_standard *const *table = rw_standard_tables; *table; table++) {
        for (const rw_standard *entry = *table; entry->name; entry++) {
            bool is_called = strstr(programs, rw_arena_format(&arena, " %s(", entry->name)) ||
                             strstr(programs, rw_arena_format(&arena, "(%s(", entry->name));
            bool is_listed =
                strstr(manual, rw_arena_format(&arena, "\n%s%s\n", entry->name, entry->signature));
            if (!(is_called && is_listed) && !strchr(entry->name, ' '))
                fail_msg("%s needs a test, and its signature in the manual", entry->name);
        }
    }
    rw_arena_release(&arena);
}

#define PROGRAM(name)                                        \
    {                                                        \
        name, passes_both_ways, .initial_state = name ".rws" \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROGRAM("language"),
        PROGRAM("outputs"),
        PROGRAM("numbers"),
        PROGRAM("containers"),
        PROGRAM("strings"),
        PROGRAM("space"),
        PROGRAM("events"),
        PROGRAM("imported"),
        cmocka_unit_test(every_standard_function_is_tested_and_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
