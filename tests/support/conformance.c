#include "support/conformance.h"

#include "base/random.h"
#include "game/snapshot.h"
#include "rulewright/replay.h"
#include "rulewright/scene.h"

#include <math.h>
#include <stdio.h>

enum {
    ROLLBACK_DEPTH = 3,
};

typedef enum twin_kind {
    UNWATCHED,
    CLONED,
    RESTORED,
    RELOADED,
    TWIN_COUNT
} twin_kind;

static const char *const twin_names[] = {"unwatched", "cloned", "restored", "reloaded"};

typedef struct trial {
    rw_arena arena, scratch;
    rw_diagnostics *diagnostics;
    rw_game_shape shape;
    rw_random random;
    uint32_t game_index, step;
    rw_game *game, *twins[TWIN_COUNT], *spare, *other;

    uint32_t *acting, *actions, *legal;
    uint8_t *masks[2];
    float *views[2], *all_views;
} trial;

static char problem[1024];

/* Keeps only the first problem, and returns false. */
RW_PRINTF(2, 3) static bool complain(const trial *self, const char *format, ...)
{
    if (problem[0])
        return false;
    int used = snprintf(problem, sizeof problem, "game %u, step %u: ", (unsigned)self->game_index,
                        (unsigned)self->step);
    va_list values;
    va_start(values, format);
    vsnprintf(problem + used, sizeof problem - (size_t)used, format, values);
    va_end(values);
    return false;
}

static bool succeeds(const trial *self, rw_status status, const char *what)
{
    size_t count;
    const rw_diagnostic *items = rw_diagnostics_items(self->diagnostics, &count);
    return status == RW_OK || complain(self, "%s fails: %s", what,
                                       count > 0 ? items[0].message : rw_status_text(status));
}

static bool complain_of(const trial *self, const char *what, const rw_differences *differences)
{
    const rw_difference *first = &differences->listed[0];
    return complain(self, "the %s game differs: %s %s is %s, not %s", what, first->entity.text,
                    first->field.text, first->values[1], first->values[0]);
}

static bool are_equal(const trial *self, const rw_game *expected, const rw_game *found,
                      const char *what)
{
    if (rw_game_hash(expected) == rw_game_hash(found))
        return true;
    rw_differences differences;
    assert_int_equal(rw_game_compare(expected, found, self->diagnostics, &differences), RW_OK);
    return complain_of(self, what, &differences);
}

static bool looks_the_same(const trial *self, const rw_game *found, uint32_t agent,
                           const char *what)
{
    const rw_game *const games[] = {self->game, found};
    for (int i = 0; i < 2; i++) {
        rw_game_observe(games[i], agent, self->views[i]);
        rw_game_legal_actions(games[i], agent, self->masks[i]);
    }
    size_t view_bytes = self->shape.observation_size * sizeof(float);
    if (memcmp((const void *)self->views[0], self->views[1], view_bytes) != 0)
        return complain(self, "the %s game gives another observation", what);
    if (memcmp(self->masks[0], self->masks[1], self->shape.action_count) != 0)
        return complain(self, "the %s game has other legal actions", what);
    if (rw_game_outcome(found) != rw_game_outcome(self->game) ||
        rw_game_is_truncated(found) != rw_game_is_truncated(self->game) ||
        rw_game_tick(found) != rw_game_tick(self->game) ||
        rw_game_reward(found, agent) != rw_game_reward(self->game, agent))
        return complain(self, "the %s game has another outcome, tick or reward", what);
    return true;
}

static bool twins_agree(trial *self)
{
    uint32_t agent = rw_random_below(&self->random, self->shape.agent_count);
    for (int kind = 0; kind < TWIN_COUNT; kind++) {
        const rw_game *twin = self->twins[kind];
        if (!are_equal(self, self->game, twin, twin_names[kind]))
            return false;
        if (kind == UNWATCHED)
            continue;
        if (!looks_the_same(self, twin, agent, twin_names[kind]))
            return false;
        if (rw_game_search_key(twin) != rw_game_search_key(self->game))
            return complain(self, "the %s game has another search key", twin_names[kind]);
    }
    return true;
}

/* Passes a twin's state to the spare game, which then takes its place. */
static bool hand_over(trial *self, twin_kind kind)
{
    rw_game *twin = self->twins[kind];
    rw_status status = rw_game_copy(self->spare, self->other);
    if (status == RW_OK && rw_random_below(&self->random, 2) == 0)
        status = rw_game_reset(self->spare, rw_random_next(&self->random));
    if (status == RW_OK && kind == CLONED) {
        rw_game_destroy(self->spare);
        status = rw_game_clone(twin, &self->spare);
    } else if (status == RW_OK && kind == RESTORED) {
        status = rw_game_copy(self->spare, twin);
    } else if (status == RW_OK) {
        rw_arena_clear(&self->scratch);
        status =
            rw_game_load(self->spare, rw_game_save_in(twin, &self->scratch), self->diagnostics);
    }
    self->twins[kind] = self->spare;
    self->spare = twin;
    return succeeds(self, status, twin_names[kind]);
}

static bool actions_agree(const trial *self, uint32_t agent, bool is_listed_as_acting)
{
    const rw_game *game = self->game;
    uint8_t *listed = memset(self->masks[0], 0, self->shape.action_count);
    uint32_t count = rw_game_list_legal(game, agent, self->legal);
    if (rw_game_is_acting(game, agent) != is_listed_as_acting || (count > 0) != is_listed_as_acting)
        return complain(self, "agent %u acts without a legal action", (unsigned)agent);
    for (uint32_t i = 0; i < count; i++) {
        if (self->legal[i] >= self->shape.action_count || listed[self->legal[i]]++)
            return complain(self, "action %u is out of range or listed twice",
                            (unsigned)self->legal[i]);
    }

    rw_game_legal_actions(game, agent, self->masks[1]);
    for (uint32_t action = 0; action < self->shape.action_count; action++) {
        if (self->masks[1][action] != listed[action] ||
            rw_game_is_legal(game, agent, action) != listed[action])
            return complain(self, "the list, the mask and is_legal disagree on action %u",
                            (unsigned)action);
    }
    if (count > 0 && !rw_game_is_legal(game, agent, rw_game_suggest(game, agent)))
        return complain(self, "the suggested action is illegal");
    return true;
}

static bool choose_actions(trial *self)
{
    uint32_t acting_count = rw_game_list_acting(self->game, self->acting);
    uint32_t seen = 0;
    for (uint32_t agent = 0; agent < self->shape.agent_count; agent++) {
        bool is_acting = seen < acting_count && self->acting[seen] == agent;
        seen += is_acting;
        if (!actions_agree(self, agent, is_acting))
            return false;

        /* What an agent that is not acting asks for must be ignored. */
        self->actions[agent] = UINT32_MAX;
        if (!is_acting)
            continue;
        uint32_t count = rw_game_list_legal(self->game, agent, self->legal);
        self->actions[agent] = self->legal[rw_random_below(&self->random, count)];
        if (!rw_game_name_action(self->game, agent, self->actions[agent]).text[0])
            return complain(self, "action %u has no name", (unsigned)self->actions[agent]);
    }
    return true;
}

static bool refuses_an_illegal_action(trial *self)
{
    if (rw_game_list_acting(self->game, self->acting) == 0)
        return true;
    uint32_t agent = self->acting[0];
    uint32_t chosen = self->actions[agent];
    uint32_t illegal = rw_random_below(&self->random, self->shape.action_count);
    while (rw_game_is_legal(self->game, agent, illegal))
        illegal++;
    self->actions[agent] = illegal;
    rw_status status = rw_game_step(self->game, self->actions);
    self->actions[agent] = chosen;
    return status == RW_ERROR_ARGUMENT || complain(self, "an illegal action is taken");
}

static bool observations_agree(const trial *self)
{
    size_t size = self->shape.observation_size;
    rw_game_observe_all(self->game, self->all_views);
    for (uint32_t agent = 0; agent < self->shape.agent_count; agent++) {
        for (size_t i = 0; i < size; i++)
            self->views[0][i] = NAN;
        rw_game_observe(self->game, agent, self->views[0]);
        for (size_t i = 0; i < size; i++) {
            if (self->views[0][i] != self->all_views[agent * size + i])
                return complain(self, "value %zu of an observation is unset or unsteady", i);
        }
    }
    rw_game_overview(self->game, self->all_views);
    rw_game_evaluate(self->game, self->step % 2);
    return true;
}

typedef struct picture {
    size_t figure_count;
    bool is_sound;
} picture;

static void check_figure(void *context, const rw_figure *figure)
{
    picture *drawn = context;
    drawn->is_sound &= (figure->kind == RW_FIGURE_BOARD) == (drawn->figure_count++ == 0);
    drawn->is_sound &= isfinite(figure->x + figure->y + figure->width + figure->height);
}

static bool draws_soundly(trial *self)
{
    uint32_t viewer = rw_random_below(&self->random, self->shape.agent_count + 1);
    picture drawn = {.is_sound = true};
    rw_game_draw(self->game, viewer < self->shape.agent_count ? viewer : RW_SPECTATOR,
                 (rw_canvas){check_figure, &drawn});
    return drawn.is_sound ||
           complain(self, "a scene must start with its only board, and be finite");
}

/* Dealing twice must give what the second deal gives alone, or a deal reveals what it replaced. */
static bool deals_fairly(trial *self)
{
    uint32_t acting_count = rw_game_list_acting(self->game, self->acting);
    if (acting_count == 0)
        return true;
    uint32_t viewer = self->acting[rw_random_below(&self->random, acting_count)];
    uint64_t seed = rw_random_next(&self->random);
    return succeeds(self, rw_game_copy(self->spare, self->game), "copying") &&
           succeeds(self, rw_game_copy(self->other, self->game), "copying") &&
           succeeds(self, rw_game_redeal(self->other, viewer, ~seed), "dealing") &&
           looks_the_same(self, self->other, viewer, "dealt") &&
           succeeds(self, rw_game_redeal(self->other, viewer, seed), "dealing") &&
           succeeds(self, rw_game_redeal(self->spare, viewer, seed), "dealing") &&
           are_equal(self, self->spare, self->other, "twice dealt");
}

static bool step_all(trial *self, rw_recorder *recorder)
{
    if (!succeeds(self, rw_recorder_step(recorder, self->game, self->actions), "a legal step"))
        return false;
    for (int kind = 0; kind < TWIN_COUNT; kind++) {
        if (!succeeds(self, rw_game_step(self->twins[kind], self->actions), twin_names[kind]))
            return false;
    }
    return true;
}

static bool holds_at_this_step(trial *self)
{
    return twins_agree(self) && hand_over(self, CLONED) && hand_over(self, RESTORED) &&
           hand_over(self, RELOADED) && twins_agree(self) && choose_actions(self) &&
           refuses_an_illegal_action(self) && observations_agree(self) && draws_soundly(self) &&
           deals_fairly(self);
}

static bool simulates_again(trial *self, const rw_recorder *recorder)
{
    size_t size = rw_recorder_save(recorder, NULL, 0);
    void *bytes = rw_arena_array(&self->scratch, size, 1);
    rw_stored stored = {bytes, rw_recorder_save(recorder, bytes, size)};
    rw_replay *replay;
    assert_int_equal(rw_replay_open(stored, (rw_allocator){0}, self->diagnostics, &replay), RW_OK);
    rw_verdict straight, rolled = {0};
    rw_status status = rw_replay_verify(replay, self->other, self->diagnostics, &straight);
    if (status == RW_OK)
        status = rw_replay_check_rollback(replay, self->spare, ROLLBACK_DEPTH, self->diagnostics,
                                          &rolled);
    rw_replay_destroy(replay);

    if (!succeeds(self, status, "replaying"))
        return false;
    if (straight.finding != RW_FINDING_NONE)
        return complain(self, "the replay fails at tick %u", (unsigned)straight.tick);
    return rolled.finding == RW_FINDING_NONE ||
           complain_of(self, "rolled back", &rolled.differences);
}

static bool play_one_game(trial *self, uint32_t step_limit)
{
    uint64_t seed = rw_random_next(&self->random);
    rw_recorder *recorder;
    self->step = 0;
    bool holds = succeeds(self, rw_recorder_create(self->game, &seed, (rw_allocator){0}, &recorder),
                          "a reset");
    for (int kind = 0; kind < TWIN_COUNT && holds; kind++)
        holds = succeeds(self, rw_game_reset(self->twins[kind], seed), "a reset");
    if (holds && rw_game_tick(self->game) != 0)
        holds = complain(self, "a reset does not set the tick to 0");

    for (; holds; self->step++) {
        holds = holds_at_this_step(self);
        if (self->step == step_limit || rw_game_outcome(self->game) != RW_OUTCOME_UNDECIDED)
            break;
        holds = holds && step_all(self, recorder);
    }
    holds = holds && simulates_again(self, recorder);
    rw_recorder_destroy(recorder);
    return holds;
}

static void furnish(trial *self, const rw_game *game)
{
    rw_arena *arena = &self->arena;
    rw_game_shape shape = self->shape = rw_game_describe(game);
    self->acting = RW_NEW_ARRAY(arena, uint32_t, shape.agent_count);
    self->actions = RW_NEW_ARRAY(arena, uint32_t, shape.agent_count);
    self->legal = RW_NEW_ARRAY(arena, uint32_t, shape.action_count);
    self->all_views = RW_NEW_ARRAY(
        arena, float, (size_t)shape.agent_count *shape.observation_size + shape.overview_size);
    for (int i = 0; i < 2; i++) {
        self->masks[i] = RW_NEW_ARRAY(arena, uint8_t, shape.action_count);
        self->views[i] = RW_NEW_ARRAY(arena, float, shape.observation_size);
    }
    assert_false(arena->failed);
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &self->diagnostics), RW_OK);
    assert_int_equal(rw_game_clone(game, &self->game), RW_OK);
    assert_int_equal(rw_game_clone(game, &self->spare), RW_OK);
    assert_int_equal(rw_game_clone(game, &self->other), RW_OK);
    for (int kind = 0; kind < TWIN_COUNT; kind++)
        assert_int_equal(rw_game_clone(game, &self->twins[kind]), RW_OK);
}

const char *conformance_problem(const rw_game *game, conformance_def def)
{
    problem[0] = '\0';
    trial self = {.random = def.seed};
    furnish(&self, game);
    uint32_t games = def.games > 0 ? def.games : 10;
    while (self.game_index < games &&
           play_one_game(&self, def.step_limit > 0 ? def.step_limit : 200))
        self.game_index++;

    for (int kind = 0; kind < TWIN_COUNT; kind++)
        rw_game_destroy(self.twins[kind]);
    rw_game_destroy(self.game);
    rw_game_destroy(self.spare);
    rw_game_destroy(self.other);
    rw_diagnostics_destroy(self.diagnostics);
    rw_arena_release(&self.arena);
    rw_arena_release(&self.scratch);
    return problem;
}
