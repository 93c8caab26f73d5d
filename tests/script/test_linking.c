/* What linking refuses and reports, what a host can offer, and the emitted file. */
#include "script/emit/emit.h"
#include "support/scripts.h"

#include <stdio.h>
#include <stdlib.h>

static void mistakes_are_named_with_their_line(void **state)
{
    (void)state;
    static const struct {
        const char *line, *message, *hint;
    } mistakes[] = {
        {"helth = 1", "there is no variable 'helth'", "health"},
        {"self.helth = 1", "A has no member 'helth'", "health"},
        {"health = 1.5", "expected int, but this is double", "int(...)"},
        {"health = \"1\"", "expected int, but this is string"},
        {"if health { }", "expected bool, but this is int"},
        {"var b: byte = 256", "expected byte, but this is int"},
        {"var m = Mood.Clam", "Mood has no entry 'Clam'", "Calm"},
        {"var m: Mood = Side.Left", "expected Mood, but this is Side"},
        {"var v = new Vector(Q: 1)", "Vector has no field 'Q'"},
        {"var v = new Vector(Y: 1, 2)", "the field 'Y' is given twice"},
        {"var a: array<int> = [1: 2]", "these items do not make array<int>"},
        {"var m: map<int, int> = [1, 2]", "these items do not make map<int, int>"},
        {"for x in [1: 2] { }", "the type of this map is not known", "new map<KEY, VALUE>"},
        {"var v = self as B", "there is no class 'B'"},
        {"var v = self * 2", "'*' does not work on A and int"},
        {"Take()", "'Take' needs a value for 'amount'"},
        {"Take(1, health, 3)", "'Take' has 2 parameters, but is given 3"},
        {"Take(1, 2)", "the output 'left' needs a variable"},
        {"health = F()", "'F' gives no value"},
        {"Take(1) = 2", "this cannot be assigned to"},
        {"var a = [1]; a.Lenght()", "array<int> has no function 'Lenght'", "Length"},
        {"var m: map<int, int>; for x in m { }", "'Array_Length' takes an array"},
        {"var d = delegate(self, Tke)", "A has no function 'Tke'"},
        {"Tak(1)", "nobody has a function 'Tak'", "Take"},
        {"var v: Vectr", "nothing declares 'Vectr'", "Vector"},
        {"} }; class C : A { var health: int; function G() {", "already inherits"},
        {"} }; class Guard { }; class C : Gaurd { function G() {", "declares 'Gaurd'", "Guard"},
        {"}; function G(const ref v: Vector) { v.X = 1", "'v' is const"},
        {"}; function G(const ref a: array<int>) { a.Add(a.Length())", "'a' is const"},
        {"}; function G(const ref n: int) { Take(n, n)", "'n' is const"},
        {"} }; class C : A { helth = 1; function G() {", "inherits no member 'helth'", "health"},
        {"} }; class C : A { health = Take(1); function G() {", "expected a constant"},
        {"} }; class C : A { function Take(amount: double) {",
         "should take (amount: int, out left: int)"},
        {"} }; struct S { var more: array<S> }; class C { function G() {", "holds itself"},
    };
    for (size_t i = 0; i < RW_COUNT_OF(mistakes); i++) {
        char text[512];
        snprintf(text, sizeof text,
                 "enum Mood { Calm }; enum Side { Left }; class A { var health: int\n"
                 "function Take(amount: int, out left: int) { }; function F() {\n%s\n} }",
                 mistakes[i].line);
        scripted script;
        rw_status status = scripted_link(&script, text, NULL);
        const rw_diagnostic *first = script.diagnostics->list.items;
        if (!first || !strstr(first->message, mistakes[i].message) || first->line != 3 ||
            !strstr(first->hint, mistakes[i].hint ? mistakes[i].hint : ""))
            fail_msg("%s: %s", mistakes[i].line, first ? first->message : "no message");
        else
            assert_int_equal(status, first->severity == RW_SEVERITY_ERROR ? RW_ERROR_RULES : RW_OK);
        scripted_end(&script);
    }
}

static void the_report_lists_what_needs_a_look(void **state)
{
    (void)state;
    scripted script = scripted_start(
        "imported class A {\n"
        "  function Empty() { }\n"
        "  function Odd() { var n: int = \"a\"; unsupported(\"token\"); Missing(Actor::Tags) }\n"
        "  function Reads(out early: int, out late: int) { late = 1; late += early }\n"
        "}",
        NULL, NULL);
    rw_arena *arena = &script.diagnostics->arena;
    const char *report = "";
    RW_EACH (const rw_script_finding, each, script.program->findings)
        report = rw_arena_format(arena, "%s%d %s %s;", report, (int)each->kind,
                                 each->function->name, each->detail);
    assert_string_equal(report, "0 Empty ;2 Odd expected int, but this is string;1 Odd token;"
                                "4 Odd Actor.Tags;3 Odd Missing;5 Reads early;");
    scripted_end(&script);
}

static void double_and_list(rw_script_call *call)
{
    rw_script_value before = call->arguments[0];
    call->arguments[0] *= call->arguments[1];
    const rw_script_type *type = rw_script_parameter_type(call->function, 2);
    rw_script_output(call, 2, rw_script_new(call->machine, type, &before, 1));
}

static void give_self(rw_script_call *call)
{
    call->arguments[0] = call->self;
}

static bool answer_lookups(rw_script_call *call)
{
    if (strcmp(call->function->name, "LookUp") != 0)
        return false;
    call->arguments[0] = 40;
    return true;
}

static void a_host_offers_classes_functions_properties_and_events(void **state)
{
    (void)state;
    static const rw_script_host_function functions[] = {
        {"Card", "Scale", "(ref n: int, by: int = 2): array<int>", double_and_list},
        {"Card", "id", "int", give_self, RW_SCRIPT_PROPERTY},
        {"Card", "OnPlay", "(side: Side, cost: int, out bonus: int)", .role = RW_SCRIPT_EVENT},
    };
    static const rw_script_host_class card = {"Card", NULL, "cost: int = 3"};
    static const rw_script_host_enum side = {"Side", "None, Left"};
    rw_script_machine_def def = rw_script_machine_defaults();
    def.answer_unknown = answer_lookups;
    scripted script = scripted_start(
        "class Plain : Card { }\n"
        "class Tank : Card {\n"
        "  event OnPlay(side: Side) {\n"
        "    var found: int; LookUp(found); Other()\n"
        "    if side == Side.Left and Scale(cost)[0] == 3 { cost += found + id * 100 }\n"
        "  }\n"
        "}",
        &(rw_script_host){functions, RW_COUNT_OF(functions), &card, 1, &side, 1}, &def);
    assert_null(rw_script_find_function(rw_script_find_class(script.program, "Plain"), "OnPlay"));
    const rw_script_function *handler = scripted_function(&script, "tank", "onplay");
    assert_true(rw_script_has_signature(handler, "(a: Side, b: int, out c: int)"));
    assert_false(rw_script_has_signature(handler, "(a: Side, b: int, out c: string)"));

    rw_script_value tank = scripted_spawn(&script, "Tank");
    rw_script_value arguments[] = {1, 9, 5};
    assert_int_equal(rw_script_run(script.machine, handler, tank, arguments), RW_OK);
    const rw_script_variable *cost = rw_script_find_member(handler->owner, "cost");
    assert_int_equal(rw_script_get(script.machine, tank, cost), 46 + 100 * tank);
    assert_int_equal(rw_script_get_default(handler->owner, cost), 3);
    assert_int_equal(arguments[2], 5);
    assert_int_equal(tally_of(script.machine, RW_SCRIPT_SKIPPED, "LookUp"), 0);
    assert_int_equal(tally_of(script.machine, RW_SCRIPT_SKIPPED, "Other"), 1);
    scripted_end(&script);
}

static void a_host_signature_that_is_not_well_formed_is_refused(void **state)
{
    (void)state;
    scripted script;
    rw_script_host host = {&(rw_script_host_function){NULL, "F", "(int a)", give_self}, 1};
    assert_int_equal(scripted_link(&script, "", &host), RW_ERROR_RULES);
    assert_string_equal(script.diagnostics->list.items[0].code, "script-host");
    scripted_end(&script);
}

static const char awkward[] = "imported class `*/ #hello \" ?\?/` {\n"
                              "  function `\"}; /* é`(): int { return Len(\"*/\\n#hello\") }\n"
                              "  function Call(): int { `*/ #hello`(); return `\"}; /* é`() }\n"
                              "  function Idle() { }\n"
                              "}";

static void names_and_strings_stay_text_in_emitted_code(void **state)
{
    (void)state;
    scripted scripts[] = {scripted_start(awkward, NULL, NULL), scripted_start(awkward, NULL, NULL)};
    const char *texts[2];
    size_t size;
    for (int i = 0; i < 2; i++)
        assert_int_equal(rw_script_emit(scripts[i].program, "scripts", &texts[i], &size), RW_OK);
    assert_string_equal(texts[0], texts[1]);
    assert_null(strstr(texts[0], "#hello"));
    assert_non_null(strstr(texts[0], "\"Call\""));
    assert_int_equal(rw_script_emit(scripts[0].program, "a b", texts, &size), RW_ERROR_ARGUMENT);

    const rw_script_class *owner = scripts[0].program->classes.items[0];
    const rw_script_function *call = rw_script_find_function(owner, "Call");
    assert_int_equal(
        rw_script_compile_functions(scripts[0].program, &call, 1, scripts[0].diagnostics), RW_OK);
    const rw_routine *routines = scripts[0].program->image->routines.items;
    assert_true(routines[2 * call->index].native);
    assert_false(routines[2 * rw_script_find_function(owner, "Idle")->index].native);
    assert_int_equal(
        scripted_ask(scripts[0].machine, rw_script_spawn(scripts[0].machine, owner), "Call"), 9);
    scripted_end(&scripts[0]);
    scripted_end(&scripts[1]);
}

static void code_from_other_sources_is_not_attached(void **state)
{
    (void)state;
    scripted first = scripted_start("function F(): string { return \"a\" }", NULL, NULL);
    scripted second = scripted_start("function F(): string { return \"b\" }", NULL, NULL);
    rw_script_native native = {rw_native_fingerprint(first.program)};
    assert_int_equal(rw_script_attach(first.program, &native), RW_OK);
    assert_int_equal(rw_script_attach(second.program, &native), RW_ERROR_ARGUMENT);
    scripted_end(&first);
    scripted_end(&second);
}

static void a_missing_compiler_is_reported(void **state)
{
    (void)state;
    scripted script = scripted_start("function F() { }", NULL, NULL);
    setenv("CC", TESTS_FOLDER "/no-such-compiler", true);
    assert_int_equal(rw_script_compile_native(script.program, script.diagnostics), RW_ERROR_INPUT);
    assert_non_null(strstr(script.diagnostics->list.items[0].message, "no-such-compiler"));
    scripted_end(&script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_named_with_their_line),
        cmocka_unit_test(the_report_lists_what_needs_a_look),
        cmocka_unit_test(a_host_offers_classes_functions_properties_and_events),
        cmocka_unit_test(a_host_signature_that_is_not_well_formed_is_refused),
        cmocka_unit_test(names_and_strings_stay_text_in_emitted_code),
        cmocka_unit_test(code_from_other_sources_is_not_attached),
        cmocka_unit_test(a_missing_compiler_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
