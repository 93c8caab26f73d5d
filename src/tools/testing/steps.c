/* Playing a test's fight through the steps under "when". */
#include "base/text.h"
#include "battle/schema/schema.h"
#include "rulewright/host.h"
#include "rulewright/smac.h"
#include "tools/testing/pattern.h"

enum {
    TICKS_AT_ONCE = 256,
    EVENT_LIMIT = 2000000,
};

static bool is_over(const rw_exam *exam)
{
    return rw_game_outcome(exam->game) != RW_OUTCOME_UNDECIDED;
}

/* A scenario moves by its own steps, whatever the ticks. */
static rw_status advance(rw_exam *exam, uint32_t ticks)
{
    rw_status status = exam->def->scenario ? rw_smac_step_by_policy(exam->game, NULL)
                                           : rw_world_step(exam->world, ticks);
    size_t count;
    const rw_event *events = rw_world_events(exam->world, &count);
    if (exam->events.count + count > EVENT_LIMIT) {
        RW_ERROR(exam->messages, RW_NOWHERE, "too-large",
                 "this fight has more events than a test's limit of %d", EVENT_LIMIT);
        return RW_ERROR_RULES;
    }
    for (size_t i = 0; i < count; i++)
        (void)RW_PUSH(exam->arena, &exam->events, events[i]);
    return exam->arena->failed ? RW_ERROR_MEMORY : status;
}

static rw_status take_wait(rw_exam *exam, const rw_yaml_node *step)
{
    rw_fixed seconds = 0;
    if (!rw_read_number(exam->messages, rw_yaml_find(step, "wait"), &rw_time_term, &seconds))
        return RW_ERROR_RULES;
    int64_t ticks = (int64_t)seconds * rw_rules_ticks_per_second(exam->world->rules);
    int64_t end = rw_world_tick(exam->world) + rw_divide_rounded(ticks, RW_FIXED_ONE);
    rw_status status = RW_OK;
    while (status == RW_OK && !is_over(exam) && rw_world_tick(exam->world) < end) {
        int64_t left = end - rw_world_tick(exam->world);
        status = advance(exam, left < TICKS_AT_ONCE ? (uint32_t)left : TICKS_AT_ONCE);
    }
    return status;
}

static rw_status take_until(rw_exam *exam, const rw_yaml_node *step)
{
    const rw_yaml_node *node = rw_yaml_find(step, "until");
    rw_pattern pattern;
    if (!rw_check_keys(exam->messages, node, RW_PATTERN_KEYS) ||
        !rw_read_pattern(exam, node, &pattern))
        return RW_ERROR_RULES;
    for (uint32_t seen = exam->events.count; !is_over(exam);) {
        rw_status status = advance(exam, 1);
        if (status != RW_OK)
            return status;
        for (; seen < exam->events.count; seen++) {
            if (rw_pattern_matches(&pattern, &exam->events.items[seen]))
                return RW_OK;
        }
    }
    rw_exam_fail(exam, node->span, "the fight ended before this happened");
    rw_pattern_hint(exam, &pattern);
    return RW_ERROR_RULES;
}

/* Finds the first living unit that the step's key names. */
static bool find_first(rw_exam *exam, const rw_yaml_node *step, const char *key, rw_who *who,
                       rw_party *unit)
{
    const rw_yaml_node *node = rw_yaml_find(step, key);
    *unit = (rw_party){0};
    if (!node)
        RW_ERROR(exam->messages, step->span, "bad-test", "say who, as in '%s: A1'", key);
    if (!node || !rw_read_who(exam, node, who))
        return false;
    if (rw_who_next(exam, who, unit))
        return true;
    rw_exam_fail(exam, node->span, "no '%s' is alive at %.2fs", node->text,
                 rw_exam_seconds(exam, rw_world_tick(exam->world)));
    return false;
}

static rw_status give_order(rw_exam *exam, const rw_yaml_node *step, const char *key,
                            const rw_order *order)
{
    rw_who who;
    rw_party unit;
    if (exam->def->scenario) {
        RW_ERROR(exam->messages, step->span, "bad-test", "a scenario gives its own orders");
        return RW_ERROR_RULES;
    }
    if (!find_first(exam, step, key, &who, &unit))
        return RW_ERROR_RULES;
    do {
        rw_status status = rw_world_order(exam->world, unit.entity, order);
        if (status == RW_ERROR_ARGUMENT)
            rw_exam_fail(exam, step->span, "%s cannot do this now", rw_party_text(exam, &unit));
        if (status != RW_OK)
            return status == RW_ERROR_ARGUMENT ? RW_ERROR_RULES : status;
    } while (rw_who_next(exam, &who, &unit));
    return RW_OK;
}

static rw_status take_stop(rw_exam *exam, const rw_yaml_node *step)
{
    return give_order(exam, step, "stop", &(rw_order){RW_ORDER_STOP});
}

static rw_status take_hold(rw_exam *exam, const rw_yaml_node *step)
{
    return give_order(exam, step, "hold", &(rw_order){RW_ORDER_HOLD});
}

static rw_status take_fight(rw_exam *exam, const rw_yaml_node *step)
{
    return give_order(exam, step, "fight", &(rw_order){RW_ORDER_FIGHT});
}

static rw_status take_attack(rw_exam *exam, const rw_yaml_node *step)
{
    rw_party target;
    if (!find_first(exam, step, "attack", &(rw_who){0}, &target))
        return RW_ERROR_RULES;
    return give_order(exam, step, "by", &(rw_order){RW_ORDER_ATTACK, .target = target.entity});
}

/* An ability that is aimed at a point goes where its target stands. */
static rw_status take_cast(rw_exam *exam, const rw_yaml_node *step)
{
    rw_order order = {.kind = RW_ORDER_ABILITY};
    order.ability =
        rw_read_entry(exam, rw_yaml_find(step, "cast"), &rw_ability_kind, rw_rules_ability);
    rw_party target = {0};
    if (!order.ability ||
        (rw_yaml_find(step, "on") && !find_first(exam, step, "on", &(rw_who){0}, &target)))
        return RW_ERROR_RULES;
    rw_unit_view view;
    order.target = target.entity;
    if (rw_world_view(exam->world, target.entity, &view))
        order.point = view.position;
    return give_order(exam, step, "by", &order);
}

static rw_status take_unit(rw_exam *exam, const rw_yaml_node *step)
{
    rw_who who;
    rw_party unit;
    if (step->items.count == 1) {
        RW_ERROR(exam->messages, step->span, "bad-test", "say what to set, as in 'life: 20'");
        return RW_ERROR_RULES;
    }
    if (!find_first(exam, step, "unit", &who, &unit))
        return RW_ERROR_RULES;
    const rw_words *vitals = &exam->world->rules->vital_names;
    rw_status status = RW_OK;
    do {
        /* Life comes last, since it may kill. */
        for (uint32_t vital = vitals->count; vital-- > 0 && status == RW_OK;) {
            const rw_yaml_node *node = rw_yaml_find(step, vitals->items[vital]);
            rw_fixed value = 0;
            if (!rw_read_number(exam->messages, node, &rw_amount_term, &value))
                return RW_ERROR_RULES;
            status = node ? rw_world_set_vital(exam->world, unit.entity, vital, value) : RW_OK;
        }
    } while (status == RW_OK && rw_who_next(exam, &who, &unit));
    return status;
}

static const struct step_row {
    const char *name, *keys;
    rw_status (*take)(rw_exam *exam, const rw_yaml_node *step);
} step_rows[] = {
    {"wait", "wait", take_wait},         {"until", "until", take_until},
    {"stop", "stop", take_stop},         {"hold", "hold", take_hold},
    {"fight", "fight", take_fight},      {"attack", "attack, by", take_attack},
    {"cast", "cast, by, on", take_cast}, {"unit", NULL, take_unit},
};

static rw_status take_step(rw_exam *exam, const rw_yaml_node *step)
{
    for (const struct step_row *row = step_rows; row < step_rows + RW_COUNT_OF(step_rows); row++) {
        if (step->form != RW_YAML_MAPPING || !rw_yaml_find(step, row->name))
            continue;
        const char *keys = row->keys ? row->keys : rw_keys_with_vitals(exam, row->name);
        return rw_check_keys(exam->messages, step, keys) ? row->take(exam, step) : RW_ERROR_RULES;
    }
    if (rw_check_keys(exam->messages, step, "wait, until, stop, hold, fight, attack, cast, unit"))
        RW_ERROR(exam->messages, step->span, "bad-test", "this step is empty");
    return RW_ERROR_RULES;
}

rw_status rw_exam_play(rw_exam *exam, uint64_t run, bool finishes)
{
    exam->events.count = 0;
    rw_status status = rw_game_reset(exam->game, rw_batch_run_seed(exam->def->seed, run));

    /* Units that were told to stand still are not in a stalemate. */
    bool ends_stalemates = exam->world->def.ends_stalemates;
    exam->world->def.ends_stalemates = false;
    bool has_waited = false;
    for (uint32_t i = 0; i < rw_node_count(exam->steps) && status == RW_OK; i++) {
        const rw_yaml_node *step = rw_node_at(exam->steps, i);
        status = take_step(exam, step);
        has_waited = status == RW_OK && (rw_yaml_find(step, "wait") || rw_yaml_find(step, "until"));
    }
    exam->world->def.ends_stalemates = ends_stalemates;
    while (status == RW_OK && (finishes || !has_waited) && !is_over(exam))
        status = advance(exam, TICKS_AT_ONCE);
    return status;
}
