/* Creating the task from a compiled scenario, and asking what it was made of. */
#include "battle/smac/smac.h"

#include "battle/scenario/scenario.h"
#include "catalog/literal.h"

#define MOVE_LIMIT RW_FIXED(100)

rw_smac_def rw_smac_default_def(void)
{
    return (rw_smac_def){
        .has_agents = {true, false},
        .move_amount = RW_FIXED(2),
        .obs_all_health = true,
        .obs_own_health = true,
        .state_last_action = true,
        .reward_only_positive = true,
        .reward_scale = true,
        .reward_death_value = 10,
        .reward_win = 200,
        .reward_negative_scale = 0.5,
        .reward_scale_rate = 20,
        .rewards_regeneration = true,
    };
}

/* False if the episode would outlast the longest battle. */
static bool set_clock(rw_smac *self, const rw_rules *rules)
{
    const rw_scenario *scenario = self->director.scenario;
    int64_t ticks_per_second = rules->settings.ticks_per_second;
    int64_t limit = scenario->time_limit == RW_ENDLESS
                        ? rw_world_default_def().time_limit_seconds * ticks_per_second
                        : rw_tick_at(scenario->time_limit);
    uint32_t own_ticks = (uint32_t)rw_scenario_step_ticks(scenario);
    uint32_t ticks = self->def.step_mul ? self->def.step_mul : own_ticks;
    uint32_t steps = self->def.episode_limit;
    if (steps == 0)
        steps = (uint32_t)((limit + own_ticks - 1) / own_ticks);

    self->director.step_ticks = (int32_t)ticks;
    self->director.step_limit = steps;
    return (uint64_t)ticks * steps <= (uint64_t)(RW_SECONDS_LIMIT * ticks_per_second);
}

static rw_status create_world(rw_smac *self, const rw_rules *rules)
{
    const rw_scenario *scenario = self->director.scenario;
    rw_world_def def = rw_world_default_def();
    def.terrain = scenario->terrain;
    def.scatter = scenario->scatter;
    def.time_limit_seconds = RW_SECONDS_LIMIT;
    def.ends_stalemates = scenario->time_limit == RW_ENDLESS;
    def.records_events = self->def.records_events;
    def.allocator = self->def.allocator;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        const rw_faction *faction = &scenario->factions[side];
        bool has_agents = self->def.has_agents[side];
        def.armies[side] = faction->army;
        def.armies[side].idle_order = has_agents ? RW_ORDER_STOP : rw_faction_idle_order(faction);

        /* A lull may only be a wait for the next order. */
        def.ends_stalemates &= !has_agents && faction->orders.count == 0;
    }
    return rw_world_create(rules, &def, &self->director.world);
}

static int64_t full_vitality(const rw_army *army, const rw_rules *rules)
{
    int64_t total = 0;
    for (const rw_squad *squad = army->squads; squad < army->squads + army->squad_count; squad++) {
        const rw_vital_def *vitals = rules->unit_types.items[squad->unit_type].vitals;
        total += ((int64_t)vitals[RW_VITAL_LIFE].maximum + vitals[RW_VITAL_SHIELDS].maximum) *
                 squad->count;
    }
    return total;
}

static void form_team(rw_smac *self, const rw_rules *rules, uint32_t side)
{
    const rw_scenario *scenario = self->director.scenario;
    const rw_faction *faction = &scenario->factions[side];
    const rw_faction *enemy = &scenario->factions[1 - side];
    uint32_t target_count = enemy->members.count;
    RW_EACH (const rw_member, member, faction->members)
        target_count = RW_MAX(target_count, member->is_healer ? faction->members.count : 0);

    rw_team *team = &self->teams[side];
    team->size = faction->members.count;
    team->seats = RW_NEW_ARRAY(&self->arena, rw_seat, team->size);
    team->sightings = RW_NEW_ARRAY(&self->arena, rw_sighting, team->size);
    team->full_vitality = full_vitality(&faction->army, rules);
    team->shape = (rw_smac_shape){
        .agent_count = team->size,
        .enemy_count = enemy->members.count,
        .action_count = RW_SMAC_FIRST_TARGET + target_count,
        .episode_limit = self->director.step_limit,
        .type_count = scenario->kind_count,
        .has_ally_shields = faction->has_shields,
        .has_enemy_shields = enemy->has_shields,
    };
    rw_smac_lay_out(self, side);
}

static void count_agents(rw_smac *self)
{
    rw_game_shape *shape = &self->shape;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        const rw_smac_shape *own = &self->teams[side].shape;
        if (!self->def.has_agents[side])
            continue;
        shape->overview_size = shape->agent_count > 0 ? shape->overview_size : own->state_size;
        shape->agent_count += own->agent_count;
        shape->action_count = RW_MAX(shape->action_count, own->action_count);
        shape->observation_size = RW_MAX(shape->observation_size, own->observation_size);
    }
    self->first_count = self->def.has_agents[0] ? self->teams[0].size : 0;
}

static rw_status furnish(rw_smac *self, const rw_rules *rules)
{
    rw_fixed move = self->def.move_amount;
    if (move <= 0 || move > MOVE_LIMIT || !set_clock(self, rules))
        return RW_ERROR_ARGUMENT;
    rw_status status = create_world(self, rules);
    if (status != RW_OK)
        return status;
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++)
        form_team(self, rules, side);
    count_agents(self);
    if (self->arena.failed)
        return RW_ERROR_MEMORY;
    rw_smac_start(self);
    return RW_OK;
}

rw_status rw_smac_create(const rw_rules *rules, const rw_smac_def *def, rw_game **out)
{
    *out = NULL;
    if (!rw_rules_scenario(rules))
        return RW_ERROR_ARGUMENT;
    rw_smac *self = rw_arena_owner_create(def->allocator, sizeof *self);
    if (!self)
        return RW_ERROR_MEMORY;

    self->game.type = &rw_smac_game;
    self->def = *def;
    self->director.scenario = rw_rules_scenario(rules);
    rw_status status = furnish(self, rules);
    if (status == RW_OK)
        *out = &self->game;
    else
        rw_game_destroy(&self->game);
    return status;
}

rw_smac_shape rw_smac_describe(const rw_game *game, uint32_t side)
{
    return rw_smac_of(game)->teams[side].shape;
}

const rw_world *rw_smac_world(const rw_game *game)
{
    return game->type == &rw_smac_game ? rw_smac_of(game)->director.world : NULL;
}

rw_entity rw_smac_unit(const rw_game *game, uint32_t side, uint32_t number)
{
    const rw_smac *self = rw_smac_of(game);
    if (side >= RW_SIDE_COUNT || number >= self->teams[side].size)
        return (rw_entity){0};
    return rw_world_army_unit(self->director.world, side, self->teams[side].seats[number].member);
}
