#include "cli/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 30,
};

#define PATIENCE_SECONDS 0.5
#define REDRAW_SECONDS 0.1

static void write_stream(void *stream, const char *text, size_t length)
{
    fwrite(text, 1, length, stream);
}

static bool is_smart_terminal(FILE *stream)
{
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(terminal && strcmp(terminal, "dumb") == 0);
}

rw_output terminal_output(FILE *stream)
{
    const char *no_color = getenv("NO_COLOR");
    bool has_color = is_smart_terminal(stream) && !(no_color && *no_color);
    return (rw_output){write_stream, stream, .style = has_color ? RW_STYLE_COLOR : RW_STYLE_PLAIN};
}

static double seconds_now(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool draw(void *context, uint64_t done, uint64_t total)
{
    progress_bar *bar = context;
    double now = seconds_now();
    if (now - bar->started < PATIENCE_SECONDS || now - bar->last_drawn < REDRAW_SECONDS)
        return true;
    bar->last_drawn = now;
    bar->is_drawn = true;

    double share = (double)done / (double)total;
    char cells[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        cells[i] = i < share * BAR_WIDTH ? '#' : '.';
    fprintf(stderr, "\r[%s] %3.0f%%, %.0f s left\033[K", cells, 100 * share,
            (now - bar->started) * (1 - share) / share);
    fflush(stderr);
    return true;
}

rw_progress progress_bar_start(progress_bar *bar)
{
    *bar = (progress_bar){.started = seconds_now()};
    return (rw_progress){is_smart_terminal(stderr) ? draw : NULL, bar};
}

void progress_bar_erase(progress_bar *bar)
{
    if (bar->is_drawn)
        fputs("\r\033[K", stderr);
    bar->is_drawn = false;
}
