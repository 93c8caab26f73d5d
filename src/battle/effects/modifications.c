#include "battle/effects/modifications.h"

#include "battle/effects/behaviors.h"
#include "battle/units/vitals.h"
#include "battle/units/weapons.h"

#define SLOWEST_ATTACK_RATE (RW_FIXED_ONE / 4)
#define FASTEST_ATTACK_RATE RW_FIXED(128)

typedef struct totals {
    rw_traits traits, lost_traits;
    rw_fixed speed_bonus, speed_factor, speed_limit;
    rw_fixed attack_rate, range_bonus, armor, shield_armor, detection;
    rw_fixed regeneration[RW_VITAL_LIMIT];
    uint32_t enabled, disabled;
} totals;

static void add_stacks(rw_fixed *total, rw_fixed value, int32_t stacks)
{
    *total = rw_fixed_saturate(*total + (int64_t)value * stacks);
}

static void multiply_stacks(rw_fixed *total, rw_fixed factor, int32_t stacks)
{
    *total = rw_fixed_multiply(*total, rw_fixed_power(factor, stacks));
}

static uint32_t armaments_among(const rw_unit_type *type, rw_ids weapons)
{
    uint32_t mask = 0;
    RW_EACH (const uint32_t, weapon, weapons) {
        for (uint32_t i = 0; i < type->armaments.count; i++)
            mask |= (uint32_t)(type->armaments.items[i].weapon_id == *weapon) << i;
    }
    return mask;
}

static void add_behavior(totals *sum, const rw_unit_type *type, const rw_behavior *behavior,
                         int32_t stacks)
{
    sum->traits |= behavior->traits;
    sum->lost_traits |= behavior->lost_traits;
    add_stacks(&sum->speed_bonus, behavior->speed_bonus, stacks);
    multiply_stacks(&sum->speed_factor, behavior->speed_factor, stacks);
    if (behavior->speed_limit > 0)
        sum->speed_limit = rw_min(sum->speed_limit, behavior->speed_limit);
    multiply_stacks(&sum->attack_rate, behavior->attack_speed_factor, stacks);
    add_stacks(&sum->range_bonus, behavior->range_bonus, stacks);
    add_stacks(&sum->armor, behavior->armor_bonus, stacks);
    add_stacks(&sum->shield_armor, behavior->shield_armor_bonus, stacks);
    sum->detection = rw_max(sum->detection, behavior->detection);
    RW_EACH (const rw_amount, rate, behavior->regeneration)
        add_stacks(&sum->regeneration[rate->word], rate->value, stacks);
    sum->enabled |= armaments_among(type, behavior->enabled_weapons);
    sum->disabled |= armaments_among(type, behavior->disabled_weapons);
}

static void set_regeneration(rw_world *world, uint32_t slot, const totals *sum)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    for (uint32_t i = 0; i < world->block.vitals_per_unit; i++) {
        rw_vital *vital = rw_unit_vital(world, slot, i);
        rw_fixed rate = rw_fixed_add(type->vitals[i].regeneration, sum->regeneration[i]);
        if (rate == vital->rate)
            continue;
        rw_vital_write(world, slot, i, rw_vital_read(world, slot, i));
        vital->rate = rate;
        if (rate < 0)
            vital->since_tick = world->tick;
    }
}

void rw_unit_refresh(rw_world *world, uint32_t slot)
{
    if (!rw_unit_is_alive(world, slot))
        return;
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    totals sum = {
        .traits = (type->traits & ~RW_IS(MISSILE)) | (world->at.traits[slot] & RW_IS(MISSILE)),
        .speed_factor = RW_FIXED_ONE,
        .speed_limit = RW_SPEED_LIMIT,
        .attack_rate = RW_FIXED_ONE,
        .armor = type->armor,
        .shield_armor = type->shield_armor,
        .enabled = type->enabled_armaments,
    };
    RW_EACH_BUFF (buff, world, slot) {
        if (buff->is_active)
            add_behavior(&sum, type, rw_buff_behavior(world, buff), buff->stacks);
    }

    rw_unit *unit = &world->at.units[slot];
    rw_fixed base_speed = rw_unit_base_speed(world, type, unit->side);
    rw_fixed speed = rw_fixed_multiply(rw_fixed_add(base_speed, sum.speed_bonus), sum.speed_factor);
    unit->top_speed = type->speed > 0 ? rw_clamp(speed, 0, sum.speed_limit) : 0;
    unit->attack_rate = rw_clamp(sum.attack_rate, SLOWEST_ATTACK_RATE, FASTEST_ATTACK_RATE);
    unit->range_bonus = rw_clamp(sum.range_bonus, -RW_LENGTH_LIMIT, RW_LENGTH_LIMIT);
    unit->armor = sum.armor;
    unit->shield_armor = sum.shield_armor;
    unit->detection = sum.detection;
    unit->enabled_armaments = rw_unit_is_spent(unit, type) ? 0 : sum.enabled & ~sum.disabled;
    world->at.traits[slot] = sum.traits & ~sum.lost_traits;
    set_regeneration(world, slot, &sum);
    if (unit->number == 0)
        return;

    rw_roster_note_traits(&world->rosters[unit->side], world->at.traits[slot]);
    if (world->at.traits[slot] & RW_HOLDS_FIRE)
        rw_weapons_interrupt(world, slot);
    rw_unit_wake_by(world, slot, world->tick);
}
