/* Conditions, which are tested on the board as it is whenever a property is asked for. */
#include "puzzle/baba/queries.h"

#include <stdlib.h>

enum {
    /* Rules that ask about one another, such as POWERED ones, fail once they have gone this far. */
    MOST_EFFORT = 100000,

    /* Up to so many objects are sooner asked where they are than nine cells are searched. */
    FEW_OBJECTS = 6,
};

/* Counts what an actor finds of a noun around itself. */
typedef struct search {
    const rw_board *board;
    rw_actor self;
    rw_signed_word noun;
    rw_kind_id only_kind; /* What an ordinary noun without NOT names; else 0. */
    uint32_t count;
} search;

static inline void search_cell(search *look, int32_t cell)
{
    const rw_board *board = look->board;
    if (look->only_kind) {
        RW_EACH_HERE (id, board, cell)
            look->count += id != look->self && board->objects[id].kind == look->only_kind;
        return;
    }
    if (rw_baba_is_empty(board, (rw_board_cell)cell))
        look->count += -cell != look->self && rw_baba_names(board, look->noun, -cell);
    RW_EACH_HERE (id, board, cell)
        look->count += id != look->self && rw_baba_names(board, look->noun, id);
}

static void search_everywhere(search *look, uint32_t enough)
{
    const rw_board *board = look->board;
    if (look->only_kind) {
        bool is_alike = look->self > 0 && board->objects[look->self].kind == look->only_kind;
        look->count += board->kinds[look->only_kind].count - is_alike;
        return;
    }
    for (uint32_t family = 0; family < rw_baba_tables_of(board)->family_count; family++) {
        if (!look->noun.is_negated &&
            !rw_baba_names_family(board, look->noun.kind, (rw_family)family))
            continue;
        RW_EACH_MEMBER (actor, board, (rw_family)family) {
            look->count += actor != look->self && rw_baba_names(board, look->noun, actor);
            if (look->count >= enough)
                return;
        }
    }
}

static void search_line(search *look, rw_board_cell cell, unsigned facing, bool stops_at_solid)
{
    const rw_level *level = look->board->level;
    for (cell = rw_level_next(level, cell, facing); !level->is_border[cell];
         cell = rw_level_next(level, cell, facing)) {
        search_cell(look, cell);
        if (stops_at_solid && rw_baba_is_solid(look->board, cell))
            return;
    }
}

static void search_near(search *look, int32_t cell)
{
    const rw_board *board = look->board;
    int32_t width = (int32_t)board->level->width;
    if (!look->only_kind || board->kinds[look->only_kind].count > FEW_OBJECTS) {
        for (int32_t down = -1; down <= 1; down++) {
            for (int32_t across = -1; across <= 1; across++)
                search_cell(look, cell + down * width + across);
        }
        return;
    }
    RW_EACH_ALIKE (id, board, look->only_kind) {
        int32_t distance = abs(board->objects[id].cell - cell);
        if (distance <= 1 || abs(distance - width) <= 1)
            look->count += id != look->self && board->objects[id].cell;
    }
}

/* RW_NO_FACING for an empty cell that has been given none. */
static unsigned facing_of(const rw_board *board, rw_actor actor)
{
    if (actor == RW_ROOM)
        return rw_baba_state_of(board)->room_facing;
    return actor > 0 ? board->objects[actor].facing : rw_baba_given_facing(board, actor);
}

static void search_around(search *look, rw_known_word condition)
{
    const rw_level *level = look->board->level;
    rw_board_cell cell = rw_baba_cell_of(look->board, look->self);
    bool looks_ahead = condition == RW_WORD_FACING || condition == RW_WORD_SEEING;
    unsigned facing = looks_ahead ? facing_of(look->board, look->self) : RW_MOVE_RIGHT;
    if (facing == RW_NO_FACING)
        return;
    switch (condition) {
    case RW_WORD_ON:
        search_cell(look, cell);
        break;
    case RW_WORD_NEAR:
        search_near(look, cell);
        break;
    case RW_WORD_NEXT_TO:
        for (unsigned way = 0; way < RW_FACING_COUNT; way++)
            search_cell(look, rw_level_next(level, cell, way));
        break;
    case RW_WORD_FACING:
        search_cell(look, rw_level_next(level, cell, facing));
        break;
    case RW_WORD_SEEING:
        search_line(look, cell, facing, true);
        break;
    default:
        search_line(look, cell, condition == RW_WORD_ABOVE ? RW_MOVE_DOWN : RW_MOVE_UP, false);
    }
}

/* The room has all that is in it for a neighbour, and everything lies on the room. */
static inline bool finds(search *look, const rw_condition *condition)
{
    rw_known_word word = condition->word;
    bool is_close = word == RW_WORD_ON || word == RW_WORD_NEAR;
    look->count = !look->only_kind && !look->noun.is_negated && look->self != RW_ROOM &&
                  rw_baba_word_of(look->board, look->noun.kind) == RW_WORD_LEVEL &&
                  (is_close || word == RW_WORD_WITHOUT);
    if (word == RW_WORD_WITHOUT || (look->self == RW_ROOM && is_close))
        search_everywhere(look, condition->wanted);
    else if (look->self != RW_ROOM)
        search_around(look, word);
    return (look->count >= condition->wanted) != (word == RW_WORD_WITHOUT);
}

/* ALL stands for one of each kind. */
static bool finds_all(const rw_board *board, const rw_condition *condition, rw_actor actor)
{
    const rw_baba_tables *tables = rw_baba_tables_of(board);
    for (uint32_t family = RW_FIRST_THING_FAMILY; family < tables->family_count; family++) {
        search look = {board, actor, .only_kind = tables->thing_of[family]};
        if (rw_baba_is_in_all(board, (rw_family)family) && !finds(&look, condition))
            return false;
    }
    return true;
}

/* The same all through a turn for one object and one condition, and drawing no number. */
static uint32_t roll(const rw_board *board, const rw_condition *condition, rw_actor actor,
                     uint32_t sides)
{
    uint64_t who = actor > 0 ? board->objects[actor].serial : (uint32_t)actor;
    uint64_t which = (uint64_t)(condition - rw_baba_conditions(board));
    rw_random random = rw_random_derive(board->state->random, which << 32 | who);
    return rw_random_below(&random, sides);
}

static bool is_lonely(const rw_board *board, rw_actor actor)
{
    if (actor <= 0)
        return actor != RW_ROOM;
    const rw_object *object = &board->objects[actor];
    return board->stacks[object->cell] == actor && !object->next_here;
}

/* The cosmetic words share one effect, so only their kinds tell them apart. */
static bool feels(const rw_board *board, rw_actor actor, rw_kind_id word)
{
    rw_known_word property = rw_baba_property_named(rw_baba_word_of(board, word));
    return rw_baba_count_rules(board, actor, property, property == RW_WORD_COSMETIC ? word : 0) > 0;
}

/* For a condition that is not about a plain thing. */
RW_OUT_OF_LINE static bool is_met_otherwise(const rw_board *board, const rw_condition *condition,
                                            rw_actor actor)
{
    rw_signed_word argument = condition->argument;
    rw_known_word word = rw_baba_word_of(board, argument.kind);
    switch (condition->word) {
    case RW_WORD_LONELY:
        return is_lonely(board, actor);
    case RW_WORD_IDLE:
        return rw_baba_state_of(board)->is_idle;
    case RW_WORD_POWERED:
        return rw_baba_has_holder(board, RW_WORD_POWER) ||
               rw_baba_has(board, RW_ROOM, RW_WORD_POWER);
    case RW_WORD_OFTEN:
        return roll(board, condition, actor, 4) != 0;
    case RW_WORD_SELDOM:
        return roll(board, condition, actor, 6) == 0;
    case RW_WORD_JOIN:
        return rw_baba_count_rules(board, actor, RW_WORD_JOIN, argument.kind) > 0;
    case RW_WORD_FEELING:
        return feels(board, actor, argument.kind) != argument.is_negated;
    case RW_WORD_MISSING:
        return false;
    default:
        if (word < RW_WORD_NOUN)
            return (facing_of(board, actor) == word - RW_WORD_RIGHT) != argument.is_negated;
        if (word == RW_WORD_ALL && !argument.is_negated)
            return finds_all(board, condition, actor);
        return finds(&(search){board, actor, argument}, condition);
    }
}

/* Without the NOT before the condition's name. */
static bool is_met(const rw_board *board, const rw_condition *condition, rw_actor actor)
{
    if (condition->thing && condition->word != RW_WORD_MISSING)
        return finds(&(search){board, actor, .only_kind = condition->thing}, condition);
    return is_met_otherwise(board, condition, actor);
}

static bool are_all_met(const rw_board *board, const rw_rule *rule, rw_actor actor)
{
    const rw_condition *next = rw_baba_conditions(board) + rule->first_condition;
    const rw_condition *end = next + rule->condition_count;
    while (next < end) {
        bool is_negated = next->name.is_negated;
        bool has_all_arguments = true;
        do {
            has_all_arguments = has_all_arguments && is_met(board, next, actor);
        } while (++next < end && next->continues);
        if (has_all_arguments == is_negated)
            return false;
    }
    return true;
}

bool rw_baba_may_hold(const rw_board *board, const rw_rule *rule)
{
    const rw_condition *conditions = rw_baba_conditions(board) + rule->first_condition;
    for (uint32_t i = 0; i < rule->condition_count; i++) {
        const rw_condition *condition = &conditions[i];
        if (!condition->thing || condition->name.is_negated)
            continue;
        uint32_t count = board->kinds[condition->thing].count;
        if (condition->word == RW_WORD_WITHOUT ? count > condition->wanted : count == 0)
            return false;
    }
    return true;
}

/* A rule cannot be what makes its own condition true. */
static bool may_ask(rw_baba_workspace *workspace, const rw_rule *rule)
{
    workspace->effort = workspace->question_count == 0 ? 0 : workspace->effort + 1;
    for (uint32_t i = 0; i < workspace->question_count; i++) {
        if (workspace->questions[i] == rule)
            return false;
    }
    return workspace->question_count < RW_DEEPEST_QUESTION && workspace->effort < MOST_EFFORT;
}

bool rw_baba_holds(const rw_board *board, const rw_rule *rule, rw_actor actor)
{
    rw_properties possible = rw_baba_state_of(board)->families[rule->subject].possible;
    bool may_break =
        (possible & RW_IS(BROKEN)) && rule->effect != RW_WORD_BROKEN && !rule->target.is_negated;
    if (rule->condition_count == 0 && !may_break)
        return true;
    rw_baba_workspace *workspace = rw_baba_workspace_of(board);
    if (!may_ask(workspace, rule))
        return false;
    workspace->questions[workspace->question_count++] = rule;
    bool holds = are_all_met(board, rule, actor) &&
                 !(may_break && rw_baba_has(board, actor, RW_WORD_BROKEN));
    workspace->question_count--;
    return holds;
}
