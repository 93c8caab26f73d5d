/* Some libraries place an error by its byte alone. */
#ifndef RW_DOCUMENT_OFFSET_H
#define RW_DOCUMENT_OFFSET_H

#include "base/diagnostics.h"

static inline rw_span rw_span_of_offset(const rw_source *source, size_t offset)
{
    rw_span span = {source, 1, 1};
    for (size_t i = 0; i < offset && i < source->size; i++) {
        span.line += source->text[i] == '\n';
        span.column = source->text[i] == '\n' ? 1 : span.column + 1;
    }
    return span;
}

#endif
