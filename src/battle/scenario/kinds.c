#include "battle/scenario/kinds.h"

#include "battle/scenario/healers.h"

#include <string.h>

typedef RW_VECTOR(uint32_t) unit_list;

/* The count, if it is not there. */
static uint32_t position_in(const unit_list *list, uint32_t unit)
{
    uint32_t position = 0;
    while (position < list->count && list->items[position] != unit)
        position++;
    return position;
}

static void add_once(unit_list *list, uint32_t unit, rw_arena *arena)
{
    if (position_in(list, unit) == list->count)
        RW_PUSH(arena, list, unit);
}

static void sort_by_name(unit_list *list, const rw_rules *rules)
{
    const rw_unit_type *types = rules->unit_types.items;
    for (uint32_t i = 1; i < list->count; i++) {
        uint32_t unit = list->items[i];
        const char *name = types[unit].header.name;
        uint32_t place = i;
        for (; place > 0 && strcmp(types[list->items[place - 1]].header.name, name) > 0; place--)
            list->items[place] = list->items[place - 1];
        list->items[place] = unit;
    }
}

static rw_fixed cooldown_scale(const rw_scenario *scenario, const rw_unit_type *type)
{
    rw_fixed scale = type->armaments.count > 0 ? type->armaments.items->weapon->period : 0;
    RW_EACH (const rw_cooldown_scale, given, scenario->cooldown_scales) {
        if (given->unit == type->header.identity)
            scale = given->time;
    }
    return rw_max(scale, RW_FIXED_ONE);
}

static bool has_shields(const rw_army *army, const rw_rules *rules)
{
    for (const rw_squad *squad = army->squads; squad < army->squads + army->squad_count; squad++) {
        const rw_unit_type *type = &rules->unit_types.items[squad->unit_type];
        if (squad->count > 0 && type->traits & RW_IS(CAN_HAVE_SHIELDS))
            return true;
    }
    return false;
}

void rw_scenario_sort_kinds(rw_scenario *scenario, const rw_rules *rules, rw_arena *scratch)
{
    unit_list as_allies = {0};
    bool is_mixed = false;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        const rw_faction *faction = &scenario->factions[side];
        RW_EACH (const rw_member, member, faction->members) {
            add_once(&as_allies, member->unit, scratch);
            is_mixed |= member->unit != faction->members.items->unit;
        }
    }
    sort_by_name(&as_allies, rules);
    scenario->kind_count = is_mixed ? as_allies.count : 0;

    unit_list as_enemies = {0};
    RW_EACH (const uint32_t, unit, scenario->enemy_kinds) {
        if (position_in(&as_allies, *unit) < as_allies.count)
            add_once(&as_enemies, *unit, scratch);
    }
    RW_EACH (const uint32_t, unit, as_allies)
        add_once(&as_enemies, *unit, scratch);

    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        rw_faction *faction = &scenario->factions[side];
        faction->has_shields = has_shields(&faction->army, rules);
        RW_EACH (rw_member, member, faction->members) {
            const rw_unit_type *type =
                &rules->unit_types.items[rw_rules_for_side(rules, member->unit, side)];
            member->ally_kind = position_in(&as_allies, member->unit);
            member->enemy_kind = position_in(&as_enemies, member->unit);
            member->cooldown_scale = cooldown_scale(scenario, type);
            member->is_healer = rw_healing_of(type) != NULL;
        }
    }
}
