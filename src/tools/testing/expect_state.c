/* Expectations about how units stand, and how fights end. */
#include "base/text.h"
#include "battle/schema/schema.h"
#include "rulewright/host.h"
#include "tools/testing/pattern.h"

#include <inttypes.h>

enum {
    RUN_LIMIT = 1000000,
};

static void expect_value(rw_exam *exam, const rw_yaml_node *node, const char *name,
                         const rw_party *unit, rw_fixed value)
{
    if (node)
        rw_expect_within(
            exam, node, &rw_amount_term,
            rw_arena_format(exam->arena, "the %s of %s", name, rw_party_text(exam, unit)),
            rw_fixed_to_double(value));
}

static void expect_behavior(rw_exam *exam, const rw_yaml_node *node, const rw_party *unit)
{
    const rw_yaml_node *has = rw_yaml_find(node, "has");
    const rw_yaml_node *stacks = rw_yaml_find(node, "stacks");
    if (!has)
        return;
    uint32_t behavior = rw_rules_behavior(exam->world->rules, has->text);
    uint32_t count = rw_world_stacks(exam->world, unit->entity, behavior);
    expect_value(exam, stacks, "stack", unit, rw_fixed_saturate((int64_t)count * RW_FIXED_ONE));
    if (!stacks && count == 0)
        rw_exam_fail(exam, has->span, "expected %s to have %s at %.2fs, but it does not",
                     rw_party_text(exam, unit), has->text,
                     rw_exam_seconds(exam, rw_world_tick(exam->world)));
}

static void expect_values(rw_exam *exam, const rw_yaml_node *node, const rw_party *unit)
{
    const rw_words *vitals = &exam->world->rules->vital_names;
    for (uint32_t vital = 0; vital < vitals->count; vital++)
        expect_value(exam, rw_yaml_find(node, vitals->items[vital]), vitals->items[vital], unit,
                     rw_world_vital(exam->world, unit->entity, vital));
    rw_unit_view view;
    if (rw_world_view(exam->world, unit->entity, &view))
        expect_value(exam, rw_yaml_find(node, "armor"), "armor", unit, view.armor);
    expect_behavior(exam, node, unit);
}

/* A mistake must show even if nobody is alive to test it on. */
static bool check_values(rw_exam *exam, const rw_yaml_node *node)
{
    const rw_yaml_node *has = rw_yaml_find(node, "has");
    const rw_yaml_node *stacks = rw_yaml_find(node, "stacks");
    if (stacks && !has) {
        RW_ERROR(exam->messages, stacks->span, "bad-test", "say of what, as in 'has: Poison'");
        return false;
    }
    RW_EACH (const char *const, vital, exam->world->rules->vital_names) {
        if (!rw_check_range(exam, rw_yaml_find(node, *vital), &rw_amount_term))
            return false;
    }
    return rw_check_range(exam, rw_yaml_find(node, "armor"), &rw_amount_term) &&
           rw_check_range(exam, stacks, &rw_amount_term) &&
           (!has || rw_read_entry(exam, has, &rw_behavior_kind, rw_rules_behavior));
}

void rw_expect_units(rw_exam *exam, const rw_yaml_node *node)
{
    rw_who who;
    const rw_yaml_node *name = rw_yaml_find(node, "unit");
    if (!rw_check_keys(exam->messages, node,
                       rw_keys_with_vitals(exam, "unit, alive, armor, has, stacks")) ||
        !rw_read_who(exam, name, &who) || !check_values(exam, node))
        return;
    size_t earlier_errors = exam->messages->error_count;
    uint32_t count = 0;
    for (rw_party unit = {0}; rw_who_next(exam, &who, &unit); count++) {
        if (exam->messages->error_count == earlier_errors)
            expect_values(exam, node, &unit);
    }

    const rw_yaml_node *alive = rw_yaml_find(node, "alive");
    rw_expect_within(exam, alive, &rw_amount_term, "the number alive", count);
    if (count == 0 && !alive) {
        rw_exam_fail(exam, name->span, "no '%s' is alive at %.2fs", name->text,
                     rw_exam_seconds(exam, rw_world_tick(exam->world)));
        rw_hint(exam->messages, "write 'alive: 0' if that is meant, or look earlier with 'wait'");
    }
}

void rw_expect_ending(rw_exam *exam, const rw_yaml_node *node)
{
    static const rw_choice winners[] = {
        {"undecided", NULL, RW_OUTCOME_UNDECIDED},
        {"A", NULL, RW_OUTCOME_FIRST_WINS},
        {"B", NULL, RW_OUTCOME_SECOND_WINS},
        {"draw", NULL, RW_OUTCOME_DRAW},
        {0},
    };
    static const rw_field term = {"winner", .content = RW_CONTENT_CHOICE, .choices = winners};
    rw_outcome outcome = rw_game_outcome(exam->game);
    int32_t expected = (int32_t)outcome;
    const rw_yaml_node *winner = rw_yaml_find(node, "winner");
    if (!rw_check_keys(exam->messages, node, "winner, duration") ||
        !rw_read_number(exam->messages, winner, &term, &expected))
        return;
    if (expected != (int32_t)outcome)
        rw_exam_fail(exam, winner->span, "expected '%s', but the result is '%s'", winner->text,
                     winners[outcome].name);
    rw_expect_within(exam, rw_yaml_find(node, "duration"), &rw_time_term, "the duration",
                     rw_exam_seconds(exam, rw_world_tick(exam->world)));
}

static void add_totals(void *context, const rw_game *game)
{
    rw_world_add_totals(context, rw_fight_world(game));
}

/* Without steps, the runs need neither events nor each other. */
static rw_status count_wins(rw_exam *exam, uint64_t runs, uint64_t wins[RW_SIDE_COUNT])
{
    rw_status status = RW_OK;
    if (rw_node_count(exam->steps) > 0) {
        for (uint64_t run = 0; run < runs && status == RW_OK; run++) {
            status = rw_exam_play(exam, run, true);
            wins[0] += rw_game_outcome(exam->game) == RW_OUTCOME_FIRST_WINS;
            wins[1] += rw_game_outcome(exam->game) == RW_OUTCOME_SECOND_WINS;
        }
        return status;
    }

    rw_game *game;
    rw_batch_result played = {0};
    const rw_fight_def *def = exam->def;
    status = rw_fight_create_game(&exam->setup, def, false, &game);
    if (status == RW_OK)
        status = rw_batch_run(&(rw_batch_def){game, runs, def->seed, def->threads,
                                              .after_all = add_totals, .context = exam->world,
                                              .allocator = def->allocator},
                              &played);
    rw_game_destroy(game);
    memcpy(wins, played.wins, sizeof played.wins);
    return status;
}

rw_status rw_expect_win_rate(rw_exam *exam, const rw_yaml_node *node)
{
    static const rw_choice sides[] = {{"A", NULL, 0}, {"B", NULL, 1}, {0}};
    static const rw_field side_term = {"side", .content = RW_CONTENT_CHOICE, .choices = sides};
    static const rw_range run_counts = {1, RUN_LIMIT};
    static const rw_field runs_term = {"runs", .content = RW_CONTENT_INTEGER, .range = &run_counts};
    int32_t side = 0;
    int32_t runs = (int32_t)exam->def->runs;
    const rw_yaml_node *range = rw_yaml_find(node, "win_rate");
    if (!rw_check_keys(exam->messages, node, "win_rate, side, runs") ||
        !rw_read_number(exam->messages, rw_yaml_find(node, "side"), &side_term, &side) ||
        !rw_read_number(exam->messages, rw_yaml_find(node, "runs"), &runs_term, &runs) ||
        !rw_check_range(exam, range, &rw_share_term))
        return RW_ERROR_RULES;

    uint64_t wins[RW_SIDE_COUNT] = {0};
    rw_status status = count_wins(exam, (uint64_t)runs, wins);
    rw_interval rate = rw_proportion_interval(wins[side], (uint64_t)runs);
    const char *what = side == 0 ? "the win rate of A" : "the win rate of B";
    if (status == RW_OK && !rw_expect_within(exam, range, &rw_share_term, what, rate.estimate))
        rw_hint(exam->messages,
                "of %" PRId32 " runs, A won %" PRIu64 " and B %" PRIu64
                "; the 95%% interval is %.0f%% to %.0f%%",
                runs, wins[0], wins[1], 100 * rate.low, 100 * rate.high);
    return status;
}
