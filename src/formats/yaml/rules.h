/* Our own rule files, read straight into the battle model. */
#ifndef RW_FORMATS_YAML_RULES_H
#define RW_FORMATS_YAML_RULES_H

#include "catalog/catalog.h"

/* Lays one file over the model. Entries get their values from rw_entries_inherit. */
rw_status rw_yaml_read_rules(rw_entries *model, const rw_source *source,
                             rw_diagnostics *diagnostics);

/* Checks, once all is loaded, that the links which `sources` wrote lead somewhere and that the
 * words which they test are some unit's. */
void rw_yaml_check_references(const rw_entries *model, const rw_table *sources,
                              rw_diagnostics *diagnostics);

/* Whether entries of one of the model's kinds do nothing until a link leads to them. */
bool rw_yaml_kind_needs_link(const rw_kind *kind);

/* The word of its field's vocabulary that a value is, tests or lies under; or NULL. */
const char *rw_yaml_word_of(const rw_value *value);

/* Whether a word in this field is thereby known, rather than only tested. */
bool rw_yaml_defines_words(const rw_field *field);

#endif
