/* The other ranks of mpirun, in a build with MPI. In any other, this process is alone. */
#ifndef RW_CLI_CLUSTER_H
#define RW_CLI_CLUSTER_H

#include "rulewright/sharing.h"

/* From here on, only rank 0 has a standard output. */
void cluster_start(void);
void cluster_stop(void);

/* All zero before cluster_start. */
rw_cluster cluster_ranks(void);

/* Tells the others that this rank will gather no more, and returns whether its messages are worth
 * printing: it is rank 0, or it gave up while that went on. */
bool cluster_leave(void);

#endif
