/* ASCII text helpers that, unlike <ctype.h>, ignore the locale. */
#ifndef RW_BASE_TEXT_H
#define RW_BASE_TEXT_H

#include "base/memory.h"

#include <string.h>

/* In UTF-8. Editors add the first, and text pasted from a web page has the second. */
#define RW_BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define RW_NO_BREAK_SPACE "\xC2\xA0"

static inline bool rw_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline bool rw_is_upper(char character)
{
    return character >= 'A' && character <= 'Z';
}

static inline char rw_to_lower(char character)
{
    return (char)(rw_is_upper(character) ? character - 'A' + 'a' : character);
}

static inline char rw_to_upper(char character)
{
    return (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
}

/* Of an identifier in C. */
static inline bool rw_is_word_character(char character)
{
    return rw_is_upper(rw_to_upper(character)) || rw_is_digit(character) || character == '_';
}

static inline bool rw_is_space(char character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline bool rw_text_equal(const char *first, const char *second)
{
    return first[0] == second[0] && strcmp(first, second) == 0;
}

/* The "folded" functions ignore letter case. */
bool rw_text_equal_folded(const char *first, const char *second);
bool rw_text_ends_with_folded(const char *text, const char *suffix);

/* The text after `prefix`, or NULL if it does not start that way. */
const char *rw_text_after(const char *text, const char *prefix);
const char *rw_text_after_folded(const char *text, const char *prefix);

const char *rw_text_skip_spaces(const char *text);

/* A copy without spaces at either end. */
const char *rw_text_trimmed(rw_arena *arena, const char *text, size_t length);

/* A copy with `length` characters from `start` replaced by `inserted`. */
const char *rw_text_spliced(rw_arena *arena, const char *text, size_t start, size_t length,
                            const char *inserted);

/* Cuts the next trimmed piece off *rest, which becomes NULL after the last. */
const char *rw_text_split(rw_arena *arena, const char **rest, char separator);

/* Reads text that is all digits. Values above UINT32_MAX are refused. */
bool rw_text_to_index(const char *text, uint32_t *index);

#endif
