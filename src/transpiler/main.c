/* The build's own tool, which turns the scripts of a pack of cards into C:
 *
 *     transpiler OUTPUT SYMBOL SCRIPT...
 */
#include "cards/host/library.h"
#include "formats/scripttext/scripttext.h"
#include "platform/files.h"
#include "platform/output.h"

#include <stdio.h>

enum {
    OUTPUT_WORD = 1,
    SYMBOL_WORD,
    FIRST_SCRIPT_WORD,
};

static bool transpile(int count, char **words, rw_card_library *library, rw_arena *arena,
                      rw_diagnostics *diagnostics)
{
    if (rw_script_program_create(arena->allocator, &library->program) != RW_OK)
        return false;
    for (int i = FIRST_SCRIPT_WORD; i < count; i++) {
        const rw_source *source = rw_file_read(arena, words[i], diagnostics);
        if (!source || rw_script_text_read(library->program, source, diagnostics) != RW_OK)
            return false;
    }
    const char *text;
    size_t size;
    return rw_card_library_link(library, arena, diagnostics) == RW_OK &&
           rw_script_emit(library->program, words[SYMBOL_WORD], &text, &size) == RW_OK &&
           rw_file_write(words[OUTPUT_WORD], text, size, diagnostics);
}

int main(int count, char **words)
{
    if (count <= FIRST_SCRIPT_WORD) {
        fprintf(stderr, "usage: transpiler OUTPUT SYMBOL SCRIPT...\n");
        return 2;
    }
    rw_arena arena = {0};
    rw_diagnostics diagnostics = {0};
    rw_card_library library = {0};
    bool has_succeeded = transpile(count, words, &library, &arena, &diagnostics);
    RW_EACH (const rw_diagnostic, message, diagnostics.list)
        fprintf(stderr, "%s:%u:%u: %s\n", message->file, (unsigned)message->line,
                (unsigned)message->column, message->message);
    rw_script_program_destroy(library.program);
    rw_arena_release(&diagnostics.arena);
    rw_arena_release(&arena);
    return has_succeeded ? 0 : 1;
}
