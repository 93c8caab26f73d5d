#include "cli/console.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

bool console_start(int *count, char ***words)
{
    (void)count, (void)words;
    /* Reports are written in small pieces, and standard error starts unbuffered. */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    return true;
}

void console_stop(void)
{
}

void console_write(FILE *stream, const char *text, size_t length)
{
    fwrite(text, 1, length, stream);
}

bool console_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool console_takes_escapes(FILE *stream)
{
    const char *terminal = getenv("TERM");
    return console_is_terminal(stream) && !(terminal && strcmp(terminal, "dumb") == 0);
}

double console_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
