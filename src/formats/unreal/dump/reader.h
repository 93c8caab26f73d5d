/* What the readers of the two dialects share. The first fault stops a reader. */
#ifndef RW_FORMATS_UNREAL_DUMP_READER_H
#define RW_FORMATS_UNREAL_DUMP_READER_H

#include "document/json.h"
#include "formats/unreal/asset.h"

typedef struct rw_ue_dump rw_ue_dump;

typedef struct rw_ue_dialect {
    bool is_fmodel;
    /* Names the exports, and says whether any is worth reading. */
    bool (*read_tables)(rw_ue_dump *dump, rw_json *root);
    void (*read_export)(rw_ue_dump *dump, rw_ue_export *entry, rw_json *json);
    /* A reference to an object or to a property. NULL for none. */
    const rw_ue_object *(*object)(rw_ue_dump *dump, rw_json *reference);
} rw_ue_dialect;

extern const rw_ue_dialect rw_ue_uassetapi_dialect, rw_ue_fmodel_dialect;

struct rw_ue_dump {
    const rw_ue_dialect *dialect;
    rw_arena *arena;
    rw_ue_asset *asset;
    rw_json *exports;
    uint32_t layout; /* 0 where the dump does not say. */
    const char *subject, *fault;
    bool lacks_bytecode;
};

void rw_ue_dump_fail(rw_ue_dump *dump, const char *format, ...) RW_PRINTF(2, 3);

/* A lasting copy of a member's text, or "". */
const char *rw_ue_dump_text(rw_ue_dump *dump, const rw_json *object, const char *key);

const rw_ue_object *rw_ue_dump_object(rw_ue_dump *dump, const rw_json *object, const char *key);

/* Those flags of a property, function or class that matter here, from their names. */
uint32_t rw_ue_dump_flags(rw_json *names);

/* Everything that the dialects spell alike. */
void rw_ue_dump_read_definition(rw_ue_dump *dump, rw_ue_export *entry, rw_json *json);
void rw_ue_dump_read_property_export(rw_ue_dump *dump, rw_ue_export *entry, rw_json *json);
void rw_ue_dump_read_code(rw_ue_dump *dump, rw_ue_export *function, rw_json *statements);

/* Takes a delegate, or a list of them. */
rw_ue_value rw_ue_dump_delegates(rw_ue_dump *dump, rw_json *delegates);

/* Whether it is text that is made from a format or a number. */
bool rw_ue_dump_is_generated_text(rw_json *text);

/* A value that is written as plain JSON. */
rw_ue_value rw_ue_dump_value(rw_ue_dump *dump, rw_json *json);

#endif
