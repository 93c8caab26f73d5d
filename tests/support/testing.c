#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    EXIT_SKIPPED = 77,
};

const char *corpus_or_skip(void)
{
    const char *corpus = getenv("RULEWRIGHT_CORPUS");
    if (corpus && *corpus)
        return corpus;
    puts("skipped: RULEWRIGHT_CORPUS is not set");
    exit(EXIT_SKIPPED);
}
