/* The rules of the console game Push2Win, with stacked objects and without its bugs. */
#include "puzzle/three_words/common.h"

#include "base/order.h"

#define KNOWN_PROPERTIES \
    (RW_IS(YOU) | RW_IS(WIN) | RW_IS(KILL) | RW_IS(PUSH) | RW_IS(STOP) | RW_IS(SINK) | RW_IS(AI))
#define SOLID (RW_IS(STOP) | RW_IS(PUSH))

typedef struct classic_workspace {
    rw_short_tables tables;
    rw_kind_id empty, fire, girl, boy;
    bool words_changed;
    rw_board_cell *cells;
    bool *is_listed; /* By cell. */
} classic_workspace;

static classic_workspace *workspace_of(const rw_board *board)
{
    return board->workspace;
}

static rw_kind_id word_at(const rw_board *board, rw_board_cell cell)
{
    RW_EACH_HERE (id, board, cell) {
        if (rw_short_is_word(board, id))
            return board->objects[id].kind;
    }
    return 0;
}

/* The sentence that starts at `cell`. Without one, the target is 0. */
static rw_short_rule sentence_at(const rw_board *board, rw_board_cell cell, unsigned facing)
{
    const classic_workspace *workspace = workspace_of(board);
    rw_short_rule rule = {rw_short_thing_of(board, word_at(board, cell)), 0};
    if (!rule.subject)
        return rule;
    rw_board_cell verb_cell = rw_level_next(board->level, cell, facing);
    rw_kind_id verb = word_at(board, verb_cell);
    if (!verb || verb != workspace->tables.is_word)
        return rule;
    rw_kind_id target = word_at(board, rw_level_next(board->level, verb_cell, facing));
    bool is_person = rule.subject == workspace->girl || rule.subject == workspace->boy;
    if (!is_person || workspace->tables.meanings[target] != RW_IS(PUSH))
        rule.target = target;
    return rule;
}

static void add_rule(rw_board *board, rw_short_rule rule)
{
    rw_short_rules *rules = rw_short_rules_of(board);
    if (rules->count < rw_short_tables_of(board)->rule_limit)
        rules->items[rules->count++] = rule;
}

static void read_property(rw_board *board, rw_board_cell cell, unsigned facing)
{
    rw_short_rule rule = sentence_at(board, cell, facing);
    if (rw_short_tables_of(board)->meanings[rule.target])
        add_rule(board, rule);
}

static void read_transformations(rw_board *board, const rw_board_cell *cells, uint32_t count,
                                 unsigned facing)
{
    for (uint32_t i = 0; i < count; i++) {
        rw_short_rule rule = sentence_at(board, cells[i], facing);
        if (rw_short_thing_of(board, rule.target))
            add_rule(board, rule);
    }
}

static int compare_cells(const void *first, const void *second)
{
    return *(const rw_board_cell *)first - *(const rw_board_cell *)second;
}

/* Lists, in row order and once each, the cells with an object that passes `is_wanted`. */
static uint32_t list_cells(const rw_board *board, bool (*is_wanted)(const rw_board *, rw_kind_id))
{
    classic_workspace *workspace = workspace_of(board);
    uint32_t count = 0;
    for (uint32_t kind = 1; kind < board->level->kinds.count; kind++) {
        if (!is_wanted(board, (rw_kind_id)kind))
            continue;
        RW_EACH_ALIKE (id, board, kind) {
            rw_board_cell cell = board->objects[id].cell;
            if (cell && !workspace->is_listed[cell])
                workspace->cells[count++] = cell;
            workspace->is_listed[cell] = true;
        }
    }
    for (uint32_t i = 0; i < count; i++)
        workspace->is_listed[workspace->cells[i]] = false;
    rw_sort_array(workspace->cells, count, sizeof(rw_board_cell), compare_cells);
    return count;
}

static bool is_noun(const rw_board *board, rw_kind_id kind)
{
    return board->level->kinds.items[kind].piece.role == RW_ROLE_NOUN;
}

static bool is_player(const rw_board *board, rw_kind_id kind)
{
    return board->kinds[kind].properties & RW_IS(YOU);
}

static void read_rules(rw_board *board)
{
    const rw_board_cell *cells = workspace_of(board)->cells;
    uint32_t count = list_cells(board, is_noun);
    rw_short_rules_of(board)->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        read_property(board, cells[i], RW_MOVE_RIGHT);
        read_property(board, cells[i], RW_MOVE_DOWN);
    }
    read_transformations(board, cells, count, RW_MOVE_RIGHT);
    read_transformations(board, cells, count, RW_MOVE_DOWN);
    rw_short_assign_properties(board);
    board->state->rules_changed = true;
}

/* What something that enters the cell meets. A solid object covers all else, and players neither
 * win on nor kill one another. */
static rw_properties met_in(const rw_board *board, rw_board_cell cell)
{
    if (board->level->is_border[cell])
        return RW_IS(STOP);
    if (!board->stacks[cell])
        return board->kinds[workspace_of(board)->empty].properties;
    rw_properties solid = 0;
    rw_properties flat = 0;
    RW_EACH_HERE (id, board, cell) {
        rw_properties held = rw_short_properties(board, id);
        if (held & RW_IS(YOU))
            held &= ~(RW_IS(WIN) | RW_IS(KILL));
        if (held & SOLID)
            solid |= held;
        else
            flat |= held;
    }
    return solid ? solid : flat;
}

/* Removes the objects of a cell that have `property` and are not of the `spared` kind. */
static void remove_holders(rw_board *board, rw_board_cell cell, rw_properties property,
                           rw_kind_id spared)
{
    RW_EACH_HERE (id, board, cell) {
        if (!(rw_short_properties(board, id) & property) || board->objects[id].kind == spared)
            continue;
        workspace_of(board)->words_changed |= rw_short_is_word(board, id);
        rw_board_remove(board, id);
    }
}

static void move_object(rw_board *board, rw_object_id id, unsigned facing)
{
    rw_board_cell cell = rw_level_next(board->level, board->objects[id].cell, facing);
    rw_object_id sink = 0;
    RW_EACH_HERE (other, board, cell)
        sink = rw_short_properties(board, other) & RW_IS(SINK) ? other : sink;
    rw_board_move(board, id, cell);
    board->objects[id].facing = (uint8_t)facing;
    if (rw_short_is_word(board, id)) {
        workspace_of(board)->words_changed = true;
    } else if (sink) {
        rw_board_remove(board, sink);
        rw_board_remove(board, id);
    }
}

static void move_holders(rw_board *board, rw_board_cell cell, rw_properties property,
                         unsigned facing)
{
    for (rw_object_id id = board->stacks[cell], next; id; id = next) {
        next = board->objects[id].next_here;
        if (rw_short_properties(board, id) & property)
            move_object(board, id, facing);
    }
}

/* Pushes the line that starts at `cell`, and says whether it gave way. */
static bool push(rw_board *board, rw_board_cell cell, unsigned facing)
{
    rw_board_cell ahead = rw_level_next(board->level, cell, facing);
    rw_properties met = met_in(board, ahead);
    if (met & RW_IS(WIN))
        return false;
    if (met & RW_IS(KILL)) {
        remove_holders(board, cell, RW_IS(PUSH), 0);
        remove_holders(board, ahead, RW_IS(KILL), workspace_of(board)->fire);
        return true;
    }
    if ((met & RW_IS(STOP)) || ((met & RW_IS(PUSH)) && !push(board, ahead, facing)))
        return false;
    move_holders(board, cell, RW_IS(PUSH), facing);
    return true;
}

static bool makes_room(rw_board *board, rw_board_cell cell, unsigned facing)
{
    rw_properties met = met_in(board, cell);
    return !(met & RW_IS(STOP)) && (!(met & RW_IS(PUSH)) || push(board, cell, facing));
}

/* Says whether anything happened. */
static bool move_players_in(rw_board *board, rw_board_cell cell, unsigned facing)
{
    rw_board_cell ahead = rw_level_next(board->level, cell, facing);
    rw_properties met = met_in(board, ahead);
    if (met & RW_IS(WIN)) {
        board->state->outcome = RW_PUZZLE_WIN;
    } else if (met & RW_IS(KILL)) {
        remove_holders(board, cell, RW_IS(YOU), 0);
        return true;
    } else if (!makes_room(board, ahead, facing)) {
        return false;
    }
    move_holders(board, cell, RW_IS(YOU), facing);
    return true;
}

/* The foremost goes first, so that a line moves as one. */
static bool move_players(rw_board *board, unsigned facing)
{
    const rw_board_cell *cells = workspace_of(board)->cells;
    uint32_t count = list_cells(board, is_player);
    bool is_forward = board->level->offsets[facing] > 0;
    bool has_moved = false;
    for (uint32_t i = 0; i < count; i++)
        has_moved |= move_players_in(board, cells[is_forward ? count - 1 - i : i], facing);
    return has_moved;
}

static bool try_wander(rw_board *board, rw_object_id id)
{
    unsigned heading = rw_short_rules_of(board)->heading;
    if (!makes_room(board, rw_level_next(board->level, board->objects[id].cell, heading), heading))
        return false;
    move_object(board, id, heading);
    return true;
}

static void move_wanderers(rw_board *board)
{
    rw_short_rules *rules = rw_short_rules_of(board);
    for (rw_object_id id = 1; id < board->state->object_end; id++) {
        bool wanders = board->objects[id].cell && (rw_short_properties(board, id) & RW_IS(AI));
        if (wanders && !try_wander(board, id)) {
            rules->heading = (uint8_t)rw_facing_reversed(rules->heading);
            try_wander(board, id);
        }
    }
}

static void fill_empty_cells(rw_board *board, rw_kind_id kind)
{
    for (uint32_t cell = 0; cell < board->level->cell_count; cell++) {
        if (!board->level->is_border[cell] && !board->stacks[cell])
            rw_board_add(board, kind, (rw_board_cell)cell, RW_MOVE_RIGHT);
    }
}

static void transform(rw_board *board, rw_kind_id from, rw_kind_id to)
{
    rw_kind_id empty = workspace_of(board)->empty;
    if (from == empty)
        fill_empty_cells(board, to);
    if (board->kinds[from].count == 0)
        return;
    RW_EACH_ALIKE (id, board, from) {
        if (board->objects[id].cell && (to == empty || rw_short_add_successor(board, id, to)))
            rw_board_remove(board, id);
    }
    rw_board_sweep(board);
}

static void step(rw_board *board, rw_move move)
{
    classic_workspace *workspace = workspace_of(board);
    workspace->words_changed = false;
    board->state->rules_changed = false;
    if (move == RW_MOVE_WAIT || !move_players(board, move))
        return;
    bool goes_on = board->state->outcome == RW_PUZZLE_OPEN;
    if (goes_on && (rw_short_rules_of(board)->given & RW_IS(AI)))
        move_wanderers(board);
    if (workspace->words_changed)
        read_rules(board);
    for (uint32_t i = 0; goes_on && i < rw_short_rules_of(board)->count; i++) {
        rw_short_rule rule = rw_short_rules_of(board)->items[i];
        rw_kind_id result = rw_short_thing_of(board, rule.target);
        if (result && result != rule.subject)
            transform(board, rule.subject, result);
    }
}

/* Nothing else moves unless a player has. */
static bool is_stuck(const rw_board *board)
{
    const rw_short_rules *rules = rw_short_rules_of(board);
    for (uint32_t i = 0; i < rules->count; i++) {
        rw_kind_id subject = rules->items[i].subject;
        if (is_player(board, subject) && board->kinds[subject].count > 0)
            return false;
    }
    return true;
}

static void start(rw_board *board)
{
    /* Of STOP and PUSH, the later sentence holds. */
    if (!rw_short_start(board, sizeof(classic_workspace), KNOWN_PROPERTIES, SOLID))
        return;
    const rw_level *level = board->level;
    classic_workspace *workspace = workspace_of(board);
    workspace->empty = rw_level_find_kind(level, "empty");
    workspace->fire = rw_level_find_kind(level, "fire");
    workspace->girl = rw_level_find_kind(level, "girl");
    workspace->boy = rw_level_find_kind(level, "boy");
    workspace->cells = RW_NEW_ARRAY(&board->arena, rw_board_cell, level->cell_count);
    workspace->is_listed = RW_NEW_ARRAY(&board->arena, bool, level->cell_count);
    if (board->arena.failed)
        return;
    rw_short_rules_of(board)->heading = RW_MOVE_LEFT;
    read_rules(board);
}

const rw_rule_set rw_classic_rule_set = {
    .start = start,
    .step = step,
    .is_stuck = is_stuck,
    .read = rw_short_read,
    .encoded_limit = rw_short_encoded_limit,
    .encode = rw_short_encode,
    .decode = rw_short_decode,
};
