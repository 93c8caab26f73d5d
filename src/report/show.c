/* An entry's values with their histories, its tree, and who shares it. */
#include "base/text.h"
#include "report/values.h"

static void print_heading(rw_page *page, const rw_shown_entry *entry)
{
    rw_page_print(page, RW_INK_BOLD, "\n%s/%s", entry->name.kind, entry->name.id);
    if (!rw_text_equal_folded(entry->type, entry->name.kind))
        rw_page_print(page, RW_INK_NORMAL, " (%s)", entry->type);
    if (entry->parent)
        rw_page_print(page, RW_INK_NORMAL, ", child of %s", entry->parent);
    if (*entry->origin.file)
        rw_page_print(page, RW_INK_FAINT, "  %s", rw_page_place(page, entry->origin));
    rw_page_write(page, RW_INK_NORMAL, "\n");
}

static void print_fields(rw_page *page, const rw_shown_entry *entry)
{
    rw_grid grid = {.alignments = "lll", .widest = 48};
    for (size_t i = 0; i < entry->field_count; i++) {
        const rw_shown_field *field = &entry->fields[i];
        for (size_t age = 0; age < field->value_count; age++) {
            /* In a full listing, a default that a line replaced is only clutter. */
            if (age > 0 && entry->field_count > 1 && !*field->values[age].origin.file)
                continue;
            const char *texts[] = {
                age == 0 ? rw_page_format(page, "  %s", field->path) : "    replaced",
                rw_page_value(page, &field->values[age]),
                rw_page_origin(page, &field->values[age]),
            };
            rw_grid_add_row(page, &grid, age == 0 ? RW_INK_NORMAL : RW_INK_FAINT, texts);
        }
    }
    rw_grid_print(page, &grid);
}

static void print_branch(rw_page *page, const rw_shown_link *link, const char *parent_id)
{
    /* An entry that is written in place is named after the way to it. */
    bool is_in_place = rw_text_after(link->entry.id, rw_page_format(page, "%s.", parent_id));
    rw_page_print(page, RW_INK_FAINT, "%s %s:", link->is_last ? "└─" : "├─", link->path);
    if (!is_in_place)
        rw_page_print(page, RW_INK_BOLD, " %s", link->entry.id);
    if (!link->type)
        rw_page_print(page, RW_INK_WARNING, " (no such %s)", link->entry.kind);
    else
        rw_page_print(page, RW_INK_NORMAL, is_in_place ? " %s" : " (%s)", link->type);
    if (*link->summary)
        rw_page_print(page, RW_INK_NORMAL, "  %s", link->summary);
    rw_page_write(page, RW_INK_FAINT, link->is_cut ? "  ..." : "");
    rw_page_write(page, RW_INK_NORMAL, "\n");
}

static void print_tree(rw_page *page, const rw_shown_entry *entry)
{
    const rw_shown_link **ancestors =
        RW_NEW_ARRAY(&page->arena, const rw_shown_link *, entry->tree_count);
    if (entry->tree_count == 0 || !ancestors)
        return;
    rw_page_print(page, RW_INK_NORMAL, "\n  %s\n", entry->name.id);
    for (size_t i = 0; i < entry->tree_count; i++) {
        const rw_shown_link *link = ancestors[entry->tree[i].depth] = &entry->tree[i];
        rw_page_write(page, RW_INK_NORMAL, "  ");
        for (uint32_t depth = 0; depth < link->depth; depth++)
            rw_page_write(page, RW_INK_FAINT, ancestors[depth]->is_last ? "   " : "│  ");
        print_branch(page, link,
                     link->depth > 0 ? ancestors[link->depth - 1]->entry.id : entry->name.id);
    }
}

static void print_sharers(rw_page *page, const rw_shown_entry *entry)
{
    const char **names = RW_NEW_ARRAY(&page->arena, const char *, entry->referrer_count);
    for (size_t i = 0; names && i < entry->referrer_count; i++) {
        const rw_shown_link *link = &entry->referrers[i];
        names[i] = rw_page_format(page, "%s/%s (%s)", link->entry.kind, link->entry.id, link->path);
    }
    if (names && entry->referrer_count > 0)
        rw_page_names(page, "\n  Referred to by:", names, entry->referrer_count);
    if (entry->unit_count > 1 || (entry->unit_count == 1 && entry->units[0] != entry->name.id))
        rw_page_names(page, "  Units that use it:", entry->units, entry->unit_count);
}

rw_status rw_report_show(const rw_show_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return rw_json_report_show(result, output);

    rw_page page = rw_page_open(output);
    rw_page_layers(&page, result->layers, result->layer_count);
    for (size_t i = 0; i < result->entry_count; i++) {
        print_heading(&page, &result->entries[i]);
        print_fields(&page, &result->entries[i]);
        print_tree(&page, &result->entries[i]);
        print_sharers(&page, &result->entries[i]);
    }
    rw_page_skipped(&page, result->skipped, result->skip_count);
    return rw_page_close(&page);
}
