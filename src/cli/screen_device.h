/* What screen.c asks of a kind of terminal. Each also supplies screen_stop, the frames and the keys
 * of screen.h. */
#ifndef RW_CLI_SCREEN_DEVICE_H
#define RW_CLI_SCREEN_DEVICE_H

#include "cli/screen.h"

#include <wchar.h>

typedef struct screen_glyph {
    wchar_t character;
    int width;
} screen_glyph;

/* Takes over the terminal. Returns why it cannot, or NULL. */
const char *screen_device_start(bool wants_color);

/* Reads the character at *text, and moves past it. One that cannot be shown is a '?'. */
screen_glyph screen_device_next_glyph(const char **text);

/* Draws a glyph of no width over the one before `x`. False if it does not fit on the screen. */
bool screen_device_put(int x, int y, screen_style style, screen_glyph glyph);

/* The nearest to one of xterm's 256 colours among its first 8, where red is 1, green 2 and blue 4.
 */
int screen_basic_color(int color);

#endif
