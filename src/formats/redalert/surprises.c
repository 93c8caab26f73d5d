#include "formats/redalert/surprises.h"

#include "base/text.h"
#include "formats/redalert/getters.h"

#include <stdlib.h>

#define NO_SURPRISE ((rw_ra_surprise){0})

static rw_ra_surprise misread(const char *cause, const char *cure)
{
    return (rw_ra_surprise){"misread-value", cause, cure};
}

static const char *skip_digits(const char *text)
{
    while (rw_is_digit(*text))
        text++;
    return text;
}

/* Words after a number, such as a comment with the wrong mark, change nothing. */
static bool is_only_remark(const char *rest)
{
    const char *next = rw_text_skip_spaces(rest);
    bool is_apart = next != rest || *next == '/' || *next == '#' || *next == ':';
    return !*next || (is_apart && !rw_is_digit(*next) && *next != '%');
}

static bool is_plain_hexadecimal(const char *text)
{
    bool has_dollar = *text == '$';
    size_t length = strspn(text + has_dollar, "0123456789abcdefABCDEF");
    bool is_a_word = !has_dollar && !strpbrk(text, "0123456789") && strpbrk(text, "abcdef");
    return length > 0 && length + 1 == strlen(text) && !is_a_word;
}

static rw_ra_surprise check_range(rw_ra_getter getter, long long number)
{
    switch (getter) {
    case RW_RA_GET_WORD:
        if (number < 0 || number > UINT16_MAX)
            return misread("it is kept in 16 bits", "write a number from 0 to 32767");
        break;
    case RW_RA_GET_BYTE:
        if (number < 0 || number > UINT8_MAX)
            return misread("it is kept in 8 bits", "write a number from 0 to 255");
        break;
    case RW_RA_GET_WEAPON_SPEED:
    case RW_RA_GET_TECHNO_SPEED:
        if (number < 0 || number > 100)
            return misread("speeds run from 0 to 100", "write a number in that range");
        break;
    default:
        if (number < INT32_MIN || number > INT32_MAX)
            return misread("it does not fit in 32 bits", "write at most 2147483647");
    }
    return NO_SURPRISE;
}

static rw_ra_surprise check_integer(rw_ra_getter getter, const char *text)
{
    bool is_hexadecimal = *text == '$' || rw_to_lower(text[strlen(text) - 1]) == 'h';
    if (is_hexadecimal && getter != RW_RA_GET_DECIMAL) {
        if (is_plain_hexadecimal(text))
            return check_range(getter, rw_ra_get(RW_RA_GET_INTEGER, text, 0));
        return misread("a value that starts with $ or ends in h is hexadecimal",
                       "write only the number, and start a comment with ;");
    }

    const char *digits = text + (*text == '-' || *text == '+');
    const char *rest = skip_digits(digits);
    if (rw_text_after_folded(digits, "0x"))
        return misread("0x does not mark hexadecimal here",
                       "write it in decimal, or as $10 or 10h");
    if (*rest == '.' && !rw_is_digit(rest[1 + strspn(rest + 1, "0")]))
        rest = skip_digits(rest + 1);
    bool is_speed = getter == RW_RA_GET_WEAPON_SPEED || getter == RW_RA_GET_TECHNO_SPEED;
    if (*rest == '%' && (is_speed || rw_text_equal(text, "0%")))
        rest++;
    if (*rest == '.')
        return misread("this key takes whole numbers, and drops the fraction",
                       "write a whole number");
    if (!rw_is_digit(*digits))
        return misread("it is not a number", "write a whole number");
    if (!is_only_remark(rest))
        return misread("reading stops at the first character that is not a digit",
                       "write digits alone");
    return check_range(getter, strtoll(text, NULL, 10));
}

static rw_ra_surprise check_fixed_size(rw_ra_getter getter, const char *text, bool is_percent)
{
    const int safe_fraction_digits = 6;
    long long whole = strtoll(text, NULL, 10) / (is_percent ? 100 : 1);
    rw_ra_fixed value = rw_ra_get(RW_RA_GET_FIXED, text, 0);
    const char *point = strchr(text, '.');
    if (whole >= RW_RA_ONE)
        return misread("values wrap round at 256", "write at most 255.99");
    if (point && skip_digits(point + 1) - (point + 1) > safe_fraction_digits) {
        rw_ra_item shorter = {{0}};
        memcpy(shorter.text, point, (size_t)safe_fraction_digits + 1);
        if (abs(rw_ra_get(RW_RA_GET_FIXED, shorter.text, 0) - value % RW_RA_ONE) > 1)
            return misread("so many decimal places overflow", "write at most three");
    }
    if (value == 0 && point && rw_is_digit(point[1 + strspn(point + 1, "0")]))
        return misread("the smallest step is 1/256", "write 0, or at least .004");
    if (getter == RW_RA_GET_CAPPED && value > RW_RA_ONE)
        return misread("no ground is faster than 100%", "write at most 100%");
    return NO_SURPRISE;
}

static rw_ra_surprise check_fixed(rw_ra_getter getter, const char *text)
{
    const char *digits = text + (*text == '+');
    const char *rest = skip_digits(digits);
    bool is_percent = *rest == '%' && rest != text && digits == text;
    if (is_percent)
        return check_fixed_size(getter, text, true);

    bool has_digits = rest != digits || (*rest == '.' && rw_is_digit(rest[1]));
    bool has_point = *rest == '.';
    if (has_point)
        rest = skip_digits(rest + 1);
    if (*text == '-')
        return misread("this key cannot be negative", "write a number from 0 to 255.99");
    if (!has_digits)
        return misread("it is not a number", "write a number such as 1.5, or a percentage");
    if (*rw_text_skip_spaces(rest) == '%')
        return misread("only digits directly before % make a percentage",
                       "write a whole percentage such as 12%, or a fraction such as .125");
    if (*rest == ',' && rw_is_digit(rest[1]))
        return misread("a comma ends the number", "write a decimal point");
    if (!is_only_remark(rest) || (!has_point && strchr(rest, '.')))
        return misread("other text follows the number",
                       "write only the number, and start a comment with ;");
    return check_fixed_size(getter, text, false);
}

static rw_ra_surprise unknown_name(rw_arena *arena, const rw_ra_registry *registry,
                                   const char *name, rw_nearest nearest)
{
    rw_ra_offer(registry, &nearest);
    return (rw_ra_surprise){
        "bad-reference",
        rw_arena_format(arena, "it has no %s named '%s'", registry->noun, name),
        nearest.best
            ? rw_arena_format(arena, "did you mean '%s'?", nearest.best)
            : rw_arena_format(arena, "name one of its %d: the list is fixed", (int)registry->count),
    };
}

static bool is_none(const char *text)
{
    return rw_text_equal_folded(text, "none") || rw_text_equal_folded(text, "<none>") ||
           rw_text_equal_folded(text, "no");
}

static rw_ra_surprise check_name(rw_arena *arena, rw_ra_getter getter, const char *text)
{
    const rw_ra_registry *registry = rw_ra_getter_registry(getter);
    if (!registry || rw_ra_find(registry, text) != RW_RA_NONE)
        return NO_SURPRISE;
    if (is_none(text) && (getter == RW_RA_GET_WARHEAD || getter == RW_RA_GET_BULLET))
        return misread("a weapon's warhead and projectile cannot be taken away", "name another");
    if (is_none(text) && getter != RW_RA_GET_CRATE)
        return NO_SURPRISE;
    return unknown_name(arena, registry, text, (rw_nearest){.wanted = text});
}

static rw_ra_surprise check_owner(rw_arena *arena, const char *name)
{
    if (rw_ra_get_owner(name) != 0 || is_none(name))
        return NO_SURPRISE;
    if (rw_ra_find(&rw_ra_houses, name) != RW_RA_NONE)
        return misread("Multi1 to Multi8 cannot be owners", "name countries, allies or soviet");
    rw_nearest nearest = {.wanted = name};
    rw_nearest_offer(&nearest, "allies");
    rw_nearest_offer(&nearest, "soviet");
    return unknown_name(arena, &rw_ra_houses, name, nearest);
}

static rw_ra_surprise check_prerequisite(rw_arena *arena, const char *name)
{
    int32_t index = rw_ra_find(&rw_ra_buildings, name);
    if (index == RW_RA_NONE && !is_none(name))
        return unknown_name(arena, &rw_ra_buildings, name, (rw_nearest){.wanted = name});
    if (index < RW_RA_PREREQUISITE_BITS)
        return NO_SURPRISE;
    return (rw_ra_surprise){
        "aliased-prerequisite",
        rw_arena_format(arena, "%s shares its bit with %s", rw_ra_name(&rw_ra_buildings, index),
                        rw_ra_name(&rw_ra_buildings, index % RW_RA_PREREQUISITE_BITS)),
        "only the first 32 buildings, ATEK to TSLA, have a bit of their own",
    };
}

static rw_ra_surprise check_list(rw_arena *arena, const char *list,
                                 rw_ra_surprise (*check_item)(rw_arena *, const char *))
{
    for (rw_ra_item item; rw_ra_next_item(&list, &item);) {
        const char *name = item.text;
        if (strpbrk(name, " \t"))
            name = rw_text_trimmed(arena, name, strlen(name));
        rw_ra_surprise surprise = *name ? check_item(arena, name) : NO_SURPRISE;
        if (surprise.code)
            return surprise;
        if (*name && strlen(name) != strlen(item.text))
            return misread(rw_arena_format(arena, "the space in '%s' hides that name", item.text),
                           "remove the spaces around the commas");
    }
    return NO_SURPRISE;
}

static rw_ra_surprise check_parts(rw_arena *arena, const rw_ra_key *key, const char *text)
{
    /* A theme's first part is not written. */
    uint32_t part = key->getter == RW_RA_GET_THEME;
    const char *list = text;
    for (rw_ra_item item; rw_ra_next_item(&list, &item); part++) {
        if (part == key->part_count)
            return misread("the list has more items than it reads", "remove the extra ones");
        const char *piece = item.text;
        if (key->parts[part].getter != RW_RA_GET_OWNERS && strpbrk(piece, " \t"))
            piece = rw_text_trimmed(arena, piece, strlen(piece));
        rw_ra_surprise surprise = rw_ra_find_surprise(arena, &key->parts[part], piece);
        if (surprise.code)
            return surprise;
    }
    if (part < key->part_count && (*text == ',' || strstr(text, ",,")))
        return misread("an empty item is skipped, which moves the rest up", "write every item");
    if (part < key->part_count && key->getter == RW_RA_GET_VERSES)
        return misread("the armors left out take no damage",
                       "write all five: none, wood, light, heavy, concrete");
    return NO_SURPRISE;
}

rw_ra_surprise rw_ra_find_surprise(rw_arena *arena, const rw_ra_key *key, const char *text)
{
    rw_ra_getter getter = key->getter;
    if (!*text)
        return misread("a value is empty", "write one");
    if (key->parts)
        return check_parts(arena, key, text);
    if (getter == RW_RA_GET_CRATE_DATA)
        getter = strpbrk(text, ".%") ? RW_RA_GET_FIXED : RW_RA_GET_DECIMAL;
    if (getter <= RW_RA_GET_VORTEX_SPEED)
        return check_integer(getter, text);
    if (getter < RW_RA_GET_CRATE_DATA)
        return check_fixed(getter, text);

    /* What the text says as a truth value, or -1. */
    int32_t truth = rw_ra_get(RW_RA_GET_BOOL, text, -1);
    switch (getter) {
    case RW_RA_GET_BOOL:
        return truth >= 0 ? NO_SURPRISE : misread("it is neither yes nor no", "write yes or no");
    case RW_RA_GET_PARITY:
        if (truth == rw_ra_get(getter, text, 0))
            return NO_SURPRISE;
        return misread("this flag is read as a number", "write 1 or 0");
    case RW_RA_GET_OWNERS:
        return check_list(arena, text, check_owner);
    case RW_RA_GET_BUILDINGS:
        return check_list(arena, text, check_prerequisite);
    default:
        return check_name(arena, getter, text);
    }
}
