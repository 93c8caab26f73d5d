/* The game's closed lists of names, and what is built into each type rather than read. */
#ifndef RW_FORMATS_REDALERT_REGISTRY_H
#define RW_FORMATS_REDALERT_REGISTRY_H

#include "base/memory.h"
#include "rulewright/diagnostics.h"

enum {
    RW_RA_NONE = -1,

    /* Units, infantry, vessels, aircraft and buildings are "technos", and share one numbering. */
    RW_RA_FIRST_UNIT = 0,
    RW_RA_FIRST_INFANTRY = RW_RA_FIRST_UNIT + 22,
    RW_RA_FIRST_VESSEL = RW_RA_FIRST_INFANTRY + 26,
    RW_RA_FIRST_AIRCRAFT = RW_RA_FIRST_VESSEL + 7,
    RW_RA_FIRST_BUILDING = RW_RA_FIRST_AIRCRAFT + 7,
    RW_RA_TECHNO_COUNT = RW_RA_FIRST_BUILDING + 87,

    RW_RA_WEAPON_COUNT = 43,
    RW_RA_WARHEAD_COUNT = 9,
    RW_RA_BULLET_COUNT = 18,
    RW_RA_HOUSE_COUNT = 20,
    RW_RA_MISSION_COUNT = 23,
    RW_RA_LAND_COUNT = 9,
    RW_RA_CRATE_COUNT = 18,
    RW_RA_THEME_COUNT = 39,

    RW_RA_CRATE_MONEY = 0,
    RW_RA_CRATE_HEAL_BASE = 3,

    RW_RA_OWNING_HOUSE_COUNT = 12, /* Multi1 to Multi8 have no bit. */
    RW_RA_ALLIES = 0x1EB,
    RW_RA_SOVIETS = 0x214,
    RW_RA_ALL_HOUSES = 0xFFFFF,
    RW_RA_PREREQUISITE_BITS = 32,
};

typedef enum rw_ra_armor {
    RW_RA_ARMOR_NONE,
    RW_RA_ARMOR_WOOD,
    RW_RA_ARMOR_LIGHT,
    RW_RA_ARMOR_HEAVY,
    RW_RA_ARMOR_CONCRETE,
    RW_RA_ARMOR_COUNT,
} rw_ra_armor;

typedef enum rw_ra_level {
    RW_RA_EASY,
    RW_RA_NORMAL,
    RW_RA_DIFFICULT,
    RW_RA_DIFFICULTY_COUNT,
} rw_ra_level;

typedef enum rw_ra_kind {
    RW_RA_GLOBAL,
    RW_RA_LAND,
    RW_RA_WARHEAD,
    RW_RA_BULLET,
    RW_RA_WEAPON,
    RW_RA_UNIT,
    RW_RA_INFANTRY,
    RW_RA_VESSEL,
    RW_RA_AIRCRAFT,
    RW_RA_BUILDING,
    RW_RA_HOUSE,
    RW_RA_MISSION,
    RW_RA_DIFFICULTY,
    RW_RA_KIND_COUNT,
} rw_ra_kind;

typedef enum rw_ra_trait {
    RW_RA_CRUSHER = 1 << 0,
    RW_RA_TURRET = 1 << 1,
    RW_RA_FIXED_WING = 1 << 2,
    RW_RA_WALL = 1 << 3,
    RW_RA_UNTARGETABLE = 1 << 4,
} rw_ra_trait;

typedef struct rw_ra_built_in {
    const char *name;
    uint32_t traits;
    uint8_t width, height; /* Of a building, in cells. */
    uint8_t launch_frame;  /* At which standing infantry fire. */
    uint8_t muzzle;        /* Of its primary weapon, in leptons ahead of its centre. */
} rw_ra_built_in;

extern const rw_ra_built_in rw_ra_built_ins[RW_RA_TECHNO_COUNT];

static inline rw_ra_kind rw_ra_techno_kind(int32_t techno)
{
    if (techno < RW_RA_FIRST_VESSEL)
        return techno < RW_RA_FIRST_INFANTRY ? RW_RA_UNIT : RW_RA_INFANTRY;
    if (techno < RW_RA_FIRST_BUILDING)
        return techno < RW_RA_FIRST_AIRCRAFT ? RW_RA_VESSEL : RW_RA_AIRCRAFT;
    return RW_RA_BUILDING;
}

/* An array of rows that each start with a name. */
typedef struct rw_ra_registry {
    const char *noun;
    const void *rows;
    size_t row_size;
    int32_t count;
} rw_ra_registry;

#define RW_RA_REGISTRY(noun, rows)                                  \
    {                                                               \
        (noun), (rows), sizeof(rows)[0], (int32_t)RW_COUNT_OF(rows) \
    }

/* All technos, and then each kind of them numbered from 0. */
extern const rw_ra_registry rw_ra_technos;
extern const rw_ra_registry rw_ra_units, rw_ra_infantry, rw_ra_vessels, rw_ra_aircraft,
    rw_ra_buildings;

extern const rw_ra_registry rw_ra_weapons, rw_ra_warheads, rw_ra_bullets, rw_ra_armors,
    rw_ra_houses, rw_ra_missions, rw_ra_lands, rw_ra_difficulties, rw_ra_crates, rw_ra_anims,
    rw_ra_sounds;

static inline const char *rw_ra_name(const rw_ra_registry *registry, int32_t index)
{
    const void *row = (const char *)registry->rows + (size_t)index * registry->row_size;
    return *(const char *const *)row;
}

/* The first index with that name in any letter case, or RW_RA_NONE. */
int32_t rw_ra_find(const rw_ra_registry *registry, const char *name);

void rw_ra_offer(const rw_ra_registry *registry, rw_nearest *nearest);

#endif
