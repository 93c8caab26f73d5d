#include "platform/system.h"
#include "platform/windows/calls.h"

#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

uint32_t rw_system_process(void)
{
    return GetCurrentProcessId();
}

/* Takes over `text`, which may be NULL. */
static const char *into_arena(rw_arena *arena, char *text)
{
    arena->failed |= !text;
    const char *copy = text ? rw_arena_text(arena, text) : "";
    free(text);
    return copy;
}

const char *rw_system_make_scratch_folder(rw_arena *arena)
{
    /* Each user has a folder of their own for these. */
    wchar_t wide[MAX_PATH + 2] = {0};
    if (!rw_windows_check(GetTempPathW(ARRAYSIZE(wide), wide) > 0))
        return NULL;
    const char *parent = into_arena(arena, rw_from_wide(wide));
    for (unsigned attempt = 0;; attempt++) {
        const char *folder = rw_arena_format(arena, "%srulewright-%u-%u", parent,
                                             (unsigned)rw_system_process(), attempt);
        if (!arena->failed && rw_system_make_folder(folder))
            return folder;
        if (arena->failed || errno != EEXIST)
            return NULL;
    }
}

static bool run_shell(wchar_t *command)
{
    wchar_t shell[MAX_PATH + sizeof "\\cmd.exe"] = {0};
    GetSystemDirectoryW(shell, MAX_PATH);
    wcscat(shell, L"\\cmd.exe");

    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(shell, command, NULL, NULL, false, CREATE_NO_WINDOW, NULL, NULL, &startup,
                        &child))
        return false;
    DWORD code = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &code);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return code == 0;
}

/* Windows looks for programs in the current folder first, which may be a stranger's mod. The shell
 * is therefore named in full, and looks for the compiler from inside `folder`. */
bool rw_system_run_compiler(rw_arena *arena, const char *folder, const char *options)
{
    const wchar_t *chosen = _wgetenv(L"CC");
    const char *compiler = chosen && *chosen ? into_arena(arena, rw_from_wide(chosen)) : "gcc";
    wchar_t *command = rw_to_wide(rw_arena_format(arena, "cmd /d /s /c \"cd /d \"%s\" && %s %s\"",
                                                  folder, compiler, options));
    bool has_succeeded = !arena->failed && command && run_shell(command);
    free(command);
    return has_succeeded;
}

void *rw_system_load(rw_arena *arena, const char *path, const char **problem)
{
    wchar_t *wide = rw_to_wide_path(path);
    HMODULE module = wide ? LoadLibraryExW(wide, NULL, LOAD_WITH_ALTERED_SEARCH_PATH) : NULL;
    if (!module)
        *problem = rw_arena_format(arena, "Windows error %lu", GetLastError());
    free(wide);
    return module;
}

const void *rw_system_symbol(void *module, const char *name)
{
    /* Windows gives the address of data as that of a function. */
    union {
        FARPROC function;
        const void *data;
    } symbol = {GetProcAddress(module, name)};
    return symbol.data;
}

void rw_system_unload(void *module)
{
    FreeLibrary(module);
}
