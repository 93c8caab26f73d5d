/* Our own text format: its lines and keys. */
#include "base/text.h"
#include "document/utf8.h"
#include "formats/levels/draft.h"
#include "formats/levels/readers.h"

typedef enum key {
    KEY_LEVEL,
    KEY_NAME,
    KEY_AUTHOR,
    KEY_NOTE,
    KEY_RULES,
    KEY_ORDER,
    KEY_SOLUTION,
    KEY_LEGEND,
    KEY_MAP,
    KEY_LAYER,
    KEY_COUNT,
} key;

static const char *const key_names[KEY_COUNT] = {
    "level", "name", "author", "note", "rules", "order", "solution", "legend", "map", "layer",
};

typedef struct text_reader {
    rw_level_builder *builder;
    rw_diagnostics *diagnostics;
    rw_arena *scratch;
    rw_line line;
    rw_level_draft file; /* What comes before the first `level:`. */
    rw_level_draft level;
    rw_level_draft *draft; /* One of those two. */
    key last_key;          /* KEY_COUNT before the first, and after an unknown one. */
    bool has_key[KEY_COUNT];
    rw_table ids;
} text_reader;

static const char *without_comment(text_reader *reader, const char *text)
{
    return rw_text_trimmed(reader->scratch, text, strcspn(text, ";"));
}

static void finish_draft(text_reader *reader, bool is_last)
{
    const rw_level_draft *draft = reader->draft;
    bool is_level = draft->id || draft->name || draft->note || draft->solutions.count > 0 ||
                    draft->layers.count > 0 || is_last;
    rw_legend_check_nouns(&draft->legend, reader->diagnostics);
    if (is_level)
        rw_level_draft_build(draft, reader->builder, reader->scratch);
}

static void start_level(text_reader *reader, const char *id)
{
    finish_draft(reader, false);
    rw_span span = reader->line.span;
    if (!id[0]) {
        RW_ERROR(reader->diagnostics, span, "missing-value", "the level has no id");
        rw_hint(reader->diagnostics, "write one after the colon, as in 'level: first-steps'");
    } else if (rw_table_find(&reader->ids, NULL, id)) {
        RW_ERROR(reader->diagnostics, span, "duplicate-id", "there already is a level '%s'", id);
    }
    rw_table_put(&reader->ids, reader->scratch, NULL, id, reader);
    reader->level = (rw_level_draft){
        .span = span,
        .id = id,
        .author = reader->file.author,
        .rules = reader->file.rules,
        .order = reader->file.order,
        .legend = {.outer = &reader->file.legend, .item_count = reader->file.legend.item_count},
    };
    reader->draft = &reader->level;
    memset(reader->has_key, 0, sizeof reader->has_key);
}

static void refuse_choice(text_reader *reader, const rw_line *value, const char *choices)
{
    RW_ERROR(reader->diagnostics, value->span, "bad-value", "'%s' is not %s", value->text, choices);
}

static void read_order(text_reader *reader, const rw_line *value)
{
    if (rw_text_equal_folded(value->text, "rows"))
        reader->draft->order = RW_ORDER_ROWS;
    else if (rw_text_equal_folded(value->text, "columns"))
        reader->draft->order = RW_ORDER_COLUMNS;
    else
        refuse_choice(reader, value, "rows or columns");
}

/* A line that belongs to the key above it. */
static void read_body(text_reader *reader, const rw_line *line)
{
    rw_level_draft *draft = reader->draft;
    bool is_row = reader->last_key == KEY_MAP || reader->last_key == KEY_LAYER;
    if (reader->last_key == KEY_LEGEND) {
        rw_legend_read(&draft->legend, line, reader->scratch, reader->diagnostics);
    } else if (is_row && draft->layers.count > 0) {
        rw_map_layer *layer = &draft->layers.items[draft->layers.count - 1];
        (void)RW_PUSH(reader->scratch, &layer->rows, *line);
    } else {
        RW_ERROR(reader->diagnostics, line->span, "stray-line",
                 "this line has no key, and is not under 'legend:' or 'map:'");
        rw_hint(reader->diagnostics, "keys look like 'name: First steps'; ';' starts a comment");
    }
}

static void read_value(text_reader *reader, key found, rw_line value)
{
    rw_level_draft *draft = reader->draft;
    const char *whole_text = value.text;
    value.text = without_comment(reader, value.text);
    if (found == KEY_NAME) {
        draft->name = whole_text;
    } else if (found == KEY_AUTHOR) {
        draft->author = whole_text;
    } else if (found == KEY_NOTE) {
        draft->note = whole_text;
    } else if (found == KEY_LEVEL) {
        start_level(reader, value.text);
    } else if (found == KEY_RULES) {
        if (!rw_puzzle_rules_parse(value.text, &draft->rules))
            refuse_choice(reader, &value, "baba, keke or classic");
    } else if (found == KEY_ORDER) {
        read_order(reader, &value);
    } else if (found == KEY_SOLUTION) {
        (void)RW_PUSH(reader->scratch, &draft->solutions, value);
    } else {
        if (found != KEY_LEGEND)
            (void)RW_PUSH(reader->scratch, &draft->layers, (rw_map_layer){reader->line.span});
        if (value.text[0])
            read_body(reader, &value);
    }
}

static void read_key(text_reader *reader, const char *colon)
{
    const rw_line *line = &reader->line;
    const char *name = rw_text_trimmed(reader->scratch, line->text, (size_t)(colon - line->text));
    rw_nearest nearest = {.wanted = name};
    key found = KEY_LEVEL;
    for (; found < KEY_COUNT && !rw_text_equal_folded(name, key_names[found]); found++)
        rw_nearest_offer(&nearest, key_names[found]);
    reader->last_key = found;
    if (found == KEY_COUNT) {
        RW_ERROR(reader->diagnostics, line->span, "unknown-field", "a level has no '%s'", name);
        if (!rw_hint_nearest(reader->diagnostics, &nearest))
            rw_hint(reader->diagnostics, "a line of the legend looks like 'b = baba'");
        return;
    }
    bool may_repeat = found == KEY_LEVEL || found == KEY_SOLUTION || found == KEY_LAYER;
    if (reader->has_key[found] && !may_repeat) {
        RW_ERROR(reader->diagnostics, line->span, "duplicate-key", "'%s' is given twice", name);
        rw_hint(reader->diagnostics, "each level starts with a line 'level: ID'");
    }
    reader->has_key[found] = true;
    const char *value = rw_text_skip_spaces(colon + 1);
    read_value(reader, found, (rw_line){rw_line_span_at(line, value), value});
}

static void read_version(text_reader *reader, const char *text)
{
    uint32_t version;
    if (rw_text_to_index(without_comment(reader, text), &version) && version == RW_LEVELS_VERSION)
        return;
    RW_ERROR(reader->diagnostics, reader->line.span, "level-version",
             "this release reads files that start with '%s %d'", RW_LEVELS_HEADING,
             RW_LEVELS_VERSION);
}

static void read_line(text_reader *reader)
{
    const char *text = reader->line.text;
    const char *version = rw_text_after_folded(text, RW_LEVELS_HEADING);
    const char *mark = text + strcspn(text, ":;\"");
    if (rw_utf8_repaired(reader->scratch, text) != text) {
        /* The message must not quote it. */
        rw_span span = reader->line.span;
        span.source = &(rw_source){span.source->path, ""};
        RW_ERROR(reader->diagnostics, span, "level-corrupt", "this line is not UTF-8");
        rw_hint(reader->diagnostics, "save the file as UTF-8");
    } else if (version) {
        read_version(reader, version);
    } else if (*mark == ':') {
        read_key(reader, mark);
    } else if (text[0] != ';') {
        read_body(reader, &reader->line);
    }
}

void rw_read_text_levels(rw_level_builder *builder, const rw_source *source, rw_arena *scratch)
{
    text_reader reader = {
        .builder = builder,
        .diagnostics = builder->diagnostics,
        .scratch = scratch,
        .line = {.span = {source}},
        .file = {.span = {source, 1, 1}, .rules = RW_PUZZLE_RULES_BABA},
        .last_key = KEY_COUNT,
    };
    reader.draft = &reader.file;

    /* After a line that is not understood, those below it would only bring more messages. */
    size_t earlier_errors = reader.diagnostics->error_count;
    while (rw_line_next(&reader.line, scratch)) {
        read_line(&reader);
        if (reader.diagnostics->error_count > earlier_errors)
            return;
    }
    finish_draft(&reader, true);
}
