#include "puzzle/baba/queries.h"

static rw_actor next_word(const rw_board *board, rw_actor previous)
{
    const rw_family *family_of = rw_baba_tables_of(board)->family_of;
    for (rw_actor id = previous + 1; id < board->state->object_end; id++) {
        if (family_of[board->objects[id].kind] == RW_FAMILY_TEXT && board->objects[id].cell)
            return id;
    }
    return 0;
}

static rw_actor next_empty(const rw_board *board, rw_actor previous)
{
    const rw_level *level = board->level;
    uint32_t last = level->cell_count - 1;
    for (uint32_t cell = (uint32_t)-previous; cell != last;) {
        cell += level->width;
        if (cell > last)
            cell -= last;
        if (rw_baba_is_empty(board, (rw_board_cell)cell))
            return -(rw_actor)cell;
    }
    return 0;
}

rw_actor rw_baba_next_word_or_empty(const rw_board *board, rw_family family, rw_actor previous)
{
    return family == RW_FAMILY_TEXT ? next_word(board, previous) : next_empty(board, previous);
}

bool rw_baba_applies(const rw_board *board, const rw_rule *rule, rw_actor actor)
{
    if (!rw_baba_holds(board, rule, actor))
        return false;
    if (!(rw_baba_state_of(board)->families[rule->subject].denied & RW_BIT(rule->effect)))
        return true;
    bool has_targets = rule->effect >= RW_WORD_COSMETIC;
    RW_EACH_RULE_OF (number, board, rule->subject) {
        const rw_rule *denial = rw_baba_rule(board, number);
        if (denial->effect == rule->effect && denial->target.is_negated &&
            (!has_targets || denial->target.kind == rule->target.kind) &&
            rw_baba_holds(board, denial, actor))
            return false;
    }
    return true;
}

uint32_t rw_baba_count_rules(const rw_board *board, rw_actor actor, rw_known_word effect,
                             rw_kind_id target)
{
    uint32_t count = 0;
    RW_EACH_RULE_OF (number, board, rw_baba_family_of(board, actor)) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (rule->effect == effect && !rule->target.is_negated &&
            (!target || rule->target.kind == target))
            count += rw_baba_applies(board, rule, actor);
    }
    return count;
}

rw_properties rw_baba_test_properties(const rw_board *board, rw_actor actor, rw_properties wanted)
{
    rw_properties found = 0;
    RW_EACH_RULE_OF (number, board, rw_baba_family_of(board, actor)) {
        const rw_rule *rule = rw_baba_rule(board, number);
        rw_properties effect = RW_BIT(rule->effect);
        if ((effect & wanted & ~found) && !rule->target.is_negated &&
            rw_baba_applies(board, rule, actor))
            found |= effect;
    }
    return found;
}

/* Whether the rule applies to every member, so that none has to be asked. */
static bool is_certain(const rw_board *board, const rw_rule *rule)
{
    const rw_family_state *family = &rw_baba_state_of(board)->families[rule->subject];
    return rule->condition_count == 0 && (family->sure & RW_BIT(rule->effect));
}

void rw_baba_add_holders(rw_board *board, rw_known_word property, rw_actors *holders)
{
    RW_EACH_RULE (number, board, property) {
        const rw_rule *rule = rw_baba_rule(board, number);
        bool applies_to_all = is_certain(board, rule);
        if (!applies_to_all && !rw_baba_may_apply(board, rule))
            continue;
        RW_EACH_MEMBER (actor, board, rule->subject) {
            if (applies_to_all || rw_baba_applies(board, rule, actor))
                (void)RW_PUSH(&board->arena, holders, actor);
        }
    }
}

const rw_actors *rw_baba_list_holders(rw_board *board, rw_known_word property)
{
    rw_actors *holders = &rw_baba_workspace_of(board)->holders;
    holders->count = 0;
    rw_baba_add_holders(board, property, holders);
    return holders;
}

bool rw_baba_has_holder(const rw_board *board, rw_known_word property)
{
    RW_EACH_RULE (number, board, property) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (!rw_baba_may_apply(board, rule))
            continue;
        RW_EACH_MEMBER (actor, board, rule->subject) {
            if (is_certain(board, rule) || rw_baba_applies(board, rule, actor))
                return true;
        }
    }
    return false;
}

bool rw_baba_is_in_all(const rw_board *board, rw_family family)
{
    const rw_baba_tables *tables = rw_baba_tables_of(board);
    rw_kind_id thing = tables->thing_of[family];
    return family >= RW_FIRST_THING_FAMILY && rw_baba_word_of(board, thing) == RW_WORD_NOUN &&
           (tables->is_at_start[family] || board->kinds[thing].count > 0);
}

static bool may_join(const rw_board *board, rw_family family, rw_kind_id group)
{
    bool joins = false;
    RW_EACH_RULE_OF (number, board, family) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (rule->effect != RW_WORD_JOIN || rule->target.kind != group)
            continue;
        if (rule->target.is_negated && rule->condition_count == 0)
            return false;
        joins |= !rule->target.is_negated;
    }
    return joins;
}

bool rw_baba_names_family(const rw_board *board, rw_kind_id noun, rw_family family)
{
    switch (rw_baba_word_of(board, noun)) {
    case RW_WORD_ALL:
        return rw_baba_is_in_all(board, family);
    case RW_WORD_GROUP:
        return may_join(board, family, noun);
    default:
        return rw_baba_tables_of(board)->family_named[noun] == family;
    }
}

bool rw_baba_names(const rw_board *board, rw_signed_word noun, rw_actor actor)
{
    rw_family family = rw_baba_family_of(board, actor);
    rw_known_word word = rw_baba_word_of(board, noun.kind);
    bool is_named = word == RW_WORD_GROUP
                        ? rw_baba_count_rules(board, actor, RW_WORD_JOIN, noun.kind) > 0
                        : rw_baba_names_family(board, noun.kind, family);
    if (!noun.is_negated)
        return is_named;
    if (word == RW_WORD_ALL)
        return family == RW_FAMILY_TEXT || family == RW_FAMILY_EMPTY;
    return !is_named && family >= RW_FIRST_THING_FAMILY;
}

bool rw_baba_relates(const rw_board *board, rw_actor actor, rw_known_word verb, rw_actor other)
{
    if (!(rw_baba_family_state(board, actor)->possible & RW_BIT(verb)))
        return false;
    bool relates = false;
    RW_EACH_RULE_OF (number, board, rw_baba_family_of(board, actor)) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (rule->effect != verb ||
            !rw_baba_names(board, (rw_signed_word){rule->target.kind}, other) ||
            !rw_baba_holds(board, rule, actor))
            continue;
        if (rule->target.is_negated)
            return false;
        relates = true;
    }
    return relates;
}

bool rw_baba_is_solid(const rw_board *board, rw_board_cell cell)
{
    RW_EACH_OCCUPANT (actor, board, cell) {
        if (rw_baba_properties(board, actor, RW_SOLID))
            return true;
    }
    return false;
}

unsigned rw_baba_given_facing(const rw_board *board, rw_actor actor)
{
    rw_properties directions = rw_baba_properties(board, actor, RW_ANY_WAY(RIGHT));
    unsigned given = RW_NO_FACING;
    for (unsigned facing = 0; directions && facing < RW_FACING_COUNT; facing++) {
        if (directions & RW_BIT(RW_WORD_RIGHT + facing))
            given = facing;
    }
    return given;
}
