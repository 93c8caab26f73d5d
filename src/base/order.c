#include "base/order.h"

#include <stdint.h>
#include <string.h>

enum {
    SPARE_BYTES = 4096,
};

/* A merge sort that makes do with a little room on the stack. */
typedef struct sorter {
    size_t item_size;
    rw_comparator *compare;
    _Alignas(max_align_t) char spare[SPARE_BYTES];
} sorter;

/* A stretch of the array that is in order. */
typedef struct run {
    char *start;
    size_t count;
} run;

static void swap_blocks(sorter *self, char *first, char *second, size_t size)
{
    for (size_t done = 0; done < size; done += SPARE_BYTES) {
        size_t piece = RW_MIN(size - done, (size_t)SPARE_BYTES);
        memcpy(self->spare, first + done, piece);
        memcpy(first + done, second + done, piece);
        memcpy(second + done, self->spare, piece);
    }
}

/* Exchanges the `left` bytes at `start` with the `right` bytes after them. */
static void rotate(sorter *self, char *start, size_t left, size_t right)
{
    while (left > 0 && right > 0) {
        if (left <= right) {
            swap_blocks(self, start, start + left, left);
            start += left;
            right -= left;
        } else {
            swap_blocks(self, start + left - right, start + left, right);
            left -= right;
        }
    }
}

/* How many items compare below `bound` with `key`: 0 counts the smaller, 1 also the equal. */
static size_t count_below(const sorter *self, run items, const char *key, int bound)
{
    size_t low = 0;
    size_t high = items.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (self->compare(items.start + middle * self->item_size, key) < bound)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void merge_through_spare(sorter *self, run left, run right)
{
    size_t size = self->item_size;
    char *out = left.start;
    left.start = memcpy(self->spare, left.start, left.count * size);
    for (; left.count > 0 && right.count > 0; out += size) {
        run *next = self->compare(left.start, right.start) <= 0 ? &left : &right;
        memcpy(out, next->start, size);
        next->start += size;
        next->count--;
    }
    memcpy(out, left.start, left.count * size);
}

/* Merges two neighbouring runs. Long ones are first cut into two smaller merges. */
static void merge(sorter *self, char *start, size_t left_count, size_t right_count)
{
    size_t size = self->item_size;
    run left = {start, left_count};
    run right = {start + left_count * size, right_count};
    if (left.count == 0 || right.count == 0 || self->compare(right.start - size, right.start) <= 0)
        return;
    if (left.count * size <= SPARE_BYTES) {
        merge_through_spare(self, left, right);
        return;
    }

    size_t left_cut = left.count / 2;
    size_t right_cut = right.count / 2;
    if (left.count >= right.count)
        right_cut = count_below(self, right, left.start + left_cut * size, 0);
    else
        left_cut = count_below(self, left, right.start + right_cut * size, 1);
    rotate(self, start + left_cut * size, (left.count - left_cut) * size, right_cut * size);
    merge(self, start, left_cut, right_cut);
    merge(self, start + (left_cut + right_cut) * size, left.count - left_cut,
          right.count - right_cut);
}

static void sort(sorter *self, char *start, size_t count)
{
    if (count < 2)
        return;
    size_t half = count / 2;
    sort(self, start, half);
    sort(self, start + half * self->item_size, count - half);
    merge(self, start, half, count - half);
}

void rw_sort_array(void *items, size_t count, size_t item_size, rw_comparator *compare)
{
    sorter self;
    self.item_size = item_size;
    self.compare = compare;
    sort(&self, items, count);
}

int rw_compare_uint32(const void *first, const void *second)
{
    return RW_COMPARE(*(const uint32_t *)first, *(const uint32_t *)second);
}

int rw_compare_int64(const void *first, const void *second)
{
    return RW_COMPARE(*(const int64_t *)first, *(const int64_t *)second);
}

int rw_compare_texts(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}
