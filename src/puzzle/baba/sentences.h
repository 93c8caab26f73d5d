/* Finding the sentences on the board. */
#ifndef RW_PUZZLE_BABA_SENTENCES_H
#define RW_PUZZLE_BABA_SENTENCES_H

#include "puzzle/baba/grammar.h"

typedef struct rw_baba_parser rw_baba_parser;

/* NULL if the board's arena has failed. */
rw_baba_parser *rw_baba_parser_create(rw_board *board);

/* What the words state, together with the things that are marked as reading as words. The result
 * is valid until the next call, and NULL if the board is too complex. `is_lit` may be NULL. */
const rw_statements *rw_baba_find_statements(rw_board *board, bool *is_lit);

#endif
