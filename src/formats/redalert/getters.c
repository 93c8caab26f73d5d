#include "formats/redalert/getters.h"

#include "base/text.h"

#define DIGITS "0123456789"

static const char *skip_sign(const char *text)
{
    return text + (*text == '-' || *text == '+');
}

static int32_t get_decimal(const char *text)
{
    text = rw_text_skip_spaces(text);
    uint32_t value = 0;
    for (const char *digit = skip_sign(text); rw_is_digit(*digit); digit++)
        value = value * 10 + (uint32_t)(*digit - '0');
    return *text == '-' ? rw_ra_negate((int32_t)value) : (int32_t)value;
}

/* -1 if it is not one. */
static int hex_digit(char character)
{
    char lower = rw_to_lower(character);
    if (lower >= 'a' && lower <= 'f')
        return lower - 'a' + 10;
    return rw_is_digit(character) ? character - '0' : -1;
}

static int32_t get_hexadecimal(const char *text, int32_t fallback)
{
    text = rw_text_skip_spaces(text);
    const char *digit = skip_sign(text);
    if (hex_digit(*digit) < 0)
        return fallback;
    if (rw_text_after_folded(digit, "0x"))
        digit += 2;
    uint32_t value = 0;
    for (; hex_digit(*digit) >= 0; digit++)
        value = value * 16 + (uint32_t)hex_digit(*digit);
    return *text == '-' ? rw_ra_negate((int32_t)value) : (int32_t)value;
}

static int32_t get_integer(const char *text, int32_t fallback)
{
    if (!text || !*text)
        return fallback;
    if (*text == '$')
        return get_hexadecimal(text + 1, fallback);
    if (rw_to_lower(text[strlen(text) - 1]) == 'h')
        return get_hexadecimal(text, fallback);
    return get_decimal(text);
}

static rw_ra_fixed get_fixed(const char *text)
{
    text = rw_text_skip_spaces(text);
    uint32_t whole = (uint32_t)get_decimal(text) * RW_RA_ONE;
    if (text[strspn(text, DIGITS)] == '%')
        return (int32_t)whole / 100 & RW_RA_FIXED_MASK;

    const char *point = strchr(text, '.');
    int32_t fraction = 0;
    if (point) {
        uint32_t divisor = 1;
        for (const char *digit = point + 1; rw_is_digit(*digit); digit++)
            divisor *= 10;
        int32_t scaled = (int32_t)((uint32_t)get_decimal(point + 1) * RW_RA_ONE);
        /* With 32 digits the divisor wraps to 0, and the game crashes. */
        fraction = divisor != 0 ? scaled / (int32_t)divisor & (RW_RA_ONE - 1) : 0;
    }
    return (int32_t)(whole & RW_RA_FIXED_MASK) | fraction;
}

static rw_ra_flag get_bool(const char *text, rw_ra_flag fallback)
{
    switch (rw_to_lower(*text)) {
    case 'y':
    case 't':
    case '1':
        return true;
    case 'n':
    case 'f':
    case '0':
        return false;
    default:
        return fallback;
    }
}

static int32_t at_most_255(int32_t value)
{
    return value < UINT8_MAX ? value : UINT8_MAX;
}

static rw_ra_speed percent_to_speed(int32_t percent)
{
    if (percent >= 100)
        return RW_RA_TOP_SPEED;
    return percent > 0 ? percent * RW_RA_ONE / 100 : 0;
}

bool rw_ra_next_item(const char **list, rw_ra_item *item)
{
    const char *next = *list;
    while (*next == ',')
        next++;
    size_t length = 0;
    for (; *next && *next != ','; next++) {
        if (length < RW_RA_LINE_LIMIT)
            item->text[length++] = *next;
    }
    item->text[length] = '\0';
    *list = next;
    return length > 0;
}

rw_ra_mask rw_ra_get_owner(const char *item)
{
    if (rw_text_equal_folded(item, "allies") || rw_text_equal_folded(item, "allied"))
        return RW_RA_ALLIES;
    if (rw_text_equal_folded(item, "soviet"))
        return RW_RA_SOVIETS;
    int32_t house = rw_ra_find(&rw_ra_houses, item);
    return house != RW_RA_NONE && house < RW_RA_OWNING_HOUSE_COUNT ? 1 << house : 0;
}

static rw_ra_mask get_building(const char *item)
{
    int32_t building = rw_ra_find(&rw_ra_buildings, item);
    return building != RW_RA_NONE ? (rw_ra_mask)(1U << building % RW_RA_PREREQUISITE_BITS) : 0;
}

static rw_ra_mask get_mask(const char *list, rw_ra_mask (*get_item)(const char *item))
{
    rw_ra_mask mask = 0;
    for (rw_ra_item item; rw_ra_next_item(&list, &item);)
        mask |= get_item(item.text);
    return mask;
}

const rw_ra_registry *rw_ra_getter_registry(rw_ra_getter getter)
{
    static const rw_ra_registry *const registries[] = {
        [RW_RA_GET_ARMOR] = &rw_ra_armors,     [RW_RA_GET_CRATE] = &rw_ra_crates,
        [RW_RA_GET_SOUND] = &rw_ra_sounds,     [RW_RA_GET_ANIM] = &rw_ra_anims,
        [RW_RA_GET_UNIT] = &rw_ra_units,       [RW_RA_GET_WEAPON] = &rw_ra_weapons,
        [RW_RA_GET_WARHEAD] = &rw_ra_warheads, [RW_RA_GET_BULLET] = &rw_ra_bullets,
    };
    return getter < RW_COUNT_OF(registries) ? registries[getter] : NULL;
}

static rw_ra_index get_index(rw_ra_getter getter, const char *text, rw_ra_index current)
{
    const rw_ra_registry *registry = rw_ra_getter_registry(getter);
    rw_ra_index index = registry ? rw_ra_find(registry, text) : current;
    if (index != RW_RA_NONE)
        return index;
    if (getter == RW_RA_GET_WARHEAD || getter == RW_RA_GET_BULLET)
        return current;
    return getter == RW_RA_GET_ARMOR || getter == RW_RA_GET_CRATE ? 0 : RW_RA_NONE;
}

static int32_t get_written(rw_ra_getter getter, const char *text, int32_t current)
{
    switch (getter) {
    case RW_RA_GET_INTEGER:
    case RW_RA_GET_POWER:
        return get_integer(text, current);
    case RW_RA_GET_WORD:
        return get_integer(text, current) & UINT16_MAX;
    case RW_RA_GET_BYTE:
        return get_integer(text, current) & UINT8_MAX;
    case RW_RA_GET_DECIMAL:
        return get_decimal(text);
    case RW_RA_GET_FIXED:
    case RW_RA_GET_MINUTES:
    case RW_RA_GET_AIR_RATE:
    case RW_RA_GET_LEPTONS:
        return get_fixed(text);
    case RW_RA_GET_CAPPED:
        return at_most_255(get_fixed(text));
    case RW_RA_GET_CRATE_DATA:
        return strpbrk(text, ".%") ? get_fixed(text) : get_decimal(text);
    case RW_RA_GET_BOOL:
        return get_bool(text, current);
    case RW_RA_GET_PARITY:
        return rw_ra_round(get_fixed(text)) & 1;
    case RW_RA_GET_OWNERS:
        return get_mask(text, rw_ra_get_owner);
    case RW_RA_GET_BUILDINGS:
        return get_mask(text, get_building);
    default:
        return get_index(getter, text, current);
    }
}

int32_t rw_ra_get(rw_ra_getter getter, const char *text, int32_t current)
{
    /* Speeds are converted even when absent, and two of these round trips lose something. */
    switch (getter) {
    case RW_RA_GET_WEAPON_SPEED:
        return percent_to_speed(get_integer(text, current * 100 / RW_RA_ONE));
    case RW_RA_GET_TECHNO_SPEED:
        return percent_to_speed(get_integer(text, rw_ra_scale(100, current)));
    case RW_RA_GET_VORTEX_SPEED:
        return at_most_255(rw_ra_scale(get_integer(text, current), 100));
    default:
        return text ? get_written(getter, text, current) : current;
    }
}
