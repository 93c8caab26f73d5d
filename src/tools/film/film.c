#include "rulewright/film.h"

#include "base/order.h"
#include "battle/world/trace.h"
#include "run/replay.h"
#include "tools/fight_setup.h"
#include "tools/film/events.h"

/* These keep a page to about ten megabytes. */
enum {
    FIGURE_LIMIT = 400000,
    STILL_LIMIT = 4000,
    EVENT_LIMIT = 10000,
    STILLS_PER_SECOND = 16,
};

typedef struct camera {
    rw_arena arena;
    rw_film film;
    rw_texts texts;
    RW_VECTOR(rw_still) stills;
    RW_VECTOR(rw_event) events;
    RW_VECTOR(rw_figure) figures; /* Of the still being taken. */
} camera;

static void add_figure(void *context, const rw_figure *figure)
{
    camera *self = context;
    rw_figure kept = *figure;
    kept.glyph = rw_texts_keep(&self->texts, figure->glyph);
    kept.label = rw_texts_keep(&self->texts, figure->label);
    kept.detail = rw_texts_keep(&self->texts, figure->detail);
    (void)RW_PUSH(&self->arena, &self->figures, kept);
}

static void take_still(camera *self, const rw_game *game, const char *caption)
{
    self->figures.count = 0;
    rw_game_draw(game, RW_SPECTATOR, (rw_canvas){add_figure, self});
    rw_still still = {
        rw_game_tick(game),
        rw_texts_keep(&self->texts, caption),
        rw_arena_copy(&self->arena, self->figures.items, self->figures.count, sizeof(rw_figure)),
        self->figures.count,
    };
    (void)RW_PUSH(&self->arena, &self->stills, still);
}

/* A healing beam changes two vitals a little in every tick, which would drown all else. */
static bool is_worth_showing(const rw_event *event)
{
    if (event->kind == RW_EVENT_CHANGE)
        return event->amount >= RW_FIXED_ONE || event->amount <= -RW_FIXED_ONE;
    return event->kind != RW_EVENT_ATTACK && event->kind != RW_EVENT_LAUNCH;
}

static void take_events(camera *self, const rw_world *world)
{
    size_t count;
    const rw_event *events = rw_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (!is_worth_showing(&events[i]))
            continue;
        if (self->events.count == EVENT_LIMIT)
            self->film.omitted_event_count++;
        else
            (void)RW_PUSH(&self->arena, &self->events, rw_event_keep(&self->texts, &events[i]));
    }
}

/* Of the first agent that acts. */
static rw_game_label name_input(const rw_game *game, const rw_replay *replay, size_t input)
{
    const rw_replay_input *next = &replay->inputs[input];
    const uint32_t *actions = next->content;
    for (uint32_t agent = 0; next->kind == RW_INPUT_STEP && agent < replay->agent_count; agent++) {
        if (rw_game_is_legal(game, agent, actions[agent]))
            return rw_game_name_action(game, agent, actions[agent]);
    }
    return (rw_game_label){""};
}

/* The ticks between stills, given the first. */
static uint32_t choose_interval(const camera *self, const rw_replay *replay)
{
    uint32_t most_stills =
        RW_MIN(FIGURE_LIMIT / (self->figures.count + 1) + 1, (uint32_t)STILL_LIMIT);
    uint32_t interval = (replay->facts.last_tick - replay->facts.start.tick) / most_stills + 1;
    return RW_MAX(interval, self->film.ticks_per_second / STILLS_PER_SECOND);
}

static rw_status shoot(camera *self, const rw_replay *replay, rw_game *game,
                       rw_diagnostics *diagnostics)
{
    rw_world *world = rw_fight_world(game);
    if (world && !world->trace)
        world->trace = rw_trace_create(&world->arena);
    rw_status status = rw_replay_start(replay, game, diagnostics);
    if (status != RW_OK)
        return status;
    self->film.game = rw_game_name(game);
    self->film.ticks_per_second = world ? rw_rules_ticks_per_second(world->rules) : 0;
    take_still(self, game, "");

    uint32_t interval = choose_interval(self, replay);
    uint32_t taken_tick = rw_game_tick(game);
    rw_game_label caption = {""};
    for (size_t input = 0; input < replay->facts.input_count && status == RW_OK; input++) {
        caption = world ? caption : name_input(game, replay, input);
        uint32_t earlier_tick = rw_game_tick(game);
        status = rw_replay_play(replay, input, game);

        /* After a command that takes no time, the events are still those of the step before. */
        if (world && status == RW_OK && rw_game_tick(game) != earlier_tick)
            take_events(self, world);
        if (rw_game_tick(game) - taken_tick >= interval) {
            take_still(self, game, caption.text);
            taken_tick = rw_game_tick(game);
        }
    }
    if (rw_game_tick(game) != taken_tick)
        take_still(self, game, caption.text);
    self->film.outcome = rw_game_outcome(game);
    return status == RW_ERROR_ARGUMENT ? RW_OK : status;
}

rw_status rw_film_replay(const rw_replay *replay, const rw_game *game, rw_diagnostics *diagnostics,
                         rw_film **out)
{
    *out = NULL;
    camera *self = rw_arena_owner_create(diagnostics->arena.allocator, sizeof *self);
    if (!self)
        return RW_ERROR_MEMORY;
    self->texts.arena = &self->arena;
    rw_game *clone;
    rw_status status = rw_game_clone(game, &clone);
    if (status == RW_OK)
        status = shoot(self, replay, clone, diagnostics);
    rw_game_destroy(clone);
    status = self->arena.failed ? RW_ERROR_MEMORY : status;
    if (status != RW_OK) {
        rw_arena_owner_destroy(self);
        return status;
    }
    self->film.stills = self->stills.items;
    self->film.still_count = self->stills.count;
    self->film.events = self->events.items;
    self->film.event_count = self->events.count;
    *out = &self->film;
    return RW_OK;
}

rw_status rw_film_batch(const rw_batch_def *def, uint64_t run, rw_diagnostics *diagnostics,
                        rw_film **out)
{
    *out = NULL;
    rw_recorder *recorder;
    rw_status status = rw_batch_record(def, run, &recorder);
    if (status != RW_OK)
        return status;
    size_t size = rw_recorder_save(recorder, NULL, 0);
    void *bytes = rw_allocate(def->allocator, size);
    rw_replay *replay = NULL;
    status = RW_ERROR_MEMORY;
    if (bytes) {
        rw_recorder_save(recorder, bytes, size);
        status = rw_replay_open((rw_stored){bytes, size, ""}, def->allocator, diagnostics, &replay);
    }
    if (status == RW_OK)
        status = rw_film_replay(replay, def->game, diagnostics, out);
    rw_replay_destroy(replay);
    rw_free(def->allocator, bytes);
    rw_recorder_destroy(recorder);
    return status;
}

rw_status rw_film_fight(const rw_catalog *catalog, const rw_fight_def *def,
                        rw_diagnostics *diagnostics, rw_film **out)
{
    *out = NULL;
    rw_arena arena = {.allocator = def->allocator};
    rw_fight_setup setup = {&arena, diagnostics};
    rw_game *game = NULL;
    rw_status status = rw_fight_compile(&setup, catalog, def);
    if (status == RW_OK)
        status = rw_fight_create_game(&setup, def, false, &game);
    rw_batch_def batch = {game, .runs = 1, .seed = def->seed, .allocator = def->allocator};
    if (status == RW_OK)
        status = rw_film_batch(&batch, 0, diagnostics, out);
    rw_game_destroy(game);
    rw_rules_destroy(setup.rules);
    rw_arena_release(&arena);
    return status;
}

void rw_film_destroy(rw_film *film)
{
    if (film)
        rw_arena_owner_destroy(RW_OWNER_OF(film, camera, film));
}
