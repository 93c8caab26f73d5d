/* The screen as a buffer of the Windows console, which has 16 colours. */
#include "cli/screen_device.h"

#include <limits.h>
#include <stdlib.h>
#include <windows.h>

enum {
    COLOR_BITS = 0x0F,
    PAPER_SHIFT = 4,
    FIRST_CUBE_COLOR = 16,
    FIRST_GREY = 232,
};

static struct {
    HANDLE input, buffer;
    DWORD earlier_input_mode;
    WORD usual_colors;
    bool has_color;
    SMALL_RECT window;
    COORD size;
    CHAR_INFO *cells;
} console;

const char *screen_device_start(bool wants_color)
{
    CONSOLE_SCREEN_BUFFER_INFO earlier;
    console.input = GetStdHandle(STD_INPUT_HANDLE);
    if (!GetConsoleMode(console.input, &console.earlier_input_mode) ||
        !GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &earlier))
        return "this console cannot be drawn on";
    HANDLE buffer = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, 0, NULL,
                                              CONSOLE_TEXTMODE_BUFFER, NULL);
    if (buffer == INVALID_HANDLE_VALUE)
        return "this console cannot be drawn on";

    console.buffer = buffer;
    console.usual_colors = earlier.wAttributes;
    console.has_color = wants_color;
    SetConsoleCursorInfo(buffer, &(CONSOLE_CURSOR_INFO){.dwSize = 1, .bVisible = false});
    SetConsoleActiveScreenBuffer(buffer);
    /* Ctrl+C then comes as a key, so that the game can put the console back before it ends. */
    SetConsoleMode(console.input, ENABLE_WINDOW_INPUT);
    return NULL;
}

void screen_stop(void)
{
    if (!console.buffer)
        return;
    SetConsoleMode(console.input, console.earlier_input_mode);
    SetConsoleActiveScreenBuffer(GetStdHandle(STD_OUTPUT_HANDLE));
    CloseHandle(console.buffer);
    free(console.cells);
    console.buffer = NULL;
    console.cells = NULL;
}

screen_area screen_begin_frame(void)
{
    CONSOLE_SCREEN_BUFFER_INFO now = {0};
    GetConsoleScreenBufferInfo(console.buffer, &now);
    int width = now.srWindow.Right - now.srWindow.Left + 1;
    int height = now.srWindow.Bottom - now.srWindow.Top + 1;
    free(console.cells);
    console.cells = calloc((size_t)width * (size_t)height, sizeof *console.cells);
    console.window = now.srWindow;
    console.size = console.cells ? (COORD){(SHORT)width, (SHORT)height} : (COORD){0};
    for (int i = 0; console.cells && i < width * height; i++)
        console.cells[i] = (CHAR_INFO){{L' '}, console.usual_colors};
    return (screen_area){0, 0, console.size.X, console.size.Y};
}

void screen_end_frame(void)
{
    if (console.cells)
        WriteConsoleOutputW(console.buffer, console.cells, console.size, (COORD){0},
                            &console.window);
}

static bool is_wide(wchar_t character)
{
    static const wchar_t ranges[][2] = {
        {0x1100, 0x115F}, {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3}, {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F}, {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6},
    };
    for (size_t i = 0; i < ARRAYSIZE(ranges); i++) {
        if (character >= ranges[i][0] && character <= ranges[i][1])
            return true;
    }
    return false;
}

/* A cell holds one UTF-16 unit, so a character that takes two cannot be shown. */
screen_glyph screen_device_next_glyph(const char **text)
{
    const char *start = *text;
    int length = 1;
    while (length < 4 && (start[length] & 0xC0) == 0x80)
        length++;
    *text += length;

    wchar_t character = 0;
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, start, length, &character, 1) != 1 ||
        character < L' ' || (character >= 0x7F && character < 0xA0))
        character = L'?';
    return (screen_glyph){character, is_wide(character) ? 2 : 1};
}

static int nearest_color(int color, int usual, bool is_ink)
{
    if (color == 0 || !console.has_color)
        return usual & COLOR_BITS;
    int basic = screen_basic_color(color);
    bool is_bright = color < FIRST_CUBE_COLOR ? color >= 8 : is_ink && color != FIRST_CUBE_COLOR;
    if (color >= FIRST_GREY && basic != 0)
        is_bright = false;
    return (basic & 1 ? FOREGROUND_RED : 0) | (basic & 2 ? FOREGROUND_GREEN : 0) |
           (basic & 4 ? FOREGROUND_BLUE : 0) | (is_bright ? FOREGROUND_INTENSITY : 0);
}

static WORD colors_of(screen_style style)
{
    int ink = nearest_color(style.ink, console.usual_colors, true);
    int paper = nearest_color(style.paper, console.usual_colors >> PAPER_SHIFT, false);
    if (style.is_bold && ink != 0)
        ink |= FOREGROUND_INTENSITY;
    if (style.is_faint)
        ink = ink > FOREGROUND_INTENSITY ? ink & ~FOREGROUND_INTENSITY : FOREGROUND_INTENSITY;
    return (WORD)(style.is_reversed ? paper | ink << PAPER_SHIFT : ink | paper << PAPER_SHIFT);
}

bool screen_device_put(int x, int y, screen_style style, screen_glyph glyph)
{
    if (x < 0 || y < 0 || x + glyph.width > console.size.X || y >= console.size.Y)
        return false;
    CHAR_INFO *cell = &console.cells[y * console.size.X + x];
    cell[0] = (CHAR_INFO){{glyph.character}, colors_of(style)};
    if (glyph.width == 2) {
        cell[1] = cell[0];
        cell[0].Attributes |= COMMON_LVB_LEADING_BYTE;
        cell[1].Attributes |= COMMON_LVB_TRAILING_BYTE;
    }
    return true;
}

/* SCREEN_KEY_NONE for one that means nothing, such as Shift by itself. */
static int key_of(const KEY_EVENT_RECORD *event)
{
    switch (event->wVirtualKeyCode) {
    case VK_UP:
        return SCREEN_KEY_UP;
    case VK_DOWN:
        return SCREEN_KEY_DOWN;
    case VK_LEFT:
        return SCREEN_KEY_LEFT;
    case VK_RIGHT:
        return SCREEN_KEY_RIGHT;
    case VK_PRIOR:
        return SCREEN_KEY_PAGE_UP;
    case VK_NEXT:
        return SCREEN_KEY_PAGE_DOWN;
    case VK_RETURN:
        return SCREEN_KEY_ENTER;
    case VK_BACK:
        return SCREEN_KEY_BACKSPACE;
    default:
        break;
    }
    wchar_t character = event->uChar.UnicodeChar;
    if (character == L'C' - L'@')
        return SCREEN_KEY_CLOSED;
    return character > 0 && character <= SCHAR_MAX ? character : SCREEN_KEY_NONE;
}

static int take_key(DWORD milliseconds)
{
    if (WaitForSingleObject(console.input, milliseconds) == WAIT_TIMEOUT)
        return SCREEN_KEY_NONE;
    INPUT_RECORD input;
    DWORD count;
    if (!ReadConsoleInputW(console.input, &input, 1, &count))
        return SCREEN_KEY_CLOSED;
    bool is_press = input.EventType == KEY_EVENT && input.Event.KeyEvent.bKeyDown;
    return is_press ? key_of(&input.Event.KeyEvent) : SCREEN_KEY_NONE;
}

int screen_read_key(void)
{
    return take_key(INFINITE);
}

int screen_wait_key(int milliseconds)
{
    return take_key((DWORD)milliseconds);
}
