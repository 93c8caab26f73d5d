#include "tools/solve/request.h"

#include "base/text.h"

/* The word with this spelling, in English or Chinese, or 0. */
static rw_kind_id find_word(const rw_level *level, const char *spelling, rw_nearest *nearest)
{
    rw_kind_id found = 0;
    for (uint32_t id = 1; id < level->kinds.count; id++) {
        const rw_piece_kind *piece = &level->kinds.items[id].piece;
        if (piece->role == RW_ROLE_THING || piece->role == RW_ROLE_LETTER)
            continue;
        if (rw_text_equal_folded(piece->spelling, spelling) ||
            rw_text_equal(piece->chinese, spelling))
            found = (rw_kind_id)id;
        rw_nearest_offer(nearest, piece->spelling);
    }
    return found;
}

static void read_moves(rw_request *request, rw_arena *arena, rw_diagnostics *diagnostics)
{
    const char *letters = request->def->from ? request->def->from : "";
    if (!rw_moves_check(letters, "--from", diagnostics))
        return;
    for (rw_move move; rw_moves_next(&letters, &move);)
        (void)RW_PUSH(arena, &request->from, (uint8_t)move);
}

/* Whether the roles make one rule as the active ones are listed: a subject with its conditions, a
 * verb, and a target. */
static bool is_one_rule(const rw_word_role *roles, uint32_t count)
{
    bool has_condition = false;
    uint32_t noun_count = 0;
    uint32_t verb = 0;
    for (; verb < count && roles[verb] != RW_ROLE_VERB; verb++) {
        has_condition |= roles[verb] == RW_ROLE_PREFIX || roles[verb] == RW_ROLE_INFIX;
        noun_count += roles[verb] == RW_ROLE_NOUN;
        bool is_bare = roles[verb] == RW_ROLE_NOUN || roles[verb] == RW_ROLE_NOT;
        if (!has_condition && (!is_bare || noun_count > 1))
            return false;
    }
    uint32_t target = verb + 1;
    target += target < count && roles[target] == RW_ROLE_NOT;
    return noun_count > 0 && target + 1 == count &&
           (roles[target] == RW_ROLE_NOUN || roles[target] == RW_ROLE_PROPERTY);
}

/* A ban that can never apply would pass the intended solution off as another. */
static void check_ban(const rw_solve_def *def, const rw_spellings *words, rw_span span,
                      rw_arena *arena, rw_diagnostics *diagnostics)
{
    rw_word_role *roles = RW_NEW_ARRAY(arena, rw_word_role, words->count + 1);
    if (!roles)
        return;
    for (uint32_t word = 0; word < words->count; word++) {
        const char *spelling = words->items[word];
        rw_nearest nearest = {.wanted = spelling};
        for (size_t i = 0; i < def->level_count; i++) {
            rw_kind_id id = find_word(def->levels[i], spelling, &nearest);
            roles[word] = id ? def->levels[i]->kinds.items[id].piece.role : roles[word];
        }
        if (roles[word] == RW_ROLE_THING) {
            RW_ERROR(diagnostics, span, "absent-word", "no chosen level has the word '%s'",
                     spelling);
            rw_hint_nearest(diagnostics, &nearest);
            return;
        }
    }
    if (!is_one_rule(roles, words->count)) {
        RW_ERROR(diagnostics, span, "not-a-rule",
                 "a rule has one subject, one verb and one target");
        rw_hint(diagnostics, "give each its own option, in quotes: --without \"rock is win\"");
    }
}

static rw_spellings split_words(rw_arena *arena, const char *text)
{
    rw_spellings words = {0};
    for (text = rw_text_skip_spaces(text); *text; text = rw_text_skip_spaces(text)) {
        const char *start = text;
        while (*text && !rw_is_space(*text))
            text++;
        (void)RW_PUSH(arena, &words, rw_arena_slice(arena, start, (size_t)(text - start)));
    }
    return words;
}

rw_status rw_request_read(rw_request *request, const rw_solve_def *def, rw_arena *arena,
                          rw_diagnostics *diagnostics)
{
    *request = (rw_request){.def = def};
    size_t earlier_errors = diagnostics->error_count;
    if (def->without_count > RW_SOLVE_MAX_BANS) {
        RW_ERROR(diagnostics, RW_NOWHERE, "not-a-rule", "at most %d rules can be left out",
                 RW_SOLVE_MAX_BANS);
        return RW_ERROR_ARGUMENT;
    }
    read_moves(request, arena, diagnostics);
    for (size_t i = 0; i < def->without_count; i++) {
        request->bans[i] = split_words(arena, def->without[i]);
        rw_span span = rw_span_of_argument(&diagnostics->arena, "--without", def->without[i]);
        check_ban(def, &request->bans[i], span, arena, diagnostics);
    }
    if (arena->failed)
        return RW_ERROR_MEMORY;
    return diagnostics->error_count > earlier_errors ? RW_ERROR_ARGUMENT : RW_OK;
}

static bool set_bans(const rw_request *request, rw_solve_task *task, rw_arena *arena)
{
    for (size_t i = 0; i < request->def->without_count; i++) {
        const rw_spellings *spellings = &request->bans[i];
        rw_kind_id *words = RW_NEW_ARRAY(arena, rw_kind_id, spellings->count);
        if (!words)
            return false;
        for (uint32_t word = 0; word < spellings->count; word++) {
            const char *spelling = spellings->items[word];
            words[word] = find_word(task->level, spelling, &(rw_nearest){.wanted = spelling});
        }
        task->bans[task->ban_count++] = (rw_sentence){words, spellings->count};
    }
    return true;
}

bool rw_request_apply(const rw_request *request, rw_solve_task *task, rw_arena *arena)
{
    rw_trial trial;
    bool has_memory = rw_trial_init(&trial, task);
    if (has_memory) {
        uint32_t count = request->from.count;
        rw_trial_play(&trial, request->from.items, &count);
        has_memory = set_bans(request, task, arena);
        rw_trial_note_bans(&trial);
        rw_trial_save(&trial, &task->start);
    }
    if (request->def->shorter_than > 0)
        task->bound = request->def->shorter_than;
    has_memory &= !rw_trial_has_failed(&trial);
    rw_trial_release(&trial);
    return has_memory;
}
