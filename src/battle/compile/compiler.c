#include "battle/compile/compiler.h"

typedef void stage(rw_compiler *compiler);

const rw_entry *rw_compile_find(rw_compiler *compiler, const rw_kind *kind, const char *name,
                                const char *code)
{
    const rw_entry *entry = rw_entries_find(compiler->model, kind, name);
    if (!entry) {
        rw_nearest nearest = {.wanted = name};
        rw_entries_offer(compiler->model, kind, &nearest);
        RW_ERROR(compiler->diagnostics, RW_NOWHERE, code, "no %s named '%s'", kind->name, name);
        rw_hint_nearest(compiler->diagnostics, &nearest);
    }
    return entry;
}

void rw_compile_report_sprawl(rw_compiler *compiler, rw_battle_kind kind, uint32_t id,
                              const char *code)
{
    const rw_entry *entry = rw_compile_entry(compiler, kind, id);
    RW_ERROR(compiler->diagnostics, entry->origin, code,
             "%s '%s' holds a cycle, or passes the limit of %d levels or %d parts",
             entry->kind->name, entry->id, RW_NESTING_LIMIT, RW_EXPANSION_LIMIT);
}

static void reach_named(rw_compiler *compiler, const rw_kind *kind, const char *const *names,
                        size_t count, const char *code)
{
    for (size_t i = 0; i < count; i++) {
        const rw_entry *entry = rw_compile_find(compiler, kind, names[i], code);
        if (entry)
            rw_compile_reach(compiler, entry);
    }
}

static void reach_all(rw_compiler *compiler, rw_battle_kind kind)
{
    RW_EACH (rw_entry *const, entry, compiler->model->by_kind[kind]) {
        if (!(*entry)->is_template)
            rw_compile_reach(compiler, *entry);
    }
}

static void reach_wanted(rw_compiler *compiler)
{
    const rw_rules_def *def = compiler->def;
    for (int kind = 0; kind < RW_KIND_COUNT; kind++) {
        compiler->reached[kind].numbers =
            RW_NEW_ARRAY(&compiler->scratch, uint32_t, compiler->model->by_kind[kind].count);
    }
    const rw_entry *scenario = def->scenario ? rw_compile_find(compiler, &rw_scenario_kind,
                                                               def->scenario, "unknown-scenario")
                                             : NULL;
    rw_compile_upgrades(compiler, scenario);
    if (compiler->scratch.failed)
        return;

    rw_compile_builtin_words(compiler);
    if (scenario)
        rw_compile_reach(compiler, scenario);
    reach_named(compiler, &rw_unit_kind, def->units, def->unit_count, "unknown-unit");
    reach_named(compiler, &rw_handicap_kind, def->handicaps, def->handicap_count,
                "unknown-handicap");
    reach_named(compiler, &rw_effect_kind, def->effects, def->effect_count, "unknown-id");
    reach_named(compiler, &rw_behavior_kind, def->behaviors, def->behavior_count, "unknown-id");
    if (def->compiles_everything) {
        reach_all(compiler, RW_KIND_UNIT);
        reach_all(compiler, RW_KIND_EFFECT);
        reach_all(compiler, RW_KIND_BEHAVIOR);
        reach_all(compiler, RW_KIND_VALIDATOR);
    }
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        RW_EACH (const rw_entry *const, upgrade, compiler->sides[side].upgrades)
            rw_compile_reach(compiler, *upgrade);
    }
    const rw_entry *settings = rw_entries_find(compiler->model, &rw_settings_kind, RW_SETTINGS_ID);
    if (settings)
        rw_compile_reach(compiler, settings);
}

static rw_status run_stages(rw_compiler *compiler, stage *const *stages, size_t count)
{
    size_t earlier_errors = compiler->diagnostics->error_count;
    for (size_t i = 0; i < count; i++) {
        stages[i](compiler);
        if (compiler->scratch.failed || compiler->rules->arena.failed)
            return RW_ERROR_MEMORY;
        if (compiler->diagnostics->error_count > earlier_errors)
            return RW_ERROR_RULES;
    }
    return RW_OK;
}

/* The abilities that neither side can use, by catalog index; NULL if there are none. */
static const bool *find_locked(rw_compiler *compiler)
{
    const rw_rules *rules = compiler->rules;
    const rw_reached *reached = &compiler->reached[RW_KIND_ABILITY];
    bool *is_locked = NULL;
    for (uint32_t id = 1; id <= reached->entries.count; id++) {
        uint32_t twin = rw_copy_for_side(rules, rules->abilities.count, id, 1);
        if (!rules->abilities.items[id].is_locked || !rules->abilities.items[twin].is_locked)
            continue;
        if (!is_locked)
            is_locked = RW_NEW_ARRAY(&compiler->scratch, bool,
                                     compiler->model->by_kind[RW_KIND_ABILITY].count);
        if (is_locked)
            is_locked[reached->entries.items[id - 1]->index] = true;
    }
    return is_locked;
}

static rw_status compile(rw_compiler *compiler, rw_rules **out)
{
    static stage *const first_stages[] = {reach_wanted, rw_compile_decode, rw_compile_validators};
    static stage *const last_stages[] = {
        rw_compile_formulas, rw_compile_calls, rw_compile_behaviors, rw_compile_effects,
        rw_compile_purposes, rw_compile_units, rw_compile_bounds,    rw_compile_scenario,
    };
    rw_compiler afresh = *compiler;
    compiler->rules = rw_arena_owner_create(compiler->def->allocator, sizeof(rw_rules));
    rw_status status = compiler->rules
                           ? run_stages(compiler, first_stages, RW_COUNT_OF(first_stages))
                           : RW_ERROR_MEMORY;

    /* What only a locked ability brings into play would slow the fight down, so start without it.
     */
    if (status == RW_OK && !compiler->is_left_out)
        afresh.is_left_out = find_locked(compiler);
    if (afresh.is_left_out != compiler->is_left_out)
        status = compile(&afresh, out);
    else if (status == RW_OK)
        status = run_stages(compiler, last_stages, RW_COUNT_OF(last_stages));

    if (status == RW_OK && !*out)
        *out = compiler->rules;
    else
        rw_rules_destroy(compiler->rules);
    rw_arena_release(&compiler->scratch);
    return status;
}

rw_status rw_rules_compile(const rw_catalog *catalog, const rw_rules_def *def,
                           rw_diagnostics *diagnostics, rw_rules **out)
{
    *out = NULL;
    rw_compiler compiler = {
        .def = def,
        .catalog = catalog,
        .model = catalog->model,
        .diagnostics = diagnostics,
        .scratch = {.allocator = def->allocator},
    };
    return compile(&compiler, out);
}
