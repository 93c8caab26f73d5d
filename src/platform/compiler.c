#include "platform/compiler.h"

#include "platform/output.h"
#include "platform/system.h"

#include <errno.h>
#include <string.h>

#define SOURCE_NAME "scripts.c"
#define LOG_NAME "log"

#if defined(_WIN32)
#define MODULE_NAME "scripts.dll"
#define MODULE_OPTIONS "-shared -static-libgcc"
#else
#define MODULE_NAME "scripts.so"
#define MODULE_OPTIONS "-shared -fPIC"
#endif

/* Every operation on a real is rounded, and to its own width. */
#if defined(__i386__)
#define REAL_OPTIONS "-ffp-contract=off -msse2 -mfpmath=sse"
#else
#define REAL_OPTIONS "-ffp-contract=off"
#endif

#define OPTIONS                                                                        \
    "-std=c11 -O2 " REAL_OPTIONS " " MODULE_OPTIONS " -o " MODULE_NAME " " SOURCE_NAME \
    " >" LOG_NAME " 2>&1"

typedef struct compiled {
    rw_arena arena;
    const char *folder; /* NULL once it is removed. */
    const char *source_path, *module_path, *log_path;
    void *module;
} compiled;

/* Windows keeps a module's file for as long as that is loaded, so this may take a second try. */
static void remove_folder(compiled *self)
{
    if (!self->folder)
        return;
    rw_system_remove(self->source_path);
    rw_system_remove(self->module_path);
    rw_system_remove(self->log_path);
    if (rw_system_remove(self->folder))
        self->folder = NULL;
}

static void report_failure(compiled *self, rw_diagnostics *diagnostics)
{
    const rw_source *log = rw_path_exists(self->log_path)
                               ? rw_file_read(&self->arena, self->log_path, diagnostics)
                               : NULL;
    const char *said = log ? log->text : "";
    RW_ERROR(diagnostics, RW_NOWHERE, "script-native", "the C compiler failed: %.*s",
             (int)strcspn(said, "\r\n"), said);
    rw_hint(diagnostics, "set CC to gcc or clang, or leave the scripts interpreted");
}

static void compile(compiled *self, const char *source, size_t size, rw_diagnostics *diagnostics)
{
    rw_arena *arena = &self->arena;
    self->source_path = rw_path_join(arena, self->folder, SOURCE_NAME);
    self->module_path = rw_path_join(arena, self->folder, MODULE_NAME);
    self->log_path = rw_path_join(arena, self->folder, LOG_NAME);
    if (arena->failed || !rw_file_write(self->source_path, source, size, diagnostics))
        return;
    if (!rw_system_run_compiler(arena, self->folder, OPTIONS)) {
        report_failure(self, diagnostics);
        return;
    }
    const char *problem = "";
    self->module = rw_system_load(arena, self->module_path, &problem);
    if (!self->module)
        RW_ERROR(diagnostics, RW_NOWHERE, "script-native", "cannot load the compiled scripts: %s",
                 problem);
}

void *rw_library_compile(const char *source, size_t size, rw_diagnostics *diagnostics)
{
    compiled *self = rw_arena_owner_create(diagnostics->arena.allocator, sizeof *self);
    if (!self) {
        RW_ERROR(diagnostics, RW_NOWHERE, "script-native", "%s", rw_status_text(RW_ERROR_MEMORY));
        return NULL;
    }
    self->folder = rw_system_make_scratch_folder(&self->arena);
    if (self->folder)
        compile(self, source, size, diagnostics);
    else
        RW_ERROR(diagnostics, RW_NOWHERE, "script-native", "cannot make a temporary folder: %s",
                 strerror(errno));
    remove_folder(self);
    if (self->module)
        return self;
    rw_arena_owner_destroy(self);
    return NULL;
}

const void *rw_library_symbol(void *library, const char *name)
{
    const compiled *self = library;
    return rw_system_symbol(self->module, name);
}

void rw_library_unload(void *library)
{
    compiled *self = library;
    rw_system_unload(self->module);
    remove_folder(self);
    rw_arena_owner_destroy(self);
}
