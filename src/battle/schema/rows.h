/* Shorthand for the rows of the schema.
 *
 * A row starts with ROW(name, source path, member), for which a file defines OWNER as the struct
 * that the member is in. In a source path, "[]" stands for every element, and a leading "!" for
 * the opposite truth value. */
#ifndef RW_BATTLE_SCHEMA_ROWS_H
#define RW_BATTLE_SCHEMA_ROWS_H

#include "battle/schema/schema.h"

#define ROW(plain, path, member) \
    .name = (plain), .source = (path), .offset = offsetof(OWNER, member)

#define BOOL .content = RW_CONTENT_BOOL
#define INTEGER .content = RW_CONTENT_INTEGER
#define COUNT INTEGER, .range = &rw_count_range
#define LIMIT INTEGER, .range = &rw_not_negative, .endless = "unlimited"
#define NUMBER .content = RW_CONTENT_NUMBER
#define AMOUNT NUMBER, .range = &rw_not_negative
#define RATIO NUMBER, .measure = RW_MEASURE_RATIO
#define FACTOR RATIO, .range = &rw_not_negative
#define CHANCE RATIO, .range = &rw_probability
#define TIME_SHIFT NUMBER, .measure = RW_MEASURE_SECONDS
#define TIME TIME_SHIFT, .range = &rw_not_negative
#define LENGTH NUMBER, .measure = RW_MEASURE_CELLS, .range = &rw_length_range
#define OFFSET NUMBER, .measure = RW_MEASURE_CELLS, .range = &rw_offset_range
#define ARC NUMBER, .measure = RW_MEASURE_ARC, .range = &rw_arc_range
#define RATE NUMBER, .measure = RW_MEASURE_PER_SECOND
#define SPEED NUMBER, .measure = RW_MEASURE_SPEED, .range = &rw_not_negative
#define TURN_RATE NUMBER, .measure = RW_MEASURE_TURN_RATE, .range = &rw_not_negative

#define CHOICE(rows) .content = RW_CONTENT_CHOICE, .choices = (rows)
#define WORD(words) .content = RW_CONTENT_WORD, .vocabulary = &(words)
#define LINK(target) .content = RW_CONTENT_LINK, .kind = &(target)
#define MENTION(target) LINK(target), .only_refers = true
#define EFFECT LINK(rw_effect_kind)
#define VALIDATOR LINK(rw_validator_kind)
#define FORMULAS LINK(rw_formula_kind), LIST
#define RECORD(type) .content = RW_CONTENT_RECORD, .record = &(type)
#define WHICH(role) RECORD(rw_which_type), .fallback = (role)
#define FILTER .content = RW_CONTENT_TERM, .shape = RW_SHAPE_SET, .vocabulary = &rw_trait_words
#define TRAITS WORD(rw_trait_words), SET, .only_carries = true

#define LIST .shape = RW_SHAPE_LIST
#define SET .shape = RW_SHAPE_SET
#define BY(words) .shape = RW_SHAPE_MAP, .vocabulary = &(words)

/* A default that the source shares. */
#define ALWAYS(text) .fallback = (text), .source_fallback = (text)

/* The rows of an rw_call named `call`. */
#define CALL_ROWS                                                                       \
    {ROW("function", NULL, call.name), WORD(rw_call_words),                             \
     .help = "A name that the host registers, or CLASS.FUNCTION in a script."},         \
    {                                                                                   \
        ROW("values", NULL, call.values), RATIO, LIST, .help = "Numbers to pass to it." \
    }

#endif
