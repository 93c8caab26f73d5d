#include "document/utf8.h"

#include <string.h>

static const unsigned char replacement[] = {0xEF, 0xBF, 0xBD};

/* 0 for a stray byte, an overlong form, a surrogate, or a number past Unicode's last. */
static size_t character_size(const char *text)
{
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return 0;

    size_t size = 2 + (size_t)(bytes[0] >= 0xE0) + (size_t)(bytes[0] >= 0xF0);
    uint32_t number = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        number = number << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = number >= 0xD800 && number < 0xE000;
    return number < smallest[size] || number > 0x10FFFF || is_surrogate ? 0 : size;
}

const char *rw_utf8_repaired(rw_arena *arena, const char *text)
{
    const char *rest = text;
    while (*rest && character_size(rest) > 0)
        rest += character_size(rest);
    if (!*rest)
        return text;

    char *repaired = RW_NEW_ARRAY(arena, char, strlen(text) * sizeof replacement + 1);
    for (char *end = repaired; end && *text;) {
        size_t size = character_size(text);
        size_t written = size > 0 ? size : sizeof replacement;
        memcpy(end, size > 0 ? text : (const char *)replacement, written);
        end += written;
        text += size > 0 ? size : 1;
    }
    return repaired ? repaired : "";
}
