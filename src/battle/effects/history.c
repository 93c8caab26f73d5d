#include "battle/effects/history.h"

/* Rules that log anything remember every effect, so the oldest frame with one is the root. */
static uint32_t root_effect(const rw_world *world, uint32_t effect, const rw_context *context)
{
    for (uint32_t frame = context->frame; frame; frame = world->at.frames[frame].context.frame) {
        if (world->at.frames[frame].effect)
            effect = world->at.frames[frame].effect;
    }
    return effect;
}

/* Drops the entries of a category beyond the newest `room`. */
static void trim(rw_world *world, uint32_t slot, uint32_t category, int32_t room)
{
    for (uint32_t *link = &world->at.units[slot].first_record; *link;) {
        rw_record *record = &world->at.records[*link];
        if (record->category != category || room-- > 0) {
            link = &record->next;
            continue;
        }
        rw_pool_give_back(world, RW_POOL_RECORDS, *link);
        *link = record->next;
    }
}

void rw_history_log(rw_world *world, uint32_t effect, const rw_context *context,
                    const rw_recording *recording)
{
    uint32_t caster = context->units[RW_ROLE_CASTER];
    uint32_t category = (uint32_t)world->rules->effects.items[effect].history;
    int32_t limit = rw_unit_type_of(world, caster)->history_limits[category];
    if (limit == 0 || world->at.units[caster].is_gone)
        return;
    trim(world, caster, category, limit - 1);
    uint32_t slot = rw_pool_take(world, RW_POOL_RECORDS);
    if (!slot)
        return;

    rw_record *record = &world->at.records[slot];
    *record = (rw_record){
        .next = world->at.units[caster].first_record,
        .category = category,
        .tick = world->tick,
        .effect = effect,
        .root_effect = root_effect(world, effect, context),
        .armament = context->armament,
    };
    for (int role = 0; role < RW_ROLE_COUNT; role++)
        record->units[role] = rw_entity_of(world, context->units[role]);
    record->units[RW_HISTORY_OUTER] =
        rw_entity_of(world, rw_unit_outer(world, context->units[RW_ROLE_SOURCE]));
    for (int amount = 0; amount < RW_AMOUNT_COUNT; amount++) {
        record->amounts[amount] = recording->amounts[amount];
        record->totals[amount] = recording->totals[amount];
    }
    world->at.units[caster].first_record = slot;
}

#define EACH_RECORD(record, world, unit)                                                 \
    for (rw_record *record = &(world)->at.records[(world)->at.units[unit].first_record]; \
         record != (world)->at.records; record = &(world)->at.records[record->next])

void rw_history_add_healing(rw_world *world, uint32_t effect, const rw_context *context,
                            rw_fixed amount)
{
    EACH_RECORD (record, world, context->units[RW_ROLE_CASTER]) {
        if (record->effect == effect) {
            record->amounts[RW_AMOUNT_HEALED] =
                rw_fixed_add(record->amounts[RW_AMOUNT_HEALED], amount);
            record->totals[RW_AMOUNT_HEALED] =
                rw_fixed_add(record->totals[RW_AMOUNT_HEALED], amount);
            return;
        }
    }
}

void rw_history_clear(rw_world *world, uint32_t slot)
{
    uint32_t *first = &world->at.units[slot].first_record;
    for (; *first; *first = world->at.records[*first].next)
        rw_pool_give_back(world, RW_POOL_RECORDS, *first);
}

/* A link that nothing reaches has the number 0, and matches nothing. */
static bool is_among(rw_ids wanted, uint32_t identity)
{
    return identity != 0 && rw_ids_hold(wanted, identity);
}

static bool admits_effect(const rw_rules *rules, rw_ids wanted, uint32_t effect)
{
    return wanted.count == 0 || is_among(wanted, rules->effects.items[effect].header.identity);
}

static bool admits_armament(const rw_history_test_def *test, const rw_armament *armament)
{
    rw_ids weapons = test->links[RW_HISTORY_LINK_WEAPON];
    rw_ids abilities = test->links[RW_HISTORY_LINK_ABILITY];
    return weapons.count + abilities.count == 0 ||
           is_among(weapons, armament->weapon->header.identity) ||
           (armament->ability && is_among(abilities, armament->ability->header.identity));
}

static bool is_match(const rw_world *world, const rw_history_test_def *test,
                     const rw_record *record, const rw_context *context)
{
    const rw_rules *rules = world->rules;
    if (!admits_effect(rules, test->links[RW_HISTORY_LINK_EFFECT], record->effect) ||
        !admits_effect(rules, test->links[RW_HISTORY_LINK_ROOT_EFFECT], record->root_effect) ||
        !admits_armament(test, &rules->armaments.items[record->armament]))
        return false;
    if (test->category != RW_HISTORY_NONE && record->category != (uint32_t)test->category)
        return false;
    if (test->was.role & RW_ROLE_NONE)
        return true;
    rw_entity wanted = rw_entity_of(world, rw_context_unit(world, context, test->was));
    return wanted.slot && wanted.generation == record->units[test->role].generation;
}

static int64_t measure(const rw_world *world, const rw_history_test_def *test,
                       const rw_record *record)
{
    if (test->measure == RW_HISTORY_MEASURE_COUNT)
        return RW_FIXED_ONE;
    if (test->measure == RW_HISTORY_MEASURE_AGE)
        return (int64_t)(world->tick - record->tick) * RW_FIXED_ONE /
               world->rules->settings.ticks_per_second;
    return (test->is_total ? record->totals : record->amounts)[test->measure];
}

bool rw_history_test(rw_world *world, const rw_validator *validator, uint32_t unit,
                     const rw_context *context)
{
    const rw_history_test_def *test = &validator->history;
    int64_t sum = 0;
    int32_t index = 0;
    EACH_RECORD (record, world, unit) {
        index++;
        if ((test->index && index != test->index) || !is_match(world, test, record, context))
            continue;
        if (test->measure == RW_HISTORY_MEASURE_AGE)
            return rw_compare(measure(world, test, record), validator->comparison,
                              validator->value);
        sum += measure(world, test, record);
    }
    if (test->measure == RW_HISTORY_MEASURE_AGE)
        sum = INT64_MAX;
    return rw_compare(sum, validator->comparison, validator->value);
}

uint32_t rw_world_history_count(const rw_world *world, rw_entity unit)
{
    uint32_t count = 0;
    EACH_RECORD (record, world, rw_slot_of(world, unit))
        count++;
    return count;
}

static void describe(const rw_rules *rules, const rw_record *record, rw_history_entry *out)
{
    const rw_armament *armament = &rules->armaments.items[record->armament];
    *out = (rw_history_entry){
        .category = (rw_history_category)record->category,
        .tick = (uint32_t)record->tick,
        .effect = rules->effects.items[record->effect].header.name,
        .root_effect = rules->effects.items[record->root_effect].header.name,
        .weapon = armament->weapon_id ? armament->weapon->header.name : NULL,
        .ability = armament->ability ? armament->ability->header.name : NULL,
    };
    for (int role = 0; role < RW_HISTORY_ROLE_COUNT; role++)
        out->units[role] = record->units[role];
    for (int amount = 0; amount < RW_AMOUNT_COUNT; amount++) {
        out->amounts[amount] = record->amounts[amount];
        out->totals[amount] = record->totals[amount];
    }
}

bool rw_world_history(const rw_world *world, rw_entity unit, uint32_t index, rw_history_entry *out)
{
    EACH_RECORD (record, world, rw_slot_of(world, unit)) {
        if (index-- == 1) {
            describe(world->rules, record, out);
            return true;
        }
    }
    return false;
}
