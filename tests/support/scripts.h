/* Script programs from text, for tests. */
#ifndef TESTS_SUPPORT_SCRIPTS_H
#define TESTS_SUPPORT_SCRIPTS_H

#include "script/program.h"
#include "support/testing.h"

typedef struct scripted {
    rw_script_program *program;
    rw_diagnostics *diagnostics;
    rw_script_machine *machine;
} scripted;

/* Reads "test.rws", and leaves the program unlinked. */
rw_status scripted_read(scripted *script, const char *text, rw_allocator allocator);

/* Reads and links. `host` may be NULL. */
rw_status scripted_link(scripted *script, const char *text, const rw_script_host *host);

/* Fails the test unless that works, and makes a machine. `def` may be NULL. */
scripted scripted_start(const char *text, const rw_script_host *host,
                        const rw_script_machine_def *def);

/* From now on it runs as emitted C. */
void scripted_go_native(scripted *script);

void scripted_end(scripted *script);

const rw_script_function *scripted_function(const scripted *script, const char *class_name,
                                            const char *name);
rw_script_value scripted_spawn(const scripted *script, const char *class_name);

/* Runs a function of the object's that takes nothing, and gives its plain result. */
rw_script_value scripted_ask(rw_script_machine *machine, rw_script_value object, const char *name);

/* Frees every object, and says whether anything is left. The machine then needs a reset. */
bool scripted_leaks(rw_script_machine *machine);

uint64_t tally_of(const rw_script_machine *machine, rw_script_tally tally, const char *name);

#endif
