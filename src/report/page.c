#include "report/page.h"

#include "base/order.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    COLUMN_GAP = 2,
};

/* Blue and orange stay apart for colour-blind readers. */
static const char *const escape_codes[] = {
    [RW_INK_NORMAL] = "",
    [RW_INK_BOLD] = "\033[1m",
    [RW_INK_FAINT] = "\033[2m",
    [RW_INK_FIRST_SIDE] = "\033[38;5;33m",
    [RW_INK_SECOND_SIDE] = "\033[38;5;208m",
    [RW_INK_WARNING] = "\033[1;35m",
    [RW_INK_ERROR] = "\033[1;31m",
};

rw_page rw_page_open(const rw_output *output)
{
    return (rw_page){output, {.allocator = output->allocator}};
}

rw_status rw_page_close(rw_page *page)
{
    rw_arena_release(&page->arena);
    return page->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

static void put(const rw_page *page, const char *text)
{
    page->output->write(page->output->context, text, strlen(text));
}

static void put_spaces(const rw_page *page, size_t count)
{
    static const char spaces[] = "                                ";
    for (size_t length; count > 0; count -= length) {
        length = RW_MIN(count, sizeof spaces - 1);
        page->output->write(page->output->context, spaces, length);
    }
}

static bool is_control(char character)
{
    return ((unsigned char)character < ' ' && character != '\n' && character != '\t') ||
           character == '\x7F';
}

void rw_page_write(rw_page *page, rw_ink ink, const char *text)
{
    bool has_color = page->output->style == RW_STYLE_COLOR && ink != RW_INK_NORMAL && *text;
    if (has_color)
        put(page, escape_codes[ink]);
    while (*text) {
        size_t length = 0;
        while (text[length] && !is_control(text[length]))
            length++;
        page->output->write(page->output->context, text, length);
        text += length;
        if (*text) {
            put(page, "?");
            text++;
        }
    }
    if (has_color)
        put(page, "\033[0m");
}

void rw_page_print(rw_page *page, rw_ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rw_page_write(page, ink, rw_arena_vformat(&page->arena, format, arguments));
    va_end(arguments);
}

const char *rw_page_format(rw_page *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = rw_arena_vformat(&page->arena, format, arguments);
    va_end(arguments);
    return text;
}

const char *rw_page_decimal(rw_page *page, double value, int places)
{
    return rw_page_format(page, "%.*f", places, value);
}

const char *rw_page_share(rw_page *page, double share)
{
    return rw_page_format(page, "%.1f%%", 100 * share);
}

const char *rw_page_interval(rw_page *page, rw_interval rate)
{
    return rw_page_format(page, "%s - %s", rw_page_share(page, rate.low),
                          rw_page_share(page, rate.high));
}

const char *rw_share_bar(double share)
{
    static const char full[] = "########################";
    const double width = sizeof full - 1;
    return full + sizeof full - 1 - (size_t)(fmin(fmax(share, 0), 1) * width + 0.5);
}

void rw_page_layers(rw_page *page, const char *const *layers, size_t count)
{
    rw_page_write(page, RW_INK_FAINT, "Rules:");
    for (size_t i = 0; i < count; i++)
        rw_page_print(page, RW_INK_FAINT, "%s %s", i > 0 ? "," : "", layers[i]);
    rw_page_write(page, RW_INK_NORMAL, "\n");
}

void rw_page_seed(rw_page *page, uint64_t seed, uint64_t hash)
{
    rw_page_write(page, RW_INK_NORMAL, "\n");
    rw_page_print(page, RW_INK_FAINT, "Seed %" PRIu64 ", hash %016" PRIx64 ".", seed, hash);
    rw_page_write(page, RW_INK_NORMAL, "\n");
}

void rw_page_skipped(rw_page *page, const rw_skip *skipped, size_t count)
{
    if (count == 0)
        return;
    rw_page_write(page, RW_INK_WARNING, "\nIncomplete:");
    rw_page_write(page, RW_INK_NORMAL, " these were skipped, so the real result may differ\n");
    rw_grid grid = {.alignments = "rl"};
    for (size_t i = 0; i < count; i++) {
        const char *times = rw_page_format(page, "  %" PRIu64 " x", skipped[i].count);
        rw_grid_add_cell(page, &grid, RW_INK_NORMAL, times);
        rw_grid_add_cell(page, &grid, RW_INK_NORMAL, skipped[i].name);
    }
    rw_grid_print(page, &grid);
}

void rw_grid_add_cell(rw_page *page, rw_grid *grid, rw_ink ink, const char *text)
{
    (void)RW_PUSH(&page->arena, &grid->cells, ((rw_table_cell){text, ink}));
}

void rw_grid_add_row(rw_page *page, rw_grid *grid, rw_ink ink, const char *const *texts)
{
    for (size_t i = 0; grid->alignments[i]; i++)
        rw_grid_add_cell(page, grid, ink, texts[i]);
}

/* In UTF-8, the East Asian scripts and emoji start with these bytes, and take two columns. */
static size_t display_width(const char *text)
{
    size_t width = 0;
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        bool continues = (*byte & 0xC0) == 0x80;
        bool is_wide = (*byte >= 0xE3 && *byte <= 0xED) || *byte == 0xF0;
        width += continues ? 0 : 1 + (size_t)is_wide;
    }
    return width;
}

void rw_grid_print(rw_page *page, const rw_grid *grid)
{
    size_t columns = strlen(grid->alignments);
    size_t *widths = RW_NEW_ARRAY(&page->arena, size_t, columns);
    if (page->arena.failed || columns == 0)
        return;
    for (size_t i = 0; i < grid->cells.count; i++) {
        size_t width = display_width(grid->cells.items[i].text);
        if (width > widths[i % columns] && (grid->widest == 0 || width <= grid->widest))
            widths[i % columns] = width;
    }

    /* Spaces are owed until there is text to put after them, so no line ends in any. */
    size_t owed = 0;
    for (size_t i = 0; i < grid->cells.count; i++) {
        const rw_table_cell *cell = &grid->cells.items[i];
        size_t width = display_width(cell->text);
        size_t slack = width < widths[i % columns] ? widths[i % columns] - width : 0;
        bool is_right = grid->alignments[i % columns] == 'r';
        owed += is_right ? slack : 0;
        if (*cell->text) {
            put_spaces(page, owed);
            owed = 0;
        }
        rw_page_write(page, cell->ink, cell->text);
        owed += (is_right ? 0 : slack) + COLUMN_GAP;
        if (i % columns == columns - 1) {
            put(page, "\n");
            owed = 0;
        }
    }
}
