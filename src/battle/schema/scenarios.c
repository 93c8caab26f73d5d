#include "battle/schema/rows.h"

static const rw_type scenario_types[] = {
    {.name = "scenario", .base = &rw_entry_type, .size = sizeof(rw_scenario)},
};

const rw_kind rw_scenario_kind = {"scenario", "scenarios", RW_KIND_SCENARIO,
                                  RW_TYPES(scenario_types), .help = "A battle, set up in full."};
