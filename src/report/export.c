#include "report/export.h"

#include "base/fixed.h"
#include "base/hash.h"
#include "base/text.h"
#include "catalog/override.h"
#include "formats/yaml/write.h"

#include <inttypes.h>

#define DIGITS "0123456789"

const char *rw_export_hash(rw_exporter *exporter, const rw_source *source)
{
    return rw_page_format(&exporter->page, "%016" PRIx64,
                          rw_hash_bytes(source->text, source->size, 0));
}

static bool is_plain_decimal(const char *text)
{
    text += *text == '-';
    size_t whole = strspn(text, DIGITS);
    size_t fraction = text[whole] == '.' ? strspn(text + whole + 1, DIGITS) : 0;
    bool has_leading_zero = text[0] == '0' && whole > 1;
    return whole > 0 && !has_leading_zero && !text[fraction > 0 ? whole + 1 + fraction : whole];
}

const char *rw_export_digits(rw_arena *arena, const rw_field *field, const char *text)
{
    if (field->content != RW_CONTENT_NUMBER && field->content != RW_CONTENT_INTEGER)
        return NULL;
    if (is_plain_decimal(text))
        return text;
    int64_t number;
    return rw_fact_number(field, text, &number) ? rw_arena_text(arena, rw_fixed_format(number).text)
                                                : NULL;
}

/* A name can hold anything, so a comment keeps only its printable ASCII. */
static void write_comment(rw_page *page, const char *text)
{
    char *safe = rw_arena_copy(&page->arena, text, strlen(text) + 1, 1);
    for (char *letter = safe; letter && *letter; letter++) {
        if (*letter < ' ' || *letter > '~')
            *letter = '?';
    }
    rw_page_print(page, RW_INK_NORMAL, "# %s\n", safe ? safe : "");
}

static void export_yaml(rw_exporter *exporter, rw_diagnostics *diagnostics)
{
    if (rw_catalog_has_scripts(exporter->catalog)) {
        RW_WARNING(diagnostics, RW_NOWHERE, "scripts-left-out", "a YAML pack holds no scripts");
        rw_hint(diagnostics, "give the scripts beside it, or its cards will have no effects");
    }
    rw_page *page = &exporter->page;
    write_comment(page,
                  "Exported by Rulewright " RW_VERSION " from these, each after its XXH3 hash:");
    rw_source_list sources = rw_catalog_sources(exporter->catalog, &page->arena);
    RW_EACH (const rw_source *const, source, sources) {
        bool is_option = rw_override_wrote((rw_span){.source = *source});
        write_comment(page, rw_page_format(page, "  %s  %s%s%s", rw_export_hash(exporter, *source),
                                           (*source)->path, is_option ? " " : "",
                                           is_option ? (*source)->text : ""));
    }

    rw_yaml_writer *out =
        rw_yaml_writer_open(&page->arena, page->output->write, page->output->context);
    if (!out)
        return;
    rw_yaml_write_rules(exporter->catalog, exporter->only, out, &page->arena, diagnostics);
    rw_yaml_writer_close(out);
}

static bool choose_kind(rw_exporter *exporter, rw_diagnostics *diagnostics)
{
    const rw_schema *schema = exporter->entries->schema;
    const char *wanted = exporter->def->only;
    exporter->only = wanted ? rw_schema_find_kind(schema, wanted) : NULL;
    if (!wanted || exporter->only)
        return true;

    rw_nearest nearest = {.wanted = wanted};
    const char *names = "";
    for (uint32_t i = 0; i < schema->kind_count; i++) {
        rw_nearest_offer(&nearest, schema->kinds[i]->name);
        names = rw_page_format(&exporter->page, "%s%s%s", names, i > 0 ? ", " : "",
                               schema->kinds[i]->name);
    }
    RW_ERROR(diagnostics, RW_NOWHERE, "unknown-kind",
             "these rules have no kind of entry named '%s'", wanted);
    if (!rw_hint_nearest(diagnostics, &nearest))
        rw_hint(diagnostics, "write one of: %s", names);
    return false;
}

rw_status rw_export(const rw_catalog *catalog, const rw_export_def *def,
                    rw_diagnostics *diagnostics, const rw_output *output)
{
    bool is_pack = def->format == RW_EXPORT_YAML;
    rw_exporter exporter = {
        .page = rw_page_open(output),
        .def = def,
        .catalog = catalog,
        .entries = is_pack ? catalog->model : rw_catalog_in_force(catalog),
    };
    rw_status status = RW_OK;
    if (!choose_kind(&exporter, diagnostics))
        status = RW_ERROR_ARGUMENT;
    else if (is_pack)
        export_yaml(&exporter, diagnostics);
    else if (def->format == RW_EXPORT_JSON)
        rw_export_json(&exporter);
    else
        rw_export_table(&exporter);
    return rw_page_close(&exporter.page) == RW_OK ? status : RW_ERROR_MEMORY;
}
