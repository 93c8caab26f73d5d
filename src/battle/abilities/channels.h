/* Tying persistents, missiles and behaviours to the ability that their caster is channeling. */
#ifndef RW_BATTLE_ABILITIES_CHANNELS_H
#define RW_BATTLE_ABILITIES_CHANNELS_H

#include "battle/units/units.h"

/* For something that no ability's channel can end. */
#define RW_UNTIED UINT32_MAX

/* Whether the tree comes from an ability that occupies its caster. */
static inline bool rw_context_is_cast(const rw_world *world, const rw_context *context)
{
    const rw_ability *ability = world->rules->armaments.items[context->armament].ability;
    return ability && !ability->is_transient;
}

/* The channel to tie something new to. It is 0, and so already broken, if the cast is over. */
static inline uint32_t rw_channel_of(const rw_world *world, const rw_context *context)
{
    return rw_context_is_cast(world, context)
               ? world->at.units[context->units[RW_ROLE_CASTER]].channel
               : RW_UNTIED;
}

static inline bool rw_channel_is_broken(const rw_world *world, const rw_context *context,
                                        uint32_t channel)
{
    const rw_unit *caster = &world->at.units[context->units[RW_ROLE_CASTER]];
    return channel == RW_UNTIED ? caster->is_gone : channel == 0 || channel != caster->channel;
}

/* A channel stays open while anything holds it. `change` is 1 to take hold and -1 to let go. */
static inline void rw_channel_hold(rw_world *world, const rw_context *context, uint32_t channel,
                                   int32_t change)
{
    uint32_t slot = context->units[RW_ROLE_CASTER];
    rw_unit *caster = &world->at.units[slot];
    if (channel == 0 || channel != caster->channel)
        return;
    caster->channel_holds += change;
    if (caster->channel_holds == 0)
        rw_unit_wake_by(world, slot, world->tick);
}

#endif
