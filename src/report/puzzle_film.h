/* What each object and each rule does in the course of some moves. Frame 0 is the start. */
#ifndef RW_REPORT_PUZZLE_FILM_H
#define RW_REPORT_PUZZLE_FILM_H

#include "base/table.h"
#include "rulewright/puzzle_tools.h"

typedef enum rw_channel {
    RW_CHANNEL_PRESENT,
    RW_CHANNEL_PLACE, /* y * 256 + x; for a rule, y is its line in the list. */
    RW_CHANNEL_FACING,
    RW_CHANNEL_LIT,
    RW_CHANNEL_COUNT,
} rw_channel;

typedef struct rw_keyframe {
    uint32_t frame, value;
} rw_keyframe;

typedef RW_VECTOR(rw_keyframe) rw_keyframes;

typedef struct rw_track {
    const rw_piece_kind *kind; /* NULL for a rule. */
    const char *text;          /* A rule's. */
    bool was_you;
    uint32_t last_frame;
    rw_keyframes channels[RW_CHANNEL_COUNT]; /* The value in frame 0, and each change. */
} rw_track;

typedef struct rw_puzzle_film {
    RW_VECTOR(rw_track *) tracks;
    uint32_t last_frame;
    uint32_t most_rules;
    rw_puzzle_outcome outcome;
} rw_puzzle_film;

/* The film lives in `arena`. */
rw_status rw_puzzle_film_shoot(const rw_moves_def *def, rw_arena *arena, rw_puzzle_film *film);

#endif
