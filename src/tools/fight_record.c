#include "tools/fight_record.h"

#include "base/text.h"
#include "battle/scenario/scenario.h"
#include "tools/recording.h"

#include <inttypes.h>

static const char *const army_keys[RW_SIDE_COUNT] = {"first_army", "second_army"};

/* A scenario that came in its own file is noted whole, so that the replay can do without that. */
rw_status rw_fight_note_setup(rw_recorder *recorder, const rw_fight_setup *setup,
                              const rw_fight_def *def)
{
    const rw_scenario *scenario = rw_rules_scenario(setup->rules);
    const char *seconds = rw_arena_format(setup->arena, "%" PRIu32, def->time_limit_seconds);
    rw_fixed_text distance = rw_fixed_format(def->distance);
    const rw_setup_note notes[] = {
        {army_keys[0], scenario ? NULL : def->armies[0]},
        {army_keys[1], scenario ? NULL : def->armies[1]},
        {"distance", scenario ? NULL : distance.text},
        {"scenario", scenario ? scenario->header.name : NULL},
        {"scenario_file", setup->scenario_file ? setup->scenario_file->text : NULL},
        {"time_limit", def->time_limit_seconds > 0 ? seconds : NULL},
        {"abilities", def->without_abilities ? "none" : NULL},
    };
    rw_status status = setup->arena->failed ? RW_ERROR_MEMORY : RW_OK;
    for (size_t i = 0; i < RW_COUNT_OF(notes) && status == RW_OK; i++)
        status = notes[i].value ? rw_recorder_note(recorder, notes[i].key, notes[i].value) : RW_OK;
    return status;
}

rw_status rw_fight_record(const rw_fight_setup *setup, const rw_fight_def *def, const rw_game *game)
{
    rw_recording_def recording = {def->record_path, def->recorded_rules};
    if (setup->scenario_file &&
        !rw_output_spares(recording.path, def->scenario, setup->diagnostics))
        return RW_ERROR_ARGUMENT;

    rw_batch_def batch = {game, .runs = 1, .seed = def->seed, .allocator = def->allocator};
    rw_recorder *recorder;
    rw_status status = rw_batch_record(&batch, 0, &recorder);
    if (status == RW_OK)
        status = rw_fight_note_setup(recorder, setup, def);

    /* One run can take minutes, and by then a caller that gave up may have used the path again. */
    const rw_progress *progress = &def->progress;
    if (status == RW_OK && progress->report && !progress->report(progress->context, 0, def->runs))
        status = RW_ERROR_CANCELLED;
    if (status == RW_OK)
        status = rw_recording_write(recorder, recording, setup->diagnostics);
    rw_recorder_destroy(recorder);
    return status;
}

typedef struct opened_fight {
    rw_fight_setup setup;
    rw_game *game;
} opened_fight;

static void release(void *owner)
{
    opened_fight *fight = owner;
    rw_game_destroy(fight->game);
    rw_rules_destroy(fight->setup.rules);
}

/* False if the notes do not describe a fight. */
static bool read_notes(const rw_replay *replay, rw_fight_def *def)
{
    const char *time_limit = rw_replay_note(replay, "time_limit");
    const char *distance_text = rw_replay_note(replay, "distance");
    def->scenario = rw_replay_note(replay, "scenario");
    def->without_abilities = rw_replay_note(replay, "abilities") != NULL;
    for (int side = 0; side < RW_SIDE_COUNT; side++)
        def->armies[side] = rw_replay_note(replay, army_keys[side]);
    if (time_limit && !rw_text_to_index(time_limit, &def->time_limit_seconds))
        return false;
    if (def->scenario)
        return true;

    int64_t distance = 0;
    bool has_distance = distance_text && rw_fixed_scan(distance_text, 1, 1, &distance);
    def->distance = rw_fixed_saturate(distance);
    return has_distance && def->armies[0] && def->armies[1];
}

static rw_status load_rules(const rw_game_request *request, bool has_scenario, rw_catalog **out)
{
    rw_catalog_def rules = *request->rules;
    rw_text_layer *texts = RW_NEW_ARRAY(request->arena, rw_text_layer, rules.text_count + 1);
    if (!texts)
        return RW_ERROR_MEMORY;
    for (size_t i = 0; i < rules.text_count; i++)
        texts[i] = rules.texts[i];
    const char *file = rw_replay_note(request->replay, "scenario_file");
    if (file)
        texts[rules.text_count++] = (rw_text_layer){"the replay's scenario", file};
    rules.texts = texts;

    /* Not the noted id, which the loader would take for a path if it looked like one. */
    rules.scenario = has_scenario ? "" : NULL;
    return rw_catalog_load(&rules, request->diagnostics, out);
}

rw_status rw_fight_open(const rw_game_request *request, rw_opened_game *out)
{
    rw_fight_def def = rw_fight_default_def();
    def.allocator = request->arena->allocator;
    if (!read_notes(request->replay, &def)) {
        RW_ERROR(request->diagnostics, request->span, "bad-fight",
                 "this replay does not say which armies or scenario it was played with");
        return RW_ERROR_INPUT;
    }
    opened_fight *fight = RW_NEW(request->arena, opened_fight);
    if (!fight)
        return RW_ERROR_MEMORY;
    fight->setup =
        (rw_fight_setup){request->arena, request->diagnostics, {request->span, request->span}};
    *out = (rw_opened_game){.owner = fight, .release = release};

    rw_catalog *catalog = NULL;
    rw_status status = load_rules(request, def.scenario != NULL, &catalog);
    if (status == RW_OK)
        status = rw_fight_compile(&fight->setup, catalog, &def);
    if (status == RW_OK)
        status = rw_fight_create_game(&fight->setup, &def, false, &fight->game);
    rw_catalog_destroy(catalog);
    out->game = fight->game;
    return status;
}
