/* The inputs of jobs: a file of rule tests, and a file of results to resume from. */
#ifndef TESTS_FUZZ_JOBS_H
#define TESTS_FUZZ_JOBS_H

#include "rulewright/diagnostics.h"

void use_tests(const char *path, rw_diagnostics *diagnostics);
void use_results(const char *path, rw_diagnostics *diagnostics);

#endif
