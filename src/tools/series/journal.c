#include "tools/series/journal.h"

#include "base/text.h"
#include "platform/files.h"
#include "platform/output.h"
#include "tools/series/sums.h"

#include <errno.h>

#define HEADING "rulewright results "
#define FORMAT_VERSION "1"

static rw_status report_unwritable(const rw_journal *journal, rw_diagnostics *diagnostics)
{
    RW_ERROR(diagnostics, journal->span, "unwritable", "cannot write it: %s", strerror(errno));
    return RW_ERROR_INPUT;
}

static bool check_heading(const rw_journal *journal, const char *heading,
                          rw_diagnostics *diagnostics)
{
    const char *version = rw_text_after(heading, HEADING);
    if (!version) {
        RW_ERROR(diagnostics, journal->span, "not-results",
                 "this is not a file of results, so nothing is added to it");
        rw_hint(diagnostics, "name a new file, or one that --resume wrote");
    } else if (!rw_text_equal(version, FORMAT_VERSION)) {
        RW_ERROR(diagnostics, journal->span, "later-release",
                 "these results have the format version %s, and this release reads up to %s",
                 version, FORMAT_VERSION);
    }
    return version && rw_text_equal(version, FORMAT_VERSION);
}

/* A line that a kill cut short, or that was damaged, is passed over, and its runs played again. */
static rw_status read_lines(rw_journal *journal, const rw_source *source, rw_arena *arena,
                            rw_diagnostics *diagnostics)
{
    const char *rest = source->text;
    const char *heading = rw_text_split(arena, &rest, '\n');
    if (!arena->failed && !check_heading(journal, heading, diagnostics))
        return RW_ERROR_INPUT;

    /* A power cut can leave zeros in the file, so its text does not end at the first. */
    const char *end = source->text + source->size;
    while (rest && !arena->failed) {
        const char *line_end = memchr(rest, '\n', (size_t)(end - rest));
        const char *line = rw_text_trimmed(arena, rest, strcspn(rest, "\n"));
        rest = line_end ? line_end + 1 : NULL;
        if (rw_sums_line_is_whole(line, strlen(line)))
            rw_table_put(&journal->lines, arena, NULL, rw_arena_slice(arena, line, RW_KEY_LENGTH),
                         (void *)line);
    }
    return arena->failed ? RW_ERROR_MEMORY : RW_OK;
}

rw_status rw_journal_open(rw_journal *journal, const char *path, rw_arena *arena,
                          rw_diagnostics *diagnostics)
{
    rw_source *source =
        rw_path_exists(path) ? rw_file_read(arena, path, diagnostics) : RW_NEW(arena, rw_source);
    if (!source)
        return arena->failed ? RW_ERROR_MEMORY : RW_ERROR_INPUT;
    source->path = path;
    journal->span = (rw_span){source};
    rw_status status = source->size > 0 ? read_lines(journal, source, arena, diagnostics) : RW_OK;
    if (status != RW_OK)
        return status;

    journal->file = rw_file_open_to_append(path);
    if (!journal->file)
        return report_unwritable(journal, diagnostics);
    if (source->size == 0)
        return rw_journal_append(journal, HEADING FORMAT_VERSION "\n", diagnostics);
    bool is_cut_short = source->text[source->size - 1] != '\n';
    return rw_journal_append(journal, is_cut_short ? "\n" : "", diagnostics);
}

void rw_journal_close(rw_journal *journal)
{
    if (journal->file)
        fclose(journal->file);
    journal->file = NULL;
}

const char *rw_journal_find(const rw_journal *journal, uint64_t key)
{
    return rw_table_find(&journal->lines, NULL, rw_key_format(key).text);
}

rw_status rw_journal_append(rw_journal *journal, const char *text, rw_diagnostics *diagnostics)
{
    if (journal->file && (fputs(text, journal->file) == EOF || fflush(journal->file) != 0))
        return report_unwritable(journal, diagnostics);
    return RW_OK;
}
