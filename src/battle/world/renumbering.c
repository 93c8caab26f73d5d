#include "battle/world/renumbering.h"

#include "base/text.h"

static uint32_t copy_of(rw_renumbering rules, const void *list, uint32_t count,
                        const rw_header *old, uint32_t side)
{
    const rw_header *found =
        old->identity ? rw_table_find(&rules.to->by_name, list, old->name) : NULL;
    return found && found->tag == old->tag
               ? rw_copy_for_side(rules.to, count, found->identity, side)
               : 0;
}

#define COPY_OF(list, id, side) \
    copy_of(rules, &rules.to->list, rules.to->list.count, &rules.from->list.items[id].header, side)

uint32_t rw_renumber_unit_type(rw_renumbering rules, uint32_t id, uint32_t side)
{
    return COPY_OF(unit_types, id, side);
}

uint32_t rw_renumber_behavior(rw_renumbering rules, uint32_t id, uint32_t side)
{
    return COPY_OF(behaviors, id, side);
}

uint32_t rw_renumber_mover(rw_renumbering rules, uint32_t id, uint32_t side)
{
    return COPY_OF(movers, id, side);
}

uint32_t rw_renumber_ability(rw_renumbering rules, uint32_t id)
{
    return COPY_OF(abilities, id, 0);
}

uint32_t rw_renumber_effect(rw_renumbering rules, uint32_t id, uint32_t side)
{
    return COPY_OF(effects, id, side);
}

uint32_t rw_renumber_label(rw_renumbering rules, uint32_t word)
{
    uint32_t found = rw_words_find(rules.to->label_names, rules.from->label_names.items[word]);
    return found == RW_NO_WORD ? 0 : found;
}

const rw_armament *rw_renumber_armament(rw_renumbering rules, uint32_t number, uint32_t side)
{
    const rw_armament *old = &rules.from->armaments.items[number];
    const rw_unit_type *type =
        &rules.to->unit_types.items[rw_renumber_unit_type(rules, old->unit_type, side)];
    const rw_armament *candidates = old->ability ? type->casts.items : type->armaments.items;
    uint32_t count = old->ability ? type->casts.count : type->armaments.count;
    for (uint32_t i = 0; old->name && i < count; i++) {
        const rw_armament *candidate = &candidates[i];
        if (rw_text_equal(candidate->name, old->name) &&
            (!old->ability || candidate->ability->header.tag == old->ability->header.tag))
            return candidate;
    }
    return &rules.to->armaments.items[type->innate_armament];
}
