/* What an agent may do, and the orders that its actions stand for. */
#include "battle/smac/smac.h"

#include "battle/scenario/healers.h"
#include "battle/scenario/policies.h"
#include "battle/terrain/terrain.h"
#include "battle/units/conduct.h"

#include <stdlib.h>
#include <string.h>

static rw_point moved(rw_point position, uint32_t way, rw_fixed distance)
{
    static const rw_point ways[RW_SMAC_WAY_COUNT] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    return (rw_point){position.x + ways[way].x * distance, position.y + ways[way].y * distance};
}

void rw_smac_find_ways(const rw_smac *self, rw_sighting *seen)
{
    const rw_terrain *terrain = self->director.scenario->terrain;
    const rw_ground *ground = terrain ? &terrain->grounds[RW_GAIT_WALKING] : NULL;
    rw_fixed halfway = self->def.move_amount / 2;
    memset(seen->moves, 1, sizeof seen->moves);
    if (!ground || rw_ground_room(ground, seen->position) >= halfway)
        return;
    for (uint32_t way = 0; way < RW_SMAC_WAY_COUNT; way++)
        seen->moves[way] = rw_ground_region(ground, moved(seen->position, way, halfway)) != 0;
}

static const rw_sighting *own_unit(const rw_smac *self, rw_smac_agent agent)
{
    return &self->teams[agent.side].sightings[agent.seat];
}

/* The team whose seats the agent's targets are numbered by. */
static const rw_team *target_team(const rw_smac *self, rw_smac_agent agent)
{
    return &self->teams[own_unit(self, agent)->is_healer ? agent.side : 1 - agent.side];
}

bool rw_smac_can_target(const rw_smac *self, rw_smac_agent agent, uint32_t number)
{
    const rw_team *team = target_team(self, agent);
    return number < team->size &&
           rw_sighting_can_target(own_unit(self, agent), &team->sightings[number]);
}

bool rw_smac_is_legal(const rw_smac *self, rw_smac_agent agent, uint32_t action)
{
    const rw_sighting *own = own_unit(self, agent);
    if (!own->slot || action == RW_SMAC_NO_OP)
        return !own->slot && action == RW_SMAC_NO_OP;
    if (action >= RW_SMAC_FIRST_TARGET)
        return rw_smac_can_target(self, agent, action - RW_SMAC_FIRST_TARGET);
    return action == RW_SMAC_STOP || own->moves[action - RW_SMAC_NORTH];
}

void rw_smac_mark_seats(const rw_smac *self, rw_smac_agent first, uint32_t end,
                        uint8_t *restrict legal, size_t pitch)
{
    for (rw_smac_agent agent = first; agent.seat < end; agent.seat++, legal += pitch) {
        const rw_sighting *own = own_unit(self, agent);
        if (!own->slot) {
            legal[RW_SMAC_NO_OP] = 1;
            continue;
        }

        legal[RW_SMAC_STOP] = 1;
        memcpy(legal + RW_SMAC_NORTH, own->moves, sizeof own->moves);
        const rw_team *targets = target_team(self, agent);
        for (size_t i = 0; i < targets->size; i++)
            legal[RW_SMAC_FIRST_TARGET + i] = rw_sighting_can_target(own, &targets->sightings[i]);
    }
}

void rw_smac_act(rw_smac *self, rw_smac_agent agent, uint32_t action)
{
    rw_world *world = self->director.world;
    const rw_sighting *own = own_unit(self, agent);
    self->teams[agent.side].seats[agent.seat].last_action = action + 1;
    if (action == RW_SMAC_NO_OP)
        return;

    rw_command command = {.kind = RW_ORDER_STOP};
    if (action >= RW_SMAC_FIRST_TARGET) {
        uint32_t target = target_team(self, agent)->sightings[action - RW_SMAC_FIRST_TARGET].slot;
        command = rw_command_against(world, own->slot, target);
    } else if (action != RW_SMAC_STOP) {
        command.kind = RW_ORDER_MOVE;
        command.target.point = moved(own->position, action - RW_SMAC_NORTH, self->def.move_amount);
    }

    /* As in the game, a unit that cannot obey, such as one told to shoot up at a flyer, goes on as
     * it was. One that has healed does not take up its last move again. */
    if (rw_unit_direct(world, own->slot, &command) && command.kind == RW_ORDER_ABILITY)
        rw_unit_take_order(world, own->slot, RW_ORDER_STOP, (rw_point){0, 0}, 0);
}

/* RW_SMAC_STOP if the unit has no seat. */
static uint32_t action_against(const rw_smac *self, rw_smac_agent agent, uint32_t slot)
{
    const rw_team *team = target_team(self, agent);
    for (uint32_t number = 0; slot && number < team->size; number++) {
        if (team->sightings[number].slot == slot)
            return RW_SMAC_FIRST_TARGET + number;
    }
    return RW_SMAC_STOP;
}

static uint32_t move_towards(rw_point from, rw_point to)
{
    rw_point offset = rw_point_subtract(to, from);
    if (abs(offset.x) > abs(offset.y))
        return offset.x > 0 ? RW_SMAC_EAST : RW_SMAC_WEST;
    return offset.y > 0 ? RW_SMAC_NORTH : RW_SMAC_SOUTH;
}

uint32_t rw_smac_suggest(const rw_smac *self, rw_smac_agent agent)
{
    rw_world *world = self->director.world;
    const rw_sighting *own = own_unit(self, agent);
    if (!own->slot)
        return RW_SMAC_NO_OP;
    uint32_t target = rw_closest_choice(world, own->slot);
    uint32_t action = action_against(self, agent, target);
    if (!rw_smac_is_legal(self, agent, action))
        action = move_towards(own->position, world->at.positions[target]);
    return rw_smac_is_legal(self, agent, action) ? action : RW_SMAC_STOP;
}

uint32_t rw_smac_action_in_hand(const rw_smac *self, rw_smac_agent agent)
{
    const rw_world *world = self->director.world;
    const rw_sighting *own = own_unit(self, agent);
    const rw_unit *unit = &world->at.units[own->slot];
    if (!own->slot)
        return RW_SMAC_NO_OP;
    if (own->is_healer && unit->order != RW_ORDER_MOVE)
        return action_against(self, agent, rw_healer_patient(world, own->slot));
    if (unit->order == RW_ORDER_MOVE)
        return move_towards(own->position, unit->goal);
    return action_against(self, agent, rw_unit_lead_mount(world, own->slot)->target);
}
