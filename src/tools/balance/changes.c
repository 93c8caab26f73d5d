/* From the sums of paired runs to the matchups that have changed beyond noise. */
#include "base/order.h"
#include "base/text.h"
#include "tools/balance/matchups_job.h"
#include "tools/results.h"

#include <math.h>

/* The chance that noise puts anything at all on the list. */
#define FALSE_ALARM_CHANCE 0.05

/* A smaller shift may be real, but is of no use to anyone. */
#define SMALLEST_SHIFT 0.01

/* If the versions play alike, a run's gain is as likely to have either sign. Hoeffding's inequality
 * then bounds the sum by its squares, whatever the gains' distribution; the chance is shared among
 * all the tests that are made. */
static bool is_beyond_noise(const uint64_t *sum_and_squares, size_t test_count)
{
    double sum = (double)(int64_t)sum_and_squares[0];
    double limit = 2 * log(2 * (double)test_count / FALSE_ALARM_CHANCE);
    return sum * sum > limit * (double)sum_and_squares[1];
}

static double lead_of(const rw_matchup *matchup)
{
    const rw_score *score = &matchup->score;
    return ((double)score->wins[0] - (double)score->wins[1]) / (double)score->runs;
}

static double lead_gain(const rw_matchup_change *change)
{
    return lead_of(&change->after) - lead_of(&change->before);
}

static double margin_gain(const rw_matchup_change *change)
{
    return change->after.score.margin.estimate - change->before.score.margin.estimate;
}

static bool is_reached(const rw_sums *sums)
{
    const uint64_t *before = &sums->figures[RW_BEFORE * RW_SCORE_SUM_COUNT];
    return before[RW_SUM_FIRST_WINS] + before[RW_SUM_SECOND_WINS] + before[RW_SUM_DRAWS] > 0;
}

/* False if the difference may be noise. */
static bool find_change(const rw_pairing *pairing, const uint64_t *figures, size_t test_count,
                        rw_matchup_change *change)
{
    *change = (rw_matchup_change){pairing->versions[RW_BEFORE], pairing->versions[RW_AFTER]};
    change->before.score = rw_score_of(&figures[RW_BEFORE * RW_SCORE_SUM_COUNT]);
    change->after.score = rw_score_of(&figures[RW_AFTER * RW_SCORE_SUM_COUNT]);
    bool moves_wins = is_beyond_noise(&figures[RW_SUM_LEAD_GAINS], test_count) &&
                      fabs(lead_gain(change)) >= 2 * SMALLEST_SHIFT;
    bool moves_margin = is_beyond_noise(&figures[RW_SUM_MARGIN_GAINS], test_count) &&
                        fabs(margin_gain(change)) >= SMALLEST_SHIFT;
    if ((moves_wins ? lead_gain(change) : margin_gain(change)) < 0) {
        change->before = rw_matchup_reversed(&change->before);
        change->after = rw_matchup_reversed(&change->after);
    }
    change->flips = moves_wins && lead_of(&change->before) < 0 && lead_of(&change->after) > 0;
    return moves_wins || moves_margin;
}

static int compare_changes(const void *first, const void *second)
{
    const rw_matchup_change *one = first;
    const rw_matchup_change *other = second;
    if (one->flips != other->flips)
        return one->flips ? -1 : 1;
    double size = lead_gain(one) + margin_gain(one);
    double other_size = lead_gain(other) + margin_gain(other);
    if (size != other_size)
        return RW_COMPARE(other_size, size);
    int order = strcmp(one->after.units[0], other->after.units[0]);
    return order != 0 ? order : strcmp(one->after.units[1], other->after.units[1]);
}

static const char *const *list_unmatched(rw_arena *arena, const rw_entrants *own,
                                         const rw_entrants *other, size_t *count)
{
    const char **names = RW_NEW_ARRAY(arena, const char *, own->list.count);
    RW_EACH (const rw_entrant, entrant, own->list) {
        if (names && !rw_entrants_find(other, entrant->unit))
            names[(*count)++] = entrant->unit;
    }
    return names;
}

void rw_matchups_compare(rw_matchups_job *job)
{
    rw_arena *arena = &job->arena;
    rw_matchup_changes *found = RW_NEW(arena, rw_matchup_changes);
    rw_matchup_change *changes = RW_NEW_ARRAY(arena, rw_matchup_change, job->pairings.count);
    if (!found || !changes)
        return;

    found->matchup_count = job->pairings.count;
    for (uint32_t i = 0; i < job->pairings.count; i++)
        found->reached_count += is_reached(&job->sums[i]);
    for (uint32_t i = 0; i < job->pairings.count; i++) {
        if (is_reached(&job->sums[i]) &&
            find_change(&job->pairings.items[i], job->sums[i].figures, 2 * found->reached_count,
                        &changes[found->change_count]))
            found->change_count++;
    }
    rw_sort_array(changes, found->change_count, sizeof *changes, compare_changes);
    found->changes = changes;

    const rw_entrants *after = &job->entrants[RW_AFTER];
    const rw_entrants *before = &job->entrants[RW_BEFORE];
    found->added = list_unmatched(arena, after, before, &found->added_count);
    found->removed = list_unmatched(arena, before, after, &found->removed_count);
    found->layers = rw_results_layers(before->catalog, arena, &found->layer_count);
    job->result.comparison = found;
}
