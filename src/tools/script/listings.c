/* The signature file, the index and the report. Each is sorted, and names no path. */
#include "tools/script/build.h"

#include "base/hash.h"
#include "base/text.h"
#include "formats/scripttext/scripttext.h"
#include "formats/unreal/index.h"
#include "formats/unreal/signatures.h"
#include "tools/script/names.h"

#include <inttypes.h>
#include <stdlib.h>

static const char signatures_heading[] =
    "// Written by `rulewright script compile`: commit it. It says which parameters are outputs\n"
    "// when a package is not at hand. Signatures that you add or change here are kept.\n";

typedef struct call_survey {
    rw_arena *arena;
    rw_table callers; /* For each name: the class that calls it, or the survey if several do. */
    rw_script_class *current;
} call_survey;

static void note_caller(void *context, const rw_expression *call)
{
    call_survey *survey = context;
    if ((call->kind != RW_EXPRESSION_CALL && call->kind != RW_EXPRESSION_FINAL_CALL) || !call->name)
        return;
    const void *known = rw_ue_table_find(&survey->callers, NULL, call->name);
    if (known != survey->current && known != survey)
        rw_ue_table_put(&survey->callers, survey->arena, NULL, call->name,
                        known ? context : survey->current);
}

static int compare_functions(const void *first, const void *second)
{
    return strcmp((*(rw_script_function *const *)first)->name,
                  (*(rw_script_function *const *)second)->name);
}

static int compare_classes(const void *first, const void *second)
{
    return strcmp(((const rw_script_class *)first)->name, ((const rw_script_class *)second)->name);
}

/* The class with only the functions that are native, or that other classes may call. */
static rw_script_class outline(const call_survey *survey, const rw_script_class *whole)
{
    rw_script_class kept = {whole->name, whole->program, whole->parent};
    kept.interfaces = whole->interfaces;
    kept.is_interface = whole->is_interface;
    kept.is_imported = whole->is_imported;
    RW_EACH (rw_script_function *const, function, whole->functions) {
        const void *caller = rw_ue_table_find(&survey->callers, NULL, (*function)->name);
        bool is_native = !whole->is_imported && !(*function)->has_body;
        if (is_native || (caller && caller != whole && !(*function)->is_ubergraph))
            RW_PUSH(survey->arena, &kept.functions, *function);
    }
    if (kept.functions.count > 1)
        qsort(kept.functions.items, kept.functions.count, sizeof *kept.functions.items,
              compare_functions);
    return kept;
}

const char *rw_build_signatures(rw_script_program *program)
{
    call_survey survey = {&program->arena};
    RW_EACH (rw_script_class *const, owner, program->classes) {
        survey.current = *owner;
        RW_EACH (rw_script_function *const, function, (*owner)->functions)
            rw_ue_visit_expressions(*function, note_caller, &survey);
    }
    RW_VECTOR(rw_script_class) classes = {0};
    RW_EACH (rw_script_class *const, owner, program->classes) {
        /* A call by name finds its function through the ancestors of its receiver's class. */
        rw_script_class kept = outline(&survey, *owner);
        bool is_receiver = rw_script_type_find(program, RW_SCRIPT_OBJECT, kept.name) != NULL;
        if (kept.functions.count > 0 || (kept.is_imported && is_receiver))
            RW_PUSH(&program->arena, &classes, kept);
    }
    if (classes.count > 1)
        qsort(classes.items, classes.count, sizeof *classes.items, compare_classes);
    return rw_arena_format(
        &program->arena, "%s%s", signatures_heading,
        rw_script_text_of_signatures(program, classes.items, classes.count, &program->arena));
}

const char *rw_build_digest(rw_arena *arena, const char *text)
{
    return rw_arena_format(arena, "%016" PRIx64, rw_hash_bytes(text, strlen(text), 0));
}

/* A name from a package cannot start a new line or column. */
static const char *one_cell(rw_arena *arena, const char *text)
{
    char *copy = rw_arena_copy(arena, text, strlen(text) + 1, 1);
    for (char *at = copy; at && *at; at++)
        *at = (char)((unsigned char)*at < ' ' ? '?' : *at);
    return copy ? copy : "";
}

/* Sorted, and each only once. */
static const char *joined(rw_arena *arena, rw_names lines, size_t *count)
{
    rw_names_sort(lines);
    size_t size = 1;
    RW_EACH (const char *, line, lines)
        size += strlen(*line);
    char *text = RW_NEW_ARRAY(arena, char, size);
    size_t length = *count = 0;
    for (uint32_t i = 0; text && i < lines.count; i++) {
        if (i > 0 && rw_text_equal(lines.items[i], lines.items[i - 1]))
            continue;
        memcpy(text + length, lines.items[i], strlen(lines.items[i]) + 1);
        length += strlen(lines.items[i]);
        ++*count;
    }
    return text ? text : "";
}

static const char *index_row(rw_script_program *program, const char *name, const char *signature,
                             uint32_t code_bytes, rw_script_excerpt excerpt)
{
    rw_arena *arena = &program->arena;
    return rw_arena_format(arena, "%s\t%s\t%" PRIu32 "\t%s\n", one_cell(arena, name), signature,
                           code_bytes,
                           rw_build_digest(arena, rw_script_text_print(program, excerpt, arena)));
}

const char *rw_build_index(rw_script_program *program)
{
    rw_arena *arena = &program->arena;
    rw_names rows = {0};
    RW_EACH (rw_script_class *const, owner, program->classes) {
        rw_script_class members = **owner;
        members.functions.count = 0;
        if (members.is_declared)
            RW_PUSH(arena, &rows,
                    index_row(program, members.name, "class", 0, (rw_script_excerpt){&members}));
        RW_EACH (rw_script_function *const, each, (*owner)->functions) {
            const rw_script_function *function = *each;
            if (function->has_body)
                RW_PUSH(arena, &rows,
                        index_row(program, rw_script_full_name(program, function),
                                  rw_script_text_signature(program, function, arena),
                                  function->code_bytes, (rw_script_excerpt){NULL, function}));
        }
    }
    size_t count = 0;
    return joined(arena, rows, &count);
}

static const char *section(rw_script_program *program, rw_script_finding_kind kind,
                           const char *title, size_t *count)
{
    rw_arena *arena = &program->arena;
    rw_names lines = {0};
    RW_EACH (const rw_script_finding, finding, program->findings) {
        if (finding->kind != kind)
            continue;
        const char *line = finding->detail;
        if (kind != RW_FINDING_UNKNOWN_FUNCTION && finding->function)
            line = rw_arena_format(arena, "%s%s%s", rw_script_full_name(program, finding->function),
                                   *line ? ": " : "", line);
        RW_PUSH(arena, &lines, rw_arena_format(arena, "  %s\n", one_cell(arena, line)));
    }
    const char *text = joined(arena, lines, count);
    return rw_arena_format(arena, "%s\n%s\n", title, *count > 0 ? text : "  (none)\n");
}

const char *rw_build_report(rw_script_program *program, rw_script_build_result *counts)
{
    size_t others = 0;
    const struct {
        rw_script_finding_kind kind;
        const char *title;
        size_t *count;
    } sections[] = {
        {RW_FINDING_UNSUPPORTED, "Unsupported nodes", &counts->unsupported_count},
        {RW_FINDING_ODD_SHAPE, "Odd shapes", &counts->odd_count},
        {RW_FINDING_EMPTY_BODY, "Empty bodies", &counts->empty_count},
        {RW_FINDING_OUTPUT_READ, "Outputs read before they are written", &others},
        {RW_FINDING_UNKNOWN_FUNCTION, "Functions that the host lacks", &counts->lacking_count},
        {RW_FINDING_ASSUMED_MEMBER, "Members that nothing declares", &others},
    };
    const char *text = "";
    for (size_t i = 0; i < RW_COUNT_OF(sections); i++)
        text = rw_arena_format(
            &program->arena, "%s%s", text,
            section(program, sections[i].kind, sections[i].title, sections[i].count));
    return text;
}
