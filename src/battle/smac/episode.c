/* Starting an episode, stepping it, and what each step earns. */
#include "battle/smac/smac.h"

#include "battle/scenario/healers.h"
#include "battle/units/vitals.h"

static float share_of(rw_fixed value, rw_fixed maximum)
{
    return value > 0 ? (float)value / (float)maximum : 0;
}

/* Returns the life and shields that the unit has. */
static int64_t sight(const rw_world *world, uint32_t slot, rw_sighting *seen)
{
    rw_fixed life = rw_vital_read(world, slot, RW_VITAL_LIFE);
    rw_fixed shields = rw_vital_read(world, slot, RW_VITAL_SHIELDS);
    seen->position = world->at.positions[slot];
    seen->health[0] = share_of(life, rw_vital_maximum(world, slot, RW_VITAL_LIFE));
    seen->health[1] = share_of(shields, rw_vital_maximum(world, slot, RW_VITAL_SHIELDS));
    return (int64_t)life + shields;
}

/* Returns the side's life and shields, and counts its units. */
static int64_t look_at(rw_smac *self, uint32_t side, uint32_t *living)
{
    const rw_world *world = self->director.world;
    rw_team *team = &self->teams[side];
    int64_t vitality = 0;
    *living = 0;
    for (rw_sighting *seen = team->sightings; seen < team->sightings + team->size; seen++) {
        if (!rw_is_living_member(world, seen->slot)) {
            seen->slot = 0;
            continue;
        }
        vitality += sight(world, seen->slot, seen);
        ++*living;
        if (self->def.has_agents[side])
            rw_smac_find_ways(self, seen);
    }
    return vitality;
}

static void name_seats(rw_smac *self, uint32_t side)
{
    const rw_faction *faction = &self->director.scenario->factions[side];
    rw_team *team = &self->teams[side];
    for (uint32_t seat = 0; seat < team->size; seat++) {
        const rw_member *member = &faction->members.items[team->seats[seat].member];
        team->sightings[seat] = (rw_sighting){
            .slot = rw_member_slot(self->director.world, side, team->seats[seat].member),
            .ally_kind = member->ally_kind,
            .enemy_kind = member->enemy_kind,
            .is_healer = member->is_healer,
        };
    }
}

void rw_smac_look(rw_smac *self)
{
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        name_seats(self, side);
        look_at(self, side, &(uint32_t){0});
    }
}

/* Agents are numbered by type, then x, then y. */
static bool sits_before(const rw_smac *self, uint32_t side, uint32_t first, uint32_t second)
{
    const rw_world *world = self->director.world;
    const rw_member *members = self->director.scenario->factions[side].members.items;
    if (members[first].ally_kind != members[second].ally_kind)
        return members[first].ally_kind < members[second].ally_kind;
    rw_point one = world->at.positions[rw_world_army_unit(world, side, first).slot];
    rw_point other = world->at.positions[rw_world_army_unit(world, side, second).slot];
    return one.x != other.x ? one.x < other.x : one.y < other.y;
}

static void take_seats(rw_smac *self, uint32_t side)
{
    rw_team *team = &self->teams[side];
    bool is_sorted = self->def.has_agents[side];
    for (uint32_t member = 0; member < team->size; member++) {
        uint32_t seat = member;
        for (;
             is_sorted && seat > 0 && sits_before(self, side, member, team->seats[seat - 1].member);
             seat--)
            team->seats[seat] = team->seats[seat - 1];
        team->seats[seat] = (rw_seat){member};
    }
    name_seats(self, side);
    team->standing = (rw_standing){0};
    team->standing.vitality = look_at(self, side, &team->standing.living);
}

void rw_smac_start(rw_smac *self)
{
    rw_director_start(&self->director);
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++)
        take_seats(self, side);
}

rw_status rw_smac_reset(rw_game *game, uint64_t seed)
{
    rw_smac *self = rw_smac_of(game);
    rw_status status = rw_world_reset(self->director.world, seed);
    if (status == RW_OK)
        rw_smac_start(self);
    return status;
}

static rw_status play_step(rw_smac *self, const bool is_led[RW_SIDE_COUNT])
{
    rw_status status = rw_director_step(&self->director, is_led);
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        rw_standing *standing = &self->teams[side].standing;
        uint32_t were_living = standing->living;
        int64_t vitality = look_at(self, side, &standing->living);
        standing->lost_vitality = standing->vitality - vitality;
        standing->vitality = vitality;
        standing->fallen = were_living - standing->living;
    }
    return status;
}

rw_status rw_smac_step(rw_game *game, const uint32_t *actions)
{
    rw_smac *self = rw_smac_of(game);
    bool is_led[RW_SIDE_COUNT];
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        is_led[side] = !self->def.has_agents[side];
        if (is_led[side])
            rw_director_lead(&self->director, side);
    }
    for (uint32_t agent = 0; agent < self->shape.agent_count; agent++)
        rw_smac_act(self, rw_smac_agent_of(self, agent), actions[agent]);
    return play_step(self, is_led);
}

rw_status rw_smac_step_by_policy(rw_game *game, uint32_t *actions)
{
    rw_smac *self = rw_smac_of(game);
    if (rw_game_outcome(game) != RW_OUTCOME_UNDECIDED)
        return RW_OK;
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++)
        rw_director_lead(&self->director, side);
    for (uint32_t number = 0; number < self->shape.agent_count; number++) {
        rw_smac_agent agent = rw_smac_agent_of(self, number);
        uint32_t action = rw_smac_action_in_hand(self, agent);
        self->teams[agent.side].seats[agent.seat].last_action = action + 1;
        if (actions)
            actions[number] = action;
    }
    return play_step(self, (const bool[RW_SIDE_COUNT]){true, true});
}

static double losses_of(const rw_smac *self, uint32_t side)
{
    const rw_standing *standing = &self->teams[side].standing;
    return rw_fixed_to_double(standing->lost_vitality) +
           standing->fallen * self->def.reward_death_value;
}

static double battle_reward(const rw_smac *self, uint32_t side)
{
    const rw_smac_def *def = &self->def;
    double gain = losses_of(self, 1 - side);
    if (!def->reward_only_positive)
        return gain - def->reward_negative_scale * losses_of(self, side);
    return def->rewards_regeneration ? fabs(gain) : fmax(gain, 0);
}

double rw_smac_reward(const rw_game *game, uint32_t side)
{
    const rw_smac *self = rw_smac_of(game);
    const rw_smac_def *def = &self->def;
    uint32_t outcome = self->director.world->at.state->outcome;
    bool has_won = outcome == RW_OUTCOME_FIRST_WINS + side;
    bool has_lost = outcome == RW_OUTCOME_SECOND_WINS - side;
    double reward = has_won - has_lost;
    if (!def->reward_sparse)
        reward =
            battle_reward(self, side) + has_won * def->reward_win + has_lost * def->reward_defeat;
    if (!def->reward_scale)
        return reward;

    const rw_team *enemies = &self->teams[1 - side];
    double most = rw_fixed_to_double(enemies->full_vitality) +
                  enemies->size * def->reward_death_value + def->reward_win;
    return reward * def->reward_scale_rate / most;
}

rw_smac_progress rw_smac_progress_of(const rw_game *game)
{
    const rw_smac *self = rw_smac_of(game);
    rw_smac_progress progress = {.steps = self->director.state.steps};
    for (int side = 0; side < RW_SIDE_COUNT; side++)
        progress.dead[side] = self->teams[side].size - self->teams[side].standing.living;
    return progress;
}
