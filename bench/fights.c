/* Whole fights through rw_fight, with compiling, hashing and statistics included. */
#include "base/memory.h"
#include "bench.h"
#include "rulewright/fight.h"

typedef struct matchup {
    const char *first, *second;
    uint64_t runs;
    double sparcraft; /* Fights a second; 0 where it has no figure. */
} matchup;

static const matchup ladder_matchups[] = {
    {"3 Marine", "3 Marine", 10000, 31000},
    {"2 Stalker, 3 Zealot", "2 Stalker, 3 Zealot", 3000, 9000},
    {"27 Marine", "30 Marine", 300, 1000},
    {"10 Marine, 3 Marauder", "6 Stalker, 4 Zealot", 1000, 0},
    {"2 Colossus, 3 Immortal, 4 Sentry", "8 Mutalisk, 10 Baneling, 6 Roach", 300, 0},
    {"8 Hellion, 3 SiegeTank, 2 Thor", "60 Zergling, 2 Ultralisk", 100, 0},
    {"3 Battlecruiser, 6 VikingFighter", "8 VoidRay, 4 Phoenix", 200, 0},
    {"20 Marine, 3 Medivac, 2 Ghost + Stimpack",
     "8 Zealot, 3 HighTemplar, 2 Sentry + Charge, PsiStormTech", 100, 0},
};

static const matchup red_alert_matchups[] = {
    {"5 3TNK + USSR", "7 2TNK + England", 1000, 0},
    {"20 E1, 6 E3", "12 E2, 4 E4, 4 DOG", 300, 0},
};

static const matchup pack_matchups[] = {
    {"6 Pikeman, 4 Arbalist, 1 Bombard", "14 Thornling, 4 Spitter, 1 Treant", 500, 0},
};

typedef struct job {
    const rw_catalog *catalog;
    const matchup *fight;
} job;

static void play(void *context)
{
    const job *work = context;
    rw_fight_def def = rw_fight_default_def();
    def.armies[0] = work->fight->first;
    def.armies[1] = work->fight->second;
    def.runs = work->fight->runs;
    def.threads = 1;
    def.without_abilities = work->fight->sparcraft > 0; /* SparCraft has none. */

    rw_diagnostics *diagnostics;
    rw_fight_result *result;
    require(rw_diagnostics_create(def.allocator, &diagnostics), "diagnostics");
    require(rw_fight(work->catalog, &def, diagnostics, &result), def.armies[0]);
    rw_fight_result_destroy(result);
    rw_diagnostics_destroy(diagnostics);
}

static void time_matchups(const bench *setup, const char *path, const matchup *matchups,
                          size_t count)
{
    rw_catalog *catalog = load_rules(path);
    for (const matchup *fight = matchups; fight < matchups + count; fight++) {
        double rate = (double)fight->runs / best_seconds(play, &(job){catalog, fight});
        rival peer = {"SparCraft", fight->sparcraft * setup->scale};
        print_rate(row_name("%s v %s", fight->first, fight->second), rate, peer);
    }
    rw_catalog_destroy(catalog);
}

void bench_fights(const bench *setup)
{
    print_title("Whole fights, on one core");
    if (setup->corpus) {
        time_matchups(setup, corpus_path(setup, LADDER), ladder_matchups,
                      RW_COUNT_OF(ladder_matchups));
        time_matchups(setup, corpus_path(setup, RED_ALERT), red_alert_matchups,
                      RW_COUNT_OF(red_alert_matchups));
    }
    time_matchups(setup, "@skirmish", pack_matchups, RW_COUNT_OF(pack_matchups));
}
