#include "base/text.h"

const char *rw_text_after(const char *text, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

const char *rw_text_after_folded(const char *text, const char *prefix)
{
    for (; *prefix; prefix++, text++) {
        if (rw_to_lower(*text) != rw_to_lower(*prefix))
            return NULL;
    }
    return text;
}

bool rw_text_equal_folded(const char *first, const char *second)
{
    const char *rest = rw_text_after_folded(first, second);
    return rest && !*rest;
}

bool rw_text_ends_with_folded(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && rw_text_equal_folded(text + length - suffix_length, suffix);
}

const char *rw_text_skip_spaces(const char *text)
{
    while (rw_is_space(*text))
        text++;
    return text;
}

const char *rw_text_trimmed(rw_arena *arena, const char *text, size_t length)
{
    while (length > 0 && rw_is_space(text[length - 1]))
        length--;
    for (; length > 0 && rw_is_space(*text); length--)
        text++;
    return rw_arena_slice(arena, text, length);
}

const char *rw_text_spliced(rw_arena *arena, const char *text, size_t start, size_t length,
                            const char *inserted)
{
    size_t inserted_length = strlen(inserted);
    size_t tail_size = strlen(text + start + length) + 1;
    char *result = RW_NEW_ARRAY(arena, char, start + inserted_length + tail_size);
    if (!result)
        return "";
    memcpy(result, text, start);
    memcpy(result + start, inserted, inserted_length + 1);
    memcpy(result + start + inserted_length, text + start + length, tail_size);
    return result;
}

const char *rw_text_split(rw_arena *arena, const char **rest, char separator)
{
    const char *start = *rest;
    const char *end = strchr(start, separator);
    *rest = end ? end + 1 : NULL;
    return rw_text_trimmed(arena, start, end ? (size_t)(end - start) : strlen(start));
}

bool rw_text_to_index(const char *text, uint32_t *index)
{
    uint64_t value = 0;
    const char *cursor = text;
    for (; rw_is_digit(*cursor) && value <= UINT32_MAX; cursor++)
        value = value * 10 + (uint64_t)(*cursor - '0');
    *index = (uint32_t)value;
    return cursor != text && !*cursor && value <= UINT32_MAX;
}
