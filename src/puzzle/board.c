#include "puzzle/board.h"

#include "puzzle/rule_set.h"

#include <string.h>

static size_t aligned(size_t size)
{
    return (size + 7) & ~(size_t)7;
}

static size_t stacks_offset(const rw_level *level)
{
    return sizeof(rw_board_state) + level->kinds.count * sizeof(rw_kind_state);
}

static size_t own_offset(const rw_level *level)
{
    return aligned(stacks_offset(level) + level->cell_count * sizeof(rw_object_id));
}

static size_t used_size(const rw_board *board)
{
    return (size_t)((char *)(board->objects + board->state->object_end) - (char *)board->state);
}

static void point_at_objects(rw_board *board)
{
    board->objects = (void *)((char *)board->own + board->state->own_size);
}

static bool reserve(rw_board *board, size_t size)
{
    if (size <= board->capacity)
        return true;
    size += size / 2;
    char *block = rw_resize(board->arena.allocator, board->state, size);
    if (!block) {
        board->arena.failed = true;
        return false;
    }
    memset(block + board->capacity, 0, size - board->capacity);
    board->capacity = size;
    board->state = (void *)block;
    board->kinds = (void *)(board->state + 1);
    board->stacks = (void *)(block + stacks_offset(board->level));
    board->own = block + own_offset(board->level);
    point_at_objects(board);
    return true;
}

rw_status rw_board_init(rw_board *board, const rw_level *level, rw_allocator allocator,
                        uint64_t seed)
{
    *board = (rw_board){
        .level = level,
        .rule_set = rw_rule_set_of(level->rules),
        .arena = {.allocator = allocator},
    };
    if (!reserve(board, own_offset(level) + (level->placements.count + 1) * sizeof(rw_object)))
        return RW_ERROR_MEMORY;
    board->state->random = seed;
    board->state->object_end = 1;
    RW_EACH (const rw_placed_thing, placement, level->placements)
        rw_board_add(board, placement->kind, placement->cell, placement->facing);
    board->rule_set->start(board);
    return board->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

void rw_board_release(rw_board *board)
{
    rw_free(board->arena.allocator, board->state);
    rw_arena_release(&board->arena);
}

bool rw_board_copy(rw_board *board, const rw_board *source)
{
    size_t size = used_size(source);
    if (!reserve(board, size))
        return false;
    memcpy(board->state, source->state, size);
    point_at_objects(board);
    return true;
}

static size_t lists_size(const rw_level *level)
{
    return own_offset(level) - sizeof(rw_board_state);
}

rw_board_snapshot rw_board_take_snapshot(rw_board *board)
{
    uint16_t count = board->state->object_end;
    return (rw_board_snapshot){
        *board->state,
        rw_arena_copy(&board->arena, board->kinds, lists_size(board->level), 1),
        rw_arena_copy(&board->arena, board->objects, count, sizeof(rw_object)),
    };
}

bool rw_board_restore_snapshot(rw_board *board, const rw_board_snapshot *snapshot)
{
    size_t objects_size = snapshot->state.object_end * sizeof(rw_object);
    if (!reserve(board, own_offset(board->level) + board->state->own_size + objects_size))
        return false;
    memcpy(board->kinds, snapshot->kinds, lists_size(board->level));
    memcpy(board->objects, snapshot->objects, objects_size);
    board->state->object_end = snapshot->state.object_end;
    board->state->removed_count = snapshot->state.removed_count;
    board->state->last_serial = snapshot->state.last_serial;
    return true;
}

void rw_board_clear(rw_board *board)
{
    memset(board->kinds, 0, lists_size(board->level));
    board->state->object_end = 1;
    board->state->removed_count = 0;
    board->state->last_serial = 0;
}

bool rw_board_reserve_own(rw_board *board, size_t size)
{
    if (size <= board->state->own_size)
        return true;
    size_t growth = aligned(size) - board->state->own_size;
    if (!reserve(board, used_size(board) + growth))
        return false;
    char *objects = (char *)board->objects;
    memmove(objects + growth, objects, board->state->object_end * sizeof(rw_object));
    memset(objects, 0, growth);
    board->state->own_size += (uint32_t)growth;
    point_at_objects(board);
    return true;
}

static void append_alike(rw_board *board, rw_object_id id)
{
    rw_kind_state *kind = &board->kinds[board->objects[id].kind];
    if (kind->last)
        board->objects[kind->last].next_alike = id;
    else
        kind->first = id;
    kind->last = id;
}

rw_object_id rw_board_add(rw_board *board, rw_kind_id kind, rw_board_cell cell, unsigned facing)
{
    rw_object_id id = board->state->object_end;
    if (id - board->state->removed_count > RW_LEVEL_MAX_OBJECTS || id == UINT16_MAX ||
        rw_board_stack_height(board, cell) >= RW_LEVEL_MAX_STACK) {
        rw_board_end(board, RW_PUZZLE_TOO_COMPLEX);
        return 0;
    }
    if (!reserve(board, used_size(board) + sizeof(rw_object)))
        return 0;
    board->state->object_end++;
    board->objects[id] = (rw_object){
        .serial = ++board->state->last_serial,
        .kind = kind,
        .facing = (uint8_t)facing,
        .origin = kind,
    };
    board->kinds[kind].count++;
    append_alike(board, id);
    rw_board_drop(board, id, cell);
    return id;
}

void rw_board_sweep(rw_board *board)
{
    rw_object *objects = board->objects;
    rw_object_id end = board->state->object_end;

    /* The kinds' lists are about to be rebuilt, so their links can hold the new ids meanwhile. */
    rw_object_id new_end = 1;
    for (rw_object_id id = 1; id < end; id++) {
        if (objects[id].cell)
            objects[id].next_alike = new_end++;
    }
    for (rw_object_id id = 1; id < end; id++) {
        rw_object *object = &objects[id];
        if (!object->cell)
            continue;
        if (object->next_here)
            object->next_here = objects[object->next_here].next_alike;
        if (board->stacks[object->cell] == id)
            board->stacks[object->cell] = object->next_alike;
    }

    for (uint32_t kind = 0; kind < board->level->kinds.count; kind++)
        board->kinds[kind].first = board->kinds[kind].last = 0;
    for (rw_object_id id = 1; id < end; id++) {
        if (!objects[id].cell)
            continue;
        rw_object_id new_id = objects[id].next_alike;
        objects[new_id] = objects[id];
        objects[new_id].next_alike = 0;
        append_alike(board, new_id);
    }
    board->state->object_end = new_end;
    board->state->removed_count = 0;
}
