/* The state of one pass over a stack of layers. */
#ifndef RW_FORMATS_SC2_READER_H
#define RW_FORMATS_SC2_READER_H

#include "document/xml.h"
#include "formats/sc2/sc2.h"
#include "formats/sc2/shapes.h"

/* The root of a value, and at most how many values it holds. */
typedef struct rw_sc2_tree {
    const rw_value *root;
    uint32_t size;
} rw_sc2_tree;

typedef struct rw_sc2_reader {
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    const rw_sc2_shapes *shapes;
    rw_entries *entries;
    rw_tally *missing;

    rw_sc2_tree *class_defaults;         /* By type; empty until a record edits it. */
    rw_table struct_defaults;            /* Trees by struct name, scoped by catalog. */
    rw_table constants;                  /* "$Name" with no scope; index aliases scoped by field. */
    const rw_kind *catalog;              /* That of the record in hand, or else of its file. */
    RW_VECTOR(const rw_entry *) orphans; /* Their parents were not there when they needed them. */
} rw_sc2_reader;

/* `base`, which may be empty, with the fields of a record applied. If `id` is given, its tokens are
 * expanded for an entry of that id. Empty when memory runs out. */
rw_sc2_tree rw_sc2_apply_record(rw_sc2_reader *reader, rw_sc2_tree base, const rw_type *type,
                                const rw_xml_element *element, const char *id);

bool rw_sc2_is_set(const rw_xml_element *element, const char *attribute);

/* Merges one child of a <Catalog> into the entries. `context` is the reader. */
void rw_sc2_read_record(void *context, const rw_xml_element *element);

/* Reports the parents that were missing, once every layer has been read. */
void rw_sc2_report_orphans(rw_sc2_reader *reader);

/* A record's tokens are kept in its value, under this field, so that children inherit them. */
extern const rw_field rw_sc2_token_field;

/* The first "##" in the text, or NULL. */
const char *rw_sc2_find_token_mark(const char *text);

/* Replaces each ##name## below `root`, which the edit must own. */
void rw_sc2_expand_tokens(rw_sc2_reader *reader, const rw_edit *edit, rw_value *root,
                          const char *id);

void rw_sc2_define_constant(rw_sc2_reader *reader, const rw_xml_element *element);

#endif
