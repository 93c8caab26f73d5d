/* Writing the battle model as a pack of our own, which plays exactly as the model does. */
#ifndef RW_FORMATS_YAML_WRITE_H
#define RW_FORMATS_YAML_WRITE_H

#include "catalog/catalog.h"
#include "document/yaml_writer.h"

/* Entries are written with all that they inherit. `only` is a kind, or NULL for all. A value that
 * a fight would refuse is reported, and listed as unsupported in its place. */
void rw_yaml_write_rules(const rw_catalog *catalog, const rw_kind *only, rw_yaml_writer *out,
                         rw_arena *arena, rw_diagnostics *diagnostics);

#endif
