/* Building JSON text. A NULL value stands for null; a failed allocation is remembered and
 * reported at the end. */
#ifndef RW_DOCUMENT_JSON_H
#define RW_DOCUMENT_JSON_H

#include "base/memory.h"

typedef struct json_object rw_json;

typedef struct rw_json_builder {
    rw_json *root;
    bool failed;
} rw_json_builder;

/* Each adds a value to `parent`: under `key` in an object, or at the end of an array when `key`
 * is NULL. An object or array with no parent becomes the root. */
rw_json *rw_json_add_object(rw_json_builder *builder, rw_json *parent, const char *key);
rw_json *rw_json_add_array(rw_json_builder *builder, rw_json *parent, const char *key);
void rw_json_add_null(rw_json_builder *builder, rw_json *parent, const char *key);
void rw_json_add_bool(rw_json_builder *builder, rw_json *parent, const char *key, bool value);
void rw_json_add_count(rw_json_builder *builder, rw_json *parent, const char *key, uint64_t value);

/* NULL adds null. */
void rw_json_add_text(rw_json_builder *builder, rw_json *parent, const char *key, const char *text);

/* Written with up to four decimal places. */
void rw_json_add_number(rw_json_builder *builder, rw_json *parent, const char *key, double value);

/* Written as given, which must be as JSON spells numbers. */
void rw_json_add_digits(rw_json_builder *builder, rw_json *parent, const char *key,
                        const char *digits);

/* Frees what was built and returns its text, or NULL if memory ran out. */
const char *rw_json_finish(rw_json_builder *builder, rw_arena *arena);

#endif
