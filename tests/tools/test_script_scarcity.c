/* The jobs on scripts give a status, and leak nothing, whichever allocation fails. */
#include "rulewright/script_tools.h"
#include "support/scarcity.h"

#define DOOR TESTS_FOLDER "/../examples/scripts/door"

static const char *const door = DOOR ".rws";

static rw_status read_door(rw_allocator allocator, rw_diagnostics *diagnostics,
                           rw_script_program **program)
{
    static const char header[] =
        "UCLASS() class ADoor : public AActor { UFUNCTION() void PlaySound(FString Sound); };";
    /* Mappings with one name, no enums, and one type without members. */
    static const char mappings[] = "\xC4\x30\0\0\x1A\0\0\0\x1A\0\0\0"
                                   "\1\0\0\0\1T"
                                   "\0\0\0\0"
                                   "\1\0\0\0\0\0\0\0\xFF\xFF\xFF\xFF\0\0\0\0";
    const rw_script_file files[] = {
        {"door.h", header, sizeof header - 1},
        {"game.usmap", mappings, sizeof mappings - 1},
    };
    rw_status status = rw_script_program_create(allocator, program);
    return status == RW_OK
               ? rw_script_read(*program, &(rw_script_sources){&door, 1, files, 2}, diagnostics)
               : status;
}

static rw_status show_and_audit(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_script_program *program;
    rw_status status = read_door(allocator, diagnostics, &program);
    if (status == RW_OK)
        status = rw_script_list(program, &(rw_script_listing){0});
    if (status == RW_OK)
        status = rw_script_show(program, NULL, diagnostics, &(const char *){NULL});
    if (status == RW_OK)
        status = rw_script_audit(program, &(rw_script_audit_def){0}, diagnostics,
                                 &(rw_script_audit_result){0});
    rw_script_program_destroy(program);
    return status;
}

static rw_status call(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_script_program *program;
    rw_script_trial_def def = {"Door.TryOpen", "{\"keys\": [\"Brass\"]}", .seconds = 4};
    rw_status status = read_door(allocator, diagnostics, &program);
    if (status == RW_OK)
        status = rw_script_try(program, &def, diagnostics, &(rw_script_trial){0});
    rw_script_program_destroy(program);
    return status;
}

static rw_status test_door(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    const char *path = DOOR "-tests.yaml";
    rw_script_test_result *result;
    rw_status status = rw_script_test(&(rw_script_test_def){&path, 1, .allocator = allocator},
                                      diagnostics, &result);
    assert_true(status != RW_OK || result->failed_count == 0);
    rw_script_test_result_destroy(result);
    return status;
}

static rw_status transpile(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_script_build_def def = {
        {&door, 1}, .folder = TESTS_FOLDER "/nowhere", .only_checks = true, .allocator = allocator};
    rw_script_build_result *result;
    rw_status status = rw_script_build(&def, diagnostics, &result);
    rw_script_build_result_destroy(result);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    assert_survives_failed_allocations(show_and_audit);
    assert_survives_failed_allocations(call);
    assert_survives_failed_allocations(test_door);
    assert_survives_failed_allocations(transpile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_allocation_may_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
