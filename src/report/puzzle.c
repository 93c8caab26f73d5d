/* A puzzle's board, rules and outcome, and lists of levels. */
#include "base/text.h"
#include "report/json.h"
#include "report/page.h"
#include "rulewright/puzzle_tools.h"

enum {
    WIDEST_ROOMY_LEVEL = 24, /* Wider ones get three letters to a word instead of four. */
};

typedef struct board_page {
    rw_page page;
    const rw_level *level;
    rw_level_info info;
    rw_puzzle_view view;
    int letters;
} board_page;

static void add_rules(rw_json_builder *json, const rw_puzzle_view *view)
{
    rw_json *rules = rw_json_add_array(json, json->root, "active_rules");
    for (size_t i = 0; i < view->rule_count; i++)
        rw_json_add_text(json, rules, NULL, view->rules[i].text);
}

static void add_level(rw_json_builder *json, rw_json *object, rw_level_info info)
{
    rw_json_add_text(json, object, "level", info.id);
    rw_json_add_text(json, object, "name", info.name);
    rw_json_add_text(json, object, "rules", rw_puzzle_rules_name(info.rules));
    rw_json_add_count(json, object, "width", info.width);
    rw_json_add_count(json, object, "height", info.height);
}

static rw_status print_json(rw_puzzle *puzzle, const rw_puzzle_view *view, const rw_output *output)
{
    rw_puzzle_status status = rw_puzzle_describe(puzzle);
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    add_level(&json, root, rw_level_describe(rw_puzzle_level(puzzle)));
    rw_json_add_text(&json, root, "outcome", rw_puzzle_outcome_name(status.outcome));
    rw_json_add_count(&json, root, "steps", status.steps);
    rw_json_add_text(&json, root, "level_became",
                     view->level_became[0] ? view->level_became : NULL);
    rw_json_add_bool(&json, root, "stuck", status.is_stuck);
    rw_json_add_bool(&json, root, "used_chance", status.used_chance);
    rw_json_add_text(&json, root, "inferred_word", status.inferred_word);
    rw_json_add_text(&json, root, "missing_word", status.missing_word);
    add_rules(&json, view);
    rw_json *board = rw_json_add_array(&json, root, "board");
    for (size_t i = 0; i < view->piece_count; i++) {
        const rw_piece *piece = &view->pieces[i];
        rw_json *object = rw_json_add_object(&json, board, NULL);
        rw_json_add_text(&json, object, "name", piece->kind->name);
        rw_json_add_count(&json, object, "x", piece->x);
        rw_json_add_count(&json, object, "y", piece->y);
    }
    return rw_json_print(&json, output);
}

static const char *in_capitals(rw_page *page, const char *text)
{
    char *copy = rw_arena_copy(&page->arena, text, strlen(text) + 1, 1);
    for (char *letter = copy; letter && *letter; letter++)
        *letter = rw_to_upper(*letter);
    return copy ? copy : "";
}

static const char *sign_of(board_page *board, const rw_piece_kind *kind)
{
    bool is_narrow = true;
    for (const char *letter = kind->spelling; *letter; letter++)
        is_narrow &= (unsigned char)*letter <= '~';
    if (kind->role == RW_ROLE_THING || !is_narrow)
        return kind->symbol;
    return in_capitals(&board->page,
                       rw_page_format(&board->page, "%.*s", board->letters, kind->spelling));
}

static void print_in_color(board_page *board, const rw_piece *piece, const char *text)
{
    const rw_output *output = board->page.output;
    uint32_t color = piece->kind->color;
    const char *start = rw_page_format(&board->page, "\033[%s38;2;%u;%u;%um",
                                       piece->is_lit ? "7;" : "", (unsigned)(color >> 16),
                                       (unsigned)(color >> 8 & 0xFF), (unsigned)(color & 0xFF));
    static const char end[] = "\033[0m";
    if (output->style == RW_STYLE_COLOR)
        output->write(output->context, start, strlen(start));
    rw_page_write(&board->page, RW_INK_NORMAL, text);
    if (output->style == RW_STYLE_COLOR)
        output->write(output->context, end, strlen(end));
}

/* Takes the pieces of the cell from *next, and shows the uppermost. */
static void print_cell(board_page *board, uint32_t x, uint32_t y, size_t *next)
{
    const rw_piece *pieces = board->view.pieces;
    size_t first = *next;
    while (*next < board->view.piece_count && pieces[*next].x == x && pieces[*next].y == y)
        ++*next;
    int width = board->letters + 1;
    if (*next == first) {
        bool is_border = rw_level_is_border(board->level, x, y);
        rw_page_print(&board->page, RW_INK_FAINT, "%-*.*s", width, board->letters,
                      is_border ? "####" : ".");
        return;
    }
    const char *sign = sign_of(board, pieces[*next - 1].kind);
    print_in_color(board, &pieces[*next - 1], sign);
    rw_page_print(&board->page, RW_INK_FAINT, "%-*s", width - (int)strlen(sign),
                  *next > first + 1 ? "'" : "");
}

/* The outermost ring is left out, and the numbers show that it counts. */
static void print_board(board_page *board)
{
    rw_page *page = &board->page;
    rw_page_write(page, RW_INK_NORMAL, "    ");
    for (uint32_t x = 1; x + 1 < board->info.width; x++)
        rw_page_print(page, RW_INK_FAINT, "%-*u", board->letters + 1, (unsigned)x);
    size_t next = 0;
    for (uint32_t y = 1; y + 1 < board->info.height; y++) {
        rw_page_print(page, RW_INK_FAINT, "\n%3u ", (unsigned)y);
        for (uint32_t x = 1; x + 1 < board->info.width; x++)
            print_cell(board, x, y, &next);
    }
    rw_page_write(page, RW_INK_NORMAL, "\n\n");
}

static void print_key(board_page *board)
{
    bool is_listed[UINT8_MAX + 1] = {0};
    bool has_stack = false;
    const char *gap = "";
    for (size_t i = 0; i < board->view.piece_count; i++) {
        const rw_piece *piece = &board->view.pieces[i];
        has_stack |= i > 0 && piece->x == piece[-1].x && piece->y == piece[-1].y;
        if (piece->kind->role != RW_ROLE_THING || is_listed[piece->kind->index])
            continue;
        is_listed[piece->kind->index] = true;
        rw_page_write(&board->page, RW_INK_NORMAL, gap);
        print_in_color(board, piece, piece->kind->symbol);
        rw_page_print(&board->page, RW_INK_NORMAL, " %s", piece->kind->spelling);
        gap = "   ";
    }
    if (has_stack)
        rw_page_print(&board->page, RW_INK_FAINT, "%s' more lies beneath", gap);
    rw_page_write(&board->page, RW_INK_NORMAL, gap[0] || has_stack ? "\n\n" : "");
}

static void print_outcome(board_page *board, rw_puzzle_status status)
{
    static const char *const outcomes[] = {
        [RW_PUZZLE_OPEN] = "Not won",
        [RW_PUZZLE_WIN] = "Won",
        [RW_PUZZLE_END] = "The game has ended",
        [RW_PUZZLE_DONE] = "All is done",
        [RW_PUZZLE_TRANSFORMED] = "The level became ",
        [RW_PUZZLE_DESTROYED] = "The level is destroyed",
        [RW_PUZZLE_INFINITE_LOOP] = "An infinite loop destroyed the level",
        [RW_PUZZLE_TOO_COMPLEX] = "The level was destroyed as too complex",
    };
    rw_page *page = &board->page;
    if (status.steps > 0 || status.outcome != RW_PUZZLE_OPEN) {
        bool has_become = status.outcome == RW_PUZZLE_TRANSFORMED;
        rw_page_print(page, RW_INK_BOLD, "\n%s%s after %u %s.\n", outcomes[status.outcome],
                      has_become ? board->view.level_became : "", (unsigned)status.steps,
                      status.steps == 1 ? "move" : "moves");
    }
    if (status.is_stuck)
        rw_page_write(page, RW_INK_WARNING, "Nothing is YOU, and nothing more can happen.\n");
    if (status.used_chance)
        rw_page_write(page, RW_INK_WARNING, "Chance had a part, so the real game may differ.\n");
    if (status.inferred_word) {
        rw_page_print(page, RW_INK_WARNING,
                      "The meaning of %s is inferred, so the real game may differ.\n",
                      in_capitals(page, status.inferred_word));
    }
}

rw_status rw_report_puzzle(rw_puzzle *puzzle, const rw_output *output)
{
    const rw_level *level = rw_puzzle_level(puzzle);
    board_page board = {rw_page_open(output), level, rw_level_describe(level)};
    rw_status status = rw_puzzle_look(puzzle, &board.view);
    if (status != RW_OK)
        return status;
    if (output->style == RW_STYLE_JSON)
        return print_json(puzzle, &board.view, output);

    rw_page *page = &board.page;
    rw_level_info info = board.info;
    board.letters = info.width > WIDEST_ROOMY_LEVEL ? 3 : 4;
    rw_page_write(page, RW_INK_BOLD, info.name[0] ? info.name : info.id);
    rw_page_print(page, RW_INK_FAINT, "  (%s, %s rules)\n", info.id,
                  rw_puzzle_rules_name(info.rules));
    rw_page_print(page, RW_INK_NORMAL, "%s%s\n", info.note, info.note[0] ? "\n" : "");
    print_board(&board);
    print_key(&board);
    for (size_t i = 0; i < board.view.rule_count; i++)
        rw_page_print(page, RW_INK_NORMAL, "%s\n", in_capitals(page, board.view.rules[i].text));
    print_outcome(&board, rw_puzzle_describe(puzzle));
    return rw_page_close(page);
}

rw_status rw_report_levels(const rw_level *const *levels, size_t count, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON) {
        rw_json_builder json = {0};
        rw_json *root = rw_json_add_array(&json, NULL, NULL);
        for (size_t i = 0; i < count; i++)
            add_level(&json, rw_json_add_object(&json, root, NULL), rw_level_describe(levels[i]));
        return rw_json_print(&json, output);
    }
    rw_page page = rw_page_open(output);
    rw_grid grid = {.alignments = "lrll"};
    rw_grid_add_row(&page, &grid, RW_INK_BOLD, (const char *[]){"Level", "Size", "Rules", "Name"});
    for (size_t i = 0; i < count; i++) {
        rw_level_info info = rw_level_describe(levels[i]);
        const char *size =
            rw_page_format(&page, "%u x %u", (unsigned)info.width, (unsigned)info.height);
        const char *texts[] = {info.id, size, rw_puzzle_rules_name(info.rules), info.name};
        rw_grid_add_row(&page, &grid, RW_INK_NORMAL, texts);
    }
    rw_grid_print(&page, &grid);
    rw_page_write(&page, RW_INK_FAINT, "\nGive --level to see one.\n");
    return rw_page_close(&page);
}
