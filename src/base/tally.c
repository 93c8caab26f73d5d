#include "base/tally.h"

#include <string.h>

void rw_tally_add(rw_tally *tally, rw_arena *arena, const char *name, uint64_t count)
{
    uint32_t place = 0;
    while (place < tally->count && strcmp(tally->items[place].name, name) < 0)
        place++;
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
