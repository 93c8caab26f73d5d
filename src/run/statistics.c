#include "run/statistics.h"

#include <math.h>

rw_interval rw_proportion_interval(uint64_t successes, uint64_t trials)
{
    double count = (double)trials;
    double estimate = (double)successes / count;
    double weight = RW_Z_95 * RW_Z_95 / count;
    double center = (estimate + weight / 2) / (1 + weight);
    double margin = RW_Z_95 * sqrt((estimate * (1 - estimate) + weight / 4) / count) / (1 + weight);
    return (rw_interval){
        .estimate = estimate,
        .low = successes == 0 ? 0 : center - margin,
        .high = successes == trials ? 1 : center + margin,
    };
}
