#include "report/values.h"

#include "base/text.h"

enum {
    LINE_WIDTH = 100,
};

const char *rw_page_value(rw_page *page, const rw_shown_value *value)
{
    if (!value)
        return "(not set)";
    if (!value->text)
        return "(another list)";
    if (!*value->text && !value->meaning)
        return "(none)";

    const char *text = *value->text ? value->text : "(none)";
    if (value->meaning) {
        const char *rest = rw_text_after(value->meaning, text);
        bool repeats_text = rest && (!*rest || *rest == ' ');
        text =
            repeats_text ? value->meaning : rw_page_format(page, "%s = %s", text, value->meaning);
    }
    bool adds_stored = value->stored && !rw_text_equal(value->stored, value->text) &&
                       !(value->meaning && strstr(value->meaning, value->stored));
    return adds_stored ? rw_page_format(page, "%s [%s]", text, value->stored) : text;
}

const char *rw_page_place(rw_page *page, rw_place_in_file place)
{
    bool has_line = place.line > 0 && place.file[0] != '-';
    return has_line ? rw_page_format(page, "%s:%u", place.file, (unsigned)place.line) : place.file;
}

const char *rw_page_origin(rw_page *page, const rw_shown_value *value)
{
    const char *place = rw_page_place(page, value->origin);
    if (!*place)
        return value->cause;
    return rw_text_equal(value->cause, "written")
               ? place
               : rw_page_format(page, "%s (%s)", place, value->cause);
}

void rw_page_names(rw_page *page, const char *label, const char *const *names, size_t count)
{
    rw_page_write(page, RW_INK_NORMAL, label);
    size_t width = strlen(label);
    for (size_t i = 0; i < count; i++) {
        size_t added = strlen(names[i]) + strlen(", ");
        if (i > 0 && width + added > LINE_WIDTH) {
            rw_page_write(page, RW_INK_NORMAL, "\n   ");
            width = strlen("   ");
        }
        rw_page_write(page, RW_INK_NORMAL, " ");
        rw_page_write(page, RW_INK_NORMAL, names[i]);
        rw_page_write(page, RW_INK_NORMAL, i + 1 < count ? "," : "");
        width += added;
    }
    rw_page_write(page, RW_INK_NORMAL, "\n");
}

void rw_json_add_value(rw_json_builder *json, rw_json *object, const rw_shown_value *value)
{
    rw_json_add_text(json, object, "value", value->text);
    rw_json_add_text(json, object, "stored", value->stored);
    rw_json_add_text(json, object, "meaning", value->meaning);
    rw_json_add_text(json, object, "cause", value->cause);
    rw_json_add_text(json, object, "file", value->origin.file);
    rw_json_add_count(json, object, "line", value->origin.line);
}

void rw_json_add_entry_name(rw_json_builder *json, rw_json *object, rw_entry_name name)
{
    rw_json_add_text(json, object, "kind", name.kind);
    rw_json_add_text(json, object, "id", name.id);
}
