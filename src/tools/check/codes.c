#include "tools/check/codes.h"

#include "base/embedded.h"
#include "base/text.h"

/* The manual's pages on messages, in which each code starts a row of a table. */
extern const rw_embedded_file rw_code_manuals[];

#define ROW_START "\n| `"

bool rw_code_expect(const char *code, rw_diagnostics *diagnostics)
{
    rw_nearest nearest = {.wanted = code};
    for (const rw_embedded_file *page = rw_code_manuals; page->name; page++) {
        for (const char *rest = (const char *)page->bytes; (rest = strstr(rest, ROW_START));) {
            rest += strlen(ROW_START);
            const char *known = rw_arena_slice(&diagnostics->arena, rest, strcspn(rest, "`"));
            if (rw_text_equal(known, code))
                return true;
            rw_nearest_offer(&nearest, known);
        }
    }
    RW_ERROR(diagnostics, RW_NOWHERE, "unknown-code", "no message has the code '%s'", code);
    if (!rw_hint_nearest(diagnostics, &nearest))
        rw_hint(diagnostics, "a code stands in brackets at the end of each message");
    return false;
}
