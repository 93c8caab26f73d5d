#include "bench.h"

void bench_smac(const bench *setup)
{
    (void)setup;
}
