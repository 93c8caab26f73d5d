#include "battle/rules/rules.h"

#include <string.h>

void rw_rules_destroy(rw_rules *rules)
{
    rw_arena_owner_destroy(rules);
}

uint32_t rw_rules_unit_type(const rw_rules *rules, const char *name)
{
    const rw_unit_type *type = rw_table_find(&rules->unit_types_by_name, NULL, name);
    return type ? (uint32_t)(type - rules->unit_types.items) : 0;
}

uint32_t rw_rules_handicap(const rw_rules *rules, const char *name)
{
    uint32_t id = rules->handicaps.count - 1;
    while (id > 0 && strcmp(rules->handicaps.items[id].header.name, name) != 0)
        id--;
    return id;
}

const char *rw_rules_unit_name(const rw_rules *rules, uint32_t unit_type)
{
    return unit_type < rules->unit_types.count ? rules->unit_types.items[unit_type].header.name
                                               : NULL;
}

uint32_t rw_rules_ticks_per_second(const rw_rules *rules)
{
    return (uint32_t)rules->settings.ticks_per_second;
}

uint64_t rw_rules_hash(const rw_rules *rules)
{
    return rules->hash;
}
