#include "tools/script/documents.h"

#include "base/text.h"
#include "document/json_nodes.h"
#include "platform/files.h"

const rw_yaml_node *rw_script_read_document(rw_script_program *program, const char *path,
                                            rw_diagnostics *diagnostics)
{
    const rw_source *file = rw_file_read(&program->arena, path, diagnostics);
    const rw_yaml_node *documents = NULL;
    if (file && rw_text_ends_with_folded(path, ".json"))
        return rw_json_read_nodes(file, &program->arena, diagnostics);
    if (!file || rw_yaml_read(file, &program->arena, diagnostics, &documents) != RW_OK)
        return NULL;
    if (documents->items.count == 1)
        return documents->items.items[0].value;
    RW_ERROR(diagnostics, (rw_span){file}, "script-value", "it should hold one document, not %u",
             (unsigned)documents->items.count);
    return NULL;
}

bool rw_script_has_only_keys(const rw_yaml_node *mapping, const char *what, const char *const *keys,
                             rw_diagnostics *diagnostics)
{
    if (mapping->form != RW_YAML_MAPPING) {
        RW_ERROR(diagnostics, mapping->span, "script-value",
                 "%s is a mapping, with keys such as '%s'", what, *keys);
        return false;
    }
    RW_EACH (const rw_yaml_item, item, mapping->items) {
        const rw_yaml_node *key = item->key;
        rw_nearest nearest = {.wanted = key->text};
        const char *const *known = keys;
        for (; *known && !rw_text_equal_folded(*known, key->text); known++)
            rw_nearest_offer(&nearest, *known);
        if (!*known) {
            RW_ERROR(diagnostics, key->span, "script-value", "%s has no key '%s'", what, key->text);
            rw_hint_nearest(diagnostics, &nearest);
            return false;
        }
    }
    return true;
}
