/* Running one test: setting up what is given, and going through what is expected. */
#ifndef RW_TOOLS_TESTING_CASE_H
#define RW_TOOLS_TESTING_CASE_H

#include "base/tally.h"
#include "document/yaml.h"
#include "platform/files.h"
#include "rulewright/testing.h"

/* What the tests of one file share. */
typedef struct rw_test_bed {
    const char *folder;     /* The file's own. */
    rw_names named_folders; /* By the user. A test can reach nothing outside them. */
    rw_catalog_def rules;
    const rw_catalog *catalog; /* Loaded from those. */
    uint32_t threads;
    rw_tally *skipped;
    rw_arena *arena; /* For the tally, and paths. */
} rw_test_bed;

/* Fills in the verdict and adds to the messages. It fails only when memory runs out. */
rw_status rw_test_run(const rw_test_bed *bed, const rw_yaml_node *node, rw_test *test);

/* The path that a node gives, from the folder of its file. NULL after refusing it. */
const char *rw_test_path(const rw_test_bed *bed, const rw_yaml_node *node,
                         rw_diagnostics *messages);

#endif
