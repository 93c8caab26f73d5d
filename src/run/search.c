/* Information set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).
 *
 * What is hidden is dealt afresh again and again, and all deals share one tree of actions. So an
 * action is judged over all the games that the agent cannot tell apart, and never by the true one.
 * The arithmetic is in integers, so that every platform chooses alike. */
#include "base/bits.h"
#include "base/geometry.h"
#include "base/order.h"
#include "run/bot.h"

enum {
    WIN = 1 << 14, /* What a simulation can be worth, from 0 for a loss. */
    EXPLORATION = WIN / 4,

    /* A random future says less with every step, so a game that can evaluate itself gets few. */
    EVALUATED_ROLLOUT_STEPS = 4,
    BLIND_ROLLOUT_STEPS = 1000,

    /* A deal costs about as much as a simulation, so in a long search each serves several. */
    FEWEST_DEALS = 64,
    MOST_SIMULATIONS_PER_DEAL = 16,

    ROOT = 0, /* Nobody's child, so it also stands for "none". */
};

typedef struct node {
    uint32_t agent, action;
    uint32_t parent, first_child, next_sibling;
    uint32_t visits;
    uint32_t chances; /* Visits to its parent in which it was legal. */
    uint32_t side;
    uint32_t mean_worth;
    uint64_t worth; /* Summed over its visits, for its side. */
} node;

/* What the bound on a child's worth takes from one count, worked out in advance. */
typedef struct count_terms {
    rw_fixed root_of_logarithm, inverse_root;
} count_terms;

typedef struct rw_search_tree {
    node *nodes; /* A simulation adds at most one. */
    uint32_t node_count;
    count_terms *terms; /* By count. */
    bool *is_untried;   /* By action. All false between uses. */
} tree;

/* To base 2, with 12 fraction bits, and straight between the powers of two. */
static int64_t rough_logarithm(uint32_t count)
{
    uint32_t whole = rw_highest_bit(count);
    return ((int64_t)whole - 1) * RW_FIXED_ONE + (((int64_t)count * RW_FIXED_ONE) >> whole);
}

tree *rw_search_tree_create(rw_arena *arena, uint32_t simulations, uint32_t action_count)
{
    tree *created = RW_NEW(arena, tree);
    count_terms *terms = RW_NEW_ARRAY(arena, count_terms, simulations + 1);
    if (!created || !terms)
        return NULL;
    created->nodes = RW_NEW_ARRAY(arena, node, simulations + 1);
    created->terms = terms;
    created->is_untried = RW_NEW_ARRAY(arena, bool, action_count);
    for (uint32_t count = 1; count <= simulations; count++) {
        terms[count].root_of_logarithm = rw_root(rough_logarithm(count) * RW_FIXED_ONE);
        terms[count].inverse_root = rw_root((int64_t)RW_FIXED_ONE * RW_FIXED_ONE / count);
    }
    return created;
}

/* The upper confidence bound, UCB1. */
static uint64_t promise_of(const tree *self, const node *child)
{
    uint64_t doubt = (uint64_t)self->terms[child->chances].root_of_logarithm *
                     (uint64_t)self->terms[child->visits].inverse_root;
    return child->mean_worth + doubt * EXPLORATION / RW_FIXED_ONE / RW_FIXED_ONE;
}

/* The most promising child that is legal now. Those that are lose their mark as untried. */
static uint32_t best_tried_child(tree *self, uint32_t parent, uint32_t agent)
{
    uint32_t best = ROOT;
    uint64_t best_promise = 0;
    for (uint32_t i = self->nodes[parent].first_child; i != ROOT; i = self->nodes[i].next_sibling) {
        node *child = &self->nodes[i];
        if (child->agent != agent || !self->is_untried[child->action])
            continue;
        self->is_untried[child->action] = false;
        child->chances++;
        uint64_t promise = promise_of(self, child);
        if (best == ROOT || promise > best_promise) {
            best = i;
            best_promise = promise;
        }
    }
    return best;
}

/* A new child for an action not yet tried here, or else the best old one; ROOT if none is legal. */
static uint32_t choose_child(rw_bot *bot, uint32_t parent, uint32_t agent)
{
    tree *self = bot->tree;
    uint32_t legal_count = rw_game_list_legal(bot->trial, agent, bot->legal);
    for (uint32_t i = 0; i < legal_count; i++)
        self->is_untried[bot->legal[i]] = true;
    uint32_t best = best_tried_child(self, parent, agent);

    uint32_t untried_count = 0;
    for (uint32_t i = 0; i < legal_count; i++) {
        uint32_t action = bot->legal[i];
        bot->legal[untried_count] = action;
        untried_count += self->is_untried[action];
        self->is_untried[action] = false;
    }
    if (untried_count == 0)
        return best;

    uint32_t added = self->node_count++;
    self->nodes[added] = (node){
        .agent = agent,
        .action = bot->legal[rw_random_below(&bot->random, untried_count)],
        .parent = parent,
        .next_sibling = self->nodes[parent].first_child,
        .chances = 1,
        .side = rw_game_side_of(bot->trial, agent),
    };
    self->nodes[parent].first_child = added;
    return added;
}

/* Plays down the tree until it has grown a leaf, or the game is over. */
static rw_status descend(rw_bot *bot, uint32_t searcher, uint32_t *leaf)
{
    rw_status status = RW_OK;
    *leaf = ROOT;
    while (status == RW_OK && rw_game_list_acting(bot->trial, bot->acting) > 0) {
        /* Where several act at once, the tree holds only one agent's choices. */
        uint32_t agent = rw_game_is_acting(bot->trial, searcher) ? searcher : bot->acting[0];
        uint32_t child = choose_child(bot, *leaf, agent);
        if (child == ROOT)
            break;
        *leaf = child;
        status = rw_bot_try(bot, bot->trial, agent, bot->tree->nodes[child].action);
        if (bot->tree->nodes[child].visits == 0)
            break;
    }
    return status;
}

static rw_status roll_out(rw_bot *bot)
{
    rw_game *game = bot->trial;
    uint32_t steps = game->type->evaluate ? EVALUATED_ROLLOUT_STEPS : BLIND_ROLLOUT_STEPS;
    rw_status status = RW_OK;
    for (; steps > 0 && status == RW_OK; steps--) {
        uint32_t acting_count = rw_game_list_acting(game, bot->acting);
        if (acting_count == 0)
            break;
        for (uint32_t i = 0; i < acting_count; i++) {
            if (!rw_bot_pick_at_random(bot, game, bot->acting[i], &bot->actions[bot->acting[i]]))
                return RW_OK;
        }
        status = rw_game_step_unchecked(game, bot->actions);
    }
    return status;
}

static uint32_t worth_to_first_side(const rw_game *game)
{
    rw_outcome outcome = rw_game_outcome(game);
    if (outcome == RW_OUTCOME_FIRST_WINS || outcome == RW_OUTCOME_SECOND_WINS)
        return outcome == RW_OUTCOME_FIRST_WINS ? WIN : 0;
    int64_t lead = outcome == RW_OUTCOME_DRAW ? 0 : rw_game_evaluate(game, 0);
    int64_t size = lead < 0 ? -lead : lead;
    return (uint32_t)(WIN / 2 + WIN / 2 * lead / (size + RW_CLEAR_LEAD));
}

static rw_status simulate(rw_bot *bot, uint32_t agent)
{
    uint32_t leaf = ROOT;
    rw_status status = rw_game_copy(bot->trial, bot->dealt);
    if (status == RW_OK)
        status = descend(bot, agent, &leaf);
    if (status == RW_OK)
        status = roll_out(bot);
    if (status != RW_OK)
        return status;

    uint32_t worth = worth_to_first_side(bot->trial);
    node *nodes = bot->tree->nodes;
    for (uint32_t i = leaf; i != ROOT; i = nodes[i].parent) {
        nodes[i].visits++;
        nodes[i].worth += nodes[i].side == 0 ? worth : WIN - worth;
        nodes[i].mean_worth = (uint32_t)(nodes[i].worth / nodes[i].visits);
    }
    return RW_OK;
}

/* Sets *action to the most visited, and returns by how many visits that leads. */
static uint32_t find_best(const tree *self, const rw_game *game, uint32_t agent, uint32_t *action)
{
    const node *nodes = self->nodes;
    const node *best = &nodes[ROOT];
    uint32_t second_visits = 0;
    for (uint32_t i = nodes[ROOT].first_child; i != ROOT; i = nodes[i].next_sibling) {
        const node *child = &nodes[i];
        bool is_better = child->visits > best->visits ||
                         (child->visits == best->visits && child->worth > best->worth);

        /* What a fresh deal allows, such as aiming at something hidden, the real game may not. */
        if (is_better && rw_game_is_legal(game, agent, child->action)) {
            second_visits = RW_MAX(second_visits, best->visits);
            best = child;
            *action = child->action;
        } else if (!is_better) {
            second_visits = RW_MAX(second_visits, child->visits);
        }
    }
    return best->visits - second_visits;
}

rw_status rw_search(rw_bot *bot, const rw_game *game, uint32_t agent, uint32_t *action)
{
    bot->tree->nodes[ROOT] = (node){0};
    bot->tree->node_count = 1;
    uint32_t left = bot->def.simulations;
    uint32_t per_deal = RW_MIN(RW_MAX(left / FEWEST_DEALS, 1U), MOST_SIMULATIONS_PER_DEAL);
    rw_status status = RW_OK;

    /* It stops once the simulations that are left could not change the choice. */
    while (status == RW_OK && find_best(bot->tree, game, agent, action) <= left && left > 0) {
        status = rw_bot_deal(bot, bot->dealt, game, agent);
        for (uint32_t i = 0; i < per_deal && left > 0 && status == RW_OK; i++, left--)
            status = simulate(bot, agent);
    }
    return status;
}
