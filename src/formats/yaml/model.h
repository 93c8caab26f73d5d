/* The model: the kinds of entry of every game that has YAML, one game's after another's. */
#ifndef RW_FORMATS_YAML_MODEL_H
#define RW_FORMATS_YAML_MODEL_H

#include "formats/cards/schema.h"

enum {
    RW_MODEL_KIND_COUNT = RW_CARD_KINDS_END,
};

/* Each kind, by its index. */
const rw_kind *rw_model_kind(uint32_t index);

/* All of them. NULL when memory runs out. */
const rw_schema *rw_model_schema(rw_arena *arena);

#endif
