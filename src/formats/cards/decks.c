/* Decks, and the rules of building them. */
#include "formats/cards/compiler.h"

#include "base/order.h"
#include "base/text.h"

enum {
    ALLY_LIMIT = 12,
};

typedef struct deck_line {
    const rw_card_def *def;
    uint32_t copies;
    rw_span origin;
} deck_line;

typedef struct deck_check {
    const rw_card_compiler *compiler;
    const rw_entry *entry;
    RW_VECTOR(deck_line) lines;
    uint32_t by_faction[RW_FACTION_LIMIT];
    uint32_t total;
} deck_check;

static void check_copies(const deck_check *check, deck_line line)
{
    rw_diagnostics *diagnostics = check->compiler->diagnostics;
    const rw_card_def *def = line.def;
    if (def->type == RW_CARD_HQ) {
        RW_ERROR(diagnostics, line.origin, "illegal-deck",
                 "'%s' is an HQ, which is not shuffled into deck '%s'", def->id, check->entry->id);
        rw_hint(diagnostics, "name it under 'hq:'");
    } else if (def->copy_limit == 0) {
        RW_ERROR(diagnostics, line.origin, "illegal-deck",
                 "'%s' is a token, which only effects make, so deck '%s' cannot hold it", def->id,
                 check->entry->id);
    } else if (line.copies > def->copy_limit) {
        RW_ERROR(diagnostics, line.origin, "illegal-deck",
                 "deck '%s' has %u copies of '%s', and its rarity allows %u", check->entry->id,
                 (unsigned)line.copies, def->id, (unsigned)def->copy_limit);
    }
}

/* False if it names a card that does not exist. */
static bool read_lines(deck_check *check)
{
    const rw_value *cards = rw_value_named(check->entry->value, "cards");
    bool is_known = true;
    for (uint32_t i = 0; i < rw_value_count(cards); i++) {
        const rw_value *item = rw_value_at(cards, i);
        deck_line line = {.origin = rw_value_origin(item)};
        line.copies = (uint32_t)rw_card_read_scalar(check->compiler, item);
        line.def = rw_card_resolve(check->compiler, item->key, line.origin);
        is_known &= line.def != NULL;
        if (!line.def || line.copies == 0)
            continue;
        check_copies(check, line);
        check->by_faction[line.def->faction] += line.copies;
        check->total += line.copies;
        RW_PUSH(&check->compiler->set->arena, &check->lines, line);
    }
    return is_known;
}

/* The faction with the most cards, or 0 if there is none. */
static uint32_t largest_faction(const deck_check *check, uint32_t excepted)
{
    uint32_t largest = 0;
    uint32_t most = 0;
    for (uint32_t faction = 1; faction < RW_FACTION_LIMIT; faction++) {
        if (faction != excepted && check->by_faction[faction] > most) {
            largest = faction;
            most = check->by_faction[faction];
        }
    }
    return largest;
}

static uint32_t main_faction(const deck_check *check)
{
    const rw_card_set *set = check->compiler->set;
    const rw_value *stated = rw_value_named(check->entry->value, "faction");
    if (!stated)
        return largest_faction(check, 0);

    rw_nearest nearest = {.wanted = rw_value_text(stated, "")};
    for (uint32_t faction = 1; faction < set->factions.count; faction++) {
        if (rw_text_equal_folded(set->factions.items[faction], nearest.wanted))
            return faction;
        rw_nearest_offer(&nearest, set->factions.items[faction]);
    }
    RW_ERROR(check->compiler->diagnostics, rw_value_origin(stated), "illegal-deck",
             "no card belongs to the faction '%s'", nearest.wanted);
    rw_hint_nearest(check->compiler->diagnostics, &nearest);
    return largest_faction(check, 0);
}

static void check_factions(const deck_check *check)
{
    rw_diagnostics *diagnostics = check->compiler->diagnostics;
    const char *const *names = check->compiler->set->factions.items;
    uint32_t nation = main_faction(check);
    uint32_t ally = largest_faction(check, nation);
    uint32_t supplied = 0;
    RW_EACH (const deck_line, line, check->lines) {
        uint32_t faction = line->def->faction;
        if (faction == 0 || faction == nation)
            continue;
        if (faction != ally) {
            RW_ERROR(diagnostics, line->origin, "illegal-deck",
                     "'%s' is a %s card, and deck '%s' already has %s as its one ally beside %s",
                     line->def->id, names[faction], check->entry->id, names[ally], names[nation]);
            continue;
        }
        if (supplied <= ALLY_LIMIT && supplied + line->copies > ALLY_LIMIT)
            RW_ERROR(diagnostics, line->origin, "illegal-deck",
                     "with '%s', deck '%s' takes more than %d cards from its ally %s (%u in all)",
                     line->def->id, check->entry->id, ALLY_LIMIT, names[ally],
                     (unsigned)check->by_faction[ally]);
        supplied += line->copies;
    }
}

static int compare_numbers(const void *first, const void *second)
{
    return *(const uint16_t *)first - *(const uint16_t *)second;
}

void rw_card_compile_deck(const rw_card_compiler *compiler, const rw_entry *entry)
{
    deck_check check = {compiler, entry};
    bool is_known = read_lines(&check);
    check_factions(&check);
    int32_t size = rw_card_read(compiler, (rw_card_record){entry->type, entry->value}, "size");
    if (is_known && check.total != (uint32_t)size) {
        RW_ERROR(compiler->diagnostics, entry->origin, "illegal-deck",
                 "deck '%s' has %u cards, and must have %d beside its HQ", entry->id,
                 (unsigned)check.total, (int)size);
        rw_hint(compiler->diagnostics, "to play with another number, give the deck a 'size'");
    }

    rw_arena *arena = &compiler->set->arena;
    uint16_t *cards = RW_NEW_ARRAY(arena, uint16_t, check.total);
    if (!cards)
        return;
    rw_deck deck = {entry->id, entry->origin, rw_card_read_hq(compiler, entry->value), {cards}};
    RW_EACH (const deck_line, line, check.lines) {
        for (uint32_t i = 0; i < line->copies; i++)
            cards[deck.cards.count++] = rw_card_def_index(compiler->set, line->def);
    }
    rw_sort_array(cards, deck.cards.count, sizeof *cards, compare_numbers);
    RW_PUSH(arena, &compiler->set->decks, deck);
}
