/* What a game implements. The contracts are those of the public functions, which also do the
 * checking: a game is asked for actions and steps only while it is undecided, about actions only
 * for an agent that is acting, and never about an agent or action that is out of range. */
#ifndef RW_GAME_GAME_H
#define RW_GAME_GAME_H

#include "base/random.h"
#include "game/visitor.h"
#include "rulewright/game.h"
#include "rulewright/scene.h"

/* The memory that a step works on. It is only a hint, and may be out of date. */
typedef struct rw_footprint {
    rw_extent game, state, scratch, wrapper;
} rw_footprint;

typedef struct rw_game_type {
    const char *name; /* Saved states and replays hold it, so it never changes. */
    rw_game_shape (*describe)(const rw_game *game);
    uint64_t (*rules_hash)(const rw_game *game);
    rw_status (*reset)(rw_game *game, uint64_t seed);
    rw_status (*step)(rw_game *game, const uint32_t *actions); /* All of them legal. */
    uint32_t (*tick)(const rw_game *game);
    rw_outcome (*outcome)(const rw_game *game);
    void (*observe)(const rw_game *game, uint32_t agent, float *values);
    rw_status (*clone)(const rw_game *game, rw_game **out);
    rw_status (*copy)(rw_game *game, const rw_game *source); /* Of the same type. */
    void (*destroy)(rw_game *game);

    /* Shows the visitor every live field. It changes the game only if the visitor is loading. */
    void (*visit)(rw_game *game, rw_state_visitor *visitor);

    /* Every member below may be NULL. */

    /* Of what the game was made from beside its rules: armies, decks, a level. A saved state loads
     * only where this is equal. */
    uint64_t (*setup_hash)(const rw_game *game);

    /* Rebuilds what follows from the fields that were just loaded, or refuses them with
     * RW_ERROR_INPUT. Loading works on a clone, which is then copied or thrown away. */
    rw_status (*finish_loading)(rw_game *game);

    /* Who acts. A game of turns gives `turn`, one whose agents act together gives `is_acting`, and
     * with neither every agent always acts. */
    uint32_t (*turn)(const rw_game *game);
    bool (*is_acting)(const rw_game *game, uint32_t agent);
    uint32_t (*side_of)(const rw_game *game, uint32_t agent); /* Else the agent's own number. */

    /* Without `is_legal`, every action is. The other two are faster ways to the same answers: the
     * list in any order that follows from what the agent knows, and the mask from all zeros. */
    bool (*is_legal)(const rw_game *game, uint32_t agent, uint32_t action);
    uint32_t (*list_legal)(const rw_game *game, uint32_t agent, uint32_t *actions);
    void (*mark_legal)(const rw_game *game, uint32_t agent, uint8_t *legal);

    uint32_t (*suggest)(const rw_game *game, uint32_t agent);
    rw_status (*play_out)(rw_game *game);

    /* For a game of turns whose clock counts steps: a faster way to have each side draw from its
     * list of legal actions with its own stream, until the end or for `step_limit` steps. */
    rw_status (*play_at_random)(rw_game *game, rw_random *const streams[2], uint32_t step_limit);

    rw_status (*advance)(rw_game *game, uint32_t ticks);
    rw_status (*command)(rw_game *game, const void *command, size_t size);

    bool (*is_truncated)(const rw_game *game); /* Asked only of a game that is over. */
    float (*reward)(const rw_game *game, uint32_t agent);
    int32_t (*evaluate)(const rw_game *game, uint32_t side);

    void (*overview)(const rw_game *game, float *values);

    /* For vectors. The first two serve every agent, where that is faster than one by one. */
    void (*observe_all)(const rw_game *game, float *values);
    void (*mark_all_legal)(const rw_game *game, uint8_t *legal);
    void (*footprint)(const rw_game *game, rw_footprint *out);

    uint64_t (*search_key)(const rw_game *game); /* Else a hash without RW_STATE_COUNTER fields. */
    rw_status (*redeal)(rw_game *game, uint32_t viewer,
                        uint64_t seed); /* Else nothing is hidden. */

    void (*draw)(const rw_game *game, uint32_t viewer, rw_canvas canvas);
    void (*name_action)(const rw_game *game, uint32_t agent, uint32_t action, rw_game_label *label);

    /* Says who a record is, such as "Marine 3", or leaves the label empty. `index` is below the
     * count that `visit` gives for that entity, but the record may be a free one. */
    void (*name_entity)(const rw_game *game, const char *entity, uint32_t index,
                        rw_game_label *label);
} rw_game_type;

/* The first member of each game's own struct. */
struct rw_game {
    const rw_game_type *type;
};

static inline uint64_t rw_game_setup_hash(const rw_game *game)
{
    return game->type->setup_hash ? game->type->setup_hash(game) : 0;
}

static inline void rw_canvas_add(rw_canvas canvas, const rw_figure *figure)
{
    canvas.add(canvas.context, figure);
}

#endif
