#include "document/json.h"

#include "document/utf8.h"

#include <inttypes.h>
#include <json.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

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
    /* Printed from integers, because printf would take its decimal mark from the locale. */
    int64_t scaled = llround(fabs(value) * 10000);
    char text[48];
    int length =
        snprintf(text, sizeof text, "%s%" PRId64 ".%04d", value < 0 && scaled > 0 ? "-" : "",
                 scaled / 10000, (int)(scaled % 10000));
    while (text[length - 1] == '0')
        length--;
    text[text[length - 1] == '.' ? length - 1 : length] = '\0';
    add(builder, parent, key, json_object_new_double_s(value, text));
}

void rw_json_add_digits(rw_json_builder *builder, rw_json *parent, const char *key,
                        const char *digits)
{
    add(builder, parent, key, json_object_new_double_s(0, digits));
}

const char *rw_json_finish(rw_json_builder *builder, rw_arena *arena)
{
    int style = JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE;
    const char *text =
        builder->failed ? NULL : json_object_to_json_string_ext(builder->root, style);
    if (text)
        text = rw_utf8_repaired(arena, rw_arena_text(arena, text));
    json_object_put(builder->root);
    *builder = (rw_json_builder){0};
    return arena->failed ? NULL : text;
}
