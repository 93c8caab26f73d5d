/* smoke: forces each handler of a card in random positions, until it is seen to change something.
 * All other cards are silenced, so whatever happens is this one's doing. */
#include "tools/cards/auditor.h"

#include "cards/play/play.h"
#include "cards/rules/rules.h"

enum {
    FEWEST_TRIALS = 40, /* Even once it has worked, since another path may skip something. */
    MOST_TRIALS = 2000,
    MOST_UNITS = 3, /* In a line, which leaves room for the card and for a newcomer. */
    MOST_HELD = 5,
    PLACED_LIMIT = 3 * MOST_UNITS + 4 * MOST_HELD,
    BOARD_ZONES = 1 << RW_ZONE_SUPPORT | 1 << RW_ZONE_FRONT,
    OFF_BOARD_ZONES = 1 << RW_ZONE_DECK | 1 << RW_ZONE_HAND | 1 << RW_ZONE_DISCARD,
};

typedef struct trial {
    rw_auditor *auditor;
    const rw_card_def *card;
    rw_card_game *game;
    rw_card_position position;
    rw_placed_card placed[PLACED_LIMIT];
    uint32_t id, branch;
} trial;

static uint32_t below(trial *self, uint32_t bound)
{
    return rw_random_below(&self->auditor->random, bound);
}

static bool is_unit(const rw_auditor *auditor, const rw_card_def *def)
{
    (void)auditor;
    return rw_card_type_is_unit(def->type);
}

static bool fits_a_hand(const rw_auditor *auditor, const rw_card_def *def)
{
    (void)auditor;
    return def->type != RW_CARD_HQ;
}

static void scatter(trial *self, uint32_t side, rw_zone zone, uint32_t most)
{
    bool is_on_board = BOARD_ZONES >> zone & 1;
    for (uint32_t count = below(self, most + 1); count > 0; count--) {
        uint16_t def = rw_auditor_pick(self->auditor, is_on_board ? is_unit : fits_a_hand);
        rw_placed_card placed = {def, (uint8_t)side, (uint8_t)zone};
        if (is_on_board) {
            placed.damage = (uint8_t)below(
                self, (uint32_t)self->auditor->set->defs.items[def].stats[RW_CARD_STAT_DEFENSE]);
            placed.is_pinned = below(self, 4) == 0;
        }
        if (def != RW_PLAIN_HQ)
            self->placed[self->position.cards.count++] = placed;
    }
}

static rw_status lay_out(trial *self)
{
    rw_card_position *position = &self->position;
    *position = (rw_card_position){.cards.items = self->placed};
    position->turn = (uint16_t)(1 + below(self, 2 * RW_SLOT_LIMIT));
    position->active = (uint8_t)below(self, 2);
    for (uint32_t side = 0; side < 2; side++) {
        rw_position_side *given = &position->sides[side];
        given->hq = self->card->type == RW_CARD_HQ
                        ? rw_card_def_index(self->auditor->set, self->card)
                        : RW_PLAIN_HQ;
        given->hq_defense = (uint8_t)(1 + below(self, RW_HQ_DEFENSE));
        given->slots = (uint8_t)(1 + below(self, RW_SLOT_LIMIT));
        given->kredits = (uint8_t)below(self, given->slots + 1U);
        scatter(self, side, RW_ZONE_SUPPORT, MOST_UNITS - below(self, 2));
        scatter(self, side, RW_ZONE_HAND, MOST_HELD);
        scatter(self, side, RW_ZONE_DECK, MOST_HELD);
    }
    scatter(self, below(self, 2), RW_ZONE_FRONT, MOST_UNITS);
    return rw_game_reset(&self->game->game, rw_random_next(&self->auditor->random));
}

static void silence(rw_card_game *game, uint32_t id)
{
    game->cards[id].flags |= RW_IS_SUPPRESSED;
    rw_cards_update_listening(game, id);
}

/* Where the card can be when the rules fire the event at it: a bit for each zone. */
static uint32_t zones_for(const rw_card_def *card, rw_card_event event)
{
    bool stands = rw_card_type_is_unit(card->type);
    if (card->type == RW_CARD_HQ)
        return 1 << RW_ZONE_SUPPORT;
    if (RW_BROADCAST_EVENTS & RW_EVENT_BIT(event)) {
        uint32_t armed = card->type == RW_CARD_COUNTERMEASURE ? 1 << RW_ZONE_HAND : 0;
        return (card->listens & (stands ? BOARD_ZONES | OFF_BOARD_ZONES : OFF_BOARD_ZONES)) | armed;
    }
    switch (event) {
    case RW_ON_CREATE:
    case RW_ON_CAN_PLAY:
    case RW_ON_DRAWN:
    case RW_ON_SPAWNED:
        return 1 << RW_ZONE_HAND;
    case RW_ON_PLAYED:
        if (card->type == RW_CARD_COUNTERMEASURE)
            return 0;
        return stands ? 1 << RW_ZONE_SUPPORT : 1 << RW_ZONE_DISCARD;
    case RW_ON_DESTROYED:
        return stands ? 1 << RW_ZONE_DISCARD : 0;
    case RW_ON_SELECTED:
    case RW_ON_DEAL_DAMAGE:
    case RW_ON_MODIFY_DAMAGE:
        return stands ? BOARD_ZONES : 1 << RW_ZONE_DISCARD;
    default:
        return stands ? BOARD_ZONES : 0;
    }
}

/* 0 if there is no room. */
static uint32_t bring(trial *self, uint16_t def, uint32_t side, uint32_t zone)
{
    rw_card_game *game = self->game;
    uint32_t id = def != RW_PLAIN_HQ && rw_cards_has_room(game, zone, side)
                      ? rw_cards_create(game, def, side)
                      : 0;
    if (id)
        rw_cards_place(game, id, zone, below(self, RW_LINE_LIMIT));
    return id;
}

static void bring_card(trial *self, rw_card_event event)
{
    uint32_t side = below(self, 2);
    uint32_t zone;
    do
        zone = below(self, RW_ZONE_COUNT);
    while (!(zones_for(self->card, event) >> zone & 1));
    uint16_t def = rw_card_def_index(self->auditor->set, self->card);
    self->id = self->card->type == RW_CARD_HQ ? rw_hq_of(side) : bring(self, def, side, zone);
    for (uint32_t other = 1; other < self->game->state.card_count; other++) {
        if (other != self->id)
            silence(self->game, other);
    }
    if (self->id && self->card->type == RW_CARD_COUNTERMEASURE && zone == RW_ZONE_HAND)
        self->game->cards[self->id].flags |= RW_IS_ARMED;
}

static uint32_t any_on_board(trial *self)
{
    uint16_t board[RW_SLOT_COUNT];
    uint32_t count = rw_cards_list_board(self->game, board);
    return board[below(self, count)];
}

static int64_t any_argument(trial *self, rw_card_value value)
{
    switch (value) {
    case RW_VALUE_CARD:
    case RW_VALUE_ID: {
        uint32_t choice = below(self, 8);
        if (choice < 2)
            return 1 + below(self, self->game->state.card_count - 1U);
        return choice == 2 ? self->id : any_on_board(self);
    }
    case RW_VALUE_NUMBER:
        return 1 + below(self, RW_SLOT_LIMIT);
    case RW_VALUE_BOOL:
        return below(self, 2);
    case RW_VALUE_LOCATION:
        return 1 + below(self, (uint32_t)rw_location_of(RW_ZONE_DISCARD, 0));
    default:
        return 1 + below(self, 2);
    }
}

/* One that a player could choose, so none for a card that never asks for one. */
static uint32_t any_target(trial *self)
{
    uint32_t id = any_on_board(self);
    const rw_card *target = &self->game->cards[id];
    uint32_t aim = self->card->aim;
    if (!aim && self->card->events & RW_EVENT_BIT(RW_ON_CAN_PLAY))
        return below(self, 4) > 0 && id != self->id ? id : 0;
    bool is_friend = target->side == self->game->cards[self->id].side;
    bool is_aimed = aim & (is_friend ? RW_AIM_FRIENDS : RW_AIM_ENEMIES) &&
                    (aim & RW_AIM_HQS || target->type != RW_CARD_HQ);
    return is_aimed && id != self->id ? id : 0;
}

/* Says whether the handler gave an answer other than the default. */
static bool force(trial *self, rw_card_event event)
{
    rw_card_game *game = self->game;
    const rw_card_parameter *parameters = rw_card_event_infos[event].parameters;
    int64_t arguments[RW_CARD_ARGUMENT_LIMIT] = {0};
    for (size_t i = 0; i < RW_CARD_ARGUMENT_LIMIT && parameters[i].name; i++)
        arguments[i] =
            parameters[i].flow == RW_FLOW_IN ? any_argument(self, parameters[i].value) : 0;
    uint8_t chained = game->set->library.shapes[event].chained;
    if (chained)
        arguments[chained] = arguments[chained - 1];
    game->intent = (rw_card_intent){any_target(self), self->branch, event == RW_ON_CAN_PLAY};
    if (event == RW_ON_PLAYED)
        arguments[0] = game->intent.target;

    int64_t given[RW_CARD_ARGUMENT_LIMIT];
    memcpy(given, arguments, sizeof given);
    rw_cards_run_handler(game, self->id, event, arguments);
    rw_cards_catch_up(game);
    return event == RW_ON_CAN_PLAY ? arguments[0] : memcmp(given, arguments, sizeof given) != 0;
}

/* Some handlers only undo or finish what others began. */
static void warm_up(trial *self)
{
    for (uint32_t left = below(self, 4); left > 0; left--) {
        uint32_t event = below(self, 2) ? RW_ON_ENTER : below(self, RW_CARD_EVENT_COUNT);
        while (!(self->card->events & RW_EVENT_BIT(event)))
            event = below(self, RW_CARD_EVENT_COUNT);
        force(self, (rw_card_event)event);
    }
    uint16_t newcomer = rw_auditor_pick(self->auditor, is_unit);
    uint32_t id = bring(self, newcomer, below(self, 2), RW_ZONE_SUPPORT);
    if (id)
        silence(self->game, id);
}

typedef struct digest {
    rw_state_visitor visitor;
    uint64_t value;
} digest;

static void add_rows(rw_state_visitor *visitor, const rw_state_record *record,
                     const rw_state_rows *rows)
{
    digest *self = (digest *)visitor;
    const char *next = rows->records;
    for (uint32_t row = 0; row < rows->count; row++, next += record->size) {
        for (uint32_t i = 0; i < record->field_count; i++)
            self->value =
                rw_hash_bytes(next + record->fields[i].offset, record->fields[i].size, self->value);
    }
}

/* Of the table and the card's own members. Chance and a Blueprint's frame change whatever it does,
 * so they are left out. */
static uint64_t digest_of(const trial *self)
{
    digest found = {{.visit = add_rows, .is_hashing = true}};
    rw_cards_visit_table(self->game, &found.visitor);
    const rw_script_machine *machine = self->game->machine;
    for (const rw_script_class *owner = self->card->script->of_class; owner;
         owner = owner->parent) {
        RW_EACH (rw_script_variable *const, member, owner->members) {
            if ((*member)->getter)
                continue;
            rw_script_value value =
                rw_script_get(machine, self->game->cards[self->id].object, *member);
            bool is_handle = rw_script_kind_is_handle((*member)->type->kind);
            found.value = rw_random_derive(found.value, (uint64_t)value) +
                          (is_handle ? rw_script_item_count(machine, value) : 0);
        }
    }
    return found.value;
}

static rw_status try_handler(trial *self, rw_card_event event)
{
    const rw_card_def *card = self->card;
    const rw_script_function *handler = card->script->handlers[event];
    bool has_worked = false;
    for (uint32_t i = 0; i < (has_worked ? FEWEST_TRIALS : MOST_TRIALS); i++) {
        rw_status status = lay_out(self);
        if (status != RW_OK)
            return status;
        bring_card(self, event);
        if (!self->id)
            continue;
        warm_up(self);
        rw_auditor_forget_skips(self->game);
        uint64_t before = digest_of(self);
        bool has_answered = force(self, event);
        has_worked |= has_answered || (event != RW_ON_CAN_PLAY && digest_of(self) != before);
        if (self->game->is_out_of_memory)
            return RW_ERROR_MEMORY;
        if (rw_auditor_take_skips(self->auditor, self->game, card, handler->span, handler->name))
            return RW_OK;
    }
    const char *branch = card->branches[self->branch];
    if (!has_worked)
        rw_auditor_fail(self->auditor, card, handler->span, "%s %s in %d random positions%s%s",
                        handler->name,
                        event == RW_ON_CAN_PLAY ? "never allowed it" : "changed nothing",
                        MOST_TRIALS, branch ? ", for the branch: " : "", branch ? branch : "");
    return RW_OK;
}

static rw_status try_event(trial *self, rw_card_event event)
{
    const rw_card_def *card = self->card;
    const rw_script_function *handler = card->script->handlers[event];
    rw_auditor_count(self->auditor);
    if (!(card->events & RW_EVENT_BIT(event))) {
        rw_auditor_fail(self->auditor, card, handler->span,
                        "%s never runs, because %d is not among the card's triggers", handler->name,
                        rw_card_event_infos[event].trigger);
        return RW_OK;
    }
    if (!zones_for(card, event)) {
        rw_auditor_fail(self->auditor, card, handler->span,
                        "%s never runs, because the card is never where that event reaches it",
                        handler->name);
        return RW_OK;
    }
    rw_status status = RW_OK;
    uint32_t branches = event == RW_ON_PLAYED || event == RW_ON_CAN_PLAY ? card->branch_count : 1;
    for (self->branch = 0; self->branch < branches && status == RW_OK; self->branch++)
        status = try_handler(self, event);
    return status;
}

rw_status rw_audit_smoke(rw_auditor *auditor, const rw_card_def *card)
{
    trial self = {auditor, card};
    rw_card_setup setup = {.position = &self.position};
    rw_status status = rw_cards_open(auditor->set, setup, auditor->arena.allocator, &self.game);
    for (int event = 0; event < RW_CARD_EVENT_COUNT && status == RW_OK; event++) {
        if (card->script->handlers[event])
            status = try_event(&self, (rw_card_event)event);
    }
    if (self.game)
        rw_game_destroy(&self.game->game);
    return status;
}
