/* Drawing a level on the terminal. */
#include "cli/puzzle/play.h"

#include <string.h>

enum {
    GROUND_COLOR = 233,
    TILE_COLOR = 236,
    BORDER_COLOR = 239,
    PLAYER_COLOR = 240,
    WIDEST_CELL = 7,
};

typedef struct canvas {
    screen_area cell;
    bool is_chinese;
} canvas;

cell_size choose_cell_size(const rw_level *level, screen_area room, bool is_chinese)
{
    static const cell_size for_letters[] = {{WIDEST_CELL, 2}, {6, 2}, {5, 2}, {4, 2}, {5, 1},
                                            {3, 2},           {4, 1}, {3, 1}, {2, 1}};
    static const cell_size for_chinese[] = {{4, 2}, {2, 1}};
    int columns = (int)rw_level_describe(level).width - 2;
    int rows = (int)rw_level_describe(level).height - 2;
    const cell_size *size = is_chinese ? for_chinese : for_letters;
    while (size->width > 2 &&
           (size->width * columns > room.width || size->height * rows > room.height))
        size++;
    return *size;
}

/* `pattern` is two narrow characters. */
static void fill(screen_area area, screen_style style, const char *pattern)
{
    char row[WIDEST_CELL + 1] = {0};
    for (int x = 0; x < area.width; x++)
        row[x] = pattern[x % 2];
    for (int y = 0; y < area.height; y++)
        screen_write(area.x, area.y + y, area.width, style, row);
}

/* The dots show only where there is no colour. */
static void fill_border(screen_area area)
{
    fill(area, (screen_style){BORDER_COLOR, BORDER_COLOR}, "..");
}

static void write_centered(screen_area area, int row, screen_style style, const char *text)
{
    int spare = area.width - screen_text_width(text);
    screen_write(area.x + (spare > 0 ? spare / 2 : 0), area.y + row, area.width, style, text);
}

/* A word too long for one row is split over two, and cut if it must be. */
static void write_spelling(screen_area tile, screen_style style, const char *spelling)
{
    char capitals[4 * WIDEST_CELL];
    int length = 0;
    bool is_ascii = true;
    for (; spelling[length] && length < (int)sizeof capitals - 1; length++) {
        char letter = spelling[length];
        is_ascii &= (unsigned char)letter < 0x80;
        capitals[length] = (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
    }
    capitals[length] = '\0';

    int row = (tile.height - 1) / 2;
    if (length > tile.width && tile.height > 1 && is_ascii) {
        int split = (length + 1) / 2 < tile.width ? (length + 1) / 2 : tile.width;
        write_centered(tile, row + 1, style, capitals + split);
        capitals[split] = '\0';
    }
    write_centered(tile, row, style, capitals);
}

static void draw_word(canvas on, const rw_piece *piece)
{
    screen_style style = {
        .ink = screen_color(piece->kind->color),
        .paper = TILE_COLOR,
        .is_reversed = piece->is_lit,
    };
    bool is_chinese = on.is_chinese && piece->kind->chinese[0];
    screen_area tile = on.cell;
    /* A gap keeps neighbouring words apart, but not at the cost of a third letter. */
    tile.width -= tile.width > 3 && !is_chinese;
    fill(tile, style, "  ");
    if (is_chinese)
        write_centered(tile, (tile.height - 1) / 2, style, piece->kind->chinese);
    else
        write_spelling(tile, style, piece->kind->spelling);
}

/* A thing with a pattern covers its cell. Any other leaves what is under it showing at the sides.
 */
static void draw_thing(canvas on, const rw_piece *piece)
{
    const char *symbol = piece->kind->symbol;
    screen_style style = {
        .ink = screen_color(piece->kind->color),
        .paper = piece->is_you ? PLAYER_COLOR : GROUND_COLOR,
        .is_bold = piece->is_you,
    };
    if (symbol[0] == symbol[1] || strchr(symbol, '~'))
        fill(on.cell, style, symbol);
    else
        write_centered(on.cell, (on.cell.height - 1) / 2, style, symbol);
}

/* Cells along one axis. */
typedef struct stretch {
    int first, count;
} stretch;

/* The ring of border is the first thing to go when the level does not fit. */
static stretch stretch_around(uint32_t focus, uint32_t length, int room)
{
    if ((int)length <= room)
        return (stretch){0, (int)length};
    int inner = (int)length - 2;
    int count = inner < room ? inner : room;
    int first = (int)focus - count / 2;
    first = first > inner + 1 - count ? inner + 1 - count : first;
    return (stretch){first > 1 ? first : 1, count};
}

/* In cells. */
static screen_area window_on(const rw_level *level, const rw_puzzle_view *view, int columns,
                             int rows)
{
    rw_level_info info = rw_level_describe(level);
    rw_piece focus = {0};
    for (size_t i = view->piece_count; i > 0; i--)
        focus = view->pieces[i - 1].is_you ? view->pieces[i - 1] : focus;
    stretch across = stretch_around(focus.x, info.width, columns);
    stretch down = stretch_around(focus.y, info.height, rows);
    return (screen_area){across.first, down.first, across.count, down.count};
}

/* Where the ring has had to go from the sides, the spare columns stand in for it. Returns the
 * columns that this takes on the left. */
static int draw_thin_sides(const rw_level *level, screen_area window, screen_area area,
                           cell_size size)
{
    int inner_width = window.width * size.width;
    int margin = (area.width - inner_width) / 2;
    if (window.width != (int)rw_level_describe(level).width - 2)
        return 0;
    screen_area side = {area.x, area.y, margin, window.height * size.height};
    fill_border(side);
    side.x += margin + inner_width;
    fill_border(side);
    return margin;
}

void draw_board(const rw_level *level, const rw_puzzle_view *view, screen_area area, cell_size size,
                bool is_chinese)
{
    screen_area window = window_on(level, view, area.width / size.width, area.height / size.height);
    area.x += draw_thin_sides(level, window, area, size);
    const rw_piece *piece = view->pieces;
    const rw_piece *end = piece + view->piece_count;
    for (int row = 0; row < window.height; row++) {
        for (int column = 0; column < window.width; column++) {
            uint32_t x = (uint32_t)(window.x + column);
            uint32_t y = (uint32_t)(window.y + row);
            screen_area cell = {area.x + column * size.width, area.y + row * size.height,
                                size.width, size.height};
            if (rw_level_is_border(level, x, y))
                fill_border(cell);
            else
                fill(cell, (screen_style){.paper = GROUND_COLOR}, "  ");

            while (piece < end && (piece->y < y || (piece->y == y && piece->x < x)))
                piece++;
            for (; piece < end && piece->y == y && piece->x == x; piece++) {
                if (piece->kind->role == RW_ROLE_THING)
                    draw_thing((canvas){cell, is_chinese}, piece);
                else
                    draw_word((canvas){cell, is_chinese}, piece);
            }
        }
    }
}
