/* How the game indexes names. Which of two duplicates it finds follows from every swap of its C
 * library's sort, so no other sort will do. */
#include "formats/redalert/ini.h"

#include "base/order.h"

#include <string.h>

enum {
    INSERTION_LIMIT = 16,
    MEDIAN_OF_THREE_ABOVE = 29,
    MEDIAN_OF_NINE_ABOVE = 42,
};

static uint32_t add_group(uint32_t hash, uint32_t group)
{
    return (hash << 1 | hash >> 31) + group;
}

int32_t rw_ra_hash_bytes(const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    uint32_t hash = 0;
    for (; size >= 4; size -= 4, next += 4) {
        uint32_t group =
            next[0] | (uint32_t)next[1] << 8 | (uint32_t)next[2] << 16 | (uint32_t)next[3] << 24;
        hash = add_group(hash, group);
    }
    uint32_t last = 0;
    for (size_t i = 0; i < size; i++)
        last |= (uint32_t)next[i] << i * 8;
    if (size > 0)
        hash = add_group(hash, last);
    return (int32_t)hash;
}

int32_t rw_ra_hash(const char *name)
{
    return rw_ra_hash_bytes(name, strlen(name));
}

static void swap(rw_ra_slot *slots, int64_t first, int64_t second)
{
    rw_ra_slot held = slots[first];
    slots[first] = slots[second];
    slots[second] = held;
}

static void swap_runs(rw_ra_slot *slots, int64_t first, int64_t second, int64_t length)
{
    for (int64_t i = 0; i < length; i++)
        swap(slots, first + i, second + i);
}

static void insertion_sort(rw_ra_slot *slots, int64_t count, int64_t gap)
{
    for (int64_t i = gap; i < count; i += gap) {
        rw_ra_slot moving = slots[i];
        int64_t hole = i;
        for (; hole > 0 && slots[hole - gap].hash > moving.hash; hole -= gap)
            slots[hole] = slots[hole - gap];
        slots[hole] = moving;
    }
}

static int64_t median(const rw_ra_slot *slots, int64_t left, int64_t middle, int64_t right)
{
    bool falls_after = slots[middle].hash > slots[right].hash;
    if (slots[left].hash > slots[middle].hash) {
        if (slots[left].hash <= slots[right].hash)
            return left;
        return falls_after ? middle : right;
    }
    if (slots[left].hash >= slots[right].hash)
        return left;
    return falls_after ? right : middle;
}

static int64_t choose_pivot(const rw_ra_slot *slots, int64_t count)
{
    int64_t middle = count / 2;
    int64_t last = count - 1;
    if (count <= MEDIAN_OF_NINE_ABOVE)
        return count > MEDIAN_OF_THREE_ABOVE ? median(slots, 0, middle, last) : middle;

    int64_t step = count / 8;
    int64_t early = median(slots, 0, step, 2 * step);
    int64_t central = median(slots, middle - step, middle, middle + step);
    int64_t late = median(slots, last - 2 * step, last - step, last);
    return median(slots, early, central, late);
}

/* Leaves *below slots before those equal to the pivot, and *above after them. */
static void partition(rw_ra_slot *slots, int64_t count, int64_t *below, int64_t *above)
{
    swap(slots, 0, choose_pivot(slots, count));
    int32_t pivot = slots[0].hash;
    int64_t left = 0;
    int64_t right = count - 1;

    /* Equal slots gather at both ends first. */
    int64_t left_equals = left;
    int64_t right_equals = right;
    for (;;) {
        for (; left <= right && slots[left].hash <= pivot; left++) {
            if (slots[left].hash == pivot)
                swap(slots, left_equals++, left);
        }
        for (; left <= right && slots[right].hash >= pivot; right--) {
            if (slots[right].hash == pivot)
                swap(slots, right, right_equals--);
        }
        if (left > right)
            break;
        swap(slots, left++, right--);
    }

    *below = left - left_equals;
    *above = right_equals - right;
    int64_t length = RW_MIN(left_equals, *below);
    swap_runs(slots, 0, left - length, length);
    length = RW_MIN(*above, count - 1 - right_equals);
    swap_runs(slots, left, count - length, length);
}

void rw_ra_slots_sort(rw_ra_slot *slots, uint32_t count)
{
    while (count >= INSERTION_LIMIT) {
        int64_t below;
        int64_t above;
        partition(slots, count, &below, &above);

        /* Recursing into the smaller side keeps the stack shallow. */
        rw_ra_slot *upper = slots + (count - above);
        rw_ra_slots_sort(below < above ? slots : upper, (uint32_t)RW_MIN(below, above));
        slots = below < above ? upper : slots;
        count = (uint32_t)(below < above ? above : below);
    }
    insertion_sort(slots, count, 3);
    insertion_sort(slots, count, 1);
}
