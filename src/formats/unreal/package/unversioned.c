#include "formats/unreal/package/values.h"

enum {
    SKIP_MASK = 0x7F,
    SOME_ARE_ZERO = 0x80,
    IS_LAST = 0x100,
    COUNT_SHIFT = 9,
};

/* A property that the block sets, numbered from its owner's first and on into the parents. */
typedef struct slot {
    uint32_t number;
    bool is_zero;
} slot;

typedef RW_VECTOR(slot) slots;

static slots read_slots(rw_ue_stream *stream)
{
    slots list = {0};
    uint32_t number = 0, mask_bits = 0;
    for (bool is_last = false; !is_last && rw_ue_is_good(stream);) {
        uint32_t fragment = (uint32_t)rw_ue_read_unsigned(stream, 2);
        bool may_be_zero = (fragment & SOME_ARE_ZERO) != 0;
        is_last = (fragment & IS_LAST) != 0;
        number += fragment & SKIP_MASK;
        for (uint32_t count = fragment >> COUNT_SHIFT; count > 0; count--) {
            RW_PUSH(stream->arena, &list, ((slot){number, may_be_zero}));
            number++;
            mask_bits += may_be_zero;
        }
    }
    size_t mask_bytes = mask_bits <= 16 ? (mask_bits + 7) / 8 : (mask_bits + 31) / 32 * 4;
    const uint8_t *mask = rw_ue_take(stream, mask_bytes);
    if (!rw_ue_is_good(stream))
        return (slots){0};
    uint32_t bit = 0;
    RW_EACH (slot, each, list) {
        if (each->is_zero) {
            each->is_zero = (mask[bit / 8] >> bit % 8 & 1) != 0;
            bit++;
        }
    }
    return list;
}

bool rw_ue_skip_unversioned(rw_ue_stream *stream)
{
    slots list = read_slots(stream);
    RW_EACH (const slot, each, list) {
        if (!each->is_zero)
            return false;
    }
    return true;
}

/* Walks the slots of a type and its parents, forwards only. */
typedef struct cursor {
    const rw_ue_export *owner;
    const char *owner_name;
    uint32_t position, first_slot, depth;
} cursor;

/* NULL once it comes to a type that is not known, which `owner_name` then names. */
static const rw_ue_property *seek(cursor *at, rw_ue_index *index, uint32_t number)
{
    while (at->owner && at->depth < RW_UE_DEPTH_LIMIT) {
        if (at->position == at->owner->properties.count) {
            at->owner_name = at->owner->parent ? at->owner->parent->name : at->owner_name;
            at->owner = rw_ue_index_parent(index, at->owner);
            at->position = 0;
            at->depth++;
            continue;
        }
        const rw_ue_property *property = &at->owner->properties.items[at->position];
        if (number - at->first_slot < property->copies)
            return property;
        at->first_slot += property->copies;
        at->position++;
    }
    return NULL;
}

rw_ue_value rw_ue_read_unversioned(rw_ue_stream *stream, rw_ue_index *index,
                                   const rw_ue_export *owner, const char *owner_name)
{
    rw_ue_value record = {RW_UE_VALUE_RECORD};
    cursor at = {owner, owner_name};
    slots list = read_slots(stream);
    RW_EACH (const slot, each, list) {
        const rw_ue_property *property = seek(&at, index, each->number);
        if (!property) {
            rw_ue_fail(stream, "the members of %s are not known", at.owner_name);
            rw_ue_value rest = {RW_UE_VALUE_UNREADABLE, .text = stream->fault};
            RW_PUSH(stream->arena, &record.items, rest);
            break;
        }
        /* With no sizes to go by, one value that cannot be read takes all later ones with it. */
        rw_ue_value value = {0};
        if (!each->is_zero)
            value = rw_ue_read_value(stream, index, property->type);
        if (!each->is_zero && stream->fault)
            value = (rw_ue_value){RW_UE_VALUE_UNREADABLE, .text = stream->fault};
        value.name = property->name;
        value.type = property->type;
        if (each->number == at.first_slot)
            RW_PUSH(stream->arena, &record.items, value);
    }
    return record;
}
