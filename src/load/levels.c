/* From paths to levels: recognising formats, and choosing a level. */
#include "base/embedded.h"
#include "base/order.h"
#include "base/text.h"
#include "formats/levels/readers.h"
#include "platform/files.h"

enum {
    MOST_NAMED_LEVELS = 6,
};

extern const rw_embedded_file rw_level_pack_files[];

typedef struct level_loading {
    rw_level_builder builder;
    rw_diagnostics *diagnostics;
    rw_arena names;
    rw_arena scratch; /* Cleared after each file. */
} level_loading;

static const char *without_extension(rw_arena *arena, const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && dot > path ? rw_arena_slice(arena, path, (size_t)(dot - path)) : path;
}

static void skip_byte_order_mark(rw_source *source)
{
    const char *rest = rw_text_after(source->text, RW_BYTE_ORDER_MARK);
    if (rest) {
        source->size -= (size_t)(rest - source->text);
        source->text = rest;
    }
}

static void read_text(level_loading *load, rw_source *source)
{
    skip_byte_order_mark(source);
    char first = *rw_text_skip_spaces(source->text);
    if (strlen(source->text) < source->size) {
        RW_ERROR(load->diagnostics, (rw_span){source}, "level-corrupt",
                 "at byte %zu: a level in text cannot hold a zero byte", strlen(source->text));
        rw_hint(load->diagnostics, "if the file is saved as UTF-16, save it as UTF-8");
    } else if (first == '{' || first == '[') {
        rw_read_keke_levels(&load->builder, source, &load->scratch);
    } else if (first == '*') {
        rw_read_push2win_level(&load->builder, source, &load->scratch);
    } else if (rw_is_digit(first)) {
        rw_read_auto_level(&load->builder, source, &load->scratch);
    } else {
        rw_read_text_levels(&load->builder, source, &load->scratch);
    }
}

/* Takes either file of the pair. */
static void read_commercial(level_loading *load, const char *path)
{
    rw_arena *scratch = &load->scratch;
    const char *stem = without_extension(scratch, path);
    bool is_upper = rw_is_upper(path[strlen(path) - 1]);
    const char *grid_path = rw_arena_format(scratch, "%s.%s", stem, is_upper ? "L" : "l");
    const char *details_path = rw_arena_format(scratch, "%s.%s", stem, is_upper ? "LD" : "ld");
    rw_source *grid = rw_file_read(scratch, grid_path, load->diagnostics);
    rw_source *details = grid ? rw_file_read(scratch, details_path, load->diagnostics) : NULL;
    if (details) {
        skip_byte_order_mark(details);
        rw_read_commercial_level(&load->builder, grid, details, scratch);
    } else if (rw_path_exists(path)) {
        rw_hint(load->diagnostics, "a level of Baba Is You needs both NAME.l and NAME.ld");
    }
}

/* Levels without an id are called after their file. */
static void finish_file(level_loading *load, const char *path, uint32_t first)
{
    rw_levels *levels = load->builder.levels;
    const char *stem = without_extension(&load->scratch, rw_path_name(&load->scratch, path));
    for (uint32_t i = first; i < levels->list.count; i++) {
        if (!levels->list.items[i]->id[0])
            levels->list.items[i]->id = rw_arena_text(&levels->arena, stem);
    }
    levels->arena.failed |= load->scratch.failed;
    rw_arena_clear(&load->scratch);
}

static void load_file(level_loading *load, const char *path)
{
    uint32_t first = load->builder.levels->list.count;
    if (rw_text_ends_with_folded(path, ".l") || rw_text_ends_with_folded(path, ".ld")) {
        read_commercial(load, path);
    } else {
        rw_source *source = rw_file_read(&load->scratch, path, load->diagnostics);
        if (source)
            read_text(load, source);
    }
    finish_file(load, path, first);
}

/* Puts "2level" before "10level". */
static int compare_naturally(const void *first, const void *second)
{
    const char *left = *(const char *const *)first;
    const char *right = *(const char *const *)second;
    for (; *left && *right; left++, right++) {
        size_t left_digits = strspn(left, "0123456789");
        size_t right_digits = strspn(right, "0123456789");
        if (left_digits && right_digits && left_digits != right_digits)
            return left_digits < right_digits ? -1 : 1;
        if (*left != *right)
            break;
    }
    return (unsigned char)*left - (unsigned char)*right;
}

/* Says whether any file's name starts and ends that way. */
static bool load_each(level_loading *load, const char *folder, rw_names names, const char *start,
                      const char *ending)
{
    bool found = false;
    RW_EACH (const char *, name, names) {
        if (rw_text_after(*name, start) && rw_text_ends_with_folded(*name, ending)) {
            load_file(load, rw_path_join(&load->names, folder, *name));
            found = true;
        }
    }
    return found;
}

/* Files with a common extension are taken for levels only where there are no others. Push2Win
 * keeps its title screen beside Level1.txt and the rest. */
static void load_folder(level_loading *load, const char *folder)
{
    if (!rw_folder_expect_readable(folder, load->diagnostics))
        return;
    rw_names names = rw_folder_list(&load->names, folder);
    RW_SORT(names, compare_naturally);
    bool found = load_each(load, folder, names, "", ".l");
    found |= load_each(load, folder, names, "", ".levels");
    if (found || load_each(load, folder, names, "", ".json") ||
        load_each(load, folder, names, "Level", ".txt") ||
        load_each(load, folder, names, "", ".txt"))
        return;
    RW_ERROR(load->diagnostics, (rw_span){&(rw_source){folder}}, "no-levels",
             "the folder holds no .l, .levels, .json or .txt file");
}

static void load_pack(level_loading *load, const char *name)
{
    rw_nearest nearest = {.wanted = name};
    bool found = false;
    for (const rw_embedded_file *file = rw_level_pack_files; file->name; file++) {
        const char *path = rw_arena_format(&load->names, "@%s", file->name);
        const char *pack = rw_arena_slice(&load->names, path, strcspn(path, "/"));
        rw_nearest_offer(&nearest, pack);
        if (!rw_text_equal(pack, name))
            continue;
        uint32_t first = load->builder.levels->list.count;
        read_text(load, &(rw_source){path, (const char *)file->bytes, file->size});
        finish_file(load, path, first);
        found = true;
    }
    if (found)
        return;
    RW_ERROR(load->diagnostics, RW_NOWHERE, "unknown-pack",
             "there is no built-in pack of levels '%s'", name);
    if (!rw_hint_nearest(load->diagnostics, &nearest))
        rw_hint(load->diagnostics, "try @puzzles");
}

static rw_status load_all(level_loading *load, const rw_levels_def *def)
{
    rw_levels *levels = load->builder.levels;
    size_t earlier_errors = load->diagnostics->error_count;
    for (size_t i = 0; i < def->path_count; i++) {
        if (def->paths[i][0] == '@')
            load_pack(load, def->paths[i]);
        else if (rw_path_is_folder(def->paths[i]))
            load_folder(load, def->paths[i]);
        else
            load_file(load, def->paths[i]);
    }
    if (def->text) {
        read_text(load, &(rw_source){"text", def->text, strlen(def->text)});
        finish_file(load, "text", 0);
    }
    if (levels->arena.failed || load->names.failed || load->diagnostics->arena.failed)
        return RW_ERROR_MEMORY;
    if (load->diagnostics->error_count > earlier_errors)
        return RW_ERROR_INPUT;
    if (levels->list.count == 0) {
        RW_ERROR(load->diagnostics, RW_NOWHERE, "no-levels", "there are no levels in the input");
        return RW_ERROR_INPUT;
    }
    for (uint32_t i = 0; def->rules != RW_PUZZLE_RULES_OF_FILE && i < levels->list.count; i++)
        levels->list.items[i]->rules = def->rules;
    return RW_OK;
}

rw_status rw_levels_load(const rw_levels_def *def, rw_diagnostics *diagnostics, rw_levels **out)
{
    *out = NULL;
    rw_levels *levels = rw_arena_owner_create(def->allocator, sizeof *levels);
    if (!levels)
        return RW_ERROR_MEMORY;
    level_loading load = {
        .builder = {levels, diagnostics},
        .diagnostics = diagnostics,
        .names = {.allocator = def->allocator},
        .scratch = {.allocator = def->allocator},
    };
    rw_status status = load_all(&load, def);
    rw_arena_release(&load.names);
    rw_arena_release(&load.scratch);
    if (status == RW_OK)
        *out = levels;
    else
        rw_levels_destroy(levels);
    return status;
}

void rw_levels_destroy(rw_levels *levels)
{
    rw_arena_owner_destroy(levels);
}

size_t rw_levels_count(const rw_levels *levels)
{
    return levels->list.count;
}

const rw_level *rw_levels_at(const rw_levels *levels, size_t index)
{
    return levels->list.items[index];
}

typedef struct matches {
    const rw_level *first;
    size_t count;
    const char *ids; /* The first few, for a hint. */
} matches;

/* The ways in which a level can answer to a text, in the order in which they are tried. */
typedef enum likeness {
    SAME_ID,
    ID_IN_ANY_CASE,
    NAME_IN_ANY_CASE,
} likeness;

static bool answers_to(const rw_level *level, const char *wanted, likeness way)
{
    if (way == SAME_ID)
        return rw_text_equal(level->id, wanted);
    return rw_text_equal_folded(way == ID_IN_ANY_CASE ? level->id : level->name, wanted);
}

static matches find_matches(const rw_levels *levels, const char *wanted, likeness way,
                            rw_arena *arena)
{
    matches found = {.ids = ""};
    RW_EACH (rw_level *const, each, levels->list) {
        const rw_level *level = *each;
        if (wanted && !answers_to(level, wanted, way))
            continue;
        if (found.count++ == 0)
            found = (matches){level, 1, level->id};
        else if (found.count <= MOST_NAMED_LEVELS)
            found.ids = rw_arena_format(arena, "%s, %s", found.ids, level->id);
        else if (found.count == MOST_NAMED_LEVELS + 1)
            found.ids = rw_arena_format(arena, "%s, ...", found.ids);
    }
    return found;
}

static void report_unknown(const rw_levels *levels, const char *wanted, rw_diagnostics *diagnostics)
{
    rw_nearest nearest = {.wanted = wanted};
    RW_EACH (rw_level *const, level, levels->list) {
        rw_nearest_offer(&nearest, (*level)->name);
        rw_nearest_offer(&nearest, (*level)->id);
    }
    RW_ERROR(diagnostics, RW_NOWHERE, "unknown-level", "no level has the id or name '%s'", wanted);
    if (!rw_hint_nearest(diagnostics, &nearest))
        rw_hint(diagnostics, "the ids are %s",
                find_matches(levels, NULL, SAME_ID, &diagnostics->arena).ids);
}

const rw_level *rw_levels_find(const rw_levels *levels, const char *wanted,
                               rw_diagnostics *diagnostics)
{
    likeness way = SAME_ID;
    matches found = find_matches(levels, wanted, way, &diagnostics->arena);
    while (found.count == 0 && way != NAME_IN_ANY_CASE)
        found = find_matches(levels, wanted, ++way, &diagnostics->arena);
    if (found.count == 1)
        return found.first;
    if (found.count == 0) {
        report_unknown(levels, wanted, diagnostics);
        return NULL;
    }
    if (wanted) {
        RW_ERROR(diagnostics, RW_NOWHERE, "which-level", "%zu levels are called '%s'", found.count,
                 wanted);
    } else {
        RW_ERROR(diagnostics, RW_NOWHERE, "which-level", "there are %zu levels", found.count);
    }
    if (wanted && way == SAME_ID)
        rw_hint(diagnostics, "give only the file that holds the one you mean");
    else
        rw_hint(diagnostics, "choose one with --level: %s", found.ids);
    return NULL;
}
