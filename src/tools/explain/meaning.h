/* A value as written, as stored, and in human units. */
#ifndef RW_TOOLS_EXPLAIN_MEANING_H
#define RW_TOOLS_EXPLAIN_MEANING_H

#include "catalog/facts.h"
#include "rulewright/show.h"

/* Start from {catalog, arena}. */
typedef struct rw_explainer {
    const rw_catalog *catalog;
    rw_arena *arena;
    rw_table model_fields; /* Scoped by the revision that the source shares with the model. */
} rw_explainer;

/* Learns what the model makes of an entry's values. Call it before explaining them. */
void rw_explainer_study(rw_explainer *explainer, const rw_entry *entry);

/* The model's field for a fact, or else its own. */
const rw_field *rw_explainer_field(const rw_explainer *explainer, const rw_fact *fact);

/* `revision` is the fact's own, or one that it replaced. */
rw_shown_value rw_explain(rw_explainer *explainer, const rw_fact *fact,
                          const rw_revision *revision);

static inline rw_place_in_file rw_place_of(rw_span span)
{
    return (rw_place_in_file){span.source ? span.source->path : "", span.line};
}

#endif
