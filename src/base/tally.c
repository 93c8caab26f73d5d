#include "base/tally.h"

#include <string.h>

/* Where the name is, or belongs. */
static uint32_t place_of(const rw_tally *tally, const char *name)
{
    uint32_t low = 0;
    uint32_t high = tally->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (strcmp(tally->items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void rw_tally_add(rw_tally *tally, rw_arena *arena, const char *name, uint64_t count)
{
    uint32_t place = place_of(tally, name);
    if (place < tally->count && strcmp(tally->items[place].name, name) == 0) {
        tally->items[place].count += count;
        return;
    }

    rw_skip added = {rw_arena_text(arena, name), count};
    if (!RW_PUSH(arena, tally, added))
        return;
    memmove(&tally->items[place + 1], &tally->items[place],
            (tally->count - 1 - place) * sizeof added);
    tally->items[place] = added;
}
