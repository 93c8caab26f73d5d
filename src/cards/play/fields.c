/* The state's fields, for hashing, saving, loading and comparing. */
#include "cards/host/scripts.h"
#include "cards/play/play.h"
#include "cards/rules/rules.h"

#include <stdio.h>

enum {
    SCRIPT_BYTE_LIMIT = 256 << 20,
};

static const rw_state_field table_fields[] = {
    RW_STATE_FIELD(rw_card_state, steps, .role = RW_STATE_COUNTER),
    RW_STATE_FIELD(rw_card_state, free_bonus),
    RW_STATE_FIELD(rw_card_state, card_count),
    RW_STATE_FIELD(rw_card_state, bonus_count),
    RW_STATE_FIELD(rw_card_state, turn),
    RW_STATE_FIELD(rw_card_state, first_listener),
    RW_STATE_FIELD(rw_card_state, front_limiters),
    RW_STATE_ARRAY(rw_card_state, options),
    RW_STATE_FIELD(rw_card_state, option_count),
    RW_STATE_FIELD(rw_card_state, decision_count),
    RW_STATE_FIELD(rw_card_state, active),
    RW_STATE_FIELD(rw_card_state, mulligans),
    RW_STATE_FIELD(rw_card_state, fallen),
    RW_STATE_FIELD(rw_card_state, outcome),
    RW_STATE_FIELD(rw_card_state, has_turn_bonuses),
    RW_STATE_FIELD(rw_card_state, front.count),
    RW_STATE_FIRST(rw_card_state, front.ids, RW_LINE_LIMIT),
};

static const rw_state_field player_fields[] = {
    RW_STATE_FIELD(rw_card_player, bonded),
    RW_STATE_FIELD(rw_card_player, kredits),
    RW_STATE_FIELD(rw_card_player, slots),
    RW_STATE_FIELD(rw_card_player, fatigue),
    RW_STATE_FIELD(rw_card_player, deck_count),
    RW_STATE_FIELD(rw_card_player, hand.count),
    RW_STATE_FIRST(rw_card_player, hand.ids, RW_HAND_LIMIT),
    RW_STATE_FIELD(rw_card_player, support.count),
    RW_STATE_FIRST(rw_card_player, support.ids, RW_LINE_LIMIT),
};

static const rw_state_field decision_fields[] = {
    RW_STATE_FIELD(rw_decision, kind),
    RW_STATE_FIELD(rw_decision, card),
};

static const rw_state_field card_fields[] = {
    RW_STATE_FIELD(rw_card, object),        RW_STATE_FIELD(rw_card, bonuses),
    RW_STATE_FIELD(rw_card, def),           RW_STATE_FIELD(rw_card, flags),
    RW_STATE_FIELD(rw_card, own_keywords),  RW_STATE_FIELD(rw_card, keywords),
    RW_STATE_FIELD(rw_card, next_listener), RW_STATE_FIELD(rw_card, partner),
    RW_STATE_FIELD(rw_card, pinned_until),  RW_STATE_FIELD(rw_card, damage),
    RW_STATE_ARRAY(rw_card, base),          RW_STATE_ARRAY(rw_card, total),
    RW_STATE_FIELD(rw_card, side),          RW_STATE_FIELD(rw_card, zone),
    RW_STATE_FIELD(rw_card, type),          RW_STATE_FIELD(rw_card, attacks),
};

static const rw_state_field bonus_fields[] = {
    RW_STATE_FIELD(rw_booking, next),    RW_STATE_FIELD(rw_booking, source),
    RW_STATE_FIELD(rw_booking, account), RW_STATE_FIELD(rw_booking, term),
    RW_STATE_FIELD(rw_booking, amount),
};

/* The machine saves and hashes itself. */
typedef struct script_summary {
    uint64_t hash;
    uint32_t size;
} script_summary;

static const rw_state_field summary_fields[] = {
    RW_STATE_FIELD(script_summary, hash),
    RW_STATE_FIELD(script_summary, size, .role = RW_STATE_CACHE),
};

static const rw_state_field id_field[] = {RW_STATE_VALUE("card", uint16_t)};
static const rw_state_field byte_field[] = {
    RW_STATE_VALUE("value", uint8_t, .role = RW_STATE_CACHE)};

static const rw_state_record table_record = RW_STATE_RECORD("table", rw_card_state, table_fields);
static const rw_state_record player_record =
    RW_STATE_RECORD("player", rw_card_player, player_fields);
static const rw_state_record decision_record =
    RW_STATE_RECORD("choice", rw_decision, decision_fields);
static const rw_state_record card_record = RW_STATE_RECORD("card", rw_card, card_fields);
static const rw_state_record bonus_record = RW_STATE_RECORD("bonus", rw_booking, bonus_fields);
static const rw_state_record summary_record =
    RW_STATE_RECORD("scripts", script_summary, summary_fields);
static const rw_state_record byte_record = RW_STATE_RECORD("script byte", uint8_t, byte_field);
static const rw_state_record deck_records[] = {
    RW_STATE_RECORD("first deck", uint16_t, id_field),
    RW_STATE_RECORD("second deck", uint16_t, id_field),
};

void rw_cards_visit_table(rw_card_game *game, rw_state_visitor *visitor)
{
    rw_card_state *state = &game->state;
    rw_state_visit_one(visitor, &table_record, state);
    rw_state_visit_list(visitor, &player_record, state->players, 2, 2);
    rw_state_visit_list(visitor, &decision_record, state->decisions, RW_DECISION_LIMIT,
                        RW_DECISION_LIMIT);
    for (uint32_t side = 0; side < 2; side++)
        rw_state_visit_list(visitor, &deck_records[side], state->decks[side],
                            state->players[side].deck_count, RW_DECK_LIMIT);
    rw_state_visit_list(visitor, &card_record, game->cards, state->card_count, RW_CARD_LIMIT);
    rw_state_visit_list(visitor, &bonus_record, game->bonuses, state->bonus_count, RW_BONUS_LIMIT);
}

static bool objects_match(const rw_card_game *game)
{
    bool match = rw_script_class_of(game->machine, game->functions) == game->set->library.functions;
    for (uint32_t id = 1; id < game->state.card_count; id++) {
        const rw_card *card = &game->cards[id];
        const rw_script_class *of_class = rw_script_class_of(game->machine, card->object);
        match &= !of_class || of_class == rw_def_of(game, card)->script->of_class;
    }
    return match;
}

static rw_status finish_loading(rw_card_game *game, const uint8_t *bytes, size_t size)
{
    game->cards[0] = (rw_card){0};
    game->bonuses[0] = (rw_booking){0};
    rw_status status = rw_script_restore(game->machine, bytes, size);
    if (status != RW_OK)
        return status;
    if (rw_cards_broken_rule(game) || !objects_match(game))
        return RW_ERROR_INPUT;

    for (uint32_t id = 1; id < game->state.card_count; id++) {
        game->handled[id] = rw_events_handled_by(game, &game->cards[id]);
        rw_cards_update_stance(game, id);
    }
    rw_cards_update_heard(game);

    /* Scripts were asked what is legal before the state was saved, so this asking is taken back. */
    rw_cards_list_legal(game);
    return rw_script_restore(game->machine, bytes, size);
}

void rw_cards_visit(rw_game *game, rw_state_visitor *visitor)
{
    rw_card_game *self = (rw_card_game *)game;
    rw_cards_visit_table(self, visitor);
    script_summary summary = {rw_script_hash(self->machine)};
    if (!visitor->is_hashing && !visitor->is_loading)
        summary.size = (uint32_t)rw_script_save(self->machine, NULL, 0);
    rw_state_visit_one(visitor, &summary_record, &summary);
    if (visitor->is_hashing || visitor->status != RW_OK)
        return;

    bool fits = summary.size <= SCRIPT_BYTE_LIMIT;
    uint8_t *bytes = fits ? rw_allocate(self->allocator, summary.size + 1) : NULL;
    if (!bytes) {
        visitor->status = fits ? RW_ERROR_MEMORY : RW_ERROR_INPUT;
        return;
    }
    if (!visitor->is_loading)
        rw_script_save(self->machine, bytes, summary.size);
    rw_state_visit_list(visitor, &byte_record, bytes, summary.size, summary.size);
    if (visitor->is_loading && visitor->status == RW_OK)
        visitor->status = finish_loading(self, bytes, summary.size);
    rw_free(self->allocator, bytes);
}

void rw_cards_name_entity(const rw_game *game, const char *entity, uint32_t index,
                          rw_game_label *label)
{
    const rw_card_game *self = (const rw_card_game *)game;
    if (strcmp(entity, card_record.entity) == 0 && index > 0)
        snprintf(label->text, sizeof label->text, "%s %u", rw_def_of(self, &self->cards[index])->id,
                 (unsigned)index);
}
