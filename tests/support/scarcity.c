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
        rw_diagnostics_destroy(diagnostics);

        has_failed = memory.calls >= call;
        assert_int_equal(status, has_failed ? RW_ERROR_MEMORY : RW_OK);
        assert_int_equal(memory.live_blocks, 0);
    }
}
