#include "bench.h"

void bench_replays(const bench *setup)
{
    (void)setup;
}
