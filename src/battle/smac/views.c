/* Observations and the state, value by value as the original lays them out. */
#include "battle/smac/smac.h"

#include "battle/units/vitals.h"

#include <string.h>

enum {
    MOVE_VALUES = RW_SMAC_WAY_COUNT,
    PLACE_VALUES = 4, /* A flag, the distance, and the offset in x and y. */
    SURROUNDING_CELLS = 8,
};

#define OPEN_FIELD_SIZE RW_FIXED(32)
#define PER_SIGHT (1.0F / RW_SMAC_SIGHT)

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
    uint32_t enemy_health = def->obs_all_health * (1U + shape->has_enemy_shields);
    uint32_t ally_health = def->obs_all_health * (1U + shape->has_ally_shields);
    uint32_t last_action = def->obs_last_action * shape->action_count;
    team->enemy_layout = (rw_unit_layout){common + enemy_health, enemy_health};
    team->ally_layout = (rw_unit_layout){common + ally_health + last_action, ally_health};
    team->own_health_count =
        (def->obs_own_health || def->obs_all_health) * (1U + shape->has_ally_shields);

    uint32_t size = MOVE_VALUES;
    size += def->obs_pathing_grid ? SURROUNDING_CELLS : 0;
    size += def->obs_terrain_height ? SURROUNDING_CELLS + 1 : 0;
    size += shape->enemy_count * team->enemy_layout.size;
    size += (shape->agent_count - 1) * team->ally_layout.size;
    size += team->own_health_count + shape->type_count;
    shape->observation_size = size + def->obs_timestep_number;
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
static RW_OUT_OF_LINE float *write_surroundings(const rw_smac *self, rw_point position,
                                                bool wants_heights, float *values)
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
    return (other->slot != 0) &
           (rw_distance_squared(own->position, other->position) < rw_square(RW_SMAC_SIGHT));
}

static float *write_one_hot(uint32_t index, uint32_t count, float value, float *values)
{
    if (index < count)
        values[index] = value;
    return values + count;
}

static float *write_health(const rw_sighting *unit, uint32_t count, float factor, float *values)
{
    if (count > 0) {
        values[0] = unit->health[0] * factor;
        values[count - 1] = unit->health[count - 1] * factor;
    }
    return values + count;
}

/* What follows the flag. A unit that is not seen gives zeros, by arithmetic rather than by a
 * branch, which would be hard to predict. */
static inline float *write_other(const rw_sighting *own, const rw_sighting *other, bool is_seen,
                                 rw_unit_layout layout, float *values)
{
    float east = (float)((other->position.x - own->position.x) * is_seen) * PER_SIGHT;
    float north = (float)((other->position.y - own->position.y) * is_seen) * PER_SIGHT;
    values[1] = sqrtf(east * east + north * north);
    values[2] = east;
    values[3] = north;
    return write_health(other, layout.health_count, is_seen, values + PLACE_VALUES);
}

static float *write_last_action(const rw_team *team, uint32_t seat, float *values)
{
    return write_one_hot(team->seats[seat].last_action - 1, team->shape.action_count, 1, values);
}

static inline float *write_enemies(const rw_smac *self, rw_smac_agent agent, float *restrict values)
{
    const rw_team *team = &self->teams[agent.side];
    const rw_sighting own = team->sightings[agent.seat];
    const rw_sighting *enemy = self->teams[1 - agent.side].sightings;
    rw_unit_layout layout = team->enemy_layout;
    for (uint32_t i = 0; i < team->shape.enemy_count; i++, enemy++, values += layout.size) {
        bool is_seen = sees(&own, enemy);

        /* For a healer, the original's flag is that of healing the ally with the same number. */
        bool can_target = own.is_healer ? rw_smac_can_target(self, agent, i)
                                        : rw_sighting_can_target(&own, enemy);
        values[0] = (float)(can_target & is_seen);
        write_one_hot(enemy->enemy_kind, team->shape.type_count, is_seen,
                      write_other(&own, enemy, is_seen, layout, values));
    }
    return values;
}

static inline float *write_allies(const rw_smac *self, rw_smac_agent agent, float *restrict values)
{
    const rw_team *team = &self->teams[agent.side];
    const rw_sighting own = team->sightings[agent.seat];
    rw_unit_layout layout = team->ally_layout;
    for (uint32_t i = 0; i < team->size; i++) {
        const rw_sighting *ally = &team->sightings[i];
        if (i == agent.seat)
            continue;
        bool is_seen = sees(&own, ally);
        values[0] = is_seen;
        float *next = write_one_hot(ally->ally_kind, team->shape.type_count, is_seen,
                                    write_other(&own, ally, is_seen, layout, values));
        if (self->def.obs_last_action && is_seen)
            write_last_action(team, i, next);
        values += layout.size;
    }
    return values;
}

static float share_of_episode(const rw_smac *self)
{
    return (float)self->director.state.steps / (float)self->director.step_limit;
}

static inline void write_observation(const rw_smac *self, rw_smac_agent agent, float *values)
{
    const rw_team *team = &self->teams[agent.side];
    const rw_sighting *own = &team->sightings[agent.seat];
    for (int way = 0; way < MOVE_VALUES; way++)
        *values++ = own->moves[way];
    if (self->def.obs_pathing_grid)
        values = write_surroundings(self, own->position, false, values);
    if (self->def.obs_terrain_height)
        values = write_surroundings(self, own->position, true, values);
    values = write_enemies(self, agent, values);
    values = write_allies(self, agent, values);
    values = write_health(own, team->own_health_count, 1, values);
    write_one_hot(own->ally_kind, team->shape.type_count, 1, values);
}

void rw_smac_observe_seats(const rw_smac *self, rw_smac_agent first, uint32_t end, float *values,
                           size_t pitch)
{
    const rw_team *team = &self->teams[first.side];
    for (rw_smac_agent agent = first; agent.seat < end; agent.seat++, values += pitch) {
        if (self->def.obs_timestep_number)
            values[team->shape.observation_size - 1] = share_of_episode(self);
        if (team->sightings[agent.seat].slot)
            write_observation(self, agent, values);
    }
}

void rw_smac_observe(const rw_game *game, uint32_t side, float *observations, uint8_t *masks)
{
    const rw_smac *self = rw_smac_of(game);
    const rw_smac_shape *shape = &self->teams[side].shape;
    size_t count = shape->agent_count;
    if (observations) {
        memset(observations, 0, count * shape->observation_size * sizeof *observations);
        rw_smac_observe_seats(self, (rw_smac_agent){side, 0}, shape->agent_count, observations,
                              shape->observation_size);
    }
    if (masks) {
        memset(masks, 0, count * shape->action_count);
        rw_smac_mark_seats(self, (rw_smac_agent){side, 0}, shape->agent_count, masks,
                           shape->action_count);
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
        *next++ = unit->health[0];
        if (is_own)
            *next++ = cooldown_of(self, side, seat);
        *next++ = (float)(unit->position.x - middle.x) / (float)size.x;
        *next++ = (float)(unit->position.y - middle.y) / (float)size.y;
        if (team->shape.has_ally_shields)
            *next++ = unit->health[1];
        write_one_hot(is_own ? unit->ally_kind : unit->enemy_kind, team->shape.type_count, 1, next);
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
