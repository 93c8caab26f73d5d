#include "bench.h"

void bench_puzzles(const bench *setup)
{
    (void)setup;
}
