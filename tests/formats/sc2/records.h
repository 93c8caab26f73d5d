/* Loads catalog records that a test holds as text. */
#ifndef TESTS_FORMATS_SC2_RECORDS_H
#define TESTS_FORMATS_SC2_RECORDS_H

#include "catalog/loading.h"

#include <stdio.h>

/* The records pass through a file of that name in the working folder, and start on its line 1. */
static inline loaded load_records(const char *path, const char *records,
                                  const char *const *overrides)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "<Catalog>%s</Catalog>", records);
    assert_int_equal(fclose(file), 0);

    loaded rules = load_def(&(rw_catalog_def){.paths = &path,
                                              .path_count = 1,
                                              .overrides = overrides,
                                              .override_count = count_texts(overrides)});
    assert_int_equal(remove(path), 0);
    return rules;
}

#endif
