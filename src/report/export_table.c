/* CSV and TSV, with a row for each value. */
#include "base/fixed.h"
#include "base/text.h"
#include "catalog/walk.h"
#include "report/export.h"

enum {
    COLUMN_COUNT = 4,
};

static void put(const rw_exporter *exporter, const char *text, size_t length)
{
    const rw_output *output = exporter->page.output;
    output->write(output->context, text, length);
}

/* A spreadsheet would run text that starts like a formula, but not after an apostrophe. */
static bool starts_like_formula(const char *text)
{
    int64_t number;
    const char *rest = rw_fixed_scan(text, 1, 1, &number);
    return *text && strchr("=+-@\t\r", *text) && !(rest && !*rest);
}

static const char *escape_of(char character)
{
    switch (character) {
    case '"':
        return "\"\"";
    case '\t':
        return "\\t";
    case '\n':
        return "\\n";
    default:
        return "\\r";
    }
}

/* Raw TSV is for comparing with the game's own tables, so its text is not guarded. */
static void write_cell(const rw_exporter *exporter, const char *text)
{
    bool is_csv = exporter->def->format == RW_EXPORT_CSV;
    bool is_guarded = is_csv || !exporter->def->is_raw;
    bool is_quoted = is_csv ? strpbrk(text, ",;\"\t\r\n") != NULL : is_guarded && *text == '"';
    put(exporter, "\"", is_quoted);
    put(exporter, "'", is_guarded && starts_like_formula(text));
    while (*text) {
        size_t length = strcspn(text, is_quoted ? "\"" : "\t\r\n");
        put(exporter, text, length);
        text += length;
        if (*text)
            put(exporter, escape_of(*text++), 2);
    }
    put(exporter, "\"", is_quoted);
}

static void write_row(const rw_exporter *exporter, const char *const cells[COLUMN_COUNT])
{
    const char *separator = exporter->def->format == RW_EXPORT_CSV ? "," : "\t";
    for (int i = 0; i < COLUMN_COUNT; i++) {
        write_cell(exporter, cells[i]);
        put(exporter, i + 1 < COLUMN_COUNT ? separator : "\n", 1);
    }
}

static const char *plain_text(rw_arena *arena, const rw_fact *fact)
{
    const char *digits = fact->is_list ? NULL : rw_export_digits(arena, fact->field, fact->text);
    return digits ? digits : fact->text;
}

static const char *raw_text(rw_arena *arena, const rw_fact *fact)
{

    int64_t number;
    if (fact->is_list || !rw_fact_number(fact->field, fact->text, &number))
        return fact->text;
    bool is_whole = fact->field->content != RW_CONTENT_NUMBER;
    return rw_arena_format(arena, "%lld", (long long)(is_whole ? number / RW_FIXED_ONE : number));
}

static void write_entry(const rw_exporter *exporter, rw_arena *scratch, const rw_entry *entry)
{
    const char *kind = entry->kind->name;
    if (rw_export_needs_type(exporter, entry))
        write_row(exporter, (const char *[]){kind, entry->id, "type", entry->type->name});
    rw_facts facts = rw_entry_facts(scratch, entry);
    RW_EACH (const rw_fact, fact, facts) {
        const char *text =
            exporter->def->is_raw ? raw_text(scratch, fact) : plain_text(scratch, fact);
        write_row(exporter, (const char *[]){kind, entry->id, fact->path, text});
    }
}

static void write_stored_row(void *context, const rw_raw_row *row)
{
    const rw_exporter *exporter = context;
    if (!exporter->only || rw_text_equal(exporter->only->name, row->kind))
        write_row(exporter, (const char *[]){row->kind, row->section, row->key, row->value});
}

void rw_export_table(rw_exporter *exporter)
{
    static const char *const headings[] = {"kind", "id", "field", "value"};
    static const char *const raw_headings[] = {"kind", "section", "key", "value"};
    write_row(exporter, exporter->def->is_raw ? raw_headings : headings);
    const rw_catalog *catalog = exporter->catalog;
    if (exporter->def->is_raw && catalog->format == RW_FORMAT_RED_ALERT &&
        exporter->entries == catalog->source) {
        rw_catalog_visit_raw(catalog, write_stored_row, exporter);
        return;
    }

    rw_arena scratch = {.allocator = exporter->page.arena.allocator};
    rw_entry_list entries = rw_entries_list(exporter->entries, &exporter->page.arena);
    RW_EACH (rw_entry *const, entry, entries) {
        rw_arena_clear(&scratch);
        if (rw_export_wants(exporter, (*entry)->kind))
            write_entry(exporter, &scratch, *entry);
    }
    exporter->page.arena.failed |= scratch.failed;
    rw_arena_release(&scratch);
}
