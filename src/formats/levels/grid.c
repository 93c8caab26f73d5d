#include "formats/levels/grid.h"

#include <string.h>

static rw_span span_at(const rw_grid_row *row, size_t x)
{
    rw_span span = row->span;
    span.column += (uint32_t)x;
    return span;
}

static const char *name_of(const rw_alphabet *alphabet, char character)
{
    unsigned char code = (unsigned char)character;
    return code < RW_ALPHABET_SIZE ? alphabet->names[code] : NULL;
}

static bool check_characters(rw_diagnostics *diagnostics, const rw_alphabet *alphabet,
                             const rw_grid_row *row, uint32_t y)
{
    for (const char *each = row->text; *each; each++) {
        if (name_of(alphabet, *each) || strchr(alphabet->border, *each) ||
            strchr(alphabet->nothing, *each))
            continue;
        size_t x = (size_t)(each - row->text);
        int length = 1;
        while ((each[length] & 0xC0) == 0x80)
            length++;
        RW_ERROR(diagnostics, span_at(row, x), "unknown-character",
                 "'%.*s' in row %u, column %zu of the map stands for nothing", length, each,
                 (unsigned)y + 1, x + 1);
        return false;
    }
    return true;
}

/* The length of most rows, so that a wrong first row is the one that gets the blame. */
static size_t usual_width(rw_grid_rows rows)
{
    size_t width = 0;
    uint32_t lead = 0;
    RW_EACH (const rw_grid_row, row, rows) {
        width = lead == 0 ? strlen(row->text) : width;
        lead = strlen(row->text) == width ? lead + 1 : lead - 1;
    }
    return width;
}

static bool check_row(rw_diagnostics *diagnostics, const rw_alphabet *alphabet, rw_grid_rows rows,
                      uint32_t y, size_t width)
{
    const rw_grid_row *row = &rows.items[y];
    if (!check_characters(diagnostics, alphabet, row, y))
        return false;
    size_t length = strlen(row->text);
    if (length != width) {
        RW_ERROR(diagnostics, span_at(row, length < width ? length : width), "ragged-row",
                 "row %u of the map has %zu cells, and the others have %zu", (unsigned)y + 1,
                 length, width);
        return false;
    }
    bool is_last = y == rows.count - 1;
    for (size_t x = 0; x < width; x++) {
        bool is_on_ring = y == 0 || is_last || x == 0 || x == width - 1;
        if (is_on_ring && !strchr(alphabet->border, row->text[x])) {
            RW_ERROR(diagnostics, span_at(row, x), is_last ? "level-cut" : "level-corrupt",
                     "the map's border is missing in row %u, column %zu", (unsigned)y + 1, x + 1);
            return false;
        }
    }
    return true;
}

bool rw_read_grid(rw_level_builder *builder, rw_puzzle_rules rules, const rw_alphabet *alphabet,
                  rw_grid_rows rows)
{
    size_t width = usual_width(rows);
    for (uint32_t y = 0; y < rows.count; y++) {
        if (!check_row(builder->diagnostics, alphabet, rows, y, width))
            return false;
    }
    if (rows.count > 0)
        builder->span = rows.items[0].span;
    if (!rw_level_begin(builder, rules, (uint32_t)width, rows.count))
        return false;

    rw_kind_id kinds[RW_ALPHABET_SIZE] = {0};
    for (uint32_t y = 0; y < rows.count; y++) {
        for (uint32_t x = 0; x < width; x++) {
            char character = rows.items[y].text[x];
            const char *name = name_of(alphabet, character);
            if (strchr(alphabet->border, character))
                builder->level->is_border[rw_level_cell(builder->level, x, y)] = true;
            if (!name)
                continue;
            rw_kind_id *kind = &kinds[(unsigned char)character];
            *kind = *kind ? *kind : rw_level_add_kind(builder, name);
            rw_level_place(builder, *kind, x, y, RW_MOVE_RIGHT);
        }
    }
    return true;
}
