#include "puzzle/baba/sentences.h"

#include "base/text.h"

enum {
    MOST_READINGS = 5000, /* In one parse, counting each choice among stacked words. */
    MOST_STATEMENTS = 20000,
    LONGEST_SPELLING = 16,

    /* Stacks of letters can begin a word in countless ways and never finish it, so trying this
     * many letters counts as a reading. */
    LETTERS_PER_READING = 2048,
};

/* An unbroken line of cells that hold words. */
typedef struct run {
    rw_board_cell start;
    uint16_t length;
    uint32_t order; /* Its oldest first word, and then across before down. */
    int32_t stride;
} run;

/* One way to read the cells from some place on: a word, or letters that spell one. */
typedef struct token {
    rw_kind_id kind;
    uint8_t length;
    uint32_t first_object;
} token;

struct rw_baba_parser {
    rw_board *board;
    rw_kind_id reads_as[RW_LEVEL_MAX_KINDS + 1]; /* A word itself, and a thing nothing. */
    RW_VECTOR(rw_kind_id) seeds;                 /* Every sentence has a verb, or letters. */
    RW_VECTOR(rw_kind_id) dictionary;
    bool *is_lit;
    uint32_t reading_count, letters_tried;
    rw_statements statements;
    RW_VECTOR(run) runs;

    /* Of the run that is being read. */
    RW_VECTOR(token) tokens;
    RW_VECTOR(rw_object_id) objects;
    RW_VECTOR(uint64_t) sentences; /* A hash of the tokens of each. */
    uint32_t first_token[RW_LEVEL_MAX_SIDE + 1];
    uint32_t chosen[RW_LEVEL_MAX_SIDE];
    rw_kind_id words[RW_LEVEL_MAX_SIDE];
};

rw_baba_parser *rw_baba_parser_create(rw_board *board)
{
    const rw_level *level = board->level;
    rw_baba_parser *parser = RW_NEW(&board->arena, rw_baba_parser);
    for (uint32_t id = 1; parser && id < level->kinds.count; id++) {
        const rw_piece_kind *piece = &level->kinds.items[id].piece;
        if (piece->role == RW_ROLE_THING)
            continue;
        parser->reads_as[id] = (rw_kind_id)id;
        if (piece->role == RW_ROLE_VERB || piece->role == RW_ROLE_LETTER)
            (void)RW_PUSH(&board->arena, &parser->seeds, (rw_kind_id)id);
        if (piece->role != RW_ROLE_LETTER && rw_level_can_spell(level, piece->spelling))
            (void)RW_PUSH(&board->arena, &parser->dictionary, (rw_kind_id)id);
    }
    return parser;
}

static rw_kind_id word_of(const rw_baba_parser *parser, rw_object_id id)
{
    const rw_object *object = &parser->board->objects[id];
    if (object->marks & RW_MARK_READS_AS_WORD)
        return rw_board_kind_of(parser->board, id)->partner;
    return parser->reads_as[object->kind];
}

static rw_object_id oldest_word_at(const rw_baba_parser *parser, int32_t cell)
{
    rw_object_id oldest = 0;
    RW_EACH_HERE (id, parser->board, cell)
        oldest = word_of(parser, id) ? id : oldest;
    return oldest;
}

/* Keeps the runs in their order, each once. */
static void add_run_through(rw_baba_parser *parser, int32_t cell, int32_t stride)
{
    if (!oldest_word_at(parser, cell + stride) || !oldest_word_at(parser, cell - stride))
        return;
    int32_t start = cell - stride;
    int32_t end = cell + 2 * stride;
    while (oldest_word_at(parser, start - stride))
        start -= stride;
    while (oldest_word_at(parser, end))
        end += stride;
    uint32_t order = 2U * oldest_word_at(parser, start) + (stride != 1);
    run found = {(rw_board_cell)start, (uint16_t)((end - start) / stride), order, stride};

    uint32_t place = parser->runs.count;
    while (place > 0 && parser->runs.items[place - 1].order > order)
        place--;
    if (place > 0 && parser->runs.items[place - 1].order == order)
        return;
    if (!RW_PUSH(&parser->board->arena, &parser->runs, found))
        return;
    for (uint32_t i = parser->runs.count - 1; i > place; i--)
        parser->runs.items[i] = parser->runs.items[i - 1];
    parser->runs.items[place] = found;
}

static void find_runs(rw_baba_parser *parser)
{
    const rw_board *board = parser->board;
    parser->runs.count = 0;
    RW_EACH (const rw_kind_id, seed, parser->seeds) {
        RW_EACH_ALIKE (id, board, *seed) {
            rw_board_cell cell = board->objects[id].cell;
            if (!cell)
                continue;
            add_run_through(parser, cell, 1);
            add_run_through(parser, cell, (int32_t)board->level->width);
        }
    }
}

static void add_token(rw_baba_parser *parser, rw_kind_id kind, const rw_object_id *objects,
                      uint32_t length)
{
    rw_arena *arena = &parser->board->arena;
    token added = {kind, (uint8_t)length, parser->objects.count};
    for (uint32_t i = 0; i < length; i++) {
        if (!RW_PUSH(arena, &parser->objects, objects[i]))
            return;
    }
    (void)RW_PUSH(arena, &parser->tokens, added);
}

/* A word of the dictionary that letters have begun to spell. */
typedef struct spelling {
    rw_kind_id word;
    int32_t start, stride;
    rw_object_id letters[LONGEST_SPELLING];
} spelling;

static void spell(rw_baba_parser *parser, spelling *begun, uint32_t length, const char *rest)
{
    if (!*rest && length > 1) {
        add_token(parser, begun->word, begun->letters, length);
        parser->reading_count++;
    }
    if (!*rest || length == LONGEST_SPELLING || parser->reading_count > MOST_READINGS)
        return;
    RW_EACH_HERE (id, parser->board, begun->start + (int32_t)length * begun->stride) {
        parser->reading_count += ++parser->letters_tried % LETTERS_PER_READING == 0;
        const rw_piece_kind *piece = &rw_board_kind_of(parser->board, id)->piece;
        const char *after = rw_text_after(rest, piece->spelling);
        if (piece->role == RW_ROLE_LETTER && after) {
            begun->letters[length] = id;
            spell(parser, begun, length + 1, after);
        }
    }
}

static void list_tokens_at(rw_baba_parser *parser, int32_t cell, int32_t stride)
{
    const rw_thing_kind *kinds = parser->board->level->kinds.items;
    bool has_letter = false;
    RW_EACH_HERE (id, parser->board, cell) {
        rw_kind_id word = word_of(parser, id);
        if (kinds[word].word == RW_WORD_LETTER)
            has_letter = true;
        else if (word)
            add_token(parser, word, &id, 1);
    }
    if (!has_letter)
        return;
    RW_EACH (const rw_kind_id, word, parser->dictionary)
        spell(parser, &(spelling){*word, cell, stride}, 0, kinds[*word].piece.spelling);
    add_token(parser, 0, (rw_object_id[]){0}, 1);
}

static bool starts_spelling(const rw_baba_parser *parser, uint32_t place)
{
    for (uint32_t i = parser->first_token[place]; i < parser->first_token[place + 1]; i++) {
        if (parser->tokens.items[i].length > 1)
            return true;
    }
    return false;
}

/* A letter that begins a word is passed over only to reach a word inside that one, as ALL is in
 * WALL. Otherwise a spelt NOT would be read and also be left out. */
static bool may_pass_over(const rw_baba_parser *parser, uint32_t place)
{
    for (uint32_t i = parser->first_token[place]; i < parser->first_token[place + 1]; i++) {
        for (uint32_t inner = 1; inner < parser->tokens.items[i].length; inner++) {
            if (starts_spelling(parser, place + inner))
                return true;
        }
    }
    return !starts_spelling(parser, place);
}

/* A sentence of the very same objects counts once, however the words around it are chosen. */
static bool is_new_sentence(rw_baba_parser *parser, rw_sentence_extent extent)
{
    uint64_t hash = 0;
    for (uint32_t i = extent.start; i < extent.end; i++)
        hash = rw_hash_mix(hash + parser->chosen[i] + 1);
    RW_EACH (const uint64_t, earlier, parser->sentences) {
        if (*earlier == hash)
            return false;
    }
    return RW_PUSH(&parser->board->arena, &parser->sentences, hash);
}

static void light(rw_baba_parser *parser, rw_sentence_extent extent)
{
    for (uint32_t i = extent.start; i < extent.end; i++) {
        const token *lit = &parser->tokens.items[parser->chosen[i]];
        for (uint32_t part = 0; part < lit->length; part++)
            parser->is_lit[parser->objects.items[lit->first_object + part]] = true;
    }
}

static void count_reading(rw_baba_parser *parser)
{
    parser->reading_count += parser->statements.list.count > MOST_STATEMENTS ? MOST_READINGS : 1;
}

static void read_chosen(rw_baba_parser *parser, uint32_t count)
{
    rw_statements *statements = &parser->statements;
    rw_word_row row = {parser->board->level, parser->words, count};
    rw_sentence_extent extent = {0};
    count_reading(parser);
    for (;;) {
        uint32_t statement_count = statements->list.count;
        uint32_t condition_count = statements->conditions.count;
        if (!rw_grammar_read(row, extent.resume, statements, &parser->board->arena, &extent))
            return;
        if (!is_new_sentence(parser, extent)) {
            statements->list.count = statement_count;
            statements->conditions.count = condition_count;
        } else if (parser->is_lit) {
            light(parser, extent);
        }
    }
}

/* Reads every choice of tokens for the places from `place` on. */
static void choose_tokens(rw_baba_parser *parser, const run *line, uint32_t place, uint32_t count)
{
    if (place == line->length) {
        read_chosen(parser, count);
        return;
    }
    for (uint32_t i = parser->first_token[place]; i < parser->first_token[place + 1]; i++) {
        const token *next = &parser->tokens.items[i];
        if (parser->reading_count > MOST_READINGS || (!next->kind && !may_pass_over(parser, place)))
            continue;
        parser->chosen[count] = i;
        parser->words[count] = next->kind;
        choose_tokens(parser, line, place + next->length, count + 1);
    }
}

/* Nearly every run has one word in each cell, and so one reading. Says whether this one has. */
static bool read_plain_run(rw_baba_parser *parser, const run *line)
{
    rw_board *board = parser->board;
    for (int32_t place = 0; place < line->length; place++) {
        rw_kind_id only = 0;
        RW_EACH_HERE (id, board, line->start + place * line->stride) {
            rw_kind_id word = word_of(parser, id);
            if (word && (only || rw_baba_word_of(board, word) == RW_WORD_LETTER))
                return false;
            only |= word;
        }
        parser->words[place] = only;
    }
    rw_word_row row = {board->level, parser->words, line->length};
    rw_sentence_extent extent = {0};
    bool has_more = true;
    while (has_more && extent.resume + RW_SHORTEST_SENTENCE <= row.count)
        has_more = rw_grammar_read(row, extent.resume, &parser->statements, &board->arena, &extent);
    count_reading(parser);
    return true;
}

static void read_run(rw_baba_parser *parser, const run *line)
{
    if (!parser->is_lit && read_plain_run(parser, line))
        return;
    parser->tokens.count = parser->objects.count = parser->sentences.count = 0;
    for (int32_t place = 0; place < line->length; place++) {
        list_tokens_at(parser, line->start + place * line->stride, line->stride);
        parser->first_token[place + 1] = parser->tokens.count;
    }
    choose_tokens(parser, line, 0, 0);
}

const rw_statements *rw_baba_find_statements(rw_board *board, bool *is_lit)
{
    rw_baba_parser *parser = rw_baba_workspace_of(board)->parser;
    parser->board = board;
    parser->is_lit = is_lit;
    parser->reading_count = parser->letters_tried = 0;
    parser->statements.list.count = parser->statements.conditions.count = 0;
    find_runs(parser);
    RW_EACH (const run, line, parser->runs)
        read_run(parser, line);
    return parser->reading_count > MOST_READINGS ? NULL : &parser->statements;
}
