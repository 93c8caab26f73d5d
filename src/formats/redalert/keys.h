/* One row for each key that the game reads. The rows drive reading, checking and the catalog. */
#ifndef RW_FORMATS_REDALERT_KEYS_H
#define RW_FORMATS_REDALERT_KEYS_H

#include "formats/redalert/table.h"

/* How the game turns a key's text into a number. */
typedef enum rw_ra_getter {
    RW_RA_GET_INTEGER,
    RW_RA_GET_WORD,    /* An integer kept in 16 bits. */
    RW_RA_GET_BYTE,    /* In 8. */
    RW_RA_GET_DECIMAL, /* An integer that cannot be written in hexadecimal. */
    RW_RA_GET_POWER,
    RW_RA_GET_WEAPON_SPEED,
    RW_RA_GET_TECHNO_SPEED,
    RW_RA_GET_VORTEX_SPEED,

    RW_RA_GET_FIXED,
    RW_RA_GET_MINUTES,
    RW_RA_GET_AIR_RATE, /* Minutes, where 0 stands for the mission's Rate. */
    RW_RA_GET_LEPTONS,
    RW_RA_GET_CAPPED,     /* Fixed, and below 1. */
    RW_RA_GET_CRATE_DATA, /* Fixed if it looks so, and otherwise decimal. */

    RW_RA_GET_BOOL,
    RW_RA_GET_PARITY, /* A flag that is read as a number. */
    RW_RA_GET_OWNERS,
    RW_RA_GET_BUILDINGS,

    RW_RA_GET_ARMOR,
    RW_RA_GET_CRATE,
    RW_RA_GET_SOUND,
    RW_RA_GET_ANIM,
    RW_RA_GET_UNIT,
    RW_RA_GET_WEAPON,
    RW_RA_GET_WARHEAD,
    RW_RA_GET_BULLET,

    RW_RA_GET_IMAGE,
    RW_RA_GET_NAME,

    /* Lists that fill several cells. */
    RW_RA_GET_VERSES,
    RW_RA_GET_POWERUP,
    RW_RA_GET_THEME,
} rw_ra_getter;

/* What a number means, where its getter does not say. */
typedef enum rw_ra_unit {
    RW_RA_IN_PLAIN,
    RW_RA_IN_TICKS,
    RW_RA_IN_CELLS,
    RW_RA_IN_TURN,
    RW_RA_IN_ROUNDS,
    RW_RA_IN_TECH_LEVEL,
    RW_RA_IN_SPREAD,
    RW_RA_IN_DEATH,
    RW_RA_IN_IMPACT,
    RW_RA_IN_ZONE,
    RW_RA_IN_DAMAGE_TAKEN,
    RW_RA_IN_DELAY,
    RW_RA_IN_BUILD_SPEED,
} rw_ra_unit;

typedef struct rw_ra_key {
    const char *name;
    size_t offset; /* In its section; a part's counts from its key. */
    rw_ra_getter getter;
    rw_ra_unit unit;
    int32_t initial;
    int32_t reset;
    bool resets;     /* A section that lacks the key sets it to `reset`. */
    bool is_derived; /* Stored like the others, but not read from any file. */
    uint32_t part_count;
    const struct rw_ra_key *parts;
} rw_ra_key;

/* Sections with the same keys: those that a registry names, or one alone. */
typedef struct rw_ra_group {
    rw_ra_kind kind;
    bool only_at_start;
    const char *section;
    const rw_ra_registry *registry;
    size_t offset, stride; /* In the table. */
    const rw_ra_key *shared_keys, *keys;
    uint32_t shared_key_count, key_count;
} rw_ra_group;

enum {
    RW_RA_GROUP_COUNT = 21,
    RW_RA_MOST_KEYS = 128, /* In one group. */
};

/* In the order of reading. */
extern const rw_ra_group rw_ra_groups[RW_RA_GROUP_COUNT];

#define RW_EACH_GROUP(group)                                                                 \
    for (const rw_ra_group *group = rw_ra_groups; group != rw_ra_groups + RW_RA_GROUP_COUNT; \
         group++)

static inline int32_t rw_ra_group_size(const rw_ra_group *group)
{
    return group->registry ? group->registry->count : 1;
}

static inline uint32_t rw_ra_key_count(const rw_ra_group *group)
{
    return group->shared_key_count + group->key_count;
}

static inline const rw_ra_key *rw_ra_key_at(const rw_ra_group *group, uint32_t index)
{
    return index < group->shared_key_count ? &group->shared_keys[index]
                                           : &group->keys[index - group->shared_key_count];
}

/* A key fills a cell for each of its parts, or is itself the only part. */
static inline uint32_t rw_ra_part_count(const rw_ra_key *key)
{
    return key->parts ? key->part_count : 1;
}

static inline const rw_ra_key *rw_ra_part_at(const rw_ra_key *key, uint32_t index)
{
    return key->parts ? &key->parts[index] : key;
}

static inline bool rw_ra_changes_when_absent(const rw_ra_key *key)
{
    return key->resets || key->getter == RW_RA_GET_WEAPON_SPEED ||
           key->getter == RW_RA_GET_VORTEX_SPEED;
}

static inline bool rw_ra_is_techno(const rw_ra_group *group)
{
    return group->kind >= RW_RA_UNIT && group->kind <= RW_RA_BUILDING;
}

/* A section that the game reads. All zero is none. */
typedef struct rw_ra_place {
    const rw_ra_group *group;
    int32_t index;
} rw_ra_place;

static inline const char *rw_ra_place_name(rw_ra_place place)
{
    const rw_ra_group *group = place.group;
    return group->registry ? rw_ra_name(group->registry, place.index) : group->section;
}

/* The section's struct. Like strchr, these give a writable pointer into whatever they are given. */
static inline void *rw_ra_section_at(const rw_ra_table *table, rw_ra_place place)
{
    return (char *)table + place.group->offset + (size_t)place.index * place.group->stride;
}

/* The key's first cell; those of its other parts follow. */
static inline int32_t *rw_ra_cell(const rw_ra_table *table, rw_ra_place place, const rw_ra_key *key)
{
    return (void *)((char *)rw_ra_section_at(table, place) + key->offset);
}

/* The section of a kind other than RW_RA_GLOBAL. */
rw_ra_place rw_ra_place_of(rw_ra_kind kind, int32_t index);

/* These ignore letter case. */
rw_ra_place rw_ra_find_place(const char *name);
const rw_ra_key *rw_ra_find_key(const rw_ra_group *group, const char *name);

void rw_ra_offer_places(rw_nearest *nearest);
void rw_ra_offer_keys(const rw_ra_group *group, rw_nearest *nearest);

/* The kind of section that a key's value names; RW_RA_GLOBAL if it names none. */
rw_ra_kind rw_ra_linked_kind(const rw_ra_key *key);

/* The built-in value of one part of a key. */
int32_t rw_ra_initial(const rw_ra_group *group, const rw_ra_key *key, uint32_t part);

/* Gives every section of the group its built-in values, and no history. */
void rw_ra_group_initialize(const rw_ra_group *group, rw_ra_table *table);

#endif
