/* Playing a film of a battle in the terminal. */
#ifndef RW_CLI_WATCH_H
#define RW_CLI_WATCH_H

#include "rulewright/film.h"

/* Returns when the viewer leaves; false after printing why it cannot start. */
bool watch_film(const rw_film *film);

#endif
