/* CSV and TSV, with a row for each value. */
#include "base/fixed.h"
#include "base/join.h"
#include "base/text.h"
#include "catalog/walk.h"
#include "report/export.h"
#include "report/table_text.h"

enum {
    COLUMN_COUNT = 4,
};

static void write_row(const rw_exporter *exporter, const char *const cells[COLUMN_COUNT])
{
    rw_table_form form = exporter->def->is_raw ? RW_TABLE_RAW_TSV : RW_TABLE_TSV;
    if (exporter->def->format == RW_EXPORT_CSV)
        form = RW_TABLE_CSV;
    rw_table_write_row(exporter->page.output, form, cells, COLUMN_COUNT);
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
    return rw_decimal_text(arena, is_whole ? number / RW_FIXED_ONE : number, 0);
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
    if (exporter->def->is_raw && exporter->entries == catalog->source &&
        catalog->base->has_stored_forms) {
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
