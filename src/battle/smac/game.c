/* The task behind the game interface. What concerns the battle alone is passed on to that. */
#include "battle/smac/smac.h"

#include "base/text.h"
#include "battle/world/soundness.h"
#include "battle/world/trace.h"

#include <stdio.h>

static rw_game *battle_of(const rw_game *game)
{
    return rw_world_game(rw_smac_of(game)->director.world);
}

static rw_game_shape describe(const rw_game *game)
{
    return rw_smac_of(game)->shape;
}

static uint64_t rules_hash(const rw_game *game)
{
    return rw_game_rules_hash(battle_of(game));
}

/* The rules' hash covers the scenario. What is only observed or earned makes no difference. */
static uint64_t setup_hash(const rw_game *game)
{
    const rw_smac *self = rw_smac_of(game);
    const uint64_t features[] = {
        self->def.has_agents[0],         self->def.has_agents[1],
        (uint32_t)self->def.move_amount, (uint32_t)self->director.step_ticks,
        self->director.step_limit,
    };
    uint64_t hash = 0;
    for (size_t i = 0; i < RW_COUNT_OF(features); i++)
        hash = rw_random_derive(hash, features[i]);
    return hash;
}

static uint32_t tick(const rw_game *game)
{
    return rw_game_tick(battle_of(game));
}

static rw_outcome outcome(const rw_game *game)
{
    return (rw_outcome)rw_smac_of(game)->director.world->at.state->outcome;
}

static bool is_truncated(const rw_game *game)
{
    return rw_game_is_truncated(battle_of(game));
}

static uint32_t side_of(const rw_game *game, uint32_t agent)
{
    return rw_smac_agent_of(rw_smac_of(game), agent).side;
}

static bool is_legal(const rw_game *game, uint32_t agent, uint32_t action)
{
    const rw_smac *self = rw_smac_of(game);
    return rw_smac_is_legal(self, rw_smac_agent_of(self, agent), action);
}

static void mark_legal(const rw_game *game, uint32_t agent, uint8_t *legal)
{
    const rw_smac *self = rw_smac_of(game);
    rw_smac_agent own = rw_smac_agent_of(self, agent);
    rw_smac_mark_seats(self, own, own.seat + 1, legal, 0);
}

static uint32_t suggest(const rw_game *game, uint32_t agent)
{
    const rw_smac *self = rw_smac_of(game);
    return rw_smac_suggest(self, rw_smac_agent_of(self, agent));
}

static rw_status play_out(rw_game *game)
{
    rw_status status = rw_smac_step_by_policy(game, NULL);
    while (status == RW_OK && outcome(game) == RW_OUTCOME_UNDECIDED) {
        rw_trace_continue(rw_smac_of(game)->director.world->trace);
        status = rw_smac_step_by_policy(game, NULL);
    }
    return status;
}

static rw_status command(rw_game *game, const void *bytes, size_t size)
{
    bool is_understood =
        size == sizeof RW_SMAC_POLICY_COMMAND && memcmp(bytes, RW_SMAC_POLICY_COMMAND, size) == 0;
    return is_understood ? rw_smac_step_by_policy(game, NULL) : RW_ERROR_ARGUMENT;
}

static float reward(const rw_game *game, uint32_t agent)
{
    return (float)rw_smac_reward(game, side_of(game, agent));
}

static int32_t evaluate(const rw_game *game, uint32_t side)
{
    return rw_game_evaluate(battle_of(game), side);
}

static void observe(const rw_game *game, uint32_t agent, float *values)
{
    const rw_smac *self = rw_smac_of(game);
    rw_smac_agent own = rw_smac_agent_of(self, agent);
    memset(values, 0, self->shape.observation_size * sizeof *values);
    rw_smac_observe_seats(self, own, own.seat + 1, values, 0);
}

static void observe_all(const rw_game *game, float *values)
{
    const rw_smac *self = rw_smac_of(game);
    size_t size = self->shape.observation_size;
    memset(values, 0, self->shape.agent_count * size * sizeof *values);
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        if (self->def.has_agents[side])
            rw_smac_observe_seats(self, (rw_smac_agent){side, 0}, self->teams[side].size,
                                  values + side * self->first_count * size, size);
    }
}

static void mark_all_legal(const rw_game *game, uint8_t *legal)
{
    const rw_smac *self = rw_smac_of(game);
    size_t size = self->shape.action_count;
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        if (self->def.has_agents[side])
            rw_smac_mark_seats(self, (rw_smac_agent){side, 0}, self->teams[side].size,
                               legal + side * self->first_count * size, size);
    }
}

static void footprint(const rw_game *game, rw_footprint *out)
{
    const rw_smac *self = rw_smac_of(game);
    rw_battle_game.footprint(battle_of(game), out);
    out->wrapper = rw_arena_newest(&self->arena);
}

static void overview(const rw_game *game, float *values)
{
    if (describe(game).agent_count > 0)
        rw_smac_state(game, side_of(game, 0), values);
}

/* The battle's own number for the first agent of the viewer's side. */
static uint32_t battle_viewer(const rw_game *game, uint32_t viewer)
{
    if (viewer >= describe(game).agent_count)
        return RW_SPECTATOR;
    return side_of(game, viewer) == 0 ? 0 : rw_smac_of(game)->teams[0].size;
}

static rw_status redeal(rw_game *game, uint32_t viewer, uint64_t seed)
{
    return rw_battle_game.redeal(battle_of(game), battle_viewer(game, viewer), seed);
}

static void draw(const rw_game *game, uint32_t viewer, rw_canvas canvas)
{
    rw_game_draw(battle_of(game), battle_viewer(game, viewer), canvas);
}

static void name_action(const rw_game *game, uint32_t agent, uint32_t action, rw_game_label *label)
{
    static const char *const names[] = {"no-op", "stop", "north", "south", "east", "west"};
    if (action < RW_SMAC_FIRST_TARGET) {
        snprintf(label->text, sizeof label->text, "%s", names[action]);
        return;
    }
    const rw_smac *self = rw_smac_of(game);
    rw_smac_agent actor = rw_smac_agent_of(self, agent);
    bool heals = self->teams[actor.side].sightings[actor.seat].is_healer;
    snprintf(label->text, sizeof label->text, "%s %lu", heals ? "heal ally" : "attack enemy",
             (unsigned long)(action - RW_SMAC_FIRST_TARGET));
}

static void name_entity(const rw_game *game, const char *entity, uint32_t index,
                        rw_game_label *label)
{
    rw_battle_game.name_entity(battle_of(game), entity, index, label);
}

static const rw_state_field direction_fields[] = {
    RW_STATE_WORDS(rw_direction_state, goals, .is_fixed = true),
    RW_STATE_FIELD(rw_direction_state, steps, .role = RW_STATE_COUNTER),
};
static const rw_state_field standing_fields[] = {
    RW_STATE_FIELD(rw_standing, vitality, .is_fixed = true),
    RW_STATE_FIELD(rw_standing, lost_vitality, .is_fixed = true),
    RW_STATE_FIELD(rw_standing, living),
    RW_STATE_FIELD(rw_standing, fallen),
};
static const rw_state_field seat_fields[] = {
    RW_STATE_FIELD(rw_seat, member),
    RW_STATE_FIELD(rw_seat, last_action),
};

static void visit(rw_game *game, rw_state_visitor *visitor)
{
    static const rw_state_record direction =
        RW_STATE_RECORD("scenario", rw_direction_state, direction_fields);
    static const rw_state_record standings[RW_SIDE_COUNT] = {
        RW_STATE_RECORD("first_side", rw_standing, standing_fields),
        RW_STATE_RECORD("second_side", rw_standing, standing_fields),
    };
    static const rw_state_record seats[RW_SIDE_COUNT] = {
        RW_STATE_RECORD("first_seat", rw_seat, seat_fields),
        RW_STATE_RECORD("second_seat", rw_seat, seat_fields),
    };
    rw_smac *self = rw_smac_of(game);
    rw_battle_game.visit(battle_of(game), visitor);
    rw_state_visit_one(visitor, &direction, &self->director.state);
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        rw_team *team = &self->teams[side];
        rw_state_visit_one(visitor, &standings[side], &team->standing);
        rw_state_visit_list(visitor, &seats[side], team->seats, team->size, team->size);
    }
}

static bool is_sound_side(const rw_smac *self, uint32_t side)
{
    const rw_team *team = &self->teams[side];
    for (uint32_t seat = 0; seat < team->size; seat++) {
        if (team->seats[seat].member >= team->size)
            return false;
    }
    return team->standing.vitality >= 0 && rw_place_is_sound(self->director.state.goals[side]);
}

static rw_status finish_loading(rw_game *game)
{
    rw_smac *self = rw_smac_of(game);
    if (!is_sound_side(self, 0) || !is_sound_side(self, 1))
        return RW_ERROR_INPUT;
    rw_status status = rw_battle_game.finish_loading(battle_of(game));
    if (status == RW_OK)
        rw_smac_look(self);
    return status;
}

static rw_status copy(rw_game *game, const rw_game *source)
{
    rw_smac *self = rw_smac_of(game);
    const rw_smac *original = rw_smac_of(source);
    rw_status status = rw_game_copy(battle_of(game), battle_of(source));
    if (status != RW_OK)
        return status;

    self->director.state = original->director.state;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        rw_team *team = &self->teams[side];
        const rw_team *model = &original->teams[side];
        team->standing = model->standing;
        memmove(team->seats, model->seats, team->size * sizeof *team->seats);
        memmove(team->sightings, model->sightings, team->size * sizeof *team->sightings);
    }
    return RW_OK;
}

static rw_status clone(const rw_game *game, rw_game **out)
{
    const rw_smac *self = rw_smac_of(game);
    rw_status status = rw_smac_create(self->director.world->rules, &self->def, out);
    if (status == RW_OK)
        status = copy(*out, game);
    if (status != RW_OK) {
        rw_game_destroy(*out);
        *out = NULL;
    }
    return status;
}

static void destroy(rw_game *game)
{
    rw_smac *self = rw_smac_of(game);
    rw_world_destroy(self->director.world);
    rw_arena_owner_destroy(self);
}

const rw_game_type rw_smac_game = {
    .name = "scenario",
    .describe = describe,
    .rules_hash = rules_hash,
    .reset = rw_smac_reset,
    .step = rw_smac_step,
    .tick = tick,
    .outcome = outcome,
    .observe = observe,
    .clone = clone,
    .copy = copy,
    .destroy = destroy,
    .visit = visit,
    .setup_hash = setup_hash,
    .finish_loading = finish_loading,
    .side_of = side_of,
    .is_legal = is_legal,
    .mark_legal = mark_legal,
    .suggest = suggest,
    .play_out = play_out,
    .command = command,
    .is_truncated = is_truncated,
    .reward = reward,
    .evaluate = evaluate,
    .observe_all = observe_all,
    .mark_all_legal = mark_all_legal,
    .footprint = footprint,
    .overview = overview,
    .redeal = redeal,
    .draw = draw,
    .name_action = name_action,
    .name_entity = name_entity,
};
