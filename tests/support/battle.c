#include "support/battle.h"

#include "battle/world/soundness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SQUAD_LIMIT = 8,
    NAME_SIZE = 32,
    TEXT_SIZE = 8192,
};

static const char *const base_rules =
    "units:\n"
    "  Caster: {life: 1000, weapons: Wand}\n"
    "  Dummy: {life: 1000}\n"
    "weapons:\n"
    "  Once: {range: 20, period: 1000s, arc: 360, delay_min: 0, delay_max: 0, effect: Hit}\n"
    "  Wand: {parent: Once, effect: Spell}\n"
    "effects:\n"
    "  Hit: {type: damage, amount: 10}\n";

const char *const lively_rules =
    "units:\n"
    "  Slinger: {life: 60, shields: 20, shields_regen: 2, speed: 3, turn_rate: 720,\n"
    "            weapons: {range: 5, windup: 0.2s, effect: Stone}}\n"
    "  Brute: {life: 90, life_regen: 1, armor: 1, speed: 3.5, acceleration: 8,\n"
    "          weapons: {period: 0.9s, effect: {type: persistent, count: 2, periods: [0, 0.3s],\n"
    "                    effects: {type: damage, amount: 5, random: 3, splash: 1}}}}\n"
    "  Hive: {life: 70, speed: 2, behaviors: {on_death: {type: spawn, units: Mite, count: 3}},\n"
    "         weapons: {range: 4, effect: {type: apply, behavior: Venom}}}\n"
    "  Mite: {life: 9, radius: 0.25, speed: 4, weapons: {effect: {type: damage, amount: 2}}}\n"
    "behaviors:\n"
    "  Venom: {duration: 3s, max_stacks: 3, speed: 90%, period: 0.7s,\n"
    "          on_period: {type: damage, amount: 1.5}}\n"
    "effects:\n"
    "  Stone: {type: missile, when: {type: marks}, speed: 12, impact: [\n"
    "    {type: damage, amount: 5},\n"
    "    {type: search, chance: 50%, max_targets: 1, areas: {radius: 3, effect: Stone}}]}\n";

const char *const gifted_rules =
    "units:\n"
    "  Seer: {life: 70, energy: 100, energy_regen: 9, speed: 2, damage_history: 2,\n"
    "         abilities: [Drain, Storm, Mend, Charm, Ward]}\n"
    "  Brute: {life: 90, speed: 3, cargo_size: 1, weapons: {effect: Hit}, abilities: [Rush,\n"
    "          {type: morph, into: {unit: Tower, duration: 1s, extra_max: 1s}}]}\n"
    "  Tower: {life: 120, weapons: {range: 6, effect: Hit},\n"
    "          abilities: {type: morph, into: Brute}}\n"
    "  Nest: {life: 80, speed: 1, weapons: {range: 7, effect: {type: launch}},\n"
    "         abilities: {type: magazine, capacity: 2, build_time: 2s, leash: 8, unit:\n"
    "           {planes: air, speed: 6, weapons: {range: 1, effect: Hit}}}}\n"
    "  Cart: {life: 60, speed: 3, abilities: {id: Board, type: transport, space: 2, range: 9},\n"
    "         behaviors: {period: 3s, on_period: {type: search, targets: [ally], max_targets: 1,\n"
    "           areas: {radius: 9, effect: {type: order, unit: caster, to: target, ability: "
    "Board}}}}}\n"
    "abilities:\n"
    "  Drain: {type: targeted, range: 6, cast_time: 0.5s, cooldown: 4s, effect: {type: "
    "persistent,\n"
    "          channeled: true, count: 4, periods: 0.4s, effects: {parent: Hit, history: "
    "damage}}}\n"
    "  Storm: {type: targeted, aims_at: point, range: 7, charges: 2, recharge: 5s, effect:\n"
    "          {type: search, areas: {radius: 2, effect: {type: apply, behavior:\n"
    "            {duration: 2s, time_scale: 60%, maximum: {life: -9}}}}}}\n"
    "  Mend: {type: targeted, range: 4, targets: ally, effect: {type: heal, rate: 9, cost: 50%}}\n"
    "  Charm: {type: targeted, range: 5, cost: {energy: 80}, effect: {type: apply, behavior:\n"
    "          {duration: 3s, joins: caster}}}\n"
    "  Ward: {type: toggle, behavior: {armor: 2, regen: {energy: -3}}}\n"
    "  Rush: {type: augment, autocast: true, cooldown: 5s, cooldown_of: side, effect:\n"
    "         {type: teleport, range: 3}}\n";

typedef struct lineup {
    char names[SQUAD_LIMIT][NAME_SIZE];
    rw_squad squads[SQUAD_LIMIT];
    size_t count;
} lineup;

static struct {
    rw_diagnostics *diagnostics;
    rw_catalog *catalog;
    rw_rules *rules;
    rw_world *world;
    lineup lineups[RW_SIDE_COUNT];
    rw_event *events;
    size_t event_count;
} battle;

int battle_end(void **state)
{
    (void)state;
    rw_world_destroy(battle.world);
    rw_rules_destroy(battle.rules);
    rw_catalog_destroy(battle.catalog);
    rw_diagnostics_destroy(battle.diagnostics);
    free(battle.events);
    memset(&battle, 0, sizeof battle);
    return 0;
}

static const char *text_or(const char *text, const char *fallback)
{
    return text ? text : fallback;
}

static rw_status load(const battle_def *def)
{
    char changes[TEXT_SIZE];
    snprintf(changes, sizeof changes,
             "units: {Caster: {%s}, Dummy: {%s}}\nweapons: {Wand: {%s}}\neffects: {Spell: %s}\n",
             text_or(def->caster, ""), text_or(def->dummy, ""), text_or(def->wand, ""),
             text_or(def->spell, "[Hit]"));
    const rw_text_layer layers[] = {
        {"base", base_rules}, {"rules", text_or(def->rules, "")}, {"changes", changes}};
    rw_catalog_def from_text = {.texts = layers, .text_count = 3};
    rw_catalog_def from_path = {.paths = &def->path, .path_count = 1};
    return rw_catalog_load(def->path ? &from_path : &from_text, battle.diagnostics,
                           &battle.catalog);
}

static void read_lineup(const char *text, lineup *army)
{
    for (; *text; army->count++) {
        assert_true(army->count < SQUAD_LIMIT);
        char *name;
        army->squads[army->count].count = (uint32_t)strtoul(text, &name, 10);
        name += strspn(name, " ");
        size_t length = strcspn(name, ",");
        snprintf(army->names[army->count], NAME_SIZE, "%.*s", (int)length, name);
        text = name + length + (name[length] == ',');
    }
}

static rw_status compile(const battle_def *def)
{
    battle_end(NULL);
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &battle.diagnostics), RW_OK);
    rw_status status = load(def);
    if (status != RW_OK)
        return status;

    read_lineup(text_or(def->west, "1 Caster"), &battle.lineups[WEST]);
    read_lineup(text_or(def->east, "1 Dummy"), &battle.lineups[EAST]);
    const char *names[RW_SIDE_COUNT * SQUAD_LIMIT];
    rw_rules_def wanted = {.units = names};
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        for (size_t i = 0; i < battle.lineups[side].count; i++)
            names[wanted.unit_count++] = battle.lineups[side].names[i];
    }
    return rw_rules_compile(battle.catalog, &wanted, battle.diagnostics, &battle.rules);
}

const char *battle_refusal(const battle_def *def)
{
    if (compile(def) == RW_OK)
        return "";
    size_t count;
    const rw_diagnostic *first = rw_diagnostics_items(battle.diagnostics, &count);
    assert_true(count > 0 && first->line > 0);
    return first->code;
}

static void assert_no_diagnostics(void)
{
    size_t count;
    const rw_diagnostic *first = rw_diagnostics_items(battle.diagnostics, &count);
    if (count > 0)
        fail_msg("%s:%u:%u: %s\n%s", first->file, first->line, first->column, first->message,
                 first->line_text);
}

static rw_army army_of(lineup *army)
{
    for (size_t i = 0; i < army->count; i++)
        army->squads[i].unit_type = rw_rules_unit_type(battle.rules, army->names[i]);
    return (rw_army){army->squads, army->count};
}

static rw_fixed to_fixed(double value)
{
    return (rw_fixed)lround(value * RW_FIXED_ONE);
}

rw_world *battle_start(const battle_def *def)
{
    rw_status status = compile(def);
    if (!def->path)
        assert_no_diagnostics();
    assert_int_equal(status, RW_OK);

    rw_world_def world = rw_world_default_def();
    world.armies[WEST] = army_of(&battle.lineups[WEST]);
    world.armies[EAST] = army_of(&battle.lineups[EAST]);
    world.distance = to_fixed(def->distance > 0 ? def->distance : 10);
    world.scatter = def->scatters ? world.scatter : 0;
    world.ends_stalemates = def->ends_stalemates;
    world.reveals_all = def->reveals_all;
    world.records_events = !def->is_untraced;
    world.allocator = def->allocator;
    if (def->time_limit_seconds > 0)
        world.time_limit_seconds = def->time_limit_seconds;
    assert_int_equal(rw_world_create(battle.rules, &world, &battle.world), RW_OK);
    assert_int_equal(rw_game_reset(rw_world_game(battle.world), def->seed), RW_OK);
    for (uint32_t number = 1; def->east_holds_fire && is_alive(EAST, number); number++)
        order_stop(EAST, number);
    return battle.world;
}

rw_world *battle_play(const battle_def *def)
{
    rw_world *world = battle_start(def);
    battle_step(def->ticks > 0 ? def->ticks : 10 * SECOND);
    return world;
}

void battle_step(uint32_t ticks)
{
    assert_int_equal(rw_world_step(battle.world, ticks), RW_OK);
    assert_int_not_equal(rw_world_check_soundness(battle.world), RW_ERROR_INPUT);
    size_t count;
    const rw_event *events = rw_world_events(battle.world, &count);
    if (count == 0)
        return;
    rw_event *grown = realloc(battle.events, (battle.event_count + count) * sizeof *grown);
    if (!grown)
        abort();
    memcpy(grown + battle.event_count, events, count * sizeof *grown);
    battle.events = grown;
    battle.event_count += count;
}

uint64_t battle_hash(void)
{
    return rw_game_hash(rw_world_game(battle.world));
}

rw_entity unit_of(uint32_t side, uint32_t number)
{
    return rw_world_army_unit(battle.world, side, number - 1);
}

rw_unit_view view_of(uint32_t side, uint32_t number)
{
    rw_unit_view view;
    assert_true(rw_world_view(battle.world, unit_of(side, number), &view));
    return view;
}

bool is_alive(uint32_t side, uint32_t number)
{
    rw_unit_view view;
    return rw_world_view(battle.world, unit_of(side, number), &view);
}

double life_of(uint32_t side, uint32_t number)
{
    return rw_fixed_to_double(view_of(side, number).life);
}

double distance_between(rw_point first, rw_point second)
{
    return hypot(rw_fixed_to_double(first.x - second.x), rw_fixed_to_double(first.y - second.y));
}

uint32_t count_units(void)
{
    uint32_t count = 0;
    for (rw_entity unit = {0}; (unit = rw_world_next_unit(battle.world, unit)).slot;)
        count++;
    return count;
}

void order_stop(uint32_t side, uint32_t number)
{
    rw_order order = {.kind = RW_ORDER_STOP};
    assert_int_equal(rw_world_order(battle.world, unit_of(side, number), &order), RW_OK);
}

void order_move_by(uint32_t side, uint32_t number, double east, double north)
{
    rw_point from = view_of(side, number).position;
    rw_order order = {RW_ORDER_MOVE, {from.x + to_fixed(east), from.y + to_fixed(north)}};
    assert_int_equal(rw_world_order(battle.world, unit_of(side, number), &order), RW_OK);
}

rw_status order_attack(uint32_t west_number, uint32_t east_number)
{
    rw_order order = {RW_ORDER_ATTACK, .target = unit_of(EAST, east_number)};
    return rw_world_order(battle.world, unit_of(WEST, west_number), &order);
}

const rw_event *battle_events(size_t *count)
{
    *count = battle.event_count;
    return battle.events;
}

uint32_t count_events(rw_event_kind kind)
{
    uint32_t count = 0;
    for (size_t i = 0; i < battle.event_count; i++)
        count += battle.events[i].kind == kind;
    return count;
}

static const char *list_events(rw_event_kind kind, bool wants_ticks)
{
    static char text[TEXT_SIZE];
    text[0] = '\0';
    for (size_t i = 0; i < battle.event_count; i++) {
        const rw_event *event = &battle.events[i];
        size_t used = strlen(text);
        if (event->kind != kind)
            continue;
        if (wants_ticks)
            snprintf(text + used, sizeof text - used, "%s%u", used ? " " : "", event->tick);
        else
            snprintf(text + used, sizeof text - used, "%s%s%u %g", used ? ", " : "",
                     event->subject.name, event->subject.number, rw_fixed_to_double(event->amount));
    }
    return text;
}

const char *amounts_of(rw_event_kind kind)
{
    return list_events(kind, false);
}

const char *ticks_of(rw_event_kind kind)
{
    return list_events(kind, true);
}
