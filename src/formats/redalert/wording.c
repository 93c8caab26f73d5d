/* Loading words thousands of values, so these avoid printf, which would double its time. */
#include "formats/redalert/wording.h"

#include "formats/redalert/getters.h"

#include <string.h>

const char *rw_ra_integer_text(rw_arena *arena, int32_t number)
{
    return rw_decimal_text(arena, number, 0);
}

const char *rw_ra_quotient_text(rw_arena *arena, int64_t numerator, int32_t denominator)
{
    int64_t half = numerator < 0 ? -denominator / 2 : denominator / 2;
    return rw_decimal_text(arena, (numerator * 100 + half) / denominator, 2);
}

/* The shortest decimal that the game reads back as the same value. Three places always do. */
static const char *fixed_text(rw_arena *arena, rw_ra_fixed value)
{
    int64_t power = 1;
    for (int places = 0;; places++, power *= 10) {
        int64_t digits = (value * power + RW_RA_ONE - 1) / RW_RA_ONE;
        if (digits * RW_RA_ONE / power == value)
            return rw_decimal_text(arena, digits, places);
    }
}

static const char *counted(rw_arena *arena, const char *amount, const char *noun)
{
    return RW_JOIN(arena, amount, " ", noun, strcmp(amount, "1") == 0 ? "" : "s");
}

/* "3 seconds (45 ticks)". */
static const char *ticks_text(rw_arena *arena, int32_t ticks)
{
    const char *seconds = rw_ra_quotient_text(arena, ticks, RW_RA_TICKS_PER_SECOND);
    return RW_JOIN(arena, counted(arena, seconds, "second"), " (",
                   counted(arena, rw_ra_integer_text(arena, ticks), "tick"), ")");
}

static const char *add_names(rw_arena *arena, const char *list, const rw_ra_registry *registry,
                             rw_ra_mask mask)
{
    uint32_t bits = (uint32_t)mask;
    for (int32_t i = 0; bits != 0 && i < registry->count; i++, bits >>= 1) {
        if (bits & 1)
            list = rw_join_item(arena, list, ",", rw_ra_name(registry, i));
    }
    return *list ? list : "none";
}

const char *rw_ra_owners_text(rw_arena *arena, rw_ra_mask owners)
{
    const char *sides = "";
    if ((owners & RW_RA_ALLIES) == RW_RA_ALLIES) {
        sides = "allies";
        owners &= ~RW_RA_ALLIES;
    }
    if ((owners & RW_RA_SOVIETS) == RW_RA_SOVIETS) {
        sides = rw_join_item(arena, sides, ",", "soviet");
        owners &= ~RW_RA_SOVIETS;
    }
    return add_names(arena, sides, &rw_ra_houses, owners);
}

/* The text of an image, a name or an index; NULL for any other value. */
static const char *name_of(rw_ra_value value, const char *nothing)
{
    rw_ra_getter getter = value.key->getter;
    if (getter == RW_RA_GET_IMAGE && value.number == RW_RA_TEXT_UNSET)
        return rw_ra_place_name(value.place);
    if (getter == RW_RA_GET_IMAGE || getter == RW_RA_GET_NAME)
        return rw_ra_table_text(value.table, value.number);
    const rw_ra_registry *registry = rw_ra_getter_registry(getter);
    if (!registry)
        return NULL;
    return value.number == RW_RA_NONE ? nothing : rw_ra_name(registry, value.number);
}

const char *rw_ra_as_written(rw_ra_value value)
{
    rw_arena *arena = value.table->arena;
    int32_t number = value.number;
    const char *name = name_of(value, rw_ra_linked_kind(value.key) == RW_RA_GLOBAL ? "none" : "");
    if (name)
        return name;

    switch (value.key->getter) {
    case RW_RA_GET_BOOL:
        return number ? "yes" : "no";
    case RW_RA_GET_WEAPON_SPEED:
    case RW_RA_GET_TECHNO_SPEED:
        return rw_ra_integer_text(arena, rw_ra_scale(100, number));
    case RW_RA_GET_VORTEX_SPEED:
        return rw_ra_integer_text(arena, (number * RW_RA_ONE + 50) / 100);
    case RW_RA_GET_FIXED:
    case RW_RA_GET_MINUTES:
    case RW_RA_GET_AIR_RATE:
    case RW_RA_GET_LEPTONS:
    case RW_RA_GET_CAPPED:
        return fixed_text(arena, number);
    case RW_RA_GET_OWNERS:
        return rw_ra_owners_text(arena, number);
    case RW_RA_GET_BUILDINGS:
        return add_names(arena, "", &rw_ra_buildings, number);
    default:
        return rw_ra_integer_text(arena, number);
    }
}

static const char *mask_text(rw_arena *arena, rw_ra_mask mask)
{
    char text[] = "0x00000000";
    char *digit = text + strlen(text);
    for (uint32_t rest = (uint32_t)mask; rest != 0; rest /= 16)
        *--digit = "0123456789ABCDEF"[rest % 16];
    return rw_arena_text(arena, text);
}

const char *rw_ra_as_stored(rw_ra_value value)
{
    rw_arena *arena = value.table->arena;
    if (value.key->getter == RW_RA_GET_OWNERS || value.key->getter == RW_RA_GET_BUILDINGS)
        return mask_text(arena, value.number);
    const char *name = name_of(value, "<none>");
    return name ? name : rw_ra_integer_text(arena, value.number);
}

static const char *percent_text(rw_arena *arena, rw_ra_fixed value, const char *suffix)
{
    const char *percent = rw_ra_quotient_text(arena, (int64_t)value * 100, RW_RA_ONE);
    return RW_JOIN(arena, percent, "%", suffix);
}

static const char *distance_text(rw_arena *arena, int64_t leptons)
{
    const char *cells = rw_ra_quotient_text(arena, leptons, RW_RA_LEPTONS_PER_CELL);
    return RW_JOIN(arena, counted(arena, cells, "cell"), " (",
                   counted(arena, rw_decimal_text(arena, leptons, 0), "lepton"), ")");
}

#define WORD_AT(words, index) ((size_t)(index) < RW_COUNT_OF(words) ? (words)[index] : NULL)

static const char *meaning_in_unit(rw_arena *arena, rw_ra_unit unit, int32_t number)
{
    static const char *const deaths[] = {"vanishes", "shot",  "blown up",
                                         "blown up", "burnt", "electrocuted"};
    static const char *const impacts[] = {"none",           "bullet",         "bullets", "fire",
                                          "armor-piercing", "high explosive", "nuclear"};
    static const char *const zones[] = {"normal", "crusher", "destroyer", "water"};

    switch (unit) {
    case RW_RA_IN_TICKS:
        return ticks_text(arena, number);
    case RW_RA_IN_CELLS:
        return counted(arena, rw_ra_integer_text(arena, number), "cell");
    case RW_RA_IN_TURN:
        return RW_JOIN(arena, rw_ra_quotient_text(arena, (int64_t)number * 360, RW_RA_ONE),
                       " degrees a step");
    case RW_RA_IN_ROUNDS:
        return number == -1 ? "unlimited" : NULL;
    case RW_RA_IN_TECH_LEVEL:
        return number < 0 ? "cannot be built" : NULL;
    case RW_RA_IN_SPREAD:
        return RW_JOIN(arena, "full damage within ",
                       distance_text(arena, 2 * rw_ra_falloff_step(number)));
    case RW_RA_IN_DEATH:
        return WORD_AT(deaths, number);
    case RW_RA_IN_IMPACT:
        return WORD_AT(impacts, number);
    case RW_RA_IN_ZONE:
        return WORD_AT(zones, number);
    case RW_RA_IN_DAMAGE_TAKEN:
        return percent_text(arena, number, " damage taken");
    case RW_RA_IN_DELAY:
        return percent_text(arena, number, " delay between shots");
    case RW_RA_IN_BUILD_SPEED:
        return RW_JOIN(arena, fixed_text(arena, number), " minutes for 1000 credits");
    default:
        return NULL;
    }
}

const char *rw_ra_meaning(rw_ra_value value)
{
    rw_arena *arena = value.table->arena;
    int32_t number = value.number;
    if (value.key->unit != RW_RA_IN_PLAIN)
        return meaning_in_unit(arena, value.key->unit, number);

    switch (value.key->getter) {
    case RW_RA_GET_FIXED:
    case RW_RA_GET_CAPPED:
        return percent_text(arena, number, "");
    case RW_RA_GET_MINUTES:
    case RW_RA_GET_AIR_RATE:
        return ticks_text(arena, rw_ra_minutes_to_ticks(number));
    case RW_RA_GET_LEPTONS:
        return distance_text(arena, number);
    case RW_RA_GET_WEAPON_SPEED:
    case RW_RA_GET_TECHNO_SPEED:
    case RW_RA_GET_VORTEX_SPEED:
        return RW_JOIN(arena, rw_ra_integer_text(arena, number), " of the top speed of 255");
    case RW_RA_GET_PARITY:
        return number ? "yes" : "no";
    default:
        return NULL;
    }
}
