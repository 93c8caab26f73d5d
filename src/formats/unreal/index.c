#include "formats/unreal/index.h"

#include "base/text.h"
#include "formats/unreal/engine_types.h"
#include "script/folded.h"

enum {
    ENDING_WEIGHT = 1024, /* A package's own name counts before nearness to its user. */
};

typedef RW_VECTOR(rw_ue_export *) namesakes;

void rw_ue_index_add_asset(rw_ue_index *index, rw_ue_asset *asset)
{
    RW_PUSH(index->arena, &index->assets, asset);
    RW_EACH (rw_ue_export, each, asset->exports) {
        if (each->role != RW_UE_ROLE_CLASS && each->role != RW_UE_ROLE_STRUCT &&
            each->role != RW_UE_ROLE_ENUM)
            continue;
        namesakes *list = rw_folded_find(&index->loaded, NULL, each->object.name);
        if (!list)
            list = RW_NEW(index->arena, namesakes);
        if (list && RW_PUSH(index->arena, list, each))
            rw_folded_put(&index->loaded, index->arena, NULL, each->object.name, list);
    }
}

void rw_ue_index_add_mapped(rw_ue_index *index, rw_ue_export *definition)
{
    rw_folded_put(&index->mapped, index->arena, NULL, definition->object.name, definition);
}

/* How many characters a package's name shares with the end of a path, less its extensions. */
static size_t shared_ending(const char *package, const char *path)
{
    const char *name = strrchr(path, '/');
    name = name ? name : path;
    size_t path_length = (size_t)(name - path) + strcspn(name, ".");
    size_t package_length = strlen(package);
    size_t count = 0;
    while (count < path_length && count < package_length &&
           rw_to_lower(path[path_length - 1 - count]) ==
               rw_to_lower(package[package_length - 1 - count]))
        count++;
    return count;
}

static size_t shared_beginning(const char *first, const char *second)
{
    size_t count = 0;
    while (first[count] && first[count] == second[count])
        count++;
    return count;
}

static rw_ue_export *best_fit(const namesakes *list, const rw_ue_asset *user, const char *package)
{
    rw_ue_export *best = NULL;
    size_t best_score = 0;
    RW_EACH (rw_ue_export *, each, *list) {
        const char *path = (*each)->asset->source->path;
        size_t nearness = user ? shared_beginning(user->source->path, path) : 0;
        size_t score = shared_ending(package, path) * ENDING_WEIGHT + nearness;
        if (!best || score > best_score) {
            best = *each;
            best_score = score;
        }
    }
    return best;
}

rw_ue_export *rw_ue_index_find(rw_ue_index *index, const rw_ue_asset *user,
                               const rw_ue_object *object)
{
    if (!object)
        return NULL;
    rw_ue_export *found = user ? rw_ue_asset_export(user, object) : NULL;
    if (found)
        return found;
    const char *package = object->package ? object->package : "";
    const namesakes *list = rw_folded_find(&index->loaded, NULL, object->name);
    if (list && !rw_text_after(package, "/Script/"))
        return best_fit(list, user, package);

    found = rw_folded_find(&index->mapped, NULL, object->name);
    if (!found)
        found = rw_folded_find(&index->built_in, NULL, object->name);
    if (!found) {
        found = rw_ue_engine_type(index->arena, object->name);
        if (found)
            rw_folded_put(&index->built_in, index->arena, NULL, object->name, found);
    }
    return found;
}

rw_ue_export *rw_ue_index_parent(rw_ue_index *index, const rw_ue_export *child)
{
    return rw_ue_index_find(index, child->asset, child->parent);
}

const rw_ue_property *rw_ue_index_property(rw_ue_index *index, const rw_ue_export *owner,
                                           const char *name)
{
    for (int depth = 0; owner && depth < RW_UE_DEPTH_LIMIT; depth++) {
        const rw_ue_property *property = rw_ue_property_named(owner, name);
        if (property)
            return property;
        owner = rw_ue_index_parent(index, owner);
    }
    return NULL;
}
