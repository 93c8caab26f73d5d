#include "game/envelope.h"

#include "base/hash.h"

#include <inttypes.h>

enum {
    WORD_BYTES = 8,
    SIGNATURE_BYTES = 8,
    SIGNATURE_NAME_BYTES = 4,
    SIZE_OFFSET = SIGNATURE_BYTES + WORD_BYTES,
    HEADER_BYTES = SIZE_OFFSET + WORD_BYTES,
    WRAPPING_BYTES = HEADER_BYTES + WORD_BYTES,
};

/* As in PNG, the second half of a signature shows whether the file has been treated as text. */
static const struct form {
    const char *noun, *signature;
    uint64_t version;
} forms[] = {
    [RW_FORM_STATE] = {"saved state", "\x89RWS\r\n\x1A\n", 1},
    [RW_FORM_REPLAY] = {"replay", "\x89RWR\r\n\x1A\n", 1},
};

rw_stored_form rw_stored_form_of(rw_stored stored)
{
    for (int form = 0; form < RW_FORM_NONE && stored.size >= SIGNATURE_NAME_BYTES; form++) {
        if (memcmp(stored.bytes, forms[form].signature, SIGNATURE_NAME_BYTES) == 0)
            return (rw_stored_form)form;
    }
    return RW_FORM_NONE;
}

rw_byte_writer rw_envelope_begin(rw_stored_form form, void *bytes, size_t capacity)
{
    rw_byte_writer writer = {bytes, capacity};
    rw_bytes_put(&writer, forms[form].signature, SIGNATURE_BYTES);
    rw_bytes_put_word(&writer, forms[form].version);
    rw_bytes_claim(&writer, WORD_BYTES);
    return writer;
}

size_t rw_envelope_seal(rw_byte_writer *writer)
{
    size_t size = writer->size + WORD_BYTES;
    if (size <= writer->capacity) {
        rw_bytes_put_word(&(rw_byte_writer){writer->bytes, HEADER_BYTES, SIZE_OFFSET}, size);
        rw_bytes_put_word(writer, rw_hash_bytes(writer->bytes, writer->size, 0));
    }
    return size;
}

static bool has_signature(rw_stored stored, rw_stored_form form, rw_diagnostics *diagnostics)
{
    rw_span span = RW_SPAN_OF_STORED(stored);
    rw_stored_form found = rw_stored_form_of(stored);
    if (found == RW_FORM_NONE) {
        RW_ERROR(diagnostics, span, "wrong-form", "this is %s a %s",
                 stored.size == 0 ? "empty, and not" : "not", forms[form].noun);
    } else if (found != form) {
        RW_ERROR(diagnostics, span, "wrong-form", "this is a %s, not a %s", forms[found].noun,
                 forms[form].noun);
    } else if (stored.size < WRAPPING_BYTES) {
        RW_ERROR(diagnostics, span, "cut-short", "this %s stops after only %zu bytes",
                 forms[form].noun, stored.size);
    } else if (memcmp(stored.bytes, forms[form].signature, SIGNATURE_BYTES) != 0) {
        RW_ERROR(diagnostics, span, "damaged", "the line ends in this %s have been changed",
                 forms[form].noun);
        rw_hint(diagnostics, "copy it as a binary file, not as text");
    } else {
        return true;
    }
    return false;
}

bool rw_envelope_open(rw_stored stored, rw_stored_form form, rw_diagnostics *diagnostics,
                      rw_byte_reader *body)
{
    if (!has_signature(stored, form, diagnostics))
        return false;
    const uint8_t *bytes = stored.bytes;
    uint64_t version = rw_little_endian_value(bytes + SIGNATURE_BYTES, WORD_BYTES);
    uint64_t size = rw_little_endian_value(bytes + SIZE_OFFSET, WORD_BYTES);
    size_t checked = stored.size - WORD_BYTES;
    uint64_t checksum = rw_little_endian_value(bytes + checked, WORD_BYTES);

    rw_span span = RW_SPAN_OF_STORED(stored);
    const char *noun = forms[form].noun;
    if (size > stored.size) {
        RW_ERROR(diagnostics, span, "cut-short", "this %s has only %zu of its %" PRIu64 " bytes",
                 noun, stored.size, size);
    } else if (size < stored.size) {
        RW_ERROR(diagnostics, span, "damaged", "this %s should have %" PRIu64 " bytes, and has %zu",
                 noun, size, stored.size);
    } else if (checksum != rw_hash_bytes(bytes, checked, 0)) {
        RW_ERROR(diagnostics, span, "damaged", "this %s does not match its checksum", noun);
    } else if (version != forms[form].version) {
        RW_ERROR(diagnostics, span, "later-release",
                 "this %s has format version %" PRIu64 ", and this release reads up to %" PRIu64,
                 noun, version, forms[form].version);
    } else {
        *body = (rw_byte_reader){bytes + HEADER_BYTES, stored.size - WRAPPING_BYTES};
        return true;
    }
    return false;
}

rw_status rw_stored_refuse_body(rw_stored stored, rw_diagnostics *diagnostics)
{
    RW_ERROR(diagnostics, RW_SPAN_OF_STORED(stored), "damaged",
             "its checksum holds, but what it contains is malformed");
    return RW_ERROR_INPUT;
}
