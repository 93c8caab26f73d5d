/* The options of every command that plays fights. */
#ifndef RW_CLI_BATTLE_OPTIONS_H
#define RW_CLI_BATTLE_OPTIONS_H

#include "cli/arguments.h"

extern const option army_option, scenario_option, runs_option, distance_option, time_limit_option,
    no_abilities_option;

/* For the options of a command that plays many fights as one long job. */
#define SERIES_OF_FIGHTS_OPTIONS                                                            \
    &runs_option, &distance_option, &time_limit_option, &no_abilities_option, &seed_option, \
        &threads_option, &resume_option, &html_option, &csv_option, &json_option,           \
        &allow_incomplete_option

/* These return false after printing an error. */

/* The armies or the scenario. */
bool read_fight_sides(const arguments *parsed, rw_fight_def *def);

/* The runs, seed, threads, distance, time limit and use of abilities. */
bool read_fight_terms(const arguments *parsed, rw_fight_def *def);

#endif
