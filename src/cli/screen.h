/* The whole terminal, for games. Draw each frame afresh: only what changed is sent. */
#ifndef RW_CLI_SCREEN_H
#define RW_CLI_SCREEN_H

#include <stdbool.h>
#include <stdint.h>

/* Any other key is its ASCII code. */
enum {
    SCREEN_KEY_ENTER = '\n',
    SCREEN_KEY_ESCAPE = 27,
    SCREEN_KEY_BACKSPACE = 127,
    SCREEN_KEY_UP = 256,
    SCREEN_KEY_DOWN,
    SCREEN_KEY_LEFT,
    SCREEN_KEY_RIGHT,
    SCREEN_KEY_PAGE_UP,
    SCREEN_KEY_PAGE_DOWN,
    SCREEN_KEY_NONE,   /* A resize, or a key with no meaning here: just draw again. */
    SCREEN_KEY_CLOSED, /* The terminal has gone: leave. */
};

/* Colours are xterm's 256, or the nearest that the terminal has. 0 stands for the terminal's own,
 * so black is 16. With NO_COLOR, only the flags show. */
typedef struct screen_style {
    uint8_t ink, paper;
    bool is_bold, is_faint, is_reversed;
} screen_style;

/* The nearest of those colours to 0xRRGGBB. */
uint8_t screen_color(uint32_t color);

/* Places and sizes are in columns and rows, from 0 at the top left. */
typedef struct screen_area {
    int x, y, width, height;
} screen_area;

/* False after printing why not. The terminal is restored by screen_stop, and on an interrupt. */
bool screen_start(void);
void screen_stop(void);

/* Blanks the frame, and returns the area that it covers now. */
screen_area screen_begin_frame(void);
void screen_end_frame(void);

/* The columns that UTF-8 text takes. */
int screen_text_width(const char *text);

/* Writes UTF-8 text on one row, cut at `width` columns and at the edge, with '?' for whatever could
 * steer the terminal. Returns the columns used. */
int screen_write(int x, int y, int width, screen_style style, const char *text);

/* The same, broken at spaces and line ends to fit the area. Returns the rows used. */
int screen_write_wrapped(screen_area area, screen_style style, const char *text);

/* Waits for a key. */
int screen_read_key(void);

/* The same, but gives SCREEN_KEY_NONE if no key comes in time. */
int screen_wait_key(int milliseconds);

#endif
