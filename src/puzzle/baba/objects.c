#include "puzzle/baba/objects.h"

#include "puzzle/baba/queries.h"

bool rw_baba_may_react(const rw_board *board, rw_board_cell cell)
{
    const rw_properties met_by_players = RW_IS(WIN) | RW_IS(DEFEAT) | RW_IS(BONUS) | RW_IS(END);
    rw_properties present = 0;
    uint32_t count = 0;
    RW_EACH_HERE (id, board, cell) {
        present |= rw_baba_family_state(board, id)->possible;
        count++;
    }
    return ((present & RW_PLAYERS) && (present & met_by_players)) ||
           ((present & RW_IS(HOT)) && (present & RW_IS(MELT))) ||
           ((present & RW_IS(OPEN)) && (present & RW_IS(SHUT))) ||
           (count > 1 && (present & (RW_IS(SINK) | RW_IS(WEAK) | RW_IS(EAT))));
}

static inline bool reads_as_word(const rw_board *board, rw_object_id id)
{
    return rw_baba_family_of(board, id) == RW_FAMILY_TEXT ||
           (board->objects[id].marks & RW_MARK_READS_AS_WORD);
}

static inline bool holds_word(const rw_board *board, int32_t cell)
{
    RW_EACH_HERE (id, board, cell) {
        if (reads_as_word(board, id))
            return true;
    }
    return false;
}

static bool is_in_line_of_three(const rw_board *board, int32_t cell, int32_t stride)
{
    bool has_before = holds_word(board, cell - stride);
    if (holds_word(board, cell + stride))
        return has_before || holds_word(board, cell + 2 * stride);
    return has_before && holds_word(board, cell - 2 * stride);
}

/* A word that comes or goes can change a rule only where there are enough words for one. */
static inline void note_change(rw_board *board, rw_object_id id)
{
    rw_baba_state *state = rw_baba_state_of(board);
    rw_board_cell cell = board->objects[id].cell;
    board->kinds[board->objects[id].kind].marks |= RW_KIND_CHANGED;
    if (state->needs_parse || !reads_as_word(board, id))
        return;
    state->needs_parse = is_in_line_of_three(board, cell, 1) ||
                         is_in_line_of_three(board, cell, (int32_t)board->level->width);
}

void rw_baba_move(rw_board *board, rw_object_id id, rw_board_cell cell)
{
    note_change(board, id);
    rw_board_move(board, id, cell);
    note_change(board, id);

    bool is_alone = board->stacks[cell] == id && !board->objects[id].next_here;
    if (is_alone)
        return;
    if (rw_board_stack_height(board, cell) > RW_LEVEL_MAX_STACK)
        rw_board_end(board, RW_PUZZLE_TOO_COMPLEX);
    rw_baba_state *state = rw_baba_state_of(board);
    state->needs_contacts = state->needs_contacts || rw_baba_may_react(board, cell);
}

void rw_baba_remove(rw_board *board, rw_object_id id)
{
    note_change(board, id);
    rw_board_remove(board, id);
}

uint32_t rw_baba_draw(rw_board *board, uint32_t count)
{
    if (count <= 1)
        return 0;
    board->state->used_chance = true;
    return rw_random_below(&board->state->random, count);
}

unsigned rw_baba_facing(rw_board *board, rw_actor actor)
{
    if (actor > 0)
        return board->objects[actor].facing;
    unsigned given = rw_baba_given_facing(board, actor);
    if (given != RW_NO_FACING)
        return given;

    /* Where nothing can read a facing, drawing one would only cast doubt on the result. */
    bool matters = rw_baba_tables_of(board)->facing_matters[RW_FAMILY_EMPTY];
    return matters ? rw_baba_draw(board, RW_FACING_COUNT) : RW_MOVE_RIGHT;
}

static rw_kind_id noun_for(const rw_board *board, rw_known_word word)
{
    const rw_level *level = board->level;
    for (uint32_t kind = 1; kind < level->kinds.count; kind++) {
        if (level->kinds.items[kind].word == word && rw_kind_is_word(&level->kinds.items[kind]))
            return (rw_kind_id)kind;
    }
    return 0;
}

rw_kind_id rw_baba_product(const rw_board *board, rw_actor actor, rw_family family)
{
    const rw_baba_tables *tables = rw_baba_tables_of(board);
    if (family != RW_FAMILY_TEXT)
        return tables->thing_of[family];
    rw_family own = rw_baba_family_of(board, actor);
    if (own == RW_FAMILY_TEXT || own == RW_FAMILY_EMPTY)
        return noun_for(board, own == RW_FAMILY_TEXT ? RW_WORD_TEXT : RW_WORD_EMPTY);
    return board->level->kinds.items[tables->thing_of[own]].partner;
}

bool rw_baba_may_produce(const rw_board *board, rw_actor actor, rw_known_word verb,
                         rw_family family)
{
    if (!(rw_baba_family_state(board, actor)->denied & RW_BIT(verb)))
        return true;
    RW_EACH_RULE_OF (number, board, rw_baba_family_of(board, actor)) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (rule->effect == verb && rule->target.is_negated &&
            rw_baba_names_family(board, rule->target.kind, family) &&
            rw_baba_holds(board, rule, actor))
            return false;
    }
    return true;
}

/* As one more than its place among the births; 0 for none. */
static uint16_t latest_birth_in(const rw_baba_workspace *workspace, rw_board_cell cell)
{
    uint16_t latest = workspace->latest_births[cell];
    bool is_current = latest > 0 && latest <= workspace->births.count &&
                      workspace->births.items[latest - 1].cell == cell;
    return is_current ? latest : 0;
}

bool rw_baba_is_planned(const rw_board *board, rw_board_cell cell, rw_kind_id kind)
{
    const rw_baba_workspace *workspace = rw_baba_workspace_of(board);
    uint16_t number = latest_birth_in(workspace, cell);
    while (number && workspace->births.items[number - 1].kind != kind)
        number = workspace->births.items[number - 1].earlier_here;
    return number != 0;
}

void rw_baba_plan(rw_board *board, rw_actor actor, rw_kind_id kind, bool is_same_being)
{
    if (!kind)
        return;
    rw_kind_id origin = is_same_being && actor > 0 ? board->objects[actor].origin : kind;
    rw_birth birth = {rw_baba_cell_of(board, actor), kind, origin};
    birth.facing = (uint8_t)rw_baba_facing(board, actor);
    rw_baba_workspace *workspace = rw_baba_workspace_of(board);
    birth.earlier_here = latest_birth_in(workspace, birth.cell);
    if (workspace->births.count > RW_LEVEL_MAX_OBJECTS)
        rw_board_end(board, RW_PUZZLE_TOO_COMPLEX);
    else if (RW_PUSH(&board->arena, &workspace->births, birth))
        workspace->latest_births[birth.cell] = (uint16_t)workspace->births.count;
}

static bool has_older(const rw_board *board, rw_board_cell cell, rw_kind_id kind)
{
    RW_EACH_HERE (id, board, cell) {
        if (board->objects[id].kind == kind && id < rw_baba_workspace_of(board)->first_new)
            return true;
    }
    return false;
}

void rw_baba_plan_products(rw_board *board, const rw_rule *rule, rw_actor actor)
{
    for (uint32_t index = 0; index < rw_baba_tables_of(board)->family_count; index++) {
        rw_family family = (rw_family)index;
        if (!rw_baba_names_family(board, rule->target.kind, family) ||
            !rw_baba_may_produce(board, actor, rule->effect, family))
            continue;
        rw_kind_id kind = rw_baba_product(board, actor, family);
        if (rule->effect != RW_WORD_MAKE || !has_older(board, rw_baba_cell_of(board, actor), kind))
            rw_baba_plan(board, actor, kind, false);
    }
}

void rw_baba_create(rw_board *board, rw_birth birth)
{
    /* The lowest serials stay those of the level's own objects. */
    if (board->state->last_serial == UINT16_MAX)
        board->state->last_serial = (uint16_t)board->level->placements.count;
    rw_object_id id = rw_board_add(board, birth.kind, birth.cell, birth.facing);
    if (!id)
        return;
    board->objects[id].origin = birth.origin;
    note_change(board, id);
    if (rw_baba_has(board, id, RW_WORD_FLOAT)) {
        board->objects[id].marks |= RW_MARK_FLOATS;
        board->kinds[birth.kind].marks |= RW_KIND_MAY_FLOAT;
    }
    unsigned given = rw_baba_given_facing(board, id);
    if (given != RW_NO_FACING && !rw_baba_has(board, id, RW_WORD_SLEEP))
        rw_baba_turn(board, id, given);
    rw_baba_state *state = rw_baba_state_of(board);
    state->needs_contacts = true;
    state->needs_parse |= state->reads_things;
}

void rw_baba_deliver(rw_board *board)
{
    rw_baba_workspace *workspace = rw_baba_workspace_of(board);
    RW_EACH (const rw_birth, birth, workspace->births)
        rw_baba_create(board, *birth);
    workspace->births.count = 0;
}

bool rw_baba_doom(rw_board *board, rw_actor actor)
{
    if (rw_baba_is_doomed(board, actor))
        return true;
    if (rw_baba_has(board, actor, RW_WORD_SAFE) ||
        !RW_PUSH(&board->arena, &rw_baba_workspace_of(board)->doomed, actor))
        return false;
    if (actor > 0)
        board->objects[actor].marks |= RW_MARK_CHOSEN;
    return true;
}

static void plan_remains(rw_board *board, rw_actor actor)
{
    if (!(rw_baba_family_state(board, actor)->possible & RW_IS(HAS)))
        return;
    RW_EACH_RULE_OF (number, board, rw_baba_family_of(board, actor)) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (rule->effect == RW_WORD_HAS && !rule->target.is_negated &&
            rw_baba_holds(board, rule, actor))
            rw_baba_plan_products(board, rule, actor);
    }
}

void rw_baba_destroy_doomed(rw_board *board)
{
    rw_actors *doomed = &rw_baba_workspace_of(board)->doomed;
    if (doomed->count == 0)
        return;
    RW_EACH (const rw_actor, actor, *doomed)
        plan_remains(board, *actor);
    RW_EACH (const rw_actor, actor, *doomed) {
        if (*actor > 0)
            rw_baba_remove(board, (rw_object_id)*actor);
    }
    doomed->count = 0;
    rw_baba_deliver(board);
}
