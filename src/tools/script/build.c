#include "tools/script/build.h"

#include "base/text.h"
#include "load/scripts.h"
#include "platform/output.h"
#include "script/emit/emit.h"

typedef struct build {
    rw_arena arena;
    rw_script_build_result result;
    rw_script_program *program;
    rw_build_file files[RW_BUILD_PART_COUNT];
    const char *paths[RW_BUILD_PART_COUNT];
} build;

/* Git may have given the lines other endings. */
static const char *read_old(build *job, const char *path, rw_diagnostics *diagnostics)
{
    const rw_source *file = rw_file_read(&job->arena, path, diagnostics);
    char *text = file ? RW_NEW_ARRAY(&job->arena, char, file->size + 1) : NULL;
    for (size_t i = 0, length = 0; text && i < file->size; i++) {
        if (file->text[i] != '\r' || file->text[i + 1] != '\n')
            text[length++] = file->text[i];
    }
    return text;
}

static rw_status find_files(build *job, const rw_script_build_def *def, const char *symbol,
                            rw_diagnostics *diagnostics)
{
    static const char *const endings[] = {".c", "-report.txt", NULL, "-index.tsv"};
    for (rw_build_part part = 0; part < RW_BUILD_PART_COUNT; part++) {
        const char *name = endings[part]
                               ? rw_arena_format(&job->arena, "%s%s", symbol, endings[part])
                               : RW_SIGNATURE_FILE;
        const char *path = rw_path_join(&job->arena, def->folder ? def->folder : ".", name);
        if (part == RW_BUILD_SIGNATURES && def->sources.signatures)
            path = def->sources.signatures;
        else if (!def->folder)
            path = name;
        rw_build_file *file = &job->files[part];
        file->path = job->paths[part] = path;
        if (!def->folder || !rw_path_exists(path))
            continue;
        file->old_text = read_old(job, path, diagnostics);
        if (!file->old_text)
            return RW_ERROR_INPUT;
    }
    return RW_OK;
}

/* The signature file that is about to be written is an input, so that the next run gives the same.
 */
static rw_status read_program(build *job, const rw_script_build_def *def,
                              rw_diagnostics *diagnostics)
{
    rw_build_file *signatures = &job->files[RW_BUILD_SIGNATURES];
    rw_script_sources sources = def->sources;
    rw_script_file *held = RW_NEW_ARRAY(&job->arena, rw_script_file, sources.file_count + 1);
    if (!held)
        return RW_ERROR_MEMORY;
    for (size_t i = 0; i < sources.file_count; i++)
        held[i] = sources.files[i];
    sources.files = held;
    if (def->folder)
        sources.signatures = signatures->text || signatures->old_text ? signatures->path : NULL;
    if (signatures->text)
        held[sources.file_count++] =
            (rw_script_file){signatures->path, signatures->text, strlen(signatures->text)};

    rw_script_program_destroy(job->program);
    rw_status status = rw_script_program_create(def->allocator, &job->program);
    return status == RW_OK ? rw_script_read(job->program, &sources, diagnostics) : status;
}

static bool lies_in(rw_span span, const char *path)
{
    return span.source && rw_text_equal(span.source->path, path);
}

static bool adds_to_class(const rw_script_class *owner, const char *path)
{
    bool adds = owner->is_declared && lies_in(owner->span, path);
    RW_EACH (rw_script_variable *const, member, owner->members)
        adds |= lies_in((*member)->span, path);
    RW_EACH (const rw_script_default, given, owner->defaults)
        adds |= lies_in(given->value->span, path);
    RW_EACH (rw_script_function *const, function, owner->functions)
        adds |= (*function)->has_body && lies_in((*function)->span, path);
    return adds;
}

/* Whether the file holds anything that writing the signatures again would lose. */
static bool holds_more_than_signatures(const rw_script_program *program, const char *path)
{
    bool holds_more = false;
    RW_EACH (rw_script_class *const, owner, program->classes)
        holds_more |= adds_to_class(*owner, path);
    RW_EACH (rw_script_type *const, type, program->types)
        holds_more |= lies_in((*type)->span, path);
    return holds_more;
}

static rw_status refuse_foreign(const char *path, rw_diagnostics *diagnostics)
{
    RW_ERROR(diagnostics, (rw_span){&(rw_source){path}}, "not-our-output",
             "this holds something that 'script compile' did not write, and is left as it is");
    rw_hint(diagnostics, "move it, or choose another --out, --symbol or --signatures");
    return RW_ERROR_ARGUMENT;
}

static rw_status settle_signatures(build *job, const rw_script_build_def *def,
                                   rw_diagnostics *diagnostics)
{
    rw_build_file *file = &job->files[RW_BUILD_SIGNATURES];
    rw_status status = read_program(job, def, diagnostics);
    if (status != RW_OK || !def->folder)
        return status;
    if (holds_more_than_signatures(job->program, file->path))
        return refuse_foreign(file->path, diagnostics);
    file->text = rw_arena_text(&job->arena, rw_build_signatures(job->program));
    if (job->program->arena.failed || job->arena.failed)
        return RW_ERROR_MEMORY;
    bool is_settled = file->old_text && rw_text_equal(file->old_text, file->text);
    return is_settled ? RW_OK : read_program(job, def, diagnostics);
}

static void take_stock(build *job, rw_diagnostics *diagnostics)
{
    RW_EACH (rw_script_class *const, each, job->program->classes) {
        const rw_script_class *owner = *each;
        RW_EACH (rw_script_function *const, function, owner->functions)
            job->result.function_count += (*function)->has_body;
        if (!owner->is_imported || owner->is_declared || owner->functions.count == 0)
            continue;
        job->result.missing_count++;
        RW_WARNING(diagnostics, owner->span, "dependency-missing",
                   "%s is not loaded: calls keep their outputs, but the C lacks its functions",
                   owner->name);
        rw_hint(diagnostics, "add its package to the paths");
    }
}

static rw_status transpile(build *job, const rw_script_build_def *def, const char *symbol,
                           rw_diagnostics *diagnostics)
{
    rw_script_program *program = job->program;
    take_stock(job, diagnostics);
    const char *rows = def->folder ? rw_build_index(program) : "";
    rw_status status = rw_script_link(program, def->host, diagnostics);
    size_t size = 0;
    if (status == RW_OK)
        status = rw_script_emit(program, symbol, &job->result.code, &size);
    if (status != RW_OK)
        return status;
    job->result.report = rw_build_report(program, &job->result);
    job->files[RW_BUILD_CODE].text = job->result.code;
    job->files[RW_BUILD_REPORT].text = job->result.report;
    job->files[RW_BUILD_INDEX].text = rw_arena_format(
        &job->arena, RW_INDEX_HEADING "%s\n# name\tsignature\tcode_bytes\tdigest\n%s",
        rw_build_digest(&job->arena, job->result.code), rows);
    return program->arena.failed || job->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

static rw_status deliver(build *job, const rw_script_build_def *def, rw_diagnostics *diagnostics)
{
    rw_names differences = rw_build_differences(&job->arena, job->files);
    /* A merge's markers may stand before the heading. */
    const char *old_index = job->files[RW_BUILD_INDEX].old_text;
    bool is_first = !(old_index && strstr(old_index, RW_INDEX_HEADING)) && !def->only_checks;
    job->result.files = job->paths;
    job->result.file_count = RW_BUILD_PART_COUNT;
    job->result.differences = differences.items;
    job->result.difference_count = is_first ? 0 : differences.count;
    if (job->arena.failed || def->only_checks)
        return job->arena.failed ? RW_ERROR_MEMORY : RW_OK;

    rw_file_content changed[RW_BUILD_PART_COUNT];
    size_t count = 0;
    for (rw_build_part part = 0; part < RW_BUILD_PART_COUNT; part++) {
        const rw_build_file *file = &job->files[part];
        if (file->old_text && rw_text_equal(file->old_text, file->text))
            continue;
        if (is_first && file->old_text && part != RW_BUILD_SIGNATURES)
            return refuse_foreign(file->path, diagnostics);
        changed[count++] = (rw_file_content){file->path, file->text, strlen(file->text)};
    }
    return rw_folder_make(def->folder, diagnostics) && rw_files_write(changed, count, diagnostics)
               ? RW_OK
               : RW_ERROR_INPUT;
}

rw_status rw_script_build(const rw_script_build_def *def, rw_diagnostics *diagnostics,
                          rw_script_build_result **out)
{
    *out = NULL;
    const char *symbol = def->symbol ? def->symbol : "scripts";
    if (!rw_emit_is_symbol(symbol)) {
        RW_ERROR(diagnostics, RW_NOWHERE, "script-value", "the symbol '%s' is no C identifier",
                 symbol);
        return RW_ERROR_ARGUMENT;
    }
    build *job = rw_arena_owner_create(def->allocator, sizeof *job);
    if (!job)
        return RW_ERROR_MEMORY;
    job->result.only_checks = def->only_checks;
    rw_status status = find_files(job, def, symbol, diagnostics);
    if (status == RW_OK)
        status = settle_signatures(job, def, diagnostics);
    if (status == RW_OK)
        status = transpile(job, def, symbol, diagnostics);
    if (status == RW_OK && def->folder)
        status = deliver(job, def, diagnostics);
    if (status == RW_OK)
        *out = &job->result;
    else
        rw_script_build_result_destroy(&job->result);
    return status;
}

void rw_script_build_result_destroy(rw_script_build_result *result)
{
    if (!result)
        return;
    build *job = RW_OWNER_OF(result, build, result);
    rw_script_program_destroy(job->program);
    rw_arena_owner_destroy(job);
}
