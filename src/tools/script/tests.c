/* Users' files of tests, as docs/blueprints.md describes them. */
#include "rulewright/script_tools.h"

#include "base/buffer.h"
#include "base/text.h"
#include "platform/files.h"
#include "script/image.h"
#include "tools/script/documents.h"
#include "tools/script/names.h"
#include "tools/script/stage.h"

typedef struct suite {
    rw_arena arena;
    rw_script_test_result result;
    RW_VECTOR(rw_script_verdict) verdicts;
    const rw_script_test_def *def;
    rw_names folders; /* Those that were named. */
} suite;

typedef struct test {
    rw_script_stage stage;
    uint32_t printed_seen;
    const char *failure;
} test;

static void fail(test *run, const char *what, const char *found, const char *expected)
{
    if (!run->failure)
        run->failure =
            rw_arena_format(&run->stage.program->arena, "%s is %s, not %s", what, found, expected);
}

static bool has_form(rw_script_stage *stage, const rw_yaml_node *node, rw_yaml_form form,
                     const char *want)
{
    if (node->form != form)
        rw_stage_refuse(stage, node->span, "expected %s", want);
    return !stage->has_failed;
}

/* Takes "name.rest", where the name is an object's. A class's name makes one, if `may_make`. */
static rw_script_value find_object(rw_script_stage *stage, const rw_yaml_node *node,
                                   const char **rest, bool may_make)
{
    size_t length = strcspn(node->text, ".");
    const char *name = rw_arena_slice(&stage->program->arena, node->text, length);
    *rest = node->text + length + (node->text[length] != '\0');
    rw_nearest nearest = {.wanted = name};
    RW_EACH (const rw_stage_actor, actor, stage->actors) {
        if (rw_text_equal_folded(actor->name, name))
            return actor->object;
        rw_nearest_offer(&nearest, actor->name);
    }
    if (may_make && (!nearest.best || rw_script_class_meant(stage->program, name))) {
        const rw_script_class *named =
            rw_script_class_called(stage->program, name, node->span, stage->diagnostics);
        stage->has_failed |= !named;
        return named ? rw_stage_make(stage, name, named, NULL) : 0;
    }
    rw_stage_refuse(stage, node->span, "no object called '%s' has been made", name);
    rw_hint_nearest(stage->diagnostics, &nearest);
    return 0;
}

/* NULL, and the test fails, if the object has been destroyed. */
static const rw_script_class *class_of(test *run, rw_script_value object, const rw_yaml_node *name)
{
    const rw_script_class *found = rw_script_class_of(run->stage.machine, object);
    if (object && !found)
        fail(run, rw_arena_format(&run->stage.program->arena, "the object of %s", name->text),
             "destroyed", "alive");
    return found;
}

static void expect(test *run, const rw_yaml_item *item, const rw_script_type *type,
                   rw_script_value value)
{
    rw_script_stage *stage = &run->stage;
    if (!rw_stage_matches(stage, type, value, item->value) && !stage->has_failed)
        fail(run, item->key->text, rw_stage_write(stage, type, value),
             rw_stage_write(stage, type, rw_stage_read(stage, type, item->value)));
}

static void make(test *run, const rw_yaml_node *step, const rw_yaml_node *name)
{
    rw_script_stage *stage = &run->stage;
    const rw_yaml_node *named = rw_yaml_find(step, "class");
    if (!named) {
        rw_stage_refuse(stage, name->span, "'make' needs a 'class' beside it");
        return;
    }
    const rw_script_class *of_class =
        rw_script_class_called(stage->program, named->text, named->span, stage->diagnostics);
    stage->has_failed |= !of_class;
    RW_EACH (const rw_stage_actor, actor, stage->actors) {
        if (rw_text_equal_folded(actor->name, name->text))
            rw_stage_refuse(stage, name->span, "there is already an object '%s'", name->text);
    }
    if (!stage->has_failed)
        rw_stage_make(stage, name->text, of_class, rw_yaml_find(step, "members"));
}

static void destroy(test *run, const rw_yaml_node *step, const rw_yaml_node *name)
{
    (void)step;
    const char *rest = NULL;
    rw_script_value object = find_object(&run->stage, name, &rest, false);
    if (object && *rest)
        rw_stage_refuse(&run->stage, name->span, "'destroy' takes an object's name, not a member");
    rw_script_destroy_object(run->stage.machine, object);
}

static void set_or_expect(test *run, const rw_yaml_node *step, const rw_yaml_node *values)
{
    rw_script_stage *stage = &run->stage;
    if (!has_form(stage, values, RW_YAML_MAPPING, "members with values, as in {door.Open: true}"))
        return;
    RW_EACH (const rw_yaml_item, item, values->items) {
        const char *name = NULL;
        rw_script_value object = find_object(stage, item->key, &name, false);
        const rw_script_class *owner = class_of(run, object, item->key);
        const rw_script_variable *member =
            owner ? rw_stage_member(stage, owner, name, item->key->span) : NULL;
        if (member && rw_yaml_find(step, "set"))
            rw_stage_set(stage, object, name, item->key->span, item->value);
        else if (member)
            expect(run, item, member->type, rw_script_get(stage->machine, object, member));
    }
}

static void call(test *run, const rw_yaml_node *step, const rw_yaml_node *callee)
{
    rw_script_stage *stage = &run->stage;
    const char *name = NULL;
    rw_script_value self = find_object(stage, callee, &name, true);
    const rw_script_class *owner = class_of(run, self, callee);
    const rw_script_function *function =
        owner ? rw_script_function_called(owner, name, callee->span, stage->diagnostics) : NULL;
    stage->has_failed |= owner && !function;
    const rw_script_value *values =
        function ? rw_stage_call(stage, function, self, rw_yaml_find(step, "args")) : NULL;
    const rw_yaml_node *outputs = rw_yaml_find(step, "outputs");
    if (!values || !outputs ||
        !has_form(stage, outputs, RW_YAML_MAPPING, "outputs with values, as in {ReturnValue: 3}"))
        return;
    RW_EACH (const rw_yaml_item, item, outputs->items) {
        uint32_t index = 0;
        if (rw_stage_parameter(stage, function, item->key, &index))
            expect(run, item, rw_parameter_at(function, index)->type, values[index]);
    }
}

static void advance(test *run, const rw_yaml_node *step, const rw_yaml_node *time)
{
    (void)step;
    double seconds = 0;
    if (rw_stage_read_real(&run->stage, time, &seconds) && seconds >= 0 &&
        seconds <= RW_SCRIPT_SECONDS_LIMIT)
        rw_stage_advance(&run->stage, seconds);
    else
        rw_stage_refuse(&run->stage, time->span, "expected seconds, from 0 to %d",
                        RW_SCRIPT_SECONDS_LIMIT);
}

static void add_listed(rw_buffer *list, rw_arena *arena, const char *quote, const char *text)
{
    rw_buffer_add(list, arena, list->count ? ", " : "");
    rw_buffer_add(list, arena, quote);
    rw_buffer_add(list, arena, text);
    rw_buffer_add(list, arena, quote);
}

static void expect_printed(test *run, const rw_yaml_node *step, const rw_yaml_node *lines)
{
    (void)step;
    rw_script_stage *stage = &run->stage;
    rw_arena *arena = &stage->program->arena;
    if (!has_form(stage, lines, RW_YAML_SEQUENCE, "a list of lines"))
        return;
    uint32_t first = run->printed_seen;
    bool is_same = stage->printed.count - first == lines->items.count;
    rw_buffer found = {0}, wanted = {0};
    for (; run->printed_seen < stage->printed.count; run->printed_seen++)
        add_listed(&found, arena, "\"", stage->printed.items[run->printed_seen]);
    for (uint32_t i = 0; i < lines->items.count; i++) {
        const rw_yaml_node *line = lines->items.items[i].value;
        if (!has_form(stage, line, RW_YAML_SCALAR, "a line; one with ':' or '[' goes in quotes"))
            return;
        add_listed(&wanted, arena, "\"", line->text);
        is_same = is_same && rw_text_equal(line->text, stage->printed.items[first + i]);
    }
    if (!is_same)
        fail(run, "what was printed", found.count ? found.items : "nothing",
             wanted.count ? wanted.items : "nothing");
}

static const struct {
    const char *keys[4]; /* The first names the step. */
    void (*take)(test *run, const rw_yaml_node *step, const rw_yaml_node *value);
} steps[] = {
    {{"make", "class", "members"}, make},
    {{"call", "args", "outputs"}, call},
    {{"set"}, set_or_expect},
    {{"expect"}, set_or_expect},
    {{"advance"}, advance},
    {{"printed"}, expect_printed},
    {{"destroy"}, destroy},
};

static void take_step(test *run, const rw_yaml_node *step)
{
    rw_script_stage *stage = &run->stage;
    for (size_t i = 0; i < RW_COUNT_OF(steps); i++) {
        const rw_yaml_node *value = rw_yaml_find(step, steps[i].keys[0]);
        if (!value)
            continue;
        const char *what = rw_arena_format(&stage->program->arena, "a '%s' step", *steps[i].keys);
        stage->has_failed |=
            !rw_script_has_only_keys(step, what, steps[i].keys, stage->diagnostics);
        if (!stage->has_failed)
            steps[i].take(run, step, value);
        return;
    }
    rw_stage_refuse(stage, step->span,
                    "a step is one of make, set, call, advance, expect, printed and destroy");
}

/* What was skipped comes first: it may be why an expectation failed. */
static void judge(test *run, bool allows_incomplete)
{
    rw_tally skipped = rw_stage_skipped(&run->stage);
    if (skipped.count == 0 || allows_incomplete)
        return;
    rw_arena *arena = &run->stage.program->arena;
    rw_buffer names = {0};
    RW_EACH (const rw_skip, skip, skipped)
        add_listed(&names, arena, "", skip->name);
    run->failure = rw_arena_format(arena, "it skipped %s%s%s", rw_buffer_text(&names),
                                   run->failure ? "; " : "", run->failure ? run->failure : "");
}

/* `shared` has the program and the file's stubs. */
static rw_status run_test(suite *all, const rw_script_stage *shared, const rw_yaml_node *written)
{
    static const char *const keys[] = {"name", "steps", "stubs", NULL};
    rw_script_program *program = shared->program;
    test run = {{program, shared->diagnostics}};
    rw_script_stage *stage = &run.stage;
    if (!rw_script_has_only_keys(written, "a test", keys, stage->diagnostics))
        return RW_ERROR_INPUT;
    const rw_yaml_node *name = rw_yaml_find(written, "name");
    const rw_yaml_node *list = rw_yaml_find(written, "steps");
    const rw_yaml_node *stubs = rw_yaml_find(written, "stubs");
    if (!name || !list || list->form != RW_YAML_SEQUENCE || list->items.count == 0) {
        rw_stage_refuse(stage, written->span, "a test needs a 'name' and a list of 'steps'");
        return RW_ERROR_INPUT;
    }
    rw_stubs own = {0};
    if (stubs && !rw_stubs_add(&own, program, stubs, stage->diagnostics))
        return RW_ERROR_INPUT;
    rw_stubs_check(own, program, stage->diagnostics);
    RW_EACH (const rw_stub, stub, shared->stubs)
        RW_PUSH(&program->arena, &stage->stubs, *stub);
    RW_EACH (const rw_stub, stub, own)
        RW_PUSH(&program->arena, &stage->stubs, *stub);

    rw_status status = rw_stage_open(stage, all->def->seed);
    uint32_t line = written->span.line;
    for (uint32_t i = 0; status == RW_OK && i < list->items.count && !run.failure; i++) {
        take_step(&run, list->items.items[i].value);
        status = stage->has_failed ? RW_ERROR_INPUT : RW_OK;
        judge(&run, all->def->allows_incomplete);
        line = run.failure ? list->items.items[i].value->span.line : line;
    }
    rw_stage_close(stage);
    rw_script_verdict verdict = {
        rw_arena_text(&all->arena, name->text),
        rw_arena_text(&all->arena, written->span.source->path),
        line,
        run.failure ? rw_arena_text(&all->arena, run.failure) : NULL,
    };
    RW_PUSH(&all->arena, &all->verdicts, verdict);
    all->result.failed_count += run.failure != NULL;
    return status;
}

/* A path that a file of tests gives; or NULL, if that leads out of the folders that were named. */
static const char *path_of(const suite *all, rw_script_stage *stage, const rw_yaml_node *given)
{
    rw_arena *arena = &stage->program->arena;
    const char *own_folder = rw_path_folder(arena, given->span.source->path);
    const char *path = rw_path_is_absolute(given->text)
                           ? given->text
                           : rw_path_join(arena, own_folder, given->text);
    bool is_allowed = rw_path_lies_within(path, own_folder);
    RW_EACH (const char *, folder, all->folders)
        is_allowed |= rw_path_lies_within(path, *folder);
    if (is_allowed)
        return path;
    if (!rw_path_exists(path)) {
        rw_stage_refuse(stage, given->span, "there is no '%s' beside this file", given->text);
        return NULL;
    }
    rw_stage_refuse(stage, given->span, "'%s' lies outside the folders that were named",
                    given->text);
    rw_hint(stage->diagnostics, "name a folder that holds it too, as in 'script test FILE FOLDER'");
    return NULL;
}

static bool load_stubs(const suite *all, rw_script_stage *shared, const rw_yaml_node *stubs)
{
    if (stubs->form != RW_YAML_SCALAR)
        return rw_stubs_add(&shared->stubs, shared->program, stubs, shared->diagnostics);
    const char *path = path_of(all, shared, stubs);
    return path && rw_stubs_read(&shared->stubs, shared->program, path, shared->diagnostics);
}

static rw_status load(const suite *all, rw_script_stage *shared, const rw_yaml_node *file)
{
    rw_script_program *program = shared->program;
    const rw_yaml_node *listed = rw_yaml_find(file, "sources");
    const rw_yaml_node *engine = rw_yaml_find(file, "engine");
    const rw_yaml_node *stubs = rw_yaml_find(file, "stubs");
    rw_names paths = {0};
    if (listed->form == RW_YAML_SCALAR)
        RW_PUSH(&program->arena, &paths, path_of(all, shared, listed));
    RW_EACH (const rw_yaml_item, item, listed->items)
        RW_PUSH(&program->arena, &paths, path_of(all, shared, item->value));
    if (shared->has_failed || (stubs && !load_stubs(all, shared, stubs)))
        return RW_ERROR_INPUT;

    rw_script_sources sources = {paths.items, paths.count, .engine = all->def->engine};
    if (engine && !sources.engine)
        sources.engine = engine->text;
    rw_status status = rw_script_read(program, &sources, shared->diagnostics);
    return status == RW_OK ? rw_stage_link(program, shared->stubs, shared->diagnostics) : status;
}

static rw_status compile_called(const rw_script_stage *shared, const rw_yaml_node *tests)
{
    rw_names names = {0};
    RW_EACH (const rw_yaml_item, written, tests->items) {
        const rw_yaml_node *list = rw_yaml_find(written->value, "steps");
        for (uint32_t i = 0; list && i < list->items.count; i++) {
            const rw_yaml_node *callee = rw_yaml_find(list->items.items[i].value, "call");
            const char *dot = callee ? strchr(callee->text, '.') : NULL;
            if (dot)
                RW_PUSH(&shared->program->arena, &names, dot + 1);
        }
    }
    return rw_stage_compile(shared->program, names.items, names.count, shared->diagnostics);
}

static rw_status run_file(suite *all, rw_script_stage *shared, const char *path)
{
    static const char *const keys[] = {"sources", "tests", "engine", "stubs", NULL};
    const rw_yaml_node *file = rw_script_read_document(shared->program, path, shared->diagnostics);
    if (!file || !rw_script_has_only_keys(file, "a file of tests", keys, shared->diagnostics))
        return RW_ERROR_INPUT;
    const rw_yaml_node *tests = rw_yaml_find(file, "tests");
    if (!rw_yaml_find(file, "sources") || !tests || tests->form != RW_YAML_SEQUENCE ||
        tests->items.count == 0) {
        rw_stage_refuse(shared, file->span,
                        "a file of tests needs 'sources' and a list of 'tests'");
        return RW_ERROR_INPUT;
    }
    rw_status status = load(all, shared, file);
    if (status == RW_OK && all->def->is_native)
        status = compile_called(shared, tests);
    for (uint32_t i = 0; status == RW_OK && i < tests->items.count; i++)
        status = run_test(all, shared, tests->items.items[i].value);
    return status;
}

rw_status rw_script_test(const rw_script_test_def *def, rw_diagnostics *diagnostics,
                         rw_script_test_result **out)
{
    *out = NULL;
    suite *all = rw_arena_owner_create(def->allocator, sizeof *all);
    if (!all)
        return RW_ERROR_MEMORY;
    all->def = def;
    for (size_t i = 0; i < def->path_count; i++)
        if (rw_path_is_folder(def->paths[i]))
            RW_PUSH(&all->arena, &all->folders, def->paths[i]);
    rw_status status = all->arena.failed ? RW_ERROR_MEMORY : RW_OK;
    if (all->folders.count == def->path_count) {
        RW_ERROR(diagnostics, RW_NOWHERE, "script-value", "no file of tests is named");
        status = RW_ERROR_ARGUMENT;
    }
    for (size_t i = 0; status == RW_OK && i < def->path_count; i++) {
        if (rw_path_is_folder(def->paths[i]))
            continue;
        rw_script_stage shared = {.diagnostics = diagnostics};
        status = rw_script_program_create(def->allocator, &shared.program);
        if (status == RW_OK)
            status = run_file(all, &shared, def->paths[i]);
        if (all->arena.failed || (shared.program && shared.program->arena.failed))
            status = RW_ERROR_MEMORY;
        rw_script_program_destroy(shared.program);
    }
    if (status != RW_OK) {
        rw_arena_owner_destroy(all);
        return status;
    }
    all->result.tests = all->verdicts.items;
    all->result.count = all->verdicts.count;
    *out = &all->result;
    return RW_OK;
}

void rw_script_test_result_destroy(rw_script_test_result *result)
{
    if (result)
        rw_arena_owner_destroy(RW_OWNER_OF(result, suite, result));
}
