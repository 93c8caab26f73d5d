#include "bench.h"

void bench_terrain(const bench *setup)
{
    (void)setup;
}
