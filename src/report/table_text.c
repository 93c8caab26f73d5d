#include "report/table_text.h"

#include "base/fixed.h"

#include <string.h>

static void put(const rw_output *output, const char *text, size_t length)
{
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

static void write_cell(const rw_output *output, rw_table_form form, const char *text)
{
    bool is_csv = form == RW_TABLE_CSV;
    bool is_guarded = form != RW_TABLE_RAW_TSV;
    bool is_quoted = is_csv ? strpbrk(text, ",;\"\t\r\n") != NULL : is_guarded && *text == '"';
    put(output, "\"", is_quoted);
    put(output, "'", is_guarded && starts_like_formula(text));
    while (*text) {
        size_t length = strcspn(text, is_quoted ? "\"" : "\t\r\n");
        put(output, text, length);
        text += length;
        if (*text)
            put(output, escape_of(*text++), 2);
    }
    put(output, "\"", is_quoted);
}

void rw_table_write_row(const rw_output *output, rw_table_form form, const char *const *cells,
                        size_t count)
{
    const char *separator = form == RW_TABLE_CSV ? "," : "\t";
    for (size_t i = 0; i < count; i++) {
        write_cell(output, form, cells[i]);
        put(output, i + 1 < count ? separator : "\n", 1);
    }
}
