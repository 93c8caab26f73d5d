/* A sweep for programs: JSON and CSV. */
#include "report/balance/score.h"

static void add_numbers(rw_json_builder *json, rw_json *parent, const char *key,
                        const double *numbers, size_t count)
{
    rw_json *array = rw_json_add_array(json, parent, key);
    for (size_t i = 0; i < count; i++)
        rw_json_add_number(json, array, NULL, numbers[i]);
}

static void add_axis(rw_json_builder *json, rw_json *object, const rw_sweep_axis *axis)
{
    static const char *const influences[] = {
        [RW_INFLUENCE_SOME] = "some",
        [RW_INFLUENCE_NOISE] = "noise",
        [RW_INFLUENCE_NONE] = "none",
        [RW_INFLUENCE_UNREACHED] = "unreached",
    };
    rw_json_add_text(json, object, "field", axis->field);
    rw_json_add_text(json, object, "unit", axis->unit);
    rw_json_add_text(json, object, "effect", influences[axis->influence]);
    add_numbers(json, object, "values", axis->values, axis->value_count);
}

static void add_crossing(rw_json_builder *json, rw_json *object, const rw_crossing *found,
                         size_t axis_count)
{
    add_numbers(json, object, "values", found->nearest->values, axis_count);
    rw_json_add_interval(json, object, "win_rate", found->nearest->score.win_rate);
    rw_json_add_bool(json, object, "met", found->is_met);
    if (found->below)
        add_numbers(json, object, "between",
                    (const double[]){found->below->values[0], found->above->values[0]}, 2);
    else
        rw_json_add_null(json, object, "between");
    rw_json_add_bool(json, object, "crosses_again", found->has_others);
}

rw_status rw_json_report_sweep(const rw_sweep_result *result, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    rw_json_add_names(&json, root, "sides", result->sides, 2);
    rw_json_add_count(&json, root, "runs", result->runs);
    rw_json_add_count(&json, root, "seed", result->seed);
    rw_json_add_hash(&json, root, "hash", result->hash);
    rw_json_add_skipped(&json, root, result->skipped, result->skip_count);
    rw_json_add_names(&json, root, "layers", result->layers, result->layer_count);

    rw_json *axes = rw_json_add_array(&json, root, "axes");
    for (size_t i = 0; i < result->axis_count; i++)
        add_axis(&json, rw_json_add_object(&json, axes, NULL), &result->axes[i]);
    if (result->crossing_count > 0) {
        rw_json_add_number(&json, root, "target", result->target);
        rw_json *found = rw_json_add_array(&json, root, "found");
        for (size_t i = 0; i < result->crossing_count; i++)
            add_crossing(&json, rw_json_add_object(&json, found, NULL), &result->crossings[i],
                         result->axis_count);
    }
    rw_json *points = rw_json_add_array(&json, root, "points");
    for (size_t i = 0; i < result->point_count; i++) {
        rw_json *object = rw_json_add_object(&json, points, NULL);
        add_numbers(&json, object, "values", result->points[i].values, result->axis_count);
        rw_json_add_score(&json, object, &result->points[i].score, result->has_margins);
    }
    return rw_json_print(&json, output);
}

/* The headings, if there is no point. */
static void write_row(rw_page *page, const rw_sweep_result *result, const rw_sweep_point *point)
{
    rw_csv_row row = {0};
    for (size_t axis = 0; axis < result->axis_count; axis++)
        rw_csv_add(page, &row,
                   point ? rw_page_number(page, point->values[axis]) : result->axes[axis].field);
    rw_csv_add_score(page, &row, "", point ? &point->score : NULL, result->has_margins);
    rw_csv_end_row(page, &row);
}

rw_status rw_report_sweep_csv(const rw_sweep_result *result, const rw_output *output)
{
    rw_page page = rw_page_open(output);
    write_row(&page, result, NULL);
    for (size_t i = 0; i < result->point_count; i++)
        write_row(&page, result, &result->points[i]);
    return rw_page_close(&page);
}
