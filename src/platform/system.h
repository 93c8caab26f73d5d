/* What the rest of this folder asks of the operating system. `posix` and `windows` each supply it,
 * along with clock.h and rw_core_count.
 *
 * Paths are UTF-8. A function that fails leaves the reason in errno. */
#ifndef RW_PLATFORM_SYSTEM_H
#define RW_PLATFORM_SYSTEM_H

#include "platform/files.h"

#include <stdatomic.h>
#include <stdio.h>

#if !defined(_WIN32)
#include <pthread.h>
#endif

/* Files. */

typedef enum rw_inspected_kind {
    RW_PATH_MISSING, /* Or out of reach. */
    RW_PATH_FILE,
    RW_PATH_FOLDER,
    RW_PATH_SPECIAL, /* A device or a pipe. */
} rw_inspected_kind;

typedef struct rw_path_facts {
    rw_inspected_kind kind;
    uint64_t size;
    uint64_t volume, number; /* Together they tell a file from every other. */
} rw_path_facts;

/* Follows links. */
rw_path_facts rw_system_inspect(const char *path);

/* The whole path without links, to be given to free(); or NULL if nothing is there. */
char *rw_system_resolve(const char *path);

bool rw_system_can_list(const char *folder);

/* Without hidden names, in any order. */
rw_names rw_system_list(rw_arena *arena, const char *folder);

/* As fopen. */
FILE *rw_system_open(const char *path, const char *mode);

/* From the file's start, also past 2 GB. */
bool rw_system_seek(FILE *file, uint64_t offset);

/* A new file for writing, to take the place of `original`. If that exists it must be writable, and
 * lends its permissions. */
FILE *rw_system_create_draft(const char *path, const char *original);

/* Waits until all that was written is on the disk. */
bool rw_system_flush(FILE *file);

/* Replaces `to` in one step. */
bool rw_system_rename(const char *from, const char *to);

bool rw_system_make_folder(const char *path);

/* A file or an empty folder. */
bool rw_system_remove(const char *path);

/* Processes and compiled code. */

uint32_t rw_system_process(void);

/* Makes a folder for temporary files that no other user can write to, or returns NULL. */
const char *rw_system_make_scratch_folder(rw_arena *arena);

/* Has the shell run $CC, or the usual compiler, with these options, which name files in `folder`.
 * True if it succeeded. */
bool rw_system_run_compiler(rw_arena *arena, const char *folder, const char *options);

/* On failure, returns NULL and sets *problem. */
void *rw_system_load(rw_arena *arena, const char *path, const char **problem);
const void *rw_system_symbol(void *module, const char *name);
void rw_system_unload(void *module);

/* Threads. */

/* The limits on nesting are set for this much, and some systems give a thread far less. */
#define RW_THREAD_STACK_BYTES ((size_t)8 * 1024 * 1024)

/* It must stay in place from its start until it is joined. */
typedef struct rw_thread {
    void (*work)(void *context, uint32_t worker);
    void *context;
    uint32_t worker;
#if defined(_WIN32)
    void *handle;
#else
    pthread_t handle;
#endif
} rw_thread;

bool rw_thread_start(rw_thread *thread);
void rw_thread_join(rw_thread *thread);
void rw_thread_yield(void);

/* Lets threads sleep until a number changes. */
typedef struct rw_bell {
#if defined(_WIN32)
    void *lock, *condition;
#else
    pthread_mutex_t lock;
    pthread_cond_t condition;
#endif
} rw_bell;

void rw_bell_prepare(rw_bell *bell);
void rw_bell_release(rw_bell *bell);

/* Sleeps while *number is `last`. Whoever changes it must then ring. */
void rw_bell_await(rw_bell *bell, const atomic_uint *number, unsigned last);
void rw_bell_ring(rw_bell *bell);

#endif
