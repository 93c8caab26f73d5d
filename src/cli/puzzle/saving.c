#include "cli/puzzle/saving.h"

#include "rulewright/puzzle_tools.h"

#include <stdlib.h>
#include <string.h>

const option level_output_option = {"--output", "FILE", "write it here instead of printing it",
                                    false};

static void append(void *context, const char *text, size_t length)
{
    saved_text *saved = context;
    if (saved->size + length >= saved->capacity) {
        size_t capacity = 2 * (saved->size + length) + 1;
        char *grown = realloc(saved->text, capacity);
        if (!grown) {
            saved->failed = true;
            return;
        }
        saved->text = grown;
        saved->capacity = capacity;
    }
    memcpy(saved->text + saved->size, text, length);
    saved->size += length;
}

rw_output saving_start(const level_job *work, saved_text *saved)
{
    rw_output output = work->base.output;
    if (!arguments_have(work->base.arguments, &level_output_option))
        return output;
    return (rw_output){append, saved,
                       output.style == RW_STYLE_JSON ? RW_STYLE_JSON : RW_STYLE_PLAIN};
}

rw_status saving_finish(const level_job *work, saved_text *saved, rw_status status)
{
    const char *path = arguments_text(work->base.arguments, &level_output_option);
    if (saved->failed)
        status = RW_ERROR_MEMORY;
    if (status == RW_OK && path) {
        rw_level_output file = {path, work->levels, saved->text, saved->size};
        status = rw_level_output_save(file, work->base.diagnostics);
    }
    free(saved->text);
    return status;
}
