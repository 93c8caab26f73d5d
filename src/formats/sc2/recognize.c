/* Tells StarCraft II data from other input, by names alone. */
#include "formats/sc2/stack.h"

#include "base/text.h"

static bool is_layer_name(const char *name)
{
    static const char *const endings[] = {".sc2mod", ".sc2map", ".sc2campaign", ".stormmod",
                                          ".xml"};
    for (size_t i = 0; i < RW_COUNT_OF(endings); i++) {
        if (rw_text_ends_with_folded(name, endings[i]))
            return true;
    }
    return false;
}

const char *rw_sc2_mods_folder(rw_arena *arena, const char *path)
{
    if (rw_path_find_folded(arena, path, RW_SC2_CORE_MOD))
        return path;
    return rw_path_find_folded(arena, path, "mods/" RW_SC2_CORE_MOD)
               ? rw_path_find_folded(arena, path, "mods")
               : NULL;
}

bool rw_sc2_recognizes(rw_arena *arena, const char *path)
{
    return is_layer_name(rw_path_name(arena, path)) || rw_sc2_mods_folder(arena, path) ||
           rw_path_find_folded(arena, path, "Base.SC2Data");
}
