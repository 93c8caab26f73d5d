#include "tools/series/sums.h"

#include "base/hash.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    ESCAPE_LENGTH = 3,
};

rw_key_text rw_key_format(uint64_t key)
{
    rw_key_text formatted;
    snprintf(formatted.text, sizeof formatted.text, "%016" PRIx64, key);
    return formatted;
}

/* Spaces and line ends are escaped as in a URL, so that a name is one word. */
static void add_name(rw_buffer *lines, rw_arena *arena, const char *name)
{
    for (; *name; name++) {
        char escape[ESCAPE_LENGTH + 1];
        snprintf(escape, sizeof escape, "%%%02X", (unsigned char)*name);
        bool is_plain = (unsigned char)*name > ' ' && *name != '%';
        rw_buffer_add_slice(lines, arena, is_plain ? name : escape, is_plain ? 1 : ESCAPE_LENGTH);
    }
    rw_buffer_add(lines, arena, " ");
}

void rw_sums_write(const rw_sums *sums, uint64_t key, rw_buffer *lines, rw_arena *arena)
{
    uint32_t start = lines->count;
    rw_buffer_add_slice(lines, arena, rw_key_format(key).text, RW_KEY_LENGTH);
    rw_buffer_add(lines, arena, " ");
    rw_buffer_add_integer(lines, arena, sums->figure_count, ' ');
    for (uint32_t i = 0; i < sums->figure_count; i++)
        rw_buffer_add_integer(lines, arena, (int64_t)sums->figures[i], ' ');
    RW_EACH (const rw_skip, skip, sums->skipped) {
        rw_buffer_add_integer(lines, arena, (int64_t)skip->count, ' ');
        add_name(lines, arena, skip->name);
    }
    if (arena->failed)
        return;
    uint64_t checksum = rw_hash_bytes(lines->items + start, lines->count - start, 0);
    rw_buffer_add_slice(lines, arena, rw_key_format(checksum).text, RW_KEY_LENGTH);
    rw_buffer_add(lines, arena, "\n");
}

bool rw_sums_line_is_whole(const char *line, size_t length)
{
    if (length <= 2 * RW_KEY_LENGTH)
        return false;
    size_t covered = length - RW_KEY_LENGTH;
    rw_key_text checksum = rw_key_format(rw_hash_bytes(line, covered, 0));
    return memcmp(line + covered, checksum.text, RW_KEY_LENGTH) == 0;
}

typedef struct words {
    const char *rest, *end;
    bool is_malformed;
} words;

static uint64_t read_number(words *line)
{
    char *after = NULL;
    long long number = line->rest < line->end ? strtoll(line->rest, &after, 10) : 0;
    line->is_malformed |= !after || after == line->rest || *after != ' ';
    line->rest = line->is_malformed ? line->end : after + 1;
    return (uint64_t)number;
}

static const char *read_name(words *line, rw_arena *arena)
{
    rw_buffer name = {0};
    while (line->rest < line->end && *line->rest != ' ') {
        bool is_escape = *line->rest == '%' && line->end - line->rest > ESCAPE_LENGTH;
        char character = *line->rest;
        if (is_escape)
            character = (char)strtol((const char[]){line->rest[1], line->rest[2], '\0'}, NULL, 16);
        rw_buffer_add_slice(&name, arena, &character, 1);
        line->rest += is_escape ? ESCAPE_LENGTH : 1;
    }
    line->rest++;
    return rw_buffer_text(&name);
}

bool rw_sums_add_line(rw_sums *sums, const char *text, size_t length)
{
    words line = {text + RW_KEY_LENGTH + 1, text + length - RW_KEY_LENGTH};
    if (read_number(&line) != sums->figure_count)
        return false;
    for (uint32_t i = 0; i < sums->figure_count; i++)
        sums->figures[i] += read_number(&line);

    rw_arena scratch = {.allocator = sums->arena->allocator};
    while (line.rest < line.end) {
        uint64_t count = read_number(&line);
        rw_tally_add(&sums->skipped, sums->arena, read_name(&line, &scratch), count);
    }
    sums->arena->failed |= scratch.failed;
    rw_arena_release(&scratch);
    return !line.is_malformed;
}
