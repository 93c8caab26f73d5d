/* Combining an army's handicaps into one set of factors. */
#include "battle/world/world.h"

/* Whole arithmetic keeps 8 fraction bits in a factor, and drops the rest. */
static void scale(rw_fixed *total, rw_fixed factor, const rw_settings *settings)
{
    enum {
        GRAIN = RW_FIXED_ONE / 256
    };
    if (settings->arithmetic == RW_ARITHMETIC_WHOLE)
        *total = rw_fixed_saturate((int64_t)*total * factor / RW_FIXED_ONE / GRAIN * GRAIN);
    else
        *total = rw_fixed_multiply(*total, factor);
}

static void include(rw_factors *total, const rw_rules *rules, uint32_t id)
{
    const rw_factors *factors = &rules->handicaps.items[id].factors;
    scale(&total->dealt, factors->dealt, &rules->settings);
    scale(&total->taken, factors->taken, &rules->settings);
    scale(&total->period, factors->period, &rules->settings);
    scale(&total->ground_speed, factors->ground_speed, &rules->settings);
    scale(&total->air_speed, factors->air_speed, &rules->settings);
}

static bool repeats_an_earlier(const rw_army *army, size_t index)
{
    for (size_t i = 0; i < index; i++) {
        if (army->handicaps[i] == army->handicaps[index])
            return true;
    }
    return false;
}

static bool is_set_aside(const rw_rules *rules, const rw_army *army, uint32_t id)
{
    uint32_t group = rules->handicaps.items[id].group;
    for (size_t i = 0; i < army->handicap_count; i++) {
        uint32_t named = army->handicaps[i];
        if (named == id || (group && rules->handicaps.items[named].group == group))
            return true;
    }
    return false;
}

bool rw_army_factors(const rw_rules *rules, const rw_army *army, rw_factors *total)
{
    *total = rules->handicaps.items[0].factors;
    for (size_t i = 0; i < army->handicap_count; i++) {
        if (army->handicaps[i] >= rules->handicaps.count)
            return false;
        if (!repeats_an_earlier(army, i))
            include(total, rules, army->handicaps[i]);
    }
    RW_EACH (const uint32_t, id, rules->settings.handicaps) {
        if (!is_set_aside(rules, army, *id))
            include(total, rules, *id);
    }
    return true;
}
