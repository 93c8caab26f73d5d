#include "battle/units/units.h"

#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/missiles.h"
#include "battle/units/vitals.h"
#include "battle/world/trace.h"

uint32_t rw_unit_create(rw_world *world, const rw_arrival *arrival)
{
    uint32_t slot = rw_pool_take(world, RW_POOL_UNITS);
    if (!slot)
        return 0;

    const rw_unit_type *type = &world->rules->unit_types.items[arrival->unit_type];
    world->at.units[slot] = (rw_unit){
        .type = arrival->unit_type,
        .side = arrival->side,
        .number = arrival->number,
        .generation = ++world->at.state->serial,
        .references = 1,
        .order = world->def.armies[arrival->side].idle_order,
        .goal = arrival->position,
        .facing = arrival->facing,
        .top_speed = rw_unit_base_speed(world, type, arrival->side),
        .attack_rate = RW_FIXED_ONE,
        .armor = type->armor,
        .shield_armor = type->shield_armor,
        .enabled_armaments = type->enabled_armaments,
    };
    world->at.positions[slot] = arrival->position;
    world->at.velocities[slot] = (rw_point){0, 0};
    world->at.radii[slot] = type->radius;
    world->at.traits[slot] = type->traits & ~RW_IS(MISSILE);
    rw_unit_sleep_until(world, slot, world->tick);
    for (uint32_t i = 0; i < world->block.mounts_per_unit; i++)
        *rw_unit_mount(world, slot, i) = (rw_mount){.ready_at = world->now, .aim = arrival->facing};
    for (uint32_t i = 0; i < world->block.vitals_per_unit; i++) {
        const rw_vital_def *vital = &type->vitals[i];
        *rw_unit_vital(world, slot, i) = (rw_vital){vital->start, vital->regeneration, world->tick};
    }

    rw_world_tally(world, type->header.gaps);
    if (arrival->number == 0) {
        world->at.traits[slot] |= RW_IS(MISSILE);
    } else {
        world->at.state->living[arrival->side]++;
        world->rosters[arrival->side].is_current = false;
    }
    return slot;
}

void rw_unit_start_behaviors(rw_world *world, uint32_t slot)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    RW_EACH (const uint32_t, behavior, type->behaviors) {
        rw_context context = {.units = {slot, slot, slot, slot}, .armament = type->innate_armament};
        rw_application application = {*behavior, slot, .stacks = 1, .duration = -1};
        if (world->rules->has_memory)
            context.frame = rw_frame_create(world, 0, &context);
        rw_buff_apply(world, &application, &context);
        rw_frame_release(world, context.frame);
    }
}

void rw_unit_kill(rw_world *world, uint32_t slot, const rw_context *killer)
{
    if (!rw_unit_is_alive(world, slot) || !RW_PUSH(&world->arena, &world->dying, slot))
        return;
    world->at.traits[slot] |= RW_IS(DEAD);
    *rw_unit_vital(world, slot, RW_VITAL_LIFE) = (rw_vital){0};

    uint32_t actor = killer ? killer->units[RW_ROLE_CASTER] : 0;
    const rw_unit *unit = &world->at.units[slot];
    if (actor && world->at.units[actor].side != unit->side && unit->number != 0)
        rw_deeds_of(world, killer)->kills++;
    if (world->trace) {
        rw_trace_event(world, (rw_happening){RW_EVENT_DEATH, actor, slot,
                                             .cause = killer ? killer->cause : 0});
    }
}

void rw_unit_remove(rw_world *world, uint32_t slot)
{
    world->at.traits[slot] |= RW_IS(DEAD);
    if (world->at.units[slot].first_buff)
        rw_buffs_end_all(world, slot);

    rw_unit *unit = &world->at.units[slot];
    unit->is_gone = true;
    world->at.velocities[slot] = (rw_point){0, 0};
    rw_unit_sleep_until(world, slot, RW_NEVER);
    for (uint32_t i = 0; i < world->block.mounts_per_unit; i++) {
        rw_mount *mount = rw_unit_mount(world, slot, i);
        rw_mount_set_target(world, mount, 0);
        mount->channel++;
    }
    if (unit->number != 0) {
        world->at.state->living[unit->side]--;
        world->at.state->progress_tick = world->tick;
        world->rosters[unit->side].is_current = false;
        world->is_disturbed = true;
    }
    rw_unit_release(world, slot);
}

void rw_units_bury(rw_world *world)
{
    for (uint32_t i = 0; i < world->dying.count; i++) {
        uint32_t slot = world->dying.items[i];
        rw_effects_refill_budget(world);
        if (i == world->pool_limit)
            world->at.state->ending = RW_ENDING_RUNAWAY;
        if (world->at.units[slot].first_buff)
            rw_buffs_run_death_effects(world, slot);
        if (world->at.units[slot].flight)
            rw_missile_finish(world, slot);
        rw_unit_remove(world, slot);
    }
    world->dying.count = 0;
}
