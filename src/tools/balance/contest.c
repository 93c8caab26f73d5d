#include "tools/balance/contest.h"

#include "base/random.h"
#include "base/text.h"
#include "battle/units/vitals.h"
#include "cards/set.h"
#include "run/statistics.h"
#include "tools/fight_setup.h"

#include <math.h>

static void add_up_vitality(const rw_world *world, int64_t vitality[RW_SIDE_COUNT])
{
    for (uint32_t slot = 1; world && slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        if (rw_unit_is_fighter(world, slot))
            vitality[world->at.units[slot].side] +=
                (int64_t)rw_vital_read(world, slot, RW_VITAL_LIFE) +
                rw_vital_read(world, slot, RW_VITAL_SHIELDS);
    }
}

/* Healing and summoning can leave a side with more than it had, which counts as all. */
static int32_t share_left(int64_t left, int64_t start)
{
    if (start <= 0 || left <= 0)
        return 0;
    return left >= start ? RW_WHOLE_MARGIN : (int32_t)(left * RW_WHOLE_MARGIN / start);
}

static rw_status play_to_the_end(rw_contest *contest, uint64_t seed)
{
    if (!contest->bots)
        return rw_game_play_out(contest->game);
    rw_batch_def def = {contest->game, .allocator = contest->match.arena.allocator,
                        .bots = contest->bots, .step_limit = RW_CARD_STEP_LIMIT};
    rw_status status = contest->match.acting ? RW_OK : rw_match_prepare(&contest->match, &def);
    uint64_t steps = 0;
    return status == RW_OK ? rw_match_play(&contest->match, contest->game, seed, NULL, &steps)
                           : status;
}

rw_status rw_contest_play(rw_contest *contest, uint64_t run, uint64_t *figures, rw_run_end *end)
{
    const rw_world *world = contest->bots ? NULL : rw_fight_world(contest->game);
    int64_t start[RW_SIDE_COUNT] = {0};
    int64_t left[RW_SIDE_COUNT] = {0};
    uint64_t seed = rw_batch_run_seed(contest->seed, run);
    rw_status status = rw_game_reset(contest->game, seed);
    if (status != RW_OK)
        return status;
    add_up_vitality(world, start);
    status = play_to_the_end(contest, seed);
    if (status != RW_OK)
        return status;
    add_up_vitality(world, left);

    rw_outcome outcome = rw_game_outcome(contest->game);
    contest->stuck_count +=
        !world && (outcome == RW_OUTCOME_UNDECIDED || rw_game_is_truncated(contest->game));
    end->lead = (outcome == RW_OUTCOME_FIRST_WINS) - (outcome == RW_OUTCOME_SECOND_WINS);
    end->margin = share_left(left[0], start[0]) - share_left(left[1], start[1]);
    figures[RW_SUM_FIRST_WINS] += end->lead > 0;
    figures[RW_SUM_SECOND_WINS] += end->lead < 0;
    figures[RW_SUM_DRAWS] += end->lead == 0;
    figures[RW_SUM_MARGINS] += (uint64_t)(int64_t)end->margin;
    figures[RW_SUM_SQUARED_MARGINS] += (uint64_t)((int64_t)end->margin * end->margin);
    uint64_t ending = rw_random_derive(outcome, rw_game_tick(contest->game));
    figures[RW_SUM_ENDINGS] +=
        rw_random_derive(rw_random_derive(ending, (uint32_t)end->margin), run);
    return RW_OK;
}

static void add_skip(void *context, rw_skip skip)
{
    rw_sums *sums = context;
    if (skip.count > 0)
        rw_tally_add(&sums->skipped, sums->arena, skip.name, skip.count);
}

void rw_contest_finish(rw_contest *contest, rw_sums *sums)
{
    rw_match_release(&contest->match);
    if (contest->bots) {
        rw_card_game_visit_skipped(contest->game, add_skip, sums);
        add_skip(sums, (rw_skip){"the end of a game that was stuck", contest->stuck_count});
        return;
    }
    const rw_world *world = rw_fight_world(contest->game);
    for (uint32_t i = 0; i < world->rules->gaps.count; i++)
        add_skip(sums, (rw_skip){world->rules->gaps.items[i].name, world->gap_counts[i]});
}

uint64_t rw_contest_key(const rw_contest *contest)
{
    uint64_t key = rw_series_key("score", contest->game, contest->bots, contest->seed);
    if (contest->bots)
        return key;

    /* The rules' hash leaves out names, and results hold those of what was skipped. */
    const rw_rules *rules = rw_fight_world(contest->game)->rules;
    RW_EACH (const rw_gap, gap, rules->gaps)
        key = gap->name ? rw_hash_bytes(gap->name, strlen(gap->name), key) : key;
    return key;
}

static rw_interval margin_interval(const uint64_t *figures, double runs)
{
    double mean = (double)(int64_t)figures[RW_SUM_MARGINS] / runs;
    double spread = (double)figures[RW_SUM_SQUARED_MARGINS] / runs - mean * mean;
    double error = runs > 1 ? RW_Z_95 * sqrt(fmax(spread, 0) / (runs - 1)) : 2 * RW_WHOLE_MARGIN;
    return (rw_interval){mean / RW_WHOLE_MARGIN, fmax((mean - error) / RW_WHOLE_MARGIN, -1),
                         fmin((mean + error) / RW_WHOLE_MARGIN, 1)};
}

rw_score rw_score_of(const uint64_t *figures)
{
    rw_score score = {
        .wins = {figures[RW_SUM_FIRST_WINS], figures[RW_SUM_SECOND_WINS]},
        .draws = figures[RW_SUM_DRAWS],
    };
    score.runs = score.wins[0] + score.wins[1] + score.draws;
    score.win_rate = rw_proportion_interval(score.wins[0], score.runs);
    score.margin = margin_interval(figures, (double)score.runs);
    return score;
}

rw_score rw_score_reversed(const rw_score *score)
{
    return (rw_score){
        .runs = score->runs,
        .wins = {score->wins[1], score->wins[0]},
        .draws = score->draws,
        .win_rate = rw_proportion_interval(score->wins[1], score->runs),
        .margin = {-score->margin.estimate, -score->margin.high, -score->margin.low},
    };
}

int rw_score_winner(const rw_score *score)
{
    for (int side = 0; side < 2; side++) {
        if (rw_proportion_interval(score->wins[side], score->runs).low > 0.5)
            return side;
    }
    return -1;
}

void rw_tally_add_sums(rw_tally *tally, rw_arena *arena, const rw_sums *sums, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        RW_EACH (const rw_skip, skip, sums[i].skipped)
            rw_tally_add(tally, arena, skip->name, skip->count);
    }
}
