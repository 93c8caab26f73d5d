#include "tools/recording.h"

#include "base/text.h"
#include "game/envelope.h"
#include "platform/files.h"

#define LAYER_KEY "rules"
#define OVERRIDE_KEY "set"

/* Every file, folder and pack that the rules are read from. */
static rw_names layers_of(const rw_catalog_def *rules, rw_arena *arena)
{
    rw_names layers = {0};
    for (size_t i = 0; i < rules->path_count; i++)
        (void)RW_PUSH(arena, &layers, rules->paths[i]);
    const char *const with_roles[] = {rules->base, rules->expansion, rules->multiplayer};
    for (size_t i = 0; i < RW_COUNT_OF(with_roles); i++) {
        if (with_roles[i])
            (void)RW_PUSH(arena, &layers, with_roles[i]);
    }
    for (size_t i = 0; i < rules->map_count; i++)
        (void)RW_PUSH(arena, &layers, rules->maps[i]);
    return layers;
}

static bool is_pack(const char *layer)
{
    return layer[0] == '@';
}

bool rw_output_spares_rules(const char *path, const rw_catalog_def *rules,
                            rw_diagnostics *diagnostics)
{
    rw_names layers = layers_of(rules, &diagnostics->arena);
    RW_EACH (const char *, layer, layers) {
        if (!rw_output_spares(path, *layer, diagnostics))
            return false;
    }
    return !diagnostics->arena.failed;
}

/* A file is noted by its name alone: replays are shared, and the folders are private. */
static rw_status note_rules(rw_recorder *recorder, const rw_catalog_def *rules, rw_arena *arena)
{
    rw_status status = RW_OK;
    rw_names layers = layers_of(rules, arena);
    for (uint32_t i = 0; i < layers.count && status == RW_OK; i++) {
        const char *layer = layers.items[i];
        const char *name = is_pack(layer) ? layer : rw_path_name(arena, layer);
        if (!is_pack(layer) && is_pack(name))
            name = rw_arena_format(arena, "./%s", name);
        status = rw_recorder_note(recorder, LAYER_KEY, name);
    }
    for (size_t i = 0; i < rules->override_count && status == RW_OK; i++)
        status = rw_recorder_note(recorder, OVERRIDE_KEY, rules->overrides[i]);
    return arena->failed ? RW_ERROR_MEMORY : status;
}

static bool is_replay(const rw_source *file)
{
    return rw_stored_form_of((rw_stored){file->text, file->size}) == RW_FORM_REPLAY;
}

rw_status rw_recording_check(rw_recording_def def, rw_diagnostics *diagnostics)
{
    static const rw_file_kind replay = {"a replay", ".replay", is_replay};
    if (!def.path)
        return RW_OK;
    if ((def.rules && !rw_output_spares_rules(def.path, def.rules, diagnostics)) ||
        !rw_file_may_replace(def.path, &replay, diagnostics))
        return diagnostics->arena.failed ? RW_ERROR_MEMORY : RW_ERROR_ARGUMENT;
    return RW_OK;
}

static rw_status write_replay(rw_recorder *recorder, rw_recording_def def, rw_arena *arena,
                              rw_diagnostics *diagnostics)
{
    rw_status status = def.rules ? note_rules(recorder, def.rules, arena) : RW_OK;
    size_t size = rw_recorder_save(recorder, NULL, 0);
    void *bytes = status == RW_OK ? rw_arena_array(arena, size, 1) : NULL;
    if (!bytes)
        return RW_ERROR_MEMORY;
    rw_recorder_save(recorder, bytes, size);
    return rw_output_write(def.path, bytes, size, diagnostics);
}

rw_status rw_recording_write(rw_recorder *recorder, rw_recording_def def,
                             rw_diagnostics *diagnostics)
{
    rw_status status = rw_recording_check(def, diagnostics);
    if (status != RW_OK || !def.path)
        return status;
    rw_arena arena = {.allocator = diagnostics->arena.allocator};
    status = write_replay(recorder, def, &arena, diagnostics);
    rw_arena_release(&arena);
    return status;
}

static rw_names noted(const rw_replay *replay, const char *key, rw_arena *arena)
{
    const rw_replay_facts *facts = rw_replay_describe(replay);
    rw_names values = {0};
    for (size_t i = 0; i < facts->note_count; i++) {
        if (rw_text_equal(facts->notes[i].key, key))
            (void)RW_PUSH(arena, &values, facts->notes[i].value);
    }
    return values;
}

bool rw_recording_rules(const rw_replay *replay, const rw_catalog_def *given, rw_arena *arena,
                        rw_catalog_def *out)
{
    *out = *given;
    rw_names overrides = noted(replay, OVERRIDE_KEY, arena);
    for (size_t i = 0; i < given->override_count; i++)
        (void)RW_PUSH(arena, &overrides, given->overrides[i]);
    out->overrides = overrides.items;
    out->override_count = overrides.count;
    if (layers_of(given, arena).count > 0 || given->text_count > 0)
        return true;

    rw_names layers = noted(replay, LAYER_KEY, arena);
    RW_EACH (const char *, layer, layers) {
        if (!is_pack(*layer))
            return false;
    }
    out->paths = layers.items;
    out->path_count = layers.count;
    return true;
}

const char *rw_recording_layers(const rw_replay *replay, rw_arena *arena)
{
    enum {
        MOST_SHOWN = 12
    };
    rw_names layers = noted(replay, LAYER_KEY, arena);
    const char *line = "";
    for (uint32_t i = 0; i < layers.count && i < MOST_SHOWN; i++)
        line = rw_arena_format(arena, "%s%s%s", line, i > 0 ? " " : "", layers.items[i]);
    return layers.count > MOST_SHOWN ? rw_arena_format(arena, "%s ...", line) : line;
}
