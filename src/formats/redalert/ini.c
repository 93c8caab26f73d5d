#include "formats/redalert/ini.h"

#include "base/text.h"

typedef struct parser {
    rw_arena *arena;
    rw_ra_ini *ini;
    RW_VECTOR(rw_ra_line) lines; /* Of all sections, one after another. */
    rw_ra_section open;          /* Its name is NULL before the first header. */
    uint32_t number;
    char *spare; /* Where the next line is copied to. */
} parser;

static void lose(parser *parse, rw_ra_quirk quirk, const char *text)
{
    rw_ra_loss loss = {quirk, parse->number, parse->open.name, rw_arena_text(parse->arena, text)};
    RW_PUSH(parse->arena, &parse->ini->losses, loss);
}

/* Ends the text at `end`, less any spaces, and returns its start. */
static char *trim(char *start, char *end)
{
    while (end > start && rw_is_space(end[-1]))
        end--;
    *end = '\0';
    while (rw_is_space(*start))
        start++;
    return start;
}

/* Whether anything but spaces and a comment lies between these. */
static bool has_content(const char *start, const char *end)
{
    const char end_of_file_mark = '\x1A';
    while (start < end && (rw_is_space(*start) || *start == '\0' || *start == end_of_file_mark))
        start++;
    return start < end && *start != ';';
}

/* Copies what the game keeps of a line, up to any comment, and returns the copy's end. */
static char *copy_line(parser *parse, const char *start, const char *end)
{
    char *copy = parse->spare;
    size_t length = 0;
    bool has_return = false;
    const char *next = start;
    for (; next < end && *next && length < RW_RA_LINE_LIMIT; next++) {
        /* A header is recognised before comments are removed. */
        if (*next == ';' && !memchr(copy, '[', length))
            break;
        if (*next == '\r')
            has_return |= length > 0 && has_content(next, end);
        else
            copy[length++] = *next;
    }
    copy[length] = '\0';

    if (has_return)
        lose(parse, RW_RA_BARE_RETURN, copy);
    else if (has_content(next, end) && !memchr(copy, ';', length))
        lose(parse, *next ? RW_RA_CUT_LINE : RW_RA_NUL_BYTE, copy);
    return copy + length;
}

/* A section with no lines does not exist. */
static void close_section(parser *parse)
{
    if (parse->open.count > 0)
        RW_PUSH(parse->arena, &parse->ini->sections, parse->open);
}

static void open_section(parser *parse, const char *name)
{
    close_section(parse);
    parse->open = (rw_ra_section){.name = name, .line = parse->number, .hash = rw_ra_hash(name)};
    parse->ini->has_header = true;
}

static void read_assignment(parser *parse, char *text)
{
    char *end = text + strcspn(text, ";");
    char *equals = memchr(text, '=', (size_t)(end - text));
    if (!equals || equals == text) {
        if (has_content(text, end))
            lose(parse, *text == '[' ? RW_RA_OPEN_HEADER : RW_RA_STRAY_TEXT, trim(text, end));
        return;
    }

    rw_ra_line line = {.value = trim(equals + 1, end), .number = parse->number};
    line.key = trim(text, equals);
    line.hash = rw_ra_hash(line.key);
    if (!*line.value)
        lose(parse, RW_RA_EMPTY_VALUE, line.key);
    else if (!parse->open.name)
        lose(parse, RW_RA_NO_SECTION, line.key);
    else if (RW_PUSH(parse->arena, &parse->lines, line))
        parse->open.count++;
}

static void read_line(parser *parse, const char *start, const char *end)
{
    char *copy_end = copy_line(parse, start, end);
    char *text = trim(parse->spare, copy_end);
    parse->spare = copy_end + 1;

    char *bracket = *text == '[' ? strchr(text, ']') : NULL;
    const char *marked =
        *text == RW_BYTE_ORDER_MARK[0] ? rw_text_after(text, RW_BYTE_ORDER_MARK) : NULL;
    if (bracket)
        open_section(parse, trim(text + 1, bracket));
    else if (marked && *rw_text_skip_spaces(marked) == '[')
        lose(parse, RW_RA_HIDDEN_HEADER, rw_text_skip_spaces(marked));
    else if (!marked || *marked)
        read_assignment(parse, text);
}

static void sort_names(parser *parse)
{
    rw_ra_ini *ini = parse->ini;
    ini->slot_count = ini->sections.count;
    ini->slots = RW_NEW_ARRAY(parse->arena, rw_ra_slot, ini->slot_count);
    rw_ra_slot *slots = RW_NEW_ARRAY(parse->arena, rw_ra_slot, parse->lines.count);
    if (parse->arena->failed)
        return;

    uint32_t first = 0;
    for (uint32_t i = 0; i < ini->sections.count; i++) {
        rw_ra_section *section = &ini->sections.items[i];
        ini->slots[i] = (rw_ra_slot){section->hash, i};
        section->items = parse->lines.items + first;
        section->slots = slots + first;
        for (uint32_t line = 0; line < section->count; line++) {
            section->slots[line] = (rw_ra_slot){section->items[line].hash, line};
            section->sieve |= rw_ra_sieve_bit(section->items[line].hash);
        }
        rw_ra_slots_sort(section->slots, section->count);
        first += section->count;
    }
    rw_ra_slots_sort(ini->slots, ini->slot_count);
}

rw_ra_ini *rw_ra_ini_parse(rw_arena *arena, const rw_source *source)
{
    parser parse = {
        .arena = arena,
        .ini = RW_NEW(arena, rw_ra_ini),
        .number = 1,
        .spare = RW_NEW_ARRAY(arena, char, source->size + 1),
    };
    const uint32_t usual_line_bytes = 20;
    uint32_t likely_lines = (uint32_t)(source->size / usual_line_bytes) + 1;
    if (!parse.ini || !parse.spare || !RW_RESERVE(arena, &parse.lines, likely_lines))
        return NULL;
    parse.ini->source = source;

    const char *start = source->text;
    const char *end = start + source->size;
    for (const char *feed; (feed = memchr(start, '\n', (size_t)(end - start))); parse.number++) {
        if (has_content(start, feed))
            read_line(&parse, start, feed);
        start = feed + 1;
    }
    const char *last_return = memchr(start, '\r', (size_t)(end - start));
    if (last_return && last_return + 1 < end)
        lose(&parse, RW_RA_BARE_RETURN, "");
    else if (has_content(start, end))
        lose(&parse, RW_RA_LOST_LAST_LINE, rw_text_trimmed(arena, start, (size_t)(end - start)));

    close_section(&parse);
    sort_names(&parse);
    return arena->failed ? NULL : parse.ini;
}

const rw_ra_section *rw_ra_ini_take_digest(rw_ra_ini *ini)
{
    const rw_ra_slot *found = rw_ra_slots_find(ini->slots, ini->slot_count, rw_ra_hash("Digest"));
    if (!found)
        return NULL;
    const rw_ra_section *digest = &ini->sections.items[found->item];
    size_t index = (size_t)(found - ini->slots);
    ini->slot_count--;
    memmove(&ini->slots[index], found + 1, (ini->slot_count - index) * sizeof *found);
    return digest;
}
