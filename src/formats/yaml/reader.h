/* The state of reading one file of rules. */
#ifndef RW_FORMATS_YAML_READER_H
#define RW_FORMATS_YAML_READER_H

#include "battle/schema/schema.h"
#include "catalog/entries.h"
#include "document/yaml.h"

typedef struct rw_yaml_definition {
    rw_entry *entry;
    const rw_yaml_node *node;
} rw_yaml_definition;

typedef struct rw_yaml_reader {
    rw_entries *model;
    rw_arena *arena; /* Lasts only while the file is read, as its nodes do. */
    rw_diagnostics *diagnostics;
    rw_edit edit;
    rw_table definitions; /* The node that defines each id in this file, scoped by kind. */
    RW_VECTOR(rw_yaml_definition) unread; /* Declared, with their fields still to be read. */
} rw_yaml_reader;

/* A key as the schema spells it: lower case, with underscores and American spelling. */
const char *rw_yaml_plain_name(rw_arena *arena, const char *key);

/* Our rw_spelling: names and choices are plain, and words are in lower case. */
const char *rw_yaml_spell(rw_arena *arena, const rw_field *field, const char *text);

/* Fills `record` from a mapping. `path` names it, for the entries that are written inside it. */
void rw_yaml_read_record(rw_yaml_reader *reader, const rw_type *type, rw_value *record,
                         const rw_yaml_node *mapping, const char *path);

/* Declares an entry that is written in place of a link, and returns its id. */
const char *rw_yaml_declare_nested(rw_yaml_reader *reader, const rw_kind *kind,
                                   const rw_yaml_node *node, const char *path);

/* Whether the key says what an entry is, rather than giving one of its fields. */
bool rw_yaml_is_entry_key(const char *name);

/* Reports an error unless the node has this form. */
bool rw_yaml_expect(rw_yaml_reader *reader, const rw_yaml_node *node, rw_yaml_form form,
                    const char *what);

void rw_yaml_report_unknown_field(rw_yaml_reader *reader, const rw_type *type,
                                  const rw_yaml_node *key);

/* Whether nothing was written after the key. */
bool rw_yaml_is_blank(const rw_yaml_node *node);

#endif
