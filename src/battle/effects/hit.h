/* One hit on its way through the damage steps. */
#ifndef RW_BATTLE_EFFECTS_HIT_H
#define RW_BATTLE_EFFECTS_HIT_H

#include "battle/effects/context.h"
#include "battle/units/senses.h"
#include "battle/world/trace.h"

typedef struct rw_hit {
    const rw_effect *effect;
    const rw_context *context;
    uint32_t attacker, victim;
    uint32_t kind;
    rw_fixed fraction; /* The share that its splash ring deals. */
    rw_fixed distance; /* From the centre of the splash. */
    rw_fixed amount, shield_bonus;
    uint32_t note_count;
} rw_hit;

/* Whether the victim has an attribute or tag, as the attacker sees it. */
static inline bool rw_hit_is_against(rw_world *world, const rw_hit *hit, uint32_t trait)
{
    rw_filter filter = {.required = RW_BIT(trait)};
    if (filter.required & RW_RELATIVE_TRAITS)
        return rw_unit_passes(world, filter, hit->attacker, hit->victim);
    return world->at.traits[hit->victim] & filter.required;
}

/* Armour never takes a hit below the game's minimum, nor lifts one that was already under it. */
static inline rw_fixed rw_hit_past_armor(const rw_world *world, const rw_hit *hit, rw_fixed amount,
                                         rw_fixed armor)
{
    rw_fixed least = rw_min(amount, world->rules->settings.minimum_damage);
    return rw_max(
        least, rw_fixed_add(amount, -rw_fixed_multiply(armor, hit->effect->damage.armor_factor)));
}

/* What goes on to life when shields have taken `taken`. The bonus against them is spent first, and
 * what they leave of it is lost. */
static inline rw_fixed rw_hit_past_shields(const rw_hit *hit, rw_fixed amount, rw_fixed taken)
{
    return rw_max(0, amount - rw_max(taken, hit->shield_bonus));
}

static inline void rw_hit_note(rw_world *world, rw_hit *hit, rw_note note)
{
    if (world->trace) {
        rw_trace_note(world, note);
        hit->note_count++;
    }
}

/* Each of these changes the amount, and notes why if that made a difference. */

static inline void rw_hit_add(rw_world *world, rw_hit *hit, rw_fixed value, const char *reason)
{
    hit->amount = rw_fixed_add(hit->amount, value);
    if (world->trace && value != 0)
        rw_hit_note(world, hit, (rw_note){RW_NOTE_ADD, reason, value, hit->amount});
}

static inline void rw_hit_multiply(rw_world *world, rw_hit *hit, rw_fixed factor,
                                   const char *reason)
{
    if (factor == RW_FIXED_ONE)
        return;
    hit->amount = rw_fixed_multiply(hit->amount, factor);
    hit->shield_bonus = rw_fixed_multiply(hit->shield_bonus, factor);
    if (world->rules->settings.arithmetic == RW_ARITHMETIC_WHOLE)
        hit->amount = rw_fixed_round(hit->amount);
    if (world->trace)
        rw_hit_note(world, hit, (rw_note){RW_NOTE_MULTIPLY, reason, factor, hit->amount});
}

static inline void rw_hit_divide(rw_world *world, rw_hit *hit, int32_t divisor, const char *reason)
{
    if (divisor == 1)
        return;
    hit->amount /= divisor;
    hit->shield_bonus /= divisor;
    if (world->rules->settings.arithmetic == RW_ARITHMETIC_WHOLE)
        hit->amount -= hit->amount % RW_FIXED_ONE;
    rw_fixed value = rw_fixed_saturate((int64_t)divisor * RW_FIXED_ONE);
    rw_hit_note(world, hit, (rw_note){RW_NOTE_DIVIDE, reason, value, hit->amount});
}

static inline void rw_hit_limit(rw_world *world, rw_hit *hit, rw_fixed amount, const char *reason)
{
    if (world->trace && amount != hit->amount)
        rw_hit_note(world, hit, (rw_note){RW_NOTE_LIMIT, reason, amount, amount});
    hit->amount = amount;
}

/* The bonus against shields gets what the amount leaves of the ceiling. */
static inline void rw_hit_cap(rw_world *world, rw_hit *hit, rw_fixed ceiling, const char *reason)
{
    rw_hit_limit(world, hit, rw_min(hit->amount, ceiling), reason);
    hit->shield_bonus = rw_min(hit->shield_bonus, ceiling - rw_max(hit->amount, 0));
}

#endif
