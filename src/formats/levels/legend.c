#include "formats/levels/legend.h"

#include "base/text.h"

enum {
    LONGEST_SIGN = 4,
    MOST_ITEMS = 2000,
};

const char *const rw_role_names[] = {"thing", "noun", "verb", "property", "prefix",
                                     "infix", "not",  "and",  "letter"};

typedef struct entry_reader {
    const rw_line *line;
    const char *rest;
    rw_arena *arena;
    rw_diagnostics *diagnostics;
} entry_reader;

size_t rw_sign_size(const char *text)
{
    size_t size = 1;
    while (size < LONGEST_SIGN && ((unsigned char)text[size] & 0xC0) == 0x80)
        size++;
    return size;
}

static bool refuse(const entry_reader *reader, const char *place, const char *problem)
{
    RW_ERROR(reader->diagnostics, rw_line_span_at(reader->line, place), "bad-legend", "%s",
             problem);
    rw_hint(reader->diagnostics, "write lines such as 'b = baba', 'B = BABA' or "
                                 "'k = tile + keke (left)'");
    return false;
}

static bool find_name(const char *const *names, size_t count, const char *wanted, size_t *index)
{
    for (*index = 0; *index < count; ++*index) {
        if (rw_text_equal_folded(names[*index], wanted))
            return true;
    }
    return false;
}

/* Reads "(letter, up)". */
static bool read_tags(entry_reader *reader, rw_legend_item *item)
{
    const char *start = reader->rest;
    const char *end = strchr(start, ')');
    if (!end)
        return refuse(reader, start, "this bracket is not closed");
    reader->rest = rw_text_skip_spaces(end + 1);
    const char *tags = rw_arena_slice(reader->arena, start + 1, (size_t)(end - start - 1));
    while (tags) {
        const char *tag = rw_text_split(reader->arena, &tags, ',');
        size_t index;
        if (find_name(rw_move_names, RW_FACING_COUNT, tag, &index)) {
            item->facing = (rw_move)index;
        } else if (find_name(rw_role_names, RW_COUNT_OF(rw_role_names), tag, &index)) {
            item->role = (rw_word_role)index;
            item->is_guessed_noun = false;
        } else {
            const char *format = "'%s' is neither a facing, such as left, nor a role, such as noun";
            return refuse(reader, start + 1, rw_arena_format(reader->arena, format, tag));
        }
    }
    return true;
}

static void take_as_word(rw_legend_item *item, const char *spelling)
{
    const rw_term *term = rw_term_find(spelling);
    item->spelling = spelling;
    item->role = term ? term->role : RW_ROLE_NOUN;
    item->is_guessed_noun = !term;
}

static bool read_quoted_name(entry_reader *reader, rw_legend_item *item)
{
    const char *start = reader->rest + 1;
    const char *end = strchr(start, '"');
    if (!end)
        return refuse(reader, reader->rest, "this quotation mark is not closed");
    item->spelling = rw_arena_slice(reader->arena, start, (size_t)(end - start));
    reader->rest = rw_text_skip_spaces(end + 1);
    return true;
}

static bool read_bare_name(entry_reader *reader, rw_legend_item *item)
{
    const char *start = reader->rest;
    size_t length = strcspn(start, " \t+(,=;");
    if (length == 0)
        return refuse(reader, start, "a name is missing here");
    char *name = RW_NEW_ARRAY(reader->arena, char, length + 1);
    if (!name)
        return false;
    bool has_upper = false;
    bool has_lower = false;
    for (size_t i = 0; i < length; i++) {
        has_upper |= rw_is_upper(start[i]);
        has_lower |= start[i] >= 'a' && start[i] <= 'z';
        name[i] = rw_to_lower(start[i]);
    }
    reader->rest = rw_text_skip_spaces(start + length);
    item->spelling = name;
    const char *spelling = rw_text_after(name, RW_WORD_PREFIX);
    if (has_upper && has_lower && !spelling)
        return refuse(reader, start, "a thing is written in small letters, and a word in capitals");
    if (spelling || has_upper)
        take_as_word(item, spelling ? spelling : name);
    return true;
}

static bool read_item(entry_reader *reader, rw_legend_item *item)
{
    const char *start = reader->rest;
    *item = (rw_legend_item){.span = rw_line_span_at(reader->line, start)};
    if (!(*start == '"' ? read_quoted_name(reader, item) : read_bare_name(reader, item)))
        return false;
    if (*reader->rest == '(')
        return read_tags(reader, item);

    const rw_term *term = rw_term_find(item->spelling);
    if (item->role == RW_ROLE_THING && term && term->word != RW_WORD_NOUN) {
        RW_WARNING(reader->diagnostics, item->span, "doubtful-name",
                   "'%s' in small letters is a thing, and not the word", item->spelling);
        rw_hint(reader->diagnostics, "write the word in capitals, or add '(thing)'");
    }
    return true;
}

static bool read_items(entry_reader *reader, rw_legend *legend, rw_legend_entry *entry)
{
    do {
        if (++legend->item_count > MOST_ITEMS) {
            RW_ERROR(reader->diagnostics, reader->line->span, "level-too-large",
                     "a legend can name at most %d objects", MOST_ITEMS);
            return false;
        }
        rw_legend_item item;
        reader->rest = rw_text_skip_spaces(reader->rest + 1);
        if (!read_item(reader, &item) || !RW_PUSH(reader->arena, &entry->items, item))
            return false;
    } while (*reader->rest == '+');
    if (*reader->rest && *reader->rest != ';')
        return refuse(reader, reader->rest, "a '+' or the end of the line should come here");
    return true;
}

void rw_legend_read(rw_legend *legend, const rw_line *line, rw_arena *arena,
                    rw_diagnostics *diagnostics)
{
    size_t size = rw_sign_size(line->text);
    entry_reader reader = {line, rw_text_skip_spaces(line->text + size), arena, diagnostics};
    rw_legend_entry *entry = RW_NEW(arena, rw_legend_entry);
    if (!entry)
        return;
    entry->sign = rw_arena_slice(arena, line->text, size);
    if (*reader.rest != '=') {
        refuse(&reader, reader.rest, "a line of the legend starts with one character and '='");
    } else if (line->text[0] == RW_SIGN_NOTHING || line->text[0] == RW_SIGN_BORDER) {
        refuse(&reader, line->text, "'.' always stands for nothing, and '#' for the border");
    } else if (rw_table_find(&legend->by_sign, NULL, entry->sign)) {
        RW_ERROR(diagnostics, line->span, "duplicate-key", "the legend already has '%s'",
                 entry->sign);
    } else if (read_items(&reader, legend, entry)) {
        rw_table_put(&legend->by_sign, arena, NULL, entry->sign, entry);
        (void)RW_PUSH(arena, &legend->entries, entry);
    }
}

const rw_legend_entry *rw_legend_find(const rw_legend *legend, const char *text)
{
    char sign[LONGEST_SIGN + 1] = {0};
    memcpy(sign, text, rw_sign_size(text));
    const rw_legend_entry *entry = NULL;
    for (; legend && !entry; legend = legend->outer)
        entry = rw_table_find(&legend->by_sign, NULL, sign);
    return entry;
}

/* Says whether the legend has the thing itself, and offers its other things to `nearest`. */
static bool look_for_thing(const rw_legend *legend, rw_nearest *nearest)
{
    RW_EACH (rw_legend_entry *const, entry, legend->entries) {
        RW_EACH (const rw_legend_item, item, (*entry)->items) {
            if (item->role != RW_ROLE_THING)
                continue;
            if (rw_text_equal(item->spelling, nearest->wanted))
                return true;
            rw_nearest_offer(nearest, item->spelling);
        }
    }
    return legend->outer && look_for_thing(legend->outer, nearest);
}

static void check_noun(const rw_legend *legend, const rw_legend_item *item,
                       rw_diagnostics *diagnostics)
{
    rw_nearest nearest = {.wanted = item->spelling};
    if (look_for_thing(legend, &nearest))
        return;
    for (size_t i = 0; rw_term_at(i); i++)
        rw_nearest_offer(&nearest, rw_term_at(i)->spelling);
    RW_WARNING(diagnostics, item->span, "doubtful-name",
               "'%s' is no known word and has no thing in the legend; it is taken as a noun",
               item->spelling);
    if (strlen(item->spelling) == 1)
        rw_hint(diagnostics, "for a letter, add '(letter)'");
    else if (!rw_hint_nearest(diagnostics, &nearest))
        rw_hint(diagnostics, "if that is meant, add '(noun)'");
}

void rw_legend_check_nouns(const rw_legend *legend, rw_diagnostics *diagnostics)
{
    RW_EACH (rw_legend_entry *const, entry, legend->entries) {
        RW_EACH (const rw_legend_item, item, (*entry)->items) {
            if (item->is_guessed_noun)
                check_noun(legend, item, diagnostics);
        }
    }
}
