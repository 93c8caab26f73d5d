#include "formats/unreal/dump/dump.h"

#include "base/text.h"
#include "formats/unreal/dump/reader.h"

void rw_ue_dump_fail(rw_ue_dump *dump, const char *format, ...)
{
    if (dump->fault)
        return;
    va_list arguments;
    va_start(arguments, format);
    dump->fault = rw_arena_vformat(dump->arena, format, arguments);
    va_end(arguments);
}

const char *rw_ue_dump_text(rw_ue_dump *dump, const rw_json *object, const char *key)
{
    return rw_arena_text(dump->arena, rw_json_text(rw_json_member(object, key)));
}

const rw_ue_object *rw_ue_dump_object(rw_ue_dump *dump, const rw_json *object, const char *key)
{
    return dump->dialect->object(dump, rw_json_member(object, key));
}

/* UAssetGUI shows one function's statements; people also gather them under the functions' names. */
static bool is_kismet_serializer(rw_json *json, int levels)
{
    rw_json *first = rw_json_item(json, 0);
    const char *instruction = rw_json_text(rw_json_member(first, "Inst"));
    if (*instruction)
        return !rw_text_after(instruction, "EX_");
    if (levels == 0)
        return false;
    for (rw_json_members members = {json}; rw_json_next_member(&members);) {
        if (is_kismet_serializer(members.value, levels - 1))
            return true;
    }
    return first && is_kismet_serializer(first, levels - 1);
}

static const rw_ue_dialect *dialect_of(rw_json *root)
{
    if (rw_json_member(root, "$type") && rw_json_member(root, "Exports"))
        return &rw_ue_uassetapi_dialect;
    rw_json *first = rw_json_item(root, 0);
    bool is_fmodel = rw_json_member(first, "Type") && rw_json_member(first, "Name");
    return is_fmodel ? &rw_ue_fmodel_dialect : NULL;
}

static void report_fault(const rw_ue_dump *dump, rw_diagnostics *diagnostics)
{
    rw_span file = {dump->asset->source};
    if (!dump->lacks_bytecode) {
        RW_ERROR(diagnostics, file, "corrupt-dump", "in %s: %s", dump->subject, dump->fault);
        return;
    }
    RW_ERROR(diagnostics, file, "no-bytecode", "the dump has no bytecode for %s", dump->subject);
    rw_hint(diagnostics, "give the .uasset itself%s",
            dump->dialect->is_fmodel
                ? ", or turn on \"Serialize Script Bytecode\" in FModel's settings and export again"
                : ", or dump it again with the right engine version");
}

static rw_ue_dump_outcome read_root(rw_ue_dump *dump, rw_json *root, const char *path,
                                    rw_diagnostics *diagnostics, rw_ue_asset **out)
{
    dump->exports = dump->dialect->is_fmodel ? root : rw_json_member(root, "Exports");
    dump->asset = rw_ue_asset_create(dump->arena, path, rw_json_item_count(dump->exports));
    if (!dump->asset)
        return RW_UE_DUMP_REFUSED;
    dump->subject = "the tables";
    bool has_scripts = dump->dialect->read_tables(dump, root);
    for (uint32_t i = 0; i < dump->asset->exports.count && !dump->fault; i++) {
        rw_ue_export *entry = &dump->asset->exports.items[i];
        dump->subject = entry->object.name;
        if (entry->role != RW_UE_ROLE_OTHER && !dump->arena->failed)
            dump->dialect->read_export(dump, entry, rw_json_item(dump->exports, i));
    }
    if (dump->fault)
        report_fault(dump, diagnostics);
    if (dump->fault || dump->arena->failed)
        return RW_UE_DUMP_REFUSED;
    rw_ue_asset_assemble(dump->asset, dump->arena);
    *out = has_scripts ? dump->asset : NULL;
    return RW_UE_DUMP_READ;
}

rw_ue_dump_outcome rw_ue_read_dump(const rw_source *file, rw_arena *arena,
                                   rw_diagnostics *diagnostics, rw_ue_asset **out)
{
    *out = NULL;
    rw_json *root;
    if (!rw_json_parse(file, diagnostics, &root))
        return RW_UE_DUMP_REFUSED;

    rw_ue_dump dump = {.dialect = dialect_of(root), .arena = arena};
    rw_ue_dump_outcome outcome = RW_UE_DUMP_FOREIGN;
    if (dump.dialect) {
        outcome = read_root(&dump, root, file->path, diagnostics, out);
    } else if (is_kismet_serializer(root, 2)) {
        RW_ERROR(diagnostics, (rw_span){file}, "lossy-dump",
                 "this is KismetSerializer's view of bytecode, which leaves out signatures, types "
                 "and casts, and cannot be run");
        rw_hint(diagnostics, "give the .uasset itself, or save the whole package as JSON in "
                             "UAssetGUI (File, Save As), or export it from FModel");
        outcome = RW_UE_DUMP_REFUSED;
    }
    rw_json_release(root);
    return outcome;
}
