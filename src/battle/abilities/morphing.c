#include "battle/abilities/morphing.h"

#include "battle/abilities/holding.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/modifications.h"
#include "battle/units/movement.h"
#include "battle/units/vitals.h"
#include "battle/units/weapons.h"
#include "battle/world/trace.h"

typedef struct reading {
    rw_fixed value, maximum;
} reading;

/* Gives each vital the share of its new maximum that it had of its old one. */
static void keep_shares(rw_world *world, uint32_t slot, const reading *before)
{
    for (uint32_t i = 0; i < world->block.vitals_per_unit; i++) {
        rw_fixed maximum = rw_vital_maximum(world, slot, i);
        if (maximum == before[i].maximum)
            continue;
        int64_t value = before[i].maximum > 0
                            ? (int64_t)before[i].value * maximum / before[i].maximum
                            : rw_unit_type_of(world, slot)->vitals[i].start;
        rw_vital_write(world, slot, i,
                       rw_clamp(rw_fixed_saturate(value), i == RW_VITAL_LIFE, maximum));
    }
}

static bool has_behavior(const rw_rules *rules, const rw_unit_type *type, uint32_t behavior)
{
    uint32_t identity = rules->behaviors.items[behavior].header.identity;
    RW_EACH (const uint32_t, own, type->behaviors) {
        if (rules->behaviors.items[*own].header.identity == identity)
            return true;
    }
    return false;
}

static void exchange_behaviors(rw_world *world, uint32_t slot, const rw_unit_type *old,
                               const rw_unit_type *new_type)
{
    RW_EACH (const uint32_t, behavior, old->behaviors) {
        if (!has_behavior(world->rules, new_type, *behavior))
            rw_buffs_remove(world, (rw_buff_query){slot, *behavior, slot}, 1);
    }
    RW_EACH (const uint32_t, behavior, new_type->behaviors) {
        if (!has_behavior(world->rules, old, *behavior))
            rw_unit_start_behavior(world, slot, *behavior, -1);
    }
}

void rw_unit_become(rw_world *world, uint32_t slot, uint32_t unit_type)
{
    if (unit_type == 0 || !rw_unit_is_fighter(world, slot))
        return;
    rw_unit *unit = &world->at.units[slot];
    const rw_unit_type *old = rw_unit_type_of(world, slot);
    unit_type = rw_rules_for_side(world->rules, unit_type, unit->home_side);
    const rw_unit_type *new_type = &world->rules->unit_types.items[unit_type];
    if (world->trace)
        rw_trace_event(world,
                       (rw_happening){RW_EVENT_MORPH, 0, slot, .name = new_type->header.name});

    rw_weapons_stand_down(world, slot);
    if (!unit->flight)
        rw_unit_halt(world, slot);
    reading before[RW_VITAL_LIMIT] = {0};
    for (uint32_t i = 0; i < world->block.vitals_per_unit; i++)
        before[i] = (reading){rw_vital_read(world, slot, i), rw_vital_maximum(world, slot, i)};
    unit->type = unit_type;
    unit->lead_mount = 0;
    unit->shots_missing = 0;
    unit->rescan_tick = 0;
    unit->autocast_flips = 0;
    world->at.radii[slot] = new_type->radius;
    world->rosters[unit->side].is_current = false;
    world->is_disturbed = true;

    rw_world_tally(world, new_type->header.gaps);
    rw_unit_refresh(world, slot);
    keep_shares(world, slot, before);
    exchange_behaviors(world, slot, old, new_type);
    rw_holder_review(world, slot, old);
}

rw_time rw_form_draw_time(rw_world *world, uint32_t slot, const rw_form *form)
{
    rw_fixed extra = rw_random_between(rw_world_random(world), form->extra_min, form->extra_max);
    return rw_unit_time(world, slot, rw_max(0, rw_fixed_add(rw_form_time(form), extra)));
}

void rw_form_start(rw_world *world, const rw_form *form, const rw_context *context)
{
    rw_effect_run(world, form->on_start, context);
    rw_effect_run(world, form->on_busy, context);
}

void rw_form_finish(rw_world *world, const rw_form *form, const rw_context *context)
{
    rw_unit_become(world, context->units[RW_ROLE_CASTER], form->unit);
    rw_effect_run(world, form->on_finish, context);
}
