/* Scripts in our own text, interpreted and as emitted C, beside the same algorithms in Lua 5.4 and
 * in plain C; and what a host pays to call, be called and copy. */
#include "bench.h"

#include "rulewright/script_sources.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TABLE_SLOTS = 4096,
    WORD_BYTES = 16,
    REPEATS = 200000,
    OBJECTS = 80,
};

static int32_t next(int32_t *seed)
{
    *seed = *seed * 75 % 65537;
    return *seed;
}

static void *zeroed(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (!block)
        exit(EXIT_FAILURE);
    return block;
}

static int32_t sort(int32_t size)
{
    int32_t *items = zeroed((size_t)size, sizeof *items);
    for (int32_t i = 0, seed = 1; i < size; i++)
        items[i] = next(&seed);
    for (int32_t i = 1; i < size; i++) {
        int32_t item = items[i];
        int32_t j = i - 1;
        for (; j >= 0 && items[j] > item; j--)
            items[j + 1] = items[j];
        items[j + 1] = item;
    }
    int32_t middle = items[size / 2];
    free(items);
    return middle;
}

/* The tables here are open-addressed and never grow. */
static int32_t histogram(int32_t size)
{
    struct {
        int32_t key, count;
    } *table = zeroed(TABLE_SLOTS, sizeof *table);
    int32_t checksum = 0;
    for (int32_t i = 0, seed = 1; i < size; i++) {
        int32_t key = next(&seed) % 2000 * 7919;
        uint32_t slot = (uint32_t)key * 2654435769U >> 20;
        while (table[slot].count && table[slot].key != key)
            slot = (slot + 1) % TABLE_SLOTS;
        checksum += (table[slot].count++ == 0) + (key == 7919);
        table[slot].key = key;
    }
    free(table);
    return checksum;
}

static int32_t count_words(int32_t size)
{
    struct {
        char word[WORD_BYTES];
        int32_t count;
    } *table = zeroed(TABLE_SLOTS, sizeof *table);
    int32_t checksum = 0;
    for (int32_t i = 0, seed = 1; i < size; i++) {
        char word[WORD_BYTES];
        snprintf(word, sizeof word, "word%d", next(&seed) % 500);
        uint32_t slot = 0;
        for (const char *letter = word; *letter; letter++)
            slot = (slot * 31 + (uint8_t)*letter) % TABLE_SLOTS;
        while (table[slot].count && strcmp(table[slot].word, word) != 0)
            slot = (slot + 1) % TABLE_SLOTS;
        checksum += (table[slot].count++ == 0) + (seed % 500 == 7);
        memcpy(table[slot].word, word, sizeof word);
    }
    free(table);
    return checksum;
}

static int32_t join_and_parse(int32_t size)
{
    char *line = zeroed((size_t)size, WORD_BYTES);
    char *end = line;
    for (int32_t i = 0, seed = 1; i < size; i++)
        end += snprintf(end, WORD_BYTES, "n%d,", next(&seed));
    int32_t sum = 0;
    for (char *piece = line; piece < end; piece++)
        sum += (int32_t)strtol(piece + 1, &piece, 10) % 100;
    free(line);
    return sum;
}

static int32_t fibonacci(int32_t n)
{
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

typedef struct kernel {
    const char *name;
    int32_t size;
    int32_t (*plain)(int32_t size);
} kernel;

typedef struct trial {
    kernel work;
    rw_script_machine *machine, *copy;
    const rw_script_function *function;
    rw_script_value self;
    int64_t checksum;
} trial;

static void run_plainly(void *context)
{
    trial *run = context;
    run->checksum = run->work.plain(run->work.size);
}

static void run_script(void *context)
{
    trial *run = context;
    rw_script_value arguments[] = {run->work.size, 0};
    require(rw_script_run(run->machine, run->function, run->self, arguments), run->work.name);
    run->checksum = arguments[1];
}

static void fire_events(void *context)
{
    for (int i = 0; i < REPEATS; i++)
        run_script(context);
}

static void copy_states(void *context)
{
    trial *run = context;
    for (int i = 0; i < REPEATS; i++)
        require(rw_script_copy(run->copy, run->machine), "copy");
}

static void hash_states(void *context)
{
    trial *run = context;
    for (int i = 0; i < REPEATS; i++)
        run->checksum ^= (int64_t)rw_script_hash(run->machine);
}

static void ping(rw_script_call *call)
{
    (void)call;
}

static rw_script_program *load(bool is_native)
{
    static const rw_script_host_function offered = {NULL, "Ping", "(n: int)", ping};
    const char *path = BENCH_FOLDER "/scripts.rws";
    rw_diagnostics *diagnostics;
    rw_script_program *program;
    require(rw_diagnostics_create((rw_allocator){0}, &diagnostics), path);
    require(rw_script_program_create((rw_allocator){0}, &program), path);
    require(rw_script_read(program, &(rw_script_sources){&path, 1}, diagnostics), path);
    require(rw_script_link(program, &(rw_script_host){&offered, 1}, diagnostics), path);
    if (is_native)
        require(rw_script_compile_native(program, diagnostics), path);
    rw_diagnostics_destroy(diagnostics);
    return program;
}

/* In a machine with as many objects as a card game has. */
static double time_script(const rw_script_program *program, trial *run, void (*work)(void *context))
{
    rw_script_machine_def def = rw_script_machine_defaults();
    def.limits.loops = def.limits.calls = UINT32_MAX;
    const rw_script_class *kernels = rw_script_find_class(program, "Kernels");
    require(rw_script_machine_create(program, &def, &run->machine), "machine");
    require(rw_script_machine_create(program, &def, &run->copy), "machine");
    for (int i = 0; i < OBJECTS; i++)
        run->self = rw_script_spawn(run->machine, kernels);
    run->function = rw_script_find_function(kernels, run->work.name);
    double seconds = best_seconds(work, run);
    rw_script_machine_destroy(run->machine);
    rw_script_machine_destroy(run->copy);
    return seconds;
}

/* 0 without Lua. */
static double time_lua(trial *run)
{
    char line[4096];
    snprintf(line, sizeof line, "lua5.4 '%s/scripts.lua' %s %d", BENCH_FOLDER, run->work.name,
             run->work.size);
    FILE *lua = popen(line, "r");
    bool has_answer = lua && fgets(line, sizeof line, lua);
    if (lua)
        pclose(lua);
    char *rest;
    double seconds = has_answer ? strtod(line, &rest) : 0;
    run->checksum = has_answer ? strtoll(rest, NULL, 10) : run->checksum;
    return seconds;
}

static void compare(rw_script_program *const *programs, kernel work)
{
    trial run = {work};
    double plain = best_seconds(run_plainly, &run);
    int64_t expected = run.checksum;
    double seconds[3];
    for (int way = 0; way < 3; way++) {
        seconds[way] = way < 2 ? time_script(programs[way], &run, run_script) : time_lua(&run);
        require(run.checksum == expected ? RW_OK : RW_ERROR_RULES, "checksum");
    }
    print_time(row_name("%s, interpreted", work.name), seconds[0], (rival){"Lua", seconds[2]});
    print_time(row_name("%s, as C", work.name), seconds[1], (rival){"Lua", seconds[2]});
    print_time(row_name("%s, as C", work.name), seconds[1], (rival){"plain C", plain});
}

static void time_hosting(rw_script_program *const *programs, const char *what, kernel work,
                         void (*repeat)(void *context))
{
    trial run = {work};
    double interpreted = time_script(programs[0], &run, repeat);
    double native = time_script(programs[1], &run, repeat);
    print_time(row_name("%s, interpreted", what), interpreted / REPEATS, NO_RIVAL);
    print_time(row_name("%s, as C", what), native / REPEATS, NO_RIVAL);
}

void bench_scripts(const bench *setup)
{
    (void)setup;
    static const kernel kernels[] = {
        {"Sort", 3000, sort},
        {"Histogram", 500000, histogram},
        {"CountWords", 100000, count_words},
        {"JoinAndParse", 50000, join_and_parse},
        {"Fibonacci", 27, fibonacci},
    };
    rw_script_program *programs[] = {load(false), load(true)};
    print_title("Script text");
    for (size_t i = 0; i < sizeof kernels / sizeof *kernels; i++)
        compare(programs, kernels[i]);
    time_hosting(programs, "A call to the host", (kernel){"AskHost", REPEATS}, run_script);
    time_hosting(programs, "An event from the host", (kernel){"OnTurn", 1}, fire_events);
    time_hosting(programs, "Copying a state of 80 objects", (kernel){"OnTurn"}, copy_states);
    time_hosting(programs, "Hashing it", (kernel){"OnTurn"}, hash_states);
    rw_script_program_destroy(programs[0]);
    rw_script_program_destroy(programs[1]);
}
