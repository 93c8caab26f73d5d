#include "rulewright/batch.h"

#include <math.h>

#define Z_95 1.959963984540054

rw_interval rw_proportion_interval(uint64_t successes, uint64_t trials)
{
    double count = (double)trials;
    double estimate = (double)successes / count;
    double weight = Z_95 * Z_95 / count;
    double center = (estimate + weight / 2) / (1 + weight);
    double margin = Z_95 * sqrt((estimate * (1 - estimate) + weight / 4) / count) / (1 + weight);
    return (rw_interval){
        .estimate = estimate,
        .low = successes == 0 ? 0 : center - margin,
        .high = successes == trials ? 1 : center + margin,
    };
}
