#include "formats/levels/lines.h"

#include "base/text.h"

/* Text that is pasted from a web page has no-break spaces. */
static const char *with_plain_spaces(rw_arena *arena, const char *text, size_t length)
{
    char *copy = RW_NEW_ARRAY(arena, char, length + 1);
    if (!copy)
        return "";
    const char *end = text + length;
    for (char *next = copy; text < end; next++) {
        const char *rest = rw_text_after(text, RW_NO_BREAK_SPACE);
        *next = (char)(rest ? ' ' : *text);
        text = rest ? rest : text + 1;
    }
    return copy;
}

bool rw_line_next(rw_line *line, rw_arena *arena)
{
    const rw_source *source = line->span.source;
    while (line->end < source->size) {
        const char *start = source->text + line->end;
        size_t length = strcspn(start, "\r\n");
        line->end += length + (rw_text_after(start + length, "\r\n") ? 2 : 1);
        line->span.line++;
        const char *text = with_plain_spaces(arena, start, length);
        line->span.column = (uint32_t)strspn(text, " \t") + 1;
        line->text = rw_text_trimmed(arena, text, strlen(text));
        if (line->text[0])
            return true;
    }
    return false;
}

rw_span rw_line_span_at(const rw_line *line, const char *character)
{
    rw_span span = line->span;
    for (const char *each = line->text; each < character; each++)
        span.column += ((unsigned char)*each & 0xC0) != 0x80;
    return span;
}
