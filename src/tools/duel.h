/* One attacker against one passive target, measured from the events of real fights. */
#ifndef RW_TOOLS_DUEL_H
#define RW_TOOLS_DUEL_H

#include "rulewright/versus.h"
#include "tools/lineup.h"

typedef struct rw_duel {
    const rw_catalog *catalog;
    rw_diagnostics *diagnostics;
    rw_arena *arena; /* For what the row points to. */
    uint64_t seed;
    const rw_lineup *attackers, *targets; /* For their handicaps. */
} rw_duel;

/* Fills in the row, whose attacker and target are already named. */
rw_status rw_duel_measure(const rw_duel *duel, rw_versus_row *row);

#endif
