/* The functions that scripts call, and what they share. Whatever a script passes is checked here:
 * a card that does not exist becomes 0, to which nothing ever happens. */
#ifndef RW_CARDS_HOST_FUNCTIONS_H
#define RW_CARDS_HOST_FUNCTIONS_H

#include "cards/host/scripts.h"
#include "cards/rules/rules.h"

#define RW_CARD_CLASS "BaseCardObject"
#define RW_A_CARD ": " RW_CARD_CLASS
#define RW_SOME_CARDS ": array<" RW_CARD_CLASS ">"

typedef struct rw_card_function {
    const char *name;
    const char *signature; /* For a property, its type. */
    void (*call)(rw_script_call *call);
    uint32_t variant; /* Tells apart the rows that share a `call`. */
} rw_card_function;

/* Each list ends with a row of zeros. A "%s" in a name stands for each keyword in turn, whose bit
 * is then the variant. */

/* Of a card. */
extern const rw_card_function rw_card_properties[], rw_card_questions[];

/* Of `cardFunction`. Bonuses take hold in a position that is being laid out; effects do not. */
extern const rw_card_function rw_card_queries[], rw_card_store_functions[];
extern const rw_card_function rw_card_bonus_functions[], rw_card_effects[];

static inline rw_card_game *rw_game_of_call(const rw_script_call *call)
{
    return call->context;
}

static inline uint32_t rw_variant_of(const rw_script_call *call)
{
    return ((const rw_card_function *)call->data)->variant;
}

static inline uint32_t rw_card_argument(const rw_script_call *call, size_t index)
{
    return rw_cards_id_of(call->context, call->arguments[index]);
}

static inline uint32_t rw_checked_id(const rw_card_game *game, rw_script_value id)
{
    return (uint64_t)id < game->state.card_count ? (uint32_t)id : 0;
}

static inline uint32_t rw_id_argument(const rw_script_call *call, size_t index)
{
    return rw_checked_id(call->context, call->arguments[index]);
}

/* False unless it is Left or Right. */
static inline bool rw_side_argument(const rw_script_call *call, size_t index, uint32_t *side)
{
    *side = call->arguments[index] == 2;
    return call->arguments[index] == *side + 1;
}

/* Sets an output to an array of objects or of ids. */
void rw_output_array(rw_script_call *call, size_t index, const rw_script_value *items,
                     uint32_t count);

/* The account under which an ability of a script's own naming is booked. */
static inline uint32_t rw_ability_account(const rw_script_call *call, size_t index)
{
    return RW_ACCOUNT_ABILITY + (rw_script_string_hash(call->machine, call->arguments[index]) >> 1);
}

/* Counts a call that could not be honoured, as "FUNCTION: reason". */
void rw_refuse_card_call(const rw_script_call *call, const char *reason);

#endif
