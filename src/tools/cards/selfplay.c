/* Many games between two agents, and what they say of the decks and of each card. */
#include "rulewright/card_tools.h"

#include "base/order.h"
#include "base/random.h"
#include "cards/play/play.h"
#include "run/match.h"
#include "tools/series/series.h"

#include <math.h>

/* The longer that bots think, the fewer games make a part of the work. */
enum {
    RANDOM_GAMES_PER_PART = 500,
    GREEDY_GAMES_PER_PART = 25,
    SEARCH_GAMES_PER_PART = 1,
};

/* Those of the games come first, and then those of each row in turn. */
enum {
    FIGURE_WINS,
    FIGURE_DRAWS = FIGURE_WINS + 2,
    FIGURE_ACTIONS,
    FIGURE_TURNS,
    FIGURE_FIRST_MOVER_WINS,
    FIGURE_ILLEGAL,
    FIGURE_STUCK,
    FIGURE_HASH,
    GAME_FIGURES,
};

enum {
    ROW_PLAYED,
    ROW_EARLY,
    ROW_EARLY_WINS,
    ROW_FIGURES,
};

/* One side's copies of one card. */
typedef struct card_row {
    uint16_t def;
    uint32_t side, copies;
} card_row;

typedef struct selfplay {
    rw_arena arena;
    rw_selfplay_result result;
    const rw_card_set *set;
    const rw_selfplay_def *def;
    rw_game *game;
    RW_VECTOR(card_row) rows; /* The first takes the cards that only effects make. */
    uint32_t *row_of;         /* By definition and side. */
} selfplay;

rw_selfplay_def rw_selfplay_default_def(void)
{
    return (rw_selfplay_def){
        .agents = {{RW_BOT_RANDOM}, {RW_BOT_RANDOM}}, .games = 1000, .seed = 1};
}

static void add_copy(selfplay *job, uint16_t def, uint32_t side)
{
    uint32_t *row = &job->row_of[2 * def + side];
    if (!*row && RW_PUSH(&job->arena, &job->rows, ((card_row){def, side})))
        *row = job->rows.count - 1;
    job->rows.items[*row].copies++;
}

static bool list_rows(selfplay *job)
{
    const rw_card_setup *setup = &((const rw_card_game *)job->game)->setup;
    job->row_of = RW_NEW_ARRAY(&job->arena, uint32_t, 2 * job->set->defs.count);
    if (!job->row_of || !RW_PUSH(&job->arena, &job->rows, (card_row){0}))
        return false;
    for (uint32_t side = 0; side < 2 && !setup->position; side++) {
        RW_EACH (const uint16_t, def, setup->decks[side]->cards)
            add_copy(job, *def, side);
    }
    for (uint32_t i = 0; setup->position && i < setup->position->cards.count; i++) {
        const rw_placed_card *placed = &setup->position->cards.items[i];
        if (placed->zone == RW_ZONE_DECK || placed->zone == RW_ZONE_HAND)
            add_copy(job, placed->def, placed->side);
    }
    return !job->arena.failed;
}

/* `flags` has a 0 for each row, and is left so. */
static void count_cards(const selfplay *job, const rw_card_game *game, uint16_t *flags,
                        uint64_t *figures)
{
    for (uint32_t id = 1; id < game->state.card_count; id++) {
        const rw_card *card = &game->cards[id];
        flags[job->row_of[2 * card->def + card->side]] |= card->flags;
    }
    for (uint32_t row = 0; row < job->rows.count; row++, figures += ROW_FIGURES) {
        bool is_early = flags[row] & RW_CAME_EARLY;
        bool has_won = game->state.outcome == RW_OUTCOME_FIRST_WINS + job->rows.items[row].side;
        figures[ROW_PLAYED] += (flags[row] & RW_WAS_PLAYED) != 0;
        figures[ROW_EARLY] += is_early;
        figures[ROW_EARLY_WINS] += is_early & has_won;
        flags[row] = 0;
    }
}

static void count_game(const rw_card_game *game, uint64_t run, uint64_t *figures)
{
    const rw_card_state *state = &game->state;
    uint32_t turns = state->turn + 1U - rw_cards_first_turn(game);
    uint32_t first_mover = state->active ^ (turns % 2 == 0);
    figures[FIGURE_WINS] += state->outcome == RW_OUTCOME_FIRST_WINS;
    figures[FIGURE_WINS + 1] += state->outcome == RW_OUTCOME_SECOND_WINS;
    figures[FIGURE_DRAWS] += state->fallen && state->outcome == RW_OUTCOME_DRAW;
    figures[FIGURE_STUCK] += !state->fallen;
    figures[FIGURE_TURNS] += turns;
    figures[FIGURE_FIRST_MOVER_WINS] += state->outcome == RW_OUTCOME_FIRST_WINS + first_mover;
    figures[FIGURE_ILLEGAL] += rw_card_game_broken_rule(&game->game) != NULL;
    figures[FIGURE_HASH] += rw_random_derive(rw_game_hash(&game->game), run);
}

static rw_batch_def batch_of(const selfplay *job)
{
    return (rw_batch_def){job->game,
                          job->def->games,
                          job->def->seed,
                          .bots = job->def->agents,
                          .allocator = job->arena.allocator,
                          .step_limit = RW_CARD_STEP_LIMIT};
}

static void add_skip(void *context, rw_skip skip)
{
    rw_sums *sums = context;
    rw_tally_add(&sums->skipped, sums->arena, skip.name, skip.count);
}

static rw_status play_part(void *context, rw_part part, rw_diagnostics *diagnostics, rw_sums *sums)
{
    const selfplay *job = context;
    (void)diagnostics;
    rw_batch_def batch = batch_of(job);
    rw_match match;
    rw_game *game = NULL;
    rw_status status = rw_match_prepare(&match, &batch);
    uint16_t *flags = RW_NEW_ARRAY(&match.arena, uint16_t, job->rows.count);
    if (status == RW_OK)
        status = flags ? rw_game_clone(job->game, &game) : RW_ERROR_MEMORY;
    for (uint64_t i = 0; i < part.run_count && status == RW_OK; i++) {
        uint64_t run = part.first_run + i;
        uint64_t seed = rw_batch_run_seed(batch.seed, run);
        status = rw_game_reset(game, seed);
        if (status == RW_OK)
            status = rw_match_play(&match, game, seed, NULL, &sums->figures[FIGURE_ACTIONS]);
        if (status != RW_OK)
            break;
        count_game((const rw_card_game *)game, run, sums->figures);
        count_cards(job, (const rw_card_game *)game, flags, sums->figures + GAME_FIGURES);
    }
    if (game)
        rw_card_game_visit_skipped(game, add_skip, sums);
    rw_game_destroy(game);
    rw_match_release(&match);
    return status;
}

static rw_status identify(void *context, uint64_t item, rw_diagnostics *diagnostics, uint64_t *key)
{
    const selfplay *job = context;
    (void)item;
    (void)diagnostics;
    const char *tool = job->def->game.has_referee ? "refereed selfplay" : "selfplay";
    *key = rw_series_key(tool, job->game, job->def->agents, job->def->seed);
    return RW_OK;
}

/* Newcombe's interval, from Wilson's for each. */
static rw_interval difference(rw_interval first, rw_interval second)
{
    double gap = first.estimate - second.estimate;
    return (rw_interval){
        gap,
        gap - hypot(first.estimate - first.low, second.high - second.estimate),
        gap + hypot(first.high - first.estimate, second.estimate - second.low),
    };
}

static int compare_effects(const void *first, const void *second)
{
    const rw_selfplay_card *left = first;
    const rw_selfplay_card *right = second;
    if (left->has_effect != right->has_effect)
        return left->has_effect ? -1 : 1;
    if (left->effect.estimate != right->effect.estimate)
        return left->effect.estimate > right->effect.estimate ? -1 : 1;
    return strcmp(left->id, right->id);
}

static void summarize_side(selfplay *job, uint32_t side, const uint64_t *figures)
{
    rw_arena *arena = &job->arena;
    uint64_t games = job->def->games;
    uint64_t wins = figures[FIGURE_WINS + side];
    rw_selfplay_card *cards = RW_NEW_ARRAY(arena, rw_selfplay_card, job->rows.count);
    size_t count = 0;
    for (uint32_t row = 1; cards && row < job->rows.count; row++) {
        const uint64_t *counts = figures + GAME_FIGURES + row * ROW_FIGURES;
        const rw_card_def *def = &job->set->defs.items[job->rows.items[row].def];
        if (job->rows.items[row].side != side)
            continue;
        rw_selfplay_card card = {rw_arena_text(arena, def->id),
                                 rw_arena_text(arena, def->title),
                                 job->rows.items[row].copies,
                                 counts[ROW_PLAYED],
                                 counts[ROW_EARLY],
                                 counts[ROW_EARLY_WINS]};
        card.has_effect = card.early > 0 && card.early < games;
        if (card.has_effect)
            card.effect =
                difference(rw_proportion_interval(card.early_wins, card.early),
                           rw_proportion_interval(wins - card.early_wins, games - card.early));
        cards[count++] = card;
    }
    rw_sort_array(cards, count, sizeof *cards, compare_effects);
    const char *name = rw_cards_side_name((const rw_card_game *)job->game, side);
    job->result.sides[side] = (rw_selfplay_side){rw_arena_text(arena, name),
                                                 job->def->agents[side],
                                                 wins,
                                                 rw_proportion_interval(wins, games),
                                                 cards,
                                                 count};
}

static void summarize(selfplay *job, const rw_sums *totals)
{
    const uint64_t *figures = totals->figures;
    const rw_card_position *position = ((const rw_card_game *)job->game)->setup.position;
    job->result = (rw_selfplay_result){
        .position = position ? rw_arena_text(&job->arena, position->id) : NULL,
        .games = job->def->games,
        .actions = figures[FIGURE_ACTIONS],
        .seed = job->def->seed,
        .draws = figures[FIGURE_DRAWS],
        .draw_rate = rw_proportion_interval(figures[FIGURE_DRAWS], job->def->games),
        .first_mover_wins = figures[FIGURE_FIRST_MOVER_WINS],
        .mean_turns = (double)figures[FIGURE_TURNS] / (double)job->def->games,
        .illegal = figures[FIGURE_ILLEGAL],
        .stuck = figures[FIGURE_STUCK],
        .skipped = totals->skipped.items,
        .skip_count = totals->skipped.count,
        .hash = figures[FIGURE_HASH],
        .is_compiled = rw_card_set_is_compiled(job->set),
    };
    for (uint32_t side = 0; side < 2; side++)
        summarize_side(job, side, figures);
}

static rw_status record_first_game(const selfplay *job, rw_diagnostics *diagnostics)
{
    if (!job->def->recording.path || job->def->sharing.cluster.rank > 0)
        return RW_OK;
    rw_batch_def batch = batch_of(job);
    rw_recorder *recorder;
    rw_status status = rw_batch_record(&batch, 0, &recorder);
    if (status == RW_OK)
        status = rw_card_recording_write(recorder, job->game, job->def->recording, diagnostics);
    rw_recorder_destroy(recorder);
    return status;
}

static uint32_t games_per_part(const rw_bot_def agents[2])
{
    if (agents[0].kind == RW_BOT_SEARCH || agents[1].kind == RW_BOT_SEARCH)
        return SEARCH_GAMES_PER_PART;
    bool is_random = agents[0].kind == RW_BOT_RANDOM && agents[1].kind == RW_BOT_RANDOM;
    return is_random ? RANDOM_GAMES_PER_PART : GREEDY_GAMES_PER_PART;
}

static rw_status play_all(selfplay *job, rw_diagnostics *diagnostics)
{
    const rw_selfplay_def *def = job->def;
    if (!list_rows(job))
        return RW_ERROR_MEMORY;
    rw_series_def series = {
        .item_count = 1,
        .runs = def->games,
        .runs_per_part = games_per_part(def->agents),
        .figure_count = GAME_FIGURES + job->rows.count * ROW_FIGURES,
        .identify = identify,
        .play = play_part,
        .context = job,
        .sharing = def->sharing,
    };
    rw_sums *totals;
    rw_status status = rw_series_run(&series, &job->arena, diagnostics, &totals);
    if (status == RW_OK)
        summarize(job, totals);
    return job->arena.failed ? RW_ERROR_MEMORY : status;
}

rw_status rw_selfplay(const rw_card_set *set, const rw_selfplay_def *def,
                      rw_diagnostics *diagnostics, rw_selfplay_result **out)
{
    *out = NULL;
    selfplay *job = rw_arena_owner_create(def->game.allocator, sizeof *job);
    if (!job)
        return RW_ERROR_MEMORY;
    job->set = set;
    job->def = def;
    rw_status status = rw_card_game_create(set, &def->game, diagnostics, &job->game);
    if (status == RW_OK)
        status = record_first_game(job, diagnostics);
    if (status == RW_OK)
        status = play_all(job, diagnostics);
    rw_game_destroy(job->game);
    if (status == RW_OK)
        *out = &job->result;
    else
        rw_arena_owner_destroy(job);
    return status;
}

void rw_selfplay_result_destroy(rw_selfplay_result *result)
{
    if (result)
        rw_arena_owner_destroy(RW_OWNER_OF(result, selfplay, result));
}
