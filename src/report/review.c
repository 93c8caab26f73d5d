/* What `replay` found, for people and for programs. */
#include "report/json.h"
#include "report/page.h"
#include "rulewright/recording.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    LONGEST_NOTE_SHOWN = 72,
};

static const char *const outcome_names[] = {
    [RW_OUTCOME_UNDECIDED] = "undecided",
    [RW_OUTCOME_FIRST_WINS] = "first wins",
    [RW_OUTCOME_SECOND_WINS] = "second wins",
    [RW_OUTCOME_DRAW] = "draw",
};

static const char *const finding_names[] = {
    [RW_FINDING_NONE] = NULL,
    [RW_FINDING_STATE] = "state",
    [RW_FINDING_REFUSAL] = "refusal",
    [RW_FINDING_LENGTH] = "length",
};

static void add_difference(rw_json_builder *json, rw_json *list, const rw_difference *difference)
{
    rw_json *object = rw_json_add_object(json, list, NULL);
    rw_json_add_text(json, object, "entity", difference->entity.text);
    rw_json_add_text(json, object, "name", difference->name.text[0] ? difference->name.text : NULL);
    rw_json_add_text(json, object, "field", difference->field.text);
    rw_json *values = rw_json_add_array(json, object, "values");
    for (int side = 0; side < 2; side++) {
        if (difference->values[side][0])
            rw_json_add_digits(json, values, NULL, difference->values[side]);
        else
            rw_json_add_null(json, values, NULL);
    }
}

static void add_verdict(rw_json_builder *json, rw_json *parent, const char *key,
                        const rw_verdict *verdict)
{
    if (!verdict) {
        rw_json_add_null(json, parent, key);
        return;
    }
    rw_json *object = rw_json_add_object(json, parent, key);
    rw_json_add_text(json, object, "finding", finding_names[verdict->finding]);
    rw_json_add_count(json, object, "tick", verdict->tick);
    rw_json_add_count(json, object, "inputs", verdict->input_count);
    rw_json_add_count(json, object, "difference_count", verdict->differences.count);
    rw_json *list = rw_json_add_array(json, object, "differences");
    for (size_t i = 0; i < verdict->differences.listed_count; i++)
        add_difference(json, list, &verdict->differences.listed[i]);
}

static void add_replay(rw_json_builder *json, rw_json *root, const rw_review_result *result)
{
    const rw_replay_facts *replay = result->replay;
    if (replay->has_seed)
        rw_json_add_count(json, root, "seed", replay->seed);
    else
        rw_json_add_null(json, root, "seed");
    rw_json *notes = rw_json_add_array(json, root, "notes");
    for (size_t i = 0; i < replay->note_count; i++) {
        rw_json *note = rw_json_add_object(json, notes, NULL);
        rw_json_add_text(json, note, "key", replay->notes[i].key);
        rw_json_add_text(json, note, "value", replay->notes[i].value);
    }
    rw_json_add_count(json, root, "inputs", replay->input_count);
    rw_json_add_bool(json, root, "other_rules", result->has_other_rules);
    bool holds = result->hashes->finding == RW_FINDING_NONE;
    rw_json_add_text(json, root, "outcome", holds ? outcome_names[result->outcome] : NULL);
}

static rw_status report_json(const rw_review_result *result, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    rw_json_add_bool(&json, root, "ok", rw_review_is_clean(result));
    rw_json_add_text(&json, root, "form", result->replay ? "replay" : "state");
    rw_json_add_text(&json, root, "game", result->start.game);
    rw_json_add_hash(&json, root, "rules_hash", result->start.rules_hash);
    rw_json_add_count(&json, root, "tick",
                      result->replay ? result->replay->last_tick : result->start.tick);
    if (result->replay)
        add_replay(&json, root, result);
    else
        rw_json_add_hash(&json, root, "hash", result->start.state_hash);
    add_verdict(&json, root, "hashes", result->hashes);
    add_verdict(&json, root, "comparison", result->comparison);
    add_verdict(&json, root, "rollback", result->rollback);
    if (result->is_saved)
        rw_json_add_count(&json, root, "saved_tick", result->saved_tick);
    return rw_json_print(&json, output);
}

static void print_differences(rw_page *page, const rw_differences *differences, const char *first,
                              const char *second)
{
    if (differences->count == 0)
        return;
    rw_grid grid = {.alignments = "lllrr"};
    const char *headings[] = {"Entity", "", "Field", first, second};
    rw_grid_add_row(page, &grid, RW_INK_BOLD, headings);
    for (size_t i = 0; i < differences->listed_count; i++) {
        const rw_difference *item = &differences->listed[i];
        const char *texts[] = {
            item->entity.text,
            item->name.text,
            item->field.text,
            item->values[0][0] ? item->values[0] : "-",
            item->values[1][0] ? item->values[1] : "-",
        };
        rw_grid_add_row(page, &grid, RW_INK_NORMAL, texts);
    }
    rw_page_write(page, RW_INK_NORMAL, "\n");
    rw_grid_print(page, &grid);
    if (differences->count > differences->listed_count) {
        rw_page_print(page, RW_INK_FAINT, "and %" PRIu64 " more\n",
                      differences->count - differences->listed_count);
    }
}

static void print_notes(rw_page *page, const rw_replay_facts *replay)
{
    rw_grid grid = {.alignments = "ll"};
    for (size_t i = 0; i < replay->note_count; i++) {
        const char *value = replay->notes[i].value;
        if (strlen(value) > LONGEST_NOTE_SHOWN || strchr(value, '\n'))
            value = rw_page_format(page, "(%zu bytes of text)", strlen(value));
        const char *texts[] = {rw_page_format(page, "  %s", replay->notes[i].key), value};
        rw_grid_add_row(page, &grid, RW_INK_FAINT, texts);
    }
    rw_grid_print(page, &grid);
}

static void print_hashes(rw_page *page, const rw_review_result *result)
{
    const rw_verdict *verdict = result->hashes;
    if (result->has_other_rules)
        rw_page_write(page, RW_INK_WARNING, "These are not the rules that it was recorded with.\n");
    if (verdict->finding == RW_FINDING_NONE) {
        rw_page_print(page, RW_INK_BOLD, "Every hash holds. Outcome: %s.\n",
                      outcome_names[result->outcome]);
    } else if (verdict->finding == RW_FINDING_REFUSAL) {
        rw_page_print(page, RW_INK_ERROR,
                      "It holds to tick %" PRIu32 ", and then the game refuses the next input.\n",
                      verdict->tick);
    } else {
        rw_page_print(page, RW_INK_ERROR, "The first hash that differs is at tick %" PRIu32 ".\n",
                      verdict->tick);
    }
    if (!result->comparison)
        print_differences(page, &verdict->differences, "Recorded", "Now");
    if (verdict->finding == RW_FINDING_STATE && verdict->differences.count == 0 &&
        !result->comparison) {
        rw_page_write(page, RW_INK_FAINT,
                      result->has_other_rules
                          ? "To see the entity and field, give the recorded rules with --against.\n"
                          : "To see the entity and field, --save that tick here and where it "
                            "holds, and compare the two.\n");
    }
}

static void print_comparison(rw_page *page, const rw_review_result *result)
{
    const rw_verdict *verdict = result->comparison;
    static const char *const of_runs[] = {
        [RW_FINDING_NONE] = "The two runs agree to their end, at tick",
        [RW_FINDING_STATE] = "The two runs part at tick",
        [RW_FINDING_REFUSAL] = "The two runs agree until one refuses its next input, at tick",
        [RW_FINDING_LENGTH] = "The two runs agree until one stops, at tick",
    };
    bool agrees = verdict->finding == RW_FINDING_NONE;
    rw_ink ink = agrees ? RW_INK_BOLD : RW_INK_ERROR;
    if (result->is_compared_with_recorded_rules) {
        print_differences(page, &verdict->differences, "Now", "Recorded");
        return;
    }
    if (result->replay)
        rw_page_print(page, ink, "%s %" PRIu32 ".\n", of_runs[verdict->finding], verdict->tick);
    else
        rw_page_print(page, ink, "The two states %s.\n", agrees ? "are the same" : "differ");
    print_differences(page, &verdict->differences, "This", "Against");
}

static void print_rollback(rw_page *page, const rw_verdict *verdict)
{
    static const char *const sentences[] = {
        [RW_FINDING_NONE] = "Rolling back changes nothing, up to tick",
        [RW_FINDING_STATE] = "Rolling back changes the game at tick",
        [RW_FINDING_REFUSAL] = "Rolling back is checked only until an input is refused, at tick",
    };
    rw_ink ink = verdict->finding == RW_FINDING_NONE ? RW_INK_BOLD : RW_INK_ERROR;
    rw_page_print(page, ink, "%s %" PRIu32 ".\n", sentences[verdict->finding], verdict->tick);
    print_differences(page, &verdict->differences, "Steady", "Rolled back");
}

rw_status rw_report_review(const rw_review_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return report_json(result, output);

    rw_page page = rw_page_open(output);
    const rw_saved_facts *start = &result->start;
    if (result->replay) {
        rw_page_print(&page, RW_INK_NORMAL,
                      "Replay of %s: %zu inputs, ticks %" PRIu32 " to %" PRIu32 "\n", start->game,
                      result->replay->input_count, start->tick, result->replay->last_tick);
        print_notes(&page, result->replay);
        print_hashes(&page, result);
    } else {
        rw_page_print(&page, RW_INK_NORMAL,
                      "Saved state of %s: tick %" PRIu32 ", hash %016" PRIx64 ". It is whole.\n",
                      start->game, start->tick, start->state_hash);
    }
    if (result->comparison)
        print_comparison(&page, result);
    if (result->rollback)
        print_rollback(&page, result->rollback);
    if (result->is_saved)
        rw_page_print(&page, RW_INK_NORMAL, "Saved the state at tick %" PRIu32 ".\n",
                      result->saved_tick);
    return rw_page_close(&page);
}
