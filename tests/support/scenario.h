/* One scenario at a time, over the units of @smac. */
#ifndef TESTS_SUPPORT_SCENARIO_H
#define TESTS_SUPPORT_SCENARIO_H

#include "rulewright/smac.h"
#include "support/testing.h"

/* Replaces the previous game. `text` is further YAML, or NULL. Any diagnostic fails the test. */
rw_game *scenario_start(const char *name, const char *text, const rw_smac_def *def);

/* A scenario with these fields and no agents. The format is printf's. */
rw_game *scenario_with(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Plays this many steps, or to the end, with every side following its policy. */
void scenario_play(uint32_t steps);

const rw_rules *scenario_rules(void);

/* Units go by their side and their index in its army. A dead one has no life and no place. */
rw_unit_view scenario_unit(uint32_t side, uint32_t index);
double scenario_distance(uint32_t side, uint32_t index, double x, double y);

/* A group teardown. */
int scenario_end(void **state);

#endif
