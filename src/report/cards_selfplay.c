/* Who wins in self-play, and which cards help. */
#include "rulewright/card_tools.h"

#include "report/json.h"
#include "report/page.h"

#include <inttypes.h>

static const char *agent_name(rw_arena *arena, rw_bot_def agent)
{
    const char *name = rw_bot_kind_name(agent.kind);
    return agent.simulations ? rw_arena_format(arena, "%s:%" PRIu32, name, agent.simulations)
                             : name;
}

static void add_side(rw_json_builder *json, rw_json *sides, const rw_selfplay_side *side,
                     rw_arena *arena)
{
    rw_json *object = rw_json_add_object(json, sides, NULL);
    rw_json_add_text(json, object, "deck", side->deck);
    rw_json_add_text(json, object, "agent", agent_name(arena, side->agent));
    rw_json_add_count(json, object, "wins", side->wins);
    rw_json_add_interval(json, object, "win_rate", side->win_rate);
    rw_json *cards = rw_json_add_array(json, object, "cards");
    for (size_t i = 0; i < side->card_count; i++) {
        const rw_selfplay_card *card = &side->cards[i];
        rw_json *item = rw_json_add_object(json, cards, NULL);
        rw_json_add_text(json, item, "id", card->id);
        rw_json_add_text(json, item, "title", card->title);
        rw_json_add_count(json, item, "copies", card->copies);
        rw_json_add_count(json, item, "played", card->played);
        rw_json_add_count(json, item, "early", card->early);
        rw_json_add_count(json, item, "early_wins", card->early_wins);
        if (card->has_effect)
            rw_json_add_interval(json, item, "effect", card->effect);
        else
            rw_json_add_null(json, item, "effect");
    }
}

static rw_status report_json(const rw_selfplay_result *result, const rw_output *output)
{
    rw_arena arena = {.allocator = output->allocator};
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    rw_json_add_count(&json, root, "games", result->games);
    rw_json_add_count(&json, root, "actions", result->actions);
    rw_json *wins = rw_json_add_array(&json, root, "wins");
    for (size_t side = 0; side < 2; side++)
        rw_json_add_count(&json, wins, NULL, result->sides[side].wins);
    rw_json_add_count(&json, root, "draws", result->draws);
    rw_json_add_count(&json, root, "illegal", result->illegal);
    rw_json_add_count(&json, root, "stuck", result->stuck);
    rw_json_add_skipped(&json, root, result->skipped, result->skip_count);
    rw_json_add_hash(&json, root, "hash", result->hash);
    rw_json_add_count(&json, root, "seed", result->seed);
    rw_json_add_bool(&json, root, "compiled", result->is_compiled);
    rw_json_add_text(&json, root, "position", result->position);
    rw_json_add_number(&json, root, "mean_turns", result->mean_turns);
    rw_json_add_count(&json, root, "first_mover_wins", result->first_mover_wins);
    rw_json_add_interval(&json, root, "draw_rate", result->draw_rate);
    rw_json *sides = rw_json_add_array(&json, root, "sides");
    for (size_t side = 0; side < 2; side++)
        add_side(&json, sides, &result->sides[side], &arena);
    json.failed |= arena.failed;
    rw_arena_release(&arena);
    return rw_json_print(&json, output);
}

static void add_rate(rw_page *page, rw_grid *grid, rw_ink ink, const char *const label[2],
                     uint64_t count, rw_interval rate)
{
    const char *row[] = {label[0], label[1], rw_page_format(page, "%" PRIu64, count),
                         rw_page_share(page, rate.estimate), rw_page_interval(page, rate)};
    rw_grid_add_row(page, grid, ink, row);
}

static void print_rates(rw_page *page, const rw_selfplay_result *result)
{
    if (result->position)
        rw_page_print(page, RW_INK_BOLD, "Position %s\n\n", result->position);
    rw_grid grid = {.alignments = "llrrr"};
    rw_grid_add_row(page, &grid, RW_INK_BOLD,
                    (const char *[]){"Winner", "Agent", "Games", "Rate", "95% interval"});
    for (uint32_t i = 0; i < 2; i++) {
        const rw_selfplay_side *side = &result->sides[i];
        const char *label[] = {side->deck, agent_name(&page->arena, side->agent)};
        add_rate(page, &grid, rw_side_ink(i), label, side->wins, side->win_rate);
    }
    add_rate(page, &grid, RW_INK_NORMAL, (const char *[]){"Draw", ""}, result->draws,
             result->draw_rate);
    rw_grid_print(page, &grid);
    double games = (double)result->games;
    rw_page_print(page, RW_INK_NORMAL,
                  "\nA game takes %.1f turns and %.1f actions. Whoever moves first wins %s.\n",
                  result->mean_turns, (double)result->actions / games,
                  rw_page_share(page, (double)result->first_mover_wins / games));
}

static void print_cards(rw_page *page, const rw_selfplay_result *result, uint32_t index)
{
    const rw_selfplay_side *side = &result->sides[index];
    if (side->card_count == 0)
        return;
    rw_grid grid = {.alignments = "lrrrrr"};
    rw_grid_add_row(
        page, &grid, RW_INK_BOLD,
        (const char *[]){side->deck, "Copies", "Played", "Early", "Effect", "95% interval"});
    for (size_t i = 0; i < side->card_count; i++) {
        const rw_selfplay_card *card = &side->cards[i];
        rw_interval effect = card->effect;
        const char *row[] = {
            card->id,
            rw_page_format(page, "%" PRIu32, card->copies),
            rw_page_share(page, (double)card->played / (double)result->games),
            rw_page_share(page, (double)card->early / (double)result->games),
            card->has_effect ? rw_page_format(page, "%+.1f", 100 * effect.estimate) : "",
            card->has_effect
                ? rw_page_format(page, "%+.1f to %+.1f", 100 * effect.low, 100 * effect.high)
                : "",
        };
        bool is_clear = effect.low > 0 || effect.high < 0;
        rw_grid_add_row(page, &grid, is_clear ? rw_side_ink(index) : RW_INK_NORMAL, row);
    }
    rw_page_write(page, RW_INK_NORMAL, "\n");
    rw_grid_print(page, &grid);
}

rw_status rw_report_selfplay(const rw_selfplay_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return report_json(result, output);

    rw_page page = rw_page_open(output);
    print_rates(&page, result);
    for (uint32_t side = 0; side < 2; side++)
        print_cards(&page, result, side);
    rw_page_print(&page, RW_INK_FAINT,
                  "\nEffect: the points of win rate gained when the card is early, that is, kept "
                  "from the deal\nor drawn in the first %d turns. Seed %" PRIu64
                  ", hash %016" PRIx64 ", scripts %s.\n",
                  RW_EARLY_TURNS, result->seed, result->hash,
                  result->is_compiled ? "compiled" : "interpreted");
    if (result->illegal > 0 || result->stuck > 0)
        rw_page_print(&page, RW_INK_ERROR,
                      "%" PRIu64 " games broke a rule and %" PRIu64
                      " were stuck. 'cards audit' looks for the cards at fault.\n",
                      result->illegal, result->stuck);
    rw_page_skipped(&page, result->skipped, result->skip_count);
    return rw_page_close(&page);
}

rw_status rw_report_card_skip(rw_skip skip, const rw_output *output)
{
    rw_page page = rw_page_open(output);
    rw_page_print(&page, RW_INK_WARNING, "Incomplete: the game skipped %s (%" PRIu64 ")\n",
                  skip.name, skip.count);
    return rw_page_close(&page);
}
