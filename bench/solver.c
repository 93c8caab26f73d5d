#include "bench.h"

void bench_solver(const bench *setup)
{
    (void)setup;
}
