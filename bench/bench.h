/* Benchmarks of the library, timed in CPU seconds of one thread. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "rulewright/catalog.h"

typedef struct bench {
    const char *corpus; /* NULL without one. */
    double scale;       /* This machine's speed over that of the peers' machine. */
} bench;

double cpu_seconds(void);

/* The shortest of several timings of `work`, which is the least disturbed. */
double best_seconds(void (*work)(void *context), void *context);

/* These end the program on failure. */
void require(rw_status status, const char *what);
rw_catalog *load_rules(const char *path);

/* A path below the corpus, valid until the next call. */
const char *corpus_path(const bench *setup, const char *relative);

#define LADDER "sc2/data/5.0.14.93333"
#define RED_ALERT "redalert/data/stock/RULES.INI"

void bench_fights(const bench *setup);
void bench_scaling(const bench *setup);
void bench_cloning(const bench *setup);
void bench_loading(const bench *setup);
void bench_terrain(const bench *setup);
void bench_smac(const bench *setup);
void bench_replays(const bench *setup);
void bench_puzzles(const bench *setup);
void bench_solver(const bench *setup);
void bench_scripts(const bench *setup);
void bench_blueprints(const bench *setup);
void bench_matchups(const bench *setup);
void bench_cards(const bench *setup);

#endif
