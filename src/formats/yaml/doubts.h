/* Values that can be read, but hardly as their author meant. */
#ifndef RW_FORMATS_YAML_DOUBTS_H
#define RW_FORMATS_YAML_DOUBTS_H

#include "catalog/entries.h"

/* From here up, a bare multiplier is likelier to be a percentage that lost its sign. */
#define RW_DOUBTFUL_MULTIPLIER (10 * RW_FIXED_ONE)

typedef struct rw_yaml_doubts {
    rw_diagnostics *diagnostics;
    bool some_unit_has_both_planes;
} rw_yaml_doubts;

rw_yaml_doubts rw_yaml_doubts_start(const rw_entries *model, rw_diagnostics *diagnostics);

/* Warns if `value`, a written member or element of `holder`, is one of the usual slips. */
void rw_yaml_doubt_value(const rw_yaml_doubts *doubts, const rw_value *holder,
                         const rw_value *value);

/* Warns if an entry that is written in place lacks what it needs to do anything. */
void rw_yaml_doubt_entry(const rw_entry *entry, rw_diagnostics *diagnostics);

#endif
