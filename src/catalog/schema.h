/* Schemas: one row per field drives reading, checking, compiling and the reference pages. */
#ifndef RW_CATALOG_SCHEMA_H
#define RW_CATALOG_SCHEMA_H

#include "base/memory.h"

typedef enum rw_content {
    RW_CONTENT_TEXT,
    RW_CONTENT_BOOL,
    RW_CONTENT_INTEGER,
    RW_CONTENT_NUMBER,
    RW_CONTENT_CHOICE, /* One of the field's `choices`. */
    RW_CONTENT_WORD,   /* Any name the author likes, within the field's `vocabulary`. */
    RW_CONTENT_TERM,   /* A word to require, or one after "not" or "allow". */
    RW_CONTENT_LINK,   /* The id of an entry of the field's `kind`; "" for none. */
    RW_CONTENT_RECORD,
} rw_content;

typedef enum rw_shape {
    RW_SHAPE_ONE,
    RW_SHAPE_LIST,
    RW_SHAPE_SET, /* A list whose order means nothing. */
    RW_SHAPE_MAP, /* Keyed by words. */
} rw_shape;

/* What a number measures, which decides the units that it may be written with. */
typedef enum rw_measure {
    RW_MEASURE_PLAIN,
    RW_MEASURE_RATIO,
    RW_MEASURE_SECONDS,
    RW_MEASURE_CELLS,
    RW_MEASURE_ARC,
    RW_MEASURE_PER_SECOND,
    RW_MEASURE_SPEED,
    RW_MEASURE_ACCELERATION,
    RW_MEASURE_TURN_RATE,
} rw_measure;

typedef struct rw_range {
    int32_t low, high;
} rw_range;

/* One name may have several rows, to give it several spellings in the source. Lists of choices
 * end with a row of zeros. */
typedef struct rw_choice {
    const char *name;
    const char *source;
    int32_t number;
} rw_choice;

/* A set of words that authors extend by using new ones. */
typedef struct rw_vocabulary {
    const char *name;
    uint32_t index;
    uint32_t limit;           /* How many one set of compiled rules can tell apart. */
    const rw_choice *builtin; /* Numbered from 0. */
} rw_vocabulary;

typedef struct rw_field {
    const char *name;
    const char *source; /* The same field's path in the game data that the model follows. */
    size_t offset;      /* In the compiled struct. */
    rw_content content;
    rw_shape shape;
    rw_measure measure;

    /* A link or word that is only compared with others: it defines nothing, and brings nothing
     * into play. */
    bool only_refers;
    bool only_carries; /* A word that matters only if some other field tests it. */
    bool is_summary;   /* Worked out for people, and not a value that the game stores. */
    bool keeps_text;   /* Compiling copies the text itself. */
    bool is_inert;     /* It makes no difference to a game. */
    bool is_live;      /* It may be changed in mid-game, by a recorded command. */

    const rw_range *range; /* NULL: anything that fits. */

    const char *fallback;        /* The value when none is written. */
    const char *source_fallback; /* The same for source data, where NULL means zero or empty. */
    const char *endless;         /* A word that stands for the largest value, if one may. */

    const rw_choice *choices;
    const rw_vocabulary *vocabulary;
    const struct rw_kind *kind;
    const struct rw_type *record;

    /* What a game may leave out without its results being incomplete, besides is_inert. */
    const char *inert_keys;     /* Separated by ','. */
    const char *neutral_values; /* Separated by '|'; NULL for zero or empty. */

    const char *follower; /* A field that moves with this one while the two are equal. */
    const char *help;
} rw_field;

/* The fields of an entry or a record. A record may be written as just its first field. */
typedef struct rw_type {
    const char *name;
    const char *source;
    const struct rw_type *base;
    const rw_field *fields;
    uint32_t field_count;
    uint32_t tag; /* Tells the types of one kind apart once compiled. */
    size_t size;
    const char *help;
} rw_type;

#define RW_FIELDS(rows) .fields = (rows), .field_count = RW_COUNT_OF(rows)

/* Entries whose ids must differ. */
typedef struct rw_kind {
    const char *name;
    const char *plural;
    uint32_t index; /* In its schema. */
    const rw_type *types;
    uint32_t type_count;
    const rw_type *list_type; /* The type that a bare list of such entries stands for, if any. */
    bool is_always_active;    /* A link to one brings it into play, even from an inert field. */
    const char *help;
} rw_kind;

#define RW_TYPES(rows) .types = (rows), .type_count = RW_COUNT_OF(rows)

typedef struct rw_schema {
    const rw_kind *const *kinds;
    uint32_t kind_count;
} rw_schema;

/* Visits a type's own fields and then its bases'. `break` does not leave it. */
#define RW_EACH_FIELD(field, type)                                                             \
    for (const rw_type *field##_owner = (type); field##_owner;                                 \
         field##_owner = field##_owner->base)                                                  \
        for (const rw_field *field = field##_owner->fields,                                    \
                            *field##_end = field ? field + field##_owner->field_count : field; \
             field != field##_end; field++)

/* These ignore letter case, and return NULL for an unknown name. */
const rw_field *rw_type_find_field(const rw_type *type, const char *name);
const rw_type *rw_kind_find_type(const rw_kind *kind, const char *name);
const rw_kind *rw_schema_find_kind(const rw_schema *schema, const char *name);
const rw_choice *rw_choice_find(const rw_choice *choices, const char *name);

/* The choice that the source spells this way, or NULL. */
const rw_choice *rw_choice_find_source(const rw_choice *choices, const char *source);

bool rw_type_derives_from(const rw_type *type, const rw_type *base);

#endif
