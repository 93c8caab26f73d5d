/* How a state's records refer to each other. Each is reached from its one owner, and the references
 * to units and frames are counted on the way. */
#include "battle/world/soundness.h"

#include "battle/abilities/errands.h"
#include "battle/abilities/holding.h"
#include "battle/abilities/timers.h"

#include <string.h>

typedef struct audit {
    const rw_world *world;
    const rw_rules *rules;
    const rw_columns *at;
    bool *is_owned[RW_POOL_COUNT];
    uint32_t *references[RW_POOL_COUNT];
    uint32_t *trail; /* For each slot, the walk towards the ancestors that first passed it. */
    uint32_t living[RW_SIDE_COUNT], standing[RW_SIDE_COUNT];
} audit;

typedef bool slot_test(audit *self, uint32_t slot);

static bool exists(const audit *self, rw_pool_id pool, uint32_t slot)
{
    return slot < rw_pool_count(self->world, pool) && rw_pool_holds(self->world, pool, slot);
}

static bool holds_for_all(audit *self, rw_pool_id pool, slot_test *test)
{
    for (uint32_t slot = 1; slot < rw_pool_count(self->world, pool); slot++) {
        if (exists(self, pool, slot) && !test(self, slot))
            return false;
    }
    return true;
}

/* False if the record does not exist, or has an owner already. So a list cannot loop. */
static bool claim(audit *self, rw_pool_id pool, uint32_t slot)
{
    if (!exists(self, pool, slot) || self->is_owned[pool][slot])
        return false;
    self->is_owned[pool][slot] = true;
    return true;
}

/* A reference may be to none. */
static bool refer(audit *self, rw_pool_id pool, uint32_t slot)
{
    if (slot != 0 && !exists(self, pool, slot))
        return false;
    self->references[pool][slot]++;
    return true;
}

static bool has_sound_free_list(audit *self, rw_pool_id pool)
{
    const uint32_t *links = self->at->links[pool];
    for (uint32_t slot = self->at->state->pools[pool].first_free; slot; slot = links[slot]) {
        if (slot >= rw_pool_count(self->world, pool) || self->is_owned[pool][slot])
            return false;
        self->is_owned[pool][slot] = true;
    }
    return links[0] == 0;
}

static bool is_sound_context(audit *self, const rw_context *context)
{
    for (int role = 0; role < RW_ROLE_COUNT; role++) {
        if (!refer(self, RW_POOL_UNITS, context->units[role]))
            return false;
    }
    return context->units[RW_ROLE_CASTER] != 0 && refer(self, RW_POOL_FRAMES, context->frame) &&
           context->armament < self->rules->armaments.count && rw_place_is_sound(context->point);
}

/* The functions below take the first slot of a list. */

static bool are_sound_marks(audit *self, uint32_t slot, uint32_t frame)
{
    for (; slot; slot = self->at->marks[slot].next) {
        if (!claim(self, RW_POOL_MARKS, slot))
            return false;
        const rw_tree_mark *mark = &self->at->marks[slot];
        if (mark->frame != frame || mark->key >= self->rules->label_names.count ||
            mark->value < RW_FIXED_MIN || !refer(self, RW_POOL_UNITS, mark->unit))
            return false;
    }
    return true;
}

static bool are_sound_buffs(audit *self, uint32_t slot, uint32_t carrier)
{
    for (; slot; slot = self->at->buffs[slot].next) {
        if (!claim(self, RW_POOL_BUFFS, slot))
            return false;
        const rw_buff *buff = &self->at->buffs[slot];
        if (buff->behavior >= self->rules->behaviors.count ||
            buff->context.units[RW_ROLE_TARGET] != carrier ||
            !is_sound_context(self, &buff->context) ||
            !are_sound_marks(self, buff->first_mark, 0) ||
            !rw_buff_has_sound_figures(self->world, buff))
            return false;
    }
    return true;
}

static bool are_sound_bookings(audit *self, uint32_t slot)
{
    for (; slot; slot = self->at->bookings[slot].next) {
        if (!claim(self, RW_POOL_BOOKINGS, slot) ||
            !rw_booking_has_sound_figures(&self->at->bookings[slot]))
            return false;
    }
    return true;
}

static bool are_sound_timers(audit *self, uint32_t slot)
{
    for (; slot; slot = self->at->timers[slot].next) {
        if (!claim(self, RW_POOL_TIMERS, slot))
            return false;
        const rw_timer *timer = &self->at->timers[slot];
        uint32_t key_count = timer->key & RW_TIMER_GROUP ? self->rules->label_names.count
                                                         : self->rules->abilities.count;
        if ((timer->key & ~RW_TIMER_GROUP) >= key_count || !rw_timer_has_sound_figures(timer))
            return false;
    }
    return true;
}

static bool is_sound_errand(audit *self, const rw_errand *errand)
{
    if (errand->armament >= self->rules->armaments.count || !rw_errand_has_sound_figures(errand))
        return false;
    bool is_plain = errand->armament == 0 && errand->stage == RW_STAGE_APPROACH;
    return (errand->kind == RW_ORDER_ABILITY ? rw_errand_ability(self->world, errand) != NULL
                                             : is_plain) &&
           refer(self, RW_POOL_UNITS, errand->target) && refer(self, RW_POOL_FRAMES, errand->frame);
}

static bool are_sound_errands(audit *self, uint32_t slot)
{
    for (; slot; slot = self->at->errands[slot].next) {
        if (!claim(self, RW_POOL_ERRANDS, slot) || !is_sound_errand(self, &self->at->errands[slot]))
            return false;
    }
    return true;
}

static bool are_sound_records(audit *self, uint32_t slot)
{
    for (; slot; slot = self->at->records[slot].next) {
        if (!claim(self, RW_POOL_RECORDS, slot))
            return false;
        const rw_record *record = &self->at->records[slot];
        if (record->effect >= self->rules->effects.count ||
            record->root_effect >= self->rules->effects.count ||
            record->armament >= self->rules->armaments.count ||
            !rw_record_has_sound_figures(record))
            return false;
    }
    return true;
}

static bool are_sound_held(audit *self, uint32_t slot, uint32_t holder)
{
    bool has_magazine = rw_unit_type_of(self->world, holder)->magazine != NULL;
    for (; slot; slot = self->at->units[slot].next_held) {
        if (!claim(self, RW_POOL_UNITS, slot))
            return false;
        const rw_unit *held = &self->at->units[slot];
        bool has_place = held->held_as == RW_HELD_AS_PASSENGER ||
                         (held->held_as == RW_HELD_AS_AMMUNITION && has_magazine);
        if (held->holder != holder || !has_place || !rw_unit_is_fighter(self->world, slot))
            return false;
    }
    return true;
}

/* Units. */

static bool are_sound_mounts(audit *self, uint32_t slot)
{
    uint32_t count = self->world->block.mounts_per_unit;
    for (uint32_t i = 0; i < count; i++) {
        const rw_mount *mount = rw_unit_mount(self->world, slot, i);
        if (mount->winding >= self->rules->armaments.count ||
            !refer(self, RW_POOL_UNITS, mount->target))
            return false;
    }
    return self->at->units[slot].lead_mount < count;
}

static bool is_sound_flight(audit *self, uint32_t slot)
{
    const rw_unit *unit = &self->at->units[slot];
    if (!unit->flight)
        return unit->number != 0 || unit->is_gone;
    return claim(self, RW_POOL_TASKS, unit->flight) &&
           self->at->tasks[unit->flight].context.units[RW_ROLE_SOURCE] == slot;
}

/* Between ticks, the dead have all been buried. */
static bool has_sound_life(const audit *self, uint32_t slot)
{
    const rw_unit *unit = &self->at->units[slot];
    bool is_missile = self->at->traits[slot] & RW_IS(MISSILE);
    if (is_missile != (unit->number == 0) || unit->is_gone != !rw_unit_is_alive(self->world, slot))
        return false;

    if (unit->is_gone && (unit->first_buff || unit->flight))
        return false;
    return rw_unit_is_fighter(self->world, slot) || !(unit->first_errand || unit->first_held);
}

static bool is_sound_unit(audit *self, uint32_t slot)
{
    const rw_unit *unit = &self->at->units[slot];
    if (unit->type >= self->rules->unit_types.count || unit->side >= RW_SIDE_COUNT ||
        unit->home_side >= RW_SIDE_COUNT || unit->is_counted > 1 || !has_sound_life(self, slot))
        return false;
    self->references[RW_POOL_UNITS][slot] += !unit->is_gone;
    if (rw_unit_is_fighter(self->world, slot)) {
        self->living[unit->side]++;
        self->standing[unit->home_side] += unit->is_counted;
    }
    return rw_unit_has_sound_figures(self->world, slot) && are_sound_mounts(self, slot) &&
           is_sound_flight(self, slot) && are_sound_buffs(self, unit->first_buff, slot) &&
           are_sound_bookings(self, unit->first_booking) &&
           are_sound_timers(self, unit->first_timer) &&
           are_sound_errands(self, unit->first_errand) &&
           are_sound_records(self, unit->first_record) &&
           are_sound_held(self, unit->first_held, slot);
}

/* Call it once the units have claimed their flights. */
static bool is_sound_task(audit *self, uint32_t slot)
{
    const rw_task *task = &self->at->tasks[slot];
    if (task->effect >= self->rules->effects.count || task->mover >= self->rules->movers.count ||
        !is_sound_context(self, &task->context) || !rw_task_has_sound_figures(task))
        return false;
    uint32_t tag = self->rules->effects.items[task->effect].header.tag;
    if (self->is_owned[RW_POOL_TASKS][slot])
        return tag == RW_EFFECT_MISSILE && task->serial == 0 &&
               self->at->wakes[RW_POOL_TASKS][slot] == RW_NEVER;
    return tag == RW_EFFECT_PERSISTENT || (tag == RW_EFFECT_HEAL && task->serial == 0);
}

static bool is_sound_frame(audit *self, uint32_t slot)
{
    const rw_frame *frame = &self->at->frames[slot];
    for (int role = 0; role < RW_ROLE_COUNT; role++) {
        if (!rw_place_is_sound(frame->points[role]))
            return false;
    }
    return frame->effect < self->rules->effects.count && is_sound_context(self, &frame->context) &&
           are_sound_marks(self, frame->first_mark, slot);
}

/* What can be told only when every record has been seen. */

static bool is_counted_enough(const audit *self, rw_pool_id pool, uint32_t slot, uint32_t count)
{
    return count >= self->references[pool][slot] && count <= INT32_MAX;
}

static bool is_accounted_unit(audit *self, uint32_t slot)
{
    const rw_unit *unit = &self->at->units[slot];
    bool is_free = !(unit->holder | unit->held_as | unit->is_inside | unit->next_held);
    return (self->is_owned[RW_POOL_UNITS][slot] || is_free) &&
           is_counted_enough(self, RW_POOL_UNITS, slot, unit->references);
}

static bool is_accounted_frame(audit *self, uint32_t slot)
{
    return is_counted_enough(self, RW_POOL_FRAMES, slot, self->at->frames[slot].references);
}

static bool is_owned_buff(audit *self, uint32_t slot)
{
    return self->is_owned[RW_POOL_BUFFS][slot];
}

static bool is_owned_mark(audit *self, uint32_t slot)
{
    return self->is_owned[RW_POOL_MARKS][slot];
}

static uint32_t parent_of(const audit *self, rw_pool_id pool, uint32_t slot)
{
    return pool == RW_POOL_UNITS ? self->at->units[slot].holder
                                 : self->at->frames[slot].context.frame;
}

static bool has_no_own_ancestor(audit *self, rw_pool_id pool)
{
    uint32_t count = rw_pool_count(self->world, pool);
    memset(self->trail, 0, count * sizeof *self->trail);
    for (uint32_t start = 1; start < count; start++) {
        uint32_t slot = start;
        for (; slot && !self->trail[slot]; slot = parent_of(self, pool, slot))
            self->trail[slot] = start;
        if (slot && self->trail[slot] == start)
            return false;
    }
    return true;
}

static bool is_sound_side(audit *self, uint32_t side)
{
    const rw_battle_state *state = self->at->state;
    uint64_t army_end =
        (uint64_t)state->first_slots[side] + self->world->formations[side].posts.count;
    return state->living[side] == self->living[side] &&
           state->standing[side] == self->standing[side] && state->numbered[side] <= INT32_MAX &&
           state->first_slots[side] > 0 && army_end <= rw_pool_count(self->world, RW_POOL_UNITS) &&
           are_sound_timers(self, state->first_timers[side]) &&
           are_sound_bookings(self, state->first_changes[side]);
}

static bool is_sound(audit *self)
{
    for (int pool = 0; pool < RW_POOL_COUNT; pool++) {
        if (!has_sound_free_list(self, (rw_pool_id)pool))
            return false;
    }
    return rw_header_has_sound_figures(self->world) &&
           holds_for_all(self, RW_POOL_UNITS, is_sound_unit) &&
           holds_for_all(self, RW_POOL_TASKS, is_sound_task) &&
           holds_for_all(self, RW_POOL_FRAMES, is_sound_frame) && is_sound_side(self, 0) &&
           is_sound_side(self, 1) && holds_for_all(self, RW_POOL_UNITS, is_accounted_unit) &&
           holds_for_all(self, RW_POOL_FRAMES, is_accounted_frame) &&
           holds_for_all(self, RW_POOL_BUFFS, is_owned_buff) &&
           holds_for_all(self, RW_POOL_MARKS, is_owned_mark) &&
           has_no_own_ancestor(self, RW_POOL_UNITS) && has_no_own_ancestor(self, RW_POOL_FRAMES);
}

rw_status rw_world_check_soundness(const rw_world *world)
{
    rw_arena arena = {.allocator = world->def.allocator};
    audit self = {world, world->rules, &world->at};
    for (int pool = 0; pool < RW_POOL_COUNT; pool++)
        self.is_owned[pool] = RW_NEW_ARRAY(&arena, bool, rw_pool_count(world, (rw_pool_id)pool));
    uint32_t unit_count = rw_pool_count(world, RW_POOL_UNITS);
    uint32_t frame_count = rw_pool_count(world, RW_POOL_FRAMES);
    self.references[RW_POOL_UNITS] = RW_NEW_ARRAY(&arena, uint32_t, unit_count);
    self.references[RW_POOL_FRAMES] = RW_NEW_ARRAY(&arena, uint32_t, frame_count);
    self.trail = RW_NEW_ARRAY(&arena, uint32_t, RW_MAX(unit_count, frame_count));

    rw_status status = RW_ERROR_MEMORY;
    if (!arena.failed)
        status = is_sound(&self) ? RW_OK : RW_ERROR_INPUT;
    rw_arena_release(&arena);
    return status;
}
