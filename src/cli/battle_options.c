#include "cli/battle_options.h"

#define RUN_LIMIT 1000000000U

const option army_option = {"--army", "UNITS",
                            "one side, such as \"10 Marine, 3 Marauder\" (give two)", true};
const option scenario_option = {"--scenario", "NAME|FILE",
                                "in place of the armies: terrain, places, policies and orders",
                                false};
const option runs_option = {"--runs", "N", "how often to play each game (default 100)", false};
const option distance_option = {"--distance", "CELLS", "between the two front ranks (default 14)",
                                false};
const option time_limit_option = {
    "--time-limit", "SECONDS",
    "game time until a fight is a draw (default 3600, or the scenario's)", false};
const option no_abilities_option = {"--no-abilities", NULL,
                                    "use only weapons, magazines and innate behaviors", false};

bool read_fight_sides(const arguments *parsed, rw_fight_def *def)
{
    size_t army_count = arguments_list(parsed, &army_option, def->armies, RW_SIDE_COUNT);
    def->scenario = arguments_text(parsed, &scenario_option);
    if (def->scenario && (army_count > 0 || arguments_have(parsed, &distance_option)))
        return usage_error(parsed->command,
                           "a scenario has its own armies and places; change them with --set");
    return def->scenario || army_count == RW_SIDE_COUNT ||
           usage_error(parsed->command, "give --army twice, once for each side, or --scenario");
}

bool read_fight_terms(const arguments *parsed, rw_fight_def *def)
{
    uint64_t time_limit = def->time_limit_seconds;
    bool is_valid = arguments_count(parsed, &runs_option, 1, RUN_LIMIT, &def->runs) &&
                    arguments_count(parsed, &seed_option, 0, UINT64_MAX, &def->seed) &&
                    arguments_threads(parsed, &def->threads) &&
                    arguments_count(parsed, &time_limit_option, 1, RW_SECONDS_LIMIT, &time_limit) &&
                    arguments_fixed(parsed, &distance_option, RW_DISTANCE_LIMIT, &def->distance);
    def->without_abilities = arguments_have(parsed, &no_abilities_option);
    def->time_limit_seconds = (uint32_t)time_limit;
    return is_valid;
}
