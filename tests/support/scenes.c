#include "support/scenes.h"

#include "base/text.h"
#include "platform/files.h"

static const char signs[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
static const char facing_marks[] = ">^<_";
static const char *const facing_names[] = {"right", "up", "left", "down"};

typedef struct staging {
    rw_arena arena;
    const char *legend;
    rw_names cells; /* In the order of their signs. */
    rw_names rows;
    size_t width;
} staging;

static const char *legend_item(rw_arena *arena, const char *object)
{
    bool is_letter = object[0] == '\'';
    const char *name = object + is_letter;
    size_t length = strcspn(name, facing_marks);
    size_t facing = name[length] ? (size_t)(strchr(facing_marks, name[length]) - facing_marks) : 0;
    return rw_arena_format(arena, "%.*s (%s%s)", (int)length, name, is_letter ? "letter, " : "",
                           facing_names[facing]);
}

static char sign_of(staging *stage, const char *cell)
{
    if (cell[0] == '.' || cell[0] == '#')
        return cell[0];
    for (uint32_t i = 0; i < stage->cells.count; i++) {
        if (rw_text_equal(stage->cells.items[i], cell))
            return signs[i];
    }
    char sign = signs[stage->cells.count];
    assert_true(sign && RW_PUSH(&stage->arena, &stage->cells, cell));
    stage->legend = rw_arena_format(&stage->arena, "%s\n%c", stage->legend, sign);
    for (char glue = '='; cell; glue = '+') {
        const char *item = legend_item(&stage->arena, rw_text_split(&stage->arena, &cell, '+'));
        stage->legend = rw_arena_format(&stage->arena, "%s %c %s", stage->legend, glue, item);
    }
    return sign;
}

static void add_row(staging *stage, const char *cells)
{
    const char *row = "#";
    while (cells) {
        char sign = sign_of(stage, rw_text_split(&stage->arena, &cells, ' '));
        row = rw_arena_format(&stage->arena, "%s%c", row, sign);
    }
    assert_true(RW_PUSH(&stage->arena, &stage->rows, row));
    stage->width = strlen(row) < stage->width ? stage->width : strlen(row) + 1;
}

played play_scene(const char *rule_set, const scene *setup)
{
    staging stage = {.legend = ""};
    add_row(&stage, NULL);
    for (const char *rest = setup->sentences; rest && rest[0];) {
        add_row(&stage, rw_text_split(&stage.arena, &rest, ','));
        add_row(&stage, NULL);
    }
    for (const char *rest = setup->start; rest;)
        add_row(&stage, rw_text_split(&stage.arena, &rest, '/'));
    add_row(&stage, NULL);

    const char *text =
        rw_arena_format(&stage.arena, "rules: %s\nlegend:%s\nmap:", rule_set, stage.legend);
    RW_EACH (const char *, row, stage.rows) {
        text = rw_arena_format(&stage.arena, "%s\n%s", text, *row);
        for (size_t x = strlen(*row); x < stage.width; x++)
            text = rw_arena_format(&stage.arena, "%s#", text);
    }
    played game = play_text(text);
    rw_arena_release(&stage.arena);
    return game;
}

static const char *name_piece(rw_arena *arena, const rw_piece *piece, bool with_facing)
{
    const char *name = piece->kind->role == RW_ROLE_LETTER ? "'" : "";
    for (const char *letter = piece->kind->spelling; *letter; letter++) {
        bool is_thing = piece->kind->role == RW_ROLE_THING;
        name = rw_arena_format(arena, "%s%c", name, is_thing ? *letter : rw_to_upper(*letter));
    }
    bool is_marked = with_facing && piece->facing != RW_MOVE_RIGHT;
    return rw_arena_format(arena, "%s%.*s", name, is_marked, &facing_marks[piece->facing]);
}

static const char *name_cell(rw_arena *arena, played game, uint32_t x, uint32_t y,
                             bool with_facings)
{
    rw_puzzle_view view = look(game.puzzle);
    rw_names names = {0};
    for (const rw_piece *piece = view.pieces; piece < view.pieces + view.piece_count; piece++) {
        if (piece->x == x && piece->y == y)
            assert_true(RW_PUSH(arena, &names, name_piece(arena, piece, with_facings)));
    }
    rw_names_sort(names);
    const char *text = "";
    RW_EACH (const char *, name, names)
        text = rw_arena_format(arena, "%s%s%s", text, text[0] ? "+" : "", *name);
    if (text[0])
        return text;
    return rw_level_is_border(game.level, x, y) ? "#" : ".";
}

static uint32_t count_parts(const char *text, char separator, char end)
{
    uint32_t count = 1;
    for (; *text && *text != end; text++)
        count += *text == separator;
    return count;
}

static const char *name_board(rw_arena *arena, played game, const scene *setup)
{
    bool with_facings = strpbrk(setup->end, facing_marks) != NULL;
    uint32_t width = count_parts(setup->start, ' ', '/');
    uint32_t bottom = rw_level_describe(game.level).height - 1;
    const char *text = "";
    for (uint32_t y = bottom - count_parts(setup->start, '/', '\0'); y < bottom; y++) {
        for (uint32_t x = 1; x <= width; x++) {
            text = rw_arena_format(arena, "%s%c%s", text, x == 1 ? '/' : ' ',
                                   name_cell(arena, game, x, y, with_facings));
        }
    }
    return text + 1;
}

static const char *without_right_marks(rw_arena *arena, const char *text)
{
    while (strchr(text, '>'))
        text = rw_text_spliced(arena, text, strcspn(text, ">"), 1, "");
    return text;
}

static bool ends_as_written(const char *rule_set, const scene *setup)
{
    rw_arena arena = {0};
    played game = play_scene(rule_set, setup);
    play_moves(game.puzzle, setup->moves);
    rw_puzzle_status status = rw_puzzle_describe(game.puzzle);
    const char *board = setup->end ? name_board(&arena, game, setup) : "";
    bool holds = status.outcome == setup->outcome && status.steps == strlen(setup->moves) &&
                 (!setup->end || rw_text_equal(board, without_right_marks(&arena, setup->end)));
    if (!holds) {
        print_error("%s: %s after %u moves, with \"%s\"\n", setup->about,
                    rw_puzzle_outcome_name(status.outcome), (unsigned)status.steps, board);
    }
    stop_playing(game);
    rw_arena_release(&arena);
    return holds;
}

void check_scenes(const char *rule_set, const scene *scenes, size_t count)
{
    size_t failures = 0;
    for (size_t i = 0; i < count; i++)
        failures += !ends_as_written(rule_set, &scenes[i]);
    assert_int_equal(failures, 0);
}
