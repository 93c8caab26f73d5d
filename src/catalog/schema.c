#include "catalog/schema.h"

#include "base/text.h"

const rw_field *rw_type_find_field(const rw_type *type, const char *name)
{
    char initial = rw_to_lower(name[0]);
    RW_EACH_FIELD (field, type) {
        if (rw_to_lower(field->name[0]) == initial && rw_text_equal_folded(field->name, name))
            return field;
    }
    return NULL;
}

const rw_type *rw_kind_find_type(const rw_kind *kind, const char *name)
{
    for (uint32_t i = 0; i < kind->type_count; i++) {
        if (rw_text_equal_folded(kind->types[i].name, name))
            return &kind->types[i];
    }
    return NULL;
}

const rw_kind *rw_schema_find_kind(const rw_schema *schema, const char *name)
{
    for (uint32_t i = 0; i < schema->kind_count; i++) {
        const rw_kind *kind = schema->kinds[i];
        if (rw_text_equal_folded(kind->name, name) || rw_text_equal_folded(kind->plural, name))
            return kind;
    }
    return NULL;
}

const rw_choice *rw_choice_find(const rw_choice *choices, const char *name)
{
    for (; choices && choices->name; choices++) {
        if (rw_text_equal_folded(choices->name, name))
            return choices;
    }
    return NULL;
}

const rw_choice *rw_choice_find_source(const rw_choice *choices, const char *source)
{
    for (; choices && choices->name; choices++) {
        if (choices->source && rw_text_equal(choices->source, source))
            return choices;
    }
    return NULL;
}

bool rw_type_derives_from(const rw_type *type, const rw_type *base)
{
    while (type && type != base)
        type = type->base;
    return type != NULL;
}
