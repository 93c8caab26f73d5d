#include "battle/rules/rules.h"

#include "rulewright/script.h"

#include <string.h>

void rw_rules_destroy(rw_rules *rules)
{
    if (rules)
        rw_script_program_destroy(rules->program);
    rw_arena_owner_destroy(rules);
}

static uint32_t number_in(const rw_rules *rules, const void *list, const char *name)
{
    const rw_header *header = rw_table_find(&rules->by_name, list, name);
    return header ? header->identity : 0;
}

uint32_t rw_rules_unit_type(const rw_rules *rules, const char *name)
{
    return number_in(rules, &rules->unit_types, name);
}

uint32_t rw_rules_handicap(const rw_rules *rules, const char *name)
{
    return number_in(rules, &rules->handicaps, name);
}

uint32_t rw_rules_ability(const rw_rules *rules, const char *name)
{
    return number_in(rules, &rules->abilities, name);
}

uint32_t rw_rules_effect(const rw_rules *rules, const char *name)
{
    return number_in(rules, &rules->effects, name);
}

uint32_t rw_rules_behavior(const rw_rules *rules, const char *name)
{
    return number_in(rules, &rules->behaviors, name);
}

uint32_t rw_rules_validator(const rw_rules *rules, const char *name)
{
    return number_in(rules, &rules->validators, name);
}

uint32_t rw_words_find(rw_words words, const char *name)
{
    for (uint32_t word = 0; word < words.count; word++) {
        if (strcmp(words.items[word], name) == 0)
            return word;
    }
    return RW_NO_WORD;
}

uint32_t rw_rules_vital(const rw_rules *rules, const char *name)
{
    return rw_words_find(rules->vital_names, name);
}

const char *rw_rules_ability_name(const rw_rules *rules, uint32_t ability)
{
    return ability < rules->abilities.count ? rules->abilities.items[ability].header.name : NULL;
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
