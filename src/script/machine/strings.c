#include "script/machine/strings.h"

#include "base/order.h"
#include "base/unicode.h"

enum {
    UNITS_PER_WORD = sizeof(rw_word) / sizeof(uint16_t),
};

RW_INLINE rw_word new_string(rw_vm *vm, uint64_t length)
{
    uint64_t words = length > INT32_MAX ? length : (length + UNITS_PER_WORD - 1) / UNITS_PER_WORD;
    rw_word string = rw_cell_new(vm, RW_SCRIPT_STRING, words);
    if (string)
        rw_cell_of(vm, string)->count = (uint32_t)length;
    return string;
}

rw_word rw_string_new(rw_vm *vm, uint64_t length)
{
    return length ? new_string(vm, length) : 0;
}

rw_word rw_string_from_ascii(rw_vm *vm, const char *text, size_t length)
{
    rw_word string = rw_string_new(vm, length);
    uint16_t *units = rw_units_of(vm, string);
    for (size_t i = 0; string && i < length; i++)
        units[i] = (uint8_t)text[i];
    return string;
}

static uint32_t decode(const uint8_t **text)
{
    const uint8_t *bytes = (*text)++;
    int following = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : bytes[0] >= 0xC2 ? 1 : 0;
    uint32_t character = following ? bytes[0] & (0x3FU >> following) : bytes[0];
    for (int i = 1; i <= following; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return bytes[0];
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (character > RW_LAST_CHARACTER)
        return bytes[0];
    *text += following;
    return character;
}

rw_word rw_string_from_utf8(rw_vm *vm, const char *text)
{
    rw_word string = rw_string_new(vm, strlen(text));
    if (!string)
        return 0;
    uint16_t *units = rw_units_of(vm, string);
    uint32_t count = 0;
    for (const uint8_t *next = (const uint8_t *)text; *next;) {
        uint32_t character = decode(&next);
        if (character >= RW_FIRST_PAIRED) {
            units[count++] = (uint16_t)(RW_HIGH_SURROGATE + ((character - RW_FIRST_PAIRED) >> 10));
            character = RW_LOW_SURROGATE + (character & 0x3FF);
        }
        units[count++] = (uint16_t)character;
    }
    rw_cell_of(vm, string)->count = count;
    return string;
}

const char *rw_string_to_utf8(rw_vm *vm, rw_word string)
{
    uint32_t count = rw_count_of(vm, string);
    char *text = rw_scratch_reserve(vm, &rw_machine_of(vm)->text, (size_t)count * 3 + 1);
    if (!text)
        return "";
    const uint16_t *units = rw_units_of(vm, string);
    char *end = text;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t character = rw_utf16_character(units[i], i + 1 < count ? units[i + 1] : 0);
        i += character >= RW_FIRST_PAIRED;
        end = rw_utf8_put(end, character);
    }
    *end = '\0';
    return text;
}

/* Most strings are short, and two copies that overlap then beat a call. */
RW_INLINE void copy_ends(uint16_t *to, const uint16_t *from, uint32_t count, uint32_t each)
{
    memcpy(to, from, each * sizeof *to);
    memcpy(to + count - each, from + count - each, each * sizeof *to);
}

RW_INLINE void copy_units(uint16_t *to, const uint16_t *from, uint32_t count)
{
    if (count > 32)
        memcpy(to, from, count * sizeof *to);
    else if (count >= 16)
        copy_ends(to, from, count, 16);
    else if (count >= 8)
        copy_ends(to, from, count, 8);
    else if (count >= 4)
        copy_ends(to, from, count, 4);
    else if (count >= 2)
        copy_ends(to, from, count, 2);
    else if (count)
        *to = *from;
}

typedef struct range {
    uint32_t start, length;
} range;

static inline range cut_to_fit(const rw_vm *vm, rw_word string, rw_word start, rw_word length)
{
    rw_word end = RW_MIN(start + length, (rw_word)rw_count_of(vm, string));
    start = RW_MAX(start, 0);
    return end > start ? (range){(uint32_t)start, (uint32_t)(end - start)} : (range){0};
}

rw_word rw_string_slice(rw_vm *vm, rw_word string, rw_word start, rw_word length)
{
    range part = cut_to_fit(vm, string, start, length);
    if (part.length == rw_count_of(vm, string))
        return rw_retain(vm, string);
    rw_word slice = part.length ? new_string(vm, part.length) : 0;
    if (slice)
        copy_units(rw_units_of(vm, slice), rw_units_of(vm, string) + part.start, part.length);
    return slice;
}

RW_OUT_OF_LINE static rw_word append_in_new_cell(rw_vm *vm, rw_word first, rw_word second,
                                                 range part)
{
    uint32_t count = rw_count_of(vm, first);
    rw_word joined = part.length ? new_string(vm, (uint64_t)count + part.length) : 0;
    if (!joined)
        return first;
    copy_units(rw_units_of(vm, joined), rw_units_of(vm, first), count);
    copy_units(rw_units_of(vm, joined) + count, rw_units_of(vm, second) + part.start, part.length);
    return rw_adopt(vm, first, joined);
}

RW_INLINE rw_word append(rw_vm *vm, rw_word first, rw_word second, range part)
{
    rw_cell *cell = rw_cell_of(vm, first);
    uint32_t count = cell->count;
    uint64_t total = (uint64_t)count + part.length;
    if (cell->references != 1 || total > (uint64_t)rw_cell_capacity(cell) * UNITS_PER_WORD)
        return append_in_new_cell(vm, first, second, part);
    cell->count = (uint32_t)total;
    cell->extra = 0;
    copy_units(rw_units_of(vm, first) + count, rw_units_of(vm, second) + part.start, part.length);
    return first;
}

rw_word rw_string_append(rw_vm *vm, rw_word first, rw_word second)
{
    return append(vm, first, second, (range){0, rw_count_of(vm, second)});
}

rw_word rw_string_append_slice(rw_vm *vm, rw_word first, rw_word second, rw_word start,
                               rw_word length)
{
    return append(vm, first, second, cut_to_fit(vm, second, start, length));
}

rw_word rw_string_to_name(rw_vm *vm, rw_word string)
{
    static const char none[] = "none";
    bool is_none = rw_count_of(vm, string) == sizeof none - 1;
    for (size_t i = 0; is_none && none[i]; i++)
        is_none = rw_unit_lower(rw_units_of(vm, string)[i]) == none[i];
    return is_none ? rw_adopt(vm, string, 0) : string;
}

/* FNV-1a, remembered in the cell. */
uint32_t rw_string_hash(const rw_vm *vm, rw_word string)
{
    rw_cell *cell = rw_cell_of(vm, string);
    if (cell->extra || !cell->count)
        return cell->extra;
    uint32_t hash = 2166136261U;
    const uint16_t *units = rw_units_of(vm, string);
    for (uint32_t i = 0; i < cell->count; i++)
        hash = (hash ^ rw_unit_lower(units[i])) * 16777619U;
    cell->extra = hash;
    return hash;
}
