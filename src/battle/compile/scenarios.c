/* Checks the chosen scenario, and works out its terrain and armies. */
#include "base/hash.h"
#include "base/order.h"
#include "battle/compile/compiler.h"
#include "battle/scenario/kinds.h"
#include "battle/scenario/placement.h"
#include "catalog/literal.h"

#define DEFAULT_OFFSET RW_FIXED(7)

typedef struct staging {
    rw_compiler *compiler;
    rw_scenario *scenario;
    const rw_entry *entry;
    rw_placement placement;
} staging;

static const char *const side_names[RW_SIDE_COUNT] = {"first", "second"};

static rw_span origin_of(const staging *stage, const rw_value *value)
{
    return value ? rw_value_origin(value) : stage->entry->origin;
}

static bool read_terrain(staging *stage)
{
    rw_rules *rules = stage->compiler->rules;
    const rw_value *written = rw_value_named(stage->entry->value, "terrain");
    if (!written)
        return true;
    const rw_value *map = rw_value_named(written, "map");
    rw_terrain *terrain = RW_NEW(&rules->arena, rw_terrain);
    if (!terrain ||
        !rw_terrain_read(terrain, &rules->arena, &stage->scenario->map,
                         rw_value_origin(map ? map : written), stage->compiler->diagnostics))
        return false;
    stage->scenario->terrain = terrain;
    rules->hash = rw_hash_mix(rules->hash + terrain->hash);
    return true;
}

/* One that has more ticks than a number holds would pass for none. */
static void check_time_limit(const staging *stage)
{
    rw_compiler *compiler = stage->compiler;
    const rw_value *written = rw_value_named(stage->entry->value, "time_limit");
    if (!written || stage->scenario->time_limit != RW_ENDLESS)
        return;
    rw_span origin = rw_value_origin(written);
    rw_fixed seconds = RW_ENDLESS;
    rw_literal_read(written->field, rw_value_text(written, "none"), origin, compiler->diagnostics,
                    &seconds);
    int longest = RW_FIXED_MAX / RW_FIXED_ONE / compiler->rules->settings.ticks_per_second;
    if (seconds != RW_ENDLESS)
        RW_ERROR(compiler->diagnostics, origin, "too-large",
                 "this is longer than a scenario's limit of %d seconds", longest);
}

static bool check_place(const staging *stage, const rw_value *record, const char *name,
                        rw_coordinates place)
{
    rw_diagnostics *diagnostics = stage->compiler->diagnostics;
    const rw_terrain *terrain = stage->scenario->terrain;
    const rw_value *written = rw_value_named(record, name);
    if (place.count == 0)
        return true;
    if (place.count != 2) {
        RW_ERROR(diagnostics, origin_of(stage, written), "bad-place",
                 "%s needs two numbers, as in [9, 16]", name);
        return false;
    }
    if (!terrain || rw_ground_holds(terrain->grounds, rw_coordinates_or(place, (rw_point){0})))
        return true;
    RW_ERROR(diagnostics, origin_of(stage, written), "bad-place",
             "this lies off the map, which runs from [0, 0] in the south-west to [%d, %d]",
             (int)terrain->grounds->width, (int)terrain->grounds->height);
    return false;
}

static uint32_t type_of(const rw_company *company)
{
    return company->variant ? company->variant : company->unit;
}

static bool check_company(const staging *stage, const rw_company *company, const rw_value *written)
{
    rw_diagnostics *diagnostics = stage->compiler->diagnostics;
    const char *name = rw_value_text(rw_value_named(written, "unit"), "");
    const rw_unit_type *type = &stage->compiler->rules->unit_types.items[type_of(company)];
    if (!company->unit && *name) {
        RW_ERROR(diagnostics, origin_of(stage, written), "unknown-unit",
                 "the scenario needs a unit named '%s', which these rules lack", name);
    } else if (!company->unit) {
        RW_ERROR(diagnostics, origin_of(stage, written), "bad-scenario",
                 "this squad names no unit");
    } else if (type->traits & RW_IS(MISSILE)) {
        RW_ERROR(diagnostics, origin_of(stage, written), "not-a-fighter",
                 "a missile cannot take the field");
    } else {
        return check_place(stage, written, "at", company->at);
    }
    return false;
}

/* 0 after reporting why the army cannot take the field. */
static uint32_t count_heads(const staging *stage, uint32_t side, const rw_value *written)
{
    const rw_faction *faction = &stage->scenario->factions[side];
    const rw_value *army = rw_value_named(written, "army");
    uint64_t count = 0;
    for (uint32_t i = 0; i < faction->companies.count; i++) {
        if (!check_company(stage, &faction->companies.items[i], rw_value_at(army, i)))
            return 0;
        count += (uint32_t)faction->companies.items[i].count;
    }

    rw_diagnostics *diagnostics = stage->compiler->diagnostics;
    rw_span origin = origin_of(stage, army ? army : written);
    if (count == 0) {
        RW_ERROR(diagnostics, origin, "empty-army", "the %s side has no units", side_names[side]);
        rw_hint(diagnostics, "under '%s:', write 'army: [{unit: NAME, count: 3}]'",
                side_names[side]);
    } else if (count > RW_SCENARIO_ARMY_LIMIT) {
        RW_ERROR(diagnostics, origin, "too-large",
                 "this is more than a scenario's limit of %d units a side", RW_SCENARIO_ARMY_LIMIT);
        return 0;
    }
    return (uint32_t)count;
}

static rw_point home_of(const rw_scenario *scenario, uint32_t side)
{
    rw_point size = rw_terrain_size(scenario->terrain);
    rw_point home = {size.x / 2 + (side == 0 ? -DEFAULT_OFFSET : DEFAULT_OFFSET), size.y / 2};
    return rw_coordinates_or(scenario->factions[side].at, home);
}

static bool raise_army(staging *stage, uint32_t side, const rw_value *written)
{
    rw_rules *rules = stage->compiler->rules;
    rw_faction *faction = &stage->scenario->factions[side];
    uint32_t count = count_heads(stage, side, written);
    rw_squad *squads = RW_NEW_ARRAY(&rules->arena, rw_squad, faction->companies.count);
    rw_point *places = RW_NEW_ARRAY(&rules->arena, rw_point, count);
    faction->members.items = RW_NEW_ARRAY(&rules->arena, rw_member, count);
    if (count == 0 || rules->arena.failed)
        return false;
    faction->army = (rw_army){
        .squads = squads,
        .squad_count = faction->companies.count,
        .handicaps = faction->handicaps.items,
        .handicap_count = faction->handicaps.count,
        .places = places,
        .only_autocasts = !faction->has_tactics,
    };

    stage->placement.is_turned = side == 1 && stage->scenario->is_mirrored;
    for (uint32_t i = 0; i < faction->companies.count; i++) {
        const rw_company *company = &faction->companies.items[i];
        uint32_t own_type = rw_rules_for_side(rules, type_of(company), side);
        squads[i] = (rw_squad){own_type, (uint32_t)company->count};
        rw_point center = rw_coordinates_or(company->at, home_of(stage->scenario, side));
        if (!rw_placement_add(&stage->placement, squads[i], center,
                              places + faction->members.count)) {
            const rw_value *squad = rw_value_at(rw_value_named(written, "army"), i);
            RW_ERROR(stage->compiler->diagnostics, origin_of(stage, squad), "no-room",
                     "the ground here has no room for %d more units", (int)company->count);
            return false;
        }
        for (int32_t member = 0; member < company->count; member++)
            faction->members.items[faction->members.count++].unit = company->unit;
    }
    return true;
}

static bool fields(const rw_faction *faction, uint32_t unit)
{
    RW_EACH (const rw_company, company, faction->companies) {
        if (company->unit == unit)
            return true;
    }
    return false;
}

/* What is wrong with the order, or NULL. */
static const char *fault_of(const rw_scenario *scenario, uint32_t side, const rw_timed_order *order,
                            const rw_value *written)
{
    const rw_faction *faction = &scenario->factions[side];
    bool uses = order->kind == RW_ORDER_ABILITY;
    bool needs_place = order->kind == RW_ORDER_MOVE || order->kind == RW_ORDER_ATTACK_MOVE;
    bool has_target = rw_value_named(written, "target");
    if (uses != (rw_value_named(written, "ability") != NULL))
        return uses ? "needs an ability" : "names an ability, so write 'order: use'";
    if (uses && !order->ability)
        return "names an ability that no unit here has";
    if (needs_place != (order->to.count > 0) && !(uses && !has_target))
        return needs_place ? "needs a place, as in 'to: [9, 16]'" : "cannot use a place";
    if (has_target && order->kind != RW_ORDER_ATTACK && !uses)
        return "cannot use a target";
    if (has_target && !fields(&scenario->factions[1 - side], order->target) &&
        !(uses && fields(faction, order->target)))
        return "has a target that is not in the other army";
    if (rw_value_named(written, "unit") && !fields(faction, order->unit))
        return "is for a unit that is not in this army";
    RW_EACH (const uint32_t, number, order->numbers) {
        if (*number > faction->members.count)
            return "is for a number beyond the size of this army";
    }
    return NULL;
}

static int compare_times(const void *first, const void *second)
{
    const rw_timed_order *one = first;
    const rw_timed_order *other = second;
    return RW_COMPARE(one->time, other->time);
}

static void settle_orders(const staging *stage, uint32_t side, const rw_value *written)
{
    rw_faction *faction = &stage->scenario->factions[side];

    for (uint32_t i = 0; i < faction->orders.count; i++) {
        const rw_value *value = rw_value_at(rw_value_named(written, "orders"), i);
        const rw_timed_order *order = &faction->orders.items[i];
        const char *fault = fault_of(stage->scenario, side, order, value);
        if (fault)
            RW_ERROR(stage->compiler->diagnostics, origin_of(stage, value), "bad-scenario",
                     "this order %s", fault);
        check_place(stage, value, "to", order->to);
    }
    RW_SORT(faction->orders, compare_times);
}

void rw_compile_scenario(rw_compiler *compiler)
{
    if (compiler->reached[RW_KIND_SCENARIO].entries.count == 0)
        return;
    rw_scenario *scenario = &compiler->rules->scenarios.items[1];
    staging stage = {compiler, scenario, compiler->reached[RW_KIND_SCENARIO].entries.items[0]};
    check_time_limit(&stage);
    if (!read_terrain(&stage))
        return;
    stage.placement = (rw_placement){compiler->rules, scenario->terrain, &compiler->scratch};

    const rw_value *sides[RW_SIDE_COUNT];
    bool is_raised = true;
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        const rw_faction *faction = &scenario->factions[side];
        sides[side] = rw_value_named(stage.entry->value, side_names[side]);
        check_place(&stage, sides[side], "goal", faction->goal);
        check_place(&stage, sides[side], "goal_to", faction->goal_to);
        is_raised &= check_place(&stage, sides[side], "at", faction->at) &&
                     raise_army(&stage, side, sides[side]);
    }
    if (!is_raised)
        return;
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++)
        settle_orders(&stage, side, sides[side]);
    rw_scenario_sort_kinds(scenario, compiler->rules, &compiler->scratch);
}
