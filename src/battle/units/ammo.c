#include "battle/units/ammo.h"

static void catch_up(const rw_world *world, rw_unit *unit, const rw_unit_type *type)
{
    if (type->reload == 0 || unit->shots_missing == 0 || unit->reloads_at > world->now)
        return;
    int64_t rounds =
        RW_MIN((world->now - unit->reloads_at) / type->reload + 1, (int64_t)unit->shots_missing);
    unit->shots_missing -= (int32_t)rounds;
    unit->reloads_at += rounds * type->reload;
}

bool rw_ammo_is_left(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    catch_up(world, unit, type);
    return unit->shots_missing < type->ammo;
}

void rw_ammo_use(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    if (type->ammo == INT32_MAX)
        return;
    catch_up(world, unit, type);
    if (unit->shots_missing++ == 0)
        unit->reloads_at = world->now + type->reload;
    if (rw_unit_is_spent(unit, type))
        unit->enabled_armaments = 0;
}

void rw_ammo_pause_reloading(rw_world *world, uint32_t slot, int32_t ticks)
{
    rw_unit *unit = &world->at.units[slot];
    catch_up(world, unit, rw_unit_type_of(world, slot));
    unit->reloads_at += (rw_time)ticks * RW_FIXED_ONE;
}

void rw_ammo_tally_if_spent(rw_world *world, uint32_t slot)
{
    rw_unit *unit = &world->at.units[slot];
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    bool has_enemies = world->at.state->living[1 - unit->side] > 0;
    if (rw_unit_is_spent(unit, type) && has_enemies && unit->reloads_at != RW_TIME_NEVER) {
        rw_world_tally(world, type->rearming_gaps);
        unit->reloads_at = RW_TIME_NEVER;
    }
}
