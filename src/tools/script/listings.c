/* The index and the report. Each is sorted, and names no path. */
#include "tools/script/build.h"

#include "base/hash.h"
#include "base/text.h"
#include "formats/scripttext/scripttext.h"
#include "tools/script/names.h"

#include <inttypes.h>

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
