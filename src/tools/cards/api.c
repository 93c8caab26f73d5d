/* apicheck: what a card can reach that neither the host nor the user's libraries have. */
#include "tools/cards/auditor.h"

#include "cards/host/library.h"

static void report_stray(rw_auditor *auditor, const rw_card_def *card,
                         const rw_script_function *stray)
{
    rw_card_event event = rw_card_event_named(stray->name);
    if (event < RW_CARD_EVENT_COUNT) {
        rw_auditor_fail(auditor, card, stray->span, "%s never runs, because the host passes it %s",
                        stray->name, rw_card_event_signature(event, &auditor->arena));
        return;
    }
    rw_nearest nearest = {.wanted = stray->name};
    for (int known = 0; known < RW_CARD_EVENT_COUNT; known++)
        rw_nearest_offer(&nearest, rw_card_event_infos[known].name);
    rw_auditor_fail(auditor, card, stray->span, "the host has no event %s%s%s%s", stray->name,
                    nearest.best ? "; did you mean " : "", nearest.best ? nearest.best : "",
                    nearest.best ? "?" : "");
}

static void report_finding(rw_auditor *auditor, const rw_card_def *card,
                           const rw_script_finding *finding)
{
    static const char *const gaps[] = {
        [RW_FINDING_UNSUPPORTED] = "holds code that is not supported",
        [RW_FINDING_ODD_SHAPE] = "holds code that does not fit",
        [RW_FINDING_UNKNOWN_FUNCTION] = "calls a function that nothing defines",
        [RW_FINDING_ASSUMED_MEMBER] = "uses a member that nothing declares",
    };
    const rw_script_function *function = finding->function;
    if ((size_t)finding->kind < RW_COUNT_OF(gaps) && gaps[finding->kind])
        rw_auditor_fail(auditor, card, function->span, "%s.%s %s: %s", function->owner->name,
                        function->name, gaps[finding->kind], finding->detail);
}

rw_status rw_audit_api(rw_auditor *auditor, const rw_card_def *card)
{
    rw_auditor_count(auditor);
    RW_EACH (const rw_script_function *const, stray, card->script->strays)
        report_stray(auditor, card, *stray);

    rw_arena scratch = {.allocator = auditor->arena.allocator};
    rw_function_list reached = rw_auditor_reach(auditor, card, &scratch);
    RW_EACH (const rw_script_function *const, function, reached) {
        RW_EACH (const rw_script_finding *const, finding,
                 auditor->functions[(*function)->index].findings)
            report_finding(auditor, card, *finding);
    }
    bool has_failed = scratch.failed;
    rw_arena_release(&scratch);
    return has_failed ? RW_ERROR_MEMORY : RW_OK;
}

static bool is_used(const rw_card_set *set, const rw_script_class *of_class)
{
    RW_EACH (const rw_card_def, def, set->defs) {
        for (const rw_script_class *each = def->script->of_class; each; each = each->parent) {
            if (each == of_class)
                return true;
        }
    }
    return false;
}

/* A misspelt class leaves its card without a script, which nothing else would show. */
rw_status rw_audit_unused_classes(rw_auditor *auditor)
{
    const rw_card_set *set = auditor->set;
    RW_EACH (rw_script_class *const, of_class, set->library.program->classes) {
        if (!rw_is_card_class(*of_class) || (*of_class)->functions.count == 0 ||
            is_used(set, *of_class))
            continue;
        rw_nearest nearest = {.wanted = (*of_class)->name};
        RW_EACH (const rw_card_def, def, set->defs) {
            if (def->script->of_class == set->library.base)
                rw_nearest_offer(&nearest, def->id);
        }
        const rw_card_def *meant = nearest.best ? rw_card_set_find(set, nearest.best) : NULL;
        if (meant)
            rw_auditor_fail(auditor, meant, (*of_class)->span,
                            "it has no script, and no card uses the class %s", (*of_class)->name);
        else
            rw_auditor_fail(auditor, &(rw_card_def){.id = (*of_class)->name}, (*of_class)->span,
                            "no card uses this class");
    }
    return RW_OK;
}
