#include "battle/effects/modifications.h"

#include "battle/abilities/holding.h"
#include "battle/effects/behaviors.h"
#include "battle/units/vitals.h"
#include "battle/units/weapons.h"

#define SLOWEST_ATTACK_RATE (RW_FIXED_ONE / 4)
#define FASTEST_ATTACK_RATE RW_FIXED(128)

#define MELEE_RANGE (RW_FIXED_ONE / 10)

void rw_bookings_free(rw_world *world, uint32_t first)
{
    for (uint32_t slot = first; slot; slot = world->at.bookings[slot].next)
        rw_pool_give_back(world, RW_POOL_BOOKINGS, slot);
}

void rw_modifiers_book(rw_world *world, uint32_t slot, uint32_t source, const rw_behavior *behavior,
                       int32_t stacks)
{
    rw_ledger_query own = {source, RW_LEDGER_ANY, RW_LEDGER_ANY};
    rw_bookings_free(world,
                     rw_ledger_undo(world->at.bookings, &world->at.units[slot].first_booking, own));
    RW_EACH (const rw_amount, modifier, behavior->modifiers) {
        uint32_t free_slot = stacks > 0 ? rw_pool_take(world, RW_POOL_BOOKINGS) : 0;
        if (!free_slot)
            return;
        rw_booking booking = {
            .source = source, .account = modifier->word, .amount = modifier->value};
        if (rw_stat_multiplies(booking.account))
            booking.amount = rw_fixed_power(modifier->value, stacks);
        else if (booking.account >= RW_STAT_FIRST_SUM)
            booking.amount = rw_fixed_saturate((int64_t)modifier->value * stacks);
        rw_ledger_book(world->at.bookings, &world->at.units[slot].first_booking, free_slot,
                       booking);
    }
}

typedef struct totals {
    rw_fixed stats[RW_STAT_COUNT];
    rw_traits traits, lost_traits;
    uint32_t enabled, disabled;
    uint32_t side;
} totals;

static void add_booking(totals *sum, const rw_booking *booking)
{
    rw_fixed *total = &sum->stats[booking->account];
    if (rw_stat_multiplies(booking->account))
        *total = rw_fixed_multiply(*total, booking->amount);
    else if (booking->account == RW_STAT_SPEED_LIMIT)
        *total = rw_min(*total, booking->amount);
    else if (booking->account < RW_STAT_FIRST_SUM)
        *total = rw_max(*total, booking->amount);
    else
        *total = rw_fixed_add(*total, booking->amount);
}

static uint32_t armaments_among(const rw_unit_type *type, rw_ids weapons)
{
    uint32_t mask = 0;
    for (uint32_t i = 0; weapons.count > 0 && i < type->armaments.count; i++)
        mask |= (uint32_t)rw_ids_hold(weapons, type->armaments.items[i].weapon->header.identity)
                << i;
    return mask;
}

static void add_switches(const rw_world *world, totals *sum, const rw_unit_type *type,
                         const rw_buff *buff)
{
    const rw_behavior *behavior = rw_buff_behavior(world, buff);
    sum->traits |= behavior->traits;
    sum->lost_traits |= behavior->lost_traits;
    sum->enabled |= armaments_among(type, behavior->enabled_weapons);
    sum->disabled |= armaments_among(type, behavior->disabled_weapons);
    if (!(behavior->joins.role & RW_ROLE_NONE))
        sum->side = rw_context_side(world, &buff->context, behavior->joins);
}

static void add_up(const rw_world *world, uint32_t slot, totals *sum)
{
    const rw_unit *unit = &world->at.units[slot];
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    rw_traits kept = RW_IS(MISSILE) | RW_IS(NEUTRAL);
    *sum = (totals){
        .traits = (type->traits & ~RW_IS(MISSILE)) | (world->at.traits[slot] & kept),
        .enabled = type->enabled_armaments,
        .side = unit->home_side,
    };
    for (uint32_t stat = 0; rw_stat_multiplies(stat); stat++)
        sum->stats[stat] = RW_FIXED_ONE;
    sum->stats[RW_STAT_SPEED_LIMIT] = RW_SPEED_LIMIT;

    RW_EACH_BOOKING (change, world->at.bookings, world->at.state->first_changes[unit->home_side]) {
        if (change->source == type->header.identity)
            add_booking(sum, change);
    }
    RW_EACH_BOOKING (booking, world->at.bookings, unit->first_booking)
        add_booking(sum, booking);
    RW_EACH_BUFF (buff, world, slot) {
        if (buff->is_active)
            add_switches(world, sum, type, buff);
    }

    /* Ammunition cannot be picked out by an order, but is shot at like anything else. */
    if (unit->held_as == RW_HELD_AS_AMMUNITION)
        sum->lost_traits |= type->traits & RW_IS(UNTARGETABLE);
    if (unit->is_inside)
        sum->traits |= RW_IS(HIDDEN) | RW_IS(INTANGIBLE);
}

static rw_fixed with_share(rw_fixed value, rw_fixed share)
{
    return rw_fixed_multiply(value, rw_max(0, rw_fixed_add(RW_FIXED_ONE, share)));
}

/* A maximum that rises takes the value up with it. */
static void set_vitals(rw_world *world, uint32_t slot, const rw_fixed *stats)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    for (uint32_t i = 0; i < world->block.vitals_per_unit; i++) {
        rw_vital *vital = rw_unit_vital(world, slot, i);
        rw_fixed rate = rw_fixed_add(type->vitals[i].regeneration, stats[RW_STAT_REGENERATION + i]);
        rate = with_share(rate, stats[RW_STAT_REGENERATION_SHARE + i]);
        rate = rw_fixed_multiply(rate, world->at.units[slot].time_scale);
        rw_fixed maximum = rw_fixed_add(type->vitals[i].maximum, stats[RW_STAT_MAXIMUM + i]);
        maximum = rw_max(with_share(maximum, stats[RW_STAT_MAXIMUM_SHARE + i]), i == RW_VITAL_LIFE);
        if (rate == vital->rate && maximum == vital->maximum)
            continue;

        rw_fixed gain = rw_max(0, maximum - vital->maximum);
        rw_vital_write(world, slot, i, rw_min(rw_vital_read(world, slot, i) + gain, maximum));
        vital->rate = rate;
        vital->maximum = maximum;
        if (rate < 0)
            vital->since_tick = world->tick;
    }
}

/* A behaviour may give shields or energy to a type that has none, or take them all away. */
static rw_traits with_capacities(const rw_world *world, uint32_t slot, rw_traits traits)
{
    traits &= ~(RW_IS(CAN_HAVE_SHIELDS) | RW_IS(CAN_HAVE_ENERGY));
    if (rw_vital_maximum(world, slot, RW_VITAL_SHIELDS) > 0)
        traits |= RW_IS(CAN_HAVE_SHIELDS);
    if (rw_vital_maximum(world, slot, RW_VITAL_ENERGY) > 0)
        traits |= RW_IS(CAN_HAVE_ENERGY);
    return traits;
}

static void rescale(const rw_world *world, rw_time *due, rw_fixed old_scale, rw_fixed new_scale)
{
    if (*due > world->now && *due < RW_TIME_NEVER)
        *due = world->now + (*due - world->now) * old_scale / new_scale;
}

/* What the unit is waiting for comes sooner or later as its clock changes pace. */
static void set_time_scale(rw_world *world, uint32_t slot, rw_fixed scale)
{
    rw_fixed old = world->at.units[slot].time_scale;
    if (scale == old)
        return;
    world->at.units[slot].time_scale = scale;
    RW_EACH_BUFF (buff, world, slot) {
        if (rw_buff_behavior(world, buff)->clock != RW_CLOCK_TARGET)
            continue;
        rescale(world, &buff->expires_at, old, scale);
        rescale(world, &buff->period_at, old, scale);
        world->at.wakes[RW_POOL_BUFFS][buff - world->at.buffs] = world->tick + 1;
    }
    for (uint32_t timer = world->at.units[slot].first_timer; timer;
         timer = world->at.timers[timer].next)
        rescale(world, &world->at.timers[timer].ready_at, old, scale);
}

static void set_movement(rw_world *world, uint32_t slot, const totals *sum)
{
    const rw_fixed *stats = sum->stats;
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    rw_unit *unit = &world->at.units[slot];
    rw_fixed speed = rw_fixed_add(rw_unit_base_speed(world, type, sum->side), stats[RW_STAT_SPEED]);
    speed = with_share(rw_fixed_multiply(speed, stats[RW_STAT_SPEED_FACTOR]),
                       stats[RW_STAT_SPEED_SHARE]);
    speed = rw_clamp(speed, stats[RW_STAT_SPEED_FLOOR], stats[RW_STAT_SPEED_LIMIT]);
    speed = rw_min(rw_fixed_multiply(speed, unit->time_scale), RW_SPEED_LIMIT);
    unit->top_speed = type->speed > 0 ? speed : 0;

    /* An acceleration of 0 is instant, which nothing changes. */
    rw_fixed acceleration =
        rw_fixed_multiply(rw_fixed_add(type->acceleration, stats[RW_STAT_ACCELERATION]),
                          stats[RW_STAT_ACCELERATION_FACTOR]);
    unit->acceleration = type->acceleration > 0 ? rw_max(acceleration, 1) : 0;
}

static void set_combat(rw_world *world, uint32_t slot, const totals *sum)
{
    const rw_fixed *stats = sum->stats;
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    rw_unit *unit = &world->at.units[slot];
    rw_fixed rate = with_share(stats[RW_STAT_ATTACK_FACTOR], stats[RW_STAT_ATTACK_SHARE]);
    rate = rw_clamp(rate, SLOWEST_ATTACK_RATE, FASTEST_ATTACK_RATE);
    unit->attack_rate = rw_fixed_multiply(rate, unit->time_scale);

    /* However blind it is, a unit can hit what it touches. */
    rw_stat own_range = type->is_ranged ? RW_STAT_RANGED_RANGE : RW_STAT_MELEE_RANGE;
    rw_fixed range_bonus = rw_fixed_add(stats[RW_STAT_RANGE], stats[own_range]);
    unit->range_bonus =
        rw_clamp(range_bonus, rw_min(0, MELEE_RANGE - type->reach), RW_LENGTH_LIMIT);

    unit->armor = rw_fixed_multiply(rw_fixed_add(type->armor, stats[RW_STAT_ARMOR]),
                                    stats[RW_STAT_ARMOR_FACTOR]);
    unit->shield_armor =
        rw_fixed_multiply(rw_fixed_add(type->shield_armor, stats[RW_STAT_SHIELD_ARMOR]),
                          stats[RW_STAT_SHIELD_ARMOR_FACTOR]);
    unit->detection = stats[RW_STAT_DETECTION];
    unit->enabled_armaments = rw_unit_is_spent(unit, type) ? 0 : sum->enabled & ~sum->disabled;
}

static void change_side(rw_world *world, uint32_t slot, uint32_t side)
{
    rw_unit *unit = &world->at.units[slot];
    world->at.state->living[unit->side]--;
    world->at.state->living[side]++;
    unit->side = side;
    unit->rescan_tick = 0;
    rw_weapons_stand_down(world, slot);
    for (int each = 0; each < RW_SIDE_COUNT; each++)
        world->rosters[each].is_current = false;
    world->is_disturbed = true;
}

void rw_unit_refresh(rw_world *world, uint32_t slot)
{
    if (!rw_unit_is_alive(world, slot))
        return;
    totals sum;
    add_up(world, slot, &sum);
    set_time_scale(world, slot,
                   rw_clamp(sum.stats[RW_STAT_TIME_SCALE], RW_SLOWEST_TIME, RW_FASTEST_TIME));
    set_movement(world, slot, &sum);
    set_combat(world, slot, &sum);
    set_vitals(world, slot, sum.stats);
    world->at.traits[slot] = with_capacities(world, slot, sum.traits) & ~sum.lost_traits;

    const rw_unit *unit = &world->at.units[slot];
    if (unit->number == 0)
        return;
    if (sum.side != unit->side)
        change_side(world, slot, sum.side);
    rw_roster_note_traits(&world->rosters[unit->side], world->at.traits[slot]);
    if (world->at.traits[slot] & RW_HOLDS_FIRE)
        rw_weapons_interrupt(world, slot);
    if (!unit->flight)
        rw_unit_wake_by(world, slot, world->tick);
}
