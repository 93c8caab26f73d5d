/* The YAML and JSON files in which users write stubs and tests. */
#ifndef RW_TOOLS_SCRIPT_DOCUMENTS_H
#define RW_TOOLS_SCRIPT_DOCUMENTS_H

#include "document/yaml.h"
#include "script/program.h"

/* The one document of a file, in the program's arena; or NULL after reporting. */
const rw_yaml_node *rw_script_read_document(rw_script_program *program, const char *path,
                                            rw_diagnostics *diagnostics);

/* Whether the node is a mapping with no keys but these, which end with NULL. If not, it reports
 * that of `what`, such as "a test". */
bool rw_script_has_only_keys(const rw_yaml_node *mapping, const char *what, const char *const *keys,
                             rw_diagnostics *diagnostics);

#endif
