/* Runs the checks, and decides whose each finding is. */
#include "tools/check/checker.h"

#include "base/order.h"
#include "base/text.h"
#include "formats/cards/schema.h"
#include "platform/files.h"
#include "rulewright/cards.h"
#include "tools/check/codes.h"

enum {
    LISTED_LIMIT = 1000,
    /* Far more, since those that are ignored or lie in the base must not hide the rest. */
    GATHERED_LIMIT = 20000,
};

static bool is_in_base(const rw_checker *checker, const char *file)
{
    const rw_catalog *catalog = checker->catalog;
    if (!catalog || checker->def->lists_base || !*file || file[0] == '-')
        return false;
    /* A reader that lists its files knows which is being worked on. It need not be the last. */
    RW_EACH (const rw_source *const, source, catalog->files) {
        if (rw_text_equal((*source)->path, file))
            return (*source)->is_stock;
    }
    if (!checker->top_path)
        return false;
    const char *rest = rw_text_after_folded(file, checker->top_path);
    return !rest || (*rest && *rest != '/' && rest[-1] != '/' && rest[-1] != '\\');
}

rw_span rw_checker_blame(const rw_checker *checker, rw_span first, rw_span second)
{
    if (!first.source || !second.source)
        return first.source ? first : second;
    bool is_second_nearer =
        is_in_base(checker, first.source->path) && !is_in_base(checker, second.source->path);
    return is_second_nearer ? second : first;
}

/* An error stops a fight whichever layer holds it, so it is always listed. */
static bool admit(rw_checker *checker, rw_severity severity, const char *file, const char *code)
{
    rw_check_summary *summary = &checker->summary;
    bool is_error = severity == RW_SEVERITY_ERROR;
    if (!is_error && rw_table_find(&checker->ignored, NULL, code)) {
        summary->ignored++;
        return false;
    }
    if (!is_error && is_in_base(checker, file)) {
        summary->in_base++;
        return false;
    }

    size_t *counts[] = {&summary->notes, &summary->warnings, &summary->errors};
    ++*counts[severity];
    bool has_room =
        (is_error ? summary->errors : summary->notes + summary->warnings) <= LISTED_LIMIT;
    summary->unlisted += !has_room;
    return has_room;
}

static bool is_new(rw_checker *checker, const char *file, uint32_t line, uint32_t column,
                   const char *code)
{
    const char *identity = rw_arena_format(&checker->arena, "%s:%u:%u:%s", file, (unsigned)line,
                                           (unsigned)column, code);
    return !rw_table_find(&checker->claimed, NULL, identity) &&
           rw_table_put(&checker->claimed, &checker->arena, NULL, identity, checker);
}

bool rw_checker_claim(rw_checker *checker, rw_severity severity, rw_span span, const char *code)
{
    const char *file = span.source ? span.source->path : "";
    return is_new(checker, file, span.line, span.column, code) &&
           admit(checker, severity, file, code);
}

void rw_checker_restate(rw_checker *checker, const rw_diagnostic *message, rw_severity severity,
                        rw_span span)
{
    if (!rw_checker_claim(checker, severity, span, message->code))
        return;
    rw_report(checker->found, severity, span, message->code, "%s", message->message);
    rw_hint(checker->found, "%s", message->hint);
}

/* The path that gave the top layer, or the last one if that layer is only a part of a folder. */
static const char *find_top_path(rw_checker *checker)
{
    const rw_catalog_def *rules = &checker->def->rules;
    const rw_catalog *catalog = checker->catalog;
    if (catalog->layers.count == 0)
        return NULL;
    const char *top = catalog->layers.items[catalog->layers.count - 1];
    if (rules->text_count > 0)
        return rules->texts[rules->text_count - 1].name;
    for (size_t i = rules->path_count; i > 0; i--) {
        if (rw_text_equal_folded(rw_path_name(&checker->arena, rules->paths[i - 1]), top))
            return rules->paths[i - 1];
    }
    return rules->path_count > 0 ? rules->paths[rules->path_count - 1] : NULL;
}

static void check_catalog(rw_checker *checker)
{
    const rw_catalog *catalog = checker->catalog;
    bool has_source = catalog->base && !catalog->base->checks_itself;
    bool has_yaml = catalog->model->spell != NULL;
    rw_graph model;
    rw_graph source;
    if (!has_source && !has_yaml)
        return;
    if (!rw_graph_build(&model, &checker->arena, catalog->model, catalog->model) ||
        (has_source && !rw_graph_build(&source, &checker->arena, catalog->source, catalog->model)))
        return;

    rw_check_cycles(checker, &model);
    rw_check_numbers(checker, &model);
    rw_check_scenarios(checker);
    if (has_source)
        rw_check_numbers(checker, &source);
    if (catalog->missing.count > 0) {
        if (rw_checker_claim(checker, RW_SEVERITY_NOTE, RW_NOWHERE, "checks-skipped"))
            RW_NOTE(checker->found, RW_NOWHERE, "checks-skipped",
                    "links, start values and weapons are not checked while rules are missing");
        return;
    }
    if (has_source)
        rw_check_dangling(checker, &source);
    rw_check_starts(checker, has_yaml ? &model : &source);
    rw_check_unreached(checker, has_yaml ? &model : &source);
    rw_check_weapons(checker, &model);
}

static bool read_ignored(rw_checker *checker, rw_diagnostics *diagnostics)
{
    size_t earlier_errors = diagnostics->error_count;
    for (size_t i = 0; i < checker->def->ignored_count; i++) {
        for (const char *rest = checker->def->ignored[i]; rest;) {
            const char *code = rw_text_split(&checker->arena, &rest, ',');
            if (*code && rw_code_expect(code, diagnostics))
                rw_table_put(&checker->ignored, &checker->arena, NULL, code, checker);
        }
    }
    return diagnostics->error_count == earlier_errors;
}

typedef RW_VECTOR(const rw_diagnostic *) message_list;

/* Messages that share a place stay in the order of their codes and texts. */
static int compare_places(const void *first, const void *second)
{
    const rw_diagnostic *left = *(const rw_diagnostic *const *)first;
    const rw_diagnostic *right = *(const rw_diagnostic *const *)second;
    int order = strcmp(left->file, right->file);
    if (order == 0 && left->line != right->line)
        order = left->line < right->line ? -1 : 1;
    if (order == 0 && left->column != right->column)
        order = left->column < right->column ? -1 : 1;
    if (order == 0)
        order = strcmp(left->code, right->code);
    return order != 0 ? order : strcmp(left->message, right->message);
}

static void deliver(message_list messages, rw_diagnostics *diagnostics)
{
    RW_SORT(messages, compare_places);
    rw_arena *arena = &diagnostics->arena;
    RW_EACH (const rw_diagnostic *const, message, messages) {
        rw_diagnostic copy = **message;
        copy.message = rw_arena_text(arena, copy.message);
        copy.hint = rw_arena_text(arena, copy.hint);
        copy.file = rw_arena_text(arena, copy.file);
        copy.line_text = rw_arena_text(arena, copy.line_text);
        RW_PUSH(arena, &diagnostics->list, copy);
        diagnostics->error_count += copy.severity == RW_SEVERITY_ERROR;
    }
}

/* Cards, their scripts, decks and positions are checked by making a set of them. */
static rw_status check_cards(const rw_catalog *catalog, rw_allocator allocator,
                             rw_diagnostics *diagnostics)
{
    const rw_entry_list *entries = catalog->model->by_kind;
    if (entries[RW_KIND_CARD].count == 0 && entries[RW_KIND_DECK].count == 0 &&
        entries[RW_KIND_POSITION].count == 0)
        return RW_OK;
    rw_card_set *set;
    rw_card_set_def def = {RW_CARDS_INTERPRETED, allocator};
    rw_status status = rw_card_set_create(catalog, &def, diagnostics, &set);
    rw_card_set_destroy(set);
    return status;
}

static rw_status load_and_check(rw_checker *checker, rw_diagnostics *loading,
                                rw_diagnostics *diagnostics)
{
    rw_catalog_def rules = checker->def->rules;
    rules.checks = true;
    rw_catalog *catalog;
    rw_status status = rw_catalog_load(&rules, loading, &catalog);
    checker->catalog = catalog;
    if (catalog && check_cards(catalog, rules.allocator, loading) == RW_ERROR_MEMORY)
        checker->arena.failed = true;
    checker->top_path = catalog ? find_top_path(checker) : NULL;

    message_list messages = {0};
    RW_EACH (const rw_diagnostic, message, loading->list) {
        is_new(checker, message->file, message->line, message->column, message->code);
        if (admit(checker, message->severity, message->file, message->code))
            RW_PUSH(&checker->arena, &messages, message);
    }
    checker->summary.is_incomplete = catalog && catalog->missing.count > 0;
    if (catalog)
        check_catalog(checker);
    RW_EACH (const rw_diagnostic, message, checker->found->list)
        RW_PUSH(&checker->arena, &messages, message);
    deliver(messages, diagnostics);
    rw_catalog_destroy(catalog);

    if (checker->arena.failed || loading->arena.failed || checker->found->arena.failed ||
        diagnostics->arena.failed)
        return RW_ERROR_MEMORY;
    return status == RW_OK && checker->summary.errors > 0 ? RW_ERROR_RULES : status;
}

rw_status rw_check(const rw_check_def *def, rw_diagnostics *diagnostics, rw_check_summary *summary)
{
    rw_allocator allocator = def->rules.allocator;
    rw_diagnostics loading = {.arena.allocator = allocator, .limit = GATHERED_LIMIT};
    rw_diagnostics found = {.arena.allocator = allocator, .limit = GATHERED_LIMIT};
    rw_checker checker = {.arena.allocator = allocator, .def = def, .found = &found};
    rw_status status = read_ignored(&checker, diagnostics)
                           ? load_and_check(&checker, &loading, diagnostics)
                           : RW_ERROR_ARGUMENT;
    *summary = checker.summary;
    rw_arena_release(&checker.arena);
    rw_arena_release(&found.arena);
    rw_arena_release(&loading.arena);
    return status;
}
