/* Every recorded run of the competition's simulator, compared after each move. */
#include "support/puzzles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_BYTES = 16384,
    MOST_PIECES = 512,
};

enum {
    SET,
    INDEX,
    ID,
    KIND,
    MOVES,
    OUTCOME,
    END_STEP,
    WRONG_REMOVAL,
    HIDDEN_SOLID,
    HASHES,
    BOARD,
    COLUMNS
};

static char character_of(const rw_piece_kind *kind)
{
    static const char *const words[] = {"sink", "is",   "you",  "win", "kill",
                                        "push", "stop", "move", "hot", "melt"};
    for (int digit = 0; digit < 10; digit++) {
        if (strcmp(kind->spelling, words[digit]) == 0)
            return (char)('0' + digit);
    }
    int letter = (unsigned char)kind->spelling[0];
    if (strcmp(kind->spelling, "floor") == 0 || strcmp(kind->spelling, "grass") == 0 ||
        strcmp(kind->spelling, "love") == 0)
        letter = (unsigned char)kind->spelling[2];
    return (char)(kind->role == RW_ROLE_THING ? letter : letter - 'a' + 'A');
}

static int compare_numbers(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

static char *put_coordinate(char *next, char before, int value)
{
    *next++ = before;
    if (value >= 10)
        *next++ = (char)('0' + value / 10);
    *next++ = (char)('0' + value % 10);
    return next;
}

static const char *list_board(rw_puzzle *puzzle)
{
    static char listing[LINE_BYTES];
    int entries[MOST_PIECES];
    rw_puzzle_view view = look(puzzle);
    assert_in_range(view.piece_count, 1, MOST_PIECES);
    for (size_t i = 0; i < view.piece_count; i++) {
        const rw_piece *piece = &view.pieces[i];
        entries[i] = (int)(piece->y << 16 | piece->x << 8) | character_of(piece->kind);
    }
    qsort(entries, view.piece_count, sizeof *entries, compare_numbers);
    char *next = listing;
    for (size_t i = 0; i < view.piece_count; i++) {
        *next++ = (char)(entries[i] & 0xFF);
        next = put_coordinate(next, '@', entries[i] >> 8 & 0xFF);
        next = put_coordinate(next, ',', entries[i] >> 16);
        *next++ = i + 1 < view.piece_count ? ' ' : '\0';
    }
    return listing;
}

static unsigned short_hash(const char *text)
{
    uint32_t hash = 0x811C9DC5U;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x01000193U;
    return hash & 0xFFFF;
}

static void check_run(const rw_levels *levels, char *const *row)
{
    rw_puzzle *puzzle;
    const rw_level *level = rw_levels_at(levels, strtoul(row[INDEX], NULL, 10));
    assert_string_equal(rw_level_describe(level).id, row[ID]);
    assert_int_equal(rw_puzzle_create(level, &(rw_puzzle_def){0}, &puzzle), RW_OK);
    size_t steps = strtoul(row[END_STEP], NULL, 10);
    for (size_t step = 0; step < steps; step++) {
        char hash[8];
        play_moves(puzzle, (char[]){row[MOVES][step], '\0'});
        snprintf(hash, sizeof hash, "%04x", short_hash(list_board(puzzle)));
        if (strncmp(hash, row[HASHES] + 4 * step, 4) != 0)
            fail_msg("%s %s %s differs after move %zu", row[SET], row[ID], row[KIND], step + 1);
    }
    rw_puzzle_status status = rw_puzzle_describe(puzzle);
    const char *outcome = status.is_stuck ? "dead" : "open";
    assert_string_equal(status.outcome == RW_PUZZLE_WIN ? "win" : outcome, row[OUTCOME]);
    assert_int_equal(status.steps, steps);
    assert_string_equal(list_board(puzzle), row[BOARD]);
    rw_puzzle_destroy(puzzle);
}

static size_t check_table(const char *name)
{
    static char line[LINE_BYTES];
    char path[1024];
    snprintf(path, sizeof path, "%s/puzzles/expected/%s", corpus_or_skip(), name);
    FILE *table = fopen(path, "r");
    assert_true(table && fgets(line, sizeof line, table));

    played set = {0};
    char loaded[sizeof path] = "";
    size_t count = 0;
    for (; fgets(line, sizeof line, table); count++) {
        char *row[COLUMNS];
        char *rest = line;
        for (size_t i = 0; i < COLUMNS; i++)
            row[i] = strsep(&rest, "\t\n");
        snprintf(path, sizeof path, "%s/puzzles/data/keke/%s_LEVELS.json", corpus_or_skip(),
                 row[SET]);
        if (strcmp(path, loaded) != 0) {
            stop_playing(set);
            set = play_levels((rw_levels_def){.paths = (const char *[]){path}, .path_count = 1});
            memcpy(loaded, path, sizeof path);
        }
        check_run(set.levels, row);
    }
    stop_playing(set);
    fclose(table);
    return count;
}

static void shipped_solutions_match(void **state)
{
    (void)state;
    assert_int_equal(check_table("keke_solutions.tsv"), 280);
}

static void random_runs_match(void **state)
{
    (void)state;
    assert_int_equal(check_table("keke_traces.tsv"), 3360);
}

int main(void)
{
    corpus_or_skip();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shipped_solutions_match),
        cmocka_unit_test(random_runs_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
