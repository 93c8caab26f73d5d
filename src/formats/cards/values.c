/* Reading the values that cards, decks and positions are made of. */
#include "formats/cards/compiler.h"

#include "catalog/literal.h"

int32_t rw_card_read_scalar(const rw_card_compiler *compiler, const rw_value *value)
{
    int32_t number = 0;
    if (value->written && !rw_literal_read(value->field, value->written->text,
                                           value->written->origin, compiler->diagnostics, &number))
        return 0;
    return number;
}

int32_t rw_card_read(const rw_card_compiler *compiler, rw_card_record record, const char *name)
{
    const rw_field *field = rw_type_find_field(record.type, name);
    const rw_value *value = field ? rw_value_member(record.value, field) : NULL;
    int32_t number = 0;
    if (!value && field && field->fallback)
        rw_literal_read(field, field->fallback, RW_NOWHERE, compiler->diagnostics, &number);
    if (value && !value->is_collection)
        return rw_card_read_scalar(compiler, value);
    for (uint32_t i = 0; i < rw_value_count(value); i++)
        number |= rw_card_read_scalar(compiler, rw_value_at(value, i));
    return number;
}

const rw_card_def *rw_card_resolve(const rw_card_compiler *compiler, const char *id, rw_span span)
{
    const rw_card_def *def = rw_card_set_find(compiler->set, id);
    if (def)
        return def;
    rw_nearest nearest = {.wanted = id};
    for (uint32_t i = RW_PLAIN_HQ + 1; i < compiler->set->defs.count; i++)
        rw_nearest_offer(&nearest, compiler->set->defs.items[i].id);
    RW_ERROR(compiler->diagnostics, span, "dangling-link", "no card named '%s'", id);
    rw_hint_nearest(compiler->diagnostics, &nearest);
    return NULL;
}

uint16_t rw_card_read_hq(const rw_card_compiler *compiler, const rw_value *record)
{
    const rw_value *link = rw_value_named(record, "hq");
    const char *id = rw_value_text(link, "");
    const rw_card_def *def = *id ? rw_card_resolve(compiler, id, rw_value_origin(link)) : NULL;
    if (def && def->type == RW_CARD_HQ)
        return rw_card_def_index(compiler->set, def);
    if (def)
        RW_ERROR(compiler->diagnostics, rw_value_origin(link), "bad-card",
                 "'%s' is not of the type hq, so it cannot be a player's HQ", def->id);
    return RW_PLAIN_HQ;
}
