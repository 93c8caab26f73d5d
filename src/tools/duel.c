#include "tools/duel.h"

#include "battle/units/units.h"
#include "rulewright/batch.h"
#include "rulewright/events.h"
#include "tools/results.h"

enum {
    TICKS_PER_LOOK = 256,
};

typedef struct attack {
    const char *weapon; /* NULL if it is not the attacker's. */
    uint32_t tick;
    bool has_hit;
    uint32_t last_hit_tick;
} attack;

/* What the events of one fight show. */
typedef struct account {
    rw_arena *scratch;
    rw_entity attacker, target;
    const char *life;          /* The name of that vital. */
    RW_VECTOR(attack) attacks; /* Attack i has the number i + 1. */
    uint32_t first_harmful;    /* The number of the first attack that hit the target. */
    uint32_t harmful_count;
    int64_t damage;
    bool has_killed;
    uint32_t death_tick;
} account;

static bool is_same(rw_entity first, rw_entity second)
{
    return first.slot == second.slot && first.generation == second.generation;
}

static void note_hit(account *seen, const rw_event *event)
{
    /* Harm from a behaviour, such as bursting on death, is put down to the latest attack. */
    uint32_t number =
        event->cause && event->cause->attack ? event->cause->attack : seen->attacks.count;
    if (number == 0 || !seen->attacks.items || event->actor.side != 0)
        return;

    /* A beam is one attack that never ends, so each of its pulses counts as one. */
    attack *source = &seen->attacks.items[number - 1];
    bool is_pulse = event->cause && event->cause->is_sustained;
    seen->harmful_count += !source->has_hit || (is_pulse && event->tick != source->last_hit_tick);
    source->has_hit = true;
    source->last_hit_tick = event->tick;
    if (!is_pulse || seen->harmful_count == 1)
        seen->damage += event->kind == RW_EVENT_HIT ? event->amount : -event->amount;
    if (seen->first_harmful == 0)
        seen->first_harmful = number;
}

static void note_event(account *seen, const rw_event *event)
{
    if (event->kind == RW_EVENT_ATTACK) {
        attack started = {is_same(event->actor.entity, seen->attacker) ? event->name : NULL,
                          .tick = event->tick};
        RW_PUSH(seen->scratch, &seen->attacks, started);
    }
    if (!is_same(event->subject.entity, seen->target) || seen->scratch->failed)
        return;
    if (event->kind == RW_EVENT_HIT ||
        (event->kind == RW_EVENT_CHANGE && event->amount < 0 && event->name == seen->life))
        note_hit(seen, event);
    if (event->kind == RW_EVENT_DEATH) {
        seen->has_killed = true;
        seen->death_tick = event->tick;
    }
}

/* Plays to the end. The attacker is told to stop at `stop_tick`, if the fight gets that far. */
static rw_status watch(rw_world *world, uint64_t seed, uint32_t stop_tick, account *seen)
{
    const rw_order stop = {.kind = RW_ORDER_STOP};
    rw_status status = rw_world_reset(world, seed);
    seen->attacker = rw_world_army_unit(world, 0, 0);
    seen->target = rw_world_army_unit(world, 1, 0);
    seen->life = world->rules->vital_names.items[RW_VITAL_LIFE];
    rw_world_order(world, seen->target, &stop);

    /* Some attacks are made only when ordered. If the order is refused, the attacker makes none. */
    rw_world_order(world, seen->attacker, &(rw_order){RW_ORDER_ATTACK, .target = seen->target});

    while (status == RW_OK && rw_world_ending(world) == RW_ENDING_NONE) {
        uint32_t tick = rw_world_tick(world);
        if (tick == stop_tick)
            rw_world_order(world, seen->attacker, &stop);
        bool stops_soon = tick < stop_tick && stop_tick - tick < TICKS_PER_LOOK;
        status = rw_world_step(world, stops_soon ? stop_tick - tick : TICKS_PER_LOOK);

        size_t count;
        const rw_event *events = rw_world_events(world, &count);
        for (size_t i = 0; i < count; i++)
            note_event(seen, &events[i]);
    }
    return seen->scratch->failed ? RW_ERROR_MEMORY : status;
}

/* When the weapon of attack `number` next starts one, once an attack that harms is under way. */
static uint32_t next_attack_tick(const account *seen, uint32_t number)
{
    uint32_t latest = seen->first_harmful > number ? seen->first_harmful : number;
    for (uint32_t i = latest; i < seen->attacks.count; i++) {
        if (seen->attacks.items[i].weapon == seen->attacks.items[number - 1].weapon)
            return seen->attacks.items[i].tick;
    }
    return UINT32_MAX;
}

static rw_status measure(const rw_duel *duel, rw_world *world, rw_arena *scratch,
                         rw_versus_row *row)
{
    uint64_t seed = rw_batch_run_seed(duel->seed, 0);
    account whole = {.scratch = scratch};
    rw_status status = watch(world, seed, UINT32_MAX, &whole);
    rw_tally skipped = {0};
    rw_results_add_gaps(world, &skipped, duel->arena, duel->diagnostics);
    row->skipped = skipped.items;
    row->skip_count = skipped.count;
    if (status != RW_OK || whole.attacks.count == 0)
        return status;

    /* Where a summoned unit does the harm, the attack that summoned it is the first. */
    uint32_t number = whole.first_harmful && whole.attacks.items[whole.first_harmful - 1].weapon
                          ? whole.first_harmful
                          : 1;
    const attack *first = &whole.attacks.items[number - 1];
    row->weapon = rw_arena_text(duel->arena, first->weapon ? first->weapon : "");
    if (whole.has_killed && whole.harmful_count > 0) {
        row->attacks_to_kill = whole.harmful_count;
        row->seconds_to_kill =
            (double)(whole.death_tick - first->tick) / rw_rules_ticks_per_second(world->rules);
    }

    /* The same fight again, but with no second attack to mix its damage with the first's. */
    account single = {.scratch = scratch};
    uint32_t second_tick = next_attack_tick(&whole, number);
    bool has_second = second_tick != UINT32_MAX;
    status = has_second ? watch(world, seed, second_tick, &single) : RW_OK;
    row->first_attack_damage = rw_fixed_to_double(has_second ? single.damage : whole.damage);
    return status;
}

/* A unit that can walk starts just out of range, and one that cannot, within range of all its
 * weapons. */
static rw_fixed starting_gap(const rw_unit_type *attacker)
{
    if (attacker->speed > 0)
        return attacker->reach + RW_FIXED_ONE;
    rw_fixed gap = attacker->reach;
    RW_EACH (const rw_armament, armament, attacker->armaments)
        gap = rw_min(gap, armament->weapon->range);
    return gap - gap / 16;
}

static rw_status create_world(const rw_rules *rules, const rw_lineup sides[RW_SIDE_COUNT],
                              rw_arena *scratch, rw_world **out)
{
    rw_world_def def = rw_world_default_def();
    for (int side = 0; side < RW_SIDE_COUNT; side++)
        def.armies[side] = rw_lineup_army(&sides[side], rules, scratch);
    if (scratch->failed)
        return RW_ERROR_MEMORY;

    const rw_unit_type *attacker = &rules->unit_types.items[def.armies[0].squads->unit_type];
    const rw_unit_type *target = &rules->unit_types.items[def.armies[1].squads->unit_type];
    rw_fixed contact = attacker->radius + target->radius;
    bool is_from_edges = rules->settings.ranges == RW_RANGES_FROM_EDGES;
    def.distance =
        is_from_edges ? contact + starting_gap(attacker) : rw_max(contact, starting_gap(attacker));
    def.distance = rw_min(def.distance, RW_DISTANCE_LIMIT);
    def.scatter = 0;
    def.reveals_all = true;
    def.records_events = true;
    def.allocator = scratch->allocator;
    return rw_world_create(rules, &def, out);
}

rw_status rw_duel_measure(const rw_duel *duel, rw_versus_row *row)
{
    rw_arena scratch = {.allocator = duel->arena->allocator};
    rw_lineup_item units[RW_SIDE_COUNT] = {{row->attacker, 1}, {row->target, 1}};
    rw_lineup sides[RW_SIDE_COUNT] = {*duel->attackers, *duel->targets};
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        sides[side].squads.items = &units[side];
        sides[side].squads.count = 1;
    }
    rw_lineup_reader reader = {duel->catalog, &scratch, duel->diagnostics,
                               .without_abilities = true};
    rw_rules *rules = NULL;
    rw_world *world = NULL;

    rw_status status = rw_lineups_compile(&reader, sides, &rules);
    if (status == RW_OK)
        status = create_world(rules, sides, &scratch, &world);
    if (status == RW_OK)
        status = measure(duel, world, &scratch, row);

    rw_world_destroy(world);
    rw_rules_destroy(rules);
    rw_arena_release(&scratch);
    return status;
}
