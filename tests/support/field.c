#include "support/field.h"

#include "base/memory.h"
#include "base/text.h"
#include "battle/world/soundness.h"

#include <stdio.h>

typedef RW_VECTOR(const char *) names;

static struct {
    rw_arena arena;
    rw_rules *rules;
    rw_world *world;
    RW_VECTOR(rw_event) events;
} field;

static rw_fixed as_fixed(double number)
{
    return (rw_fixed)(number * RW_FIXED_ONE);
}

static names split(const char *list)
{
    names found = {0};
    while (list)
        RW_PUSH(&field.arena, &found, rw_text_split(&field.arena, &list, ','));
    return found;
}

static rw_status compile(const field_def *def, rw_diagnostics *diagnostics, rw_rules **rules)
{
    const rw_text_layer layers[] = {
        {"post.yaml", "units: {Post: {life: 1000}}"},
        {"rules.yaml", def->rules},
        {"script.rws", def->script},
    };
    rw_catalog *loaded = NULL;
    rw_catalog_def sources = {.texts = layers, .text_count = def->script ? 3 : 2};
    rw_status status = def->catalog ? RW_OK : rw_catalog_load(&sources, diagnostics, &loaded);

    names units = split(def->units);
    names effects = split(def->effects);
    names west = split(def->west_upgrades);
    names east = split(def->east_upgrades);
    rw_rules_def wanted = {
        .units = units.items,
        .unit_count = units.count,
        .effects = effects.items,
        .effect_count = effects.count,
        .compiles_everything = !def->catalog,
        .research = {{west.items, west.count}, {east.items, east.count}},
    };
    *rules = NULL;
    if (status == RW_OK)
        status = rw_rules_compile(loaded ? loaded : def->catalog, &wanted, diagnostics, rules);
    rw_catalog_destroy(loaded);
    return status;
}

/* Warnings pass: with compiles_everything, an entry needs no link to it. */
static const rw_diagnostic *first_complaint(const rw_diagnostics *diagnostics)
{
    size_t count;
    const rw_diagnostic *items = rw_diagnostics_items(diagnostics, &count);
    for (size_t i = 0; i < count; i++) {
        if (items[i].severity == RW_SEVERITY_ERROR)
            return &items[i];
    }
    return NULL;
}

static rw_diagnostics *new_diagnostics(void)
{
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    return diagnostics;
}

static rw_rules *compile_or_fail(const field_def *def)
{
    rw_diagnostics *diagnostics = new_diagnostics();
    rw_rules *rules;
    rw_status status = compile(def, diagnostics, &rules);
    const rw_diagnostic *complaint = first_complaint(diagnostics);
    if (complaint)
        fail_msg("line %u: %s", (unsigned)complaint->line, complaint->message);
    rw_diagnostics_destroy(diagnostics);
    assert_int_equal(status, RW_OK);
    return rules;
}

const char *field_refusal(const field_def *def)
{
    rw_diagnostics *diagnostics = new_diagnostics();
    rw_rules *rules;
    compile(def, diagnostics, &rules);
    const rw_diagnostic *complaint = first_complaint(diagnostics);
    const char *code = complaint ? complaint->code : "";
    rw_rules_destroy(rules);
    rw_diagnostics_destroy(diagnostics);
    return code;
}

int field_end(void **state)
{
    (void)state;
    rw_world_destroy(field.world);
    rw_rules_destroy(field.rules);
    rw_arena_release(&field.arena);
    memset(&field, 0, sizeof field);
    return 0;
}

rw_world *field_start(const field_def *def)
{
    field_end(NULL);
    field.rules = compile_or_fail(def);
    rw_world_def world = rw_world_default_def();
    world.is_open_ended = true;
    world.records_events = true;
    world.host = def->host;
    world.terrain = def->terrain;
    world.allocator = def->allocator;
    for (int side = 0; side < RW_SIDE_COUNT; side++)
        world.armies[side] = (rw_army){.idle_order = def->fights ? RW_ORDER_FIGHT : RW_ORDER_STOP,
                                       .only_autocasts = !def->fights};
    assert_int_equal(rw_world_create(field.rules, &world, &field.world), RW_OK);
    return field.world;
}

rw_status field_reload(const field_def *def)
{
    rw_rules *rules = compile_or_fail(def);
    rw_diagnostics *diagnostics = new_diagnostics();
    rw_status status = rw_world_reload(field.world, rules, diagnostics);
    rw_diagnostics_destroy(diagnostics);
    rw_rules_destroy(status == RW_OK ? field.rules : rules);
    if (status == RW_OK) {
        field.rules = rules;
        field.events.count = 0;
    }
    return status;
}

const rw_rules *field_rules(void)
{
    return field.rules;
}

rw_world *field_world(void)
{
    return field.world;
}

static uint32_t known(uint32_t number, const char *name)
{
    if (number == 0)
        fail_msg("the rules lack '%s'", name);
    return number;
}

rw_point point_at(double x, double y)
{
    return (rw_point){as_fixed(x), as_fixed(y)};
}

rw_entity spawn_at(uint32_t side, const char *unit, double x, double y)
{
    rw_spawn wanted = {known(rw_rules_unit_type(field.rules, unit), unit), side, point_at(x, y),
                       point_at(side == WEST ? 1 : -1, 0)};
    rw_entity spawned;
    assert_int_equal(rw_world_spawn(field.world, &wanted, &spawned), RW_OK);
    return spawned;
}

rw_entity spawn(uint32_t side, const char *unit, double x)
{
    return spawn_at(side, unit, x, 0);
}

void wait_for(double seconds)
{
    assert_int_equal(rw_world_step(field.world, (uint32_t)(seconds * SECOND)), RW_OK);
    assert_int_not_equal(rw_world_check_soundness(field.world), RW_ERROR_INPUT);
    size_t count;
    const rw_event *events = rw_world_events(field.world, &count);
    for (size_t i = 0; i < count; i++)
        RW_PUSH(&field.arena, &field.events, events[i]);
}

rw_order ability_order(const char *ability, rw_entity target)
{
    return (rw_order){RW_ORDER_ABILITY, .target = target,
                      .ability = rw_rules_ability(field.rules, ability)};
}

rw_status give(rw_entity unit, rw_order order)
{
    return rw_world_order(field.world, unit, &order);
}

static void insist(rw_entity unit, const char *name, rw_order order)
{
    if (give(unit, order) != RW_OK)
        fail_msg("%s refuses %s", type_of(unit), name);
}

void use(rw_entity unit, const char *ability)
{
    use_on(unit, ability, (rw_entity){0});
}

void use_on(rw_entity unit, const char *ability, rw_entity target)
{
    insist(unit, ability, ability_order(ability, target));
}

void use_at(rw_entity unit, const char *ability, double x, double y)
{
    rw_order order = ability_order(ability, (rw_entity){0});
    order.point = point_at(x, y);
    insist(unit, ability, order);
}

void turn_off(rw_entity unit, const char *ability)
{
    rw_order order = ability_order(ability, (rw_entity){0});
    order.point = view(unit).position;
    order.turns_off = true;
    insist(unit, ability, order);
}

void attack(rw_entity unit, rw_entity target)
{
    insist(unit, "to attack", (rw_order){RW_ORDER_ATTACK, .target = target});
}

void set_loose(rw_entity unit)
{
    insist(unit, "to fight", (rw_order){RW_ORDER_FIGHT});
}

bool can_use_on(rw_entity unit, const char *ability, rw_entity target)
{
    rw_order order = ability_order(ability, target);
    return rw_world_can_order(field.world, unit, &order);
}

bool can_attack(rw_entity unit, rw_entity target)
{
    return rw_world_can_order(field.world, unit, &(rw_order){RW_ORDER_ATTACK, .target = target});
}

bool run_effect(const char *effect, rw_entity caster, rw_entity target)
{
    rw_effect_use effect_use = {known(rw_rules_effect(field.rules, effect), effect), caster,
                                target};
    bool took_place;
    assert_int_equal(rw_world_run_effect(field.world, &effect_use, &took_place), RW_OK);
    return took_place;
}

bool validates(const char *validator, rw_entity caster, rw_entity target)
{
    return rw_world_validate(
        field.world, known(rw_rules_validator(field.rules, validator), validator), caster, target);
}

rw_unit_view view(rw_entity unit)
{
    rw_unit_view found = {0};
    rw_world_view(field.world, unit, &found);
    return found;
}

rw_ability_view ability_view(rw_entity unit, const char *ability)
{
    rw_ability_view found = {0};
    for (uint32_t i = 0; rw_world_ability(field.world, unit, i, &found); i++) {
        if (found.ability == rw_rules_ability(field.rules, ability))
            return found;
    }
    fail_msg("%s lacks %s", type_of(unit), ability);
    return found;
}

const char *type_of(rw_entity unit)
{
    return view(unit).life > 0 ? rw_rules_unit_name(field.rules, view(unit).unit_type) : "nobody";
}

double life(rw_entity unit)
{
    return rw_fixed_to_double(view(unit).life);
}

double shields(rw_entity unit)
{
    return rw_fixed_to_double(view(unit).shields);
}

double energy(rw_entity unit)
{
    return rw_fixed_to_double(view(unit).energy);
}

double loss(rw_entity unit)
{
    rw_unit_view seen = view(unit);
    return rw_fixed_to_double(seen.life_max - seen.life + seen.shields_max - seen.shields);
}

double speed(rw_entity unit)
{
    return rw_fixed_to_double(view(unit).speed) * SECOND;
}

double x_of(rw_entity unit)
{
    return rw_fixed_to_double(view(unit).position.x);
}

uint32_t stacks(rw_entity unit, const char *behavior)
{
    return rw_world_stacks(field.world, unit,
                           known(rw_rules_behavior(field.rules, behavior), behavior));
}

void set_vital(rw_entity unit, const char *vital, double value)
{
    assert_int_equal(
        rw_world_set_vital(field.world, unit, rw_rules_vital(field.rules, vital), as_fixed(value)),
        RW_OK);
}

static rw_entity next_of(const char *name, rw_entity unit)
{
    do
        unit = rw_world_next_unit(field.world, unit);
    while (unit.slot && !rw_text_equal(type_of(unit), name));
    return unit;
}

rw_entity first_of(const char *unit)
{
    return next_of(unit, (rw_entity){0});
}

uint32_t count_of(const char *unit)
{
    uint32_t count = 0;
    for (rw_entity each = first_of(unit); each.slot; each = next_of(unit, each))
        count++;
    return count;
}

static bool is_hit_on(const rw_event *event, rw_entity victim)
{
    return event->kind == RW_EVENT_HIT && event->subject.entity.generation == victim.generation;
}

double damage_to(rw_entity victim)
{
    double total = 0;
    RW_EACH (const rw_event, event, field.events)
        total += is_hit_on(event, victim) ? rw_fixed_to_double(event->amount) : 0;
    return total;
}

double largest_hit_on(rw_entity victim)
{
    rw_fixed largest = 0;
    RW_EACH (const rw_event, event, field.events) {
        if (is_hit_on(event, victim) && event->amount > largest)
            largest = event->amount;
    }
    return rw_fixed_to_double(largest);
}

uint32_t count_by(rw_event_kind kind, rw_entity actor)
{
    uint32_t count = 0;
    RW_EACH (const rw_event, event, field.events)
        count += event->kind == kind &&
                 (!actor.slot || event->actor.entity.generation == actor.generation);
    return count;
}

const char *first_skipped(void)
{
    rw_skip skip;
    return rw_world_skipped(field.world, 0, &skip) ? skip.name : "";
}
