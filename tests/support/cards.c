#include "support/cards.h"

#include "base/text.h"
#include "cards/rules/rules.h"

#include <stdio.h>
#include <stdlib.h>

static const char dummies[] = "cards:\n"
                              "  Friend: {type: infantry, cost: 1, attack: 2, defense: 5}\n"
                              "  Buddy: {parent: Friend}\n"
                              "  Foe: {parent: Friend}\n"
                              "  Rival: {parent: Friend}\n"
                              "  Mouse: {type: infantry, cost: 1, attack: 1, defense: 1}\n"
                              "  Hulk: {type: tank, cost: 5, attack: 3, defense: 8}\n"
                              "  Kite: {type: fighter, cost: 1, attack: 2, defense: 4}\n"
                              "  Dropper: {type: bomber, cost: 1, attack: 2, defense: 3}\n"
                              "  Lobber: {type: artillery, cost: 1, attack: 2, defense: 3}\n"
                              "  Memo: {type: order, cost: 1}\n"
                              "  Filler: {type: order, cost: 1}\n"
                              "positions:\n"
                              "  Base:\n"
                              "    turn: 19\n"
                              "    shuffle: false\n"
                              "    first: {slots: 10, deck: [Filler, Filler, Filler, Filler]}\n"
                              "    second: {slots: 10, deck: [Filler, Filler, Filler, Filler]}\n";

static void require(const card_fixture *fixture, rw_status status)
{
    if (status == RW_OK)
        return;
    size_t count;
    const rw_diagnostic *items = rw_diagnostics_items(fixture->diagnostics, &count);
    for (size_t i = 0; i < count; i++)
        fprintf(stderr, "%s:%u: %s\n", items[i].file, (unsigned)items[i].line, items[i].message);
    exit(EXIT_FAILURE);
}

card_fixture card_fixture_open(const rw_catalog_def *rules, rw_card_engine engine)
{
    card_fixture fixture = {0};
    if (rw_diagnostics_create((rw_allocator){0}, &fixture.diagnostics) != RW_OK)
        exit(EXIT_FAILURE);
    require(&fixture, rw_catalog_load(rules, fixture.diagnostics, &fixture.catalog));
    require(&fixture, rw_card_set_create(fixture.catalog, &(rw_card_set_def){engine},
                                         fixture.diagnostics, &fixture.set));
    return fixture;
}

rw_game *card_fixture_game(const card_fixture *fixture, rw_card_game_def def)
{
    rw_game *game;
    require(fixture, rw_card_game_create(fixture->set, &def, fixture->diagnostics, &game));
    return game;
}

void card_fixture_close(card_fixture *fixture)
{
    rw_card_set_destroy(fixture->set);
    rw_catalog_destroy(fixture->catalog);
    rw_diagnostics_destroy(fixture->diagnostics);
}

enum {
    WORD_LIMIT = 16,
};

typedef struct step {
    rw_card_game *game;
    rw_arena *arena;
    const char *text;
    const char *words[WORD_LIMIT + 1]; /* Those past the end are empty. */
} step;

static bool says(const step *self, size_t index, const char *word)
{
    return rw_text_equal(self->words[index], word);
}

static uint32_t number_in(const char *word)
{
    return (uint32_t)strtoul(word, NULL, 10);
}

/* Counts the copies up to the one named, and finds that. */
static uint32_t find_card(const step *self, const char *name, uint32_t *copies)
{
    const char *rest = name;
    const char *id = rw_text_split(self->arena, &rest, '#');
    uint32_t found = rw_text_after(name, "HQ") ? number_in(name + 2) : 0;
    *copies = 0;
    for (uint32_t i = 1; i < self->game->state.card_count; i++) {
        if (rw_text_equal(rw_def_of(self->game, &self->game->cards[i])->id, id) &&
            ++*copies == (rest ? number_in(rest) : 1))
            found = i;
    }
    return found;
}

static uint32_t card_named(const step *self, const char *name)
{
    uint32_t copies;
    uint32_t id = find_card(self, name, &copies);
    if (!id)
        fail_msg("'%s': there is no %s", self->text, name);
    return id;
}

/* The word after `marker`, or NULL. */
static const char *word_after(const step *self, const char *marker)
{
    for (size_t i = 0; i < WORD_LIMIT; i++) {
        if (says(self, i, marker))
            return self->words[i + 1];
    }
    return NULL;
}

static bool read_action(const step *self, size_t first, rw_card_action *action)
{
    static const char *const verbs[] = {"end", "keep", "pick", "move", "attack", "play"};
    size_t kind = 0;
    while (kind < RW_COUNT_OF(verbs) && !says(self, first, verbs[kind]))
        kind++;
    if (kind == RW_COUNT_OF(verbs))
        return false;
    const char *card = word_after(self, kind == RW_CARD_ATTACK ? "with" : verbs[kind]);
    const char *target = word_after(self, kind == RW_CARD_ATTACK ? "attack" : "on");
    const char *option = word_after(self, kind == RW_CARD_PICK ? "pick" : "branch");
    const char *place = word_after(self, "at");
    *action = (rw_card_action){
        .kind = (rw_card_action_kind)kind,
        .card = kind >= RW_CARD_MOVE ? card_named(self, card) : 0,
        .target = target ? card_named(self, target) : 0,
        .place = place ? number_in(place) : UINT32_MAX,
        .option = option ? number_in(option) : 0,
    };
    return true;
}

/* Without a place, the rightmost. */
static void act(const step *self, rw_card_action wanted, bool is_legal)
{
    rw_game *game = &self->game->game;
    uint32_t found = UINT32_MAX;
    for (uint32_t i = 0; i < self->game->legal_count; i++) {
        rw_card_action legal = rw_card_game_decode(game, self->game->legal[i]);
        if (legal.kind == wanted.kind && legal.card == wanted.card &&
            legal.target == wanted.target && legal.option == wanted.option &&
            (wanted.place == UINT32_MAX || legal.place == wanted.place))
            found = self->game->legal[i];
    }
    if ((found != UINT32_MAX) != is_legal)
        fail_msg("'%s': that is %s", self->text, is_legal ? "not legal" : "legal");
    if (is_legal)
        assert_int_equal(rw_game_step(game, (uint32_t[]){found, found}), RW_OK);
}

static const char *traits_of(const step *self, uint32_t id)
{
    rw_card_table table;
    rw_card_game_view(&self->game->game, RW_SPECTATOR, &table);
    const rw_card_row_view *rows[] = {&table.own.hand, &table.own.support, &table.frontline,
                                      &table.enemy.support, &table.enemy.hand};
    for (size_t row = 0; row < RW_COUNT_OF(rows); row++) {
        for (const rw_card_view *card = rows[row]->cards;
             card < rows[row]->cards + rows[row]->count; card++) {
            if (card->id == id)
                return rw_arena_format(self->arena, "%s; %s", card->keywords, card->states);
        }
    }
    fail_msg("'%s': it is neither in a hand nor on the board", self->text);
    return "";
}

static const char *logged_by(const step *self, const rw_card *card)
{
    rw_script_machine *machine = self->game->machine;
    const rw_script_variable *log =
        rw_script_find_member(rw_script_class_of(machine, card->object), "log");
    const char *text = rw_script_string(machine, rw_script_get(machine, card->object, log));
    return rw_text_trimmed(self->arena, text, strlen(text));
}

static const char *digits(const step *self, int64_t number)
{
    return rw_arena_format(self->arena, "%d", (int)number);
}

/* What the step should have said after its verb. */
static const char *fact_of_card(const step *self, const char *stated)
{
    static const char *const zones[] = {"none", "deck", "hand", "support", "frontline", "discard"};
    uint32_t copies;
    find_card(self, self->words[0], &copies);
    if (says(self, 1, "numbers"))
        return digits(self, copies);
    uint32_t id = card_named(self, self->words[0]);
    const rw_card *card = &self->game->cards[id];
    if (says(self, 1, "is"))
        return rw_arena_format(self->arena, "%d/%d",
                               (int)rw_card_stat_now(card, RW_CARD_STAT_ATTACK),
                               (int)rw_card_stat_now(card, RW_CARD_STAT_DEFENSE));
    if (says(self, 1, "in"))
        return zones[card->zone];
    if (says(self, 1, "at"))
        return digits(self, rw_cards_position(self->game, id));
    if (says(self, 1, "costs"))
        return digits(self, rw_card_stat_now(card, RW_CARD_STAT_COST));
    if (says(self, 1, "operates"))
        return digits(self, rw_card_stat_now(card, RW_CARD_STAT_OPERATION_COST));
    if (says(self, 1, "logged"))
        return logged_by(self, card);
    const char *traits = traits_of(self, id);
    bool holds = says(self, 1, strstr(traits, stated) ? "has" : "lacks");
    return holds ? stated : rw_arena_format(self->arena, "(%s)", traits);
}

static const char *fact_of_game(const step *self)
{
    const rw_card_game *game = self->game;
    if (says(self, 0, "options"))
        return digits(self, game->state.option_count);
    if (says(self, 0, "winner"))
        return digits(self, game->state.outcome);

    uint32_t side = rw_text_ends_with_folded(self->words[0], "2");
    int32_t seen = 0;
    int32_t wounds = 0;
    for (const rw_card *card = game->cards + 1; card < game->cards + game->state.card_count;
         card++) {
        seen += card->side == side && card->zone == RW_ZONE_HAND && card->flags & RW_IS_SEEN;
        wounds += card->side == side && rw_card_is_exposed_unit(card) ? card->damage : 0;
    }
    const rw_card_player *player = &game->state.players[side];
    const struct {
        const char *name;
        int32_t value;
    } facts[] = {
        {"hq", rw_card_stat_now(&game->cards[rw_hq_of(side)], RW_CARD_STAT_DEFENSE)},
        {"kredits", player->kredits},
        {"slots", player->slots},
        {"hand", player->hand.count},
        {"deck", player->deck_count},
        {"seen", seen},
        {"wounds", wounds},
    };
    for (size_t i = 0; i < RW_COUNT_OF(facts); i++) {
        if (rw_text_after(self->words[0], facts[i].name))
            return digits(self, facts[i].value);
    }
    return "(no such fact)";
}

typedef struct skip_list {
    rw_arena *arena;
    const char *text;
} skip_list;

static void list_skip(void *context, rw_skip skip)
{
    skip_list *list = context;
    list->text =
        rw_arena_format(list->arena, "%s%s%s", list->text, *list->text ? ", " : "", skip.name);
}

static const char *skips_of(const rw_game *game, rw_arena *arena)
{
    skip_list list = {arena, ""};
    rw_card_game_visit_skipped(game, list_skip, &list);
    return list.text;
}

static void take_step(rw_game *game, const char *text, rw_arena *arena)
{
    step self = {(rw_card_game *)game, arena, text};
    const char *rest = text;
    for (size_t i = 0; i <= WORD_LIMIT; i++)
        self.words[i] = rest ? rw_text_split(arena, &rest, ' ') : "";
    rw_card_action action;
    if (read_action(&self, says(&self, 0, "cannot"), &action)) {
        act(&self, action, !says(&self, 0, "cannot"));
        return;
    }

    bool is_of_card = rw_is_upper(text[0]);
    const char *stated = rw_text_skip_spaces(text + strlen(self.words[0]));
    if (is_of_card)
        stated = rw_text_skip_spaces(stated + strlen(self.words[1]));
    const char *found = is_of_card                  ? fact_of_card(&self, stated)
                        : says(&self, 0, "skipped") ? skips_of(game, arena)
                                                    : fact_of_game(&self);
    if (!rw_text_equal(found, stated))
        fail_msg("'%s': found %s", text, found);
}

static card_fixture fixtures[2];

static void run_case(void **state)
{
    const card_case *tested = *state;
    bool expects_skips = strstr(tested->steps, "skipped");
    rw_card_game_def def = {.position = tested->name, .has_referee = true};
    if (tested->first[0] == '@')
        def = (rw_card_game_def){{tested->first + 1, tested->second + 1}, .has_referee = true};
    for (size_t i = 0; i < (rw_card_set_is_compiled(fixtures[1].set) ? 2U : 1U); i++) {
        rw_arena arena = {0};
        rw_game *game = card_fixture_game(&fixtures[i], def);
        for (const char *rest = tested->steps; rest;)
            take_step(game, rw_text_split(&arena, &rest, ';'), &arena);
        const char *rule = rw_card_game_broken_rule(game);
        assert_string_equal(rule ? rule : "", "");
        if (!expects_skips)
            assert_string_equal(skips_of(game, &arena), "");
        rw_game_destroy(game);
        rw_arena_release(&arena);
    }
}

int run_card_suite(card_suite suite)
{
    rw_arena arena = {0};
    struct CMUnitTest *tests = RW_NEW_ARRAY(&arena, struct CMUnitTest, suite.count);
    const char *yaml = dummies;
    for (size_t i = 0; i < suite.count; i++) {
        const card_case *each = &suite.cases[i];
        tests[i] = (struct CMUnitTest){each->name, run_case, .initial_state = (void *)each};
        if (each->first[0] != '@')
            yaml =
                rw_arena_format(&arena, "%s  \"%s\": {parent: Base, first: {%s}, second: {%s}}\n",
                                yaml, each->name, each->first, each->second);
    }
    rw_catalog_def rules = {suite.paths, .texts = &(rw_text_layer){"cases", yaml}, .text_count = 1};
    while (suite.paths[rules.path_count])
        rules.path_count++;
    fixtures[0] = card_fixture_open(&rules, RW_CARDS_INTERPRETED);
    fixtures[1] = card_fixture_open(&rules, RW_CARDS_FASTEST);
    int failures = _cmocka_run_group_tests("cases", tests, suite.count, NULL, NULL);
    card_fixture_close(&fixtures[0]);
    card_fixture_close(&fixtures[1]);
    rw_arena_release(&arena);
    return failures;
}
