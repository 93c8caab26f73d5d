/* Asking the rules in force about the board as it is just now. */
#ifndef RW_PUZZLE_BABA_QUERIES_H
#define RW_PUZZLE_BABA_QUERIES_H

#include "puzzle/baba/state.h"

#define RW_SOLID (RW_IS(STOP) | RW_IS(PUSH) | RW_IS(PULL))

/* Each rule that gives the effect. The body may create objects, but must not parse. */
#define RW_EACH_RULE(number, board, effect)                                          \
    for (uint16_t number = rw_baba_state_of(board)->first_of_effect[effect]; number; \
         number = rw_baba_rule(board, number)->next_of_effect)

/* Each rule about the family, denials too. */
#define RW_EACH_RULE_OF(number, board, family)                                           \
    for (uint16_t number = rw_baba_state_of(board)->families[family].first_rule; number; \
         number = rw_baba_rule(board, number)->next_of_subject)

/* Objects come in the order of their creation, and empty cells by column. Never the room. */
#define RW_EACH_MEMBER(actor, board, family)                            \
    for (rw_actor actor = rw_baba_next_member(board, family, 0); actor; \
         actor = rw_baba_next_member(board, family, actor))

/* What is in a cell: its objects, or else the empty cell itself. */
#define RW_EACH_OCCUPANT(actor, board, cell)                                              \
    for (rw_actor actor = (board)->stacks[cell] ? (board)->stacks[cell] : -(cell); actor; \
         actor = actor > 0 ? (board)->objects[actor].next_here : 0)

rw_actor rw_baba_next_word_or_empty(const rw_board *board, rw_family family, rw_actor previous);

static inline rw_actor rw_baba_next_member(const rw_board *board, rw_family family,
                                           rw_actor previous)
{
    if (family < RW_FAMILY_LEVEL)
        return rw_baba_next_word_or_empty(board, family, previous);
    rw_kind_id kind = rw_baba_tables_of(board)->thing_of[family];
    rw_object_id id = previous ? board->objects[previous].next_alike : board->kinds[kind].first;
    while (id && !board->objects[id].cell)
        id = board->objects[id].next_alike;
    return id;
}

static inline const rw_family_state *rw_baba_family_state(const rw_board *board, rw_actor actor)
{
    return &rw_baba_state_of(board)->families[rw_baba_family_of(board, actor)];
}

/* Whether the rule's conditions hold for a member of its subject. */
bool rw_baba_holds(const rw_board *board, const rw_rule *rule, rw_actor actor);

/* False only if the board has too few things, or too many, for them to hold for any member. */
bool rw_baba_may_hold(const rw_board *board, const rw_rule *rule);

/* False only if the rule applies to no member, which spares asking each. */
static inline bool rw_baba_may_apply(const rw_board *board, const rw_rule *rule)
{
    return (rw_baba_state_of(board)->families[rule->subject].possible & RW_BIT(rule->effect)) &&
           (rule->condition_count == 0 || rw_baba_may_hold(board, rule));
}

/* Whether its conditions hold, and no rule denies the same effect and target word. */
bool rw_baba_applies(const rw_board *board, const rw_rule *rule, rw_actor actor);

/* How many rules give the effect with this target word, or with any if that is 0. */
uint32_t rw_baba_count_rules(const rw_board *board, rw_actor actor, rw_known_word effect,
                             rw_kind_id target);

rw_properties rw_baba_test_properties(const rw_board *board, rw_actor actor, rw_properties wanted);

/* Those of `wanted` that the actor has. */
static inline rw_properties rw_baba_properties(const rw_board *board, rw_actor actor,
                                               rw_properties wanted)
{
    const rw_family_state *family = rw_baba_family_state(board, actor);
    rw_properties unsure = family->possible & ~family->sure & wanted;
    return (family->sure & wanted) | (unsure ? rw_baba_test_properties(board, actor, unsure) : 0);
}

static inline bool rw_baba_has(const rw_board *board, rw_actor actor, rw_known_word property)
{
    return rw_baba_properties(board, actor, RW_BIT(property)) != 0;
}

/* Whether it is WEAK, and not SAFE. */
static inline bool rw_baba_is_brittle(const rw_board *board, rw_actor actor)
{
    return rw_baba_properties(board, actor, RW_IS(WEAK) | RW_IS(SAFE)) == RW_IS(WEAK);
}

bool rw_baba_is_solid(const rw_board *board, rw_board_cell cell);

/* Adds whatever has the property, by rule and then by member, once for each rule. */
void rw_baba_add_holders(rw_board *board, rw_known_word property, rw_actors *holders);

/* The same into the workspace's `holders`, which it empties first. */
const rw_actors *rw_baba_list_holders(rw_board *board, rw_known_word property);

bool rw_baba_has_holder(const rw_board *board, rw_known_word property);

/* Whether ALL takes in the family. */
bool rw_baba_is_in_all(const rw_board *board, rw_family family);

/* Whether the noun can stand for members of the family. */
bool rw_baba_names_family(const rw_board *board, rw_kind_id noun, rw_family family);

bool rw_baba_names(const rw_board *board, rw_signed_word noun, rw_actor actor);

/* Whether a rule such as `actor EAT other` holds, and none denies it. */
bool rw_baba_relates(const rw_board *board, rw_actor actor, rw_known_word verb, rw_actor other);

/* Objects float as they did when the turn began. */
static inline bool rw_baba_floats(const rw_board *board, rw_actor actor)
{
    if (actor > 0)
        return (board->objects[actor].marks & RW_MARK_FLOATS) != 0;
    return rw_baba_has(board, actor, RW_WORD_FLOAT);
}

static inline bool rw_baba_float_alike(const rw_board *board, rw_actor first, rw_actor second)
{
    return rw_baba_floats(board, first) == rw_baba_floats(board, second);
}

/* The facing that a direction word gives; the last of them wins. RW_NO_FACING if there is none. */
unsigned rw_baba_given_facing(const rw_board *board, rw_actor actor);

#endif
