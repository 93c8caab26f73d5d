/* What every stored form is wrapped in: a signature, a format version, its size, and a checksum. */
#ifndef RW_GAME_ENVELOPE_H
#define RW_GAME_ENVELOPE_H

#include "base/diagnostics.h"
#include "game/bytes.h"
#include "rulewright/saved.h"

typedef enum rw_stored_form {
    RW_FORM_STATE,
    RW_FORM_REPLAY,
    RW_FORM_NONE,
} rw_stored_form;

/* Goes by the signature alone. */
rw_stored_form rw_stored_form_of(rw_stored stored);

/* The body goes between these two. Sealing returns the whole size. */
rw_byte_writer rw_envelope_begin(rw_stored_form form, void *bytes, size_t capacity);
size_t rw_envelope_seal(rw_byte_writer *writer);

/* Gives a reader of the body, or reports why not and returns false. */
bool rw_envelope_open(rw_stored stored, rw_stored_form form, rw_diagnostics *diagnostics,
                      rw_byte_reader *body);

/* Reports a body that makes no sense although its checksum holds, and returns RW_ERROR_INPUT. */
rw_status rw_stored_refuse_body(rw_stored stored, rw_diagnostics *diagnostics);

/* The whole of it, as the place of a message. Valid within the enclosing block. */
#define RW_SPAN_OF_STORED(stored) \
    ((rw_span){.source = &(rw_source){.path = (stored).name ? (stored).name : ""}})

#endif
