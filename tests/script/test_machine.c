/* Limits, faults, and states that are copied, hashed and saved. */
#include "base/hash.h"
#include "platform/files.h"
#include "support/scarcity.h"
#include "support/scripts.h"

static const char runaways[] =
    "class A {\n"
    "  var count: int\n"
    "  function Spin() { while true { count += 1 } }\n"
    "  function Dive() { count += 1; Dive() }\n"
    "  function Rest() { count += 1 }\n"
    "  function Chatter() { for i in 0..1000 { Rest() } }\n"
    "  function Hoard() { var line = \"x\"; while true { line += line; Rest() } }\n"
    "  function Underflow() { push @1; pop; @1: count = 1; pop; count = 2 }\n"
    "  function Stray() { goto count + 5 in [@1]; @1: count = 2 }\n"
    "  function Sift() { var a: array<int>; a.Resize(50000)\n"
    "                    while true { count += 1; a.Contains(1) } }\n"
    "  function Nest() { Underflow(); count = 3 }\n"
    "}\n";

/* Runs the function in a new object, and gives how far it counted. */
static int64_t count_until(const scripted *script, const char *function, rw_status expected,
                           const char *tallied)
{
    rw_script_clear_tallies(script->machine);
    rw_script_value object = scripted_spawn(script, "A");
    assert_int_equal(
        rw_script_run(script->machine, scripted_function(script, "A", function), object, NULL),
        expected);
    assert_int_equal(tally_of(script->machine, RW_SCRIPT_SKIPPED, tallied), 1);
    const rw_script_class *owner = rw_script_class_of(script->machine, object);
    return rw_script_get(script->machine, object, rw_script_find_member(owner, "count"));
}

static void check_halts(const scripted *script)
{
    rw_status halted = RW_ERROR_CANCELLED;
    assert_int_equal(count_until(script, "Spin", halted, "limit on loops"), 100001);
    assert_int_equal(count_until(script, "Dive", halted, "limit on depth"), 120);
    assert_int_equal(count_until(script, "Chatter", halted, "limit on calls"), 499);
    assert_in_range(count_until(script, "Sift", halted, "limit on work"), 3990, 4000);
    assert_in_range(count_until(script, "Hoard", halted, "limit on memory"), 10, 20);
    assert_int_equal(
        count_until(script, "Nest", halted, "pop of an empty flow stack in A.Underflow"), 1);
    assert_int_equal(count_until(script, "Stray", halted, "jump to no statement in A.Stray"), 0);
}

static void limits_and_faults_halt_alike_both_ways(void **state)
{
    (void)state;
    rw_script_machine_def def = rw_script_machine_defaults();
    def.limits.loops = 100000;
    def.limits.calls = 500;
    def.limits.heap_bytes = 1 << 20;
    scripted script = scripted_start(runaways, NULL, &def);
    check_halts(&script);
    scripted_go_native(&script);
    check_halts(&script);
    scripted_end(&script);
}

static void a_function_nested_too_deeply_is_cut_and_the_rest_goes_on(void **state)
{
    (void)state;
    rw_script_machine_def def = rw_script_machine_defaults();
    def.limits.nesting = 8;
    scripted script = scripted_start(runaways, NULL, &def);
    assert_int_equal(count_until(&script, "Dive", RW_OK, "limit on nesting: Dive"), 8);
    scripted_end(&script);
}

static bool refuse(void *context, uint64_t done, uint64_t total)
{
    (void)context, (void)done, (void)total;
    return false;
}

static void a_long_call_can_be_cancelled(void **state)
{
    (void)state;
    rw_script_machine_def def = rw_script_machine_defaults();
    def.progress.report = refuse;
    scripted script = scripted_start(runaways, NULL, &def);
    assert_in_range(count_until(&script, "Spin", RW_ERROR_CANCELLED, "cancelled"), 1, 100000);
    scripted_end(&script);
}

#define SAMPLE TESTS_FOLDER "/samples/scripts-1"

/* The sample's program. */
static const char *keeper;
static rw_diagnostics samples;

static int read_keeper(void **state)
{
    (void)state;
    const rw_source *file = rw_file_read(&samples.arena, SAMPLE ".rws", &samples);
    keeper = file ? file->text : NULL;
    return !file;
}

static int release_keeper(void **state)
{
    (void)state;
    rw_arena_release(&samples.arena);
    return 0;
}

typedef struct saved {
    uint8_t bytes[2048];
    size_t size;
} saved;

static saved save(const rw_script_machine *machine)
{
    saved state;
    state.size = rw_script_save(machine, state.bytes, sizeof state.bytes);
    assert_true(state.size <= sizeof state.bytes);
    return state;
}

static void copies_and_saved_states_have_the_same_future(void **state)
{
    (void)state;
    scripted script = scripted_start(keeper, NULL, NULL);
    scripted other = scripted_start(keeper, NULL, NULL);
    rw_script_value object = scripted_spawn(&script, "A");
    scripted_ask(script.machine, object, "Start");
    assert_int_equal(rw_script_advance(script.machine, 1), RW_OK);
    uint64_t before = rw_script_hash(script.machine);

    rw_script_machine *machines[] = {script.machine, other.machine, NULL};
    saved stored = save(script.machine);
    assert_int_equal(rw_script_restore(machines[1], stored.bytes, stored.size), RW_OK);
    assert_int_equal(rw_script_clone(script.machine, NULL, &machines[2]), RW_OK);
    for (size_t i = 0; i < RW_COUNT_OF(machines); i++) {
        assert_int_equal(rw_script_hash(machines[i]), before);
        assert_int_equal(rw_script_pending_count(machines[i]), 1);
        assert_int_equal(rw_script_advance(machines[i], 1), RW_OK);
        assert_int_equal(scripted_ask(machines[i], object, "Order"), 7385);
        assert_int_equal(rw_script_hash(machines[i]), rw_script_hash(machines[0]));
    }
    assert_int_not_equal(rw_script_hash(script.machine), before);
    rw_script_machine_destroy(machines[2]);
    scripted_end(&script);
    scripted_end(&other);
}

static void check_sample(const char *text, const rw_script_host *host)
{
    scripted script = scripted_start(text, host, NULL);
    const rw_source *stored = rw_file_read(&samples.arena, SAMPLE ".state", &samples);
    assert_non_null(stored);
    assert_int_equal(rw_script_restore(script.machine, stored->text, stored->size), RW_OK);
    assert_int_equal(rw_script_hash(script.machine), 0x9A1C15AD334D776CU);
    assert_int_equal(rw_script_advance(script.machine, 1), RW_OK);
    assert_int_equal(scripted_ask(script.machine, 1, "Order"), 7385);
    assert_true(scripted_ask(script.machine, 1, "IsWhole"));
    assert_int_equal(scripted_spawn(&script, "A"), 2);
    scripted_end(&script);
}

static void a_state_from_the_first_release_opens(void **state)
{
    (void)state;
    check_sample(keeper, NULL);
}

static void do_nothing(rw_script_call *call)
{
    (void)call;
}

/* Which shifts the numbers of classes, functions and members, as another release may. */
static void it_opens_when_the_host_has_grown(void **state)
{
    (void)state;
    static const rw_script_host_function functions[] = {
        {NULL, "Beep", "()", do_nothing},
        {"Thing", "OnSeen", "(by: Thing)", .role = RW_SCRIPT_EVENT},
    };
    static const rw_script_host_class classes[] = {
        {"Thing", NULL, "weight: int = 4, tags: array<name>"},
        {"B", "Thing"},
        {"A", "Thing"},
    };
    check_sample(keeper, &(rw_script_host){functions, RW_COUNT_OF(functions), classes,
                                           RW_COUNT_OF(classes)});
}

static uint64_t hash_of_text(const char *text)
{
    scripted script;
    assert_int_equal(scripted_read(&script, text, (rw_allocator){0}), RW_OK);
    uint64_t hash = rw_script_program_hash(script.program);
    scripted_end(&script);
    return hash;
}

static void a_program_is_known_by_its_words_and_lines(void **state)
{
    (void)state;
    uint64_t hash = hash_of_text("function F(): int {\nreturn G(\"a b\")\n}");
    assert_int_equal(
        hash_of_text("// F\r\n function F ( ):int{ /* */\r\n\r\n\treturn  G(\"a b\")\r\n}\r\n"),
        hash);
    assert_int_not_equal(hash_of_text("function F(): int {\nreturn G(\"ab\")\n}"), hash);
    assert_int_not_equal(hash_of_text("function F(): int {\nreturnG(\"a b\")\n}"), hash);
    assert_int_not_equal(hash_of_text("function F(): int {\nreturn\nG(\"a b\")\n}"), hash);
}

static void the_hash_depends_on_values_alone(void **state)
{
    (void)state;
    scripted script = scripted_start(keeper, NULL, NULL);
    rw_script_value object = scripted_spawn(&script, "A");
    uint64_t fresh = rw_script_hash(script.machine);
    scripted_ask(script.machine, object, "Scribble");
    assert_int_equal(rw_script_hash(script.machine), fresh);
    scripted_ask(script.machine, object, "Finish");
    assert_int_equal(
        rw_script_recast(script.machine, object, rw_script_class_of(script.machine, object)),
        RW_OK);
    assert_int_not_equal(rw_script_hash(script.machine), fresh);
    rw_script_set_random_state(script.machine, 1);
    assert_int_equal(rw_script_hash(script.machine), fresh);
    assert_false(scripted_leaks(script.machine));
    scripted_end(&script);
}

static void a_damaged_or_foreign_state_is_refused_and_changes_nothing(void **state)
{
    (void)state;
    scripted script = scripted_start(keeper, NULL, NULL);
    scripted_ask(script.machine, scripted_spawn(&script, "A"), "Start");
    saved stored = save(script.machine);
    scripted_spawn(&script, "A");
    uint64_t before = rw_script_hash(script.machine);
    for (size_t i = 0; i < stored.size; i++) {
        assert_int_equal(rw_script_restore(script.machine, stored.bytes, i), RW_ERROR_INPUT);
        for (unsigned bit = 1; bit < 256; bit *= 8) {
            saved damaged = stored;
            damaged.bytes[i] ^= (uint8_t)bit;
            assert_int_equal(rw_script_restore(script.machine, damaged.bytes, stored.size),
                             RW_ERROR_INPUT);
        }
    }
    assert_int_equal(rw_script_hash(script.machine), before);
    scripted other = scripted_start(runaways, NULL, NULL);
    assert_int_equal(rw_script_restore(other.machine, stored.bytes, stored.size), RW_ERROR_INPUT);
    assert_int_equal(rw_script_copy(other.machine, script.machine), RW_ERROR_ARGUMENT);
    scripted_end(&script);
    scripted_end(&other);
}

/* Each word in turn is changed, and the checksum made to fit. */
static void a_forged_state_is_refused_or_plays_on(void **state)
{
    (void)state;
    scripted script = scripted_start(keeper, NULL, NULL);
    scripted_ask(script.machine, scripted_spawn(&script, "A"), "Start");
    saved stored = save(script.machine);
    size_t sealed = stored.size - sizeof(uint64_t);
    size_t counts[2] = {0};
    for (size_t at = 0; at < sealed; at += sizeof(uint64_t)) {
        for (size_t from = 0; from < sealed; from += sizeof(uint64_t)) {
            saved forged = stored;
            memcpy(forged.bytes + at, stored.bytes + from, sizeof(uint64_t));
            uint64_t checksum = rw_hash_bytes(forged.bytes, sealed, 0);
            for (size_t i = 0; i < sizeof checksum; i++)
                forged.bytes[sealed + i] = (uint8_t)(checksum >> (8 * i));
            rw_status status = rw_script_restore(script.machine, forged.bytes, forged.size);
            assert_true(status == RW_OK || status == RW_ERROR_INPUT);
            counts[status == RW_OK]++;
            if (status == RW_OK)
                rw_script_advance(script.machine, 2);
        }
    }
    assert_true(counts[false] > 0 && counts[true] > 0);
    scripted_end(&script);
}

static rw_status use_everything(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    (void)diagnostics;
    scripted script;
    rw_script_machine_def def = rw_script_machine_defaults();
    def.allocator = allocator;
    const char *text;
    size_t size;
    rw_status status = scripted_read(&script, keeper, allocator);
    if (status == RW_OK)
        status = rw_script_link(script.program, NULL, script.diagnostics);
    if (status == RW_OK)
        status = rw_script_emit(script.program, "scripts", &text, &size);
    if (status == RW_OK)
        status = rw_script_machine_create(script.program, &def, &script.machine);
    for (int i = 0; i < 50 && status == RW_OK; i++)
        status = rw_script_run(script.machine, scripted_function(&script, "A", "Start"),
                               scripted_spawn(&script, "A"), NULL);
    if (status == RW_OK)
        status = rw_script_advance(script.machine, 2);
    if (status == RW_OK) {
        static uint8_t bytes[1 << 16];
        status = rw_script_restore(script.machine, bytes,
                                   rw_script_save(script.machine, bytes, sizeof bytes));
    }
    scripted_end(&script);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    assert_survives_failed_allocations(use_everything);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limits_and_faults_halt_alike_both_ways),
        cmocka_unit_test(a_function_nested_too_deeply_is_cut_and_the_rest_goes_on),
        cmocka_unit_test(a_long_call_can_be_cancelled),
        cmocka_unit_test(copies_and_saved_states_have_the_same_future),
        cmocka_unit_test(a_state_from_the_first_release_opens),
        cmocka_unit_test(it_opens_when_the_host_has_grown),
        cmocka_unit_test(a_program_is_known_by_its_words_and_lines),
        cmocka_unit_test(a_forged_state_is_refused_or_plays_on),
        cmocka_unit_test(the_hash_depends_on_values_alone),
        cmocka_unit_test(a_damaged_or_foreign_state_is_refused_and_changes_nothing),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, read_keeper, release_keeper);
}
