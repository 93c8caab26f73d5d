/* From catalog entries to rules, in stages: upgrade, reach, decode, then simplify and derive. */
#ifndef RW_BATTLE_COMPILE_COMPILER_H
#define RW_BATTLE_COMPILE_COMPILER_H

#include "battle/schema/schema.h"
#include "catalog/catalog.h"

typedef struct rw_reached {
    RW_VECTOR(const rw_entry *) entries; /* Entry i has the number i + 1. */
    uint32_t *numbers;                   /* By catalog index; 0 if not reached. */
    uint32_t *first_links;               /* By number, and one more. */
} rw_reached;

/* A link from one compiled entry to another. */
typedef struct rw_compiled_link {
    const rw_field *field;
    uint32_t number;
    rw_header *from;
    const rw_header *to;
    uint64_t likeness;
} rw_compiled_link;

/* What one side makes of the rules. */
typedef struct rw_side_rules {
    RW_VECTOR(const rw_entry *) upgrades;
    const rw_value **values[RW_KIND_COUNT]; /* By catalog index; NULL where nothing changed. */
} rw_side_rules;

typedef struct rw_compiler {
    rw_rules *rules;
    const rw_rules_def *def;
    const rw_entries *model;
    rw_diagnostics *diagnostics;
    rw_arena scratch;
    const bool *is_left_out; /* Abilities, by catalog index; may be NULL. */
    const rw_catalog *catalog;
    bool has_read_scripts;
    rw_side_rules sides[RW_SIDE_COUNT];
    rw_reached reached[RW_KIND_COUNT];
    RW_VECTOR(rw_compiled_link) links;
    rw_words words[RW_WORDS_COUNT];
    rw_table word_numbers; /* Scoped by vocabulary. */
    rw_table sources;      /* The rules' own copies, scoped by the catalog's. */
} rw_compiler;

/* The entry that a number stands for, whichever side's copy that is. */
static inline const rw_entry *rw_compile_entry(const rw_compiler *compiler, rw_battle_kind kind,
                                               uint32_t id)
{
    const rw_reached *reached = &compiler->reached[kind];
    return reached->entries.items[(id - 1) % reached->entries.count];
}

static inline uint32_t rw_compile_side_of(const rw_compiler *compiler, rw_battle_kind kind,
                                          uint32_t id)
{
    return id > compiler->reached[kind].entries.count;
}

/* An entry's values with a side's upgrades. */
static inline const rw_value *rw_compile_value(const rw_compiler *compiler, const rw_entry *entry,
                                               uint32_t side)
{
    const rw_value **values = compiler->sides[side].values[entry->kind->index];
    return values && values[entry->index] ? values[entry->index] : entry->value;
}

/* Visits the links of a decoded entry, in the order of its fields. */
#define RW_EACH_LINK(link, compiler, kind, id)                                              \
    for (const rw_compiled_link *link =                                                     \
             (compiler)->links.items + (compiler)->reached[kind].first_links[id];           \
         link != (compiler)->links.items + (compiler)->reached[kind].first_links[(id) + 1]; \
         link++)

/* The entry of that name, or NULL after reporting that there is none. */
const rw_entry *rw_compile_find(rw_compiler *compiler, const rw_kind *kind, const char *name,
                                const char *code);

/* Makes each side's changes to the entries, and decides how many copies those need. `scenario` may
 * be NULL. */
void rw_compile_upgrades(rw_compiler *compiler, const rw_entry *scenario);

/* Numbers `entry`, and everything that it can bring into play, in the order of reaching. */
void rw_compile_reach(rw_compiler *compiler, const rw_entry *entry);

/* Numbers the built-in words. Call before reaching. */
void rw_compile_builtin_words(rw_compiler *compiler);

/* The number of a word, or NULL if nothing that was reached needs it. */
const uint32_t *rw_compile_word(const rw_compiler *compiler, const rw_vocabulary *vocabulary,
                                const char *word);

/* Fills the rules' arrays from the reached entries, guided by the schema. */
void rw_compile_decode(rw_compiler *compiler);

/* Refuses validators that never finish, drops those whose answer is already known, and so finds
 * the abilities that are locked. */
void rw_compile_validators(rw_compiler *compiler);

void rw_compile_formulas(rw_compiler *compiler);

/* Limits on a validator or formula once all that it refers to is written out. */
enum {
    RW_NESTING_LIMIT = 32,
    RW_EXPANSION_LIMIT = 10 * 1000,
};

void rw_compile_report_sprawl(rw_compiler *compiler, rw_battle_kind kind, uint32_t id,
                              const char *code);

/* Binds calls to scripts, and prepares to tally those that nobody answers. */
void rw_compile_calls(rw_compiler *compiler);

/* Works out what each behaviour books and switches. */
void rw_compile_behaviors(rw_compiler *compiler);

/* Refuses endless effect cycles, and plans each effect's work. */
void rw_compile_effects(rw_compiler *compiler);

/* Works out each ability's purpose from its effects, and from that its tactic. */
void rw_compile_purposes(rw_compiler *compiler);

/* Settles each unit type's body and vitals, and arms it with its weapons and abilities. */
void rw_compile_units(rw_compiler *compiler);

/* Works out the bounds that hold over all entries. */
void rw_compile_bounds(rw_compiler *compiler);

/* Checks the scenario, if there is one, and works out its terrain and armies. */
void rw_compile_scenario(rw_compiler *compiler);

/* Returns the number of a new gap. */
uint32_t rw_compile_gap(rw_compiler *compiler, rw_gap gap);

#endif
