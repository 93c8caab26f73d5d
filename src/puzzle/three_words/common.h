/* What `keke` and `classic` share: every sentence is a noun, IS, and a noun or a property. */
#ifndef RW_PUZZLE_THREE_WORDS_COMMON_H
#define RW_PUZZLE_THREE_WORDS_COMMON_H

#include "puzzle/rule_set.h"

typedef struct rw_short_rule {
    rw_kind_id subject; /* The thing, and not its noun. */
    rw_kind_id target;  /* The word. */
} rw_short_rule;

/* The rule set's own part of the board. */
typedef struct rw_short_rules {
    rw_properties given; /* By any rule. */
    uint16_t count;
    uint8_t heading;  /* classic: the way that everything with AI walks. */
    bool may_destroy; /* keke: false only if no cell holds a deadly pair. */
    rw_short_rule items[];
} rw_short_rules;

/* What never changes in a level. It is the first member of the rule set's workspace. */
typedef struct rw_short_tables {
    uint32_t rule_limit, object_limit;
    rw_properties rivals; /* Of these, a thing has only the one that was given last. */
    rw_kind_id is_word;
    rw_properties meanings[RW_LEVEL_MAX_KINDS + 1]; /* By kind; 0 unless a known property. */
    bool is_word_kind[RW_LEVEL_MAX_KINDS + 1];
    uint8_t facing_masks[RW_LEVEL_MAX_KINDS + 1]; /* By kind; 0 where no rule can read it. */
} rw_short_tables;

/* An encoding keeps an object's facing in the two lowest bits of its marks. */
#define RW_FACING_BITS 3

static inline rw_short_rules *rw_short_rules_of(const rw_board *board)
{
    return board->own;
}

static inline rw_short_tables *rw_short_tables_of(const rw_board *board)
{
    return board->workspace;
}

static inline rw_properties rw_short_properties(const rw_board *board, rw_object_id id)
{
    return board->kinds[board->objects[id].kind].properties;
}

static inline bool rw_short_is_word(const rw_board *board, rw_object_id id)
{
    return rw_short_tables_of(board)->is_word_kind[board->objects[id].kind];
}

/* The thing that a noun names, and 0 for any other word. */
static inline rw_kind_id rw_short_thing_of(const rw_board *board, rw_kind_id word)
{
    return board->level->kinds.items[word].partner;
}

/* Makes the workspace and the own part, for a rule set that has the `known` properties. */
bool rw_short_start(rw_board *board, size_t workspace_size, rw_properties known,
                    rw_properties rivals);

bool rw_short_has_rule(const rw_board *board, rw_kind_id subject, rw_kind_id target);

/* Words are PUSH, and things are what the rules say. */
void rw_short_assign_properties(rw_board *board);

/* Adds what an object turns into, with its cell and serial. 0 as for rw_board_add. */
rw_object_id rw_short_add_successor(rw_board *board, rw_object_id id, rw_kind_id kind);

/* These are as in rw_rule_set. */
void rw_short_read(rw_board *board, rw_reading *reading);
size_t rw_short_encoded_limit(const rw_board *board);
size_t rw_short_encode(const rw_board *board, rw_encoding encoding, uint8_t *bytes);
bool rw_short_decode(rw_board *board, rw_encoding encoding, const uint8_t *bytes, size_t size);

#endif
