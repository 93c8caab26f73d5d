/* What a rule set implements. Where memory runs out, it stops with the board's arena failed. */
#ifndef RW_PUZZLE_RULE_SET_H
#define RW_PUZZLE_RULE_SET_H

#include "puzzle/board.h"

/* An active rule as the kinds of its words, with one subject and one target. */
typedef struct rw_sentence {
    const rw_kind_id *words;
    uint32_t count;
} rw_sentence;

/* The caller sets `arena`, which holds the rest, and `is_lit`, which is all false. */
typedef struct rw_reading {
    rw_arena *arena;
    bool *is_lit;                     /* By object id. */
    RW_VECTOR(rw_sentence) sentences; /* In any order; repeats do no harm. */
    RW_VECTOR(rw_kind_id) level_became;
} rw_reading;

typedef enum rw_encoding {
    /* Equal bytes mean equal futures. It may leave out what cannot matter in this level. */
    RW_ENCODING_SEARCH,
    /* Also all that can be seen. Users store these bytes, so they are alike on every platform. */
    RW_ENCODING_WHOLE,
} rw_encoding;

/* Encodings hold numbers as two bytes, the low one first. */
static inline uint8_t *rw_encode_number(uint8_t *bytes, uint32_t number)
{
    bytes[0] = (uint8_t)number;
    bytes[1] = (uint8_t)(number >> 8);
    return bytes + 2;
}

static inline uint16_t rw_decode_number(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

typedef struct rw_rule_set {
    /* Called once, with the level's objects in place: makes the workspace and reads the rules. */
    void (*start)(rw_board *board);

    /* Only while the outcome is open. */
    void (*step)(rw_board *board, rw_move move);

    /* Whether nothing is YOU and nothing can change any more. */
    bool (*is_stuck)(const rw_board *board);

    /* Optional, where rules can have conditions: what the object has just now. */
    rw_properties (*properties_of)(const rw_board *board, rw_object_id id);

    /* Leaves the state as it is. */
    void (*read)(rw_board *board, rw_reading *reading);

    /* An encoding covers the objects and the rule set's own part, but not the random numbers, the
     * outcome or the doubts. `bytes` has room for `encoded_limit`; the result is the size used. */
    size_t (*encoded_limit)(const rw_board *board);
    size_t (*encode)(const rw_board *board, rw_encoding encoding, uint8_t *bytes);

    /* Onto any started board of the level; a search encoding gives one with the same future. For
     * bytes that `encode` cannot have written it returns false, and the board is then fit only to
     * be overwritten. */
    bool (*decode)(rw_board *board, rw_encoding encoding, const uint8_t *bytes, size_t size);
} rw_rule_set;

extern const rw_rule_set rw_baba_rule_set, rw_keke_rule_set, rw_classic_rule_set;

const rw_rule_set *rw_rule_set_of(rw_puzzle_rules rules);

static inline rw_properties rw_board_properties_of(const rw_board *board, rw_object_id id)
{
    if (board->rule_set->properties_of)
        return board->rule_set->properties_of(board, id);
    return board->kinds[board->objects[id].kind].properties;
}

#endif
