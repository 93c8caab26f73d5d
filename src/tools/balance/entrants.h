/* The units that take part in matchups, what each costs, and how many make an even fight. */
#ifndef RW_TOOLS_BALANCE_ENTRANTS_H
#define RW_TOOLS_BALANCE_ENTRANTS_H

#include "rulewright/matchups.h"
#include "tools/fight_setup.h"

typedef struct rw_entrant {
    const char *unit;
    int64_t cost, supply; /* In fixed point. */
} rw_entrant;

typedef struct rw_entrants {
    const rw_catalog *catalog;
    RW_VECTOR(rw_entrant) list;
    rw_lineup named; /* Its handicaps and upgrades go to both sides. */
    rw_basis basis;
    uint32_t budget;
} rw_entrants;

/* Finds the units, reports any mistake in their rules, and settles the basis and the budget. With
 * `lead`, these are its earlier version: they take its terms, and may lack units that it names. */
rw_status rw_entrants_choose(const rw_lineup_reader *reader, const rw_matchups_def *def,
                             const rw_entrants *lead, rw_entrants *out);

/* NULL if that unit does not take part. */
const rw_entrant *rw_entrants_find(const rw_entrants *entrants, const char *unit);

/* What one unit takes of the budget. */
double rw_entrant_price(const rw_entrants *entrants, const rw_entrant *entrant);

/* The armies, without a score. The dearer side comes as near to the budget as it can, and the
 * other as near to that. */
rw_matchup rw_entrants_pair(const rw_entrants *entrants, const rw_entrant *first,
                            const rw_entrant *second);

/* The caller destroys the game and the setup's rules, whatever this returns. */
rw_status rw_entrants_create_game(const rw_entrants *entrants, const rw_matchup *armies,
                                  const rw_fight_def *def, rw_fight_setup *setup, rw_game **out);

#endif
