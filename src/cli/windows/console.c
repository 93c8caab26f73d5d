#include "cli/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum {
    BUFFER_BYTES = 16 * 1024,
};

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
    SetConsoleOutputCP(earlier_code_page);
    return false;
}

bool console_start(int *count, char ***words)
{
    /* Output is the same bytes on every system. */
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Unbuffered, a console is sent one byte at a time, which is slow and splits characters. */
    setvbuf(stdout, NULL, _IOFBF, BUFFER_BYTES);
    setvbuf(stderr, NULL, _IOFBF, BUFFER_BYTES);
    earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCtrlHandler(on_interrupt, true);
    return read_arguments(count, words);
}

void console_stop(void)
{
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

/* The C library here has no buffering by lines. */
void console_write(FILE *stream, const char *text, size_t length)
{
    fwrite(text, 1, length, stream);
    if ((stream == stderr || _isatty(_fileno(stream))) && memchr(text, '\n', length))
        fflush(stream);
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
    /* Wine's console agrees to them, and then prints them. */
    bool is_wine = GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") != NULL;
    DWORD mode;
    return !is_wine && GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

double console_seconds(void)
{
    return (double)GetTickCount64() / 1000;
}
