/* Scripts: a program from Blueprints or text, and the machines that run it.
 *
 * Create a program, read sources into it, and link it with what the host offers. From then on it
 * is constant and may be shared between threads. A machine holds all that changes, and belongs to
 * one thread at a time. Names ignore letter case, and are looked up before a game, not during it.
 */
#ifndef RULEWRIGHT_SCRIPT_H
#define RULEWRIGHT_SCRIPT_H

#include "rulewright/diagnostics.h"

#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_script_program rw_script_program;
typedef struct rw_script_machine rw_script_machine;

/* These live as long as their program. */
typedef struct rw_script_type rw_script_type;
typedef struct rw_script_class rw_script_class;
typedef struct rw_script_function rw_script_function;
typedef struct rw_script_variable rw_script_variable;

/* ---- Values ---- */

typedef enum rw_script_kind {
    RW_SCRIPT_UNKNOWN, /* No value, or one whose type nothing loaded tells. */
    RW_SCRIPT_BOOL,
    RW_SCRIPT_BYTE, /* With a name, an enum. */
    RW_SCRIPT_INT,
    RW_SCRIPT_INT64,
    RW_SCRIPT_FLOAT,
    RW_SCRIPT_DOUBLE,
    RW_SCRIPT_OBJECT, /* Also interfaces and weak references. The name is optional. */
    RW_SCRIPT_CLASS,  /* The name is optional. */
    RW_SCRIPT_DELEGATE,

    /* From here to STRUCT, values are handles. */
    RW_SCRIPT_STRING, /* Also soft references and property paths. */
    RW_SCRIPT_NAME,
    RW_SCRIPT_TEXT,
    RW_SCRIPT_DISPATCHER, /* A multicast delegate. */
    RW_SCRIPT_ARRAY,
    RW_SCRIPT_SET,
    RW_SCRIPT_MAP,
    RW_SCRIPT_STRUCT,

    RW_SCRIPT_NAMED, /* A struct, an enum or else a class; linking changes the kind. */
} rw_script_kind;

/* OUT and REF are both passed by address, and can both be read: OUT only states an intent. */
typedef enum rw_script_passing {
    RW_PASS_VALUE,
    RW_PASS_OUT,
    RW_PASS_REF,
} rw_script_passing;

/* One value of any type. Bools, integers, enums and objects are plain numbers, and reals go through
 * the two functions below. Strings, containers and structs are counted handles into one machine.
 * Zero is false, null or empty, whatever the type. */
typedef int64_t rw_script_value;

static inline double rw_script_to_real(rw_script_value value)
{
    double real;
    memcpy(&real, &value, sizeof real);
    return real;
}

static inline rw_script_value rw_script_from_real(double real)
{
    rw_script_value value;
    memcpy(&value, &real, sizeof value);
    return value;
}

/* ---- What a host offers ---- */

/* A script's call to its host. Inputs are borrowed. An output holds the caller's current value:
 * assign a plain one, and replace a handle with rw_script_output. */
typedef struct rw_script_call {
    rw_script_machine *machine;
    void *context; /* That of the machine. */
    const rw_script_function *function;
    const void *data;           /* That of the rw_script_host_function. */
    rw_script_value self;       /* The receiver: any object, which the host must check. */
    rw_script_value *arguments; /* One for each parameter; the result is one more output. */
} rw_script_call;

typedef enum rw_script_role {
    RW_SCRIPT_FUNCTION, /* Replaces a script's function of the same owner and name. */
    RW_SCRIPT_EVENT,    /* Has no `call`. Scripts may handle it, with these parameters. */
    RW_SCRIPT_PROPERTY, /* Read like a member; `signature` is its type; `call` sets argument 0. */
} rw_script_role;

/* A signature reads "(card: Card, ref seen: array<int>, out found: bool): int". Types are bool,
 * byte, int, int64, float, double, string, name, text, object, class, delegate, dispatcher,
 * array<T>, set<T>, map<K, V>, and the names of classes, structs and enums. */
typedef struct rw_script_host_function {
    const char *owner; /* A class, made if no source has it; NULL answers for any class. */
    const char *name;
    const char *signature;
    void (*call)(rw_script_call *call);
    rw_script_role role;
    const void *data;
} rw_script_host_function;

typedef struct rw_script_host_class {
    const char *name;
    const char *parent;  /* Or NULL. */
    const char *members; /* Such as "attack: int, tags: array<name>"; or NULL. */
} rw_script_host_class;

typedef struct rw_script_host_enum {
    const char *name;
    const char *entries; /* Such as "None, Left, Right", numbered from 0. */
} rw_script_host_enum;

typedef struct rw_script_host {
    const rw_script_host_function *functions;
    size_t function_count;
    const rw_script_host_class *classes;
    size_t class_count;
    const rw_script_host_enum *enums;
    size_t enum_count;
} rw_script_host;

/* ---- Programs ---- */

/* An empty program. On failure, *out is NULL. */
rw_status rw_script_program_create(rw_allocator allocator, rw_script_program **out);
void rw_script_program_destroy(rw_script_program *program);

/* Checks and compiles everything that was read, once. `host` may be NULL, and is copied. A call to
 * a function that nobody has is no error: it is tallied when it runs. */
rw_status rw_script_link(rw_script_program *program, const rw_script_host *host,
                         rw_diagnostics *diagnostics);

/* Covers the files that were read, in any order, bar headers and the signature file. It is the same
 * with any host and in every release. */
uint64_t rw_script_program_hash(const rw_script_program *program);

/* These give NULL for what is not there. Functions and members include inherited ones, and an
 * event that the class does not handle is not there. */
const rw_script_class *rw_script_find_class(const rw_script_program *program, const char *name);
const rw_script_function *rw_script_find_function(const rw_script_class *owner, const char *name);
const rw_script_variable *rw_script_find_member(const rw_script_class *owner, const char *name);

/* The type of a parameter, or at the index after the last that of the result; else NULL. */
const rw_script_type *rw_script_parameter_type(const rw_script_function *function, size_t index);
const rw_script_type *rw_script_member_type(const rw_script_variable *member);

/* What a parameter is when a call leaves it off: a constant that every machine has. */
rw_script_value rw_script_parameter_default(const rw_script_function *function, size_t index);

/* Whether the function takes and gives these types, whatever its parameters are called. */
bool rw_script_has_signature(const rw_script_function *function, const char *signature);

/* ---- Emitted C ---- */

/* What emitted C defines, as `extern const rw_script_native SYMBOL`. */
typedef struct rw_script_native rw_script_native;

/* Writes a linked program as one C file that needs only the C library. The text is freed with the
 * program, and is the same for the same sources and host. `symbol` is a C identifier. */
rw_status rw_script_emit(rw_script_program *program, const char *symbol, const char **text,
                         size_t *size);

/* Runs the program through its emitted C from now on; call it before sharing the program.
 * RW_ERROR_ARGUMENT if that was emitted from other sources, another host or another release. */
rw_status rw_script_attach(rw_script_program *program, const rw_script_native *native);

/* Emits, compiles with $CC (or cc), loads and attaches. */
rw_status rw_script_compile_native(rw_script_program *program, rw_diagnostics *diagnostics);

/* Likewise for just these functions and those that they call directly, which is quicker. The rest
 * stay interpreted. A program is compiled once, by either of these. */
rw_status rw_script_compile_functions(rw_script_program *program,
                                      const rw_script_function *const *functions, size_t count,
                                      rw_diagnostics *diagnostics);

/* ---- Machines ---- */

typedef struct rw_script_limits {
    uint32_t depth;    /* Nested calls. Past this and the next two, the host's call halts. */
    uint32_t calls;    /* Calls to scripts and to the host, within one outermost call. */
    uint32_t loops;    /* Turns of loops, likewise; and 2,000 items copied or searched for each. */
    uint32_t nesting;  /* A function nested in itself deeper than this is skipped. */
    size_t heap_bytes; /* The most that the state may take. */
} rw_script_limits;

typedef struct rw_script_machine_def {
    rw_allocator allocator;
    rw_script_limits limits;
    uint64_t seed;
    void *context;
    void (*print)(void *context, const char *text); /* May be NULL. */
    /* Offered each call that nobody else answers, and says whether it did. May be NULL. */
    bool (*answer_unknown)(rw_script_call *call);
    /* Asked now and then during a long call, with no totals, whether to go on. */
    rw_progress progress;
} rw_script_machine_def;

/* A depth of 120, a million calls and loops, any nesting, 256 MiB, and seed 1. */
rw_script_machine_def rw_script_machine_defaults(void);

/* `program` is linked, and must outlive the machine. On failure, *out is NULL. */
rw_status rw_script_machine_create(const rw_script_program *program,
                                   const rw_script_machine_def *def, rw_script_machine **out);
void rw_script_machine_destroy(rw_script_machine *machine);

/* Resetting, copying and loading are for between calls, and end the host's handles. They leave
 * tallies and the context alone. */
void rw_script_reset(rw_script_machine *machine, uint64_t seed);

/* One memcpy. Both run the same program. */
rw_status rw_script_copy(rw_script_machine *machine, const rw_script_machine *source);
rw_status rw_script_clone(const rw_script_machine *source, void *context, rw_script_machine **out);

/* Covers everything that can affect the future; the same on every platform, run either way. */
uint64_t rw_script_hash(const rw_script_machine *machine);

/* Writes at most `capacity` bytes, and returns how many the whole state takes. */
size_t rw_script_save(const rw_script_machine *machine, void *bytes, size_t capacity);

/* RW_ERROR_INPUT for damaged bytes or those of other sources, which leaves the machine as it was.
 * The host may have gained functions, classes and members since; its objects keep their numbers. */
rw_status rw_script_restore(rw_script_machine *machine, const void *bytes, size_t size);

/* ---- Objects ---- */

/* Objects are numbered from 1, and share their class's defaults until written to. Those that
 * scripts name, such as assets, are negative. Gives 0 when out of memory. */
rw_script_value rw_script_spawn(rw_script_machine *machine, const rw_script_class *of_class);

/* The object keeps its number, and becomes a new one of this class. */
rw_status rw_script_recast(rw_script_machine *machine, rw_script_value object,
                           const rw_script_class *of_class);

/* Scripts see it as null from now on. */
void rw_script_destroy_object(rw_script_machine *machine, rw_script_value object);

/* NULL for null and for a destroyed object. */
const rw_script_class *rw_script_class_of(const rw_script_machine *machine, rw_script_value object);

/* Borrowed; 0 if the object has no such member. */
rw_script_value rw_script_get(const rw_script_machine *machine, rw_script_value object,
                              const rw_script_variable *member);
rw_script_value rw_script_get_default(const rw_script_class *owner,
                                      const rw_script_variable *member);

/* Takes over a handle. RW_ERROR_ARGUMENT if the object has no such member. */
rw_status rw_script_set(rw_script_machine *machine, rw_script_value object,
                        const rw_script_variable *member, rw_script_value value);

/* ---- Running ---- */

/* `arguments` has a value for each parameter and one for any result. Outputs are read as well as
 * written. Handles in it are the caller's, before and after. `self` may be 0 for a function that
 * uses no members. Host functions may call this.
 *
 * RW_ERROR_CANCELLED if a limit or a fault halted the call, which is tallied as skipped. */
rw_status rw_script_run(rw_script_machine *machine, const rw_script_function *function,
                        rw_script_value self, rw_script_value *arguments);

/* From a host function: ends the outermost call, and tallies `reason` as skipped. */
void rw_script_halt(rw_script_machine *machine, const char *reason);

/* Moves the clock on, and resumes in order of time the latent calls and timers that fall due. One
 * that is started meanwhile waits at least until the next advance, and so do those that are left
 * after a halt. To the limits, all this is one call. */
rw_status rw_script_advance(rw_script_machine *machine, double seconds);
double rw_script_time(const rw_script_machine *machine);
size_t rw_script_pending_count(const rw_script_machine *machine);

/* From 0 to `bound` - 1, drawn from the FRandomStream that scripts' own random functions use. */
int32_t rw_script_random_below(rw_script_machine *machine, int32_t bound);
uint32_t rw_script_random_state(const rw_script_machine *machine);
void rw_script_set_random_state(rw_script_machine *machine, uint32_t state);

typedef enum rw_script_tally {
    RW_SCRIPT_SKIPPED,  /* Unknown functions, halts and cuts: the result is incomplete. */
    RW_SCRIPT_WARNINGS, /* What Unreal warns of and carries on from, such as a bad index. */
    RW_SCRIPT_ABSENT,   /* Events sent to a class that does not handle them, which is fine. */
} rw_script_tally;

/* In alphabetical order; valid until the machine next runs. */
const rw_skip *rw_script_tallied(const rw_script_machine *machine, rw_script_tally tally,
                                 size_t *count);
void rw_script_clear_tallies(rw_script_machine *machine);

/* ---- Strings, containers and structs ---- */

/* Each "new" gives a handle to release or hand over. Out of memory, it gives 0 and halts. */
rw_script_value rw_script_new_string(rw_script_machine *machine, const char *utf8);

/* An array, set or struct of these items, or a map of alternating keys and values. Takes over
 * handles among them. A struct's remaining fields keep their defaults. */
rw_script_value rw_script_new(rw_script_machine *machine, const rw_script_type *type,
                              const rw_script_value *items, size_t count);

/* These do nothing for a type of plain values. */
void rw_script_retain(rw_script_machine *machine, const rw_script_type *type,
                      rw_script_value value);
void rw_script_release(rw_script_machine *machine, const rw_script_type *type,
                       rw_script_value value);

/* Replaces an output, and takes over `value`. */
void rw_script_output(rw_script_call *call, size_t index, rw_script_value value);

/* UTF-8, valid until this is next called on the machine. The name None is empty. */
const char *rw_script_string(rw_script_machine *machine, rw_script_value string);

/* Both ignore letter case, as the keys of a map do. The hash is the same on every platform. */
bool rw_script_strings_match(const rw_script_machine *machine, rw_script_value first,
                             rw_script_value second);
uint32_t rw_script_string_hash(rw_script_machine *machine, rw_script_value string);

/* Items are counted as rw_script_new takes them. They are borrowed, and 0 past the end. */
size_t rw_script_item_count(const rw_script_machine *machine, rw_script_value value);
rw_script_value rw_script_item(const rw_script_machine *machine, rw_script_value value,
                               size_t index);

#ifdef __cplusplus
}
#endif

#endif
