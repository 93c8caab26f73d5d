/* The changing half of a battle: one block of integers, which a memcpy clones.
 *
 * The block holds a header and then the columns of several pools. Records refer to each other by
 * slot, and slot 0 of every pool stands for "none". Taking a slot may move the block, so a pointer
 * into it is good only until the next call that can run an effect or create something. */
#ifndef RW_BATTLE_WORLD_STATE_H
#define RW_BATTLE_WORLD_STATE_H

#include "base/ledger.h"
#include "base/random.h"
#include "battle/rules/rules.h"
#include "battle/terrain/route.h"
#include "rulewright/world.h"

/* Ticks, with 12 fraction bits so that periods need not be whole. */
typedef int64_t rw_time;

#define RW_NEVER INT32_MAX
#define RW_TIME_NEVER ((rw_time)RW_NEVER * RW_FIXED_ONE)

/* No unit gets further than this from the origin, along either axis. */
#define RW_FIELD_EDGE (2 * RW_LENGTH_LIMIT)

/* The first tick that is not before `time`. */
static inline int32_t rw_tick_at(rw_time time)
{
    return time < RW_TIME_NEVER ? (int32_t)((uint64_t)(time + RW_FIXED_ONE - 1) / RW_FIXED_ONE)
                                : RW_NEVER;
}

/* Where an effect stands in its tree. A stored context holds a reference to each unit and to the
 * frame, so that the roles outlast the units' deaths. */
typedef struct rw_context {
    uint32_t units[RW_ROLE_COUNT];
    rw_point point;    /* The target, when that is not a unit. */
    uint32_t frame;    /* The nearest remembered ancestor. */
    uint32_t armament; /* Where the tree started. */
    uint32_t cause;    /* For the trace alone, and so not part of the hash. */
} rw_context;

typedef struct rw_unit {
    rw_time free_at; /* The end of its backswing. */
    rw_time reloads_at;
    int32_t shots_missing; /* From its full load of ammunition. */
    uint32_t has_scouted;  /* It has looked for a target before. */
    uint32_t type, side, number, generation;
    uint32_t references; /* A living unit holds one to itself. */
    uint32_t is_gone;    /* Its death has been dealt with. */
    uint32_t first_buff;
    uint32_t flight; /* The task of a missile, or of a unit that has been thrown. */

    uint32_t lead_mount; /* The one whose target it walks and turns towards. */
    uint32_t order;
    rw_point goal;
    rw_route route;
    int32_t rescan_tick; /* Until then, no enemy can come nearer than its target. */

    rw_point facing;
    rw_fixed pace;
    int32_t detour;       /* The side on which it passes obstacles; the size counts down. */
    uint32_t is_arriving; /* It will stand still when its stride ends. */

    /* Its type's values, as its behaviours change them. */
    rw_fixed top_speed, attack_rate, range_bonus, armor, shield_armor, detection;
    uint32_t enabled_armaments;
    rw_fixed acceleration, time_scale;

    uint32_t home_side;  /* Its own, while another side controls it. */
    uint32_t is_counted; /* Its side is not beaten while it lives. */
    int32_t arrival_tick;
    uint32_t first_booking, first_timer, first_errand, first_record;

    uint32_t channel; /* The serial of the errand that it is channeling, or 0. */
    int32_t channel_holds;
    int32_t ponder_tick, restock_tick;
    uint32_t autocast_flips; /* A bit for each ability whose autocast is not as it started. */

    uint32_t holder, held_as, is_inside, first_held, next_held;
} rw_unit;

/* The weapons of a unit that share a cooldown. */
typedef struct rw_mount {
    rw_time ready_at, strike_at;
    uint32_t winding; /* The armament whose attack has started, or 0. */
    uint32_t target;
    int32_t burst_shots; /* Made so far in this burst. */
    rw_point aim;
    uint32_t channel; /* Changes whenever its channeled effects must end. */
    uint32_t cause;   /* For the trace alone. */
} rw_mount;

/* Regeneration is worked out when a vital is read, so it costs nothing in between. */
typedef struct rw_vital {
    rw_fixed value, rate;
    int32_t since_tick;
    rw_fixed maximum;
} rw_vital;

/* A shell's flight, in 256ths of a cell and in ticks. */
typedef struct rw_shell {
    rw_point mark; /* Where its fuse is set for. */
    int32_t distance, saved_motion;
    int32_t height, rise;
    int32_t fuse, arming;
} rw_shell;

/* A running persistent effect or healer, or a missile's flight. */
typedef struct rw_task {
    rw_time due;
    rw_context context;
    uint32_t effect, serial;
    uint32_t stage, period;
    rw_point facing;
    uint32_t channel;
    uint32_t mover;
    rw_shell shell;
} rw_task;

/* Stacks of a behaviour that were applied together. */
typedef struct rw_buff {
    rw_time expires_at, period_at, responds_at;
    rw_context context; /* The carrier is its source and its target. */
    uint32_t behavior, serial, next;
    int32_t stacks, periods_left;
    rw_fixed spent;
    uint32_t first_mark; /* The units that it tracks, newest first. */
    uint32_t is_active;
    uint32_t channel;
} rw_buff;

/* The roles as they were at an effect that something below it refers to. */
typedef struct rw_frame {
    rw_context context; /* Its frame is the parent. */
    rw_point points[RW_ROLE_COUNT];
    uint32_t effect; /* 0 for the frame that holds a weapon's or ability's marker. */
    uint32_t references;
    uint32_t first_mark;
} rw_frame;

typedef struct rw_tree_mark {
    uint32_t unit, frame, next;
    uint32_t key; /* With no unit, it holds a number that its tree remembers. */
    rw_fixed value;
} rw_tree_mark;

/* An order in a unit's queue. It holds a reference to its target and its frame. */
typedef struct rw_errand {
    rw_time due;
    rw_point point;
    uint32_t next, kind, armament, target, serial;
    uint32_t turns_off, is_own_idea;
    uint32_t is_waiting; /* For the unit's plain order to be done. */
    uint32_t stage, step, frame;
    uint32_t cause; /* For the trace alone. */
} rw_errand;

/* The cooldown and charges of an ability, or of a group of them. */
typedef struct rw_timer {
    rw_time ready_at, charged_at;
    uint32_t next, key;
    rw_fixed charges;
} rw_timer;

/* An entry of a unit's history. */
typedef struct rw_record {
    uint32_t next, category;
    int32_t tick;
    uint32_t effect, root_effect, armament;
    rw_entity units[RW_HISTORY_ROLE_COUNT];
    rw_fixed amounts[RW_AMOUNT_COUNT], totals[RW_AMOUNT_COUNT];
} rw_record;

typedef enum rw_pool_id {
    RW_POOL_UNITS,
    RW_POOL_TASKS,
    RW_POOL_BUFFS,
    RW_POOL_FRAMES,
    RW_POOL_MARKS,
    RW_POOL_BOOKINGS,
    RW_POOL_ERRANDS,
    RW_POOL_TIMERS,
    RW_POOL_RECORDS,
    RW_POOL_COUNT,
} rw_pool_id;

typedef struct rw_pool {
    uint32_t count; /* Slots from here up have not been used. */
    uint32_t capacity;
    uint32_t first_free;
} rw_pool;

/* In a pool's `links`, a slot holds this or the next free slot. */
#define RW_IN_USE UINT32_MAX

typedef struct rw_battle_state {
    rw_random random;
    int64_t lowest_vitality[RW_SIDE_COUNT];
    int32_t tick;
    int32_t next_tick; /* Nothing is due before this. */
    uint32_t outcome, ending;
    uint32_t serial;
    uint32_t living[RW_SIDE_COUNT], numbered[RW_SIDE_COUNT];
    uint32_t first_slots[RW_SIDE_COUNT];
    int32_t review_tick, progress_tick, hit_tick, deadline_tick;
    uint32_t standing[RW_SIDE_COUNT]; /* The living that are counted, by their home side. */
    uint32_t first_timers[RW_SIDE_COUNT];
    uint32_t first_changes[RW_SIDE_COUNT]; /* Bookings whose source is a unit type's identity. */
    rw_pool pools[RW_POOL_COUNT];
} rw_battle_state;

enum {
    /* Sweeps take whole batches of slots, from slot 1 on. So the columns that they read have room
     * for a last batch, whose unused slots stand still and are never due. */
    RW_SLOTS_PER_BATCH = 8,
};

/* Where each part of the block is. */
typedef struct rw_columns {
    rw_battle_state *state;
    uint32_t *links[RW_POOL_COUNT];
    int32_t *wakes[RW_POOL_COUNT]; /* The tick at which a unit, task or buff is next due. */

    /* What scans read about every unit lies apart from the rest. */
    rw_point *positions, *velocities;
    rw_traits *traits;
    rw_fixed *radii;
    rw_unit *units;
    rw_mount *mounts;
    rw_vital *vitals;

    rw_task *tasks;
    rw_buff *buffs;
    rw_frame *frames;
    rw_tree_mark *marks;
    rw_booking *bookings;
    rw_errand *errands;
    rw_timer *timers;
    rw_record *records;
} rw_columns;

typedef struct rw_block {
    rw_columns columns;
    size_t size;
    uint32_t mounts_per_unit, vitals_per_unit;
    rw_allocator allocator;
} rw_block;

/* Moves the block to one with these capacities, keeping what is in it. */
bool rw_block_resize(rw_block *block, const uint32_t capacities[RW_POOL_COUNT]);

/* Empties the header and every pool. */
void rw_block_clear(rw_block *block);
bool rw_block_copy(rw_block *block, const rw_block *source);

/* The same from a block for other rules. Mounts and vitals, whose numbers may differ, are zeroed.
 */
bool rw_block_adopt(rw_block *block, const rw_block *source);

void rw_block_release(rw_block *block);

#endif
