#include "catalog/draft.h"

#include "base/fixed.h"
#include "base/text.h"
#include "catalog/path.h"

#include <assert.h>

rw_draft rw_draft_start(rw_entries *entries, const rw_kind *kind, const char *type_name,
                        const char *id, rw_span origin)
{
    rw_draft draft = {.edit = rw_entries_edit(entries), .origin = origin};
    draft.root = rw_edit_copy(&draft.edit, NULL);
    draft.entry = draft.root ? rw_entries_declare(entries, kind, id) : NULL;
    if (draft.entry) {
        draft.entry->type = type_name ? rw_kind_find_type(kind, type_name) : kind->types;
        draft.entry->origin = origin;
        draft.entry->value = draft.entry->own = draft.root;
    }
    return draft;
}

void rw_draft_inherit(rw_draft *draft, const char *parent)
{
    if (!draft->entry)
        return;
    draft->entry->parent = parent;
    draft->entry->parent_origin = draft->origin;
}

static rw_value *open_step(rw_draft *draft, rw_value *value, const char *step)
{
    uint32_t index;
    if (!value->is_collection) {
        const rw_field *field =
            rw_type_find_field(value->field ? value->field->record : draft->entry->type, step);
        assert(field || draft->edit.arena->failed);
        return field ? rw_edit_member(&draft->edit, value, field) : NULL;
    }
    if (value->field->shape == RW_SHAPE_MAP)
        return rw_edit_keyed(&draft->edit, value, step);
    return rw_text_to_index(step, &index) ? rw_edit_at(&draft->edit, value, index)
                                          : rw_edit_append(&draft->edit, value);
}

void rw_draft_set(rw_draft *draft, const char *path, const char *text)
{
    rw_value *value = draft->entry ? draft->root : NULL;
    for (const char *step; value && (step = rw_path_step(draft->edit.arena, &path));)
        value = open_step(draft, value, step);
    if (value && !value->is_collection && value->field &&
        value->field->content == RW_CONTENT_RECORD)
        value = rw_edit_member(&draft->edit, value, value->field->record->fields);
    rw_edit_write(&draft->edit, value, text, draft->origin);
}

void rw_draft_number(rw_draft *draft, const char *path, int64_t value)
{
    rw_draft_set(draft, path, rw_arena_text(draft->edit.arena, rw_fixed_format(value).text));
}
