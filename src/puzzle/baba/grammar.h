/* From a row of words to the rules that it states. */
#ifndef RW_PUZZLE_BABA_GRAMMAR_H
#define RW_PUZZLE_BABA_GRAMMAR_H

#include "puzzle/baba/state.h"

#define RW_SHORTEST_SENTENCE 3

typedef struct rw_statements {
    RW_VECTOR(rw_baba_statement) list;
    rw_conditions conditions;
} rw_statements;

/* One word for each place in a row. Kind 0 stands for a letter that spells nothing. */
typedef struct rw_word_row {
    const rw_level *level;
    const rw_kind_id *words;
    uint32_t count;
} rw_word_row;

/* The words from `start` up to `end` are a sentence, and the next may begin at `resume`. */
typedef struct rw_sentence_extent {
    uint32_t start, end, resume;
} rw_sentence_extent;

/* Finds the first sentence from `start` on, as long as it can be, and adds its statements. */
bool rw_grammar_read(rw_word_row row, uint32_t start, rw_statements *statements, rw_arena *arena,
                     rw_sentence_extent *extent);

#endif
