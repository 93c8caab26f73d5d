#include "support/scarcity.h"

#include <stdlib.h>

typedef struct heap {
    size_t calls, failing_call, live_blocks;
} heap;

static void *resize(void *context, void *block, size_t size)
{
    heap *self = context;
    if (size == 0) {
        self->live_blocks -= block != NULL;
        free(block);
        return NULL;
    }
    if (++self->calls == self->failing_call)
        return NULL;
    self->live_blocks += block == NULL;
    return realloc(block, size);
}

static void explain(size_t call, const rw_diagnostics *diagnostics)
{
    size_t count;
    const rw_diagnostic *messages = rw_diagnostics_items(diagnostics, &count);
    print_error("with allocation %u failing:\n", (unsigned)call);
    for (size_t i = 0; i < count; i++)
        print_error("    %s [%s]\n", messages[i].message, messages[i].code);
}

void assert_survives_failed_allocations(scarce_work *work)
{
    bool has_failed = true;
    for (size_t call = 1; has_failed; call++) {
        heap memory = {.failing_call = call};
        rw_allocator allocator = {resize, &memory};
        rw_diagnostics *diagnostics;
        rw_status status = rw_diagnostics_create(allocator, &diagnostics);
        if (status == RW_OK)
            status = work(allocator, diagnostics);
        has_failed = memory.calls >= call;
        rw_status expected = has_failed ? RW_ERROR_MEMORY : RW_OK;
        if (status != expected)
            explain(call, diagnostics);
        rw_diagnostics_destroy(diagnostics);
        assert_int_equal(status, expected);
        assert_int_equal(memory.live_blocks, 0);
    }
}
