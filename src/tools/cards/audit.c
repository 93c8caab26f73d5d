/* Runs the checks of an audit, card by card. */
#include "tools/cards/auditor.h"

#include "base/text.h"
#include "cards/host/library.h"

static const struct {
    const char *name;
    rw_status (*check_card)(rw_auditor *auditor, const rw_card_def *card);
    rw_status (*check_set)(rw_auditor *auditor);
} checks[RW_CARD_CHECK_COUNT] = {
    [RW_CARD_CHECK_BYREF] = {"byref", rw_audit_byref},
    [RW_CARD_CHECK_SMOKE] = {"smoke", rw_audit_smoke},
    [RW_CARD_CHECK_API] = {"apicheck", rw_audit_api, rw_audit_unused_classes},
    [RW_CARD_CHECK_SELFPLAY] = {"selfplay", rw_audit_games, rw_audit_mixed_games},
};

const char *rw_card_check_name(rw_card_check check)
{
    return checks[check].name;
}

void rw_auditor_fail(rw_auditor *auditor, const rw_card_def *card, rw_span span, const char *format,
                     ...)
{
    rw_arena *arena = &auditor->arena;
    va_list values;
    va_start(values, format);
    rw_card_failure failure = {
        card ? rw_arena_text(arena, card->id) : NULL, rw_arena_vformat(arena, format, values),
        span.source ? rw_arena_text(arena, span.source->path) : "", span.line};
    va_end(values);
    if (card && card->script)
        auditor->has_failed[rw_card_def_index(auditor->set, card)] = true;

    const rw_card_failure *earlier = auditor->failures[auditor->check].items;
    for (uint32_t i = auditor->failures[auditor->check].count; i-- > 0;) {
        if (!rw_text_equal(earlier[i].card ? earlier[i].card : "", card ? card->id : ""))
            break;
        if (rw_text_equal(earlier[i].message, failure.message))
            return;
    }
    RW_PUSH(arena, &auditor->failures[auditor->check], failure);
}

typedef struct blame {
    rw_auditor *auditor;
    const rw_card_def *card;
    rw_span span;
    const char *context;
    bool is_any;
} blame;

static void report_skip(void *context, rw_skip skip)
{
    blame *laid = context;
    laid->is_any = true;
    rw_auditor_fail(laid->auditor, laid->card, laid->span, "%s skipped: %s", laid->context,
                    skip.name);
}

void rw_auditor_forget_skips(rw_card_game *game)
{
    rw_script_clear_tallies(game->machine);
    rw_arena_clear(&game->tally_arena);
    game->skipped = (rw_tally){0};
}

bool rw_auditor_take_skips(rw_auditor *auditor, rw_card_game *game, const rw_card_def *card,
                           rw_span span, const char *context)
{
    blame laid = {auditor, card, span, context};
    rw_card_game_visit_skipped(&game->game, report_skip, &laid);
    rw_auditor_forget_skips(game);
    return laid.is_any;
}

uint16_t rw_auditor_pick(rw_auditor *auditor,
                         bool (*accepts)(const rw_auditor *auditor, const rw_card_def *def))
{
    enum {
        TRIES = 64
    };
    const rw_card_set *set = auditor->set;
    uint32_t index = 0;
    for (uint32_t i = 0; i < TRIES + set->defs.count; i++) {
        index = i < TRIES ? rw_random_below(&auditor->random, set->defs.count)
                          : (index + 1) % set->defs.count;
        if (accepts(auditor, &set->defs.items[index]))
            return (uint16_t)index;
    }
    return RW_PLAIN_HQ;
}

static void enqueue(rw_auditor *auditor, rw_function_list *reached,
                    const rw_script_function *function, rw_arena *arena)
{
    if (!function || !function->has_body ||
        auditor->functions[function->index].mark == auditor->mark)
        return;
    auditor->functions[function->index].mark = auditor->mark;
    RW_PUSH(arena, reached, function);
}

/* A call on `self` may lead to any class's override, but this card's leads only to its own. */
static bool is_another_cards(const rw_card_def *card, const rw_script_function *caller,
                             const rw_script_function *callee)
{
    const rw_script_function *own = rw_script_find_function(card->script->of_class, callee->name);
    bool is_inherited = rw_script_find_function(card->script->of_class, caller->name) == caller;
    const rw_script_class *ancestor = card->script->of_class;
    while (ancestor && ancestor != callee->owner)
        ancestor = ancestor->parent;
    return own && is_inherited && !ancestor && rw_is_card_class(callee->owner);
}

rw_function_list rw_auditor_reach(rw_auditor *auditor, const rw_card_def *card, rw_arena *arena)
{
    rw_function_list reached = {0};
    auditor->mark++;
    for (int event = 0; event < RW_CARD_EVENT_COUNT; event++)
        enqueue(auditor, &reached, card->script->handlers[event], arena);
    for (uint32_t i = 0; i < reached.count; i++) {
        const rw_script_function *caller = reached.items[i];
        RW_EACH (const rw_script_function *const, callee,
                 auditor->functions[caller->index].callees) {
            if ((*callee)->has_body && !is_another_cards(card, caller, *callee))
                enqueue(auditor, &reached, *callee, arena);
        }
    }
    return reached;
}

static bool index_functions(rw_auditor *auditor)
{
    const rw_script_program *program = auditor->set->library.program;
    RW_EACH (rw_script_class *const, owner, program->classes) {
        RW_EACH (rw_script_function *const, function, (*owner)->functions) {
            if ((*function)->index >= auditor->function_count)
                auditor->function_count = (*function)->index + 1;
        }
    }
    rw_arena *arena = &auditor->arena;
    auditor->functions = RW_NEW_ARRAY(arena, rw_audited_function, auditor->function_count);
    if (!auditor->functions)
        return false;
    RW_EACH (const rw_script_edge, edge, program->edges)
        RW_EACH (const rw_script_function *const, callee, *edge->callees)
            RW_PUSH(arena, &auditor->functions[edge->caller->index].callees, *callee);
    RW_EACH (const rw_script_finding, finding, program->findings) {
        if (finding->function)
            RW_PUSH(arena, &auditor->functions[finding->function->index].findings, finding);
    }
    return !arena->failed;
}

rw_status rw_auditor_report(const rw_auditor *auditor, uint64_t done, uint64_t total)
{
    const rw_progress *progress = &auditor->def->progress;
    return !progress->report || progress->report(progress->context, done, total)
               ? RW_OK
               : RW_ERROR_CANCELLED;
}

static rw_status run_check(rw_auditor *auditor, rw_card_check check)
{
    const rw_card_set *set = auditor->set;
    auditor->check = check;
    auditor->random = rw_random_derive(auditor->def->seed, check);
    rw_status status = RW_OK;
    for (uint32_t i = RW_PLAIN_HQ + 1; i < set->defs.count && status == RW_OK; i++) {
        status = checks[check].check_card(auditor, &set->defs.items[i]);
        if (status == RW_OK)
            status = rw_auditor_report(auditor, check * set->defs.count + i,
                                       RW_CARD_CHECK_COUNT * set->defs.count + auditor->def->games);
    }
    if (status == RW_OK && checks[check].check_set)
        status = checks[check].check_set(auditor);

    rw_card_check_result *result = &auditor->result.checks[check];
    result->has_run = true;
    result->failures = auditor->failures[check].items;
    result->failure_count = auditor->failures[check].count;
    auditor->result.failure_count += result->failure_count;
    return status;
}

static rw_status audit(rw_auditor *auditor)
{
    const rw_card_set *set = auditor->set;
    const char **playable = RW_NEW_ARRAY(&auditor->arena, const char *, set->defs.count);
    auditor->has_failed = RW_NEW_ARRAY(&auditor->arena, bool, set->defs.count);
    if (!playable || !index_functions(auditor))
        return RW_ERROR_MEMORY;

    rw_status status = RW_OK;
    for (int check = 0; check < RW_CARD_CHECK_COUNT && status == RW_OK; check++) {
        if (!auditor->def->checks || auditor->def->checks >> check & 1)
            status = run_check(auditor, (rw_card_check)check);
    }
    rw_card_audit_result *result = &auditor->result;
    result->card_count = set->defs.count - 1;
    result->playable = playable;
    for (uint32_t i = RW_PLAIN_HQ + 1; i < set->defs.count; i++) {
        if (!auditor->has_failed[i])
            playable[result->playable_count++] =
                rw_arena_text(&auditor->arena, set->defs.items[i].id);
    }
    return auditor->arena.failed ? RW_ERROR_MEMORY : status;
}

rw_status rw_card_audit(const rw_card_set *set, const rw_card_audit_def *def,
                        rw_diagnostics *diagnostics, rw_card_audit_result **out)
{
    *out = NULL;
    if (set->defs.count == 1) {
        RW_ERROR(diagnostics, RW_NOWHERE, "unknown-setup", "these rules have no cards");
        rw_hint(diagnostics, "write them under 'cards:', or give each class a default 'type'");
        return RW_ERROR_ARGUMENT;
    }
    rw_auditor *auditor = rw_arena_owner_create(def->allocator, sizeof *auditor);
    if (!auditor)
        return RW_ERROR_MEMORY;
    auditor->set = set;
    auditor->def = def;
    rw_status status = audit(auditor);
    if (status == RW_OK)
        *out = &auditor->result;
    else
        rw_arena_owner_destroy(auditor);
    return status;
}

void rw_card_audit_result_destroy(rw_card_audit_result *result)
{
    if (result)
        rw_arena_owner_destroy(RW_OWNER_OF(result, rw_auditor, result));
}
