/* Messages as compilers print them: place, severity, text and code, then the line and a hint. */
#include "report/json.h"
#include "report/page.h"
#include "report/words.h"

static void print_place(rw_page *page, const rw_diagnostic *diagnostic)
{
    if (!*diagnostic->file)
        rw_page_write(page, RW_INK_BOLD, "rulewright: ");
    else if (diagnostic->line == 0)
        rw_page_print(page, RW_INK_BOLD, "%s: ", diagnostic->file);
    else
        rw_page_print(page, RW_INK_BOLD, "%s:%u:%u: ", diagnostic->file, (unsigned)diagnostic->line,
                      (unsigned)diagnostic->column);
}

/* Copying the line's tabs keeps the caret under its column. */
static void print_quotation(rw_page *page, const rw_diagnostic *diagnostic)
{
    rw_page_print(page, RW_INK_NORMAL, "    %s\n    ", diagnostic->line_text);
    uint32_t column = 1;
    for (const char *byte = diagnostic->line_text; *byte && column < diagnostic->column; byte++) {
        if (((unsigned char)*byte & 0xC0) == 0x80)
            continue;
        rw_page_write(page, RW_INK_NORMAL, *byte == '\t' ? "\t" : " ");
        column++;
    }
    rw_page_write(page, RW_INK_BOLD, "^");
    rw_page_write(page, RW_INK_NORMAL, "\n");
}

rw_status rw_report_diagnostics(const rw_diagnostics *diagnostics, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return rw_json_report_diagnostics(diagnostics, output);

    static const rw_ink inks[] = {RW_INK_BOLD, RW_INK_WARNING, RW_INK_ERROR};
    rw_page page = rw_page_open(output);
    size_t count;
    const rw_diagnostic *items = rw_diagnostics_items(diagnostics, &count);
    for (size_t i = 0; i < count; i++) {
        const rw_diagnostic *diagnostic = &items[i];
        print_place(&page, diagnostic);
        rw_page_print(&page, inks[diagnostic->severity],
                      "%s:", rw_severity_name(diagnostic->severity));
        rw_page_print(&page, RW_INK_NORMAL, " %s [%s]\n", diagnostic->message, diagnostic->code);
        if (*diagnostic->line_text && diagnostic->severity != RW_SEVERITY_NOTE)
            print_quotation(&page, diagnostic);
        if (*diagnostic->hint)
            rw_page_print(&page, RW_INK_NORMAL, "    hint: %s\n", diagnostic->hint);
    }
    return rw_page_close(&page);
}
