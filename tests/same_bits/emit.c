/* Writes reals.rws as C, for the compiler under test. Usage: emit OUTPUT */
#include "platform/output.h"
#include "same_bits/checks.h"

int main(int count, char **words)
{
    checks_start(false);
    REQUIRE(count == 2);
    rw_script_program *program = load_reals();
    const char *text;
    size_t size;
    REQUIRE_OK(rw_script_emit(program, "compiled_reals", &text, &size));
    REQUIRE(rw_file_write(words[1], text, size, diagnostics));
    rw_script_program_destroy(program);
    rw_diagnostics_destroy(diagnostics);
    return 0;
}
