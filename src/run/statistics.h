/* What the intervals of all results share. */
#ifndef RW_RUN_STATISTICS_H
#define RW_RUN_STATISTICS_H

#include "rulewright/batch.h"

/* 95% of a normal distribution lies within this many standard deviations of its mean. */
#define RW_Z_95 1.959963984540054

#endif
