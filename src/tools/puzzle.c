#include "tools/puzzle.h"

#include "base/text.h"
#include "formats/levels/write.h"
#include "platform/output.h"
#include "puzzle/puzzle.h"
#include "rulewright/puzzle_tools.h"
#include "tools/recording.h"

static const char level_note[] = "level";

/* A level of Baba Is You is two files. */
static bool spares_level(const char *path, const rw_level *level, rw_diagnostics *diagnostics)
{
    const char *input = level->span.source->path;
    if (!rw_text_ends_with_folded(input, ".l"))
        return rw_output_spares(path, input, diagnostics);
    const char *ending = rw_is_upper(input[strlen(input) - 1]) ? "D" : "d";
    const char *details = rw_arena_format(&diagnostics->arena, "%s%s", input, ending);
    return rw_output_spares(path, input, diagnostics) &&
           rw_output_spares(path, details, diagnostics);
}

bool rw_puzzle_is_incomplete(const rw_puzzle *puzzle)
{
    return puzzle->board.level->is_map || puzzle->board.state->missing_word;
}

static void warn_if_map(const rw_level *level, rw_diagnostics *diagnostics)
{
    if (level->is_map) {
        RW_WARNING(diagnostics, level->span, "world-map",
                   "the cursor, paths and level icons of a world map are left out");
    }
}

static void warn_if_incomplete(const rw_puzzle *puzzle, rw_diagnostics *diagnostics)
{
    const rw_level *level = puzzle->board.level;
    const char *word = rw_puzzle_describe(puzzle).missing_word;
    if (word) {
        RW_WARNING(diagnostics, level->span, "missing-word",
                   "the level uses the word '%s', which the %s rules do not simulate", word,
                   rw_puzzle_rules_name(level->rules));
    }
    warn_if_map(level, diagnostics);
}

rw_status rw_puzzle_replay(const rw_moves_def *def, rw_diagnostics *diagnostics, rw_puzzle **out)
{
    *out = NULL;
    if (!rw_moves_check(def->moves, "--moves", diagnostics))
        return RW_ERROR_ARGUMENT;
    rw_puzzle *puzzle;
    rw_status status =
        rw_puzzle_create(def->level, &(rw_puzzle_def){def->allocator, def->seed}, &puzzle);
    if (status == RW_OK)
        status = rw_puzzle_make_moves(puzzle, def->moves);
    if (status != RW_OK) {
        rw_puzzle_destroy(puzzle);
        return status;
    }
    warn_if_incomplete(puzzle, diagnostics);
    *out = puzzle;
    return RW_OK;
}

typedef struct noted_level {
    rw_levels *levels;
    rw_puzzle *puzzle;
} noted_level;

static rw_status open_noted(noted_level *noted, const char *text, rw_allocator allocator,
                            rw_diagnostics *diagnostics)
{
    rw_status status =
        rw_levels_load(&(rw_levels_def){allocator, .text = text}, diagnostics, &noted->levels);
    if (status != RW_OK)
        return status;
    return rw_puzzle_create(rw_levels_at(noted->levels, 0), &(rw_puzzle_def){allocator},
                            &noted->puzzle);
}

static void release_noted(void *owner)
{
    noted_level *noted = owner;
    rw_puzzle_destroy(noted->puzzle);
    rw_levels_destroy(noted->levels);
}

rw_status rw_puzzle_open(const rw_game_request *request, rw_opened_game *out)
{
    if (request->rules->path_count > 0 || request->rules->override_count > 0) {
        RW_ERROR(request->diagnostics, request->span, "rules-unused",
                 "a puzzle's replay holds its level, so it takes no other files and no --set");
        rw_hint(request->diagnostics, "to try moves on a changed level, use 'puzzle replay'");
        return RW_ERROR_ARGUMENT;
    }
    const char *text = rw_replay_note(request->replay, level_note);
    noted_level *noted = RW_NEW(request->arena, noted_level);
    if (!noted)
        return RW_ERROR_MEMORY;
    *out = (rw_opened_game){.owner = noted, .release = release_noted};
    rw_status status = open_noted(noted, text, request->arena->allocator, request->diagnostics);
    if (status == RW_OK)
        out->game = rw_puzzle_game(noted->puzzle);
    return status;
}

static rw_status record_moves(rw_recorder *recorder, rw_game *game, const char *moves)
{
    rw_status status = RW_OK;
    rw_move move;
    while (status == RW_OK && rw_game_outcome(game) == RW_OUTCOME_UNDECIDED &&
           rw_moves_next(&moves, &move))
        status = rw_recorder_step(recorder, game, &(uint32_t){move});
    return status;
}

/* This plays the level as the replay will hold it, whose kinds may have other numbers. */
rw_status rw_puzzle_record(const rw_moves_def *def, const char *path, rw_diagnostics *diagnostics)
{
    if (!rw_moves_check(def->moves, "--moves", diagnostics) ||
        !spares_level(path, def->level, diagnostics))
        return RW_ERROR_ARGUMENT;
    rw_arena arena = {.allocator = def->allocator};
    const char *text = rw_write_text_levels(&def->level, 1, &arena);
    noted_level noted = {0};
    rw_recorder *recorder = NULL;
    rw_status status =
        text ? open_noted(&noted, text, def->allocator, diagnostics) : RW_ERROR_MEMORY;
    if (status == RW_OK)
        status = rw_recorder_create(&noted.puzzle->game, &def->seed, def->allocator, &recorder);
    if (status == RW_OK)
        status = rw_recorder_note(recorder, level_note, text);
    if (status == RW_OK)
        status = record_moves(recorder, &noted.puzzle->game, def->moves);
    if (status == RW_OK)
        status = rw_recording_write(recorder, (rw_recording_def){path}, diagnostics);
    rw_recorder_destroy(recorder);
    release_noted(&noted);
    rw_arena_release(&arena);
    return status;
}

rw_status rw_levels_write(const rw_level *const *levels, size_t count, const rw_output *output,
                          rw_diagnostics *diagnostics)
{
    for (size_t i = 0; i < count; i++)
        warn_if_map(levels[i], diagnostics);
    rw_arena arena = {.allocator = output->allocator};
    const char *text = rw_write_text_levels(levels, count, &arena);
    if (text)
        output->write(output->context, text, strlen(text));
    rw_arena_release(&arena);
    return text ? RW_OK : RW_ERROR_MEMORY;
}

rw_status rw_level_output_save(rw_level_output file, rw_diagnostics *diagnostics)
{
    RW_EACH (rw_level *const, level, file.inputs->list) {
        if (!spares_level(file.path, *level, diagnostics))
            return RW_ERROR_ARGUMENT;
    }
    return rw_file_write(file.path, file.text, file.size, diagnostics) ? RW_OK : RW_ERROR_INPUT;
}
