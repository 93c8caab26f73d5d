#include "puzzle/baba/parse.h"

#include "puzzle/baba/compile.h"
#include "puzzle/baba/queries.h"
#include "puzzle/baba/sentences.h"

enum {
    MOST_PARSES = 200,
};

static uint64_t packed(rw_signed_word word)
{
    return (uint64_t)word.kind << 1 | word.is_negated;
}

/* Never 0, which a state has before its first parse. */
static uint64_t hash_statements(const rw_statements *statements)
{
    uint64_t hash = 0;
    RW_EACH (const rw_baba_statement, each, statements->list) {
        uint64_t words = packed(each->subject) << 18 | packed(each->target) << 8 | each->verb;
        uint64_t conditions = (uint64_t)each->first_condition << 8 | each->condition_count;
        hash = rw_hash_mix(hash + (conditions << 28 | words));
    }
    RW_EACH (const rw_condition, each, statements->conditions)
        hash = rw_hash_mix(
            hash + (packed(each->name) << 10 | packed(each->argument) << 1 | each->continues));
    return hash | 1;
}

static void note_word(rw_board *board, rw_kind_id id)
{
    rw_baba_state *state = rw_baba_state_of(board);
    const rw_thing_kind *kind = &board->level->kinds.items[id];
    if (kind->is_inferred)
        state->inferred_word = id;
    if (kind->word == RW_WORD_MISSING || kind->word == RW_WORD_AI)
        state->missing_word = id;
    state->has_chance |= kind->word == RW_WORD_OFTEN || kind->word == RW_WORD_SELDOM;
}

static void note_statements(rw_board *board, const rw_statements *statements)
{
    rw_baba_state *state = rw_baba_state_of(board);
    state->inferred_word = state->missing_word = 0;
    state->has_chance = state->is_all_done = false;
    RW_EACH (const rw_baba_statement, statement, statements->list) {
        note_word(board, statement->verb);
        if (rw_baba_word_of(board, statement->verb) != RW_WORD_IS || statement->target.is_negated)
            continue;
        note_word(board, statement->target.kind);
        state->is_all_done |= rw_baba_word_of(board, statement->subject.kind) == RW_WORD_ALL &&
                              !statement->subject.is_negated && statement->condition_count == 0 &&
                              rw_baba_word_of(board, statement->target.kind) == RW_WORD_DONE;
    }
    RW_EACH (const rw_condition, condition, statements->conditions) {
        note_word(board, condition->name.kind);
        if (condition->wanted > 1)
            state->inferred_word = condition->name.kind;
    }

    /* Which way the room faces at first is only inferred. */
    RW_EACH_RULE_OF (number, board, RW_FAMILY_LEVEL) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (rule->effect == RW_WORD_SHIFT && !rule->target.is_negated)
            state->inferred_word = rule->target.kind;
    }
}

static bool parse_once(rw_board *board)
{
    const rw_statements *statements = rw_baba_find_statements(board, NULL);
    if (!statements)
        return false;
    uint64_t hash = hash_statements(statements);
    if (hash == rw_baba_state_of(board)->statements_hash)
        return true;
    if (!rw_baba_compile(board, statements))
        return false;
    note_statements(board, statements);
    rw_baba_state_of(board)->statements_hash = hash;
    return true;
}

enum {
    MARKS_ADDED = 1,
    MARKS_REMOVED = 2,
};

static unsigned mark_things_as_words(rw_board *board, bool may_be_words)
{
    const rw_baba_tables *tables = rw_baba_tables_of(board);
    unsigned changes = 0;
    for (uint32_t family = RW_FAMILY_LEVEL; family < tables->family_count; family++) {
        uint16_t *marks = &board->kinds[tables->thing_of[family]].marks;
        bool may_be_word =
            may_be_words && (rw_baba_state_of(board)->families[family].possible & RW_IS(WORD));
        if (!may_be_word && !(*marks & RW_KIND_MAY_READ))
            continue;
        *marks = (uint16_t)((*marks & ~RW_KIND_MAY_READ) | (may_be_word ? RW_KIND_MAY_READ : 0));
        RW_EACH_MEMBER (id, board, (rw_family)family) {
            bool is_word = may_be_word && rw_baba_has(board, id, RW_WORD_WORD);
            if (is_word != ((board->objects[id].marks & RW_MARK_READS_AS_WORD) != 0)) {
                board->objects[id].marks ^= RW_MARK_READS_AS_WORD;
                changes |= is_word ? MARKS_ADDED : MARKS_REMOVED;
            }
        }
    }
    return changes;
}

/* Starting from the true words alone keeps a WORD rule from holding itself up. */
static rw_puzzle_outcome parse_until_settled(rw_board *board)
{
    rw_baba_state *state = rw_baba_state_of(board);
    if (state->reads_things)
        mark_things_as_words(board, false);
    state->reads_things = state->needs_parse = false;
    for (int count = 0; count < MOST_PARSES; count++) {
        if (!parse_once(board))
            return RW_PUZZLE_TOO_COMPLEX;
        state = rw_baba_state_of(board);
        state->reads_things |= (state->possible & RW_IS(WORD)) != 0;
        unsigned changes = state->reads_things ? mark_things_as_words(board, true) : 0;

        /* Things without the mark then have a say in the rules, so any change may matter. */
        state->needs_parse |= (changes & MARKS_REMOVED) || (state->conditional & RW_IS(WORD));
        if (!changes)
            return RW_PUZZLE_OPEN;
    }
    return RW_PUZZLE_INFINITE_LOOP;
}

void rw_baba_parse(rw_board *board)
{
    uint64_t earlier_hash = rw_baba_state_of(board)->statements_hash;
    rw_board_end(board, parse_until_settled(board));
    rw_baba_state *state = rw_baba_state_of(board);
    rw_baba_raise_doubts(board);
    if (state->statements_hash == earlier_hash)
        return;
    board->state->rules_changed = state->needs_float_latch = state->needs_contacts = true;
    if (board->watch_rules)
        board->watch_rules(board->watcher);
}

typedef struct spelt_rule {
    RW_VECTOR(rw_kind_id) words;
    rw_arena *arena;
    rw_kind_id not_word, and_word;
} spelt_rule;

static void spell_word(spelt_rule *rule, rw_signed_word word, bool after_and)
{
    if (after_and)
        (void)RW_PUSH(rule->arena, &rule->words, rule->and_word);
    if (word.is_negated)
        (void)RW_PUSH(rule->arena, &rule->words, rule->not_word);
    (void)RW_PUSH(rule->arena, &rule->words, word.kind);
}

static rw_sentence spell_statement(spelt_rule rule, const rw_baba_statement *statement,
                                   const rw_conditions *conditions)
{
    uint32_t next = statement->first_condition;
    uint32_t end = next + statement->condition_count;
    for (; next < end && !conditions->items[next].argument.kind; next++)
        spell_word(&rule, conditions->items[next].name, rule.words.count > 0);
    spell_word(&rule, statement->subject, false);
    for (uint32_t first = next; next < end; next++) {
        const rw_condition *infix = &conditions->items[next];
        if (!infix->continues)
            spell_word(&rule, infix->name, next > first);
        spell_word(&rule, infix->argument, infix->continues);
    }
    spell_word(&rule, (rw_signed_word){statement->verb}, false);
    spell_word(&rule, statement->target, false);
    return (rw_sentence){rule.words.items, rule.words.count};
}

void rw_baba_read(rw_board *board, rw_reading *reading)
{
    spelt_rule blank = {.arena = reading->arena};
    for (uint32_t kind = 1; kind < board->level->kinds.count; kind++) {
        rw_known_word word = rw_baba_word_of(board, (rw_kind_id)kind);
        blank.not_word = word == RW_WORD_NOT ? (rw_kind_id)kind : blank.not_word;
        blank.and_word = word == RW_WORD_AND ? (rw_kind_id)kind : blank.and_word;
        if (rw_baba_state_of(board)->level_became[kind / 8] & 1 << kind % 8)
            (void)RW_PUSH(reading->arena, &reading->level_became, (rw_kind_id)kind);
    }
    const rw_statements *statements = rw_baba_find_statements(board, reading->is_lit);
    if (!statements)
        return;
    RW_EACH (const rw_baba_statement, statement, statements->list) {
        rw_sentence sentence = spell_statement(blank, statement, &statements->conditions);
        (void)RW_PUSH(reading->arena, &reading->sentences, sentence);
    }
}
