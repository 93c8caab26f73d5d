#include "platform/system.h"

#include <dlfcn.h>
#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#if !defined(__linux__)
extern char **environ;
#endif

uint32_t rw_system_process(void)
{
    return (uint32_t)getpid();
}

const char *rw_system_make_scratch_folder(rw_arena *arena)
{
    const char *parent = getenv("TMPDIR");
    const char *pattern =
        rw_path_join(arena, parent && *parent ? parent : "/tmp", "rulewright-XXXXXX");
    return arena->failed ? NULL : mkdtemp((char *)pattern);
}

bool rw_system_run_compiler(rw_arena *arena, const char *folder, const char *options)
{
    /* The shell splits $CC, which may hold options, as make would. */
    const char *command = rw_arena_format(arena, "cd -- \"$1\" && exec ${CC:-cc} %s", options);
    char *arguments[] = {"sh", "-c", (char *)command, "sh", (char *)folder, NULL};
    pid_t child;
    if (arena->failed || posix_spawn(&child, "/bin/sh", NULL, NULL, arguments, environ) != 0)
        return false;
    int status;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR)
            return false;
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void *rw_system_load(rw_arena *arena, const char *path, const char **problem)
{
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!module)
        *problem = rw_arena_text(arena, dlerror());
    return module;
}

const void *rw_system_symbol(void *module, const char *name)
{
    return dlsym(module, name);
}

void rw_system_unload(void *module)
{
    dlclose(module);
}
