/* What the text of a value means, given its field. */
#ifndef RW_CATALOG_LITERAL_H
#define RW_CATALOG_LITERAL_H

#include "base/diagnostics.h"
#include "catalog/schema.h"

#define RW_ENDLESS INT32_MAX

/* Reads a bool, an integer, a choice, or a number in the field's plain unit. If it cannot, it
 * reports why at `origin` and returns false. Other contents read as 0. */
bool rw_literal_read(const rw_field *field, const char *text, rw_span origin,
                     rw_diagnostics *diagnostics, int32_t *number);

/* Like rw_literal_read, without a word about what is wrong. */
bool rw_literal_is_valid(const rw_field *field, const char *text, int32_t *number);

typedef enum rw_demand {
    RW_DEMAND_REQUIRED,
    RW_DEMAND_EXCLUDED,
    RW_DEMAND_ALLOWED,
} rw_demand;

/* Splits a term such as "not air", and returns its word. */
const char *rw_term_read(const char *text, rw_demand *demand);

/* The unit that a bare number is taken to be in, or "". */
const char *rw_measure_unit(rw_measure measure);

#endif
