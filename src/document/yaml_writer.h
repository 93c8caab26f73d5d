/* Writing one YAML document. In a mapping, keys and values take turns. */
#ifndef RW_DOCUMENT_YAML_WRITER_H
#define RW_DOCUMENT_YAML_WRITER_H

#include "base/memory.h"

typedef struct rw_yaml_writer rw_yaml_writer;

typedef void rw_text_sink(void *context, const char *text, size_t length);

/* NULL when memory runs out. Any later failure sets the arena's flag. */
rw_yaml_writer *rw_yaml_writer_open(rw_arena *arena, rw_text_sink *write, void *context);
void rw_yaml_writer_close(rw_yaml_writer *writer);

void rw_yaml_begin_mapping(rw_yaml_writer *writer, bool on_one_line);
void rw_yaml_end_mapping(rw_yaml_writer *writer);
void rw_yaml_begin_sequence(rw_yaml_writer *writer, bool on_one_line);
void rw_yaml_end_sequence(rw_yaml_writer *writer);

/* Text is quoted if any reader could take it for a number or a truth value; a literal is not. */
void rw_yaml_write_text(rw_yaml_writer *writer, const char *text);
void rw_yaml_write_literal(rw_yaml_writer *writer, const char *text);

#endif
