/* What the formats of an export share. */
#ifndef RW_REPORT_EXPORT_H
#define RW_REPORT_EXPORT_H

#include "catalog/facts.h"
#include "report/page.h"
#include "rulewright/export.h"

typedef struct rw_exporter {
    rw_page page;
    const rw_export_def *def;
    const rw_catalog *catalog;
    const rw_entries *entries;
    const rw_kind *only; /* NULL for all. */
} rw_exporter;

static inline bool rw_export_wants(const rw_exporter *exporter, const rw_kind *kind)
{
    return !exporter->only || exporter->only == kind;
}

/* Whether entries of this one's kind come in several types. */
static inline bool rw_export_needs_type(const rw_exporter *exporter, const rw_entry *entry)
{
    return entry->own ? entry->kind->type_count > 1 : exporter->catalog->base->has_classes;
}

/* The file's XXH3 hash of 64 bits, in hexadecimal. */
const char *rw_export_hash(rw_exporter *exporter, const rw_source *source);

/* A number's digits in its field's plain unit, as JSON would write them; NULL for other text. */
const char *rw_export_digits(rw_arena *arena, const rw_field *field, const char *text);

void rw_export_json(rw_exporter *exporter);
void rw_export_table(rw_exporter *exporter);

#endif
