/* The options of every command that plays fights. */
#ifndef RW_CLI_BATTLE_OPTIONS_H
#define RW_CLI_BATTLE_OPTIONS_H

#include "cli/arguments.h"

extern const option army_option, scenario_option, runs_option, distance_option, time_limit_option,
    no_abilities_option;

/* These return false after printing an error. */

/* The armies or the scenario. */
bool read_fight_sides(const arguments *parsed, rw_fight_def *def);

/* The runs, seed, threads, distance, time limit and use of abilities. */
bool read_fight_terms(const arguments *parsed, rw_fight_def *def);

#endif
