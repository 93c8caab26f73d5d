/* A replay in memory. docs/replays.md gives its stored layout. */
#ifndef RW_RUN_REPLAY_H
#define RW_RUN_REPLAY_H

#include "game/snapshot.h"
#include "rulewright/replay.h"

/* Stored by number. */
typedef enum rw_input_kind {
    RW_INPUT_STEP,
    RW_INPUT_TICK,
    RW_INPUT_COMMAND,
} rw_input_kind;

typedef struct rw_replay_input {
    uint64_t hash; /* Of the state after it. */
    uint32_t tick; /* Likewise. */
    rw_input_kind kind;
    const void *content; /* An action for each agent, or a command. */
    size_t command_size;
} rw_replay_input;

struct rw_replay {
    rw_arena arena;
    rw_replay_facts facts;
    uint32_t agent_count;
    rw_stored start; /* It bears the replay's name. */
    rw_snapshot start_fields;
    rw_replay_input *inputs;
};

#endif
