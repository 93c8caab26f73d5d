/* Damaged packages, and a lack of memory, give an error and never a crash. */
#include "base/hash.h"
#include "platform/files.h"
#include "rulewright/script_tools.h"
#include "support/testing.h"

#include <stdlib.h>

enum {
    TRIES = 150,
};

/* Editor and cooked, old and new. Each row's files load together. */
static const char *const samples[][3] = {
    {"uasset/games/midair/WBP_PartyPlayerRow.uasset",
     "uasset/games/midair/WBP_PartyPlayerRow.uexp"},
    {"uasset/games/blank55/BP_Test.uasset", "uasset/games/blank55/BP_Test.uexp"},
    {"uasset/games/npc-onop/NPC_Onop_IO_Bech.uasset",
     "uasset/games/npc-onop/NPC_Onop_IO_Bech.uexp"},
    {"uasset/unlicensed/spacetrading/Blueprints/MathLibrary.uasset"},
};

static size_t read_sample(rw_arena *arena, const char *const *names, rw_script_file *files)
{
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    size_t count = 0;
    for (; names[count]; count++) {
        const char *path =
            rw_arena_format(arena, "%s/blueprints/data/%s", corpus_or_skip(), names[count]);
        const rw_source *file = rw_file_read(arena, path, diagnostics);
        assert_non_null(file);
        files[count] = (rw_script_file){path, file->text, file->size};
    }
    rw_diagnostics_destroy(diagnostics);
    return count;
}

/* Reads, prints and links. Any failure but that of memory must have been explained. */
static rw_status use(const rw_script_file *files, size_t count, rw_allocator allocator)
{
    rw_diagnostics *diagnostics;
    rw_script_program *program;
    const char *text = NULL;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    rw_status status = rw_script_program_create(allocator, &program);
    if (status == RW_OK)
        status = rw_script_read(program, &(rw_script_sources){.files = files, .file_count = count},
                                diagnostics);
    if (status == RW_OK)
        status = rw_script_show(program, NULL, diagnostics, &text);
    if (status == RW_OK)
        status = rw_script_link(program, NULL, diagnostics);
    assert_true(status == RW_OK || status == RW_ERROR_MEMORY || diagnostics->error_count > 0);
    rw_script_program_destroy(program);
    rw_diagnostics_destroy(diagnostics);
    return status;
}

static void any_byte_may_be_wrong(void **state)
{
    (void)state;
    rw_arena arena = {0};
    for (size_t sample = 0; sample < RW_COUNT_OF(samples); sample++) {
        rw_script_file files[2];
        size_t count = read_sample(&arena, samples[sample], files);
        assert_int_equal(use(files, count, (rw_allocator){0}), RW_OK);
        uint32_t refused = 0;
        for (uint64_t number = 1; number <= TRIES; number++) {
            uint64_t random = rw_hash_mix(number);
            const rw_script_file *file = &files[number % count];
            uint8_t *byte = (uint8_t *)file->bytes + random % file->size;
            uint8_t original = *byte;
            *byte = (uint8_t)(random >> 63 ? random >> 40 : original ^ 1U << (random >> 40) % 4);
            refused += use(files, count, (rw_allocator){0}) != RW_OK;
            *byte = original;
        }
        assert_true(refused > 0);
    }
    rw_arena_release(&arena);
}

static void *resize_while_allowed(void *context, void *block, size_t size)
{
    uint32_t *allowed = context;
    if (size == 0) {
        free(block);
        return NULL;
    }
    if (*allowed == 0)
        return NULL;
    --*allowed;
    return realloc(block, size);
}

static void memory_may_run_out_anywhere(void **state)
{
    (void)state;
    rw_arena arena = {0};
    for (size_t sample = 0; sample < RW_COUNT_OF(samples); sample++) {
        rw_script_file files[2];
        size_t count = read_sample(&arena, samples[sample], files);
        rw_status status = RW_ERROR_MEMORY;
        for (uint32_t limit = 0; status == RW_ERROR_MEMORY; limit++) {
            uint32_t allowed = limit;
            status = use(files, count, (rw_allocator){resize_while_allowed, &allowed});
        }
        assert_int_equal(status, RW_OK);
    }
    rw_arena_release(&arena);
}

int main(void)
{
    corpus_or_skip();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_byte_may_be_wrong),
        cmocka_unit_test(memory_may_run_out_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
