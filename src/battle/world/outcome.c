/* Deciding when a battle is over. */
#include "battle/abilities/choosing.h"
#include "battle/effects/behaviors.h"
#include "battle/units/vitals.h"

enum {
    REVIEW_SECONDS = 5,
    PATIENCE_SECONDS = 30,
    LAST_SHOTS_SECONDS = 5,
    SUMMONS_MATTER_SECONDS = 300,
};

static int32_t ticks_in(const rw_world *world, int32_t seconds)
{
    return seconds * world->rules->settings.ticks_per_second;
}

void rw_world_conclude(rw_world *world, rw_outcome outcome, rw_ending ending)
{
    world->at.state->outcome = outcome;
    world->at.state->ending = ending;
}

static void conclude(rw_world *world, rw_ending ending)
{
    const uint32_t *standing = world->at.state->standing;
    rw_outcome outcome = RW_OUTCOME_DRAW;
    if (ending == RW_ENDING_DESTRUCTION && standing[0] + standing[1] > 0)
        outcome = standing[0] > 0 ? RW_OUTCOME_FIRST_WINS : RW_OUTCOME_SECOND_WINS;
    rw_world_conclude(world, outcome, ending);
}

void rw_world_note_death(rw_world *world, uint32_t slot)
{
    /* The armies arrive first. What is summoned later may be replaced for ever. */
    const rw_unit *unit = &world->at.units[slot];
    bool is_summoned =
        unit->generation > world->formations[0].posts.count + world->formations[1].posts.count;
    if (!is_summoned || world->tick < ticks_in(world, SUMMONS_MATTER_SECONDS))
        world->at.state->progress_tick = world->tick;
}

/* Whether a side that has no units left still has a missile or a persistent at work. */
static bool has_last_shots(const rw_world *world)
{
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_TASKS); slot++) {
        if (!rw_pool_holds(world, RW_POOL_TASKS, slot))
            continue;
        uint32_t caster = world->at.tasks[slot].context.units[RW_ROLE_CASTER];
        if (world->at.state->standing[world->at.units[caster].side] == 0)
            return true;
    }
    return false;
}

typedef struct survey {
    int64_t vitality[RW_SIDE_COUNT];
    bool has_prospects; /* Something may yet happen. */
    bool is_resting;    /* Someone is waiting to use an ability on the enemy. */
    bool is_closing;    /* Someone is walking towards a target. */
    bool is_obeying;    /* Someone is walking where it was told to. */
} survey;

static bool has_prey(rw_world *world, uint32_t slot)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    return type->casting_reach > 0 && rw_unit_ponders(world, slot) &&
           rw_nearest_enemy(world, slot, type->casting_prey);
}

static survey take_survey(rw_world *world)
{
    survey found = {0};
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        if (!rw_unit_is_fighter(world, slot) || !world->at.units[slot].is_counted)
            continue;
        const rw_unit *unit = &world->at.units[slot];
        int64_t *vitality = &found.vitality[unit->side];
        *vitality += rw_unit_vitality(world, slot);
        for (uint32_t i = 0; i < world->block.mounts_per_unit; i++)
            found.has_prospects |= rw_unit_mount(world, slot, i)->target != 0;
        found.has_prospects |= unit->first_errand != 0;
        bool is_hunting = has_prey(world, slot);
        found.is_resting |= is_hunting;
        found.has_prospects |= rw_unit_vital(world, slot, RW_VITAL_LIFE)->rate < 0;
        found.has_prospects |=
            unit->order != RW_ORDER_FIGHT && world->at.traits[slot] & RW_IS(ARMED);
        found.is_closing |= (is_hunting || rw_unit_lead_mount(world, slot)->target) &&
                            rw_unit_is_moving(world, slot);
        bool is_sent = unit->order == RW_ORDER_MOVE || (unit->order == RW_ORDER_ATTACK_MOVE &&
                                                        !rw_unit_lead_mount(world, slot)->target);
        found.is_obeying |= is_sent && rw_unit_is_moving(world, slot);
        RW_EACH_BUFF (buff, world, slot)
            *vitality += rw_buff_budget_left(world, buff);
    }
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_TASKS); slot++)
        found.has_prospects |= rw_pool_holds(world, RW_POOL_TASKS, slot);
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_BUFFS); slot++)
        found.has_prospects |= world->at.wakes[RW_POOL_BUFFS][slot] != RW_NEVER;
    return found;
}

/* A battle makes progress when a unit dies, when a side falls to a new low, or while armies that
 * have not met for a while are closing. */
static bool is_stalemate(rw_world *world)
{
    rw_battle_state *state = world->at.state;
    survey found = take_survey(world);
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        if (state->lowest_vitality[side] == 0 ||
            found.vitality[side] < state->lowest_vitality[side]) {
            state->lowest_vitality[side] = found.vitality[side];
            state->progress_tick = world->tick;
        }
    }
    if (found.is_obeying || (found.is_closing && state->hit_tick < state->progress_tick))
        state->progress_tick = world->tick;

    int32_t patience =
        rw_max(ticks_in(world, PATIENCE_SECONDS), 3 * rw_tick_at(world->rules->longest_wait));
    int32_t idle_ticks = world->tick - state->progress_tick;
    if (found.is_resting)
        return idle_ticks >= patience + rw_tick_at(world->rules->longest_rest);
    return idle_ticks >= (found.has_prospects ? patience : ticks_in(world, REVIEW_SECONDS));
}

void rw_world_judge(rw_world *world)
{
    rw_battle_state *state = world->at.state;
    if (state->ending == RW_ENDING_RUNAWAY) {
        world->gap_counts[world->rules->first_runaway_gap]++;
        conclude(world, RW_ENDING_RUNAWAY);
        return;
    }
    if (state->standing[0] == 0 || state->standing[1] == 0) {
        state->deadline_tick =
            rw_min(state->deadline_tick, world->tick + ticks_in(world, LAST_SHOTS_SECONDS));
        state->review_tick = state->deadline_tick;
        if (world->tick >= state->deadline_tick || !has_last_shots(world))
            conclude(world, RW_ENDING_DESTRUCTION);
        return;
    }
    state->deadline_tick = RW_NEVER;
    if (world->tick < state->review_tick)
        return;

    int32_t last_tick = ticks_in(world, (int32_t)world->def.time_limit_seconds) - 1;
    state->review_tick = rw_min(world->tick + ticks_in(world, REVIEW_SECONDS), last_tick);
    if (world->tick >= last_tick)
        conclude(world, RW_ENDING_TIME_LIMIT);
    else if (world->def.ends_stalemates && world->tick > 0 && is_stalemate(world))
        conclude(world, RW_ENDING_STALEMATE);
}
