/* Reading and building JSON text. A NULL value stands for null. */
#ifndef RW_DOCUMENT_JSON_H
#define RW_DOCUMENT_JSON_H

#include "base/diagnostics.h"

typedef struct json_object rw_json;

typedef enum rw_json_kind {
    RW_JSON_NULL,
    RW_JSON_BOOL,
    RW_JSON_INTEGER,
    RW_JSON_REAL,
    RW_JSON_TEXT,
    RW_JSON_ARRAY,
    RW_JSON_OBJECT,
} rw_json_kind;

/* Reports what is wrong, with its place, and returns false. Release *root when done with it. */
bool rw_json_parse(const rw_source *source, rw_diagnostics *diagnostics, rw_json **root);
void rw_json_release(rw_json *root);

/* Asked of a value of another kind, these give NULL, 0 or "". Text lives as long as the root. */
rw_json_kind rw_json_kind_of(const rw_json *value);
rw_json *rw_json_member(const rw_json *object, const char *key);
uint32_t rw_json_item_count(const rw_json *array);
rw_json *rw_json_item(const rw_json *array, uint32_t index);
const char *rw_json_text(rw_json *value);

/* Of a bool or an integer. One past INT64_MAX keeps its 64 bits. */
int64_t rw_json_integer(const rw_json *value);

/* Of any number, or of text that spells one, such as "-0" or "NaN". */
double rw_json_real(const rw_json *value);

/* Walks an object's members in order. Start from {.object = ...}. */
typedef struct rw_json_members {
    const rw_json *object;
    const void *entry;
    const char *key;
    rw_json *value;
} rw_json_members;

bool rw_json_next_member(rw_json_members *members);

/* A failed allocation is remembered, and reported at the end. */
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

/* Written with up to four decimal places; null if it is no number, or beyond 9e14. */
void rw_json_add_number(rw_json_builder *builder, rw_json *parent, const char *key, double value);

/* Written as given, which must be as JSON spells numbers. */
void rw_json_add_digits(rw_json_builder *builder, rw_json *parent, const char *key,
                        const char *digits);

/* Frees what was built and returns its text, or NULL if memory ran out. */
const char *rw_json_finish(rw_json_builder *builder, rw_arena *arena);

/* The same on one line, without spaces. */
const char *rw_json_finish_line(rw_json_builder *builder, rw_arena *arena);

#endif
