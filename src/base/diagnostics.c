#include "base/diagnostics.h"

#include <string.h>

enum {
    MESSAGE_LIMIT = 1000,
    LONGEST_QUOTED_LINE = 400,
    COUNTED_BLOCK_BYTES = 224, /* So that a byte holds the count. */
};

rw_status rw_diagnostics_create(rw_allocator allocator, rw_diagnostics **out)
{
    *out = rw_arena_owner_create(allocator, sizeof **out);
    return *out ? RW_OK : RW_ERROR_MEMORY;
}

void rw_diagnostics_destroy(rw_diagnostics *diagnostics)
{
    rw_arena_owner_destroy(diagnostics);
}

const rw_diagnostic *rw_diagnostics_items(const rw_diagnostics *diagnostics, size_t *count)
{
    *count = diagnostics->list.count;
    return diagnostics->list.items;
}

/* Where a line starts, counting from 1; or `end` if there are fewer. */
static const char *find_line(const char *text, const char *end, uint32_t line)
{
    /* Every message starts from the top, so whole blocks are counted, which compiles to vectors. */
    while (end - text >= COUNTED_BLOCK_BYTES) {
        uint8_t line_ends = 0;
        for (int i = 0; i < COUNTED_BLOCK_BYTES; i++)
            line_ends = (uint8_t)(line_ends + (text[i] == '\n'));
        if (line_ends >= line - 1)
            break;
        line -= line_ends;
        text += COUNTED_BLOCK_BYTES;
    }
    for (; line > 1 && text < end; text++)
        line -= *text == '\n';
    return text;
}

static const char *quote_line(rw_arena *arena, rw_span span)
{
    if (!span.source || !span.source->text || span.line == 0)
        return "";

    const char *end = span.source->text + span.source->size;
    const char *start = find_line(span.source->text, end, span.line);
    size_t length = 0;
    while (start + length < end && start[length] != '\n' && start[length] != '\r') {
        bool is_control = (unsigned char)start[length] < ' ' && start[length] != '\t';
        if (is_control || ++length > LONGEST_QUOTED_LINE)
            return "";
    }
    return rw_arena_slice(arena, start, length);
}

/* Warnings stop at the limit, and errors at twice that, so that warnings cannot hide them. */
static bool has_room(const rw_diagnostics *diagnostics, rw_severity severity)
{
    uint32_t limit = diagnostics->limit > 0 ? diagnostics->limit : MESSAGE_LIMIT;
    return diagnostics->list.count < limit * (severity == RW_SEVERITY_ERROR ? 2U : 1U);
}

void rw_report(rw_diagnostics *diagnostics, rw_severity severity, rw_span span, const char *code,
               const char *format, ...)
{
    rw_arena *arena = &diagnostics->arena;
    diagnostics->error_count += severity == RW_SEVERITY_ERROR;
    diagnostics->kept_last = false;
    if (!has_room(diagnostics, severity))
        return;

    va_list arguments;
    va_start(arguments, format);
    const char *message = rw_arena_vformat(arena, format, arguments);
    va_end(arguments);

    const char *file = span.source ? span.source->path : "";
    const char *identity = rw_arena_format(arena, "%s:%u:%u:%s", file, (unsigned)span.line,
                                           (unsigned)span.column, message);
    if (rw_table_find(&diagnostics->reported, NULL, identity))
        return;
    rw_table_put(&diagnostics->reported, arena, NULL, identity, diagnostics);

    rw_diagnostic diagnostic = {
        .severity = severity,
        .code = code,
        .message = message,
        .hint = "",
        .file = rw_arena_text(arena, file),
        .line = span.line,
        .column = span.column,
        .line_text = quote_line(arena, span),
    };
    diagnostics->kept_last = RW_PUSH(arena, &diagnostics->list, diagnostic);
}

void rw_hint(rw_diagnostics *diagnostics, const char *format, ...)
{
    if (!diagnostics->kept_last)
        return;
    va_list arguments;
    va_start(arguments, format);
    diagnostics->list.items[diagnostics->list.count - 1].hint =
        rw_arena_vformat(&diagnostics->arena, format, arguments);
    va_end(arguments);
}

rw_status rw_diagnostics_add_error(rw_diagnostics *diagnostics, const char *code,
                                   const char *message, const char *hint)
{
    RW_ERROR(diagnostics, RW_NOWHERE, code, "%s", message);
    rw_hint(diagnostics, "%s", hint);
    return diagnostics->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

bool rw_hint_nearest(rw_diagnostics *diagnostics, const rw_nearest *nearest)
{
    if (nearest->best)
        rw_hint(diagnostics, "did you mean '%s'?", nearest->best);
    return nearest->best != NULL;
}

rw_span rw_span_of_argument(rw_arena *arena, const char *label, const char *text)
{
    rw_source *source = RW_NEW(arena, rw_source);
    if (!source)
        return RW_NOWHERE;
    source->path = label;
    source->text = rw_arena_text(arena, text);
    source->size = strlen(source->text);
    return (rw_span){source, 1, 1};
}
