/* Restating one source entry in the battle model. */
#ifndef RW_FORMATS_SC2_LOWERING_H
#define RW_FORMATS_SC2_LOWERING_H

#include "battle/schema/schema.h"
#include "formats/sc2/sc2.h"

enum {
    RW_LOWERING_INITIALS = 32,
};

typedef struct rw_lowering {
    rw_arena *arena;
    const rw_entries *source;
    rw_edit edit;
    rw_table words; /* Each source word in snake case. */

    const rw_entry *from;
    rw_value
        by_initial[RW_LOWERING_INITIALS]; /* Its many fields, in groups that are quick to search. */
    rw_entry *to;
    rw_value *root;
    RW_VECTOR(const rw_value *) taken; /* The source values that the model has a place for. */
} rw_lowering;

/* Finds a value of the source entry, below `record`. */
const rw_value *rw_lowering_find(const rw_lowering *lowering, const rw_value *record,
                                 const char *path);

/* The same, and notes that it is accounted for. */
const rw_value *rw_lowering_take(rw_lowering *lowering, const rw_value *record, const char *path);

bool rw_lowering_is_on(const rw_value *flag);

/* Writes a field of the model entry, or adds to it if it is a list. */
void rw_lowering_write(rw_lowering *lowering, const char *field_name, const char *text,
                       rw_span origin);

/* Lists a source value as unsupported, under its class and `name`. */
void rw_lowering_gap(rw_lowering *lowering, const char *name, rw_span origin);

const char *rw_lowering_word(rw_lowering *lowering, const rw_vocabulary *vocabulary,
                             const char *word);

/* Fills every field that names its source in the schema. */
void rw_lower_fields(rw_lowering *lowering);

/* Fills the fields that take more than a change of name. */
void rw_lower_special_fields(rw_lowering *lowering);

/* Whether a player who has built and researched nothing meets a requirement. */
bool rw_sc2_requirement_is_met(const rw_entries *source, const char *id);

#endif
