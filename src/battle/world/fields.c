/* The state, field by field. Saved states hold these names, so they never change; a new field must
 * mean "as before" when it is 0. Rows in the order of their members hash fastest.
 *
 * Capacities are left out, and so is every `cause`, which only feeds the trace. */
#include "battle/world/fields.h"

#define FIELD(member) RW_STATE_FIELD(OWNER, member)
#define ARRAY(member) RW_STATE_ARRAY(OWNER, member)
#define WORDS(member) RW_STATE_WORDS(OWNER, member)
#define FIXED(member) RW_STATE_FIELD(OWNER, member, .is_fixed = true)
#define POINT(member) RW_STATE_WORDS(OWNER, member, .is_fixed = true)
#define COUNTER(member) RW_STATE_FIELD(OWNER, member, .role = RW_STATE_COUNTER)
#define CACHE(member) RW_STATE_FIELD(OWNER, member, .role = RW_STATE_CACHE)
#define CONTEXT \
    ARRAY(context.units), POINT(context.point), FIELD(context.frame), FIELD(context.armament)

/* clang-format off */
#define OWNER rw_battle_state
static const rw_state_field header_fields[] = {
    FIELD(random),
    ARRAY(lowest_vitality),
    FIELD(tick),
    CACHE(next_tick),
    FIELD(outcome),
    FIELD(ending),
    COUNTER(serial),
    ARRAY(living),
    ARRAY(numbered),
    ARRAY(first_slots),
    FIELD(review_tick),
    FIELD(progress_tick),
    FIELD(hit_tick),
    FIELD(deadline_tick),
    ARRAY(standing),
    ARRAY(first_timers),
    ARRAY(first_changes),
};
#undef OWNER

#define OWNER rw_unit
static const rw_state_field unit_fields[] = {
    FIXED(free_at),
    FIXED(reloads_at),
    FIELD(shots_missing),
    FIELD(has_scouted),
    FIELD(type),
    FIELD(side),
    FIELD(number),
    COUNTER(generation),
    FIELD(references),
    FIELD(is_gone),
    FIELD(first_buff),
    FIELD(flight),
    FIELD(lead_mount),
    FIELD(order),
    POINT(goal),
    WORDS(route),
    FIELD(rescan_tick),
    POINT(facing),
    FIXED(pace),
    FIELD(detour),
    FIELD(is_arriving),
    FIXED(top_speed),
    FIXED(attack_rate),
    FIXED(range_bonus),
    FIXED(armor),
    FIXED(shield_armor),
    FIXED(detection),
    FIELD(enabled_armaments),
    FIXED(acceleration),
    FIXED(time_scale),
    FIELD(home_side),
    FIELD(is_counted),
    FIELD(arrival_tick),
    FIELD(first_booking),
    FIELD(first_timer),
    FIELD(first_errand),
    FIELD(first_record),
    FIELD(channel),
    FIELD(channel_holds),
    FIELD(ponder_tick),
    FIELD(restock_tick),
    FIELD(autocast_flips),
    FIELD(holder),
    FIELD(held_as),
    FIELD(is_inside),
    FIELD(first_held),
    FIELD(next_held),
};
#undef OWNER

#define OWNER rw_mount
static const rw_state_field mount_fields[] = {
    FIXED(ready_at),
    FIXED(strike_at),
    FIELD(winding),
    FIELD(target),
    FIELD(burst_shots),
    POINT(aim),
    FIELD(channel),
};
#undef OWNER

#define OWNER rw_vital
static const rw_state_field vital_fields[] = {
    FIXED(value),
    FIXED(rate),
    FIELD(since_tick),
    FIXED(maximum),
};
#undef OWNER

#define OWNER rw_point
static const rw_state_field point_fields[] = {
    FIXED(x),
    FIXED(y),
};
#undef OWNER

#define OWNER rw_task
static const rw_state_field task_fields[] = {
    FIXED(due),
    CONTEXT,
    FIELD(effect),
    COUNTER(serial),
    FIELD(stage),
    FIELD(period),
    POINT(facing),
    FIELD(channel),
    FIELD(mover),
    WORDS(shell),
};
#undef OWNER

#define OWNER rw_buff
static const rw_state_field buff_fields[] = {
    FIXED(expires_at),
    FIXED(period_at),
    FIXED(responds_at),
    CONTEXT,
    FIELD(behavior),
    COUNTER(serial),
    FIELD(next),
    FIELD(stacks),
    FIELD(periods_left),
    FIXED(spent),
    FIELD(first_mark),
    FIELD(is_active),
    FIELD(channel),
};
#undef OWNER

#define OWNER rw_frame
static const rw_state_field frame_fields[] = {
    CONTEXT,
    POINT(points),
    FIELD(effect),
    FIELD(references),
    FIELD(first_mark),
};
#undef OWNER

#define OWNER rw_tree_mark
static const rw_state_field mark_fields[] = {
    FIELD(unit),
    FIELD(frame),
    FIELD(next),
    FIELD(key),
    FIXED(value),
};
#undef OWNER

#define OWNER rw_booking
static const rw_state_field booking_fields[] = {
    FIELD(next),
    FIELD(source),
    FIELD(account),
    FIELD(term),
    FIELD(amount),
};
#undef OWNER

#define OWNER rw_errand
static const rw_state_field errand_fields[] = {
    FIXED(due),
    POINT(point),
    FIELD(next),
    FIELD(kind),
    FIELD(armament),
    FIELD(target),
    COUNTER(serial),
    FIELD(turns_off),
    FIELD(is_own_idea),
    FIELD(is_waiting),
    FIELD(stage),
    FIELD(step),
    FIELD(frame),
};
#undef OWNER

#define OWNER rw_timer
static const rw_state_field timer_fields[] = {
    FIXED(ready_at),
    FIXED(charged_at),
    FIELD(next),
    FIELD(key),
    FIXED(charges),
};
#undef OWNER

#define OWNER rw_record
static const rw_state_field record_fields[] = {
    FIELD(next),
    FIELD(category),
    FIELD(tick),
    FIELD(effect),
    FIELD(root_effect),
    FIELD(armament),
    WORDS(units),
    ARRAY(amounts),
    ARRAY(totals),
};
#undef OWNER

static const rw_state_field traits_fields[] = {
    RW_STATE_VALUE("traits", rw_traits, .role = RW_STATE_CACHE),
};

static const rw_state_field radius_fields[] = {
    RW_STATE_VALUE("radius", rw_fixed, .role = RW_STATE_CACHE),
};

#define COLUMN(member, pool, depth, part, fields) \
    {offsetof(rw_columns, member), pool, depth,   \
     {NULL, fields, RW_COUNT_OF(fields), sizeof *((rw_columns *)0)->member, part}}

static const rw_column_fields columns[] = {
    COLUMN(positions,  RW_POOL_UNITS,    RW_ONE_PER_SLOT,  "position", point_fields),
    COLUMN(velocities, RW_POOL_UNITS,    RW_ONE_PER_SLOT,  "velocity", point_fields),
    COLUMN(vitals,     RW_POOL_UNITS,    RW_ONE_PER_VITAL, "vital",    vital_fields),
    COLUMN(units,      RW_POOL_UNITS,    RW_ONE_PER_SLOT,  NULL,       unit_fields),
    COLUMN(mounts,     RW_POOL_UNITS,    RW_ONE_PER_MOUNT, "mount",    mount_fields),
    COLUMN(traits,     RW_POOL_UNITS,    RW_ONE_PER_SLOT,  NULL,       traits_fields),
    COLUMN(radii,      RW_POOL_UNITS,    RW_ONE_PER_SLOT,  NULL,       radius_fields),
    COLUMN(tasks,      RW_POOL_TASKS,    RW_ONE_PER_SLOT,  NULL,       task_fields),
    COLUMN(buffs,      RW_POOL_BUFFS,    RW_ONE_PER_SLOT,  NULL,       buff_fields),
    COLUMN(frames,     RW_POOL_FRAMES,   RW_ONE_PER_SLOT,  NULL,       frame_fields),
    COLUMN(marks,      RW_POOL_MARKS,    RW_ONE_PER_SLOT,  NULL,       mark_fields),
    COLUMN(bookings,   RW_POOL_BOOKINGS, RW_ONE_PER_SLOT,  NULL,       booking_fields),
    COLUMN(errands,    RW_POOL_ERRANDS,  RW_ONE_PER_SLOT,  NULL,       errand_fields),
    COLUMN(timers,     RW_POOL_TIMERS,   RW_ONE_PER_SLOT,  NULL,       timer_fields),
    COLUMN(records,    RW_POOL_RECORDS,  RW_ONE_PER_SLOT,  NULL,       record_fields),
};

const rw_block_fields rw_battle_fields = {
    .header = RW_STATE_RECORD("battle", rw_battle_state, header_fields),
    .pool_names = {
        [RW_POOL_UNITS] = "unit",
        [RW_POOL_TASKS] = "task",
        [RW_POOL_BUFFS] = "buff",
        [RW_POOL_FRAMES] = "frame",
        [RW_POOL_MARKS] = "mark",
        [RW_POOL_BOOKINGS] = "booking",
        [RW_POOL_ERRANDS] = "errand",
        [RW_POOL_TIMERS] = "timer",
        [RW_POOL_RECORDS] = "record",
    },
    .columns = columns,
    .column_count = RW_COUNT_OF(columns),
};
/* clang-format on */
