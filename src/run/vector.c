/* The lanes of a vector, and sharing each call among its threads. */
#include "rulewright/vector.h"

#include "base/random.h"
#include "run/lane.h"
#include "run/rota.h"
#include "run/share.h"

enum {
    LARGEST_CACHED_VECTOR = 64, /* So few games stay in the cache from step to step. */
};

struct rw_game_vector {
    rw_arena arena;
    rw_seating seating;
    uint32_t count, worker_count;
    rw_lane *lanes;
    rw_lane_tools *tools; /* For each worker. */
    rw_rota *rota;
    rw_progress progress;
};

/* The arguments of one call. Each kind of job reads its own. */
typedef struct call {
    rw_game_vector *vector;
    const uint64_t *seeds;
    const bool *chosen;
    const int64_t *actions;
    const rw_vector_frame *frame;
    int64_t *choices;
    float *values;
} call;

/* For jobs that cannot fail, and are not worth cancelling. */
static void do_all(rw_rota_job *job, call arguments)
{
    rw_rota_run(arguments.vector->rota, job, &arguments, (rw_progress){0});
}

static rw_status try_all(rw_rota_job *job, call arguments)
{
    return rw_rota_run(arguments.vector->rota, job, &arguments, arguments.vector->progress);
}

static rw_vector_luck luck_of_seed(uint64_t seed)
{
    return (rw_vector_luck){rw_random_derive(seed, 0), rw_random_derive(seed, 1)};
}

static rw_seating seating_of(const rw_vector_def *def)
{
    rw_seating seating = {
        .shape = rw_game_describe(def->game),
        .leaders = {RW_NO_AGENT, RW_NO_AGENT},
        .takes_turns = def->game->type->turn != NULL,
        .replaces_illegal = def->replaces_illegal,
        .restart = def->restart,
    };
    seating.seat_count = seating.takes_turns ? 1 : seating.shape.agent_count;
    for (uint32_t agent = seating.shape.agent_count; agent-- > 0;)
        seating.leaders[rw_game_side_of(def->game, agent)] = agent;
    return seating;
}

static rw_status equip_worker(rw_game_vector *self, const rw_vector_def *def, rw_lane_tools *tools)
{
    size_t size = self->seating.shape.agent_count * sizeof *tools->actions + RW_CACHE_LINE_BYTES;
    *tools = (rw_lane_tools){&self->seating, rw_arena_array(&self->arena, size, 1)};
    if (!tools->actions)
        return RW_ERROR_MEMORY;
    if (!def->opponent)
        return RW_OK;
    return rw_bot_create(def->game, *def->opponent, def->allocator, &tools->opponent);
}

static rw_status furnish(rw_game_vector *self, const rw_vector_def *def)
{
    size_t mask_size =
        (size_t)self->seating.seat_count * self->seating.shape.action_count + RW_MASK_STRIDE;
    uint8_t *masks = rw_arena_array(&self->arena, self->count, mask_size);
    self->lanes = RW_NEW_ARRAY(&self->arena, rw_lane, self->count);
    self->tools = RW_NEW_ARRAY(&self->arena, rw_lane_tools, self->worker_count);
    self->rota = rw_rota_create(self->count, self->worker_count, def->allocator);
    if (!masks || !self->lanes || !self->tools || !self->rota)
        return RW_ERROR_MEMORY;

    rw_status status = RW_OK;
    for (uint32_t i = 0; i < self->worker_count && status == RW_OK; i++)
        status = equip_worker(self, def, &self->tools[i]);
    for (uint32_t i = 0; i < self->count && status == RW_OK; i++) {
        self->lanes[i] = (rw_lane){.luck = luck_of_seed(i), .masks = masks + i * mask_size};
        status = rw_game_clone(def->game, &self->lanes[i].game);
    }
    return status == RW_OK ? rw_vector_reset(self, NULL, NULL) : status;
}

rw_status rw_vector_create(const rw_vector_def *def, rw_game_vector **out)
{
    *out = NULL;
    rw_seating seating = seating_of(def);
    if (def->count == 0 || def->count > RW_VECTOR_LIMIT || seating.seat_count == 0 ||
        def->restart > RW_RESTART_NEVER || (def->opponent && !seating.takes_turns))
        return RW_ERROR_ARGUMENT;
    rw_game_vector *self = rw_arena_owner_create(def->allocator, sizeof *self);
    if (!self)
        return RW_ERROR_MEMORY;

    self->seating = seating;
    self->count = def->count;
    self->worker_count = rw_share_worker_count(def->threads, def->count);
    self->progress = def->progress;
    rw_status status = furnish(self, def);
    if (status == RW_OK)
        *out = self;
    else
        rw_vector_destroy(self);
    return status;
}

void rw_vector_destroy(rw_game_vector *vector)
{
    if (!vector)
        return;
    rw_rota_destroy(vector->rota);
    for (uint32_t i = 0; vector->tools && i < vector->worker_count; i++)
        rw_bot_destroy(vector->tools[i].opponent);
    for (uint32_t i = 0; vector->lanes && i < vector->count; i++)
        rw_game_destroy(vector->lanes[i].game);
    rw_arena_owner_destroy(vector);
}

uint32_t rw_vector_seat_count(const rw_game_vector *vector)
{
    return vector->seating.seat_count;
}

static rw_status reset_one(void *context, uint32_t worker, uint32_t index)
{
    const call *given = context;
    rw_lane *lane = &given->vector->lanes[index];
    if (given->chosen && !given->chosen[index])
        return RW_OK;
    if (given->seeds)
        lane->luck = luck_of_seed(given->seeds[index]);
    return rw_lane_restart(lane, &given->vector->tools[worker]);
}

rw_status rw_vector_reset(rw_game_vector *vector, const uint64_t *seeds, const bool *chosen)
{
    return try_all(reset_one, (call){vector, .seeds = seeds, .chosen = chosen});
}

static rw_status look_at_one(void *context, uint32_t worker, uint32_t index)
{
    (void)worker;
    const call *given = context;
    rw_lane_look(&given->vector->lanes[index], &given->vector->seating, given->frame, index);
    return RW_OK;
}

void rw_vector_look(rw_game_vector *vector, const rw_vector_frame *frame)
{
    do_all(look_at_one, (call){vector, .frame = frame});
}

static size_t first_seat(const rw_game_vector *vector, uint32_t index)
{
    return (size_t)index * vector->seating.seat_count;
}

static uint32_t find_fault(const rw_game_vector *vector, uint32_t index, const int64_t *actions)
{
    return rw_lane_find_fault(&vector->lanes[index], &vector->seating,
                              actions + first_seat(vector, index));
}

static rw_status check_one(void *context, uint32_t worker, uint32_t index)
{
    (void)worker;
    const call *given = context;
    uint32_t seat = find_fault(given->vector, index, given->actions);
    return seat < given->vector->seating.seat_count ? RW_ERROR_ARGUMENT : RW_OK;
}

static rw_vector_refusal first_fault(const rw_game_vector *vector, const int64_t *actions)
{
    for (uint32_t index = 0; index < vector->count; index++) {
        uint32_t seat = find_fault(vector, index, actions);
        bool is_over = vector->lanes[index].outcome != RW_OUTCOME_UNDECIDED;
        if (seat < vector->seating.seat_count)
            return (rw_vector_refusal){index, seat, is_over};
    }
    return (rw_vector_refusal){0};
}

static rw_status step_one(void *context, uint32_t worker, uint32_t index)
{
    const call *given = context;
    rw_game_vector *vector = given->vector;
    if (vector->count > LARGEST_CACHED_VECTOR && index + 1 < vector->count)
        rw_lane_prefetch(&vector->lanes[index + 1]);
    return rw_lane_step(&vector->lanes[index], &vector->tools[worker],
                        given->actions + first_seat(vector, index), given->frame, index);
}

rw_status rw_vector_step(rw_game_vector *vector, const int64_t *actions,
                         const rw_vector_frame *frame, rw_vector_refusal *refusal)
{
    call arguments = {vector, .actions = actions, .frame = frame};
    rw_status status = rw_rota_run(vector->rota, check_one, &arguments, (rw_progress){0});
    if (status == RW_OK)
        return try_all(step_one, arguments);
    *refusal = first_fault(vector, actions);
    return status;
}

static rw_status sample_one(void *context, uint32_t worker, uint32_t index)
{
    (void)worker;
    const call *given = context;
    rw_game_vector *vector = given->vector;
    rw_lane_sample(&vector->lanes[index], &vector->seating,
                   given->choices + first_seat(vector, index));
    return RW_OK;
}

void rw_vector_sample(rw_game_vector *vector, int64_t *actions)
{
    do_all(sample_one, (call){vector, .choices = actions});
}

static rw_status suggest_one(void *context, uint32_t worker, uint32_t index)
{
    (void)worker;
    const call *given = context;
    const rw_lane *lane = &given->vector->lanes[index];
    int64_t *actions = given->choices + first_seat(given->vector, index);
    for (uint32_t seat = 0; seat < given->vector->seating.seat_count; seat++)
        actions[seat] = rw_game_suggest(lane->game, lane->agent + seat);
    return RW_OK;
}

void rw_vector_suggest(rw_game_vector *vector, int64_t *actions)
{
    do_all(suggest_one, (call){vector, .choices = actions});
}

static rw_status overview_one(void *context, uint32_t worker, uint32_t index)
{
    (void)worker;
    const call *given = context;
    size_t size = given->vector->seating.shape.overview_size;
    rw_game_overview(given->vector->lanes[index].game, given->values + index * size);
    return RW_OK;
}

void rw_vector_overview(rw_game_vector *vector, float *values)
{
    do_all(overview_one, (call){vector, .values = values});
}

const rw_game *rw_vector_game(const rw_game_vector *vector, uint32_t index)
{
    return vector->lanes[index].game;
}

rw_vector_luck rw_vector_luck_of(const rw_game_vector *vector, uint32_t index)
{
    return vector->lanes[index].luck;
}

rw_status rw_vector_put(rw_game_vector *vector, uint32_t index, const rw_game *source,
                        rw_vector_luck luck)
{
    rw_lane *lane = &vector->lanes[index];
    rw_status status = rw_game_copy(lane->game, source);
    if (status != RW_OK)
        return status;
    lane->luck = luck;
    return rw_lane_resume(lane, &vector->tools[0]);
}
