#include "tools/balance/variant.h"

#include "battle/scenario/scenario.h"
#include "cards/play/play.h"
#include "tools/fight_setup.h"
#include "tools/results.h"

static rw_status open_fight(const rw_catalog *catalog, const rw_fight_def *def,
                            rw_diagnostics *diagnostics, rw_variant *out)
{
    rw_fight_setup setup = {&out->arena, diagnostics};
    rw_status status = rw_fight_compile(&setup, catalog, def);
    out->rules = setup.rules;
    if (status != RW_OK)
        return status;
    const rw_scenario *scenario = rw_rules_scenario(setup.rules);
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        out->sides[side] =
            scenario ? rw_arena_format(&out->arena, "the %s side of %s",
                                       side == 0 ? "first" : "second", scenario->header.name)
                     : def->armies[side];
    }
    return rw_fight_create_game(&setup, def, false, &out->game);
}

static rw_status open_cards(const rw_sweep_def *def, rw_diagnostics *diagnostics, rw_variant *out)
{
    rw_card_set_def set = {.allocator = def->fight.allocator};
    rw_card_game_def game = def->cards;
    game.allocator = set.allocator;
    rw_status status = rw_card_set_create(out->catalog, &set, diagnostics, &out->set);
    if (status != RW_OK)
        return status;
    if (!game.position && !rw_card_set_deck(out->set, 0)) {
        RW_ERROR(diagnostics, RW_NOWHERE, "bad-fight", "there are no armies or decks to play");
        rw_hint(diagnostics, "give --army twice, or --scenario, or rules that have decks");
        return RW_ERROR_ARGUMENT;
    }
    status = rw_card_game_create(out->set, &game, diagnostics, &out->game);
    for (uint32_t side = 0; side < 2 && status == RW_OK; side++)
        out->sides[side] = rw_arena_format(
            &out->arena, "%s (%s)", rw_cards_side_name((const rw_card_game *)out->game, side),
            rw_bot_kind_name(def->agents[side].kind));
    return status;
}

rw_status rw_variant_open(const rw_sweep_def *def, const char *const *assignments, size_t count,
                          rw_diagnostics *diagnostics, rw_variant *out)
{
    *out = (rw_variant){.arena.allocator = def->fight.allocator};
    rw_catalog_def rules = def->rules;
    const char **overrides = RW_NEW_ARRAY(&out->arena, const char *, rules.override_count + count);
    if (!overrides)
        return RW_ERROR_MEMORY;
    for (size_t i = 0; i < rules.override_count; i++)
        overrides[i] = rules.overrides[i];
    for (size_t i = 0; i < count; i++)
        overrides[rules.override_count++] = assignments[i];
    rules.overrides = overrides;
    rules.scenario = def->fight.scenario;

    rw_status status = rw_catalog_load(&rules, diagnostics, &out->catalog);
    if (status != RW_OK)
        return status;
    out->layers = rw_results_layers(out->catalog, &out->arena, &out->layer_count);
    rw_results_add_missing(out->catalog, &out->missing, &out->arena);
    if (rw_sweep_plays_cards(def)) {
        status = open_cards(def, diagnostics, out);
    } else {
        status = open_fight(out->catalog, &def->fight, diagnostics, out);
        rw_catalog_destroy(out->catalog);
        out->catalog = NULL;
    }
    return out->arena.failed ? RW_ERROR_MEMORY : status;
}

void rw_variant_close(rw_variant *variant)
{
    rw_game_destroy(variant->game);
    rw_rules_destroy(variant->rules);
    rw_card_set_destroy(variant->set);
    rw_catalog_destroy(variant->catalog);
    rw_arena_release(&variant->arena);
    *variant = (rw_variant){0};
}
