/* An open-ended world, seen as an embedding game sees it. Units arrive on the x axis, and stand
 * still and hold fire until they are told otherwise. Times are in seconds, of 16 ticks. */
#ifndef RW_TESTS_SUPPORT_FIELD_H
#define RW_TESTS_SUPPORT_FIELD_H

#include "rulewright/abilities.h"
#include "rulewright/history.h"
#include "rulewright/host.h"
#include "support/battle.h"

typedef struct field_def {
    const char *rules;  /* YAML, of which everything is compiled. Unit Post is added to it. */
    const char *script; /* In the text language. */
    const rw_catalog *catalog;   /* In place of those, with `units` to compile. */
    const char *units, *effects; /* Names in commas, as are the upgrades. */
    const char *west_upgrades, *east_upgrades;
    const rw_host *host;
    const rw_terrain *terrain;
    bool fights; /* Units are left to themselves, tactics and all. */
    rw_allocator allocator;
} field_def;

/* Replaces the previous world. Any error in the rules fails the test. */
#define FIELD(...) field_start(&(field_def){__VA_ARGS__})
rw_world *field_start(const field_def *def);

/* Compiles other rules, and tries to move the world to them. */
#define RELOAD(...) field_reload(&(field_def){__VA_ARGS__})
rw_status field_reload(const field_def *def);

/* The code of the first error that loading and compiling give, or "". */
#define FIELD_REFUSAL(...) field_refusal(&(field_def){__VA_ARGS__})
const char *field_refusal(const field_def *def);

const rw_rules *field_rules(void);
rw_world *field_world(void);

/* A group teardown. */
int field_end(void **state);

rw_point point_at(double x, double y);
rw_entity spawn(uint32_t side, const char *unit, double x);
rw_entity spawn_at(uint32_t side, const char *unit, double x, double y);
void wait_for(double seconds);

rw_order ability_order(const char *ability, rw_entity target);
rw_status give(rw_entity unit, rw_order order);

/* Each of these fails the test if the order is refused. */
void use(rw_entity unit, const char *ability);
void use_on(rw_entity unit, const char *ability, rw_entity target);
void use_at(rw_entity unit, const char *ability, double x, double y);
void turn_off(rw_entity unit, const char *ability);
void attack(rw_entity unit, rw_entity target);
void set_loose(rw_entity unit);

bool can_use_on(rw_entity unit, const char *ability, rw_entity target);
bool can_attack(rw_entity unit, rw_entity target);
bool run_effect(const char *effect, rw_entity caster, rw_entity target);
bool validates(const char *validator, rw_entity caster, rw_entity target);

/* A unit that is dead reads as all zeros. */
rw_unit_view view(rw_entity unit);
rw_ability_view ability_view(rw_entity unit, const char *ability);
const char *type_of(rw_entity unit);
double life(rw_entity unit);
double shields(rw_entity unit);
double energy(rw_entity unit);
double loss(rw_entity unit); /* Of life and shields together. */
double speed(rw_entity unit);
double x_of(rw_entity unit);
uint32_t stacks(rw_entity unit, const char *behavior);
void set_vital(rw_entity unit, const char *vital, double value);

/* Among the living. */
uint32_t count_of(const char *unit);
rw_entity first_of(const char *unit);

/* These cover the events since the world started or was reloaded. `actor` may be none, for any. */
double damage_to(rw_entity victim);
uint32_t count_by(rw_event_kind kind, rw_entity actor);
double largest_hit_on(rw_entity victim);

/* The first thing that the world has skipped, or "". */
const char *first_skipped(void);

#endif
