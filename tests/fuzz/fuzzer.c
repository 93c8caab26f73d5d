/* For libFuzzer: writes each input as a user's file, and hands it to a job. run.py sets it up:
 *
 *   FUZZ_JOB      a name from the table below
 *   FUZZ_FILE     where the input is written; its name picks the reader
 *   FUZZ_PATH     what is loaded
 *   FUZZ_BASE     optional: a layer to load under that
 *   FUZZ_SEEDING  optional: fail on an input that does not load */
#include "fuzzer.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

typedef bool fuzz_job(const fuzz_input *input);

static const struct {
    const char *name;
    fuzz_job *run;
} jobs[] = {
    {"rules", fuzz_rules},
    {"levels", fuzz_levels},
    {"scripts", fuzz_scripts},
    {"script-state", fuzz_script_state},
    {"script-tests", fuzz_script_tests},
    {"rule-tests", fuzz_rule_tests},
    {"results", fuzz_results},
    {"stored", fuzz_stored},
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

void discard(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
}

static _Noreturn void fail(const char *subject, const char *problem)
{
    fprintf(stderr, "%s %s\n", subject, problem);
    exit(EXIT_FAILURE);
}

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    if (!value)
        fail(name, "is not set");
    return value;
}

static fuzz_job *find_job(const char *name)
{
    for (size_t i = 0; i < RW_COUNT_OF(jobs); i++) {
        if (rw_text_equal(jobs[i].name, name))
            return jobs[i].run;
    }
    fail(name, "is no job");
}

/* Not by rw_file_write, which waits for the disk. */
static void write_file(const char *path, const uint8_t *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        fail(path, "cannot be written");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    write_file(setting("FUZZ_FILE"), bytes, size);
    rw_arena arena = {0};
    fuzz_input input = {
        .bytes = (const uint8_t *)rw_arena_slice(&arena, (const char *)bytes, size),
        .size = size,
        .path = setting("FUZZ_PATH"),
        .base = getenv("FUZZ_BASE"),
        .arena = &arena,
    };
    if (rw_diagnostics_create((rw_allocator){0}, &input.diagnostics) != RW_OK)
        abort();
    if (!find_job(setting("FUZZ_JOB"))(&input) && getenv("FUZZ_SEEDING"))
        fail("this seed", "does not load");
    rw_diagnostics_destroy(input.diagnostics);
    rw_arena_release(&arena);
    return 0;
}
