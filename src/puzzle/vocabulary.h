/* The words that the rule sets know, and how things and words look. */
#ifndef RW_PUZZLE_VOCABULARY_H
#define RW_PUZZLE_VOCABULARY_H

#include "rulewright/puzzle.h"

/* Runs of four are in the order of the facings. */
typedef enum rw_known_word {
    RW_WORD_YOU,
    RW_WORD_YOU2,
    RW_WORD_WIN,
    RW_WORD_STOP,
    RW_WORD_PUSH,
    RW_WORD_PULL,
    RW_WORD_SWAP,
    RW_WORD_DEFEAT,
    RW_WORD_KILL,
    RW_WORD_SINK,
    RW_WORD_HOT,
    RW_WORD_MELT,
    RW_WORD_OPEN,
    RW_WORD_SHUT,
    RW_WORD_WEAK,
    RW_WORD_BOOM,
    RW_WORD_SAFE,
    RW_WORD_FLOAT,
    RW_WORD_MOVE,
    RW_WORD_AUTO,
    RW_WORD_CHILL,
    RW_WORD_AI,
    RW_WORD_SHIFT,
    RW_WORD_TELE,
    RW_WORD_MORE,
    RW_WORD_WORD,
    RW_WORD_BONUS,
    RW_WORD_END,
    RW_WORD_DONE,
    RW_WORD_SLEEP,
    RW_WORD_STILL,
    RW_WORD_PHANTOM,
    RW_WORD_REVERSE,
    RW_WORD_TURN,
    RW_WORD_DETURN,
    RW_WORD_REVERT,
    RW_WORD_BROKEN,
    RW_WORD_POWER,
    RW_WORD_RIGHT,
    RW_WORD_UP,
    RW_WORD_LEFT,
    RW_WORD_DOWN,
    RW_WORD_FALL_RIGHT,
    RW_WORD_FALL_UP,
    RW_WORD_FALL_LEFT,
    RW_WORD_FALL,
    RW_WORD_NUDGE_RIGHT,
    RW_WORD_NUDGE_UP,
    RW_WORD_NUDGE_LEFT,
    RW_WORD_NUDGE_DOWN,
    RW_WORD_LOCKED_RIGHT,
    RW_WORD_LOCKED_UP,
    RW_WORD_LOCKED_LEFT,
    RW_WORD_LOCKED_DOWN,
    RW_WORD_COSMETIC, /* Any property that only changes the picture. */

    RW_WORD_HAS,
    RW_WORD_MAKE,
    RW_WORD_EAT,
    RW_WORD_FOLLOW,
    RW_WORD_MIMIC,
    RW_WORD_WRITE,
    RW_WORD_IS,      /* As a bit: IS with a noun, which transforms. */
    RW_WORD_JOIN,    /* No word of its own: IS with a group. */
    RW_WORD_MISSING, /* Any word that is not simulated. The words up to here have a bit. */

    RW_WORD_AND,
    RW_WORD_NOT,
    RW_WORD_LETTER,

    RW_WORD_ON,
    RW_WORD_NEAR,
    RW_WORD_FACING,
    RW_WORD_NEXT_TO,
    RW_WORD_ABOVE,
    RW_WORD_BELOW,
    RW_WORD_SEEING,
    RW_WORD_WITHOUT,
    RW_WORD_FEELING,
    RW_WORD_LONELY,
    RW_WORD_IDLE,
    RW_WORD_POWERED,
    RW_WORD_OFTEN,
    RW_WORD_SELDOM,

    RW_WORD_NOUN, /* Any ordinary noun. */
    RW_WORD_TEXT,
    RW_WORD_EMPTY,
    RW_WORD_ALL,
    RW_WORD_LEVEL,
    RW_WORD_GROUP,
    RW_WORD_COUNT,
} rw_known_word;

/* A set of properties and verbs. */
typedef uint64_t rw_properties;

_Static_assert(RW_WORD_MISSING < 64, "every property and verb needs a bit");

#define RW_BIT(word) ((rw_properties)1 << (word))
#define RW_IS(name) RW_BIT(RW_WORD_##name)
/* `first` and the three words after it. */
#define RW_ANY_WAY(first) ((rw_properties)15 << RW_WORD_##first)

#define RW_PLAYERS (RW_IS(YOU) | RW_IS(YOU2))
#define RW_FALLING RW_ANY_WAY(FALL_RIGHT)

/* Those that an object simply has or lacks. The rest have a target, or are several words in one. */
#define RW_PLAIN_PROPERTIES (RW_IS(COSMETIC) - 1)

typedef struct rw_term {
    const char *spelling;
    rw_word_role role;
    rw_known_word word;
    uint32_t color;
    char chinese[4];    /* One character, or empty. */
    const char *symbol; /* Of a noun's thing. */
    bool is_inferred;   /* Its meaning is not confirmed by the game's scripts or by replays. */
} rw_term;

/* NULL for a spelling that is not listed, which is no mistake: any name can be a noun. */
const rw_term *rw_term_find(const char *spelling);

/* Every term in turn, and then NULL. */
const rw_term *rw_term_at(size_t index);

#endif
