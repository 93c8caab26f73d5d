/* Both encodings are a byte for the room, and then little-endian 16-bit numbers. A place is a cell
 * with a facing in its top two bits, and an identity is a kind with its origin in the high byte.
 *
 * Whole:  the last serial, what the level became, and each object's serial, place and identity.
 * Search: how the board differs from the level's start. Each of the level's own objects that has
 *         changed gives its serial and its place, which is 0 if it is gone; each that was created
 *         since gives 0, its place and its identity. */
#include "puzzle/baba/encoding.h"

#include "puzzle/baba/compile.h"
#include "puzzle/baba/objects.h"
#include "puzzle/baba/parse.h"

#include <string.h>

enum {
    FACING_SHIFT = 14,
    CELL_MASK = (1 << FACING_SHIFT) - 1,
    IDLE_BIT = 4,
    BECAME_SIZE = (RW_LEVEL_MAX_KINDS + 1) / 8,
    HEAD_SIZE = 3 + BECAME_SIZE,
    CHANGE_SIZE = 4,
    OBJECT_SIZE = 6,
};

_Static_assert(CELL_MASK + 1 >= RW_LEVEL_MAX_SIDE * RW_LEVEL_MAX_SIDE, "a place needs 16 bits");

struct rw_baba_encoder {
    rw_board_snapshot start; /* There, an object's id is its serial. */
    bool idleness_matters, origin_matters;

    /* The objects of one kind that have left their starts, by cell; all zero between calls. */
    uint16_t *stray_counts;
    uint32_t *stray_bits;
};

rw_baba_encoder *rw_baba_encoder_create(rw_board *board)
{
    const rw_level *level = board->level;
    rw_baba_encoder *encoder = RW_NEW(&board->arena, rw_baba_encoder);
    if (!encoder)
        return NULL;
    encoder->start = rw_board_take_snapshot(board);
    encoder->stray_counts = RW_NEW_ARRAY(&board->arena, uint16_t, level->cell_count);
    encoder->stray_bits = RW_NEW_ARRAY(&board->arena, uint32_t, level->cell_count / 32 + 1);
    bool has_word[RW_WORD_COUNT] = {0};
    RW_EACH (const rw_thing_kind, kind, level->kinds)
        has_word[kind->word] = true;

    /* The last input outlasts its turn only in rules that WORD has made. */
    encoder->idleness_matters = has_word[RW_WORD_IDLE] && has_word[RW_WORD_WORD];
    encoder->origin_matters = has_word[RW_WORD_REVERT];
    return encoder;
}

size_t rw_baba_encoded_limit(const rw_board *board)
{
    return HEAD_SIZE + board->level->placements.count * CHANGE_SIZE +
           (size_t)board->state->object_end * OBJECT_SIZE;
}

static uint32_t place_of(const rw_object *object, bool with_facing)
{
    return object->cell | (with_facing ? (uint32_t)object->facing << FACING_SHIFT : 0);
}

static uint8_t *put_change(uint8_t *bytes, uint32_t serial, uint32_t place)
{
    return rw_encode_number(rw_encode_number(bytes, serial), place);
}

static uint8_t *put_object(uint8_t *bytes, uint32_t serial, uint32_t place, rw_kind_id kind,
                           rw_kind_id origin)
{
    return rw_encode_number(put_change(bytes, serial, place), (uint32_t)origin << 8 | kind);
}

static bool is_original(const rw_board *board, const rw_object *object)
{
    return object->serial <= board->level->placements.count;
}

static bool facing_matters(const rw_board *board, uint32_t kind)
{
    const rw_baba_tables *tables = rw_baba_tables_of(board);
    return tables->facing_matters[tables->family_of[kind]];
}

static uint8_t *put_whole(const rw_board *board, uint8_t *bytes)
{
    bytes = rw_encode_number(bytes, board->state->last_serial);
    memcpy(bytes, rw_baba_state_of(board)->level_became, BECAME_SIZE);
    bytes += BECAME_SIZE;
    for (rw_object_id id = 1; id < board->state->object_end; id++) {
        const rw_object *object = &board->objects[id];
        if (object->cell)
            bytes = put_object(bytes, object->serial, place_of(object, true), object->kind,
                               object->origin);
    }
    return bytes;
}

/* The kind's list and that of the start are both in the order of the serials. */
static uint8_t *put_changes(const rw_board *board, uint32_t kind, uint8_t *bytes)
{
    const rw_board_snapshot *start = &rw_baba_workspace_of(board)->encoder->start;
    bool with_facing = facing_matters(board, kind);
    rw_object_id id = board->kinds[kind].first;
    for (uint16_t serial = start->kinds[kind].first; serial;
         serial = start->objects[serial].next_alike) {
        uint32_t place = 0;
        if (id && board->objects[id].serial == serial) {
            place = board->objects[id].cell ? place_of(&board->objects[id], with_facing) : 0;
            id = board->objects[id].next_alike;
        }
        if (place != place_of(&start->objects[serial], with_facing))
            bytes = put_change(bytes, serial, place);
    }
    return bytes;
}

static uint8_t *put_created(const rw_board *board, uint8_t *bytes)
{
    bool origin_matters = rw_baba_workspace_of(board)->encoder->origin_matters;
    rw_object_id id = board->state->object_end;
    while (id > 1 && !is_original(board, &board->objects[id - 1]))
        id--;
    for (; id < board->state->object_end; id++) {
        const rw_object *object = &board->objects[id];
        if (!object->cell)
            continue;
        uint32_t place = place_of(object, facing_matters(board, object->kind));
        bytes = put_object(bytes, 0, place, object->kind,
                           origin_matters ? object->origin : object->kind);
    }
    return bytes;
}

static void add_stray(rw_baba_encoder *encoder, rw_board_cell cell)
{
    encoder->stray_counts[cell]++;
    encoder->stray_bits[cell / 32] |= 1U << cell % 32;
}

static void take_stray(rw_baba_encoder *encoder, uint32_t cell)
{
    if (--encoder->stray_counts[cell] == 0)
        encoder->stray_bits[cell / 32] &= ~(1U << cell % 32);
}

/* Takes the stray in the lowest cell, which is not below `cell`. There must be one. */
static uint32_t take_next_stray(rw_baba_encoder *encoder, uint32_t cell)
{
    while (!encoder->stray_bits[cell / 32])
        cell = (cell / 32 + 1) * 32;
    while (!encoder->stray_counts[cell])
        cell++;
    take_stray(encoder, cell);
    return cell;
}

/* Where like objects are interchangeable, any that stands on a start counts as having stayed
 * there, and the others are dealt out in the order of their cells. */
static uint8_t *put_unordered(const rw_board *board, uint32_t kind, uint8_t *bytes)
{
    rw_baba_encoder *encoder = rw_baba_workspace_of(board)->encoder;
    const rw_board_snapshot *start = &encoder->start;
    uint32_t stray_count = board->kinds[kind].count;
    RW_EACH_ALIKE (id, board, kind) {
        if (board->objects[id].cell)
            add_stray(encoder, board->objects[id].cell);
    }
    uint8_t *change = bytes;
    for (uint16_t serial = start->kinds[kind].first; serial;
         serial = start->objects[serial].next_alike) {
        if (encoder->stray_counts[start->objects[serial].cell]) {
            take_stray(encoder, start->objects[serial].cell);
            stray_count--;
        } else {
            bytes = put_change(bytes, serial, 0);
        }
    }
    const uint8_t *changes_end = bytes;
    for (uint32_t cell = 0; stray_count > 0; stray_count--) {
        cell = take_next_stray(encoder, cell);
        if (change < changes_end)
            change = rw_encode_number(change + 2, cell);
        else
            bytes = put_object(bytes, 0, cell, (rw_kind_id)kind, (rw_kind_id)kind);
    }
    return bytes;
}

static uint8_t *put_differences(const rw_board *board, uint8_t *bytes)
{
    bool order_matters = rw_baba_tables_of(board)->order_matters;
    for (uint32_t kind = 1; kind < board->level->kinds.count; kind++) {
        if (board->kinds[kind].marks & RW_KIND_CHANGED)
            bytes =
                order_matters ? put_changes(board, kind, bytes) : put_unordered(board, kind, bytes);
    }
    return order_matters ? put_created(board, bytes) : bytes;
}

size_t rw_baba_encode(const rw_board *board, rw_encoding encoding, uint8_t *bytes)
{
    const rw_baba_state *state = rw_baba_state_of(board);
    bool is_whole = encoding == RW_ENCODING_WHOLE;
    bool is_idle =
        state->is_idle && (is_whole || rw_baba_workspace_of(board)->encoder->idleness_matters);
    bytes[0] = (uint8_t)(state->room_facing | (is_idle ? IDLE_BIT : 0));
    uint8_t *end = is_whole ? put_whole(board, bytes + 1) : put_differences(board, bytes + 1);
    return (size_t)(end - bytes);
}

static bool is_inside(const rw_level *level, uint32_t cell)
{
    return cell < level->cell_count && !level->is_border[cell];
}

/* Adds the object at `bytes`, and returns its id, or 0. */
static rw_object_id add_object(rw_board *board, const uint8_t *bytes)
{
    uint16_t place = rw_decode_number(bytes + 2);
    rw_kind_id kind = bytes[4];
    rw_kind_id origin = bytes[5];
    uint32_t kind_count = board->level->kinds.count;
    if (!is_inside(board->level, place & CELL_MASK) || !kind || kind >= kind_count || !origin ||
        origin >= kind_count)
        return 0;
    rw_object_id id = rw_board_add(board, kind, place & CELL_MASK, (unsigned)place >> FACING_SHIFT);
    if (id)
        board->objects[id].origin = origin;
    board->kinds[kind].marks |= RW_KIND_CHANGED;
    return id;
}

static bool get_whole(rw_board *board, const uint8_t *bytes, const uint8_t *end)
{
    const rw_level *level = board->level;
    if (end - bytes < HEAD_SIZE - 1 || rw_decode_number(bytes) < level->placements.count)
        return false;
    uint16_t last_serial = rw_decode_number(bytes);
    memcpy(rw_baba_state_of(board)->level_became, bytes + 2, BECAME_SIZE);
    rw_board_clear(board);
    for (uint32_t kind = 1; kind < level->kinds.count; kind++)
        board->kinds[kind].marks = RW_KIND_CHANGED;

    uint16_t previous = 0;
    for (bytes += HEAD_SIZE - 1; end - bytes >= OBJECT_SIZE; bytes += OBJECT_SIZE) {
        rw_object_id id = add_object(board, bytes);
        if (!id)
            return false;
        rw_object *object = &board->objects[id];
        object->serial = rw_decode_number(bytes);
        if (is_original(board, object) &&
            (object->serial <= previous ||
             level->placements.items[object->serial - 1].kind != object->kind))
            return false;
        previous = object->serial;
    }
    board->state->last_serial = last_serial;
    return bytes == end;
}

static bool get_change(rw_board *board, const uint8_t *bytes)
{
    rw_object_id id = rw_decode_number(bytes);
    uint16_t place = rw_decode_number(bytes + 2);
    if (id > board->level->placements.count || !board->objects[id].cell ||
        (place && !is_inside(board->level, place & CELL_MASK)))
        return false;
    if (!place) {
        rw_baba_remove(board, id);
        return true;
    }
    rw_baba_move(board, id, place & CELL_MASK);
    rw_baba_turn(board, id, (unsigned)place >> FACING_SHIFT);
    return true;
}

static bool get_differences(rw_board *board, const uint8_t *bytes, const uint8_t *end)
{
    if (!rw_board_restore_snapshot(board, &rw_baba_workspace_of(board)->encoder->start))
        return false;
    memset(rw_baba_state_of(board)->level_became, 0, BECAME_SIZE);
    while (end - bytes >= CHANGE_SIZE) {
        bool is_created = rw_decode_number(bytes) == 0;
        if (is_created ? end - bytes < OBJECT_SIZE || !add_object(board, bytes)
                       : !get_change(board, bytes))
            return false;
        bytes += is_created ? OBJECT_SIZE : CHANGE_SIZE;
    }
    return bytes == end;
}

bool rw_baba_decode(rw_board *board, rw_encoding encoding, const uint8_t *bytes, size_t size)
{
    if (size == 0 || bytes[0] >= 2 * IDLE_BIT)
        return false;
    bool is_valid = encoding == RW_ENCODING_WHOLE ? get_whole(board, bytes + 1, bytes + size)
                                                  : get_differences(board, bytes + 1, bytes + size);
    if (!is_valid)
        return false;
    rw_baba_state *state = rw_baba_state_of(board);
    state->room_facing = bytes[0] % IDLE_BIT;
    state->is_idle = bytes[0] >= IDLE_BIT;
    state->needs_float_latch = state->needs_contacts = true;
    rw_baba_publish_properties(board);
    rw_baba_parse(board);
    return !board->arena.failed;
}
