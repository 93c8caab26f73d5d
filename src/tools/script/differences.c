/* Saying why a new output is not the one that is there. */
#include "tools/script/build.h"

#include "base/text.h"

/* A line, under the name of what it is about. */
typedef struct record {
    const char *key, *value;
    const char *digest; /* Of a row of the index. */
    bool is_matched;
} record;

typedef RW_VECTOR(record) records;

typedef struct comparison {
    rw_arena *arena;
    rw_names sentences;
} comparison;

static void say(comparison *notes, const char *format, ...) RW_PRINTF(2, 3);

static void say(comparison *notes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    RW_PUSH(notes->arena, &notes->sentences, rw_arena_vformat(notes->arena, format, arguments));
    va_end(arguments);
}

static record index_record(rw_arena *arena, const char *line)
{
    const char *cells[4] = {"", "", "", ""};
    for (size_t i = 0; line && i < RW_COUNT_OF(cells); i++)
        cells[i] = rw_text_split(arena, &line, '\t');
    return (record){cells[0], cells[1], cells[3]};
}

/* The line is "function F(a: int)", and the heading "native class C : Parent {". */
static record signature_record(rw_arena *arena, const char *heading, const char *line)
{
    const char *owner = strstr(heading, "class ");
    owner = owner ? owner : strstr(heading, "interface ");
    owner = owner ? strchr(owner, ' ') + 1 : heading;
    int owner_length = (int)strcspn(owner, " ");
    if (line == heading)
        return (record){rw_arena_format(arena, "the class %.*s", owner_length, owner),
                        rw_text_trimmed(arena, line, strcspn(line, "{"))};
    const char *name = strstr(line, "function ");
    name = strchr(name ? name : line, ' ');
    name = name ? name + 1 : line;
    return (record){rw_arena_format(arena, "the signature of %.*s.%.*s", owner_length, owner,
                                    (int)strcspn(name, "("), name),
                    name + strcspn(name, "(")};
}

static records read_records(rw_arena *arena, rw_build_part part, const char *text)
{
    records found = {0};
    const char *heading = "";
    while (text) {
        bool is_indented = *text == ' ';
        const char *line = rw_text_split(arena, &text, '\n');
        if (!*line || strchr("#/}", *line) || rw_text_equal(line, "(none)"))
            continue;
        heading = is_indented ? heading : line;
        if (part == RW_BUILD_INDEX)
            RW_PUSH(arena, &found, index_record(arena, line));
        else if (part == RW_BUILD_SIGNATURES)
            RW_PUSH(arena, &found, signature_record(arena, heading, line));
        else if (is_indented)
            RW_PUSH(arena, &found,
                    ((record){rw_arena_format(arena, "%c%s: %s", rw_to_lower(*heading), heading + 1,
                                              line),
                              ""}));
    }
    return found;
}

static void compare_records(comparison *notes, rw_build_part part, const rw_build_file *file)
{
    bool is_report = part == RW_BUILD_REPORT;
    records before = read_records(notes->arena, part, file->old_text);
    records after = read_records(notes->arena, part, file->text);
    rw_table by_key = {0};
    RW_EACH (record, old, before)
        rw_table_put(&by_key, notes->arena, NULL, old->key, old);
    RW_EACH (const record, now, after) {
        record *old = rw_table_find(&by_key, NULL, now->key);
        if (!old)
            say(notes, is_report ? "now among %s" : "%s is new", now->key);
        else if (!rw_text_equal(old->value, now->value))
            say(notes, "%s was %s and is now %s", now->key, old->value, now->value);
        else if (now->digest && !rw_text_equal(old->digest, now->digest))
            say(notes, "%s has other %s", now->key,
                *now->value == '(' ? "statements" : "members or defaults");
        if (old)
            old->is_matched = true;
    }
    RW_EACH (const record, old, before) {
        if (!old->is_matched)
            say(notes, is_report ? "no longer among %s" : "%s is gone", old->key);
    }
}

static bool differs(const rw_build_file *file)
{
    return file->old_text && !rw_text_equal(file->old_text, file->text);
}

static void compare_code(comparison *notes, const rw_build_file *code, const char *old_index)
{
    const char *digest = old_index ? rw_text_after(old_index, RW_INDEX_HEADING) : NULL;
    if (digest && !rw_text_after(digest, rw_build_digest(notes->arena, code->old_text)))
        say(notes, "%s has been edited since it was written", code->path);
    else if (notes->sentences.count == 0)
        say(notes,
            "%s differs although no class does: a struct, an enum, the host or the release "
            "of Rulewright has changed",
            code->path);
}

rw_names rw_build_differences(rw_arena *arena, const rw_build_file files[RW_BUILD_PART_COUNT])
{
    comparison notes = {arena};
    bool is_explained[RW_BUILD_PART_COUNT] = {0};
    for (rw_build_part part = RW_BUILD_INDEX; part > RW_BUILD_CODE; part--) {
        uint32_t count = notes.sentences.count;
        if (differs(&files[part]))
            compare_records(&notes, part, &files[part]);
        is_explained[part] = notes.sentences.count > count;
    }
    if (differs(&files[RW_BUILD_CODE])) {
        compare_code(&notes, &files[RW_BUILD_CODE], files[RW_BUILD_INDEX].old_text);
        is_explained[RW_BUILD_CODE] = is_explained[RW_BUILD_INDEX] = true;
    }
    for (rw_build_part part = 0; part < RW_BUILD_PART_COUNT; part++) {
        if (!files[part].old_text)
            say(&notes, "%s is not there", files[part].path);
        else if (differs(&files[part]) && !is_explained[part])
            say(&notes, "%s differs only in its order, spacing or comments", files[part].path);
    }
    return notes.sentences;
}
