/* Carrying a running world over to edited rules. The state is rebuilt in a second world, which
 * takes the first one's place only once all has gone well. */
#include "rulewright/host.h"

#include "battle/abilities/autocast.h"
#include "battle/abilities/channels.h"
#include "battle/abilities/errands.h"
#include "battle/abilities/holding.h"
#include "battle/abilities/timers.h"
#include "battle/abilities/transports.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/missiles.h"
#include "battle/effects/modifications.h"
#include "battle/units/vitals.h"
#include "battle/world/fields.h"
#include "battle/world/renumbering.h"
#include "battle/world/trace.h"

typedef struct move {
    rw_renumbering rules;
    const rw_world *old;
    rw_world *world;
} move;

#define EACH_SLOT(slot, world, pool)                                   \
    for (uint32_t slot = 1; slot < rw_pool_count(world, pool); slot++) \
        if (rw_pool_holds(world, pool, slot))

static bool has_type(rw_renumbering rules, uint32_t unit_type, rw_diagnostics *diagnostics)
{
    if (rw_renumber_unit_type(rules, unit_type, 0))
        return true;
    RW_ERROR(diagnostics, RW_NOWHERE, "unknown-unit",
             "the world needs a unit named '%s', which the new rules lack",
             rw_rules_unit_name(rules.from, unit_type));
    return false;
}

static bool can_move_over(const rw_world *world, rw_renumbering rules, rw_diagnostics *diagnostics)
{
    bool can = rules.from->settings.ticks_per_second == rules.to->settings.ticks_per_second;
    if (!can)
        RW_ERROR(diagnostics, RW_NOWHERE, "fixed-field",
                 "'ticks_per_second' cannot change in mid-fight");
    EACH_SLOT (slot, world, RW_POOL_UNITS) {
        if (rw_unit_is_fighter(world, slot))
            can &= has_type(rules, world->at.units[slot].type, diagnostics);
    }
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        const rw_army *army = &world->def.armies[side];
        for (size_t i = 0; i < army->squad_count; i++)
            can &= has_type(rules, army->squads[i].unit_type, diagnostics);
    }
    return can;
}

static rw_army renumbered_army(rw_renumbering rules, rw_army army, rw_arena *arena)
{
    rw_squad *squads = rw_arena_copy(arena, army.squads, army.squad_count, sizeof *squads);
    uint32_t *handicaps =
        rw_arena_copy(arena, army.handicaps, army.handicap_count, sizeof *handicaps);
    for (size_t i = 0; squads && i < army.squad_count; i++)
        squads[i].unit_type = rw_renumber_unit_type(rules, squads[i].unit_type, 0);
    for (size_t i = 0; handicaps && i < army.handicap_count; i++)
        handicaps[i] =
            rw_rules_handicap(rules.to, rules.from->handicaps.items[handicaps[i]].header.name);
    army.squads = squads;
    army.handicaps = handicaps;
    return army;
}

/* The armies keep their old ranks, which say which unit is whose agent. Where the new rules would
 * rank them otherwise, that makes this another setup than a fresh world's. */
static void keep_formations(const move *moving)
{
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        const rw_formation *old = &moving->old->formations[side];
        rw_formation *formation = &moving->world->formations[side];
        for (uint32_t i = 0; i < old->posts.count; i++) {
            if (formation->arrivals[i] != old->arrivals[i])
                formation->signature = rw_random_derive(formation->signature, old->arrivals[i]);
            formation->arrivals[i] = old->arrivals[i];
            formation->posts.items[i] = old->posts.items[i];
            formation->posts.items[i].unit_type =
                rw_renumber_unit_type(moving->rules, old->posts.items[i].unit_type, side);
        }
    }
}

/* Returns the side whose rules the tree follows. */
static uint32_t renumber_context(const move *moving, rw_context *context)
{
    uint32_t side = moving->old->at.units[context->units[RW_ROLE_CASTER]].home_side;
    context->armament = rw_renumber_armament(moving->rules, context->armament, side)->number;
    context->cause = 0;
    return side;
}

static void move_mounts(const move *moving, uint32_t slot)
{
    rw_world *world = moving->world;
    rw_unit *unit = &world->at.units[slot];
    for (uint32_t i = 0; i < moving->old->block.mounts_per_unit; i++) {
        rw_mount mount = *rw_unit_mount(moving->old, slot, i);
        const rw_armament *winding =
            rw_renumber_armament(moving->rules, mount.winding, unit->home_side);
        mount.winding = winding->weapon_id && winding->mount == i ? winding->number : 0;
        mount.cause = 0;
        if (i < rw_unit_type_of(world, slot)->mount_count || i == 0)
            *rw_unit_mount(world, slot, i) = mount;
        else
            rw_unit_release(world, mount.target);
    }
    if (unit->lead_mount >= rw_unit_type_of(world, slot)->mount_count)
        unit->lead_mount = 0;
}

/* An autocast that has been switched stays so, wherever its ability now is in the list. */
static void move_autocasts(const move *moving, uint32_t slot)
{
    rw_world *world = moving->world;
    rw_unit *unit = &world->at.units[slot];
    unit->autocast_flips = 0;
    RW_EACH (const rw_armament, old, rw_unit_type_of(moving->old, slot)->casts) {
        const rw_autocast *autocast = &old->ability->autocast;
        bool is_on = rw_unit_autocasts(moving->old, slot, old);
        const rw_armament *same = rw_renumber_armament(moving->rules, old->number, unit->home_side);
        if (autocast->is_offered && is_on != autocast->starts_on && same->ability &&
            same->ability->autocast.is_offered)
            rw_unit_set_autocast(world, slot, same, is_on);
    }
}

static void move_unit(const move *moving, uint32_t slot)
{
    rw_world *world = moving->world;
    rw_unit *unit = &world->at.units[slot];
    unit->type = rw_renumber_unit_type(moving->rules, unit->type, unit->home_side);
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    move_autocasts(moving, slot);
    if (rw_unit_is_spent(unit, rw_unit_type_of(moving->old, slot)) && !rw_unit_is_spent(unit, type))
        unit->reloads_at = world->now + type->reload;
    unit->rescan_tick = 0;
    world->at.radii[slot] = type->radius;
    world->at.traits[slot] &= RW_BIT(RW_TRAIT_BUILTIN_COUNT) - 1;

    for (uint32_t i = 0; i < world->block.vitals_per_unit; i++) {
        uint32_t old =
            rw_words_find(moving->rules.from->vital_names, world->rules->vital_names.items[i]);
        rw_vital fresh = {type->vitals[i].start, 0, world->tick, type->vitals[i].maximum};
        *rw_unit_vital(world, slot, i) =
            old == RW_NO_WORD ? fresh : *rw_unit_vital(moving->old, slot, old);
    }
    move_mounts(moving, slot);

    RW_EACH_ERRAND (errand, world, slot) {
        if (errand->armament)
            errand->armament =
                rw_renumber_armament(moving->rules, errand->armament, unit->home_side)->number;
        errand->cause = 0;
    }
    for (uint32_t each = unit->first_record; each; each = world->at.records[each].next) {
        rw_record *record = &world->at.records[each];
        record->effect = rw_renumber_effect(moving->rules, record->effect, unit->home_side);
        record->root_effect =
            rw_renumber_effect(moving->rules, record->root_effect, unit->home_side);
        record->armament =
            rw_renumber_armament(moving->rules, record->armament, unit->home_side)->number;
    }
}

/* Loops over every slot read the type and the lead mount of free ones too, and those must not be
 * numbers that only the old rules had. */
static void blank_free_units(rw_world *world)
{
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        if (!rw_pool_holds(world, RW_POOL_UNITS, slot))
            world->at.units[slot] = (rw_unit){.is_gone = true};
    }
}

static void renumber_pools(const move *moving)
{
    rw_world *world = moving->world;
    blank_free_units(world);
    EACH_SLOT (slot, moving->old, RW_POOL_UNITS)
        move_unit(moving, slot);
    EACH_SLOT (slot, world, RW_POOL_TASKS) {
        rw_task *task = &world->at.tasks[slot];
        uint32_t side = renumber_context(moving, &task->context);
        task->effect = rw_renumber_effect(moving->rules, task->effect, side);
        task->mover = rw_renumber_mover(moving->rules, task->mover, side);
    }
    EACH_SLOT (slot, world, RW_POOL_BUFFS) {
        rw_buff *buff = &world->at.buffs[slot];
        buff->behavior = rw_renumber_behavior(moving->rules, buff->behavior,
                                              renumber_context(moving, &buff->context));
    }
    EACH_SLOT (slot, world, RW_POOL_FRAMES) {
        rw_frame *frame = &world->at.frames[slot];
        frame->effect = rw_renumber_effect(moving->rules, frame->effect,
                                           renumber_context(moving, &frame->context));
    }
    EACH_SLOT (slot, world, RW_POOL_MARKS)
        world->at.marks[slot].key = rw_renumber_label(moving->rules, world->at.marks[slot].key);
    EACH_SLOT (slot, world, RW_POOL_TIMERS) {
        uint32_t *key = &world->at.timers[slot].key;
        *key = *key & RW_TIMER_GROUP
                   ? rw_renumber_label(moving->rules, *key & ~RW_TIMER_GROUP) | RW_TIMER_GROUP
                   : rw_renumber_ability(moving->rules, *key);
    }
}

static bool holds_channel(const rw_effect *effect)
{
    return effect->header.tag == RW_EFFECT_HEAL ||
           (effect->header.tag == RW_EFFECT_MISSILE && effect->missile.is_channeled) ||
           (effect->header.tag == RW_EFFECT_PERSISTENT && effect->persistent.is_channeled);
}

static void count_channel_holds(rw_world *world)
{
    EACH_SLOT (slot, world, RW_POOL_UNITS)
        world->at.units[slot].channel_holds = 0;
    EACH_SLOT (slot, world, RW_POOL_TASKS) {
        const rw_task *task = &world->at.tasks[slot];
        if (holds_channel(&world->rules->effects.items[task->effect]) &&
            rw_context_is_cast(world, &task->context))
            rw_channel_hold(world, &task->context, task->channel, 1);
    }
    EACH_SLOT (slot, world, RW_POOL_BUFFS) {
        const rw_buff *buff = &world->at.buffs[slot];
        if (rw_buff_behavior(world, buff)->holds_channel)
            rw_channel_hold(world, &buff->context, buff->channel, 1);
    }
}

static void end_task(rw_world *world, uint32_t slot)
{
    rw_context context = world->at.tasks[slot].context;
    uint32_t flyer = context.units[RW_ROLE_SOURCE];
    if (world->at.units[flyer].flight != slot) {
        rw_pool_give_back(world, RW_POOL_TASKS, slot);
        rw_context_release(world, &context);
        return;
    }
    world->at.tasks[slot].channel = 0;
    world->at.velocities[flyer] = (rw_point){0, 0};
    rw_missile_finish(world, flyer);
    if (!rw_unit_is_fighter(world, flyer))
        rw_unit_remove(world, flyer);
}

static void drop_lost_errands(rw_world *world, uint32_t slot)
{
    for (uint32_t errand = world->at.units[slot].first_errand; errand;) {
        const rw_errand *each = &world->at.errands[errand];
        uint32_t next = each->next;
        if (each->kind == RW_ORDER_ABILITY && !rw_errand_ability(world, each))
            rw_errand_drop(world, slot, errand);
        errand = next;
    }
}

/* A type that is no longer a transport sets its passengers down, and runs no effect on them. */
static void unload_lost_transport(const move *moving, uint32_t slot)
{
    rw_world *world = moving->world;
    const rw_armament *lost = rw_unit_type_of(moving->old, slot)->transport;
    if (!lost || rw_unit_type_of(world, slot)->transport)
        return;
    uint32_t side = world->at.units[slot].home_side;
    const rw_transport *former = &lost->ability->transport;
    rw_transport remains = {
        .passenger_behavior = rw_renumber_behavior(moving->rules, former->passenger_behavior, side),
        .loaded_behavior = rw_renumber_behavior(moving->rules, former->loaded_behavior, side),
    };
    rw_context context = rw_innate_context(world, slot);
    rw_transport_unload_all(world, &remains, &context);
}

/* Ends what has lost its entry, and books the rest afresh. */
static void settle(const move *moving)
{
    rw_world *world = moving->world;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        rw_bookings_free(world, world->at.state->first_changes[side]);
        world->at.state->first_changes[side] = 0;
    }
    count_channel_holds(world);
    EACH_SLOT (slot, world, RW_POOL_BUFFS) {
        rw_buff buff = world->at.buffs[slot];
        rw_modifiers_book(world, buff.context.units[RW_ROLE_TARGET], buff.serial,
                          rw_buff_behavior(world, &buff), buff.is_active ? buff.stacks : 0);
        world->at.wakes[RW_POOL_BUFFS][slot] = world->tick;
    }
    EACH_SLOT (slot, world, RW_POOL_BUFFS) {
        if (world->at.buffs[slot].behavior == 0)
            rw_buff_end(world, slot);
    }
    EACH_SLOT (slot, world, RW_POOL_TASKS) {
        if (world->at.tasks[slot].effect == 0)
            end_task(world, slot);
    }
    EACH_SLOT (slot, world, RW_POOL_UNITS) {
        drop_lost_errands(world, slot);
        rw_unit_refresh(world, slot);
    }
    EACH_SLOT (slot, moving->old, RW_POOL_UNITS) {
        if (!rw_unit_is_fighter(world, slot) || !moving->old->at.units[slot].first_held)
            continue;
        unload_lost_transport(moving, slot);
        rw_holder_review(world, slot, rw_unit_type_of(world, slot));
    }
}

/* A unit gains and loses the behaviours that its type arrives with. */
static void exchange_innate_behaviors(const move *moving, uint32_t slot)
{
    rw_world *world = moving->world;
    uint32_t side = world->at.units[slot].home_side;
    rw_ids present = rw_unit_type_of(world, slot)->behaviors;
    rw_ids former = rw_unit_type_of(moving->old, slot)->behaviors;
    RW_EACH (const uint32_t, behavior, former) {
        uint32_t same = rw_renumber_behavior(moving->rules, *behavior, side);
        if (same && !rw_ids_hold(present, same))
            rw_buffs_remove(world, (rw_buff_query){slot, same, slot}, 1);
    }
    RW_EACH (const uint32_t, behavior, present) {
        rw_renumbering back = {moving->rules.to, moving->rules.from};
        if (!rw_ids_hold(former, rw_renumber_behavior(back, *behavior, side)))
            rw_unit_start_behavior(world, slot, *behavior, -1);
    }
}

static rw_status move_state(const move *moving)
{
    rw_world *world = moving->world;
    if (!rw_block_adopt(&world->block, &moving->old->block))
        return RW_ERROR_MEMORY;
    rw_world_follow_block(world);
    rw_trace_clear(world->trace);
    keep_formations(moving);
    renumber_pools(moving);

    rw_world_begin_meddling(world);
    settle(moving);
    EACH_SLOT (slot, moving->old, RW_POOL_UNITS) {
        if (rw_unit_is_fighter(moving->old, slot))
            exchange_innate_behaviors(moving, slot);
    }
    return rw_world_end_meddling(world);
}

rw_status rw_world_reload(rw_world *world, const rw_rules *rules, rw_diagnostics *diagnostics)
{
    move moving = {{world->rules, rules}, world};
    if (world->host_depth > 0 || !can_move_over(world, moving.rules, diagnostics))
        return RW_ERROR_ARGUMENT;

    rw_arena scratch = {.allocator = world->def.allocator};
    rw_world_def def = world->def;
    for (int side = 0; side < RW_SIDE_COUNT; side++)
        def.armies[side] = renumbered_army(moving.rules, def.armies[side], &scratch);
    rw_status status =
        scratch.failed ? RW_ERROR_MEMORY : rw_world_create(rules, &def, &moving.world);
    rw_arena_release(&scratch);
    if (status == RW_OK)
        status = move_state(&moving);
    if (status == RW_OK) {
        rw_world former = *world;
        *world = *moving.world;
        *moving.world = former;
    }
    rw_world_destroy(moving.world);
    return status;
}
