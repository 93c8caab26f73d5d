#include "tools/solve/terrain.h"

#include <string.h>

enum {
    /* A kind with more objects than this is scenery, until a rule says otherwise. */
    FEW_OBJECTS = 3,
};

void rw_terrain_init(rw_terrain *terrain, const rw_level *level, rw_arena *arena)
{
    *terrain = (rw_terrain){.level = level};
    terrain->bare_ground = RW_NEW_ARRAY(arena, uint8_t, level->cell_count);
    terrain->ground = RW_NEW_ARRAY(arena, uint8_t, level->cell_count);
    terrain->items = RW_NEW_ARRAY(arena, rw_object_id, level->cell_count);
    terrain->players = RW_NEW_ARRAY(arena, rw_board_cell, level->cell_count);
    for (uint32_t cell = 0; terrain->bare_ground && cell < level->cell_count; cell++)
        terrain->bare_ground[cell] = level->is_border[cell] ? RW_GROUND_SOLID : 0;
}

static bool has_both(rw_properties first, rw_known_word first_word, rw_properties second,
                     rw_known_word second_word)
{
    return (first & RW_BIT(first_word)) && (second & RW_BIT(second_word));
}

static uint8_t ground_of_touch(rw_properties held, rw_properties player)
{
    if (held & RW_IS(WIN))
        return RW_GROUND_LIVELY | RW_GROUND_GOAL;
    bool is_reactive = has_both(held, RW_WORD_SHUT, player, RW_WORD_OPEN) ||
                       has_both(held, RW_WORD_OPEN, player, RW_WORD_SHUT) ||
                       has_both(held, RW_WORD_MELT, player, RW_WORD_HOT) ||
                       (held & (RW_IS(TELE) | RW_IS(SHIFT) | RW_IS(BONUS) | RW_IS(WEAK))) ||
                       (player & RW_IS(EAT));
    bool is_deadly = (held & (RW_IS(DEFEAT) | RW_IS(KILL) | RW_IS(SINK))) ||
                     has_both(held, RW_WORD_HOT, player, RW_WORD_MELT) ||
                     (player & (RW_IS(WEAK) | RW_IS(SINK)));
    return (is_reactive ? RW_GROUND_LIVELY : 0) |
           (is_deadly && !(player & RW_IS(SAFE)) ? RW_GROUND_DEADLY : 0);
}

static uint8_t ground_of(rw_properties held, rw_properties player)
{
    if (held & RW_PLAYERS)
        return 0;
    uint8_t ground = held & ~(RW_IS(STOP) | RW_IS(COSMETIC)) ? RW_GROUND_NOTABLE : 0;
    if (!((held ^ player) & RW_IS(FLOAT)))
        ground |= ground_of_touch(held, player);
    if (held & RW_IS(PULL))
        ground |= RW_GROUND_TRAILER;
    if (held & RW_IS(PUSH))
        ground |= RW_GROUND_ITEM;
    else if (held & (RW_IS(STOP) | RW_IS(PULL)))
        ground |= RW_GROUND_SOLID;
    if (held & (RW_IS(SHUT) | RW_IS(OPEN) | RW_IS(WEAK)))
        ground |= RW_GROUND_LOCK;
    bool is_in_the_way = ground & (RW_GROUND_SOLID | RW_GROUND_ITEM);
    if ((held & RW_IS(SWAP)) || ((player & RW_IS(SWAP)) && is_in_the_way))
        ground |= RW_GROUND_LIVELY;
    return ground;
}

static void find_players(rw_terrain *terrain, const rw_board *board)
{
    bool is_conditional = board->state->has_conditions;
    terrain->player_count = 0;
    terrain->player_properties = 0;
    for (uint32_t kind = 1; kind < board->level->kinds.count; kind++) {
        if (!is_conditional && !(board->kinds[kind].properties & RW_PLAYERS))
            continue;
        RW_EACH_ALIKE (id, board, kind) {
            rw_board_cell cell = board->objects[id].cell;
            rw_properties held = cell ? rw_board_properties_of(board, id) : 0;
            if ((held & RW_PLAYERS) && terrain->player_count < board->level->cell_count) {
                terrain->players[terrain->player_count++] = cell;
                terrain->player_properties |= held;
            }
        }
    }
}

static void mark_empty_cells(rw_terrain *terrain, const rw_board *board, uint8_t ground)
{
    /* An empty cell that can be pushed or swapped is no item to carry. */
    if (ground & RW_GROUND_ITEM)
        ground = RW_GROUND_LIVELY;
    for (uint32_t cell = 0; cell < terrain->level->cell_count; cell++) {
        if (!board->stacks[cell] && !terrain->ground[cell])
            terrain->ground[cell] = ground & RW_GROUND_OBSTACLE;
    }
}

/* Fills `grounds` by kind, and returns the properties of all that is on the board. */
static rw_properties survey_kinds(rw_terrain *terrain, const rw_board *board, uint8_t *grounds)
{
    rw_properties present = 0;
    for (uint32_t id = 1; id < board->level->kinds.count; id++) {
        const rw_kind_state *kind = &board->kinds[id];
        const rw_thing_kind *constant = &board->level->kinds.items[id];
        bool is_empty = constant->word == RW_WORD_EMPTY && !rw_kind_is_word(constant);
        if (kind->count == 0 && !(is_empty && kind->properties))
            continue;
        present |= kind->properties;
        grounds[id] = ground_of(kind->properties, terrain->player_properties);
        if (is_empty)
            mark_empty_cells(terrain, board, grounds[id]);
        bool is_named = board->kinds[constant->partner].count > 0;
        if (kind->count <= FEW_OBJECTS && is_named && !(kind->properties & RW_PLAYERS))
            grounds[id] |= RW_GROUND_NOTABLE;
    }
    return present;
}

void rw_terrain_survey(rw_terrain *terrain, const rw_board *board)
{
    const rw_level *level = terrain->level;
    bool is_conditional = board->state->has_conditions;
    memcpy(terrain->ground, terrain->bare_ground, level->cell_count);
    memset(terrain->items, 0, level->cell_count * sizeof *terrain->items);
    find_players(terrain, board);

    uint8_t grounds[RW_LEVEL_MAX_KINDS + 1] = {0};
    rw_properties present = survey_kinds(terrain, board, grounds);
    rw_object_id end = board->state->object_end;
    for (rw_object_id id = 1; id < end; id++) {
        const rw_object *object = &board->objects[id];
        if (!object->cell)
            continue;
        uint8_t ground = grounds[object->kind];
        if (is_conditional) {
            ground = (ground & RW_GROUND_NOTABLE) |
                     ground_of(rw_board_properties_of(board, id), terrain->player_properties);
        }
        terrain->ground[object->cell] |= ground;
        if (ground & (RW_GROUND_ITEM | RW_GROUND_TRAILER))
            terrain->items[object->cell] = id;
    }
    bool is_restless = (present & (RW_RESTLESS_PROPERTIES | RW_IS(PULL))) ||
                       (terrain->player_properties & (RW_FALLING | RW_IS(REVERSE) | RW_IS(SHIFT)));
    terrain->is_calm = terrain->player_count == 1 && !is_restless && !is_conditional;
}

void rw_flood_init(rw_flood *flood, const rw_level *level, rw_arena *arena)
{
    *flood = (rw_flood){0};
    flood->arrivals = RW_NEW_ARRAY(arena, uint8_t, level->cell_count);
    flood->cells = RW_NEW_ARRAY(arena, rw_board_cell, level->cell_count);
}

void rw_flood_start(rw_flood *flood, const rw_board_cell *sources, uint32_t count)
{
    uint8_t *arrivals = flood->arrivals;
    for (const rw_board_cell *cell = flood->cells, *end = cell + flood->count; cell < end; cell++)
        arrivals[*cell] = 0;
    flood->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!arrivals[sources[i]])
            flood->cells[flood->count++] = sources[i];
        arrivals[sources[i]] = RW_FLOOD_SOURCE;
    }
}

void rw_flood_spread(rw_flood *flood, const rw_terrain *terrain, uint8_t barriers,
                     rw_board_cell goal)
{
    /* In locals, since a store to `arrivals` might otherwise change any of them. */
    const uint8_t *ground = terrain->ground;
    const int32_t width = (int32_t)terrain->level->width;
    const int32_t offsets[] = {1, -width, -1, width};
    rw_flood spreading = *flood;
    for (uint32_t i = 0; i < spreading.count && !spreading.arrivals[goal]; i++) {
        rw_board_cell cell = spreading.cells[i];
        for (unsigned facing = 0; facing < RW_FACING_COUNT; facing++) {
            rw_board_cell next = (rw_board_cell)(cell + offsets[facing]);
            if (!(spreading.arrivals[next] | (ground[next] & barriers)))
                rw_flood_add(&spreading, next, facing);
        }
    }
    flood->count = spreading.count;
}

static unsigned facing_into(const rw_flood *flood, rw_board_cell cell)
{
    return flood->arrivals[cell] & (RW_ARRIVED - 1);
}

uint32_t rw_flood_trace(const rw_flood *flood, const rw_level *level, rw_board_cell cell,
                        uint8_t *moves)
{
    uint32_t count = 0;
    while (flood->arrivals[cell] != RW_FLOOD_SOURCE) {
        moves[count] = (uint8_t)facing_into(flood, cell);
        cell = rw_level_next(level, cell, rw_facing_reversed(moves[count++]));
    }
    for (uint32_t i = 0; i < count / 2; i++) {
        uint8_t early = moves[i];
        moves[i] = moves[count - 1 - i];
        moves[count - 1 - i] = early;
    }
    return count;
}
