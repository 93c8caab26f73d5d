/* A battle behind the game interface. */
#include "base/text.h"
#include "battle/units/senses.h"
#include "battle/units/targeting.h"
#include "battle/world/fields.h"
#include "battle/world/picture.h"

#include <stdio.h>

enum {
    STEPS_PER_SECOND = 2,
    VALUES_PER_UNIT = 5,
    TOTAL_PER_CLEAR_LEAD = 9, /* Five parts against four. */
};

#define MOVE_DISTANCE RW_FIXED(2)

rw_game *rw_world_game(rw_world *world)
{
    return &world->game;
}

static rw_world *world_of(const rw_game *game)
{
    /* Questions may refresh the rosters, which are not part of the state. */
    return (rw_world *)game;
}

rw_world *rw_world_of_game(const rw_game *game)
{
    return game->type == &rw_battle_game ? world_of(game) : NULL;
}

static uint32_t army_size(const rw_game *game, uint32_t side)
{
    return world_of(game)->formations[side].posts.count;
}

static rw_game_shape describe(const rw_game *game)
{
    uint32_t first = army_size(game, 0);
    uint32_t second = army_size(game, 1);
    return (rw_game_shape){
        .agent_count = first + second,
        .action_count = RW_ACTION_FIRST_ATTACK + (first > second ? first : second),
        .observation_size = (first + second) * VALUES_PER_UNIT,
    };
}

static uint64_t rules_hash(const rw_game *game)
{
    return world_of(game)->rules->hash;
}

static uint64_t setup_hash(const rw_game *game)
{
    const rw_world *world = world_of(game);
    const rw_world_def *def = &world->def;
    const uint64_t features[] = {
        world->formations[0].signature,
        world->formations[1].signature,
        (uint32_t)def->distance,
        (uint32_t)def->scatter,
        def->time_limit_seconds,
        def->ends_stalemates,
        def->reveals_all,
        def->is_open_ended,
        world->host_moves_units,
        def->armies[0].only_autocasts,
        def->armies[1].only_autocasts,
    };
    uint64_t hash = 0;
    for (size_t i = 0; i < RW_COUNT_OF(features); i++)
        hash = rw_random_derive(hash, features[i]);
    return hash;
}

static rw_status reset(rw_game *game, uint64_t seed)
{
    return rw_world_reset(world_of(game), seed);
}

static uint32_t side_of(const rw_game *game, uint32_t agent)
{
    return agent >= army_size(game, 0);
}

static rw_entity unit_of(const rw_game *game, uint32_t agent)
{
    uint32_t side = side_of(game, agent);
    return rw_world_army_unit(world_of(game), side, agent - side * army_size(game, 0));
}

static rw_entity target_of(const rw_game *game, uint32_t agent, uint32_t action)
{
    return rw_world_army_unit(world_of(game), 1 - side_of(game, agent),
                              action - RW_ACTION_FIRST_ATTACK);
}

static bool is_acting(const rw_game *game, uint32_t agent)
{
    rw_unit_view view;
    return rw_world_view(world_of(game), unit_of(game, agent), &view);
}

static bool is_legal(const rw_game *game, uint32_t agent, uint32_t action)
{
    rw_world *world = world_of(game);
    if (action < RW_ACTION_FIRST_ATTACK)
        return true;
    rw_entity target = target_of(game, agent, action);
    rw_unit_view view;
    return rw_world_view(world, target, &view) &&
           rw_unit_can_be_ordered_at(world, unit_of(game, agent).slot, target.slot);
}

static float share_of(rw_fixed value, rw_fixed maximum)
{
    return maximum > 0 ? (float)rw_fixed_divide(value, maximum) / RW_FIXED_ONE : 0;
}

static void observe(const rw_game *game, uint32_t agent, float *values)
{
    rw_world *world = world_of(game);
    rw_entity observer = unit_of(game, agent);
    rw_unit_view own;
    bool is_alive = rw_world_view(world, observer, &own);
    uint32_t agent_count = describe(game).agent_count;
    for (uint32_t other = 0; other < agent_count; other++, values += VALUES_PER_UNIT) {
        rw_entity unit = unit_of(game, other);
        rw_unit_view view;
        for (int i = 0; i < VALUES_PER_UNIT; i++)
            values[i] = 0;
        if (!is_alive || !rw_world_view(world, unit, &view) ||
            !rw_unit_passes(world, (rw_filter){.required = RW_IS(VISIBLE)}, observer.slot,
                            unit.slot))
            continue;

        const rw_vital_def *vitals = rw_unit_type_of(world, unit.slot)->vitals;
        values[0] = 1;
        values[1] = (float)(view.position.x - own.position.x) / RW_FIXED_ONE;
        values[2] = (float)(view.position.y - own.position.y) / RW_FIXED_ONE;
        values[3] = share_of(view.life, vitals[RW_VITAL_LIFE].maximum);
        values[4] = share_of(view.shields, vitals[RW_VITAL_SHIELDS].maximum);
    }
}

static rw_order order_for(const rw_game *game, uint32_t agent, uint32_t action)
{
    static const rw_point moves[] = {
        [RW_ACTION_NORTH] = {0, MOVE_DISTANCE},
        [RW_ACTION_SOUTH] = {0, -MOVE_DISTANCE},
        [RW_ACTION_EAST] = {MOVE_DISTANCE, 0},
        [RW_ACTION_WEST] = {-MOVE_DISTANCE, 0},
    };
    if (action >= RW_ACTION_FIRST_ATTACK)
        return (rw_order){.kind = RW_ORDER_ATTACK, .target = target_of(game, agent, action)};
    if (action == RW_ACTION_FIGHT || action == RW_ACTION_STOP)
        return (rw_order){.kind = action == RW_ACTION_FIGHT ? RW_ORDER_FIGHT : RW_ORDER_STOP};
    rw_point position = world_of(game)->at.positions[unit_of(game, agent).slot];
    return (rw_order){.kind = RW_ORDER_MOVE, .point = rw_point_add(position, moves[action])};
}

static void name_action(const rw_game *game, uint32_t agent, uint32_t action, rw_game_label *label)
{
    static const char *const names[] = {"fight", "stop", "north", "south", "east", "west"};
    if (action < RW_ACTION_FIRST_ATTACK) {
        snprintf(label->text, sizeof label->text, "%s", names[action]);
        return;
    }
    rw_game_label target = rw_unit_label(world_of(game), target_of(game, agent, action).slot);
    snprintf(label->text, sizeof label->text, "attack %.100s", target.text);
}

static rw_status advance(rw_game *game, uint32_t ticks)
{
    return rw_world_step(world_of(game), ticks);
}

static rw_status step(rw_game *game, const uint32_t *actions)
{
    rw_world *world = world_of(game);
    uint32_t agent_count = describe(game).agent_count;
    for (uint32_t agent = 0; agent < agent_count; agent++) {
        if (!is_acting(game, agent))
            continue;
        rw_order order = order_for(game, agent, actions[agent]);
        rw_world_order(world, unit_of(game, agent), &order);
    }
    int32_t ticks = rw_max(1, world->rules->settings.ticks_per_second / STEPS_PER_SECOND);
    return rw_world_step(world, (uint32_t)ticks);
}

static rw_status play_out(rw_game *game)
{
    rw_world *world = world_of(game);
    const rw_order fight = {.kind = RW_ORDER_FIGHT};
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        const rw_unit *unit = &world->at.units[slot];
        if (unit->order != RW_ORDER_FIGHT)
            rw_world_order(world, (rw_entity){slot, unit->generation}, &fight);
    }
    return rw_world_step(world, UINT32_MAX);
}

static rw_outcome outcome(const rw_game *game)
{
    return (rw_outcome)world_of(game)->at.state->outcome;
}

static uint32_t tick(const rw_game *game)
{
    return rw_world_tick(world_of(game));
}

static bool is_truncated(const rw_game *game)
{
    rw_ending ending = rw_world_ending(world_of(game));
    return ending == RW_ENDING_TIME_LIMIT || ending == RW_ENDING_RUNAWAY;
}

/* The lead in life and shields. Having a quarter more than the other side is a clear one. */
static int32_t evaluate(const rw_game *game, uint32_t side)
{
    const rw_world *world = world_of(game);
    int64_t lead = 0;
    int64_t total = 0;
    rw_entity unit = {0};
    rw_unit_view view;
    while (rw_world_view(world, unit = rw_world_next_unit(world, unit), &view)) {
        int64_t vitality = view.number > 0 ? (int64_t)view.life + view.shields : 0;
        lead += view.side == side ? vitality : -vitality;
        total += vitality;
    }
    return total > 0 ? (int32_t)(lead * TOTAL_PER_CLEAR_LEAD * RW_CLEAR_LEAD / total) : 0;
}

/* Only future luck is drawn afresh: cloaked units stay where they are. */
static rw_status redeal(rw_game *game, uint32_t viewer, uint64_t seed)
{
    (void)viewer;
    *rw_world_random(world_of(game)) = seed;
    return RW_OK;
}

static void draw(const rw_game *game, uint32_t viewer, rw_canvas canvas)
{
    bool is_agent = viewer < describe(game).agent_count;
    rw_world_draw(world_of(game), is_agent ? side_of(game, viewer) : RW_SPECTATOR, canvas);
}

static void visit(rw_game *game, rw_state_visitor *visitor)
{
    rw_world_visit(world_of(game), visitor);
}

static rw_status finish_loading(rw_game *game)
{
    return rw_world_finish_loading(world_of(game));
}

static void name_entity(const rw_game *game, const char *entity, uint32_t index,
                        rw_game_label *label)
{
    const rw_world *world = world_of(game);
    if (rw_text_equal(entity, rw_battle_fields.pool_names[RW_POOL_UNITS]) &&
        rw_pool_holds(world, RW_POOL_UNITS, index))
        *label = rw_unit_label(world, index);
}

static rw_status copy(rw_game *game, const rw_game *source)
{
    rw_world *world = world_of(game);
    const rw_world *original = world_of(source);
    if (world->rules != original->rules)
        return RW_ERROR_ARGUMENT;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        if (world->formations[side].signature != original->formations[side].signature)
            return RW_ERROR_ARGUMENT;
    }
    if (!rw_block_copy(&world->block, &original->block))
        return RW_ERROR_MEMORY;

    world->arena.failed = original->arena.failed;
    rw_world_follow_block(world);
    return RW_OK;
}

/* A world that has been reloaded may have other ranks than its rules would give a new one. */
static void copy_ranks(rw_formation *formation, const rw_formation *original)
{
    formation->signature = original->signature;
    for (uint32_t i = 0; i < original->posts.count; i++) {
        formation->posts.items[i] = original->posts.items[i];
        formation->arrivals[i] = original->arrivals[i];
    }
}

static rw_status clone(const rw_game *game, rw_game **out)
{
    rw_world *world;
    *out = NULL;
    rw_status status = rw_world_create(world_of(game)->rules, &world_of(game)->def, &world);
    if (status == RW_OK) {
        for (int side = 0; side < RW_SIDE_COUNT; side++)
            copy_ranks(&world->formations[side], &world_of(game)->formations[side]);
        status = copy(&world->game, game);
    }
    if (status != RW_OK) {
        rw_world_destroy(world);
        return status;
    }
    *out = &world->game;
    return RW_OK;
}

static void destroy(rw_game *game)
{
    rw_world_destroy(world_of(game));
}

static rw_status command(rw_game *game, const void *text, size_t size)
{
    return rw_world_take_change(world_of(game), text, size);
}

static void footprint(const rw_game *game, rw_footprint *out)
{
    const rw_world *world = world_of(game);
    *out = (rw_footprint){
        .game = {(const char *)world, sizeof *world},
        .state = {(const char *)world->at.state, world->block.size},
        .scratch = rw_arena_newest(&world->arena),
    };
}

const rw_game_type rw_battle_game = {
    .command = command,
    .name = "battle",
    .describe = describe,
    .rules_hash = rules_hash,
    .reset = reset,
    .step = step,
    .tick = tick,
    .outcome = outcome,
    .observe = observe,
    .clone = clone,
    .copy = copy,
    .destroy = destroy,
    .visit = visit,
    .setup_hash = setup_hash,
    .finish_loading = finish_loading,
    .is_acting = is_acting,
    .side_of = side_of,
    .is_legal = is_legal,
    .play_out = play_out,
    .advance = advance,
    .is_truncated = is_truncated,
    .evaluate = evaluate,
    .redeal = redeal,
    .draw = draw,
    .name_action = name_action,
    .name_entity = name_entity,
    .footprint = footprint,
};
