#include "puzzle/baba/compile.h"

#include "puzzle/baba/phases.h"
#include "puzzle/baba/queries.h"

#include <string.h>

enum {
    MOST_RULES = 20000,
    MOST_RULES_OF_SUBJECT = 250, /* Each is put to every member, in every turn. */
    MOST_CONDITIONS = 60000,
    GROUP_COUNT = 3,
};

/* Effects with a choice of targets, which a denial of one target leaves standing. */
#define HAS_TARGETS (~RW_PLAIN_PROPERTIES)

static void add_conditions(rw_baba_compiler *compiler, rw_rule *rule, const rw_condition *first,
                           uint32_t count)
{
    compiler->is_too_complex |= compiler->conditions.count + count > MOST_CONDITIONS;
    for (uint32_t i = 0; i < count && !compiler->is_too_complex; i++) {
        rw_condition copy = first[i];
        if (RW_PUSH(&compiler->board->arena, &compiler->conditions, copy))
            rule->condition_count++;
    }
}

/* A copy of the rule whose conditions come last, so that more can be added. Growing leaves the old
 * array in the arena, so conditions can be copied out of their own vector. */
static rw_rule with_open_conditions(rw_baba_compiler *compiler, rw_rule rule)
{
    rw_rule copy = rule;
    copy.first_condition = (uint16_t)compiler->conditions.count;
    copy.condition_count = 0;
    if (rule.condition_count)
        add_conditions(compiler, &copy, compiler->conditions.items + rule.first_condition,
                       rule.condition_count);
    return copy;
}

static void forget_rules(rw_baba_compiler *compiler)
{
    uint32_t family_count = rw_baba_tables_of(compiler->board)->family_count;
    compiler->rules.count = 0;
    memset(compiler->rule_counts, 0, family_count * sizeof *compiler->rule_counts);
}

static void add_rule(rw_baba_compiler *compiler, rw_rule rule, uint32_t subject)
{
    rule.subject = (rw_family)subject;
    compiler->is_too_complex |= compiler->rules.count > MOST_RULES ||
                                ++compiler->rule_counts[subject] > MOST_RULES_OF_SUBJECT;
    if (!compiler->is_too_complex)
        (void)RW_PUSH(&compiler->board->arena, &compiler->rules, rule);
}

typedef enum membership {
    NO_MEMBER,
    MEMBER,
    MEMBER_AT_TIMES,
} membership;

static membership membership_of(const rw_baba_compiler *compiler, uint32_t family, rw_kind_id group)
{
    bool may_join = false;
    bool always_joins = false;
    bool may_leave = false;
    RW_EACH (const rw_rule, rule, compiler->memberships) {
        if (rule->subject != family || rule->target.kind != group)
            continue;
        if (rule->target.is_negated && rule->condition_count == 0)
            return NO_MEMBER;
        may_leave |= rule->target.is_negated;
        may_join |= !rule->target.is_negated;
        always_joins |= !rule->target.is_negated && rule->condition_count == 0;
    }
    if (!may_join)
        return NO_MEMBER;
    return always_joins && !may_leave ? MEMBER : MEMBER_AT_TIMES;
}

static void add_for_group(rw_baba_compiler *compiler, rw_rule rule, rw_signed_word group)
{
    uint32_t family_count = rw_baba_tables_of(compiler->board)->family_count;
    rw_rule guarded = with_open_conditions(compiler, rule);
    rw_condition is_member = {RW_WORD_JOIN, group, {group.kind}};
    add_conditions(compiler, &guarded, &is_member, 1);
    for (uint32_t family = group.is_negated ? RW_FIRST_THING_FAMILY : 0; family < family_count;
         family++) {
        membership found = membership_of(compiler, family, group.kind);
        if (found == MEMBER_AT_TIMES)
            add_rule(compiler, guarded, family);
        else if ((found == MEMBER) != group.is_negated)
            add_rule(compiler, rule, family);
    }
}

static void add_for_subject(rw_baba_compiler *compiler, rw_rule rule, rw_signed_word subject)
{
    const rw_baba_tables *tables = rw_baba_tables_of(compiler->board);
    rw_known_word word = rw_baba_word_of(compiler->board, subject.kind);
    if (word == RW_WORD_GROUP) {
        add_for_group(compiler, rule, subject);
    } else if (word == RW_WORD_ALL && subject.is_negated) {
        add_rule(compiler, rule, RW_FAMILY_TEXT);
        add_rule(compiler, rule, RW_FAMILY_EMPTY);
    } else if (word == RW_WORD_ALL || subject.is_negated) {
        for (uint32_t family = RW_FIRST_THING_FAMILY; family < tables->family_count; family++) {
            bool is_thing =
                rw_baba_word_of(compiler->board, tables->thing_of[family]) == RW_WORD_NOUN;
            if (is_thing && family != tables->family_named[subject.kind])
                add_rule(compiler, rule, family);
        }
    } else {
        add_rule(compiler, rule, tables->family_named[subject.kind]);
    }
}

static rw_known_word effect_of(const rw_board *board, const rw_baba_statement *statement)
{
    rw_known_word verb = rw_baba_word_of(board, statement->verb);
    rw_known_word target = rw_baba_word_of(board, statement->target.kind);
    if (verb != RW_WORD_IS)
        return verb;
    if (target == RW_WORD_GROUP)
        return RW_WORD_JOIN;
    return target >= RW_WORD_NOUN ? RW_WORD_IS : rw_baba_property_named(target);
}

static void add_statement(rw_baba_compiler *compiler, const rw_baba_statement *statement)
{
    rw_rule rule = {
        .effect = (uint8_t)effect_of(compiler->board, statement),
        .target = statement->target,
        .first_condition = (uint16_t)statement->first_condition,
        .condition_count = (uint16_t)statement->condition_count,
    };
    bool joins_itself = rule.effect == RW_WORD_JOIN && statement->subject.kind == rule.target.kind;
    if (rule.effect != RW_WORD_MISSING && !joins_itself)
        add_for_subject(compiler, rule, statement->subject);
}

/* A group may hold a group, so each pass finds the members that lie one level deeper. */
static void find_memberships(rw_baba_compiler *compiler, const rw_statements *statements)
{
    compiler->memberships.count = 0;
    for (int pass = 0; pass < GROUP_COUNT; pass++) {
        forget_rules(compiler);
        RW_EACH (const rw_baba_statement, statement, statements->list) {
            if (effect_of(compiler->board, statement) == RW_WORD_JOIN)
                add_statement(compiler, statement);
        }
        if (compiler->rules.count == 0)
            return;
        compiler->memberships.count = 0;
        RW_EACH (const rw_rule, rule, compiler->rules)
            (void)RW_PUSH(&compiler->board->arena, &compiler->memberships, *rule);
    }
    forget_rules(compiler);
}

static bool is_always_denied(const rw_baba_compiler *compiler, rw_rule rule)
{
    RW_EACH (const rw_rule, other, compiler->rules) {
        if (other->subject == rule.subject && other->effect == rule.effect &&
            other->target.kind == rule.target.kind && other->target.is_negated &&
            other->condition_count == 0)
            return true;
    }
    return false;
}

static bool is_mimicked(const rw_baba_compiler *compiler, rw_kind_id noun, rw_family family)
{
    switch (rw_baba_word_of(compiler->board, noun)) {
    case RW_WORD_ALL:
        return family >= RW_FIRST_THING_FAMILY;
    case RW_WORD_GROUP:
        return membership_of(compiler, family, noun) != NO_MEMBER;
    default:
        return rw_baba_tables_of(compiler->board)->family_named[noun] == family;
    }
}

static void expand_mimics(rw_baba_compiler *compiler)
{
    uint32_t count = compiler->rules.count;
    for (uint32_t i = 0; i < count && !compiler->is_too_complex; i++) {
        rw_rule mimic = compiler->rules.items[i];
        if (mimic.effect != RW_WORD_MIMIC || mimic.target.is_negated ||
            is_always_denied(compiler, mimic))
            continue;
        for (uint32_t other = 0; other < count; other++) {
            rw_rule model = compiler->rules.items[other];
            if (model.effect == RW_WORD_MIMIC || model.subject == mimic.subject ||
                !is_mimicked(compiler, mimic.target.kind, model.subject))
                continue;
            rw_rule copy = with_open_conditions(compiler, model);
            if (mimic.condition_count)
                add_conditions(compiler, &copy, compiler->conditions.items + mimic.first_condition,
                               mimic.condition_count);
            add_rule(compiler, copy, mimic.subject);
        }
    }
}

static void link_rules(rw_board *board)
{
    rw_baba_state *state = rw_baba_state_of(board);
    memset(state->first_of_effect, 0, sizeof state->first_of_effect);
    memset(state->families, 0, rw_baba_tables_of(board)->family_count * sizeof *state->families);
    for (uint16_t number = state->rule_count; number > 0; number--) {
        rw_rule *rule = rw_baba_rule(board, number);
        rule->next_of_subject = state->families[rule->subject].first_rule;
        state->families[rule->subject].first_rule = number;
        if (rule->target.is_negated)
            continue;
        rule->next_of_effect = state->first_of_effect[rule->effect];
        state->first_of_effect[rule->effect] = number;
    }
}

/* Whether `X IS NOT target` takes X away. */
static bool denies_itself(const rw_board *board, const rw_rule *rule)
{
    if (rw_baba_word_of(board, rule->target.kind) == RW_WORD_ALL)
        return rule->subject >= RW_FIRST_THING_FAMILY;
    return rw_baba_tables_of(board)->family_named[rule->target.kind] == rule->subject;
}

/* X IS X is no transformation, and without conditions it rules out all but X IS NOT X. */
static rw_properties settle_transformations(const rw_board *board, uint32_t index)
{
    const rw_family_state *family = &rw_baba_state_of(board)->families[index];
    bool has_other_target = false;
    bool is_protected = false;
    RW_EACH_RULE_OF (number, board, index) {
        const rw_rule *rule = rw_baba_rule(board, number);
        if (rule->effect != RW_WORD_IS)
            continue;
        bool names_itself = denies_itself(board, rule);
        if (rule->target.is_negated && names_itself)
            return family->possible | RW_IS(IS);
        if (rule->target.is_negated)
            continue;
        bool is_itself = names_itself && rw_baba_word_of(board, rule->target.kind) != RW_WORD_ALL;
        has_other_target |= !is_itself;
        is_protected |= is_itself && rule->condition_count == 0;
    }
    if (is_protected && !(family->possible & RW_IS(BROKEN)))
        return family->possible & ~RW_TRANSFORMING;
    return has_other_target ? family->possible : family->possible & ~RW_IS(IS);
}

static void sum_up_family(const rw_board *board, uint32_t index)
{
    rw_family_state *family = &rw_baba_state_of(board)->families[index];
    rw_properties always_denied = 0;
    RW_EACH_RULE_OF (number, board, index) {
        const rw_rule *rule = rw_baba_rule(board, number);
        rw_properties effect = RW_BIT(rule->effect);
        rw_properties always = rule->condition_count == 0 ? effect & ~HAS_TARGETS : 0;
        if (rule->target.is_negated) {
            family->denied |= effect;
            always_denied |= always;
        } else {
            family->possible |= effect;
            family->sure |= always;
        }
    }
    family->possible &= ~always_denied;
    if ((family->possible | family->denied) & RW_IS(IS))
        family->possible = settle_transformations(board, index);
    family->sure &= family->possible & ~family->denied;
    if (family->possible & RW_IS(BROKEN))
        family->sure &= RW_IS(BROKEN);
}

void rw_baba_publish_properties(rw_board *board)
{
    const rw_baba_state *state = rw_baba_state_of(board);
    const rw_baba_tables *tables = rw_baba_tables_of(board);
    for (uint32_t kind = 1; kind < board->level->kinds.count; kind++) {
        const rw_family_state *family = &state->families[tables->family_of[kind]];
        rw_properties verbs = family->possible & HAS_TARGETS & ~RW_IS(COSMETIC) & ~RW_IS(JOIN);
        board->kinds[kind].properties = family->sure | verbs;
    }
}

static bool is_room_involved(const rw_board *board)
{
    const rw_baba_state *state = rw_baba_state_of(board);
    RW_EACH_RULE (number, board, RW_WORD_EAT) {
        const rw_rule *rule = rw_baba_rule(board, number);
        rw_known_word meal = rw_baba_word_of(board, rule->target.kind);
        if (meal == RW_WORD_LEVEL || meal == RW_WORD_GROUP)
            return true;
    }
    return (state->families[RW_FAMILY_LEVEL].possible & ~RW_IS(STOP)) != 0;
}

static void sum_up(rw_board *board)
{
    rw_baba_state *state = rw_baba_state_of(board);
    state->possible = state->conditional = 0;
    for (uint32_t index = 0; index < rw_baba_tables_of(board)->family_count; index++) {
        sum_up_family(board, index);
        const rw_family_state *family = &state->families[index];
        state->possible |= family->possible;
        state->conditional |= family->possible & ~family->sure;
    }
    state->is_room_involved = is_room_involved(board);
    rw_baba_publish_properties(board);
}

static bool install(rw_baba_compiler *compiler)
{
    rw_board *board = compiler->board;
    size_t rules_size = compiler->rules.count * sizeof(rw_rule);
    size_t conditions_size = compiler->conditions.count * sizeof(rw_condition);
    size_t offset = rw_baba_tables_of(board)->rules_offset + sizeof(rw_rule);
    if (compiler->is_too_complex || board->arena.failed ||
        !rw_board_reserve_own(board, offset + rules_size + conditions_size))
        return false;
    rw_baba_state_of(board)->rule_count = (uint16_t)compiler->rules.count;
    memcpy(rw_baba_rule(board, 1), compiler->rules.items, rules_size);
    if (conditions_size)
        memcpy(rw_baba_conditions(board), compiler->conditions.items, conditions_size);
    board->state->has_conditions = conditions_size > 0;
    link_rules(board);
    sum_up(board);
    return true;
}

bool rw_baba_compile(rw_board *board, const rw_statements *statements)
{
    rw_baba_compiler *compiler = rw_baba_workspace_of(board)->compiler;
    compiler->board = board;
    compiler->is_too_complex = false;
    compiler->conditions.count = 0;
    add_conditions(compiler, &(rw_rule){0}, statements->conditions.items,
                   statements->conditions.count);
    if (compiler->is_too_complex || board->arena.failed)
        return false;
    find_memberships(compiler, statements);
    add_rule(compiler, (rw_rule){.effect = RW_WORD_PUSH}, RW_FAMILY_TEXT);
    add_rule(compiler, (rw_rule){.effect = RW_WORD_STOP}, RW_FAMILY_LEVEL);
    RW_EACH (const rw_baba_statement, statement, statements->list)
        add_statement(compiler, statement);
    expand_mimics(compiler);
    return install(compiler);
}
