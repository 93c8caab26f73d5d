/* Another game may test words that none of its entries has, which our reader would take for
 * slips. So a pack ends some sections with abstract entries that have them. */
#ifndef RW_FORMATS_YAML_WRITE_WORDS_H
#define RW_FORMATS_YAML_WRITE_WORDS_H

#include "battle/schema/schema.h"
#include "catalog/entries.h"
#include "document/yaml_writer.h"

typedef struct rw_loose_words {
    rw_words by_vocabulary[RW_WORDS_COUNT];
} rw_loose_words;

rw_loose_words rw_yaml_find_loose_words(const rw_entries *model, rw_arena *arena);

/* Writes the entries that `kind` can hold, and takes their words off the lists. */
void rw_yaml_write_loose_words(rw_loose_words *loose, const rw_entries *model, const rw_kind *kind,
                               rw_yaml_writer *out, rw_arena *arena);

#endif
