/* Writing loaded rules out, for other programs or as a pack of our own. */
#ifndef RULEWRIGHT_EXPORT_H
#define RULEWRIGHT_EXPORT_H

#include "rulewright/report.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rw_export_format {
    RW_EXPORT_JSON, /* {KIND: {ID: {FIELD: value}}}, in the source's names and units. */
    RW_EXPORT_CSV,  /* The same, with a row for each value. */
    RW_EXPORT_TSV,
    RW_EXPORT_YAML, /* Our own rules, on which a fight goes exactly as on the source. */
} rw_export_format;

typedef struct rw_export_def {
    rw_export_format format;
    const char *only; /* One kind of entry, or NULL for all. */
    bool is_raw;      /* Values as the game stores them. For CSV and TSV. */
} rw_export_def;

/* The output's style is ignored. Nothing is written if the arguments are refused. */
rw_status rw_export(const rw_catalog *catalog, const rw_export_def *def,
                    rw_diagnostics *diagnostics, const rw_output *output);

#ifdef __cplusplus
}
#endif

#endif
