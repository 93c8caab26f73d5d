/* Positions, and the rules that any state of the game obeys. */
#include "formats/cards/compiler.h"

#include "base/fixed.h"
#include "base/text.h"

enum {
    DISCARD_LIMIT = 200,
};

typedef struct zone_rule {
    const char *field, *name;
    rw_zone zone;
    uint32_t limit;
} zone_rule;

static const zone_rule zone_rules[] = {
    {"support", "a support line, beside its HQ,", RW_ZONE_SUPPORT, RW_LINE_LIMIT - 1},
    {"frontline", "the frontline", RW_ZONE_FRONT, RW_LINE_LIMIT},
    {"hand", "a hand", RW_ZONE_HAND, RW_HAND_LIMIT},
    {"discard", "a position's discard pile", RW_ZONE_DISCARD, DISCARD_LIMIT},
    {"deck", "a deck", RW_ZONE_DECK, RW_DECK_LIMIT},
};

typedef struct staging {
    const rw_card_compiler *compiler;
    rw_card_position position;
    bool is_front_held[2];
} staging;

/* The rule that a card breaks by being as and where it is, or NULL. */
static const char *broken_rule(const staging *stage, const rw_placed_card *placed)
{
    const rw_card_def *defs = stage->compiler->set->defs.items;
    const rw_card_def *def = &defs[placed->def];
    const rw_card_def *form = placed->is_veteran ? &defs[def->veteran] : def;
    bool is_on_board = placed->zone == RW_ZONE_SUPPORT || placed->zone == RW_ZONE_FRONT;
    bool has_history = placed->damage || placed->is_new || placed->is_pinned ||
                       placed->is_veteran || placed->is_revealed;
    if (def->type == RW_CARD_HQ)
        return "an HQ is named under 'hq:', and placed with 'hq_place:'";
    if (is_on_board && !rw_card_type_is_unit(def->type))
        return "only units stand on the board";
    if (placed->zone == RW_ZONE_FRONT && stage->is_front_held[!placed->side])
        return "only one side can have units in the frontline";
    if (has_history && !is_on_board)
        return "only a unit on the board can be damaged, new, pinned, veteran or revealed";
    if (has_history && placed->damage >= form->stats[RW_CARD_STAT_DEFENSE])
        return "a unit whose damage reaches its defense is destroyed";
    if (placed->is_armed && def->type != RW_CARD_COUNTERMEASURE)
        return "only a countermeasure can be armed";
    if ((placed->is_armed || placed->is_seen) && placed->zone != RW_ZONE_HAND)
        return "only a card in a hand can be armed or seen";
    return NULL;
}

static void place(staging *stage, const rw_value *item, rw_placed_card placed, const char *excess)
{
    const rw_card_compiler *compiler = stage->compiler;
    rw_card_record record = {item->field->record, item};
    rw_span origin = rw_value_origin(item);
    const char *id = rw_value_text(rw_value_named(item, "card"), "");
    const rw_card_def *def = rw_card_resolve(compiler, id, origin);
    if (!def)
        return;
    placed.def = rw_card_def_index(compiler->set, def);
    placed.damage = (uint8_t)rw_card_read(compiler, record, "damage");
    placed.is_new = rw_card_read(compiler, record, "new");
    placed.is_pinned = rw_card_read(compiler, record, "pinned");
    placed.is_veteran = rw_card_read(compiler, record, "veteran");
    placed.is_revealed = rw_card_read(compiler, record, "revealed");
    placed.is_armed = rw_card_read(compiler, record, "armed");
    placed.is_seen = rw_card_read(compiler, record, "seen");

    const char *rule = excess ? excess : broken_rule(stage, &placed);
    if (rule)
        RW_ERROR(compiler->diagnostics, origin, "illegal-position",
                 "'%s' cannot be there in position '%s': %s", def->id, stage->position.id, rule);
    stage->is_front_held[placed.side] |= placed.zone == RW_ZONE_FRONT;
    RW_PUSH(&compiler->set->arena, &stage->position.cards, placed);
}

static void read_zone(staging *stage, const rw_value *list, const zone_rule *rule, uint8_t side)
{
    uint32_t count = rw_value_count(list);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = rule->zone == RW_ZONE_DECK ? count - 1 - i : i;
        const char *excess = NULL;
        if (index == rule->limit)
            excess = rw_arena_format(&stage->compiler->set->arena, "%s holds %u cards", rule->name,
                                     (unsigned)rule->limit);
        rw_placed_card placed = {.side = side, .zone = (uint8_t)rule->zone};
        place(stage, rw_value_at(list, index), placed, excess);
    }
}

static const rw_deck *find_deck(const rw_card_set *set, const char *id)
{
    RW_EACH (const rw_deck, deck, set->decks) {
        if (rw_text_equal(deck->id, id))
            return deck;
    }
    return NULL;
}

/* How many copies of a card the side's fields name. */
static uint32_t count_named(const rw_value *side, const char *id)
{
    uint32_t count = 0;
    for (size_t i = 0; i < RW_COUNT_OF(zone_rules); i++) {
        const rw_value *list = rw_value_named(side, zone_rules[i].field);
        for (uint32_t item = 0; item < rw_value_count(list); item++)
            count += rw_text_equal_folded(
                rw_value_text(rw_value_named(rw_value_at(list, item), "card"), ""), id);
    }
    return count;
}

static void add_rest_of_deck(staging *stage, const rw_value *record, uint8_t side)
{
    rw_card_set *set = stage->compiler->set;
    const rw_value *link = rw_value_named(record, "rest_of");
    const rw_deck *deck = find_deck(set, rw_value_text(link, ""));
    uint32_t size = rw_value_count(rw_value_named(record, "deck"));
    uint32_t copy = 0;
    for (uint32_t i = 0; deck && i < deck->cards.count; i++) {
        uint16_t def = deck->cards.items[i];
        copy = i > 0 && deck->cards.items[i - 1] == def ? copy + 1 : 0;
        if (copy < count_named(record, set->defs.items[def].id))
            continue;
        RW_PUSH(&set->arena, &stage->position.cards, ((rw_placed_card){def, side, RW_ZONE_DECK}));
        if (size++ == RW_DECK_LIMIT)
            RW_ERROR(stage->compiler->diagnostics, rw_value_origin(link), "illegal-position",
                     "'%s' cannot be there in position '%s': a deck holds %d cards",
                     set->defs.items[def].id, stage->position.id, RW_DECK_LIMIT);
    }
    if (!deck && *rw_value_text(link, ""))
        RW_ERROR(stage->compiler->diagnostics, rw_value_origin(link), "illegal-position",
                 "'%s' is abstract, so it is no deck to play with", rw_value_text(link, ""));
}

static uint8_t read_or(const staging *stage, const rw_value *record, const char *name,
                       int32_t otherwise)
{
    const rw_value *value = rw_value_named(record, name);
    return (uint8_t)(value ? rw_card_read_scalar(stage->compiler, value) : otherwise);
}

static void read_side(staging *stage, const rw_value *record, uint8_t side)
{
    add_rest_of_deck(stage, record, side);
    for (size_t i = 0; i < RW_COUNT_OF(zone_rules); i++)
        read_zone(stage, rw_value_named(record, zone_rules[i].field), &zone_rules[i], side);

    rw_card_position *position = &stage->position;
    rw_position_side *given = &position->sides[side];
    int32_t turns_begun = (position->turn + (side == position->active)) / 2;
    given->slots = read_or(stage, record, "slots", rw_min(turns_begun, RW_SLOT_LIMIT));
    given->kredits = read_or(stage, record, "kredits", given->slots);
    given->fatigue = read_or(stage, record, "fatigue", 0);
    given->hq = rw_card_read_hq(stage->compiler, record);
    const rw_card_def *hq = &stage->compiler->set->defs.items[given->hq];
    given->hq_defense = read_or(stage, record, "hq_defense", hq->stats[RW_CARD_STAT_DEFENSE]);
    given->hq_place = read_or(stage, record, "hq_place", 0);

    uint32_t units = rw_value_count(rw_value_named(record, "support"));
    if (given->hq_place > units)
        RW_ERROR(stage->compiler->diagnostics, rw_value_origin(rw_value_named(record, "hq_place")),
                 "illegal-position",
                 "the HQ cannot be there in position '%s': lines have no gaps, and its line has %u "
                 "other cards",
                 position->id, (unsigned)units);
}

void rw_card_compile_position(const rw_card_compiler *compiler, const rw_entry *entry)
{
    rw_card_record record = {entry->type, entry->value};
    staging stage = {compiler, {entry->id, entry->origin}};
    stage.position.turn = (uint16_t)rw_card_read(compiler, record, "turn");
    stage.position.active = (uint8_t)rw_card_read(compiler, record, "active");
    stage.position.shuffles = rw_card_read(compiler, record, "shuffle");
    read_side(&stage, rw_value_named(entry->value, "first"), 0);
    read_side(&stage, rw_value_named(entry->value, "second"), 1);
    RW_PUSH(&compiler->set->arena, &compiler->set->positions, stage.position);
}
