#include "battle/compile/compiler.h"

static void reach_named(rw_compiler *compiler, const rw_kind *kind, const char *const *names,
                        size_t count, const char *code)
{
    for (size_t i = 0; i < count; i++) {
        const rw_entry *entry = rw_entries_find(compiler->model, kind, names[i]);
        if (entry) {
            rw_compile_reach(compiler, entry);
            continue;
        }
        rw_nearest nearest = {.wanted = names[i]};
        rw_entries_offer(compiler->model, kind, &nearest);
        RW_ERROR(compiler->diagnostics, RW_NOWHERE, code, "no %s named '%s'", kind->name, names[i]);
        rw_hint_nearest(compiler->diagnostics, &nearest);
    }
}

void rw_compile_report_sprawl(rw_compiler *compiler, rw_battle_kind kind, uint32_t id,
                              const char *code)
{
    const rw_entry *entry = compiler->reached[kind].entries.items[id - 1];
    RW_ERROR(compiler->diagnostics, entry->origin, code,
             "%s '%s' holds a cycle, or passes the limit of %d levels or %d parts",
             entry->kind->name, entry->id, RW_NESTING_LIMIT, RW_EXPANSION_LIMIT);
}

static rw_status status_of(const rw_compiler *compiler, size_t earlier_errors)
{
    if (compiler->scratch.failed || compiler->rules->arena.failed)
        return RW_ERROR_MEMORY;
    return compiler->diagnostics->error_count > earlier_errors ? RW_ERROR_RULES : RW_OK;
}

static rw_status compile(rw_compiler *compiler, const rw_rules_def *def)
{
    size_t earlier_errors = compiler->diagnostics->error_count;
    for (int kind = 0; kind < RW_KIND_COUNT; kind++) {
        compiler->reached[kind].numbers =
            RW_NEW_ARRAY(&compiler->scratch, uint32_t, compiler->model->by_kind[kind].count);
    }
    if (compiler->scratch.failed)
        return RW_ERROR_MEMORY;
    rw_compile_builtin_words(compiler);
    reach_named(compiler, &rw_scenario_kind, &def->scenario, def->scenario != NULL,
                "unknown-scenario");
    reach_named(compiler, &rw_unit_kind, def->units, def->unit_count, "unknown-unit");
    reach_named(compiler, &rw_handicap_kind, def->handicaps, def->handicap_count,
                "unknown-handicap");
    const rw_entry *settings = rw_entries_find(compiler->model, &rw_settings_kind, RW_SETTINGS_ID);
    if (settings)
        rw_compile_reach(compiler, settings);

    rw_rules *rules = compiler->rules;
    rules->trait_names = compiler->words[RW_WORDS_TRAIT];
    rules->vital_names = compiler->words[RW_WORDS_VITAL];
    rules->armor_type_names = compiler->words[RW_WORDS_ARMOR_TYPE];
    rules->cost_names = compiler->words[RW_WORDS_RESOURCE];

    void (*const stages[])(rw_compiler *) = {
        rw_compile_decode,  rw_compile_validators, rw_compile_formulas,
        rw_compile_effects, rw_compile_units,      rw_compile_scenario,
    };
    for (size_t i = 0; i < RW_COUNT_OF(stages) && status_of(compiler, earlier_errors) == RW_OK; i++)
        stages[i](compiler);
    return status_of(compiler, earlier_errors);
}

rw_status rw_rules_compile(const rw_catalog *catalog, const rw_rules_def *def,
                           rw_diagnostics *diagnostics, rw_rules **out)
{
    *out = NULL;
    rw_compiler compiler = {
        .rules = rw_arena_owner_create(def->allocator, sizeof(rw_rules)),
        .model = catalog->model,
        .diagnostics = diagnostics,
        .scratch = {.allocator = def->allocator},
    };
    if (!compiler.rules)
        return RW_ERROR_MEMORY;

    rw_status status = compile(&compiler, def);
    rw_arena_release(&compiler.scratch);
    if (status == RW_OK)
        *out = compiler.rules;
    else
        rw_rules_destroy(compiler.rules);
    return status;
}
