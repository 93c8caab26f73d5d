#include "battle/effects/healers.h"

#include "battle/abilities/channels.h"
#include "battle/effects/effects.h"
#include "battle/effects/history.h"
#include "battle/effects/marks.h"
#include "battle/effects/validators.h"
#include "battle/units/vitals.h"

/* What one tick gives, as far as the patient needs it. */
static rw_fixed dose(const rw_world *world, const rw_heal_effect *healer, uint32_t patient)
{
    rw_fixed maximum = rw_vital_maximum(world, patient, healer->vital);
    rw_fixed repair_time =
        rw_fixed_multiply(rw_unit_type_of(world, patient)->repair_time, healer->repair_factor);
    rw_fixed rate = repair_time > 0 ? rw_fixed_divide(maximum, repair_time) : healer->rate;
    return rw_min(rate, maximum - rw_vital_read(world, patient, healer->vital));
}

bool rw_healer_has_work(const rw_world *world, const rw_heal_effect *healer,
                        const rw_context *context)
{
    uint32_t payer = rw_context_unit(world, context, healer->payer);
    uint32_t patient = rw_context_unit(world, context, healer->patient);
    if (!rw_unit_is_alive(world, patient) || !rw_unit_is_alive(world, payer))
        return false;
    rw_fixed amount = dose(world, healer, patient);
    return amount > 0 && rw_vital_read(world, payer, healer->paid_vital) >=
                             rw_fixed_multiply(amount, healer->cost);
}

bool rw_healer_start(rw_world *world, uint32_t effect, const rw_context *context)
{
    const rw_heal_effect *healer = &world->rules->effects.items[effect].heal;
    uint32_t task =
        rw_healer_has_work(world, healer, context) ? rw_pool_take(world, RW_POOL_TASKS) : 0;
    if (!task)
        return false;
    uint32_t channel = rw_channel_of(world, context);
    world->at.tasks[task] = (rw_task){.context = *context, .effect = effect, .channel = channel};
    world->at.wakes[RW_POOL_TASKS][task] = world->tick + 1;
    rw_context_retain(world, context);
    rw_channel_hold(world, context, channel, 1);
    rw_mark_leave(world, context, rw_context_unit(world, context, healer->patient));
    rw_effect_run(world, healer->on_start, context);
    return true;
}

void rw_healer_wake(rw_world *world, uint32_t task)
{
    rw_context context = world->at.tasks[task].context;
    uint32_t channel = world->at.tasks[task].channel;
    const rw_heal_effect *healer = &world->rules->effects.items[world->at.tasks[task].effect].heal;
    if (rw_channel_is_broken(world, &context, channel) ||
        !rw_healer_has_work(world, healer, &context) ||
        !rw_validator_passes(world, healer->lasts_while, &context)) {
        rw_pool_give_back(world, RW_POOL_TASKS, task);
        rw_channel_hold(world, &context, channel, -1);
        rw_effect_run(world, healer->on_end, &context);
        rw_context_release(world, &context);
        return;
    }

    uint32_t patient = rw_context_unit(world, &context, healer->patient);
    rw_fixed amount = dose(world, healer, patient);
    world->at.wakes[RW_POOL_TASKS][task] = world->tick + 1;
    rw_vital_change(world, patient, healer->vital, amount, &context);
    rw_vital_change(world, rw_context_unit(world, &context, healer->payer), healer->paid_vital,
                    -rw_fixed_multiply(amount, healer->cost), &context);
    rw_history_add_healing(world, world->at.tasks[task].effect, &context, amount);
}
