/* cmocka with the headers that it expects, and the corpus of real files. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* The folder that RULEWRIGHT_CORPUS names. Without one, the program says so and exits as skipped.
 */
const char *corpus_or_skip(void);

#endif
