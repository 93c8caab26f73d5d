/* Contact effects. Each finds all its victims, and they are destroyed before the next begins. */
#include "base/order.h"
#include "puzzle/baba/objects.h"
#include "puzzle/baba/phases.h"
#include "puzzle/baba/queries.h"

/* The first object from `id` down its stack that touches the actor and has one of the properties.
 * The actor itself counts. */
static rw_actor next_touching(const rw_board *board, rw_actor actor, rw_object_id id,
                              rw_properties wanted)
{
    while (id && !(rw_baba_properties(board, id, wanted) && rw_baba_float_alike(board, actor, id)))
        id = board->objects[id].next_here;
    return id;
}

/* An empty cell touches only itself. */
static rw_actor first_touching(const rw_board *board, rw_actor actor, rw_properties wanted)
{
    if (actor < 0)
        return rw_baba_properties(board, actor, wanted) ? actor : 0;
    return next_touching(board, actor, board->stacks[board->objects[actor].cell], wanted);
}

#define EACH_TOUCHING(other, board, actor, wanted)                     \
    for (rw_actor other = first_touching(board, actor, wanted); other; \
         other = other < 0                                             \
                     ? 0                                               \
                     : next_touching(board, actor, (board)->objects[other].next_here, wanted))

static bool touch_each_other(const rw_board *board, rw_actor actor, rw_object_id other)
{
    return other != actor && rw_baba_float_alike(board, actor, other);
}

static void leave(rw_board *board, rw_actor actor)
{
    if (actor > 0 && board->objects[actor].cell)
        rw_baba_remove(board, (rw_object_id)actor);
}

static void plan_copies(rw_board *board, rw_actor actor)
{
    for (unsigned way = 0; actor > 0 && way < RW_FACING_COUNT; way++) {
        const rw_object *object = &board->objects[actor];
        rw_board_cell cell = rw_level_next(board->level, object->cell, way);
        rw_birth copy = {cell, object->kind, object->origin, object->facing};
        if (!board->level->is_border[cell] && !rw_board_holds_kind(board, cell, object->kind) &&
            !rw_baba_is_solid(board, cell))
            (void)RW_PUSH(&board->arena, &rw_baba_workspace_of(board)->births, copy);
    }
}

static void sink(rw_board *board, rw_actor actor)
{
    RW_EACH_HERE (other, board, rw_baba_cell_of(board, actor)) {
        if (touch_each_other(board, actor, other)) {
            rw_baba_doom(board, actor);
            rw_baba_doom(board, other);
        }
    }
}

static void explode(rw_board *board, rw_actor actor)
{
    const rw_level *level = board->level;
    int32_t reach = (int32_t)rw_baba_count_rules(board, actor, RW_WORD_BOOM, 0) - 1;
    int32_t column = (int32_t)(rw_baba_cell_of(board, actor) % level->width);
    int32_t row = (int32_t)(rw_baba_cell_of(board, actor) / level->width);
    int32_t last_column = RW_MIN(column + reach, (int32_t)level->width - 1);
    int32_t last_row = RW_MIN(row + reach, (int32_t)level->height - 1);
    rw_baba_doom(board, actor);
    for (int32_t y = RW_MAX(row - reach, 0); y <= last_row; y++) {
        for (int32_t x = RW_MAX(column - reach, 0); x <= last_column; x++) {
            RW_EACH_HERE (other, board, rw_level_cell(level, (uint32_t)x, (uint32_t)y)) {
                if (touch_each_other(board, actor, other))
                    rw_baba_doom(board, other);
            }
        }
    }
}

static void shatter(rw_board *board, rw_actor actor)
{
    RW_EACH_HERE (other, board, rw_baba_cell_of(board, actor)) {
        if (actor < rw_baba_workspace_of(board)->first_new && touch_each_other(board, actor, other))
            rw_baba_doom(board, actor);
    }
}

static void melt(rw_board *board, rw_actor actor)
{
    if (first_touching(board, actor, RW_IS(HOT)))
        rw_baba_doom(board, actor);
}

static void be_defeated(rw_board *board, rw_actor player)
{
    EACH_TOUCHING (other, board, player, RW_IS(DEFEAT)) {
        if (other == player || !rw_baba_is_brittle(board, other))
            rw_baba_doom(board, player);
    }
}

/* Takes the oldest key that no other lock has taken. */
static void unlock(rw_board *board, rw_actor lock)
{
    rw_actor key = 0;
    EACH_TOUCHING (other, board, lock, RW_IS(OPEN))
        key = rw_baba_is_doomed(board, other) ? key : other;
    if (key && !rw_baba_is_doomed(board, lock)) {
        rw_baba_doom(board, lock);
        if (key != lock)
            rw_baba_doom(board, key);
    }
}

static void eat(rw_board *board, rw_actor actor)
{
    RW_EACH_HERE (other, board, rw_baba_cell_of(board, actor)) {
        if (touch_each_other(board, actor, other) &&
            rw_baba_relates(board, actor, RW_WORD_EAT, other))
            rw_baba_doom(board, other);
    }
}

static void collect_bonus(rw_board *board, rw_actor player)
{
    EACH_TOUCHING (other, board, player, RW_IS(BONUS))
        rw_baba_doom(board, other);
}

static void reach_end(rw_board *board, rw_actor player)
{
    if (first_touching(board, player, RW_IS(END)))
        rw_board_end(board, RW_PUZZLE_END);
}

static void reach_win(rw_board *board, rw_actor player)
{
    if (first_touching(board, player, RW_IS(WIN)))
        rw_board_end(board, RW_PUZZLE_WIN);
}

typedef void effect(rw_board *board, rw_actor holder);

static inline void apply(rw_board *board, rw_known_word property, effect *apply_to)
{
    if (!(rw_baba_state_of(board)->possible & RW_BIT(property)))
        return;
    const rw_actors *holders = rw_baba_list_holders(board, property);
    RW_EACH (const rw_actor, holder, *holders)
        apply_to(board, *holder);
    rw_baba_destroy_doomed(board);
}

static inline void apply_to_players(rw_board *board, rw_known_word met, effect *apply_to)
{
    if (!(rw_baba_state_of(board)->possible & RW_BIT(met)))
        return;
    apply(board, RW_WORD_YOU, apply_to);
    apply(board, RW_WORD_YOU2, apply_to);
}

/* Two copies may have been planned for one cell. */
static void multiply(rw_board *board)
{
    rw_baba_workspace *workspace = rw_baba_workspace_of(board);
    apply(board, RW_WORD_MORE, plan_copies);
    RW_EACH (const rw_birth, copy, workspace->births) {
        if (!rw_board_holds_kind(board, copy->cell, copy->kind))
            rw_baba_create(board, *copy);
    }
    workspace->births.count = 0;
}

static void make(rw_board *board)
{
    RW_EACH_RULE (number, board, RW_WORD_MAKE) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (!rw_baba_may_apply(board, rule))
            continue;
        RW_EACH_MEMBER (actor, board, rule->subject) {
            if (rw_baba_holds(board, rule, actor))
                rw_baba_plan_products(board, rule, actor);
        }
    }
    rw_baba_deliver(board);
}

void rw_baba_touch(rw_board *board)
{
    rw_properties possible = rw_baba_state_of(board)->possible;
    if (rw_baba_state_of(board)->is_all_done)
        rw_board_end(board, RW_PUZZLE_DONE);
    apply(board, RW_WORD_DONE, leave);
    if (possible & RW_IS(MORE))
        multiply(board);
    apply(board, RW_WORD_SINK, sink);
    apply(board, RW_WORD_BOOM, explode);
    apply(board, RW_WORD_WEAK, shatter);
    if (possible & RW_IS(HOT))
        apply(board, RW_WORD_MELT, melt);
    apply_to_players(board, RW_WORD_DEFEAT, be_defeated);
    if (possible & RW_IS(OPEN))
        apply(board, RW_WORD_SHUT, unlock);
    apply(board, RW_WORD_EAT, eat);
    if (possible & RW_IS(MAKE))
        make(board);
    apply_to_players(board, RW_WORD_BONUS, collect_bonus);
    apply_to_players(board, RW_WORD_END, reach_end);
    apply_to_players(board, RW_WORD_WIN, reach_win);

    /* What is new was spared by WEAK, or came after the effect that would have met it. */
    bool has_new = board->state->object_end > rw_baba_workspace_of(board)->first_new;
    rw_baba_state_of(board)->needs_contacts = has_new;
}
