/* One test as it runs. Its YAML is read as it goes, and any mistake there is an error among its
 * messages, as a failed expectation is. */
#ifndef RW_TOOLS_TESTING_EXAM_H
#define RW_TOOLS_TESTING_EXAM_H

#include "battle/world/world.h"
#include "document/yaml.h"
#include "tools/fight_setup.h"

typedef struct rw_exam {
    rw_arena *arena;
    rw_diagnostics *messages;
    size_t failure_count; /* Of its errors, those that are failed expectations. */

    const rw_catalog *catalog;
    const rw_fight_def *def;
    rw_fight_setup setup;

    /* For the loader, which would take an id for a path if it looked like one: so "" for an id. */
    const char *scenario_file;
    const rw_yaml_node *steps; /* Or NULL. */

    rw_game *game;
    rw_world *world;
    RW_VECTOR(rw_event) events; /* Of this run. */
} rw_exam;

/* Reports that an expectation does not hold. */
void rw_exam_fail(rw_exam *exam, rw_span span, const char *format, ...) RW_PRINTF(3, 4);

/* Plays the run that has this number in a batch: the steps, and then on to the end if `finishes`
 * or if the last step is not a wait. RW_ERROR_RULES after reporting why it cannot. */
rw_status rw_exam_play(rw_exam *exam, uint64_t run, bool finishes);

/* Each tests one expectation of its kind against the run that was last played. */
void rw_expect_events(rw_exam *exam, const rw_yaml_node *node);
void rw_expect_units(rw_exam *exam, const rw_yaml_node *node);
void rw_expect_ending(rw_exam *exam, const rw_yaml_node *node);

/* This plays runs of its own. */
rw_status rw_expect_win_rate(rw_exam *exam, const rw_yaml_node *node);

#endif
