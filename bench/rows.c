/* Each figure beside its peer's, as timing.py prints those of the command and Python. */
#include "bench.h"

#include <stdio.h>
#include <string.h>

enum {
    NAME_WIDTH = 49,
};

typedef struct number_text {
    char text[48];
} number_text;

/* Three digits, or whole with commas between the thousands. */
static number_text spell(double value)
{
    char digits[32];
    snprintf(digits, sizeof digits, value >= 100 ? "%.0f" : "%.3g", value);
    number_text spelled = {0};
    char *next = spelled.text;
    for (const char *digit = digits; *digit; digit++) {
        if (value >= 1000 && digit > digits && strlen(digit) % 3 == 0)
            *next++ = ',';
        *next++ = *digit;
    }
    return spelled;
}

void print_title(const char *title)
{
    printf("\n%s\n", title);
}

static void print_row(const char *what, const char *unit, double ours, rival against, bool is_cost)
{
    /* A long name has a line to itself. */
    if (strlen(what) > NAME_WIDTH)
        printf("  C:       %s\n           %*s", what, NAME_WIDTH, "");
    else
        printf("  C:       %-*s", NAME_WIDTH, what);
    printf(" %11s ", spell(ours).text);
    if (against.figure > 0)
        printf("%-3s %7.2fx  %s: %s\n", unit,
               is_cost ? against.figure / ours : ours / against.figure, against.name,
               spell(against.figure).text);
    else
        puts(unit);
    fflush(stdout);
}

void print_rate(const char *what, double rate, rival against)
{
    print_row(what, "/s", rate, against, false);
}

void print_score(const char *what, const char *unit, double score, rival against)
{
    print_row(what, unit, score, against, false);
}

void print_time(const char *what, double seconds, rival against)
{
    static const char *const units[] = {"ms", "us", "ns"};
    size_t unit = 0;
    double scale = 1e3;
    for (; seconds * scale < 1 && unit + 1 < RW_COUNT_OF(units); unit++)
        scale *= 1e3;
    print_row(what, units[unit], seconds * scale, (rival){against.name, against.figure * scale},
              true);
}

const char *row_name(const char *format, ...)
{
    static char text[256];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    return text;
}
