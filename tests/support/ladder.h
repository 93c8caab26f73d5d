/* Running the same tests on each build of StarCraft II in the corpus. */
#ifndef RW_TESTS_SUPPORT_LADDER_H
#define RW_TESTS_SUPPORT_LADDER_H

#include "support/field.h"

/* Starts a field on the build in hand. The western side has the upgrades that exist in it. */
void ladder_field(const char *units, const char *upgrades);
void ladder_field_on_creep(const char *units);

/* Whether the build in hand is 4.10.0, or has that ability. */
bool is_old_build(void);
bool build_has(const char *ability);

/* A number from the build's own files, such as ("Effect", "PsiStormDamage", "Amount"). */
double written(const char *kind, const char *id, const char *path);

/* A unit of the western side at x = 0, with all the energy that it can hold. */
rw_entity caster(const char *unit);

/* Each test also fails if its field skipped anything. */
#define LADDER_TEST(test) cmocka_unit_test_teardown(test, ladder_check)
int ladder_check(void **state);
int ladder_run(const struct CMUnitTest *tests, size_t count);

#endif
