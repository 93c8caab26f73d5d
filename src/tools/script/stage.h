/* A machine with what running and testing share: values as people write them, canned answers, and
 * what was printed. Everything but the machine lives in the program's arena. */
#ifndef RW_TOOLS_SCRIPT_STAGE_H
#define RW_TOOLS_SCRIPT_STAGE_H

#include "base/tally.h"
#include "document/yaml.h"
#include "tools/script/stubs.h"

typedef struct rw_stage_actor {
    const char *name;
    rw_script_value object;
} rw_stage_actor;

typedef struct rw_script_stage {
    rw_script_program *program;
    rw_diagnostics *diagnostics;
    rw_script_machine *machine;
    rw_stubs stubs;
    RW_VECTOR(rw_stage_actor) actors; /* The objects that values can name. */
    RW_VECTOR(const char *) printed;
    size_t printed_bytes;
    rw_table assigned; /* The members that the user has set, on any object. */
    rw_tally unread;   /* Defaults that could not be read, and that a call could reach. */
    bool has_failed;   /* A mistake in what the user wrote has been reported. */
} rw_script_stage;

/* stage.c */

/* Links, and checks that the stubs answer something. */
rw_status rw_stage_link(rw_script_program *program, rw_stubs stubs, rw_diagnostics *diagnostics);

/* Runs as C all that functions of these names can reach. A whole game would take minutes. */
rw_status rw_stage_compile(rw_script_program *program, const char *const *names, size_t count,
                           rw_diagnostics *diagnostics);

/* Takes a stage with its program, diagnostics and stubs. It must not move until it is closed. */
rw_status rw_stage_open(rw_script_stage *stage, uint64_t seed);
void rw_stage_close(rw_script_stage *stage);

/* `members` may be NULL. */
rw_script_value rw_stage_make(rw_script_stage *stage, const char *name,
                              const rw_script_class *of_class, const rw_yaml_node *members);

/* NULL after reporting that the class has none. */
const rw_script_variable *rw_stage_member(rw_script_stage *stage, const rw_script_class *owner,
                                          const char *name, rw_span span);
void rw_stage_set(rw_script_stage *stage, rw_script_value object, const char *name, rw_span span,
                  const rw_yaml_node *value);

/* Takes a name or a number from 0. ReturnValue comes after the last. False after reporting. */
bool rw_stage_parameter(rw_script_stage *stage, const rw_script_function *function,
                        const rw_yaml_node *name, uint32_t *index);

/* `arguments` may be NULL. Returns the values of the parameters and the result, which last as long
 * as the machine; or NULL if it could not call. */
const rw_script_value *rw_stage_call(rw_script_stage *stage, const rw_script_function *function,
                                     rw_script_value self, const rw_yaml_node *arguments);

/* In frames of a sixtieth of a second, so that one latent call can lead to another. */
void rw_stage_advance(rw_script_stage *stage, double seconds);

/* All that makes the result incomplete. */
rw_tally rw_stage_skipped(rw_script_stage *stage);

/* values.c */

void rw_stage_refuse(rw_script_stage *stage, rw_span span, const char *format, ...) RW_PRINTF(3, 4);

/* Takes a JSON object, or "@" and the path of one. NULL after reporting, or for NULL. */
const rw_yaml_node *rw_stage_read_json(rw_script_stage *stage, const char *label, const char *text);

bool rw_stage_read_real(rw_script_stage *stage, const rw_yaml_node *node, double *real);

/* A new value. `node` is NULL for the type's default. */
rw_script_value rw_stage_read(rw_script_stage *stage, const rw_script_type *type,
                              const rw_yaml_node *node);

/* A map is written as a mapping, or as a list of [key, value]. False after reporting. */
bool rw_stage_entry(rw_script_stage *stage, const rw_yaml_item *item, rw_yaml_item *entry);

/* The fields of a struct, and the index of the one that `name` means. False after reporting. */
rw_script_variables rw_stage_fields(const rw_script_stage *stage, const rw_script_type *type);
bool rw_stage_field(rw_script_stage *stage, const rw_script_type *type, const rw_yaml_node *name,
                    uint32_t *index);

/* writing.c */

const char *rw_stage_write(rw_script_stage *stage, const rw_script_type *type,
                           rw_script_value value);

/* A struct may be given by some of its fields, and reals may be off by a millionth. */
bool rw_stage_matches(rw_script_stage *stage, const rw_script_type *type, rw_script_value value,
                      const rw_yaml_node *expected);

#endif
