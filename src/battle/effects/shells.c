/* The ballistics are Red Alert's, and so count in its unit of length: a 256th of a cell. */
#include "battle/effects/shells.h"

#include "battle/effects/validators.h"
#include "battle/units/distances.h"

#define STEP (RW_FIXED_ONE / 256)

enum {
    LIGHT_SPEED = 255,
    SLOWEST_ARC = 25,
    LEAST_RISE = 10,
    DROP_HEIGHT = 256,
    FASTEST_FALL = -100,
    FASTEST_PARACHUTE_FALL = -3,
    MOTION_GRAIN = 10,
    SPARE_FUSE_TICKS = 4,
    LONGEST_FUSE_TICKS = 255,
    ON_THE_MARK = 16,
    NEAR_THE_MARK = 256,
    LARGEST_VEER = 5, /* In 256ths of a turn. */
};

static rw_task *flight_of(const rw_world *world, uint32_t slot)
{
    return &world->at.tasks[world->at.units[slot].flight];
}

static int32_t steps_between(const rw_world *world, rw_point first, rw_point second)
{
    return rw_measure(world, rw_point_subtract(first, second)) / STEP;
}

static rw_point turned(rw_point direction, int32_t turn_256ths)
{
    int32_t size = turn_256ths > 128 ? turn_256ths - 256 : turn_256ths;
    rw_angle angle = rw_angle_from_degrees(rw_max(size, -size) * (RW_FIXED(360) / 256));
    return rw_rotate(direction, (rw_point){angle.x, size < 0 ? -angle.y : angle.y});
}

/* Shots of up to four cells are true, and each further cell adds a sixteenth of one. */
static void scatter(rw_world *world, rw_shell *shell, rw_point *heading, int32_t distance,
                    rw_fixed limit, bool arcs)
{
    rw_random *random = rw_world_random(world);
    int32_t spread = rw_clamp(distance / 16 - 64, 0, limit / STEP);
    if (arcs)
        *heading = turned(*heading, rw_random_between(random, -LARGEST_VEER, LARGEST_VEER));
    rw_fixed miss = rw_random_between(random, 0, spread) * STEP;
    rw_point direction = arcs ? turned(*heading, rw_random_between(random, 0, 255)) : *heading;
    shell->mark = rw_point_add(shell->mark, rw_point_scale(direction, miss));
}

static int32_t speed_of(const rw_mover *mover, int32_t rated, int32_t distance)
{
    int32_t speed = rated == LIGHT_SPEED && mover->has_byte_speed ? 0 : rated;
    if (mover->path == RW_PATH_ARCING)
        speed = rw_max(rated + distance / 32, SLOWEST_ARC);
    return mover->has_byte_speed ? speed : rw_min(speed, LIGHT_SPEED);
}

static void set_off(rw_world *world, uint32_t slot, const rw_mover *mover)
{
    rw_shell *shell = &flight_of(world, slot)->shell;
    rw_unit *unit = &world->at.units[slot];
    int32_t rated = rw_clamp(unit->pace / STEP, 1, LIGHT_SPEED);
    if (rated == LIGHT_SPEED && mover->is_unseen)
        world->at.positions[slot] = shell->mark;

    int32_t distance = steps_between(world, shell->mark, world->at.positions[slot]);
    int32_t speed = speed_of(mover, rated, distance);
    if (mover->path == RW_PATH_ARCING) {
        shell->height = 1;
        shell->rise = rw_max(distance / 2 / (speed + 1) * mover->gravity, LEAST_RISE);
    }
    if (mover->path == RW_PATH_DROPPED || mover->path == RW_PATH_PARACHUTED)
        shell->height = DROP_HEIGHT;

    bool is_at_flyer =
        world->at.traits[flight_of(world, slot)->context.units[RW_ROLE_TARGET]] & RW_IS(AIR);
    shell->arming = is_at_flyer ? 0 : rw_tick_at(mover->arming);
    shell->fuse =
        rw_min(rw_max(distance / rated + SPARE_FUSE_TICKS, shell->arming), LONGEST_FUSE_TICKS);
    shell->distance = distance;
    unit->pace = (speed % 256 * 255 + 128) / 256 * STEP;
}

void rw_shell_launch(rw_world *world, uint32_t slot, rw_place goal, const rw_context *context)
{
    rw_task *flight = flight_of(world, slot);
    const rw_missile_effect *missile = &world->rules->effects.items[flight->effect].missile;
    const rw_mover *mover = &world->rules->movers.items[flight->mover];
    rw_point offset = rw_point_subtract(goal.point, world->at.positions[slot]);
    rw_point heading = rw_direction(offset, rw_length(offset), world->at.units[slot].facing);

    flight->shell.mark = goal.point;
    if (missile->scatters && rw_validators_pass(world, missile->scatter_when, context)) {
        int32_t distance = rw_measure(world, offset) / STEP;
        scatter(world, &flight->shell, &heading, distance, mover->scatter,
                mover->path == RW_PATH_ARCING);
    }
    if (mover->homes) {
        const rw_armament *armament = &world->rules->armaments.items[context->armament];
        uint32_t caster = context->units[RW_ROLE_CASTER];
        heading = armament->turret ? rw_unit_mount(world, caster, armament->mount)->aim
                                   : world->at.units[caster].facing;
    }
    world->at.units[slot].facing = heading;
    set_off(world, slot, mover);
    rw_unit_sleep_until(world, slot, world->tick + 1);
}

static void advance(rw_world *world, uint32_t slot, const rw_mover *mover)
{
    rw_task *flight = flight_of(world, slot);
    rw_unit *unit = &world->at.units[slot];
    rw_point *position = &world->at.positions[slot];
    if (mover->homes && flight->period % 2 == 0) {
        rw_point offset =
            rw_point_subtract(rw_context_point(world, &flight->context, RW_ROLE_TARGET), *position);
        flight->facing = rw_direction(offset, rw_length(offset), unit->facing);
    }
    if (mover->homes)
        unit->facing = rw_turn_towards(unit->facing, flight->facing, mover->turn);

    /* The game's table of sines peaks at 127 of 128. */
    int32_t motion = flight->shell.saved_motion + unit->pace / STEP;
    flight->shell.saved_motion = motion % MOTION_GRAIN;
    rw_fixed travel = (motion - motion % MOTION_GRAIN) * STEP * 127 / 128;
    *position = rw_point_confine(rw_point_add(*position, rw_point_scale(unit->facing, travel)));
    flight->period++;
}

static bool has_landed(rw_shell *shell, const rw_mover *mover)
{
    if (mover->path == RW_PATH_FLAT)
        return false;
    shell->height = rw_fixed_add(shell->height, shell->rise);
    if (mover->path == RW_PATH_PARACHUTED)
        shell->rise = rw_max(shell->rise - 1, FASTEST_PARACHUTE_FALL);
    else
        shell->rise = rw_max(shell->rise - mover->gravity, FASTEST_FALL);
    return shell->height <= 0;
}

static bool has_fused(rw_shell *shell, int32_t distance)
{
    shell->fuse--;
    if (shell->arming > 0) {
        shell->arming--;
        return false;
    }
    bool is_receding = distance < NEAR_THE_MARK && distance > shell->distance;
    shell->distance = distance;
    return shell->fuse <= 0 || distance < ON_THE_MARK || is_receding;
}

bool rw_shell_fly(rw_world *world, uint32_t slot)
{
    rw_task *flight = flight_of(world, slot);
    const rw_mover *mover = &world->rules->movers.items[flight->mover];
    advance(world, slot, mover);
    rw_unit_sleep_until(world, slot, world->tick + 1);

    rw_point *position = &world->at.positions[slot];
    uint32_t target = flight->context.units[RW_ROLE_TARGET];
    bool is_at_flyer = world->at.traits[target] & RW_IS(AIR);
    if (has_landed(&flight->shell, mover) ||
        (is_at_flyer && rw_measure(world, rw_point_subtract(world->at.positions[target],
                                                            *position)) < mover->proximity))
        return true;
    if (mover->path == RW_PATH_DROPPED || mover->path == RW_PATH_PARACHUTED)
        return flight->period >= LONGEST_FUSE_TICKS;

    if (!has_fused(&flight->shell, steps_between(world, flight->shell.mark, *position)))
        return false;
    if (!mover->homes && mover->path == RW_PATH_FLAT)
        *position = flight->shell.mark;
    return true;
}
