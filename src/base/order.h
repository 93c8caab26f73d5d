/* Comparing numbers, and sorting. */
#ifndef RW_BASE_ORDER_H
#define RW_BASE_ORDER_H

#include <stddef.h>

/* -1, 0 or 1, as a comparator returns. Each argument is evaluated twice. */
#define RW_COMPARE(first, second) (((first) > (second)) - ((first) < (second)))

/* The smaller or larger of two numbers, in the type of their sum. Each is evaluated once. */
#define RW_MIN(first, second) RW_OF_TYPE(rw_min, (first) + (second))(first, second)
#define RW_MAX(first, second) RW_OF_TYPE(rw_max, (first) + (second))(first, second)

// clang-format off
#define RW_OF_TYPE(function, number)                      \
    _Generic(number,                                      \
        int: function##_int,                              \
        unsigned: function##_unsigned,                    \
        long: function##_long,                            \
        unsigned long: function##_unsigned_long,          \
        long long: function##_long_long,                  \
        unsigned long long: function##_unsigned_long_long, \
        float: function##_float,                          \
        double: function##_double)
// clang-format on

#define RW_DEFINE_MIN_AND_MAX(name, type)                     \
    static inline type rw_min_##name(type first, type second) \
    {                                                         \
        return first < second ? first : second;               \
    }                                                         \
    static inline type rw_max_##name(type first, type second) \
    {                                                         \
        return first > second ? first : second;               \
    }

RW_DEFINE_MIN_AND_MAX(int, int)
RW_DEFINE_MIN_AND_MAX(unsigned, unsigned)
RW_DEFINE_MIN_AND_MAX(long, long)
RW_DEFINE_MIN_AND_MAX(unsigned_long, unsigned long)
RW_DEFINE_MIN_AND_MAX(long_long, long long)
RW_DEFINE_MIN_AND_MAX(unsigned_long_long, unsigned long long)
RW_DEFINE_MIN_AND_MAX(float, float)
RW_DEFINE_MIN_AND_MAX(double, double)

typedef int rw_comparator(const void *first, const void *second);

/* Use this for qsort, which leaves equal items in an order that differs between C libraries. Here
 * they keep the order that they had. Nothing is allocated; `items` may be NULL if there are none.
 */
void rw_sort_array(void *items, size_t count, size_t item_size, rw_comparator *compare);

/* Sorts anything that has `items` and `count`. */
#define RW_SORT(list, compare) \
    rw_sort_array((list).items, (list).count, sizeof *(list).items, compare)

/* Comparators for arrays of uint32_t, of int64_t and of const char *. */
int rw_compare_uint32(const void *first, const void *second);
int rw_compare_int64(const void *first, const void *second);
int rw_compare_texts(const void *first, const void *second);

#endif
