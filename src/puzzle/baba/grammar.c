/*     sentence := [prefix {AND prefix}] noun {AND noun} [infix {AND infix}] clause {AND clause}
 *     infix    := INFIX argument {AND argument}
 *     clause   := VERB target {AND target}
 *
 * Any word but a verb or AND may have NOTs before it. */
#include "puzzle/baba/grammar.h"

typedef struct sentence {
    rw_word_row row;
    rw_statements *statements;
    rw_arena *arena;
    uint32_t place;
    uint32_t first_condition;
    uint32_t subject_count;
    rw_signed_word subjects[RW_LEVEL_MAX_SIDE / 2];
} sentence;

/* The next word, which has not been taken yet. */
typedef struct glimpse {
    rw_signed_word word;
    const rw_thing_kind *kind;
    uint32_t start, end; /* With its NOTs. */
} glimpse;

static const rw_thing_kind *kind_at(const sentence *read, uint32_t place)
{
    return &read->row.level->kinds.items[place < read->row.count ? read->row.words[place] : 0];
}

static glimpse peek_at(const sentence *read, uint32_t start)
{
    uint32_t place = start;
    while (kind_at(read, place)->word == RW_WORD_NOT)
        place++;
    rw_kind_id kind = place < read->row.count ? read->row.words[place] : 0;
    return (glimpse){{kind, (place - start) % 2 == 1}, kind_at(read, place), start, place + 1};
}

static glimpse peek(const sentence *read)
{
    return peek_at(read, read->place);
}

/* No word unless an AND comes first. */
static glimpse peek_after_and(const sentence *read)
{
    bool has_and = kind_at(read, read->place)->word == RW_WORD_AND;
    return peek_at(read, has_and ? read->place + 1 : read->row.count);
}

static bool has_role(glimpse next, rw_word_role role)
{
    return next.kind->piece.role == role;
}

static bool is_verb(glimpse next)
{
    return has_role(next, RW_ROLE_VERB) && next.end == next.start + 1;
}

/* Whether a verb or a condition can have this word after it. */
static bool accepts(const rw_thing_kind *owner, glimpse next)
{
    bool is_property = has_role(next, RW_ROLE_PROPERTY);
    bool is_direction = next.kind->word >= RW_WORD_RIGHT && next.kind->word <= RW_WORD_DOWN;
    switch (owner->word) {
    case RW_WORD_FEELING:
        return is_property;
    case RW_WORD_FACING:
        return is_direction || has_role(next, RW_ROLE_NOUN);
    case RW_WORD_IS:
    case RW_WORD_WRITE:
        return is_property || has_role(next, RW_ROLE_NOUN);
    default:
        return has_role(next, RW_ROLE_NOUN);
    }
}

/* How often the last condition's arguments already include this one. */
static uint32_t count_alike(const rw_conditions *conditions, rw_signed_word argument)
{
    uint32_t count = 0;
    for (uint32_t i = conditions->count; i-- > 0;) {
        const rw_condition *earlier = &conditions->items[i];
        count += earlier->argument.kind == argument.kind &&
                 earlier->argument.is_negated == argument.is_negated;
        if (!earlier->continues)
            break;
    }
    return count;
}

static void add_condition(sentence *read, glimpse name, rw_signed_word argument, bool continues)
{
    rw_conditions *conditions = &read->statements->conditions;
    const rw_thing_kind *noun = &read->row.level->kinds.items[argument.kind];
    rw_condition condition = {
        .word = (uint8_t)name.kind->word,
        .name = name.word,
        .argument = argument,
        .continues = continues,
        .wanted = (uint8_t)(1 + (continues ? count_alike(conditions, argument) : 0)),
        .thing = noun->word == RW_WORD_NOUN && !argument.is_negated ? noun->partner : 0,
    };
    (void)RW_PUSH(read->arena, conditions, condition);
}

static bool read_subjects(sentence *read)
{
    for (glimpse next = peek(read); has_role(next, RW_ROLE_PREFIX); next = peek_after_and(read)) {
        add_condition(read, next, (rw_signed_word){0}, false);
        read->place = next.end;
    }
    for (glimpse next = peek(read); has_role(next, RW_ROLE_NOUN); next = peek_after_and(read)) {
        read->subjects[read->subject_count++] = next.word;
        read->place = next.end;
    }
    return read->subject_count > 0;
}

static void read_infixes(sentence *read)
{
    for (glimpse name = peek(read); has_role(name, RW_ROLE_INFIX); name = peek_after_and(read)) {
        glimpse next = peek_at(read, name.end);
        if (!accepts(name.kind, next))
            return;
        for (; accepts(name.kind, next); next = peek_after_and(read)) {
            add_condition(read, name, next.word, next.start != name.end);
            read->place = next.end;
        }
    }
}

static void add_statements(sentence *read, rw_kind_id verb, rw_signed_word target)
{
    rw_statements *statements = read->statements;
    uint32_t condition_count = statements->conditions.count - read->first_condition;
    for (uint32_t i = 0; i < read->subject_count; i++) {
        rw_baba_statement statement = {read->subjects[i], target, verb, read->first_condition,
                                       condition_count};
        (void)RW_PUSH(read->arena, &statements->list, statement);
    }
}

/* Returns where the next sentence may begin, or 0 if there is no clause. */
static uint32_t read_clauses(sentence *read)
{
    uint32_t resume = 0;
    for (glimpse verb = peek(read); is_verb(verb); verb = peek_after_and(read)) {
        glimpse next = peek_at(read, verb.end);
        if (!accepts(verb.kind, next))
            break;
        for (; accepts(verb.kind, next); next = peek_after_and(read)) {
            add_statements(read, verb.word.kind, next.word);
            read->place = next.end;
            resume = has_role(next, RW_ROLE_NOUN) ? next.start : next.end;
        }
    }
    return resume;
}

bool rw_grammar_read(rw_word_row row, uint32_t start, rw_statements *statements, rw_arena *arena,
                     rw_sentence_extent *extent)
{
    sentence read;
    read.row = row;
    read.statements = statements;
    read.arena = arena;
    read.first_condition = statements->conditions.count;
    for (; start + RW_SHORTEST_SENTENCE <= row.count; start++) {
        read.place = start;
        read.subject_count = 0;
        if (read_subjects(&read)) {
            read_infixes(&read);
            uint32_t resume = read_clauses(&read);
            *extent = (rw_sentence_extent){start, read.place, resume};
            if (resume)
                return true;
        }
        statements->conditions.count = read.first_condition;
    }
    return false;
}
