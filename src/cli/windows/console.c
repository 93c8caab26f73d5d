#include "cli/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

/* The C library's own reading of the command line, which its headers do not declare. */
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expands_wildcards,
                   int *startup);

/* The console belongs to the shell that started us, and keeps its settings when we end. */
static UINT earlier_code_page;

static char *from_wide(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = malloc((size_t)size);
    if (narrow)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

/* Those that main gets have lost whatever the local code page lacks. Shells here also leave
 * wildcards to the program. The words last as long as the process. */
static bool read_arguments(int *count, char ***words)
{
    wchar_t **wide, **environment;
    if (__wgetmainargs(count, &wide, &environment, true, &(int){0}) != 0)
        return false;
    *words = calloc((size_t)*count + 1, sizeof **words);
    bool has_memory = *words != NULL;
    for (int i = 0; has_memory && i < *count; i++) {
        (*words)[i] = from_wide(wide[i]);
        has_memory = (*words)[i] != NULL;
    }
    return has_memory;
}

static BOOL WINAPI on_interrupt(DWORD event)
{
    (void)event;
    console_stop();
    return false;
}

bool console_start(int *count, char ***words)
{
    /* Output is the same bytes on every system. */
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCtrlHandler(on_interrupt, true);
    return read_arguments(count, words);
}

void console_stop(void)
{
    SetConsoleOutputCP(earlier_code_page);
}

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

bool console_is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool console_takes_escapes(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

double console_seconds(void)
{
    return (double)GetTickCount64() / 1000;
}
