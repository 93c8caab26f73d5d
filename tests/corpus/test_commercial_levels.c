/* The levels of Baba Is You: each loads as expected, and recorded solutions reach their goals. */
#include "base/text.h"
#include "formats/levels/write.h"
#include "platform/files.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LEVEL_COUNT = 734,
    MOST_COLUMNS = 12,
};

static rw_arena arena;

/* A table of the corpus, read row by row. */
typedef struct table {
    const char *rest;
    const char *cells[MOST_COLUMNS];
} table;

static bool next_row(table *rows)
{
    if (!rows->rest || !rows->rest[0])
        return false;
    const char *line = rw_text_split(&arena, &rows->rest, '\n');
    for (size_t i = 0; i < MOST_COLUMNS; i++)
        rows->cells[i] = line ? rw_text_split(&arena, &line, '\t') : "";
    return true;
}

static table open_table(const char *name)
{
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    const char *path = rw_arena_format(&arena, "%s/puzzles/%s", corpus_or_skip(), name);
    const rw_source *source = rw_file_read(&arena, path, diagnostics);
    rw_diagnostics_destroy(diagnostics);
    table rows = {source ? source->text : NULL};
    assert_true(next_row(&rows));
    return rows;
}

static played open_level(const char *name)
{
    const char *format = "%s/puzzles/data/commercial/%s.l";
    return play_levels((rw_levels_def){
        .paths = (const char *[]){rw_arena_format(&arena, format, corpus_or_skip(), name)},
        .path_count = 1,
    });
}

static int compare_pieces(const void *first, const void *second)
{
    const rw_piece *left = first;
    const rw_piece *right = second;
    if (left->y != right->y || left->x != right->x)
        return (int)(left->y * 256 + left->x) - (int)(right->y * 256 + right->x);
    int order = strcmp(left->kind->name, right->kind->name);
    return order ? order : (int)left->facing - (int)right->facing;
}

/* FNV-1a of the listing that the corpus describes. */
static uint32_t hash_board(rw_puzzle *puzzle, bool with_facings)
{
    rw_puzzle_view view = look(puzzle);
    rw_piece *pieces = calloc(view.piece_count + 1, sizeof *pieces);
    assert_non_null(pieces);
    memcpy(pieces, view.pieces, view.piece_count * sizeof *pieces);
    qsort(pieces, view.piece_count, sizeof *pieces, compare_pieces);
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < view.piece_count; i++) {
        char text[100];
        int length =
            snprintf(text, sizeof text, "%s%s@%u,%u,%d", i ? " " : "", pieces[i].kind->name,
                     (unsigned)pieces[i].x, (unsigned)pieces[i].y, (int)pieces[i].facing);
        for (int place = 0; place < length - (with_facings ? 0 : 2); place++)
            hash = (hash ^ (unsigned char)text[place]) * 16777619U;
    }
    free(pieces);
    return hash;
}

static const char *joined(const char *text, const char *glue, const char *more)
{
    return rw_arena_format(&arena, "%s%s%s", text, text[0] && more[0] ? glue : "", more);
}

/* The corpus writes "baba !lonely() on(rock,flag) is !you". */
static const char *in_corpus_notation(const rw_puzzle_rule *rule)
{
    const char *subject = "";
    const char *rest = "";
    for (size_t i = 0; i < rule->word_count; i++) {
        bool is_negated = rule->words[i]->role == RW_ROLE_NOT;
        const rw_piece_kind *word = rule->words[i += is_negated];
        const char *text = joined(is_negated ? "!" : "", "", word->spelling);
        size_t length = strlen(rest);
        if (word->role == RW_ROLE_AND)
            continue;
        if (word->role == RW_ROLE_PREFIX || word->role == RW_ROLE_INFIX)
            rest = joined(rest, " ", joined(text, "", "()"));
        else if (!subject[0])
            subject = text;
        else if (word->role == RW_ROLE_VERB || !rw_text_ends_with_folded(rest, ")"))
            rest = joined(rest, " ", text);
        else
            rest =
                rw_text_spliced(&arena, rest, length - 1, 0,
                                joined(rw_text_ends_with_folded(rest, "()") ? "" : ",", "", text));
    }
    return joined(subject, " ", rest);
}

static const char *list_rules(rw_puzzle *puzzle)
{
    rw_puzzle_view view = look(puzzle);
    rw_names rules = {0};
    for (size_t i = 0; i < view.rule_count; i++)
        assert_true(RW_PUSH(&arena, &rules, in_corpus_notation(&view.rules[i])));
    rw_names_sort(rules);
    const char *text = "";
    RW_EACH (const char *, rule, rules)
        text = joined(text, "; ", *rule);
    return text;
}

static const char *describe(played game)
{
    rw_level_info info = rw_level_describe(game.level);
    return rw_arena_format(&arena, "%s|%u|%u|%zu|%08x|%s", info.name, (unsigned)info.width,
                           (unsigned)info.height, look(game.puzzle).piece_count,
                           (unsigned)hash_board(game.puzzle, true), list_rules(game.puzzle));
}

static void every_level_loads_as_expected(void **state)
{
    (void)state;
    table rows = open_table("expected/commercial_levels.tsv");
    int matches = 0;
    while (next_row(&rows)) {
        const char *const *cells = rows.cells;
        played game = open_level(cells[0]);
        const char *expected = rw_arena_format(&arena, "%s|%s|%s|%s|%s|%s", cells[1], cells[3],
                                               cells[4], cells[5], cells[6], cells[7]);
        const char *found = describe(game);
        if (rw_text_equal(found, expected) && (game.level->is_map || rw_text_equal(cells[2], "0")))
            matches++;
        else
            print_message("%s\n  expected %s\n  found    %s\n", cells[0], expected, found);
        stop_playing(game);
    }
    assert_int_equal(matches, LEVEL_COUNT);
}

static const char *outcome_in_corpus_notation(rw_puzzle *puzzle)
{
    rw_puzzle_outcome outcome = rw_puzzle_describe(puzzle).outcome;
    if (outcome == RW_PUZZLE_TRANSFORMED)
        return joined("level", ":", look(puzzle).level_became);
    return rw_puzzle_outcome_name(outcome);
}

/* Returns the first step after which the board is not the model's, or 0. */
static size_t follow_trace(rw_puzzle *puzzle, const char *moves, const char *hashes)
{
    size_t parting = 0;
    for (size_t i = 0; moves[i]; i++) {
        play_moves(puzzle, (char[]){moves[i], 0});
        char hash[5];
        snprintf(hash, sizeof hash, "%04x", (unsigned)(hash_board(puzzle, false) & 0xFFFF));
        if (!parting && strncmp(hash, hashes + 4 * i, 4) != 0)
            parting = i + 1;
    }
    return parting;
}

static bool reaches_goal(rw_puzzle *puzzle, const char *moves, const char *goal)
{
    return rw_puzzle_describe(puzzle).steps == strlen(moves) &&
           rw_text_equal(outcome_in_corpus_notation(puzzle), goal);
}

static int count_sound_solutions(void)
{
    table rows = open_table("expected/commercial_replay.tsv");
    int count = 0;
    while (next_row(&rows))
        count += rw_text_equal(rows.cells[6], "exact") && rw_text_equal(rows.cells[9], "no");
    return count;
}

/* The traces are those of the `exact` solutions that need no luck. */
static void solutions_reach_their_goals_on_their_last_moves(void **state)
{
    (void)state;
    table rows = open_table("expected/commercial_model_traces.tsv");
    int successes = 0;
    while (next_row(&rows)) {
        const char *moves = rows.cells[3];
        played game = open_level(rows.cells[0]);
        assert_false(game.level->is_map);
        size_t parting = follow_trace(game.puzzle, moves, rows.cells[5]);
        bool succeeds = reaches_goal(game.puzzle, moves, rows.cells[4]);
        successes += succeeds && !parting;
        if (parting || !succeeds) {
            print_message("%s (%s) %s; the board leaves the model's at step %zu of %zu\n",
                          rows.cells[0], rows.cells[1], succeeds ? "succeeds" : "FAILS", parting,
                          strlen(moves));
        }
        stop_playing(game);
    }
    assert_int_equal(successes, count_sound_solutions());
}

/* These include ten that the model of the corpus misses, or wins only by luck. */
static void most_published_solutions_work_without_luck(void **state)
{
    (void)state;
    table rows = open_table("expected/commercial_replay.tsv");
    table solutions = open_table("data/commercial/solutions.tsv");
    int successes = 0;
    while (next_row(&rows) && next_row(&solutions)) {
        if (rw_text_equal(rows.cells[1], "-"))
            continue;
        const char *moves = solutions.cells[8];
        moves = rw_arena_slice(&arena, moves, strcspn(moves, "Z"));
        played game = open_level(joined(rows.cells[0], "/", rows.cells[1]));
        play_moves(game.puzzle, moves);
        rw_puzzle_status status = rw_puzzle_describe(game.puzzle);
        successes += status.outcome != RW_PUZZLE_OPEN && status.outcome < RW_PUZZLE_DESTROYED &&
                     status.steps == strlen(moves) && !status.used_chance;
        stop_playing(game);
    }
    assert_int_equal(successes, 301);
}

static void converted_levels_play_alike(void **state)
{
    (void)state;
    table rows = open_table("expected/commercial_levels.tsv");
    while (next_row(&rows)) {
        played original = open_level(rows.cells[0]);
        played converted = play_text(rw_write_text_levels(&original.level, 1, &arena));
        assert_string_equal(describe(converted), describe(original));
        assert_int_equal(converted.level->kinds.count, original.level->kinds.count);
        for (uint32_t i = 0; i < original.level->placements.count; i++) {
            assert_int_equal(converted.level->placements.items[i].cell,
                             original.level->placements.items[i].cell);
        }
        stop_playing(original);
        stop_playing(converted);
    }
}

int main(void)
{
    corpus_or_skip();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_loads_as_expected),
        cmocka_unit_test(solutions_reach_their_goals_on_their_last_moves),
        cmocka_unit_test(most_published_solutions_work_without_luck),
        cmocka_unit_test(converted_levels_play_alike),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rw_arena_release(&arena);
    return failures;
}
