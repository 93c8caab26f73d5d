#include "run/lane.h"

#include "base/order.h"
#include "base/random.h"
#include "game/bytes.h"

#include <string.h>

enum {
    LINE_BYTES = 64,
    LINES_AT_ONCE = 4,
    PREFETCH_LIMIT_BYTES = 16 * 1024, /* The processor finds its own way through more. */
};

/* Masks are read a word at a time. Multiplying by the first adds each byte to all above it. */
#define LOW_BITS UINT64_C(0x0101010101010101)
#define HIGH_BITS (LOW_BITS << 7)

static bool is_over(const rw_lane *lane)
{
    return lane->outcome != RW_OUTCOME_UNDECIDED;
}

static const uint8_t *mask_of(const rw_lane *lane, const rw_seating *seating, uint32_t seat)
{
    return lane->masks + (size_t)seat * seating->shape.action_count;
}

static bool has_decision(const rw_lane *lane, uint32_t agent)
{
    const rw_game_type *type = lane->game->type;
    return !is_over(lane) && (!type->is_acting || type->is_acting(lane->game, agent));
}

/* Brings the lane up to date with its game, whose outcome it has already. */
static void take_stock(rw_lane *lane, const rw_seating *seating)
{
    const rw_game *game = lane->game;
    if (seating->takes_turns && !is_over(lane))
        lane->agent = game->type->turn(game);
    if (game->type->footprint)
        game->type->footprint(game, &lane->footprint);

    size_t size = seating->shape.action_count;
    memset(lane->masks, 0, seating->seat_count * size);
    if (game->type->mark_all_legal && !is_over(lane)) {
        game->type->mark_all_legal(game, lane->masks);
        return;
    }
    for (uint32_t seat = 0; seat < seating->seat_count; seat++) {
        uint8_t *mask = lane->masks + seat * size;
        if (!has_decision(lane, lane->agent + seat))
            mask[0] = 1;
        else if (game->type->mark_legal)
            game->type->mark_legal(game, lane->agent + seat, mask);
        else
            rw_game_legal_actions(game, lane->agent + seat, mask);
    }
}

/* Takes the step that the tools hold, and adds what it earns each side to `rewards`. */
static rw_status play(rw_lane *lane, const rw_lane_tools *tools, float rewards[2])
{
    rw_game *game = lane->game;
    rw_status status = game->type->step(game, tools->actions);
    lane->outcome = game->type->outcome(game);
    for (int side = 0; side < 2 && status == RW_OK; side++) {
        if (tools->seating->leaders[side] != RW_NO_AGENT)
            rewards[side] += rw_game_reward(game, tools->seating->leaders[side]);
    }
    return status;
}

static rw_status let_opponent_act(rw_lane *lane, const rw_lane_tools *tools, float rewards[2])
{
    rw_status status = RW_OK;
    while (tools->opponent && status == RW_OK && !is_over(lane)) {
        uint32_t agent = lane->game->type->turn(lane->game);
        if (rw_game_side_of(lane->game, agent) == 0)
            break;

        /* The bot is the thread's, so its luck must come from the lane. */
        rw_bot_seed(tools->opponent, rw_random_next(&lane->luck.episodes));
        status = rw_bot_choose(tools->opponent, lane->game, agent, &tools->actions[agent]);
        if (status == RW_OK)
            status = play(lane, tools, rewards);
    }
    return status;
}

rw_status rw_lane_resume(rw_lane *lane, const rw_lane_tools *tools)
{
    lane->agent = 0;
    lane->outcome = rw_game_outcome(lane->game);
    rw_status status = let_opponent_act(lane, tools, (float[2]){0});
    take_stock(lane, tools->seating);
    return status;
}

rw_status rw_lane_restart(rw_lane *lane, const rw_lane_tools *tools)
{
    rw_status status = rw_game_reset(lane->game, rw_random_next(&lane->luck.episodes));
    return status == RW_OK ? rw_lane_resume(lane, tools) : status;
}

/* Frames. */

static void observe(const rw_lane *lane, const rw_seating *seating, float *rows, size_t row)
{
    if (!rows)
        return;
    float *values = rows + row * seating->seat_count * seating->shape.observation_size;
    if (seating->takes_turns)
        rw_game_observe(lane->game, lane->agent, values);
    else
        rw_game_observe_all(lane->game, values);
}

static void write_view(const rw_lane *lane, const rw_seating *seating, const rw_vector_frame *frame,
                       size_t row)
{
    size_t size = (size_t)seating->seat_count * seating->shape.action_count;
    observe(lane, seating, frame->observations, row);
    if (frame->masks)
        memcpy(frame->masks + row * size, lane->masks, size);
    if (frame->agents)
        frame->agents[row] = lane->agent;
}

static void write_result(const rw_lane *lane, const float rewards[2], const rw_vector_frame *frame,
                         size_t row)
{
    bool is_truncated = is_over(lane) && rw_game_is_truncated(lane->game);
    if (frame->rewards)
        frame->rewards[row] = rewards[rw_game_side_of(lane->game, lane->agent)];
    if (frame->side_rewards)
        memcpy(frame->side_rewards + 2 * row, rewards, 2 * sizeof *rewards);
    if (frame->terminated)
        frame->terminated[row] = is_over(lane) && !is_truncated;
    if (frame->truncated)
        frame->truncated[row] = is_truncated;
    if (frame->outcomes)
        frame->outcomes[row] = (uint8_t)lane->outcome;
}

void rw_lane_look(const rw_lane *lane, const rw_seating *seating, const rw_vector_frame *frame,
                  size_t row)
{
    write_result(lane, (const float[2]){0}, frame, row);
    write_view(lane, seating, frame, row);
}

/* Actions. */

static bool is_in_range(const rw_seating *seating, int64_t action)
{
    return action >= 0 && action < seating->shape.action_count;
}

uint32_t rw_lane_find_fault(const rw_lane *lane, const rw_seating *seating, const int64_t *actions)
{
    if (is_over(lane))
        return seating->restart == RW_RESTART_NEVER ? 0 : seating->seat_count;
    uint32_t seat = 0;
    while (seat < seating->seat_count && is_in_range(seating, actions[seat]) &&
           (seating->replaces_illegal || mask_of(lane, seating, seat)[actions[seat]]))
        seat++;
    return seat;
}

/* The flags from `start` on, with zeros for those past the end. */
static uint64_t flags_from(const uint8_t *mask, uint32_t size, uint32_t start)
{
    uint64_t flags;
    rw_copy_little_endian(&flags, mask + start, sizeof flags, sizeof flags);
    uint32_t left = size - start;
    return left < RW_MASK_STRIDE ? flags & ((UINT64_C(1) << 8 * left) - 1) : flags;
}

static uint32_t count_flags(uint64_t flags)
{
    return (uint32_t)(flags * LOW_BITS >> 56);
}

/* The legal action that has `rank` others before it, or 0 if there is none. */
static uint32_t find_legal(const uint8_t *mask, uint32_t size, uint32_t rank)
{
    for (uint32_t start = 0; start < size; start += RW_MASK_STRIDE) {
        uint64_t flags = flags_from(mask, size, start);
        if (rank < count_flags(flags)) {
            /* A byte keeps its high bit while the running count has not passed the rank. */
            uint64_t earlier = ((rank * LOW_BITS | HIGH_BITS) - flags * LOW_BITS) & HIGH_BITS;
            return start + count_flags(earlier >> 7);
        }
        rank -= count_flags(flags);
    }
    return 0;
}

void rw_lane_sample(rw_lane *lane, const rw_seating *seating, int64_t *actions)
{
    uint32_t size = seating->shape.action_count;
    for (uint32_t seat = 0; seat < seating->seat_count; seat++) {
        const uint8_t *mask = mask_of(lane, seating, seat);
        uint32_t count = 0;
        for (uint32_t start = 0; start < size; start += RW_MASK_STRIDE)
            count += count_flags(flags_from(mask, size, start));
        actions[seat] = find_legal(mask, size, rw_random_below(&lane->luck.samples, count));
    }
}

static void choose_actions(const rw_lane *lane, const rw_lane_tools *tools, const int64_t *actions)
{
    const rw_seating *seating = tools->seating;
    for (uint32_t seat = 0; seat < seating->seat_count; seat++) {
        const uint8_t *mask = mask_of(lane, seating, seat);
        uint32_t action = (uint32_t)actions[seat];
        bool is_legal = action < seating->shape.action_count && mask[action];
        tools->actions[lane->agent + seat] =
            is_legal ? action : find_legal(mask, seating->shape.action_count, 0);
    }
}

rw_status rw_lane_step(rw_lane *lane, const rw_lane_tools *tools, const int64_t *actions,
                       const rw_vector_frame *frame, size_t row)
{
    const rw_seating *seating = tools->seating;
    if (is_over(lane)) {
        rw_status status = rw_lane_restart(lane, tools);
        if (status == RW_OK)
            rw_lane_look(lane, seating, frame, row);
        return status;
    }

    float rewards[2] = {0};
    choose_actions(lane, tools, actions);
    rw_status status = play(lane, tools, rewards);
    if (status == RW_OK)
        status = let_opponent_act(lane, tools, rewards);
    if (status != RW_OK)
        return status;

    write_result(lane, rewards, frame, row);
    if (is_over(lane) && seating->restart == RW_RESTART_SAME_STEP) {
        observe(lane, seating, frame->final_observations, row);
        status = rw_lane_restart(lane, tools);
    } else {
        take_stock(lane, seating);
    }
    if (status == RW_OK)
        write_view(lane, seating, frame, row);
    return status;
}

static inline void prefetch(rw_extent extent)
{
    size_t size = RW_MIN(extent.size, PREFETCH_LIMIT_BYTES);
    size_t offset = 0;
    while (offset + LINES_AT_ONCE * LINE_BYTES <= size) {
        for (int line = 0; line < LINES_AT_ONCE; line++, offset += LINE_BYTES)
            RW_PREFETCH(extent.start + offset);
    }
    for (; offset < size; offset += LINE_BYTES)
        RW_PREFETCH(extent.start + offset);
}

void rw_lane_prefetch(const rw_lane *lane)
{
    prefetch(lane->footprint.wrapper);
    prefetch(lane->footprint.game);
    prefetch(lane->footprint.state);
    prefetch(lane->footprint.scratch);
}
