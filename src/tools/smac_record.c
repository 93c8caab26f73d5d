#include "tools/smac_record.h"

#include "base/text.h"
#include "battle/world/world.h"
#include "tools/fight_record.h"
#include "tools/recording.h"

#include <inttypes.h>

/* What decides how the task plays, each noted as a whole number. */
enum {
    FIRST_AGENTS,
    SECOND_AGENTS,
    STEP_MUL,
    EPISODE_LIMIT,
    MOVE_AMOUNT,
    OPTION_COUNT,
};

static const char *const option_keys[OPTION_COUNT] = {
    "first_has_agents", "second_has_agents", "step_mul", "episode_limit", "move_amount_4096ths",
};

static rw_status note_task(rw_recorder *recorder, const rw_smac_def *task, rw_arena *arena)
{
    const uint32_t options[OPTION_COUNT] = {task->has_agents[0], task->has_agents[1],
                                            task->step_mul, task->episode_limit,
                                            (uint32_t)task->move_amount};
    rw_status status = RW_OK;
    for (int i = 0; i < OPTION_COUNT && status == RW_OK; i++)
        status = rw_recorder_note(recorder, option_keys[i],
                                  rw_arena_format(arena, "%" PRIu32, options[i]));
    return arena->failed ? RW_ERROR_MEMORY : status;
}

static bool read_task(const rw_replay *replay, rw_smac_def *task)
{
    uint32_t options[OPTION_COUNT];
    for (int i = 0; i < OPTION_COUNT; i++) {
        const char *text = rw_replay_note(replay, option_keys[i]);
        if (!text || !rw_text_to_index(text, &options[i]))
            return false;
    }
    task->has_agents[0] = options[FIRST_AGENTS];
    task->has_agents[1] = options[SECOND_AGENTS];
    task->step_mul = options[STEP_MUL];
    task->episode_limit = options[EPISODE_LIMIT];
    task->move_amount = rw_fixed_saturate(options[MOVE_AMOUNT]);
    return true;
}

static rw_status play_again(const rw_smac_episode *episode, rw_game *game, rw_recorder *recorder)
{
    size_t agent_count = rw_game_describe(game).agent_count;
    rw_status status = RW_OK;
    for (size_t step = 0; step < episode->step_count && status == RW_OK; step++) {
        if (episode->actions)
            status = rw_recorder_step(recorder, game, episode->actions + step * agent_count);
        else
            status = rw_recorder_command(recorder, game, RW_SMAC_POLICY_COMMAND,
                                         sizeof RW_SMAC_POLICY_COMMAND);
    }
    return status;
}

rw_status rw_smac_record(const rw_smac_episode *episode, rw_recording_def def,
                         rw_diagnostics *diagnostics)
{
    if (!episode->scenario ||
        (def.path && !rw_output_spares(def.path, episode->scenario, diagnostics)))
        return RW_ERROR_ARGUMENT;
    rw_arena arena = {.allocator = episode->task.allocator};
    rw_fight_setup setup = {&arena, diagnostics};
    rw_fight_def fight = {.scenario = episode->scenario, .allocator = arena.allocator};
    rw_game *game = NULL;
    rw_recorder *recorder = NULL;

    rw_status status = rw_fight_compile(&setup, episode->catalog, &fight);
    if (status == RW_OK)
        status = rw_smac_create(setup.rules, &episode->task, &game);
    if (status == RW_OK)
        status = rw_recorder_create(game, &episode->seed, arena.allocator, &recorder);
    if (status == RW_OK)
        status = play_again(episode, game, recorder);
    if (status == RW_OK)
        status = rw_fight_note_setup(recorder, &setup, &fight);
    if (status == RW_OK)
        status = note_task(recorder, &episode->task, &arena);
    if (status == RW_OK)
        status = rw_recording_write(recorder, def, diagnostics);

    rw_recorder_destroy(recorder);
    rw_game_destroy(game);
    rw_rules_destroy(setup.rules);
    rw_arena_release(&arena);
    return status;
}

/* The task plays on the rules of a fight that was opened from the same notes. */
typedef struct opened_task {
    rw_opened_game fight;
    rw_game *game;
} opened_task;

static void release(void *owner)
{
    opened_task *task = owner;
    rw_game_destroy(task->game);
    task->fight.release(task->fight.owner);
}

rw_status rw_smac_open(const rw_game_request *request, rw_opened_game *out)
{
    rw_smac_def def = rw_smac_default_def();
    def.allocator = request->arena->allocator;
    rw_status status = rw_fight_open(request, out);
    if (status != RW_OK || !rw_smac_world(out->game) || !read_task(request->replay, &def))
        return status;
    opened_task *task = RW_NEW(request->arena, opened_task);
    if (!task)
        return RW_ERROR_MEMORY;

    task->fight = *out;
    status = rw_smac_create(rw_smac_world(out->game)->rules, &def, &task->game);
    *out = (rw_opened_game){task->game, task, release};
    if (status != RW_ERROR_ARGUMENT)
        return status;
    RW_ERROR(request->diagnostics, request->span, "bad-fight",
             "the steps or moves that this replay notes are out of range");
    return RW_ERROR_INPUT;
}
