/* One small battle at a time, and its events as text.
 *
 * Unless a test says otherwise, one Caster faces one Dummy, 10 cells from centre to centre. Both
 * have 1000 life and a radius of 0.5, and cannot move. The Caster's Wand runs the effect Spell
 * once, in tick 0, on the nearest enemy. The effect Hit deals 10. A second has 16 ticks.
 *
 * Up to six Dummies stand in a rank, 1.25 apart, numbered from north to south. */
#ifndef TESTS_SUPPORT_BATTLE_H
#define TESTS_SUPPORT_BATTLE_H

#include "rulewright/catalog.h"
#include "rulewright/events.h"
#include "rulewright/game.h"
#include "rulewright/world.h"
#include "support/testing.h"

enum {
    WEST,
    EAST,
    SECOND = 16,
};

typedef struct battle_def {
    const char *spell;                 /* The definition of Spell; by default it runs Hit. */
    const char *caster, *wand, *dummy; /* Fields to lay over theirs. */
    const char *rules;                 /* Further YAML. */
    const char *path;                  /* Rules to load in place of all of the above. */
    const char *west, *east;           /* Such as "2 Dummy, 1 Wall". */
    double distance;
    uint32_t ticks; /* For PLAY; by default 10 seconds. */
    uint32_t time_limit_seconds;
    uint64_t seed;
    bool scatters, ends_stalemates, reveals_all, is_untraced;
    bool east_holds_fire;
    rw_allocator allocator;
} battle_def;

/* Each of these replaces the previous battle. Any diagnostic about our YAML fails the test. */
#define START(...) battle_start(&(battle_def){__VA_ARGS__})
#define PLAY(...) battle_play(&(battle_def){__VA_ARGS__})
rw_world *battle_start(const battle_def *def);
rw_world *battle_play(const battle_def *def);

/* The code of the first error that loading and compiling give, or "". */
#define REFUSAL(...) battle_refusal(&(battle_def){__VA_ARGS__})
const char *battle_refusal(const battle_def *def);

void battle_step(uint32_t ticks);
uint64_t battle_hash(void);

/* A group teardown. */
int battle_end(void **state);

/* Units go by their side and their number, from 1. */
rw_entity unit_of(uint32_t side, uint32_t number);
rw_unit_view view_of(uint32_t side, uint32_t number);
bool is_alive(uint32_t side, uint32_t number);
double life_of(uint32_t side, uint32_t number);
double distance_between(rw_point first, rw_point second);
uint32_t count_units(void); /* Missiles included. */

void order_stop(uint32_t side, uint32_t number);
void order_move_by(uint32_t side, uint32_t number, double east, double north);
rw_status order_attack(uint32_t west_number, uint32_t east_number);

/* These cover the whole battle so far. Text is valid until the next call. */
const rw_event *battle_events(size_t *count);
uint32_t count_events(rw_event_kind kind);
const char *amounts_of(rw_event_kind kind); /* "Dummy1 10, Dummy2 2.5" */
const char *ticks_of(rw_event_kind kind);   /* "0 16 32" */

#define assert_hits(expected) assert_string_equal(amounts_of(RW_EVENT_HIT), expected)
#define assert_hit_ticks(expected) assert_string_equal(ticks_of(RW_EVENT_HIT), expected)
#define assert_near(value, expected, tolerance) \
    assert_float_equal((float)(value), (float)(expected), (float)(tolerance))
#define assert_exactly(value, expected) assert_near(value, expected, 0)

/* Two mixed armies that use missiles, bounces, persistents, behaviors, spawns and chance. */
extern const char *const lively_rules;
#define LIVELY \
    .rules = lively_rules, .west = "3 Slinger, 2 Brute", .east = "2 Hive, 3 Brute", .scatters = true

/* Two armies with abilities of every type, and a history. */
extern const char *const gifted_rules;
#define GIFTED                                                                                   \
    .rules = gifted_rules, .west = "2 Seer, 2 Nest, 2 Brute", .east = "2 Seer, 1 Cart, 3 Brute", \
    .scatters = true

#endif
