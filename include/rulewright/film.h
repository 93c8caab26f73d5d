/* A whole game as a row of pictures, for viewers. */
#ifndef RULEWRIGHT_FILM_H
#define RULEWRIGHT_FILM_H

#include "rulewright/report.h"
#include "rulewright/scene.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_still {
    uint32_t tick;
    const char *caption; /* The action that led to it, in a game of turns; otherwise "". */
    const rw_figure *figures;
    size_t figure_count;
} rw_still;

/* It shows all that is hidden from the players. A long or crowded game has fewer stills. */
typedef struct rw_film {
    const char *game;
    uint32_t ticks_per_second; /* 0 in a game of turns. */
    rw_outcome outcome;
    const rw_still *stills; /* At least one. */
    size_t still_count;

    /* Of a battle, without attacks, launches and changes of less than 1. A party's figure has its
     * entity's generation as its id. */
    const rw_event *events;
    size_t event_count;
    size_t omitted_event_count; /* The last ones, past a limit. */
} rw_film;

/* A film owns all that it points to. On failure, *out is NULL. */

/* Plays the replay on a clone of `game`, as far as the game accepts it. */
rw_status rw_film_replay(const rw_replay *replay, const rw_game *game, rw_diagnostics *diagnostics,
                         rw_film **out);

/* One run of a batch. */
rw_status rw_film_batch(const rw_batch_def *def, uint64_t run, rw_diagnostics *diagnostics,
                        rw_film **out);

/* The first run of a fight. */
rw_status rw_film_fight(const rw_catalog *catalog, const rw_fight_def *def,
                        rw_diagnostics *diagnostics, rw_film **out);

void rw_film_destroy(rw_film *film);

/* As JSON for a web page, whatever the output's style. Its layout is private to the page. */
rw_status rw_report_film(const rw_film *film, const rw_output *output);

/* One line about an event, such as "A1 Archer hits B2 Wolf for 12", without its end. */
rw_status rw_report_event(const rw_event *event, const rw_output *output);

#ifdef __cplusplus
}
#endif

#endif
