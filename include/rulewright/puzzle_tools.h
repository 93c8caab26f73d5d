/* The jobs that users ask of a level: replaying moves, pictures, and converting. */
#ifndef RULEWRIGHT_PUZZLE_TOOLS_H
#define RULEWRIGHT_PUZZLE_TOOLS_H

#include "rulewright/puzzle.h"
#include "rulewright/report.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_moves_def {
    const rw_level *level;
    const char *moves; /* Letters that rw_move_parse takes; spaces and dashes are passed over. */
    uint64_t seed;
    rw_allocator allocator;
} rw_moves_def;

/* Creates a puzzle and plays the moves until they run out or the level ends. It warns if the result
 * is incomplete. On failure, *out is NULL. */
rw_status rw_puzzle_replay(const rw_moves_def *def, rw_diagnostics *diagnostics, rw_puzzle **out);

/* Writes the same as a replay file, which holds the level too. */
rw_status rw_puzzle_record(const rw_moves_def *def, const char *path, rw_diagnostics *diagnostics);

/* Whether play has met something that is not simulated: a word, or the world map. */
bool rw_puzzle_is_incomplete(const rw_puzzle *puzzle);

/* The board, the active rules and the outcome. */
rw_status rw_report_puzzle(rw_puzzle *puzzle, const rw_output *output);

/* An SVG picture whatever the style, which plays the moves in a loop if there are any. */
rw_status rw_report_puzzle_picture(const rw_moves_def *def, const rw_output *output);

/* Each level's id, name, size and rule set. */
rw_status rw_report_levels(const rw_level *const *levels, size_t count, const rw_output *output);

/* The levels in our text format, whatever the style. It warns of what it leaves out. */
rw_status rw_levels_write(const rw_level *const *levels, size_t count, const rw_output *output,
                          rw_diagnostics *diagnostics);

/* Replaces a file whole or not at all, unless it is one that these levels were read from. */
typedef struct rw_level_output {
    const char *path;
    const rw_levels *inputs;
    const char *text;
    size_t size;
} rw_level_output;

rw_status rw_level_output_save(rw_level_output file, rw_diagnostics *diagnostics);

#ifdef __cplusplus
}
#endif

#endif
