/* From catalog entries to rules, in stages: reach, decode, then simplify and derive. */
#ifndef RW_BATTLE_COMPILE_COMPILER_H
#define RW_BATTLE_COMPILE_COMPILER_H

#include "battle/schema/schema.h"
#include "catalog/catalog.h"

typedef struct rw_reached {
    RW_VECTOR(const rw_entry *) entries; /* Entry i has the number i + 1. */
    uint32_t *numbers;                   /* By catalog index; 0 if not reached. */
} rw_reached;

typedef struct rw_compiler {
    rw_rules *rules;
    const rw_entries *model;
    rw_diagnostics *diagnostics;
    rw_arena scratch;

    rw_reached reached[RW_KIND_COUNT];
    rw_words words[RW_WORDS_COUNT];
    rw_table word_numbers; /* Scoped by vocabulary. */
    rw_table sources;      /* The rules' own copies, scoped by the catalog's. */
} rw_compiler;

/* Numbers `entry`, and everything that it can bring into play, in the order of reaching. */
void rw_compile_reach(rw_compiler *compiler, const rw_entry *entry);

/* Numbers the built-in words. Call before reaching. */
void rw_compile_builtin_words(rw_compiler *compiler);

/* The number of a word, or NULL if nothing that was reached needs it. */
const uint32_t *rw_compile_word(const rw_compiler *compiler, const rw_vocabulary *vocabulary,
                                const char *word);

/* Fills the rules' arrays from the reached entries, guided by the schema. */
void rw_compile_decode(rw_compiler *compiler);

/* Refuses validators that never finish, and drops those whose answer is already known. */
void rw_compile_validators(rw_compiler *compiler);

void rw_compile_formulas(rw_compiler *compiler);

/* Limits on a validator or formula once all that it refers to is written out. */
enum {
    RW_NESTING_LIMIT = 32,
    RW_EXPANSION_LIMIT = 10 * 1000,
};

void rw_compile_report_sprawl(rw_compiler *compiler, rw_battle_kind kind, uint32_t id,
                              const char *code);

/* Refuses endless effect cycles, and plans each effect's work. */
void rw_compile_effects(rw_compiler *compiler);

/* Arms the unit types, and works out the bounds that hold over all of them. */
void rw_compile_units(rw_compiler *compiler);

/* Checks the scenario, if there is one, and works out its terrain and armies. */
void rw_compile_scenario(rw_compiler *compiler);

/* Returns the number of a new gap. */
uint32_t rw_compile_gap(rw_compiler *compiler, rw_gap gap);

#endif
