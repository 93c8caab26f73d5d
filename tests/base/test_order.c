#include "base/bits.h"
#include "base/order.h"
#include "base/random.h"
#include "support/testing.h"

#include <stdlib.h>

typedef struct item {
    uint32_t key, place;
} item;

/* Items of `size` bytes, which start with an `item`. */
static void check_sort(uint32_t count, size_t size, uint32_t key_count)
{
    rw_random random = count;
    char *items = calloc(count + 1, size);
    bool *is_seen = calloc(count + 1, sizeof *is_seen);
    for (uint32_t i = 0; i < count; i++)
        *(item *)(void *)(items + i * size) = (item){rw_random_below(&random, key_count), i};
    rw_sort_array(items, count, size, rw_compare_uint32);

    item last = {0};
    for (uint32_t i = 0; i < count; i++) {
        item next = *(item *)(void *)(items + i * size);
        assert_true(next.key > last.key || (next.key == last.key && next.place >= last.place));
        assert_false(is_seen[next.place]);
        is_seen[next.place] = true;
        last = next;
    }
    free(is_seen);
    free(items);
}

static void sorting_keeps_equal_items_in_order(void **state)
{
    (void)state;
    rw_sort_array(NULL, 0, sizeof(item), rw_compare_uint32);
    for (uint32_t count = 0; count < 60; count++) {
        check_sort(count, sizeof(item), 5);
        check_sort(count, 1000, 5);
        check_sort(count, 5000, 20);
    }
    check_sort(30000, sizeof(item), 3);
    check_sort(30000, sizeof(item), UINT32_MAX);
}

static void the_smaller_number_keeps_its_width_and_is_evaluated_once(void **state)
{
    (void)state;
    int calls = 0;
    assert_true(RW_MIN(calls++, -1) == -1);
    assert_int_equal(calls, 1);
    assert_true(RW_MAX(UINT64_MAX, UINT64_C(1)) == UINT64_MAX);
    assert_true(RW_MIN(0.5, 1) == 0.5);
}

static void bits_are_found_and_counted(void **state)
{
    (void)state;
    for (uint32_t bit = 0; bit < 64; bit++) {
        assert_int_equal(rw_lowest_bit(UINT64_MAX << bit), bit);
        assert_int_equal(rw_highest_bit(UINT64_MAX >> bit), 63 - bit);
        assert_int_equal(rw_bit_count(UINT64_MAX << bit), 64 - bit);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sorting_keeps_equal_items_in_order),
        cmocka_unit_test(the_smaller_number_keeps_its_width_and_is_evaluated_once),
        cmocka_unit_test(bits_are_found_and_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
