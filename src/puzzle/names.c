/* Rule sets, moves and outcomes as text. */
#include "base/text.h"
#include "puzzle/level.h"

const char *const rw_move_names[] = {"right", "up", "left", "down", "wait"};

static const char *const rules_names[] = {
    [RW_PUZZLE_RULES_OF_FILE] = "",
    [RW_PUZZLE_RULES_BABA] = "baba",
    [RW_PUZZLE_RULES_KEKE] = "keke",
    [RW_PUZZLE_RULES_CLASSIC] = "classic",
};

const char *rw_puzzle_rules_name(rw_puzzle_rules rules)
{
    return rules_names[rules];
}

bool rw_puzzle_rules_parse(const char *name, rw_puzzle_rules *out)
{
    for (size_t rules = RW_PUZZLE_RULES_BABA; rules < RW_COUNT_OF(rules_names); rules++) {
        if (rw_text_equal_folded(name, rules_names[rules])) {
            *out = (rw_puzzle_rules)rules;
            return true;
        }
    }
    return false;
}

bool rw_move_parse(char letter, rw_move *out)
{
    int wanted = rw_to_lower(letter) == 's' ? 'w' : rw_to_lower(letter);
    for (int move = 0; move < RW_MOVE_COUNT; move++) {
        if (rw_to_lower(RW_MOVE_LETTERS[move]) == wanted) {
            *out = (rw_move)move;
            return true;
        }
    }
    return false;
}

size_t rw_moves_span(const char *text)
{
    size_t length = 0;
    rw_move move;
    while (rw_move_parse(text[length], &move) || rw_is_space(text[length]) || text[length] == '-')
        length++;
    size_t leaving = strspn(text + length, "XZxz");
    return *rw_text_skip_spaces(text + length + leaving) ? length : strlen(text);
}

void rw_report_unknown_move(rw_diagnostics *diagnostics, rw_span span, size_t index)
{
    RW_ERROR(diagnostics, span, "unknown-move", "character %zu of the moves is not a move",
             index + 1);
    rw_hint(diagnostics, "the moves are U, D, L, R, and W or S to wait");
}

bool rw_moves_check(const char *moves, const char *option, rw_diagnostics *diagnostics)
{
    size_t length = rw_moves_span(moves);
    if (!moves[length])
        return true;
    rw_span span = rw_span_of_argument(&diagnostics->arena, option, moves);
    span.column += (uint32_t)length;
    rw_report_unknown_move(diagnostics, span, length);
    return false;
}

bool rw_moves_next(const char **letters, rw_move *move)
{
    while (**letters) {
        if (rw_move_parse(*(*letters)++, move))
            return true;
    }
    return false;
}

const char *rw_puzzle_outcome_name(rw_puzzle_outcome outcome)
{
    static const char *const names[] = {
        [RW_PUZZLE_OPEN] = "open",
        [RW_PUZZLE_WIN] = "win",
        [RW_PUZZLE_END] = "end",
        [RW_PUZZLE_DONE] = "done",
        [RW_PUZZLE_TRANSFORMED] = "transformed",
        [RW_PUZZLE_DESTROYED] = "destroyed",
        [RW_PUZZLE_INFINITE_LOOP] = "infinite-loop",
        [RW_PUZZLE_TOO_COMPLEX] = "too-complex",
    };
    return names[outcome];
}
