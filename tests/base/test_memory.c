#include "base/table.h"
#include "base/text.h"
#include "support/testing.h"

#include <stdlib.h>

typedef struct heap {
    int live_blocks;
    bool is_full;
} heap;

static void *resize_counted(void *context, void *block, size_t size)
{
    heap *counts = context;
    if (size == 0) {
        counts->live_blocks -= block != NULL;
        free(block);
        return NULL;
    }
    if (counts->is_full)
        return NULL;
    counts->live_blocks += block == NULL;
    return realloc(block, size);
}

static void an_arena_gives_zeroed_aligned_memory_and_returns_it_all(void **state)
{
    (void)state;
    heap counts = {0};
    rw_arena arena = {.allocator = {resize_counted, &counts}};
    for (int round = 0; round < 2; round++) {
        for (size_t size = 1; size < 1000000; size *= 3) {
            char *block = RW_NEW_ARRAY(&arena, char, size);
            assert_int_equal((uintptr_t)block % sizeof(uint64_t), 0);
            assert_int_equal(block[0] | block[size - 1], 0);
            memset(block, 1, size);
        }
        rw_arena_clear(&arena);
    }
    rw_arena_release(&arena);
    assert_int_equal(counts.live_blocks, 0);
}

static void a_failed_allocation_is_remembered(void **state)
{
    (void)state;
    heap counts = {.is_full = true};
    rw_arena arena = {.allocator = {resize_counted, &counts}};
    RW_VECTOR(int) numbers = {0};
    bool was_pushed = RW_PUSH(&arena, &numbers, 1);
    assert_false(was_pushed);
    assert_int_equal(numbers.count, 0);
    assert_string_equal(rw_arena_format(&arena, "%d", 1), "");
    assert_true(arena.failed);
    rw_arena_release(&arena);
}

static void a_size_that_overflows_fails(void **state)
{
    (void)state;
    rw_arena arena = {0};
    assert_null(rw_arena_array(&arena, SIZE_MAX / 2, 4));
    assert_true(arena.failed);
    rw_arena_release(&arena);
}

static void a_vector_keeps_its_items_as_it_grows(void **state)
{
    (void)state;
    rw_arena arena = {0};
    RW_VECTOR(int) numbers = {0};
    for (int i = 0; i < 10000; i++)
        RW_PUSH(&arena, &numbers, i);
    int expected = 0;
    RW_EACH (const int, number, numbers)
        assert_int_equal(*number, expected++);
    assert_int_equal(expected, 10000);
    rw_arena_release(&arena);
}

static void a_table_tells_scopes_apart_and_replaces(void **state)
{
    (void)state;
    rw_arena arena = {0};
    rw_table table = {0};
    int values[3];
    assert_null(rw_table_find(&table, NULL, "name"));
    rw_table_put(&table, &arena, NULL, "name", &values[0]);
    rw_table_put(&table, &arena, &table, "name", &values[1]);
    rw_table_put(&table, &arena, NULL, "name", &values[2]);
    assert_ptr_equal(rw_table_find(&table, NULL, "name"), &values[2]);
    assert_ptr_equal(rw_table_find(&table, &table, "name"), &values[1]);
    assert_null(rw_table_find(&table, NULL, "Name"));
    assert_int_equal(table.count, 2);
    rw_arena_release(&arena);
}

static void a_table_keeps_its_names_as_it_grows(void **state)
{
    (void)state;
    rw_arena arena = {0};
    rw_table table = {0};
    char values[5000];
    for (size_t i = 0; i < sizeof values; i++)
        rw_table_put(&table, &arena, NULL, rw_arena_format(&arena, "%zu", i), &values[i]);
    for (size_t i = 0; i < sizeof values; i++)
        assert_ptr_equal(rw_table_find(&table, NULL, rw_arena_format(&arena, "%zu", i)),
                         &values[i]);
    rw_arena_release(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arena_gives_zeroed_aligned_memory_and_returns_it_all),
        cmocka_unit_test(a_failed_allocation_is_remembered),
        cmocka_unit_test(a_size_that_overflows_fails),
        cmocka_unit_test(a_vector_keeps_its_items_as_it_grows),
        cmocka_unit_test(a_table_tells_scopes_apart_and_replaces),
        cmocka_unit_test(a_table_keeps_its_names_as_it_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
