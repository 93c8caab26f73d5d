#include "cli/terminal.h"

#include "cli/console.h"

#include <stdlib.h>

enum {
    BAR_WIDTH = 30,
};

#define PATIENCE_SECONDS 0.5
#define REDRAW_SECONDS 0.1
#define LOG_SECONDS 30.0

static void write_stream(void *stream, const char *text, size_t length)
{
    console_write(stream, text, length);
}

bool terminal_wants_color(void)
{
    const char *no_color = getenv("NO_COLOR");
    return !(no_color && *no_color);
}

rw_output terminal_output(FILE *stream)
{
    bool has_color = terminal_wants_color() && console_takes_escapes(stream);
    return (rw_output){write_stream, stream, .style = has_color ? RW_STYLE_COLOR : RW_STYLE_PLAIN};
}

bool terminal_is_interactive(void)
{
    return console_is_terminal(stdin) && console_is_terminal(stdout);
}

/* Notes how far the work has come, and says whether it is time to tell. */
static bool is_due(progress_bar *bar, uint64_t done, double patience, double interval)
{
    double now = console_seconds();
    if (done < bar->done)
        bar->started = now;
    bar->done = done;
    if (done == 0 || now - bar->started < patience || now - bar->last_drawn < interval)
        return false;
    bar->last_drawn = now;
    return true;
}

static void print_outlook(const progress_bar *bar, double share)
{
    double seconds = (bar->last_drawn - bar->started) * (1 - share) / share;
    if (seconds < 100)
        fprintf(stderr, "%3.0f%%, %.0f s left", 100 * share, seconds);
    else if (seconds < 100 * 60)
        fprintf(stderr, "%3.0f%%, %.0f min left", 100 * share, seconds / 60);
    else
        fprintf(stderr, "%3.0f%%, %.1f h left", 100 * share, seconds / 3600);
}

static bool draw(void *context, uint64_t done, uint64_t total)
{
    progress_bar *bar = context;
    if (!is_due(bar, done, PATIENCE_SECONDS, REDRAW_SECONDS))
        return true;
    bar->is_drawn = true;

    double share = (double)done / (double)total;
    char cells[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        cells[i] = i < share * BAR_WIDTH ? '#' : '.';
    fprintf(stderr, "\r[%s] ", cells);
    print_outlook(bar, share);
    fputs("\033[K", stderr);
    fflush(stderr);
    return true;
}

static bool log_line(void *context, uint64_t done, uint64_t total)
{
    if (is_due(context, done, LOG_SECONDS, LOG_SECONDS)) {
        fputs("rulewright: ", stderr);
        print_outlook(context, (double)done / (double)total);
        console_write(stderr, "\n", 1);
    }
    return true;
}

rw_progress progress_bar_start(progress_bar *bar)
{
    *bar = (progress_bar){.started = console_seconds()};
    return (rw_progress){console_takes_escapes(stderr) ? draw : NULL, bar};
}

rw_progress progress_log_start(progress_bar *bar)
{
    rw_progress progress = progress_bar_start(bar);
    return progress.report ? progress : (rw_progress){log_line, bar};
}

void progress_bar_erase(progress_bar *bar)
{
    if (bar->is_drawn)
        fputs("\r\033[K", stderr);
    bar->is_drawn = false;
}
