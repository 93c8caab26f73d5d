/* Running one test: setting up what is given, and going through what is expected. */
#ifndef RW_TOOLS_TESTING_CASE_H
#define RW_TOOLS_TESTING_CASE_H

#include "base/tally.h"
#include "document/yaml.h"
#include "rulewright/testing.h"

/* What the tests of one file share. */
typedef struct rw_test_bed {
    const char *folder; /* The file's own. */
    rw_catalog_def rules;
    const rw_catalog *catalog; /* Loaded from those. */
    uint32_t threads;
    rw_tally *skipped;
    rw_arena *arena; /* For the tally. */
} rw_test_bed;

/* Fills in the verdict and adds to the messages. It fails only when memory runs out. */
rw_status rw_test_run(const rw_test_bed *bed, const rw_yaml_node *node, rw_test *test);

/* A path in a test is taken from the folder of its file. */
const char *rw_test_path(const char *folder, const char *path, rw_arena *arena);

#endif
