#include "puzzle/baba/state.h"

/* These do something that depends on which way an object faces. */
#define READS_FACING (RW_IS(MOVE) | RW_IS(AUTO) | RW_IS(SHIFT))

/* With only these, every object is treated alike whichever was created first. */
#define IGNORES_ORDER                                                                             \
    (RW_PLAYERS | RW_IS(WIN) | RW_IS(STOP) | RW_IS(PUSH) | RW_IS(DEFEAT) | RW_IS(KILL) |          \
     RW_IS(AI) | RW_IS(SINK) | RW_IS(HOT) | RW_IS(MELT) | RW_IS(BOOM) | RW_IS(SAFE) |             \
     RW_IS(FLOAT) | RW_IS(MORE) | RW_IS(WORD) | RW_IS(BONUS) | RW_IS(END) | RW_IS(DONE) |         \
     RW_IS(SLEEP) | RW_IS(STILL) | RW_IS(PHANTOM) | RW_IS(TURN) | RW_IS(DETURN) | RW_IS(BROKEN) | \
     RW_IS(POWER) | RW_ANY_WAY(RIGHT) | RW_ANY_WAY(LOCKED_RIGHT) | RW_IS(COSMETIC) | RW_IS(HAS) | \
     RW_IS(MAKE) | RW_IS(FOLLOW) | RW_IS(MIMIC) | RW_IS(WRITE) | RW_IS(IS) | RW_IS(MISSING))

static rw_family family_named_by(rw_known_word word, rw_family of_thing)
{
    switch (word) {
    case RW_WORD_TEXT:
        return RW_FAMILY_TEXT;
    case RW_WORD_EMPTY:
        return RW_FAMILY_EMPTY;
    default:
        return of_thing;
    }
}

static void number_families(rw_baba_tables *tables, const rw_level *level)
{
    tables->family_count = RW_FIRST_THING_FAMILY;
    for (uint32_t id = 1; id < level->kinds.count; id++) {
        const rw_thing_kind *kind = &level->kinds.items[id];
        if (rw_kind_is_word(kind))
            continue;
        bool is_level = kind->word == RW_WORD_LEVEL;
        rw_family family = (rw_family)(is_level ? RW_FAMILY_LEVEL : tables->family_count++);
        tables->family_of[id] = family;
        tables->thing_of[family] = (rw_kind_id)id;
        tables->family_named[kind->partner] = family_named_by(kind->word, family);
    }
    RW_EACH (const rw_placed_thing, placement, level->placements) {
        const rw_thing_kind *kind = &level->kinds.items[placement->kind];
        rw_kind_id thing = rw_kind_is_word(kind) ? kind->partner : placement->kind;
        if (thing)
            tables->is_at_start[tables->family_of[thing]] = true;
    }
}

/* A family that no noun can name never gets a property, so its facing is never read. */
static void find_what_matters(rw_baba_tables *tables, const rw_level *level)
{
    bool can_be_read[RW_LEVEL_MAX_KINDS + 1] = {0};
    RW_EACH (const rw_placed_thing, placement, level->placements)
        can_be_read[placement->kind] = true;

    bool has_word[RW_WORD_COUNT] = {0};
    bool is_named[RW_MOST_FAMILIES] = {0};
    bool has_conditions = false;
    rw_properties properties = 0;
    for (uint32_t id = 1; id < level->kinds.count; id++) {
        const rw_thing_kind *kind = &level->kinds.items[id];
        if (!rw_kind_is_word(kind) ||
            !(can_be_read[id] || rw_level_can_spell(level, kind->piece.spelling)))
            continue;
        has_word[kind->word] = true;
        has_conditions |= kind->piece.role == RW_ROLE_PREFIX || kind->piece.role == RW_ROLE_INFIX;
        properties |= kind->word <= RW_WORD_MISSING ? RW_BIT(kind->word) : 0;
        if (kind->partner)
            is_named[tables->family_named[id]] = true;
    }
    bool reads_facing =
        (properties & READS_FACING) || has_word[RW_WORD_FACING] || has_word[RW_WORD_SEEING];
    bool names_any = has_word[RW_WORD_ALL] || has_word[RW_WORD_NOT];
    bool has_dice = has_word[RW_WORD_OFTEN] || has_word[RW_WORD_SELDOM];

    /* Whether a new object floats is settled before the next is created. */
    bool floats_at_times = has_conditions && (properties & RW_IS(FLOAT));
    tables->order_matters =
        reads_facing || has_dice || floats_at_times || (properties & ~IGNORES_ORDER);
    for (uint32_t family = 0; family < tables->family_count; family++)
        tables->facing_matters[family] = reads_facing && (is_named[family] || names_any);
}

void rw_baba_make_tables(rw_baba_tables *tables, const rw_level *level)
{
    number_families(tables, level);
    find_what_matters(tables, level);
    tables->rules_offset = sizeof(rw_baba_state) + tables->family_count * sizeof(rw_family_state);
}
