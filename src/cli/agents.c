#include "cli/agents.h"

const option agent_option = {
    "--agent", "NAME", "random (default), greedy, search or search:N; once, or once for each side",
    true};

rw_status job_read_agents(job *work, rw_bot_def agents[2])
{
    const char *names[2];
    size_t count = arguments_list(work->arguments, &agent_option, names, 2);
    if (count > 2) {
        usage_error(work->arguments->command, "give --agent at most twice, once for each side");
        return RW_ERROR_ARGUMENT;
    }
    rw_status status = RW_OK;
    for (size_t side = 0; side < 2 && count > 0 && status == RW_OK; side++)
        status = rw_bot_read(names[side % count], work->diagnostics, &agents[side]);
    return status;
}
