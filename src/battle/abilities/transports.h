/* Loading and unloading passengers. In each context, the caster is the transport. */
#ifndef RW_BATTLE_ABILITIES_TRANSPORTS_H
#define RW_BATTLE_ABILITIES_TRANSPORTS_H

#include "battle/effects/context.h"

bool rw_transport_has_room(const rw_world *world, const rw_transport *transport, uint32_t slot,
                           uint32_t passenger);

/* Takes the target in. */
void rw_transport_load(rw_world *world, const rw_transport *transport, const rw_context *context);

/* Puts one passenger down. False if there is none. */
bool rw_transport_unload(rw_world *world, const rw_transport *transport, const rw_context *context);

/* The sum of the passengers' cargo sizes. */
int32_t rw_transport_load_size(const rw_world *world, uint32_t slot);
void rw_transport_unload_all(rw_world *world, const rw_transport *transport,
                             const rw_context *context);

#endif
