#include "formats/levels/lines.h"

#include "base/text.h"

bool rw_line_next(rw_line *line, rw_arena *arena)
{
    const rw_source *source = line->span.source;
    while (line->end < source->size) {
        const char *start = source->text + line->end;
        size_t length = strcspn(start, "\r\n");
        line->end += length + (rw_text_after(start + length, "\r\n") ? 2 : 1);
        line->span.line++;
        line->span.column = (uint32_t)strspn(start, " \t") + 1;
        line->text = rw_text_trimmed(arena, start, length);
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
