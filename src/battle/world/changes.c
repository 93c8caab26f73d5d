/* Changing a unit type's field in mid-fight. The difference from the rules is booked in the ledger,
 * under the type, for one side.
 *
 * As a command, a change is a line of text: "change", the side, the type, the field and the value
 * in 4096ths, with a tab between each. */
#include "rulewright/host.h"

#include "base/text.h"
#include "battle/effects/modifications.h"
#include "battle/schema/schema.h"
#include "catalog/literal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    COMMAND_PARTS = 5,
};

static const struct {
    size_t offset;
    rw_stat stat;
} accounts[] = {
    {offsetof(rw_unit_type, vitals[RW_VITAL_LIFE].maximum), RW_STAT_MAXIMUM + RW_VITAL_LIFE},
    {offsetof(rw_unit_type, vitals[RW_VITAL_LIFE].regeneration),
     RW_STAT_REGENERATION + RW_VITAL_LIFE},
    {offsetof(rw_unit_type, vitals[RW_VITAL_SHIELDS].regeneration),
     RW_STAT_REGENERATION + RW_VITAL_SHIELDS},
    {offsetof(rw_unit_type, vitals[RW_VITAL_ENERGY].regeneration),
     RW_STAT_REGENERATION + RW_VITAL_ENERGY},
    {offsetof(rw_unit_type, armor), RW_STAT_ARMOR},
    {offsetof(rw_unit_type, shield_armor), RW_STAT_SHIELD_ARMOR},
    {offsetof(rw_unit_type, speed), RW_STAT_SPEED},
};

/* RW_STAT_COUNT for a field that may not change. */
static rw_stat account_of(const rw_field *field)
{
    for (size_t i = 0; field && field->is_live && i < RW_COUNT_OF(accounts); i++) {
        if (accounts[i].offset == field->offset)
            return accounts[i].stat;
    }
    return RW_STAT_COUNT;
}

static const rw_field *find_field(const char *name)
{
    RW_EACH_FIELD (field, rw_unit_kind.types) {
        if (rw_text_equal_folded(field->name, name) ||
            (field->source && rw_text_equal(field->source, name)))
            return field;
    }
    return NULL;
}

static void refuse_field(const char *name, rw_diagnostics *diagnostics)
{
    const char *live = "";
    RW_EACH_FIELD (field, rw_unit_kind.types) {
        if (field->is_live)
            live = rw_arena_format(&diagnostics->arena, "%s%s%s", live, *live ? ", " : "",
                                   field->name);
    }
    RW_ERROR(diagnostics, RW_NOWHERE, "fixed-field", "'%s' cannot change in mid-fight", name);
    rw_hint(diagnostics, "these can: %s; for anything else, use an upgrade or reload the rules",
            live);
}

static const rw_unit_type *type_for_side(const rw_rules *rules, uint32_t unit_type, uint32_t side)
{
    return &rules->unit_types.items[rw_rules_for_side(rules, unit_type, side)];
}

/* Nothing that is booked gives a speed to a type that has none. */
static bool would_set_moving(const rw_unit_type *type, const rw_field *field, rw_fixed value)
{
    return account_of(field) == RW_STAT_SPEED && type->speed == 0 && value > 0;
}

rw_status rw_field_change_encode(const rw_rules *rules, const rw_field_change *change,
                                 char command[RW_CHANGE_COMMAND_SIZE], size_t *size,
                                 rw_diagnostics *diagnostics)
{
    const rw_field *field = find_field(change->field);
    int32_t value;
    uint32_t unit_type = rw_rules_unit_type(rules, change->unit);
    if (!unit_type || change->side >= RW_SIDE_COUNT) {
        RW_ERROR(diagnostics, RW_NOWHERE, "unknown-unit", "side %" PRIu32 " has no unit named '%s'",
                 change->side, change->unit);
        return RW_ERROR_ARGUMENT;
    }
    if (account_of(field) == RW_STAT_COUNT) {
        refuse_field(change->field, diagnostics);
        return RW_ERROR_ARGUMENT;
    }
    if (!rw_literal_read(field, change->value, RW_NOWHERE, diagnostics, &value))
        return RW_ERROR_ARGUMENT;
    if (would_set_moving(type_for_side(rules, unit_type, change->side), field, value)) {
        RW_ERROR(diagnostics, RW_NOWHERE, "fixed-field",
                 "'%s' cannot move, and cannot be given a speed in mid-fight", change->unit);
        return RW_ERROR_ARGUMENT;
    }

    int length = snprintf(command, RW_CHANGE_COMMAND_SIZE, "change\t%" PRIu32 "\t%s\t%s\t%" PRId32,
                          change->side, change->unit, field->name, value);
    if (length >= RW_CHANGE_COMMAND_SIZE) {
        RW_ERROR(diagnostics, RW_NOWHERE, "too-large", "the unit's name is too long for a command");
        return RW_ERROR_ARGUMENT;
    }
    *size = (size_t)length;
    return RW_OK;
}

/* What must be booked for the field to act as if the rules had given it `value`. */
static rw_fixed difference(const rw_world *world, uint32_t side, const rw_unit_type *type,
                           const rw_field *field, rw_fixed value)
{
    rw_fixed wanted =
        rw_measure_in_ticks(field->measure, value, world->rules->settings.ticks_per_second);
    if (account_of(field) == RW_STAT_SPEED) {
        /* Handicaps and creep multiply a type's speed before anything is added to it. */
        rw_unit_type changed = *type;
        changed.speed = rw_max(wanted, 0);
        return rw_unit_base_speed(world, &changed, side) - rw_unit_base_speed(world, type, side);
    }
    rw_fixed original = *(const rw_fixed *)(const void *)((const char *)type + field->offset);
    return rw_fixed_saturate((int64_t)wanted - original);
}

static void book_change(rw_world *world, uint32_t side, uint32_t unit_type, const rw_field *field,
                        rw_fixed value)
{
    const rw_unit_type *type = type_for_side(world->rules, unit_type, side);
    rw_booking booking = {.source = unit_type,
                          .account = account_of(field),
                          .amount = difference(world, side, type, field, value)};

    rw_ledger_query earlier = {booking.source, booking.account, RW_LEDGER_ANY};
    rw_bookings_free(
        world, rw_ledger_undo(world->at.bookings, &world->at.state->first_changes[side], earlier));
    uint32_t slot = rw_pool_take(world, RW_POOL_BOOKINGS);
    if (slot)
        rw_ledger_book(world->at.bookings, &world->at.state->first_changes[side], slot, booking);
    for (uint32_t unit = 1; unit < rw_pool_count(world, RW_POOL_UNITS); unit++) {
        if (rw_unit_type_of(world, unit)->header.identity == unit_type)
            rw_unit_refresh(world, unit);
    }
}

/* Cuts the text at its tabs. False unless it has just the right number of parts. */
static bool split(char *text, const char *parts[COMMAND_PARTS])
{
    for (int i = 0; i < COMMAND_PARTS; i++) {
        parts[i] = text;
        text += strcspn(text, "\t");
        if ((*text == '\0') != (i == COMMAND_PARTS - 1))
            return false;
        *text++ = '\0';
    }
    return true;
}

rw_status rw_world_take_change(rw_world *world, const char *command, size_t size)
{
    char text[RW_CHANGE_COMMAND_SIZE] = "";
    const char *parts[COMMAND_PARTS];
    uint32_t side;
    if (size == 0 || size >= sizeof text || !split(memcpy(text, command, size), parts) ||
        !rw_text_equal(parts[0], "change") || !rw_text_to_index(parts[1], &side) ||
        side >= RW_SIDE_COUNT)
        return RW_ERROR_ARGUMENT;

    char *end;
    uint32_t unit_type = rw_rules_unit_type(world->rules, parts[2]);
    const rw_field *field = find_field(parts[3]);
    rw_fixed value = rw_fixed_saturate(strtoll(parts[4], &end, 10));
    if (!unit_type || account_of(field) == RW_STAT_COUNT || end == parts[4] || *end ||
        would_set_moving(type_for_side(world->rules, unit_type, side), field, value))
        return RW_ERROR_ARGUMENT;
    rw_world_begin_meddling(world);
    book_change(world, side, unit_type, field, value);
    return rw_world_end_meddling(world);
}
