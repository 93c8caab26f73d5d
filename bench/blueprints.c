/* Real Blueprint functions, interpreted and as emitted C, beside the same algorithms in Lua and in
 * plain C. The peers are written as their programmers would: a graph looks a key up three times
 * where they do so once. All four must give the same result. */
#include "bench.h"

#include "rulewright/script_sources.h"
#include "script/program.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SIZE_LIMIT = 2000,
    RANK_COUNT = 14,
    TABLE_SLOTS = 32,
    LINE_WIDTH = 30,
    ARGUMENT_LIMIT = 4,
};

typedef struct trial trial;

typedef struct work {
    const char *set, *class_name, *function, *lua_name;
    void (*prepare)(trial *run); /* Makes the input, for plain C and as arguments. */
    void (*plain)(trial *run);   /* Leaves the checksum of its result, if that is wanted. */
    size_t output;               /* The argument that holds the script's result. */
    int sizes[2], calls[2];
} work;

typedef struct card {
    uint8_t suit;
    int32_t rank;
    const void *texture;
} card;

struct trial {
    const work *kind;
    int size, calls;
    uint32_t random;
    int32_t numbers[SIZE_LIMIT];
    card cards[SIZE_LIMIT];
    char text[SIZE_LIMIT + 1];
    bool wants_checksum;
    uint32_t checksum;

    rw_script_machine *machine;
    const rw_script_function *function;
    rw_script_value self, arguments[ARGUMENT_LIMIT];
};

static int32_t draw(trial *run, uint32_t bound)
{
    run->random = run->random * 1664525 + 1013904223;
    return (int32_t)((run->random >> 8) % bound);
}

static void add_to_checksum(trial *run, int64_t value)
{
    run->checksum = run->checksum * 31 + (uint32_t)value;
}

static void *allocate(size_t size)
{
    void *block = malloc(size);
    if (!block)
        exit(EXIT_FAILURE);
    return block;
}

static void prepare_numbers(trial *run)
{
    rw_script_value items[SIZE_LIMIT];
    for (int i = 0; i < run->size; i++)
        items[i] = run->numbers[i] = draw(run, 100000);
    const rw_script_type *type = rw_script_parameter_type(run->function, 0);
    run->arguments[0] = rw_script_new(run->machine, type, items, (size_t)run->size);
}

static void sort_plainly(trial *run)
{
    size_t bytes = (size_t)run->size * sizeof(int32_t);
    int32_t *sorted = memcpy(allocate(bytes), run->numbers, bytes);
    for (int i = 0; i < run->size; i++) {
        int32_t item = sorted[i];
        int j = i - 1;
        for (; j >= 0 && sorted[j] > item; j--)
            sorted[j + 1] = sorted[j];
        sorted[j + 1] = item;
    }
    for (int i = 0; run->wants_checksum && i < run->size; i++)
        add_to_checksum(run, sorted[i]);
    free(sorted);
}

static void prepare_cards(trial *run)
{
    rw_script_value items[SIZE_LIMIT];
    const rw_script_type *type = rw_script_parameter_type(run->function, 0);
    for (int i = 0; i < run->size; i++) {
        run->cards[i].rank = 1 + draw(run, RANK_COUNT);
        rw_script_value fields[] = {0, run->cards[i].rank};
        items[i] = rw_script_new(run->machine, type->item, fields, RW_COUNT_OF(fields));
    }
    run->arguments[0] = rw_script_new(run->machine, type, items, (size_t)run->size);
}

typedef struct slot {
    bool is_used;
    int32_t key, value;
} slot;

/* A hash table, as for any keys; it never has to grow. */
static int32_t *value_under(slot *table, int32_t key)
{
    uint32_t index = (uint32_t)key * 2654435769U >> 27;
    while (table[index].is_used && table[index].key != key)
        index = (index + 1) % TABLE_SLOTS;
    if (!table[index].is_used)
        table[index] = (slot){true, key};
    return &table[index].value;
}

static void count_plainly(trial *run)
{
    slot *table = memset(allocate(TABLE_SLOTS * sizeof(slot)), 0, TABLE_SLOTS * sizeof(slot));
    for (int32_t rank = 1; rank <= RANK_COUNT; rank++)
        *value_under(table, rank) = 0;
    for (int i = 0; i < run->size; i++)
        ++*value_under(table, run->cards[i].rank);
    for (int32_t rank = 1; run->wants_checksum && rank <= RANK_COUNT; rank++)
        add_to_checksum(run, *value_under(table, rank));
    free(table);
}

static void prepare_text(trial *run)
{
    for (int i = 0; i < run->size; i++)
        run->text[i] = (char)(draw(run, 6) == 0 || i % 12 == 11 ? ' ' : 'a' + draw(run, 26));
    run->arguments[0] = rw_script_new_string(run->machine, run->text);
    run->arguments[2] = LINE_WIDTH;
}

typedef struct piece {
    const char *start;
    size_t length;
} piece;

static piece join(piece first, piece second, piece third)
{
    char *text = allocate(first.length + second.length + third.length + 1);
    memcpy(text, first.start, first.length);
    memcpy(text + first.length, second.start, second.length);
    memcpy(text + first.length + second.length, third.start, third.length);
    return (piece){text, first.length + second.length + third.length};
}

static piece wrap(piece text, piece done)
{
    static const piece line_break = {"<br>", 4}, nothing = {"", 0};
    if (text.length <= LINE_WIDTH)
        return join(done, line_break, text);
    size_t space = LINE_WIDTH - 1;
    while (space > 0 && text.start[space] != ' ')
        space--;
    piece rest = join((piece){text.start + space + 1, text.length - space - 1}, nothing, nothing);
    piece longer = join(done, line_break, (piece){text.start, space});
    piece whole = wrap(rest, longer);
    free((void *)rest.start);
    free((void *)longer.start);
    return whole;
}

static void wrap_plainly(trial *run)
{
    piece whole = wrap((piece){run->text, (size_t)run->size}, (piece){"", 0});
    for (size_t i = 0; run->wants_checksum && i < whole.length; i++)
        add_to_checksum(run, whole.start[i]);
    free((void *)whole.start);
}

/* clang-format off */
static const work works[] = {
    {"aoc2021", "BaseLib_C", "SortInt", "sort", prepare_numbers, sort_plainly,
     .output = 2, .sizes = {20, 1000}, .calls = {10000, 10}},
    {"pokernight", "BP_PokerGameMode_C", "CalculateCardsPerRank", "ranks", prepare_cards,
     count_plainly, .output = 1, .sizes = {7, 2000}, .calls = {40000, 500}},
    {"medcardwar", "BP_Card_C", "breakString", "wrap", prepare_text, wrap_plainly,
     .output = 3, .sizes = {100, 2000}, .calls = {10000, 400}},
};
/* clang-format on */

static void call_plain(void *context)
{
    trial *run = context;
    for (int i = 0; i < run->calls; i++)
        run->kind->plain(run);
}

static void call_script(void *context)
{
    trial *run = context;
    for (int i = 0; i < run->calls; i++)
        require(rw_script_run(run->machine, run->function, run->self, run->arguments), "running");
}

static void require_checksum(uint32_t found, uint32_t expected, const char *who)
{
    if (found == expected)
        return;
    fprintf(stderr, "%s gives another result than plain C\n", who);
    exit(EXIT_FAILURE);
}

static void check_script(trial *run)
{
    const rw_script_type *type = rw_script_parameter_type(run->function, run->kind->output);
    rw_script_value result = run->arguments[run->kind->output];
    run->wants_checksum = true;
    run->checksum = 0;
    if (type->kind == RW_SCRIPT_STRING) {
        for (const char *letter = rw_script_string(run->machine, result); *letter; letter++)
            add_to_checksum(run, *letter);
    }
    size_t step = type->value ? 2 : 1;
    for (size_t i = step - 1; type->item && i < rw_script_item_count(run->machine, result);
         i += step)
        add_to_checksum(run, rw_script_item(run->machine, result, i));
    uint32_t found = run->checksum;
    run->checksum = 0;
    run->kind->plain(run);
    run->wants_checksum = false;
    require_checksum(found, run->checksum, run->kind->function);
}

static double time_script(trial *run, const rw_script_program *program)
{
    rw_script_machine_def def = rw_script_machine_defaults();
    require(rw_script_machine_create(program, &def, &run->machine), "a machine");
    const rw_script_class *owner = rw_script_find_class(program, run->kind->class_name);
    run->function = rw_script_find_function(owner, run->kind->function);
    run->self = rw_script_spawn(run->machine, owner);
    run->random = 1;
    memset(run->arguments, 0, sizeof run->arguments);
    run->kind->prepare(run);
    double seconds = best_seconds(call_script, run);
    check_script(run);
    rw_script_machine_destroy(run->machine);
    return seconds;
}

/* 0 without lua5.4. */
static double time_lua(const trial *run)
{
    char line[4096];
    snprintf(line, sizeof line, "lua5.4 '%s/blueprints.lua' %s %d %d", BENCH_FOLDER,
             run->kind->lua_name, run->size, run->calls);
    FILE *lua = popen(line, "r");
    bool has_answer = lua && fgets(line, sizeof line, lua);
    if (lua)
        pclose(lua);
    if (!has_answer)
        return 0;
    char *rest;
    double seconds = strtod(line, &rest);
    require_checksum((uint32_t)strtoul(rest, NULL, 10), run->checksum, "Lua");
    return seconds;
}

/* `native` is the work to compile, or NULL. */
static rw_script_program *load(const char *path, const work *native)
{
    rw_diagnostics *diagnostics;
    rw_script_program *program;
    require(rw_diagnostics_create((rw_allocator){0}, &diagnostics), path);
    require(rw_script_program_create((rw_allocator){0}, &program), path);
    require(rw_script_read(program, &(rw_script_sources){&path, 1}, diagnostics), path);
    require(rw_script_link(program, NULL, diagnostics), path);
    if (native) {
        const rw_script_function *function = rw_script_find_function(
            rw_script_find_class(program, native->class_name), native->function);
        require(rw_script_compile_functions(program, &function, 1, diagnostics), path);
    }
    rw_diagnostics_destroy(diagnostics);
    return program;
}

static void print_call(const trial *run, const char *way, double seconds, rival against)
{
    against.figure /= run->calls;
    print_time(row_name("%s of %d, %s", run->kind->function, run->size, way), seconds / run->calls,
               against);
}

static void time_work(const bench *setup, const work *kind)
{
    char relative[128];
    snprintf(relative, sizeof relative, "blueprints/data/uasset/unlicensed/%s", kind->set);
    rw_script_program *interpreted = load(corpus_path(setup, relative), NULL);
    rw_script_program *native = load(corpus_path(setup, relative), kind);
    for (size_t i = 0; i < RW_COUNT_OF(kind->sizes); i++) {
        static trial run;
        run = (trial){kind, kind->sizes[i], kind->calls[i]};
        double slow = time_script(&run, interpreted);
        double fast = time_script(&run, native);
        double plain = best_seconds(call_plain, &run);
        double lua = time_lua(&run);
        print_call(&run, "interpreted", slow, (rival){"Lua", lua});
        print_call(&run, "as C", fast, (rival){"Lua", lua});
        print_call(&run, "as C", fast, (rival){"plain C", plain});
    }
    rw_script_program_destroy(interpreted);
    rw_script_program_destroy(native);
}

static void load_once(void *path)
{
    rw_script_program_destroy(load(path, NULL));
}

void bench_blueprints(const bench *setup)
{
    if (!setup->corpus)
        return;
    print_title("Blueprint functions, a call");
    for (size_t i = 0; i < RW_COUNT_OF(works); i++)
        time_work(setup, &works[i]);

    static const char *const sets[] = {"open/vrexpansion", "games/pseudoregalia"};
    for (size_t i = 0; i < RW_COUNT_OF(sets); i++) {
        char relative[128];
        snprintf(relative, sizeof relative, "blueprints/data/uasset/%s", sets[i]);
        double seconds = best_seconds(load_once, (void *)corpus_path(setup, relative));
        print_time(row_name("reading and linking %s", sets[i]), seconds, NO_RIVAL);
    }
}
