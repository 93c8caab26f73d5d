/* The rules, then the objects in their order. A whole encoding adds serials. */
#include "puzzle/three_words/common.h"

#include <string.h>

enum {
    HEADER_BYTES = 3,
    OBJECT_BYTES = 4,
    SERIAL_BYTES = 2,
};

size_t rw_short_encoded_limit(const rw_board *board)
{
    return HEADER_BYTES + SERIAL_BYTES + rw_short_rules_of(board)->count * sizeof(rw_short_rule) +
           (size_t)board->state->object_end * (OBJECT_BYTES + SERIAL_BYTES);
}

static inline uint8_t *put_object(uint8_t *bytes, rw_object object, uint8_t facing_mask)
{
    rw_encode_number(bytes, object.cell);
    bytes[2] = object.kind;
    bytes[3] = object.marks | (object.facing & facing_mask);
    return bytes + OBJECT_BYTES;
}

size_t rw_short_encode(const rw_board *board, rw_encoding encoding, uint8_t *bytes)
{
    const rw_short_rules *rules = rw_short_rules_of(board);
    uint8_t *next = rw_encode_number(bytes, rules->count);
    *next++ = rules->heading;
    memcpy(next, rules->items, rules->count * sizeof(rw_short_rule));
    next += rules->count * sizeof(rw_short_rule);

    const rw_object *end = board->objects + board->state->object_end;
    if (encoding == RW_ENCODING_SEARCH) {
        const uint8_t *facing_masks = rw_short_tables_of(board)->facing_masks;
        for (const rw_object *object = board->objects + 1; object < end; object++) {
            if (object->cell)
                next = put_object(next, *object, facing_masks[object->kind]);
        }
        return (size_t)(next - bytes);
    }
    next = rw_encode_number(next, board->state->last_serial);
    for (const rw_object *object = board->objects + 1; object < end; object++) {
        if (object->cell)
            next = rw_encode_number(put_object(next, *object, RW_FACING_BITS), object->serial);
    }
    return (size_t)(next - bytes);
}

static bool is_kind(const rw_board *board, rw_kind_id kind)
{
    return kind > 0 && kind < board->level->kinds.count;
}

/* Returns the size of the header and the rules, or 0 if they are wrong. */
static size_t decode_rules(rw_board *board, const uint8_t *bytes, size_t size)
{
    const rw_short_tables *tables = rw_short_tables_of(board);
    rw_short_rules *rules = rw_short_rules_of(board);
    if (size < HEADER_BYTES)
        return 0;
    rules->count = rw_decode_number(bytes);
    rules->heading = bytes[2];
    size_t rules_size = rules->count * sizeof(rw_short_rule);
    if (rules->count > tables->rule_limit || rules->heading > RW_MOVE_DOWN ||
        size - HEADER_BYTES < rules_size)
        return 0;
    memcpy(rules->items, bytes + HEADER_BYTES, rules_size);
    for (uint32_t i = 0; i < rules->count; i++) {
        rw_short_rule rule = rules->items[i];
        if (!is_kind(board, rule.subject) || tables->is_word_kind[rule.subject] ||
            !tables->is_word_kind[rule.target])
            return 0;
    }
    return HEADER_BYTES + rules_size;
}

static rw_object_id decode_object(rw_board *board, const uint8_t *bytes)
{
    rw_board_cell cell = rw_decode_number(bytes);
    if (cell >= board->level->cell_count || board->level->is_border[cell] ||
        !is_kind(board, bytes[2]))
        return 0;
    rw_object_id id = rw_board_add(board, bytes[2], cell, bytes[3] & RW_FACING_BITS);
    if (id)
        board->objects[id].marks = bytes[3] & (uint8_t)~RW_FACING_BITS;
    return id;
}

bool rw_short_decode(rw_board *board, rw_encoding encoding, const uint8_t *bytes, size_t size)
{
    size_t serial_size = encoding == RW_ENCODING_WHOLE ? SERIAL_BYTES : 0;
    size_t object_size = OBJECT_BYTES + serial_size;
    size_t rules_end = decode_rules(board, bytes, size);
    size_t start = rules_end + serial_size;
    if (rules_end == 0 || start > size || (size - start) % object_size != 0 ||
        (size - start) / object_size > rw_short_tables_of(board)->object_limit)
        return false;

    rw_board_clear(board);
    for (size_t offset = start; offset < size; offset += object_size) {
        rw_object_id id = decode_object(board, bytes + offset);
        if (!id)
            return false;
        if (serial_size)
            board->objects[id].serial = rw_decode_number(bytes + offset + OBJECT_BYTES);
    }
    if (serial_size)
        board->state->last_serial = rw_decode_number(bytes + rules_end);
    rw_short_assign_properties(board);
    return true;
}
