/* INI text as the 1996 game parses it. The quirks are named in docs/redalert.md. */
#ifndef RW_FORMATS_REDALERT_INI_H
#define RW_FORMATS_REDALERT_INI_H

#include "base/diagnostics.h"

enum {
    RW_RA_LINE_LIMIT = 127,
};

/* Names are found by their hash alone, in a sorted list that keeps every duplicate. */
typedef struct rw_ra_slot {
    int32_t hash;
    uint32_t item;
} rw_ra_slot;

typedef struct rw_ra_line {
    const char *key, *value;
    uint32_t number;
    int32_t hash;
} rw_ra_line;

typedef struct rw_ra_section {
    const char *name;
    uint32_t line;
    int32_t hash;
    const rw_ra_line *items; /* In the order written. */
    uint32_t count;
    rw_ra_slot *slots;
    uint64_t sieve; /* A bit for each key's hash, since most searches are for absent keys. */
} rw_ra_section;

/* Ways in which the parser drops something that was written. */
typedef enum rw_ra_quirk {
    RW_RA_HIDDEN_HEADER,
    RW_RA_LOST_LAST_LINE,
    RW_RA_CUT_LINE,
    RW_RA_NUL_BYTE,
    RW_RA_BARE_RETURN,
    RW_RA_OPEN_HEADER,
    RW_RA_EMPTY_VALUE,
    RW_RA_STRAY_TEXT,
    RW_RA_NO_SECTION,
} rw_ra_quirk;

typedef struct rw_ra_loss {
    rw_ra_quirk quirk;
    uint32_t line;
    const char *section; /* NULL before the first header. */
    const char *text;    /* The key, for an empty value; otherwise the line as the game sees it. */
} rw_ra_loss;

typedef struct rw_ra_ini {
    const rw_source *source;
    bool has_header; /* Without one, the game gives up on the file. */
    RW_VECTOR(rw_ra_section) sections;
    rw_ra_slot *slots;
    uint32_t slot_count;
    RW_VECTOR(rw_ra_loss) losses;
} rw_ra_ini;

/* NULL when memory runs out. */
rw_ra_ini *rw_ra_ini_parse(rw_arena *arena, const rw_source *source);

int32_t rw_ra_hash_bytes(const void *bytes, size_t size);
int32_t rw_ra_hash(const char *name);

/* The game's unstable sort, which decides among duplicates. */
void rw_ra_slots_sort(rw_ra_slot *slots, uint32_t count);

/* The game's search. NULL if no slot has that hash. */
static inline const rw_ra_slot *rw_ra_slots_find(const rw_ra_slot *slots, uint32_t count,
                                                 int32_t hash)
{
    if (count == 0)
        return NULL;
    uint32_t low = 0;
    uint32_t high = count - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (slots[middle].hash == hash)
            return &slots[middle];
        bool is_below = hash < slots[middle].hash;
        high = is_below ? middle : high;
        low = is_below ? low : middle + 1;
    }
    return slots[low].hash == hash ? &slots[low] : NULL;
}

static inline uint64_t rw_ra_sieve_bit(int32_t hash)
{
    return UINT64_C(1) << ((uint32_t)hash * 0x9E3779B1U >> 26);
}

/* These give the one copy that the game sees, or NULL. */
static inline const rw_ra_section *rw_ra_ini_find(const rw_ra_ini *ini, int32_t hash)
{
    const rw_ra_slot *slot = rw_ra_slots_find(ini->slots, ini->slot_count, hash);
    return slot ? &ini->sections.items[slot->item] : NULL;
}

static inline const rw_ra_line *rw_ra_section_find(const rw_ra_section *section, int32_t hash)
{
    if (!(section->sieve & rw_ra_sieve_bit(hash)))
        return NULL;
    const rw_ra_slot *slot = rw_ra_slots_find(section->slots, section->count, hash);
    return slot ? &section->items[slot->item] : NULL;
}

static inline const rw_ra_section *rw_ra_ini_named(const rw_ra_ini *ini, const char *name)
{
    return rw_ra_ini_find(ini, rw_ra_hash(name));
}

/* Takes [Digest] out of the sorted list, as the game does with a map, and returns it or NULL. */
const rw_ra_section *rw_ra_ini_take_digest(rw_ra_ini *ini);

static inline rw_span rw_ra_span(const rw_ra_ini *ini, uint32_t line)
{
    return (rw_span){ini->source, line, 1};
}

#endif
