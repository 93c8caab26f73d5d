#include "formats/yaml/model.h"

const rw_kind *rw_model_kind(uint32_t index)
{
    static const rw_kind *const kinds[] = {&rw_card_kind, &rw_deck_kind, &rw_position_kind};
    return index < RW_KIND_COUNT ? rw_battle_schema.kinds[index] : kinds[index - RW_KIND_COUNT];
}

const rw_schema *rw_model_schema(rw_arena *arena)
{
    rw_schema *schema = RW_NEW(arena, rw_schema);
    const rw_kind **kinds = RW_NEW_ARRAY(arena, const rw_kind *, RW_MODEL_KIND_COUNT);
    if (!schema || !kinds)
        return NULL;
    for (uint32_t index = 0; index < RW_MODEL_KIND_COUNT; index++)
        kinds[index] = rw_model_kind(index);
    *schema = (rw_schema){kinds, RW_MODEL_KIND_COUNT};
    return schema;
}
