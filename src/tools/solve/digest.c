#include "tools/solve/digest.h"

#define ODD_MULTIPLIER 0x9E3779B97F4A7C15U

/* Facings tell states apart only for named things, in a level with a word that reads them. */
void rw_digester_init(rw_digester *digester, const rw_board *start)
{
    const rw_level *level = start->level;
    bool reads_facings = false;
    RW_EACH (const rw_thing_kind, kind, level->kinds) {
        reads_facings |= kind->word == RW_WORD_MOVE || kind->word == RW_WORD_SHIFT ||
                         kind->word == RW_WORD_FACING || kind->word == RW_WORD_AUTO;
    }
    *digester = (rw_digester){0};
    for (uint32_t id = 1; reads_facings && id < level->kinds.count; id++) {
        const rw_thing_kind *kind = &level->kinds.items[id];
        if (!rw_kind_is_word(kind) && start->kinds[kind->partner].count > 0)
            digester->facing_masks[id] = 3;
    }
}

uint64_t rw_digest_census(const rw_board *board)
{
    uint64_t census = 0;
    for (uint32_t kind = 1; kind < board->level->kinds.count; kind++) {
        rw_properties held = board->kinds[kind].properties;
        census = (census ^ held ^ held >> 29) * ODD_MULTIPLIER + board->kinds[kind].count;
    }
    return census;
}

uint64_t rw_digest_object(const rw_digester *digester, const rw_object *object)
{
    uint64_t packed = (uint32_t)object->cell << 10 | (uint32_t)object->kind << 2 |
                      (object->facing & digester->facing_masks[object->kind]);
    packed *= ODD_MULTIPLIER;
    return (packed ^ packed >> 32) * ODD_MULTIPLIER;
}

rw_digest rw_digest_board(const rw_digester *digester, const rw_board *board)
{
    rw_digest digest = {.census = rw_digest_census(board)};
    const rw_object *end = board->objects + board->state->object_end;
    for (const rw_object *object = board->objects + 1; object < end; object++) {
        if (!object->cell)
            continue;
        if (board->kinds[object->kind].properties & RW_PLAYERS) {
            digest.players += rw_digest_object(digester, object);
            digest.player_cell = object->cell;
        } else {
            digest.others += rw_digest_object(digester, object);
        }
    }
    return digest;
}
