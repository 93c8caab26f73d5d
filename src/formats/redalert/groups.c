/* Questions about the rows of keys. */
#include "formats/redalert/keys.h"

#include "base/text.h"

rw_ra_place rw_ra_place_of(rw_ra_kind kind, int32_t index)
{
    /* The other kinds have a group each, and come last. */
    return (rw_ra_place){&rw_ra_groups[RW_RA_GROUP_COUNT - RW_RA_KIND_COUNT + (int)kind], index};
}

rw_ra_place rw_ra_find_place(const char *name)
{
    RW_EACH_GROUP (group) {
        if (group->section && rw_text_equal_folded(group->section, name))
            return (rw_ra_place){group, 0};
        int32_t index = group->registry ? rw_ra_find(group->registry, name) : RW_RA_NONE;
        if (index != RW_RA_NONE)
            return (rw_ra_place){group, index};
    }
    return (rw_ra_place){0};
}

const rw_ra_key *rw_ra_find_key(const rw_ra_group *group, const char *name)
{
    for (uint32_t i = 0; i < rw_ra_key_count(group); i++) {
        const rw_ra_key *key = rw_ra_key_at(group, i);
        if (!key->is_derived && rw_text_equal_folded(key->name, name))
            return key;
    }
    return NULL;
}

void rw_ra_offer_places(rw_nearest *nearest)
{
    RW_EACH_GROUP (group) {
        for (int32_t i = 0; i < rw_ra_group_size(group); i++)
            rw_nearest_offer(nearest, rw_ra_place_name((rw_ra_place){group, i}));
    }
}

void rw_ra_offer_keys(const rw_ra_group *group, rw_nearest *nearest)
{
    for (uint32_t i = 0; i < rw_ra_key_count(group); i++) {
        const rw_ra_key *key = rw_ra_key_at(group, i);
        if (!key->is_derived)
            rw_nearest_offer(nearest, key->name);
    }
}

rw_ra_kind rw_ra_linked_kind(const rw_ra_key *key)
{
    switch (key->getter) {
    case RW_RA_GET_UNIT:
        return RW_RA_UNIT;
    case RW_RA_GET_WEAPON:
        return RW_RA_WEAPON;
    case RW_RA_GET_WARHEAD:
        return RW_RA_WARHEAD;
    case RW_RA_GET_BULLET:
        return RW_RA_BULLET;
    case RW_RA_GET_BUILDINGS:
        return RW_RA_BUILDING;
    default:
        return RW_RA_GLOBAL;
    }
}

static int32_t techno_initial(rw_ra_kind kind, const rw_ra_key *key)
{
    switch (key->offset) {
    case offsetof(rw_ra_techno, crushable):
        return kind == RW_RA_INFANTRY;
    case offsetof(rw_ra_techno, repairable):
        return kind != RW_RA_INFANTRY;
    case offsetof(rw_ra_techno, sensors):
        return kind == RW_RA_INFANTRY || kind == RW_RA_VESSEL;
    default:
        return key->initial;
    }
}

int32_t rw_ra_initial(const rw_ra_group *group, const rw_ra_key *key, uint32_t part)
{
    if (rw_ra_is_techno(group))
        return techno_initial(group->kind, key);
    if (key->getter == RW_RA_GET_POWERUP && part == 0)
        return key->initial;
    if (key->getter == RW_RA_GET_THEME) {
        const int32_t theme[] = {key->initial != 0, 0, key->initial};
        return part < RW_COUNT_OF(theme) ? theme[part] : 0;
    }
    return rw_ra_part_at(key, part)->initial;
}

void rw_ra_group_initialize(const rw_ra_group *group, rw_ra_table *table)
{
    rw_ra_place first = {group, 0};
    for (uint32_t i = 0; i < rw_ra_key_count(group); i++) {
        const rw_ra_key *key = rw_ra_key_at(group, i);
        for (uint32_t part = 0; part < rw_ra_part_count(key); part++)
            rw_ra_cell(table, first, key)[part] = rw_ra_initial(group, key, part);
    }

    int32_t *cells = rw_ra_section_at(table, first);
    int32_t size = rw_ra_group_size(group);
    for (int32_t i = 1; i < size; i++)
        memcpy(rw_ra_section_at(table, (rw_ra_place){group, i}), cells, group->stride);
    size_t cell_count = (size_t)size * group->stride / sizeof *cells;
    memset(&table->changes[rw_ra_cell_index(table, cells)], 0, cell_count * sizeof *table->changes);
}
