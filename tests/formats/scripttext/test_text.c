/* Reading script text and printing it again. */
#include "formats/scripttext/scripttext.h"
#include "support/testing.h"

#include <stdio.h>

typedef struct reading {
    rw_script_program *program;
    rw_diagnostics *diagnostics;
    rw_source source;
    rw_status status;
} reading;

static void read_text(reading *read, const char *text)
{
    read->source = (rw_source){"tests.rws", text, strlen(text)};
    assert_int_equal(rw_script_program_create((rw_allocator){0}, &read->program), RW_OK);
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &read->diagnostics), RW_OK);
    read->status = rw_script_text_read(read->program, &read->source, read->diagnostics);
}

static void finish(reading *read)
{
    rw_script_program_destroy(read->program);
    rw_diagnostics_destroy(read->diagnostics);
}

static const char *reprinted(rw_arena *arena, const char *text, const char *function)
{
    reading read;
    read_text(&read, text);
    RW_EACH (const rw_diagnostic, message, read.diagnostics->list)
        fail_msg("%u:%u: %s in\n%s", message->line, message->column, message->message, text);
    rw_script_excerpt excerpt = {0};
    if (function)
        excerpt.function = rw_script_own_function(read.program->classes.items[0], function);
    const char *printed = rw_script_text_print(read.program, excerpt, arena);
    finish(&read);
    return printed;
}

/* Both are the lines of a function, on one line and with single spaces. */
static void assert_prints(const char *body, const char *expected)
{
    rw_arena arena = {0};
    const char *text = rw_arena_format(&arena, "imported class A { function F() { %s } }", body);
    char *flat = (char *)reprinted(&arena, text, "F");
    char *end = flat;
    for (const char *next = flat; *next; next++) {
        if (*next != ' ' && *next != '\n')
            *end++ = *next;
        else if (end[-1] != ' ')
            *end++ = ' ';
    }
    *end = '\0';
    assert_string_equal(flat, rw_arena_format(&arena, "function F() { %s } ", expected));
    rw_arena_release(&arena);
}

static void the_compilers_variables_are_folded_if_nothing_else_reads_them(void **state)
{
    (void)state;
    assert_prints("var x: int; var CallFunc_a: int; var CallFunc_b: bool;"
                  "CallFunc_a = KismetMathLibrary::Add_IntInt(x, 1);"
                  "CallFunc_b = KismetMathLibrary::Less_IntInt(CallFunc_a, 5);"
                  "if CallFunc_b { G() }",
                  "var x: int if x + 1 < 5 { G() }");
    assert_prints("var x: int; var CallFunc_a: int;"
                  "CallFunc_a = KismetMathLibrary::Add_IntInt(x, 1); x = CallFunc_a; G(CallFunc_a)",
                  "var x: int var CallFunc_a: int CallFunc_a = x + 1 x = CallFunc_a G(CallFunc_a)");
}

static void operators_bind_as_in_arithmetic(void **state)
{
    (void)state;
    assert_prints("x = (a + b) * c - (d - e) % -f", "x = (a + b) * c - (d - e) % -f");
    assert_prints("x = a + (b * c)", "x = a + b * c");
    assert_prints("x = !a && b || not c == d", "x = not a and b or not c == d");
    assert_prints("x = (!a) == b", "x = (not a) == b");
    assert_prints("x[i].y += 0x10", "x[i].y = x[i].y + 16");
    assert_prints("x = a +\n b\n and c", "x = a + b and c");
    assert_prints("x = a\n(b).F()", "x = a b.F()");
}

static void constants_keep_their_types_and_bits(void **state)
{
    (void)state;
    const char *constants = "F(-2147483648, int64(-9223372036854775808), byte(7), 0.1, -0.0, "
                            "float(0.1), 1e+300, -infinity, name(\"a\"), \"q\\\"\\n\\x01\", null)";
    assert_prints(constants, constants);
    assert_prints("F(2147483648, float(16777217.0))", "F(int64(2147483648), float(16777216.0))");
}

static void variables_last_to_the_end_of_their_block(void **state)
{
    (void)state;
    assert_prints("if c { var x = 1; F(x) }; F(x)", "var x: auto if c { x = 1 F(x) } F(self.x)");
    assert_prints("F(x); var X: int = x; F(x)", "var X_1: int F(x) X_1 = x F(X_1)");
    assert_prints("while c { var n: int; F(n) }", "var n: int while c { n = null F(n) }");
}

static void branches_and_loops_come_back(void **state)
{
    (void)state;
    const char *bodies[] = {
        "if a { F() } else { G() }",
        "if a { if b { F() } } else { G() }",
        "while a { if b { F() } else { G() } }",
        "if a { while c { F() } }",
    };
    for (size_t i = 0; i < RW_COUNT_OF(bodies); i++)
        assert_prints(bodies[i], bodies[i]);
    assert_prints("while a { F(); if b { break }; G() }; H()",
                  "while a { F() if b { break } G() } H()");
}

static void a_certain_flow_stack_becomes_a_loop(void **state)
{
    (void)state;
    assert_prints("push @9; goto @1; @2: Step(); goto @1; @1: if More() {} else { pop }; push @2; "
                  "Work(); pop; @9: Done()",
                  "while More() { Work() Step() } Done()");
}

static void an_uncertain_flow_stack_stays(void **state)
{
    (void)state;
    assert_prints("if a { push @7 }; F(); pop; @7: G()",
                  "if a { push @1 goto @2 @1: G() return } @2: F() pop");
}

static void entries_keep_their_numbers(void **state)
{
    (void)state;
    assert_prints("goto n in [@15, @40]; @40: G(); return; @15: F(); return; Never()",
                  "goto n in [@15, @40] @15: F() return @40: G()");
    assert_prints("@3: goto @3", "@1: goto @1");
}

static const char whole_program[] =
    "struct Hit\n"
    "\n"
    "enum Suit {\n"
    "    Hearts\n"
    "    `Suit::Spades` = 4\n"
    "}\n"
    "\n"
    "struct Point {\n"
    "    var x: int = 1\n"
    "}\n"
    "\n"
    "imported class A : B implements C {\n"
    "    var seen: map<name, array<Point>>\n"
    "    cost = enum<Suit>(4)\n"
    "\n"
    "    static function `odd name`(const ref a: set<int>, out `out`: class<B>): Point\n"
    "\n"
    "    ubergraph function G(hit: Hit, other: B) {\n"
    "        var n: int\n"
    "        frame(n) = select(n, 1: hit.Hit::Time, else: (other.B::speed: float))\n"
    "        other?.B::Go(new Point(x: 2), [1, 2], [1: 2], new map<int, int>(1: 2), zero(Hit))\n"
    "        bind B::OnHit, delegate(self, G)\n"
    "        broadcast B::OnHit with B::Signature(asset(\"Mesh\", B), class(B) as C)\n"
    "        assert defaults(B).default B::speed > 0\n"
    "        `select`(unsupported(\"node\"))\n"
    "    }\n"
    "}\n";

static void a_whole_program_prints_as_it_reads(void **state)
{
    (void)state;
    rw_arena arena = {0};
    assert_string_equal(reprinted(&arena, whole_program, NULL), whole_program);
    rw_arena_release(&arena);
}

static void engine_arithmetic_prints_as_operators_where_types_are_certain(void **state)
{
    (void)state;
    assert_prints("var a: int; a = KismetMathLibrary::Add_IntInt(a, 1)", "var a: int a = a + 1");
    assert_prints("a = KismetMathLibrary::Add_IntInt(a, 1)",
                  "a = KismetMathLibrary::Add_IntInt(a, 1)");
}

static void assert_refuses(const char *text, const char *expected)
{
    reading read;
    read_text(&read, text);
    assert_int_equal(read.status, RW_ERROR_INPUT);
    assert_int_equal(read.diagnostics->list.count, 1);
    const rw_diagnostic *error = read.diagnostics->list.items;
    char found[400];
    snprintf(found, sizeof found, "%u:%u: %s; %s", error->line, error->column, error->message,
             error->hint);
    if (!strstr(found, expected))
        fail_msg("'%s' lacks '%s'", found, expected);
    finish(&read);
}

static void mistakes_name_their_place_and_cause(void **state)
{
    (void)state;
    assert_refuses("function F() {\r\n  if a = 1 { }\r\n}",
                   "2:8: expected '{', but found '='; to c");
    assert_refuses("function F() {\n  int x = 1\n}", "2:3: this is neither a call nor an ass");
    assert_refuses("class A {\n function F() {\n event G() {}\n}", "missing in 'F', which starts");
    assert_refuses("\xEF\xBB\xBF"
                   "class A {",
                   "1:9: this '{' is never closed");
    assert_refuses("function F(int a) {}", "1:16: expected ':' and a type");
    assert_refuses("function F() { G(\"a) }", "1:18: this quotation is not closed");
    assert_refuses("function F() { G(\xE2\x80\x9C"
                   "a) }",
                   "straight double quotes");
    assert_refuses("function F() { break }", "1:16: this is not inside a loop");
    assert_refuses("function F() { goto @4 }", "'F' has no label @4");
    assert_refuses("function F(a: int) { var A = 1 }", "1:26: 'A' is already declared on line 1");
    assert_refuses("function F() { x = 1 < y < 3 }", "1:26: comparisons cannot be chained");
    assert_refuses("function F() { x[G()] += 1 }", "1:18: this call would be made twice");
    assert_refuses("function F() { var m = [1: 2] }", "the type of 'm' is not known");
    assert_refuses("function F() { var a = [] }", "write 'var a: array<ITEM>'");
    assert_refuses("function F() { x = 99999999999999999999 }", "1:20: this number is too large");
    assert_refuses("function F() { return 1 }", "'F' has no result");
    assert_refuses("class A {}\nclass a {}", "2:7: 'A' is already declared; it is on line 1");
    assert_refuses("class A : B {}\nclass B : A {}", "2:11: 'B' would derive from itself");
}

static void deep_text_is_refused(void **state)
{
    (void)state;
    const char *repeated[] = {"(", "-", "1+", "a.", "["};
    for (size_t i = 0; i < RW_COUNT_OF(repeated); i++) {
        static char text[30000];
        char *end = text + sprintf(text, "function F() { x = ");
        for (int level = 0; level < 10000; level++)
            end += sprintf(end, "%s", repeated[i]);
        sprintf(end, "a }");
        assert_refuses(text, repeated[i][1] ? "more than 200 levels" : "nested too deeply");
    }
}

static void every_cut_of_a_program_is_read_or_refused(void **state)
{
    (void)state;
    char text[sizeof whole_program];
    for (size_t length = 0; length < sizeof text; length++) {
        snprintf(text, length + 1, "%s", whole_program);
        reading read;
        read_text(&read, text);
        assert_int_equal(read.diagnostics->list.count, read.status != RW_OK);
        finish(&read);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_compilers_variables_are_folded_if_nothing_else_reads_them),
        cmocka_unit_test(operators_bind_as_in_arithmetic),
        cmocka_unit_test(constants_keep_their_types_and_bits),
        cmocka_unit_test(variables_last_to_the_end_of_their_block),
        cmocka_unit_test(branches_and_loops_come_back),
        cmocka_unit_test(a_certain_flow_stack_becomes_a_loop),
        cmocka_unit_test(an_uncertain_flow_stack_stays),
        cmocka_unit_test(entries_keep_their_numbers),
        cmocka_unit_test(a_whole_program_prints_as_it_reads),
        cmocka_unit_test(engine_arithmetic_prints_as_operators_where_types_are_certain),
        cmocka_unit_test(mistakes_name_their_place_and_cause),
        cmocka_unit_test(deep_text_is_refused),
        cmocka_unit_test(every_cut_of_a_program_is_read_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
