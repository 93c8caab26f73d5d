/* The jobs that work on loaded rules, each beside the time that loading them takes. */
#include "bench.h"
#include "rulewright/export.h"
#include "rulewright/film.h"

typedef struct subject {
    const char *name, *unit, *change;
    const char *path;
    rw_catalog *catalog, *changed;
    rw_diagnostics *diagnostics;
} subject;

static void discard(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
}

static const rw_output nowhere = {discard};

static void load(void *context)
{
    rw_catalog_destroy(load_rules(((const subject *)context)->path));
}

static void check(void *context)
{
    const subject *self = context;
    rw_diagnostics *findings;
    require(rw_diagnostics_create((rw_allocator){0}, &findings), "diagnostics");
    rw_status status =
        rw_check(&(rw_check_def){.rules = {&self->path, 1}}, findings, &(rw_check_summary){0});
    require(status == RW_ERROR_RULES ? RW_OK : status, "check");
    rw_diagnostics_destroy(findings);
}

static void diff(void *context)
{
    const subject *self = context;
    rw_diff_result *result;
    require(rw_diff(&(rw_diff_def){.before = self->catalog, .after = self->changed}, &result),
            "diff");
    rw_diff_result_destroy(result);
}

static void export_yaml(void *context)
{
    const subject *self = context;
    rw_export_def def = {RW_EXPORT_YAML};
    require(rw_export(self->catalog, &def, self->diagnostics, &nowhere), "export");
}

static void versus(void *context)
{
    const subject *self = context;
    rw_versus_def def = {.seed = 1, .threads = 1};
    rw_versus_result *result;
    require(rw_versus(self->catalog, &def, self->diagnostics, &result), "versus");
    rw_versus_result_destroy(result);
}

static void film(void *context)
{
    const subject *self = context;
    rw_fight_def def = rw_fight_default_def();
    def.armies[0] = def.armies[1] = row_name("20 %s", self->unit);
    rw_film *shot;
    require(rw_film_fight(self->catalog, &def, self->diagnostics, &shot), "film");
    require(rw_report_film(shot, &nowhere), "film");
    rw_film_destroy(shot);
}

static void time_jobs(subject self, const char *path)
{
    static const struct {
        const char *name;
        void (*work)(void *context);
    } jobs[] = {
        {"load and check", check},       {"diff", diff},
        {"export as YAML", export_yaml}, {"versus, all of", versus},
        {"film 40 units of", film},
    };
    self.path = path;
    self.catalog = load_rules(path);
    rw_catalog_def changed = {&path, 1, .overrides = &self.change, .override_count = 1};
    require(rw_diagnostics_create(changed.allocator, &self.diagnostics), "diagnostics");
    require(rw_catalog_load(&changed, self.diagnostics, &self.changed), self.change);

    rival loading = {"loading", best_seconds(load, &self)};
    for (size_t i = 0; i < RW_COUNT_OF(jobs); i++) {
        double seconds = best_seconds(jobs[i].work, &self);
        print_time(row_name("%s %s", jobs[i].name, self.name), seconds, loading);
    }
    rw_catalog_destroy(self.changed);
    rw_catalog_destroy(self.catalog);
    rw_diagnostics_destroy(self.diagnostics);
}

void bench_inspecting(const bench *setup)
{
    print_title("Jobs on loaded rules");
    time_jobs((subject){"@skirmish", "Pikeman", "Pikeman.life=77"}, "@skirmish");
    if (!setup->corpus)
        return;
    time_jobs((subject){"RULES.INI", "2TNK", "2TNK.Strength=77"}, corpus_path(setup, RED_ALERT));
    time_jobs((subject){"the ladder", "Marine", "Marine.LifeMax=77"}, corpus_path(setup, LADDER));
}
