#include "platform/compiler.h"

#include "platform/files.h"
#include "platform/output.h"

#include <dlfcn.h>
#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#if defined(__APPLE__)
extern char **environ;
#endif

/* The shell splits $CC, which may hold options, as make would. Paths are passed as arguments. */
static bool run_compiler(const char *source, const char *library, const char *log)
{
    static char command[] = "exec ${CC:-cc} -std=c11 -O2 -ffp-contract=off -fPIC -shared "
                            "-o \"$2\" \"$1\" >\"$3\" 2>&1";
    char *arguments[] = {"sh",        "-c", command, "sh", (char *)source, (char *)library,
                         (char *)log, NULL};
    pid_t child;
    if (posix_spawn(&child, "/bin/sh", NULL, NULL, arguments, environ) != 0)
        return false;
    int status;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR)
            return false;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

static void report_failure(rw_arena *arena, const char *log, rw_diagnostics *diagnostics)
{
    const rw_source *said = rw_path_exists(log) ? rw_file_read(arena, log, diagnostics) : NULL;
    RW_ERROR(diagnostics, RW_NOWHERE, "script-native", "the C compiler failed: %.*s",
             said ? (int)strcspn(said->text, "\n") : 0, said ? said->text : "");
    rw_hint(diagnostics, "set CC to a C11 compiler, or leave the scripts interpreted");
}

static void *compile_in(rw_arena *arena, const char *folder, const char *source, size_t size,
                        rw_diagnostics *diagnostics)
{
    const char *source_path = rw_path_join(arena, folder, "scripts.c");
    const char *library_path = rw_path_join(arena, folder, "scripts.so");
    const char *log = rw_path_join(arena, folder, "log");
    if (arena->failed || !rw_file_write(source_path, source, size, diagnostics))
        return NULL;
    void *library = NULL;
    if (run_compiler(source_path, library_path, log)) {
        library = dlopen(library_path, RTLD_NOW | RTLD_LOCAL);
        if (!library)
            RW_ERROR(diagnostics, RW_NOWHERE, "script-native",
                     "cannot load the compiled scripts: %s", dlerror());
    } else {
        report_failure(arena, log, diagnostics);
    }
    unlink(source_path);
    unlink(library_path);
    unlink(log);
    return library;
}

void *rw_library_compile(const char *source, size_t size, rw_diagnostics *diagnostics)
{
    rw_arena arena = {.allocator = diagnostics->arena.allocator};
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    char *folder = (char *)rw_path_join(&arena, parent, "rulewright-XXXXXX");
    void *library = NULL;
    if (!arena.failed && mkdtemp(folder)) {
        library = compile_in(&arena, folder, source, size, diagnostics);
        rmdir(folder);
    } else {
        RW_ERROR(diagnostics, RW_NOWHERE, "script-native", "cannot make a folder in %s: %s", parent,
                 strerror(errno));
    }
    rw_arena_release(&arena);
    return library;
}

const void *rw_library_symbol(void *library, const char *name)
{
    return dlsym(library, name);
}

void rw_library_unload(void *library)
{
    dlclose(library);
}
