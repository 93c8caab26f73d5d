/* The ranges of a state's numbers. Each is wider than play needs, and too narrow to overflow. */
#include "battle/world/soundness.h"

#include "battle/effects/modifications.h"
#include "battle/units/vitals.h"

#define LARGEST_COUNT (INT32_MAX / 2)
#define LARGEST_SHELL_FIGURE (INT32_MAX / 4)
#define LARGEST_TIME (4 * RW_TIME_NEVER)
#define LARGEST_DIRECTION RW_FIXED(8)

static bool is_between(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

static bool is_within(int64_t value, int64_t size)
{
    return is_between(value, -size, size);
}

static bool is_in_square(rw_point point, rw_fixed size)
{
    return is_within(point.x, size) && is_within(point.y, size);
}

bool rw_place_is_sound(rw_point place)
{
    return is_in_square(place, 2 * RW_FIELD_EDGE);
}

static bool is_time(rw_time time)
{
    return is_within(time, LARGEST_TIME);
}

static bool is_fixed(rw_fixed value)
{
    return value >= RW_FIXED_MIN;
}

bool rw_header_has_sound_figures(const rw_world *world)
{
    const rw_battle_state *state = world->at.state;
    return is_between(state->tick, 0, LARGEST_COUNT) && state->outcome <= RW_OUTCOME_DRAW &&
           state->ending < RW_ENDING_COUNT && state->progress_tick >= 0;
}

static bool has_sound_movement(const rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    return is_in_square(world->at.positions[slot], RW_FIELD_EDGE) &&
           is_in_square(world->at.velocities[slot], 2 * RW_SPEED_LIMIT) &&
           world->at.radii[slot] == rw_unit_type_of(world, slot)->radius &&
           is_in_square(unit->facing, LARGEST_DIRECTION) && rw_place_is_sound(unit->goal) &&
           rw_place_is_sound(unit->route.waypoint) && rw_place_is_sound(unit->route.goal) &&
           is_between(unit->pace, 0, RW_SPEED_LIMIT) &&
           is_between(unit->top_speed, 0, RW_SPEED_LIMIT) && unit->acceleration >= 0 &&
           is_within(unit->detour, LARGEST_COUNT);
}

static bool has_sound_mounts(const rw_world *world, uint32_t slot)
{
    for (uint32_t i = 0; i < world->block.mounts_per_unit; i++) {
        const rw_mount *mount = rw_unit_mount(world, slot, i);
        if (!is_time(mount->ready_at) || !is_time(mount->strike_at) ||
            !is_between(mount->burst_shots, 0, LARGEST_COUNT) ||
            !is_in_square(mount->aim, LARGEST_DIRECTION))
            return false;
    }
    return true;
}

static bool has_sound_vitals(const rw_world *world, uint32_t slot)
{
    for (uint32_t i = 0; i < world->block.vitals_per_unit; i++) {
        const rw_vital *vital = rw_unit_vital(world, slot, i);
        if (vital->value < 0 || vital->value > rw_max(1, vital->maximum) || vital->maximum < 0 ||
            vital->since_tick < 0)
            return false;
    }
    return true;
}

bool rw_unit_has_sound_figures(const rw_world *world, uint32_t slot)
{
    const rw_unit *unit = &world->at.units[slot];
    return has_sound_movement(world, slot) && has_sound_mounts(world, slot) &&
           has_sound_vitals(world, slot) && world->at.wakes[RW_POOL_UNITS][slot] >= 0 &&
           is_time(unit->free_at) && is_time(unit->reloads_at) &&
           is_between(unit->shots_missing, 0, LARGEST_COUNT) &&
           is_between(unit->time_scale, RW_SLOWEST_TIME, RW_FASTEST_TIME) &&
           is_within(unit->range_bonus, RW_LENGTH_LIMIT) &&
           is_between(unit->detection, 0, RW_LENGTH_LIMIT) && is_fixed(unit->armor) &&
           is_fixed(unit->shield_armor) && is_within(unit->channel_holds, LARGEST_COUNT);
}

bool rw_task_has_sound_figures(const rw_task *task)
{
    const rw_shell *shell = &task->shell;
    const int32_t figures[] = {shell->height, shell->rise, shell->fuse, shell->arming};
    for (size_t i = 0; i < RW_COUNT_OF(figures); i++) {
        if (!is_within(figures[i], LARGEST_SHELL_FIGURE))
            return false;
    }
    return is_time(task->due) && is_in_square(task->facing, LARGEST_DIRECTION) &&
           is_in_square(shell->mark, RW_FIELD_EDGE) &&
           is_between(shell->saved_motion, 0, UINT8_MAX);
}

bool rw_buff_has_sound_figures(const rw_world *world, const rw_buff *buff)
{
    /* Periods that are overdue would all be run at once. */
    rw_time recently = (world->at.state->tick - (rw_time)2) * RW_FIXED_ONE;
    return is_time(buff->expires_at) && is_between(buff->period_at, recently, LARGEST_TIME) &&
           is_time(buff->responds_at) && buff->stacks > 0 && buff->periods_left >= 0 &&
           buff->spent >= 0;
}

bool rw_booking_has_sound_figures(const rw_booking *booking)
{
    uint32_t stat = booking->account;
    if (stat == RW_STAT_DETECTION)
        return is_between(booking->amount, 0, RW_LENGTH_LIMIT);
    return stat < RW_STAT_FIRST_SUM ? booking->amount >= 0 : stat < RW_STAT_COUNT;
}

bool rw_errand_has_sound_figures(const rw_errand *errand)
{
    return is_time(errand->due) && rw_place_is_sound(errand->point) &&
           errand->kind <= RW_ORDER_ABILITY && errand->stage < RW_STAGE_COUNT;
}

bool rw_timer_has_sound_figures(const rw_timer *timer)
{
    return is_time(timer->ready_at) && is_time(timer->charged_at) && is_fixed(timer->charges);
}

bool rw_record_has_sound_figures(const rw_record *record)
{
    return record->tick >= 0 && record->category < RW_HISTORY_CATEGORY_COUNT;
}
