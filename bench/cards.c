#include "bench.h"

void bench_cards(const bench *setup)
{
    (void)setup;
}
