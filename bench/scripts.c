#include "bench.h"

void bench_scripts(const bench *setup)
{
    (void)setup;
}
