/* Laying out the terminal: the title, the board, the rules, a message and the keys. */
#include "cli/puzzle/play.h"

#include <stdio.h>
#include <string.h>

enum {
    LINE_BYTES = 512,
    PANEL_WIDTH = 20,
    PANEL_GAP = 2,
    RULE_ROWS = 2, /* Where there is no room for the panel. */
    MESSAGE_ROWS = 2,
    GOOD_COLOR = 221,
    BAD_COLOR = 203,
    HINT_COLOR = 117,
};

static const screen_style plain = {0};
static const screen_style bold = {.is_bold = true};
static const screen_style faint = {.is_faint = true};

static const char *title_of(const rw_level *level)
{
    rw_level_info info = rw_level_describe(level);
    return info.name[0] ? info.name : info.id;
}

static void draw_title(const sitting *play, screen_area frame, uint32_t steps)
{
    const rw_level *level = rw_levels_at(play->levels, play->level_index);
    char text[LINE_BYTES];
    snprintf(text, sizeof text, "  level %zu of %zu, %s rules, %u move%s", play->level_index + 1,
             rw_levels_count(play->levels), rw_puzzle_rules_name(rw_level_describe(level).rules),
             (unsigned)steps, steps == 1 ? "" : "s");
    int used = screen_write(0, 0, frame.width, bold, title_of(level));
    screen_write(used, 0, frame.width, faint, text);
}

static const char *spelling_of(const rw_piece_kind *word, bool is_chinese)
{
    return is_chinese && word->chinese[0] ? word->chinese : word->spelling;
}

static int rule_width(const rw_puzzle_rule *rule, bool is_chinese)
{
    int width = -1;
    for (size_t i = 0; i < rule->word_count; i++)
        width += screen_text_width(spelling_of(rule->words[i], is_chinese)) + 1;
    return width;
}

static void draw_rule(const rw_puzzle_rule *rule, int x, int y, int end, bool is_chinese)
{
    for (size_t i = 0; i < rule->word_count && x < end; i++) {
        screen_style style = {.ink = screen_color(rule->words[i]->color)};
        x += screen_write(x, y, end - x, style, spelling_of(rule->words[i], is_chinese)) + 1;
    }
}

/* One to a row where the area has the rows for that, and otherwise run on. */
static void draw_rules(const rw_puzzle_view *view, screen_area area, bool is_chinese)
{
    bool runs_on = (int)view->rule_count > area.height;
    int end = area.x + area.width;
    int x = area.x;
    int row = 0;
    for (size_t i = 0; i < view->rule_count && area.height > 0; i++) {
        int width = rule_width(&view->rules[i], is_chinese);
        if (x > area.x && (!runs_on || x + width > end)) {
            x = area.x;
            row++;
        }
        if (row == area.height) {
            screen_write(end - 4, area.y + row - 1, 4, bold, " ...");
            return;
        }
        draw_rule(&view->rules[i], x, area.y + row, end, is_chinese);
        x += width + 3;
    }
}

static void describe_hint(const sitting *play, char *text, size_t size)
{
    static const char *const names[] = {"go right", "go up", "go left", "go down", "wait"};
    const rw_answer *answer = &play->hint->answers[0];
    rw_move move;
    if (answer->moves && rw_move_parse(answer->moves[play->hint_followed], &move)) {
        snprintf(text, size, "Hint: %s. That way wins in %zu; h makes the move.", names[move],
                 strlen(answer->moves) - play->hint_followed);
    } else if (answer->type == RW_ANSWER_UNSOLVABLE) {
        snprintf(text, size, "Hint: there is no win from here. Undo, or restart.");
    } else {
        snprintf(text, size, "No hint: %s.", answer->reason);
    }
}

static void draw_message(const sitting *play, rw_puzzle_status status, screen_area area)
{
    char text[LINE_BYTES];
    const char *shown = text;
    screen_style style = {.ink = BAD_COLOR, .is_bold = true};
    bool is_last = play->level_index + 1 == rw_levels_count(play->levels);
    if (status.outcome == RW_PUZZLE_WIN) {
        style.ink = GOOD_COLOR;
        shown = is_last ? "You win! That was the last level." : "You win! Enter goes on.";
    } else if (status.outcome != RW_PUZZLE_OPEN) {
        snprintf(text, sizeof text, "The level has ended: %s. Undo, or restart.",
                 rw_puzzle_outcome_name(status.outcome));
    } else if (play->is_thinking) {
        style.ink = HINT_COLOR;
        shown = "Thinking...";
    } else if (play->hint) {
        style.ink = HINT_COLOR;
        describe_hint(play, text, sizeof text);
    } else if (status.is_stuck) {
        shown = "Nothing is YOU. Undo, or restart.";
    } else if (status.missing_word) {
        snprintf(text, sizeof text, "The word '%s' is not simulated.", status.missing_word);
    } else {
        style = plain;
        shown = rw_level_describe(rw_levels_at(play->levels, play->level_index)).note;
    }
    screen_write_wrapped(area, style, shown);
}

/* The rules go beside the board, unless the board can be larger with them below. */
static int draw_board_and_rules(const sitting *play, const rw_puzzle_view *view, screen_area room)
{
    const rw_level *level = rw_levels_at(play->levels, play->level_index);
    rw_level_info info = rw_level_describe(level);
    screen_area beside = {room.x, room.y, room.width - PANEL_WIDTH - PANEL_GAP, room.height};
    screen_area above = {room.x, room.y, room.width, room.height - RULE_ROWS};
    cell_size size = choose_cell_size(level, beside, play->is_chinese);
    cell_size other = choose_cell_size(level, above, play->is_chinese);
    bool has_panel = size.width * ((int)info.width - 2) <= beside.width &&
                     size.width * size.height >= other.width * other.height;
    size = has_panel ? size : other;

    screen_area board = has_panel ? beside : above;
    if (board.width > size.width * (int)info.width)
        board.width = size.width * (int)info.width;
    if (board.height > size.height * (int)info.height)
        board.height = size.height * (int)info.height;
    draw_board(level, view, board, size, play->is_chinese);
    int left = board.width + PANEL_GAP;
    screen_area panel = {left, room.y, room.width - left, board.height};
    screen_area strip = {0, room.y + board.height, room.width, RULE_ROWS};
    draw_rules(view, has_panel ? panel : strip, play->is_chinese);
    return board.height + (has_panel ? 0 : RULE_ROWS);
}

static rw_status draw_level(const sitting *play, screen_area frame)
{
    rw_puzzle_view view;
    rw_status result = rw_puzzle_look(play->puzzle, &view);
    if (result != RW_OK)
        return result;
    rw_puzzle_status status = rw_puzzle_describe(play->puzzle);
    draw_title(play, frame, status.steps);

    /* On a short screen, the board needs the row more than a long note does. */
    const rw_level *level = rw_levels_at(play->levels, play->level_index);
    bool is_short = frame.height < (int)rw_level_describe(level).height + MESSAGE_ROWS + RULE_ROWS;
    int message_rows = is_short ? 1 : MESSAGE_ROWS;
    screen_area room = {0, 1, frame.width, frame.height - message_rows - 2};
    int used = draw_board_and_rules(play, &view, room);
    draw_message(play, status, (screen_area){0, room.y + used, frame.width, message_rows});
    screen_write(0, frame.height - 1, frame.width, faint,
                 "arrows move  space wait  z undo  r restart  h hint  l levels  c 中/EN  q quit");
    return RW_OK;
}

static void draw_list(const sitting *play, screen_area frame)
{
    size_t count = rw_levels_count(play->levels);
    size_t rows = frame.height > 3 ? (size_t)frame.height - 2 : 1;
    size_t first = play->choice / rows * rows;
    screen_write(0, 0, frame.width, bold, "Levels");
    for (size_t i = first; i < count && i < first + rows; i++) {
        char text[LINE_BYTES];
        snprintf(text, sizeof text, " %4zu  %-4s %s ", i + 1, play->wins[i] ? "won" : "",
                 title_of(rw_levels_at(play->levels, i)));
        screen_style style = {play->wins[i] ? GOOD_COLOR : 0, .is_reversed = i == play->choice};
        screen_write(0, 1 + (int)(i - first), frame.width, style, text);
    }
    screen_write(0, frame.height - 1, frame.width, faint,
                 "arrows choose  enter play  esc back  q quit");
}

rw_status draw_sitting(const sitting *play)
{
    screen_area frame = screen_begin_frame();
    rw_status status = RW_OK;
    if (play->is_choosing)
        draw_list(play, frame);
    else
        status = draw_level(play, frame);
    screen_end_frame();
    return status;
}
