/* Recording any game, and checking that it plays the same again. */
#ifndef RULEWRIGHT_REPLAY_H
#define RULEWRIGHT_REPLAY_H

#include "rulewright/saved.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Recording. */

typedef struct rw_recorder rw_recorder;

/* Resets the game with *seed and records from there; if `seed` is NULL, from where the game stands.
 * On failure, *out is NULL. */
rw_status rw_recorder_create(rw_game *game, const uint64_t *seed, rw_allocator allocator,
                             rw_recorder **out);
void rw_recorder_destroy(rw_recorder *recorder);

/* Keeps a copy of something that is needed to set the game up again. Keys may repeat. */
rw_status rw_recorder_note(rw_recorder *recorder, const char *key, const char *value);

/* Each does what the game's function of that name does and, if it succeeds, records the input and
 * the state's hash. Advancing records a hash for every tick. */
rw_status rw_recorder_step(rw_recorder *recorder, rw_game *game, const uint32_t *actions);
rw_status rw_recorder_advance(rw_recorder *recorder, rw_game *game, uint32_t ticks);
rw_status rw_recorder_command(rw_recorder *recorder, rw_game *game, const void *command,
                              size_t size);

/* Returns the size of the replay so far. `bytes` holds it only if that is at most `capacity`. */
size_t rw_recorder_save(const rw_recorder *recorder, void *bytes, size_t capacity);

/* Playing back. */

/* Constant, so threads may share it. */
typedef struct rw_replay rw_replay;

/* The replay keeps its own copy. On failure, *out is NULL and `diagnostics` says why. */
rw_status rw_replay_open(rw_stored stored, rw_allocator allocator, rw_diagnostics *diagnostics,
                         rw_replay **out);
void rw_replay_destroy(rw_replay *replay);

typedef struct rw_setup_note {
    const char *key, *value;
} rw_setup_note;

typedef struct rw_replay_facts {
    rw_saved_facts start;
    bool has_seed; /* Otherwise it starts from a saved position. */
    uint64_t seed;
    const rw_setup_note *notes;
    size_t note_count;
    size_t input_count; /* Steps, commands, and ticks advanced. */
    uint32_t last_tick;
} rw_replay_facts;

/* Lives as long as the replay. */
const rw_replay_facts *rw_replay_describe(const rw_replay *replay);

/* The value of the first note with this key, or NULL. */
const char *rw_replay_note(const rw_replay *replay, const char *key);

/* Puts a game at the replay's start. It must be of the recorded kind, with as many agents; given a
 * seed, its rules may differ. */
rw_status rw_replay_start(const rw_replay *replay, rw_game *game, rw_diagnostics *diagnostics);

/* Plays one input, counting from 0, on a game that has played those before. RW_ERROR_ARGUMENT if
 * the game refuses it. */
rw_status rw_replay_play(const rw_replay *replay, size_t input, rw_game *game);

typedef enum rw_finding {
    RW_FINDING_NONE,    /* Everything holds. */
    RW_FINDING_STATE,   /* The states differ. */
    RW_FINDING_REFUSAL, /* The game refuses a recorded input, or is over before it. */
    RW_FINDING_LENGTH,  /* Two runs agree until one of them stops. */
} rw_finding;

typedef struct rw_verdict {
    rw_finding finding;
    uint32_t tick;              /* At which it was found; otherwise the last. */
    size_t input_count;         /* Played by then. */
    rw_differences differences; /* Empty where there is only a hash to compare with. */
} rw_verdict;

/* These three return RW_OK whatever they find, and stop there, with the games as they then are. */

/* Plays the replay and checks every hash. */
rw_status rw_replay_verify(const rw_replay *replay, rw_game *game, rw_diagnostics *diagnostics,
                           rw_verdict *out);

typedef struct rw_run {
    const rw_replay *replay;
    rw_game *game;
} rw_run;

/* Plays two runs side by side: two replays, or one under two sets of rules. */
rw_status rw_runs_compare(rw_run first, rw_run second, rw_diagnostics *diagnostics,
                          rw_verdict *out);

/* Does what a networked game does to hide lag. After every input it restores the state of `depth`
 * inputs ago, plays those again, and compares that with a game that was never rolled back. */
rw_status rw_replay_check_rollback(const rw_replay *replay, rw_game *game, uint32_t depth,
                                   rw_diagnostics *diagnostics, rw_verdict *out);

#ifdef __cplusplus
}
#endif

#endif
