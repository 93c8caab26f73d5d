/* A unit's life: arriving, dying, and being forgotten once nothing refers to it. */
#ifndef RW_BATTLE_UNITS_UNITS_H
#define RW_BATTLE_UNITS_UNITS_H

#include "battle/world/world.h"

static inline const rw_unit_type *rw_unit_type_of(const rw_world *world, uint32_t slot)
{
    return &world->rules->unit_types.items[world->at.units[slot].type];
}

static inline rw_fixed rw_unit_base_speed(const rw_world *world, const rw_unit_type *type,
                                          uint32_t side)
{
    const rw_factors *factors = &world->factors[side];
    rw_fixed factor = type->separates_only ? factors->air_speed : factors->ground_speed;
    if (type->creep_speed != RW_FIXED_ONE && rw_terrain_has_creep(world->def.terrain))
        factor = rw_fixed_multiply(factor, type->creep_speed);
    return rw_min(rw_fixed_multiply(type->speed, factor), RW_SPEED_LIMIT);
}

/* Whether it has used its last round and will get no more. */
static inline bool rw_unit_is_spent(const rw_unit *unit, const rw_unit_type *type)
{
    return unit->shots_missing >= type->ammo && (type->reload == 0 || type->ammo == 0);
}

static inline rw_mount *rw_unit_mount(const rw_world *world, uint32_t slot, uint32_t index)
{
    return &world->at.mounts[(size_t)slot * world->block.mounts_per_unit + index];
}

static inline rw_mount *rw_unit_lead_mount(const rw_world *world, uint32_t slot)
{
    return rw_unit_mount(world, slot, world->at.units[slot].lead_mount);
}

/* Slot 0 and free slots count as dead. */
static inline bool rw_unit_is_alive(const rw_world *world, uint32_t slot)
{
    return !(world->at.traits[slot] & RW_IS(DEAD));
}

/* 0 if the unit is dead. */
static inline uint32_t rw_slot_of(const rw_world *world, rw_entity entity)
{
    bool is_alive = entity.slot < rw_pool_count(world, RW_POOL_UNITS) &&
                    rw_unit_is_alive(world, entity.slot) &&
                    world->at.units[entity.slot].generation == entity.generation;
    return is_alive ? entity.slot : 0;
}

static inline rw_entity rw_entity_of(const rw_world *world, uint32_t slot)
{
    return (rw_entity){slot, world->at.units[slot].generation};
}

static inline uint32_t rw_unit_outer(const rw_world *world, uint32_t slot)
{
    uint32_t holder = world->at.units[slot].holder;
    return holder ? holder : slot;
}

/* Whether it may walk to a target of its own choosing. */
static inline bool rw_unit_may_roam(const rw_unit *unit)
{
    return unit->top_speed > 0 && unit->order != RW_ORDER_HOLD;
}

/* Whether it may use an ability unasked. */
static inline bool rw_unit_ponders(const rw_world *world, uint32_t slot)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    return type->has_autocasts || world->at.units[slot].autocast_flips ||
           (type->has_tactics && !world->def.armies[world->at.units[slot].side].only_autocasts);
}

/* How long a wait by the unit's own clock lasts. */
static inline rw_time rw_unit_time(const rw_world *world, uint32_t slot, rw_time length)
{
    rw_fixed scale = world->at.units[slot].time_scale;
    return scale == RW_FIXED_ONE || slot == 0 ? length : length * RW_FIXED_ONE / scale;
}

/* The start of a tree that comes from neither a weapon nor an ability. */
static inline rw_context rw_innate_context(const rw_world *world, uint32_t slot)
{
    return (rw_context){.units = {slot, slot, slot, slot},
                        .armament = rw_unit_type_of(world, slot)->innate_armament};
}

static inline bool rw_unit_is_fighter(const rw_world *world, uint32_t slot)
{
    return !(world->at.traits[slot] & (RW_IS(DEAD) | RW_IS(MISSILE)));
}

static inline bool rw_unit_is_moving(const rw_world *world, uint32_t slot)
{
    return !rw_point_is_zero(world->at.velocities[slot]);
}

static inline int64_t rw_units_distance_squared(const rw_world *world, uint32_t first,
                                                uint32_t second)
{
    return rw_distance_squared(world->at.positions[first], world->at.positions[second]);
}

static inline void rw_unit_sleep_until(rw_world *world, uint32_t slot, int32_t tick)
{
    world->at.wakes[RW_POOL_UNITS][slot] = tick;
}

static inline void rw_unit_wake_by(rw_world *world, uint32_t slot, int32_t tick)
{
    int32_t *wake = &world->at.wakes[RW_POOL_UNITS][slot];
    *wake = rw_min(*wake, tick);
}

static inline void rw_unit_retain(rw_world *world, uint32_t slot)
{
    world->at.units[slot].references++;
}

static inline void rw_unit_release(rw_world *world, uint32_t slot)
{
    if (--world->at.units[slot].references == 0 && slot != 0)
        rw_pool_give_back(world, RW_POOL_UNITS, slot);
}

static inline void rw_mount_set_target(rw_world *world, rw_mount *mount, uint32_t target)
{
    rw_unit_retain(world, target);
    rw_unit_release(world, mount->target);
    mount->target = target;
}

typedef struct rw_arrival {
    uint32_t unit_type, side;
    uint32_t number; /* 0 makes it a missile. */
    rw_point position, facing;
    bool is_accessory; /* It is not counted. */
} rw_arrival;

/* Returns the new unit, or 0. Follow with rw_unit_start_behaviors. */
uint32_t rw_unit_create(rw_world *world, const rw_arrival *arrival);
void rw_unit_start_behaviors(rw_world *world, uint32_t slot);

/* Adds one with the unit as its caster. A negative duration is the behaviour's own. */
void rw_unit_start_behavior(rw_world *world, uint32_t slot, uint32_t behavior, rw_fixed duration);

/* Like rw_unit_create, for a fighter that joins in mid-fight and takes the next number. */
uint32_t rw_unit_spawn(rw_world *world, rw_arrival *arrival, uint32_t creator, uint32_t cause);

/* Puts a unit somewhere else at once. */
void rw_unit_move_to(rw_world *world, uint32_t slot, rw_point position);

/* Marks a unit as dead, to be buried at the end of the tick. `killer` may be NULL. */
void rw_unit_kill(rw_world *world, uint32_t slot, const rw_context *killer);

/* Takes a unit off the field at once, with no death effects. */
void rw_unit_remove(rw_world *world, uint32_t slot);

/* The same at the end of the tick, which is safe while effects are running. */
void rw_unit_dismiss(rw_world *world, uint32_t slot);

/* Runs the death effects of everything that has died, and of what those kill in turn. */
void rw_units_bury(rw_world *world);

static inline rw_deeds *rw_deeds_of(const rw_world *world, const rw_context *context)
{
    size_t side = world->at.units[context->units[RW_ROLE_CASTER]].side;
    return &world->deeds[side * world->rules->armaments.count + context->armament];
}

#endif
