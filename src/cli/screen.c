#include "cli/screen.h"

#include "cli/screen_device.h"
#include "cli/terminal.h"

enum {
    FIRST_CUBE_COLOR = 16,
    FIRST_GREY = 232,
    MIDDLE_GREY = 240,
    BLACK = 0,
    WHITE = 7,
};

bool screen_start(void)
{
    const char *problem = terminal_is_interactive()
                              ? screen_device_start(terminal_wants_color())
                              : "playing needs a terminal for both input and output";
    if (problem)
        fprintf(stderr, "rulewright: error: %s\n", problem);
    return !problem;
}

/* The cube's six levels are 0, and then 95 to 255 in steps of 40. */
static uint32_t cube_level(uint32_t channel)
{
    return channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40;
}

uint8_t screen_color(uint32_t color)
{
    uint32_t red = cube_level(color >> 16 & 0xFF);
    uint32_t green = cube_level(color >> 8 & 0xFF);
    uint32_t blue = cube_level(color & 0xFF);
    return (uint8_t)(FIRST_CUBE_COLOR + 36 * red + 6 * green + blue);
}

int screen_basic_color(int color)
{
    if (color < FIRST_CUBE_COLOR)
        return color % 8;
    if (color >= FIRST_GREY)
        return color < MIDDLE_GREY ? BLACK : WHITE;

    int cube = color - FIRST_CUBE_COLOR;
    int red = cube / 36;
    int green = cube / 6 % 6;
    int blue = cube % 6;
    int mean = (red + green + blue + 2) / 3;
    return mean == 0 ? BLACK : (red >= mean) | (green >= mean) << 1 | (blue >= mean) << 2;
}

int screen_write(int x, int y, int width, screen_style style, const char *text)
{
    int used = 0;
    while (*text) {
        screen_glyph next = screen_device_next_glyph(&text);
        if (used + next.width > width || !screen_device_put(x + used, y, style, next))
            break;
        used += next.width;
    }
    return used;
}

int screen_text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += screen_device_next_glyph(&text).width;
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
        used += screen_device_next_glyph(&text).width;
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
            width += screen_device_next_glyph(&each).width;
        screen_write(area.x, area.y + rows, width, style, text);
        text = *end == ' ' || *end == '\n' ? end + 1 : end;
    }
    return rows;
}
