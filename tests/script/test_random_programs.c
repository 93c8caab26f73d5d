/* Seeded random programs give the same state optimised or not, interpreted or as C, and before and
 * after saving. SCRIPT_SEEDS sets how many are tried. */
#include "base/random.h"
#include "support/scripts.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FUNCTION_COUNT = 4,
    SEEDS = 150,
    NATIVE_SEEDS = 3,
    DEEPEST = 4,
};

/* "$x" stands for one of x's choices, of which the first `leaves` end the nesting. Capitals are
 * places: int, string, array of int, array of strings, map, struct. "#" is an earlier function. */
typedef struct rule {
    char symbol;
    uint32_t leaves;
    const char *choices[48];
} rule;

static const rule grammar[] = {
    {'I',
     7,
     {"i", "j", "k", "x", "y", "n", "p.n", "$A[$n]", "$P.n", "counts[$n]", "totals[$n]", "peer.n",
      "ps[$n].n", "select($n, 0: i, 1: n, else: y)"}},
    {'S', 6, {"s", "t", "u", "v", "line", "p.s", "$W[$n]", "$P.s", "peer.line"}},
    {'A', 6, {"a", "b", "c", "d", "list", "p.a", "$P.a", "$M[$s]", "peer.list"}},
    {'W', 2, {"w", "words"}},
    {'M', 2, {"m", "groups"}},
    {'P', 2, {"p", "part", "ps[$n]"}},
    {'n', 4, {"0", "1", "2", "-1", "($i % 3)"}},
    {'i',
     4,
     {"$n",
      "$I",
      "7",
      "2147483647",
      "$I",
      "($i + $i)",
      "($i - $i)",
      "($i * $i)",
      "($i / $i)",
      "Min($i, $i)",
      "Len($s)",
      "$a.Length()",
      "$a.Find($i)",
      "$A.Add($i)",
      "int($r)",
      "int($b)",
      "RandomInteger(9)",
      "Array_Get($a, $n)",
      "$c",
      "$c",
      "select($i, 0: $i, 1: $i, else: $i)"}},
    {'c',
     1,
     {"Count()", "F#($i, $I, $s, $S, $a, $A)", "F#(i, j, s, t, a, b)",
      "peer.F#($i, $I, $s, $S, $a, $A)"}},
    {'r', 2, {"0.1", "r", "($r * $i)", "($r + $r)", "($r / $r)", "float($r)", "Sin($r)"}},
    {'b',
     2,
     {"(i < j)", "flag", "($i < $i)", "($i == $i)", "($i >= $i)", "($r <= $r)", "($s != $s)",
      "($a == $a)", "(not $b)", "($b and $b)", "($b or $b)", "BooleanAND($b, $b)",
      "BooleanOR($b, $b)", "$M.Find($s, $A)", "counts.Find($n, $I)", "Split($s, \"a\", $S, $S)",
      "$W.RemoveItem($s)", "$M.Remove($s)", "counts.Remove($n)"}},
    {'s',
     3,
     {"\"a\"", "\"Ba\"", "$S", "$S", "Left($s + $s, 9)", "Right(\"\" + $i + $s, 7)", "ToUpper($s)",
      "($s + Mid($s, $n, 2))", "Join($s, $s)", "select($s, \"a\": $s, else: $s)", "Make($s).s",
      "Array_Get($W, $n)"}},
    {'a',
     2,
     {"$A", "[1, 2]", "$A", "[$i, $i]", "Make($s).a", "counts.Keys()",
      "select($n, 0: $a, else: $a)"}},
    {'p', 1, {"$P", "new Part($i, $s, $a)", "Make($s)"}},
    {'t',
     1,
     {"$I = $i",
      "$I = $i",
      "i += $i",
      "j = i; i = k; k = j",
      "r = $r",
      "flag = $b",
      "$S = $s",
      "s = t; t += \"x\"",
      "s += Left($s, 2)",
      "t = t + Left($s, 1) + $i",
      "$A = $a",
      "b = a",
      "$P = $p",
      "$A.Add($i)",
      "$A.Set($n, $i, $b)",
      "$A.Remove($n)",
      "$A.Clear()",
      "$W.Add($s)",
      "$W.Insert($s, $n)",
      "$M[$s] = $a",
      "m = groups",
      "counts[$n] = $i",
      "counts[j % 3] += $i",
      "s = Left(t + s + u, 9)",
      "u = Left(u + t, 9)",
      "t = Mid($S, $i, 3); $S = $s; s = Left(s + t, 9); t = $s",
      "totals = counts",
      "ps.Add($p)",
      "if a.Length() < 9 { a.Append($A) }",
      "$c",
      "$c",
      "if $b {\n$l}",
      "if $b {\n$l} else {\n$l}",
      "for k in 0..3 {\n$l}",
      "for e in [$i, $i] {\nk = e\nif $b { continue }\n$l if $b { break }\n}",
      "if $b { return $i }"}},
    {'l', 1, {"$t\n", "$t\n$t\n", "$t\n$t\n$t\n"}},
};

static const char opening[] =
    "class Main {\n"
    "var n: int; var line: string; var list: array<int> = [1, 2, 3]; var flag: bool\n"
    "var words: array<string> = [\"a\", \"b\"]; var groups: map<string, array<int>>\n"
    "var totals: map<int, int>; var part: Part; var peer: Main; var kept: array<Part>\n"
    "function Count(): int { n += 1; line = Left(n + line, 5); list = [n, 0]; return n }\n"
    "function Join(a: string, b: string): string { var c = a + Left(b, 2); return Right(c + b, 9) "
    "}\n"
    "function Make(s: string): Part { return new Part(n, s, [Len(s)]) }\n"
    "function Start() { peer = self; kept.Add(new Part(F4(1, n, \"a\", line, [4, 2]))) }\n"
    "function F0(x: int, ref y: int, u: string, ref v: string, c: array<int>, out d: array<int>)"
    ": int { y += x; v = u; d = c; return y }\n";

static const char function_text[] =
    "(x: int, ref y: int, u: string, ref v: string, c: array<int>, out d: array<int>): int {\n"
    "var i: int; var j = 1; var k = x; var r = 0.5; var s: string; var t = u\n"
    "var a = [3, 1]; var b: array<int>; var w = [u]; var m: map<string, array<int>>\n"
    "var counts: map<int, int>; var p: Part; var ps = [p, p]\n"
    "$l$l$l$l$l$l"
    "kept.Add(new Part(i + j + k + int(r), s + t, a))\nkept.Add($p)\nreturn $i\n}\n";

typedef struct author {
    rw_arena arena;
    rw_random random;
    uint32_t function;
    RW_VECTOR(char) text;
} author;

static void expand(author *work, const char *pattern, uint32_t depth)
{
    for (; *pattern; pattern++) {
        char character = *pattern;
        if (character == '#')
            character = (char)('0' + rw_random_below(&work->random, work->function));
        if (character != '$') {
            RW_PUSH(&work->arena, &work->text, character);
            continue;
        }
        const rule *chosen = grammar;
        for (pattern++; chosen->symbol != *pattern;)
            chosen++;
        uint32_t count = chosen->leaves;
        while (depth <= DEEPEST && chosen->choices[count])
            count++;
        expand(work, chosen->choices[rw_random_below(&work->random, count)], depth + 1);
    }
}

static const char *write_program(author *work)
{
    expand(work, "struct Part { var n: int = 3; var s: string; var a: array<int> = [5, 6] }\n", 0);
    expand(work, rw_random_below(&work->random, 2) ? "imported " : "", 0);
    expand(work, opening, 0);
    for (work->function = 1; work->function <= FUNCTION_COUNT; work->function++) {
        expand(work, rw_arena_format(&work->arena, "function F%u", (unsigned)work->function), 0);
        expand(work, function_text, 0);
    }
    expand(work, "}\n", 0);
    return rw_arena_slice(&work->arena, work->text.items, work->text.count);
}

static void check_saving(const rw_script_machine *machine, rw_script_machine *other)
{
    size_t size = rw_script_save(machine, NULL, 0);
    void *bytes = test_malloc(size);
    rw_script_save(machine, bytes, size);
    assert_int_equal(rw_script_restore(other, bytes, size), RW_OK);
    test_free(bytes);
}

/* Runs twice, the second time in a machine that was restored from the first if `saves`. */
static uint64_t outcome_of(const scripted *script, bool saves)
{
    rw_script_machine_def def = rw_script_machine_defaults();
    rw_script_machine *machines[2];
    for (int i = 0; i < 2; i++)
        assert_int_equal(rw_script_machine_create(script->program, &def, &machines[i]), RW_OK);
    rw_script_value object =
        rw_script_spawn(machines[0], rw_script_find_class(script->program, "Main"));
    scripted_ask(machines[0], object, "Start");
    if (saves)
        check_saving(machines[0], machines[1]);
    scripted_ask(machines[saves], object, "Start");
    uint64_t hash = rw_script_hash(machines[saves]);
    for (int i = 0; i < 2; i++) {
        hash += scripted_leaks(machines[i]) ? (uint64_t)(uintptr_t)script + saves : 0;
        rw_script_machine_destroy(machines[i]);
    }
    return hash;
}

static bool agrees(const char *text, bool goes_native)
{
    scripted fast = scripted_start(text, NULL, NULL);
    scripted plain;
    assert_int_equal(scripted_read(&plain, text, (rw_allocator){0}), RW_OK);
    plain.program->is_unoptimised = true;
    assert_int_equal(rw_script_link(plain.program, NULL, plain.diagnostics), RW_OK);
    uint64_t expected = outcome_of(&plain, false);
    bool is_same = outcome_of(&fast, true) == expected;
    if (goes_native) {
        scripted_go_native(&fast);
        is_same &= outcome_of(&fast, false) == expected;
    }
    scripted_end(&fast);
    scripted_end(&plain);
    return is_same;
}

static void every_way_of_running_agrees(void **state)
{
    (void)state;
    const char *wanted = getenv("SCRIPT_SEEDS");
    uint64_t seeds = wanted ? strtoull(wanted, NULL, 10) : SEEDS;
    for (uint64_t seed = 0; seed < seeds; seed++) {
        author work = {.random = rw_random_derive(seed, 0)};
        const char *text = write_program(&work);
        if (!agrees(text, seed < NATIVE_SEEDS)) {
            fputs(text, stderr);
            fail_msg("seed %u differs or leaks", (unsigned)seed);
        }
        rw_arena_release(&work.arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_way_of_running_agrees)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
