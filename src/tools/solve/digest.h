/* Quick hashes of a board, whatever the order of its objects. They may take two different states
 * for one, so no proof rests on them. */
#ifndef RW_TOOLS_SOLVE_DIGEST_H
#define RW_TOOLS_SOLVE_DIGEST_H

#include "puzzle/board.h"

typedef struct rw_digester {
    uint8_t facing_masks[RW_LEVEL_MAX_KINDS + 1]; /* By kind; 0 where facings hardly matter. */
} rw_digester;

typedef struct rw_digest {
    uint64_t players, others;
    uint64_t census;
    rw_board_cell player_cell; /* Of the last player. */
} rw_digest;

void rw_digester_init(rw_digester *digester, const rw_board *start);

/* Covers the kinds' numbers and properties. */
uint64_t rw_digest_census(const rw_board *board);

uint64_t rw_digest_object(const rw_digester *digester, const rw_object *object);
rw_digest rw_digest_board(const rw_digester *digester, const rw_board *board);

#endif
