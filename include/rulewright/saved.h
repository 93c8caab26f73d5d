/* A game's state as bytes that any platform and any later release can open. */
#ifndef RULEWRIGHT_SAVED_H
#define RULEWRIGHT_SAVED_H

#include "rulewright/diagnostics.h"
#include "rulewright/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A saved state or a replay. */
typedef struct rw_stored {
    const void *bytes;
    size_t size;
    const char *name; /* Optional. Stands for the file in messages. */
} rw_stored;

/* Returns the size of the saved state, or 0 if memory ran out. `bytes` holds it only if that is at
 * most `capacity`. */
size_t rw_game_save(const rw_game *game, void *bytes, size_t capacity);

/* A state that is cut or corrupt, or comes from another game, other rules or another setup, gives
 * RW_ERROR_INPUT and a diagnostic with the cause. After any failure the game is as it was. */
rw_status rw_game_load(rw_game *game, rw_stored state, rw_diagnostics *diagnostics);

typedef struct rw_saved_facts {
    const char *game; /* Points into the stored bytes. */
    uint64_t rules_hash, setup_hash, state_hash;
    uint32_t tick;
} rw_saved_facts;

/* Checks that a saved state is whole, and says what it is. */
rw_status rw_saved_describe(rw_stored state, rw_diagnostics *diagnostics, rw_saved_facts *out);

typedef struct rw_difference {
    rw_game_label entity; /* Such as "unit[3]", or "battle" where there is only one. */
    rw_game_label name;   /* Who that is, if the game says. */
    rw_game_label field;  /* Such as "mount[1].ready_at". */
    char values[2][32];   /* In decimal, or empty where a state has no such entity or field. */
} rw_difference;

#define RW_DIFFERENCES_LISTED 12

typedef struct rw_differences {
    uint64_t count;
    size_t listed_count;
    rw_difference listed[RW_DIFFERENCES_LISTED]; /* The first, in the game's order of fields. */
} rw_differences;

/* Says where two states of one kind of game part. Their rules and setups may differ. */
rw_status rw_saved_compare(rw_stored first, rw_stored second, rw_diagnostics *diagnostics,
                           rw_differences *out);
rw_status rw_game_compare(const rw_game *first, const rw_game *second, rw_diagnostics *diagnostics,
                          rw_differences *out);

#ifdef __cplusplus
}
#endif

#endif
