/* Reading the rules, and all that adds things to the lists or takes them off. */
#include "puzzle/three_words/keke.h"

#include <string.h>

static void take_top(rw_board *board, rw_object_id id, bool is_solid)
{
    rw_keke_clear_top(board, board->objects[id].cell);
    board->objects[id].marks |= is_solid ? RW_KEKE_TOP : 0;
}

void rw_keke_refresh(rw_board *board)
{
    const bool *is_word_kind = rw_short_tables_of(board)->is_word_kind;
    rw_keke_list *words = &((rw_keke_workspace *)board->workspace)->firsts;
    rw_object *objects = board->objects;
    rw_object_id end = board->state->object_end;
    uint32_t word_count = 0;
    for (rw_object_id id = 1; id < end; id++) {
        rw_object *object = &objects[id];
        if (!object->cell)
            continue;
        if (is_word_kind[object->kind]) {
            words->items[word_count++] = id;
            continue;
        }
        rw_properties held = rw_keke_properties(board, id);
        uint8_t solid = (held & (RW_IS(YOU) | RW_IS(PUSH) | RW_IS(MOVE)) ? RW_KEKE_MOVABLE : 0) |
                        (held & RW_IS(STOP) ? RW_KEKE_STOPPED : 0);
        if (object->marks & RW_KEKE_UNLISTED) {
            /* Flags are cleared by way of the list of all things, and set by way of the kinds. */
            object->marks |= solid;
            continue;
        }
        object->marks = (object->marks & (RW_KEKE_KINDLESS | RW_KEKE_MOVED)) | solid;
        take_top(board, id, solid != 0);
    }
    for (uint32_t i = 0; i < word_count; i++)
        take_top(board, words->items[i], true);
}

static rw_object_id last_listed(const rw_board *board)
{
    for (rw_object_id id = board->state->object_end - 1; id > 0; id--) {
        const rw_object *object = &board->objects[id];
        if (object->cell && !(object->marks & RW_KEKE_UNLISTED) && !rw_short_is_word(board, id))
            return id;
    }
    return 0;
}

static rw_object_id last_of_kind(const rw_board *board, rw_kind_id kind)
{
    rw_object_id last = 0;
    RW_EACH_ALIKE (id, board, kind)
        last = rw_keke_is_holder(&board->objects[id]) ? id : last;
    return last;
}

/* Takes a thing off both lists. Where it is missing from one, that list's last goes instead. */
static void unlist(rw_board *board, rw_object_id id)
{
    rw_object object = board->objects[id];
    rw_object_id from_all = object.marks & RW_KEKE_UNLISTED ? last_listed(board) : id;
    rw_object_id from_kind =
        object.marks & RW_KEKE_KINDLESS ? last_of_kind(board, object.kind) : id;
    if (from_all)
        board->objects[from_all].marks |= RW_KEKE_UNLISTED;
    if (from_kind)
        board->objects[from_kind].marks |= RW_KEKE_KINDLESS;
}

static void remove_if_lost(rw_board *board, rw_object_id id)
{
    const uint8_t lost = RW_KEKE_UNLISTED | RW_KEKE_KINDLESS;
    const rw_object *object = &board->objects[id];
    if (object->cell && (object->marks & (lost | RW_KEKE_TOP)) == lost)
        rw_board_remove(board, id);
}

/* Removes the things that nothing refers to any more. */
static void remove_lost(rw_board *board)
{
    for (rw_object_id id = 1; id < board->state->object_end; id++)
        remove_if_lost(board, id);
}

static void transform(rw_board *board, rw_kind_id from, rw_kind_id to)
{
    RW_EACH_ALIKE (id, board, from) {
        if (!rw_keke_is_holder(&board->objects[id]))
            continue;
        rw_object_id successor = rw_short_add_successor(board, id, to);
        if (!successor)
            return;
        board->objects[successor].marks = board->objects[id].marks & RW_KEKE_TOP;
        board->objects[id].marks &= (uint8_t)~RW_KEKE_TOP;
        unlist(board, id);
        remove_if_lost(board, id);
    }
    rw_board_sweep(board);
    rw_short_rules_of(board)->may_destroy = true;
}

/* Says whether any thing may have changed. */
static bool apply_transformations(rw_board *board)
{
    bool has_changed = false;
    for (uint32_t i = 0; i < rw_short_rules_of(board)->count; i++) {
        rw_short_rule rule = rw_short_rules_of(board)->items[i];
        rw_kind_id result = rw_short_thing_of(board, rule.target);
        if (!result || board->kinds[rule.subject].count == 0)
            continue;
        rw_kind_id own_noun = board->level->kinds.items[rule.subject].partner;
        if (!rw_short_has_rule(board, rule.subject, own_noun)) {
            transform(board, rule.subject, result);
            has_changed = true;
        }
    }
    return has_changed;
}

static inline rw_kind_id top_word(const rw_board *board, int32_t cell)
{
    rw_object_id top = rw_keke_top(board, (rw_board_cell)cell);
    return top && rw_short_is_word(board, top) ? board->objects[top].kind : 0;
}

static inline void read_sentence(rw_board *board, rw_board_cell verb_cell, int32_t stride)
{
    rw_kind_id subject = rw_short_thing_of(board, top_word(board, verb_cell - stride));
    rw_kind_id target = subject ? top_word(board, verb_cell + stride) : 0;
    bool has_effect =
        rw_short_tables_of(board)->meanings[target] || rw_short_thing_of(board, target);
    if (has_effect && !rw_short_has_rule(board, subject, target)) {
        rw_short_rules *rules = rw_short_rules_of(board);
        rules->items[rules->count++] = (rw_short_rule){subject, target};
    }
}

static void read_rules(rw_board *board)
{
    rw_keke_workspace *workspace = board->workspace;
    rw_short_rules *rules = rw_short_rules_of(board);
    uint32_t old_count = rules->count;
    size_t old_size = old_count * sizeof(rw_short_rule);
    memcpy(workspace->old_rules, rules->items, old_size);

    rules->count = 0;
    RW_EACH_ALIKE (verb, board, workspace->tables.is_word) {
        read_sentence(board, board->objects[verb].cell, 1);
        read_sentence(board, board->objects[verb].cell, (int32_t)board->level->width);
    }
    if (rules->count != old_count || memcmp(workspace->old_rules, rules->items, old_size) != 0) {
        rw_short_assign_properties(board);
        board->state->rules_changed = true;
    }
}

void rw_keke_parse(rw_board *board, uint32_t times)
{
    for (uint32_t done = 0; done < times; done++) {
        read_rules(board);
        bool has_transformed = apply_transformations(board);
        /* The first refresh may uncover words; after it, only transforming changes anything. */
        if (done > 0 && !has_transformed && !board->state->rules_changed)
            return;
        rw_keke_refresh(board);
    }
}

/* Lists, in the order of the rules, the holders of `wanted` that may be in a deadly pair. */
static void list_holders(const rw_board *board, rw_properties wanted, rw_keke_list *list)
{
    const rw_short_rules *rules = rw_short_rules_of(board);
    list->count = 0;
    if (!(rules->given & wanted))
        return;
    for (uint32_t i = 0; i < rules->count; i++) {
        if (!(rw_short_tables_of(board)->meanings[rules->items[i].target] & wanted))
            continue;
        RW_EACH_ALIKE (id, board, rules->items[i].subject) {
            const rw_object *object = &board->objects[id];
            if (rw_keke_is_holder(object) && rw_keke_may_destroy(board, object->cell))
                list->items[list->count++] = id;
        }
    }
}

static void list_things(const rw_board *board, rw_keke_list *list)
{
    list->count = 0;
    for (rw_object_id id = 1; id < board->state->object_end; id++) {
        const rw_object *object = &board->objects[id];
        if (object->cell && !(object->marks & RW_KEKE_UNLISTED) && !rw_short_is_word(board, id))
            list->items[list->count++] = id;
    }
}

/* Says whether there was a pair. */
static bool destroy_pairs(rw_board *board, const rw_keke_list *firsts, const rw_keke_list *seconds,
                          bool pairs_with_itself)
{
    bool has_pair = false;
    RW_EACH (const rw_object_id, first, *firsts) {
        rw_board_cell cell = board->objects[*first].cell;
        RW_EACH (const rw_object_id, second, *seconds) {
            if (board->objects[*second].cell != cell || (*first == *second && !pairs_with_itself))
                continue;
            unlist(board, *first);
            unlist(board, *second);
            rw_keke_clear_top(board, cell);
            has_pair = true;
        }
    }
    if (has_pair)
        rw_keke_refresh(board);
    return has_pair;
}

void rw_keke_destroy(rw_board *board)
{
    rw_keke_workspace *workspace = board->workspace;
    rw_keke_list *firsts = &workspace->firsts;
    rw_keke_list *seconds = &workspace->seconds;
    bool has_destroyed = false;
    list_holders(board, RW_IS(SINK), &workspace->sinks);

    list_holders(board, RW_IS(YOU), firsts);
    if (firsts->count > 0) {
        list_holders(board, RW_IS(KILL) | RW_IS(SINK), seconds);
        has_destroyed |= destroy_pairs(board, firsts, seconds, true);
    }
    if (workspace->sinks.count > 0) {
        list_things(board, firsts);
        has_destroyed |= destroy_pairs(board, firsts, &workspace->sinks, false);
    }
    list_holders(board, RW_IS(MELT), seconds);
    if (seconds->count > 0) {
        list_holders(board, RW_IS(HOT), firsts);
        has_destroyed |= destroy_pairs(board, firsts, seconds, true);
    }
    if (has_destroyed)
        remove_lost(board);
    rw_short_rules_of(board)->may_destroy = false;
}
