#include "document/json.h"

#include "base/decimal.h"
#include "base/text.h"
#include "document/offset.h"
#include "document/utf8.h"

#include <json.h>
#include <math.h>

enum {
    DEPTH_LIMIT = 512,
};

static void report_at(const rw_source *source, size_t offset, const char *problem,
                      rw_diagnostics *diagnostics)
{
    RW_ERROR(diagnostics, rw_span_of_offset(source, offset), "bad-json", "this is not JSON: %s",
             problem);
}

bool rw_json_parse(const rw_source *source, rw_diagnostics *diagnostics, rw_json **root)
{
    *root = NULL;
    if (source->size >= 2 && (!source->text[1] || memcmp(source->text, "\xFF\xFE", 2) == 0)) {
        RW_ERROR(diagnostics, (rw_span){source}, "bad-json", "it is UTF-16, and JSON is UTF-8");
        rw_hint(diagnostics, "save it again as UTF-8");
        return false;
    }
    json_tokener *tokener = json_tokener_new_ex(DEPTH_LIMIT);
    if (!tokener) {
        report_at(source, 0, rw_status_text(RW_ERROR_MEMORY), diagnostics);
        return false;
    }
    size_t start = rw_text_after(source->text, RW_BYTE_ORDER_MARK) ? strlen(RW_BYTE_ORDER_MARK) : 0;
    *root = json_tokener_parse_ex(tokener, source->text + start, (int)(source->size - start + 1));
    enum json_tokener_error error = json_tokener_get_error(tokener);
    size_t end = start + json_tokener_get_parse_end(tokener);
    json_tokener_free(tokener);
    if (error == json_tokener_success && end >= source->size)
        return true;

    const char *problem = *root ? "more follows the value" : json_tokener_error_desc(error);
    report_at(source, end, problem, diagnostics);
    json_object_put(*root);
    *root = NULL;
    return false;
}

void rw_json_release(rw_json *root)
{
    json_object_put(root);
}

rw_json_kind rw_json_kind_of(const rw_json *value)
{
    static const rw_json_kind kinds[] = {
        [json_type_null] = RW_JSON_NULL,     [json_type_boolean] = RW_JSON_BOOL,
        [json_type_int] = RW_JSON_INTEGER,   [json_type_double] = RW_JSON_REAL,
        [json_type_string] = RW_JSON_TEXT,   [json_type_array] = RW_JSON_ARRAY,
        [json_type_object] = RW_JSON_OBJECT,
    };
    return kinds[json_object_get_type(value)];
}

rw_json *rw_json_member(const rw_json *object, const char *key)
{
    return json_object_object_get(object, key);
}

uint32_t rw_json_item_count(const rw_json *array)
{
    return rw_json_kind_of(array) == RW_JSON_ARRAY ? (uint32_t)json_object_array_length(array) : 0;
}

rw_json *rw_json_item(const rw_json *array, uint32_t index)
{
    return index < rw_json_item_count(array) ? json_object_array_get_idx(array, index) : NULL;
}

const char *rw_json_text(rw_json *value)
{
    return rw_json_kind_of(value) == RW_JSON_TEXT ? json_object_get_string(value) : "";
}

int64_t rw_json_integer(const rw_json *value)
{
    if (rw_json_kind_of(value) != RW_JSON_BOOL && rw_json_kind_of(value) != RW_JSON_INTEGER)
        return 0;
    int64_t integer = json_object_get_int64(value);
    return integer == INT64_MAX ? (int64_t)json_object_get_uint64(value) : integer;
}

double rw_json_real(const rw_json *value)
{
    return json_object_get_double(value);
}

bool rw_json_next_member(rw_json_members *members)
{
    if (rw_json_kind_of(members->object) != RW_JSON_OBJECT)
        return false;
    const struct lh_entry *previous = members->entry;
    const struct lh_entry *entry =
        previous ? previous->next : json_object_get_object(members->object)->head;
    if (!entry)
        return false;
    *members = (rw_json_members){members->object, entry, lh_entry_k(entry), lh_entry_v(entry)};
    return true;
}

/* Takes ownership of `value`, and returns it if it found a home. */
static rw_json *attach(rw_json_builder *builder, rw_json *parent, const char *key, rw_json *value)
{
    if (!builder->failed && !parent) {
        builder->root = value;
        return value;
    }
    if (!builder->failed) {
        int result =
            key ? json_object_object_add(parent, key, value) : json_object_array_add(parent, value);
        if (result == 0)
            return value;
    }
    builder->failed = true;
    json_object_put(value);
    return NULL;
}

static rw_json *add(rw_json_builder *builder, rw_json *parent, const char *key, rw_json *created)
{
    builder->failed |= !created;
    return attach(builder, parent, key, created);
}

rw_json *rw_json_add_object(rw_json_builder *builder, rw_json *parent, const char *key)
{
    return add(builder, parent, key, json_object_new_object());
}

rw_json *rw_json_add_array(rw_json_builder *builder, rw_json *parent, const char *key)
{
    return add(builder, parent, key, json_object_new_array());
}

void rw_json_add_null(rw_json_builder *builder, rw_json *parent, const char *key)
{
    attach(builder, parent, key, NULL);
}

void rw_json_add_bool(rw_json_builder *builder, rw_json *parent, const char *key, bool value)
{
    add(builder, parent, key, json_object_new_boolean(value));
}

void rw_json_add_count(rw_json_builder *builder, rw_json *parent, const char *key, uint64_t value)
{
    add(builder, parent, key, json_object_new_uint64(value));
}

void rw_json_add_text(rw_json_builder *builder, rw_json *parent, const char *key, const char *text)
{
    if (text)
        add(builder, parent, key, json_object_new_string(text));
    else
        rw_json_add_null(builder, parent, key);
}

void rw_json_add_number(rw_json_builder *builder, rw_json *parent, const char *key, double value)
{
    const double largest = 9e14; /* Ten thousand times as much still fits in 64 bits. */
    if (!(fabs(value) <= largest)) {
        rw_json_add_null(builder, parent, key);
        return;
    }

    char buffer[RW_DECIMAL_BYTES + 1] = {0};
    const char *text = rw_decimal_write(buffer + RW_DECIMAL_BYTES, llround(value * 10000), 4);
    add(builder, parent, key, json_object_new_double_s(value, text));
}

void rw_json_add_digits(rw_json_builder *builder, rw_json *parent, const char *key,
                        const char *digits)
{
    add(builder, parent, key, json_object_new_double_s(0, digits));
}

static const char *finish(rw_json_builder *builder, rw_arena *arena, int style)
{
    style |= JSON_C_TO_STRING_NOSLASHESCAPE;
    const char *text =
        builder->failed ? NULL : json_object_to_json_string_ext(builder->root, style);
    if (text)
        text = rw_utf8_repaired(arena, rw_arena_text(arena, text));
    json_object_put(builder->root);
    *builder = (rw_json_builder){0};
    return arena->failed ? NULL : text;
}

const char *rw_json_finish(rw_json_builder *builder, rw_arena *arena)
{
    return finish(builder, arena, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED);
}

const char *rw_json_finish_line(rw_json_builder *builder, rw_arena *arena)
{
    return finish(builder, arena, JSON_C_TO_STRING_PLAIN);
}
