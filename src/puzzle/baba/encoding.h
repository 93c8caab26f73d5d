/* A board as bytes. The contracts are those of the rule set's table. */
#ifndef RW_PUZZLE_BABA_ENCODING_H
#define RW_PUZZLE_BABA_ENCODING_H

#include "puzzle/baba/state.h"

typedef struct rw_baba_encoder rw_baba_encoder;

/* For a board that is as the level starts. NULL if its arena has failed. */
rw_baba_encoder *rw_baba_encoder_create(rw_board *board);

size_t rw_baba_encoded_limit(const rw_board *board);
size_t rw_baba_encode(const rw_board *board, rw_encoding encoding, uint8_t *bytes);
bool rw_baba_decode(rw_board *board, rw_encoding encoding, const uint8_t *bytes, size_t size);

#endif
