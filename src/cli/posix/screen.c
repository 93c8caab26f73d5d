/* The screen through curses. */
#include "cli/screen_device.h"

#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

screen_glyph screen_device_next_glyph(const char **text)
{
    mbstate_t state = {0};
    wchar_t character = 0;
    size_t length = mbrtowc(&character, *text, strnlen(*text, MB_LEN_MAX), &state);
    bool is_valid = length <= MB_LEN_MAX;
    *text += is_valid ? length : 1;
    int width = is_valid ? wcwidth(character) : -1;
    return width < 0 ? (screen_glyph){L'?', 1} : (screen_glyph){character, width};
}

#if RW_WITH_SCREEN

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <unistd.h>

enum {
    ESCAPE_MILLISECONDS = 50,
};

static SCREEN *terminal;
static bool has_color;

const char *screen_device_start(bool wants_color)
{
    /* Our text is UTF-8, and a container often names no locale at all. */
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1)
        setlocale(LC_CTYPE, "C.UTF-8");

    terminal = newterm(NULL, stdout, stdin);
    if (!terminal || !tigetstr("cup")) {
        screen_stop();
        return "TERM does not name a terminal that can be drawn on";
    }
    cbreak();
    noecho();
    keypad(stdscr, true);
    set_escdelay(ESCAPE_MILLISECONDS);
    curs_set(0);
    has_color = wants_color && has_colors() && start_color() == OK;
    if (has_color)
        use_default_colors();
    return NULL;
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
    return color < COLORS ? color : screen_basic_color(color);
}

static void use_style(screen_style style)
{
    attr_t flags = (style.is_bold ? A_BOLD : 0) | (style.is_faint ? A_DIM : 0) |
                   (style.is_reversed ? A_REVERSE : 0);
    int pair = has_color ? alloc_pair(nearest_color(style.ink), nearest_color(style.paper)) : 0;
    attr_set(flags, (short)(pair < 0 ? 0 : pair), NULL);
}

bool screen_device_put(int x, int y, screen_style style, screen_glyph glyph)
{
    if (x + glyph.width > COLS || move(y, x) == ERR)
        return false;
    use_style(style);
    addnwstr(&glyph.character, 1);
    return true;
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

const char *screen_device_start(bool wants_color)
{
    (void)wants_color;
    return "playing needs a build with RULEWRIGHT_WITH_SCREEN";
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

bool screen_device_put(int x, int y, screen_style style, screen_glyph glyph)
{
    (void)x, (void)y, (void)style, (void)glyph;
    return false;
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
