/* Choosing a damage effect's victims, and taking each hit off shields and life. */
#include "battle/effects/damage.h"

#include "battle/effects/damage_steps.h"
#include "battle/effects/history.h"
#include "battle/effects/marks.h"
#include "battle/effects/search.h"
#include "battle/units/vitals.h"

static void pay_armor(rw_world *world, rw_hit *hit, rw_fixed armor, const char *reason)
{
    rw_fixed left = rw_hit_past_armor(world, hit, hit->amount, armor);
    if (world->trace)
        rw_hit_add(world, hit, -rw_fixed_multiply(armor, hit->effect->damage.armor_factor), reason);
    rw_hit_limit(world, hit, left, "minimum");
}

/* Returns how much of `amount` the vital had room for. */
static rw_fixed drain(rw_world *world, rw_hit *hit, uint32_t index, rw_fixed current,
                      rw_fixed amount)
{
    rw_fixed taken = rw_min(current, amount);
    rw_vital_write(world, hit->victim, index, current - taken);
    if (!hit->effect->damage.keeps_regeneration)
        rw_vital_pause(world, hit->victim, index);
    if (world->trace && taken > 0) {
        const char *name = world->rules->vital_names.items[index];
        rw_hit_note(world, hit, (rw_note){RW_NOTE_TAKE, name, taken, current - taken});
    }
    return taken;
}

/* Returns what the shields took, and leaves the rest in the hit. */
static rw_fixed hit_shields(rw_world *world, rw_hit *hit)
{
    rw_fixed shields = rw_vital_read(world, hit->victim, RW_VITAL_SHIELDS);
    if (shields == 0)
        return drain(world, hit, RW_VITAL_SHIELDS, 0, 0);

    rw_hit_add(world, hit, rw_max(hit->shield_bonus, -hit->amount), "against shields");
    pay_armor(world, hit, world->at.units[hit->victim].shield_armor, "shield armor");
    rw_fixed taken = drain(world, hit, RW_VITAL_SHIELDS, shields, hit->amount);
    hit->amount = rw_hit_past_shields(hit, hit->amount, taken);
    return taken;
}

/* Killing a unit of one's own outright is how rules tidy up after summons, and no friendly fire. */
static void give_credit(rw_world *world, const rw_hit *hit, rw_fixed lost)
{
    const rw_unit *victim = &world->at.units[hit->victim];
    rw_deeds *deeds = rw_deeds_of(world, hit->context);
    rw_history_count(world, RW_AMOUNT_DAMAGED, lost);
    if (victim->number == 0)
        return;
    if (victim->side != world->at.units[hit->attacker].side)
        deeds->damage += lost;
    else if (hit->victim != hit->attacker && !hit->effect->damage.kills)
        deeds->friendly_damage += lost;
    world->at.state->hit_tick = world->tick;
}

static void record(rw_world *world, const rw_hit *hit, rw_fixed dealt)
{
    if (world->trace) {
        rw_trace_event(world, (rw_happening){RW_EVENT_HIT, hit->attacker, hit->victim,
                                             hit->effect->header.name, dealt, hit->context->cause,
                                             hit->note_count});
    }
}

static void absorb(rw_world *world, rw_hit *hit)
{
    uint32_t victim = hit->victim;
    hit->amount = rw_max(hit->amount, 0);
    rw_fixed to_shields =
        world->at.traits[victim] & RW_IS(CAN_HAVE_SHIELDS) ? hit_shields(world, hit) : 0;
    rw_fixed life = rw_vital_read(world, victim, RW_VITAL_LIFE);
    rw_fixed to_life = 0;
    if (hit->amount > 0) {
        pay_armor(world, hit, world->at.units[victim].armor, "armor");
        to_life = drain(world, hit, RW_VITAL_LIFE, life, hit->amount);
    }

    rw_fixed lost = rw_fixed_add(to_shields, to_life);
    give_credit(world, hit, lost);
    record(world, hit, rw_fixed_add(to_shields, hit->amount));
    if (to_life == life)
        rw_unit_kill(world, victim, hit->context);
    RW_EACH (const rw_amount, leech, hit->effect->damage.leech) {
        rw_fixed gain = rw_fixed_multiply(lost, leech->value);
        rw_history_count_vital(world, RW_AMOUNT_LIFE_LEECHED, leech->word, gain);
        rw_vital_change(world, hit->attacker, leech->word, gain, hit->context);
    }
}

static bool strike(rw_world *world, rw_hit *hit)
{
    const rw_damage_effect *damage = &hit->effect->damage;
    rw_traits traits = world->at.traits[hit->victim];
    if (traits & RW_IS(DEAD) || (traits & RW_IS(INVULNERABLE) && !damage->kills))
        return false;
    if (hit->context->frame)
        rw_mark_leave(world, hit->context, hit->victim);
    if (damage->kills) {
        if (hit->distance >= damage->within)
            return true;
        rw_fixed life = rw_vital_read(world, hit->victim, RW_VITAL_LIFE);
        give_credit(world, hit, life);
        rw_hit_note(world, hit, (rw_note){RW_NOTE_TAKE, "life", life, 0});
        record(world, hit, life);
        rw_unit_kill(world, hit->victim, hit->context);
        return true;
    }

    rw_hit_work_out(world, hit);
    if (damage->heals) {
        if (world->trace)
            rw_trace_drop_notes(world, hit->note_count);
        rw_vital_change(world, hit->victim, RW_VITAL_LIFE, rw_max(hit->amount, 0), hit->context);
        return true;
    }

    /* A hit that a response cancelled is still worth explaining. */
    bool is_blank = hit->amount <= 0 && hit->shield_bonus <= 0;
    if (!is_blank && rw_unit_is_alive(world, hit->victim))
        absorb(world, hit);
    else if (hit->note_count > 1)
        record(world, hit, 0);
    else if (world->trace)
        rw_trace_drop_notes(world, hit->note_count);
    return true;
}

static rw_hit hit_on(const rw_effect *effect, const rw_context *context, uint32_t victim)
{
    return (rw_hit){
        .effect = effect,
        .context = context,
        .attacker = context->units[RW_ROLE_CASTER],
        .victim = victim,
        .kind = effect->damage.kind,
        .fraction = RW_FIXED_ONE,
    };
}

static bool splash(rw_world *world, const rw_find *find, const rw_context *context)
{
    rw_hit hit = hit_on(find->effect, context, find->unit);
    hit.kind = find->effect->damage.splash_kind;
    hit.fraction = find->area->fraction;
    hit.distance = rw_search_distance(world, find->center, find->unit);
    bool is_hit = strike(world, &hit);
    rw_history_count(world, RW_AMOUNT_SPLASHED, is_hit ? RW_FIXED_ONE : 0);
    return is_hit;
}

bool rw_damage_run(rw_world *world, const rw_effect *effect, const rw_context *context)
{
    uint32_t victim = rw_context_unit(world, context, effect->search.at);
    rw_hit hit = hit_on(effect, context, victim);
    if (effect->search.areas.count == 0)
        return strike(world, &hit);

    /* A burst around the caster is not aimed at the caster. */
    if (victim != context->units[RW_ROLE_CASTER])
        strike(world, &hit);
    return rw_search_run(world, effect, context, splash);
}
