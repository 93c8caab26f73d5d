#include "document/yaml_writer.h"

#include "base/text.h"
#include "document/utf8.h"

#include <yaml.h>

struct rw_yaml_writer {
    yaml_emitter_t emitter;
    rw_arena *arena;
    rw_text_sink *write;
    void *context;
};

static int pass_on(void *context, unsigned char *bytes, size_t size)
{
    const rw_yaml_writer *writer = context;
    writer->write(writer->context, (const char *)bytes, size);
    return 1;
}

static void emit(rw_yaml_writer *writer, yaml_event_t *event, int is_initialized)
{
    if (is_initialized && writer->arena->failed)
        yaml_event_delete(event);
    else if (!is_initialized || !yaml_emitter_emit(&writer->emitter, event))
        writer->arena->failed = true;
}

rw_yaml_writer *rw_yaml_writer_open(rw_arena *arena, rw_text_sink *write, void *context)
{
    rw_yaml_writer *writer = RW_NEW(arena, rw_yaml_writer);
    if (!writer || !yaml_emitter_initialize(&writer->emitter)) {
        arena->failed = true;
        return NULL;
    }
    writer->arena = arena;
    writer->write = write;
    writer->context = context;
    yaml_emitter_set_output(&writer->emitter, pass_on, writer);
    yaml_emitter_set_unicode(&writer->emitter, 1);
    yaml_emitter_set_width(&writer->emitter, -1);

    yaml_event_t event;
    emit(writer, &event, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
    emit(writer, &event, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1));
    return writer;
}

void rw_yaml_writer_close(rw_yaml_writer *writer)
{
    yaml_event_t event;
    emit(writer, &event, yaml_document_end_event_initialize(&event, 1));
    emit(writer, &event, yaml_stream_end_event_initialize(&event));
    yaml_emitter_delete(&writer->emitter);
}

void rw_yaml_begin_mapping(rw_yaml_writer *writer, bool on_one_line)
{
    yaml_event_t event;
    yaml_mapping_style_t style = on_one_line ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
    emit(writer, &event, yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, style));
}

void rw_yaml_end_mapping(rw_yaml_writer *writer)
{
    yaml_event_t event;
    emit(writer, &event, yaml_mapping_end_event_initialize(&event));
}

void rw_yaml_begin_sequence(rw_yaml_writer *writer, bool on_one_line)
{
    yaml_event_t event;
    yaml_sequence_style_t style =
        on_one_line ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
    emit(writer, &event, yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, style));
}

void rw_yaml_end_sequence(rw_yaml_writer *writer)
{
    yaml_event_t event;
    emit(writer, &event, yaml_sequence_end_event_initialize(&event));
}

static void write_scalar(rw_yaml_writer *writer, const char *text, yaml_scalar_style_t style)
{
    yaml_event_t event;
    yaml_char_t *bytes = (yaml_char_t *)rw_utf8_repaired(writer->arena, text);
    emit(writer, &event, yaml_scalar_event_initialize(&event, NULL, NULL, bytes, -1, 1, 1, style));
}

static bool looks_like_literal(const char *text)
{
    static const char *const words[] = {"true", "false", "yes", "no", "on",
                                        "off",  "null",  "y",   "n"};
    for (size_t i = 0; i < RW_COUNT_OF(words); i++) {
        if (rw_text_equal_folded(text, words[i]))
            return true;
    }
    return !*text || rw_is_digit(*text) || strchr("+-.~=<", *text);
}

void rw_yaml_write_text(rw_yaml_writer *writer, const char *text)
{
    write_scalar(writer, text,
                 looks_like_literal(text) ? YAML_SINGLE_QUOTED_SCALAR_STYLE
                                          : YAML_ANY_SCALAR_STYLE);
}

void rw_yaml_write_literal(rw_yaml_writer *writer, const char *text)
{
    write_scalar(writer, text, YAML_ANY_SCALAR_STYLE);
}
