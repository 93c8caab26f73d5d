/* Restating one source entry in the battle model. */
#ifndef RW_FORMATS_SC2_LOWERING_H
#define RW_FORMATS_SC2_LOWERING_H

#include "battle/schema/schema.h"
#include "formats/sc2/plan.h"
#include "formats/sc2/sc2.h"

typedef struct rw_lowering {
    rw_arena *arena;
    rw_arena scratch; /* Lasts until every entry is lowered. */
    const rw_entries *source;
    rw_entries *model;
    rw_sc2_planner planner;
    rw_edit shared_edit; /* Owns what the plans make, so that `edit` copies it before a change. */
    rw_edit edit;
    const rw_type **types; /* The model's type for each class, once it is known. */
    rw_table words;        /* Each source word in snake case. */
    rw_table terms;        /* Each word of a filter, as the model writes it. */
    rw_table destinations; /* Of upgrades: by source path, scoped by the model's type. */

    const rw_entry *from;
    const rw_value **members; /* Its fields, by the numbers of their names. */
    rw_entry *to;
    rw_value *root;
    rw_value_list taken;  /* The source values that the model has a place for. */
    uint32_t particulars; /* Counts what was written with this entry's own class or place. */
} rw_lowering;

/* The model's kind for one of the game's catalogs, or NULL. */
const rw_kind *rw_lowering_kind(const char *catalog);

/* Finds a value of the source entry below `record`, which may be NULL. */
static inline const rw_value *rw_lowering_find(const rw_lowering *lowering, const rw_value *record,
                                               rw_sc2_path path)
{
    const rw_value *value = record;
    for (uint32_t i = 0; value && i < path.count; i++)
        value = value->field ? rw_sc2_step_into(value, &path.items[i])
                             : lowering->members[path.items[i].name_number];
    return value;
}

/* Notes that a source value, which may be NULL, is accounted for; and returns it. A flag that is
 * neither on nor off is listed as unsupported. */
const rw_value *rw_lowering_accept(rw_lowering *lowering, const rw_value *value);

/* Finds and accepts. `path` is a literal. */
const rw_value *rw_lowering_take(rw_lowering *lowering, const rw_value *record, const char *path);

static inline const rw_value *rw_lowering_take_own(rw_lowering *lowering, const char *path)
{
    return rw_lowering_take(lowering, lowering->from->value, path);
}

bool rw_lowering_is_on(const rw_value *flag);

/* Whether the value, which may be NULL, can be read as on or off. */
bool rw_lowering_is_flag(const rw_value *value);

/* The source entry that a link names, or NULL. */
const rw_entry *rw_lowering_follow(const rw_lowering *lowering, const rw_value *link);

/* The class of that entry, or "". */
const char *rw_lowering_class(const rw_lowering *lowering, const rw_value *link);

/* Writes a field of the model entry, or adds to it if it is a list. */
void rw_lowering_write(rw_lowering *lowering, const char *field_name, const char *text,
                       rw_span origin);

/* Lists a source value as unsupported, under its class and `name`. */
void rw_lowering_gap(rw_lowering *lowering, const char *name, rw_span origin);

const char *rw_lowering_word(rw_lowering *lowering, const rw_vocabulary *vocabulary,
                             const char *word);

/* Fills every field that names its source in the schema. */
void rw_lower_fields(rw_lowering *lowering);

/* Gives `target` a text that stands for `source`, which may be NULL for the game's default. */
void rw_lower_write(rw_lowering *lowering, rw_value *target, const char *text,
                    const rw_value *source);

/* Lists a word of a source value, which the model's field has no choice for, as unsupported. */
void rw_lower_unknown_word(rw_lowering *lowering, const rw_field *field, const char *word,
                           const rw_value *source);

rw_value *rw_lower_filter(rw_lowering *lowering, const rw_field *field, const rw_value *source);

/* Fills a field that is a role from `source`, which may be NULL for the game's default. */
void rw_lower_role(rw_lowering *lowering, const char *field_name, const rw_value *source);

/* A source scalar as the model would have it written in `field`; a filter is a list in commas. */
const char *rw_lower_text(rw_lowering *lowering, const rw_field *field, const rw_value *source);

/* The name of the model's type, where the class alone does not settle it; or NULL. */
const char *rw_lower_special_type(const rw_entry *from);

/* Fills the fields that take more than a change of name, by way of the functions below. */
void rw_lower_special_fields(rw_lowering *lowering);

void rw_lower_unit_abilities(rw_lowering *lowering);
void rw_lower_ability(rw_lowering *lowering);
void rw_lower_upgrade(rw_lowering *lowering);

/* Writes the order that an ability and a command index stand for; `kind_field` takes its kind. */
void rw_lower_order(rw_lowering *lowering, const char *link_path, const char *kind_field);

/* Adds the validator that stands for a requirement to a list field, unless `link` names none. */
void rw_lower_requirement(rw_lowering *lowering, const char *field_name, const rw_value *link);

/* How many units a magazine's requirement lets it hold, or NULL if it does not say. */
const rw_value *rw_lower_ammunition_limit(const rw_lowering *lowering, const rw_value *link);

#endif
