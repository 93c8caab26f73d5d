#include "rulewright/web.h"

#include "base/buffer.h"
#include "base/embedded.h"
#include "base/text.h"
#include "tools/explain/show.h"
#include "tools/replace.h"

/* The files of src/report/web/assets, ending with a row of zeros. */
extern const rw_embedded_file rw_web_files[];

#define DOCTYPE "<!doctype html>"

enum {
    LINKED_ENTRY_LIMIT = 400,
};

struct rw_web_page {
    rw_arena arena;
    const char *path;
    RW_VECTOR(const char *) inputs;
    rw_output output;
    rw_buffer text;
    RW_VECTOR(const char *) kinds; /* Of its parts, each once. */
    bool is_indenting;
};

static void add(rw_web_page *page, const char *text)
{
    rw_buffer_add(&page->text, &page->arena, text);
}

static void add_asset(rw_web_page *page, const char *name, const char *extension)
{
    const char *wanted = rw_arena_format(&page->arena, "%s.%s", name, extension);
    for (const rw_embedded_file *file = rw_web_files; file->name; file++) {
        if (rw_text_equal(file->name, wanted))
            add(page, (const char *)file->bytes);
    }
}

/* In JSON a '<' can only be inside a string, where its escape keeps any name from ending the
 * script. A line end can only be outside one, so it and the indentation after it can go. */
static void add_json(void *context, const char *text, size_t length)
{
    rw_web_page *page = context;
    const char *end = text + length;
    const char *kept = text;
    for (const char *each = text; each < end; each++) {
        page->is_indenting = *each == '\n' || (page->is_indenting && *each == ' ');
        if (*each != '<' && !page->is_indenting)
            continue;
        if (each > kept)
            rw_buffer_add_slice(&page->text, &page->arena, kept, (size_t)(each - kept));
        if (*each == '<')
            add(page, "\\u003c");
        kept = each + 1;
    }
    rw_buffer_add_slice(&page->text, &page->arena, kept, (size_t)(end - kept));
}

static bool is_web_page(const rw_source *file)
{
    return rw_text_after_folded(file->text, DOCTYPE);
}

static rw_status check_path(const char *path, const char *const *inputs, size_t input_count,
                            rw_diagnostics *diagnostics)
{
    static const rw_file_kind kind = {"a web page", ".html", is_web_page};
    for (size_t i = 0; i < input_count; i++) {
        if (!rw_output_spares(path, inputs[i], diagnostics))
            return RW_ERROR_ARGUMENT;
    }
    if (rw_file_may_replace(path, &kind, diagnostics))
        return RW_OK;
    return diagnostics->arena.failed ? RW_ERROR_MEMORY : RW_ERROR_ARGUMENT;
}

rw_status rw_web_page_create(const char *path, const char *const *inputs, size_t input_count,
                             rw_diagnostics *diagnostics, rw_web_page **out)
{
    *out = NULL;
    rw_status status = check_path(path, inputs, input_count, diagnostics);
    if (status != RW_OK)
        return status;
    rw_allocator allocator = diagnostics->arena.allocator;
    rw_web_page *page = rw_arena_owner_create(allocator, sizeof *page);
    if (!page)
        return RW_ERROR_MEMORY;
    page->path = rw_arena_text(&page->arena, path);
    for (size_t i = 0; i < input_count; i++)
        (void)RW_PUSH(&page->arena, &page->inputs, rw_arena_text(&page->arena, inputs[i]));
    page->output = (rw_output){add_json, page, RW_STYLE_JSON, allocator};
    add_asset(page, "head", "html");
    add(page, "<style>\n");
    add_asset(page, "page", "css");
    add(page, "</style>\n<main></main>\n");
    *out = page;
    return RW_OK;
}

void rw_web_page_destroy(rw_web_page *page)
{
    rw_arena_owner_destroy(page);
}

const rw_output *rw_web_page_add(rw_web_page *page, const char *kind)
{
    add(page, page->kinds.count > 0 ? "</script>\n" : "");
    add(page,
        rw_arena_format(&page->arena, "<script type=\"application/json\" data-kind=\"%s\">", kind));
    RW_EACH (const char *const, known, page->kinds) {
        if (rw_text_equal(*known, kind))
            return &page->output;
    }
    (void)RW_PUSH(&page->arena, &page->kinds, rw_arena_text(&page->arena, kind));
    return &page->output;
}

rw_status rw_web_page_add_show(rw_web_page *page, const rw_catalog *catalog,
                               const rw_show_result *result)
{
    rw_show_result *linked = NULL;
    rw_status status = rw_report_show(result, rw_web_page_add(page, "show"));
    if (status == RW_OK)
        status =
            rw_show_linked(catalog, result, LINKED_ENTRY_LIMIT, page->arena.allocator, &linked);
    for (size_t i = 0; status == RW_OK && i < linked->entry_count; i++)
        status = rw_report_show(&(rw_show_result){&linked->entries[i], 1},
                                rw_web_page_add(page, "linked"));
    rw_show_result_destroy(linked);
    return status;
}

rw_status rw_web_page_write(rw_web_page *page, rw_diagnostics *diagnostics)
{
    add(page, page->kinds.count > 0 ? "</script>\n" : "");
    add(page, "<script>\n");
    add_asset(page, "page", "js");
    add_asset(page, "charts", "js");
    add_asset(page, "stage", "js");
    RW_EACH (const char *const, kind, page->kinds)
        add_asset(page, *kind, "js");
    add(page, "drawPage();\n</script>\n</html>\n");
    if (page->arena.failed)
        return RW_ERROR_MEMORY;

    /* The job may have put another of its outputs there meanwhile. */
    rw_status status = check_path(page->path, page->inputs.items, page->inputs.count, diagnostics);
    if (status != RW_OK)
        return status;
    return rw_output_write(page->path, page->text.items, page->text.count, diagnostics);
}
