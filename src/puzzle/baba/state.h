/* What the `baba` rule set keeps: the rules in force inside the board's block, and its tables and
 * scratch space outside. */
#ifndef RW_PUZZLE_BABA_STATE_H
#define RW_PUZZLE_BABA_STATE_H

#include "puzzle/rule_set.h"

/* What a rule can be about: all words together, the empty cells, the level, or a kind of thing. */
typedef uint8_t rw_family;

enum {
    RW_FAMILY_TEXT,
    RW_FAMILY_EMPTY,
    RW_FAMILY_LEVEL,
    RW_FIRST_THING_FAMILY,
    RW_MOST_FAMILIES = RW_FIRST_THING_FAMILY + RW_LEVEL_MAX_KINDS / 2,
};

/* Whatever can have properties: an object by its id, an empty cell by its negative, or the room. */
typedef int32_t rw_actor;

#define RW_ROOM 0

typedef RW_VECTOR(rw_actor) rw_actors;

/* A word with the NOTs before it. */
typedef struct rw_signed_word {
    rw_kind_id kind;
    bool is_negated;
} rw_signed_word;

/* A condition with one argument or none. `ON A AND B` is two of these. */
typedef struct rw_condition {
    uint8_t word; /* An rw_known_word. RW_WORD_JOIN asks for a member of the argument's group. */
    rw_signed_word name, argument;
    bool continues;   /* It adds an argument to the condition before it. */
    uint8_t wanted;   /* How many of its argument it asks for: `ON A AND A` needs two. */
    rw_kind_id thing; /* What the argument names, if that is an ordinary noun without NOT. */
} rw_condition;

typedef RW_VECTOR(rw_condition) rw_conditions;

/* A rule as it is written, with one subject and one target. */
typedef struct rw_baba_statement {
    rw_signed_word subject, target;
    rw_kind_id verb;
    uint32_t first_condition, condition_count;
} rw_baba_statement;

/* A rule as it acts, on one family. Rules are numbered from 1, in the order in which they stand. */
typedef struct rw_rule {
    rw_family subject;
    uint8_t effect; /* An rw_known_word that has a bit: the property, or else the verb. */
    rw_signed_word target;
    uint16_t first_condition, condition_count;
    uint16_t next_of_subject, next_of_effect;
} rw_rule;

typedef struct rw_family_state {
    rw_properties sure;     /* The properties that every member has. */
    rw_properties possible; /* The properties and verbs that some member may have. */
    rw_properties denied;   /* Those that some rule denies. */
    uint16_t first_rule;
} rw_family_state;

/* The rule set's own part of the block. The rules and their conditions follow the families. */
typedef struct rw_baba_state {
    rw_properties possible;    /* Of all families. */
    rw_properties conditional; /* Those that are possible for some family, but not sure. */
    uint64_t statements_hash;
    uint16_t first_of_effect[RW_WORD_MISSING]; /* Lists without the rules that deny. */
    uint16_t rule_count;
    rw_kind_id inferred_word, missing_word;
    bool has_chance;
    bool is_all_done;
    bool is_room_involved; /* A rule gives the room more than STOP, or may have it eaten. */
    bool reads_things;     /* WORD had a part in the last parse. */

    bool is_idle;
    uint8_t room_facing;
    uint8_t level_became[(RW_LEVEL_MAX_KINDS + 1) / 8]; /* A bit for each kind. */

    /* These only save work: any of them may be set without need. */
    bool needs_parse;
    bool needs_float_latch;
    bool needs_contacts; /* Otherwise nothing on the board would affect what it touches. */

    rw_family_state families[];
} rw_baba_state;

/* An object's marks. */
enum {
    RW_MARK_FLOATS = 1,
    RW_MARK_READS_AS_WORD = 2,
    RW_MARK_CHOSEN = 4, /* Only within a phase: it is doomed, teleported or the like. */
};

/* A kind's marks. */
enum {
    RW_KIND_CHANGED = 1,   /* Its objects may be otherwise than at the start. */
    RW_KIND_MAY_FLOAT = 2, /* Some of them may have the mark for floating, */
    RW_KIND_MAY_READ = 4,  /* or that for reading as a word. */
};

/* What follows from the level alone. */
typedef struct rw_baba_tables {
    rw_family family_of[RW_LEVEL_MAX_KINDS + 1];    /* By kind. */
    rw_family family_named[RW_LEVEL_MAX_KINDS + 1]; /* By a noun that names one family. */

    rw_kind_id thing_of[RW_MOST_FAMILIES]; /* 0 for words, empty cells, and an unnamed level. */
    bool is_at_start[RW_MOST_FAMILIES];    /* As a thing or as a noun. */
    bool facing_matters[RW_MOST_FAMILIES];
    bool order_matters; /* Of the creation of like objects. */
    uint32_t family_count;
    size_t rules_offset; /* In the state. */
} rw_baba_tables;

/* An object that is about to be created. */
typedef struct rw_birth {
    rw_board_cell cell;
    rw_kind_id kind, origin;
    uint8_t facing;
    uint16_t earlier_here; /* The one planned before it for the cell, counted from 1; or 0. */
} rw_birth;

#define RW_DEEPEST_QUESTION 8

typedef struct rw_baba_workspace {
    rw_baba_tables tables;
    struct rw_baba_parser *parser;
    struct rw_baba_compiler *compiler;
    struct rw_baba_traffic *traffic;
    struct rw_baba_encoder *encoder;

    rw_actors holders, others, doomed;
    RW_VECTOR(rw_birth) births;
    uint16_t *latest_births; /* By cell. Never cleared, so each must be checked before use. */
    rw_object_id first_new;  /* Objects from here on were created in this turn. */

    /* The rules whose conditions are being tested, each on behalf of the one before. */
    const rw_rule *questions[RW_DEEPEST_QUESTION];
    uint32_t question_count;
    uint32_t effort;
} rw_baba_workspace;

/* Like everything in the block, the state moves when an object is created or the rules change. */
static inline rw_baba_state *rw_baba_state_of(const rw_board *board)
{
    return board->own;
}

static inline rw_baba_workspace *rw_baba_workspace_of(const rw_board *board)
{
    return board->workspace;
}

static inline const rw_baba_tables *rw_baba_tables_of(const rw_board *board)
{
    return &rw_baba_workspace_of(board)->tables;
}

static inline rw_rule *rw_baba_rule(const rw_board *board, uint32_t number)
{
    return (rw_rule *)(void *)((char *)board->own + rw_baba_tables_of(board)->rules_offset) +
           number;
}

static inline rw_condition *rw_baba_conditions(const rw_board *board)
{
    return (void *)rw_baba_rule(board, rw_baba_state_of(board)->rule_count + 1U);
}

static inline rw_known_word rw_baba_word_of(const rw_board *board, rw_kind_id kind)
{
    return board->level->kinds.items[kind].word;
}

/* The effect that a property's word stands for. KILL is the other rule sets' name for DEFEAT. */
static inline rw_known_word rw_baba_property_named(rw_known_word word)
{
    return word == RW_WORD_KILL ? RW_WORD_DEFEAT : word;
}

static inline rw_family rw_baba_family_of(const rw_board *board, rw_actor actor)
{
    if (actor > 0)
        return rw_baba_tables_of(board)->family_of[board->objects[actor].kind];
    return actor == RW_ROOM ? RW_FAMILY_LEVEL : RW_FAMILY_EMPTY;
}

/* 0 for the room, and for an object that is gone. */
static inline rw_board_cell rw_baba_cell_of(const rw_board *board, rw_actor actor)
{
    return actor > 0 ? board->objects[actor].cell : (rw_board_cell)-actor;
}

static inline bool rw_baba_is_empty(const rw_board *board, rw_board_cell cell)
{
    return !board->stacks[cell] && !board->level->is_border[cell];
}

/* Fills in the tables of a new workspace. */
void rw_baba_make_tables(rw_baba_tables *tables, const rw_level *level);

#endif
