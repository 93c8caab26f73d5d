#include "bench.h"

void bench_blueprints(const bench *setup)
{
    (void)setup;
}
