/* The option that chooses who plays a card game. */
#ifndef RW_CLI_AGENTS_H
#define RW_CLI_AGENTS_H

#include "cli/job.h"

extern const option agent_option;

/* Leaves the agents alone if none is named. */
rw_status job_read_agents(job *work, rw_bot_def agents[2]);

#endif
