/* Observations and the state, value by value as the original lays them out. */
#include "battle/smac/smac.h"

#include "battle/units/vitals.h"

#include <string.h>

enum {
    MOVE_VALUES = 4,
    PLACE_VALUES = 4, /* A flag, the distance, and the offset in x and y. */
    SURROUNDING_CELLS = 8,
};

#define OPEN_FIELD_SIZE RW_FIXED(32)
#define PER_SIGHT (1.0F / RW_SMAC_SIGHT)

static uint32_t own_size(const rw_smac_def *def, const rw_smac_shape *shape)
{
    bool has_health = def->obs_own_health || def->obs_all_health;
    return has_health * (1U + shape->has_ally_shields) + shape->type_count;
}

static uint32_t state_size(const rw_smac_def *def, const rw_smac_shape *shape)
{
    if (def->obs_instead_of_state)
        return shape->agent_count * shape->observation_size;
    uint32_t ally = 4 + shape->has_ally_shields + shape->type_count;
    uint32_t enemy = 3 + shape->has_enemy_shields + shape->type_count;
    ally += def->state_last_action * shape->action_count;
    return shape->agent_count * ally + shape->enemy_count * enemy + def->state_timestep_number;
}

void rw_smac_lay_out(rw_smac *self, uint32_t side)
{
    const rw_smac_def *def = &self->def;
    rw_team *team = &self->teams[side];
    rw_smac_shape *shape = &team->shape;
    uint32_t common = PLACE_VALUES + shape->type_count;
    team->enemy_size = common + def->obs_all_health * (1U + shape->has_enemy_shields);
    team->ally_size = common + def->obs_all_health * (1U + shape->has_ally_shields);
    team->ally_size += def->obs_last_action * shape->action_count;

    uint32_t size = MOVE_VALUES;
    size += def->obs_pathing_grid ? SURROUNDING_CELLS : 0;
    size += def->obs_terrain_height ? SURROUNDING_CELLS + 1 : 0;
    size += shape->enemy_count * team->enemy_size + (shape->agent_count - 1) * team->ally_size;
    shape->observation_size = size + own_size(def, shape) + def->obs_timestep_number;
    shape->state_size = state_size(def, shape);
}

/* The functions that write values return where the next one goes. */

/* On the game's scale, where level 1 is 8 high, each further level 2 more, and a byte spans -16 to
 * 16. */
static float height_at(const rw_terrain *terrain, rw_point place)
{
    int32_t level = rw_terrain_level(terrain, place);
    int32_t height = level > 0 ? 6 + 2 * level : 0;
    return (float)rw_min(127 + 8 * height, UINT8_MAX) / UINT8_MAX;
}

/* Off the map, both kinds of value are 1. */
static float *write_surroundings(const rw_smac *self, rw_point position, bool wants_heights,
                                 float *values)
{
    static const rw_point steps[SURROUNDING_CELLS + 1] = {
        {0, 2}, {0, -2}, {2, 0}, {-2, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {0, 0}};
    const rw_terrain *terrain = self->director.scenario->terrain;
    rw_point size = rw_terrain_size(terrain);
    for (int i = 0; i < SURROUNDING_CELLS + wants_heights; i++) {
        rw_point place = {position.x + steps[i].x * self->def.move_amount,
                          position.y + steps[i].y * self->def.move_amount};
        if (terrain && (place.x < 0 || place.y < 0 || place.x >= size.x || place.y >= size.y))
            *values++ = 1;
        else if (wants_heights)
            *values++ = height_at(terrain, place);
        else
            *values++ = rw_terrain_is_walkable(terrain, place);
    }
    return values;
}

static bool sees(const rw_sighting *own, const rw_sighting *other)
{
    return other->slot &&
           rw_distance_squared(own->position, other->position) < rw_square(RW_SMAC_SIGHT);
}

static float *write_place(const rw_sighting *own, const rw_sighting *other, bool flag,
                          float *values)
{
    float east = (float)(other->position.x - own->position.x) * PER_SIGHT;
    float north = (float)(other->position.y - own->position.y) * PER_SIGHT;
    values[0] = flag;
    values[1] = sqrtf(east * east + north * north);
    values[2] = east;
    values[3] = north;
    return values + PLACE_VALUES;
}

static float *write_health(const rw_sighting *unit, bool has_shields, float *values)
{
    *values++ = unit->life;
    if (has_shields)
        *values++ = unit->shields;
    return values;
}

static float *write_one_hot(uint32_t index, uint32_t count, float *values)
{
    if (index < count)
        values[index] = 1;
    return values + count;
}

static float *write_last_action(const rw_team *team, uint32_t seat, float *values)
{
    return write_one_hot(team->seats[seat].last_action - 1, team->shape.action_count, values);
}

static float *write_enemies(const rw_smac *self, rw_smac_agent agent, float *restrict values)
{
    const rw_team *team = &self->teams[agent.side];
    const rw_sighting *own = &team->sightings[agent.seat];
    const rw_sighting *enemies = self->teams[1 - agent.side].sightings;
    for (uint32_t i = 0; i < team->shape.enemy_count; i++, values += team->enemy_size) {
        if (!sees(own, &enemies[i]))
            continue;

        /* For a healer, the original's flag is that of healing the ally with the same number. */
        bool flag = own->is_healer ? rw_smac_can_target(self, agent, i)
                                   : rw_sighting_can_target(own, &enemies[i]);
        float *next = write_place(own, &enemies[i], flag, values);
        if (self->def.obs_all_health)
            next = write_health(&enemies[i], team->shape.has_enemy_shields, next);
        write_one_hot(enemies[i].enemy_kind, team->shape.type_count, next);
    }
    return values;
}

static float *write_allies(const rw_smac *self, rw_smac_agent agent, float *restrict values)
{
    const rw_team *team = &self->teams[agent.side];
    const rw_sighting *own = &team->sightings[agent.seat];
    for (uint32_t i = 0; i < team->size; i++) {
        const rw_sighting *ally = &team->sightings[i];
        if (i == agent.seat)
            continue;
        if (sees(own, ally)) {
            float *next = write_place(own, ally, true, values);
            if (self->def.obs_all_health)
                next = write_health(ally, team->shape.has_ally_shields, next);
            next = write_one_hot(ally->ally_kind, team->shape.type_count, next);
            if (self->def.obs_last_action)
                write_last_action(team, i, next);
        }
        values += team->ally_size;
    }
    return values;
}

static float share_of_episode(const rw_smac *self)
{
    return (float)self->director.state.steps / (float)self->director.step_limit;
}

void rw_smac_observe_agent(const rw_smac *self, rw_smac_agent agent, float *values)
{
    const rw_smac_def *def = &self->def;
    const rw_team *team = &self->teams[agent.side];
    const rw_sighting *own = &team->sightings[agent.seat];
    if (def->obs_timestep_number)
        values[team->shape.observation_size - 1] = share_of_episode(self);
    if (!own->slot)
        return;

    for (int way = 0; way < MOVE_VALUES; way++)
        *values++ = (float)(own->moves >> way & 1);
    if (def->obs_pathing_grid)
        values = write_surroundings(self, own->position, false, values);
    if (def->obs_terrain_height)
        values = write_surroundings(self, own->position, true, values);
    values = write_enemies(self, agent, values);
    values = write_allies(self, agent, values);
    if (def->obs_own_health || def->obs_all_health)
        values = write_health(own, team->shape.has_ally_shields, values);
    write_one_hot(own->ally_kind, team->shape.type_count, values);
}

void rw_smac_observe(const rw_game *game, uint32_t side, float *observations, uint8_t *masks)
{
    const rw_smac *self = rw_smac_of(game);
    const rw_smac_shape *shape = &self->teams[side].shape;
    size_t size = shape->observation_size;
    if (observations)
        memset(observations, 0, shape->agent_count * size * sizeof *observations);
    for (uint32_t seat = 0; seat < shape->agent_count; seat++) {
        rw_smac_agent agent = {side, seat};
        if (observations)
            rw_smac_observe_agent(self, agent, observations + seat * size);
        if (masks)
            rw_smac_mark_legal(self, agent, masks + (size_t)seat * shape->action_count);
    }
}

/* A healer shows its energy instead. */
static float cooldown_of(const rw_smac *self, uint32_t side, uint32_t seat)
{
    const rw_world *world = self->director.world;
    const rw_team *team = &self->teams[side];
    uint32_t slot = team->sightings[seat].slot;
    if (team->sightings[seat].is_healer) {
        rw_fixed most = rw_max(1, rw_vital_maximum(world, slot, RW_VITAL_ENERGY));
        return (float)rw_vital_read(world, slot, RW_VITAL_ENERGY) / (float)most;
    }
    const rw_faction *faction = &self->director.scenario->factions[side];
    rw_fixed left =
        rw_max(0, rw_fixed_saturate(rw_unit_lead_mount(world, slot)->ready_at - world->now));
    return (float)left / (float)faction->members.items[team->seats[seat].member].cooldown_scale;
}

static float *write_team_state(const rw_smac *self, uint32_t side, bool is_own, float *values)
{
    const rw_terrain *terrain = self->director.scenario->terrain;
    rw_point size = rw_terrain_size(terrain);
    rw_point middle = {size.x / 2, size.y / 2};
    if (!terrain)
        size = (rw_point){OPEN_FIELD_SIZE, OPEN_FIELD_SIZE};

    const rw_team *team = &self->teams[side];
    uint32_t unit_size = 3U + is_own + team->shape.has_ally_shields + team->shape.type_count;
    for (uint32_t seat = 0; seat < team->size; seat++, values += unit_size) {
        const rw_sighting *unit = &team->sightings[seat];
        if (!unit->slot)
            continue;
        float *next = values;
        *next++ = unit->life;
        if (is_own)
            *next++ = cooldown_of(self, side, seat);
        *next++ = (float)(unit->position.x - middle.x) / (float)size.x;
        *next++ = (float)(unit->position.y - middle.y) / (float)size.y;
        if (team->shape.has_ally_shields)
            *next++ = unit->shields;
        write_one_hot(is_own ? unit->ally_kind : unit->enemy_kind, team->shape.type_count, next);
    }
    return values;
}

void rw_smac_state(const rw_game *game, uint32_t side, float *values)
{
    const rw_smac *self = rw_smac_of(game);
    const rw_team *team = &self->teams[side];
    if (self->def.obs_instead_of_state) {
        rw_smac_observe(game, side, values, NULL);
        return;
    }

    memset(values, 0, team->shape.state_size * sizeof *values);
    values = write_team_state(self, side, true, values);
    values = write_team_state(self, 1 - side, false, values);
    for (uint32_t seat = 0; self->def.state_last_action && seat < team->size; seat++)
        values = write_last_action(team, seat, values);
    if (self->def.state_timestep_number)
        *values = share_of_episode(self);
}

void rw_smac_visibility(const rw_game *game, uint32_t side, uint8_t *seen)
{
    const rw_team *allies = &rw_smac_of(game)->teams[side];
    const rw_team *enemies = &rw_smac_of(game)->teams[1 - side];
    for (uint32_t seat = 0; seat < allies->size; seat++) {
        const rw_sighting *own = &allies->sightings[seat];
        for (uint32_t i = 0; i < allies->size; i++)
            *seen++ = own->slot && i != seat && sees(own, &allies->sightings[i]);
        for (uint32_t i = 0; i < enemies->size; i++)
            *seen++ = own->slot && sees(own, &enemies->sightings[i]);
    }
}
