#include "tools/solve/tactics.h"

#include "base/hash.h"

enum {
    CARRIES_PER_KIND = 3,
    LONGEST_REPEAT = 32,
};

#define ROLE(name) (1U << RW_ROLE_##name)

/* By role: the roles that can come next in a sentence. */
static const unsigned followers[] = {
    [RW_ROLE_THING] = 0,
    [RW_ROLE_NOUN] = ROLE(VERB) | ROLE(INFIX) | ROLE(AND) | ROLE(LETTER),
    [RW_ROLE_VERB] = ROLE(NOUN) | ROLE(PROPERTY) | ROLE(NOT) | ROLE(LETTER),
    [RW_ROLE_PROPERTY] = ROLE(AND),
    [RW_ROLE_PREFIX] = ROLE(NOUN) | ROLE(NOT) | ROLE(AND),
    [RW_ROLE_INFIX] = ROLE(NOUN) | ROLE(NOT) | ROLE(PROPERTY),
    [RW_ROLE_NOT] = ROLE(NOUN) | ROLE(PROPERTY) | ROLE(PREFIX) | ROLE(INFIX) | ROLE(NOT),
    [RW_ROLE_AND] = ~(ROLE(THING) | ROLE(AND)),
    [RW_ROLE_LETTER] = ROLE(LETTER) | ROLE(VERB) | ROLE(NOUN) | ROLE(PROPERTY),
};

/* An item on its way, which has left `origin` free. */
typedef struct cargo {
    const rw_board *board;
    rw_object_id id;
    rw_board_cell origin;
    uint8_t route;
} cargo;

void rw_planner_init(rw_planner *planner, const rw_level *level, rw_arena *arena)
{
    *planner = (rw_planner){.arena = arena};
    rw_terrain_init(&planner->terrain, level, arena);
    rw_flood_init(&planner->reach, level, arena);
    rw_flood_init(&planner->detour, level, arena);
    for (size_t i = 0; i < RW_MAX_CARRIES; i++)
        rw_flood_init(&planner->routes[i], level, arena);
    planner->pushes = RW_NEW_ARRAY(arena, uint8_t, level->cell_count + 1);
}

void rw_planner_survey(rw_planner *planner, const rw_board *board)
{
    rw_terrain *terrain = &planner->terrain;
    rw_terrain_survey(terrain, board);
    rw_flood_start(&planner->reach, terrain->players, terrain->player_count);
    rw_flood_spread(&planner->reach, terrain, RW_GROUND_OBSTACLE, 0);
}

static rw_board_cell behind(const rw_level *level, rw_board_cell cell, unsigned facing)
{
    return rw_level_next(level, cell, rw_facing_reversed(facing));
}

static rw_word_role role_of(const rw_board *board, rw_object_id id)
{
    bool is_word_thing = board->kinds[board->objects[id].kind].properties & RW_IS(WORD);
    return is_word_thing ? RW_ROLE_NOUN : rw_board_kind_of(board, id)->piece.role;
}

/* Covers what is in a cell, and the unbroken lines of items that run from there. */
static uint64_t surroundings_of(const rw_terrain *terrain, const rw_board *board,
                                rw_board_cell cell)
{
    uint64_t hash = terrain->ground[cell];
    if (terrain->ground[cell])
        hash = hash << 8 | board->objects[board->stacks[cell]].kind;
    for (unsigned facing = 0; facing < RW_FACING_COUNT && !terrain->level->is_border[cell];
         facing++) {
        rw_board_cell next = rw_level_next(terrain->level, cell, facing);
        for (; terrain->items[next]; next = rw_level_next(terrain->level, next, facing))
            hash = hash * 0x9E3779B1U + board->objects[terrain->items[next]].kind;
        hash = hash * 0x85EBCA77U + 1;
    }
    return hash;
}

static void add_tactic(rw_planner *planner, rw_solve_tactic tactic, uint64_t theme,
                       rw_board_cell place)
{
    tactic.theme = rw_hash_mix(theme);
    /* It hardly matters from which side an item comes to rest. */
    bool comes_to_rest = tactic.type == RW_TACTIC_CARRY && !(tactic.met & RW_GROUND_OBSTACLE);
    tactic.signature = rw_hash_mix(tactic.theme + place * 4ULL + (comes_to_rest ? 0 : tactic.move));
    (void)RW_PUSH(planner->arena, &planner->tactics, tactic);
}

static bool is_solid(const rw_terrain *terrain, int32_t cell)
{
    return (terrain->ground[cell] & (RW_GROUND_SOLID | RW_GROUND_LOCK)) == RW_GROUND_SOLID;
}

static bool is_corner(const rw_terrain *terrain, rw_board_cell cell)
{
    int32_t width = (int32_t)terrain->level->width;
    return !terrain->level->is_border[cell] &&
           (is_solid(terrain, cell - 1) || is_solid(terrain, cell + 1)) &&
           (is_solid(terrain, cell - width) || is_solid(terrain, cell + width));
}

/* Whether an item that is pushed on from `cell` will move, break or break something. */
static bool may_yield(const rw_terrain *terrain, rw_board_cell cell, unsigned facing)
{
    uint8_t line = terrain->ground[cell];
    do {
        cell = rw_level_next(terrain->level, cell, facing);
        line |= terrain->ground[cell];
    } while ((terrain->ground[cell] & (RW_GROUND_ITEM | RW_GROUND_SOLID)) == RW_GROUND_ITEM);
    return !(terrain->ground[cell] & RW_GROUND_SOLID) ||
           (line & (RW_GROUND_LOCK | RW_GROUND_LIVELY));
}

/* Whether the item would read on into a neighbour, or a neighbour into it. */
static bool fits_sentence(const rw_terrain *terrain, const cargo *item, rw_board_cell cell)
{
    rw_word_role role = role_of(item->board, item->id);
    if (role == RW_ROLE_THING || terrain->level->is_border[cell])
        return false;
    for (unsigned facing = 0; facing < RW_FACING_COUNT; facing++) {
        rw_object_id other = terrain->items[rw_level_next(terrain->level, cell, facing)];
        if (!other)
            continue;
        rw_word_role other_role = role_of(item->board, other);
        bool is_after = terrain->level->offsets[facing] > 0;
        if (is_after ? followers[role] & 1U << other_role : followers[other_role] & 1U << role)
            return true;
    }
    return false;
}

static void add_shove(rw_planner *planner, const cargo *item, rw_board_cell from, unsigned facing)
{
    const rw_terrain *terrain = &planner->terrain;
    rw_board_cell to = rw_level_next(terrain->level, from, facing);
    uint8_t met = terrain->ground[to];
    bool is_carry = from != item->origin;
    uint64_t theme = surroundings_of(terrain, item->board, to) << 8;
    theme += item->board->objects[item->id].kind;
    if (!is_carry)
        theme = rw_hash_mix(theme) + surroundings_of(terrain, item->board, from);
    rw_solve_tactic tactic = {
        .cell = from,
        .type = is_carry ? RW_TACTIC_CARRY : RW_TACTIC_PUSH,
        .move = (uint8_t)facing,
        .route = item->route,
        .met = met,
        .is_idle = is_carry && !fits_sentence(terrain, item, to) &&
                   !(met & (RW_GROUND_DEADLY | RW_GROUND_LIVELY | RW_GROUND_LOCK)),
        .is_cornering = is_corner(terrain, to) && !fits_sentence(terrain, item, to),
    };
    add_tactic(planner, tactic, theme, to);
}

/* Whether the player, having just pushed an item into `cell`, can probably push it this way. */
static bool can_turn(const rw_planner *planner, rw_board_cell cell, unsigned last, unsigned facing)
{
    const rw_terrain *terrain = &planner->terrain;
    rw_board_cell stand = behind(terrain->level, cell, facing);
    if (facing == last)
        return true;
    if (facing == rw_facing_reversed(last) || (terrain->ground[stand] & RW_GROUND_OBSTACLE))
        return false;
    return planner->reach.arrivals[stand] ||
           !(terrain->ground[behind(terrain->level, stand, last)] & RW_GROUND_OBSTACLE);
}

static void carry_on(rw_planner *planner, const cargo *item, rw_board_cell cell, unsigned facing)
{
    const rw_terrain *terrain = &planner->terrain;
    rw_flood *route = &planner->routes[item->route];
    rw_board_cell next = rw_level_next(terrain->level, cell, facing);
    uint8_t met = terrain->ground[next];
    bool is_telling;
    if (met & RW_GROUND_OBSTACLE) {
        is_telling =
            may_yield(terrain, cell, facing) || (terrain->ground[item->origin] & RW_GROUND_LOCK);
    } else if (route->arrivals[next]) {
        return;
    } else {
        rw_flood_add(route, next, facing);
        is_telling = (met & RW_GROUND_NOTABLE) || fits_sentence(terrain, item, next);
    }
    if (is_telling && cell != item->origin)
        add_shove(planner, item, cell, facing);
}

static void list_carries(rw_planner *planner, const cargo *item)
{
    rw_terrain *terrain = &planner->terrain;
    rw_flood *route = &planner->routes[item->route];
    terrain->ground[item->origin] &= (uint8_t)~RW_GROUND_ITEM;
    terrain->items[item->origin] = 0;

    rw_flood_start(route, &item->origin, 1);
    for (unsigned facing = 0; facing < RW_FACING_COUNT; facing++) {
        if (planner->reach.arrivals[behind(terrain->level, item->origin, facing)])
            carry_on(planner, item, item->origin, facing);
    }
    for (uint32_t i = 1; i < route->count; i++) {
        rw_board_cell cell = route->cells[i];
        unsigned last = route->arrivals[cell] & (RW_ARRIVED - 1);
        /* Straight on comes first, since each turn costs a walk. */
        for (unsigned turn = 0; turn < RW_FACING_COUNT; turn++) {
            if (can_turn(planner, cell, last, last ^ turn))
                carry_on(planner, item, cell, last ^ turn);
        }
    }
    terrain->ground[item->origin] |= RW_GROUND_ITEM;
    terrain->items[item->origin] = item->id;
}

static void add_visit(rw_planner *planner, const rw_board *board, rw_board_cell cell,
                      unsigned facing)
{
    const rw_terrain *terrain = &planner->terrain;
    rw_solve_tactic tactic = {
        .cell = cell,
        .type = RW_TACTIC_VISIT,
        .move = (uint8_t)facing,
        .met = terrain->ground[cell],
    };
    add_tactic(planner, tactic, ~surroundings_of(terrain, board, cell), cell);
}

static bool is_worth_visiting(const rw_planner *planner, rw_board_cell stand, unsigned facing)
{
    const rw_terrain *terrain = &planner->terrain;
    rw_board_cell cell = rw_level_next(terrain->level, stand, facing);
    uint8_t met = terrain->ground[cell];
    bool can_spare_one = terrain->player_count > 1 || (terrain->player_properties & RW_IS(HAS));
    if (met & RW_GROUND_LIVELY)
        return true;
    if (met & RW_GROUND_SOLID)
        return false;
    if (met & RW_GROUND_DEADLY)
        return can_spare_one;
    if (terrain->is_calm)
        return false;
    bool is_first_way_in = planner->reach.arrivals[cell] == (RW_ARRIVED | facing);
    return ((met & RW_GROUND_NOTABLE) && is_first_way_in) ||
           (terrain->ground[behind(terrain->level, stand, facing)] & RW_GROUND_TRAILER);
}

/* The nearest few of each kind are carried. A word in a rule must first be pushed out of it. */
static void list_all_carries(rw_planner *planner, const rw_board *board, const bool *is_lit)
{
    uint8_t carried[RW_LEVEL_MAX_KINDS + 1] = {0};
    uint8_t route_count = 0;
    uint32_t push_count = planner->tactics.count;
    for (uint32_t i = 0; i < push_count && route_count < RW_MAX_CARRIES; i++) {
        rw_board_cell cell = planner->tactics.items[i].cell;
        if (planner->tactics.items[i].type != RW_TACTIC_PUSH)
            continue;
        cargo item = {board, planner->terrain.items[cell], cell, route_count};
        uint8_t *count = &carried[board->objects[item.id].kind];
        bool is_done = is_lit[item.id] || *count == CARRIES_PER_KIND;
        for (uint8_t route = 0; route < route_count; route++)
            is_done |= planner->routes[route].cells[0] == cell;
        if (!is_done) {
            list_carries(planner, &item);
            ++*count;
            route_count++;
        }
    }
}

static void add_plain(rw_planner *planner, rw_tactic_type type, rw_move move)
{
    rw_solve_tactic tactic = {.type = (uint8_t)type, .move = (uint8_t)move};
    (void)RW_PUSH(planner->arena, &planner->tactics, tactic);
}

void rw_planner_list(rw_planner *planner, const rw_board *board, const rw_reading *reading)
{
    const rw_terrain *terrain = &planner->terrain;
    planner->tactics.count = 0;
    for (uint32_t i = 0; i < planner->reach.count; i++) {
        rw_board_cell stand = planner->reach.cells[i];
        for (unsigned facing = 0; facing < RW_FACING_COUNT; facing++) {
            rw_board_cell cell = rw_level_next(terrain->level, stand, facing);
            uint8_t met = terrain->ground[cell] & (RW_GROUND_ITEM | RW_GROUND_SOLID);
            if (met == RW_GROUND_ITEM && may_yield(terrain, cell, facing))
                add_shove(planner, &(cargo){board, terrain->items[cell], cell}, cell, facing);
            else if (is_worth_visiting(planner, stand, facing))
                add_visit(planner, board, cell, facing);
        }
    }
    list_all_carries(planner, board, reading->is_lit);

    bool takes_single_moves = !terrain->is_calm || planner->reach.count == 1;
    for (rw_move move = takes_single_moves ? 0 : RW_MOVE_WAIT; move < RW_MOVE_COUNT; move++)
        add_plain(planner, RW_TACTIC_MOVE, move);
    if (!terrain->is_calm)
        add_plain(planner, RW_TACTIC_REPEAT, RW_MOVE_WAIT);
}

void rw_planner_list_steps(rw_planner *planner)
{
    planner->tactics.count = 0;
    for (rw_move move = 0; move < RW_MOVE_WAIT; move++)
        add_plain(planner, RW_TACTIC_MOVE, move);
}

static bool append_walk(rw_planner *planner, const rw_flood *flood, rw_board_cell stand,
                        unsigned last)
{
    const rw_level *level = planner->terrain.level;
    rw_moves *moves = &planner->moves;
    if (!flood->arrivals[stand] ||
        !RW_RESERVE(planner->arena, moves, moves->count + level->cell_count))
        return false;
    moves->count += rw_flood_trace(flood, level, stand, moves->items + moves->count);
    moves->items[moves->count++] = (uint8_t)last;
    return true;
}

/* Walks round the item in `cell`, from behind its `last` push, and pushes it again. */
static bool append_turn(rw_planner *planner, rw_board_cell cell, unsigned last, unsigned facing)
{
    rw_terrain *terrain = &planner->terrain;
    rw_board_cell player = behind(terrain->level, cell, last);
    rw_board_cell stand = behind(terrain->level, cell, facing);
    terrain->ground[cell] |= RW_GROUND_ITEM;
    rw_flood_start(&planner->detour, &player, 1);
    rw_flood_spread(&planner->detour, terrain, RW_GROUND_OBSTACLE, stand);
    terrain->ground[cell] &= (uint8_t)~RW_GROUND_ITEM;
    return append_walk(planner, &planner->detour, stand, facing);
}

static bool spell_carry(rw_planner *planner, const rw_solve_tactic *tactic)
{
    const rw_level *level = planner->terrain.level;
    const rw_flood *route = &planner->routes[tactic->route];
    uint8_t *pushes = planner->pushes;
    uint32_t count = rw_flood_trace(route, level, tactic->cell, pushes);
    pushes[count++] = tactic->move;

    rw_board_cell origin = route->cells[0];
    rw_board_cell cell = origin;
    bool has_way = append_walk(planner, &planner->reach, behind(level, cell, pushes[0]), pushes[0]);
    planner->terrain.ground[origin] &= (uint8_t)~RW_GROUND_ITEM;
    for (uint32_t i = 1; i < count && has_way; i++) {
        cell = rw_level_next(level, cell, pushes[i - 1]);
        has_way = pushes[i] == pushes[i - 1] ? RW_PUSH(planner->arena, &planner->moves, pushes[i])
                                             : append_turn(planner, cell, pushes[i - 1], pushes[i]);
    }
    planner->terrain.ground[origin] |= RW_GROUND_ITEM;
    return has_way;
}

bool rw_planner_spell(rw_planner *planner, const rw_solve_tactic *tactic)
{
    planner->moves.count = 0;
    if (tactic->type == RW_TACTIC_CARRY)
        return spell_carry(planner, tactic);
    if (tactic->type == RW_TACTIC_PUSH || tactic->type == RW_TACTIC_VISIT) {
        rw_board_cell stand = behind(planner->terrain.level, tactic->cell, tactic->move);
        return append_walk(planner, &planner->reach, stand, tactic->move);
    }
    for (int i = tactic->type == RW_TACTIC_REPEAT ? LONGEST_REPEAT : 1; i > 0; i--)
        (void)RW_PUSH(planner->arena, &planner->moves, tactic->move);
    return !planner->arena->failed;
}
