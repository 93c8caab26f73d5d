/* Finding files of tests, and running each with its rules. */
#include "base/text.h"
#include "platform/files.h"
#include "tools/results.h"
#include "tools/testing/case.h"
#include "tools/testing/terms.h"

enum {
    FOLDER_DEPTH_LIMIT = 8,
};

typedef struct suite {
    rw_arena arena;
    rw_tests_result result;
    const rw_tests_def *def;
    rw_diagnostics *diagnostics;
    rw_names named_folders;
    RW_VECTOR(const rw_source *) files;
    RW_VECTOR(rw_test) tests;
    rw_tally skipped;
} suite;

static void add_file(suite *job, const char *path)
{
    const rw_source *source = rw_file_read(&job->arena, path, job->diagnostics);
    if (source)
        (void)RW_PUSH(&job->arena, &job->files, source);
}

/* `root` is the folder that the user named. */
static void search_folder(suite *job, const char *root, const char *folder, int depth)
{
    if (!rw_folder_expect_readable(folder, job->diagnostics))
        return;
    rw_names names = rw_folder_list(&job->arena, folder);
    RW_EACH (const char *const, name, names) {
        const char *path = rw_path_join(&job->arena, folder, *name);
        bool is_wanted = rw_text_ends_with_folded(path, ".test.yaml") ||
                         rw_text_ends_with_folded(path, ".test.yml");
        if (is_wanted && !rw_path_lies_within(path, root))
            RW_ERROR(job->diagnostics, (rw_span){&(rw_source){.path = path}}, "bad-test",
                     "this link leads out of the folder that was named");
        else if (is_wanted)
            add_file(job, path);
        else if (depth < FOLDER_DEPTH_LIMIT && rw_path_is_folder(path))
            search_folder(job, root, path, depth + 1);
    }
}

/* Valid until the next is added. NULL when memory runs out. */
static rw_test *add_test(suite *job, const char *name, rw_span span)
{
    rw_test test = {name, span.source->path, span.line, RW_TEST_BROKEN};
    if (rw_diagnostics_create(job->def->allocator, &test.messages) == RW_OK &&
        RW_PUSH(&job->arena, &job->tests, test))
        return &job->tests.items[job->tests.count - 1];
    rw_diagnostics_destroy(test.messages);
    job->arena.failed = true;
    return NULL;
}

/* With none named, the rules are the folder that the file lies in. */
static rw_status choose_rules(suite *job, const rw_yaml_node *named, rw_diagnostics *messages,
                              rw_test_bed *bed)
{
    rw_catalog_def *rules = &bed->rules;
    if (rules->path_count > 0)
        return RW_OK;
    rw_names paths = {0};
    for (uint32_t i = 0; i < rw_node_count(named); i++) {
        const rw_yaml_node *layer = rw_node_at(named, i);
        const char *path =
            rw_check_scalar(messages, layer) ? rw_test_path(bed, layer, messages) : NULL;
        if (!path)
            return RW_ERROR_RULES;
        (void)RW_PUSH(&job->arena, &paths, path);
    }
    if (paths.count == 0)
        (void)RW_PUSH(&job->arena, &paths, bed->folder);
    rules->paths = paths.items;
    rules->path_count = paths.count;
    return job->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

static const rw_yaml_node *find_tests(const rw_yaml_node *document, rw_diagnostics *messages)
{
    if (!rw_check_keys(messages, document, "rules, tests"))
        return NULL;
    const rw_yaml_node *tests = rw_yaml_find(document, "tests");
    if (tests && tests->form == RW_YAML_MAPPING && tests->items.count > 0)
        return tests;
    RW_ERROR(messages, (tests ? tests : document)->span, "no-tests",
             "expected 'tests:', and under it each test's name as a key");
    return NULL;
}

static rw_status run_tests(suite *job, const rw_test_bed *bed, const rw_yaml_node *tests)
{
    rw_results_add_missing(bed->catalog, &job->skipped, &job->arena);
    const rw_progress *progress = &job->def->progress;
    for (uint32_t i = 0; i < tests->items.count; i++) {
        const rw_yaml_item *item = &tests->items.items[i];
        if (job->def->only && !strstr(item->key->text, job->def->only))
            continue;
        rw_test *test = add_test(job, item->key->text, item->key->span);
        if (!test || rw_test_run(bed, item->value, test) != RW_OK)
            return RW_ERROR_MEMORY;
        if (progress->report && !progress->report(progress->context, i + 1, tests->items.count))
            return RW_ERROR_CANCELLED;
    }
    return RW_OK;
}

static rw_status run_document(suite *job, const rw_yaml_node *document, rw_diagnostics *messages)
{
    const rw_yaml_node *tests = find_tests(document, messages);
    if (!tests)
        return RW_ERROR_RULES;
    rw_test_bed bed = {
        .folder = rw_path_folder(&job->arena, document->span.source->path),
        .named_folders = job->named_folders,
        .rules = job->def->rules,
        .threads = job->def->threads,
        .skipped = &job->skipped,
        .arena = &job->arena,
    };
    rw_catalog *catalog = NULL;
    rw_status status = choose_rules(job, rw_yaml_find(document, "rules"), messages, &bed);
    if (status == RW_OK)
        status = rw_catalog_load(&bed.rules, messages, &catalog);
    bed.catalog = catalog;
    if (status == RW_OK)
        status = run_tests(job, &bed, tests);
    rw_catalog_destroy(catalog);
    return status;
}

static void pass_on(const rw_diagnostic *message, rw_diagnostics *diagnostics)
{
    rw_span span = {&(rw_source){.path = message->file}, message->line, message->column};
    rw_report(diagnostics, message->severity, span, message->code, "%s", message->message);
    rw_hint(diagnostics, "%s", message->hint);
}

/* The file stands as a broken test of its own, until it and its rules have loaded. */
static rw_status run_file(suite *job, const rw_source *source)
{
    uint32_t place = job->tests.count;
    const rw_test *whole = add_test(job, "the file and its rules load", (rw_span){source, 1});
    if (!whole)
        return RW_ERROR_MEMORY;
    rw_diagnostics *messages = whole->messages;
    const rw_yaml_node *documents;
    rw_status status = rw_yaml_read(source, &job->arena, messages, &documents);
    if (status == RW_OK && documents->items.count == 0)
        RW_ERROR(messages, (rw_span){source}, "no-tests", "this file is empty");
    for (uint32_t i = 0; status == RW_OK && i < documents->items.count; i++)
        status = run_document(job, documents->items.items[i].value, messages);
    job->arena.failed |= messages->arena.failed;
    if (status == RW_ERROR_MEMORY || status == RW_ERROR_CANCELLED)
        return status;
    if (status != RW_OK || messages->error_count > 0)
        return RW_OK;

    RW_EACH (const rw_diagnostic, message, messages->list)
        pass_on(message, job->diagnostics);
    rw_diagnostics_destroy(messages);
    job->tests.count--;
    memmove(&job->tests.items[place], &job->tests.items[place + 1],
            (job->tests.count - place) * sizeof(rw_test));
    return RW_OK;
}

static rw_status run(suite *job)
{
    size_t earlier_errors = job->diagnostics->error_count;
    for (size_t i = 0; i < job->def->path_count; i++) {
        const char *path = job->def->paths[i];
        bool is_folder = rw_path_is_folder(path);
        (void)RW_PUSH(&job->arena, &job->named_folders,
                      is_folder ? path : rw_path_folder(&job->arena, path));
        if (is_folder)
            search_folder(job, path, path, 1);
        else
            add_file(job, path);
    }
    rw_status status = job->diagnostics->error_count > earlier_errors ? RW_ERROR_INPUT : RW_OK;
    for (uint32_t i = 0; i < job->files.count && status == RW_OK; i++)
        status = run_file(job, job->files.items[i]);
    if (job->arena.failed)
        return RW_ERROR_MEMORY;
    if (status == RW_OK && job->tests.count == 0) {
        RW_ERROR(job->diagnostics, RW_NOWHERE, "no-tests", "there are no tests to run");
        rw_hint(job->diagnostics, job->files.count > 0 ? "no test's name holds the text of --only"
                                                       : "in a folder, name each file *.test.yaml");
        return RW_ERROR_INPUT;
    }

    job->result = (rw_tests_result){job->tests.items, job->tests.count,
                                    .skipped = job->skipped.items, job->skipped.count};
    RW_EACH (const rw_test, test, job->tests)
        job->result.counts[test->verdict]++;
    return status;
}

rw_status rw_tests_run(const rw_tests_def *def, rw_diagnostics *diagnostics, rw_tests_result **out)
{
    *out = NULL;
    suite *job = rw_arena_owner_create(def->allocator, sizeof *job);
    if (!job)
        return RW_ERROR_MEMORY;
    job->def = def;
    job->diagnostics = diagnostics;
    rw_status status = run(job);
    if (status == RW_OK)
        *out = &job->result;
    else
        rw_tests_result_destroy(&job->result);
    return status;
}

void rw_tests_result_destroy(rw_tests_result *result)
{
    if (!result)
        return;
    suite *job = RW_OWNER_OF(result, suite, result);
    RW_EACH (const rw_test, test, job->tests)
        rw_diagnostics_destroy(test->messages);
    rw_arena_owner_destroy(job);
}
