#include "cli/screen.h"

#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

typedef struct glyph {
    wchar_t character;
    int width;
} glyph;

/* Reads the character at *text, and moves past it. */
static glyph next_glyph(const char **text)
{
    mbstate_t state = {0};
    wchar_t character = 0;
    size_t length = mbrtowc(&character, *text, strnlen(*text, MB_LEN_MAX), &state);
    bool is_valid = length <= MB_LEN_MAX;
    *text += is_valid ? length : 1;
    int width = is_valid ? wcwidth(character) : -1;
    return width < 0 ? (glyph){L'?', 1} : (glyph){character, width};
}

int screen_text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += next_glyph(&text).width;
    return width;
}

/* Where the row that starts at `text` ends. */
static const char *row_end(const char *text, int width)
{
    const char *last_space = NULL;
    int used = 0;
    while (*text && *text != '\n') {
        const char *start = text;
        if (*text == ' ')
            last_space = text;
        used += next_glyph(&text).width;
        if (used > width)
            return last_space ? last_space : start;
    }
    return text;
}

int screen_write_wrapped(screen_area area, screen_style style, const char *text)
{
    int rows = 0;
    for (; *text && rows < area.height; rows++) {
        const char *end = row_end(text, area.width);
        int width = 0;
        for (const char *each = text; each < end;)
            width += next_glyph(&each).width;
        screen_write(area.x, area.y + rows, width, style, text);
        text = *end == ' ' || *end == '\n' ? end + 1 : end;
    }
    return rows;
}

#if RW_WITH_SCREEN

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <unistd.h>

enum {
    ESCAPE_MILLISECONDS = 50,
    FIRST_CUBE_COLOR = 16,
    FIRST_GREY = 232,
    MIDDLE_GREY = 240,
};

static SCREEN *terminal;
static bool has_color;

bool screen_start(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        fputs("rulewright: error: playing needs a terminal for both input and output\n", stderr);
        return false;
    }
    /* Our text is UTF-8, and a container often names no locale at all. */
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1)
        setlocale(LC_CTYPE, "C.UTF-8");

    terminal = newterm(NULL, stdout, stdin);
    if (!terminal || !tigetstr("cup")) {
        screen_stop();
        fputs("rulewright: error: TERM does not name a terminal that can be drawn on\n", stderr);
        return false;
    }
    cbreak();
    noecho();
    keypad(stdscr, true);
    set_escdelay(ESCAPE_MILLISECONDS);
    curs_set(0);
    const char *no_color = getenv("NO_COLOR");
    has_color = !(no_color && *no_color) && has_colors() && start_color() == OK;
    if (has_color)
        use_default_colors();
    return true;
}

void screen_stop(void)
{
    if (!terminal)
        return;
    endwin();
    delscreen(terminal);
    terminal = NULL;
}

screen_area screen_begin_frame(void)
{
    erase();
    return (screen_area){0, 0, COLS, LINES};
}

void screen_end_frame(void)
{
    refresh();
}

static int nearest_color(int color)
{
    if (color == 0)
        return -1;
    if (color < COLORS)
        return color;
    if (color < FIRST_CUBE_COLOR)
        return color % 8;
    if (color >= FIRST_GREY)
        return color < MIDDLE_GREY ? COLOR_BLACK : COLOR_WHITE;

    int cube = color - FIRST_CUBE_COLOR;
    int red = cube / 36;
    int green = cube / 6 % 6;
    int blue = cube % 6;
    int mean = (red + green + blue + 2) / 3;
    int lit = (red >= mean ? COLOR_RED : 0) | (green >= mean ? COLOR_GREEN : 0) |
              (blue >= mean ? COLOR_BLUE : 0);
    return mean == 0 ? COLOR_BLACK : lit;
}

static void use_style(screen_style style)
{
    attr_t flags = (style.is_bold ? A_BOLD : 0) | (style.is_faint ? A_DIM : 0) |
                   (style.is_reversed ? A_REVERSE : 0);
    int pair = has_color ? alloc_pair(nearest_color(style.ink), nearest_color(style.paper)) : 0;
    attr_set(flags, (short)(pair < 0 ? 0 : pair), NULL);
}

int screen_write(int x, int y, int width, screen_style style, const char *text)
{
    if (move(y, x) == ERR)
        return 0;
    use_style(style);
    int used = 0;
    while (*text) {
        glyph next = next_glyph(&text);
        if (used + next.width > width || x + used + next.width > COLS)
            break;
        addnwstr(&next.character, 1);
        used += next.width;
    }
    return used;
}

int screen_read_key(void)
{
    errno = 0;
    int key = getch();
    switch (key) {
    case ERR:
        return errno == EINTR ? SCREEN_KEY_NONE : SCREEN_KEY_CLOSED;
    case KEY_UP:
        return SCREEN_KEY_UP;
    case KEY_DOWN:
        return SCREEN_KEY_DOWN;
    case KEY_LEFT:
        return SCREEN_KEY_LEFT;
    case KEY_RIGHT:
        return SCREEN_KEY_RIGHT;
    case KEY_PPAGE:
        return SCREEN_KEY_PAGE_UP;
    case KEY_NPAGE:
        return SCREEN_KEY_PAGE_DOWN;
    case KEY_ENTER:
        return SCREEN_KEY_ENTER;
    case KEY_BACKSPACE:
    case '\b':
        return SCREEN_KEY_BACKSPACE;
    default:
        return key <= SCREEN_KEY_BACKSPACE ? key : SCREEN_KEY_NONE;
    }
}

int screen_wait_key(int milliseconds)
{
    timeout(milliseconds);
    int key = screen_read_key();
    timeout(-1);
    /* Curses gives the same answer when time is up as when the terminal has gone. */
    return key == SCREEN_KEY_CLOSED && isatty(STDIN_FILENO) ? SCREEN_KEY_NONE : key;
}

#else

bool screen_start(void)
{
    fputs("rulewright: error: playing needs a build with RULEWRIGHT_WITH_SCREEN\n", stderr);
    return false;
}

void screen_stop(void)
{
}

screen_area screen_begin_frame(void)
{
    return (screen_area){0};
}

void screen_end_frame(void)
{
}

int screen_write(int x, int y, int width, screen_style style, const char *text)
{
    (void)x, (void)y, (void)width, (void)style, (void)text;
    return 0;
}

int screen_read_key(void)
{
    return SCREEN_KEY_CLOSED;
}

int screen_wait_key(int milliseconds)
{
    (void)milliseconds;
    return SCREEN_KEY_CLOSED;
}

#endif
