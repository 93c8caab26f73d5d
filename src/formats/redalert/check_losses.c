#include "formats/redalert/checks.h"

#include "base/text.h"

static bool is_in_rules(const rw_ra_loss *loss)
{
    return loss->section && rw_ra_find_place(loss->section).group;
}

static void report_empty_value(const rw_ra_checker *checker, const rw_ra_loss *loss, rw_span span)
{
    rw_ra_place place = loss->section ? rw_ra_find_place(loss->section) : (rw_ra_place){0};
    const rw_ra_key *key = place.group ? rw_ra_find_key(place.group, loss->text) : NULL;
    if (!key)
        return;

    /* An empty value only matters if the author meant it to clear something. */
    const rw_ra_change *change =
        rw_ra_last_change(checker->table, rw_ra_cell(checker->table, place, key));
    if (!change && checker->chain->base)
        return;
    RW_WARNING(checker->diagnostics, span, "empty-value",
               "the game drops this line, so '%s=' does not clear the value", loss->text);
    rw_hint(checker->diagnostics, "write a value, such as none or 0");
}

static void report_lost_text(const rw_ra_checker *checker, const rw_ra_loss *loss, rw_span span)
{
    rw_diagnostics *diagnostics = checker->diagnostics;
    switch (loss->quirk) {
    case RW_RA_LOST_LAST_LINE:
        RW_WARNING(diagnostics, span, "lost-last-line",
                   "the game drops this last line, because no newline ends it");
        rw_hint(diagnostics, "end the file with a newline");
        break;
    case RW_RA_CUT_LINE:
        RW_WARNING(diagnostics, span, "cut-line",
                   "the game cuts this line after %d bytes, leaving '%s'", RW_RA_LINE_LIMIT,
                   rw_text_skip_spaces(loss->text));
        rw_hint(diagnostics, "shorten it; indentation counts too");
        break;
    default:
        RW_WARNING(diagnostics, span, "nul-byte", "the game cuts this line at a NUL byte");
        rw_hint(diagnostics, "remove that byte");
    }
}

static void report_loss(const rw_ra_checker *checker, const rw_ra_loss *loss, rw_span span)
{
    rw_diagnostics *diagnostics = checker->diagnostics;
    bool is_map_data = loss->section && rw_ra_is_map_section(loss->section);
    switch (loss->quirk) {
    case RW_RA_HIDDEN_HEADER:
        RW_WARNING(diagnostics, span, "byte-order-mark",
                   "a byte-order mark hides this header, so the game loses the section %.*s]",
                   (int)strcspn(loss->text, "]"), loss->text);
        rw_hint(diagnostics,
                "save the file without the mark (BOM), or start it with a comment line");
        break;
    case RW_RA_BARE_RETURN:
        RW_WARNING(diagnostics, span, "bare-return",
                   "the game does not end a line at a carriage return alone");
        rw_hint(diagnostics, "save the file with Windows (CRLF) or Unix (LF) line endings");
        break;
    case RW_RA_OPEN_HEADER:
        RW_WARNING(diagnostics, span, "open-header",
                   "this header has no ], so the lines below it join the section above");
        rw_hint(diagnostics, "close it with ]");
        break;
    case RW_RA_EMPTY_VALUE:
        report_empty_value(checker, loss, span);
        break;
    case RW_RA_STRAY_TEXT:
        if (!is_in_rules(loss))
            break;
        /* Only a line that starts like a key was meant to count. */
        const char *word =
            rw_arena_slice(checker->arena, loss->text, strcspn(loss->text, " \t:-+"));
        if (!rw_ra_find_key(rw_ra_find_place(loss->section).group, word))
            break;
        RW_WARNING(diagnostics, span, "missing-equals", "the game drops this line, which has no =");
        rw_hint(diagnostics, "write %s=VALUE, or start a comment with ;", word);
        break;
    case RW_RA_NO_SECTION:
        RW_WARNING(diagnostics, span, "outside-section",
                   "the game drops everything before the first header");
        rw_hint(diagnostics, "put the [section] that this belongs to above it");
        break;
    default:
        if (!is_map_data || loss->quirk == RW_RA_LOST_LAST_LINE)
            report_lost_text(checker, loss, span);
    }
}

void rw_ra_check_losses(const rw_ra_checker *checker, const rw_ra_layer *layer)
{
    bool is_start_explained = false;
    RW_EACH (const rw_ra_loss, loss, layer->ini->losses) {
        if (loss->quirk != RW_RA_NO_SECTION || !is_start_explained)
            report_loss(checker, loss, rw_ra_span(layer->ini, loss->line));
        is_start_explained |= loss->quirk == RW_RA_NO_SECTION ||
                              loss->quirk == RW_RA_HIDDEN_HEADER ||
                              loss->quirk == RW_RA_OPEN_HEADER;
    }
}
