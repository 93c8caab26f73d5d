/* Reading .uasset and .umap files, with their .uexp. */
#ifndef RW_FORMATS_UNREAL_PACKAGE_PACKAGE_H
#define RW_FORMATS_UNREAL_PACKAGE_PACKAGE_H

#include "formats/unreal/asset.h"
#include "formats/unreal/package/versions.h"

typedef struct rw_ue_package_files {
    const rw_source *header;
    /* Called at most once, and only for exports worth reading. Returns the .uexp, which must live
     * as long as the asset, or NULL after reporting why not. */
    const rw_source *(*read_exports)(void *context);
    void *context;
} rw_ue_package_files;

bool rw_ue_is_package(const rw_source *file);

/* False only if it holds no class, struct or enum. */
bool rw_ue_may_hold_scripts(const rw_source *file);

/* `engine` is for a package that records no version; if it is NULL, that is worked out. Returns
 * false after reporting what is wrong. *out is NULL for a package with no Blueprint in it. */
bool rw_ue_read_package(const rw_ue_package_files *files, const rw_ue_engine *engine,
                        rw_arena *arena, rw_diagnostics *diagnostics, rw_ue_asset **out);

#endif
