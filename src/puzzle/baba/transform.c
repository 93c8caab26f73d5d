/* Transformations, which are all decided on one board and then carried out. */
#include "puzzle/baba/objects.h"
#include "puzzle/baba/phases.h"
#include "puzzle/baba/queries.h"

/* Whether X IS X holds for the actor. */
static bool is_protected(const rw_board *board, rw_actor actor)
{
    rw_family family = rw_baba_family_of(board, actor);
    RW_EACH_RULE_OF (number, board, family) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (rule->effect == RW_WORD_IS && !rule->target.is_negated &&
            rw_baba_word_of(board, rule->target.kind) != RW_WORD_ALL &&
            rw_baba_names_family(board, rule->target.kind, family) &&
            rw_baba_holds(board, rule, actor))
            return true;
    }
    return false;
}

static bool is_not_itself(const rw_board *board, rw_actor actor)
{
    return !rw_baba_may_produce(board, actor, RW_WORD_IS, rw_baba_family_of(board, actor));
}

static bool is_new(const rw_board *board, rw_actor actor)
{
    return actor >= rw_baba_workspace_of(board)->first_new;
}

static void take_away(rw_board *board, rw_actor actor)
{
    rw_actors *gone = &rw_baba_workspace_of(board)->others;
    if (actor > 0 && !(board->objects[actor].marks & RW_MARK_CHOSEN) &&
        RW_PUSH(&board->arena, gone, actor))
        board->objects[actor].marks |= RW_MARK_CHOSEN;
}

static void become(rw_board *board, rw_actor actor, rw_kind_id kind)
{
    if (actor == RW_ROOM && kind) {
        rw_baba_state_of(board)->level_became[kind / 8] |= (uint8_t)(1U << kind % 8);
    } else if (actor != RW_ROOM) {
        rw_baba_plan(board, actor, kind, true);
        take_away(board, actor);
    }
}

/* The actor stays, and is joined by one of each kind that its cell lacks. */
static void become_all(rw_board *board, rw_actor actor)
{
    const rw_baba_tables *tables = rw_baba_tables_of(board);
    rw_board_cell cell = rw_baba_cell_of(board, actor);
    for (uint32_t family = RW_FIRST_THING_FAMILY; family < tables->family_count; family++) {
        rw_kind_id kind = tables->thing_of[family];
        if (!rw_baba_is_in_all(board, (rw_family)family) ||
            !rw_baba_may_produce(board, actor, RW_WORD_IS, (rw_family)family))
            continue;
        if (actor == RW_ROOM)
            become(board, actor, kind);
        else if (!rw_board_holds_kind(board, cell, kind) && !rw_baba_is_planned(board, cell, kind))
            rw_baba_plan(board, actor, kind, false);
    }
}

static void apply_rule(rw_board *board, const rw_rule *rule, rw_actor actor)
{
    if (is_new(board, actor) || !rw_baba_applies(board, rule, actor) ||
        is_protected(board, actor) || is_not_itself(board, actor))
        return;
    rw_family target = rw_baba_tables_of(board)->family_named[rule->target.kind];
    if (rule->effect == RW_WORD_WRITE) {
        become(board, actor, rule->target.kind);
    } else if (rule->effect == RW_WORD_REVERT) {
        if (actor > 0 && board->objects[actor].origin != board->objects[actor].kind)
            become(board, actor, board->objects[actor].origin);
    } else if (rw_baba_word_of(board, rule->target.kind) == RW_WORD_ALL) {
        become_all(board, actor);
    } else if (rw_baba_may_produce(board, actor, RW_WORD_IS, target)) {
        become(board, actor, rw_baba_product(board, actor, target));
    }
}

static bool may_transform(const rw_board *board, const rw_rule *rule)
{
    return !rule->target.is_negated && (RW_BIT(rule->effect) & RW_TRANSFORMING) &&
           rw_baba_may_apply(board, rule);
}

static void take_away_those_not_themselves(rw_board *board)
{
    const rw_baba_state *state = rw_baba_state_of(board);
    for (uint32_t family = 0; family < rw_baba_tables_of(board)->family_count; family++) {
        if (!(state->families[family].denied & state->families[family].possible & RW_IS(IS)))
            continue;
        RW_EACH_MEMBER (actor, board, (rw_family)family) {
            if (!is_new(board, actor) && is_not_itself(board, actor))
                take_away(board, actor);
        }
    }
}

static void apply_rules(rw_board *board, bool targets_all)
{
    for (uint32_t number = 1; number <= rw_baba_state_of(board)->rule_count; number++) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (!may_transform(board, rule) ||
            (rw_baba_word_of(board, rule->target.kind) == RW_WORD_ALL) != targets_all)
            continue;
        RW_EACH_MEMBER (actor, board, rule->subject)
            apply_rule(board, rule, actor);
    }
}

/* ALL comes last, so that what a cell lacks does not depend on the order of the rules. */
void rw_baba_transform(rw_board *board)
{
    rw_actors *gone = &rw_baba_workspace_of(board)->others;
    gone->count = 0;
    apply_rules(board, false);
    apply_rules(board, true);
    take_away_those_not_themselves(board);

    /* The newest lie on top of their stacks, where they are found at once. */
    while (gone->count > 0)
        rw_baba_remove(board, (rw_object_id)gone->items[--gone->count]);
    rw_baba_deliver(board);
}

bool rw_baba_transform_room(rw_board *board)
{
    if (is_not_itself(board, RW_ROOM))
        rw_board_end(board, RW_PUZZLE_DESTROYED);
    RW_EACH_RULE_OF (number, board, RW_FAMILY_LEVEL) {
        if (may_transform(board, rw_baba_rule(board, number)))
            apply_rule(board, rw_baba_rule(board, number), RW_ROOM);
    }
    const rw_baba_state *state = rw_baba_state_of(board);
    for (size_t i = 0; i < sizeof state->level_became; i++) {
        if (state->level_became[i])
            return true;
    }
    return false;
}
