#include "base/text.h"

#include "base/order.h"
#include "rulewright/diagnostics.h"

enum {
    LONGEST_COMPARED_NAME = 96,
};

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

/* Edits between two names, ignoring case and counting a swap of neighbours as one. */
static size_t edit_distance(const char *first, const char *second, size_t second_length)
{
    size_t rows[3][LONGEST_COMPARED_NAME + 1];
    for (size_t j = 0; j <= second_length; j++)
        rows[0][j] = j;

    size_t i = 0;
    for (; first[i]; i++) {
        const size_t *before = rows[(i + 2) % 3];
        const size_t *above = rows[i % 3];
        size_t *row = rows[(i + 1) % 3];
        char letter = rw_to_lower(first[i]);
        row[0] = i + 1;
        for (size_t j = 0; j < second_length; j++) {
            char other = rw_to_lower(second[j]);
            row[j + 1] = RW_MIN(above[j] + (letter != other), RW_MIN(above[j + 1], row[j]) + 1);
            if (i > 0 && j > 0 && letter == rw_to_lower(second[j - 1]) &&
                other == rw_to_lower(first[i - 1]))
                row[j + 1] = RW_MIN(row[j + 1], before[j - 1] + 1);
        }
    }
    return rows[i % 3][second_length];
}

void rw_nearest_offer(rw_nearest *nearest, const char *candidate)
{
    size_t wanted_length = strlen(nearest->wanted);
    size_t length = strlen(candidate);
    if (wanted_length > LONGEST_COMPARED_NAME || length > LONGEST_COMPARED_NAME)
        return;

    size_t tolerance = 1 + wanted_length / 4;
    bool is_prefix = wanted_length >= 3 && rw_text_after_folded(candidate, nearest->wanted);
    if (!is_prefix && (length > wanted_length + tolerance || wanted_length > length + tolerance))
        return;

    size_t distance = edit_distance(nearest->wanted, candidate, length);
    bool is_close = distance <= tolerance || is_prefix;
    if (is_close && (!nearest->best || distance < nearest->distance)) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}
