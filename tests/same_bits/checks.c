#include "same_bits/checks.h"

#include "platform/files.h"
#include "platform/output.h"
#include "rulewright/script_sources.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define HASHES_PATH TESTS_FOLDER "/same_bits/hashes.txt"

rw_arena *scratch;
rw_diagnostics *diagnostics;

static bool is_storing;
static const char *pinned = "";
static int checked_count, wrong_count;

void fail_at(const char *file, int line, const char *condition)
{
    printf("%s:%d: failed: %s\n", file, line, condition);
    RW_EACH (const rw_diagnostic, each, diagnostics->list)
        printf("%s:%u: %s\n", each->file, (unsigned)each->line, each->message);
    exit(EXIT_FAILURE);
}

static const rw_source *read_file(const char *path)
{
    const rw_source *source = rw_file_read(scratch, path, diagnostics);
    REQUIRE(source);
    return source;
}

void checks_start(bool stores)
{
    if (rw_diagnostics_create((rw_allocator){0}, &diagnostics) != RW_OK)
        exit(EXIT_FAILURE);
    scratch = &diagnostics->arena;
    is_storing = stores;
    if (!is_storing)
        pinned = read_file(HASHES_PATH)->text;
}

int checks_end(void)
{
    if (is_storing && wrong_count == 0)
        REQUIRE(rw_file_write(HASHES_PATH, pinned, strlen(pinned), diagnostics));
    printf("%d of %d hashes hold\n", checked_count - wrong_count, checked_count);
    rw_diagnostics_destroy(diagnostics);
    return wrong_count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

void check_hash(const char *subject, const char *aspect, uint64_t hash)
{
    const char *key = rw_arena_format(scratch, "%s %s ", subject, aspect);
    const char *line = rw_arena_format(scratch, "%s%016" PRIx64, key, hash);
    if (is_storing && !strstr(pinned, key))
        pinned = rw_arena_format(scratch, "%s%s\n", pinned, line);
    checked_count++;
    if (!strstr(pinned, line)) {
        printf("differs: %s\n", line);
        wrong_count++;
    }
}

rw_stored sample(const char *name, rw_stored fresh)
{
    const char *path = rw_path_join(scratch, TESTS_FOLDER "/samples", name);
    if (is_storing && fresh.size > 0 && !rw_path_exists(path))
        REQUIRE(rw_file_write(path, fresh.bytes, fresh.size, diagnostics));
    const rw_source *source = read_file(path);
    return (rw_stored){source->text, source->size, name};
}

rw_script_program *load_reals(void)
{
    const char *path = FIXTURES "/reals.rws";
    rw_script_program *program;
    REQUIRE_OK(rw_script_program_create((rw_allocator){0}, &program));
    REQUIRE_OK(rw_script_read(program, &(rw_script_sources){&path, 1}, diagnostics));
    REQUIRE_OK(rw_script_link(program, NULL, diagnostics));
    return program;
}
