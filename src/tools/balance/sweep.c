#include "base/order.h"
#include "base/random.h"
#include "base/text.h"
#include "tools/balance/sweep_job.h"
#include "tools/balance/variant.h"

#include <math.h>

static rw_status read_axes(rw_sweep_job *job)
{
    size_t count = job->def->axes[1] ? 2 : 1;
    uint64_t point_count = 1;
    job->result.axis_count = count;
    for (size_t i = 0; i < count; i++) {
        const char *text = job->def->axes[i] ? job->def->axes[i] : "";
        rw_status status = rw_axis_read(text, &job->arena, job->diagnostics, &job->axes[i]);
        if (status != RW_OK)
            return status;
        point_count *= job->axes[i].values.count;
    }

    const rw_axis *last = &job->axes[count - 1];
    if (count > 1 && rw_text_equal_folded(job->axes[0].field, last->field)) {
        RW_ERROR(job->diagnostics, last->span, "bad-range", "this field is varied twice");
        return RW_ERROR_ARGUMENT;
    }
    if (point_count > RW_SWEEP_POINT_LIMIT) {
        RW_ERROR(job->diagnostics, last->span, "too-large",
                 "this makes more points than the limit of %d", RW_SWEEP_POINT_LIMIT);
        rw_hint(job->diagnostics, "take larger steps; --target finds the exact value between them");
        return RW_ERROR_ARGUMENT;
    }
    return RW_OK;
}

static uint32_t row_count(const rw_sweep_job *job)
{
    return job->result.axis_count > 1 ? job->axes[1].values.count : 1;
}

static void lay_grid(rw_sweep_job *job)
{
    for (uint32_t row = 0; row < row_count(job); row++) {
        int64_t second = job->result.axis_count > 1 ? job->axes[1].values.items[row] : 0;
        RW_EACH (const int64_t, first, job->axes[0].values)
            (void)RW_PUSH(&job->arena, &job->samples, ((rw_sample){{*first, second}}));
    }
}

static bool are_apart(rw_interval one, rw_interval other)
{
    return one.low > other.high || other.low > one.high;
}

static rw_influence influence_between(const rw_sample *one, const rw_sample *other)
{
    if (one->endings == other->endings)
        return one->rules_key == other->rules_key ? RW_INFLUENCE_UNREACHED : RW_INFLUENCE_NONE;
    return are_apart(one->score.win_rate, other->score.win_rate) ||
                   are_apart(one->score.margin, other->score.margin)
               ? RW_INFLUENCE_SOME
               : RW_INFLUENCE_NOISE;
}

/* The strongest between any two points that differ in this axis alone. */
static rw_influence influence_of(const rw_sweep_job *job, size_t axis)
{
    rw_influence strongest = RW_INFLUENCE_UNREACHED;
    RW_EACH (const rw_sample, one, job->samples) {
        for (const rw_sample *other = job->samples.items; other < one; other++) {
            if (one->values[1 - axis] != other->values[1 - axis])
                continue;
            rw_influence influence = influence_between(one, other);
            strongest = influence < strongest ? influence : strongest;
        }
    }
    return strongest;
}

static double number_of(const rw_axis *axis, int64_t value)
{
    return (double)value / (double)axis->scale;
}

static void describe_axes(rw_sweep_job *job)
{
    for (size_t i = 0; i < job->result.axis_count; i++) {
        const rw_axis *axis = &job->axes[i];
        double *values = RW_NEW_ARRAY(&job->arena, double, axis->values.count);
        for (uint32_t step = 0; values && step < axis->values.count; step++)
            values[step] = number_of(axis, axis->values.items[step]);
        job->result.axes[i] = (rw_sweep_axis){axis->field, axis->unit, values, axis->values.count,
                                              influence_of(job, i)};
    }
}

static int compare_samples(const void *first, const void *second)
{
    const int64_t *one = ((const rw_sample *)first)->values;
    const int64_t *other = ((const rw_sample *)second)->values;
    int axis = one[1] != other[1];
    return RW_COMPARE(one[axis], other[axis]);
}

static bool falls_short(const rw_sweep_job *job, uint32_t index)
{
    double rate = job->samples.items[index].score.win_rate.estimate;
    return rate < job->def->target || rate == 0;
}

/* The end of the samples that share a second value with the one at `start`. */
static uint32_t row_end(const rw_sweep_job *job, uint32_t start, uint32_t count)
{
    uint32_t end = start;
    while (end < count && job->samples.items[end].values[1] == job->samples.items[start].values[1])
        end++;
    return end;
}

/* The first sample after `start` that lies across the target from it, or else `end`. */
static uint32_t find_crossing(const rw_sweep_job *job, uint32_t start, uint32_t end)
{
    uint32_t index = start;
    while (index < end && falls_short(job, index) == falls_short(job, start))
        index++;
    return index;
}

/* Halves the gap at the first crossing of every row, until no value lies between. */
static rw_status search(rw_sweep_job *job)
{
    for (;;) {
        uint32_t count = job->samples.count;
        for (uint32_t start = 0, end; start < count; start = end) {
            end = row_end(job, start, count);
            uint32_t above = find_crossing(job, start, end);
            if (above == end)
                continue;
            const int64_t *low = job->samples.items[above - 1].values;
            int64_t gap = job->samples.items[above].values[0] - low[0];
            rw_sample middle = {{low[0] + gap / 2, low[1]}, .is_searched = true};
            if (gap > 1 && !RW_PUSH(&job->arena, &job->samples, middle))
                return RW_ERROR_MEMORY;
        }
        if (job->samples.count == count)
            return RW_OK;
        rw_status status = rw_samples_play(job, count);
        if (status != RW_OK)
            return status;
        RW_SORT(job->samples, compare_samples);
    }
}

static rw_crossing describe_crossing(const rw_sweep_job *job, uint32_t start, uint32_t end)
{
    const rw_sweep_point *points = job->result.points;
    rw_crossing crossing = {0};
    uint32_t above = find_crossing(job, start, end);
    if (above < end) {
        crossing = (rw_crossing){.below = &points[above - 1], .above = &points[above]};
        crossing.has_others = find_crossing(job, above, end) < end;
        start = above - 1;
        end = above + 1;
    }

    double target = job->def->target;
    crossing.nearest = &points[start];
    for (const rw_sweep_point *point = points + start; point < points + end; point++) {
        if (fabs(point->score.win_rate.estimate - target) <
            fabs(crossing.nearest->score.win_rate.estimate - target))
            crossing.nearest = point;
    }
    rw_interval rate = crossing.nearest->score.win_rate;
    crossing.is_met = rate.low <= target && target <= rate.high;
    return crossing;
}

static void summarize(rw_sweep_job *job)
{
    rw_sweep_result *result = &job->result;
    rw_sweep_point *points = RW_NEW_ARRAY(&job->arena, rw_sweep_point, job->samples.count);
    rw_crossing *crossings = RW_NEW_ARRAY(&job->arena, rw_crossing, row_count(job));
    if (!points || !crossings)
        return;
    RW_EACH (const rw_sample, sample, job->samples) {
        rw_sweep_point *point = &points[result->point_count++];
        *point = (rw_sweep_point){.score = sample->score, .is_searched = sample->is_searched};
        for (size_t axis = 0; axis < result->axis_count; axis++)
            point->values[axis] = number_of(&job->axes[axis], sample->values[axis]);
        result->hash = rw_random_derive(result->hash, sample->endings);
    }
    result->points = points;
    for (uint32_t start = 0, end; job->def->has_target && start < job->samples.count; start = end) {
        end = row_end(job, start, job->samples.count);
        crossings[result->crossing_count++] = describe_crossing(job, start, end);
    }
    result->crossings = crossings;
    result->skipped = job->skipped.items;
    result->skip_count = job->skipped.count;
}

static rw_status run(rw_sweep_job *job)
{
    const rw_sweep_def *def = job->def;
    job->result = (rw_sweep_result){.has_margins = !rw_sweep_plays_cards(def),
                                    .runs = def->fight.runs,
                                    .seed = def->fight.seed,
                                    .target = def->target};
    rw_status status = read_axes(job);
    if (status != RW_OK)
        return status;
    lay_grid(job);
    status = rw_samples_play(job, 0);
    if (status != RW_OK)
        return status;
    describe_axes(job);
    if (def->has_target)
        status = search(job);
    if (status == RW_OK)
        summarize(job);
    return status;
}

rw_status rw_sweep(const rw_sweep_def *def, rw_diagnostics *diagnostics, rw_sweep_result **out)
{
    *out = NULL;
    rw_sweep_job *job = rw_arena_owner_create(def->fight.allocator, sizeof *job);
    if (!job)
        return RW_ERROR_MEMORY;
    job->def = def;
    job->diagnostics = diagnostics;
    rw_status status = run(job);
    if (job->arena.failed || diagnostics->arena.failed)
        status = RW_ERROR_MEMORY;
    if (status == RW_OK)
        *out = &job->result;
    else
        rw_arena_owner_destroy(job);
    return status;
}

void rw_sweep_result_destroy(rw_sweep_result *result)
{
    if (result)
        rw_arena_owner_destroy(RW_OWNER_OF(result, rw_sweep_job, result));
}
